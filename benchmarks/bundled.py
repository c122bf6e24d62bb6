"""The bundled games' scripts: their speed beside the first release, and how their bots compare.

A ± is a 95% interval over the deals, each of which is played from both seats.
"""

import json
import os
import sys
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

from bot_games import Arena
from measure import (
    FIRST_RELEASE,
    REPOSITORY,
    Report,
    first_release_project,
    options,
    peer_environment,
    run,
    side_by_side,
)

from cardwright import api
from cardwright.games.loading import load_rules

SCRIPTED = sorted(folder.parent.name for folder in REPOSITORY.glob("carddb/*/rules"))
# For each pair of reference decks, the games of a short run and of a long one.
FEW, MANY = 2, {"today": 6_000, "first release": 400}


def speed(report: Report, game: str, pythons: dict[str, Path], runs: int) -> None:
    """Both play the first release's cards. Start-up is timed apart, by a run of very few games."""
    pairs = max(len(api.reference_decks(api.load_game(game, project=REPOSITORY))) - 1, 1) ** 2
    flags = f"-m cardwright playtest {game} --jobs 1 --seed 1 --json --no-report --games".split()
    commands = {
        f"{name}, {size}": [python, *["-I"] * (name != "today"), *flags, str(games)]
        for name, python in pythons.items()
        for size, games in (("few", FEW), ("many", MANY[name] // pairs))
    }
    with first_release_project(game) as folder:
        report.figure("today: CPU s to start after an edit of the script", _cold(commands, folder))
        if "first release" in pythons:
            run(commands["first release, few"], cwd=folder)  # which leaves its bytecode
        done = side_by_side(commands, runs, cwd=folder, warm_up=False)
    rates = {}
    for name in pythons:
        few, many = done[f"{name}, few"], done[f"{name}, many"]
        games = json.loads(many.output)["games"] - json.loads(few.output)["games"]
        rates[name] = games / (many.cpu - few.cpu)
        report.figure(f"{name}: CPU s to start", few.cpu)
        report.figure(f"{name}: games a second after that", rates[name])
    if "first release" in rates:
        report.figure("times as many", rates["today"] / rates["first release"], "at least", 30)


def _cold(commands: dict[str, list[Any]], folder: Path) -> float:
    """With an empty cache, which the later runs then use."""
    os.environ["CARDWRIGHT_CACHE"] = str(folder / "cache")
    return run(commands["today, few"], cwd=folder).cpu


def bots(report: Report, name: str, deals: int) -> None:
    game = api.load_game(name, project=REPOSITORY)
    seatings = [list(each) for each in product(api.reference_decks(game), repeat=2)]
    arena = Arena(load_rules(game).table(game.cards, game.options, True), seatings)
    arena.train()
    for bot, count, target in (("learned", 5 * deals, ""), ("search", deals, "at least")):
        wins = arena.wins(bot, "heuristic", range(1_000_000, 1_000_000 + count))
        doubt = 196 * stdev(wins) / count**0.5
        report.figure(f"{bot} beats heuristic, % (±{doubt:.2g})", 100 * fmean(wins), target, 60)


def main() -> int:
    parser = options(__doc__, runs=1)
    parser.add_argument("games", nargs="*", default=SCRIPTED)
    parser.add_argument(
        "--only", choices=["speed", "bots"], default="speed", help="bots takes hours"
    )
    parser.add_argument("--deals", type=int, default=100, help="for the search bot")
    asked, report = parser.parse_args(), Report("The bundled games")
    pythons = {"today": Path(sys.executable)}
    with ExitStack() as stack:
        if not asked.no_peers and asked.only != "bots":
            first = peer_environment(f"git+{REPOSITORY.as_uri()}@{FIRST_RELEASE}")
            pythons["first release"] = stack.enter_context(first)
        for game in asked.games:
            print(f"{game}:", flush=True)
            if asked.only == "speed":
                speed(report, game, pythons, asked.runs)
            else:
                bots(report, game, asked.deals)
    return report.code


if __name__ == "__main__":
    sys.exit(main())
