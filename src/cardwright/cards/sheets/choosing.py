"""Guess which of a workbook's sheets hold cards."""

from collections import Counter
from collections.abc import Sequence

from cardwright.cards.names import tidy
from cardwright.cards.sheets import headings
from cardwright.cards.sheets.guessing import are_names, lacks_headings
from cardwright.cards.sheets.headings import role_of
from cardwright.documents.spreadsheets import Sheet


def sheets_without_cards(sheets: Sequence[Sheet]) -> dict[str, str]:
    """The reason for each, by name. It is never all of them."""
    reasons: dict[str, str] = {}
    homes: dict[str, str] = {}
    # The fullest first, so that a sheet which only lists another's cards is the one to go.
    ranked = sorted(
        sheets, key=lambda one: (one.grid.hidden, _calculated(one) > 0.5, -len(_roles(one)))
    )
    for sheet in ranked:
        named = (i for i, heading in enumerate(sheet.headers) if role_of(heading) == "name")
        names = {tidy(name) for name in sheet.values(next(named, 0)) if not name.isdecimal()}
        known = Counter(homes[name] for name in sorted(names) if name in homes)
        if why := _why_not(sheet):
            reasons[sheet.name] = why
        elif known.total() > max(1, 0.8 * len(names)):
            reasons[sheet.name] = f"it repeats the cards of '{known.most_common(1)[0][0]}'"
        else:
            homes |= dict.fromkeys(names, sheet.name)
    if ranked and len(reasons) == len(sheets):
        del reasons[ranked[0].name]
    return reasons


def _why_not(sheet: Sheet) -> str:
    roles, first = _roles(sheet), sheet.headers[0]
    if sheet.grid.hidden:
        return "it is hidden"
    if headings.is_marked(sheet.name) or headings.is_withdrawn(sheet.name):
        return "its name says that it is not in use"
    # "Card stats" may well be the cards.
    sure = "name" in roles and (
        roles & {"cost", "copies"} or ("text" in roles and "card" in sheet.name.lower())
    )
    if not sure and (
        headings.is_helper(sheet.name) or (headings.is_helper(first) and len(roles) < 4)
    ):
        return "it looks like notes, sums or a table to look things up in"
    if not roles & {"text", "flavour", "prompt", "picture", "cost"} and _calculated(sheet) > 0.3:
        return "it holds calculations"
    if sheet.rows and roles & {"name", "prompt", "text"}:
        return ""
    if role_of(first) in ("", "colour", "number", "id") and not lacks_headings(sheet):
        columns = map(sheet.values, range(len(sheet.headers)))
        if sheet.rows and ("copies" in roles or any(are_names(one, sheet) for one in columns)):
            return ""
    return "no column seems to name cards"


def _roles(sheet: Sheet) -> set[str]:
    return set(filter(None, map(role_of, sheet.headers)))


def _calculated(sheet: Sheet) -> float:
    cells = [cell.formula for row in sheet.rows for cell in row.filled.values()]
    return sum(cells) / max(len(cells), 1)
