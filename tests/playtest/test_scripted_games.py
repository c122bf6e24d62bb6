"""Which rules a game has, and what is refused before any script is compiled."""

import pytest

from cardwright.playtest.lab.tuning.yaml_edits import with_number
from cardwright.playtest.scenarios.matching import matches

OPENING = "format: 1\ntitle: Numbers\n"


def test_a_script_needs_no_engine_for_its_options(scripted):
    assert scripted.game().options["target"] == 9
    for nothing in ("rules:\n", "rules:\n  options:\n    # target: 4\n"):
        scripted.write("game.yaml", OPENING + nothing)
        assert scripted.game().options["target"] == 9
    scripted.write("game.yaml", f"{OPENING}rules:\n  options: {{target: 4}}\n")
    assert scripted.game().options["target"] == 4
    assert scripted.game(target="7").options["target"] == 7


def test_a_script_and_an_engine_together_are_refused_at_the_engine(scripted):
    scripted.write("game.yaml", f"{OPENING}rules:\n  engine: magnamund\n")
    run = scripted.run("playtest toy")
    assert run.code == 1
    assert "game.yaml:4: " in run.err and "also has a script, rules.py" in run.err


def test_a_game_without_rules_is_told_of_kits(scripted):
    (scripted.folder / "rules.py").unlink()
    assert "`cardwright kit toy duel`" in scripted.run("playtest toy").err
    scripted.write("game.yaml", f"{OPENING}rules:\n  options: {{target: 4}}\n")
    assert "the game has no script" in scripted.run("playtest toy").err


def test_a_script_that_an_editor_saved_in_its_own_way_is_named(scripted):
    scripted.write("rules.py", "{\\rtf1\\ansi PLAYERS = 2}")
    assert "rules.py:1: This was saved as rich text" in scripted.run("playtest toy").err
    (scripted.folder / "rules.py").rename(scripted.folder / "rules.py.txt")
    assert "has rules.py.txt" in scripted.run("playtest toy").err
    scripted.write("game.yaml", f"{OPENING}rules:\n  options: {{target: 4}}\n")
    assert "has rules.py.txt" in scripted.run("playtest toy").err


@pytest.mark.parametrize(
    ("options", "refusal"),
    [
        ("--bots lerned", "learned"),
        ("--players 2", "is for 3 players, not 2"),
        ("mine.txt", "takes no deck lists"),
    ],
)
def test_what_a_script_does_not_allow_is_said_plainly(scripted, options, refusal):
    run = scripted.run(f"playtest toy {options}")
    assert run.code == 2 and refusal in run.err


def test_a_bare_id_matches_a_card_in_play():
    field = [{"card": "imp", "damage": 1}, {"card": "ox", "damage": 0}]
    assert matches(["ox", "imp"], field)
    assert matches(["ox", {"damage": 1}], field)
    assert not matches(["imp", "imp"], field)
    assert not matches(["imp", {"damage": 1}], field)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("title: A\n", "title: A\nrules: {options: {life: 9}}\n"),
        ("rules:\n  options:\n", "rules:\n  options: {life: 9}\n"),
        ("rules:\n  options:\n    hand: 5\n", "rules:\n  options:\n    hand: 5\n    life: 9\n"),
    ],
)
def test_an_option_that_is_not_listed_is_added(before, after):
    assert with_number(before, ["rules", "options", "life"], 9) == after
