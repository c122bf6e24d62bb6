"""Which card a typed name means."""

from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cached_property

from cardwright.cards import Card, Game
from cardwright.cards.languages import language_name
from cardwright.cards.names import fold, tidy
from cardwright.cards.translations.games import translated_names
from cardwright.decks.cockatrice_names import short_hash, untagged_name
from cardwright.problems import either, nearest


class CardIndex:
    def __init__(self, game: Game) -> None:
        self._game = game = game.untranslated
        # The cards that were found by a translated name, by language, and by their own name.
        self._languages_met: set[str] = set()
        self._typed: dict[str, Card] = {}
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

    @cached_property
    def _translated(self) -> dict[str, list[tuple[str, str, Card]]]:
        """By its folded form, each name in another language, with that language and its card."""
        names: dict[str, list[tuple[str, str, Card]]] = {}
        for language, name, card in translated_names(self._game):
            names.setdefault(fold(name), []).append((name, language, card))
        return names

    def _in_translation(self, typed: str) -> list[tuple[str, Card]]:
        alike = self._translated.get(fold(typed), [])
        exact = [one for one in alike if tidy(one[0]) == tidy(typed)]
        return [(language, card) for _, language, card in exact or alike]

    def _named(self, typed: str) -> Card | None:
        """A name in the source language comes before any translation."""
        if card := self._in_source(typed):
            if typed.strip() != card.id:
                self._typed[typed] = card
            return card
        meant = self._in_translation(typed)
        if len({card.id for _, card in meant}) != 1 or fold(typed) in self._unaccented:
            return None
        self._languages_met |= {language for language, _ in meant}
        return meant[0][1]

    def ambiguity(self, typed: str) -> tuple[str, str] | None:
        """The message and fix for a translated name that several cards have."""
        meant = {card.id: (language, card) for language, card in self._in_translation(typed)}
        if len(meant) < 2:
            return None
        each = (f"{card.name} in {language_name(language)}" for language, card in meant.values())
        return f"'{typed}' could be {either(each)}.", f"Write its id: {either(meant)}."

    def clashes(self) -> Iterator[tuple[Card, str, str]]:
        """Each card found by a name that is another card's in a language that the list uses."""
        for typed, card in self._typed.items() if self._languages_met else ():
            meant = [one for one in self._in_translation(typed) if one[0] in self._languages_met]
            for language, other in [one for one in meant if one[1].id != card.id][:1]:
                message = (
                    f"'{typed}' could be {card.name}, or {other.name} in {language_name(language)}."
                )
                yield card, message, f"Write its id: {card.id} or {other.id}."

    def _in_source(self, typed: str) -> Card | None:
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
        others = [name for alike in self._translated.values() for name, _, _ in alike]
        longer = [name for name in self.names if len(folded) > 3 and folded in fold(name)]
        return list(dict.fromkeys(nearest(typed, self.names + others) + longer))[:4]
