"""Play many games on many cores or machines, and hand back the results in order."""

import logging
import os
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from itertools import chain, islice

from cardwright.games.game_data import TableMaker
from cardwright.playtest.processes import Processes
from cardwright.playtest.referee import Batch, Fixture, Referee, Result
from cardwright.playtest.workers import Played, Threads, WorkerPool, WorkersLost

# A run that looks shorter than this is over before processes could help.
WORTH_PROCESSES_SECONDS = 1.5
# Each process also has to load a script.
COMPILING_SECONDS = 1.5
SAMPLE_SECONDS = 0.1
WORTH_THREADS_SECONDS = 0.3
# In seconds for a game. Ctrl-C cannot stop a thread in the middle of one.
SLOWEST_IN_A_THREAD = 0.2
LARGEST_PARCEL = 200
# Only this many are out at a time, so memory does not grow with the run.
PARCELS_FOR_A_WORKER = 4

Results = Generator[Result, None, None]


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play_batch(
    batch: Batch,
    fixtures: Iterable[Fixture],
    count: int,
    jobs: int,
    cluster: str | None = None,
    makers: Sequence[TableMaker] = (),
) -> Results:
    """The results of `count` fixtures, in order and the same wherever they are played.

    `cluster` is the address of a Dask scheduler, whose workers then play in place of the `jobs`
    local processes. If it cannot be used, asking for the first result raises UsageError; if it is
    lost later, a warning is logged and the local processes finish the run.
    `makers`, one for each job, let batch after batch use the same tables.

    Close the generator to stop early. The clock decides only where a game is played.
    """
    waiting = iter(fixtures)
    if cluster is not None:
        from cardwright.playtest.cluster import Cluster

        waiting, count = yield from _share_out(Cluster(cluster, batch), waiting, count)
    yield from _play_here(batch, waiting, count, makers or [TableMaker() for _ in range(jobs)])


def _play_here(
    batch: Batch, waiting: Iterator[Fixture], count: int, makers: Sequence[TableMaker]
) -> Results:
    referee, jobs = Referee(batch, makers[0]), len(makers)
    # Games that are told or followed take much of Python's time, which threads cannot share out.
    threaded = bool(batch.game_data.script) and not (batch.recorded or batch.followed)
    compiling = COMPILING_SECONDS if batch.game_data.script else 0.0
    sample, worth = SAMPLE_SECONDS + compiling / 2, WORTH_PROCESSES_SECONDS + compiling
    size, played, spent = 1, 0, 1e-6
    while parcel := list(islice(waiting, size)):
        # The time that the caller takes over each result is not saved by more processes.
        started = time.perf_counter()
        for result in referee.play_all(parcel):
            spent += time.perf_counter() - started
            yield result
            started = time.perf_counter()
        played += len(parcel)
        size = max(1, min(2 * size, LARGEST_PARCEL, int(SAMPLE_SECONDS / 2 * played / spent)))
        left = count - played
        workers = min(jobs, left)
        if workers > 1 and threaded and spent / played < SLOWEST_IN_A_THREAD:
            if spent / played * left >= WORTH_THREADS_SECONDS:
                waiting, _ = yield from _share_out(Threads(batch, makers[:workers]), waiting, left)
        elif workers > 1 and spent >= max(sample, worth * played / left):
            waiting, _ = yield from _share_out(Processes(batch, workers), waiting, left)
            jobs = 1


def _share_out(
    pool: WorkerPool, waiting: Iterator[Fixture], count: int
) -> Generator[Result, None, tuple[Iterator[Fixture], int]]:
    """Returns the fixtures that are left if the pool is lost, and how many they are."""
    parcels: deque[list[Fixture]] = deque()
    answers: deque[Callable[[], Played]] = deque()
    size, sent, played, seconds = 1, 0, 0, 1e-6
    try:
        while True:
            workers = pool.size()
            while len(parcels) < PARCELS_FOR_A_WORKER * workers:
                # Parcels shrink towards the end, so that the workers finish together.
                share = min(size, LARGEST_PARCEL, (count - sent) // (2 * workers))
                if not (parcel := list(islice(waiting, max(1, share)))):
                    break
                sent += len(parcel)
                parcels.append(parcel)
                answers.append(pool.send(parcel))
            if not parcels:
                break
            answer = answers.popleft()()
            played += len(parcels.popleft())
            seconds += answer.seconds
            size = int(pool.parcel_seconds * played / seconds)
            yield from answer.results
    except WorkersLost as loss:
        if str(loss):
            logging.getLogger(__name__).warning("%s The rest is played on this machine.", loss)
    finally:
        pool.close()
    return chain(*parcels, waiting), count - played
