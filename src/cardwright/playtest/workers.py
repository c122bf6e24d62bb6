"""Workers that play parcels of games, wherever they are, and the simplest pool of them."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import cache, partial
from queue import SimpleQueue

from cardwright.engine.loop import Failure
from cardwright.games.game_data import TableMaker
from cardwright.playtest.referee import Batch, Fixture, Referee, Result


class WorkersLost(Exception):
    """No worker is left to play. The message, if there is one, is for the user."""


@dataclass(frozen=True)
class Played:
    """A parcel's results, and how long its worker took."""

    results: list[Result]
    seconds: float


class WorkerPool(ABC):
    """A worker may die at any time: its parcel is then played again."""

    # How long a parcel should take: short enough for smooth progress, long enough to be worth it.
    parcel_seconds: float

    @abstractmethod
    def size(self) -> int:
        """How many parcels can be played at once."""

    @abstractmethod
    def send(self, parcel: list[Fixture]) -> Callable[[], Played]:
        """Start on a parcel; the answer waits for its results. Both may raise WorkersLost."""

    @abstractmethod
    def close(self) -> None:
        """Drop the unfinished parcels."""


def play_parcel(referee: Referee, parcel: list[Fixture]) -> Played:
    started = time.perf_counter()
    return Played(list(referee.play_all(parcel)), time.perf_counter() - started)


def result_of(future: Future[Played]) -> Played:
    # On Windows, Ctrl-C cannot break into a wait.
    while not future.done():
        wait([future], timeout=0.2)
    return future.result()


def one_by_one(parcel: list[Fixture], play: Callable[[list[Fixture]], Played | None]) -> Played:
    """Find out whether a game is to blame for a dead worker. `play` gives None if more die."""
    results, seconds = [], 0.0
    for fixture in parcel:
        played = play([fixture]) or Played([_fatal(fixture)], 0.0)
        results += played.results
        seconds += played.seconds
    return Played(results, seconds)


def _fatal(fixture: Fixture) -> Result:
    message = "Every worker that played it died, so there is no replay. It may run out of memory."
    return Result(fixture, None, Failure("worker-died", message), 0, 0, frozenset(), None)


class Threads(WorkerPool):
    """A thread for each of `makers`, for a script's games. Python is idle while a module plays."""

    parcel_seconds = 0.1

    def __init__(self, batch: Batch, makers: Sequence[TableMaker]) -> None:
        self.workers, self.threads = len(makers), ThreadPoolExecutor(len(makers))
        self.idle: SimpleQueue[Callable[[], Referee]] = SimpleQueue()
        for maker in makers:
            self.idle.put(cache(partial(Referee, batch, maker)))

    def size(self) -> int:
        return self.workers

    def send(self, parcel: list[Fixture]) -> Callable[[], Played]:
        return partial(result_of, self.threads.submit(self._play, parcel))

    def close(self) -> None:
        self.threads.shutdown(cancel_futures=True)

    def _play(self, parcel: list[Fixture]) -> Played:
        referee = self.idle.get()
        try:
            return play_parcel(referee(), parcel)
        finally:
            self.idle.put(referee)
