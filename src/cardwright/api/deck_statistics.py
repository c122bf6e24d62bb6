"""A deck's cost curve, and its odds of drawing given cards. It needs no rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardwright.cards import Game
from cardwright.decks import Deck
from cardwright.decks.curves import cost_field, curves
from cardwright.decks.draw_odds import Want, chances, draw_pile, read_want, usual_draws
from cardwright.decks.files import load_deck
from cardwright.problems import UsageError, counted

MOST_TURNS = 100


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
