"""The colours, styles, parts, tokens and values that a template can name."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from cardwright.documents import load_document
from cardwright.documents.yaml_tree import MAX_NESTING
from cardwright.layout.expressions import constant
from cardwright.layout.paints import Palette
from cardwright.layout.schemas import schema
from cardwright.layout.sources import Mistake, Source
from cardwright.problems import InputError, Problem, suggest
from cardwright.project.folders import BUNDLED, Project

DEFAULT_THEME = "colour"


def read_layout(path: Path) -> Source:
    """Raises InputError."""
    document = load_document(path, schema("layout"))
    return Source(document, (), document.data)


class LayoutFiles:
    """Finds a game's layout files: the project's own, else the bundled ones.

    A `look` is a folder under layouts/looks/. It gives whatever the game has not drawn itself or,
    if it is only `tried`, all the faces, and takes no more from the game than its icons.
    """

    def __init__(
        self, project: Project, game: str, look: str | None = None, *, tried: bool = False
    ) -> None:
        self._project, self._game, self.look, self._tried = project, game, look, tried

    def shown(self, name: str) -> str:
        return f"layouts/{self._game}/{name}.yaml"

    def find(self, name: str) -> Path | None:
        if self._tried and name.partition("/")[0] in ("face", "faces", "back", "backs", "themes"):
            return None
        return self._project.asset("layouts", f"{self._game}/{name}.yaml")

    def stand_in(self, name: str) -> Path | None:
        """The face that all types share, or a back for a game that has not drawn this one."""
        side = {"faces": "face", "backs": "back"}.get(name.partition("/")[0])
        if side and (shared := self.find(side) or self._of_look(side)):
            return shared
        plain = side == "back" and not self.names("backs")
        return self._project.asset("layouts", "back.yaml") if plain else None

    def names(self, folder: str) -> list[str]:
        """The files in one of the game's folders. A project's own folder hides the bundled one."""
        own = self._project.root / "layouts" / self._game / folder
        there = own if own.is_dir() else BUNDLED / "layouts" / self._game / folder
        names = [f"{folder}/{file.stem}" for file in there.glob("*.yaml")]
        return sorted(name for name in names if "/." not in name and self.find(name))

    def themes(self) -> list[str]:
        shared = [Path(name).stem for name in self._project.assets("layouts", "themes/*.yaml")]
        own = [Path(name).name for name in self.names("themes")]
        return list(dict.fromkeys([DEFAULT_THEME, *sorted(shared + own)]))

    def definitions(self, theme: str) -> tuple[list[Source], list[Source]]:
        """The files that come before a template, and the theme's. Raises InputError."""
        looks = ("looks", f"looks/{self.look}") if self.look else ()
        themed = f"themes/{theme}.yaml"
        problems: list[Problem] = []
        shared = _read_all(self._shared("styles.yaml"), problems)
        of_look = _read_all([file for folder in looks for file in self._defining(folder)], problems)
        own = _read_all(self._defining(self._game), problems)
        after = [
            *self._shared(themed),
            *(self._project.asset("layouts", f"{folder}/{themed}") for folder in looks),
            self.find(f"themes/{theme}"),
        ]
        read = _read_all(after, problems)
        if problems:
            raise InputError(problems)
        if self._tried:
            # The colours that its icons are filled with come too, but must not beat the look's.
            return [*shared, *_only(own, "colours"), *of_look, *_only(own, "tokens")], read
        return [*shared, *of_look, *own], read

    def _defining(self, folder: str) -> list[Path | None]:
        parts = self._project.assets("layouts", f"{folder}/parts/[!.]*.yaml")
        return [self._project.asset("layouts", name) for name in (f"{folder}/styles.yaml", *parts)]

    def _of_look(self, name: str) -> Path | None:
        file = f"looks/{self.look}/{name}.yaml"
        return self._project.asset("layouts", file) if self.look else None

    def _shared(self, name: str) -> list[Path | None]:
        bundled = (BUNDLED / "layouts" / name).resolve()
        return [bundled if bundled.is_file() else None, self._project.asset("layouts", name)]


def _only(files: Iterable[Source], section: str) -> list[Source]:
    return [
        replace(file, value={section: file.value[section]})
        for file in files
        if section in file.value
    ]


def _read_all(paths: Iterable[Path | None], problems: list[Problem]) -> list[Source]:
    files = []
    for path in dict.fromkeys(filter(None, paths)):
        try:
            files.append(file := read_layout(path))
        except InputError as error:
            problems += error.problems
            continue
        if "elements" in file.value:
            message = "This file holds definitions, so its `elements` would never be drawn."
            problems.append(file["elements"].problem("layout", message, "Put them under `parts`."))
    return files


def with_box_expanded(properties: Source) -> dict[str, Source]:
    """An element's or a style's properties, with `box` spelled out."""
    entries = properties.entries()
    if box := entries.pop("box", None):
        return dict(zip(("left", "top", "width", "height"), box.members(), strict=True)) | entries
    return entries


class Library:
    """The definitions of several files. The later wins: for a style, property by property."""

    def __init__(self, files: Sequence[Source]) -> None:
        def gathered(section: str) -> dict[str, Source]:
            return {name: entry for file in files for name, entry in file.entries(section).items()}

        self._colours = gathered("colours")
        self.palette = Palette(self._colours)
        self.parts = gathered("parts")
        self.tokens = gathered("tokens")
        self.values = {name: constant(source.value) for name, source in gathered("values").items()}
        self._styles: dict[str, dict[str, Source]] = {}
        # Each is worked out once: styles that each extend the next twice would take for ever.
        self._extended: dict[str, dict[str, Source]] = {}
        for file in files:
            for name, style in file.entries("styles").items():
                self._styles.setdefault(name, {}).update(with_box_expanded(style))

    def styled(self, names: Source, within: tuple[str, ...] = ()) -> dict[str, Source]:
        """The properties of one style or a list of them, with all that they extend."""
        properties: dict[str, Source] = {}
        for source in names.members() if isinstance(names.value, list) else [names]:
            name = source.value
            if name not in self._styles:
                fix = suggest(name, self._styles) or "Define it under `styles`."
                raise Mistake("style", f"There is no style '{name}'.", fix, source)
            properties |= self._style(name, within)
        return properties

    def _style(self, name: str, within: tuple[str, ...]) -> dict[str, Source]:
        if name in within:
            # Told from the same style whichever was asked for, so that it is reported once.
            circle = within[within.index(name) :]
            start = circle.index(min(circle))
            told = " -> ".join((*circle[start:], *circle[: start + 1]))
            message = f"These styles extend one another in a circle: {told}."
            source = self._styles[min(circle)]["extends"]
            raise Mistake("style", message, "Remove one `extends`.", source)
        if name not in self._extended:
            own = dict(self._styles[name])
            extends = own.pop("extends", None)
            if extends and len(within) >= MAX_NESTING:
                message = f"Styles extend one another past the limit of {MAX_NESTING} levels."
                raise Mistake("limit", message, "Use fewer.", extends)
            self._extended[name] = (self.styled(extends, (*within, name)) if extends else {}) | own
        return self._extended[name]

    def mistakes(self) -> list[Mistake]:
        """Those among the colours and styles, used or not."""
        found = []
        for look_up, names in (
            (self.palette.ink, self._colours),
            (lambda name: self._style(name, ()), self._styles),
        ):
            for name in names:
                try:
                    look_up(name)
                except Mistake as mistake:
                    found.append(mistake)
                    if mistake.rule == "limit":
                        break
        return found
