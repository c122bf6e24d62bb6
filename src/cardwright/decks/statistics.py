"""A deck's numbers: its cost curve, and its odds of drawing given cards. They need no rules."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardwright.cards import Card, Game
from cardwright.cards.fields import amount_of
from cardwright.decks.deck import Deck
from cardwright.decks.draw_odds import Want, chances, draw_pile, read_want, usual_draws
from cardwright.decks.files import load_deck
from cardwright.problems import UsageError, counted

_COSTS = ("cost", "price", "mana", "energy", "gold", "level")
_NOT_AMOUNTS = ("number", "quantity", "art")
MOST_TURNS = 100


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


@dataclass(frozen=True)
class DeckStats:
    """`seen` is the number of cards drawn by each turn, from the opening hand on.

    Each of `odds` has a chance for each of those. `curve` has the copies of each type by cost.
    """

    deck: str
    cards: int
    cost: str | None
    curve: Mapping[float, Mapping[str, int]]
    hand: int
    draws: int
    seen: Sequence[int]
    odds: Mapping[str, Sequence[float]]
    # Wanted cards that the pile does not hold.
    absent: Sequence[str] = ()

    @property
    def mean_cost(self) -> float | None:
        copies = {cost: sum(types.values()) for cost, types in self.curve.items()}
        return sum(c * n for c, n in copies.items()) / sum(copies.values()) if copies else None

    def to_json(self) -> dict[str, Any]:
        return {
            "deck": self.deck,
            "cards": self.cards,
            "cost": self.cost,
            "mean_cost": self.mean_cost,
            "curve": [
                {"cost": cost, "cards": sum(types.values()), "types": dict(types)}
                for cost, types in self.curve.items()
            ],
            "hand": self.hand,
            "draws": self.draws,
            "seen": list(self.seen),
            "odds": [{"want": want, "chances": list(row)} for want, row in self.odds.items()],
            "absent": list(self.absent),
        }


def deck_stats(
    game: Game,
    deck: Deck | Path | str,
    *,
    want: Sequence[str] = (),
    turn: int = 5,
    hand: int | None = None,
    draws: int | None = None,
) -> DeckStats:
    """Each `want` is such as "2 Giak" or "Shield or Spear". Raises UsageError and InputError.

    Without any, the odds are those of a card of each number of copies that the deck has.
    """
    deck = deck if isinstance(deck, Deck) else load_deck(game, deck)
    usual = usual_draws(game)
    hand, draws = usual[0] if hand is None else hand, usual[1] if draws is None else draws
    if min(hand, draws) < 0:
        raise UsageError("The opening hand and the cards drawn each turn cannot be below 0.")
    if not 0 <= turn <= MOST_TURNS:
        raise UsageError(f"The turn is from 0, the opening hand, to {MOST_TURNS}, not {turn}.")
    pile = draw_pile(game, deck)
    size, cost = sum(pile.values()), cost_field(game)
    seen = [min(hand + draws * each, size) for each in range(turn + 1)]
    wants = [
        read_want(game, text) for text in dict.fromkeys([want] if isinstance(want, str) else want)
    ]
    rows = {each.text: [each] for each in wants}
    if wants[1:]:
        rows["All of these"] = wants
    if not wants:
        for copies, key in sorted({n: key for key, n in pile.items()}.items()):
            text = f"A card with {counted(copies, 'copy', 'copies')}"
            rows[text] = [Want(text, 1, frozenset([key]))]
    points = curves(game, deck).get(cost or "", [])
    return DeckStats(
        deck.name,
        size,
        cost if points else None,
        {point["value"]: point["types"] for point in points},
        hand,
        draws,
        seen,
        {text: [*map(float, chances(pile, some, seen))] for text, some in rows.items()},
        [each.text for each in wants if each.cards.isdisjoint(pile)],
    )
