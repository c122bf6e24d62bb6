"""Write results and problems, as text or as JSON."""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NoReturn, Protocol

import typer

from cardwright.problems import InputError, Problem, counted, has_errors

# A card's name must not be able to send commands to the terminal.
_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f]")


class _Result(Protocol):
    def to_json(self) -> Any: ...


def say(text: str = "") -> None:
    """Write a result to standard output, as plain text."""
    print(_CONTROL.sub("\ufffd", text))


def warn(text: str) -> None:
    """Write progress or a warning to standard error, as plain text."""
    sys.stdout.flush()
    print(_CONTROL.sub("\ufffd", text), file=sys.stderr)


def print_json(data: Any) -> None:
    """In ASCII, so that it is the same JSON in every console's encoding."""
    print(json.dumps(data, indent=2))


def print_result(result: _Result, as_json: bool, text: str | None = None) -> None:
    """Without a `text`, that is `str()` of the result."""
    if as_json:
        print_json(result.to_json())
    else:
        say(str(result) if text is None else text)


def stop(games: int, rest: str = ".") -> NoReturn:
    """End a command whose games were cut short by Ctrl-C."""
    warn(f"Stopped after {counted(games, 'game')}{rest}")
    raise typer.Exit(130)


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


def tally(problems: list[Problem]) -> list[str]:
    """As in "2 errors" and "1 warning"."""
    counts = Counter(problem.severity for problem in problems if problem.severity != "note")
    return [counted(counts[severity], severity) for severity in sorted(counts)]
