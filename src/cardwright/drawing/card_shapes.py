"""The shapes that cards and tokens are cut to, each within the box of its size."""

import math
from typing import Any

from cardwright.drawing.model import Box, Outline, Size
from cardwright.drawing.outlines import ellipse, polygon, rectangle

# As game.yaml and kit.yaml name them. Once it has its size, either hexagon is a "hexagon":
# one that is wider than it is high has a flat top.
STATED_SHAPES = ("rectangle", "round", "hexagon", "flat-hexagon")

_COS_30 = math.sqrt(3) / 2


def shape_name(stated: str) -> str:
    return stated.removeprefix("flat-")


def shape_size(stated: str, size: Size) -> Size:
    """The box of the circle or regular hexagon that is as far across as `size` is at its least."""
    across = min(size)
    if stated == "rectangle":
        return size
    if stated == "round":
        return across, across
    flat = stated == "flat-hexagon" or size[0] > size[1]
    return (across / _COS_30, across) if flat else (across, across / _COS_30)


def cut_outline(shape: str, size: Size, outside: float = 0.0) -> Outline:
    """The cut, or the line that runs so far `outside` it."""
    width, height = size
    box = Box(-outside, -outside, width + 2 * outside, height + 2 * outside)
    if shape != "hexagon":
        return ellipse(box) if shape == "round" else rectangle(box)
    radius, first = (min(size) / 2 + outside) / _COS_30, 0 if width > height else 30
    angles = (math.radians(first + 60 * corner) for corner in range(6))
    return polygon(
        (width / 2 + radius * math.cos(angle), height / 2 + radius * math.sin(angle))
        for angle in angles
    )


def distance_inside(shape: str, size: Size, box: Box) -> float:
    """From the cut to the nearest corner of the box. Below zero, that corner is cut off."""
    width, height = size
    x = max(abs(box.x - width / 2), abs(box.x + box.width - width / 2))
    y = max(abs(box.y - height / 2), abs(box.y + box.height - height / 2))
    if shape == "rectangle":
        return min(width / 2 - x, height / 2 - y)
    return min(size) / 2 - float(reach(shape, size, x, y))


def reach(shape: str, size: Size, x: Any, y: Any) -> Any:
    """Half the width across the shape that passes through (x, y), taken from the middle.

    It is written to work on arrays of points too.
    """
    if shape == "round":
        return (x * x + y * y) ** 0.5
    to_flat, to_point = (abs(y), abs(x)) if size[0] > size[1] else (abs(x), abs(y))
    to_slope = to_flat / 2 + to_point * _COS_30
    return (to_flat + to_slope + abs(to_flat - to_slope)) / 2  # The greater of the two.
