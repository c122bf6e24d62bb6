"""One-colour icons from SVG files."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from cardwright.artwork.errors import ArtError
from cardwright.artwork.geometry import bounds, contained, contours, joined, moved, onto, parse_path
from cardwright.artwork.own_icons import silhouette
from cardwright.drawing.model import Box, Outline
from cardwright.project.bundled_icons import icon_svg

# The bundled icons' form, which needs no SVG library and reads ten times as fast.
_ONE_PATH = re.compile(
    rb'<svg xmlns="[^"]*" viewBox="0 0 ([1-9]\d*) ([1-9]\d*)">'
    rb'<path( fill-rule="evenodd")? d="([^"]+)"/></svg>\s*'
)


@dataclass(frozen=True)
class Icon:
    """`page` is the file's own frame, and `ink` the part of it that is drawn on."""

    outline: Outline
    page: Box
    ink: Box
    even_odd: bool = False

    def in_frame(self, box: Box) -> Outline:
        """Centred with its margins, so that icons of one set keep their relative sizes."""
        return moved(self.outline, onto(self.page, contained(self.page[2:], box)))

    def filling(self, box: Box, *, flip: bool = False) -> Outline:
        """Centred and as large as fits."""
        return moved(self.outline, onto(self.ink, contained(self.ink[2:], box), flip=flip))


def is_one_path(file: Path) -> bool:
    return bool(_ONE_PATH.fullmatch(_content(file)))


def read_icon(file: Path) -> Icon:
    if file.suffix.lower() != ".svg":
        message = f"The icon '{file.name}' is made of pixels, so no scene or shield can draw it."
        raise ArtError(message, "Save it as SVG.")
    return _parse(_content(file), file.name)


def _content(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError as error:
        raise ArtError(f"The icon '{file.name}' cannot be read: {error.strerror}.") from error


@lru_cache(maxsize=1024)
def bundled_icon(name: str) -> Icon:
    return _parse(icon_svg(name), f"{name}.svg")


@lru_cache(maxsize=1024)
def _parse(content: bytes, name: str) -> Icon:
    if match := _ONE_PATH.fullmatch(content):
        page, even_odd = Box(0, 0, float(match[1]), float(match[2])), bool(match[3])
        try:
            outline = parse_path(match[4].decode("ascii"))
        except ValueError as error:
            raise ArtError(f"The icon '{name}' has a broken path.", "Export it again.") from error
        outline = _without_closing_lines(outline) if even_odd else outline
    else:
        from cardwright.artwork.svg import read_vector

        outline, page, even_odd = silhouette(read_vector(content, name))
    ink = bounds(outline)
    if not (ink.width > 0 and ink.height > 0):
        raise ArtError(f"The icon '{name}' has no filled shape.", "Convert its strokes to paths.")
    return Icon(outline, page, ink, even_odd)


def _without_closing_lines(outline: Outline) -> Outline:
    """The parser puts a line before each Z. Releases hold hashes of these icons without it."""
    return joined(
        (*part[:-2], part[-1]) if part[-2:] == (("L", *part[0][1:]), ("Z",)) else part
        for part in contours(outline)
    )
