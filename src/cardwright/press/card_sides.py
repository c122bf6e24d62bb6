"""A game's faces and backs, for whatever is being printed."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from cardwright.cards import Card, Game
from cardwright.drawing.fingerprint import Fingerprinter
from cardwright.drawing.model import Drawing, Size
from cardwright.layout import Designer
from cardwright.layout.designer import Margins
from cardwright.layout.library import DEFAULT_THEME
from cardwright.layout.text import Typesetter
from cardwright.press.lettering import Letterer
from cardwright.press.sheets import Copy
from cardwright.problems import InputError, Problem, has_errors

# A build prints each face several times. Past so many, they are drawn again, to spare memory.
_MOST_KEPT = 250


class CardSides:
    def __init__(
        self,
        game: Game,
        theme: str = DEFAULT_THEME,
        size: Size | None = None,
        margins: Margins | None = None,
        type_sizes: Mapping[str, Size] = {},
    ) -> None:
        self.game, self.theme = game, theme
        self.designer = Designer(game, theme, size, margins=margins, type_sizes=type_sizes)
        self._as_usual = size is None and game.tried_look is None
        self._faces: dict[str, Drawing] = {}
        self._backs: dict[str, Drawing] = {}
        self._face_fingerprint, self._back_fingerprint = Fingerprinter(), Fingerprinter()
        self._face_hashes: dict[str, str] = {}

    def face(self, card: str) -> Drawing:
        drawn = self._faces.get(card) or self.designer.face(self.game.cards[card])
        return _kept(self._faces, card, drawn)

    def back(self, card: str) -> Drawing:
        drawn = self._backs.get(card) or self.designer.back(self.game.cards[card])
        return _kept(self._backs, card, drawn)

    def check(self, chart_data: Mapping[str, Any]) -> list[Problem]:
        """The problems of every face, back and chart. Faces are kept, to be printed."""
        return self.designer.check(chart_data, keep=partial(_kept, self._faces))

    def face_hash(self, card: str) -> str:
        if card not in self._face_hashes:
            self._face_hashes[card] = self._face_fingerprint(self._as_released.face(card))
        return self._face_hashes[card]

    def back_hash(self, card: str) -> str:
        return self._back_fingerprint(self._as_released.back(card))

    def size_of(self, card: str) -> Size:
        return self.designer.size_of(self.game.cards[card].type)

    def icon_credit(self, cards: Iterable[str]) -> str:
        """To end a sheet's label with, if a look has put icons on those cards."""
        authors = self.designer.icon_authors(self.game.cards[card] for card in cards)
        return f"  ·  Icons by {', '.join(authors)} (game-icons.net, CC BY 3.0)" * bool(authors)

    def by_pile(self, cards: Iterable[str]) -> list[Card]:
        game = self.game
        piles = [str(kind["pile"]) for kind in game.manifest["types"].values()]
        chosen = [game.cards[card] for card in cards]
        return sorted(chosen, key=lambda card: piles.index(game.pile_of(card)))

    def copies(
        self, counts: Mapping[str, int], *, backs: bool, section: str = ""
    ) -> Iterator[Copy]:
        """Pile by pile, so that the cut cards come out sorted. Each is drawn in its turn."""
        for card in self.by_pile(card for card, count in counts.items() if count):
            pile = section or self.game.pile_of(card).capitalize()
            back = self.back(card.id) if backs else None
            yield from [Copy(pile, card.name, self.face(card.id), back)] * counts[card.id]

    def warnings(self) -> list[Problem]:
        """Those of all that is drawn so far. Raises InputError if anything could not be drawn."""
        self.refuse_errors()
        return self.designer.problems

    def refuse_errors(self) -> None:
        if has_errors(problems := self.designer.problems):
            raise InputError(problems)

    @cached_property
    def letterer(self) -> Letterer:
        return Letterer(Typesetter(self.game.project, language=self.game.language or None))

    @cached_property
    def _as_released(self) -> "CardSides":
        """A release knows each face in the game's own size and look, whatever is printed."""
        if self._as_usual:
            return self
        return CardSides(replace(self.game, tried_look=None), self.theme)


def _kept(sides: dict[str, Drawing], card: str, side: Drawing) -> Drawing:
    if len(sides) < _MOST_KEPT:
        sides[card] = side
    return side
