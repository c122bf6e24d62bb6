"""The glyphs of a colour font, drawn as shapes over their invisible text."""

import io
from functools import lru_cache
from pathlib import Path
from typing import Any

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from cardwright.artwork.geometry import parse_path
from cardwright.drawing.model import Colour, Glyph, GlyphRun, Group, Item, Shape, Stretch
from cardwright.layout.text.fonts import Font

# Each is drawn at this size and scaled, so that it is stored once for all its places.
_EM = 100


def coloured(run: GlyphRun, font: Font) -> list[Item]:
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
    palette, scale, shapes = _tables(font)["CPAL"].palettes[0], _EM / font.em, []
    for layer in _records(font, index):
        pen = SVGPathPen(None)
        placed = TransformPen(pen, (scale, 0, 0, -scale, 0, 0))
        font.shaper.draw_glyph_with_pen(int(layer.name), placed)
        colour, opacity = text_colour, 1.0
        if layer.colorID < len(palette):
            own = palette[layer.colorID]
            colour = Colour(own.red / 255, own.green / 255, own.blue / 255)
            opacity = own.alpha / 255
        shapes.append(Shape(parse_path(pen.getCommands()), colour, opacity=opacity))
    return tuple(shapes)


def _records(font: Font, index: int) -> Any:
    return _tables(font)["COLR"].ColorLayers.get(str(index), ())


@lru_cache(maxsize=4)
def _tables(font: Font) -> TTFont:
    """Not through uharfbuzz, which never comes to the end of a large palette."""
    tables = TTFont(io.BytesIO(Path(font.path).read_bytes()))
    # The glyphs' own names are slow to work out, so each is named by its number.
    tables.setGlyphOrder([str(index) for index in range(font.shaper.face.glyph_count)])
    return tables
