"""icons."""

from dataclasses import asdict
from typing import Annotated

import typer

from cardwright.cli.printing import Output
from cardwright.cli.shared import (
    ForceOption,
    JsonOption,
    json_on_error,
    print_json,
    project,
    say,
    warn,
)
from cardwright.problems import counted
from cardwright.project import shown


def register(app: typer.Typer) -> None:
    app.command()(icons)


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
    from cardwright.api.icons import find_icons, print_icons

    home, words, file = project(context), " ".join(query or ()), None
    with json_on_error(as_json):
        found = find_icons(words, game=game, project=home)
        if found and (pdf or output):
            file = print_icons(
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
