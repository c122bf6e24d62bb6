"""One-colour icons from SVG files."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from cardwright.artwork.errors import ArtError
from cardwright.artwork.geometry import bounds, contained, moved, onto, parse_path
from cardwright.drawing.model import Box, Outline
from cardwright.project.bundled_icons import icon_svg

# The bundled icons' form, which needs no SVG library and reads ten times as fast.
_ONE_PATH = re.compile(
    rb'<svg xmlns="[^"]*" viewBox="0 0 ([1-9]\d*) ([1-9]\d*)"><path d="([^"]+)"/></svg>\s*'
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
        return moved(self.outline, onto(self.page, contained(*self.page[2:], box)))

    def filling(self, box: Box, *, flip: bool = False) -> Outline:
        """Centred and as large as fits."""
        return moved(self.outline, onto(self.ink, contained(*self.ink[2:], box), flip=flip))


def read_icon(file: Path) -> Icon:
    try:
        return _parse(file.read_bytes(), file.name)
    except OSError as error:
        raise ArtError(f"The icon '{file.name}' cannot be read: {error.strerror}.") from error


@lru_cache(maxsize=1024)
def bundled_icon(name: str) -> Icon:
    return _parse(icon_svg(name), f"{name}.svg")


@lru_cache(maxsize=1024)
def _parse(content: bytes, name: str) -> Icon:
    even_odd = False
    if match := _ONE_PATH.fullmatch(content):
        page = Box(0, 0, float(match[1]), float(match[2]))
        try:
            outline = parse_path(match[3].decode("ascii"))
        except ValueError as error:
            raise ArtError(f"The icon '{name}' has a broken path.", "Export it again.") from error
    else:
        from cardwright.artwork.svg import read_silhouette

        outline, page, even_odd = read_silhouette(content, name)
    ink = bounds(outline)
    if not (ink.width > 0 and ink.height > 0):
        raise ArtError(f"The icon '{name}' has no filled shape.", "Convert its strokes to paths.")
    return Icon(outline, page, ink, even_odd)
