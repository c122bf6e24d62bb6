"""The numbers on a deck's cards, and which of them is the cost."""

import re
from collections import Counter
from typing import Any

from cardwright.cards import Card, Game
from cardwright.cards.fields import amount_of
from cardwright.decks.deck import Deck

_COSTS = ("cost", "price", "mana", "energy", "gold", "level")
_NOT_AMOUNTS = ("number", "quantity", "art")


def amounts(card: Card) -> dict[str, float]:
    """Its fields that are numbers. One such as `{wood: 2, gold: 1}` counts as its sum."""
    named = (
        name for name, value in card.fields.items() if name not in _NOT_AMOUNTS and value != {}
    )
    return {name: amount for name in named if (amount := amount_of(card.fields[name])) is not None}


def cost_field(game: Game) -> str | None:
    """The column that has the role of the cost, or else the field that is named most like one."""
    names = dict.fromkeys(name for card in game.cards.values() for name in amounts(card))
    for columns in game.columns.values():
        for name, column in columns.items():
            if column.role == "cost" and name in names:
                return name
    return min((n for n in names if _cost_rank(n) < len(_COSTS)), key=_cost_rank, default=None)


def curves(game: Game, deck: Deck) -> dict[str, list[dict[str, Any]]]:
    """For each numeric field, the likeliest cost first: the copies of each type at each value."""
    counts: dict[str, dict[float, Counter[str]]] = {}
    for card_id, copies in deck.held.items():
        card = game.cards[card_id]
        for name, value in amounts(card).items():
            counts.setdefault(name, {}).setdefault(value, Counter())[card.type] += copies
    cost = cost_field(game)
    return {
        name: [
            {"value": value, "types": dict(types)} for value, types in sorted(counts[name].items())
        ]
        for name in sorted(counts, key=lambda name: (name != cost, _cost_rank(name)))
    }


def _cost_rank(name: str) -> int:
    words = re.split(r"[\W_]+", name.casefold())
    return min((_COSTS.index(word) for word in words if word in _COSTS), default=len(_COSTS))
