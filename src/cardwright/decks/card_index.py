"""Which card a typed name means."""

from collections import Counter
from difflib import get_close_matches
from functools import cached_property

from cardwright.cards import Card, Game
from cardwright.cards.names import fold, tidy
from cardwright.decks.cockatrice_names import short_hash, untagged_name
from cardwright.problems import nearest


class CardIndex:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.names = [card.name for card in game.cards.values()]
        self._exact = {card.id.casefold(): card for card in game.cards.values()}
        # Cards that share a name are listed by their ids.
        named = Counter(map(tidy, self.names))
        self._shared = {name for name in named if named[name] > 1}
        self._exact |= {
            name: card
            for card in game.cards.values()
            if (name := tidy(card.name)) not in self._shared
        }
        self._unaccented: dict[str, list[Card]] = {}
        for card in game.cards.values():
            self._unaccented.setdefault(fold(card.name), []).append(card)

    def find(self, typed: str) -> Card | None:
        """By name, by id, or by the name that an export to Cockatrice gave it."""
        if (card := self._named(typed)) or not (exported := untagged_name(self._game, typed)):
            return card
        name, detail = exported
        return self._by_hash.get(detail) or self._named(name)

    @cached_property
    def _by_hash(self) -> dict[str, Card]:
        return {short_hash(card.id): card for card in self._game.cards.values()}

    def _named(self, typed: str) -> Card | None:
        """Accents may be left off, unless they alone tell two cards apart."""
        alike = self._unaccented.get(fold(typed), [])
        card = self._exact.get(tidy(typed))
        if tidy(typed) in self._shared and not (card and card.id == typed.strip()):
            return None
        if card and (tidy(card.name) == tidy(typed) or len(alike) < 2):
            return card
        return alike[0] if len(alike) == 1 else None

    def is_misspelling(self, typed: str) -> bool:
        """Whether it is only a letter or two away from a card's name."""
        return bool(get_close_matches(fold(typed), map(fold, self.near(typed)), 1, cutoff=0.8))

    def near(self, typed: str) -> list[str]:
        """The names that may have been meant."""
        typed = (untagged_name(self._game, typed) or [typed])[0]
        folded = fold(typed)
        if alike := self._unaccented.get(folded):
            return [card.id if tidy(card.name) in self._shared else card.name for card in alike]
        longer = [name for name in self.names if len(folded) > 3 and folded in fold(name)]
        return list(dict.fromkeys(nearest(typed, self.names) + longer))[:4]
