"""The command that trains a script's bot."""

from typing import Annotated

import typer

from cardwright.cli.playing import load
from cardwright.cli.progress import shown_progress
from cardwright.cli.shared import (
    ForceOption,
    GameArgument,
    JsonOption,
    json_on_error,
    print_json,
    print_problems,
    say,
    warn,
)
from cardwright.problems import counted
from cardwright.project import shown


def register(app: typer.Typer) -> None:
    app.command()(train)


def train(
    context: typer.Context,
    game: GameArgument,
    decks: Annotated[
        list[str] | None,
        typer.Argument(metavar="DECK", help="Decks to practise with, besides the reference decks."),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(metavar="N", help="Games to train in. Default: five times a first use's."),
    ] = None,
    players: Annotated[
        int | None, typer.Option(metavar="P", help="Default: every number that the game allows.")
    ] = None,
    afresh: Annotated[
        bool, typer.Option("--afresh", help="Start from nothing, not from the kept bot.")
    ] = False,
    force: ForceOption = False,
    as_json: JsonOption = False,
) -> None:
    """Train a scripted game's bot for longer, and keep it with the game."""
    from cardwright.playtest import trainer

    with json_on_error(as_json):
        loaded = load(context, game, None)
        try:
            with shown_progress("Played", "training game") as progress:
                result = trainer.train(
                    loaded,
                    decks or (),
                    games=games,
                    players=players,
                    afresh=afresh,
                    force=force,
                    progress=progress,
                )
        except KeyboardInterrupt:
            warn("Stopped, and nothing was written. Fewer --games would take less time.")
            raise typer.Exit(130) from None
    print_problems(result.warnings)
    if as_json:
        print_json(result.to_json())
        return
    in_all = f", {result.games_in_all:,} in all" * (result.games_in_all > result.games)
    say(f"The bot trained in {counted(result.games, 'game')}{in_all}.")
    say(
        {
            True: "It had levelled off.",
            False: "It was still improving. Run this again, and it goes on from here.",
            None: "They were too few to tell whether it had levelled off.",
        }[result.levelled_off]
    )
    say(f"It is kept in {shown(result.file)}, and adapts from there when you change the game.")
