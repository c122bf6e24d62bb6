"""Guess which of a workbook's sheets hold cards."""

from collections.abc import Collection, Mapping, Sequence

from cardwright.cards.names import tidy
from cardwright.cards.sheets import headings
from cardwright.cards.sheets.column_roles import are_names
from cardwright.cards.sheets.headings import role_of
from cardwright.cards.sheets.tables import name_column
from cardwright.documents.spreadsheets import Sheet

# By name, each card's cells under their headings.
_Cards = Mapping[str, Mapping[str, str]]


_ASIDE = {"type", "copies"}


def sheets_without_cards(sheets: Sequence[Sheet], sure: Collection[str]) -> dict[str, str]:
    """The reason for each, by name. It is never all of them, nor one of those that are `sure`."""
    guessed = [sheet for sheet in sheets if sheet.name not in sure]
    reasons = {sheet.name: why for sheet in guessed if (why := _why_not(sheet))}
    cards = {one.name: _cards(one) if len(sheets) > 1 else {} for one in sheets}
    worths = {one.name: _worth(one, one.name in sure) for one in sheets}
    heads = {one.name: {role_of(h) or tidy(h) for h in one.headers} - _ASIDE for one in sheets}
    order = [*cards]

    def gives_way(name: str, other: str) -> bool:
        """To a sheet that says as much, or else to the one that comes first."""
        if worths[name][:-1] != worths[other][:-1] or heads[name] == heads[other]:
            return worths[name] <= worths[other]
        earlier = order.index(other) < order.index(name)
        return heads[name] < heads[other] or (earlier and not heads[other] < heads[name])

    # The longest first: it is an overview, if the others have all its cards between them.
    for name in sorted(order, key=lambda name: (-len(cards[name]), -order.index(name))):
        rivals = [one for one in order if one not in (name, *reasons) and gives_way(name, one)]
        if name not in (*sure, *reasons) and (
            why := _repeats(cards[name], {one: cards[one] for one in rivals})
        ):
            reasons[name] = why
    if sheets and len(reasons) == len(sheets):
        del reasons[max(worths, key=worths.__getitem__)]
    return reasons


def _worth(sheet: Sheet, sure: bool) -> tuple[bool, bool, int, bool]:
    roles, typed = _roles(sheet), not sheet.grid.hidden and _calculated(sheet) <= 0.5
    return sure, typed, len(roles - _ASIDE), "copies" in roles


def _why_not(sheet: Sheet) -> str:
    roles, first = _roles(sheet), sheet.headers[0]
    if sheet.grid.hidden:
        return "it is hidden"
    if headings.is_withdrawn(sheet.name):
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
    if role_of(first) in ("", "colour", "number", "id") and sheet.has_headings:
        columns = map(sheet.values, range(len(sheet.headers)))
        if sheet.rows and ("copies" in roles or any(are_names(one, sheet) for one in columns)):
            return ""
    return "no column seems to name cards"


def _repeats(own: _Cards, others: Mapping[str, _Cards]) -> str:
    """An older version has many cards unchanged. A sheet of upgrades or translations has none."""
    homes = {name: sheet for sheet, cards in others.items() for name in cards if name in own}
    unchanged = sum(
        all(others[sheet][name].get(heading, text) == text for heading, text in own[name].items())
        for name, sheet in homes.items()
    )
    if len(homes) <= 0.8 * len(own) or unchanged * 4 < len(own):
        return ""
    sheets = " and ".join(map(repr, dict.fromkeys(homes.values())))
    rest = [cells["name"] for name, cells in own.items() if name not in homes]
    return f"it repeats the cards of {sheets}" + f", apart from {', '.join(rest[:9])}" * bool(rest)


def _cards(sheet: Sheet) -> _Cards:
    key = name_column(sheet)
    # A deck list has copies of its own.
    compared = {i: tidy(one) for i, one in enumerate(sheet.headers) if role_of(one) != "copies"}
    return {
        tidy(name): {one: row.cells[i] for i, one in compared.items()} | {"name": name}
        for row in sheet.rows
        if (name := row.cells[key]) and not name.isdecimal()
    }


def _roles(sheet: Sheet) -> set[str]:
    return set(filter(None, map(role_of, sheet.headers)))


def _calculated(sheet: Sheet) -> float:
    cells = [cell.formula for row in sheet.rows for cell in row.filled.values()]
    return sum(cells) / max(len(cells), 1)
