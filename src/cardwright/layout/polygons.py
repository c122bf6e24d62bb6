"""The corners of `shape: polygon`: a regular one, a star, or points that are given."""

import math

from cardwright.artwork.geometry import bounds, contained, moved, onto
from cardwright.drawing.model import Box, Outline
from cardwright.drawing.outlines import polygon
from cardwright.layout.properties import Values
from cardwright.layout.sources import Mistake


def polygon_in(box: Box, values: Values) -> Outline:
    """Given points stretch with the box. A regular shape stays regular, with a corner on top."""
    if "points" in values:
        return polygon((box.x + x * box.width, box.y + y * box.height) for x, y in values["points"])
    sides = values.get("sides", 5 if "star" in values else 6)
    if sides != int(sides):
        raise Mistake("layout", f"A polygon cannot have {sides:g} sides.", "Use a whole number.")
    radii = ([1.0, values["star"]] if "star" in values else [1.0]) * int(sides)
    turns = (math.tau * place / len(radii) for place in range(len(radii)))
    outline = polygon(
        (radius * math.sin(turn), -radius * math.cos(turn))
        for radius, turn in zip(radii, turns, strict=True)
    )
    own = bounds(outline)
    return moved(outline, onto(own, contained(own.width, own.height, box)))
