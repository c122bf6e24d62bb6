"""new and schemas."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardwright.cli.printing import Look
from cardwright.cli.shared import EveryGameArgument, ForceOption, print_problems, project, say
from cardwright.problems import counted, has_errors
from cardwright.project import shown

if TYPE_CHECKING:
    from cardwright.api.starting import NewProject


def register(app: typer.Typer) -> None:
    app.command()(new)
    app.command()(schemas)


def new(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Its name becomes the game's.")],
    from_game: Annotated[
        str | None, typer.Option("--from", metavar="GAME", help="Copy this bundled game.")
    ] = None,
    cards: Annotated[
        str | None,
        typer.Option(
            "--cards",
            metavar="FILE|URL",
            help="Start from this CSV, TSV, XLSX or ODS file, or this link to Google Sheets.",
        ),
    ] = None,
    pictures: Annotated[
        Path | None,
        typer.Option(
            "--pictures", metavar="DIR", help="Look for its pictures here, not beside it."
        ),
    ] = None,
    sheets: Annotated[
        list[str] | None,
        typer.Option("--sheet", metavar="NAME", help="Read only this sheet. May be repeated."),
    ] = None,
    look: Look = None,
) -> None:
    """Start a project of your own.

    It holds a small game to change, a bundled game, or your spreadsheet. Nothing is overwritten.
    """
    from cardwright.api.starting import new_project

    within: Path = context.find_root().obj or Path()
    made = new_project(
        within / folder,
        from_game=from_game,
        cards=cards,
        pictures=pictures,
        sheets=sheets or (),
        look=look,
    )
    _show(made)
    if has_errors(made.problems):
        raise typer.Exit(1)


def schemas(
    context: typer.Context,
    game: EveryGameArgument = None,
    force: ForceOption = False,
) -> None:
    """Write JSON Schemas, for an editor's completion and errors."""
    from cardwright.api.starting import write_schemas

    written = write_schemas(game, project=project(context), force=force)
    print_problems(written.warnings)
    for file in written.files:
        say(f"Wrote {shown(file)}")
    say("Open the project's folder in VS Code, with Red Hat's YAML extension.")


def _show(made: "NewProject") -> None:
    place = shown(made.folder)
    where = "this folder" if place == "." else place
    say(f"Made {made.title} in {where}: {counted(made.cards, 'card')}, as the game '{made.game}'.")
    if made.told:
        say("\n".join(["", *made.told]))
        say(f"To change how anything is taken, edit carddb/{made.game}/spreadsheet.yaml.")
    print_problems(made.problems)
    say("\nMend the errors above, then:" if has_errors(made.problems) else "\nNext:")
    if place != ".":
        say(f"  cd {place}" if re.fullmatch(r"[\w./-]+", place) else f'  cd "{place}"')
    say(f"  cardwright print {made.game}" if made.told else "  cardwright build")
    say("README.md says what to edit.")
