"""The translate command."""

from typing import Annotated

import typer

from cardwright.cli.printing import setting
from cardwright.cli.shared import GameArgument, project, say
from cardwright.problems import counted
from cardwright.project import shown


def register(app: typer.Typer) -> None:
    app.command()(translate)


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
    from cardwright.api.translating import translate_game

    done = translate_game(game, code, project=project(context), look=look, accept=accept)
    say(
        f"{shown(done.file)}: {done.translated:,} translated, {done.fuzzy:,} fuzzy"
        f" and {done.missing:,} to translate."
    )
    if accept:
        say(f"Accepted {counted(done.accepted, 'stale translation')}.")
    if done.fuzzy or done.missing:
        say("Fill it in with Poedit or a text editor. A fuzzy entry is not printed.")
    say(f"Print it with `cardwright print {game} --lang {done.language}`.")
