"""A game's faces, each drawn once, for whatever is being printed."""

from collections.abc import Iterable, Mapping
from functools import cached_property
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


class Workshop:
    def __init__(
        self,
        game: Game,
        theme: str = DEFAULT_THEME,
        size: Size | None = None,
        margins: Margins | None = None,
    ) -> None:
        self.game, self.theme = game, theme
        self.designer = Designer(game, theme, size, margins=margins)
        self._resized = size is not None
        self._faces: dict[str, Drawing] = {}
        self._backs: dict[str, Drawing] = {}
        self._fingerprint = Fingerprinter()
        self._hashes: dict[int, str] = {}

    def face(self, card: str) -> Drawing:
        if card not in self._faces:
            self._faces[card] = self.designer.face(self.game.cards[card])
        return self._faces[card]

    def back(self, card: str) -> Drawing:
        if card not in self._backs:
            self._backs[card] = self.designer.back(self.game.cards[card])
        return self._backs[card]

    def check(self, chart_data: Mapping[str, Any]) -> list[Problem]:
        """The problems of every face, back and chart. The faces are kept, to be printed."""
        return self.designer.check(chart_data, faces=self._faces)

    def face_hash(self, card: str) -> str:
        return self._hash(self._as_released.face(card))

    def back_hash(self, card: str) -> str:
        return self._hash(self._as_released.back(card))

    def by_pile(self, cards: Iterable[str]) -> list[Card]:
        game = self.game
        piles = [str(kind["pile"]) for kind in game.manifest["types"].values()]
        chosen = [game.cards[card] for card in cards]
        return sorted(chosen, key=lambda card: piles.index(game.pile_of(card)))

    def copies(self, counts: Mapping[str, int], *, backs: bool) -> list[Copy]:
        """Pile by pile, so that the cut cards come out sorted."""
        game, copies = self.game, []
        for card in self.by_pile(card for card, count in counts.items() if count):
            pile, back = game.pile_of(card).capitalize(), self.back(card.id) if backs else None
            copies += [Copy(pile, card.name, self.face(card.id), back)] * counts[card.id]
        return copies

    def warnings(self) -> list[Problem]:
        """Those of all that is drawn so far. Raises InputError if anything could not be drawn."""
        self.refuse_errors()
        return self.designer.problems

    def refuse_errors(self) -> None:
        if has_errors(problems := self.designer.problems):
            raise InputError(problems)

    @cached_property
    def letterer(self) -> Letterer:
        return Letterer(Typesetter(self.game.project))

    @cached_property
    def _as_released(self) -> "Workshop":
        """A release knows each face at the game's own size, whatever size is printed."""
        return Workshop(self.game, self.theme) if self._resized else self

    def _hash(self, side: Drawing) -> str:
        # Every side stays in a cache, so its id is its own.
        if id(side) not in self._hashes:
            self._hashes[id(side)] = self._fingerprint(side)
        return self._hashes[id(side)]
