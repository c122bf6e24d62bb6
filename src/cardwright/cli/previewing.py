"""The commands that serve a page: preview and play."""

import os
import sys
import threading
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from cardwright import api
from cardwright.cli.options import GameArgument, LangOption, Players, bot_names, project
from cardwright.cli.output import print_problems, say, warn
from cardwright.problems import InputError, has_errors

if TYPE_CHECKING:
    from cardwright.preview.server import Preview

Port = Annotated[
    int | None,
    typer.Option(
        "--port", metavar="PORT", help="By default 8750, or the next that is free. 0 takes any."
    ),
]
Open = Annotated[
    bool | None,
    typer.Option(
        "--open/--no-open", help="Open the page in a browser. By default, only from a terminal."
    ),
]


def preview(
    context: typer.Context,
    game: Annotated[
        str | None,
        typer.Argument(metavar="GAME", help="The game to show first. The page has them all."),
    ] = None,
    lang: LangOption = None,
    port: Port = None,
    open_page: Open = None,
) -> None:
    """See the cards in a browser as you edit, and build decks."""
    from cardwright.preview.server import Preview

    home = project(context)
    _serve(Preview(home, game, port, lang), f"Following the files in {home.root}.", open_page)


def play(
    context: typer.Context,
    game: GameArgument,
    decks: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="DECK", help="Reference decks or deck files, by seat. Yours comes first."
        ),
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="A,B",
            help="Your rivals: random, heuristic or search. Name `human` too, and the list goes"
            " by seat, as in human,human.",
        ),
    ] = None,
    players: Players = None,
    seed: Annotated[
        int | None,
        typer.Option(metavar="S", min=0, max=2**48 - 1, help="The same seed deals the same game."),
    ] = None,
    lang: LangOption = None,
    port: Port = None,
    open_page: Open = None,
) -> None:
    """Play the game in a browser, against bots or with people at one screen."""
    from cardwright.preview.server import Preview
    from cardwright.web.games import seat_people
    from cardwright.web.table_layout import layout_problems

    home, named = project(context), bot_names(bots)
    loaded = api.load_game(game, project=home, lang=lang)
    setup, _ = seat_people(loaded, decks or (), named, players)
    if has_errors(problems := [*setup.warnings, *layout_problems(loaded.untranslated)]):
        raise InputError(problems)
    print_problems(problems)
    options = {"decks": decks or [], "bots": named, "players": players, "seed": seed}
    server = Preview(home, game, port, lang, options)
    _serve(server, "Each new game has your latest cards and rules.", open_page)


def _serve(server: "Preview", remark: str, open_page: bool | None) -> None:
    from cardwright.preview.server import favour_requests

    favour_requests()
    with suppress(KeyboardInterrupt):
        say(server.address)
        warn(f"{remark} Press Ctrl-C to stop.")
        if open_page or (open_page is None and sys.stdout.isatty() and _has_desktop()):
            import webbrowser

            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.run()


def _has_desktop() -> bool:
    """Without one, a text browser would take over the terminal."""
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("darwin", "win32") or any(map(os.environ.get, displays))
