"""Scripted games, beside OpenSpiel's hearts and pyminion, and the wait after a saved edit."""

import json
import os
import statistics
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from tempfile import TemporaryDirectory

from measure import (
    CARDWRIGHT,
    Command,
    Report,
    Run,
    options,
    peer_environment,
    run,
    side_by_side,
)

PEERS = ("open_spiel==2.0.2", "pyminion==0.4.0")
# Enough that starting up is a small part of the time.
TRICKS_GAMES, MONEY_GAMES, PYMINION_GAMES = 400_000, 200_000, 2_000

# `evaluate_bots` deals and plays a whole game in C++, with C++ bots. It does not count moves, so a
# small sample is counted from Python.
HEARTS = """
import json, random, sys, time
import pyspiel

game, games, sample = pyspiel.load_game("hearts"), int(sys.argv[1]), 2000
choose, decisions = random.Random(1).choice, 0
for _ in range(sample):
    state = game.new_initial_state()
    while not state.is_terminal():
        actions = state.legal_actions()
        decisions += len(actions) > 1 and not state.is_chance_node()
        state.apply_action(choose(actions))
bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]
started = time.process_time()
for seed in range(games):
    pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
cpu = time.process_time() - started
print(json.dumps({"games": games, "decisions": decisions / sample * games, "cpu": cpu}))
"""

# Its log is turned off, which makes it quicker than it is by default.
PYMINION = """
import json, logging, random, statistics, sys, time
from pyminion.bots.examples import BigMoney
from pyminion.expansions.base import base_set
from pyminion.game import Game

logging.disable()
random.seed(1)
game, games = Game([BigMoney(), BigMoney()], [base_set], log_stdout=False), int(sys.argv[1])
started = time.process_time()
turns = [sum(each.turns for each in game.play().player_summaries) for _ in range(games)]
cpu = time.process_time() - started
print(json.dumps({"games": games, "turns": statistics.mean(turns), "cpu": cpu}))
"""

# What a playtest asks of the rules, without its statistics.
TABLE = """
import json, statistics, sys, time
from cardwright import api
from cardwright.playtest.seating import seat

sitting, games = seat(api.load_game(sys.argv[1]), (), None, None), int(sys.argv[2])
table, decks = sitting.batch().game_data.table(), [sitting.decks[at] for at in sitting.meetings[0]]
decisions = rounds = 0
started = time.process_time()
for first in range(0, games, 200):
    part = [(seed, decks) for seed in range(first, first + 200)]
    for game in table.play_games(part, audited=False, followed=False):
        decisions += game.decisions
        rounds += game.rounds
cpu = time.process_time() - started
turns = len(decks) * rounds / games
print(json.dumps({"games": games, "decisions": decisions, "turns": turns, "cpu": cpu}))
"""

# pyminion's supply for two, starting decks included. Nobody buys from the ten stacks of actions.
MONEY_CARDS = """Name,Type,Cost,Coins,Points,Text,Qty
Salt,Treasure,0,1,,,60
Spice,Treasure,3,2,,,40
Silk,Treasure,6,3,,,30
Well,Victory,2,,1,,14
Oasis,Victory,5,,3,,8
Palace,Victory,8,,6,,8
Sandstorm,Victory,0,,-1,,10
""" + "".join(f"Stall {letter},Action,4,,,+3 cards.,10\n" for letter in "ABCDEFGHIJ")
# The buying rule of pyminion's BigMoney. A bot could also decline what `purchases` offers.
MONEY_EDITS = {
    "may_decide(player, purchases(player) + usable(player))": "big_money(player)",
    "def purchases(": """PRIORITIES = [("Palace", 8), ("Silk", 6), ("Spice", 3)]


def big_money(player: Player) -> Action | None:
    if player.buys == 0:
        return None
    for name, cost in PRIORITIES:
        if player.coins >= cost:
            for card in game.market:
                if card.name == name:
                    return decide(player, [Action("buy", card)])
    return None


def purchases(""",
}
MONEY_OPTIONS = {"stalls: 6": "stalls: 10", "rounds: 24": "rounds: 150"}


def replace(file: Path, edits: dict[str, str]) -> None:
    text = file.read_text(encoding="utf-8")
    for old, new in edits.items():
        if old not in text:
            sys.exit(f"The kit's {file.name} has changed: it lacks `{old}`.")
        text = text.replace(old, new, 1)
    file.write_text(text, encoding="utf-8")


def start(folder: Path, name: str, kit: str) -> Path:
    """The game's own folder, in a new project."""
    run([CARDWRIGHT, "new", name, "--kit", kit], cwd=folder)
    return folder / name / "carddb" / name


def start_money(folder: Path) -> None:
    game = start(folder, "money", "deck-builder")
    (game / "cards" / "cards.csv").write_text(MONEY_CARDS, encoding="utf-8")
    replace(game / "rules.py", MONEY_EDITS)
    replace(game / "game.yaml", MONEY_OPTIONS)


def ours(name: str, games: int) -> dict[str, Command]:
    playtest = [
        CARDWRIGHT,
        "playtest",
        name,
        "--bots",
        "random",
        "--jobs",
        "1",
        "--json",
        "--games",
    ]
    return {
        f"{name}, playtest": [*playtest, str(games), "--no-report"],
        f"{name}, with a report": [*playtest, str(games // 40)],
        f"{name}, table": [sys.executable, "-c", TABLE, name, str(games // 4)],
    }


def rate(one: Run, of: str) -> float:
    """For a second of the processor: of the whole process, unless it has timed its own loop."""
    figures = json.loads(one.output)
    return float(figures[of] / figures.get("cpu", one.cpu))


def compare(report: Report, runs: dict[str, Run], peer: str, of: str, least: float) -> None:
    report.runs(runs)
    for name, one in runs.items():
        report.figure(f"{name}: {of} a second", rate(one, of))
    if peer not in runs:
        report.skipped(f"against {peer}", "--no-peers")
        return
    for name in (name for name in runs if name != peer):
        target = "" if "report" in name else "at least"
        report.figure(
            f"{name} / {peer}", rate(runs[name], of) / rate(runs[peer], of), target, least
        )


def until_played(command: Command, folder: Path) -> tuple[float, float]:
    """The seconds until the last game has ended, and until the report is written too."""
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    started, played = time.perf_counter(), 0.0
    with Popen(command, cwd=folder, env=environment, stdout=DEVNULL, stderr=PIPE) as process:
        for line in process.stderr or ():
            if line.startswith(b"Played 1,000 of 1,000"):
                played = time.perf_counter() - started
    if process.returncode or not played:
        sys.exit(f"This did not play its games: {' '.join(map(str, command))}")
    return played, time.perf_counter() - started


def after_edits(report: Report, folder: Path, runs: int) -> None:
    game, project = start(folder, "duel", "duel"), folder / "duel"
    decks = sorted(deck.stem for deck in (game / "decks").iterdir())[:2]
    playtest: Command = [CARDWRIGHT, "playtest", "duel", *decks, "--games", "1000"]
    playtest += ["--bots", "random"]
    run(playtest, cwd=project)
    timed: dict[str, list[tuple[float, float]]] = {"script": [], "card": []}
    for number in range(runs):
        changed = f"def play() -> None:\n    assert game.round < {1000 + number}\n"
        replace(game / "rules.py", {"def play() -> None:\n": changed})
        timed["script"].append(until_played(playtest, project))
        damage = [f"deal {2 + each} damage to your opponent" for each in (number, number + 1)]
        replace(game / "cards" / "cards.csv", {damage[0]: damage[1]})
        timed["card"].append(until_played(playtest, project))
    for name, seconds in timed.items():
        played, reported = map(statistics.median, zip(*seconds, strict=True))
        report.figure(f"edited {name}: seconds to 1,000 games", played, "under", 3)
        report.figure(f"edited {name}: seconds to the report", reported)


def main() -> int:
    asked = options(__doc__, runs=3).parse_args()
    report = Report("Scripted games")
    tricks, money = ours("tricks", TRICKS_GAMES), ours("money", MONEY_GAMES)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        after_edits(report, folder, asked.runs)
        if not asked.no_peers:
            python = stack.enter_context(peer_environment(*PEERS))
            tricks["OpenSpiel"] = [python, "-c", HEARTS, str(TRICKS_GAMES // 8)]
            money["pyminion"] = [python, "-c", PYMINION, str(PYMINION_GAMES)]
        start(folder, "tricks", "tricks")
        runs = side_by_side(tricks, asked.runs, cwd=folder / "tricks", warm_up=False)
        compare(report, runs, "OpenSpiel", "decisions", 1)
        start_money(folder)
        runs = side_by_side(money, asked.runs, cwd=folder / "money", warm_up=False)
        compare(report, runs, "pyminion", "games", 20)
    for name, one in runs.items():
        if turns := json.loads(one.output).get("turns"):
            report.figure(f"{name}: turns a game", turns)
    return report.code


if __name__ == "__main__":
    sys.exit(main())
