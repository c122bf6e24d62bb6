"""One deck before its game's rules: what each kind of rule needs to know and to say."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from cardwright.cards import Card, Game
from cardwright.cards.fields import field_of
from cardwright.decks.deck import Deck
from cardwright.decks.keys import keys_of
from cardwright.decks.selectors import Selector, bounds_in_words, choices, key_reference, matches
from cardwright.problems import either


class KeyMissingError(Exception):
    """A rule depends on a `Key: value` line that the list lacks."""


@dataclass(frozen=True)
class Breach:
    what: str
    fix: str
    line: int | None = None


class RuleContext:
    def __init__(self, game: Game, deck: Deck, players: int) -> None:
        self.game = game
        self.deck = deck
        self.players = players
        self.keys = keys_of(game)
        # What other cards bring stays outside the deck, so no rule counts it.
        self.held = deck.held

    def chosen(self, rule: Mapping[str, Any]) -> list[Card]:
        """The deck's cards that a rule is about."""
        cards = [self.game.cards[card] for card in self.held]
        left_out = self.matching(cards, rule["except"]) if "except" in rule else []
        ids = {card.id for card in left_out}
        return [card for card in self.matching(cards, rule.get("cards", {})) if card.id not in ids]

    def matching(self, cards: Iterable[Card], selector: Selector) -> list[Card]:
        filled = self.filled(selector)
        return [card for card in cards if matches(self.game, card, filled)]

    def filled(self, selector: Selector) -> Selector:
        """With the deck's own values in place of each `$key`."""
        return {
            name: test
            if isinstance(test, Mapping)
            else [value for choice in choices(test) for value in self._values(choice)]
            for name, test in selector.items()
        }

    def copies(self, cards: Iterable[Card]) -> int:
        return sum(self.held[card.id] for card in cards)

    def line(self, card: Card) -> int | None:
        """Where the list names the card, or the key that picks it."""
        if card.id in self.deck.lines:
            return self.deck.lines[card.id]
        for name, value in self.deck.keys.items():
            if name in self.keys and card.id in self.keys[name].groups().get(value, ()):
                return self.key_line(name)
        return None

    def key_line(self, name: str) -> int | None:
        return self.deck.lines.get(f"{name}:")

    def cite(self, cards: Iterable[Card], *, copies: bool = False) -> str:
        """The cards' names with their lines; those that one line picks are cited together."""
        cited: list[tuple[list[str], int | None]] = []
        for card in cards:
            name = f"{self.held[card.id]} {card.name}" if copies else card.name
            line = self.line(card)
            if cited and cited[-1][1] == line:
                cited[-1][0].append(name)
            else:
                cited.append(([name], line))
        return ", ".join(
            ", ".join(names) + (f" (line {line})" if line else "") for names, line in cited
        )

    def describe(self, selector: Selector) -> str:
        """As in "alignment good or neutral"."""
        return " and ".join(
            f"{name} {bounds_in_words(test)}"
            if isinstance(test, Mapping)
            else f"{name} {either(dict.fromkeys(map(value_in_words, test)))}"
            for name, test in self.filled(selector).items()
        )

    def _values(self, choice: Any) -> list[Any]:
        if not (reference := key_reference(choice)):
            return [choice]
        name, field = reference
        if name not in self.deck.keys:
            raise KeyMissingError(name)
        if not field:
            return [self.deck.keys[name]]
        ids = self.keys[name].groups().get(self.deck.keys[name], ())
        fields = (field_of(self.game, self.game.cards[card], field) for card in ids)
        return [value for one in fields for value in choices(one)]


def value_in_words(value: Any) -> str:
    if isinstance(value, list):
        return "/".join(map(value_in_words, value)) or "none"
    return "none" if value is None else str(value).lower() if type(value) is bool else str(value)
