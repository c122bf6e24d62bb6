"""The sky, what hangs in it, and what falls from it."""

import math
from collections.abc import Iterator

from cardwright.artwork.finishes import downward
from cardwright.artwork.geometry import (
    block,
    curve,
    disc,
    joined,
    moved,
    parse_path,
    solid,
    solid_at,
)
from cardwright.artwork.scenery.stage import BOTTOM, Layer, Stage
from cardwright.drawing.colours import WHITE, mix
from cardwright.drawing.model import Group, Item, Outline, RadialGradient, Shape
from cardwright.drawing.outlines import polyline

BODIES = ("sun", "moon", "crescent", "eclipse", "none")
_CRESCENT = "M0.2 -0.98A1 1 0 1 0 0.93 0.37A0.8 0.8 0 1 1 0.2 -0.98Z"
_CRATERS = (
    (-0.5, -0.45, 0.15), (0.55, -0.3, 0.1), (0.3, 0.5, 0.19), (-0.68, 0.25, 0.09),
    (0.1, -0.75, 0.08),
)  # fmt: skip
_BIRD = "M0 0Q-1.5 -2.2 -4 -1.2Q-1.6 -1 0 1Q1.6 -1 4 -1.8Q1.5 -2.4 0 0Z"
_BAT = "M0 -.6L-2 -2L-5 -.4L-3.2 -.2L-2.6 1L-1.3 .4L0 1.8L1.3 .4L2.6 1L3.2 -.2L5 -.4L2 -2Z"


def sky_and_sun(stage: Stage, body: str, radius: float) -> Iterator[Item]:
    """A glow that spreads from the sun, wider than it is high, and the sun itself."""
    palette, (x, y) = stage.palette, stage.sun
    zenith, middle, haze = palette.sky
    reach, stretch = (y - stage.top) * 0.55 + 52, max(1.35, stage.width / 120)
    # A small sun lights the whole horizon; a large one, behind a figure, is a halo.
    low, stretch = (y * 0.4 + 42, stretch * 1.6) if radius < 26 else (y + 12, stretch)
    core = mix(haze, palette.light, 0.55)
    glow = RadialGradient(
        (0, low),
        reach + (low - y - 12) * 0.6,
        ((0.08, core), (0.33, haze), (0.68, middle), (1.0, zenith)),
    )
    whole = block(-stage.width, stage.top - 2, stage.width, BOTTOM)
    yield Group((Shape(whole, glow),), (stretch, 0, 0, 1, x, 0))
    if body == "none":
        return
    for ring in range(1, 7):
        yield Shape(disc(x, y, radius + ring**1.6 * 0.9), palette.light, opacity=0.06)
    if body == "crescent":
        yield Shape(moved(parse_path(_CRESCENT), (radius, 0, 0, radius, x, y)), palette.light)
    elif body == "eclipse":
        yield Shape(disc(x, y, radius), None, palette.light, 4, opacity=0.35)
        yield Shape(disc(x, y, radius + 0.5), palette.light)
        yield Shape(
            disc(x + radius * 0.03, y - radius * 0.02, radius * 0.92),
            downward(y - radius, y + radius, zenith, middle),
        )
    else:
        face = ((0.0, mix(palette.light, WHITE, 0.6)), (1.0, palette.light))
        yield Shape(disc(x, y, radius), RadialGradient((x, y), radius, face))
    if body == "moon":
        craters = (disc(x + dx * radius, y + dy * radius, r * radius) for dx, dy, r in _CRATERS)
        yield Shape(joined(craters), middle, opacity=0.12)


def _spark(x: float, y: float, size: float) -> Outline:
    waist = size * 0.2
    return solid(
        (x, y - size), (x + waist, y - waist), (x + size, y), (x + waist, y + waist),
        (x, y + size), (x - waist, y + waist), (x - size, y), (x - waist, y - waist),
    )  # fmt: skip


def _specks(points: list[tuple[float, float]]) -> Outline:
    """Lines of almost no length, which a round pen draws as dots: two segments each."""
    return joined(polyline([(x, y), (x + 0.05, y)]) for x, y in points)


def stars(layer: Layer) -> Iterator[Item]:
    points = [
        point
        for point in layer.scattered(layer.stage.top, 58)
        if math.dist(point, layer.stage.sun) > 40
    ]
    light = mix(layer.palette.light, WHITE, 0.6)
    yield Shape(_specks(points[::2]), None, light, 0.45)
    yield Shape(_specks(points[1::2]), None, light, 0.75)
    yield Shape(joined(_spark(x, y, 1.6) for x, y in points[2::9]), light)


def clouds(layer: Layer) -> Iterator[Item]:
    """Long, flat-bottomed clouds; `style: storm` makes them heavy and dark."""
    palette, storm = layer.palette, layer.style == "storm"
    top = layer.stage.top
    colour = mix(*((palette.sky[1], palette.ink) if storm else (palette.light, palette.haze)), 0.3)
    for x, y in layer.scattered(*((top + 6, top + 26) if storm else (top + 12, 52))):
        half = layer.between(16, 30) * (1.4 if storm else 1)
        height = layer.between(3.5, 6.5) * (2.6 if storm else 1)
        outline: Outline = (("M", x - half, y),)
        left, level = x - half, y
        for right, rise in ((-0.55, 0.25), (-0.2, 0.7), (0.2, 0.6), (0.55, 0.22), (1, 0)):
            end = (x + half * (right + layer.between(-0.06, 0.06)), y - height * rise)
            crest = min(level, end[1]) - height * (
                0.6 if abs(right) < 0.6 and right > -0.5 else 0.12
            )
            outline += (("C", left + 1.5, crest, end[0] - 1.5, crest, *end),)
            left, level = end
        outline += (("C", x + half / 2, y + 1.4, x - half / 2, y + 1.4, x - half, y), ("Z",))
        yield Group((Shape(outline, colour, opacity=0.7 if storm else 0.42),))


def rays(layer: Layer) -> Iterator[Item]:
    (x, y), reach, beams = layer.stage.sun, layer.stage.width + 200 - layer.stage.top, []
    for beam in range(layer.count):
        start = math.tau * (beam + layer.between(0, 0.3)) / layer.count
        end = start + math.tau / layer.count * layer.between(0.25, 0.55)
        rim = [(math.cos(angle), math.sin(angle)) for angle in (start, end)]
        beams.append(solid_at(x, y, reach, (0, 0), *rim))
    yield Shape(joined(beams), layer.palette.light, opacity=0.12)


def shafts(layer: Layer) -> Iterator[Item]:
    """Light that slants in from above."""
    top, beams = layer.stage.top - 2, []
    for x in layer.places():
        width = layer.between(2, 7)
        foot = (x + 15 + width * 2.6, BOTTOM), (x + 15, BOTTOM)
        beams.append(solid((x - 25, top), (x - 25 + width, top), *foot))
    yield Shape(joined(beams), layer.palette.light, opacity=0.11)


def aurora(layer: Layer) -> Iterator[Item]:
    for band, colour in enumerate((layer.palette.accent, layer.palette.haze)):
        hem = [
            (x, layer.stage.top / 2 + 20 + band * 14 + layer.between(-12, 12))
            for x in layer.across(32)
        ]
        for height in (3, 7, 12, 19, 28):
            upper = [(x + height / 3, y - height) for x, y in reversed(hem)]
            yield Shape(
                (*curve(hem), ("L", *upper[0]), *curve(upper)[1:], ("Z",)), colour, opacity=0.1
            )


def lightning(layer: Layer) -> Iterator[Item]:
    x = layer.stage.focus + layer.dice.choice((-1, 1)) * layer.between(38, 52)
    points = [(x, layer.stage.top)]
    for step in range(1, 10):
        x += layer.between(1, 6) * (-1) ** step + layer.between(-2, 2)
        points.append((x, layer.stage.top + (82 - layer.stage.top) * step / 9))
    fx, fy = points[3]
    bolt = polyline(points) + polyline(
        [(fx, fy), (fx - 8, fy + 6), (fx - 7, fy + 12), (fx - 14, fy + 22)]
    )
    for width, opacity in ((5, 0.12), (2.4, 0.25), (0.8, 1)):
        yield Shape(bolt, None, layer.palette.light, width, opacity=opacity)


def birds(layer: Layer) -> Iterator[Item]:
    """A distant flock; `style: bats` for bats."""
    wings, flock = parse_path(_BAT if layer.style == "bats" else _BIRD), []
    for x, y in layer.scattered(layer.stage.top + 10, 44):
        size, tilt = layer.between(0.5, 1.1), layer.between(-0.3, 0.3)
        flock.append(moved(wings, (size, tilt, -tilt, size, x, y)))
    yield Shape(joined(flock), layer.palette.at(0.85))


def mist(layer: Layer) -> Iterator[Item]:
    for x, y in layer.scattered(layer.y - layer.height, layer.y):
        half = layer.between(28, 50)
        for share in (1, 0.7):
            yield Shape(disc(x, y, half * share, 0.085), layer.palette.haze, opacity=0.15)


def rain(layer: Layer) -> Iterator[Item]:
    drops = [
        polyline([(x, y), (x - 2.6, y + 8)]) for x, y in layer.scattered(layer.stage.top - 5, 98)
    ]
    yield Shape(joined(drops), None, layer.palette.light, 0.3, opacity=0.45)


def snow(layer: Layer) -> Iterator[Item]:
    points = layer.scattered(layer.stage.top, 100)
    for start, size in enumerate((0.6, 0.9, 1.4)):
        yield Shape(_specks(points[start::3]), None, WHITE, size, opacity=0.8)


def embers(layer: Layer) -> Iterator[Item]:
    """Sparks or fireflies, in the palette's accent."""
    specks = _specks(layer.scattered(layer.stage.top + 15, 98))
    yield Shape(specks, None, layer.palette.accent, 2.2, opacity=0.22)
    yield Shape(specks, None, mix(layer.palette.accent, layer.palette.light, 0.4), 0.75)


def sparkles(layer: Layer) -> Iterator[Item]:
    points = layer.scattered(layer.stage.top + 6, 84)
    yield Shape(joined(_spark(x, y, layer.between(1, 3.2)) for x, y in points), layer.palette.light)
