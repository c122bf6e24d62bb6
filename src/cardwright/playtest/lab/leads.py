"""How often an early leader wins, and how often the lead changes hands."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cardwright.playtest.lab.estimates import Estimate, Tally

# Only the rounds up to this one are kept, so that memory does not grow with a long game.
LATEST_ROUND = 30


@dataclass(frozen=True)
class Lead:
    """Of the `games` that went on after that round, in which one player had most of a gauge.

    `changes` is how often in a game, on average, the lead went from one player to another.
    """

    gauge: str
    round: int
    games: int
    wins: Estimate
    changes: float


class Leads:
    def __init__(self) -> None:
        self._wins: defaultdict[tuple[str, int], Tally] = defaultdict(Tally)
        self._changes, self._games = Counter[str](), 0

    def add(
        self,
        sample: int,
        rounds: Mapping[int, Sequence[Mapping[str, float]]],
        winners: Sequence[int],
    ) -> None:
        """`rounds` has each seat's gauges after each round."""
        self._games += 1
        last = max(rounds, default=0)
        for gauge in rounds[last][0] if rounds and len(rounds[last]) > 1 else ():
            leader = None
            for number, seats in rounds.items():
                values = [gauges.get(gauge, 0) for gauges in seats]
                if values.count(most := max(values)) > 1:
                    continue
                seat = values.index(most)
                self._changes[gauge] += leader not in (None, seat)
                leader = seat
                if number < min(last, LATEST_ROUND + 1):
                    self._wins[gauge, number].add(sample, seat in winners)

    def after(self, number: int) -> list[Lead]:
        number = min(number, LATEST_ROUND)
        return [
            Lead(gauge, number, wins.count, wins.rate(), changes / self._games)
            for gauge, changes in self._changes.items()
            if (wins := self._wins.get((gauge, number)))
        ]
