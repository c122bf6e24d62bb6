"""Scenarios, invariants and the heuristic bot."""

import re
from random import Random

import pytest
from colossus_kit import FOLDER, arranged, bundled, scenario_table

from cardwright import api
from cardwright.engine.rules import PositionError
from cardwright.games.loading import load_rules
from cardwright.project.folders import BUNDLED

RECORDS = load_rules(bundled()).outline.structures.records
HEADS = {"soar", "fleet", "locus_trick", "boost", "when", "activate"}
WORDS = {key for name in ("Condition", "Effect", "Followers") for key in RECORDS[name].keys}
WORDS |= {*HEADS, *RECORDS["Ability"].keys["when"].settings["one_of"]}
FIVE = "t-white, t-white, t-white, t-white, t-white"


def test_the_scenarios_pass_and_cover_every_word():
    result = api.check_rules(bundled(), games=0)
    assert not result.problems
    assert WORDS - {"when"} <= set(result.covers)
    headings = re.findall(r"^#+ (.+)", (FOLDER / "rulebook.md").read_text("utf-8"), re.MULTILINE)
    assert set(result.covers) <= {*WORDS, *headings, "each", "if"}


def test_the_manual_has_every_word_and_option():
    manual = (BUNDLED / "docs" / "colossus.md").read_text("utf-8")
    assert {*WORDS, *bundled().options} <= set(re.findall(r"`(\w+)", manual))


@pytest.mark.parametrize(
    ("position", "words"),
    [
        ("{p1: {field: [t-hero, t-hero]}}", "two of one unique card"),
        ("{p1: {gems: [t-pawn]}}", "There is no gem 't-pawn'. That is a follower."),
        ("{p1: {field: [t-pwan]}}", "No card has the id 't-pwan'. Did you mean 't-pawn'?"),
        ("{p1: {field: [t-pawn of]}}", "'of' means nothing here"),
    ],
)
def test_a_position_is_checked(position, words):
    with pytest.raises(PositionError, match=re.escape(words)):
        arranged(position)


@pytest.mark.parametrize(
    ("position", "moves", "choice"),
    [
        # It declares when it set six Gems, and not when it remembers a decoy among them.
        (f"{{step: declaration, p1: {{locus: [{FIVE}, t-red]}}}}", [], "complete"),
        (f"{{step: declaration, p1: {{locus: [{FIVE}, t-pawn]}}}}", [], "done"),
        # It takes a Deck Out, and otherwise raids a Locus that is about to win.
        (
            f"{{p1: {{field: [t-raider]}}, p2: {{deck: [t-red, t-red], locus: [{FIVE}]}}}}",
            ["attack t-raider"],
            "deck",
        ),
        (
            f"{{p1: {{field: [t-raider]}}, p2: {{locus: [{FIVE}, t-red]}}}}",
            ["attack t-raider"],
            "locus",
        ),
        # It gives up a Follower to guard its sixth Gem.
        (
            f"{{p1: {{field: [t-raider]}}, p2: {{field: [t-pawn], locus: [{FIVE}, t-red]}}}}",
            ["attack t-raider", "locus 1", "done", "done"],
            "block",
        ),
        # It answers in X-Play to save a Follower.
        (
            "{p1: {hand: [t-bolt], locus: [t-red]}, "
            "p2: {field: [t-raider], hand: [t-ward], locus: [t-red]}}",
            ["play t-bolt", "target t-raider"],
            "play t-ward",
        ),
        # With no Gem to hide, it bluffs with a trap.
        (
            "{p1: {hand: [t-guard, t-lurker], gems: [t-white], locus: [t-red up, t-red]}}",
            [],
            "set t-lurker",
        ),
    ],
)
def test_the_bot(position, moves, choice):
    state = arranged(position, *moves)
    bot = scenario_table().heuristic_bot(Random(0))
    assert state.words(bot.choose(state.view(state.seat), state.actions())).startswith(choice)


def test_a_locus_is_secret_from_the_opponent():
    state = arranged("{p1: {hand: [t-pawn], locus: [t-red up]}}", "set t-pawn")
    own, other = (state.view(seat).data()["players"]["1"]["locus"] for seat in (0, 1))
    assert [each["card"] for each in own] == ["t-red", "t-pawn"]
    assert [each["card"] for each in other] == ["t-red", None]
