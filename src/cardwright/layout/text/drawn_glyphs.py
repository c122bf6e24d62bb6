"""Text that its font alone cannot show: emoji in colour, and a bold or italic that it lacks."""

import io
from functools import lru_cache
from pathlib import Path
from typing import Any

from cardwright.drawing.model import Colour, Glyph, GlyphRun, Group, Item, Shape, Stretch
from cardwright.layout.text.fonts import Font

# An emoji is drawn at this size and scaled, so that it is stored once for all its places.
_EM = 100
_SLANT = 0.2
_STROKE = 0.035  # ems


def drawn_run(run: GlyphRun, font: Font) -> list[Item]:
    if font.coloured:
        return _coloured(run, font)
    return [_emphasised(run, font) if font.thickened or font.slanted else run]


def _coloured(run: GlyphRun, font: Font) -> list[Item]:
    """Shapes over their invisible text."""
    items: list[Item] = []
    scale = run.size / _EM
    for index, text, x, y in run.glyphs():
        left, width = run.x + x, font.shaper.get_glyph_h_advance(index) / font.em
        layers = _layers(font, index, run.colour)
        # Some readers pass over a glyph that has no outline, so its first layer stands for it.
        index = int(_records(font, index)[0].name) if layers else index
        alone = (Stretch((Glyph(index, text, 0.0, y / run.size),), width),)
        items.append(run._replace(x=left, stretches=alone, invisible=bool(layers)))
        if layers:
            items.append(Group(layers, (scale, 0.0, 0.0, scale, left, run.y + y)))
    return items


@lru_cache(maxsize=1024)
def _layers(font: Font, index: int, text_colour: Colour) -> tuple[Shape, ...]:
    palette, shapes = _tables(font)["CPAL"].palettes[0], []
    for layer in _records(font, index):
        colour, opacity = text_colour, 1.0
        if layer.colorID < len(palette):
            own = palette[layer.colorID]
            colour = Colour(own.red / 255, own.green / 255, own.blue / 255)
            opacity = own.alpha / 255
        shapes.append(Shape(font.outline([(int(layer.name), 0, 0)], _EM), colour, opacity=opacity))
    return tuple(shapes)


def _records(font: Font, index: int) -> Any:
    return _tables(font)["COLR"].ColorLayers.get(str(index), ())


@lru_cache(maxsize=4)
def _tables(font: Font) -> Any:
    """Not through uharfbuzz, which never comes to the end of a large palette."""
    from fontTools.ttLib import TTFont

    tables = TTFont(io.BytesIO(Path(font.path).read_bytes()))
    # The glyphs' own names are slow to work out, so each is named by its number.
    tables.setGlyphOrder([str(index) for index in range(font.shaper.face.glyph_count)])
    return tables


def _emphasised(run: GlyphRun, font: Font) -> Item:
    """The run with a line round its letters, or slanted, as its font asks. It stays text."""
    items: list[Item] = [run]
    if font.thickened:
        placed = ((index, run.x + x, run.y + y) for index, _, x, y in run.glyphs())
        if outline := font.outline(placed, run.size):
            items.append(Shape(outline, None, run.colour, _STROKE * run.size))
    slant = _SLANT * font.slanted
    # About the middle of a small letter, which so keeps its distance from both its neighbours.
    return Group(tuple(items), (1.0, 0.0, -slant, 1.0, slant * (run.y - run.size / 4), 0.0))
