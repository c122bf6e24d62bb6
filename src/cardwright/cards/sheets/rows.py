"""Tell a sheet's cards from its totals, section headings and comments."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from cardwright.cards.columns import LEFT_OUT
from cardwright.cards.sheets.headings import is_total
from cardwright.cards.sheets.tables import name_column
from cardwright.documents.scalars import as_number
from cardwright.documents.spreadsheets import Cell, Row, Sheet
from cardwright.problems import Problem

_FIGURE = re.compile(
    r"(?i)averages?|avg|mean|median|min(imum)?|max(imum)?|count|durchschnitt|moyenne"
)
_COMMENT = re.compile(r"# |// |```")
_RULED = re.compile(r"[-=_~]{2,}.*[-=_~]{2,}|[-=_]{3,}")
_MOST_NAMED = 8
# These are too common to be told on every print.
QUIET = "sheet-layout"
_TOTALS, _SECTION = "taken for totals", "taken for a section's heading"
_UNFILLED, _BELOW = "taken for a row without a name or a text", "taken for a note below the cards"
# A row with nothing but these is a form that has not been filled in.
_NO_CARD = {"id", "number", "copies", "type", "flag", "stat", "cost", "small print"}


def card_rows(sheet: Sheet, decided: Mapping[str, bool] = {}) -> tuple[Sheet, list[Problem]]:
    """The sheet with only its cards, and notes of the rest.

    `decided` says whether a row is a card, by its first cell.
    """
    return _sorted_out(sheet, _kinds(sheet), decided)


def card_rows_by_role(
    sheet: Sheet, roles: Mapping[int, str], decided: Mapping[str, bool]
) -> tuple[Sheet, list[Problem]]:
    """A second look at `card_rows`, where no schema would refuse a row that is no card."""
    named = {"name", "prompt", "label"} & {*roles.values()}
    spare = {LEFT_OUT, *(_NO_CARD if named else ("copies",))}
    kinds = dict.fromkeys(sheet.rows, "") | dict.fromkeys(_section_rows(sheet), _SECTION)
    kinds |= dict.fromkeys(_rows_below(sheet), _BELOW)
    for row in sheet.rows:
        if {roles.get(index, LEFT_OUT) for index in row.filled} <= spare:
            kinds[row] = _UNFILLED
    return _sorted_out(sheet, kinds.items(), decided)


def _sorted_out(
    sheet: Sheet, kinds: Iterable[tuple[Row, str]], decided: Mapping[str, bool]
) -> tuple[Sheet, list[Problem]]:
    groups = defaultdict(list)
    for row, kind in kinds:
        listed = decided.get(first_cell(row)) if decided else None
        groups[kind if listed is None else "" if listed else "listed so"].append(row)
    cards, loud = groups.pop("", []), (_TOTALS, _SECTION, _UNFILLED, _BELOW)
    notes = [rows_note(sheet, rows, kind, loud=kind in loud) for kind, rows in groups.items()]
    return replace(sheet, rows=cards), notes


def _section_rows(sheet: Sheet) -> list[Row]:
    """Rows of only a first cell, each of which follows a gap or is alone in having capitals."""
    rows = sheet.rows
    bare = {at for at, row in enumerate(rows) if row.filled.keys() == {0}}
    shouted = {at for at, row in enumerate(rows) if row.cells[0].isupper()}
    if not (0 in shouted and shouted <= bare):
        shouted = set()
    opens = all(at == 0 or rows[at].number - 1 > rows[at - 1].number for at in bare)
    found = shouted or (bare if opens else set())
    apart = len(found) > 1 and not {at + 1 for at in found} & {*found, len(rows)}
    return [rows[at] for at in sorted(found)] if apart else []


def _rows_below(sheet: Sheet) -> list[Row]:
    """Those after the last gap, if each is a lone sentence or a label with a figure."""
    rows = sheet.rows
    start = max(
        (at for at in range(1, len(rows)) if rows[at].number - 1 > rows[at - 1].number), default=0
    )
    cards = replace(sheet, rows=rows[:start])

    def is_aside(row: Row) -> bool:
        (first, label), *rest = row.filled.items()
        if not rest:
            usual = max(len(text.split()) for text in ["", *cards.values(first)])
            return first == name_column(sheet) and len(label.text.split()) > 2 * usual + 2
        return all(_number(cell) is not None for _, cell in rest) and any(
            (above := [one.filled[index] for one in cards.rows if index in one.filled])
            and not any(one.formula if cell.formula else _number(one) is not None for one in above)
            for index, cell in rest
        )

    return rows[start:] if start > 1 and all(map(is_aside, rows[start:])) else []


def first_cell(row: Row) -> str:
    return next((text for text in row.cells if text), "")


def rows_note(sheet: Sheet, rows: list[Row], why: str, *, loud: bool) -> Problem:
    more = [f"{row.number} ({first_cell(row)[:30]})" for row in rows[1 : _MOST_NAMED + 1]]
    more += [f"{len(rows) - 1 - len(more):,} more"] * (len(rows) - 1 > len(more))
    message = f"'{first_cell(rows[0])[:60]}' is left out: it is {why}."
    message += f" The same goes for row {', '.join(more)}." * bool(more)
    return sheet.problem(rows[0], None, "sheet-row" if loud else QUIET, message, "", "note")


def _kinds(sheet: Sheet) -> Iterator[tuple[Row, str]]:
    """Each row with what it is, or "" for a card."""
    read = [i for i, heading in enumerate(sheet.headers) if heading or not sheet.has_headings]
    boxes = {i for i in read if {text.upper() for text in sheet.values(i)} <= {"TRUE", "FALSE"}}
    key, totals, kind = name_column(sheet), _Totals(sheet), ""
    for row in sheet.rows:
        cells = {i: row.filled[i] for i in read if i in row.filled}
        numbers = {i: n for i, cell in cells.items() if (n := _number(cell)) is not None}
        words = [cell.text for i, cell in cells.items() if i not in numbers and i not in boxes]
        alone = next(iter(cells.items())) if len(cells) == 1 else None
        unticked = all(cell.text.upper() == "FALSE" for cell in cells.values())
        if not cells:
            kind = "" if 0 in row.filled else "taken for a note beside the table"
        elif sheet.has_headings and row.cells == sheet.header.cells and len(read) > 1:
            kind = "the headings again"
        elif unticked and key not in cells.keys() - boxes and len(read) > len(boxes):
            kind = "an empty row with unticked boxes"
        elif alone and alone[0] == read[0] and _COMMENT.match(alone[1].text):
            kind = "a comment"
        elif alone and len(read) > 1 and _is_section(alone[1], sheet.header.filled.get(alone[0])):
            kind = _SECTION
        elif numbers and (words or key not in cells):
            kind = _TOTALS * totals.are_in(row, words, numbers, follows=kind == _TOTALS)
        else:
            kind = ""
        totals.add(None if kind else numbers)
        yield row, kind


class _Totals:
    """Each column's sum so far, from the top and since the last row that was no card."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet, self._cards = sheet, 0
        self._sums: list[dict[int, float]] = [defaultdict(float), defaultdict(float)]
        self._formulas = Counter(
            i for row in sheet.rows for i, one in row.filled.items() if one.formula
        )

    def add(self, numbers: Mapping[int, float] | None) -> None:
        if numbers is None:
            self._sums[1].clear()
            return
        self._cards += 1
        for each in self._sums:
            each.update({i: each[i] + number for i, number in numbers.items()})

    def are_in(
        self, row: Row, words: list[str], numbers: Mapping[int, float], *, follows: bool
    ) -> bool:
        """`follows` says that the row before it held totals."""
        label = " ".join(words)
        first, _, rest = label.partition(" ")
        exact, sums = is_total(label), not words or is_total(first)
        if not (exact or (len(words) < 2 and (sums or _FIGURE.fullmatch(first.rstrip(".:"))))):
            return False
        rows = self._sheet.rows
        if any(row.filled[i].formula and self._formulas[i] * 2 <= len(rows) for i in numbers):
            return True
        fits = [
            any(number and abs(number - each[i]) < 1e-6 for each in self._sums)
            for i, number in numbers.items()
        ]
        if exact:
            later = (first_cell(other) for other in rows if other.number > row.number)
            return follows or (self._cards > 0 and (any(fits) or all(map(_is_figure, later))))
        # `Total cost` may be a sum, but `Total War` is a card unless all its numbers are sums.
        if not self._are_known(rest):
            return sums and self._cards > 1 and len(fits) > 1 and all(fits)
        return follows or (sums and self._cards > 1 and any(fits))

    def _are_known(self, words: str) -> bool:
        known = {*" ".join(self._sheet.headers).casefold().split(), "of", "per", "card", "cards"}
        return {*re.findall(r"\w+", words.casefold())} <= known


def _is_figure(text: str) -> bool:
    first = text.partition(" ")[0].rstrip(".:")
    return _number(Cell(text)) is not None or is_total(first) or bool(_FIGURE.fullmatch(first))


def _is_section(cell: Cell, heading: Cell | None) -> bool:
    return cell.span > (heading.span if heading else 1) or bool(_RULED.fullmatch(cell.text))


def _number(cell: Cell) -> float | None:
    if cell.value is not None and not isinstance(cell.value, bool):
        return cell.value
    return as_number(cell.text.removesuffix("%"))
