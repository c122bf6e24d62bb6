"""Averages over games, with intervals that allow for shared seeds and for testing many things."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import atan, cos, pi, sin, sqrt
from statistics import NormalDist

ALPHA, Z_95 = 0.05, 1.959963984540054
# Seeds are dealt into this many groups, so that memory does not grow with the games.
GROUPS = 200


def wilson(successes: float, trials: float) -> tuple[float, float]:
    """The 95% Wilson score interval of a rate."""
    if trials == 0:
        return 0.0, 1.0
    square = Z_95 * Z_95
    centre = (successes + square / 2) / (trials + square)
    spread = Z_95 * sqrt(successes * (trials - successes) / trials + square / 4) / (trials + square)
    low = 0.0 if successes == 0 else centre - spread
    high = 1.0 if successes == trials else centre + spread
    return low, high


def quantile(counts: Mapping[int, int], share: float) -> float:
    """The value below which this share of the counted values lies; 0.5 gives the median."""
    place = (sum(counts.values()) - 1) * share
    below = _nth(counts, int(place))
    if place == int(place):
        return below
    value = below + (_nth(counts, int(place) + 1) - below) * (place - int(place))
    return int(value) if value == int(value) else value


def _nth(counts: Mapping[int, int], place: int) -> int:
    for value in sorted(counts):
        place -= counts[value]
        if place < 0:
            return value
    return 0


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    def excludes(self, value: float = 0.0) -> bool:
        return not self.low <= value <= self.high

    def within(self, least: float, most: float) -> "Estimate":
        return Estimate(self.value, max(self.low, least), min(self.high, most))

    def to_json(self) -> dict[str, float]:
        return {part: rounded(getattr(self, part)) for part in ("value", "low", "high")}


class Tally:
    """An average. The games of one seed are alike, so together they count as one sample."""

    def __init__(self) -> None:
        self.sums: dict[int, float] = {}
        self.counts: dict[int, int] = {}
        self.seeds = 0

    def add(self, sample: int, value: float, count: int = 1) -> None:
        """`sample` is the number of the game's seed, counted from 0."""
        self.seeds = max(self.seeds, sample + 1)
        group = sample % GROUPS
        self.sums[group] = self.sums.get(group, 0.0) + value
        self.counts[group] = self.counts.get(group, 0) + count

    @staticmethod
    def of(parts: Iterable["Tally"]) -> "Tally":
        whole = Tally()
        for part in parts:
            whole.seeds = max(whole.seeds, part.seeds)
            for group, value in part.sums.items():
                whole.add(group, value, part.counts[group])
        return whole

    def part(self, games: Mapping[int, int]) -> "Tally":
        """The rate of something that happened in so many of this tally's games, by group."""
        tally = Tally()
        tally.seeds = self.seeds
        for group, count in self.counts.items():
            tally.add(group, games.get(group, 0), count)
        return tally

    def __sub__(self, other: "Tally") -> "Tally":
        """Seed by seed, for two tallies of the same seeds. Ctrl-C may leave one a seed ahead."""
        difference = Tally()
        for group, value in self.sums.items():
            if other.counts.get(group) == self.counts[group]:
                difference.add(group, value - other.sums[group], self.counts[group])
        return difference

    @property
    def count(self) -> int:
        return sum(self.counts.values())

    @property
    def total(self) -> float:
        return sum(self.sums.values())

    @property
    def mean(self) -> float:
        return self.total / self.count

    def rate(self, seats: int = 1) -> Estimate:
        """For values of 0 and 1: Wilson's interval, for the independent games that these are worth.

        A deck in two `seats` of one game is counted twice, but that game is no better a sample.
        """
        worth = self.count / max(self._design_effect(), seats)
        return Estimate(self.mean, *wilson(self.mean * worth, worth))

    def _design_effect(self) -> float:
        """How many times more the rate varies than it would if each game had a seed of its own."""
        count, mean, groups = self.count, self.mean, len(self.sums)
        if count <= self.seeds:
            return 1.0
        if_all_alike = sum(games**2 for games in self.counts.values()) / count
        if groups < 2:
            return if_all_alike
        # Few seeds tell little about the spread, hence Student's t.
        squares = self._squares() * (student(ALPHA, groups - 1) / Z_95) ** 2
        # One imagined seed whose games all go the rarer way. Without it, something that has
        # hardly been seen would be taken to happen in each game independently.
        each = count / self.seeds
        imagined = each * max(mean, 1 - mean) ** 2
        effect = (squares + each * imagined) / (count * mean * (1 - mean) + imagined)
        return min(effect, if_all_alike)

    def _squares(self) -> float:
        """The variance of the total, from how the seeds differ."""
        mean, groups = self.mean, len(self.sums)
        squares = sum((value - mean * self.counts[g]) ** 2 for g, value in self.sums.items())
        return squares * groups / (groups - 1)

    def estimate(self, tests: int = 1, span: float = 2.0, trainings: int = 1) -> Estimate:
        """One of `tests` intervals that all hold together at 95% (Bonferroni).

        One sample says nothing of the spread: its interval reaches `span` each way.
        The seeds may have taken turns among the bots of several `trainings`.
        """
        mean, groups, alpha = self.mean, len(self.sums), ALPHA / max(tests, 1)
        if groups < 2:
            return Estimate(mean, mean - span, mean + span)
        # A few imagined games that differ, as Bonett and Price add for paired rates. Without
        # them a handful of games that happen to agree would look like certainty.
        imagined = NormalDist().inv_cdf(alpha / 2) ** 2 / 2
        error = sqrt(self._squares() + imagined) / self.count
        reach = student(alpha, groups - 1) * error
        if (bots := min(trainings, groups)) > 1:
            # What the bots differ by, beyond the luck of the games, is known from only a few.
            excess = max(self._between(trainings) - error**2, 0.0)
            reach = sqrt(reach**2 + student(alpha, bots - 1) ** 2 * excess)
        return Estimate(mean, mean - reach, mean + reach)

    def _between(self, trainings: int) -> float:
        """The variance of the mean, from how the trainings differ."""
        merged = Tally()
        for group, value in self.sums.items():
            merged.add(group % trainings, value, self.counts[group])
        return merged._squares() / self.count**2 if len(merged.sums) > 1 else 0.0


def clearly_nearer(shares: Sequence[tuple[Tally, Tally]], fair: float, trainings: int = 1) -> bool:
    """Whether the squared gaps from `fair`, summed, fell by more than chance explains.

    Each pair is a share before and after, on the same seeds. By the delta method, a share's error
    counts in proportion to its gap.
    """
    widest = max(abs(tally.mean - fair) for pair in shares for tally in pair) or 1.0
    fall = Tally()
    for pair in shares:
        for sign, tally in zip((1, -1), pair, strict=True):
            weight = sign * (tally.mean - fair) / widest
            for group, value in tally.sums.items():
                fall.add(group, weight * (value - fair * tally.counts[group]), tally.counts[group])
    # A square's slope is twice its root, so the true error is twice this tally's.
    estimate = fall.estimate(trainings=trainings)
    return estimate.value > 2 * (estimate.high - estimate.value)


def rounded(number: float) -> float:
    """For JSON and CSV, which must not differ by a machine's last digit, nor hold a -0."""
    return round(number, 4) + 0.0


@cache
def student(alpha: float, freedom: int) -> float:
    """The t that Student's distribution passes, either way, with chance `alpha`."""
    low, high = 0.0, 1.0
    while _inside(high, freedom) < 1 - alpha:
        high *= 2
    for _ in range(50):
        middle = (low + high) / 2
        low, high = (middle, high) if _inside(middle, freedom) < 1 - alpha else (low, middle)
    return high


def _inside(t: float, freedom: int) -> float:
    """The chance of lying between -t and t: a finite series, for whole degrees of freedom."""
    angle, odd = atan(t / sqrt(freedom)), freedom % 2
    term, series = cos(angle) if odd else 1.0, 0.0
    for power in range(odd, freedom - 1, 2):
        series += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return 2 / pi * (angle + sin(angle) * series) if odd else sin(angle) * series
