"""The log of a game, and which cards did something in it."""

from dataclasses import dataclass
from typing import Final

from cardwright.script.declarations import when_telling
from cardwright.script.table import Card

# A mark is a face's index times PARTS, plus 0 for "played" or 1 and more for an ability.
PARTS: Final = 64


@dataclass(eq=False)
class Line:
    kind: str
    text: str
    depth: int


telling: bool = False
marking: bool = False
lines: list[Line] = []
marks: list[int] = []


@when_telling
def log(text: str) -> None:
    """Add a sentence to the game's story. Moves and turns are told without it."""
    lines.append(Line("log", text, 3))


@when_telling
def warn(text: str) -> None:
    """In `set_up`: tell the designer of something amiss in their cards, and go on."""
    lines.append(Line("warning", text, 1))


@when_telling
def tell(kind: str, text: str, depth: int) -> None:
    lines.append(Line(kind, text, depth))


def keep_records(with_lines: bool, with_marks: bool) -> None:
    global telling, marking
    telling = with_lines
    marking = with_marks


def mark(card: Card, part: int) -> None:
    if marking and card._face.index >= 0:
        code = card._face.index * PARTS + part
        if code not in marks:
            marks.append(code)
