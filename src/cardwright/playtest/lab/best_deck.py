"""What a deck search found, as data and in words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from textwrap import wrap
from typing import Any

from cardwright.cards import Card
from cardwright.decks import Deck
from cardwright.playtest.estimates import Estimate
from cardwright.playtest.lab.deck_search import Finalist
from cardwright.playtest.wording import NOT_PEOPLE, WIDTH, bot_list, columns, listed, percent
from cardwright.problems import Problem, counted

# A deck is strong if it comes this near to the best of its round.
NEAR_THE_BEST = 0.1


@dataclass(frozen=True)
class BestDeck:
    """`share` and `against` are from fresh seeds. After Ctrl-C in the first round there are none.

    `earlier` has the share of each earlier round's winner. `text` is the deck's list.
    """

    title: str
    seed: int
    bots: tuple[str, ...]
    games: int
    deck: Deck
    text: str
    share: Estimate | None
    against: Mapping[str, Estimate]
    earlier: Sequence[Estimate]
    strong_decks: int
    staples: Sequence[Card]
    unused: Sequence[Card]
    together: bool = False
    warnings: tuple[Problem, ...] = ()
    interrupted: bool = False

    def to_json(self) -> dict[str, Any]:
        return {
            "share": self.share and self.share.to_json(),
            "cards": dict(self.deck.listed),
            "keys": {key: value for key, value in self.deck.keys.items() if key != "name"},
            "against": [{"deck": d, "share": each.to_json()} for d, each in self.against.items()],
            "earlier": [each.to_json() for each in self.earlier],
            "staples": [card.id for card in self.staples],
            "unused": [card.id for card in self.unused],
            "seed": self.seed,
            "bots": list(self.bots),
            "games": self.games,
        }

    def __str__(self) -> str:
        run = f"{counted(self.games, 'bot game')}; seed {self.seed}, {bot_list(self.bots)}"
        lines = [f"{self.title}: a deck search in {run}", ""]
        if self.share is None:
            return "\n".join([*lines, "The likeliest deck so far is unconfirmed."])
        lines.append(f"On fresh seeds the best deck found wins {percent(self.share)} of its games.")
        if len(self.bots) > 1:
            lead = "With" if self.together else "Against"
            lines += columns([(f"{lead} {d}", percent(each)) for d, each in self.against.items()])
        if len(self.bots) > 2 and not self.together:
            lines.append(
                f"With {len(self.bots)} players, a fair share is {1 / len(self.bots):.1%}."
            )
        for number, share in enumerate(self.earlier, 1):
            lines.append(
                f"The winner of round {number} won {percent(share)} against its own field."
            )
        lines += ["", f"The search ended with {counted(self.strong_decks, 'strong deck')}."]
        if self.strong_decks < 4:
            lines[-1] += " With so few, these are hints; more --rounds give more decks."
        for lead, cards in (
            ("Taken by every one that may take it", self.staples),
            ("Taken by none, though legal in one", self.unused),
        ):
            names = listed([card.name for card in cards], len(cards)) or "no card"
            lines += wrap(f"{lead}: {names}.", WIDTH, initial_indent="  ", subsequent_indent="    ")
        method = "A game that reaches the round cap is no win. A longer search may do better."
        return "\n".join([*lines, "", method, NOT_PEOPLE])


def strong_among(finalists: Sequence[Finalist]) -> list[Finalist]:
    best = max(each.share for each in finalists)
    return [each for each in finalists if each.share >= best - NEAR_THE_BEST]


def staples_and_unused(
    cards: Mapping[str, Card], strong: Sequence[Finalist]
) -> tuple[list[Card], list[Card]]:
    """One deck's taste makes no staple, unless it is the only strong deck."""
    staples, unused = [], []
    for key, card in cards.items():
        taken = [key in each.deck.listed for each in strong if key in each.legal]
        if all(taken) and len(taken) >= min(len(strong), 2) and taken:
            staples.append(card)
        elif taken and not any(taken):
            unused.append(card)
    return staples, unused
