"""The shapes that cards and tokens are cut to, each within the box of its size."""

import math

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
    if shape == "round":
        return min(size) / 2 - math.hypot(x, y)
    to_flat, to_point = (y, x) if width > height else (x, y)
    return min(size) / 2 - max(to_flat, to_flat / 2 + to_point * _COS_30)
