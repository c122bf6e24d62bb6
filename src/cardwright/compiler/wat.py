"""The last pass: instructions to WebAssembly text."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from cardwright.compiler import limits, memory, vectors
from cardwright.compiler.ir import Instruction, Routine, const, get, has_result, load, op, store
from cardwright.compiler.pauses import LOCAL
from cardwright.compiler.program import Cause
from cardwright.compiler.types import FLOAT, Type, is_pointer, storage
from cardwright.compiler.unit import Unit

_DEPTH = get("$d")


@cache
def _runtime() -> str:
    files = sorted(Path(__file__).with_name("runtime").glob("*.wat"))
    return "".join(file.read_text(encoding="utf-8") for file in files)


def module_text(
    unit: Unit,
    routines: Sequence[Routine],
    exports: Sequence[Routine],
    starters: dict[int, Routine],
    early: set[Routine],
) -> str:
    """`starters` give the modules' variables their first values, and may call those in `early`."""
    heap = memory.VARIABLES + 4 * len(unit.places)
    runtime = _runtime().format_map(
        vars(limits)
        | vars(memory)
        | {cause.name: cause.value for cause in Cause}
        | {"HEAP": heap, "TO_HEAP": heap + limits.HEAP_BYTES, "VARIABLE_COUNT": len(unit.places)}
        | {"BOX_HEADER": memory.header(3)}
        | {"TWICE_NUMBER_LIST": 2 * memory.NUMBER_LIST, "DEPTH_MASK": 2**memory.DEPTH_BITS - 1}
    )
    roots = [
        f"(call $forward {const(unit.address(variable))})"
        for variable, type_ in unit.variable_types.items()
        if is_pointer(type_)
    ]
    starts = [_start(place, routine, 0) for place, routine in starters.items()]
    functions = [_function(routine, routine in early) for routine in routines]
    data = unit.constants.data.hex("\\")
    return "\n".join(
        [
            "(module",
            runtime,
            vectors.TEXT if any("(call $clear_vector " in each for each in functions) else "",
            f'(data {const(memory.CONSTANTS)} "{data and chr(92)}{data}")',
            f"(func $forward_variables {' '.join(roots)})",
            f"(func $start_variables (param $d i32) {' '.join(starts)})",
            _entry(exports),
            *functions,
            ")",
        ]
    )


def _wasm_type(kind: str) -> str:
    return "f64" if kind == "f" else "i32"


def _call(routine: Routine, arguments: str, site: int) -> str:
    if not site:  # a dispatcher's, which the script does not see
        return f"(call {routine.name} {_DEPTH} {arguments})"
    note = store(_DEPTH, memory.STACK, site)
    return f"{note} (call {routine.name} {op('add', _DEPTH, 4)} {arguments})"


def _start(place: int, routine: Routine, site: int) -> str:
    flag = memory.STARTED + place
    mark = op("store8", flag, 1)
    return f"(if {op('eqz', op('load8_u', flag))} (then {_call(routine, '', site)} {mark}))"


def _function(routine: Routine, is_early: bool) -> str:
    body = "\n".join(_instructions(routine.code, is_early))
    names = [f"${storage(type_)}p{index}" for index, type_ in enumerate(routine.parameters)]
    heading = [f"(param {name} {_wasm_type(name[1])})" for name in names]
    if has_result(routine.result):
        heading.append(f"(result {_wasm_type(storage(routine.result))})")
    own = sorted(set(LOCAL.findall(body)) - set(names))
    heading += [f"(local {name} {_wasm_type(name[1])})" for name in own]
    if routine.pauses:
        heading.append("(local $resume i32) (local $frame i32)")
    return (
        f"(func {routine.name} (param $d i32) {' '.join(heading)}\n"
        f"block $fault (result i32)\n{body}\nunreachable end\n"
        f"{_DEPTH} i32.or {const(Cause.AT_SITE)} call $fault unreachable)"
    )


def _instructions(code: list[Instruction], is_early: bool) -> Iterator[str]:
    # Each label ends a block that starts where its loop, or the function, does.
    blocks: dict[str, list[str]] = {"": []}
    loops = [""]
    for instruction in code:
        if instruction.kind == "loop":
            loops.append(instruction.name)
            blocks[instruction.name] = []
        elif instruction.kind == "end":
            loops.pop()
        elif instruction.kind == "label":
            blocks[loops[-1]].append(f"block {instruction.name}")
    yield from reversed(blocks[""])
    for instruction in code:
        text, name, callee = instruction.text, instruction.name, instruction.callee
        match instruction.kind:
            case "do":
                yield f"(local.set {name} {text})" if name else text
            case "call" | "run" if callee:
                yield _call(callee, text, instruction.site) + (name and f" local.set {name}")
            case "start" if is_early and callee:
                yield _start(int(text), callee, instruction.site)
            case "label" | "end":
                yield "end"
            case "jump":
                yield f"(br_if {name} {text})" if text else f"(br {name})"
            case "table":
                yield f"(br_table {' '.join(instruction.labels)} {text})"
            case "loop":
                yield f"loop {name}"
                yield from reversed(blocks[name])
            case "exit":
                yield text


def _entry(exports: Sequence[Routine]) -> str:
    """The one function that the host calls. The registers say what it wants, and with what."""
    cases = [f"(call $restart {const(0)})", f"(call $collect {const(0)})"]
    for routine in exports:
        arguments = " ".join(
            _from_word(load(memory.ARGUMENTS + 4 * index), type_)
            for index, type_ in enumerate(routine.parameters)
        )
        call = f"(call {routine.name} {const(0)} {arguments})"
        if routine.result == FLOAT:
            call = f"(call $box {call} {const(0)})"
        cases.append(store(memory.RESULT, 0, call) if has_result(routine.result) else call)
    labels = [f"$export{index}" for index in range(len(cases))]
    return "\n".join(
        [
            '(func (export "enter")',
            f"(global.set $mode {const(0)}) (global.set $steps {const(limits.STEPS)})",
            " ".join(f"block {label}" for label in ["$done", *reversed(labels)]),
            f"(br_table {' '.join(labels)} {load(memory.EXPORT)})",
            *(f"end {case} br $done" for case in cases),
            "end (if (global.get $mode)",
            f"(then (call $fault {load(memory.FAULT_AT)} {const(Cause.STRAY_PAUSE)}))))",
        ]
    )


def _from_word(word: str, type_: Type) -> str:
    return f"(f64.load offset=4 {word})" if type_ == FLOAT else word
