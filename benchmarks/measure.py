"""What the benchmarks share: whole processes measured in turn, and figures beside their targets.

It needs Linux or macOS.
"""

import argparse
import json
import operator
import os
import platform
import shutil
import statistics
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

Command = Sequence[str | Path]

FIRST_RELEASE = "0f02652"
REPOSITORY = Path(__file__).resolve().parent.parent
CARDWRIGHT = Path(sysconfig.get_path("scripts"), "cardwright")

# A child's peak memory starts at its parent's, so the parent is a Python that has loaded nothing.
_LAUNCHER = """
import os, sys, time
started = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[2], sys.argv[2:], os.environ), 0)
figures = [time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss]
with open(sys.argv[1], "w") as file:
    file.write(str([*figures, os.waitstatus_to_exitcode(status)]))
"""
_MAXRSS_A_MIB = 2**20 if sys.platform == "darwin" else 2**10
_TARGETS = {"at most": operator.le, "at least": operator.ge, "under": operator.lt}


@dataclass(frozen=True)
class Run:
    """`cpu` counts the process and the children that it waited for; `mib` is the largest's peak."""

    seconds: float
    cpu: float
    mib: float
    code: int = 0
    output: str = ""
    errors: str = ""


def run(command: Command, *, cwd: Path | None = None, check: bool = True) -> Run:
    """One whole process. With `check`, a failure ends the benchmark."""
    # An installed package has its bytecode, so none of the time should go on compiling it.
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    with TemporaryDirectory() as folder:
        figures = Path(folder, "figures")
        done = subprocess.run(
            [sys.executable, "-I", "-S", "-c", _LAUNCHER, figures, *command],
            cwd=cwd,
            env=environment,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        seconds, cpu, peak, code = (
            json.loads(figures.read_bytes()) if done.returncode == 0 else (0, 0, 0, 127)
        )
    if check and code:
        said = (done.stdout + done.stderr)[-2000:]
        sys.exit(f"This ended with code {code}: {' '.join(map(str, command))}\n{said}")
    return Run(seconds, cpu, peak / _MAXRSS_A_MIB, code, done.stdout, done.stderr)


def side_by_side(
    commands: Mapping[str, Command], runs: int, *, cwd: Path | None = None, warm_up: bool = True
) -> dict[str, Run]:
    """The medians of each, with its last output. They take turns, and so share the machine's load.

    `warm_up` first runs each once unmeasured, which compiles its bytecode.
    """
    for command in commands.values() if warm_up else ():
        run(command, cwd=cwd)
    rounds = [{name: run(one, cwd=cwd) for name, one in commands.items()} for _ in range(runs)]
    return {name: median([each[name] for each in rounds]) for name in commands}


def median(runs: list[Run]) -> Run:
    seconds, cpu, mib = map(
        statistics.median, zip(*((r.seconds, r.cpu, r.mib) for r in runs), strict=True)
    )
    return Run(seconds, cpu, mib, 0, runs[-1].output, runs[-1].errors)


@contextmanager
def peer_environment(*requirements: str, python: str | Path = sys.executable) -> Iterator[Path]:
    """The Python of a new environment that has those packages. It is removed afterwards."""
    with TemporaryDirectory(prefix="cardwright-peer-") as folder:
        print(f"Installing {', '.join(requirements)} in a throw-away environment.", file=sys.stderr)
        own = Path(folder, "bin", "python")
        run([python, "-m", "venv", folder])
        run([own, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *requirements])
        yield own


def find_python(version: str) -> str | None:
    """A working Python of that version, such as "3.13", on the path or among pyenv's."""
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    found = (shutil.which(f"python{version}"), *pyenv.glob(f"versions/{version}*/bin/python"))
    working = (one for one in found if one and run([one, "-c", ""], check=False).code == 0)
    return next(map(str, working), None)


def options(description: str | None, *, runs: int) -> argparse.ArgumentParser:
    """Those that every benchmark takes."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--runs", type=int, default=runs, help=f"of each command (default {runs})")
    parser.add_argument("--no-peers", action="store_true", help="install and run no other tool")
    return parser


class Report:
    """Prints as it goes. `code` is for the benchmark to exit with: 1 if a target was missed."""

    def __init__(self, title: str) -> None:
        self.code = 0
        machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
        print(f"\n{title} ({machine}, Python {platform.python_version()})", flush=True)

    def runs(self, runs: Mapping[str, Run]) -> None:
        for name, one in runs.items():
            figures = f"{one.seconds:8.2f} s {one.cpu:8.2f} s of CPU {one.mib:6.0f} MiB"
            print(f"  {name:<44}{figures}", flush=True)

    def figure(self, name: str, value: float, target: str = "", bound: float = 0) -> None:
        """`target` is "at most", "at least" or "under"; without one the figure is only shown."""
        verdict = ""
        if target:
            met = _TARGETS[target](value, bound)
            self.code |= not met
            verdict = f"   target: {target} {bound:,g}, {'met' if met else 'MISSED'}"
        print(f"  {name:<44}{value:8,.{2 if value < 100 else 0}f}{verdict}", flush=True)

    def skipped(self, name: str, why: str) -> None:
        print(f"  {name:<44}not measured: {why}", flush=True)


@contextmanager
def first_release_project(game: str) -> Iterator[Path]:
    """A project with that bundled game's files as they first were."""
    with TemporaryDirectory() as folder:
        files = ["git", "archive", FIRST_RELEASE, f"carddb/{game}"]
        archive = subprocess.run(files, cwd=REPOSITORY, capture_output=True, check=True).stdout
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        yield Path(folder)
