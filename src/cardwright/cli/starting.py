"""The commands that set a project up: new, kit and schemas."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardwright import api
from cardwright.cli.options import EveryGameArgument, ForceOption, project
from cardwright.cli.output import print_problems, say
from cardwright.cli.printing import Look
from cardwright.problems import Problem, UsageError, counted, has_errors
from cardwright.project import shown

if TYPE_CHECKING:
    from cardwright.api.starting import NewProject

_KITS = "duel, deck-builder or tricks"
Columns = Annotated[
    list[str] | None,
    typer.Option(
        "--column",
        metavar="KIT'S=YOURS",
        help="Your heading for a column of the kit, as in attack=Power. May be repeated.",
    ),
]
Types = Annotated[
    list[str] | None,
    typer.Option(
        "--type",
        metavar="KIT'S=YOURS",
        help="Your word for a type of the kit, as in creature=Unit. May be repeated.",
    ),
]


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
    kit: Annotated[
        str | None,
        typer.Option("--kit", metavar="KIT", help=f"Start with rules that bots play: {_KITS}."),
    ] = None,
    columns: Columns = None,
    types: Types = None,
) -> None:
    """Start a project of your own.

    It holds a small game to change, a kit, a bundled game, or your spreadsheet. Nothing is
    overwritten.
    """
    within: Path = context.find_root().obj or Path()
    made = api.new_project(
        within / folder,
        from_game=from_game,
        cards=cards,
        pictures=pictures,
        sheets=sheets or (),
        look=look,
        kit=kit,
        columns=_columns(columns),
        types=_pairs("--type", "creature=Unit", types),
    )
    _show(made)
    if has_errors(made.problems):
        raise typer.Exit(1)


def kit(
    context: typer.Context,
    game: Annotated[str, typer.Argument(metavar="GAME")],
    kit: Annotated[str, typer.Argument(metavar="KIT", help=f"One of {_KITS}.")],
    columns: Columns = None,
    types: Types = None,
) -> None:
    """Give your cards a kit's rules, so that bots can play them.

    It adds a script, scenarios and deck rules to the game. Nothing is overwritten.
    """
    added = api.add_kit(
        game,
        kit,
        project=project(context),
        columns=_columns(columns),
        types=_pairs("--type", "creature=Unit", types),
    )
    say(f"Added the {added.kit} kit to the game '{game}'.")
    _show_play(game, added.played, added.problems)
    say(f"  cardwright playtest {game}")
    if has_errors(added.problems):
        raise typer.Exit(1)


def schemas(
    context: typer.Context,
    game: EveryGameArgument = None,
    force: ForceOption = False,
) -> None:
    """Write JSON Schemas, for an editor's completion and errors."""
    from cardwright.starter.editors import write_schemas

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
    if made.kit:
        _show_play(made.game, made.played, made.problems)
    else:
        print_problems(made.problems)
        _show_next(made.problems)
    if place != ".":
        say(f"  cd {place}" if re.fullmatch(r"[\w./-]+", place) else f'  cd "{place}"')
    if made.kit:
        say(f"  cardwright playtest {made.game}")
    say(f"  cardwright print {made.game}" if made.told else "  cardwright build")
    say("README.md says what to edit.")


def _show_play(game: str, played: Sequence[str], problems: Sequence[Problem]) -> None:
    print_problems(problems)
    say("\n".join(["", *played]))
    say(f"The bots play by carddb/{game}/rules.py, which is yours to change.")
    if any(problem.rule == "script-card" for problem in problems):
        say("They cannot start until you mend the cells that the rules cannot use, named above.")
    _show_next(problems)


def _show_next(problems: Sequence[Problem]) -> None:
    say("\nMend the errors above, then:" if has_errors(problems) else "\nNext:")


def _pairs(option: str, example: str, typed: list[str] | None) -> dict[str, list[str]]:
    pairs: dict[str, list[str]] = {}
    for one in typed or ():
        name, _, own = (part.strip() for part in one.partition("="))
        if not (name and own):
            raise UsageError(f"'{one}' needs the kit's word and yours, as in {option} {example}.")
        pairs.setdefault(name.lower(), []).append(own)
    return pairs


def _columns(typed: list[str] | None) -> dict[str, str]:
    pairs = _pairs("--column", "attack=Power", typed)
    if twice := [name for name, own in pairs.items() if len(set(own)) > 1]:
        raise UsageError(f"--column gives two headings for {twice[0]}. Choose one.")
    return {name: own[0] for name, own in pairs.items()}
