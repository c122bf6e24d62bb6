"""The fonts that are installed on this computer and that a PDF may embed."""

import os
import struct
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz

from cardwright.layout.text.fonts import is_painted, may_embed

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_FAMILY, _WIDER_FAMILY = 1, 16
# Where weight, width and fsType, and fsSelection, lie in the OS/2 table.
_OS2 = struct.Struct(">4xHHH52xH")
_NORMAL_WIDTH, _ITALIC = 5, 0x0201


class InstalledFace(NamedTuple):
    """One face of a file, which may be a collection of several."""

    file: Path
    number: int
    family: str
    weight: int
    italic: bool
    normal_width: bool
    embeddable: bool
    shaper: Any

    def has(self, characters: Iterable[str]) -> bool:
        return all(self.shaper.get_nominal_glyph(ord(character)) for character in characters)


def font_folders() -> tuple[Path, ...]:
    """Those of Linux, macOS and Windows."""
    home, setting = Path.home(), os.environ.get
    shared = (setting("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    return (
        Path(setting("XDG_DATA_HOME") or home / ".local/share") / "fonts",
        home / ".fonts",
        *(Path(folder) / "fonts" for folder in shared if folder),
        home / "Library/Fonts",
        Path("/Library/Fonts"),
        Path("/System/Library/Fonts"),
        Path(setting("LOCALAPPDATA") or home / "AppData/Local") / "Microsoft/Windows/Fonts",
        Path(setting("WINDIR") or "C:/Windows") / "Fonts",
    )


def installed_faces() -> tuple[InstalledFace, ...]:
    return _faces_under(font_folders())


@lru_cache(maxsize=1)
def _faces_under(folders: tuple[Path, ...]) -> tuple[InstalledFace, ...]:
    files = sorted(
        Path(folder, name)
        for top in folders
        for folder, _, names in os.walk(top)
        for name in names
        if name.lower().endswith(_SUFFIXES)
    )
    # macOS hides its own fonts behind a dot, and its last resort has a box for every character.
    return tuple(
        face
        for file in files
        for face in faces_in(file)
        if not face.family.startswith((".", "LastResort"))
    )


def faces_in(file: Path) -> Iterator[InstalledFace]:
    """Those with outlines. A file that is unreadable, or no font, has none."""
    try:
        blob = uharfbuzz.Blob.from_file_path(file)
    except (uharfbuzz.HarfBuzzError, UnicodeError):
        return
    for number in range(uharfbuzz.Face(blob).count):
        face = uharfbuzz.Face(blob, number)
        family = face.get_name(_WIDER_FAMILY) or face.get_name(_FAMILY)
        outlines = {"glyf", "CFF ", "CFF2"} & set(face.table_tags)
        if not family or not outlines or is_painted(face):
            continue
        table = face.reference_table("OS/2").data or b""
        weight, width, rights, style = (
            _OS2.unpack_from(table) if len(table) >= _OS2.size else (400, _NORMAL_WIDTH, 0, 0)
        )
        looks = weight, bool(style & _ITALIC), width == _NORMAL_WIDTH
        yield InstalledFace(file, number, family, *looks, may_embed(rights), uharfbuzz.Font(face))
