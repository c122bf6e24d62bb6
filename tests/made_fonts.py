"""Small fonts in which every character is a block, one em wide."""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation

KANA = "".join(map(chr, range(0x3041, 0x3097)))


def block_font(family, characters, weight=400, rights=0, cff=False, variable=False):
    """The block is `weight` units high. A variable one starts at 100, and can reach 900."""
    weight = 100 if variable else weight
    pen = T2CharStringPen(1000, None) if cff else TTGlyphPen(None)
    pen.moveTo((0, 0))
    for point in ((0, weight), (900, weight), (900, 0)):
        pen.lineTo(point)
    pen.closePath()
    names = [".notdef", "block"]
    builder = FontBuilder(1000, isTTF=not cff)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict.fromkeys(map(ord, characters), "block"))
    if cff:
        builder.setupCFF("Block", {}, dict.fromkeys(names, pen.getCharString()), {})
    else:
        builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular"})
    builder.setupOS2(usWeightClass=weight, fsType=rights)
    builder.setupPost()
    if variable:
        builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
        taller = [(0, 0), (0, 800), (0, 800), *[(0, 0)] * 5]
        builder.setupGvar({"block": [TupleVariation({"wght": (0, 1, 1)}, taller)]})
    return builder.font
