"""Where the games of a run are played, and what is said of one that fails."""

from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from dataclasses import replace

from cardwright.cards import Game
from cardwright.decks import Deck
from cardwright.games.game_data import TableMaker, is_shared
from cardwright.playtest.batches import cores, play_batch
from cardwright.playtest.referee import Batch, Fixture, Result
from cardwright.playtest.replay_file import write_replay
from cardwright.problems import InputError, Problem, UsageError, counted
from cardwright.project import shown

# Called with the games played so far and the games in all.
Progress = Callable[[int, int], None]


class GameRunner:
    """Plays batch after batch, and counts them as one run of `total` games."""

    def __init__(
        self, game: Game, jobs: int | None, cluster: str | None, progress: Progress | None
    ) -> None:
        self.game, self.jobs, self.cluster, self.progress = game, workers(jobs), cluster, progress
        self.played = self.total = 0
        self._makers = [TableMaker() for _ in range(self.jobs)]

    def play(
        self, batch: Batch, fixtures: Iterable[Fixture], count: int
    ) -> Generator[Result, None, None]:
        """Raises InputError for a game that fails."""
        self.total = max(self.total, self.played + count)
        results = play_batch(batch, fixtures, count, self.jobs, self.cluster, self._makers)
        with closing(results):
            for result in results:
                if result.outcome is None:
                    raise InputError(report_failure(self.game, batch.decks, result))
                self.played += 1
                yield result
                if self.progress:
                    self.progress(self.played, self.total)


def workers(jobs: int | None) -> int:
    """None means one for each core; more than that would only take memory."""
    if jobs is not None and jobs < 1:
        raise UsageError(f"The number of jobs must be at least 1, not {jobs}.")
    return min(jobs or cores(), max(cores(), 2))


def report_failure(
    game: Game, decks: Sequence[Deck], result: Result, remark: str = ""
) -> list[Problem]:
    """Save a failed game's replay, and say what went wrong and where to read it."""
    fixture, failure = result.fixture, result.failure
    assert failure is not None
    seats = zip(fixture.decks, fixture.bots, strict=True)
    line_up = " v ".join(f"{decks[deck].name} ({bot})" for deck, bot in seats)
    if is_shared(decks[0]):
        line_up = f"for {counted(len(fixture.bots), 'player')}"
    when = f"in round {result.rounds}" if result.rounds else "at set-up"
    message = (
        f"The game with seed {fixture.seed}, {line_up}, failed {when}"
        f" ({failure.invariant}). {failure.message}{remark}"
    )
    unsaved = Problem(failure.file or shown(game.folder), failure.line, failure.invariant, message)
    if result.replay is None:
        return [unsaved]
    path = game.project.output / game.name / f"failure-{fixture.seed}.json"
    try:
        write_replay(result.replay, path)
    except InputError as error:
        fix = "Move it away, and run this again to get the replay."
        return [unsaved, *(replace(problem, fix=fix) for problem in error.problems)]
    fix = f"Read it with `cardwright replay {shown(path)}`."
    return [Problem(failure.file or shown(path), failure.line, failure.invariant, message, fix)]
