"""The game-icons.net set, which is bundled as one archive. art/icons/LICENSE.md describes it."""

import io
import posixpath
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING

from cardwright.project.folders import BUNDLED

if TYPE_CHECKING:
    from zipfile import ZipFile

ICON_FOLDER = BUNDLED / "art" / "icons"
ARCHIVE = ICON_FOLDER / "game-icons.zip"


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
    return _archive().read(f"{name}.svg")


def icon_at(path: str) -> str | None:
    """The icon that a path under art/, such as icons/raven.svg, stands for."""
    folder, file = posixpath.split(posixpath.normpath(path.replace("\\", "/").lower()))
    name, ending = posixpath.splitext(file)
    return name if (folder, ending) == ("icons", ".svg") and name in icon_authors() else None


@cache
def _archive() -> "ZipFile":
    from zipfile import ZipFile

    # From memory, since forked workers would share an open file's position.
    return ZipFile(io.BytesIO(ARCHIVE.read_bytes()))
