"""Make the functions that can reach `pause` able to put themselves aside and go on later.

Such a function runs as any other until a call comes back pausing. It then saves the locals that it
will still need in a frame, and returns. To go on, it is called again: $resume says at which call
it stopped, and a table at the start of the function and of each loop on the way leads there.
"""

import re
from collections.abc import Iterable

from cardwright.compiler import limits, memory
from cardwright.compiler.ir import Instruction, Routine, const, get, has_result, load, op, store
from cardwright.compiler.types import FLOAT

LOCAL = re.compile(r"\$[irf][tvp]\d+")
_MODE = "(global.get $mode)"
# A frame ends with the number of its call.
_LAST_WORD = op("shl", op("sub", op("shr_u", load(get("$frame")), 11), 1), 2)


class TooManyValues(Exception):
    pass


def with_callers(routines: Iterable[Routine], seeds: Iterable[Routine]) -> set[Routine]:
    """The seeds, and every function that can call one of them."""
    callers: dict[Routine | None, list[Routine]] = {}
    for routine in routines:
        for instruction in routine.code:
            if instruction.kind == "call":
                callers.setdefault(instruction.callee, []).append(routine)
    pending, found = list(seeds), set()
    while pending:
        if (routine := pending.pop()) not in found:
            found.add(routine)
            pending += callers.get(routine, ())
    return found


def may_pause(instruction: Instruction) -> bool:
    return instruction.kind == "call" and bool(instruction.callee and instruction.callee.pauses)


def settle_decisions(code: list[Instruction]) -> None:
    """Start each decision's loop before its arguments, unless those can pause."""
    starts: dict[str, int] = {}
    for index, instruction in enumerate(code):
        if instruction.kind == "decision":
            starts[instruction.name] = index
        elif instruction.kind == "loop" and instruction.name in starts:
            start = starts[instruction.name]
            if not any(map(may_pause, code[start:index])):
                code[start], code[index] = instruction, code[start]


def _needed_after(code: list[Instruction]) -> dict[int, frozenset[str]]:
    """For each call that may pause, the locals that are read later before they are set."""
    reads = [LOCAL.findall(instruction.text) for instruction in code]
    at_label: dict[str, frozenset[str]] = {}
    needed: dict[int, frozenset[str]] = {}
    changed = True
    while changed:
        changed = False
        live: set[str] = set()
        for index in reversed(range(len(code))):
            instruction = code[index]
            kind = instruction.kind
            if kind in ("label", "loop"):
                changed |= kind == "loop" and live != at_label.get(instruction.name, set())
                at_label[instruction.name] = frozenset(live)
            elif kind in ("jump", "table", "exit"):
                if kind != "jump" or not instruction.text:
                    live = set()
                for name in {instruction.name, *instruction.labels}:
                    live |= at_label.get(name, frozenset())
            else:
                live.discard(instruction.name)
                if may_pause(instruction):
                    needed[index] = frozenset(live)
            live.update(reads[index])
    return needed


def transform(routine: Routine) -> None:
    needed = _needed_after(routine.code)
    number = load(op("add", get("$frame"), _LAST_WORD))
    take_frame = (
        f"(local.set $frame (global.get $frames)) (global.set $frames {load(get('$frame'), 4)})"
        f" (local.set $resume {number})"
    )
    code = [Instruction("do", f"(if {_MODE} (then {take_frame}))"), Instruction("do")]
    # For the function and each open loop: where its table goes, and the labels that it leads to.
    regions: list[tuple[int, list[str]]] = [(1, [])]
    count = 0
    for index, instruction in enumerate(routine.code):
        if instruction.kind == "loop":
            code += [Instruction("do"), instruction, Instruction("do")]
            regions.append((len(code) - 1, []))
        elif instruction.kind == "end":
            code.append(instruction)
            position, labels = regions.pop()
            if labels:
                code[position] = _table(labels, count)
                code[position - 2] = Instruction("label", name=f"$into{position}")
                regions[-1][1].extend([f"$into{position}"] * len(labels))
        elif index in needed:
            count += 1
            regions[-1][1].append(f"$at{count}")
            code += _pausing_call(routine, instruction, needed[index], count)
        else:
            code.append(instruction)
    if count:
        code[1] = _table(regions[0][1], count)
    routine.code = code


def _table(labels: list[str], last: int) -> Instruction:
    index = op("sub", get("$resume"), last - len(labels) + 1)
    return Instruction("do", f"(if {get('$resume')} (then (br_table {' '.join(labels)} {index})))")


def _pausing_call(
    routine: Routine, call: Instruction, needed: frozenset[str], number: int
) -> list[Instruction]:
    if len(needed) > limits.FIELDS:
        raise TooManyValues
    frame, offset, saves, loads = get("$frame"), 8, [], []
    for local in sorted(needed, key=lambda name: (name[1] != "r", name)):
        kind = "f64" if local[1] == "f" else "i32"
        saves.append(f"({kind}.store offset={offset} {frame} {get(local)})")
        loads.append(f"(local.set {local} ({kind}.load offset={offset} {frame}))")
        offset += 8 if kind == "f64" else 4
    header = memory.header(offset // 4 + 1, 1 + sum(local[1] == "r" for local in needed))
    result = "(f64.const 0)" if routine.result == FLOAT else const(0) * has_result(routine.result)
    put_aside = (
        f"(local.set $frame (call $new_frame {const(header)})) {' '.join(saves)}"
        f" {store(frame, offset, number)} (return {result})"
    )
    return [
        Instruction("jump", name=f"$past{number}"),
        Instruction("label", name=f"$at{number}"),
        Instruction("do", f"{' '.join(loads)} (local.set $resume {const(0)})"),
        Instruction("label", name=f"$past{number}"),
        call,
        Instruction("do", f"(if {_MODE} (then {put_aside}))"),
    ]
