"""From chosen cards and settings to a finished PDF of sheets."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardwright.drawing.model import Drawing
from cardwright.press.card_sides import CardSides
from cardwright.press.imposition import TOLERANCE, Cut, Plan, bounds, clearance, millimetres
from cardwright.press.pdf import Bookmark, pdf_bytes
from cardwright.press.settings import Settings
from cardwright.press.sheets import Copy, lay_sheets, page_count
from cardwright.press.sizes import plan_sizes
from cardwright.problems import InputError, Problem, joined

MOST_CARDS = 20_000
# Cards that are printed together: a deck's name, and its copies by card id.
Lot = tuple[str, Mapping[str, int]]


class Stack(NamedTuple):
    """The sheets of one size of card. Their `total` of copies can be gone through once."""

    cut: Cut
    plan: Plan
    copies: Iterable[Copy]
    total: int

    @property
    def pages(self) -> int:
        return page_count(self.plan, self.total)


def whole_set(sides: CardSides) -> dict[str, int]:
    return {card.id: card.fields.get("quantity", 1) for card in sides.game.cards.values()}


def refuse_too_many(sides: CardSides, counts: Mapping[str, int]) -> None:
    if (total := sum(counts.values())) > MOST_CARDS:
        message = f"That is {total:,} cards, and one file holds at most {MOST_CARDS:,}."
        fix = "Check the quantities, or print a part at a time."
        raise InputError([Problem(sides.game.source.file, None, "limit", message, fix)])


def all_copies(lots: Iterable[Lot]) -> dict[str, int]:
    total = Counter[str]()
    for _, counts in lots:
        total.update(counts)
    return dict(total)


def card_stacks(sides: CardSides, settings: Settings, lots: Sequence[Lot]) -> list[Stack]:
    """Size by size, and within each, deck by deck. Raises InputError if they cannot be printed."""
    refuse_too_many(sides, total := all_copies(lots))
    cards = sides.by_pile(card for card, copies in total.items() if copies)

    def copies(own: set[str], backs: bool) -> Iterator[Copy]:
        for name, counts in lots:
            part = {card: count for card, count in counts.items() if card in own}
            yield from sides.copies(part, backs=backs, section=name if len(lots) > 1 else "")

    stacks = []
    for cut, kinds, plan in plan_sizes(settings.sheet, sides.designer, (c.type for c in cards)):
        own = {card.id for card in cards if card.type in kinds}
        count = sum(total[card] for card in own)
        stacks.append(Stack(cut, plan, copies(own, bool(plan.backs)), count))
    return stacks


def blank_stacks(
    sides: CardSides, settings: Settings, types: Sequence[str], copies: int
) -> list[Stack]:
    stacks = []
    for cut, kinds, plan in plan_sizes(settings.sheet, sides.designer, types):
        blanks = []
        for kind in kinds:
            face, back = sides.designer.blank(kind)
            blank = Copy("Blank", kind.capitalize(), face, back if plan.backs else None)
            blanks += [blank] * copies
        stacks.append(Stack(cut, plan, blanks, len(blanks)))
    return stacks


def sheets_pdf(
    sides: CardSides, stacks: Sequence[Stack], settings: Settings, label: str
) -> tuple[bytes, int]:
    """The file and its number of pages. Raises InputError if any card cannot be drawn."""
    total = sum(stack.pages for stack in stacks)
    bookmarks: list[Bookmark] = []

    def pages() -> Iterator[Drawing]:
        before = 0
        for stack in stacks:
            copies, words = stack.copies, label
            if len(stacks) > 1:
                size = str(stack.cut)
                copies = (copy._replace(section=f"{copy.section}, {size}") for copy in copies)
                words = f"{label}  ·  {size}"
            yield from lay_sheets(
                stack.plan, copies, words, sides.letterer, bookmarks, total=total, before=before
            )
            before += stack.pages

    flip = settings.sheet.flip if settings.sheet.mode == "duplex" else "none"
    pdf = pdf_bytes(pages(), title=" ".join(label.split()), bookmarks=bookmarks, flip=flip)
    sides.refuse_errors()
    return pdf, total


def stack_instructions(stacks: Sequence[Stack], settings: Settings) -> str:
    """One setting of the print dialog serves every size, but each is cut apart from the others."""
    parts, last = [], 0
    for stack in stacks:
        first, last = last + 1, last + stack.pages
        pages = f"page {first}" if first == last else f"pages {first} to {last}"
        parts.append(f"{stack.cut} on {pages}")
    sizes = f" The cards are {joined(parts)}." if len(parts) > 1 else ""
    return instructions(stacks[0].plan, settings) + sizes


def instructions(plan: Plan, settings: Settings) -> str:
    """What to choose in the print dialog, and what to do next."""
    start = f"Print on {settings.papers[0].title} at actual size (100%)"
    if plan.fold:
        return f"{start}, on one side. Fold on the dashed line, glue, then cut."
    if plan.backs:
        edge = settings.sheet.flip
        return f"{start}, {plan.page.orientation}, on both sides, flipping on the {edge} edge."
    return f"{start}, on one side."


def offset_warnings(stacks: Iterable[Stack]) -> list[Problem]:
    short = 0.0
    for plan in (stack.plan for stack in stacks if stack.plan.backs and not stack.plan.fold):
        across, down = clearance(plan.page, bounds(plan.backs, plan.bleed))
        short = max(short, plan.page.margin_x - across, plan.page.margin_y - down)
    if short <= TOLERANCE:
        return []
    message = (
        f"The back offset moves the backs {millimetres(short)} into the printer's margin,"
        " so their outer edge may not be printed."
    )
    fix = "If it is cut off, print with a wider --margin."
    return [Problem("", None, "back-offset", message, fix, "warning")]


def as_warning(problem: Problem) -> Problem:
    return replace(problem, severity="warning") if problem.severity == "error" else problem
