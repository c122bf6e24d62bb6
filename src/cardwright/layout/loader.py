"""A game's templates in one theme, each read and compiled when it is first needed."""

import copy
from functools import cached_property
from pathlib import Path

from cardwright.artwork import Studio
from cardwright.cards import Game
from cardwright.layout.caches import Caches
from cardwright.layout.canvas import Tools
from cardwright.layout.library import LayoutFiles, Library, read_layout
from cardwright.layout.sources import Source
from cardwright.layout.template import Template
from cardwright.layout.text import Typesetter
from cardwright.layout.tokens import TokenIcons
from cardwright.problems import InputError, Problem
from cardwright.project import Project

# The shared template of a back that is only a picture.
PICTURE_BACK = "picture-back"


class Loader:
    def __init__(
        self,
        project: Project,
        files: LayoutFiles,
        theme: str,
        studio: Studio,
        card_pictures: bool,
        game: Game,
    ) -> None:
        self._language, self._translator = game.language or None, game.translator
        self._project, self._files, self._theme = project, files, theme
        self._studio, self._card_pictures = studio, card_pictures
        self._loaded: dict[str, Template | list[Problem]] = {}
        self._by_path: dict[Path, Template | list[Problem]] = {}
        self.caches = Caches()
        # The tokens that have no icon. Only a look makes one up.
        self.lettered: dict[str, None] | None = {} if files.look else None

    def template(self, name: str, purpose: str) -> Template | list[Problem]:
        """Or all that is wrong with it. `purpose` is told if the file is missing."""
        if name not in self._loaded:
            try:
                self._loaded[name] = self._compiled(self._path(name, purpose))
            except InputError as error:
                self._loaded[name] = list(error.problems)
        return self._loaded[name]

    def with_files(self, files: LayoutFiles) -> "Loader":
        """One that takes its templates from those, and shares this one's caches."""
        other = copy.copy(self)
        other._files, other._loaded, other._by_path, other.lettered = files, {}, {}, {}
        return other

    def typesetter(self) -> Typesetter:
        """One that draws the game's {tokens} as icons. Raises InputError."""
        return self._tools(self._library()).typesetter

    def _compiled(self, path: Path) -> Template | list[Problem]:
        """Once, however many types share it."""
        if path not in self._by_path:
            library = self._library(file := read_layout(path))
            template = Template(file, library, self._tools(library))
            self._by_path[path] = [one.problem() for one in template.mistakes] or template
        return self._by_path[path]

    def _path(self, name: str, purpose: str) -> Path:
        shared = name == PICTURE_BACK and self._project.asset("layouts", f"{name}.yaml")
        if path := self._files.find(name) or self._files.stand_in(name) or shared:
            return path
        message = f"There is no such file, and it is needed for {purpose}."
        fix = "Write it, or copy one from another game's layouts."
        raise InputError([Problem(self._files.shown(name), None, "layout", message, fix)])

    def _library(self, *own: Source) -> Library:
        before, after = self._definitions
        return Library([*before, *own, *after])

    def _tools(self, library: Library) -> Tools:
        keep = library.values.get("keep_icon_colours")
        studio = self._studio.keeping_icon_colours() if keep else self._studio
        icons = TokenIcons(library, studio, self.caches, self.lettered)
        typesetter = self._plain_typesetter.with_icons(icons)
        return Tools(studio, typesetter, self._card_pictures, self.caches, self._translator)

    @cached_property
    def _definitions(self) -> tuple[list[Source], list[Source]]:
        return self._files.definitions(self._theme)

    @cached_property
    def _plain_typesetter(self) -> Typesetter:
        return Typesetter(self._project, self.caches, self._language)
