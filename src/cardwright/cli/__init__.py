"""The command line: parse, call the API, show."""

import atexit
import gc
import io
import os
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

from cardwright.cli import (
    art,
    cards,
    decks,
    exporting,
    lab,
    phrases,
    playing,
    previewing,
    printing,
    spreadsheets,
    starting,
)
from cardwright.cli.output import print_problems, say, warn
from cardwright.problems import InputError, UsageError

# In the order of the help. Each command is named after its function.
_COMMANDS: list[Callable[..., None]] = [
    starting.new, starting.kit, starting.schemas,
    spreadsheets.pull, spreadsheets.columns, spreadsheets.face, spreadsheets.upgrade,
    spreadsheets.translate, art.font, cards.check, cards.cards, art.icons,
    previewing.preview, previewing.play,
    printing.build, printing.print_, printing.looks, printing.charts, printing.calibrate,
    printing.release, printing.changes, exporting.export,
    phrases.phrases, playing.playtest, playing.replay, playing.odds, playing.train,
    lab.rate, lab.compare, lab.tune,
    decks.deck_check, decks.deck_stats, decks.deck_search, playing.rules_check,
]  # fmt: skip
_GROUPS = {
    "deck": "Deck lists: `deck check`, `deck stats` and `deck search`.",
    "rules": "Test a game's rules: `rules check`.",
}


class _Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _refuse_repeats(self, ctx, args)
        return super().parse_args(ctx, args)


class _Group(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _refuse_repeats(self, ctx, args)
        return super().parse_args(ctx, args)


def _refuse_repeats(command: TyperCommand | TyperGroup, context: Any, args: list[str]) -> None:
    """An option takes all its values or refuses a second. The parser would keep only the last."""
    *_, given = command.make_parser(context).parse_args(list(args))
    for option, times in Counter(given).items():
        takes_one = isinstance(option, TyperOption) and not (option.multiple or option.is_flag)
        if times > 1 and takes_one:
            names = " or ".join(option.opts)
            context.fail(f"{names} is given {times} times, and takes one value. Keep only one.")


def make_app() -> typer.Typer:
    app = typer.Typer(
        cls=_Group,
        help="One card database for the cards you print and the games that bots play.",
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_options)
    groups = {"": app}
    for name, about in _GROUPS.items():
        groups[name] = typer.Typer(help=about, no_args_is_help=True, rich_markup_mode=None)
        app.add_typer(groups[name], name=name)
    for function in _COMMANDS:
        group, _, name = function.__name__.removesuffix("_").rpartition("_")
        # A word of a search may start with a minus.
        settings = {"ignore_unknown_options": function is cards.cards}
        groups[group].command(name, cls=_Command, context_settings=settings)(function)
    return app


@cache
def _root_command() -> Any:
    return typer.main.get_command(make_app())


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
        _root_command()(args=arguments, prog_name="cardwright")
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
