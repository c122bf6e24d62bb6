"""From chosen cards and settings to a finished PDF of sheets."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from cardwright.press.imposition import TOLERANCE, Plan, bounds, clearance, millimetres
from cardwright.press.pdf import Bookmark, pdf_bytes
from cardwright.press.settings import Settings
from cardwright.press.sheets import Copy, lay_sheets, page_count
from cardwright.press.workshop import Workshop
from cardwright.problems import InputError, Problem

MOST_CARDS = 20_000
# Cards that are printed together: a deck's name, and its copies by card id.
Lot = tuple[str, Mapping[str, int]]


def whole_set(shop: Workshop) -> dict[str, int]:
    return {card.id: card.fields.get("quantity", 1) for card in shop.game.cards.values()}


def refuse_too_many(shop: Workshop, counts: Mapping[str, int]) -> None:
    if (total := sum(counts.values())) > MOST_CARDS:
        message = f"That is {total:,} cards, and one file holds at most {MOST_CARDS:,}."
        fix = "Check the quantities, or print a part at a time."
        raise InputError([Problem(shop.game.source.file, None, "limit", message, fix)])


def all_copies(lots: Iterable[Lot]) -> dict[str, int]:
    total: dict[str, int] = {}
    for _, counts in lots:
        for card, copies in counts.items():
            total[card] = total.get(card, 0) + copies
    return total


def sheets_pdf(
    shop: Workshop, plan: Plan, settings: Settings, lots: Sequence[Lot], label: str
) -> tuple[bytes, int]:
    """The file and its number of pages. Raises InputError if any card cannot be drawn."""
    refuse_too_many(shop, total := all_copies(lots))
    copies = chain.from_iterable(
        shop.copies(counts, backs=bool(plan.backs), section=name if len(lots) > 1 else "")
        for name, counts in lots
    )
    return copies_pdf(shop, plan, settings, copies, sum(total.values()), label)


def copies_pdf(
    shop: Workshop, plan: Plan, settings: Settings, copies: Iterable[Copy], count: int, label: str
) -> tuple[bytes, int]:
    """The same, of `count` copies that the shop draws."""
    total = page_count(plan, count)
    bookmarks: list[Bookmark] = []
    pages = lay_sheets(plan, copies, label, shop.letterer, bookmarks, total=total)
    flip = settings.sheet.flip if settings.sheet.mode == "duplex" else "none"
    pdf = pdf_bytes(pages, title=" ".join(label.split()), bookmarks=bookmarks, flip=flip)
    shop.refuse_errors()
    return pdf, total


def instructions(plan: Plan, settings: Settings) -> str:
    """What to choose in the print dialog, and what to do next."""
    start = f"Print on {settings.papers[0].title} at actual size (100%)"
    if plan.fold:
        return f"{start}, on one side. Fold on the dashed line, glue, then cut."
    if plan.backs:
        edge = settings.sheet.flip
        return f"{start}, {plan.page.orientation}, on both sides, flipping on the {edge} edge."
    return f"{start}, on one side."


def offset_warnings(plan: Plan, settings: Settings) -> list[Problem]:
    if not plan.backs or plan.fold:
        return []
    page = plan.page
    across, down = clearance(page, bounds(plan.backs, plan.bleed))
    short = max(page.margin_x - across, page.margin_y - down)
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
