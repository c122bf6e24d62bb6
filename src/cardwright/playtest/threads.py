"""A pool of threads, for a script's games. Python is idle while the module plays."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from queue import SimpleQueue

from cardwright.games.game_data import TableMaker
from cardwright.playtest.referee import Batch, Fixture, Referee
from cardwright.playtest.workers import Played, WorkerPool, play_parcel, result_of


class Threads(WorkerPool):
    """There is a thread for each of `makers`."""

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

    def dismiss(self) -> None:
        self.threads.shutdown(cancel_futures=True)

    def _play(self, parcel: list[Fixture]) -> Played:
        referee = self.idle.get()
        try:
            return play_parcel(referee(), parcel)
        finally:
            self.idle.put(referee)
