"""Pictures that save ink: drawn ones become tinted line drawings, and photographs fade."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from cardwright.drawing.colours import WHITE, middle_colour
from cardwright.drawing.model import Colour, Group, Item, Paint, Picture, Shape
from cardwright.drawing.outlines import rectangle

_PEN = 0.3  # points
# In pens. A wider stroke is a thing, such as a pole, and is outlined like any other.
_WIDEST_LINE = 6
# Shapes that are paler or more transparent than this are light and mist, and get no outline.
_LEAST_DARKNESS, _LEAST_OPACITY = 0.2, 0.8


def washed(item: Item, share: float) -> Item:
    """The item with about that share of its ink left out."""
    return Group(tuple(_washed(item, share, _PEN))) if share else item


def _washed(item: Item, share: float, pen: float) -> Iterator[Item]:
    match item:
        case Group(items, transform, clip):
            if transform:
                a, b, c, d, _, _ = transform
                pen /= math.sqrt(abs(a * d - b * c)) or 1.0
            inner = tuple(part for one in items for part in _washed(one, share, pen))
            yield Group(inner, transform, clip)
        case Picture():
            yield item
            yield Shape(rectangle(item.box), WHITE, opacity=share)
        case Shape(outline, fill, stroke, width, opacity, even_odd, dash):
            paint = stroke or fill
            line = _line_colour(paint) if paint and opacity >= _LEAST_OPACITY else None
            tint = _pale(fill, share) if fill else None
            if line and stroke and width <= _WIDEST_LINE * pen:
                yield Shape(outline, tint, line, min(width, 1.3 * pen), opacity, even_odd, dash)
                return
            if line:
                # Beneath the fill, so that only the outer edge of overlapping parts shows.
                wider = (width if stroke else 0.0) + 2 * pen
                yield Shape(outline, None, line, wider, dash=dash, pen=item.pen)
            edge = _tint(stroke, share) if stroke else None
            yield Shape(outline, tint, edge, width, opacity, even_odd, dash, item.pen)
        case _:
            yield item


def _pale(paint: Paint, share: float) -> Paint:
    if isinstance(paint, Colour):
        return _tint(paint, share)
    return replace(paint, stops=tuple((at, _tint(colour, share)) for at, colour in paint.stops))


@lru_cache(maxsize=4096)
def _tint(colour: Colour, share: float) -> Colour:
    """Grey is washed out more than hue is, so that dark colours turn pastel and not muddy."""
    grey = 1 - max(colour)
    kept = 1 - share
    return Colour(
        *(1 - min(1 - part, kept * (0.5 * grey + 1.25 * (1 - part - grey))) for part in colour)
    )


def _line_colour(paint: Paint) -> Colour | None:
    """Dark shapes are near, and get the strongest lines."""
    colour = middle_colour(paint)
    darkness = 1 - sum(colour) / 3
    if darkness < _LEAST_DARKNESS:
        return None
    return Colour(*(0.15 + 0.75 * part for part in colour))
