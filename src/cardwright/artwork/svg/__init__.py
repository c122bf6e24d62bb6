"""SVG files as drawings. Typst's renderers, usvg and resvg, do the reading."""

import hashlib
import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Literal, cast

import typst

from cardwright.artwork.errors import ArtError
from cardwright.artwork.geometry import Point, covering, onto
from cardwright.artwork.photographs import PRINT_DPI
from cardwright.artwork.svg.pdf_shapes import read_page
from cardwright.artwork.svg.source import EXPORT_AGAIN, Source, read_source
from cardwright.drawing.model import Box, Group, Item, Picture
from cardwright.drawing.outlines import rectangle

if TYPE_CHECKING:
    from PIL.Image import Image

_WIDTH = 1000
# The file is given as data, so nothing in it can be taken for Typst's own code.
_DOCUMENT = f"""
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#image(bytes(sys.inputs.svg), format: "svg", width: {_WIDTH}pt)
""".encode()
_MOST_PIXELS = 25_000_000
_LONGEST = 200  # times as long as wide


@dataclass(frozen=True, eq=False)
class Vector:
    """`shapes` are the whole picture if `exact`. Otherwise only their outlines can be trusted."""

    source: Source
    digest: str
    fonts: typst.Fonts
    pdf: bytes
    page: Box
    shapes: tuple[Item, ...]
    exact: bool

    @property
    def size(self) -> tuple[float, float]:
        return self.page.width, self.page.height

    def filling(self, box: Box, focus: Point) -> Item:
        return Group((self.at(covering(*self.size, box, focus)),), clip=rectangle(box))

    def at(self, place: Box, *, as_pixels: bool = False) -> Item:
        if self.exact:
            return Group(self.shapes, onto(self.page, place))
        if as_pixels or self.source.needs_pixels:
            width = math.ceil(place.width / 72 * PRINT_DPI)
            return Picture(_png(self, width), place, self.digest)
        return Picture(self.pdf, place, self.digest)

    def pixels(self, longest: int) -> "Image":
        from PIL import Image

        width = math.ceil(longest * self.page.width / max(self.size))
        return Image.open(BytesIO(_png(self, width))).convert("RGBA")

    def warnings(self) -> Iterator[str]:
        """Each ends a sentence about something in the file that is not drawn as it says."""
        yield from self.source.losses
        known = {family.casefold() for family in self.fonts.families()}
        for wanted in self.source.fonts:
            if known.isdisjoint(map(str.casefold, wanted)):
                yield (
                    f"has text in the font '{wanted[0]}', for which another stands in."
                    " Put that font in fonts/, or convert the text to paths."
                )


def read_vector(content: bytes, name: str, font_folders: tuple[Path, ...] = ()) -> Vector:
    source = read_source(content, name)
    fonts = typst.Fonts(False, source.has_text, [*font_folders] if source.has_text else [])
    pdf = _rendered(source, fonts, "pdf")
    page, shapes, exact = read_page(pdf)
    if not 1 / _LONGEST < page.width / page.height < _LONGEST:
        raise ArtError(f"The picture '{name}' has no proper size.", EXPORT_AGAIN)
    if exact and not shapes:
        reasons = " ".join(f"It {loss}" for loss in source.losses)
        raise ArtError(f"The picture '{name}' has nothing to draw.", reasons or EXPORT_AGAIN)
    digest = hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:20]
    return Vector(source, digest, fonts, pdf, page, shapes, exact and not source.needs_pixels)


@lru_cache(maxsize=256)
def _png(vector: Vector, width: int) -> bytes:
    most = math.sqrt(_MOST_PIXELS * vector.page.width / vector.page.height)
    return _rendered(vector.source, vector.fonts, "png", 72 * min(width, most) / _WIDTH)


def _rendered(
    source: Source, fonts: typst.Fonts, kind: Literal["pdf", "png"], ppi: float = 72
) -> bytes:
    compiler = typst.Compiler(_DOCUMENT, font_paths=fonts, sys_inputs={"svg": source.text})
    try:
        return cast(bytes, compiler.compile(format=kind, ppi=ppi, pdf_tags=False))
    except typst.TypstError as error:
        message = f"The picture '{source.name}' cannot be drawn: {error.message}."
        raise ArtError(message, EXPORT_AGAIN) from error
