"""Workers that play parcels of games, wherever they are."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass

from cardwright.playtest.failures import Failure
from cardwright.playtest.referee import Fixture, Referee, Result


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
    def dismiss(self) -> None:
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
