"""The commands that find fonts and icons: font and icons."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from cardwright import api
from cardwright.cli.options import ForceOption, JsonOption, project
from cardwright.cli.output import json_on_error, print_json, say, warn
from cardwright.cli.printing import Output
from cardwright.problems import counted
from cardwright.project import shown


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
    from cardwright.starter.fonts import add_font, installed_families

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


def icons(
    context: typer.Context,
    query: Annotated[
        list[str] | None, typer.Argument(metavar="QUERY", help="In English. Without it, all.")
    ] = None,
    pdf: Annotated[bool, typer.Option("--pdf", help="Draw them in output/icons.pdf.")] = False,
    output: Output = None,
    paper: Annotated[str, typer.Option("--paper", metavar="PAPER", help="For the PDF.")] = "a4",
    game: Annotated[
        str | None, typer.Option("--game", metavar="GAME", help="Add this game's own icons.")
    ] = None,
    force: ForceOption = False,
    as_json: JsonOption = False,
) -> None:
    """Find icons, best first, with their authors.

    With --pdf or -o, it also draws them side by side.
    """
    home, words, file = project(context), " ".join(query or ()), None
    with json_on_error(as_json):
        found = api.find_icons(words, game=game, project=home)
        if found and (pdf or output):
            file = api.print_icons(
                found, game=game, project=home, paper=paper, output=output, force=force
            )
    if as_json:
        print_json({"icons": [asdict(icon) for icon in found], "file": file and shown(file)})
    elif not found:
        warn(f"No icon matches '{words}'. Try a plain English noun, such as 'sword'.")
    else:
        width = max(len(icon.name) for icon in found)
        say("\n".join(f"{one.name:{width}}  {', '.join(one.authors)}".rstrip() for one in found))
        seen = f"Drawn in {shown(file)}." if file else "Add --pdf to see the pictures."
        warn(f"{counted(len(found), 'icon')}. {seen}")
