"""How well the learned and search bots play: against hand-written bots, and in solved games.

Every bot is trained from nothing on its default budget. A ± is a 95% interval over the deals, each
of which is played from every seat.
"""

import argparse
import json
import sys
import time
from collections.abc import Sequence
from functools import cache
from statistics import fmean, stdev

import bot_games
from bot_games import KITS, Arena, arena, exploitability
from measure import Report, peer_environment, run

from cardwright.script_loader.bots import PLAYOUTS

YARDSTICKS = {"duel": "greedy-trader", "deck-builder": "only-money"}
OPEN_SPIEL = """
import json, sys, pyspiel
from open_spiel.python.policy import TabularPolicy
from open_spiel.python.algorithms.exploitability import exploitability

game = pyspiel.load_game("kuhn_poker")
policy = TabularPolicy(game)
for position, chance in json.loads(sys.argv[1]).items():
    policy.policy_for_key(position)[:] = 1 - chance, chance
print(exploitability(game, policy))
"""


class Bench(Report):
    def __init__(self, given: argparse.Namespace) -> None:
        super().__init__("Bots")
        self.given = given
        self.trained = cache(self._trained)

    def _trained(self, name: str, planted: bool = False) -> Arena:
        game = arena(name, planted=planted)
        started = time.process_time()
        training = game.train(self.given.training)
        label = f"{'planted ' * planted}{name}: CPU s for {training.games:,} games"
        self.figure(label, time.process_time() - started, "at most", 60)
        return game

    def seeds(self, count: int) -> range:
        """Training's own come from a hash, so these are fresh."""
        first = self.given.seed * 1_000_000
        return range(first, first + max(round(count * self.given.scale), 2))

    def mean(self, name: str, values: Sequence[float], target: str = "", bound: float = 0) -> None:
        """It is in percent if the name ends with %."""
        times = 100 if name.endswith("%") else 1
        doubt = 1.96 * stdev(values) / len(values) ** 0.5 * times
        self.figure(f"{name} (±{doubt:.2g})", fmean(values) * times, target, bound)


def strength(bench: Bench) -> None:
    for kit, yardstick in YARDSTICKS.items():
        game, seeds = bench.trained(kit), bench.seeds(900)
        bench.mean(f"{yardstick} beats random, %", game.wins(yardstick, "random", seeds[:300]))
        bench.mean("learned beats random, %", game.wins("learned", "random", seeds), "at least", 90)
        wins = game.wins("learned", yardstick, seeds)
        bench.mean(f"learned beats {yardstick}, %", wins, "at least", 55)


def tricks(bench: Bench) -> None:
    game, leads = bench.trained("tricks"), []
    for seed in bench.seeds(200):
        seat = seed % 4
        end = game.finished(["learned" if at == seat else "random" for at in range(4)], seed)
        scores = [bot_games.score(end, at) for at in range(4)]
        leads.append(scores.pop(seat) - fmean(scores))
    bench.mean("points more than a random player", leads)
    bench.figure(
        "in standard errors", fmean(leads) / stdev(leads) * len(leads) ** 0.5, "at least", 4
    )
    bench.mean("wins among three random, %", game.wins("learned", "random", bench.seeds(200)))


def speed(bench: Bench) -> None:
    game, rates = bench.trained("duel"), []
    seeds = bench.seeds(2_500)
    for part in range(5):
        started = time.process_time()
        games = 2 * len(game.wins("learned", "learned", seeds[part::5] or seeds))
        rates.append(games / (time.process_time() - started))
    bench.mean("learned duels in a second of CPU", rates, "at least", 1_000)


def search(bench: Bench) -> None:
    for kit in YARDSTICKS:
        game, seeds = bench.trained(kit), bench.seeds(150)
        few, usual = (game.wins(bot, "learned", seeds) for bot in ("search:8", "search"))
        bench.mean(f"{kit}: search:8 beats learned, %", few)
        bench.mean(f"{kit}: search:{PLAYOUTS} does, %", usual, "at least", 57)
        gains = [more - less for more, less in zip(usual, few, strict=True)]
        bench.mean("gained by the larger budget, %", gains, "at least", 1)


def planted(bench: Bench) -> None:
    """A fuse does nothing without a keg, so a bot that has found the pair keeps it until then."""
    game = bench.trained("duel", True)
    for bot in ("random", "learned"):
        draughts, fuses = [], []
        for seed in bench.seeds(300):
            state = game.deal(seed)
            draughts.append(0)
            for action in game.moves(state, [bot, bot], seed):
                draughts[-1] += state.words(action) == "play bitter-draught"
                if state.words(action) == "play fuse":
                    field = state.facts()["players"][str(state.seat + 1)]["field"]
                    fuses.append(any(each["card"] == "powder-keg" for each in field))
        is_judged = bot == "learned"
        name = f"{bot}: self-harm in {len(draughts)} games"
        bench.figure(name, sum(draughts), "at most" * is_judged, 0)
        bench.figure(f"{bot}: fuses lit by a keg, a game", sum(fuses) / len(draughts))
        bench.mean(f"{bot}: fuses with a keg, %", fuses or [0, 0], "at least" * is_judged, 80)
    game = bench.trained("lock-and-key")
    for bot in ("random", "learned"):
        ends = [game.finished([bot, bot], seed).facts() for seed in bench.seeds(300)]
        pairs = [{"lock", "key"} <= set(end["players"]["1"]["bag"]) for end in ends]
        bench.mean(f"{bot} takes lock and key, %", pairs, "at least" * (bot == "learned"), 90)


def solved(bench: Bench) -> None:
    game = bench.trained("tic-tac-toe")
    for bot in ("learned", "search"):
        lines = [bot_games.lines_lost(game, bot, at, n) for n in bench.seeds(3) for at in (0, 1)]
        lost, played = map(sum, zip(*lines, strict=True))
        name = f"{bot} loses, of all {played:,} lines"
        bench.figure(name, lost, "at most" * (bot == "search"), 0)
    game, seeds = bench.trained("kuhn"), bench.seeds(15_000)
    parts = [bot_games.kuhn_policy(game, "learned", seeds[part::5]) for part in range(5)]
    policy = {position: fmean(part[position] for part in parts) for position in parts[0]}
    bench.mean(
        "bluffs with a jack after a check, %", [part[0, "p"] for part in parts], "at least", 10
    )
    uniform = exploitability(dict.fromkeys(policy, 0.5))
    bench.figure("exploitability of uniform play, 1000ths", 1000 * uniform)
    doubt = 2776 * stdev(map(exploitability, parts)) / 5**0.5
    name = f"exploitability, 1000ths (±{doubt:.2g})"
    bench.figure(name, 1000 * exploitability(policy), "under", 50)
    if not bench.given.no_peers:
        chances = json.dumps({f"{card}{history}": p for (card, history), p in policy.items()})
        with peer_environment("open_spiel==2.0.2") as python:
            theirs = float(run([python, "-c", OPEN_SPIEL, chances]).output.split()[-1])
        bench.figure("the same by OpenSpiel, 1000ths", 1000 * theirs, "under", 50)


def shapes(bench: Bench) -> None:
    wins = bench.trained("gifts").wins("learned", "random", bench.seeds(500), team=True)
    bench.mean("a learned team beats a random one, %", wins, "at least", 90)
    game, best = bench.trained("twelve"), bot_games.best_at_twelve()
    scores = [bot_games.score(game.finished(["learned"], seed), 0) for seed in bench.seeds(4_000)]
    bench.mean("score, of perfect play's, %", [each / best for each in scores], "at least", 95)


def hidden(bench: Bench) -> None:
    for kit in KITS:
        game = bench.trained(kit)
        for bot in ("learned", "search", "whimsical", *YARDSTICKS.get(kit, "").split()):
            every = 10 if bot == "search" else 1
            changed, tried = bot_games.changed_choices(game, bot, bench.seeds(20), every)
            bench.figure(f"{kit}, {bot}: changed of {tried:,}", changed, "at most", 0)


def main() -> int:
    every = (strength, tricks, speed, search, planted, solved, shapes, hidden)
    parts = {part.__name__: part for part in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=list(parts), nargs="+")
    parser.add_argument("--scale", type=float, default=1, help="times as many games are measured")
    parser.add_argument("--training", type=int, default=0, help="games, in place of the default")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--no-peers", action="store_true", help="install and run no other tool")
    bench = Bench(parser.parse_args())
    for name in bench.given.only or parts:
        print(f"{name}:", flush=True)
        parts[name](bench)
    print(f"{time.process_time():.0f} seconds of CPU in all.")
    return bench.code


if __name__ == "__main__":
    sys.exit(main())
