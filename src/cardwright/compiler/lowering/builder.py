"""Writes one function's instructions, and tracks which variables are set at each point."""

import ast
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from cardwright.compiler import limits, memory
from cardwright.compiler.ir import Call, Instruction, Site, const, get, op
from cardwright.compiler.program import MESSAGES, Cause
from cardwright.compiler.source import TOO_DEEP, Refusal, quote
from cardwright.compiler.symbols import Function, Names, Scope
from cardwright.compiler.types import BOOL, INT, NONE, Inference, Type, storage
from cardwright.compiler.unit import Abandoned, Instance, Unit


class Value(NamedTuple):
    code: str
    type: Type
    number: int | None = None  # if it is a constant
    known: bool | None = None  # its truth, if that follows from types alone
    parts: tuple["Value", ...] | None = None  # a tuple that is not yet an object
    node: ast.expr | None = None

    @property
    def local(self) -> str:
        """The local that holds it, if it is held."""
        return self.code.removeprefix("(local.get ").removesuffix(")")


NOTHING = Value(const(0), NONE)


def int_value(number: int) -> Value:
    return Value(const(number), INT, number)


def bool_value(truth: bool) -> Value:
    return Value(const(int(truth)), BOOL, int(truth), truth)


@cache
def method_name(kind: str, ending: str) -> str:
    """That of the method which handles such a node, as `_while_statement`."""
    return f"_{kind.lower()}_{ending}"


@dataclass(eq=False)
class Local:
    """A variable. One name has several if it holds unlike types in different places."""

    type: Type
    number: int = 0
    declared: bool = False
    value: Value | None = None  # of one that cannot be assigned to, as in a comprehension

    @property
    def name(self) -> str:
        return f"${storage(self.type)}v{self.number}"


# The variables that are surely set. "?x" is there too while x is surely not None, and ".x.y"
# after x.y was tested for None.
Set = dict[str, Local]


@dataclass(eq=False)
class Label:
    name: str
    set: Set | None = None  # None until something jumps here
    # The values that are brought here: each with its jump's place in the code, or -1 if unreached.
    arms: list[tuple[int, Value]] = field(default_factory=list)


@dataclass
class Context:
    """Whose code is being read. It changes for an inlined function and for a default."""

    scope: Scope
    function: str
    names: Names = field(default_factory=Names)
    bound: dict[Any, Type] = field(default_factory=dict)
    outer: tuple[Call, ...] = ()
    inlined: tuple[object, ...] = ()


class LocalTypes(Inference):
    """What one pass over a function hands to the next. Passes repeat until nothing changes."""

    def __init__(self) -> None:
        super().__init__()
        self.locals: dict[str, list[Local]] = {}
        self.count = 0
        self.unsettled: dict[object, set[str]] = {}  # for each loop, what it rebinds


class Builder(ABC):
    def __init__(self, unit: Unit, instance: Instance, types: LocalTypes) -> None:
        self.unit, self.instance, self.types = unit, instance, types
        source = instance.source
        names = source.names if isinstance(source, Function) else Names()
        self.context = Context(source.scope, source.name, names, instance.bound)
        self.line = source.line
        self.code: list[Instruction] = []
        self.set: Set = {}
        self.dead = False
        self.temporaries = 0
        self.refusals: list[Refusal] = []
        self._labels = 0

    @abstractmethod
    def evaluate(self, node: ast.expr, want: Type | None = None) -> Value:
        """An expression's value. `want` is a hint for literals, and a tuple may stay in parts."""

    @abstractmethod
    def branch(self, node: ast.expr, label: Label, when: bool) -> None:
        """Jump if the truth of the expression is `when`."""

    @abstractmethod
    def invoke(self, function: Function, *arguments: Value) -> Value:
        """Call a function with values."""

    @property
    def in_library(self) -> bool:
        return self.context.scope.module.library

    def calls(self) -> tuple[Call, ...]:
        context, module = self.context, self.context.scope.module
        if context.scope is self.unit.declarations.prelude:
            return context.outer
        return (Call(module.file, self.line, context.function, module.library), *context.outer)

    def blame(self) -> Call:
        """The line to report a problem at: the user's own, where there is one."""
        calls = [*self.calls(), *filter(None, [self.instance.origin])]
        here = Call(self.context.scope.module.file, self.line, self.context.function, True)
        return next((call for call in calls if not call.library), calls[0] if calls else here)

    def refusal(self, message: str, fix: str = "") -> Refusal:
        place = self.blame()
        return Refusal(place.file, place.line, message, fix)

    @contextmanager
    def recovering(self) -> Iterator[None]:
        """Note a refusal and go on, since what follows may tell a type that was missing."""
        context, line, set_, dead = self.context, self.line, self.set, self.dead
        try:
            yield
        except Refusal as refusal:
            self.refusals.append(refusal)
            self.set, self.dead = set_, dead
        except RecursionError:
            raise Abandoned(self.refusal(*TOO_DEEP)) from None
        finally:
            self.context, self.line = context, line

    def jump_unless(self, test: ast.expr, untrue: Label) -> None:
        """Jump unless the test holds. If it is refused, both ways are still checked."""
        with self.recovering():
            self.branch(test, untrue, False)
            return
        self.reach(untrue)

    @contextmanager
    def inside(self, scope: Scope, name: str, line: int, key: object, set_: Set) -> Iterator[None]:
        """Read code that stands elsewhere."""
        before = self.context, self.line, self.set
        if key in self.context.inlined:
            raise self.refusal(f"`{name}` is worked out from itself.", "Give it a plain value.")
        inlined = (*self.context.inlined, key)
        self.context = Context(scope, name, outer=self.calls(), inlined=inlined)
        self.line, self.set = line, set_
        try:
            yield
        finally:
            self.context, self.line, self.set = before

    def count_work(self) -> None:
        self.unit.work += 1
        if self.unit.work > limits.WORK:
            raise Abandoned(self.refusal("The script is too large.", "Make it smaller."))

    def emit(self, instruction: Instruction) -> None:
        self.count_work()
        if not self.dead:
            self.code.append(instruction)
            if len(self.code) > limits.FUNCTION_INSTRUCTIONS:
                raise Abandoned(self.refusal("This function is too long.", "Split it up."))

    def do(self, text: str, local: str = "") -> None:
        self.emit(Instruction("do", text, local))

    def leave(self, text: str) -> None:
        self.emit(Instruction("exit", text))
        self.dead = True

    def temporary(self, type_: Type) -> str:
        """A local that lasts to the end of the statement."""
        self.temporaries += 1
        return f"${storage(type_)}t{self.temporaries}"

    def hold(self, code: str, type_: Type = INT) -> Value:
        """Run the code now, and keep its result in a temporary."""
        local = self.temporary(type_)
        self.do(code, local)
        return Value(get(local), type_)

    def pin(self, value: Value) -> Value:
        """The value as it is now, cheap to use twice."""
        if value.parts is not None or _STEADY.match(value.code):
            return value
        held = self.hold(value.code, value.type)
        return Value(held.code, value.type, value.number, value.known, None, value.node)

    @contextmanager
    def back_at(self, position: int) -> Iterator[None]:
        """Write at an earlier point, now that the types are known."""
        code, set_, dead = self.code, self.set, self.dead
        self.code, self.dead = [], False
        try:
            yield
            code[position:position] = self.code
        finally:
            self.code, self.set, self.dead = code, set_, dead

    @contextmanager
    def dry_run(self) -> Iterator[None]:
        """Check code for its types, and throw it away."""
        before, told = (self.code, self.set, self.dead, self.line), len(self.instance.log_calls)
        refusals, self.refusals = self.refusals, []
        self.code = []
        try:
            with suppress(Refusal):
                yield
        finally:
            self.code, self.set, self.dead, self.line = before
            self.refusals = refusals
            del self.instance.log_calls[told:]

    def label(self) -> Label:
        self._labels += 1
        return Label(f"$l{self._labels}")

    def reach(self, label: Label) -> None:
        if self.dead:
            return
        if label.set is None:
            label.set = self.set
        elif label.set is not self.set:
            label.set = {name: v for name, v in label.set.items() if self.set.get(name) is v}

    def jump(self, label: Label, condition: str = "") -> None:
        self.reach(label)
        self.emit(Instruction("jump", condition, label.name))
        self.dead |= not condition

    def place(self, label: Label) -> None:
        if label.set is not None:
            self.reach(label)
            self.set, self.dead = label.set, False
            self.emit(Instruction("label", name=label.name))

    @contextmanager
    def when(self, condition: str) -> Iterator[None]:
        skip = self.label()
        self.jump(skip, op("eqz", condition))
        yield
        self.place(skip)

    @contextmanager
    def loop(self, key: object) -> Iterator[Label]:
        """Repeat until something jumps out. The label leads to the next round."""
        unsettled = self.types.unsettled.setdefault(key, set())
        if unsettled:
            self.set = {name: v for name, v in self.set.items() if name not in unsettled}
        top, onward, at_top, reached = self.label(), self.label(), self.set, not self.dead
        self.emit(Instruction("loop", name=top.name))
        self.count_step()
        yield onward
        self.place(onward)
        if not self.dead and self.set is not at_top:
            lost = {name for name, local in at_top.items() if self.set.get(name) is not local}
            self.types.changed |= bool(lost)
            unsettled |= lost
        self.jump(top)
        if reached:
            self.code.append(Instruction("end"))

    def site(self, message: str = "", node: ast.AST | None = None) -> int:
        """The number by which a fault or a call at this line is traced."""
        if "{source}" in message:
            message = message.replace("{source}", quote(node) if node else "This")
        return self.unit.site_number(Site(self.calls(), message)) << memory.DEPTH_BITS

    def check(self, is_wrong: str, message: str, node: ast.AST | None = None) -> None:
        self.do(f"(drop (br_if $fault {const(self.site(message, node))} {is_wrong}))")

    def fault(self, message: str) -> None:
        self.leave(f"(br $fault {const(self.site(message))})")

    def count_step(self) -> None:
        if not self.context.scope.module.unchecked:
            self.do(COUNT_STEP)
            self.check(OUT_OF_STEPS, MESSAGES[Cause.OUT_OF_STEPS])

    def enter(self) -> None:
        """Count a call. A fault here belongs to the caller's line."""
        for text in ENTER:
            self.do(text)

    def runtime(self, name: str, *operands: str | int) -> str:
        """A call of one of the runtime's functions that may fault."""
        given = " ".join(o if isinstance(o, str) else const(o) for o in operands)
        return f"(call ${name} {given} {op('or', get('$d'), self.site())})"


# A constant, a temporary or a parameter
_STEADY = re.compile(r"\((\w+\.const|local\.get \$.[tp])")


def count_steps(steps: int) -> str:
    return f"(global.set $steps {op('sub', '(global.get $steps)', steps)})"


COUNT_STEP = count_steps(1)
OUT_OF_STEPS = op("lt_s", "(global.get $steps)", 0)
_OUT_OF_DEPTH = op("gt_u", get("$d"), 4 * limits.CALL_DEPTH)
ENTER = [
    COUNT_STEP,
    f"(drop (br_if $fault {const(1 << memory.DEPTH_BITS)} {OUT_OF_STEPS}))",
    f"(drop (br_if $fault {const(2 << memory.DEPTH_BITS)} {_OUT_OF_DEPTH}))",
]
