"""Get a script's bots ready to play, and train one to keep with the game."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Event, Lock
from typing import Any

from cardwright.bots import kept_bot
from cardwright.bots.names import HEURISTIC, LEARNED, RANDOM, all_random, need_training
from cardwright.bots.self_play import Seatings
from cardwright.bots.training import (
    Learned,
    TrainingFault,
    TrainingPlan,
    all_seatings,
    budget,
    rotations,
)
from cardwright.cards import Game
from cardwright.decks import Deck
from cardwright.decks.files import reference_decks
from cardwright.documents.text import refuse_outside
from cardwright.games.game_data import GameData
from cardwright.games.loading import load_rules
from cardwright.playtest.audited_games import mixed_fixtures
from cardwright.playtest.referee import Batch
from cardwright.playtest.runner import GameRunner, Progress
from cardwright.playtest.seating import (
    DeckChoice,
    PlaytestSetup,
    admit,
    check_games,
    check_players,
    choose_decks,
    list_problems,
    usual_players,
)
from cardwright.playtest.trials import Adaptation, Meeting, Trial
from cardwright.problems import InputError, Problem, UsageError, has_errors

# `train` plays so many times the games of a first use.
LONGER = 5
_MOST_TABLES = 500
# In so many games, a fault that training met is looked for again, for the sake of its replay.
_RANDOM_GAMES, _MIXED_GAMES = 200, 3_000


class Trainer:
    """The learned bot for these decks, by size of table. Raises InputError if a game fails.

    With `brief`, even a training from nothing is as short as an adaptation. A game that keeps no
    bot goes on from the one in the file `spare`, where a training from nothing is left.
    """

    def __init__(
        self,
        game: Game,
        decks: Mapping[int, Sequence[Deck]],
        jobs: int,
        progress: Progress | None,
        *,
        brief: bool = False,
        spare: Path | None = None,
    ) -> None:
        self.game, self.jobs, self.progress = game, jobs, progress
        # What `for_each_side` did, once it has.
        self.adaptation: Adaptation | None = None
        self.folder = game.project.output / game.name / "bots"
        game_data, seatings = GameData.of(game), _seatings(game, decks)
        kept, self.warnings = _kept(game)
        if kept is None and spare:
            kept = kept_bot.read_kept(spare, game.name)[0]
        # The games of a training from nothing, and of an adaptation.
        self.budget, self.short = (
            budget(game_data, seatings, _stated(game), adapting=each) for each in (False, True)
        )
        if kept is None:
            self.origin, self._played = "trained", 0
            (self.learned,) = self._learn(
                [TrainingPlan(game_data, seatings, self.short if brief else self.budget)]
            )
            if spare:
                with suppress(InputError):
                    on = kept_bot.trained_on(game_data, seatings)
                    kept_bot.write_kept(spare, kept_bot.KeptBot(self.learned, on))
            elif self._played and not brief and _stated(game) is None:
                logging.getLogger(__name__).warning(advice_to_train(game))
        elif kept.fits(game_data, seatings):
            self.origin, self.learned = "kept", kept.learned
        else:
            self.origin = "adapted"
            (adapted,) = self._learn(
                [TrainingPlan(game_data, seatings, self.short, kept.learned.weights)]
            )
            self.learned = _after_few_games(adapted, kept)

    def for_each_side(self, batch: Batch, trial: Trial) -> Batch:
        """The trial's arms, each with bots of its own, all adapted alike from the same weights."""
        versions, start = (batch.game_data, *batch.variants), self.learned.weights
        plans = [
            TrainingPlan(
                versions[arm.variant], rotations(batch.decks, arm.meetings), self.short, start, seed
            )
            for seed in range(1, trial.bots_for_a_side + 1)
            for arm in trial.arms
        ]
        learned = zip(plans, self._learn(plans), strict=True)
        first, *others = (replace(plan.game_data, weights=each.weights) for plan, each in learned)
        trial.trainings = trial.bots_for_a_side
        self.adaptation = Adaptation(trial.trainings, self.short)
        return replace(batch, game_data=first, variants=tuple(others))

    def for_all_sides(self, batch: Batch, trial: Trial) -> Batch:
        """For arms that differ only in their decks: one bot, which has practised with them all."""
        return self.practise(batch, [each for arm in trial.arms for each in arm.meetings])

    def practise(self, batch: Batch, meetings: Sequence[Meeting]) -> Batch:
        """With a bot that has adapted to those tables, or to a spread of them."""
        seatings = rotations(batch.decks, meetings[:: max(len(meetings) // _MOST_TABLES, 1)])
        (learned,) = self._learn(
            [TrainingPlan(batch.game_data, seatings, self.short, self.learned.weights)]
        )
        return replace(batch, game_data=replace(batch.game_data, weights=learned.weights))

    def _learn(self, plans: Sequence[TrainingPlan]) -> list[Learned]:
        """Side by side, since Python is idle while a module trains."""
        done, total = [0] * len(plans), sum(each.games for each in plans)
        stopped, telling = Event(), Lock()
        self._played = 0

        def learn(place: int) -> Learned:
            def advance(games: int, _: int) -> None:
                if stopped.is_set():
                    raise KeyboardInterrupt
                with telling:
                    self._played += games - done[place]
                    done[place] = games
                    if self.progress:
                        self.progress(sum(done), total)

            learned = plans[place].learn_cached(self.folder, advance)
            done[place] = plans[place].games
            return learned

        pool = ThreadPoolExecutor(self.jobs)
        try:
            return list(pool.map(learn, range(len(plans))))
        except TrainingFault as error:
            stopped.set()
            raise InputError(_explained(self.game, error)) from None
        finally:
            stopped.set()
            pool.shutdown(cancel_futures=True)


@dataclass(frozen=True)
class Trained:
    """`games` were played now, and `games_in_all` counts those of earlier trainings too."""

    file: Path
    games: int
    games_in_all: int
    players: tuple[int, ...]
    levelled_off: bool | None
    warnings: tuple[Problem, ...]

    def to_json(self) -> dict[str, Any]:
        parts = ("games", "games_in_all", "players", "levelled_off")
        return {"file": str(self.file), **{part: getattr(self, part) for part in parts}}


def train(
    game: Game,
    decks: Sequence[DeckChoice] = (),
    *,
    games: int | None = None,
    players: int | None = None,
    afresh: bool = False,
    force: bool = False,
    progress: Progress | None = None,
) -> Trained:
    """Train the learned bot, and keep it in the game's folder. Raises InputError.

    It goes on from the kept bot, unless `afresh`. It plays the reference decks and `decks`, by
    default at every size of table, for five times the games of a first use.
    """
    rules = load_rules(game := game.untranslated)
    if not game.script:
        raise UsageError(f"Only a game with a script has a bot that learns. {game.title} has none.")
    if games is not None:
        check_games(games)
    if players is not None:
        check_players(game, rules, players)
    file = game.folder / kept_bot.FILE
    kept = None if afresh else _kept(game)[0]
    if not force:
        kept_bot.refuse_loss(file)
    chosen = choose_decks(game, decks)
    warnings = admit(game, chosen, players or usual_players(rules))
    sizes = range(players or rules.players[0], (players or rules.players[1]) + 1)
    game_data, seatings = GameData.of(game), _seatings(game, dict.fromkeys(sizes, chosen))
    usual = budget(game_data, seatings, _stated(game), adapting=False)
    games = games or LONGER * usual
    try:
        learned = TrainingPlan(game_data, seatings, games, *_start(kept)).learn(progress)
    except TrainingFault as error:
        raise InputError(_explained(game, error)) from None
    if kept and games < usual:
        learned = _after_few_games(learned, kept)
    learned = replace(learned, games=games + (kept.learned.games if kept else 0))
    on = kept_bot.trained_on(game_data, seatings)
    if not force:
        kept_bot.refuse_loss(file)
    kept_bot.write_kept(file, kept_bot.KeptBot(learned, on))
    return Trained(
        file, games, learned.games, tuple(on["players"]), learned.levelled_off, tuple(warnings)
    )


def advice_to_train(game: Game) -> str:
    return (
        "The bot learnt from nothing, and will again after each edit."
        f" Run `cardwright train {game.name}` once, and it adapts to your edits in seconds."
    )


def _after_few_games(learned: Learned, kept: kept_bot.KeptBot) -> Learned:
    """A few games gain little even for a bot that has much to learn, so they prove no levelling."""
    return replace(learned, levelled_off=learned.levelled_off and kept.learned.levelled_off)


def _start(kept: kept_bot.KeptBot | None) -> tuple[bytes | None, int]:
    """The weights to go on from, and a seed that deals other games than they have seen."""
    return (kept.learned.weights, kept.learned.games) if kept else (None, 0)


def _kept(game: Game) -> tuple[kept_bot.KeptBot | None, list[Problem]]:
    if (file := game.folder / kept_bot.FILE).exists():
        refuse_outside(game.project, file)
    return kept_bot.read_kept(file, game.name)


def _stated(game: Game) -> int | None:
    games = game.manifest.get("bots", {}).get("training_games")
    return None if games is None else int(games)


def _seatings(game: Game, decks: Mapping[int, Sequence[Deck]]) -> Seatings:
    """The reference decks join in, so that one bot serves whichever of them are named."""
    known: list[Deck] = []
    if not load_rules(game).shares_cards:
        with suppress(InputError):
            known = reference_decks(game)

    def legal(given: Iterable[Deck], size: int) -> list[Deck]:
        return [deck for deck in given if not has_errors(list_problems(game, deck, size))]

    return all_seatings({size: legal([*own, *known], size) for size, own in decks.items()})


def _explained(game: Game, error: TrainingFault) -> list[Problem]:
    """A game of training cannot be played again by itself, so another that fails is looked for."""
    plan, fault = error.plan, error.fault
    decks = list({id(deck): deck for each in plan.seatings for deck in each}.values())
    places = {id(deck): place for place, deck in enumerate(decks)}
    legal: dict[int, list[int]] = {}
    for each in plan.seatings:
        legal[len(each)] = sorted({*legal.get(len(each), ()), *(places[id(d)] for d in each)})
    game_data = replace(plan.game_data, weights=error.weights)
    batch = Batch.of(game_data, decks)
    try:
        for bots, games in (((RANDOM,), _RANDOM_GAMES), ((LEARNED, RANDOM), _MIXED_GAMES)):
            for _ in GameRunner(game, 1, None, None).play(
                batch, mixed_fixtures(legal, bots, games, 1), games
            ):
                pass
    except InputError as found:
        return list(found.problems)
    message = (
        f"A game failed while the bot was training ({fault.invariant}). {fault.message}"
        f" It did not recur in {_RANDOM_GAMES + _MIXED_GAMES:,} games, so there is no replay."
    )
    fix = f"`cardwright rules check {game.name} --bots random --games 100000` may find one."
    return [Problem(fault.file, fault.line, fault.invariant, message, fix)]


def with_bots(
    setup: PlaytestSetup, runner: GameRunner, training: Progress | None, *, always: bool = False
) -> tuple[PlaytestSetup, Trainer | None]:
    """With the weights that its bots play by. With `always`, a script's own bots get them too."""
    if not setup.game.script or all_random(setup.bots):
        return setup, None
    if not always and not need_training(setup.rules, setup.bots):
        return replace(setup, weights=b""), None

    trainer = Trainer(setup.game, {setup.players: setup.decks}, runner.jobs, training)
    warnings = (*setup.warnings, *trainer.warnings)
    return replace(setup, weights=trainer.learned.weights, warnings=warnings), trainer


def wants_ladder(setup: PlaytestSetup) -> bool:
    """A game with a bot of its own is not kept waiting for a training that it has no use for."""
    has_own_bot = setup.rules.bot_names()[HEURISTIC] == HEURISTIC
    return not has_own_bot or (setup.game.folder / kept_bot.FILE).exists()
