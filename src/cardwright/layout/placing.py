"""Where an element goes within its parent."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from cardwright.drawing.model import Box, Matrix
from cardwright.layout.sources import Mistake
from cardwright.layout.units import NUMBER, parse_length

PLACING = ("box", "inset", "left", "top", "right", "bottom", "width", "height")

_LONGEST_LENGTH = 200
_PERCENT = re.compile(rf"([+-]?)\s*({NUMBER})\s*%")
_BEFORE_SIGN = re.compile(r"(?<=[^\s+-])\s*(?=[+-])")


class Length(NamedTuple):
    """So many points, and such a share of the parent."""

    points: float
    share: float = 0.0

    def of(self, whole: float) -> float:
        return self.points + self.share * whole


def read_length(value: Any) -> Length:
    """`3mm`, `50%`, or a sum such as `100% - 8mm`. Raises Mistake."""
    return _length(str(value), type(value) in (int, float))


@lru_cache(maxsize=4096)
def _length(value: str, is_number: bool) -> Length:
    points = share = 0.0
    if len(value) > _LONGEST_LENGTH:
        raise Mistake("length", f"'{value[:20]}…' is too long to be a length.")
    for term in _BEFORE_SIGN.split(value.strip()):
        if percent := _PERCENT.fullmatch(term):
            share += float(percent[1] + percent[2]) / 100
            continue
        try:
            points += parse_length(term)
        except ValueError:
            fix = "Write a number and mm, cm, in, pt or %, such as 3.5mm or 100% - 8mm."
            if is_number:
                fix = f"Add a unit: {value}mm or {value}pt."
            raise Mistake("length", f"'{value}' is not a length.", fix) from None
    return Length(points, share)


def place(values: Mapping[str, Any], parent: Box) -> Box:
    """An edge that is not given is the parent's; a size with neither edge is centred."""
    x, width = _span(values, "left", "right", "width", parent.width)
    y, height = _span(values, "top", "bottom", "height", parent.height)
    box = Box(parent.x + x, parent.y + y, width, height)
    if inset := values.get("inset"):
        box = shrunk(box, inset.of(min(width, height)))
    if min(box.width, box.height) < -1e-6:
        message = f"This element's {'width' if box.width < 0 else 'height'} is less than nothing."
        raise Mistake("length", message, "Check its edges and `inset` against its parent's size.")
    return box


def _span(
    values: Mapping[str, Any], near: str, far: str, extent: str, whole: float
) -> tuple[float, float]:
    start = values[near].of(whole) if near in values else None
    end = values[far].of(whole) if far in values else None
    size = values[extent].of(whole) if extent in values else None
    if size is None:
        return start or 0.0, whole - (start or 0.0) - (end or 0.0)
    if start is not None:
        return start, size
    return ((whole - size) / 2 if end is None else whole - end - size), size


def shrunk(box: Box, by: float) -> Box:
    return Box(box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by)


def carried(box: Box, matrix: Matrix) -> Box:
    """The upright box round `box` once the matrix has moved it."""
    a, b, c, d, e, f = matrix
    corners = [(x, y) for x in (box.x, box.x + box.width) for y in (box.y, box.y + box.height)]
    xs, ys = [a * x + c * y + e for x, y in corners], [b * x + d * y + f for x, y in corners]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
