"""All that a game is played with, as plain data that can be sent to a worker or stored."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib.metadata import entry_points
from typing import Any

from cardwright.cards import Card, Game
from cardwright.cards.frozen import thaw
from cardwright.decks import Deck
from cardwright.engine.rules import Rules, Table


@dataclass(frozen=True)
class Box:
    """One game's cards and rule options, and the name of the engine that runs them."""

    game: str
    engine: str
    options: dict[str, Any]
    cards: dict[str, dict[str, Any]]

    @staticmethod
    def of(game: Game) -> "Box":
        cards = {card.id: card.to_data() for card in game.cards.values()}
        return Box(game.name, game.engine or "", thaw(game.options), cards)

    def table(self) -> Table:
        cards = {key: Card.from_data(card) for key, card in self.cards.items()}
        return _rules(self.engine).table(cards, self.options)

    def only_for(self, decks: Iterable[Deck]) -> "Box":
        """With just the decks' cards and, in turn, the cards that those mention."""
        used: set[str] = set()
        waiting = [card for deck in decks for card in deck.everything]
        while waiting:
            word = waiting.pop()
            if word in self.cards and word not in used:
                used.add(word)
                card = self.cards[word]
                waiting += [*card["needs"], *card["brings"], *_strings(card["fields"])]
        cards = {key: card for key, card in self.cards.items() if key in used}
        return Box(self.game, self.engine, self.options, cards)


def pack_deck(deck: Deck) -> dict[str, Any]:
    """What `Deck(**data)` reads."""
    parts = ("name", "listed", "keys", "picked", "brought")
    return {part: thaw(getattr(deck, part)) for part in parts}


@cache
def _rules(engine: str) -> Rules:
    """Looking through the installed packages takes longer than making a table."""
    found = entry_points(group="cardwright.rules", name=engine)
    if not found:
        raise LookupError(f"the rules '{engine}' are not installed")
    rules: Rules = next(iter(found)).load()
    return rules


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)
