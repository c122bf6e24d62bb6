"""What is looked at whenever a decision comes up: the invariants, and the report's curves."""

from dataclasses import dataclass, field

from cardwright.script.declarations import replaceable
from cardwright.script.generated_stubs import check_invariants, counter_names, counter_of
from cardwright.script.journal import marks
from cardwright.script.primitives import fail
from cardwright.script.table import Seat, game, players


@dataclass(eq=False)
class Records:
    audited: bool = False
    followed: bool = False
    round: int = 0
    # For each round: its number, the marks so far, then each seat's count of gauges and those.
    readings: list[int] = field(default_factory=list)


records: Records = Records()


@replaceable
def gauges(player: Seat) -> dict[str, int]:
    """How a player stands, for the report's curves. By default it is their counters."""
    return {name: counter_of(player, which) for which, name in enumerate(counter_names())}


def at_decision() -> None:
    if records.audited:
        audit()
    if records.followed and records.round != game.round:
        close_round()


def close_round() -> None:
    if records.round:
        records.readings.extend([records.round, len(marks)])
        for player in players:
            values = list(gauges(player).values())
            records.readings.append(len(values))
            records.readings.extend(values)
    records.round = game.round


def audit() -> None:
    cards_are_kept()
    check_invariants()


def cards_are_kept() -> None:
    held = len(game._gone) + len(game._aside)
    for pile in game._piles:
        held += len(pile)
        for card in pile:
            if card.pile is not pile:
                fail(f"{card} is in `{pile.name}` and in `{card.pile.name}`.")
    if held != len(game._cards):
        fail(f"The piles hold {held} cards, but the game has {len(game._cards)}.")
