"""Caves, halls, and settings that show off one object."""

import math
from collections.abc import Iterator

from cardwright.artwork.finishes import downward
from cardwright.artwork.geometry import block, disc, joined, moved, parse_path, solid
from cardwright.artwork.scenery.stage import BOTTOM, Layer
from cardwright.drawing.colours import mix
from cardwright.drawing.model import Item, Outline, RadialGradient, Shape
from cardwright.drawing.outlines import polygon, polyline

_FLAME = "M0 0C-4 -1 -3.5 -5 -1.5 -7C-1.5 -5 0 -6 0 -11C3 -8 5 -2 0 0Z"


def _everything(layer: Layer, bottom: float = BOTTOM) -> Outline:
    return block(-2, layer.stage.top - 2, layer.stage.width + 2, bottom)


def _lamplit(layer: Layer) -> RadialGradient:
    stops = ((0.25, layer.lit(0.22)), (0.7, layer.tone), (1.0, layer.shaded(0.45)))
    return RadialGradient(layer.stage.sun, max(90, layer.stage.width * 0.6), stops)


def cave(layer: Layer) -> Iterator[Item]:
    """Rock all round an opening `clear` wide, hung with stalactites."""
    stage, points = layer.stage, []
    half, middle = layer.clear / 2 * max(1, stage.width / 150), layer.y - layer.height * 0.4
    rise = layer.height * 0.6 - stage.top * 0.7
    for step in range(72):
        angle = math.tau * step / 72
        reach, up = layer.between(0.93, 1.05), -math.sin(angle)
        x = stage.focus + math.cos(angle) * half * reach
        y = min(layer.y + reach * 9 - 9, middle - up * rise * reach)
        if step % 3 == 1 and up > 0.3:
            y += layer.between(3, 24) * (1.2 - up * 0.7)
        elif step % 3 == 1 and -0.8 < up < -0.3:
            y -= layer.between(5, 20)
        points.append((x, y))
    yield Shape(_everything(layer) + polygon(points), _lamplit(layer), even_odd=True)


def arches(layer: Layer) -> Iterator[Item]:
    """A wall pierced by arches, each `clear` wide, with one behind the figure."""
    stage, half = layer.stage, max(layer.clear, 12) / 2
    top = layer.y - layer.height + stage.top * 0.6
    spring, step, openings = top + half * 1.15, half * 2 + 5 + half * 0.12, []
    reach = min(8, int(stage.width / step) + 1)
    for bay in range(-reach, reach + 1):
        x = stage.focus + bay * step
        if -half < x < stage.width + half:
            haunch, crown = top + half * 0.45, top + half * 0.15
            opening: Outline = (
                ("M", x - half, layer.y),
                ("L", x - half, spring),
                ("C", x - half, haunch, x - half * 0.45, crown, x, top),
                ("C", x + half * 0.45, crown, x + half, haunch, x + half, spring),
                ("L", x + half, layer.y),
                ("Z",),
            )
            openings.append((x, opening))
    holes = joined(opening for _, opening in openings)
    yield Shape(_everything(layer, layer.y) + holes, _lamplit(layer), even_odd=True)
    yield Shape(holes, None, layer.lit(0.3), 0.9)
    capitals = [
        block(x + side * half - side * 1.2, y, x + side * (step / 2 + 0.1), y + 2)
        for x, _ in openings
        for side in (-1, 1)
        for y in (spring, layer.y - 2)
    ]
    yield Shape(joined(capitals), layer.lit(0.25))


def masonry(layer: Layer) -> Iterator[Item]:
    """The back wall of a room, picked out in stones."""
    stones = []
    for x, y in layer.scattered(layer.stage.top, layer.y - 6):
        row = y // 7
        left = x // 14 * 14 + row % 2 * 7
        stones.append(block(left, row * 7, left + 13, row * 7 + 6))
    yield Shape(joined(stones), layer.tone, opacity=0.25)


def floor(layer: Layer) -> Iterator[Item]:
    """Flagstones in perspective; `style: boards` for a table or a deck."""
    stage = layer.stage
    stops = ((0.0, layer.lit(0.4)), (0.6, layer.tone), (1.0, layer.shaded(0.5)))
    yield Shape(
        block(-2, layer.y, stage.width + 2, BOTTOM),
        RadialGradient((stage.focus, layer.y - 6), 80, stops),
    )
    lines = [
        polyline([(x, layer.y), (x + (x - stage.focus) * 1.1, BOTTOM)]) for x in layer.across(13)
    ]
    for share in (0,) if layer.style == "boards" else (0, 0.16, 0.4, 0.74):
        y = layer.y + (BOTTOM - layer.y) * share
        lines.append(polyline([(-2, y), (stage.width + 2, y)]))
    yield Shape(joined(lines), None, layer.palette.ink, 0.45, opacity=0.45)


def plinth(layer: Layer) -> Iterator[Item]:
    """Steps up to an altar."""
    x, rise = layer.centre, layer.height / 3
    for step, half in enumerate((27, 34, 42)):
        top = layer.y - layer.height + rise * step
        face = downward(top, top + rise, layer.lit(0.16), layer.shaded(0.4))
        yield Shape(block(x - half, top, x + half, top + rise + 0.5), face)
        yield Shape(
            block(x - half - 0.8, top - 0.4, x + half + 0.8, top + 0.8),
            layer.lit(0.55 - step * 0.15),
        )


def shelves(layer: Layer) -> Iterator[Item]:
    """Books on both sides of the clearing."""
    stage, cases = layer.stage, []
    books: tuple[list[Outline], ...] = ([], [], [])
    for left, right in (
        (stage.focus - layer.clear / 2 - 40, stage.focus - layer.clear / 2),
        (stage.focus + layer.clear / 2, stage.focus + layer.clear / 2 + 40),
    ):
        cases.append(block(left, stage.top - 2, right, layer.y))
        for row in range(4):
            y, x = layer.y - 3 - row * 21, max(left + 2, -2)
            while x < min(right - 6, stage.width):
                width = layer.between(2.5, 5)
                layer.dice.choice(books).append(block(x, y - layer.between(11, 17), x + width, y))
                x += width + 0.7
    yield Shape(joined(cases), layer.shaded(0.5))
    colours = layer.tone, layer.lit(0.18), mix(layer.tone, layer.palette.accent, 0.3)
    for spines, colour in zip(books, colours, strict=True):
        yield Shape(joined(spines), colour)


def torches(layer: Layer) -> Iterator[Item]:
    """A flame on a stand at each side of the clearing."""
    palette, top = layer.palette, layer.y - layer.height
    for side in (-1, 1):
        x = layer.stage.focus + side * layer.clear / 2
        for radius in (15, 11, 7.5):
            yield Shape(disc(x, top - 5, radius), palette.accent, opacity=0.1)
        half = [(4.5, top), (3, top + 3), (0.8, top + 4.5), (0.8, layer.y - 3), (4, layer.y)]
        yield Shape(
            solid(*[(x + dx, y) for dx, y in half], *[(x - dx, y) for dx, y in half[::-1]]),
            layer.tone,
        )
        for size, colour in ((1.15, palette.accent), (0.6, palette.light)):
            yield Shape(moved(parse_path(_FLAME), (size * side, 0, 0, size, x, top)), colour)


def banners(layer: Layer) -> Iterator[Item]:
    """A long banner at each side of the clearing."""
    top, hem = layer.stage.top - 2, layer.y
    cloth = layer.tone if layer.colour else mix(layer.tone, layer.palette.accent, 0.35)
    for side in (-1, 1):
        x = layer.stage.focus + side * layer.clear / 2
        outline = solid((x - 7, top), (x + 7, top), (x + 7, hem), (x, hem - 6), (x - 7, hem))
        yield Shape(outline, downward(top, hem, mix(cloth, layer.palette.ink, 0.6), cloth))
        lozenge = solid((x, hem - 28), (x + 3.5, hem - 22), (x, hem - 16), (x - 3.5, hem - 22))
        yield Shape(outline + lozenge, None, layer.palette.accent, 0.6, opacity=0.8)


def sigil(layer: Layer) -> Iterator[Item]:
    """A magician's circle, with a star of `count` points."""
    (x, y), radius, light = layer.stage.sun, layer.height, layer.palette.light

    def point(turn: float, reach: float) -> tuple[float, float]:
        return x + math.sin(turn * math.tau) * reach, y - math.cos(turn * math.tau) * reach

    count, inner, lines = max(5, layer.count), radius * 0.86, []
    for n in range(count):
        lines.append([point(n / count, inner), point((n + count // 3 + 1) / count, inner)])
    for n in range(36):
        peak = point((n + layer.between(-0.5, 0.5)) / 36, radius * 0.97)
        end = point((n + 0.4) / 36, radius * layer.between(0.89, 0.97))
        lines.append([point(n / 36, radius * 0.89), peak, end])
    rings = disc(x, y, radius) + disc(x, y, inner)
    yield Shape(rings + joined(map(polyline, lines)), None, light, 0.55, opacity=0.55)
