"""One iteration: down the tree and on with heuristic bots, in one guess at what is hidden."""

from collections import Counter
from random import Random

from cardwright.bots.search.tree import Edge, Node
from cardwright.engine.guide import Guide
from cardwright.engine.loop import MOST_ACTIONS_IN_A_TURN, MOST_TURNS, legal_actions
from cardwright.engine.rules import Bot, Table
from cardwright.engine.state import Action, Outcome, State, View

_DRAW = 0.5


class World:
    """Every line that is tried in it meets the same cards, dice and whims of the bots."""

    def __init__(self, table: Table, guide: Guide, state: State, luck: int) -> None:
        self.table = table
        self.guide = guide
        self.state = state
        self.luck = luck

    def bot(self, seat: int) -> Bot:
        return self.table.heuristic_bot(Random(self.luck + seat))

    def iterate(self, edge: Edge) -> "Playout":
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
