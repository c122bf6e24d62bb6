"""What each card does, from games in which many cards vary at once.

One change at a time would need its own games. With decks that are varied at random, every game
tells about every card, and a linear regression sorts out which did what.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardwright.engine.dice import derive_seed
from cardwright.engine.state import ROUND_CAP
from cardwright.playtest.estimates import ALPHA, Estimate, student
from cardwright.playtest.referee import Batch, Fixture
from cardwright.playtest.trials import Meeting, Play, shares

Floats = NDArray[np.float64]
# So that an effect which the games cannot separate from others gets a very wide interval.
_LEAST_PRIOR = 1e-4
# Beyond this, Student's distribution is as good as normal.
_MOST_FREEDOM = 400


class Sample(NamedTuple):
    """Those decks play one seed, each of them beginning once."""

    decks: Meeting
    variant: int = 0


def play_samples(
    play: Play,
    batch: Batch,
    bots: tuple[str, ...],
    samples: Sequence[Sample],
    seed: int,
    together: bool,
    *,
    stalls_lose: bool = False,
) -> Iterator[float]:
    """For each, the first side's share of the wins; or if they win `together`, that of all."""
    players = len(bots)

    def fixtures() -> Iterator[Fixture]:
        for number, (decks, variant) in enumerate(samples):
            own = derive_seed(seed, "game", number)
            for first in range(players):
                yield Fixture(
                    own, decks[first:] + decks[:first], bots[first:] + bots[:first], variant
                )

    total = 0.0
    with closing(play(batch, fixtures(), players * len(samples))) as results:
        for number, result in enumerate(results):
            assert result.outcome is not None
            if together:
                total += result.outcome.won_by_all(players)
            elif not (stalls_lose and result.outcome.ending == ROUND_CAP):
                total += shares(result.outcome, players)[-number % players]
            if number % players == players - 1:
                yield total / players
                total = 0.0


class Regression:
    """Least squares, in memory that does not grow with the samples.

    `prior` is for effects that are expected to be small: the variance of a sample over theirs.
    """

    def __init__(self, columns: int, prior: float | Floats = _LEAST_PRIOR) -> None:
        self._prior = np.diag(np.broadcast_to(np.maximum(prior, _LEAST_PRIOR), columns))
        self._products, self._pulls = np.zeros((columns, columns)), np.zeros(columns)
        self._squares = self.samples = 0.0
        self.solve()

    def add(self, rows: Floats, values: Iterable[float]) -> None:
        seen = np.array(list(values), float)
        self._products += rows.T @ rows
        self._pulls += rows.T @ seen
        self._squares += float(seen @ seen)
        self.samples += len(seen)

    def fade(self, weight: float) -> None:
        """Let the samples so far count for less than those to come."""
        self._products *= weight
        self._pulls *= weight
        self._squares *= weight
        self.samples *= weight

    def solve(self) -> None:
        inverse = np.linalg.inv(self._products + self._prior)
        # Rounded, so that a machine's last digit does not choose between equals.
        self.effects: Floats = (inverse @ self._pulls).round(7)
        self._freedom = int(self.samples - float((inverse * self._products).sum()) + 0.5)
        # A few imagined samples that differ keep games that happen to agree from looking certain.
        left = max(self._squares - float(self.effects @ self._pulls), 0.0) + 1.0
        self.covariance: Floats = inverse * left / max(self._freedom, 1)

    def estimate(self, weights: Floats, tests: int = 1) -> Estimate:
        """Of that sum of effects, as one of `tests` intervals that all hold together at 95%."""
        value = min(max(float(weights @ self.effects), -1.0), 1.0)
        if self._freedom < 2:
            return Estimate(value, -1.0, 1.0)
        error = sqrt(max(float(weights @ self.covariance @ weights), 0.0))
        reach = student(ALPHA / tests, min(self._freedom, _MOST_FREEDOM)) * error
        return Estimate(value, value - reach, value + reach).within(-1, 1)
