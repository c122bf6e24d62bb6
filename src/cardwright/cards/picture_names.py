"""Find the picture that a sheet names without its folder, its case or its ending."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from pathlib import Path, PurePosixPath

from cardwright.cards.names import spelled_slug
from cardwright.project import Project
from cardwright.project.bundled_icons import icon_at

_PICTURE = re.compile(r"(?i)\.(jpe?g|png|webp|avif|gif|tiff?|bmp|jp2|psd|tga|ppm|svg|hei[cf])$")
_PHONES = re.compile(r"(?i)\.hei[cf]$")
# `03 coins` and `3_coins` are numbered, but `3 coins` is another card.
_NUMBERED = re.compile(r"^(0[0-9]+ +|[0-9]+ *[_.-][ _.-]*)")
_ABSOLUTE = re.compile(r"(?i)[a-z]:/|/|~|file:")


def is_picture(name: str) -> bool:
    return bool(_PICTURE.search(name))


def loose_name(name: str) -> str:
    """Equal for `Old Oak` and `old_oak`, but not for `Sword +1` and `Sword -1`."""
    return spelled_slug(name).replace("-", "")


class PictureNames:
    """`files` lists the pictures, as `art` would name them. `used` gathers those that are found."""

    def __init__(
        self,
        files: Callable[[], Iterable[str]],
        exists: Callable[[str], object] = lambda name: False,
    ) -> None:
        self._list, self._exists = files, exists
        self.used: set[str] = set()

    @classmethod
    def of_game(cls, project: Project, game: str) -> "PictureNames":
        def exists(name: str) -> object:
            file = project.asset("art", f"{game}/{name}") or project.asset("art", name)
            return file or icon_at(name)

        return cls(lambda: _under_art(project, game), exists)

    def matches(self, typed: str) -> list[str]:
        """The files that it may mean: their paths end in it, or it ends in theirs."""
        name = typed.replace("\\", "/")
        if name in self.files:
            return self._found([name])
        key = _key(_PHONES.sub("", name))
        if key not in self._by_ending and self._exists(name):
            return [name]
        # Its first folders may be those that the pictures were in before they were copied here.
        parts = key.split("/")
        tails = ("/".join(parts[start:]) for start in range(len(parts)))
        for tail in tails:
            found = self._by_ending.get(tail, [])
            if tail != key and not (_ABSOLUTE.match(name) and parts[-2] not in self._folders):
                found = [file for file in found if file.count("/") == tail.count("/")]
            if found:
                return self._found(found)
        return []

    def called(self, name: str, *, exactly: bool = False) -> list[str]:
        """The files that are named after a card. Of several, those that lie least deep."""
        found = self._by_ending.get(_key(name), []) if "/" not in name else []
        found = found or ([] if exactly else self._by_stem.get(loose_name(name), []))
        least = min((file.count("/") for file in found), default=0)
        return self._found([file for file in found if file.count("/") == least])

    def _found(self, files: list[str]) -> list[str]:
        # A phone's picture may lie beside the JPEG that was made of it.
        files = [file for file in files if not _PHONES.search(file)] or files
        self.used.update(files)
        return files

    @cached_property
    def files(self) -> set[str]:
        files = set(self._list())
        stems = {_key(_PICTURE.sub("", file)) for file in files if not _PHONES.search(file)}
        return {f for f in files if not _PHONES.search(f) or _key(_PHONES.sub("", f)) not in stems}

    @cached_property
    def _folders(self) -> set[str]:
        return {part for file in self.files for part in _key(file).split("/")[:-1]}

    @cached_property
    def _by_ending(self) -> dict[str, list[str]]:
        index = defaultdict(list)
        for file in sorted(self.files):
            parts = _key(file).split("/")
            for tail in ("/".join(parts[start:]) for start in range(len(parts))):
                index[tail].append(file)
                index[_PICTURE.sub("", tail)].append(file)
        return dict(index)

    @cached_property
    def _by_stem(self) -> dict[str, list[str]]:
        plain, numbered = defaultdict(list), defaultdict(list)
        for file in sorted(self.files):
            plain[loose_name(stem := PurePosixPath(file).stem)].append(file)
            numbered[loose_name(_NUMBERED.sub("", stem))].append(file)
        return {key: files for key, files in (numbered | plain).items() if key}


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _under_art(project: Project, game: str) -> Iterator[str]:
    art, others = project.root / "art", set(project.games()) - {game}
    for parent, folders, names in os.walk(art) if project.contains(art) else ():
        skipped = {"icons", *others} if Path(parent) == art else set()
        folders[:] = [one for one in folders if one not in skipped and one[0] != "."]
        for name in names:
            path = Path(parent, name).relative_to(art).as_posix().removeprefix(f"{game}/")
            if name[0] != "." and is_picture(name) and not re.fullmatch(r"icons/.*\.svg", path):
                yield path
