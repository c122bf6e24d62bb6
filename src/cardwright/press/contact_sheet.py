"""Pages of small pictures with captions, to choose from by eye."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cardwright.artwork import ArtError, Studio
from cardwright.artwork.icon_search import FoundIcon, icon_folder
from cardwright.drawing.colours import BLACK
from cardwright.drawing.model import MM, Box, Drawing, Item, Size
from cardwright.layout.text import Typesetter
from cardwright.press import saving
from cardwright.press.lettering import NOTE, SMALL, Letterer
from cardwright.press.pdf import pdf_bytes
from cardwright.press.settings import load_settings
from cardwright.problems import InputError, Problem, UsageError
from cardwright.project import Project, find_project

_MARGIN = 12 * MM
_CELL = (30.5 * MM, 32 * MM)
_PICTURE = 20 * MM
_NAME = SMALL._replace(size=8.5, colour=BLACK, align="centre")
_REMARK = SMALL._replace(size=7, align="centre")


class Sample(NamedTuple):
    name: str
    remark: str
    draw: Callable[[Box], Item]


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
    if not icons:
        raise UsageError("There are no icons to print.")
    home = find_project(project)
    size = load_settings(home, None, {"paper": paper}, kept=False).papers[0].size
    file = saving.destination(home, "icons.pdf", output)
    studio = Studio(home, icon_folder(home, game))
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


def contact_sheet(
    samples: Sequence[Sample], heading: str, paper: Size, letterer: Letterer
) -> Iterator[Drawing]:
    width, height = paper
    top = _MARGIN + 8 * MM
    across = max(1, int((width - 2 * _MARGIN) // _CELL[0]))
    each = across * max(1, int((height - top - _MARGIN) // _CELL[1]))
    left, room = (width - across * _CELL[0]) / 2, _CELL[0] - MM
    for first in range(0, len(samples), each):
        items = [letterer.line(heading, NOTE, _MARGIN, _MARGIN, width - 2 * _MARGIN)]
        for place, sample in enumerate(samples[first : first + each]):
            x, y = left + (place % across + 0.5) * _CELL[0], top + place // across * _CELL[1]
            items += [
                sample.draw(Box(x - _PICTURE / 2, y, _PICTURE, _PICTURE)),
                letterer.line(sample.name, _NAME, x, y + _PICTURE + 3 * MM, room),
            ]
            if sample.remark:
                items.append(letterer.line(sample.remark, _REMARK, x, y + _PICTURE + 6 * MM, room))
        yield Drawing(width, height, tuple(items))
