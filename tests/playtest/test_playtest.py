import json
import multiprocessing
import re
import statistics
from collections import Counter
from itertools import count
from random import Random

import pytest
from toy_game.rules import RULES
from toy_game.state import RaidersView

from cardwright.decks.files import reference_decks
from cardwright.engine import loop
from cardwright.engine.rules import Bot, RandomBot
from cardwright.games.game_data import GameData
from cardwright.playtest import batches
from cardwright.playtest.matchup_games import playtest
from cardwright.playtest.matchups import fixtures
from cardwright.playtest.referee import Batch, Fixture
from cardwright.playtest.replay_file import load_replay


@pytest.fixture
def eager_workers(monkeypatch):
    """Toy games are over too soon to be shared out otherwise."""
    monkeypatch.setattr(batches, "WORTH_PROCESSES_SECONDS", 0)
    monkeypatch.setattr(batches, "SAMPLE_SECONDS", 0)
    monkeypatch.setattr(batches, "LARGEST_PARCEL", 5)


def replays(folder):
    return [load_replay(file) for file in sorted(folder.iterdir())]


def test_json_has_exactly_the_documented_fields(toy):
    run = toy.run("playtest toy --games 10 --no-report --seed 7 --json")
    assert run.code == 0
    assert list(run.json) == ["seed", "games", "decisions", "matchups"]
    assert (run.json["seed"], run.json["games"]) == (7, 30)
    pairs = [["Bears", "Crows"], ["Bears", "Wolves"], ["Crows", "Wolves"]]
    assert [matchup["decks"] for matchup in run.json["matchups"]] == pairs
    keys = ["decks", "bots", "games", "wins", "seat_wins", "draws", "endings", "median_rounds"]
    assert all(list(matchup) == keys for matchup in run.json["matchups"])
    assert "Played 30 of 30" in run.err


@pytest.mark.parametrize("decks", [["crows", "bears"], ["crows", "bears", "wolves"]])
def test_the_figures_are_those_of_the_recorded_games(toy, decks):
    players, folder = len(decks), toy.root / "games"
    result = playtest(
        toy.game(round_cap=4), decks, games=31, players=players, record=folder
    ).to_json()["matchups"][0]
    games = replays(folder)
    won = [(game, game.outcome.winners[0]) for game in games if game.outcome.winners]
    by_deck = Counter(game.decks[seat].name.lower() for game, seat in won)
    by_seat = Counter(seat for _, seat in won)
    assert result["wins"] == [by_deck[deck] for deck in decks]
    assert result["seat_wins"] == [by_seat[seat] for seat in range(players)]
    assert result["draws"] == 31 - len(won) > 0
    assert result["endings"] == {"glory": len(won), "round_cap": 31 - len(won)}
    rounds = [sum(event.kind == "round" for event in game.events) for game in games]
    assert result["median_rounds"] == statistics.median(rounds)


def test_a_seed_is_played_from_every_seat_and_bots_stay_with_their_decks():
    games = list(fixtures((0, 1, 2), ("a", "b", "c"), 6, seed=1))
    assert [game.decks for game in games] == [(0, 1, 2), (1, 2, 0), (2, 0, 1)] * 2
    assert [game.bots for game in games[:2]] == [("a", "b", "c"), ("b", "c", "a")]
    assert list(Counter(game.seed for game in games).values()) == [3, 3]


def test_a_mirror_does_not_count_one_game_twice():
    assert len({game.seed for game in fixtures((0, 0), ("a", "a"), 6, seed=1)}) == 6
    assert len({game.seed for game in fixtures((0, 0), ("a", "b"), 6, seed=1)}) == 3


def test_one_deck_plays_itself_and_wins_follow_the_bots(toy):
    run = toy.run("playtest toy wolves --bots random,heuristic --games 60 --no-report --json")
    (matchup,) = run.json["matchups"]
    assert matchup["decks"] == ["Wolves", "Wolves"]
    assert matchup["bots"] == ["random", "heuristic"]
    assert matchup["wins"][1] > 3 * matchup["wins"][0]


def test_too_few_decks_fill_a_table_of_four(toy):
    (matchup,) = toy.run("playtest toy wolves crows --players 4 --games 8 --no-report --json").json[
        "matchups"
    ]
    assert matchup["decks"] == ["Wolves", "Crows", "Wolves", "Crows"]
    assert sum(matchup["seat_wins"]) + matchup["draws"] == 8


def test_bots_see_only_their_view_and_only_real_choices(toy):
    asked = []

    class Spy(Bot):
        def choose(self, view, actions):
            asked.append((type(view), view.data()["me"] == str(state.seat + 1), len(actions) > 1))
            return actions[-1]

    game, log = toy.game(), loop.Log()
    toy.write("decks/bears.txt", "Name: Kings\n5 King\n1 Giant\n")
    state = RULES.table(game.cards, game.options).deal(reference_decks(game)[:2], 1)
    loop.play_out(state, [Spy(), Spy()], None, log)
    assert set(asked) == {(RaidersView, True, True)}
    assert log.decisions == len(asked) < len(log.actions)


def test_the_random_bot_is_even_handed():
    bot, actions = RandomBot(Random(1)), [("go", n, 0) for n in range(3)]
    taken = Counter(bot.choose(None, actions) for _ in range(3000))
    assert all(900 < taken[action] < 1100 for action in actions)


def test_the_seed_alone_decides_the_games(toy):
    first, again, other = (
        toy.run(f"playtest toy --games 10 --no-report {s}") for s in ("", "", "--seed 2")
    )
    assert first.out == again.out
    assert first.out.splitlines()[1:] != other.out.splitlines()[1:]


def test_two_jobs_give_the_same_bytes_as_one(toy, eager_workers):
    def run(jobs):
        workers, folder = set(), toy.root / f"jobs-{jobs}"
        result = playtest(
            toy.game(),
            games=20,
            jobs=jobs,
            bots=["heuristic", "random"],
            record=folder,
            progress=lambda *_: workers.update(multiprocessing.active_children()),
        )
        files = {file.name: file.read_bytes() for file in folder.iterdir()}
        return len(workers), json.dumps(result.to_json()), files

    alone, shared = run(1), run(2)
    assert (alone[0], shared[0]) == (0, 2)
    assert alone[1:] == shared[1:]


def test_a_killed_worker_loses_no_game(toy, eager_workers):
    def kill(played, total):
        if played == 10:
            multiprocessing.active_children()[0].kill()

    hurt = playtest(toy.game(), games=60, jobs=2, progress=kill)
    assert hurt.to_json() == playtest(toy.game(), games=60).to_json()


def test_a_long_run_is_drawn_on_bit_by_bit(toy, eager_workers):
    game, seeds = toy.game(), count()
    batch = Batch.of(GameData.of(game), reference_decks(game))
    endless = (Fixture(seed, (0, 1), ("random", "random")) for seed in seeds)
    results = batches.play_batch(batch, endless, 10**9, jobs=2)
    assert [next(results).fixture.seed for _ in range(20)] == list(range(20))
    results.close()
    assert next(seeds) < 100
    assert not multiprocessing.active_children()


def test_ctrl_c_keeps_the_games_played(toy):
    def interrupt(played, total):
        if played == 14:
            raise KeyboardInterrupt

    result = playtest(toy.game(), games=10, progress=interrupt)
    assert result.interrupted
    assert [matchup.games for matchup in result.matchups] == [10, 4]


def test_the_report_reads_as_bot_games_with_intervals(toy):
    toy.write("decks/kings.txt", "Name: Kings\n6 King\n")
    out = toy.run("playtest toy bears kings --games 20 --no-report").out
    assert "20 bot games, seed 1" in out
    # Kings can never be mustered. Wilson's interval for 0 of 10 seeds ends at 27.8%.
    assert re.search(r"Kings \(heuristic bot\) +0.0% +\(0.0% to 27.8%\) +0 wins", out)
    assert re.search(r"First seat +50.0%", out)
    assert re.search(r"Endings +glory 100.0%, round cap 0.0%", out)


def test_set_changes_options_and_cards_for_the_run(toy):
    command = "playtest toy crows bears --games 40 --no-report --json"
    assert toy.run(f"{command} --set round_cap=2").json["matchups"][0]["draws"] == 40
    assert (
        toy.run(f"{command} --set axe.renown=9 --set thief.might=20").json["matchups"][0]["wins"]
        > toy.run(command).json["matchups"][0]["wins"]
    )


def test_two_lists_of_one_name_are_told_apart(toy):
    (toy.root / "new.txt").write_text("Name: Wolves\n6 Axe\n", encoding="utf-8")
    names = toy.run("playtest toy wolves new.txt --games 2 --no-report --json").json["matchups"][0][
        "decks"
    ]
    assert names == ["Wolves (carddb/toy/decks/wolves.txt)", "Wolves (new.txt)"]


def test_a_label_names_none_of_the_users_folders(toy, tmp_path_factory):
    file = tmp_path_factory.mktemp("home") / "new.txt"
    file.write_text("Name: Wolves\n6 Axe\n", encoding="utf-8")
    run = toy.run(f"playtest toy crows {file.as_posix()} --games 2 --no-report --json")
    assert run.json["matchups"][0]["decks"] == ["Crows", "Wolves (new.txt)"]


def test_an_illegal_deck_is_refused_with_its_problems(toy):
    (toy.root / "thin.txt").write_text("Name: Thin\n2 Axe\n", encoding="utf-8")
    run = toy.run("playtest toy wolves thin.txt")
    assert (run.code, run.out) == (1, "")
    assert "thin.txt" in run.err and "6 to 12 cards" in run.err


@pytest.mark.parametrize(
    ("call", "hint"),
    [
        ("--games 0", "at least 1"),
        ("--jobs 0", "at least 1"),
        ("--players 5", "2 to 4 players"),
        ("--bots heuristc", "Did you mean 'heuristic'"),
        ("--bots random,random,random", "3 bots"),
        ("--set goal", "KEY=VALUE"),
        ("--set gaol=1", "Did you mean 'goal'"),
    ],
)
def test_a_wrong_call_exits_with_2(toy, call, hint):
    run = toy.run(f"playtest toy {call}")
    assert run.code == 2
    assert hint in run.err


@pytest.mark.parametrize(
    ("fault", "invariant"),
    [("crash", "crash"), ("stuck", "legal-action"), ("endless", "turn-ends")],
)
def test_a_failed_game_names_its_seed_and_saves_its_replay(toy, fault, invariant):
    run = toy.run(f"playtest toy --set fault={fault}")
    (file,) = (toy.root / "output" / "toy").iterdir()
    replay = load_replay(file)
    assert run.code == 1
    assert f"seed {replay.seed}" in run.err and f"output/toy/{file.name}" in run.err
    assert replay.failure.invariant == invariant
    assert replay.divergence() is None


def test_a_game_that_ignores_its_round_cap_fails(toy, monkeypatch):
    monkeypatch.setattr(loop, "MOST_TURNS", 50)
    run = toy.run("playtest toy --set goal=999 --set round_cap=999")
    assert run.code == 1
    assert "not ended after 50 turns" in run.err


def test_odds_come_from_the_rules(toy):
    # Might 2 beats might 3 on a roll of 2 to 5.
    assert toy.run("odds toy 2 3 --json").json == pytest.approx(
        {"attacker": 4 / 6, "defender": 2 / 6, "both_die": 0}
    )
    assert re.search(r"Attacker wins +66.67%", toy.run("odds toy 2 3").out)
    assert toy.run("odds toy two 3").code == 2
