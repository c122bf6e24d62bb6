"""Named colours and gradients, with those that let what is beneath them show through."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from typing import Any

from cardwright.documents.yaml_tree import MAX_NESTING
from cardwright.drawing.colours import parse_colour
from cardwright.drawing.model import (
    Box,
    Colour,
    Group,
    Item,
    LinearGradient,
    Outline,
    Paint,
    Picture,
    RadialGradient,
    Stops,
)
from cardwright.layout.sources import Mistake, Source
from cardwright.problems import suggest

_FADE_PIXELS = 512


@dataclass(frozen=True)
class Gradient:
    """A gradient that has no place yet. Without an `angle` it spreads from `centre`.

    `opacities` has one for each stop, or is empty if all are opaque.
    """

    stops: Stops
    angle: float | None
    centre: tuple[float, float]
    opacities: tuple[float, ...] = ()

    def over(self, box: Box) -> LinearGradient | RadialGradient:
        if self.angle is None:
            across, down = self.centre
            farthest = max(across, 1 - across) * box.width, max(down, 1 - down) * box.height
            centre = (box.x + across * box.width, box.y + down * box.height)
            return RadialGradient(centre, max(math.hypot(*farthest), 0.01), self.stops)
        dx, dy = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        reach = max((abs(dx) * box.width + abs(dy) * box.height) / 2, 0.01)
        x, y = box.x + box.width / 2, box.y + box.height / 2
        start = (round(x - dx * reach, 4), round(y - dy * reach, 4))
        end = (round(x + dx * reach, 4), round(y + dy * reach, 4))
        return LinearGradient(start, end, self.stops)


Ink = Colour | Gradient | None


def paint(ink: Ink, box: Box) -> Paint | None:
    return ink.over(box) if isinstance(ink, Gradient) else ink


def flat(ink: Colour | Gradient) -> Colour:
    """For what cannot take a gradient: its middle colour, or its least transparent."""
    if isinstance(ink, Gradient) and ink.opacities:
        return ink.stops[ink.opacities.index(max(ink.opacities))][1]
    return ink.stops[len(ink.stops) // 2][1] if isinstance(ink, Gradient) else ink


class Palette:
    def __init__(self, colours: Mapping[str, Source]) -> None:
        self._colours = colours
        self._inks: dict[str, Ink] = {"none": None}

    def ink(self, value: Any, within: tuple[str, ...] = ()) -> Ink:
        """A name, a colour, `none` or a gradient's mapping. Raises Mistake."""
        if isinstance(value, Mapping) and "stops" in value:
            try:
                return self._gradient(value, within)
            except (TypeError, ValueError):
                # One that an expression gave has been through no schema.
                message = "A gradient needs two or more `stops`, and an `angle` or a `centre`."
                raise Mistake("colour", message) from None
        if not isinstance(value, str):
            fix = 'Use a name, or put the code in quotes: "#8a1c22".'
            shown = "An empty value" if value is None else repr(value)
            raise Mistake("colour", f"{shown} is not a colour.", fix)
        if value not in self._inks:
            self._inks[value] = self._named(value, within)
        return self._inks[value]

    def _named(self, name: str, within: tuple[str, ...]) -> Ink:
        if name in within:
            circle = " -> ".join((*within[within.index(name) :], name))
            message = f"These colours are defined by one another: {circle}."
            raise Mistake("colour", message, "Give one of them a colour of its own.")
        if len(within) > MAX_NESTING:
            message = f"Colours are defined by one another past the limit of {MAX_NESTING} levels."
            raise Mistake("limit", message, "Use fewer.")
        if source := self._colours.get(name):
            try:
                return self.ink(source.value, (*within, name))
            except Mistake as mistake:
                raise mistake.at(source) from None
        try:
            return parse_colour(name)
        except ValueError:
            fix = suggest(name, self._colours) or 'Define it under `colours`, or write "#rrggbb".'
            raise Mistake("colour", f"There is no colour '{name}'.", fix) from None

    def _gradient(self, gradient: Mapping[str, Any], within: tuple[str, ...]) -> Gradient:
        written = gradient["stops"]
        if len(written) < 2:
            raise ValueError(written)
        stops, opacities = [], []
        for place, stop in enumerate(written):
            given = stop if isinstance(stop, list) else [stop, place / (len(written) - 1)]
            name, share, opacity = given if len(given) == 3 else (*given, 1)
            if name == "transparent" and name not in self._colours:
                name, opacity = "white", 0
            opacities.append(min(max(float(opacity), 0.0), 1.0))
            colour = self.ink(name, within)
            if not isinstance(colour, Colour):
                message = f"A gradient runs between plain colours, and '{name}' is not one."
                raise Mistake("colour", message)
            stops.append((float(share), colour))
        if stops != sorted(stops, key=lambda stop: stop[0]):
            message = "A gradient's stops are out of order."
            raise Mistake("colour", message, "List them from 0 to 1.")
        fading = tuple(opacities) if min(opacities) < 1 else ()
        if "centre" in gradient:
            across, down = map(float, gradient["centre"])
            return Gradient(tuple(stops), None, (across, down), fading)
        return Gradient(tuple(stops), float(gradient.get("angle", 90)), (0.5, 0.5), fading)


def faded(outline: Outline, gradient: Gradient, box: Box, opacity: float) -> Item:
    """As a small picture with alpha, which every viewer and printer shows alike."""
    paint = gradient.over(box)
    corners = [segment[1:][-2:] for segment in outline if segment[0] != "Z"]
    if isinstance(paint, LinearGradient):
        (x, y), (end_x, end_y) = paint.start, paint.end
        dx, dy = end_x - x, end_y - y
    else:
        (x, y), dx, dy = paint.centre, paint.radius, 0.0
    # In lengths of the gradient. The outline may run past its ends, as bleed does.
    reach = math.ceil(10 * max(math.dist((x, y), one) for one in corners) / math.hypot(dx, dy) + 2)
    far, radial = reach / 10, gradient.angle is None
    opacities = tuple(share * opacity for share in gradient.opacities)
    content = _pixels(gradient.stops, opacities, far, radial)
    place = Box(-100 * far, -100 * far, 200 * far, 200 * far)
    stops = [(at, *colour) for at, colour in gradient.stops]
    source = " ".join(f"{number:.3f}" for part in (*stops, opacities) for number in part)
    picture = Picture(content, place, f"fade {radial} {source}")
    space = (dx / 100, dy / 100, -dy / 100, dx / 100, x, y)
    return Group((Group((picture,), space),), clip=outline)


@lru_cache(maxsize=256)
def _pixels(stops: Stops, opacities: tuple[float, ...], far: float, radial: bool) -> bytes:
    import numpy
    from PIL import Image

    along = numpy.linspace(-far, far, _FADE_PIXELS if radial else 2 * _FADE_PIXELS)
    places = numpy.hypot(along[:, None], along) if radial else numpy.tile(along, (4, 1))
    marks = [at for at, _ in stops]
    # Colours weigh by their opacity, as in CSS, so that a clear stop adds no hue of its own.
    weights = numpy.maximum(opacities, 1e-6)
    alpha = numpy.interp(places, marks, weights)
    channels = [
        numpy.interp(places, marks, weights * levels) / alpha
        for levels in numpy.transpose([colour for _, colour in stops])
    ]
    pixels = (numpy.dstack([*channels, alpha]) * 255).round().astype(numpy.uint8)
    Image.fromarray(pixels).save(content := BytesIO(), "PNG")
    return content.getvalue()
