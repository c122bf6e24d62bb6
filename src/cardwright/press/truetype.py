"""A plain TrueType file of some of a font's glyphs, built afresh from their outlines."""

import io
from functools import lru_cache
from typing import Any, NamedTuple

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import getTableModule

# In seconds from 1904. The real date would make every build differ.
_ANY_DATE = 3_000_000_000


class _Compiled(NamedTuple):
    data: bytes
    bounds: tuple[int, int, int, int]
    points: int
    contours: int


@lru_cache(maxsize=8192)
def _compiled(font: Any, index: int) -> _Compiled:
    pen = TTGlyphPen(None)
    font.draw_glyph_with_pen(index, Cu2QuPen(pen, font.face.upem / 2000))
    glyph = pen.glyph(dropImpliedOnCurves=True)
    if not glyph.numberOfContours:
        return _Compiled(b"", (0, 0, 0, 0), 0, 0)
    data = glyph.compile(None)
    return _Compiled(data, (glyph.xMin, glyph.yMin, glyph.xMax, glyph.yMax), *glyph.getMaxpValues())


# A build embeds the same subset in each paper's and each mode's file.
@lru_cache(maxsize=128)
def subset(
    font: Any, family: str, used: tuple[tuple[int, int], ...]
) -> tuple[bytes, tuple[int, ...]]:
    """A TrueType file of these glyphs, each with its tracking, and the bounds of them all."""
    em, extents = font.face.upem, font.get_font_extents("ltr")
    names = [f"g{code}" if code else ".notdef" for code in range(len(used))]
    glyphs, metrics = {}, {}
    for name, (index, tracking) in zip(names, used, strict=True):
        glyphs[name] = _compiled(font, index)
        advance = font.get_glyph_h_advance(index) + round(tracking * em / 1000)
        metrics[name] = advance, glyphs[name].bounds[0]
    left, low, right, high = zip(*(glyph.bounds for glyph in glyphs.values()), strict=True)
    bounds = {"xMin": min(left), "yMin": min(low), "xMax": max(right), "yMax": max(high)}
    builder = FontBuilder(em, isTTF=True)
    # Left to work out the bounds itself, it would unpack every glyph again.
    builder.font.recalcTimestamp = builder.font.recalcBBoxes = False
    builder.updateHead(created=_ANY_DATE, modified=_ANY_DATE, **bounds)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({})
    builder.setupGlyf({}, calcGlyphBounds=False)
    builder.font["glyf"].glyphs = {
        name: getTableModule("glyf").Glyph(glyph.data) for name, glyph in glyphs.items()
    }
    builder.font["glyf"].padding = 2
    builder.setupMaxp()
    builder.font["maxp"].maxPoints = max(glyph.points for glyph in glyphs.values())
    builder.font["maxp"].maxContours = max(glyph.contours for glyph in glyphs.values())
    builder.setupHorizontalMetrics(metrics)
    widest = max(advance for advance, _ in metrics.values())
    builder.setupHorizontalHeader(
        ascent=extents.ascender, descent=extents.descender, advanceWidthMax=widest
    )
    notice = font.face.get_name(0) or ""
    builder.setupNameTable(
        {"copyright": notice, "familyName": family, "styleName": "Regular", "psName": family},
        mac=False,
    )
    builder.setupPost(keepGlyphNames=False)
    builder.save(program := io.BytesIO())
    return program.getvalue(), tuple(bounds.values())
