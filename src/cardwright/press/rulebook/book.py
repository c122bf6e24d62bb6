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
from cardwright.press.rulebook.blocks import AnnotatedCards, BlockSetter, Pictures
from cardwright.press.rulebook.columns import GUTTER, Slice, Spot, column_width, fill_columns
from cardwright.press.rulebook.style import BookStyle
from cardwright.press.sheets import Printout
from cardwright.problems import InputError, Problem

_SMALLEST = (170 * MM, 160 * MM)
_FOOT = 9 * MM
_CONTENTS_ROW = 12.5
_SQUEEZES = (0.99, 0.975, 0.96)
# The most slices that go over to keep the credits company.
_CARRIED_OVER = 12


@dataclass(frozen=True)
class Rulebook:
    """`title` serves when the text has none; `footer` and `credits` are plain text."""

    file: str
    text: str
    title: str
    footer: str
    # The game's own credit, which a chapter of credits in the text takes the place of.
    byline: str
    credits: Sequence[str]
    cards: AnnotatedCards
    pictures: Pictures
    # Puts fixed words in the text's language, with values for their %1 and %2.
    said: Callable[..., str]


class _Filled(NamedTuple):
    look: BookStyle
    contents: Slice
    spots: list[Spot]


def set_rulebook(book: Rulebook, page: Page, look: BookStyle, letterer: Letterer) -> Printout:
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
    look = replace(look, right_to_left=_mostly_right_to_left(book.text))
    look, contents, spots = _without_a_page_of_credits(book, area, look, letterer)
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
            letterer.line(book.footer, look.foot, area.x, y, area.width - 50),
            letterer.line(book.said("%1 of %2", str(number), str(len(pages))), folio, right, y),
        ]
    marks = [Bookmark(text, at.page, max(level - 2, 0), at.y - 6) for (level, text), at in headings]
    return Printout([Drawing(page.width, page.height, tuple(items)) for items in pages], marks)


def _mostly_right_to_left(text: str) -> bool:
    kinds = Counter(map(unicodedata.bidirectional, text))
    return kinds["R"] + kinds["AL"] > kinds["L"]


def _without_a_page_of_credits(
    book: Rulebook, area: Box, look: BookStyle, letterer: Letterer
) -> _Filled:
    """Set a little closer if that saves such a page; or else it takes the end of the rules too."""
    slices, credits = _slices(book, area, look, letterer)
    spots = fill_columns(slices, area)
    rules = {id(piece) for piece in slices[:credits]}
    last = spots[-1].page
    if any(spot.page == last and id(spot.slice) in rules for spot in spots):
        return _Filled(look, slices[1], spots)
    for squeeze in _SQUEEZES:
        closer, _ = _slices(book, area, replace(look, squeeze=squeeze), letterer)
        if (spots := fill_columns(closer, area))[-1].page < last:
            return _Filled(replace(look, squeeze=squeeze), closer[1], spots)
    for index in reversed(range(max(2, credits - _CARRIED_OVER), len(slices) - 1)):
        slices[index] = replace(slices[index], keep=True)
        if index < credits and slices[index].heading:
            break
    return _Filled(look, slices[1], fill_columns(slices, area))


def _slices(
    book: Rulebook, area: Box, look: BookStyle, letterer: Letterer
) -> tuple[list[Slice], int]:
    """The title, room for the contents and all the rest; and where the credits begin."""
    setter = BlockSetter(book.file, area, look, letterer.typesetter, book.cards, book.pictures)
    title = letterer.printable(book.title, look.body)
    opening, *body = setter.document(book.text, title)
    body += _credits(book, body, setter, column_width(area), look, letterer)
    if setter.problems:
        raise InputError(setter.problems)
    chapters = [at for at, piece in enumerate(body, 2) if piece.heading and piece.heading[0] == 2]
    rows = _contents_rows(len(chapters))
    contents = Slice((), rows * _CONTENTS_ROW + 6 * bool(rows), wide=True)
    return [opening, contents, *body], chapters[-1]


def _contents_rows(chapters: int) -> int:
    return -(-chapters // 3) if 4 <= chapters <= 60 else 0


def _credits(
    book: Rulebook,
    body: Sequence[Slice],
    setter: BlockSetter,
    width: float,
    look: BookStyle,
    letterer: Letterer,
) -> list[Slice]:
    """They carry on the text's last chapter, if that is its own credits."""
    chapters = [piece.heading[1] for piece in body if piece.heading and piece.heading[0] == 2]
    title = book.said("Credits")
    own = bool(chapters) and any(one in chapters[-1].lower() for one in ("credit", title.lower()))
    slices = [] if own else [setter.heading(title, 2)]
    for credit in filter(None, ("" if own else book.byline, *book.credits)):
        try:
            slices += setter.paragraph(letterer.printable(credit, look.foot), look.foot, width)
        except TextError as error:
            message = f"The credits cannot be set. {error.message}"
            setter.problems.append(Problem(book.file, None, error.rule, message))
    return slices


def _contents(
    entries: Sequence[tuple[str, int]], rows: int, width: float, look: BookStyle, letterer: Letterer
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
