"""The root of the search: which lines get the iterations, and when one beats the heuristic's."""

from collections.abc import Callable
from itertools import count
from math import ceil, log2
from random import Random
from statistics import fmean

from cardwright.bots.search.tree import HEURISTIC_LINE, Edge
from cardwright.bots.search.world import World
from cardwright.engine.guide import Line
from cardwright.engine.rules import Bot, Table
from cardwright.engine.state import Action, State, View

ITERATIONS_FOR_A_LINE = 4
# A choice among fewer lines than this gets only its share of the budget.
FULL_CHOICE = 6
# Another line is usually worse than the heuristic's. Before any evidence, its gain in the chance
# to win is taken to have this mean and this standard deviation.
USUAL_GAIN, USUAL_SPREAD = -0.02, 0.04
# A smaller gain is not worth more iterations.
LEAST_GAIN = 0.003
# With a chance this near to 0 or 1, no choice matters.
DECIDED = 0.03


class SearchBot(Bot):
    """`guess` deals afresh all that the bot's seat cannot see. The bot never has the true state."""

    def __init__(
        self, table: Table, guess: Callable[[Random], State], iterations: int, stream: Random
    ) -> None:
        self.table = table
        self.guide = table.guide()
        self.guess = guess
        self.iterations = iterations
        # With the seat's own stream, the adviser plays as it would alone until it is overruled.
        self.whims = stream
        self.stream = Random(repr(stream.getstate()))
        self.adviser = table.heuristic_bot(stream)
        # The rest of the line that it has begun.
        self.resolved: list[Action] = []

    def choose(self, view: View, actions: list[Action]) -> Action:
        # Steps with only one action have been taken without asking.
        while self.resolved:
            if (action := self.resolved.pop(0)) in actions:
                return action
        advice = self.adviser.choose(view, actions)
        line = self._search(advice)
        if line is None:
            return advice
        self.adviser = self.table.heuristic_bot(self.whims)
        self.resolved = list(line[1:])
        return line[0]

    def _world(self) -> World:
        return World(self.table, self.guide, self.guess(self.stream), self.stream.getrandbits(48))

    def _search(self, advice: Action) -> Line | None:
        """A line that is better than the advice, if the evidence shows one."""
        world = self._world()
        lines = self.guide.lines(world.state, self.stream)
        if not lines:
            return None
        usual = Edge(_advised_line(world, advice, lines))
        first = world.iterate(usual)
        if first.estimated and not DECIDED < usual.mean < 1 - DECIDED:
            return None
        taken = tuple(first.actions)
        others = [line for line in lines if line not in ((advice,), taken[: len(line)])]
        rivals = [Edge(line) for line in others[: self.iterations // ITERATIONS_FOR_A_LINE]]
        return self._halve(usual, rivals, world) if rivals else None

    def _halve(self, usual: Edge, rivals: list[Edge], world: World) -> Line | None:
        """Sequential halving: each round has an equal share, and the better half goes on."""
        for rival in rivals:
            world.iterate(rival)
        budget = self.iterations * min(len(rivals) + 1, FULL_CHOICE) // FULL_CHOICE
        race, left = Race(usual, rivals), budget - len(rivals) - 1
        for played in count(1):
            rounds = ceil(log2(len(rivals))) + 1
            worlds = max(left // rounds // (len(rivals) + 1), 1) - (played == 1)
            if worlds * (len(rivals) + 1) > left:
                break
            for _ in range(worlds):
                world = self._world()
                for edge in (usual, *rivals):
                    world.iterate(edge)
                left -= len(rivals) + 1
            rivals = race.best(rivals, ceil(len(rivals) / 2))
            if not rivals:
                return None
            gain, doubt = race.gain(rivals[0])
            if len(rivals) == 1 and played > 2 and gain > 2 * doubt:
                break
        best = max(rivals, key=lambda rival: race.gain(rival)[0])
        return best.line if race.gain(best)[0] > 0 else None


def _advised_line(world: World, advice: Action, lines: list[Line]) -> Line:
    """A new heuristic bot lacks the adviser's plan, so it may have to be told the first step."""
    state = world.state
    if any(line[0] == advice and line[1:] for line in lines):
        return HEURISTIC_LINE
    again = world.bot(state.seat).choose(state.view(state.seat), state.actions())
    return HEURISTIC_LINE if again == advice else (advice,)


class Race:
    """Lines against the heuristic's, world by world."""

    def __init__(self, usual: Edge, rivals: list[Edge]) -> None:
        self.usual = usual
        self.entrants = rivals

    def _gains(self, rival: Edge) -> list[float]:
        return [mine - its for mine, its in zip(rival.rewards, self.usual.rewards, strict=False)]

    def gain(self, rival: Edge) -> tuple[float, float]:
        """What the line is now believed to gain, and the standard deviation of that belief."""
        gains = self._gains(rival)
        mean, seen = fmean(gains), len(gains)
        # A few worlds say little of the noise, so the other lines stand in for one more.
        typical = fmean(gain * gain for each in self.entrants for gain in self._gains(each))
        noise = (sum((gain - mean) ** 2 for gain in gains) + typical) / seen / seen
        # A gain far beyond its noise, such as a win at once, is believed however unusual it is.
        spread = max(USUAL_SPREAD**2, mean * mean - 3 * noise)
        trust = spread / (spread + noise)
        return trust * mean + (1 - trust) * USUAL_GAIN, (trust * noise) ** 0.5

    def best(self, rivals: list[Edge], most: int) -> list[Edge]:
        """Without those that are all but sure to gain nothing."""
        hopes = {rival: self.gain(rival) for rival in rivals}
        hopeful = [
            rival for rival, (gain, doubt) in hopes.items() if gain + 1.5 * doubt > LEAST_GAIN
        ]
        return sorted(hopeful, key=lambda rival: -sum(hopes[rival]))[:most]
