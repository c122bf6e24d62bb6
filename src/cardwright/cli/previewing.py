"""The preview command."""

import os
import sys
import threading
from contextlib import suppress
from typing import Annotated

import typer

from cardwright.cli.shared import LangOption, project, say, warn


def register(app: typer.Typer) -> None:
    app.command()(preview)


def preview(
    context: typer.Context,
    game: Annotated[
        str | None,
        typer.Argument(metavar="GAME", help="The game to show first. The page has them all."),
    ] = None,
    lang: LangOption = None,
    port: Annotated[
        int | None,
        typer.Option(
            "--port", metavar="PORT", help="By default 8750, or the next that is free. 0 takes any."
        ),
    ] = None,
    open_page: Annotated[
        bool | None,
        typer.Option(
            "--open/--no-open", help="Open the page in a browser. By default, only from a terminal."
        ),
    ] = None,
) -> None:
    """See the cards in a browser as you edit, and build decks."""
    from cardwright.preview.server import Preview, favour_requests

    home = project(context)
    server = Preview(home, game, port, lang)
    favour_requests()
    with suppress(KeyboardInterrupt):
        say(server.address)
        warn(f"Following the files in {home.root}. Press Ctrl-C to stop.")
        if open_page or (open_page is None and sys.stdout.isatty() and _has_desktop()):
            import webbrowser

            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.run()


def _has_desktop() -> bool:
    """Without one, a text browser would take over the terminal."""
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("darwin", "win32") or any(map(os.environ.get, displays))
