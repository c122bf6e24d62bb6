"""`shape`: a rectangle, ellipse, diamond, line or polygon."""

import math

from cardwright.artwork.geometry import backwards, bounds, contained, moved, onto
from cardwright.drawing.model import Box, Item, Outline, Shape
from cardwright.drawing.outlines import ellipse, polygon, polyline, rectangle
from cardwright.layout.canvas import Canvas
from cardwright.layout.elements.base import Figure
from cardwright.layout.paints import Gradient, faded, flat, paint
from cardwright.layout.placing import shrunk
from cardwright.layout.properties import Values
from cardwright.layout.sources import Mistake

PAINTING = ("fill", "stroke", "stroke_width", "dash", "opacity")
HAIRLINE = 0.5


class ShapeElement(Figure):
    KEY = "shape"
    PROPERTIES = (*PAINTING, "radius", "bleed", "sides", "star", "points")

    def items(self, canvas: Canvas, box: Box, values: Values) -> list[Item]:
        kind, stroke = values["shape"], values.get("stroke")
        if kind == "polygon":
            return painted(polygon_in(box, values), box, values)
        radius = corner_radius(values, box)
        plain = kind == "rectangle" and not radius and not stroke
        outline = _outline(kind, canvas.bled(box) if values.get("bleed", plain) else box, radius)
        if not isinstance(stroke, Gradient) or kind in ("diamond", "line") or values.get("dash"):
            return painted(outline, box, values)
        # A stroke cannot take a gradient, so it is drawn as the ring between two outlines.
        half = values.get("stroke_width", HAIRLINE) / 2
        outer = shrunk(box, -half)
        ring = _outline(kind, outer, radius + half if radius else 0.0)
        hollow = min(box.width, box.height) > 2 * half
        hole = _outline(kind, shrunk(box, half), radius - half) if hollow else ()
        opacity = values.get("opacity", 1.0)
        rim = (
            faded(ring + backwards(hole), stroke, outer, opacity)
            if stroke.opacities
            else Shape(ring + hole, stroke.over(outer), opacity=opacity, even_odd=True)
        )
        return [*painted(outline, box, {**values, "stroke": None}), rim]


def corner_radius(values: Values, box: Box) -> float:
    side = min(box.width, box.height)
    return float(min(values["radius"].of(side), side / 2)) if "radius" in values else 0.0


def painted(outline: Outline, box: Box, values: Values) -> list[Item]:
    """The outline with the element's fill and stroke; nothing if it has neither."""
    if isinstance(ink := values.get("fill"), Gradient) and ink.opacities:
        fade = faded(outline, ink, box, values.get("opacity", 1.0))
        return [fade, *painted(outline, box, {**values, "fill": None})]
    fill, stroke = paint(ink, box), values.get("stroke")
    if fill is None and stroke is None:
        return []
    edge, width = (flat(stroke), values.get("stroke_width", HAIRLINE)) if stroke else (None, 0.0)
    opacity, dash = values.get("opacity", 1.0), values.get("dash", ())
    return [Shape(outline, fill, edge, width, opacity, dash=dash)]


def _outline(kind: str, box: Box, radius: float) -> Outline:
    left, top, right, bottom = box.x, box.y, box.x + box.width, box.y + box.height
    if kind == "ellipse":
        return ellipse(box)
    if kind == "line":
        return polyline([(left, top), (right, bottom)])
    if kind == "diamond":
        x, y = (left + right) / 2, (top + bottom) / 2
        return polygon([(x, top), (right, y), (x, bottom), (left, y)])
    return rectangle(box, radius)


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
    return moved(outline, onto(own, contained((own.width, own.height), box)))
