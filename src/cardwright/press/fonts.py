"""Embed the glyphs that a file uses, each with the text that it stands for."""

import hashlib
import re

from fontTools.pens.recordingPen import RecordingPen

from cardwright.artwork.geometry import recorded_outline
from cardwright.drawing.model import Outline
from cardwright.layout.text.fonts import font_at
from cardwright.press.glyph_codes import GlyphCodes
from cardwright.press.objects import PdfFile, Ref, utf16
from cardwright.press.truetype import subset

_POSTSCRIPT_NAME = 6
# The most entries that one block of a CMap may hold.
_CMAP_BLOCK = 100


class EmbeddedFont:
    """TrueType, CFF and variable fonts all come out as the TrueType that every printer takes."""

    def __init__(self, path: str, file: PdfFile) -> None:
        self._font = font = font_at(path).shaper
        self._file = file
        self.em = em = int(font.face.upem)
        self.reference: Ref = file.reserve()
        self.glyph_codes = GlyphCodes(
            lambda glyph: round(font.get_glyph_h_advance(glyph) * 1000 / em)
        )

    def outline(self, glyph: int) -> Outline:
        """In font units, with y running up."""
        pen = RecordingPen()
        self._font.draw_glyph_with_pen(glyph, pen)
        return recorded_outline(pen.value)

    def embed(self) -> None:
        """Once every page is written."""
        digest = hashlib.sha256(repr(list(self.glyph_codes.codes)).encode()).digest()
        tag = "".join(chr(ord("A") + byte % 26) for byte in digest[:6])
        family = re.sub(r"[^A-Za-z0-9-]", "", self._font.face.get_name(_POSTSCRIPT_NAME) or "")
        name = f"{tag}+{family or 'Font'}"
        extents = self._font.get_font_extents("ltr")
        used = tuple((glyph, tracking) for glyph, _, tracking in self.glyph_codes.codes)
        program, bounds = subset(self._font, family or "Font", used)
        scale = 1000 / self.em
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": f"/{name}",
            "Flags": 4,
            "FontBBox": [round(edge * scale) for edge in bounds],
            "ItalicAngle": 0,
            "Ascent": round(extents.ascender * scale),
            "Descent": round(extents.descender * scale),
            "CapHeight": 700,
            "StemV": 80,
            "FontFile2": self._file.add_stream(program, {"Length1": len(program)}),
        }
        glyphs = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": f"/{name}",
            "CIDSystemInfo": {"Registry": "(Adobe)", "Ordering": "(Identity)", "Supplement": 0},
            "FontDescriptor": self._file.add(descriptor),
            "CIDToGIDMap": "/Identity",
            "W": [0, [self.glyph_codes.width(glyph) + tracking for glyph, tracking in used]],
        }
        font = {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": f"/{name}",
            "Encoding": "/Identity-H",
            "DescendantFonts": [self._file.add(glyphs)],
            "ToUnicode": self._file.add_stream(self._to_unicode()),
        }
        self._file.fill(self.reference, font)

    def _to_unicode(self) -> bytes:
        pairs = [
            f"<{code}> <{utf16(text)}>"
            for (_, text, _), code in self.glyph_codes.codes.items()
            if text
        ]
        lines = [
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange\n<0000> <ffff>\nendcodespacerange",
        ]
        for start in range(0, len(pairs), _CMAP_BLOCK):
            block = pairs[start : start + _CMAP_BLOCK]
            lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
        lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
        return "\n".join(lines).encode("ascii")
