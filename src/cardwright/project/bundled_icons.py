"""The game-icons.net set, which is bundled as one archive. art/icons/LICENSE.md describes it."""

import io
import posixpath
import re
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from cardwright.project.folders import BUNDLED

if TYPE_CHECKING:
    from zipfile import ZipFile

ICON_FOLDER = BUNDLED / "art" / "icons"
ARCHIVE = ICON_FOLDER / "game-icons.zip"
_SVG = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512"><path d="%b"/></svg>\n'


@cache
def icon_authors() -> Mapping[str, str]:
    """Every icon's name, with its author, or with several as "Lorc, Skoll"."""
    lines = (ICON_FOLDER / "authors.tsv").read_text(encoding="utf-8").splitlines()
    return dict(line.split("\t") for line in lines)


@cache
def common_icons() -> frozenset[str]:
    """The few hundred that an editor offers, and whose names are always tokens."""
    return frozenset((ICON_FOLDER / "common.txt").read_text(encoding="utf-8").split())


def icon_svg(name: str) -> bytes:
    return _SVG % _paths(member_of(name))[name.encode()]


def member_of(name: str) -> str:
    """Icons share a member by their first letters, since 4,000 members would be slow to open."""
    return f"{name[:2]}.tsv"


def icon_at(path: str) -> str | None:
    """The icon that a path under art/, such as icons/raven.svg, stands for."""
    folder, file = posixpath.split(posixpath.normpath(path.replace("\\", "/").lower()))
    name, ending = posixpath.splitext(file)
    return name if (folder, ending) == ("icons", ".svg") and name in icon_authors() else None


@lru_cache(maxsize=64)
def _paths(member: str) -> dict[bytes, bytes]:
    return dict(line.split(b"\t") for line in _archive().read(member).splitlines())


@cache
def _archive() -> "ZipFile":
    from zipfile import ZipFile

    # From memory, since forked workers would share an open file's position.
    return ZipFile(io.BytesIO(ARCHIVE.read_bytes()))


# As glob patterns. Of two files of one name, the later kind is taken.
ICON_ENDINGS = ("[pP][nN][gG]", "[sS][vV][gG]")


def icon_key(name: str) -> str:
    """Equal for the token {red-die} and the files `Red Die.png` and `red_die.svg`."""
    return re.sub(r"[\s_-]+", "-", unicodedata.normalize("NFC", name).casefold())
