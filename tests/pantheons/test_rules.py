"""The scenarios, which between them leave nothing out; positions; and the bot."""

import re
from random import Random

import pytest
from pantheons_kit import FOLDER, arranged, bundled, scenario_table

from cardwright.engine.rules import PositionError
from cardwright.games.loading import load_rules
from cardwright.playtest.scenarios import read_scenarios, run_scenarios
from cardwright.project.folders import BUNDLED

RULEBOOK = (FOLDER / "rulebook.md").read_text(encoding="utf-8")
RECORDS = load_rules(bundled()).outline.structures.records
ABILITY = RECORDS["Ability"].keys
WORDS = {*ABILITY, *RECORDS["Effect"].keys, *RECORDS["Kind"].keys} - {"name"}
WORDS -= {"count", "each", "amount"}
WORDS |= {*ABILITY["when"].settings["one_of"], *ABILITY["trait"].settings["one_of"]}
VERBS = load_rules(bundled()).verbs


@pytest.fixture(scope="module")
def scenarios():
    found, problems = read_scenarios(bundled(), load_rules(bundled()))
    assert [str(problem) for problem in problems] == []
    return found


def test_the_scenarios_pass(scenarios):
    assert [str(problem) for problem in run_scenarios(scenarios, load_rules(bundled()))] == []


def test_every_word_and_every_section_of_the_rules_of_play_is_covered(scenarios):
    play = RULEBOOK[RULEBOOK.index("## Setting up") : RULEBOOK.index("## Building a deck")]
    # These two have nothing but their subsections.
    headings = set(re.findall(r"^#+ (.+)$", play, re.MULTILINE)) - {"Moving", "Attacking"}
    covered = {label for scenario in scenarios for label in scenario.covers}
    assert (headings | WORDS) - covered == set()


def test_every_verb_is_played(scenarios):
    done = [step["do"] for each in scenarios for step in each.data["steps"] if "do" in step]
    moves = [move for each in done for move in ([each] if isinstance(each, str) else each)]
    assert {move.split()[0] for move in moves} == set(VERBS)


def test_the_manual_names_every_word_option_and_move():
    manual = (BUNDLED / "docs" / "pantheons.md").read_text(encoding="utf-8")
    named = set(re.findall(r"`([\w-]+)[ :`]", manual))
    assert {*WORDS, *bundled().options, *VERBS} - named == set()


@pytest.mark.parametrize(
    ("side", "words"),
    [
        ("{field: [t-levy 2]}", "in play with 2 damage"),
        ("{cities: {t-north: {garrison: [t-boat]}}}", "not in a city that can hold it"),
        ("{field: [t-boat, t-levy aboard, t-host aboard]}", "T Boat cannot carry"),
        ("{field: [t-levy aboard]}", "List its ship before it"),
        ("{field: [t-levy marchnig]}", "cannot be 'marchnig'"),
        ("{field: [t-levy+t-host]}", "There is no leader or hero 't-host'. That is an army."),
        ("{hand: [t-lvey]}", "Did you mean 't-levy'?"),
    ],
)
def test_a_position_is_checked(side, words):
    with pytest.raises(PositionError, match=re.escape(words)):
        arranged(f"{{step: build, p1: {side}}}")


@pytest.mark.parametrize(
    ("position", "moves", "choice"),
    [
        # It plays the card that wins before it lays a terrain.
        (
            "{step: build, p1: {power: 3, hand: [t-field, t-north], cities: {t-empire: {}}}}",
            [],
            "play t-north",
        ),
        # It attacks the city that it can beat, and none if it can beat neither.
        (
            "{step: attack, p1: {field: [t-clan marching]},"
            " p2: {cities: {t-south: {garrison: [t-host]}, t-north: {garrison: [t-levy]}}}}",
            [],
            "attack t-north",
        ),
        (
            "{step: attack, p1: {field: [t-clan marching]},"
            " p2: {cities: {t-south: {garrison: [t-host]}}}}",
            [],
            "done",
        ),
        # It spends a Power to save a city.
        (
            "{step: attack, p1: {field: [t-levy marching]},"
            " p2: {power: 1, powers: [t-wrath], cities: {t-south: {}}}}",
            ["attack t-south", "send t-levy", "done", "done"],
            "invoke t-wrath",
        ),
    ],
)
def test_the_bot(position, moves, choice):
    state = arranged(position, *moves)
    bot = scenario_table().heuristic_bot(Random(0))
    assert state.words(bot.choose(state.view(state.seat), state.actions())) == choice


def test_a_deck_that_has_been_looked_through_is_secret_again():
    position = "{step: set-up, p1: {power: 3, deck: [t-north, t-levy]}, p2: {deck: [t-host]}}"
    state = arranged(position)
    assert state.view(1).data()["players"]["1"]["deck"] == [None, None]
    state = arranged(position, "found t-north")
    assert state.view(0).data()["players"]["1"]["deck"] == [None]
