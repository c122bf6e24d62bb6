"""The cards' ratings, as data and in words."""

from collections.abc import Mapping
from dataclasses import dataclass
from textwrap import wrap
from typing import Any

from cardwright.cards import Card
from cardwright.playtest.estimates import Estimate
from cardwright.playtest.wording import (
    NOT_PEOPLE,
    WIDTH,
    bot_list,
    columns,
    interval,
    listed,
    points,
    signed,
)
from cardwright.problems import Problem, counted

STRONG, WEAK, FAIR, UNSURE = "strong", "weak", "fair", "unsure"
MOST_NAMED = 6


@dataclass(frozen=True)
class CardRating:
    """`gain` is the share of wins that so many `copies` add, in place of its `peers`.

    Where no cost that was tried makes it fair, `furthest_cost` is the last of those.
    """

    card: Card
    cost: float | None
    copies: int
    gain: Estimate
    verdict: str
    peers: tuple[Card, ...]
    decks: tuple[str, ...]
    fair_cost: int | None = None
    furthest_cost: int | None = None
    # Why the designer wants it so.
    reason: str = ""

    @property
    def advice(self) -> str:
        if self.fair_cost is not None and self.fair_cost != self.cost:
            return f"fair at about {self.fair_cost}"
        if self.furthest_cost is not None:
            return f"still {self.verdict} at {self.furthest_cost}"
        return ""

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.card.id,
            "gain": self.gain.to_json(),
            "verdict": self.verdict,
            "cost": self.cost,
            "fair_cost": self.fair_cost,
            "copies": self.copies,
            "against": [each.id for each in self.peers],
            **({"reason": self.reason} if self.reason else {}),
        }


@dataclass(frozen=True)
class Ratings:
    """`cards` has the strongest first. `cost` names the field that is taken for the cost."""

    title: str
    seed: int
    bots: tuple[str, ...]
    games: int
    tolerance: float
    cost: str | None
    cards: tuple[CardRating, ...]
    exempt: Mapping[str, list[Card]]
    whole_set: bool
    shares_cards: bool
    warnings: tuple[Problem, ...] = ()
    interrupted: bool = False

    def to_json(self) -> dict[str, Any]:
        exempt = [{"id": c.id, "reason": why} for why, cards in self.exempt.items() for c in cards]
        run = {"seed": self.seed, "bots": list(self.bots), "games": self.games}
        return {"cards": [each.to_json() for each in self.cards], "exempt": exempt, **run}

    @property
    def heading(self) -> str:
        run = f"{counted(self.games, 'bot game')}; seed {self.seed}, {bot_list(self.bots)}"
        return f"{counted(len(self.cards), 'card')} rated in {run}"

    @property
    def findings(self) -> list[str]:
        """Of a whole set, only the cards that stand out most are named."""
        if not self.whole_set:
            return [*map(self.sentence, self.cards)]
        off = [each for each in self.cards if each.verdict in (STRONG, WEAK)]
        off.sort(key=lambda each: (bool(each.reason), -abs(each.gain.value)))
        found = [*map(self.sentence, off[:MOST_NAMED])]
        if more := len(off[MOST_NAMED:]):
            found.append(f"The table marks {counted(more, 'more card')} as strong or weak.")
        return found or ["These games do not show that any card is too strong or too weak."]

    def sentence(self, rating: CardRating) -> str:
        name, cost = rating.card.name, f" for its {self.cost} of {rating.cost or 0:g}"
        cost = "" if rating.cost is None else cost
        verdict = {
            STRONG: f"{name} is too strong{cost}.",
            WEAK: f"{name} is too weak{cost}.",
            FAIR: f"{name} is fair{cost}.",
            UNSURE: f"These games cannot tell whether {name} is fair{cost}.",
        }[rating.verdict]
        what = f"In {listed(rating.decks)}, {counted(rating.copies, 'copy', 'copies')}"
        what += " is" if rating.copies == 1 else " are"
        what = "Being free to use it is" if self.shares_cards else what
        peers = listed([each.name for each in rating.peers], 4)
        parts = [verdict, f"{what} worth {points(rating.gain)} of wins, beside {peers}."]
        if rating.furthest_cost is not None:
            still = f"too {rating.verdict} at a {self.cost} of {rating.furthest_cost}"
            parts.append(f"It would still be {still}, so change what it does.")
        elif rating.advice:
            parts.append(f"It would be fair at a {self.cost} of about {rating.fair_cost}.")
        if rating.reason:
            parts.append(f"The stated reason: {rating.reason}")
        return " ".join(parts)

    @property
    def method(self) -> str:
        near = f"{self.tolerance * 100:g} points"
        return (
            "Points are the wins in 100 that a card adds, beside the cards nearest to it in cost."
            f" Strong and weak mean more than {near}, and beyond chance. Fair means within {near},"
            " at 95% for that card alone. The intervals are wider, so that they all hold together"
            " at 95%; more --games narrow them."
        )

    def __str__(self) -> str:
        lines = [f"{self.title}: {self.heading}", ""]
        if not self.cards:
            lines.append(
                "Too few games were finished." if self.interrupted else "No card can be rated."
            )
        if self.whole_set and self.cards:
            rows = [("Card", (self.cost or "").capitalize(), "Points", "Interval", "")]
            for each in self.cards:
                cost = "" if each.cost is None else f"{each.cost:g}"
                verdict = ", ".join(
                    filter(None, [each.verdict, each.advice, "meant" * bool(each.reason)])
                )
                rows.append(
                    (each.card.name, cost, signed(each.gain.value), interval(each.gain), verdict)
                )
            lines += [*columns(rows), ""]
        for finding in self.findings if self.cards else ():
            lines += wrap(finding, WIDTH, subsequent_indent="  ")
        for why, cards in self.exempt.items():
            names = listed([card.name for card in cards], 8)
            lines += wrap(f"Not rated, as {why}: {names}.", WIDTH, subsequent_indent="  ")
        return "\n".join([*lines, "", *wrap(self.method, WIDTH), NOT_PEOPLE])
