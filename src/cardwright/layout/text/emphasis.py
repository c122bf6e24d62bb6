"""Bold and italic for a family that has no such face, so that no emphasis in a text is lost."""

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen

from cardwright.artwork.geometry import parse_path
from cardwright.drawing.model import GlyphRun, Group, Item, Shape
from cardwright.layout.text.fonts import Font

_SLANT = 0.2
_STROKE = 0.035  # ems


def emphasised(run: GlyphRun, font: Font) -> Item:
    """The run with a line round its letters, or slanted, as its font asks. It stays text."""
    items: list[Item] = [run]
    if font.thickened:
        pen, scale = SVGPathPen(None), run.size / font.em
        for index, _, x, y in run.glyphs():
            placed = TransformPen(pen, (scale, 0, 0, -scale, run.x + x, run.y + y))
            font.shaper.draw_glyph_with_pen(index, placed)
        if outline := parse_path(pen.getCommands()):
            items.append(Shape(outline, None, run.colour, _STROKE * run.size))
    slant = _SLANT * font.slanted
    # About the middle of a small letter, which so keeps its distance from both its neighbours.
    return Group(tuple(items), (1.0, 0.0, -slant, 1.0, slant * (run.y - run.size / 4), 0.0))
