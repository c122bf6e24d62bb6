"""The example games, run as their READMEs say."""

import shutil
from pathlib import Path

import pytest

from cardwright import api
from cardwright.playtest.estimates import Estimate
from cardwright.playtest.wording import interval

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def example(tmp_path, scripted, monkeypatch):
    """Gives a function that goes into a copy of an example, and returns what runs commands."""

    def enter(name):
        monkeypatch.chdir(shutil.copytree(EXAMPLES / name, tmp_path / name))
        return scripted.run

    return enter


@pytest.mark.parametrize("name", ["brag", "klondike"])
def test_an_example_is_short_and_plays_without_a_warning(example, name):
    run = example(name)
    assert not run(f"check {name} --json").json["problems"]
    checked = run(f"rules check {name} --games 8 --jobs 1 --json").json
    assert checked["scenarios"] > 10 and checked["games"] == 8 and not checked["problems"]
    assert run(f"playtest {name} --games 4 --jobs 1 --no-report --bots random").code == 0
    script = Path("carddb", name, "rules.py").read_text(encoding="utf-8")
    assert len(script.splitlines()) < 200


def test_a_game_whose_moves_hold_no_card_has_no_idle_cards(example):
    example("brag")
    game = api.load_game("brag", settings={"deals": 2})
    page = api.playtest_report(game, games=30, bots=["random"]).html()
    for words in ("never came into play", "Came into play", "Ability used", "most often end"):
        assert words not in page
    assert "<small>rank&nbsp;14</small>" in page


def test_a_solitaire_that_stalls_is_unfinished_and_the_bot_is_suspected(example):
    example("klondike")
    game = api.load_game("klondike", settings={"round_cap": 5})
    report = api.playtest_report(game, games=4, bots=["random"])
    page = report.html()
    for text in (str(report), page):
        assert "Unfinished" in text and "The random bot may be the cause" in text
        for words in ("Draws", "a draw", "Neither", "First seat", "s turn"):
            assert words not in text
    assert "Moves\n  1. " in page and "the game is unfinished" in page


def test_compare_states_a_solitaires_wins_once(example):
    told = example("klondike")("compare klondike --set passes=1 --games 300 --jobs 1").out
    assert told.count("Games are won less often") == 1
    assert "Lost" not in told and "lost" not in told and "ending" not in told.lower()


def test_an_interval_beside_zero_shows_its_side():
    assert interval(Estimate(-0.15, -0.3, -0.004), 1) == "-0.300 to -0.004"
    assert interval(Estimate(-0.15, -0.3, 0.004), 1) == "-0.3 to +0.0"


def test_a_failed_check_counts_its_errors_first(example):
    run = example("klondike")
    checks = Path("carddb/klondike/checks/moves.yaml")
    text = checks.read_text(encoding="utf-8")
    checks.write_text(text.replace("ending: stuck", "ending: all_home"), encoding="utf-8")
    failed = run("rules check klondike --games 0")
    assert "Failed: 1 error, 0 warnings. Checked 11 scenarios" in failed.out + failed.err
