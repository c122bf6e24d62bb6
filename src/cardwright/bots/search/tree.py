"""The tree of one seat's choices. A node stands for states that the seat cannot tell apart."""

from __future__ import annotations

from math import isqrt, log, sqrt

from cardwright.engine.guide import Line
from cardwright.engine.state import Action

# The line that leaves the choice to the heuristic bot.
HEURISTIC_LINE: Line = ()
# Trying other moves further on blurs a line's value, so that waits until it has been tried often.
VISITS_TO_EXPAND = 24
_EXPLORATION = 0.3


class Edge:
    """A line, and what has come of it."""

    def __init__(self, line: Line) -> None:
        self.line = line
        # One for each visit. At the root, the nth of every edge comes from the same world.
        self.rewards: list[float] = []
        self.total = 0.0
        # The seat's next choice, by the actions that it is offered.
        self.next: dict[tuple[Action, ...], Node] = {}

    @property
    def mean(self) -> float:
        return self.total / len(self.rewards)

    @property
    def ripe(self) -> bool:
        return len(self.rewards) >= VISITS_TO_EXPAND

    def add(self, reward: float) -> None:
        self.rewards.append(reward)
        self.total += reward


class Node:
    """A choice below the root."""

    def __init__(self, lines: list[Line]) -> None:
        self.edges = [Edge(line) for line in (HEURISTIC_LINE, *lines)]
        self.visits = 0

    def select(self) -> Edge:
        """UCB1, over more of the lines as the visits mount."""
        self.visits += 1
        edges = self.edges[: isqrt(self.visits)]
        if not edges[-1].rewards:
            return edges[-1]
        doubt = _EXPLORATION * sqrt(log(self.visits))
        return max(edges, key=lambda edge: edge.mean + doubt / sqrt(len(edge.rewards)))
