"""Find the smallest change that makes decks even, and write it into the game's files."""

import stat
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from cardwright.cards import Game
from cardwright.games.game_data import GameData
from cardwright.games.loading import load_rules
from cardwright.playtest.lab.rating.designs import cost_fields, design_for
from cardwright.playtest.lab.rating.rater import Rater
from cardwright.playtest.lab.rating.result import CardRating
from cardwright.playtest.lab.tuning.editing import plan_edits
from cardwright.playtest.lab.tuning.result import Change, Tuning
from cardwright.playtest.lab.tuning.scope import (
    aimed_share,
    changed_game,
    chosen_knobs,
    with_other_decks,
)
from cardwright.playtest.lab.tuning.search import Goal
from cardwright.playtest.lab.tuning.tunables import Plan
from cardwright.playtest.lab.tuning.tuner import Confirmed, Tuner
from cardwright.playtest.runner import GameRunner, Progress
from cardwright.playtest.seating import (
    DeckChoice,
    check_games,
    check_tolerance,
    list_problems,
    seat,
)
from cardwright.playtest.trainer import with_bots
from cardwright.problems import InputError, Problem, UsageError, has_errors
from cardwright.project import write_atomically
from cardwright.starter.sources import read_sources, told


def tune(
    game: Game,
    decks: Sequence[DeckChoice] = (),
    *,
    only: Sequence[str] = (),
    tolerance: float = 5,
    win_rate: float | None = None,
    changes: int = 6,
    games: int = 200,
    seed: int = 1,
    bots: Sequence[str] | None = None,
    players: int | None = None,
    jobs: int | None = 1,
    cluster: str | None = None,
    progress: Progress | None = None,
    training: Progress | None = None,
) -> Tuning:
    """Bring each line-up within `tolerance` points of even, by changing at most `changes` numbers.

    `only` narrows the tunable numbers down by patterns such as "*.price". `games` is for each
    trial of a line-up. Players who win and lose together are brought near `win_rate`, which is in
    percent and by default 50. Nothing is written: see `apply_tuning`.

    A card that is out of line is mended before any other is moved, and the named decks' games
    against the other reference decks are kept from getting worse.
    """
    check_games(games)
    game = game.untranslated
    check_tolerance(tolerance)
    if win_rate is not None and not 0 < win_rate < 100:
        raise UsageError(f"The win rate is in percent, above 0 and below 100, not {win_rate:g}.")
    if changes < 1:
        raise UsageError(f"At least 1 number must be free to change, not {changes}.")
    runner, setup = GameRunner(game, jobs, cluster, progress), seat(game, decks, bots, players)
    knobs, masters = chosen_knobs(setup, only), _masters(game)
    named, (setup, watched) = setup, with_other_decks(setup)
    setup, trainer = with_bots(setup, runner, training)
    batch = setup.batch()

    @cache
    def judged(plan: Plan) -> GameData | None:
        try:
            changed = changed_game(setup, {knobs[n].key: knobs[n].at(steps) for n, steps in plan})
        except UsageError:
            return None
        problems = (p for one in setup.decks for p in list_problems(changed, one, setup.players))
        return (
            None if has_errors(problems) else replace(GameData.of(changed), weights=setup.weights)
        )

    aim = aimed_share(setup, win_rate, seed)
    goal = Goal(aim or 1 / setup.players, tolerance / 100, changes)
    tuner = Tuner(
        batch, setup.meetings, setup.bots, knobs, goal, judged, runner.play, bool(aim), watched
    )

    def rate(games: int) -> list[CardRating]:
        design, labels = design_for(named)
        rater = Rater(design, batch, setup.bots, runner.play, goal.tolerance)
        cards = [key for key in design.copies if any(key in deck.listed for deck in named.decks)]
        if cards:
            rater.measure((), games, seed)
        return rater.ratings(cards, labels)

    confirmed: tuple[Confirmed, ...] = ()
    beyond_chance = False
    try:
        runner.total = tuner.most_games(games)
        # Only a card that some side has more of than another can be to blame.
        may_blame = len(set(named.labels)) > 1 and not aim
        tuner.look(games, seed, rate if may_blame else None, cost_fields(game))
        runner.total = runner.played + tuner.confirming_games(games)
        adapt = trainer.for_each_side if trainer else None
        confirmed, beyond_chance = tuner.confirm(setup.labels, games, seed, adapt)
    except KeyboardInterrupt:
        pass
    found = tuple(
        Change(knob, knob.at(steps), game.cards[knob.card].name if knob.card else "")
        for knob, steps in ((knobs[place], steps) for place, steps in tuner.search.best)
    )
    edits, by_hand = plan_edits(game, setup.rules.vocabulary, found, masters)
    return Tuning(
        seed,
        setup.bots,
        runner.played,
        len(knobs),
        goal.tolerance,
        found,
        confirmed,
        "".join(edit.diff(game.project.root.resolve()) for edit in edits),
        (*setup.warnings, *(replace(problem, severity="warning") for problem in by_hand)),
        interrupted=not confirmed,
        beyond_chance=beyond_chance,
        shares_cards=setup.rules.shares_cards,
        win_rate=aim,
        adaptation=trainer.adaptation if trainer and confirmed else None,
        outliers=tuple(tuner.outliers),
        seats=tuner.seats,
        trial_games=games,
    )


def apply_tuning(game: Game, tuning: Tuning) -> list[Path]:
    """Write all the changes and give their files, or write none and raise InputError."""
    check_own_copy(game := game.untranslated)
    edits, problems = plan_edits(game, load_rules(game).vocabulary, tuning.changes, _masters(game))
    if problems:
        # Half of a plan was never played, so the rest is the designer's to make as well.
        rest = [one for one in tuning.changes if all(f"{one}." not in p.fix for p in problems)]
        fix = f"Change these too: {'; '.join(map(str, rest))}." if rest else ""
        raise InputError([*problems, Problem("", None, "apply", "Nothing was written.", fix)])
    written = []
    try:
        for edit in edits:
            _rewrite(edit.file, edit.after.encode(edit.encoding))
            written.append(edit)
    except BaseException:
        for edit in written:
            _rewrite(edit.file, edit.before.encode(edit.encoding))
        raise
    return [edit.file for edit in edits]


def check_own_copy(game: Game) -> None:
    if game.project.is_stand_in:
        raise UsageError(
            f"This is Cardwright's own copy of {game.name}, which is not changed."
            f" Make yours with `cardwright new DIR --from {game.name}`."
        )


def _masters(game: Game) -> dict[Path, str]:
    sheets = read_sources(game.project, game.folder).sheets
    return {(game.folder / "cards" / name).resolve(): told(sheets[name].origin) for name in sheets}


def _rewrite(file: Path, content: bytes) -> None:
    mode = stat.S_IMODE(file.stat().st_mode)
    write_atomically(file, content)
    file.chmod(mode)
