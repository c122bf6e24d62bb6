"""font."""

from pathlib import Path
from typing import Annotated

import typer

from cardwright.cli.shared import project, say, warn
from cardwright.project import shown


def register(app: typer.Typer) -> None:
    app.command()(font)


def font(
    context: typer.Context,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="NAME|FILE", help="Without it, the installed fonts are listed."),
    ] = None,
    file: Annotated[
        Path | None,
        typer.Option("--file", metavar="FILE", help="Take NAME from this collection of fonts."),
    ] = None,
) -> None:
    """Copy a font into the project, for the letters that the bundled fonts lack.

    Layouts can name it too.
    """
    from cardwright.api.fonts import add_font, installed_families

    name = " ".join(words or ())
    if not name and not file:
        say("\n".join(installed_families()))
        warn('To add one to the project, run: cardwright font "NAME"')
        return
    if not file and (Path(name).is_file() or name.lower().endswith((".ttf", ".otf", ".ttc"))):
        name, file = "", Path(name)
    added = add_font(name, project=project(context), file=file)
    for copy in added.files:
        say(f"Wrote {shown(copy)}")
    say(f"{added.family} is a fallback in {shown(added.index)}.")
    if added.files:
        warn("Before you share the project's folder, see that the font's licence allows it.")
