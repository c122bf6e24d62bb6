"""The search bot for a plug-in's game: information-set Monte Carlo tree search.

An iteration goes down the tree and on with heuristic bots, in one guess at what is hidden. The root
decides which lines get the iterations, and when one beats the heuristic bot's.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from math import ceil, isqrt, log, log2, sqrt
from random import Random
from statistics import fmean

from cardwright.engine.guide import Guide, Line
from cardwright.engine.loop import MOST_ACTIONS_IN_A_TURN, MOST_TURNS, legal_actions
from cardwright.engine.rules import Bot, Table
from cardwright.engine.state import Action, Outcome, State, View

# The line that leaves the choice to the heuristic bot.
HEURISTIC_LINE: Line = ()
# Trying other moves further on blurs a line's value, so that waits until it has been tried often.
VISITS_TO_EXPAND = 24
_EXPLORATION = 0.3
_DRAW = 0.5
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
    """A choice below the root. It stands for states that the seat cannot tell apart."""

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


@dataclass
class World:
    """Every line that is tried in it meets the same cards, dice and whims of the bots."""

    table: Table
    guide: Guide
    state: State
    luck: int

    def bot(self, seat: int) -> Bot:
        return self.table.heuristic_bot(Random(self.luck + seat))

    def iterate(self, edge: Edge) -> Playout:
        playout = Playout(self, edge)
        reward = playout.reward()
        for each in playout.path:
            each.add(reward)
        return playout


class Playout:
    def __init__(self, world: World, edge: Edge) -> None:
        self.world = world
        self.state = world.state.clone()
        self.seat = self.state.seat
        self.path = [edge]
        self.forced = list(edge.line)
        self.players: dict[int, tuple[Bot, View]] = {}
        self.actions: list[Action] = []
        # Whether the guide's estimate ended it, not the game's own end.
        self.estimated = False
        self._rolled: Counter[Action] = Counter()

    def reward(self) -> float:
        state, guide = self.state, self.world.guide
        turn, taken = state.turns, 0
        # A game that never ends is for the referee to report.
        while not state.is_over() and taken <= MOST_ACTIONS_IN_A_TURN and turn <= MOST_TURNS:
            action = self._choose(legal_actions(state))
            if guide.starts_rolls(action):
                self._rolled[action] += 1
                self._load_dice(action, self._rolled[action])
            self.actions.append(action)
            state.apply(action)
            taken += 1
            if state.turns != turn and not state.is_over():
                if (chances := guide.chances(state)) is not None:
                    self.estimated = True
                    return chances[self.seat]
                turn, taken = state.turns, 0
                self._load_dice(turn)
        return _reward(state.outcome, self.seat)

    def _load_dice(self, *occasion: object) -> None:
        self.state.dice.stream.seed(f"{self.world.luck}{occasion}")

    def _choose(self, actions: list[Action]) -> Action:
        seat = self.state.seat
        if seat == self.seat and not self.forced and len(actions) > 1 and self.path[-1].ripe:
            self._descend(actions)
        if self.forced:
            action = self.forced.pop(0)
            if seat == self.seat and action in actions:
                # Any plan that the heuristic bot had made no longer holds.
                self.players.pop(seat, None)
                return action
            self.forced.clear()
        if len(actions) == 1:
            return actions[0]
        if seat not in self.players:
            self.players[seat] = self.world.bot(seat), self.state.view(seat)
        bot, view = self.players[seat]
        return bot.choose(view, actions)

    def _descend(self, actions: list[Action]) -> None:
        # The first step of a heuristic line has to be taken before the next choice comes up.
        if not self.actions:
            return
        known, offered = self.path[-1].next, tuple(actions)
        if offered not in known:
            known[offered] = Node(self.world.guide.lines(self.state, Random(self.world.luck)))
        if len(known[offered].edges) > 1:
            self.path.append(known[offered].select())
            self.forced = list(self.path[-1].line)


def _reward(outcome: Outcome | None, seat: int) -> float:
    if outcome is None or not (outcome.winners or outcome.lost):
        return _DRAW
    if seat not in outcome.winners:
        return 0.0
    return _DRAW if outcome.drawn else 1.0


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
        self.adviser_stream = stream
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
        self.adviser = self.table.heuristic_bot(self.adviser_stream)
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
