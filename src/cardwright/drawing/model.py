"""A picture as plain data. Lengths are points; the origin is top left and y runs down."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

MM = 72 / 25.4

Size = tuple[float, float]
# ("M", x, y), ("L", x, y), ("C", x1, y1, x2, y2, x, y) or ("Z",)
Segment = tuple[str, *tuple[float, ...]]
Outline = tuple[Segment, ...]
# (a, b, c, d, e, f): x' = ax + cy + e and y' = bx + dy + f
Matrix = tuple[float, float, float, float, float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Colour(NamedTuple):
    """sRGB, each from 0 to 1."""

    red: float
    green: float
    blue: float


Stops = tuple[tuple[float, Colour], ...]


@dataclass(frozen=True)
class LinearGradient:
    start: tuple[float, float]
    end: tuple[float, float]
    stops: Stops


@dataclass(frozen=True)
class RadialGradient:
    centre: tuple[float, float]
    radius: float
    stops: Stops


Paint = Colour | LinearGradient | RadialGradient
# A stroke's cap, join and mitre limit, as a PDF numbers them.
Pen = tuple[int, int, float]
ROUND: Pen = (1, 1, 10.0)


@dataclass(frozen=True)
class Shape:
    """A gradient's points are in the same space as the outline."""

    outline: Outline
    fill: Paint | None = None
    stroke: Colour | None = None
    stroke_width: float = 0.0
    opacity: float = 1.0
    even_odd: bool = False
    dash: tuple[float, ...] = ()
    pen: Pen = ROUND


class Glyph(NamedTuple):
    """A glyph of a font, the text that it stands for, and its place."""

    index: int  # type: ignore[assignment]
    text: str
    x: float
    y: float = 0.0


class Stretch(NamedTuple):
    """The glyphs of a word or a space. Measures are in ems, so that it serves at every size."""

    glyphs: tuple[Glyph, ...]
    width: float


class GlyphRun(NamedTuple):
    """Shaped text in one font file: stretches end to end, from (x, y) on the baseline.

    An invisible run can be searched and copied but leaves no ink: the word behind an icon.
    """

    font: str
    size: float
    x: float
    y: float
    stretches: tuple[Stretch, ...]
    colour: Colour
    invisible: bool = False

    def glyphs(self) -> list[Glyph]:
        """Each with its place in points from the run's."""
        placed, size, pen = [], self.size, self.x
        for glyphs, width in self.stretches:
            along = pen - self.x
            placed += [
                Glyph(index, text, along + x * size, y * size) for index, text, x, y in glyphs
            ]
            pen += width * size
        return placed


@dataclass(frozen=True)
class Picture:
    """An upright RGB JPEG, a PNG with or without alpha, or a PDF's page, stretched over `box`.

    Encoders differ between machines, so a re-encoded picture should say in `source` what it was
    made from, such as a hash of the file and the crop. Releases compare that in place of `content`.
    """

    content: bytes
    box: Box
    source: str = ""


@dataclass(frozen=True)
class Group:
    """`clip` is in the items' own space, so `transform` moves it too."""

    items: tuple[Item, ...]
    transform: Matrix | None = None
    clip: Outline | None = None


Item = Shape | GlyphRun | Picture | Group


@dataclass(frozen=True)
class Drawing:
    """A card side or a page, cut at (0, 0, width, height). Items may run past that, as bleed.

    `shape` is that of the cut within that box: rectangle, round or hexagon.
    """

    width: float
    height: float
    items: tuple[Item, ...]
    shape: str = "rectangle"
