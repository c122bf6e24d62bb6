"""A compiled program, and why one may stop. Running it needs none of the compiler's passes."""

from dataclasses import dataclass, field
from enum import IntEnum, auto
from functools import cached_property
from typing import Any

from cardwright.compiler import limits
from cardwright.compiler.ir import Call, Site
from cardwright.compiler.types import Type


@dataclass(eq=False)
class Shape:
    """All that writing and reading need to know of a class."""

    name: str
    members: dict[str, int | str] | None
    is_int: bool
    header: int
    slots: dict[str, tuple[Type, int]]


@dataclass(eq=False)
class Program:
    """A compiled script, with nothing left of its source. `text` is its WebAssembly."""

    text: str
    exports: dict[str, tuple[int, tuple[Type, ...], Type]]  # number, parameters and result
    sites: list[Site]
    texts: dict[str, int]  # the address of each constant text
    constants_end: int
    native: Any = field(default=None, repr=False)

    @cached_property
    def types(self) -> dict[str, Type]:
        """By name, those of the exports' parameters and of all that they hold."""
        found: dict[str, Type] = {}
        waiting = [each for _, parameters, _ in self.exports.values() for each in parameters]
        while waiting:
            if str(type_ := waiting.pop()) not in found:
                found[str(type_)] = type_
                fields = type_.of.slots.values() if type_.kind == "record" else ()
                waiting += [*type_.args, *(each for each, _ in fields)]
        return found


class ScriptFault(Exception):
    """A script stopped in play. `calls` are the lines that led there, innermost first."""

    def __init__(self, message: str, calls: tuple[Call, ...] = ()) -> None:
        super().__init__(message, calls)
        self.message, self.calls = message, calls

    def __str__(self) -> str:
        return self.message


class Cause(IntEnum):
    """What the runtime reports."""

    AT_SITE = auto()  # the site has the message
    FAILED = auto()  # the script made the message
    OUT_OF_STEPS = auto()
    OUT_OF_DEPTH = auto()
    OUT_OF_MEMORY = auto()
    FIXED = auto()
    LIST_FULL = auto()
    TEXT_FULL = auto()
    NO_INPUT = auto()
    OUTPUT_FULL = auto()
    NOT_PAUSED = auto()
    STRAY_PAUSE = auto()


_GROWS = "Look for a loop that keeps adding to it."
MESSAGES = {
    Cause.OUT_OF_STEPS: f"The script ran for {limits.STEPS:,} steps without finishing."
    " Look for a loop that never ends.",
    Cause.OUT_OF_DEPTH: f"Calls went more than {limits.CALL_DEPTH} deep."
    " Look for functions or abilities that set each other off for ever.",
    Cause.OUT_OF_MEMORY: f"The script has used all {limits.HEAP_BYTES >> 20} MB of its memory."
    " Look for a loop that keeps making lists or texts.",
    Cause.FIXED: "This is part of the game's fixed data, so it cannot be changed. Change a copy.",
    Cause.LIST_FULL: f"A list can hold {limits.LIST_ITEMS:,} items at most. {_GROWS}",
    Cause.TEXT_FULL: f"A text can be {limits.TEXT_BYTES:,} bytes long at most. {_GROWS}",
    Cause.NO_INPUT: "The script read more numbers than it was given.",
    Cause.OUTPUT_FULL: f"The script wrote more than {limits.NUMBERS:,} numbers.",
    Cause.NOT_PAUSED: "The game is not waiting for a decision, so it cannot go on.",
    Cause.STRAY_PAUSE: "A decision or the game's end came up outside play."
    " Keep those in functions that play() calls.",
}
