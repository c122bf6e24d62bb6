"""Towns, castles, ruins and camps."""

from collections.abc import Iterator
from itertools import pairwise

from cardwright.artwork.geometry import block, disc, joined, solid, solid_at
from cardwright.artwork.scenery.stage import BOTTOM, Layer
from cardwright.drawing.colours import mix
from cardwright.drawing.model import Box, Item, Outline, Shape

_BROKEN_COLUMN = (-1, 0), (0, 0.9), (0.4, 0.3), (1, 2)
_TENT_FLAG = (-0.2, 1), (-0.2, -4.5), (4, -3.4), (0.2, -2.4), (0.2, 1)
_SHOULDERS = (-1.8, 1.4), (0, 0.6), (1.8, 1.4)
_SPEARHEAD = (-0.2, 3), (-0.8, 2.6), (0, -1), (0.8, 2.6), (0.2, 3)


def _battlements(left: float, right: float, y: float, size: float, spiked: bool = False) -> Outline:
    count = max(2, round((right - left) / size / 2))
    step = (right - left) / (count * 2 - 1)
    starts = [left + index * step * 2 for index in range(count)]
    if spiked:
        return joined(
            solid((x, y + 0.2), (x + step / 2, y - size * 2.2), (x + step, y + 0.2)) for x in starts
        )
    return joined(block(x, y - size, x + step, y + 0.2) for x in starts)


def _roof(style: str, x: float, y: float, half: float) -> tuple[Outline, float]:
    """What tops a tower, and how high it reaches."""
    if style == "domes":
        top = y - half * 2.5
        bulge, neck = y - half * 1.4, y - half * 1.6
        dome: Outline = (
            ("M", x - half * 0.85, y + 0.2),
            ("C", x - half * 1.8, bulge, x - half * 0.1, neck, x, top),
            ("C", x + half * 0.1, neck, x + half * 1.8, bulge, x + half * 0.85, y + 0.2),
            ("Z",),
        )
        return dome, top
    if style == "spikes":
        side = [(1, 2.0), (1.5, -0.4), (1.35, -2.2), (0.9, -0.5), (0.45, -1.0)]
        right = [(x + dx * half, y + dy * half) for dx, dy in side]
        left = [(x - dx * half, y + dy * half) for dx, dy in side]
        return solid(*right, (x, y - half * 4.6), *left[::-1]), y - half * 4.6
    if style == "battlements":
        crown = block(x - half * 1.2, y - 1.2, x + half * 1.2, y + 1.4)
        return crown + _battlements(x - half * 1.2, x + half * 1.2, y - 1.2, 1.7), y - 2
    eaves = 0.3 / half
    spire = (-1.3, eaves), (-0.5, -1.3), (0, -2.9), (0.5, -1.3), (1.3, eaves)
    return solid_at(x, y, half, *spire), y - half * 2.9


def _window(x: float, y: float, size: float) -> Outline:
    return solid_at(x, y, size, (-1, 3), (-1, 0), (0, -1), (1, 0), (1, 3))


def _gate(x: float, y: float, half: float, height: float) -> Outline:
    spring, top = y - height * 0.6, y - height
    return (
        ("M", x - half, y),
        ("L", x - half, spring),
        ("C", x - half, top + height * 0.15, x - half * 0.4, top + height * 0.08, x, top),
        ("C", x + half * 0.4, top + height * 0.08, x + half, top + height * 0.15, x + half, spring),
        ("L", x + half, y),
        ("Z",),
    )


def _tower(
    layer: Layer, x: float, height: float, half: float, flag: bool = False
) -> Iterator[Item]:
    top, foot, side = layer.y - height, layer.y + 6, layer.sunward(x)
    roof, summit = _roof(layer.style, x, top, half)
    yield Shape(block(x - half, top, x + half, foot), layer.misty())
    yield Shape(
        block(x + side * half * 0.4, top, x + side * half, foot), layer.misty(layer.lit(0.22))
    )
    yield Shape(roof, layer.shaded(0.25))
    rows = [top + 3.5 + row * 7 for row in range(min(3, int(height / 10)))]
    yield Shape(
        joined(_window(x - side * half * 0.15, y, 0.65) for y in rows), layer.palette.accent
    )
    if flag and layer.style in ("", "battlements"):
        yield Shape(block(x - 0.2, summit - 6, x + 0.2, summit + 1), layer.shaded(0.25))
        pennon = solid_at(x, summit, 1, (0, -6), (3, -5.8), (7.5, -3.9), (3, -3.9), (0, -3))
        yield Shape(pennon, mix(layer.palette.accent, layer.tone, 0.25))


def citadel(layer: Layer) -> Iterator[Item]:
    """Towers that climb to a keep, behind a gated wall."""
    x, height = layer.centre, layer.height
    ranks = max(1, layer.count // 2)
    gap = height * 0.2
    half, eaves = gap * min(1.4, ranks * 0.7), layer.y - height * 0.42
    keep = block(x - half, eaves, x + half, layer.y + 6)
    keep += _battlements(x - half, x + half, eaves, 1.5, layer.style == "spikes")
    yield Shape(keep, layer.misty(layer.shaded(0.15)))
    yield from _tower(layer, x + layer.between(-2, 2), height * 0.78, height * 0.085, flag=True)
    for rank in range(1, ranks + 1):
        for side in (-1, 1):
            tall = height * (0.7 - 0.42 * rank / (max(ranks, 2))) * layer.between(0.82, 1.15)
            place = x + side * gap * (rank + layer.between(-0.15, 0.15))
            if rank == ranks and side < 0:
                top, reach = layer.y - height * 0.17, gap * ranks
                teeth = _battlements(x - reach, x + reach, top, 1.6, layer.style == "spikes")
                yield Shape(
                    block(x - reach, top, x + reach, layer.y + 6) + teeth, layer.shaded(0.22)
                )
                yield Shape(_gate(x, layer.y, height * 0.045, height * 0.13), layer.palette.accent)
            yield from _tower(layer, place, tall, height * layer.between(0.05, 0.07), rank == 2)


def towers(layer: Layer) -> Iterator[Item]:
    for x in layer.places():
        height = layer.height * layer.between(0.5, 1)
        yield from _tower(layer, x, height, 1.2 + layer.height * layer.between(0.03, 0.06))


def houses(layer: Layer) -> Iterator[Item]:
    """Gabled houses; `style: domes` gives flat roofs and cupolas."""
    walls, roofs, windows = [block(-2, layer.y, layer.stage.width + 2, BOTTOM)], [], []
    for x in layer.places():
        height = layer.height * layer.between(0.55, 1)
        half, eaves = layer.height * layer.between(0.28, 0.45), layer.y - height * 0.6
        walls.append(block(x - half, eaves, x + half, layer.y + 1))
        if layer.style != "domes":
            ridge, top = layer.dice.choice((0, half * 0.55)), eaves - half * 1.05
            left, right = (x - half - 1, eaves + 0.5), (x + half + 1, eaves + 0.5)
            roofs.append(solid(left, (x - ridge, top), (x + ridge, top), right))
            roofs.append(block(x + half * 0.45, top - 1, x + half * 0.7, eaves))
        elif layer.between(0, 1) < 0.5:
            roofs.append(_roof("domes", x, eaves, half * 0.55)[0])
        size = layer.height * 0.045
        for dx in (-0.45, 0.35):
            if layer.between(0, 1) < 0.6:
                sash = x + dx * half
                windows.append(block(sash, eaves + size * 2, sash + size * 1.6, eaves + size * 4.4))
    yield Shape(joined(walls), layer.misty())
    yield Shape(joined(roofs), layer.shaded(0.25))
    yield Shape(joined(windows), layer.palette.accent, opacity=0.55 + layer.depth * 0.4)


def wall(layer: Layer) -> Iterator[Item]:
    """A curtain wall from edge to edge."""
    width, top = layer.stage.width, layer.y - layer.height
    size = max(layer.height * 0.2, width / 140)
    teeth = _battlements(-2, width + 2, top, size, layer.style == "spikes")
    yield Shape(block(-2, top, width + 2, BOTTOM) + teeth, layer.misty())
    joints = [
        block(x, y, x + size * 1.8, y + size * 0.6) for x, y in layer.scattered(top + 2, layer.y)
    ]
    yield Shape(
        joined([*joints, block(-2, top + size * 0.6, width + 2, top + size * 0.8)]), layer.lit(0.14)
    )


def bridge(layer: Layer) -> Iterator[Item]:
    """Stone arches from edge to edge; `style: boards` makes it a pier on piles."""
    width, deck = layer.stage.width, layer.y - layer.height
    if layer.style == "boards":
        piles = [block(x - 1, deck - layer.between(2, 5), x + 1, layer.y) for x in layer.across(13)]
        yield Shape(joined([*piles, block(-2, deck, width + 2, deck + 2.5)]), layer.tone)
    else:
        spans = pairwise(layer.across(140 / layer.count))
        arches = joined(
            _gate((a + b) / 2, layer.y, (b - a) * 0.38, layer.height * 0.78) for a, b in spans
        )
        yield Shape(block(-2, deck, width + 2, layer.y) + arches, layer.tone, even_odd=True)
        yield Shape(_battlements(-2, width + 2, deck, max(1.8, width / 120)), layer.tone)
    yield Shape(block(-2, deck + 0.6, width + 2, deck + 1.2), layer.lit(0.35))


def palisade(layer: Layer) -> Iterator[Item]:
    stakes = []
    for x in layer.places():
        top, lean = layer.y - layer.height * layer.between(0.7, 1), layer.between(-2, 2)
        point = (x + lean - 1.4, top + 4), (x + lean, top), (x + lean + 1.4, top + 4)
        stakes.append(solid((x - 1.5, BOTTOM), *point, (x + 1.5, BOTTOM)))
    yield Shape(joined(stakes), layer.misty())


def ruins(layer: Layer) -> Iterator[Item]:
    """Broken columns, and some that still carry a lintel."""
    stone, lights, foot = [], [], layer.y + 4
    half = layer.height * 0.06
    for index, x in enumerate(layer.places()):
        whole = index % 2 == 0
        share = layer.between(0.85, 1) if whole else layer.between(0.3, 0.7)
        top = layer.y - layer.height * share
        for shaft in (x - half * 2.6, x + half * 2.6) if whole else (x,):
            broken = [(shaft + dx * half, top + dy * half) for dx, dy in _BROKEN_COLUMN]
            stone.append(solid((shaft - half, foot), *broken, (shaft + half, foot)))
            edge = shaft + layer.sunward(x) * half * 0.55
            lights.append(block(edge - half * 0.25, top + half * 2.2, edge + half * 0.25, foot))
            if whole:
                stone.append(
                    block(shaft - half * 1.5, top - 0.2, shaft + half * 1.5, top + half * 1.2)
                )
        if whole:
            lintel = (
                (-4.6, 0),
                (-4.6 - 1 / half, -2),
                (1.38, -2.2),
                (2.3, -1),
                (4.6, -0.8),
                (4.6, 0),
            )
            stone.append(solid_at(x, top, half, *lintel))
    yield Shape(joined(stone), layer.misty())
    yield Shape(joined(lights), layer.misty(layer.lit(0.2)))


def tents(layer: Layer) -> Iterator[Item]:
    cloth, doors = [], []
    for x in layer.places():
        height = layer.height * layer.between(0.65, 1)
        top, half, foot = layer.y - height, height * 0.75, layer.y + 2
        eaves = top + height * 0.5
        roof = (x - half * 0.75, eaves), (x, top), (x + half * 0.75, eaves)
        cloth.append(solid((x - half, foot), *roof, (x + half, foot)))
        cloth.append(solid_at(x, top, 1, *_TENT_FLAG))
        doors.append(solid((x - half * 0.2, layer.y), (x, eaves), (x + half * 0.2, layer.y)))
    yield Shape(joined(cloth), layer.misty())
    yield Shape(joined(doors), layer.palette.accent, opacity=0.8)


def army(layer: Layer) -> Iterator[Item]:
    """Helmets, spears and banners."""
    ranks, banners = [block(-2, layer.y, layer.stage.width + 2, BOTTOM)], []
    size, foot = layer.height * 0.075, layer.y + 1
    for index, x in enumerate(layer.places()):
        head = layer.y - size * layer.between(3, 4.2)
        ranks.append(disc(x, head, size, 1.2))
        shoulders = [(x + dx * size, head + dy * size) for dx, dy in _SHOULDERS]
        ranks.append(solid((x - size * 2.4, foot), *shoulders, (x + size * 2.4, foot)))
        hand = x + size * 2
        tip, top = hand + layer.between(-3, 3), layer.y - layer.height * layer.between(0.75, 1.1)
        blade = [(tip + dx, top + dy) for dx, dy in _SPEARHEAD]
        ranks.append(solid((hand - 0.3, layer.y), *blade, (hand + 0.3, layer.y)))
        if index % 4 == 1:
            banners.append(solid_at(tip, top, 1, (0, 3.5), (9, 4.5), (6, 6), (8.5, 8.5), (0, 8)))
    yield Shape(joined(banners), mix(layer.tone, layer.palette.accent, 0.45))
    yield Shape(joined(ranks), layer.tone)


def icons(layer: Layer) -> Iterator[Item]:
    """Any icon, standing in a row: ships, gravestones, windmills."""
    icon = layer.stage.icon(layer.icon)
    for x in layer.places() if layer.x is None else [layer.centre]:
        height = layer.height * (layer.between(0.65, 1) if layer.x is None else 1)
        width = height * icon.ink.width / icon.ink.height
        outline = icon.filling(
            Box(x - width / 2, layer.y - height, width, height), flip=layer.sunward(x) < 0
        )
        yield Shape(outline, layer.tone, even_odd=icon.even_odd)
