"""What goes into the typesetter, and what comes out."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from cardwright.drawing.colours import BLACK
from cardwright.drawing.model import Box, Colour, Group, Item


class TextError(Exception):
    """Text that cannot be set. `paragraph` is its place among those fitted together, if known.

    Text that is only too long comes as `overflowing`: at its smallest, running out of its box.
    """

    def __init__(self, rule: str, message: str, fix: str) -> None:
        super().__init__(rule, message, fix)
        self.rule, self.message, self.fix = rule, message, fix
        self.paragraph: int | None = None
        self.overflowing: Fitted | None = None

    def __str__(self) -> str:
        return f"{self.message} {self.fix}"


class TextStyle(NamedTuple):
    """Lengths are points, and shrink with the text. `line_height` is a multiple of the size."""

    font: str = "Alegreya"
    size: float = 10.0
    colour: Colour = BLACK
    bold: bool = False
    italic: bool = False
    align: str = "start"  # or end, left, centre or right
    line_height: float = 1.2
    min_size: float | None = None
    space_before: float = 0.0
    paragraph_gap: float = 0.0  # at each line break in the text
    letter_spacing: float = 0.0
    caps: str = "none"  # or small, or all
    wrap: bool = True
    balance: bool = False  # even out the lines' lengths
    bold_colour: Colour | None = None
    icon_colour: Colour | None = None
    sizes: tuple[float, ...] = ()  # the only sizes to try, from `size` on, whatever `min_size` is


class Paragraph(NamedTuple):
    """Text with markup, in one style."""

    text: str
    style: TextStyle


class Gap(NamedTuple):
    """Room between paragraphs, for a divider or the like."""

    height: float


@dataclass(frozen=True)
class Line:
    """One line, already aligned, with its top at y = 0. `height` includes any gap after it."""

    items: tuple[Item, ...]
    height: float

    def at(self, x: float, y: float) -> Group:
        """The line with the top left of its measure at (x, y)."""
        return Group(self.items, (1.0, 0.0, 0.0, 1.0, x, y))


def stacked(lines: Iterable[Line], x: float, y: float) -> tuple[list[Item], float]:
    """The lines from `y` down, and where they end."""
    items: list[Item] = []
    for line in lines:
        items.append(line.at(x, y))
        y += line.height
    return items, y


@dataclass(frozen=True)
class Fitted:
    """Text in place. `boxes` has the room taken by each paragraph or gap, in their order."""

    items: tuple[Item, ...]
    boxes: tuple[Box, ...]
    # The part of each line that lies outside the box, with the colour of its text.
    excess: tuple[tuple[Box, Colour], ...] = ()
