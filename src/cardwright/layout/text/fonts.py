"""The project's font families, as declared in fonts/fonts.yaml."""

import copy
import io
from collections.abc import Iterable
from functools import cached_property, lru_cache
from pathlib import Path

import uharfbuzz

from cardwright.artwork.geometry import parse_path
from cardwright.documents import Document, KeyPath, load_document
from cardwright.drawing.model import Outline
from cardwright.layout.schemas import schema
from cardwright.layout.text.model import TextError
from cardwright.problems import InputError, Problem, suggest
from cardwright.project.folders import BUNDLED, Project

_INDEX = "fonts.yaml"
_SIGNATURES = (b"\x00\x01\x00\x00", b"true", b"OTTO")
_OTHER_KINDS = {
    b"ttcf": "is a collection of several fonts",
    b"wOFF": "is a compressed web font",
    b"wOF2": "is a compressed web font",
}
_TABLES = ("head", "hhea", "maxp", "name")
_OUTLINES = ("CFF ", "CFF2")
# OS/2 fsType: the maker forbids embedding, or subsetting, or allows bitmaps only.
_RESTRICTED, _NO_SUBSET_OR_OUTLINES = 0x0002, 0x0300


class Font:
    """One TrueType or OpenType file. Measures are in ems."""

    # Set on a copy that stands in for a bold or an italic that its family lacks.
    thickened = slanted = False

    def __init__(self, path: Path) -> None:
        content = path.read_bytes()
        if not path.is_relative_to(BUNDLED / "fonts") or content[:4] not in _SIGNATURES:
            inspect_font(content)
        face = uharfbuzz.Face(content)
        self.path = str(path)
        self.shaper = uharfbuzz.Font(face)
        self.em = float(face.upem)
        self.coloured: bool = face.has_color_layers and not face.has_color_paint
        self.has_emoji = bool(self.shaper.get_nominal_glyph(ord("🔥"))) and not is_painted(face)
        capital = self.shaper.get_nominal_glyph(ord("H"))
        extents = self.shaper.get_glyph_extents(capital) if capital else None
        self.cap_height: float = extents.y_bearing / self.em if extents else 0.7

    def outline(self, glyphs: Iterable[tuple[int, float, float]], size: float) -> Outline:
        """Of those glyphs, each with the point where it stands, at so many units to the em."""
        from fontTools.pens.svgPathPen import SVGPathPen
        from fontTools.pens.transformPen import TransformPen

        pen, scale = SVGPathPen(None), size / self.em
        for index, x, y in glyphs:
            self.shaper.draw_glyph_with_pen(index, TransformPen(pen, (scale, 0, 0, -scale, x, y)))
        return parse_path(pen.getCommands())

    @cached_property
    def characters(self) -> frozenset[int]:
        return frozenset(self.shaper.face.unicodes)

    @cached_property
    def has_ascii(self) -> bool:
        return self.characters.issuperset(range(32, 127))


def is_painted(face: uharfbuzz.Face) -> bool:
    """Whether its colour glyphs are pictures or gradients, which are not drawn."""
    return bool(face.has_color_paint or face.has_color_png or face.has_color_svg)


def may_embed(rights: int) -> bool:
    return rights != _RESTRICTED and not rights & _NO_SUBSET_OR_OUTLINES


def inspect_font(content: bytes) -> None:
    """Raises ValueError, saying what the file is, unless a PDF can embed it."""
    from fontTools.ttLib import TTFont

    if content[:4] not in _SIGNATURES:
        raise ValueError(_OTHER_KINDS.get(content[:4], "is not a font"))
    try:
        font = TTFont(io.BytesIO(content))
        outlines = next((table for table in _OUTLINES if table in font), "glyf")
        for table in _TABLES:
            font[table]
        # Unpacking these would take seconds for a Japanese font.
        whole = all(font.getTableData(table) for table in ("hmtx", "cmap", outlines))
        rights = font["OS/2"].fsType if "OS/2" in font else 0
    except Exception as error:  # A damaged table can raise anything.
        raise ValueError("is damaged or incomplete") from error
    if not whole or not _draws(uharfbuzz.Face(content)):
        raise ValueError("is damaged or incomplete")
    if not may_embed(rights):
        raise ValueError("is marked by its maker as not to be embedded")


def _draws(face: uharfbuzz.Face) -> bool:
    """HarfBuzz takes a damaged table for an empty one."""
    font = uharfbuzz.Font(face)
    inks = (font.get_glyph_extents(font.get_nominal_glyph(code) or 0) for code in face.unicodes)
    return any(ink and ink.width for ink in inks)


@lru_cache(maxsize=64)
def stand_in(font: Font, thickened: bool, slanted: bool) -> Font:
    other = copy.copy(font)
    other.thickened, other.slanted = thickened, slanted
    return other


def font_at(file: str) -> Font:
    """As the file now is. Raises OSError, or ValueError if a PDF cannot embed it."""
    status = Path(file).stat()
    return _open(file, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=64)
def _open(file: str, changed: int, length: int) -> Font:
    return Font(Path(file))


class FontBook:
    """The bundled families, then the project's own. Raises InputError for a bad declaration."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._families: dict[str, dict[str, Font]] = {}
        self._fallback: list[str] = []
        self._chains: dict[tuple[str, bool, bool], tuple[Font, ...]] = {}
        self._problems: list[Problem] = []
        indexes = [(BUNDLED / "fonts" / _INDEX).resolve(), project.asset("fonts", _INDEX)]
        for index in dict.fromkeys(filter(None, indexes)):
            self._declare(load_document(index, schema("fonts")))
        if self._problems:
            raise InputError(self._problems)

    @property
    def families(self) -> list[str]:
        return sorted(self._families)

    def chain(self, family: str, bold: bool, italic: bool) -> tuple[Font, ...]:
        """The font asked for, then those to fall back on."""
        if (family, bold, italic) not in self._chains:
            self._chains[family, bold, italic] = self._chain(family, bold, italic)
        return self._chains[family, bold, italic]

    def _chain(self, family: str, bold: bool, italic: bool) -> tuple[Font, ...]:
        if family not in self._families:
            fix = suggest(family, self._families)
            raise TextError("font", f"There is no font family '{family}'.", fix)
        wanted = ["bold_italic"] * (bold and italic) + ["bold"] * bold + ["italic"] * italic
        families = (self._families[name] for name in dict.fromkeys([family, *self._fallback]))
        return tuple(
            next(faces[face] for face in (*wanted, "regular") if face in faces)
            for faces in families
        )

    def _declare(self, index: Document) -> None:
        for family, files in index.data.get("families", {}).items():
            fonts = {face: self._load(index, ("families", family, face)) for face in files}
            self._families[family] = {face: font for face, font in fonts.items() if font}
        fallback = index.data.get("fallback", [])
        for place, family in enumerate(fallback):
            if family not in self._families:
                message = f"There is no font family '{family}'."
                fix = suggest(family, self._families)
                self._problems.append(index.problem(("fallback", place), "font", message, fix))
        self._fallback = [*fallback, *self._fallback]

    def _load(self, index: Document, at: KeyPath) -> Font | None:
        name = index.data[at[0]][at[1]][at[2]]
        if path := self._project.asset("fonts", name):
            try:
                return font_at(str(path))
            except ValueError as error:
                message = f"fonts/{name} {error}."
                fix = "Use a whole .ttf or .otf file whose licence lets a PDF embed it."
                if str(error) == _OTHER_KINDS[b"ttcf"]:
                    fix = "Take this family out, and add it with `cardwright font FILE`."
            except OSError as error:
                message, fix = f"fonts/{name} cannot be read: {error.strerror}.", ""
        else:
            message = f"There is no file fonts/{name}."
            fix = suggest(name, self._project.assets("fonts", "**/*.[oOtT][tT][fF]"))
        self._problems.append(index.problem(at, "font", message, fix))
        return None
