"""What every game's engine must do, whatever its rules."""

import json
import shutil
from copy import deepcopy
from dataclasses import replace
from itertools import cycle, islice
from random import Random

import pytest
import toy_game

from cardwright.bots.names import seat_bots
from cardwright.bots.training import TrainingPlan, all_seatings
from cardwright.engine.journal import Journal
from cardwright.engine.loop import Log, play_out
from cardwright.engine.state import DONE, ROUND_CAP, IllegalAction
from cardwright.games.game_data import GameData
from cardwright.games.loading import load_game, load_rules
from cardwright.playtest.referee import Batch, Fixture, Referee
from cardwright.playtest.replay import transcribe
from cardwright.playtest.replay_file import load_replay, write_replay
from cardwright.playtest.seating import choose_decks
from cardwright.project.folders import BUNDLED

ENGINES = ["toy", *sorted(file.parent.name for file in BUNDLED.glob("carddb/*/game.yaml"))]
KITS = ["duel", "deck-builder", "tricks"]
# Positions kept from each game.
SAMPLES = 14


class Subject:
    """A game, with a few bot games at each size of table and positions from all through them."""

    def __init__(self, game):
        self.rules = load_rules(game)
        self.decks = choose_decks(game, ())
        fewest, most = self.rules.players
        game_data, self.bot = GameData.of(game), "heuristic"
        # Those that need only their view, and no state to guess at.
        self.bots = [self.bot]
        if game.script:
            seatings = all_seatings(dict.fromkeys(range(fewest, most + 1), self.decks))
            game_data = replace(
                game_data, weights=TrainingPlan(game_data, seatings, 40).learn(None).weights
            )
            self.bots = [name.replace("search", "search:8") for name in self.rules.bot_names()]
        self.table = game_data.table()
        self.batch = Batch.of(game_data, self.decks, audited=False, recorded=True)
        mixes = ([self.bot], ["random", self.bot])
        sizes = [(players, mix) for players in range(fewest, most + 1) for mix in mixes]
        self.fixtures = [
            Fixture(
                seed,
                tuple((seed + seat) % len(self.decks) for seat in range(players)),
                tuple(islice(cycle(mix), players)),
            )
            for seed, (players, mix) in enumerate(sizes)
        ]
        self.logs = [self.play(self.deal(f), f.bots, f.seed) for f in self.fixtures]

    def deal(self, fixture, journal=None):
        return self.table.deal([self.decks[deck] for deck in fixture.decks], fixture.seed, journal)

    def play(self, state, bots, seed):
        log = Log()
        play_out(state, seat_bots(self.table, bots, seed), None, log)
        return log.actions

    def positions(self, samples=SAMPLES):
        """Each is the true state, its players, and the actions that followed."""
        for fixture, actions in zip(self.fixtures, self.logs, strict=True):
            state = self.deal(fixture, Journal())
            picks = Random(fixture.seed).sample(range(len(actions)), min(samples, len(actions)))
            for number, action in enumerate(actions):
                if number in picks:
                    yield state, len(fixture.decks), actions[number:]
                state.apply(action)


@pytest.fixture(scope="module", params=ENGINES + KITS)
def subject(request, tmp_path_factory):
    project = toy_game.HERE / "project" if request.param == "toy" else BUNDLED
    if request.param in KITS:
        project = tmp_path_factory.mktemp("kit")
        shutil.copytree(BUNDLED / "kits" / request.param, project / "carddb" / request.param)
    with pytest.MonkeyPatch.context() as patch:
        toy_game.install(patch)
        yield Subject(load_game(request.param, project=project))


def snapshot(state):
    return deepcopy(
        (state.facts(), state.actions(), state.seat, state.round, state.turns, state.outcome)
    )


def wander(state, stream, steps):
    for _ in range(steps):
        if state.outcome is None:
            state.apply(stream.choice(state.actions()))


def test_playing_a_clone_leaves_the_original_alone(subject):
    # The original then goes on with its recorded actions, which shows that its dice are its own.
    for state, _, _ in subject.positions():
        before, twin = snapshot(state), state.clone()
        assert snapshot(twin) == before
        assert twin.journal is None
        wander(twin, Random(1), 40)
        assert snapshot(state) == before


def test_a_clone_has_the_same_future_and_does_not_follow_the_original(subject):
    for fixture, actions in zip(subject.fixtures, subject.logs, strict=True):
        state, twins = subject.deal(fixture), []
        for number, action in enumerate(actions):
            if number % (len(actions) // 5 + 1) == 1:
                twins.append((state.clone(), snapshot(state), actions[number:]))
            state.apply(action)
        for twin, then, rest in twins:
            assert snapshot(twin) == then
            for action in rest:
                twin.apply(action)
            assert (twin.facts(), twin.outcome) == (state.facts(), state.outcome)


def test_replays_reproduce_from_their_files(subject, tmp_path):
    referee = Referee(subject.batch)
    for fixture, actions in zip(subject.fixtures, subject.logs, strict=True):
        recorded = referee.play(fixture).replay
        assert recorded.failure is None
        untold = tuple(transcribe(subject.deal(fixture), actions))
        assert recorded.actions == untold, "a journal must not change the game"
        write_replay(recorded, tmp_path / "game.json")
        replay = load_replay(tmp_path / "game.json")
        assert replay == recorded
        assert replay.events
        assert replay.divergence() is None


def test_games_that_a_table_plays_itself_are_those_of_the_loop(subject):
    batch = replace(subject.batch, audited=True, followed=True)
    fixtures = [replace(each, bots=("random",) * len(each.bots)) for each in subject.fixtures]
    if batch.game_data.script:
        last = subject.fixtures[-1]
        fixtures += [replace(last, bots=(bot, *last.bots[1:])) for bot in subject.bots]
    quick, told = (Referee(replace(batch, recorded=each)) for each in (False, True))
    for one, other in zip(quick.play_all(fixtures), told.play_all(fixtures), strict=True):
        assert replace(one, course=None) == replace(other, replay=None, course=None)
        assert (one.course.gauges, one.course.firsts) == (other.course.gauges, other.course.firsts)


def test_an_illegal_action_raises_and_changes_nothing(subject):
    for state, _, rest in subject.positions():
        before = snapshot(state)
        verb, first, second = rest[0]
        wrong = [DONE, ("no-such-verb", 0, 0), (verb, 9999, second), (verb, first, -9999), *rest]
        for action in [action for action in wrong if action not in state.actions()][:12]:
            with pytest.raises(IllegalAction):
                state.apply(action)
        assert snapshot(state) == before


def test_actions_verbs_and_endings_are_as_declared(subject):
    rules = subject.rules
    assert ROUND_CAP in rules.endings
    for fixture, played in zip(subject.fixtures, subject.logs, strict=True):
        state = subject.deal(fixture)
        for action in played:
            actions = state.actions()
            assert DONE not in actions[1:]
            assert len(set(actions)) == len(actions)
            assert {state.words(each).split()[0] for each in actions} <= rules.verbs
            assert 0 <= state.seat < len(fixture.decks)
            state.apply(action)
        assert state.outcome.ending in rules.endings
        assert set(state.outcome.winners) <= set(range(len(fixture.decks)))
        with pytest.raises(IllegalAction):
            state.apply(played[-1])


def test_facts_and_views_are_plain_data(subject):
    for state, _, _ in subject.positions(3):
        for data in (state.facts(), state.view(state.seat).data()):
            assert json.loads(json.dumps(data))


def test_a_view_follows_its_state(subject):
    fixture, actions = subject.fixtures[0], subject.logs[0]
    state = subject.deal(fixture)
    view = state.view(0)
    at_first = deepcopy(view.data())
    for action in actions[: len(actions) // 2]:
        state.apply(action)
    assert view.data() == state.view(0).data() != at_first


def test_a_view_does_not_change_with_what_is_hidden(subject):
    changed = tried = 0
    for number, (state, players, _) in enumerate(subject.positions()):
        before = snapshot(state)
        for seat in range(players):
            guess = state.resample(seat, Random(number))
            assert guess.view(seat).data() == state.view(seat).data()
            assert guess.journal is None
            changed += guess.facts() != state.facts()
            tried += 1
        assert snapshot(state) == before
    assert changed > tried / 2, "resampling must really change the hidden facts"


def test_a_bots_choice_does_not_change_with_what_is_hidden(subject):
    def choice(state, seed):
        bots = seat_bots(subject.table, subject.bots, seed)
        return [bot.choose(state.view(state.seat), state.actions()) for bot in bots]

    decisions = 0
    for number, (state, _, _) in enumerate(subject.positions(5 * SAMPLES)):
        if len(state.actions()) > 1:
            guess = state.resample(state.seat, Random(number))
            assert guess.actions() == state.actions()
            assert choice(guess, number) == choice(state, number)
            decisions += 1
    assert decisions >= SAMPLES


def test_a_resampled_game_has_dice_of_its_own_and_can_be_played_out(subject):
    def rolls(state):
        dice = state.dice.clone()
        return [dice.roll(1000) for _ in range(4)]

    for number, (state, players, _) in enumerate(subject.positions(2)):
        guess = state.resample(number % players, Random(number))
        assert rolls(guess) != rolls(state)
        subject.play(guess, [subject.bot] * players, number)
        assert guess.outcome.ending in subject.rules.endings
