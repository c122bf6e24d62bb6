"""The whole rulebook: title, contents, chapters, credits, and the foot of each page."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from cardwright.drawing.model import MM, Box, Drawing, Group, Item
from cardwright.layout.text import TextError
from cardwright.press.imposition import FitError, Page, millimetres
from cardwright.press.lettering import Letterer, ruled
from cardwright.press.pdf import Bookmark
from cardwright.press.rulebook.blocks import Compositor, Pictures, Specimens
from cardwright.press.rulebook.columns import GUTTER, Slice, Spot, column_width, pour
from cardwright.press.rulebook.look import Look
from cardwright.press.sheets import Printout
from cardwright.problems import InputError, Problem

_SMALLEST = (170 * MM, 160 * MM)
_FOOT = 9 * MM
_CONTENTS_ROW = 12.5
_SQUEEZES = (0.99, 0.975, 0.96)
# The most slices that go over to keep the credits company.
_CARRIED_OVER = 12


@dataclass(frozen=True)
class Manuscript:
    """`title` serves when the text has none; `footer` and `credits` are plain text."""

    file: str
    text: str
    title: str
    footer: str
    # The game's own credit, which a chapter of credits in the text takes the place of.
    byline: str
    credits: Sequence[str]
    specimens: Specimens
    pictures: Pictures
    # Puts fixed words in the text's language, with values for their %1 and %2.
    said: Callable[..., str]


class _Poured(NamedTuple):
    look: Look
    contents: Slice
    spots: list[Spot]


def set_rulebook(manuscript: Manuscript, page: Page, look: Look, letterer: Letterer) -> Printout:
    """Raises InputError with every mistake in the text."""
    side, top = max(page.margin_x, 17 * MM), max(page.margin_y, 16 * MM)
    bottom = max(page.margin_y, 10 * MM) + _FOOT
    area = Box(side, top, page.width - 2 * side, page.height - top - bottom)
    if area.width < _SMALLEST[0] or area.height < _SMALLEST[1]:
        raise FitError(
            f"The rulebook's text needs {millimetres(*_SMALLEST)}, but this paper leaves"
            f" {millimetres(max(area.width, 0), max(area.height, 0))}.",
            "Use A4, Letter or larger paper.",
        )
    look = replace(look, right_to_left=_mostly_right_to_left(manuscript.text))
    look, contents, spots = _without_a_page_of_credits(manuscript, area, look, letterer)
    headings = [(spot.slice.heading, spot) for spot in spots if spot.slice.heading]
    entries = [(text, spot.page + 1) for (level, text), spot in headings if level == 2]
    pages: list[list[Item]] = [[] for _ in range(spots[-1].page + 1)]
    for piece, number, x, y in spots:
        if piece is contents and (rows := _contents_rows(len(entries))):
            piece = replace(piece, items=_contents(entries, rows, area.width, look, letterer))
        if look.right_to_left and not piece.wide:
            x = area.x + look.across(x - area.x, column_width(area), area.width)
        pages[number].append(Group(piece.items, (1, 0, 0, 1, x, y)))
    y, right = area.y + area.height + _FOOT - 6, area.x + area.width
    for number, items in enumerate(pages, 1):
        folio = look.foot._replace(align="right", bold=True, colour=look.ink)
        items += [
            ruled([((area.x, y - 8), (right, y - 8))], 0.3, look.hairline),
            letterer.line(manuscript.footer, look.foot, area.x, y, area.width - 50),
            letterer.line(
                manuscript.said("%1 of %2", str(number), str(len(pages))), folio, right, y
            ),
        ]
    return Printout(
        [Drawing(page.width, page.height, tuple(items)) for items in pages],
        [
            Bookmark(text, spot.page, max(level - 2, 0), spot.y - 6)
            for (level, text), spot in headings
        ],
    )


def _mostly_right_to_left(text: str) -> bool:
    kinds = Counter(map(unicodedata.bidirectional, text))
    return kinds["R"] + kinds["AL"] > kinds["L"]


def _without_a_page_of_credits(
    manuscript: Manuscript, area: Box, look: Look, letterer: Letterer
) -> _Poured:
    """Set a little closer if that saves such a page; or else it takes the end of the rules too."""
    slices, credits = _composed(manuscript, area, look, letterer)
    spots = pour(slices, area)
    rules = {id(piece) for piece in slices[:credits]}
    last = spots[-1].page
    if any(spot.page == last and id(spot.slice) in rules for spot in spots):
        return _Poured(look, slices[1], spots)
    for squeeze in _SQUEEZES:
        closer, _ = _composed(manuscript, area, replace(look, squeeze=squeeze), letterer)
        if (spots := pour(closer, area))[-1].page < last:
            return _Poured(replace(look, squeeze=squeeze), closer[1], spots)
    for index in reversed(range(max(2, credits - _CARRIED_OVER), len(slices) - 1)):
        slices[index] = replace(slices[index], keep=True)
        if index < credits and slices[index].heading:
            break
    return _Poured(look, slices[1], pour(slices, area))


def _composed(
    manuscript: Manuscript, area: Box, look: Look, letterer: Letterer
) -> tuple[list[Slice], int]:
    """The title, room for the contents and all the rest; and where the credits begin."""
    compositor = Compositor(
        manuscript.file, area, look, letterer.typesetter, manuscript.specimens, manuscript.pictures
    )
    title = letterer.printable(manuscript.title, look.body)
    opening, *body = compositor.document(manuscript.text, title)
    body += _credits(manuscript, body, compositor, column_width(area), look, letterer)
    if compositor.problems:
        raise InputError(compositor.problems)
    chapters = [at for at, piece in enumerate(body, 2) if piece.heading and piece.heading[0] == 2]
    rows = _contents_rows(len(chapters))
    contents = Slice((), rows * _CONTENTS_ROW + 6 * bool(rows), wide=True)
    return [opening, contents, *body], chapters[-1]


def _contents_rows(chapters: int) -> int:
    return -(-chapters // 3) if 4 <= chapters <= 60 else 0


def _credits(
    manuscript: Manuscript,
    body: Sequence[Slice],
    compositor: Compositor,
    width: float,
    look: Look,
    letterer: Letterer,
) -> list[Slice]:
    """They carry on the text's last chapter, if that is its own credits."""
    chapters = [piece.heading[1] for piece in body if piece.heading and piece.heading[0] == 2]
    title = manuscript.said("Credits")
    own = bool(chapters) and any(one in chapters[-1].lower() for one in ("credit", title.lower()))
    slices = [] if own else [compositor.heading(title, 2)]
    for credit in filter(None, ("" if own else manuscript.byline, *manuscript.credits)):
        try:
            slices += compositor.paragraph(letterer.printable(credit, look.foot), look.foot, width)
        except TextError as error:
            message = f"The credits cannot be set. {error.message}"
            compositor.problems.append(Problem(manuscript.file, None, error.rule, message))
    return slices


def _contents(
    entries: Sequence[tuple[str, int]], rows: int, width: float, look: Look, letterer: Letterer
) -> tuple[Item, ...]:
    each = (width - 2 * GUTTER) / 3
    near, far = ("right", "left") if look.right_to_left else ("left", "right")
    label = look.label._replace(align=near)
    figure = look.label._replace(bold=True, colour=look.ink, align=far)
    items: list[Item] = []
    for index, (title, page) in enumerate(entries):
        x, y = index // rows * (each + GUTTER), (index % rows + 0.5) * _CONTENTS_ROW
        end = x + letterer.typesetter.width(letterer.printable(title, look.label), look.label) + 4
        items.append(letterer.line(title, label, look.across(x, 0, width), y, each - 14))
        if end < x + each - 16:
            first, last = ((look.across(at, 0, width), y + 3) for at in (end, x + each - 12))
            items.append(ruled([(first, last)], 0.6, look.hairline, (0.01, 2.5)))
        items.append(letterer.line(str(page), figure, look.across(x + each, 0, width), y))
    return tuple(items)
