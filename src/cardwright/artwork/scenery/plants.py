"""Trees and undergrowth."""

import math
from collections.abc import Iterator

from cardwright.artwork.geometry import Point, block, disc, joined, solid
from cardwright.artwork.scenery.stage import BOTTOM, Layer
from cardwright.drawing.model import Item, Outline, Shape


def pines(layer: Layer) -> Iterator[Item]:
    trees = []
    tiers = 6 if layer.height > 40 else 4 if layer.height > 16 else 2
    for x in layer.places():
        height = layer.height * layer.between(0.55, 1)
        top, side = layer.y - height, []
        for tier in range(1, tiers + 1):
            reach = height * 0.21 * (tier / tiers) ** 0.85 * layer.between(0.85, 1.1)
            y = top + height * 0.92 * tier / tiers
            side += [(reach, y), (reach * (0.45 if tier < tiers else 0.12), y - height * 0.025)]
        side.append((height * 0.025, layer.y + 6))
        right, left = [(x + dx, y) for dx, y in side], [(x - dx, y + 0.6) for dx, y in side]
        trees.append(solid((x, top), *right, *reversed(left)))
    yield Shape(joined(trees), layer.misty())


def trees(layer: Layer) -> Iterator[Item]:
    """Broad-leaved trees."""
    crowns, lights = [], []
    for x in layer.places():
        height = layer.height * layer.between(0.6, 1)
        y, radius = layer.y - height * 0.5, height * 0.42
        girth, foot = height * 0.06, layer.y + 5
        crowns.append(solid((x, y - radius / 2), (x + girth, foot), (x - girth, foot)))
        crowns.append(_foliage(layer, x, y, radius))
        beside = x + layer.dice.choice((-1, 1)) * radius * 1.1
        crowns.append(_foliage(layer, beside, y + radius * 0.65, radius * 0.7))
        lights.append(
            _foliage(layer, x + layer.sunward(x) * radius * 0.25, y - radius * 0.3, radius * 0.55)
        )
    yield Shape(joined(crowns), layer.misty())
    yield Shape(joined(lights), layer.lit(0.13))


def _foliage(layer: Layer, x: float, y: float, radius: float) -> Outline:
    def point(turn: float, reach: float) -> Point:
        angle, far = math.tau * turn, radius * reach
        return x + math.cos(angle) * far * 1.1, y + math.sin(angle) * far * 0.9

    lobes = 11 if radius > 9 else 7
    outline: Outline = (("M", *point(0, 0.9)),)
    for lobe in range(lobes):
        swell, end = layer.between(1.1, 1.35), 0.9 if lobe == lobes - 1 else layer.between(0.8, 1)
        handles = (*point((lobe + 0.05) / lobes, swell), *point((lobe + 0.95) / lobes, swell))
        outline += (("C", *handles, *point((lobe + 1) / lobes, end)),)
    return (*outline, ("Z",))


def dead_trees(layer: Layer) -> Iterator[Item]:
    limbs: list[Outline] = []

    def grow(x: float, y: float, angle: float, length: float, girth: float, forks: int) -> None:
        tip = (x + math.sin(angle) * length, y - math.cos(angle) * length)
        dx, dy, taper = math.cos(angle) * girth, math.sin(angle) * girth, 0.62 if forks else 0.0
        ends = [
            (tip[0] + dx * taper, tip[1] + dy * taper),
            (tip[0] - dx * taper, tip[1] - dy * taper),
        ]
        limbs.append(solid((x - dx, y - dy), (x + dx, y + dy), *(ends if forks else [tip])))
        for side in (-1, 1) if forks else ():
            bend = angle * 0.7 + side * layer.between(0.2, 0.85)
            root = (tip[0] - math.sin(angle) * girth / 2, tip[1] + math.cos(angle) * girth / 2)
            grow(*root, bend, length * layer.between(0.55, 0.85), girth * 0.58, forks - 1)

    for x in layer.places():
        height = layer.height * layer.between(0.7, 1)
        forks = 3 if layer.height > 30 else 2
        grow(x, layer.y + 4, layer.between(-0.2, 0.2), height * 0.45, height * 0.045, forks)
    yield Shape(joined(limbs), layer.misty())


def _blade(root: Point, tip: Point, width: float, arch: float) -> Outline:
    """A leaf that bows upward by `arch` on its way to a point."""
    x, y = (root[0] + tip[0]) / 2, (root[1] + tip[1]) / 2 - arch
    return (
        ("M", *root),
        ("C", x, y - width, x, y - width, *tip),
        ("C", x, y + width, x, y + width, *root),
        ("Z",),
    )


def palms(layer: Layer) -> Iterator[Item]:
    for x in layer.places():
        height = layer.height * layer.between(0.65, 1)
        top, foot = (x + layer.between(-0.25, 0.25) * height, layer.y - height), layer.y + 5
        bend, girth = layer.y - height * 0.6, height * 0.03
        trunk: Outline = (
            ("M", x - girth, foot),
            ("C", x - girth, bend, x - girth, bend, top[0] - girth / 2, top[1]),
            ("L", top[0] + girth / 2, top[1]),
            ("C", x + girth, bend, x + girth, bend, x + girth * 1.4, foot),
            ("Z",),
        )
        yield Shape(trunk, layer.tone)
        for side in (-1, 1):
            fronds = []
            for reach, drop in ((0.2, -0.2), (0.38, -0.05), (0.36, 0.13), (0.2, 0.25)):
                fall = height * (drop + layer.between(-0.03, 0.03))
                tip = top[0] + side * height * reach, top[1] + fall
                fronds.append(_blade(top, tip, height * 0.055, height * 0.11))
            yield Shape(joined(fronds), layer.tone)


def grass(layer: Layer) -> Iterator[Item]:
    """Tufts; `style: reeds` gives them heads."""
    blades = []
    for x in layer.places():
        for blade in range(-1, 3):
            height = layer.height * layer.between(0.45, 1)
            tip = (x + (blade - 0.5) * height * layer.between(0.08, 0.25), layer.y - height)
            root, foot = x + blade * 0.6, layer.y + 4
            blades.append(solid((root - 0.7, foot), tip, (root + 0.7, foot)))
            if layer.style == "reeds" and blade == 0:
                blades.append(disc(tip[0], tip[1] + 2, 0.75, 3.6))
    yield Shape(joined(blades), layer.tone)


def trunks(layer: Layer) -> Iterator[Item]:
    """The inside of a forest: trunks that rise out of the picture."""
    wood, top = [], layer.stage.top - 2
    for x in layer.places():
        girth, lean = layer.height * layer.between(0.3, 0.55), layer.between(-4, 4)
        side = [(girth * 2.1, layer.y + 3), (girth * 1.2, layer.y - 5), (girth, layer.y - 18)]
        right, left = [(x + dx, y) for dx, y in side], [(x - dx, y) for dx, y in side]
        wood.append(
            solid(*right, (x + lean + girth * 0.7, top), (x + lean - girth * 0.7, top), *left[::-1])
        )
        y, out = layer.between(22, 50), layer.dice.choice((-1, 1)) * layer.between(12, 20)
        above, below = (x + out * 0.6, y - 12), (x + out * 0.6 + 1, y - 12 + girth)
        wood.append(solid((x, y), above, (x + out, top), below, (x, y + girth * 2)))
    wood.append(block(-2, layer.y, layer.stage.width + 2, BOTTOM))
    yield Shape(joined(wood), layer.tone)


def canopy(layer: Layer) -> Iterator[Item]:
    """Leaves overhead, hanging lower at the edges."""
    leaves = []
    for x in layer.across(140 / layer.count):
        radius = (
            layer.height * min(1.0, 0.3 + abs(x - layer.stage.focus) / 80) * layer.between(0.8, 1.1)
        )
        leaves.append(_foliage(layer, x, layer.stage.top - 1, radius))
    yield Shape(joined(leaves), layer.tone)
