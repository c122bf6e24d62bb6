"""Cards laid out on sheets by a plan, with guides, a label and a ruler."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

from cardwright.drawing.model import MM, Drawing, Group, Item
from cardwright.press.guides import Guides, Line
from cardwright.press.imposition import Place, Plan
from cardwright.press.lettering import DASHED, GREY, SMALL, Letterer, cut_line, frame, placed, ruled
from cardwright.press.pdf import Bookmark

_RULER_TEXT = SMALL._replace(size=5.5, align="centre")


class Copy(NamedTuple):
    """One card to cut out. `section` and `name` are its bookmarks."""

    section: str
    name: str
    face: Drawing
    back: Drawing | None = None


@dataclass
class Printout:
    pages: list[Drawing] = field(default_factory=list)
    bookmarks: list[Bookmark] = field(default_factory=list)

    def add(self, title: str, pages: Sequence[Drawing]) -> None:
        self.bookmarks.append(Bookmark(title, len(self.pages)))
        self.pages += pages


def page_count(plan: Plan, copies: int) -> int:
    return -(-copies // len(plan.fronts)) * (1 + (bool(plan.backs) and not plan.fold))


def lay_sheets(
    plan: Plan,
    copies: Iterable[Copy],
    label: str,
    letterer: Letterer,
    bookmarks: list[Bookmark],
    *,
    total: int,
    before: int = 0,
) -> Iterator[Drawing]:
    """Each page as it is asked for, adding to `bookmarks`. In duplex, backs follow their fronts.

    `total` counts the file's pages, and `before` those ahead of these.
    """
    duplex = bool(plan.backs) and not plan.fold
    front = _Side(plan, plan.fronts + (plan.backs if plan.fold else ()), letterer)
    overleaf = _Side(plan, plan.backs, letterer) if duplex else None
    coming, page, previous = iter(copies), before, None
    while batch := list(islice(coming, len(plan.fronts))):
        for copy in batch:
            if previous is None or copy.section != previous.section:
                bookmarks.append(Bookmark(copy.section, page))
            if previous is None or copy[:2] != previous[:2]:
                bookmarks.append(Bookmark(copy.name, page, level=1))
            previous = copy
        faces = [
            placed(copy.face, place, plan.bleed)
            for copy, place in zip(batch, plan.fronts, strict=False)
        ]
        if plan.shape != "rectangle":
            # On the fronts alone: backs drift, and would keep a part of theirs.
            faces += map(cut_line, (copy.face for copy in batch), plan.fronts)
        backs = [
            placed(copy.back, place, plan.bleed)
            for copy, place in zip(batch, plan.backs, strict=False)
            if copy.back
        ]
        words = f"{label}  ·  page {page + 1} of {total}"
        if overleaf:
            yield front.page(faces, words)
            words = f"{label}  ·  page {page + 2} of {total}, the back of page {page + 1}"
            yield overleaf.page(backs, words)
        else:
            yield front.page(faces + backs, words)
        page += 1 + duplex


def lay_tokens(
    sizes: Sequence[tuple[Plan, Sequence[Copy]]], label: str, letterer: Letterer
) -> Printout:
    """Each size begins a sheet, and the sheets are numbered through."""
    total = sum(page_count(plan, len(copies)) for plan, copies in sizes)
    printout = Printout()
    for plan, copies in sizes:
        # A single sheet is cut in no stack, so only its rows in use get guides.
        if 0 < len(copies) < len(plan.fronts):
            last_row = plan.fronts[len(copies) - 1].box.y
            plan = replace(plan, fronts=tuple(one for one in plan.fronts if one.box.y <= last_row))
        marks: list[Bookmark] = []
        printout.pages += lay_sheets(
            plan, copies, label, letterer, marks, total=total, before=len(printout.pages)
        )
        printout.bookmarks += [mark._replace(level=0) for mark in marks if mark.level]
    return printout


class _Side:
    """What all the pages of fronts, or of backs, have in common."""

    def __init__(self, plan: Plan, places: tuple[Place, ...], letterer: Letterer) -> None:
        guides = Guides(plan.page, places, plan.bleed)
        self._page, self._letterer = plan.page, letterer
        self._label, ruler = guides.strips()
        marks: list[Item] = [ruled(guides.cuts())] if plan.shape == "rectangle" else []
        if plan.fold:
            marks.append(ruled(guides.fold(plan.fold), 0.4, GREY, DASHED))
        if ruler:
            marks.append(draw_ruler(ruler, letterer))
        self._marks = Group(tuple(marks))

    def page(self, cards: Sequence[Item], label: str) -> Drawing:
        items = [*cards, self._marks]
        if self._label:
            matrix, width, depth = frame(self._label)
            items.append(Group((self._letterer.line(label, SMALL, 0, depth / 2, width),), matrix))
        return Drawing(self._page.width, self._page.height, tuple(items))


def draw_ruler(place: Place, letterer: Letterer) -> Group:
    """Ten centimetres and two inches, or as much of them as the strip holds."""
    matrix, room, depth = frame(place)
    centimetres = min(10, int(room / (10 * MM)) - 1)
    if centimetres < 2:
        return Group(())
    scales = [(2 * MM, centimetres, 10 * MM, 10, "cm")]
    if room >= 180 * MM:
        scales.append((room - 144 - 4 * MM, 2, 72, 8, "in"))
    base = depth - 0.4 * MM
    lines: list[Line] = []
    items: list[Item] = []
    for start, units, unit, parts, name in scales:
        lines.append(((start, base), (start + units * unit, base)))
        for tick in range(units * parts + 1):
            x = start + tick * unit / parts
            height = 1.5 if tick % parts == 0 else 1.1 if tick % (parts // 2) == 0 else 0.6
            lines.append(((x, base), (x, base - height * MM)))
        for whole in range(units + 1):
            text = f"{whole} {name}" if whole == units else str(whole)
            items.append(letterer.line(text, _RULER_TEXT, start + whole * unit, 1 * MM))
    if room >= 180 * MM:
        middle = (108 * MM + scales[1][0] - 2 * MM) / 2
        items.append(letterer.line("Print at 100%", _RULER_TEXT, middle, base - 1 * MM))
    return Group((ruled(lines, 0.25, GREY), *items), matrix)
