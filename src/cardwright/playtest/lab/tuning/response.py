"""How one share of wins responds to the knobs, learnt from every game played so far.

It is a Gaussian process in log odds. A knob's effect has three parts: what the same field does
on any card, what is special to this knob, and a bend that lets each further step differ.
Two knobs together may do more or less than the sum, the more so the stronger they are.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from math import log

import numpy as np

from cardwright.playtest.lab.regression import Floats
from cardwright.playtest.lab.tuning.tunables import Knob, Plan

# The sizes tried for what is common to a field and what is special, for one copy and one notch.
_SIZES = (0.01, 0.02, 0.04, 0.08, 0.16, 0.32, 0.64)
_BEND = 0.7
_TOGETHER = 2.0
# Turning every knob at once is a somewhat different game.
_SHAKEN_OFFSET = 0.3
_UNKNOWN_START = 2.0
_RAREST = 0.05


@dataclass(frozen=True)
class Reading:
    """A plan's share of wins. A `shaken` plan turns every knob, and has only a few games."""

    plan: Plan
    share: float
    games: int
    shaken: bool = False


def notch(knob: Knob) -> int:
    """The steps that make a noticeable change: about a fifth of the value."""
    return max(1, round(abs(knob.value) / 5 / knob.step))


class Response:
    """For each knob: the copies of its card at the table, and how many more this side has."""

    def __init__(self, knobs: Sequence[Knob], copies: Sequence[int], edge: Sequence[float]) -> None:
        fields = list(dict.fromkeys(knob.path for knob in knobs))
        self._notches = np.array([notch(knob) for knob in knobs], float)
        self._weights = np.sqrt(np.array(copies, float))
        self._by_field = np.zeros((len(knobs), len(fields)))
        for place, knob in enumerate(knobs):
            self._by_field[place, fields.index(knob.path)] = edge[place]

    def learn(self, readings: Sequence[Reading]) -> None:
        self._seen = self._turns([reading.plan for reading in readings])
        shaken = np.array([reading.shaken for reading in readings], float)
        odds, noise = np.array(_log_odds(readings)).T
        likeness = self._likeness(self._seen, self._seen)
        fixed = _SHAKEN_OFFSET**2 * np.outer(shaken, shaken) + np.diag(noise)

        def covariance(sizes: tuple[float, float]) -> Floats:
            matrix: Floats = fixed + _weighed(likeness, sizes)
            return matrix

        def surprise(sizes: tuple[float, float]) -> float:
            matrix = covariance(sizes)
            return float(odds @ np.linalg.solve(matrix, odds) + np.linalg.slogdet(matrix)[1])

        # Were no knob taken to be special, a trial could not teach which one is.
        self._sizes = min(product(_SIZES, _SIZES[1:]), key=surprise)
        self._inverse = np.linalg.inv(covariance(self._sizes))
        self._pull = self._inverse @ odds

    def predict(self, plans: Sequence[Plan]) -> tuple[Floats, Floats]:
        """Each plan's log odds, and how uncertain they are, as a standard deviation."""
        turns = self._turns(plans)
        links = _weighed(self._likeness(turns, self._seen), self._sizes)
        bends = abs(turns) * self._weights**2
        alone = (
            ((turns @ self._by_field) ** 2).sum(axis=1),
            turns**2 @ self._weights**2,
            bends.sum(axis=1),
            (bends**2).sum(axis=1),
        )
        own = _weighed(alone, self._sizes)
        left = own - ((links @ self._inverse) * links).sum(axis=1)
        return links @ self._pull, np.sqrt(np.maximum(left, 0))

    def doubts_between(self, plan: Plan, others: Sequence[Plan]) -> Floats:
        """How uncertain each one's difference from `plan` is, as a standard deviation."""
        turns = self._turns([plan, *others])
        links = _weighed(self._likeness(turns, self._seen), self._sizes)
        left = _weighed(self._likeness(turns, turns), self._sizes) - links @ self._inverse @ links.T
        doubts: Floats = np.sqrt(np.maximum(left[0, 0] + left.diagonal() - 2 * left[0], 0))[1:]
        return doubts

    def _turns(self, plans: Sequence[Plan]) -> Floats:
        turns = np.zeros((len(plans), len(self._notches)))
        for row, plan in enumerate(plans):
            for place, steps in plan:
                turns[row, place] = steps
        notches: Floats = turns / self._notches
        return notches

    def _likeness(self, these: Floats, those: Floats) -> tuple[Floats, ...]:
        common = (these @ self._by_field) @ (those @ self._by_field).T
        straight = (these * self._weights**2) @ those.T
        bends, squares = np.zeros_like(common), np.zeros_like(common)
        for place in np.flatnonzero(self._weights):
            rows = np.flatnonzero(these[:, place])
            one, other = these[rows, place, None], those[None, :, place]
            # The steps that both plans take.
            shared = (
                np.minimum(abs(one), abs(other)) * (one * other > 0) * self._weights[place] ** 2
            )
            bends[rows] += shared
            squares[rows] += shared**2
        return common, straight, bends, squares


def _weighed(likeness: tuple[Floats, ...], sizes: tuple[float, float]) -> Floats:
    common, straight, bends, squares = likeness
    special = sizes[1] ** 2 * (straight + _BEND**2 * bends)
    pairs = _TOGETHER * sizes[1] ** 4 * (bends**2 - squares) / 2
    covariance: Floats = _UNKNOWN_START**2 + sizes[0] ** 2 * common + special + pairs
    return covariance


def _log_odds(readings: Sequence[Reading]) -> list[tuple[float, float]]:
    """Each with its variance. Too few games have no odds of their own: those take a tangent."""
    shaken = [reading.share for reading in readings if reading.shaken]
    usual = min(max(sum(shaken) / max(len(shaken), 1), _RAREST), 1 - _RAREST)
    results = []
    for each in readings:
        share = usual if each.shaken else (each.share * each.games + 0.5) / (each.games + 1)
        slope = share * (1 - share)
        odds = log(share / (1 - share)) + each.shaken * (each.share - share) / slope
        results.append((odds, 1 / (each.games * slope)))
    return results
