"""Scenarios, invariants and the heuristic bot."""

import re
from random import Random

import pytest
from cardwright.games.colossus.board import Board
from cardwright.games.colossus.phases import attack, main, playing, start
from cardwright.games.colossus.pieces import Follower
from cardwright.games.colossus.play import Play
from cardwright.games.colossus.state import Game
from cardwright.games.colossus.vocabulary.abilities import GRAMMAR
from cardwright.games.colossus.vocabulary.conditions import CONDITIONS
from cardwright.games.colossus.vocabulary.context import MOMENTS
from cardwright.games.colossus.vocabulary.effects import EFFECTS
from cardwright.games.colossus.vocabulary.targets import FOLLOWERS
from colossus_kit import FOLDER, arranged, bundled, scenario_table
from game_kit import move

from cardwright import api
from cardwright.engine.state import DONE
from cardwright.project.folders import BUNDLED

WORDS = {*GRAMMAR.heads, *MOMENTS, *CONDITIONS, *EFFECTS, *FOLLOWERS["properties"]}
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


def offering(verb):
    """A Main Phase that allows the move with any card in hand, any number of times."""
    return lambda step, game: [DONE, *((verb, card.index, 0) for card in game.hands[step.seat])]


@pytest.mark.parametrize(
    ("invariant", "bug", "position", "moves"),
    [
        (
            "points",
            (Play, "pay", lambda *_: None),
            "{p1: {hand: [t-pawn], locus: [t-red]}}",
            "play t-pawn",
        ),
        (
            "level",
            (playing, "may_play", lambda *_: True),
            "{p1: {hand: [t-lurker], locus: [t-red, t-red, t-red, t-red, t-red]}}",
            "play t-lurker",
        ),
        (
            "points",
            (Play, "pay", lambda *_: None),
            "{p1: {colossus: t-idol, locus: [t-red]}}",
            "colossus 1",
        ),
        (
            "level",
            (playing, "may_activate", lambda *_: True),
            "{p1: {colossus: t-idol}, p2: {field: [t-guard]}}",
            "colossus 2",
        ),
        (
            "once-a-turn",
            (main.Main, "actions", offering("set")),
            "{p1: {hand: [t-red, t-white]}}",
            "set t-red, set t-white",
        ),
        ("gems", (main.Main, "actions", offering("gem")), "{p1: {hand: [t-pawn]}}", "gem t-pawn"),
        (
            "x-play",
            (Game, "responses", lambda game, seat: playing.plays(game, seat, x_play=False)),
            "{p2: {hand: [t-pawn], locus: [t-red]}}",
            "done, play t-pawn",
        ),
        (
            "damage",
            (Board, "lethal", lambda *_: False),
            "{p1: {hand: [t-bolt], field: [t-pawn], locus: [t-red]}}",
            "play t-bolt, target t-pawn, done, done",
        ),
        (
            "hand",
            (main.HandLimit, "finish", lambda *_: None),
            f"{{p1: {{hand: [{', '.join(['t-red'] * 8)}]}}}}",
            "done, done, done",
        ),
        (
            "complete",
            (start, "_reveal", lambda game, seat, _: game.end([seat], "gem_complete")),
            f"{{step: declaration, p1: {{locus: [{FIVE}, t-pawn]}}}}",
            "complete",
        ),
        (
            "unique",
            (playing, "may_play", lambda *_: True),
            "{p1: {hand: [t-hero], field: [t-hero], locus: [t-red]}}",
            "play t-hero, done, done",
        ),
        (
            "attack",
            (Follower, "settled", True),
            "{p1: {field: [t-pawn new]}}",
            "attack t-pawn, deck",
        ),
        (
            "block",
            (attack, "blockers", lambda board, _: board.players[1].field),
            "{p1: {field: [t-bird]}, p2: {field: [t-pawn]}}",
            "attack t-bird, deck, done, done, block t-pawn",
        ),
        (
            "deck-out",
            (Play, "check_decks", lambda _: None),
            "{step: declaration, p1: {deck: [t-red]}}",
            "done",
        ),
        (
            "cards",
            (Play, "to_hand", lambda *_: None),
            "{p1: {hand: [t-gust], field: [t-pawn], locus: [t-red]}}",
            "play t-gust, target t-pawn, done, done",
        ),
    ],
)
def test_the_auditor_catches_a_planted_bug(monkeypatch, invariant, bug, position, moves):
    monkeypatch.setattr(*bug)
    state = arranged(position)
    auditor = scenario_table().auditor(state)
    assert auditor.broken() == []
    move(state, *moves.split(", "))
    assert [name for name, _ in auditor.broken()] == [invariant]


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
    assert state.view(0).data()["p1"]["row"] == "t-red up, t-pawn"
    assert state.view(1).data()["p1"]["row"] == "t-red up, face-down"
