"""A pool of processes on this machine.

Each has a pipe of its own and a thread that waits on it. A standard pool shares one pipe, so
it breaks when a worker dies, and hangs if the worker dies halfway through an answer.
"""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from cardwright.playtest.referee import Batch, Fixture, Referee
from cardwright.playtest.workers import (
    Played,
    WorkerPool,
    WorkersLost,
    one_by_one,
    play_parcel,
    result_of,
)


class Processes(WorkerPool):
    parcel_seconds = 0.2

    def __init__(self, batch: Batch, workers: int) -> None:
        self.batch = batch
        self.workers = workers
        self.threads = ThreadPoolExecutor(workers)
        # By the thread that waits on each.
        self.pipes: dict[int, Connection] = {}
        self.processes: list[BaseProcess] = []
        self.starting = threading.Lock()
        self.closed = False

    def size(self) -> int:
        return self.workers

    def send(self, parcel: list[Fixture]) -> Callable[[], Played]:
        future = self.threads.submit(self._play, parcel)
        return lambda: result_of(future)

    def close(self) -> None:
        with self.starting:
            self.closed = True
        for process in self.processes:
            process.kill()
        self.threads.shutdown(cancel_futures=True)
        for process in self.processes:
            process.join()
        for pipe in self.pipes.values():
            pipe.close()

    def _play(self, parcel: list[Fixture]) -> Played:
        return self._try(parcel) or one_by_one(parcel, lambda one: self._try(one) or self._try(one))

    def _try(self, parcel: list[Fixture]) -> Played | None:
        thread = threading.get_ident()
        pipe = self.pipes.get(thread) or self._start_process(thread)
        try:
            pipe.send(parcel)
            played: Played = pipe.recv()
        except (EOFError, OSError):
            self.pipes.pop(thread).close()
            return None
        return played

    def _start_process(self, thread: int) -> Connection:
        try:
            with self.starting:
                if self.closed:
                    raise WorkersLost
                _hold_interrupts()
                pipe, far_end = multiprocessing.Pipe()
                self.pipes[thread] = pipe
                with far_end:
                    spawn = multiprocessing.get_context("spawn")
                    process = spawn.Process(target=_work, args=(far_end,), daemon=True)
                    process.start()
                self.processes.append(process)
            pipe.send(self.batch)
            pipe.recv()
        # An AssertionError says that this process is itself a worker, and may start none.
        except (EOFError, OSError, AssertionError) as error:
            if thread in self.pipes:
                self.pipes.pop(thread).close()
            raise WorkersLost from error
        return pipe


def _hold_interrupts() -> None:
    """A process that this thread starts inherits this, so Ctrl-C cannot catch it half-born."""
    if hasattr(signal, "pthread_sigmask"):
        # Starting the tracker lets interrupts through again, so it comes first.
        resource_tracker.ensure_running()
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A game makes many small objects, and nearly all of them free themselves.
    gc.set_threshold(100_000)
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        referee = Referee(pipe.recv())
        pipe.send("ready")
        while True:
            pipe.send(play_parcel(referee, pipe.recv()))


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
