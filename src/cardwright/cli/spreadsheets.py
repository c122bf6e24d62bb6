"""The commands for a game that a spreadsheet leads: columns, face and upgrade."""

from typing import Annotated

import typer

from cardwright.cli.shared import ForceOption, GameArgument, print_problems, project, say
from cardwright.project import shown


def register(app: typer.Typer) -> None:
    for command in (columns, face, upgrade):
        app.command()(command)


def columns(
    context: typer.Context,
    game: GameArgument,
    save: Annotated[
        bool, typer.Option("--save", help="Add what is guessed to spreadsheet.yaml.")
    ] = False,
) -> None:
    """Show how each sheet and column of a spreadsheet is taken."""
    from cardwright.api.spreadsheets import list_columns

    taken = list_columns(game, project=project(context), save=save)
    say("\n".join(taken.told))
    print_problems(taken.problems)
    if taken.guesses and not save:
        say(f"Some of this is guessed. --save adds it to {shown(taken.file)}, for you to edit.")
    else:
        say(f"To change any of this, edit {shown(taken.file)}.")


def face(
    context: typer.Context,
    game: GameArgument,
    kind: Annotated[
        str | None, typer.Argument(metavar="TYPE", help="For this type alone, not for all.")
    ] = None,
    force: ForceOption = False,
) -> None:
    """Write the shared face into your project, to edit it."""
    from cardwright.api.spreadsheets import write_face

    files = write_face(game, kind, project=project(context), force=force)
    for file in files:
        say(f"Wrote {shown(file)}")
    say(f"Start with {files[0].name}. Delete any of these to have Cardwright's own again.")


def upgrade(context: typer.Context, game: GameArgument) -> None:
    """Let the spreadsheet lead a game that an earlier `new --cards` made."""
    from cardwright.api.spreadsheets import upgrade_game

    taken, backup = upgrade_game(game, project=project(context))
    say("\n".join(taken.told))
    print_problems(taken.problems)
    say(f"To change any of this, edit {shown(taken.file)}.")
    say(f"The old schemas and faces are in {shown(backup)}/.")
    say(f"If you had edited a face, move it back to layouts/{game}/faces/ to keep it.")
