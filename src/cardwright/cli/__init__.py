"""The command line: parse, call the API, show."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from cardwright.cli import (
    cards,
    exporting,
    fonts,
    icons,
    lab,
    phrases,
    playing,
    previewing,
    printing,
    pulling,
    spreadsheets,
    starting,
    training,
    translating,
)
from cardwright.cli.repeats import Group, guard_commands
from cardwright.cli.shared import print_problems, say, warn
from cardwright.problems import InputError, UsageError


def make_app() -> typer.Typer:
    app = typer.Typer(
        cls=Group,
        help="One card database for the cards you print and the games that bots play.",
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_options)
    sheets = (starting, pulling, spreadsheets, translating, fonts)
    play = (phrases, playing, training, lab)
    for commands in (*sheets, cards, icons, previewing, printing, exporting, *play):
        commands.register(app)
    guard_commands(app)
    return app


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Exits with 0 when all is well, 1 for input with errors, and 2 for a wrong call."""
    # A command keeps nearly all that it makes until it ends. Looking through that for garbage, as
    # often as Python does and once more on the way out, would be a sixth of a short one's time.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a file or a pipe in its code page, which lacks most signs.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        code = _run(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        code = 130
    except OSError as error:
        code = 1
        if not isinstance(error, BrokenPipeError):
            place = f"{error.filename}: " if error.filename else ""
            print(f"{place}{error.strerror or error}.", file=sys.stderr)
        _abandon_output()
    sys.exit(code)


def _run(arguments: Sequence[str] | None) -> int | str | None:
    try:
        make_app()(args=arguments, prog_name="cardwright")
    except SystemExit as leaving:
        return leaving.code
    except InputError as error:
        print_problems(error.problems)
        return 1
    except UsageError as error:
        warn(str(error))
        return 2
    except MemoryError:
        warn("There is not enough memory. Look for a very large picture or file in the project.")
        return 1
    except OSError:
        raise
    except Exception as error:
        if os.environ.get("CARDWRIGHT_DEBUG"):
            raise
        warn(f"Cardwright has a bug: {type(error).__name__}: {error}")
        warn("Run it again with CARDWRIGHT_DEBUG=1 to see where, and please report it.")
        return 70
    return 0


def _abandon_output() -> None:
    """Python flushes once more as it exits, and would complain of a closed pipe or a full disk."""
    try:
        sys.stdout.flush()
    except OSError:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"cardwright {version('cardwright')}")
        raise typer.Exit


def _options(
    context: typer.Context,
    folder: Annotated[
        Path | None,
        typer.Option("-C", metavar="DIR", help="Use the project in DIR, not the current folder's."),
    ] = None,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    context.obj = folder
