"""The checked program: flat lists of instructions, whose operands are WebAssembly expressions.

An operand reads only locals and never traps, unless it is all of a "do". A local's name says what
it holds: $i a number, $r a reference, $f a float. A jump goes forward to a label in the same loop
or an outer one, or back to the start of a loop that it is in.
"""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from cardwright.compiler.types import Type

Kind = Literal[
    "do",  # `text`, whose result goes to the local `name` if there is one
    "call",  # `callee` with the arguments `text`, likewise; a pause goes on through it
    "run",  # the same, but a pause ends here
    "start",  # give a module variable its first value by `callee`, if that may still be due
    "label",
    "jump",  # to `name`, if `text` is empty or true
    "table",  # to the label that `text` counts to in `labels`, or else the last
    "loop",
    "end",
    "exit",  # `text` returns or faults
    "decision",  # the arguments of a @decision start here; the "loop" of the same name follows
    "host",  # notes a primitive that no user's function may lead to
    "change",  # what a @when_telling argument may not do; with `text`, its callees may
]


@dataclass(slots=True)
class Instruction:
    kind: Kind
    text: str = ""
    name: str = ""
    callee: "Routine | None" = None
    site: int = 0
    labels: tuple[str, ...] = ()


@dataclass(eq=False)
class Routine:
    """A function with all of its types known."""

    name: str
    parameters: tuple[Type, ...]
    result: Type
    code: list[Instruction] = field(default_factory=list)
    pauses: bool = False


class Call(NamedTuple):
    """A line of a script that was running."""

    file: str
    line: int
    function: str
    library: bool


class Site(NamedTuple):
    """A place that calls or may fault. It has several calls where functions were inlined."""

    calls: tuple[Call, ...]
    message: str = ""


def const(number: int) -> str:
    return f"(i32.const {number:d})"


def get(local: str) -> str:
    return f"(local.get {local})"


def op(name: str, *operands: str | int) -> str:
    """An i32 instruction."""
    return f"(i32.{name} {' '.join([o if isinstance(o, str) else const(o) for o in operands])})"


def load(address: str | int, offset: int = 0) -> str:
    return op(f"load offset={offset}", address)


def store(address: str | int, offset: int, word: str | int) -> str:
    return op(f"store offset={offset}", address, word)


def has_result(type_: Type) -> bool:
    return type_.kind not in ("none", "never")
