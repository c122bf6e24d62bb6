"""The icons that stand in text for tokens such as {gold}."""

from cardwright.artwork import ArtError, Studio
from cardwright.drawing.model import Colour, Item
from cardwright.layout.caches import Caches
from cardwright.layout.library import Library
from cardwright.layout.paints import paint
from cardwright.layout.text import TextError
from cardwright.layout.text.typesetter import ICON_BOX
from cardwright.problems import suggest


class TokenIcons:
    """A token that `tokens` does not list is the name of an icon."""

    def __init__(self, library: Library, studio: Studio, caches: Caches) -> None:
        self._library = library
        self._studio = studio
        self._drawn: dict[tuple[str, Colour], Item] = caches.new()

    def __call__(self, token: str, colour: Colour) -> Item:
        if (token, colour) not in self._drawn:
            self._drawn[token, colour] = self._draw(token, colour)
        return self._drawn[token, colour]

    def _draw(self, token: str, colour: Colour) -> Item:
        tokens = self._library.tokens
        if token not in tokens and not self._studio.has_icon(token):
            fix = f"{suggest(token, tokens)} New ones go under `tokens` in the game's styles.yaml."
            raise TextError("token", f"There is no icon for {{{token}}}.", fix.strip())
        entry = tokens[token].value if token in tokens else {"icon": token}
        fill = paint(self._library.palette.ink(entry.get("fill", "none")), ICON_BOX)
        try:
            return self._studio.icon(entry["icon"], ICON_BOX, fill or colour)
        except ArtError as error:
            raise TextError("token", f"For {{{token}}}: {error.message}", error.fix) from error
