from itertools import product

import pytest

from cardwright.playtest.audited_games import mixed_fixtures
from cardwright.playtest.replay_file import load_replay
from cardwright.playtest.rule_checks import check_rules


def test_a_sound_game_passes_with_a_summary(toy):
    run = toy.run("rules check toy --games 30")
    assert run.code == 0
    assert run.out == (
        "Passed: 2 scenarios and 30 bot games of 2 to 4 players (seed 1); 0 errors, 0 warnings.\n"
    )
    assert not (toy.root / "output").exists()


def test_the_games_mix_tables_decks_and_bots():
    legal = {players: [0, 1, 2, 3] for players in (2, 3, 4)}
    games = list(mixed_fixtures(legal, ["heuristic", "random"], 120, seed=1))
    assert {len(game.decks) for game in games} == {2, 3, 4}
    duels = [game for game in games if len(game.decks) == 2]
    assert {game.decks for game in duels} == set(product(range(4), repeat=2))
    assert {game.bots for game in duels} == set(product(["heuristic", "random"], repeat=2))
    assert len({game.seed for game in games}) == 120


@pytest.mark.parametrize(
    ("fault", "rule"),
    [
        ("vanish", "one-place"),
        ("crash", "crash"),
        ("stuck", "legal-action"),
        ("endless", "turn-ends"),
    ],
)
def test_a_planted_bug_fails_and_saves_a_replay(toy, fault, rule):
    run = toy.run(f"rules check toy --games 4 --set fault={fault} --json")
    (problem,) = run.json["problems"]
    assert (run.code, run.json["ok"], problem["rule"]) == (1, False, rule)
    assert problem["file"].startswith("output/toy/")
    assert f"seed {load_replay(problem['file']).seed}" in problem["message"]
    assert f"The game failed here ({rule})" in toy.run(f"replay {problem['file']}").out


def test_it_stops_once_enough_games_have_failed(toy):
    assert check_rules(toy.game(fault="stuck"), games=300).games == 20


def test_it_warns_of_what_never_showed_and_of_free_text(toy):
    toy.write("decks/court.txt", "Name: Court\n1 King\n1 Bard\n4 Thief\n")
    run = toy.run("rules check toy court --games 12 --json")
    assert (run.code, run.json["ok"]) == (0, True)
    found = [(p["rule"], p["severity"], p["file"], p["line"]) for p in run.json["problems"]]
    cards = "carddb/toy/cards/raiders.yaml"
    assert found == [
        ("never-played", "warning", cards, 6),
        ("never-fired", "warning", cards, 6),
        ("not-simulated", "warning", cards, 7),
    ]
    assert "In 12 bot games with Court: King was never played." in run.out


def test_it_warns_of_stalls(toy):
    problems = check_rules(toy.game(round_cap=2), ["wolves"], games=9).problems
    (stall,) = [problem for problem in problems if problem.rule == "stall"]
    assert "9 of 9 bot games with Wolves stalled" in stall.message


def test_an_illegal_deck_fails_and_the_rest_still_runs(toy):
    toy.write("decks/thin.txt", "Name: Thin\n2 Axe\n")
    result = check_rules(toy.game(), ["thin", "wolves"], games=6, players=3)
    assert not result.ok
    assert (result.scenarios, result.games, result.players) == (2, 6, (3,))
    assert {problem.file for problem in result.problems} == {"carddb/toy/decks/thin.txt"}


def test_broken_cards_still_give_json(toy):
    toy.edit("cards/raiders.yaml", "might: 9", "might: huge")
    run = toy.run("rules check toy --json")
    assert (run.code, run.json["ok"], run.json["problems"][0]["line"]) == (1, False, 5)
