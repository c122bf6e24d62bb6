"""Bot games a second, beside RLCard's gin rummy, and on two workers."""

import json
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import CARDWRIGHT, Command, Report, Run, options, peer_environment
from measure import side_by_side as measured

# Games a pair, enough that starting up is a small part of the time.
GAMES = {"random": 5_000, "heuristic": 5_000}

# "env" is RLCard as its manual uses it. "game" leaves out the encoding of observations.
RLCARD = """
import json, random, sys
import rlcard

env, choose = rlcard.make("gin-rummy", config={"seed": 1}), random.Random(1).choice
games, decisions = int(sys.argv[2]), 0
for _ in range(games):
    if sys.argv[1] == "env":
        state, _ = env.reset()
        while not env.is_over():
            actions = list(state["legal_actions"])
            decisions += len(actions) > 1
            state, _ = env.step(choose(actions))
    else:
        env.game.init_game()
        while not env.game.is_over():
            actions = env.game.judge.get_legal_actions()
            decisions += len(actions) > 1
            env.game.step(choose(actions))
print(json.dumps({"games": games, "decisions": decisions}))
"""


def playtest(bot: str, games: int, jobs: int = 1) -> Command:
    flags = f"--bots {bot} --games {games} --jobs {jobs} --seed 1 --json --no-report"
    return [CARDWRIGHT, "playtest", "magnamund", *flags.split()]


def rate(run: Run, of: str = "decisions") -> float:
    return float(json.loads(run.output)[of] / run.seconds)


def commands(rlcard: Path | None) -> dict[str, Command]:
    work = {bot: playtest(bot, games) for bot, games in GAMES.items()}
    work["heuristic, two workers"] = playtest("heuristic", GAMES["heuristic"], jobs=2)
    if rlcard is not None:
        work["RLCard env"] = [rlcard, "-c", RLCARD, "env", "1000"]
        work["RLCard game"] = [rlcard, "-c", RLCARD, "game", "2000"]
    return work


def main() -> int:
    asked = options(__doc__, runs=3).parse_args()
    report = Report("Playing")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        peer = peer_environment("rlcard==1.2.0", "setuptools")
        rlcard = None if asked.no_peers else stack.enter_context(peer)
        runs = measured(commands(rlcard), asked.runs, cwd=folder, warm_up=False)
    report.runs(runs)
    for name, run in runs.items():
        report.figure(f"{name}: decisions a second", rate(run))
        report.figure(f"{name}: games a second", rate(run, "games"))

    for name in ("RLCard env", "RLCard game"):
        if name not in runs:
            report.skipped(f"against {name}", "--no-peers")
            continue
        for bot, share in (("random", 1), ("heuristic", round(1 / 3, 4))):
            report.figure(f"{bot} / {name}", rate(runs[bot]) / rate(runs[name]), "at least", share)
    both = runs["heuristic"].seconds / runs["heuristic, two workers"].seconds
    report.figure("two workers / one", both, "at least", 1.7)
    return report.code


if __name__ == "__main__":
    sys.exit(main())
