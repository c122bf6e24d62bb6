"""Where the words of a drawing leave ink."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

import uharfbuzz

from cardwright.drawing.model import Box, GlyphRun, Group, Item, Stretch
from cardwright.layout.placing import carried


def text_boxes(items: Iterable[Item]) -> Iterator[Box]:
    """Round the ink of each word, and of each icon that stands for one."""
    for item in items:
        if isinstance(item, Group):
            for box in text_boxes(item.items):
                yield carried(box, item.transform) if item.transform else box
        elif isinstance(item, GlyphRun):
            pen, size = item.x, item.size
            for stretch in item.stretches:
                width = stretch.width * size
                if item.invisible:
                    # The word behind an icon is as wide as the icon, which is square.
                    yield Box(pen, item.y - 0.82 * width, width, width)
                elif ems := _ink(item.font, stretch):
                    x, y, across, down = (length * size for length in ems)
                    yield Box(pen + x, item.y + y, across, down)
                pen += width


@lru_cache(maxsize=8192)
def _ink(file: str, stretch: Stretch) -> Box | None:
    """In ems. Accents, tails and italics may reach beyond their line."""
    font = font_at(file)
    em, xs, ys = font.face.upem, [], []
    for glyph in stretch.glyphs:
        if (ink := font.get_glyph_extents(glyph.index)) and ink.width:
            left, top = glyph.x + ink.x_bearing / em, glyph.y - ink.y_bearing / em
            xs += [left, left + ink.width / em]
            ys += [top, top - ink.height / em]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)) if xs else None


@lru_cache(maxsize=32)
def font_at(file: str) -> uharfbuzz.Font:
    return uharfbuzz.Font(uharfbuzz.Face(Path(file).read_bytes()))
