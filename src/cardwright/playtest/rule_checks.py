"""Check a game's rules: its scenarios, then invariants over bot games."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from typing import Any

from cardwright.bots.names import BOTS, RANDOM, all_random, check_bots, need_training
from cardwright.cards import Game
from cardwright.decks import Deck
from cardwright.games.game_data import GameData
from cardwright.games.loading import load_rules, script_problems
from cardwright.playtest.audited_games import Survey, mixed_fixtures, unsimulated
from cardwright.playtest.batches import play_batch
from cardwright.playtest.referee import Batch, Result
from cardwright.playtest.runner import Progress, report_failure, workers
from cardwright.playtest.scenarios import read_scenarios, run_scenarios
from cardwright.playtest.seating import (
    DeckChoice,
    check_players,
    choose_decks,
    list_problems,
    no_decks,
)
from cardwright.problems import InputError, Problem, UsageError, counted, has_errors, suggest

# Beyond this many, more failed games tell nothing new.
MOST_FAILURES = 20
# A script's mistake may be an endless loop, which is slow to stop.
MOST_SCRIPT_FAULTS = 3


@dataclass(frozen=True)
class RuleCheck:
    """What was run and what was found. `covers` counts the scenarios that carry each label."""

    problems: tuple[Problem, ...]
    scenarios: int
    covers: Mapping[str, int]
    games: int
    players: tuple[int, ...]
    seed: int

    @property
    def ok(self) -> bool:
        return not has_errors(self.problems)

    @property
    def summary(self) -> str:
        errors = sum(problem.severity == "error" for problem in self.problems)
        games = counted(self.games, "bot game")
        if self.games:
            sizes = dict.fromkeys((self.players[0], self.players[-1]))
            noun = "player" if self.players == (1,) else "players"
            games += f" of {' to '.join(map(str, sizes))} {noun} (seed {self.seed})"
        run = f"{counted(self.scenarios, 'scenario')} and {games}"
        found = f"{counted(errors, 'error')}, {counted(len(self.problems) - errors, 'warning')}"
        return f"Passed: {run}; {found}." if self.ok else f"Failed: {found}. Checked {run}."

    def to_json(self) -> dict[str, Any]:
        return {
            "ok": self.ok,
            "problems": [problem.to_json() for problem in self.problems],
            "scenarios": self.scenarios,
            "covers": dict(self.covers),
            "games": self.games,
            "seed": self.seed,
        }


def check_rules(
    game: Game,
    decks: Sequence[DeckChoice] = (),
    *,
    games: int = 300,
    seed: int = 1,
    bots: Sequence[str] | None = None,
    players: int | None = None,
    jobs: int | None = 1,
    cluster: str | None = None,
    only: str = "",
    progress: Progress | None = None,
    training: Progress | None = None,
) -> RuleCheck:
    """Run the scenarios, then `games` audited games in all, at every size of table.

    `only` picks the scenarios that have it in their name, labels or file name.
    """
    rules = load_rules(game := game.untranslated)
    if players is not None:
        check_players(game, rules, players)
    bots = BOTS if bots is None else bots
    check_bots(bots, rules)
    if games < 0:
        raise UsageError(f"The number of games cannot be {games}.")
    jobs = workers(jobs)

    if has_errors(of_script := script_problems(game, playing=True)):
        return RuleCheck(tuple(of_script), 0, {}, 0, (), seed)
    scenarios, problems = read_scenarios(game, rules)
    if only:
        names = [scenario.name for scenario in scenarios]
        scenarios = [scenario for scenario in scenarios if scenario.mentions(only)]
        if not scenarios and not problems:
            raise UsageError(f"No scenario mentions '{only}'. {suggest(only, names)}".strip())
    problems += run_scenarios(scenarios, rules)
    covers = Counter(label for scenario in scenarios for label in scenario.covers)

    chosen: list[Deck] = []
    try:
        if games or decks:
            chosen = choose_decks(game, decks)
            if not chosen:
                raise no_decks(game)
    except InputError as error:
        problems += error.problems
    sizes = range(players or rules.players[0], (players or rules.players[1]) + 1)
    legal = _legal_decks(game, chosen, sizes, problems)

    survey = Survey(game, chosen)
    if games and legal:
        game_data, untrained = GameData.of(game), list[Problem]()
        if need_training(rules, bots):
            from cardwright.playtest.trainer import Trainer

            tables = {size: [chosen[deck] for deck in legal[size]] for size in legal}
            try:
                trainer = Trainer(game, tables, jobs, training, brief=True)
                game_data = replace(game_data, weights=trainer.learned.weights)
                problems += trainer.warnings
            except InputError as error:
                # Audited games tell more about a fault, if they meet it.
                bots, untrained = (RANDOM,), list(error.problems)
        elif game.script and not all_random(bots):
            game_data = replace(game_data, weights=b"")
        batch = Batch.of(game_data, chosen, audited=True)
        failed: list[Result] = []
        faults = 0
        schedule = mixed_fixtures(legal, bots, games, seed)
        with closing(play_batch(batch, schedule, games, jobs, cluster)) as results:
            for result in results:
                survey.add(result)
                if result.failure:
                    failed.append(result)
                    faults += result.failure.invariant == "script"
                if progress:
                    progress(survey.played, games)
                if len(failed) == MOST_FAILURES or faults == MOST_SCRIPT_FAULTS:
                    break
        problems += _failures(game, chosen, failed, survey.played)
        # Games that were cut short leave cards unplayed through no fault of the deck.
        if not failed and untrained:
            problems += untrained
        elif not failed:
            problems += survey.warnings(rules.table(game.cards, game.options))
    problems += unsimulated(game, rules, chosen)
    return RuleCheck(
        tuple(dict.fromkeys([*of_script, *problems])),
        len(scenarios),
        dict(sorted(covers.items())),
        survey.played,
        tuple(sorted(legal)[: survey.played]),
        seed,
    )


def _legal_decks(
    game: Game, decks: Sequence[Deck], sizes: range, problems: list[Problem]
) -> dict[int, list[int]]:
    """The decks that may play at each size of table. One that never may adds its problems."""
    legal: dict[int, list[int]] = {}
    for place, deck in enumerate(decks):
        found = {players: list_problems(game, deck, players) for players in sizes}
        allowed = [players for players in sizes if not has_errors(found[players])]
        problems += found[(allowed or sizes)[0]]
        for players in allowed:
            legal.setdefault(players, []).append(place)
    return legal


def _failures(
    game: Game, decks: Sequence[Deck], failed: Sequence[Result], played: int
) -> list[Problem]:
    """For each invariant that was broken, the game that broke it soonest."""
    by_invariant: dict[str, list[Result]] = {}
    for result in failed:
        if result.failure:
            by_invariant.setdefault(result.failure.invariant, []).append(result)
    problems = []
    for results in by_invariant.values():
        remark = f" It happened in {len(results)} of {played:,} games." if len(results) > 1 else ""
        shortest = min(results, key=lambda result: result.decisions)
        problems += report_failure(game, decks, shortest, remark)
    return problems
