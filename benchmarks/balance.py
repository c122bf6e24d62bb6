"""Put the balance lab to tests whose right answers are known, and time it on Magnamund."""

import argparse
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from measure import CARDWRIGHT, REPOSITORY, Report, Run, first_release_project, run

from cardwright import api
from cardwright.cards import Game
from cardwright.decks.statistics import amounts, cost_field

# A cheap scout becomes the best fighter in the game.
PLANTED = "kai-tracker"
PLANTING = ("--set", f"{PLANTED}.cs=24", "--set", f"{PLANTED}.ep=36")
# For each game: the number of trials, and the type of card that is given those numbers.
TRIALS = {
    "colossus": (3, "follower", {"attack": 9, "defence": 9, "crush": 4}),
    "pantheons": (3, "city", {"influence": 12}),
    "warlords": (2, "minion", {"health": 9, "attack": 9, "defense": 6}),
    "magnamund": (2, "character", {"cs": 24, "ep": 36}),
}
# Fewer than `rate` takes by default, which makes its task harder.
RATING_GAMES = 8_000
EQUAL_CARDS, EQUAL_RUNS = 20, 100


def cardwright(
    given: argparse.Namespace, *words: str, project: Path = REPOSITORY
) -> tuple[Run, Any]:
    options = ["--jobs", str(given.jobs), "--seed", str(given.seed), "--json"]
    done = run([CARDWRIGHT, *words, *options], cwd=project)
    return done, json.loads(done.output)


def speed(report: Report, given: argparse.Namespace) -> None:
    done, result = cardwright(given, "rate", "magnamund", PLANTED, *PLANTING)
    print(f"    {result['cards'][0]}")
    report.figure("seconds to rate one card", done.seconds, "at most", 15)
    done, result = cardwright(given, "tune", "magnamund", "sommerlund", "giak-horde", *PLANTING)
    print(f"    {result['changes']}\n    {result['confirmed'][0]}")
    report.figure(f"seconds to tune, in {result['games']:,} games", done.seconds, "at most", 60)


def search(report: Report, given: argparse.Namespace) -> None:
    """The first release's decks are known to be far from the best."""
    with first_release_project("magnamund") as folder:
        done, result = cardwright(given, "deck", "search", "magnamund", project=folder)
    report.figure("seconds to search", done.seconds, "at most", 300)
    report.figure("the best deck's wins, %", 100 * result["share"]["value"], "at least", 70)


def candidates(game: Game, kind: str) -> list[str]:
    """Cards of just one reference deck, the cheapest first. It has several copies, if of any."""
    lists, cost = [deck.listed for deck in api.reference_decks(game)], cost_field(game) or ""
    cards = [c for c in game.cards.values() if c.type == kind]
    cards = [c for c in cards if sum(c.id in listed for listed in lists) == 1]
    cards = [c for c in cards if any(listed.get(c.id, 0) > 1 for listed in lists)] or cards
    return [card.id for card in sorted(cards, key=lambda card: amounts(card).get(cost, 0))]


def planted(report: Report, given: argparse.Namespace) -> None:
    first = changed = 0
    run_as = {"seed": given.seed, "jobs": given.jobs}
    for name, (count, kind, numbers) in TRIALS.items():
        for card in candidates(api.load_game(name, project=REPOSITORY), kind)[:count]:
            settings = {f"{card}.{field}": number for field, number in numbers.items()}
            game = api.load_game(name, project=REPOSITORY, settings=settings)
            top = api.rate(game, games=RATING_GAMES, **run_as).cards[0]
            changes = api.tune(game, **run_as).changes
            first += top.card.id == card
            changed += any(change.knob.card == card for change in changes)
            told = f"first is {top.card.id} at {top.gain.value:+.1%}"
            print(f"    {name}, {card}: {told}; {', '.join(map(str, changes))}", flush=True)
    report.figure("of ten planted cards, rated first", first, "at least", 9)
    report.figure("changed by tune", changed, "at least", 9)


def equal(report: Report, given: argparse.Namespace) -> None:
    """With almost no tolerance, any interval that leaves out zero is an alarm."""
    with TemporaryDirectory() as folder:
        project = api.new_project(Path(folder, "equal"), kit="duel").folder
        cards = project / "carddb" / "equal" / "cards" / "cards.csv"
        heading = cards.read_text(encoding="utf-8").splitlines()[0]
        names = [f"Twin {chr(65 + at)}" for at in range(EQUAL_CARDS)]
        rows = "".join(f"{name},Creature,Neutral,2,2,3,,,,2\n" for name in names)
        cards.write_text(f"{heading}\n{rows}", encoding="utf-8")
        for at, deck in enumerate(sorted(cards.parent.with_name("decks").glob("*.txt"))):
            deck.write_text("".join(f"2 {name}\n" for name in names[4 * at : 4 * at + 12]))
        game = api.load_game("equal", project=project)
        runs = [
            api.rate(game, games=2_000, bots=["random"], tolerance=0.01, seed=given.seed + n).cards
            for n in range(EQUAL_RUNS)
        ]
    alarms = sum(any(each.verdict == "strong" for each in cards) for cards in runs)
    report.figure(
        f"of {EQUAL_RUNS} runs, those that call an equal card strong", alarms, "at most", 5
    )


def main() -> int:
    parts = {part.__name__: part for part in (speed, search, planted, equal)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=list(parts))
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1)
    given, report = parser.parse_args(), Report("The balance lab")
    for name in [given.only] if given.only else parts:
        parts[name](report, given)
    return report.code


if __name__ == "__main__":
    sys.exit(main())
