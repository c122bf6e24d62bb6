"""The commands for a game's spreadsheets and words: pull, columns, face, upgrade and translate."""

import re
from pathlib import Path
from typing import Annotated

import typer

from cardwright import api
from cardwright.cli.options import ForceOption, GameArgument, project
from cardwright.cli.output import print_problems, say, warn
from cardwright.cli.printing import setting
from cardwright.problems import counted, has_errors
from cardwright.project import shown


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
    home = project(context)
    if game and source is None and game not in home.games() and re.search(r"[./\\]", game):
        game, source = None, game
    results = api.pull(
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


def columns(
    context: typer.Context,
    game: GameArgument,
    save: Annotated[
        bool, typer.Option("--save", help="Add what is guessed to spreadsheet.yaml.")
    ] = False,
) -> None:
    """Show how each sheet and column of a spreadsheet is taken."""
    taken = api.list_columns(game, project=project(context), save=save)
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
    files = api.write_face(game, kind, project=project(context), force=force)
    for file in files:
        say(f"Wrote {shown(file)}")
    say(f"Start with {files[0].name}. Delete any of these to have Cardwright's own again.")


def upgrade(context: typer.Context, game: GameArgument) -> None:
    """Let the spreadsheet lead a game that an earlier `new --cards` made."""
    taken, backup = api.upgrade_game(game, project=project(context))
    say("\n".join(taken.told))
    print_problems(taken.problems)
    say(f"To change any of this, edit {shown(taken.file)}.")
    say(f"The old schemas and faces are in {shown(backup)}/.")
    say(f"If you had edited a face, move it back to layouts/{game}/faces/ to keep it.")


def translate(
    context: typer.Context,
    game: GameArgument,
    code: Annotated[str, typer.Argument(metavar="CODE", help="A language, such as de or pt-BR.")],
    look: Annotated[
        str | None, setting("look", "LOOK", "Also list the words that `print --look` needs.")
    ] = None,
    accept: Annotated[
        bool,
        typer.Option("--accept", help="Take its stale cells and rulebook to be right as they are."),
    ] = False,
) -> None:
    """Make or update a game's gettext file for a language."""
    done = api.translate_game(game, code, project=project(context), look=look, accept=accept)
    say(
        f"{shown(done.file)}: {done.translated:,} translated, {done.fuzzy:,} fuzzy"
        f" and {done.missing:,} to translate."
    )
    if accept:
        say(f"Accepted {counted(done.accepted, 'stale translation')}.")
    if done.fuzzy or done.missing:
        say("Fill it in with Poedit or a text editor. A fuzzy entry is not printed.")
    say(f"Print it with `cardwright print {game} --lang {done.language}`.")
