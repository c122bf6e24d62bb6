"""A game's templates in one theme, each read and compiled when it is first needed."""

import copy
from functools import cached_property
from pathlib import Path

from cardwright.artwork import ArtError, Studio
from cardwright.artwork.lettered_icons import lettered_icon
from cardwright.cards import Game
from cardwright.drawing.model import Colour, Item, Shape
from cardwright.layout.caches import Caches
from cardwright.layout.canvas import Tools
from cardwright.layout.library import LayoutFiles, Library, read_layout
from cardwright.layout.paints import paint
from cardwright.layout.sources import Source
from cardwright.layout.template import Template
from cardwright.layout.text import TextError, Typesetter
from cardwright.layout.text.typesetter import ICON_BOX
from cardwright.problems import InputError, Problem, suggest

# The shared template of a back that is only a picture.
PICTURE_BACK = "picture-back"


class Loader:
    def __init__(
        self, game: Game, files: LayoutFiles, theme: str, studio: Studio, card_pictures: bool
    ) -> None:
        self._language, self._translator = game.language or None, game.translator
        self._project, self._files, self._theme = game.project, files, theme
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
        icons = _TokenIcons(library, studio, self.caches, self.lettered)
        typesetter = self._plain_typesetter.with_icons(icons)
        return Tools(studio, typesetter, self._card_pictures, self.caches, self._translator)

    @cached_property
    def _definitions(self) -> tuple[list[Source], list[Source]]:
        return self._files.definitions(self._theme)

    @cached_property
    def _plain_typesetter(self) -> Typesetter:
        return Typesetter(self._project, self.caches, self._language)


class _TokenIcons:
    """The icons for tokens such as {gold}. One that `tokens` does not list is an icon's name.

    Given `lettered`, any other becomes a disc with its first letters, and is added to that.
    """

    def __init__(
        self, library: Library, studio: Studio, caches: Caches, lettered: dict[str, None] | None
    ) -> None:
        self._library, self._studio, self._lettered = library, studio, lettered
        self._drawn: dict[tuple[str, Colour], Item] = caches.new()

    def __call__(self, token: str, colour: Colour) -> Item:
        if (token, colour) not in self._drawn:
            self._drawn[token, colour] = self._draw(token, colour)
        return self._drawn[token, colour]

    def _draw(self, token: str, colour: Colour) -> Item:
        tokens = self._library.tokens
        if self._lettered is not None and token not in tokens:
            plain = token.lower()
            if plain not in tokens and not any(map(self._studio.is_token, (token, plain))):
                self._lettered[token] = None
                return Shape(lettered_icon(token).in_frame(ICON_BOX), colour, even_odd=True)
            token = token if self._studio.is_token(token) and plain not in tokens else plain
        if token not in tokens and not self._studio.is_token(token):
            fix = f"{suggest(token, tokens)} New ones go under `tokens` in the game's styles.yaml."
            raise TextError("token", f"There is no icon for {{{token}}}.", fix.strip())
        entry = tokens[token].value if token in tokens else {"icon": token}
        fill = paint(self._library.palette.ink(entry.get("fill", "none")), ICON_BOX)
        try:
            return self._studio.icon(entry["icon"], ICON_BOX, fill or colour, tint=bool(fill))
        except ArtError as error:
            raise TextError("token", f"For {{{token}}}: {error.message}", error.fix) from error
