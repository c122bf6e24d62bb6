"""A short hash of what a drawing looks like, the same on any machine and in any folder."""

import hashlib
import math
from collections.abc import Iterable
from pathlib import Path

from cardwright.drawing.model import (
    ROUND,
    Colour,
    Drawing,
    GlyphRun,
    Group,
    Item,
    LinearGradient,
    Outline,
    Paint,
    Picture,
    Shape,
)

_MOST_OUTLINES = 10_000


class Fingerprinter:
    """Releases store these hashes: a change to what is hashed makes every card look changed."""

    def __init__(self) -> None:
        self._fonts: dict[str, str] = {}
        # By identity; holding the outline keeps its id from being used again.
        self._outlines: dict[int, tuple[Outline, str]] = {}
        self._last: tuple[Drawing, str] | None = None

    def __call__(self, drawing: Drawing) -> str:
        # Most cards have the very back of the card before them.
        if self._last is None or self._last[0] is not drawing:
            self._last = drawing, self._drawing(drawing)
        return self._last[1]

    def _drawing(self, drawing: Drawing) -> str:
        if len(self._outlines) > _MOST_OUTLINES:
            self._outlines.clear()
        parts = [_rounded((drawing.width, drawing.height)), *map(self._item, drawing.items)]
        parts += [drawing.shape] * (drawing.shape != "rectangle")
        return _digest("\n".join(parts).encode("utf-8", "replace"))

    def _item(self, item: Item) -> str:
        match item:
            case Shape():
                line = _rounded((item.stroke_width, item.opacity, item.even_odd, *item.dash))
                line += "" if item.pen == ROUND else f" {_rounded(item.pen)}"
                paints = f"{_paint(item.fill)} {_paint(item.stroke)}"
                return f"shape {self._outline(item.outline)} {paints} {line}"
            case GlyphRun(invisible=True):
                return ""
            case GlyphRun():
                if item.font not in self._fonts:
                    self._fonts[item.font] = _digest(Path(item.font).read_bytes())
                glyphs = _rounded(
                    value
                    for index, _, x, y in item.glyphs()
                    for value in (index, item.x + x, item.y + y)
                )
                style = f"{self._fonts[item.font]} {_rounded((item.size,))} {_paint(item.colour)}"
                return f"text {style} {glyphs}"
            case Picture():
                return f"picture {item.source or _digest(item.content)} {_rounded(item.box)}"
            case Group():
                a, b, c, d, e, f = item.transform or (1, 0, 0, 1, 0, 0)
                matrix = _rounded((a * 100, b * 100, c * 100, d * 100, e, f))
                clip = "" if item.clip is None else self._outline(item.clip)
                return f"group {matrix} {clip} ({';'.join(map(self._item, item.items))})"

    def _outline(self, outline: Outline) -> str:
        if id(outline) not in self._outlines:
            verbs = "".join([segment[0] for segment in outline])
            points = _rounded([value for segment in outline for value in segment[1:]])
            self._outlines[id(outline)] = outline, _digest(f"{verbs} {points}".encode())
        return self._outlines[id(outline)][1]


def _paint(paint: Paint | None) -> str:
    if paint is None:
        return "none"
    if isinstance(paint, Colour):
        return _rounded(channel * 2.55 for channel in paint)
    stops = " ".join(f"{_rounded((at,))}:{_paint(colour)}" for at, colour in paint.stops)
    if isinstance(paint, LinearGradient):
        return f"linear {_rounded((*paint.start, *paint.end))} {stops}"
    return f"radial {_rounded((*paint.centre, paint.radius))} {stops}"


def _rounded(values: Iterable[float]) -> str:
    # Hundredths, with the step placed where no tidy number falls: a last-digit difference
    # between two machines would tip 0.125 either way if the step were at a half.
    return ",".join([str(math.floor(value * 100 + 0.4142135)) for value in values])


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:20]
