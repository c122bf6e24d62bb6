"""The sketches of the bundled games' hardest rules, and whole games beside Python."""

from random import Random

import pytest
from script_kit import RACE, scripted  # noqa: F401
from scripting.kit import game_of, lineups
from scripting.mutations import try_spoilt
from scripting.oracle import compare

from cardwright import api
from cardwright.engine.journal import Journal
from cardwright.games.loading import load_rules


@pytest.mark.parametrize("name", ["stakes", "chain"])
def test_a_sketch_passes_its_scenarios_and_plays_as_under_python(name):
    game = game_of(name)
    report = api.check_rules(game, games=20, bots=["random"])
    assert report.ok, report.problems
    compare(game, lineups(game), range(1))


def test_a_kit_plays_as_under_python():
    game = game_of("tricks")
    compare(game, lineups(game), range(2))


def test_a_guess_keeps_a_face_down_price_within_its_stake():
    game = game_of("stakes")
    laid = [{"card": "scout", "host": "ford", "face_down": True, "stake": n} for n in (1, 4)]
    rival = {"army": laid, "hand": ["giant", "knight"], "deck": ["archer"]}
    position = {"step": "deploy", "locations": ["ford"], "players": [{}, rival]}
    state = load_rules(game).table(game.cards, game.options).arrange(position, Journal())
    armies = [state.resample(0, Random(n)).facts()["players"]["2"]["army"] for n in range(40)]
    assert {(low["card"], high["card"]) for low, high in armies} == {
        ("scout", "scout"),
        ("scout", "archer"),
        ("scout", "knight"),
    }


def test_spoilt_scripts_are_refused_in_plain_words_or_play():
    assert "refused" in [try_spoilt("stakes", seed) for seed in range(4)]


def test_a_field_is_not_taken_for_the_step_of_its_name(scripted):  # noqa: F811
    more = """
@step
def peek(player: Player) -> None:
    choose(player, "peek", [player.score])


@step
def score(player: Player) -> None:
    choose(player, "score", [1])


def play() -> None:
    for player in turns():
        peek(player)
        score(player)
"""
    scripted.script(RACE[: RACE.index("def play()")] + more)
    game = api.load_game("toy")
    state = load_rules(game).table(game.cards, game.options).arrange({"step": "score"}, Journal())
    assert [state.words(action) for action in state.actions()] == ["score 1"]
