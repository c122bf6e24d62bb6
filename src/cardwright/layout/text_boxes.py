"""Where the words of a drawing leave ink, and how small they are."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache

from cardwright.drawing.model import Box, GlyphRun, Group, Item, Stretch
from cardwright.layout.placing import carried
from cardwright.layout.text.fonts import Font, font_at


def text_boxes(items: Iterable[Item]) -> Iterator[Box]:
    """Round the ink of each word, and of each icon that stands for one."""
    for item in items:
        if isinstance(item, Group):
            for box in text_boxes(item.items):
                yield carried(box, item.transform) if item.transform else box
        elif isinstance(item, GlyphRun):
            pen, size, font = item.x, item.size, font_at(item.font)
            for stretch in item.stretches:
                width = stretch.width * size
                if item.invisible:
                    # The word behind an icon is as wide as the icon, which is square.
                    yield Box(pen, item.y - 0.82 * width, width, width)
                elif ems := _ink(font, stretch):
                    x, y, across, down = (length * size for length in ems)
                    yield Box(pen + x, item.y + y, across, down)
                pen += width


@lru_cache(maxsize=8192)
def _ink(font: Font, stretch: Stretch) -> Box | None:
    """In ems. Accents, tails and italics may reach beyond their line."""
    em, xs, ys = font.em, [], []
    for glyph in stretch.glyphs:
        if (ink := font.shaper.get_glyph_extents(glyph.index)) and ink.width:
            left, top = glyph.x + ink.x_bearing / em, glyph.y - ink.y_bearing / em
            xs += [left, left + ink.width / em]
            ys += [top, top - ink.height / em]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)) if xs else None


def smallest_type(items: Iterable[Item], scale: float = 1.0) -> float:
    """In points as it is printed; infinite if there is no text."""
    smallest = math.inf
    for item in items:
        if type(item) is GlyphRun and not item.invisible:
            smallest = min(smallest, item.size * scale)
        elif type(item) is Group:
            own = math.hypot(*item.transform[:2]) if item.transform else 1.0
            smallest = min(smallest, smallest_type(item.items, scale * own))
    return smallest
