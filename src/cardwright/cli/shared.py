"""What every command shares: the project, and how results and problems are written."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cardwright.problems import InputError, Problem, has_errors
from cardwright.project import Project, find_project

if TYPE_CHECKING:
    from rich.console import Console

GameArgument = Annotated[
    str, typer.Argument(metavar="GAME", help="A game's folder name under carddb/.")
]
EveryGameArgument = Annotated[
    str | None, typer.Argument(metavar="GAME", help="Without it, every game.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Write the result as JSON.")]
LangOption = Annotated[
    str | None,
    typer.Option(
        "--lang", metavar="CODE", help="In this language, such as de.", show_default=False
    ),
]
ForceOption = Annotated[
    bool,
    typer.Option(
        "--force", help="Replace files that Cardwright did not write, or that you changed."
    ),
]

# A card's name must not be able to send commands to the terminal.
_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f]")


def project(context: typer.Context) -> Project:
    """The project at or above -C's folder, or else the current one."""
    folder: Path | None = context.find_root().obj
    return find_project(folder)


def say(text: str = "") -> None:
    """Write a result to standard output, as plain text."""
    print(_CONTROL.sub("\ufffd", text))


def warn(text: str) -> None:
    """Write progress or a warning to standard error, as plain text."""
    sys.stdout.flush()
    print(_CONTROL.sub("\ufffd", text), file=sys.stderr)


def console(*, stderr: bool = False) -> "Console":
    """For tables and progress bars. It reads no markup or emoji codes in any text."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def print_json(data: Any) -> None:
    """In ASCII, so that it is the same JSON in every console's encoding."""
    print(json.dumps(data, indent=2))


def print_problems(problems: Iterable[Problem], *, as_result: bool = False) -> None:
    """To standard error; but errors that are a check's result go to standard output."""
    for problem in problems:
        (say if as_result and problem.severity == "error" else warn)(str(problem))


def problems_json(problems: Iterable[Problem], **more: Any) -> dict[str, Any]:
    """The JSON of every command that checks something."""
    found = list(problems)
    return {"ok": not has_errors(found), "problems": [p.to_json() for p in found], **more}


@contextmanager
def json_on_error(as_json: bool, **more: Any) -> Iterator[None]:
    """With --json, broken input still gives JSON, and exit code 1."""
    try:
        yield
    except InputError as error:
        if not as_json:
            raise
        print_json(problems_json(error.problems, **more))
        raise typer.Exit(1) from error
