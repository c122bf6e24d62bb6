"""Deal one bot game, see it through, and say how it went."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from pathlib import PurePath

from cardwright.bots.names import all_random, restricted, seat_bots
from cardwright.decks import Deck
from cardwright.engine.journal import Journal, Mark
from cardwright.engine.loop import Course, Failure, Log, play_out
from cardwright.engine.rules import Finished, Table
from cardwright.engine.state import Outcome, State
from cardwright.games.game_data import GameData, TableMaker, pack_deck
from cardwright.playtest.replay import Move, Replay, transcribe

# The second is enough for all the learned bots of both sides of a comparison, which take turns.
TABLES_KEPT, LEARNED_TABLES_KEPT = 8, 40


# This and Result are not frozen, since that would take a tenth of a quick game's time.
@dataclass(unsafe_hash=True)
class Fixture:
    """A game to be played. `decks` holds places in the batch's list; both go by seat.

    `variant` is 0 for the batch's own game_data, and counts its variants from 1.
    """

    seed: int
    decks: tuple[int, ...]
    bots: tuple[str, ...]
    variant: int = 0


@dataclass
class Result:
    """A game has an outcome or a failure. One that fails again when told has its replay."""

    fixture: Fixture
    outcome: Outcome | None
    failure: Failure | None
    rounds: int
    decisions: int
    marks: frozenset[Mark]
    replay: Replay | None
    course: Course | None = None


@dataclass(frozen=True)
class Batch:
    """What all the games of a run share.

    Audited games check invariants and keep marks; followed games keep their course.
    """

    game_data: GameData
    decks: tuple[Deck, ...]
    audited: bool = False
    recorded: bool = False
    followed: bool = False
    # The game with other cards or options, for games that are to be compared.
    variants: tuple[GameData, ...] = ()

    @staticmethod
    def of(
        game_data: GameData, decks: Sequence[Deck], *, audited: bool = False, recorded: bool = False
    ) -> "Batch":
        return Batch(game_data, tuple(Deck(**pack_deck(deck)) for deck in decks), audited, recorded)


class Referee:
    def __init__(self, batch: Batch, maker: TableMaker | None = None) -> None:
        self.batch, make = batch, (maker or TableMaker()).table
        self.versions = (batch.game_data, *batch.variants)
        kept = LEARNED_TABLES_KEPT if batch.game_data.weights else TABLES_KEPT
        self.table_for = lru_cache(kept)(lambda variant: make(self.versions[variant]))
        self.table: Table = self.table_for(0)

    def play(self, fixture: Fixture) -> Result:
        return next(self.play_all([fixture]))

    def play_all(self, fixtures: Sequence[Fixture]) -> Iterator[Result]:
        """In order. Tables play at once what they can; the rest waits until it is asked for."""
        finished = self._left_to_tables(fixtures)
        for place, fixture in enumerate(fixtures):
            if (game := finished.get(place)) is not None:
                yield self._result(fixture, game)
            elif place in finished and self.versions[fixture.variant].script:
                # It has most likely failed, and an endless loop is slow each time that it is met.
                told = self._play(fixture, True)
                yield told if told.failure else replace(told, replay=None)
                if told.failure:
                    # The table gave up at that game.
                    rest = self._left_to_tables(fixtures[place + 1 :])
                    finished = {place + 1 + later: each for later, each in rest.items()}
            else:
                yield self._move_by_move(fixture)

    def _left_to_tables(self, fixtures: Sequence[Fixture]) -> dict[int, Finished | None]:
        if (batch := self.batch).recorded:
            return {}
        by_variant: dict[int, list[int]] = {}
        for place, fixture in enumerate(fixtures):
            if self.versions[fixture.variant].script or (
                all_random(fixture.bots) and not any(batch.decks[n].denied for n in fixture.decks)
            ):
                by_variant.setdefault(fixture.variant, []).append(place)
        finished: dict[int, Finished | None] = {}
        for variant, places in by_variant.items():
            chosen = [fixtures[place] for place in places]
            seatings = {one.decks for one in chosen}
            decks = {each: [batch.decks[deck] for deck in each] for each in seatings}
            games = [(one.seed, decks[one.decks]) for one in chosen]
            table = self.table_for(variant)
            bots = [one.bots for one in chosen]
            played = table.play_games(
                games, audited=batch.audited, followed=batch.followed, bots=bots
            )
            finished.update(zip(places, played, strict=True))
        return finished

    def _result(self, fixture: Fixture, game: Finished) -> Result:
        course = Course() if self.batch.followed else None
        if course is not None:
            course.gauges, course.firsts = game.gauges, game.firsts
        outcome, rounds = game.outcome, game.rounds
        return Result(fixture, outcome, None, rounds, game.decisions, game.marks, None, course)

    def _move_by_move(self, fixture: Fixture) -> Result:
        result = self._play(fixture, self.batch.recorded)
        if result.failure is None or result.replay is not None:
            return result
        # Telling is slow, so a game is told only once it is known to fail.
        retold = self._play(fixture, True)
        return retold if retold.failure else result

    def _play(self, fixture: Fixture, telling: bool) -> Result:
        batch, table = self.batch, self.table_for(fixture.variant)
        log = Log(Course() if batch.followed else None)
        decks = tuple(batch.decks[deck] for deck in fixture.decks)
        journal = Journal(telling) if telling or batch.audited or batch.followed else None
        state: State | None = None
        outcome = failure = replay = None
        try:
            state = table.deal(decks, fixture.seed, journal)
            auditor = table.auditor(state) if batch.audited else None
            bots = seat_bots(table, fixture.bots, fixture.seed, state)
            if not batch.game_data.script:
                bots = [restricted(*seat) for seat in zip(bots, decks, strict=True)]
            play_out(state, bots, auditor, log)
            outcome = state.outcome
        except Exception as error:
            failure = Failure.of(error)
        if telling and journal is not None:
            game_data, events = (
                self.versions[fixture.variant].only_for(decks),
                tuple(journal.events),
            )
            actions = self._moves(table, decks, fixture.seed, log)
            ending = outcome, _without_folders(failure, game_data)
            replay = Replay(game_data, fixture.seed, decks, fixture.bots, actions, events, *ending)
        marks = frozenset(journal.marks if journal else ())
        rounds = state.round if state else 0
        return Result(fixture, outcome, failure, rounds, log.decisions, marks, replay, log.course)

    def _moves(self, table: Table, decks: Sequence[Deck], seed: int, log: Log) -> tuple[Move, ...]:
        moves: list[Move] = []
        if log.actions:
            # The last move is not made, as a game that failed would only do so again.
            with suppress(Exception):
                told = transcribe(table.deal(decks, seed), log.actions)
                for move in islice(told, len(log.actions)):
                    moves.append(move)
        return tuple(moves)


def _without_folders(failure: Failure | None, game_data: GameData) -> Failure | None:
    """A replay is passed on, and a whole path would name the user's own folders."""
    if failure is None or not failure.file:
        return failure
    name = PurePath(failure.file).name
    return replace(
        failure, file=next((f for f in game_data.script if PurePath(f).name == name), name)
    )
