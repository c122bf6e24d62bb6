"""A pool on many machines: the workers of a Dask scheduler."""

import asyncio
import logging
import operator
import pickle
import pkgutil
import re
import socket
import sys
import threading
import time
import warnings
import zlib
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points, version
from typing import Any
from uuid import uuid4

from cardwright.playtest.referee import Batch, Fixture, Referee
from cardwright.playtest.workers import Played, WorkerPool, WorkersLost, one_by_one, play_parcel
from cardwright.problems import UsageError
from cardwright.project.cache import checksum_of, source_checksum

ANSWER_SECONDS = 10.0
# How long a scheduler may be without workers, at the start or later.
NO_WORKER_SECONDS = 30.0
POLL_SECONDS = 1.0
WORK = "cardwright.playtest.cluster:work"

_ADDRESS = re.compile(r"((tcp|tls)://)?([\w.-]+|\[[0-9a-fA-F:]+\]):(?P<port>[0-9]{1,5})")
_MATCH = "Install the same on every machine and start it again, or the results could differ."


class Cluster(WorkerPool):
    """Raises UsageError unless the scheduler answers and has workers that play as we would."""

    parcel_seconds = 1.0

    def __init__(self, address: str, batch: Batch) -> None:
        self.address = address
        self.engine = batch.game_data.engine
        self.packed = zlib.compress(pickle.dumps(batch))
        self.futures: set[Any] = set()
        self.workers = 1
        self.counted = time.monotonic()
        self.deserted_since: float | None = None
        self.client = _connect(address)
        logging.getLogger("distributed.client").addFilter(_unheard)
        try:
            self._wait_for_workers()
            self._check_versions()
        except BaseException as error:
            self.close()
            if isinstance(error, WorkersLost):
                raise UsageError(str(error)) from error
            raise

    def size(self) -> int:
        if time.monotonic() - self.counted >= POLL_SECONDS:
            self.workers = self._count() or self.workers
        return self.workers

    def send(self, parcel: list[Fixture]) -> Callable[[], Played]:
        future = self._submit(parcel)
        return lambda: self._collect(future) or self._find_culprit(parcel)

    def close(self) -> None:
        # The scheduler forgets the tasks of a client that has left.
        with suppress(Exception):
            self.client.close(timeout=ANSWER_SECONDS)
        logging.getLogger("distributed.client").removeFilter(_unheard)

    def _submit(self, parcel: list[Fixture]) -> Any:
        from dask.task_spec import Task

        # Only names and bytes travel. So the scheduler need not have Cardwright, and a worker
        # with another version can say so before it tries to read the job.
        work = Task(None, pkgutil.resolve_name, WORK)
        job = (self.engine, self.packed, pickle.dumps(parcel), *versions(self.engine).values())
        with self._in_touch():
            future = self.client.submit(operator.call, work, *job, key=f"games-{uuid4().hex}")
        self.futures.add(future)
        return future

    def _collect(self, future: Any) -> Played | None:
        """None if the scheduler gave the parcel up, because several workers died with it."""
        from distributed import KilledWorker

        try:
            while True:
                with self._in_touch(), suppress(TimeoutError):
                    # Fetching a large answer may take longer than a poll.
                    answer = future.result(None if future.done() else POLL_SECONDS)
                    break
                self.size()
        except KilledWorker:
            return None
        except (ImportError, AttributeError) as error:
            message = f"A worker of {self.address} lacks this Cardwright ({error})."
            raise UsageError(f"{message} {_MATCH}") from error
        finally:
            self.futures.discard(future)
        if not isinstance(answer, bytes):
            name, theirs = answer
            _compare(f"The worker {name}", theirs, versions(self.engine))
            raise UsageError(f"The worker {name} has another Cardwright. {_MATCH}")
        played: Played = pickle.loads(answer)
        return played

    def _find_culprit(self, parcel: list[Fixture]) -> Played:
        # With nothing else being played, a death cannot be blamed on the wrong game.
        while not all(future.done() for future in self.futures):
            time.sleep(POLL_SECONDS / 10)
            self.size()
        return one_by_one(parcel, lambda one: self._collect(self._submit(one)))

    def _count(self) -> int:
        with self._in_touch():
            threads: int = sum(self.client.nthreads(callback_timeout=3 * ANSWER_SECONDS).values())
        self.counted = time.monotonic()
        if threads:
            self.deserted_since = None
        elif self.deserted_since is None:
            self.deserted_since = self.counted
        elif self.counted - self.deserted_since > NO_WORKER_SECONDS:
            raise WorkersLost(
                f"The scheduler at {self.address} has had no workers for {NO_WORKER_SECONDS:g}"
                f" seconds. They are started with `dask worker {self.address} --nthreads 1`."
            )
        return threads

    def _wait_for_workers(self) -> None:
        if not self._count():
            logging.getLogger(__name__).warning("Waiting for a worker to join %s.", self.address)
        while not (threads := self._count()):
            time.sleep(POLL_SECONDS / 10)
        self.workers = threads

    def _check_versions(self) -> None:
        """Dask itself fails in obscure ways between versions."""
        with self._in_touch():
            found = self.client.get_versions()
        machines = {f"The scheduler at {self.address}": found["scheduler"]}
        machines |= {f"The worker {name}": has for name, has in found["workers"].items()}
        ours = {"Python": versions(self.engine)["Python"], "Dask": version("distributed")}
        for machine, has in machines.items():
            if packages := has.get("packages"):
                python = ".".join(packages["python"].split(".")[:2])
                _compare(machine, {"Python": python, "Dask": packages["distributed"]}, ours)

    @contextmanager
    def _in_touch(self) -> Iterator[None]:
        from distributed.client import ClosedClientError

        lost = WorkersLost(f"The scheduler at {self.address} no longer answers.")
        if self.client.status != "running":
            raise lost
        try:
            yield
        except (OSError, CancelledError, ClosedClientError) as error:
            raise lost from error
        except Exception as error:
            if self.client.status != "running":
                raise lost from error
            raise


def _connect(address: str) -> Any:
    match = _ADDRESS.fullmatch(address)
    if not match or not 0 < int(match["port"]) < 2**16:
        raise UsageError(
            f"'{address}' is not a scheduler's address. Give the one that `dask scheduler`"
            " prints after 'Scheduler at', in the form tcp://HOST:8786."
        )
    try:
        from distributed import Client
    except ImportError as error:
        raise UsageError(
            "A cluster needs Dask, which is not installed. Run: pip install distributed"
        ) from error
    try:
        # In a thread, because a notebook's own has an event loop already.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, _greet(address)).result()
        with warnings.catch_warnings():
            # Versions that matter are refused later, in fewer words.
            warnings.filterwarnings("ignore", "Mismatched versions")
            return Client(address, timeout=ANSWER_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except Exception as error:
        root: BaseException = error
        while root.__cause__:
            root = root.__cause__
        cause = str(root).strip().partition("\n")[0].rpartition(">: ")[2].rstrip(".")
        raise UsageError(
            f"No Dask scheduler answers at {address} ({cause or 'timed out'}). Check that"
            " `dask scheduler` is running, and give its own port, not its dashboard's."
        ) from error


async def _greet(address: str) -> None:
    """Dask's client would wait for ever on an open but silent port, such as its dashboard's."""
    import distributed

    dask: Any = distributed
    async with asyncio.timeout(ANSWER_SECONDS):
        credentials = dask.Security().get_connection_args("client")
        async with dask.rpc(address, connection_args=credentials) as peer:
            if (await peer.identity())["type"] != "Scheduler":
                raise ConnectionError("it is a worker")


def _unheard(record: logging.LogRecord) -> bool:
    """Dask tells of a lost scheduler in tracebacks; WorkersLost says it in a line."""
    return False


def _compare(machine: str, theirs: Mapping[str, str], ours: Mapping[str, str]) -> None:
    for part, mine in ours.items():
        if (other := theirs.get(part, "none")) != mine:
            message = f"{machine} differs in {part}: it has {other}, and this machine has {mine}."
            raise UsageError(f"{message} {_MATCH}")


# On a worker

# A table is not made to be shared between threads.
_kept = threading.local()


def work(
    engine: str, packed: bytes, parcel: bytes, *wanted: str
) -> bytes | tuple[str, dict[str, str]]:
    """The parcel, played; or, if this worker would play it differently, its name and versions.

    Other versions of Cardwright call this by name, so its arguments must stay as they are.
    """
    from distributed import get_worker

    if tuple(versions(engine).values()) != wanted:
        return f"{get_worker().address} on {socket.gethostname()}", versions(engine)
    if getattr(_kept, "packed", None) != packed:
        _kept.referee = Referee(pickle.loads(zlib.decompress(packed)))
        _kept.packed = packed
    return pickle.dumps(play_parcel(_kept.referee, pickle.loads(parcel)))


@cache
def versions(engine: str) -> dict[str, str]:
    """Each thing that a result depends on, and which one this process has.

    The source counts too, since rules that are being written change under one version number.
    A script has no `engine`: it travels with the games.
    """
    entry = next(iter(entry_points(group="cardwright.rules", name=engine)), None)
    rules = "none"
    if entry is not None:
        module = import_module(entry.module)
        rules = checksum_of(module.__package__ or module.__name__)
    return {
        "Python": f"{sys.version_info.major}.{sys.version_info.minor}",
        "Cardwright": version("cardwright"),
        "Cardwright's source": source_checksum(),
        f"the rules '{engine}'": rules,
    }
