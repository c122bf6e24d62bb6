"""Find the smallest change that makes decks even, and write it into the game's files."""

import stat
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import cache
from itertools import combinations, islice
from pathlib import Path

from cardwright.api.rating import design_for
from cardwright.cards import Game, with_settings
from cardwright.decks.files import reference_decks
from cardwright.games.game_data import GameData
from cardwright.games.loading import load_rules
from cardwright.playtest.lab.rating.rater import Rater
from cardwright.playtest.lab.rating.result import CardRating
from cardwright.playtest.lab.trials import Meeting
from cardwright.playtest.lab.tuning.editing import plan_edits
from cardwright.playtest.lab.tuning.result import Change, Tuning
from cardwright.playtest.lab.tuning.search import Goal
from cardwright.playtest.lab.tuning.tunables import (
    Knob,
    Plan,
    find_knobs,
    knob_problems,
    with_all_tunable,
)
from cardwright.playtest.lab.tuning.tuner import Confirmed, Tuner
from cardwright.playtest.runner import GameRunner, Progress
from cardwright.playtest.seating import (
    DeckChoice,
    PlaytestSetup,
    check_games,
    check_tolerance,
    list_problems,
    plays_together,
    seat,
)
from cardwright.playtest.trainer import with_bots
from cardwright.problems import InputError, Problem, UsageError, has_errors, suggest
from cardwright.project import write_atomically
from cardwright.starter.sources import read_sources, told

MOST_WATCHED = 8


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
    knobs, masters = _knobs(setup, only), _masters(game)
    named, (setup, watched) = setup, _with_other_decks(setup)
    setup, trainer = with_bots(setup, runner, training)
    batch = setup.batch()

    @cache
    def judged(plan: Plan) -> GameData | None:
        try:
            changed = _changed(setup, {knobs[n].key: knobs[n].at(steps) for n, steps in plan})
        except UsageError:
            return None
        problems = (p for one in setup.decks for p in list_problems(changed, one, setup.players))
        return (
            None if has_errors(problems) else replace(GameData.of(changed), weights=setup.weights)
        )

    aim = _aim(setup, win_rate, seed)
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
        tuner.look(games, seed, rate if len(set(named.labels)) > 1 and not aim else None)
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
    if game.project.output.parent != game.project.root:
        raise UsageError(
            f"This is Cardwright's own copy of {game.name}, which is not changed."
            f" Make yours with `cardwright new DIR --from {game.name}`."
        )


def _with_other_decks(setup: PlaytestSetup) -> tuple[PlaytestSetup, list[Meeting]]:
    """With the other reference decks, and the line-ups in which they meet the named ones."""
    game, named = setup.game, len(setup.decks)
    try:
        others = [] if setup.rules.shares_cards else reference_decks(game)
    except InputError:
        others = []
    others = [
        deck
        for deck in others
        if deck not in setup.decks and not has_errors(list_problems(game, deck, setup.players))
    ]
    if not others or named + len(others) < setup.players:
        return setup, []
    decks = [*setup.decks, *others]
    firsts = [at for at, deck in enumerate(decks) if decks.index(deck) == at]
    mixed = (each for each in combinations(firsts, setup.players) if each[0] < named <= each[-1])
    labels = [*setup.labels, *(deck.name for deck in others)]
    return replace(setup, decks=decks, labels=labels), list(islice(mixed, MOST_WATCHED))


def _aim(setup: PlaytestSetup, win_rate: float | None, seed: int) -> float | None:
    """The share of wins to aim for, if the players win together."""
    may_be_together = setup.players == 1 or setup.game.script or win_rate is not None
    together = may_be_together and plays_together(setup, seed)
    if win_rate is not None and not together:
        raise UsageError("A win rate is for players who win or lose together. These are rivals.")
    return (win_rate or 50) / 100 if together else None


def _masters(game: Game) -> dict[Path, str]:
    sheets = read_sources(game.project, game.folder).sheets
    return {(game.folder / "cards" / name).resolve(): told(sheets[name].origin) for name in sheets}


def _rewrite(file: Path, content: bytes) -> None:
    mode = stat.S_IMODE(file.stat().st_mode)
    write_atomically(file, content)
    file.chmod(mode)


def _changed(setup: PlaytestSetup, settings: Mapping[str, int]) -> Game:
    return with_settings(setup.game, settings, setup.rules.vocabulary)


def _knobs(setup: PlaytestSetup, only: Sequence[str]) -> list[Knob]:
    game = setup.game
    if problems := list(knob_problems(game)):
        raise InputError(problems)
    if game.script:
        game = with_all_tunable(game, setup.rules.vocabulary.options_schema())
    knobs = find_knobs(game, {card for deck in setup.decks for card in deck.everything})
    at = ("balance", "tunable")
    if not knobs:
        message = "No number of these decks' cards, and no rule option, is marked as tunable."
        fix = "Add an entry such as `balance: {tunable: [{field: FIELD, min: 1, max: 9}]}`."
        raise InputError([game.source.problem(at, "tunable", message, fix)])

    def fits(knob: Knob, pattern: str) -> bool:
        return fnmatchcase(knob.key, pattern) or fnmatchcase(knob.key, f"{pattern}.*")

    for pattern in only:
        if not any(fits(knob, pattern) for knob in knobs):
            fix = suggest(
                pattern, (name for knob in knobs for name in (knob.key, knob.card) if name)
            )
            raise UsageError(f"No tunable number of these decks matches '{pattern}'. {fix}".strip())
    knobs = [knob for knob in knobs if not only or any(fits(knob, each) for each in only)]
    try:
        _changed(setup, {knob.key: knob.at(knob.down) for knob in knobs})
        _changed(setup, {knob.key: knob.at(knob.up) for knob in knobs})
    except UsageError as error:
        cause = str(error).splitlines()[0].removeprefix("A setting cannot be used. ")
        message = f"A tunable number may go further than the game allows. {cause}"
        problem = game.source.problem(at, "tunable", message, "Narrow its `min` and `max`.")
        raise InputError([problem]) from error
    return knobs
