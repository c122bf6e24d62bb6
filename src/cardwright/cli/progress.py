"""Show how far a long job has got, on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from cardwright.cli.output import warn
from cardwright.problems import counted

SECONDS_BETWEEN_LINES = 5

Tell = Callable[[int, int], None]


@contextmanager
def bot_progress(verb: str = "Played", noun: str = "bot game") -> Iterator[list[Tell]]:
    """For the work that counts, and for the games in which a bot learns."""
    is_training = False

    def tell(stage: Tell, trains: bool, done: int, total: int) -> None:
        nonlocal is_training
        is_training = trains and done < total
        stage(done, total)

    try:
        with _stages((verb, noun), ("Played", "training game")) as (playing, training):
            yield [partial(tell, playing, False), partial(tell, training, True)]
    except KeyboardInterrupt:
        if is_training:
            warn("Stopped while the bot was learning. `--bots random` needs no training.")
        raise


@contextmanager
def shown_progress(verb: str, noun: str) -> Iterator[Tell]:
    with _stages((verb, noun)) as (stage,):
        yield stage


@contextmanager
def _stages(*stages: tuple[str, str]) -> Iterator[list[Tell]]:
    """On a terminal they take turns in one bar; in a log, each writes a line now and then."""
    if not sys.stderr.isatty():
        lines = _Lines()
        yield [partial(lines, verb, noun) for verb, noun in stages]
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    console = Console(stderr=True, markup=False, emoji=False, highlight=False)
    with Progress(*columns, console=console, transient=True) as bar:
        labels = [f"{noun.capitalize()}s" for _, noun in stages]
        task = bar.add_task(labels[0], total=None)

        def tell(label: str, done: int, total: int) -> None:
            if label != bar.tasks[0].description:
                bar.reset(task, description=label)
            bar.update(task, completed=done, total=total)

        yield [partial(tell, label) for label in labels]


class _Lines:
    def __init__(self) -> None:
        self.last = time.monotonic()

    def __call__(self, verb: str, noun: str, done: int, total: int) -> None:
        if done == total or time.monotonic() - self.last >= SECONDS_BETWEEN_LINES:
            warn(f"{verb} {done:,} of {counted(total, noun)}.")
            self.last = time.monotonic()
