"""Every command that plays, on small scripts whose figures can be worked out by hand."""

import json
import shutil
from math import comb

import pytest
from script_kit import COOPERATIVE, RACE, SOLITAIRE

from cardwright.games.game_data import GameData, shared_deck
from cardwright.playtest import batches
from cardwright.playtest.matchup_games import playtest
from cardwright.playtest.replay_file import load_replay

# Three of the 16 cards, at random, reach 9 with two of the four fives, or a five and two twos.
SOLITAIRE_WINS = (comb(4, 3) + comb(4, 2) * 12 + 4 * comb(6, 2)) / comb(16, 3)
SHOW = "    move(card, game.shown)\n"
FAULTS = {
    "empty pile": "    if card.value == 5:\n        move(game.shown.top, game.deck)  # here\n",
    "endless loop": "    while card.value > 0:  # here\n        player.score = 0  # here\n",
}


def test_a_game_without_decks_needs_no_list_and_reports_each_seat(scripted):
    run = scripted.run("playtest toy --games 300")
    assert run.code == 0, run.err
    assert "3 players, random bot, 300 games" in run.out
    assert all(f"{seat} seat" in run.out for seat in ("First", "Second", "Third"))
    figures = json.loads((scripted.root / "output/toy/playtest/report.json").read_text())
    (matchup,) = figures["matchups"]
    assert sum(matchup["seat_wins"]) + matchup["draws"] == 300
    assert matchup["endings"]["empty_hands"] == matchup["draws"]
    assert [card["id"] for card in figures["cards"]] == ["low", "middle", "high"]


def test_whole_parcels_give_the_games_of_the_move_by_move_loop(scripted, monkeypatch):
    def figures(options):
        assert scripted.run(f"playtest toy --games 60 --seed 5 {options}").code == 0
        return (scripted.root / "output/toy/playtest/report.json").read_text()

    quick = figures("--jobs 1")
    assert figures("--jobs 1 --record games") == quick
    for name in ("WORTH_PROCESSES_SECONDS", "COMPILING_SECONDS", "SAMPLE_SECONDS"):
        monkeypatch.setattr(batches, name, 0)
    assert figures("--jobs 2") == quick


def test_a_solitaire_is_won_as_often_as_its_cards_allow(scripted):
    scripted.script(SOLITAIRE)
    (matchup,) = scripted.run("playtest toy --games 4000 --json --no-report").json["matchups"]
    assert matchup["wins"][0] / 4000 == pytest.approx(SOLITAIRE_WINS, abs=0.03)
    assert (matchup["draws"], matchup["losses"]) == (0, 4000 - matchup["wins"][0])


@pytest.mark.parametrize("script", [SOLITAIRE, COOPERATIVE], ids=["solitaire", "cooperative"])
def test_players_on_one_side_win_or_lose_and_never_draw(scripted, script):
    run = scripted.script(script).run("playtest toy")
    assert "Won" in run.out and "Lost" in run.out and "seat" not in run.out
    assert "Wins and losses" in (scripted.root / "output/toy/playtest/report.html").read_text()
    # Three cards are worth at least 3 and at most 15.
    for target, share in ((3, 1), (16, 0)):
        compared = scripted.run(f"compare toy --set target={target} --json").json
        after = {measure["measure"]: measure["after"] for measure in compared["measures"]}
        assert (after["won"], after["lost"]) == (share, 1 - share)


def test_tune_brings_a_solitaire_to_a_win_rate_and_writes_an_unlisted_option(scripted):
    run = scripted.script(SOLITAIRE).run("tune toy --only target --win-rate 95 --apply --json")
    # Only three ones, 20 hands of 560, are worth less than 4.
    assert run.json["changes"] == [{"key": "target", "before": 9, "after": 4}]
    assert scripted.game().options["target"] == 4


def test_compare_reaches_a_cards_numbers_and_quantity(scripted):
    scripted.script(SOLITAIRE)
    for change in ("high.quantity=0", "high.value=2"):
        won, *_ = scripted.run(f"compare toy --set {change} --json").json["measures"]
        assert (won["measure"], won["after"], won["differs"]) == ("won", 0, True)


def test_a_release_keeps_its_script_and_is_played_by_it(scripted):
    assert scripted.script(SOLITAIRE).run("release toy one").code == 0
    scripted.edit("rules.py", "+= card.value", "+= 3")
    assert "rules.py has changed" in scripted.run("changes toy --since one").out
    won, *_ = scripted.run("compare toy --since one --games 2000 --json").json["measures"]
    assert (won["before"], won["after"]) == (pytest.approx(SOLITAIRE_WINS, abs=0.04), 1)


def test_a_replay_carries_its_script(scripted):
    assert scripted.run("playtest toy --games 1 --record games --no-report").code == 0
    replay = "replay games/0001-3-players.json --verify"
    scripted.edit("rules.py", "+= card.value", "+= 9")
    run = scripted.run(replay)
    assert run.code == 0 and "another script: rules.py" in run.err
    shutil.rmtree(scripted.folder)
    assert scripted.run(replay).code == 0


@pytest.mark.parametrize("command", ["playtest toy", "rules check toy"])
@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_in_play_has_its_line_its_seed_and_a_replay(scripted, fault, command):
    scripted.script(RACE.replace(SHOW, FAULTS[fault] + SHOW))
    run = scripted.run(f"{command} --json")
    (problem,) = run.json["problems"]
    assert (run.code, problem["rule"], problem["file"]) == (1, "script", "carddb/toy/rules.py")
    assert problem["line"] - scripted.line_of("# here") in (0, fault == "endless loop")
    (file,) = (scripted.root / "output/toy").glob("failure-*.json")
    replay = load_replay(file)
    assert f"seed {replay.seed}" in problem["message"] and file.name in problem["fix"]
    assert replay.divergence() is None
    replay.game_data.script["rules.py"] = RACE
    assert replay.divergence() is not None


def test_a_broken_invariant_is_found_and_reproduced(scripted):
    check = '    assert players[0].score < 5, "Too many."\n'
    scripted.script(f"{RACE}\n\n@invariant\ndef low_score() -> None:\n{check}")
    (problem,) = scripted.run("rules check toy --json").json["problems"]
    assert (problem["rule"], problem["line"]) == ("low-score", scripted.line_of("Too many"))
    (file,) = (scripted.root / "output/toy").glob("failure-*.json")
    assert load_replay(file).divergence() is None


def test_a_mistake_in_play_stops_check_but_not_printing(scripted):
    scripted.edit("rules.py", "card.value", "card.valeu")
    for command in ("check", "playtest", "rules check"):
        problems = scripted.run(f"{command} toy --json").json["problems"]
        lines = [problem["line"] for problem in problems if problem["severity"] == "error"]
        assert lines == [scripted.line_of("valeu")]
    assert scripted.run("print toy").code == scripted.run("build toy").code == 0


def test_the_search_bot_plays_a_script_better_than_the_random_one(scripted):
    (matchup,) = playtest(scripted.script(SOLITAIRE).game(), games=60, bots=["search"]).matchups
    (aimless,) = playtest(scripted.game(), games=60, bots=["random"]).matchups
    assert matchup.wins[0] > aimless.wins[0]


def test_a_scenario_names_a_card_in_play_by_its_id(scripted):
    (scripted.folder / "checks").mkdir()
    scripted.write(
        "checks/show.yaml",
        """scenarios:
  - name: A card that is shown scores
    position: {step: show_a_card, players: [{hand: [high, low]}, {hand: [low]}, {}]}
    steps:
      - refuse: [show middle, show player-2, "show high#2"]
      - do: show high
      - expect: {shown: [high], players: {1: {score: 5}}}
      - expect: {shown: [{card: high, face_down: false}]}
""",
    )
    run = scripted.run("rules check toy --games 0")
    assert run.code == 0, run.out
    scripted.edit("checks/show.yaml", "shown: [high]", "shown: [low]")
    assert "expected [low], found [high]" in scripted.run("rules check toy --games 0").out


def test_an_ending_that_is_worked_out_is_still_played_inside_the_module(scripted):
    game = scripted.script(RACE.replace('"target")', 'f"with_{player.score}")')).game()
    decks = [shared_deck(game)] * 3
    games = [(seed, decks) for seed in range(40)]
    played = GameData.of(game).table().play_games(games, audited=False, followed=False)
    assert {"with_9", "with_10"} <= {each.outcome.ending for each in played}


def test_tune_writes_a_cards_number_into_a_sheet_without_schemas(scripted):
    rows = ["Card name;Qty;Value;Text", "Low;1;1;", 'Middle;6;2;"2\n1"', "One;6;1;", "High;4;5;"]
    before = "\r\n".join(rows)
    sheet = scripted.script(SOLITAIRE).folder / "cards/cards.csv"
    sheet.write_bytes(before.encode())
    run = scripted.run("tune toy --only one.value --win-rate 80 --tolerance 15 --apply --json")
    (change,) = run.json["changes"]
    assert sheet.read_bytes() == before.replace("One;6;1", f"One;6;{change['after']}").encode()


def test_editors_get_a_scripts_options_and_positions(scripted):
    assert scripted.run("schemas").code == 0
    assert '"target"' in (scripted.root / ".schemas/toy.game.json").read_text()
    assert '"show_a_card"' in (scripted.root / ".schemas/toy.scenarios.json").read_text()
