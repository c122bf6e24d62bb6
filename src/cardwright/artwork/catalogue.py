"""The files and named things under art/: the bundled ones, then the project's, then a game's."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from cardwright.artwork.costumes import PAINTS
from cardwright.artwork.errors import ArtError
from cardwright.artwork.finishes import MATERIALS, material
from cardwright.artwork.geometry import parse_path
from cardwright.artwork.heraldry import TINCTURES, tincture
from cardwright.artwork.icons import Icon, bundled_icon, read_icon
from cardwright.artwork.scenery.stage import ROLES
from cardwright.artwork.schemas import SECTIONS, section_schema
from cardwright.documents import Document, KeyPath, Verdict, parse_yaml, read_text
from cardwright.problems import InputError, Problem, suggest
from cardwright.project import Project, shown
from cardwright.project.bundled_icons import (
    ICON_ENDINGS,
    common_icons,
    icon_at,
    icon_authors,
    icon_key,
)
from cardwright.project.folders import BUNDLED

_COLOUR_WORDS = {
    "colour": (*MATERIALS,),
    "shade": (*MATERIALS, *ROLES),
    "paint": (*MATERIALS, *PAINTS),
    "tincture": (*TINCTURES,),
}


class Catalogue:
    def __init__(self, project: Project, game: str) -> None:
        self._project = project
        self._game = game
        self._sections: dict[str, dict[str, Any]] = {}
        self._icons: dict[str, Path | None] = {}
        self._pictures: dict[str, Path] = {}

    def section(self, section: str) -> Mapping[str, Any]:
        """Raises InputError with all that is wrong in that section's files."""
        if section not in self._sections:
            entries: dict[str, Any] = {}
            problems: list[Problem] = []
            for file in self._data_files(SECTIONS[section][0]):
                document, verdict = _read(read_text(file), shown(file), section)
                problems += verdict.problems
                for path, error in self.unknown_names(verdict):
                    problems.append(document.problem(path, "art", error.message, error.fix))
                if not problems:
                    for name, entry in verdict.value[section].items():
                        # An author's icons add up; anything else is replaced whole.
                        earlier = entries.get(name, []) if section == "authors" else None
                        entries[name] = entry if earlier is None else earlier + entry
            if problems:
                raise InputError(sorted(problems, key=lambda p: (p.file, p.line or 0)))
            self._sections[section] = entries
        return self._sections[section]

    def entry(self, section: str, name: str) -> Mapping[str, Any]:
        entries = self.section(section)
        if name not in entries:
            thing = "coat of arms" if section == "arms" else section.removesuffix("s")
            fix = suggest(name, entries) or f"Add it to art/{self._game}/{SECTIONS[section][0]}."
            raise ArtError(f"There is no {thing} '{name}'.", fix)
        entry: Mapping[str, Any] = entries[name]
        return entry

    def find(self, name: str) -> Path | None:
        name = name.replace("\\", "/")
        return self._project.asset("art", f"{self._game}/{name}") or self._project.asset(
            "art", name
        )

    def picture(self, name: str) -> Path:
        if file := self._pictures.get(name) or self.find(name):
            self._pictures[name] = file
            return file
        files = [file for file in self._project.assets("art", "**/*") if "icons/" not in file]
        pictures = [file for file in files if not file.endswith((".yaml", ".md"))]
        fix = suggest(name, (file.removeprefix(f"{self._game}/") for file in pictures))
        where = f"Put it in art/{self._game}/ or art/."
        raise ArtError(f"There is no picture '{name}'.", fix if fix.startswith("Did") else where)

    def packed_icon(self, picture: str) -> str | None:
        """The bundled icon that a name such as icons/raven.svg means, unless a file has it."""
        icon = _icon_at(self._game, picture)
        return icon if icon and not self.find(picture) else None

    def icon_file(self, name: str) -> Path | None:
        """The project's or the game's own, which comes before a bundled icon of its name."""
        if name not in self._icons:
            exact = self.find(f"icons/{name}.svg") or self.find(f"icons/{name}.png")
            loose = self._own_icons.get(icon_key(name), "")
            # The game's own comes first, however its name is spelled.
            if loose and (not exact or exact.parent.parent.name != self._game):
                exact = self._project.asset("art", loose)
            self._icons[name] = exact
        return self._icons[name]

    def icon_picture(self, name: str) -> str:
        """What `picture` calls an icon's file."""
        own = self._own_icons.get(icon_key(name), "").removeprefix(f"{self._game}/")
        return own or f"icons/{name.lower()}.svg"

    def has_icon(self, name: str) -> bool:
        return bool(self.icon_file(name)) or name.lower() in icon_authors()

    def icon(self, name: str) -> Icon:
        if file := self.icon_file(name) or self.icon_file(name.lower()):
            return read_icon(file)
        self._need_icon(name)
        return bundled_icon(name.lower())

    def own_icons(self) -> list[str]:
        return sorted(Path(file).stem for file in self._own_icons.values())

    @cached_property
    def _own_icons(self) -> dict[str, str]:
        """The game's come before the project's, and an SVG before a PNG."""
        folders = ("[iI]cons", f"{self._game}/*/**/[iI]cons", f"{self._game}/[iI]cons")
        patterns = (f"{folder}/[!.]*.{ending}" for folder in folders for ending in ICON_ENDINGS)
        files = (file for pattern in patterns for file in self._project.assets("art", pattern))
        return {icon_key(Path(file).stem): file for file in files}

    @cached_property
    def font_folders(self) -> tuple[Path, ...]:
        own = self._project.root / "fonts"
        # The renderer reads whole folders, and would follow a link out of the project.
        inside = all(map(self._project.contains, (own, *own.rglob("*"))))
        return (BUNDLED / "fonts", *[own] * inside)

    def authors(self, icons: Iterable[str]) -> list[str]:
        names = set(icons)
        own = self.section("authors") if names else {}
        found = {author for author in own if names.intersection(own[author])}
        for name in names:
            # A project's file that is named after a common icon is taken for a changed copy.
            if name in common_icons() or not self.icon_file(name):
                found.update(icon_authors().get(name.lower(), "").split(", "))
        return sorted(filter(None, found), key=str.casefold)

    def unknown_names(self, verdict: Verdict) -> Iterator[tuple[KeyPath, ArtError]]:
        for note in verdict.notes:
            try:
                if note.text:
                    self._look_up(note.value, note.text)
            except ArtError as error:
                yield note.path, error

    def _look_up(self, kind: str, text: str) -> None:
        if kind == "icon":
            self._need_icon(text)
        elif kind == "picture":
            if not self.packed_icon(text):
                self.picture(text)
        elif kind == "path":
            try:
                parse_path(text)
            except ValueError as error:
                raise ArtError("This is no SVG path.", "Write it like 'M0 0L9 0L9 9Z'.") from error
        elif kind not in _COLOUR_WORDS:
            self.entry(f"{kind}s", text)
        elif text not in _COLOUR_WORDS[kind]:
            try:
                (tincture if kind == "tincture" else material)(text)
            except ValueError as error:
                fix = f'{suggest(text, _COLOUR_WORDS[kind])} Any "#rrggbb" or CSS name will do.'
                raise ArtError(f"'{text}' is no colour.", fix.strip()) from error

    def _need_icon(self, name: str) -> None:
        if not self.has_icon(name):
            fix = suggest(name, [*self.own_icons(), *icon_authors()])
            fix = fix or f"Find one with `cardwright icons`, or save yours as art/icons/{name}.svg."
            raise ArtError(f"There is no icon '{name}'.", fix)

    def _data_files(self, name: str) -> list[Path]:
        bundled = Project(BUNDLED, self._project.output)
        names = (name, f"{self._game}/{name}")
        files = (project.asset("art", one) for project in (bundled, self._project) for one in names)
        return list(dict.fromkeys(file for file in files if file))


@lru_cache(maxsize=32)
def _read(text: str, file: str, section: str) -> tuple[Document, Verdict]:
    document, problems = parse_yaml(text, file)
    verdict = section_schema(section).read(document)
    return document, Verdict(verdict.value, problems + verdict.problems, verdict.notes)


@lru_cache(maxsize=1024)
def _icon_at(game: str, picture: str) -> str | None:
    """Asked several times for each card."""
    return icon_at(picture) or icon_at(f"{game}/{picture}")
