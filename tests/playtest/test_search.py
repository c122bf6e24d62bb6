"""The search bot, in small games whose best play can be reckoned by hand, and in every real one."""

from copy import copy
from functools import partial
from random import Random

import pytest

from cardwright.bots.names import seat_bots
from cardwright.bots.search import SearchBot
from cardwright.decks.files import reference_decks
from cardwright.engine.dice import Dice
from cardwright.engine.guide import Guide
from cardwright.engine.loop import Log, play_out
from cardwright.engine.rules import Bot
from cardwright.engine.state import Outcome, State
from cardwright.games.loading import load_game, load_rules
from cardwright.playtest.matchup_games import playtest
from cardwright.project.folders import BUNDLED

GAMES = sorted(file.parent.name for file in BUNDLED.glob("carddb/*/game.yaml"))


class Doors(State):
    """Seat 0 picks a door in each room, then wins with the percentage that `odds` gives."""

    def __init__(self, rooms, doors, odds, secret=0):
        super().__init__(Dice(Random(0)), None)
        self.rooms, self.doors, self.odds, self.secret = rooms, doors, odds, secret
        self.path = ()
        self.ends = []

    def actions(self):
        return [("open", door, len(self.path)) for door in range(self.doors)]

    def apply(self, action):
        assert action in self.actions()
        self.path += (action[1],)
        if len(self.path) == self.rooms:
            self.ends.append(self.path)
            won = self.dice.roll(100) < self.odds(self.path, self.secret)
            self.outcome = Outcome((0 if won else 1,), "doors")

    def words(self, action):
        return f"open {action[1]}"

    def facts(self):
        return {}

    def view(self, seat):
        return None

    def clone(self):
        twin = copy(self)
        twin.dice = self.dice.clone()
        return twin

    def resample(self, seat, stream):
        twin = copy(self)
        twin.dice, twin.secret = Dice(Random(stream.random())), stream.randrange(self.doors)
        return twin


class FirstDoor(Bot):
    def choose(self, view, actions):
        return actions[0]


class Hall:
    def __init__(self, bot=FirstDoor, guide=Guide):
        self.bot, self.guide = bot, guide

    def named_bot(self, name, seed, seat):
        return None

    def heuristic_bot(self, stream):
        return self.bot()


def path(state, budget, seed=0, **table):
    bots = seat_bots(Hall(**table), [f"search:{budget}"], seed, state)
    play_out(state, bots, None, Log())
    return state.path


@pytest.mark.parametrize("seed", range(5))
def test_it_finds_the_door_that_the_heuristic_misses(seed):
    assert path(Doors(1, 5, lambda path, _: (30, 10, 35, 90, 20)[path[0]]), 200, seed) == (3,)


def test_luck_alone_does_not_lead_it_from_the_heuristics_choice():
    # Every door meets the same dice, so a worse one can never look better.
    assert {path(Doors(1, 6, lambda p, _: 50 - p[0]), 40, seed) for seed in range(20)} == {(0,)}


def test_it_looks_past_its_next_move():
    # Door 1 loses with the heuristic's second move, and wins with the other.
    odds = {(0, 0): 20, (0, 1): 20, (1, 0): 20, (1, 1): 100}
    assert path(Doors(2, 2, lambda path, _: odds[path]), 400) == (1, 1)


def test_it_cannot_tell_where_the_prize_is():
    def odds(path, secret):
        return 100 * (path[0] == secret)

    for seed in range(5):
        assert len({path(Doors(1, 3, odds, secret), 30, seed) for secret in range(3)}) == 1


@pytest.mark.parametrize("budget", [8, 9, 17, 64, 333])
@pytest.mark.parametrize("doors", [2, 7, 40])
def test_it_keeps_to_its_budget(budget, doors):
    state = Doors(1, doors, lambda path, secret: 100 * ((path[0] + secret) % 2))
    path(state, budget)
    assert 2 <= len(state.ends) - 1 <= budget


def test_a_heuristic_bots_plan_survives_the_search():
    class Planner(Bot):
        """Only one that opened the first door knows the second."""

        planned = 0

        def choose(self, view, actions):
            if actions[0][2] == 0:
                self.planned = 2
            return actions[self.planned]

    odds = {(2, 2): 80, (2, 1): 40}
    assert path(Doors(2, 3, lambda path, _: odds.get(path, 0)), 100, bot=Planner) == (2, 2)


def test_a_guides_line_is_followed_to_its_end():
    class Hint(Guide):
        def lines(self, state, stream):
            return [] if state.path else [(("open", 2, 0), ("open", 1, 1), ("open", 2, 2))]

    state = Doors(3, 3, lambda path, _: 100 * (path == (2, 1, 2)))
    assert path(state, 16, guide=Hint) == (2, 1, 2)


@pytest.mark.parametrize("name", GAMES)
def test_its_choice_does_not_depend_on_what_is_hidden(name):
    game = load_game(name, project=BUNDLED)
    rules, decks = load_rules(game), reference_decks(game)
    table = rules.table(game.cards, game.options)

    def search(state):
        """The choice, and all that it rested on: each guess, and each estimate."""
        seen = []

        def guess(stream):
            guessed = state.resample(state.seat, stream)
            seen.append(guessed.facts())
            return guessed

        before = state.facts()
        choice = SearchBot(table, guess, 12, Random(1)).choose(
            state.view(state.seat), state.actions()
        )
        assert choice in state.actions() and state.facts() == before
        return choice, seen

    state, stream, searched = table.deal(decks[:2], 1), Random(1), 0
    bots = seat_bots(table, ["heuristic"] * 2, 1)
    while searched < 4:
        actions = state.actions()
        if actions[1:] and state.turns > 2 + searched and table.guide().lines(state, stream):
            other = state.resample(state.seat, stream)
            assert other.facts() != state.facts()
            assert search(other) == search(state)
            searched += 1
        view = state.view(state.seat)
        state.apply(bots[state.seat].choose(view, actions) if actions[1:] else actions[0])


def test_a_plug_in_without_a_guide_gets_the_same_games_from_the_same_seed(toy):
    run = partial(playtest, toy.game(goal=1), ["wolves"], games=4, bots=["search:8", "random"])
    first = run().to_json()
    assert first == run().to_json()
    assert first["matchups"][0]["bots"] == ["search:8", "random"]


@pytest.mark.parametrize(
    ("bot", "hint"),
    [
        ("search:0", "from 8 to"),
        ("search:", "search:200"),
        ("search:many", "search:200"),
        ("serch:20", "Did you mean 'search'"),
        ("random:20", "Only the search bot"),
    ],
)
def test_a_wrong_budget_exits_with_2(toy, bot, hint):
    run = toy.run(f"playtest toy --bots {bot}")
    assert run.code == 2 and hint in run.err
