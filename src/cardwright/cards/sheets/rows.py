"""Tell a sheet's cards from its totals, section headings and comments."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

from cardwright.cards.sheets.headings import role_of
from cardwright.documents.scalars import as_number
from cardwright.documents.spreadsheets import Cell, Row, Sheet
from cardwright.problems import Problem

_TOTAL = r"(grand |sub-?)?totals?|sum|summe|gesamt|totale|suma|razem|итого|合計"
_LAST_TOTAL = re.compile(rf"({_TOTAL})( cards)?:?", re.IGNORECASE)
_SUMMARY = re.compile(
    rf"({_TOTAL}|averages?|avg|mean|median|min(imum)?|max(imum)?|count|durchschnitt|moyenne)\b.*",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"# |// |```")
_RULED = re.compile(r"[-=_~]{2,}.*[-=_~]{2,}|[-=_]{3,}")
_MOST_NAMED = 8
# These are too common to be told on every print.
QUIET = "sheet-layout"
_TOTALS, _SECTION = "totals", "a section's heading"


def card_rows(sheet: Sheet, decided: Mapping[str, bool] = {}) -> tuple[Sheet, list[Problem]]:
    """The sheet with only its cards, and notes of the rest.

    `decided` says whether a row is a card, by its first cell.
    """
    cards, others = [], defaultdict(list)
    for row, kind in _kinds(sheet):
        if decided.get(first_cell(row), not kind):
            cards.append(row)
        else:
            others[kind].append(row)
    notes = [
        rows_note(
            sheet,
            rows,
            f"taken for {kind}" if kind else "listed so",
            loud=kind in (_TOTALS, _SECTION),
        )
        for kind, rows in others.items()
    ]
    return replace(sheet, rows=cards), notes


def section_rows(sheet: Sheet) -> list[Row]:
    """Those with only a first cell, if each of several opens a block of rows that have more."""
    bare = [at for at, row in enumerate(sheet.rows) if row.filled.keys() == {0}]
    numbers = {row.number for row in sheet.rows}
    opens = (
        (at == 0 or sheet.rows[at].number - 1 not in numbers) and at + 1 < len(sheet.rows)
        for at in bare
    )
    apart = len(bare) > 1 and not {at + 1 for at in bare} & {*bare}
    return [sheet.rows[at] for at in bare] if apart and all(opens) else []


def first_cell(row: Row) -> str:
    return next((text for text in row.cells if text), "")


def rows_note(sheet: Sheet, rows: list[Row], why: str, *, loud: bool = True) -> Problem:
    more = [f"{row.number} ({first_cell(row)[:30]})" for row in rows[1 : _MOST_NAMED + 1]]
    more += [f"{len(rows) - 1 - len(more):,} more"] * (len(rows) - 1 > len(more))
    message = f"'{first_cell(rows[0])[:60]}' is left out: it is {why}."
    message += f" The same goes for row {', '.join(more)}." * bool(more)
    return sheet.problem(rows[0], None, "sheet-row" if loud else QUIET, message, "", "note")


def _kinds(sheet: Sheet) -> Iterator[tuple[Row, str]]:
    """Each row with what it is, or "" for a card."""
    read = [i for i, heading in enumerate(sheet.headers) if heading or not sheet.has_headings]
    boxes = {i for i in read if {text.upper() for text in sheet.values(i)} <= {"TRUE", "FALSE"}}
    key = next((i for i in read if role_of(sheet.headers[i]) == "name"), read[0])
    formulas = Counter(i for row in sheet.rows for i, cell in row.filled.items() if cell.formula)
    # Of each column: from the top, and since the last subtotal.
    sums: list[dict[int, float]] = [defaultdict(float), defaultdict(float)]
    kind, counted = "", 0
    for row in sheet.rows:
        cells = {i: row.filled[i] for i in read if i in row.filled}
        numbers = {i: n for i, cell in cells.items() if (n := _number(cell)) is not None}
        words = [cell.text for i, cell in cells.items() if i not in numbers and i not in boxes]
        labelled = len(words) == 1 and _SUMMARY.fullmatch(words[0])
        total = bool(labelled and counted and _LAST_TOTAL.fullmatch(words[0]))
        summed = (total or counted > 1) and any(
            n and abs(n - each[i]) < 1e-6 for i, n in numbers.items() for each in sums
        )
        summed |= any(cells[i].formula and formulas[i] * 2 <= len(sheet.rows) for i in numbers)
        alone = next(iter(cells.items())) if len(cells) == 1 else None
        if not cells:
            kind = "" if row.filled.keys() & {0} else "a note beside the table"
        elif sheet.has_headings and row.cells == sheet.header.cells and len(read) > 1:
            kind = "the headings again"
        elif key not in cells.keys() - boxes and len(read) > len(boxes) and _unticked(cells):
            kind = "an empty row with unticked boxes"
        elif alone and alone[0] == read[0] and _COMMENT.match(alone[1].text):
            kind = "a comment"
        elif alone and len(read) > 1 and _is_section(alone[1], sheet.header.filled.get(alone[0])):
            kind = _SECTION
        elif numbers and (labelled or not (words or key in cells)):
            kind = _TOTALS if summed or (total and _ends(sheet, row)) or kind == _TOTALS else ""
        else:
            kind = ""
        if kind:
            sums[1].clear()
        else:
            counted += 1
            for each in sums:
                each.update({i: each[i] + number for i, number in numbers.items()})
        yield row, kind


def _unticked(cells: Mapping[int, Cell]) -> bool:
    return all(cell.text.upper() == "FALSE" for cell in cells.values())


def _is_section(cell: Cell, heading: Cell | None) -> bool:
    return cell.span > (heading.span if heading else 1) or bool(_RULED.fullmatch(cell.text))


def _ends(sheet: Sheet, row: Row) -> bool:
    """Whether only more figures follow it."""
    later = (other for other in sheet.rows if other.number > row.number)
    return all(
        _number(Cell(t := first_cell(one))) is not None or _SUMMARY.match(t) for one in later
    )


def _number(cell: Cell) -> float | None:
    if cell.value is not None and not isinstance(cell.value, bool):
        return cell.value
    return as_number(cell.text.removesuffix("%"))
