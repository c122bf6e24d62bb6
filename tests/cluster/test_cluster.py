"""A real Dask scheduler and its workers, each a process of its own on the loopback address."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import closing, suppress
from itertools import count

import pytest
import toy_game

from cardwright.api.comparing import compare
from cardwright.decks.files import reference_decks
from cardwright.games.game_data import GameData
from cardwright.games.loading import load_game
from cardwright.playtest import batches, cluster
from cardwright.playtest.cluster import versions
from cardwright.playtest.matchup_games import playtest
from cardwright.playtest.referee import Batch, Fixture
from cardwright.playtest.replay_file import load_replay
from cardwright.problems import UsageError
from cardwright.project.cache import checksum_of
from cardwright.project.folders import BUNDLED

distributed = pytest.importorskip("distributed")
psutil = pytest.importorskip("psutil")

PATIENCE = 120


class Loopback:
    """Its processes run in an empty folder, so they have no cards but those that are sent."""

    def __init__(self, folder, **settings):
        self.folder, self.processes = folder, []
        paths = os.pathsep.join(map(str, (toy_game.SITE, toy_game.HERE.parent)))
        self.environment = {**os.environ, "PYTHONPATH": paths, **settings}
        self.scheduler = self.start("scheduler", "--port", "0", "--scheduler-file", "at.json")
        deadline = time.monotonic() + PATIENCE
        while not hasattr(self, "address"):
            assert self.scheduler.poll() is None and time.monotonic() < deadline
            time.sleep(0.05)
            with suppress(OSError, ValueError):
                self.address = json.loads((folder / "at.json").read_bytes())["address"]
        self.client = distributed.Client(self.address, set_as_default=False)

    def start(self, *arguments):
        private = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
        with (self.folder / f"{len(self.processes)}.log").open("wb") as log:
            command = [sys.executable, "-m", "dask", *arguments, *private]
            process = subprocess.Popen(
                command, cwd=self.folder, env=self.environment, stdout=log, stderr=log
            )
        self.processes.append(process)
        return process

    def hire(self, *names, nanny="--no-nanny", threads=1):
        options = ("--nthreads", str(threads), "--local-directory", ".", nanny)
        workers = [self.start("worker", self.address, "--name", name, *options) for name in names]
        deadline = time.monotonic() + PATIENCE
        while not set(names) <= set(self.client.run_on_scheduler(self.names())):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        return workers

    @staticmethod
    def names():
        return lambda dask_scheduler: list(dask_scheduler.aliases)

    def parcels_held(self, name):
        return self.client.run_on_scheduler(
            lambda dask_scheduler: len(
                dask_scheduler.workers[dask_scheduler.aliases[name]].processing
            )
        )

    def close(self):
        self.client.close()
        for process in self.processes:
            if process.poll() is None:
                for each in [*psutil.Process(process.pid).children(recursive=True), process]:
                    with suppress(psutil.NoSuchProcess):
                        each.kill()
            process.wait()


@pytest.fixture(scope="module")
def dask(tmp_path_factory):
    with closing(Loopback(tmp_path_factory.mktemp("dask"))) as loopback:
        loopback.hire("steady")
        yield loopback


@pytest.fixture(autouse=True)
def small_parcels(monkeypatch):
    monkeypatch.setattr(batches, "WORTH_PROCESSES_SECONDS", 0)
    monkeypatch.setattr(batches, "SAMPLE_SECONDS", 0)
    monkeypatch.setattr(batches, "LARGEST_PARCEL", 3)


def toy_batch(toy, **settings):
    game = toy.game(**settings)
    return Batch.of(GameData.of(game), reference_decks(game), audited=False, recorded=False)


def games(seeds):
    return (Fixture(seed, (0, 1), ("heuristic", "heuristic")) for seed in seeds)


def test_one_process_two_and_a_cluster_give_the_same_json_even_if_a_worker_is_killed(dask):
    game = load_game("magnamund", project=BUNDLED, settings={"giak.cs": 14})

    def run(**how):
        result = playtest(game, ["sommerlund", "giak-horde"], games=20, seed=3, **how)
        return json.dumps(result.to_json())

    def kill(played, total):
        if doomed.poll() is None and dask.parcels_held("doomed"):
            doomed.kill()
            doomed.wait()

    alone = run(jobs=1)
    assert run(jobs=2) == alone
    (doomed,) = dask.hire("doomed")
    assert run(cluster=dask.address) == alone
    played_by = dask.client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert len(played_by) == 2 and all(played_by.values())
    assert run(cluster=dask.address, progress=kill) == alone
    assert doomed.poll() is not None, "it must die with games in hand"


@pytest.mark.parametrize(
    "command",
    [
        "playtest toy wolves crows --games 2 --impact wolves --impact-games 2 --no-report",
        "compare toy wolves crows thief.might=4 --games 2 --bots search:8,heuristic",
        "tune toy wolves crows --only thief --games 1",
        "rules check toy --games 6",
    ],
)
def test_the_lab_gives_the_same_json_on_a_cluster(toy, dask, command):
    toy.edit("game.yaml", "\nrules:", "\nbalance: {tunable: [{field: might, max: 2}]}\nrules:")
    here, there = (
        toy.run(f"{command} --json {w}") for w in ("--jobs 1", f"--cluster {dask.address}")
    )
    assert here.code == 0 and here.json["games"]
    assert there.out == here.out and "this machine" not in there.err


def test_the_command_gives_the_same_json_and_replays(toy, dask):
    def run(folder, where):
        done = toy.run(
            f"playtest toy --games 6 --set goal=2 --json --no-report --record {folder} {where}"
        )
        assert done.code == 0
        return done.out, {file.name: file.read_bytes() for file in (toy.root / folder).iterdir()}

    assert run("there", f"--cluster {dask.address}") == run("here", "--jobs 1")


def test_a_long_run_is_drawn_on_bit_by_bit_and_leaves_nothing_behind(toy, dask):
    def tasks():
        return dask.client.run_on_scheduler(lambda dask_scheduler: len(dask_scheduler.tasks))

    seeds = count()
    with closing(batches.play_batch(toy_batch(toy), games(seeds), 10**9, 1, dask.address)) as run:
        assert [next(run).fixture.seed for _ in range(150)] == list(range(150))
        assert tasks() < 25
    assert next(seeds) < 200
    deadline = time.monotonic() + PATIENCE
    while tasks():
        assert time.monotonic() < deadline


def test_ctrl_c_keeps_the_games_finished(toy, dask):
    def interrupt(played, total):
        if played == 14:
            raise KeyboardInterrupt

    there = playtest(toy.game(), games=10, progress=interrupt, cluster=dask.address)
    assert there.interrupted and there.games == 14
    assert there.to_json() == playtest(toy.game(), games=10, progress=interrupt).to_json()


def test_a_crash_names_its_seed_and_saves_its_replay(toy, dask):
    run = toy.run(f"playtest toy --set fault=crash --cluster {dask.address}")
    (file,) = (toy.root / "output" / "toy").iterdir()
    replay = load_replay(file)
    assert run.code == 1 and f"seed {replay.seed}" in run.err
    assert replay.failure.invariant == "crash" and replay.divergence() is None


@pytest.mark.parametrize("part", ["Python", "Cardwright", "Cardwright's source", "the rules 'toy'"])
def test_a_worker_with_other_code_is_refused(toy, dask, monkeypatch, part):
    monkeypatch.setattr(cluster, "versions", lambda engine: {**versions(engine), part: "9.9"})
    run = toy.run(f"playtest toy --cluster {dask.address}")
    assert (run.code, run.out) == (2, "")
    assert f"differs in {part}: it has {versions('toy')[part]}, and this machine has 9.9" in run.err


def test_another_dask_is_refused(toy, dask, monkeypatch):
    monkeypatch.setattr(cluster, "version", lambda package: "1999.1")
    with pytest.raises(UsageError, match=f"differs in Dask: it has {distributed.__version__}"):
        playtest(toy.game(), cluster=dask.address)


def test_a_worker_without_the_package_is_reported(toy, dask, monkeypatch):
    monkeypatch.setattr(cluster, "WORK", "not_installed.cluster:work")
    with pytest.raises(UsageError, match=r"lacks this Cardwright.*not_installed"):
        playtest(toy.game(), cluster=dask.address)


def test_an_edit_to_the_rules_changes_the_edition(tmp_path, monkeypatch):
    info = tmp_path / "draft-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_bytes(b"Name: draft\nVersion: 1\n")
    (info / "entry_points.txt").write_bytes(b"[cardwright.rules]\ndraft = draft_rules:RULES\n")
    monkeypatch.syspath_prepend(tmp_path)

    def with_source(source):
        (tmp_path / "draft_rules.py").write_bytes(source)
        checksum_of.cache_clear()  # A process reads its own source once.
        return versions.__wrapped__("draft")

    assert with_source(b"GOAL = 3\n") == with_source(b"GOAL = 3\r\n") != with_source(b"GOAL = 4\n")


def test_a_game_that_kills_local_workers_is_named_and_the_others_are_played(toy):
    batch = toy_batch(toy, fault="fatal")
    # Bots that cannot be seated fail before the fatal raid.
    spared = [Fixture(seed, (0, 1), ()) for seed in range(8)]
    fixtures = [*spared[:4], *games([99]), *spared[4:]]
    results = list(batches.play_batch(batch, fixtures, 9, 2))
    assert [result.fixture for result in results] == fixtures
    assert [r.fixture.seed for r in results if r.failure.invariant == "worker-died"] == [99]


def test_a_cluster_from_before_its_workers_to_after_its_scheduler(
    toy, tmp_path, monkeypatch, caplog
):
    strict = {"DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES": "0"}
    with closing(Loopback(tmp_path, **strict)) as dask:
        with monkeypatch.context() as patch:
            patch.setattr(cluster, "NO_WORKER_SECONDS", 0.2)
            run = toy.run(f"playtest toy --cluster {dask.address}")
        assert run.code == 2 and f"dask worker {dask.address}" in run.err

        dask.hire("restarted", nanny="--nanny")
        fatal = toy_batch(toy, fault="fatal")
        (result,) = batches.play_batch(fatal, games([99]), 1, 1, dask.address)
        assert (result.fixture.seed, result.failure.invariant) == (99, "worker-died")

        def kill(played, total):
            if played == 5:
                dask.client.close()
                dask.scheduler.kill()

        hurt = playtest(toy.game(), games=20, cluster=dask.address, progress=kill)
    assert hurt.to_json() == playtest(toy.game(), games=20).to_json()
    assert "no longer answers. The rest is played on this machine." in caplog.text


def test_a_workers_address_is_not_the_schedulers(toy, dask):
    run = toy.run(f"playtest toy --cluster {min(dask.client.nthreads())}")
    assert run.code == 2 and "it is a worker" in run.err


@pytest.mark.parametrize("port", ["closed", "silent"])
def test_an_address_where_nothing_answers(toy, monkeypatch, port):
    monkeypatch.setattr(cluster, "ANSWER_SECONDS", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        if port == "silent":
            deaf.listen()
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        run = toy.run(f"playtest toy --cluster {address}")
    assert run.code == 2 and f"No Dask scheduler answers at {address}" in run.err


@pytest.mark.parametrize("address", ["", "127.0.0.1", "http://127.0.0.1:1/status", "127.0.0.1:0"])
def test_what_is_no_address_is_refused_before_connecting(toy, monkeypatch, address):
    monkeypatch.setattr(distributed, "Client", None)
    with pytest.raises(UsageError, match="tcp://HOST:8786"):
        playtest(toy.game(), cluster=address)


def test_without_dask_the_message_says_what_to_install(toy, dask, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    run = toy.run(f"playtest toy --cluster {dask.address}")
    assert run.code == 2 and "pip install distributed" in run.err


def test_a_script_travels_to_a_workers_threads(scripted, tmp_path):
    """With its bots' weights: each side of a comparison has its own, and an edit brings others."""

    def figures(**where):
        runs = [playtest(scripted.game(target=target), games=120, **where) for target in (9, 7)]
        runs.append(playtest(scripted.game(), games=12, bots=["search:8", "learned"], **where))
        runs.append(compare(scripted.game(), settings={"target": 7}, games=60, **where))
        return [run.to_json() for run in runs]

    with closing(Loopback(tmp_path)) as dask:
        dask.hire("threaded", threads=3)
        far = figures(cluster=dask.address)
    assert far == figures()
