"""The learned bot in the commands: training, its cache, the ladder and fair comparisons."""

import json
import shutil

import pytest
from script_kit import SOLITAIRE

from cardwright import api
from cardwright.bots import kept_bot
from cardwright.bots.training import game_fingerprints
from cardwright.games.game_data import GameData
from cardwright.playtest import batches

# The left door wins on 3 faces of 6, and the right one on `right` faces. No bot is told of that.
DOORS = """from cardwright.script import *

PLAYERS = 1


class Rules(Options):
    right: int = option(0, least=0, most=6)
    unused: int = option(1, least=0, most=6)


class Table(Game):
    deck: Pile = pile(seen_by=NOBODY, starts_full=True)


def play() -> None:
    for player in turns():
        door = decide(player, [Action("left"), Action("right")])
        if roll(6) <= (3 if door.verb == "left" else options.right):
            win(player, "prize")
        lose(player, "goat")
"""


def budget(scripted, games, more=""):
    scripted.write("game.yaml", f"format: 1\ntitle: N\nbots: {{training_games: {games}}}\n{more}")


def play(scripted, **settings):
    """The report, and the games of training that it took."""
    trained = [0]
    report = api.playtest_report(
        scripted.game(**settings), games=200, training=lambda done, _: trained.append(done)
    )
    return report, trained[-1]


def test_the_cache_and_the_workers_change_only_the_time(scripted, monkeypatch):
    budget(scripted, 300)
    first, trained = play(scripted)
    assert trained == 300
    assert first.playtest.matchups[0].bots == ("heuristic",) * 3
    again, trained = play(scripted)
    assert (again.figures(), trained) == (first.figures(), 0)
    cache = scripted.root / "output/toy/bots"
    for file in cache.iterdir():
        file.write_bytes(file.read_bytes()[:-9])
    again, trained = play(scripted)
    assert (again.figures(), trained) == (first.figures(), 300)
    shutil.rmtree(cache)
    cache.write_text("in the way")
    for name in ("WORTH_PROCESSES_SECONDS", "COMPILING_SECONDS"):
        monkeypatch.setattr(batches, name, 0)
    monkeypatch.setattr(batches, "SAMPLE_SECONDS", 1e-9)
    assert api.playtest(scripted.game(), games=200, jobs=2).to_json() == first.playtest.to_json()
    assert cache.read_text() == "in the way"


def test_random_games_and_scenarios_train_nothing(scripted):
    assert "trust" not in scripted.run("playtest toy --bots random --games 3 --json").json
    assert scripted.run("rules check toy --games 0 --bots heuristic").code == 0
    assert not (scripted.root / "output/toy/bots").exists()


def test_a_kept_bot_plays_as_it_is_until_the_game_changes(scripted):
    budget(scripted, 200)
    assert scripted.run("train toy --json").json["games"] == 1000
    report, trained = play(scripted)
    assert (report.ladder.origin, report.ladder.games, trained) == ("kept", 1000, 0)
    scripted.write(
        "cards/cards.csv", "Name,Value,Qty,Flavour\nLow,1,6,a\nMiddle,2,6,b\nHigh,5,4,\n"
    )
    assert play(scripted)[0].ladder.origin == "kept"
    report, trained = play(scripted, **{"high.value": 4})
    assert report.ladder.origin == "adapted" and 0 < trained < 100
    assert scripted.run("train toy --games 50 --json").json["games_in_all"] == 1050


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [('"network": ', '"network": 9', "another version"), ('"rows": {', '"rows": [', "damaged")],
)
def test_a_kept_bot_that_cannot_be_used_is_set_aside_and_not_lost(scripted, old, new, cause):
    scripted.run("train toy --games 10")
    scripted.edit("learned-bot.json", old, new)
    changed = (scripted.folder / "learned-bot.json").read_bytes()
    run = scripted.run("playtest toy --bots learned --games 3 --no-report --json")
    assert cause in run.err and run.json["trust"]["training"]["origin"] == "trained"
    assert scripted.run("train toy --games 10").code == 1
    assert (scripted.folder / "learned-bot.json").read_bytes() == changed
    assert scripted.run("train toy --games 10 --force").code == 0


def test_ctrl_c_leaves_no_half_trained_bot(scripted):
    def stop(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        api.train(scripted.game(), progress=stop)
    with pytest.raises(KeyboardInterrupt):
        api.playtest(scripted.game(), training=stop)
    assert not [*scripted.root.rglob("*.cache"), *scripted.root.rglob("learned-bot.json")]


@pytest.mark.parametrize("command", ["playtest toy --bots learned", "train toy"])
def test_a_fault_in_training_has_its_line_seed_and_replay(scripted, command):
    scripted.script(SOLITAIRE.replace("+= card.value", "+= 5 // (card.value - 5)"))
    run = scripted.run(command)
    assert run.code == 1 and f"rules.py:{scripted.line_of('5 //')}: " in run.err
    (replay,) = scripted.root.glob("output/toy/failure-*.json")
    assert f"seed {json.loads(replay.read_bytes())['seed']}" in run.err
    assert api.load_replay(replay).divergence() is None


def test_the_ladder_and_a_move_that_is_never_chosen(scripted):
    budget(scripted.script(DOORS), 4000)
    report, _ = play(scripted)
    rates = report.ladder.rates
    # The left door wins half of the games, and a random door a quarter.
    assert not rates["learned"].excludes(0.5) and not rates["random"].excludes(0.25)
    assert set(rates) == {"random", "learned", "search"}
    (never,) = report.to_json()["trust"]["never_chosen"]
    assert never == {"bot": "learned", "games": 400, "cards": [], "moves": ["right"]}
    assert "never chose the move &#39;right&#39;" in report.html()
    assert "How far to trust the bots" in report.html() and "Skill counts" in str(report)


def test_a_dull_plan_that_wins_is_a_finding(scripted):
    plan = "def right(player: Seat, actions: list[Action]) -> Action:\n    return actions[1]\n"
    budget(scripted.script(f"{DOORS}\n\n@strategy\n{plan}"), 2000)
    scripted.run("train toy --games 4000")
    # The kept bot likes the left door, and is passed off as trained for a better right one.
    game = scripted.game(right=6)
    file = scripted.folder / kept_bot.FILE
    kept, _ = kept_bot.read_kept(file, "toy")
    on = kept.trained_on | game_fingerprints(GameData.of(game))
    kept_bot.write_kept(file, kept_bot.KeptBot(kept.learned, on))
    headlines = [each["headline"] for each in api.playtest_report(game).figures()["findings"]]
    assert headlines[:2] == [
        "The learned bot is not clearly better than random play.",
        "The right bot does better than the learned one.",
    ]


def test_a_few_more_games_do_not_prove_that_a_bot_has_levelled_off(scripted):
    budget(scripted.script(DOORS), 20000)
    assert scripted.run("train toy --games 8000 --json").json["levelled_off"]
    scripted.edit("learned-bot.json", '"levelled_off": true', '"levelled_off": false')
    assert play(scripted, unused=2)[0].ladder.levelled_off is False
    assert scripted.run("train toy --games 3000 --force --json").json["levelled_off"] is False
    assert scripted.run("train toy --games 20000 --json").json["levelled_off"]


def test_compare_finds_what_only_a_bot_that_adapts_would_exploit(scripted):
    budget(scripted.script(DOORS), 10000)
    better = api.compare(scripted.game(), settings={"right": 6})
    (won,) = (each for each in better.measures if each.kind == "won")
    # A bot that kept to the left door would win half of the games on both sides.
    assert won.differs and 0.4 < won.before < 0.6 and won.after > 0.9
    assert better.to_json()["adaptation"]["bots"] == 8
    nothing = api.compare(scripted.game(), settings={"unused": 5})
    assert nothing.measures and all(each.difference.value == 0 for each in nothing.measures)


def test_tune_confirms_with_adapted_bots(scripted):
    tunable = "balance: {tunable: [{option: target, min: 3, max: 15}]}\n"
    budget(scripted.script(SOLITAIRE), 200, tunable)
    tuning = api.tune(scripted.game(target=3), games=60)
    assert tuning.settings["target"] > 3 and tuning.adaptation.bots == 4
