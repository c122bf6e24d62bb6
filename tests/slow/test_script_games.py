"""Many scripted games beside Python, many guesses, and many spoilt scripts."""

from collections import Counter
from random import Random

import pytest
from scripting.kit import KITS, game_of, lineups
from scripting.mutations import read_spoilt, try_spoilt
from scripting.oracle import compare

from cardwright import api
from cardwright.games.loading import load_rules

GAMES = (*KITS, "stakes", "chain", "tactics")


@pytest.mark.parametrize("name", GAMES[len(KITS) :])
def test_a_sketch_passes_its_scenarios_and_audited_games(name):
    report = api.check_rules(game_of(name), games=2000, bots=["random"])
    assert report.ok, report.problems


@pytest.mark.parametrize("name", GAMES)
def test_games_are_the_same_compiled_as_under_python(name):
    game = game_of(name)
    compare(game, lineups(game), range(40))


@pytest.mark.parametrize("name", GAMES)
def test_a_guess_looks_the_same_to_its_seat_and_plays_on(name):
    game = game_of(name)
    table, seatings = load_rules(game).table(game.cards, game.options), lineups(game)
    for seed in range(10):
        chance, state = Random(seed), table.deal(seatings[seed % len(seatings)], seed)
        while actions := state.actions():
            if chance.random() < 0.1:
                seat = state.seat
                twin = state.resample(seat, chance)
                assert twin.view(seat).data() == state.view(seat).data()
                assert [*map(twin.words, twin.actions())] == [*map(state.words, actions)]
                # The twin differs only in what is hidden, so a guess from it is the same.
                one, other = (each.resample(seat, Random(seed)) for each in (state, twin))
                for _ in range(20):
                    if not one.actions():
                        break
                    one.call("check")
                    action = chance.choice(one.actions())
                    one.apply(action)
                    other.apply(action)
                assert one.facts() == other.facts()
            state.apply(chance.choice(actions))


@pytest.mark.parametrize("name", GAMES)
def test_spoilt_scripts_are_refused_in_plain_words_or_play(name, tmp_path, monkeypatch):
    # None is compiled twice, and they would push other tests' scripts out of the shared cache.
    monkeypatch.setenv("CARDWRIGHT_CACHE", str(tmp_path))
    ends = Counter(try_spoilt(name, seed) for seed in range(60))
    assert ends["refused"] and ends["played"]
    assert {read_spoilt(name, seed) for seed in range(1000, 1200)} == {"read", "refused"}
