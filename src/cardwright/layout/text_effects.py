"""Outlines and shadows. They are shapes beneath the text, so a PDF holds each word once."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from cardwright.drawing.model import Box, Colour, GlyphRun, Group, Item, Outline, Shape, Stretch
from cardwright.layout.paints import flat
from cardwright.layout.properties import Values
from cardwright.layout.text.fonts import Font, font_at

EFFECTS = ("outline", "outline_width", "shadow", "shadow_offset")
_OUTLINE_WIDTH, _SHADOW_OFFSET = 0.06, 0.06  # ems
# A word is drawn at this size and scaled, so that it is stored once for all its places.
_EM = 100


def beneath(items: Iterable[Item], paragraphs: Sequence[tuple[Values, Box]]) -> list[Item]:
    """The shadows and then the outlines of a text, given each paragraph's properties and room."""
    shadows: list[Item] = []
    outlines: list[Item] = []
    values, size = paragraphs[0][0], 0.0
    for item in items:
        # An icon has no run of its own, and goes by the unseen word that comes before it.
        if run := next(_runs(item), None):
            values = next((own for own, box in paragraphs if run.y <= box.y + box.height), values)
            size = size if run.invisible and size else run.size
        outline, shadow = values.get("outline"), values.get("shadow")
        width = values.get("outline_width", _OUTLINE_WIDTH * size) if outline else 0.0
        if outline:
            outlines += _spread(item, flat(outline), width)
        if shadow:
            offset = values.get("shadow_offset", _SHADOW_OFFSET * size)
            cast = tuple(_spread(item, flat(shadow), width))
            shadows.append(Group(cast, (1.0, 0.0, 0.0, 1.0, offset, offset)))
    return shadows + outlines


def _runs(item: Item) -> Iterator[GlyphRun]:
    if isinstance(item, GlyphRun):
        yield item
    elif isinstance(item, Group):
        for inner in item.items:
            yield from _runs(inner)


def _spread(item: Item, colour: Colour, width: float) -> Iterator[Item]:
    """The item in one colour, grown by `width` on every side."""
    match item:
        case GlyphRun(invisible=False):
            pen, scale, font = item.x, item.size / _EM, font_at(item.font)
            for stretch in item.stretches:
                word = _word(font, stretch, colour, round(2 * width / scale, 1))
                if word[0].outline:
                    yield Group(word, (scale, 0.0, 0.0, scale, pen, item.y))
                pen += stretch.width * item.size
        case Shape():
            line = 2 * width + (item.stroke_width if item.stroke else 0.0)
            fill = colour if item.fill else None
            yield Shape(item.outline, fill, colour, line, even_odd=item.even_odd, dash=item.dash)
        case Group():
            a, b, c, d, _, _ = item.transform or (1, 0, 0, 1, 0, 0)
            width /= abs(a * d - b * c) ** 0.5 or 1.0
            inner = tuple(part for one in item.items for part in _spread(one, colour, width))
            yield Group(inner, item.transform, item.clip)


@lru_cache(maxsize=4096)
def _word(font: Font, stretch: Stretch, colour: Colour, line: float) -> tuple[Shape]:
    return (Shape(_letters(font, stretch), colour, colour, line),)


@lru_cache(maxsize=4096)
def _letters(font: Font, stretch: Stretch) -> Outline:
    return font.outline(((index, x * _EM, y * _EM) for index, _, x, y in stretch.glyphs), _EM)
