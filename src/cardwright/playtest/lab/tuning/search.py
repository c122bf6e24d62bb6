"""Choose which plans to play, and which of them to propose.

The knobs of a card that is itself out of line are tried first, and alone.

Otherwise, one knob's effect is too small to see in a few hundred games, and there may be hundreds.
So all are first shaken at once, in patterns by which every game tells about every knob. (A few
are instead swept through their range, one at a time.) The plans that then look best are played,
and each result corrects the next choice. At the end, each change must show that it is needed.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from math import log, sqrt
from random import Random

import numpy as np

from cardwright.engine.dice import derive_seed
from cardwright.playtest.lab.regression import Floats
from cardwright.playtest.lab.tuning.response import Reading, Response, notch
from cardwright.playtest.lab.tuning.tunables import Knob, Plan

# The games of each stage, as multiples of one trial's.
START, SHAKING, TRIALS = 2, 6, 12
# A plan that has been the best so many times is the answer.
SETTLED = 4
# The trials of a plan with and without a change, and the standard deviations by which it must help.
_PRUNING, _NEEDED = 3, 2.0
# Changing one more number counts as much as this many steps.
COST_OF_A_CHANGE = 3
MOST_SWEPT = 10
# Beside a card that is out of line, a change to any other counts so many times.
_INNOCENCE = 3
# In tolerances. A mended outlier that seems to leave no more than this is given its chance.
_NEAR_ENOUGH = 1.3
_BEAM = 24
# In standard deviations.
_HOPE = 3
_SWEEP = (0.15, 0.4, 0.7, 1.0)
# Three points and their weights stand for a normal distribution.
_QUADRATURE = ((-(3**0.5), 1 / 6), (0.0, 2 / 3), (3**0.5, 1 / 6))

# Plays so many games of each plan, on seeds not yet used. Gives the shares of each, by target.
Measure = Callable[[Sequence[Plan], int], list[list[float]]]


@dataclass(frozen=True)
class Hints:
    """Places of knobs: those that are likely to blame, and those that must not go up or down."""

    suspects: Sequence[int] = ()
    never_up: Collection[int] = ()
    never_down: Collection[int] = ()


# Is told how far each share is above fair.
Hint = Callable[[list[float]], Hints]


@dataclass(frozen=True)
class Goal:
    """Every share within `tolerance` of `fair`, by changing at most so many numbers."""

    fair: float
    tolerance: float
    changes: int

    def gaps(self, odds: Floats, slack: Floats | float = 0.0) -> Floats:
        """How far each share is from fair, beyond any `slack`, in tolerances."""
        gaps: Floats = abs(1 / (1 + np.exp(-np.clip(odds, -30, 30))) - self.fair) - slack
        return gaps / self.tolerance

    def penalty(self, odds: Floats, slack: Floats | float = 0.0) -> Floats:
        """In steps. It starts well inside the tolerance, as fresh games will come out otherwise."""
        penalty: Floats = (np.maximum(self.gaps(odds, slack) - 0.2, 0) * 5) ** 2
        return penalty


class Search:
    """`responses` has one for each target. `best` may be read at any time.

    The last `watched` targets need not come nearer to fair, but should not get further from it.
    """

    def __init__(
        self,
        knobs: Sequence[Knob],
        responses: Sequence[Response],
        goal: Goal,
        allowed: Callable[[Plan], bool],
        watched: int = 0,
    ) -> None:
        self.knobs, self.responses, self.goal, self.allowed = knobs, responses, goal, allowed
        self.best: Plan = ()
        self._aims = len(responses) - watched
        self._slack = np.zeros(len(responses))
        self._readings: list[list[Reading]] = [[] for _ in responses]
        self._moves: list[tuple[int, int]] = []
        self._suspects: Sequence[int] = ()
        self._tried: Counter[Plan] = Counter({(): START})

    def run(self, measure: Measure, games: int, seed: int, hint: Hint = lambda _: Hints()) -> None:
        goal = self.goal
        (shares,) = self._read(measure, [()], START * games)
        gaps, error = np.array(shares) - goal.fair, 0.5 / sqrt(START * games)
        if abs(gaps[: self._aims]).max() + error <= goal.tolerance:
            return
        self._slack[self._aims :] = np.maximum(abs(gaps[self._aims :]), goal.tolerance / 2)
        hints, unbarred = hint(gaps[: self._aims].tolist()), self.knobs
        self.knobs = [
            replace(
                knob,
                down=0 if place in hints.never_down else knob.down,
                up=0 if place in hints.never_up else knob.up,
            )
            for place, knob in enumerate(unbarred)
        ]
        free = [place for place, knob in enumerate(self.knobs) if knob.up - knob.down]
        self._suspects = [place for place in hints.suspects if place in free]
        if self._suspects:
            self._look(self._suspects, swept_plans(self.knobs, self._suspects), measure, games)
            if self.best and not self._falls_short(self.best, _NEAR_ENOUGH):
                self._prune(measure, games)
                return
        if len(free) > MOST_SWEPT:
            self._look(free, shaken_plans(unbarred, seed), measure, games, shaken=True)
        elif free:
            self._look(free, swept_plans(self.knobs, free), measure, games)
        self._prune(measure, games)

    def _look(
        self,
        places: Sequence[int],
        patterns: Sequence[Plan],
        measure: Measure,
        games: int,
        shaken: bool = False,
    ) -> None:
        """Among the knobs at those places."""
        self._moves = [
            (place, steps)
            for place in places
            for steps in range(self.knobs[place].down, self.knobs[place].up + 1)
            if steps
        ]
        self._read(measure, patterns, -(-SHAKING * games // len(patterns)), shaken)
        self._learn()
        tried = self._tried
        for trial in range(TRIALS):
            # At first a promising plan is worth a try; by the end only a sure one will do.
            caution = min(1.0, (trial + 1) / (TRIALS - SETTLED))
            plan = next(filter(self.allowed, self._ranked([*tried, *self._promising()], caution)))
            if tried[plan] >= START and self._falls_short(plan):
                plan = next(filter(self.allowed, self._long_shots(tried)), plan)
            if tried[plan] >= SETTLED:
                self.best = plan
                return
            tried[plan] += 1
            self._read(measure, [plan], games)
            self._learn()
            self.best = self._ranked(list(tried), 1.0)[0]

    def _prune(self, measure: Measure, games: int) -> None:
        """Leave changes out of the best plan, for as long as it does no worse beyond doubt."""
        whole, played = self.best, set[Plan]()
        while len(self.best) > 1:
            shorter = [tuple(each for each in self.best if each != move) for move in self.best]
            shorter = list(filter(self.allowed, shorter))
            for plan in (whole, *shorter):
                # Afresh, as the games that chose the plan flatter it.
                if plan not in played:
                    played.add(plan)
                    self._read(measure, [plan], _PRUNING * games)
            self._learn()
            plans = [self.best, *shorter]
            losses = np.array([self._cost(plan) for plan in plans], float)
            for response, slack in zip(self.responses, self._slack, strict=True):
                odds = response.predict(plans)[0]
                doubts = _NEEDED * response.doubts_between(whole, plans)
                hoped = np.clip(response.predict([whole])[0], odds - doubts, odds + doubts)
                losses += np.minimum(*(self.goal.penalty(each, slack) for each in (odds, hoped)))
            if (chosen := plans[_order(losses)[0]]) == self.best:
                return
            self.best = chosen

    def _cost(self, plan: Plan) -> int:
        def weight(place: int) -> int:
            return _INNOCENCE if self._suspects and place not in self._suspects else 1

        return sum(weight(place) * (COST_OF_A_CHANGE + abs(steps)) for place, steps in plan)

    def _read(
        self, measure: Measure, plans: Sequence[Plan], games: int, shaken: bool = False
    ) -> list[list[float]]:
        results = measure(plans, games)
        for plan, shares in zip(plans, results, strict=True):
            for readings, share in zip(self._readings, shares, strict=True):
                readings.append(Reading(plan, share, games, shaken))
        return results

    def _learn(self) -> None:
        for response, readings in zip(self.responses, self._readings, strict=True):
            response.learn(readings)

    def _ranked(self, plans: Sequence[Plan], caution: float) -> list[Plan]:
        losses = np.array([self._cost(plan) for plan in plans], float)
        for response, slack in zip(self.responses, self._slack, strict=True):
            odds, doubt = response.predict(plans)
            for point, weight in _QUADRATURE:
                losses += weight * self.goal.penalty(odds + point * caution * doubt, slack)
        return [plans[place] for place in _order(losses)]

    def _falls_short(self, plan: Plan, tolerances: float = 1) -> bool:
        odds = np.array([each.predict([plan])[0] for each in self.responses[: self._aims]])
        return bool((self.goal.gaps(odds) > tolerances).any())

    def _long_shots(self, tried: Counter[Plan]) -> list[Plan]:
        """Untried plans, by how well they just might do.

        A number far beyond its useful range does nothing when it is shaken.
        """
        extended = (
            tuple(sorted({**dict(self.best), place: steps}.items())) for place, steps in self._moves
        )
        plans = [p for p in extended if p not in tried and len(p) <= self.goal.changes]
        losses = np.array([self._cost(plan) for plan in plans], float)
        even = log(self.goal.fair / (1 - self.goal.fair))
        for response, slack in zip(self.responses, self._slack, strict=True):
            odds, doubt = response.predict(plans)
            hoped = np.clip(even, odds - _HOPE * doubt, odds + _HOPE * doubt)
            losses += self.goal.penalty(hoped, slack)
        return [plans[place] for place in _order(losses)]

    def _promising(self) -> list[Plan]:
        """The best plans of each size, by a beam search. The effects of the knobs add up."""
        singles: list[Plan] = [(), *((move,) for move in self._moves)]
        odds = np.array([response.predict(singles)[0] for response in self.responses]).T
        start, effects = odds[0], odds[1:] - odds[0]
        costs = np.array([self._cost(plan) for plan in singles[1:]], float)
        places = np.array([place for place, _ in self._moves])
        beam: dict[Plan, Floats] = {(): start}
        found: list[Plan] = []
        for _ in range(min(self.goal.changes, len(self.knobs))):
            wider: dict[Plan, tuple[float, Floats]] = {}
            for plan, base in beam.items():
                losses = (
                    self._cost(plan)
                    + costs
                    + self.goal.penalty(base + effects, self._slack).sum(axis=1)
                )
                free = np.flatnonzero(~np.isin(places, [place for place, _ in plan]))
                for move in free[_order(losses[free])[:_BEAM]]:
                    longer = tuple(sorted([*plan, self._moves[move]]))
                    wider[longer] = round(float(losses[move]), 6), base + effects[move]
            kept = sorted(wider, key=lambda plan: wider[plan][0])[:_BEAM]
            beam = {plan: wider[plan][1] for plan in kept}
            found += kept
        return found


def swept_plans(knobs: Sequence[Knob], places: Iterable[int]) -> list[Plan]:
    return [
        ((place, steps),)
        for place in places
        for steps in sorted(
            {round(end * part) for end in (knobs[place].down, knobs[place].up) for part in _SWEEP}
        )
        if steps
    ]


def shaken_plans(knobs: Sequence[Knob], seed: int) -> list[Plan]:
    """Each turns every knob a notch up or down. No two knobs go together (a Hadamard design)."""
    count = 1 << len(knobs).bit_length()
    stream = Random(derive_seed(seed, "shaking"))
    columns = sorted(range(1, count), key=lambda _: stream.random())
    settings = []
    for knob in knobs:
        low = max(knob.down, min(-notch(knob), knob.up - 2 * notch(knob)))
        levels = low, min(knob.up, low + 2 * notch(knob))
        settings.append(levels if stream.random() < 0.5 else levels[::-1])
    return [
        tuple(
            (place, levels[(row & columns[place]).bit_count() % 2])
            for place, levels in enumerate(settings)
        )
        for row in range(count)
    ]


def _order(losses: Floats) -> list[int]:
    """Rounded, so that a machine's last digit does not choose between equals."""
    order: list[int] = np.argsort(losses.round(6), kind="stable").tolist()
    return order
