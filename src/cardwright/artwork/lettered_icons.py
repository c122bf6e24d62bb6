"""An icon for a word that has none: its first letters, cut out of a disc."""

from functools import lru_cache

from cardwright.artwork.geometry import parse_path
from cardwright.artwork.icons import Icon
from cardwright.drawing.model import Box
from cardwright.project.folders import BUNDLED

_FONT = BUNDLED / "fonts" / "alegreya-sans" / "AlegreyaSans-ExtraBold.ttf"
_DISC = "M2 50A48 48 0 1 1 98 50A48 48 0 1 1 2 50Z"


@lru_cache(maxsize=256)
def lettered_icon(word: str) -> Icon:
    from fontTools.pens.boundsPen import BoundsPen
    from fontTools.pens.recordingPen import DecomposingRecordingPen
    from fontTools.pens.svgPathPen import SVGPathPen
    from fontTools.pens.transformPen import TransformPen
    from fontTools.ttLib import TTFont

    with TTFont(_FONT) as font:
        glyphs, names = font.getGlyphSet(), font.getBestCmap()
        letters, advance = DecomposingRecordingPen(glyphs), 0
        for letter in word.upper()[:2]:
            name = names.get(ord(letter), "question")
            # The font's usual figures are of uneven heights.
            glyph = glyphs[next(n for n in (f"{name}.lf", name) if n in glyphs)]
            glyph.draw(TransformPen(letters, (1, 0, 0, 1, advance, 0)))
            advance += glyph.width
    bounds, path = BoundsPen(None), SVGPathPen(None, ntos=lambda value: f"{value:.1f}")
    letters.replay(bounds)
    left, bottom, right, top = bounds.bounds
    scale = min(70 / (right - left), 58 / (top - bottom))
    middle = (50 - scale * (left + right) / 2, 50 + scale * (top + bottom) / 2)
    letters.replay(TransformPen(path, (scale, 0, 0, -scale, *middle)))
    outline = parse_path(_DISC + path.getCommands())
    return Icon(outline, Box(0, 0, 100, 100), Box(2, 2, 96, 96), even_odd=True)
