"""The icons that stand in text for tokens such as {gold}."""

from cardwright.artwork import ArtError, Studio
from cardwright.artwork.lettered_icons import lettered_icon
from cardwright.drawing.model import Colour, Item, Shape
from cardwright.layout.caches import Caches
from cardwright.layout.library import Library
from cardwright.layout.paints import paint
from cardwright.layout.text import TextError
from cardwright.layout.text.typesetter import ICON_BOX
from cardwright.problems import suggest


class TokenIcons:
    """A token that `tokens` does not list is the name of an icon.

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
