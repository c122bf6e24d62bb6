"""pull."""

import re
from pathlib import Path
from typing import Annotated

import typer

from cardwright.cli.shared import print_problems, project, say, warn
from cardwright.problems import has_errors


def register(app: typer.Typer) -> None:
    app.command()(pull)


def pull(
    context: typer.Context,
    game: Annotated[
        str | None, typer.Argument(metavar="GAME", help="Without it, every game.")
    ] = None,
    source: Annotated[
        str | None,
        typer.Argument(metavar="FILE|URL", help="Without it, where each sheet came from."),
    ] = None,
    sheets: Annotated[
        list[str] | None,
        typer.Option("--sheet", metavar="NAME", help="Add only this sheet. May be repeated."),
    ] = None,
    pictures: Annotated[
        Path | None, typer.Option("--pictures", metavar="DIR", help="Look for pictures here.")
    ] = None,
    replace: Annotated[
        str | None,
        typer.Option("--replace", metavar="NAME", help="It replaces this file in cards/."),
    ] = None,
    add: Annotated[bool, typer.Option("--add", help="It is another sheet, to be added.")] = False,
    force: Annotated[
        bool, typer.Option("--force", help="Replace edited copies, and keep them in before-pull/.")
    ] = False,
) -> None:
    """Bring a fresh copy of your spreadsheet, or add another.

    It says which cards are new, changed and gone. A link to Google Sheets will do for a file.
    """
    from cardwright.api import pulling

    home = project(context)
    if game and source is None and game not in home.games() and re.search(r"[./\\]", game):
        game, source = None, game
    results = pulling.pull(
        game,
        source,
        project=home,
        sheets=sheets or (),
        pictures=pictures,
        replace=replace,
        add=add,
        force=force,
    )
    for result in results:
        say("\n".join(result.told))
        changed = result.changes.differences
        say(f"\n{result.changes}" if changed else f"No card of {result.game} has changed.")
        print_problems(result.problems)
    if any(has_errors(result.problems) for result in results):
        warn("The pull is done, but the game has the errors above. Mend them, and pull again.")
        raise typer.Exit(1)
