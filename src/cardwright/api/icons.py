"""Find icons, and print them side by side."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from cardwright.artwork import ArtError, Studio
from cardwright.artwork.catalogue import Catalogue
from cardwright.artwork.icon_search import search_icons
from cardwright.games.loading import as_project
from cardwright.problems import InputError, Problem, UsageError
from cardwright.project import Project

# No game has this folder under art/, which leaves only what all games share.
_NO_GAME = ".none"


@dataclass(frozen=True)
class FoundIcon:
    name: str
    authors: tuple[str, ...]


def find_icons(
    query: str = "", *, game: str | None = None, project: Project | Path | str | None = None
) -> list[FoundIcon]:
    """The bundled icons and the project's own that match, best first. `game` adds that game's."""
    home = as_project(project)
    catalogue = Catalogue(home, _folder(home, game))
    names = search_icons(query, catalogue.own_icons())
    return [FoundIcon(name, tuple(catalogue.authors([name]))) for name in names]


def print_icons(
    icons: Sequence[FoundIcon],
    *,
    game: str | None = None,
    project: Project | Path | str | None = None,
    paper: str = "a4",
    output: Path | str | None = None,
    force: bool = False,
) -> Path:
    """Write a contact sheet of what `find_icons` found."""
    from cardwright.drawing.colours import BLACK
    from cardwright.layout.text import Typesetter
    from cardwright.press import saving
    from cardwright.press.contact_sheet import Sample, contact_sheet
    from cardwright.press.lettering import Letterer
    from cardwright.press.pdf import pdf_bytes
    from cardwright.press.settings import load_settings

    if not icons:
        raise UsageError("There are no icons to print.")
    home = as_project(project)
    size = load_settings(home, None, {"paper": paper}, kept=False).papers[0].size
    file = saving.destination(home, "icons.pdf", output)
    studio = Studio(home, _folder(home, game))
    samples = [
        Sample(one.name, ", ".join(one.authors), partial(studio.icon, one.name, paint=BLACK))
        for one in icons
    ]
    heading = "The bundled icons are from game-icons.net, under CC BY 3.0."
    pages = contact_sheet(samples, heading, size, Letterer(Typesetter(home)))
    try:
        pdf = pdf_bytes(pages, title="Icons")
    except ArtError as error:
        raise InputError([Problem("art", None, "art", error.message, error.fix)]) from error
    saving.save_pdf(file, pdf, force=force)
    return file


def _folder(project: Project, game: str | None) -> str:
    return project.game_folder(game).name if game else _NO_GAME
