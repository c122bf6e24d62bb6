"""Find the table in a sheet: its headings, and the rows below them."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from cardwright.documents.scalars import as_number
from cardwright.documents.spreadsheets.grid import Cell, Grid, column_letter
from cardwright.problems import Problem, Severity
from cardwright.project import shown

# Headings are looked for in this many filled rows.
TOP_ROWS = 40

_LIKELY = frozenset({"name", "cardname", "title", "card", "id", "type", "text", "cost"})


@dataclass(frozen=True, eq=False)
class Row:
    """`number` is as a spreadsheet program shows it. `cells` has one text for each column."""

    number: int
    cells: list[str]
    # In a text file, where a cell can take several lines; otherwise the same as `number`.
    line: int
    # The cells that are not empty, by their place in `cells`.
    filled: Mapping[int, Cell]


@dataclass(frozen=True)
class Sheet:
    """It has every column that holds anything. One without a heading has "" in `headers`."""

    grid: Grid
    file: str
    # The sheet's own column for each heading, counted from 0.
    columns: list[int]
    # The first row, if there are no headings.
    header: Row
    headers: list[str]
    rows: list[Row]
    above: list[Row] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.grid.name

    @property
    def has_headings(self) -> bool:
        return any(self.headers)

    def is_hidden(self, index: int) -> bool:
        return self.columns[index] in self.grid.hidden_columns

    def values(self, index: int) -> list[str]:
        """Those of one column's filled cells."""
        return [text for row in self.rows if (text := row.cells[index])]

    def headed_by(self, header: Row | None) -> "Sheet":
        """The same sheet, with another of its rows for headings, or with none."""
        rows = [*self.above, *[self.header] * self.has_headings, *self.rows]
        if header is None:
            return replace(
                self, header=rows[0], headers=[""] * len(self.columns), rows=rows, above=[]
            )
        at, headers = rows.index(header), [" ".join(text.split()) for text in header.cells]
        return replace(self, header=header, headers=headers, rows=rows[at + 1 :], above=rows[:at])

    def misplaced(self) -> Iterator[Problem]:
        """What looks like a card above the headings, and rows that run past the last column."""
        columns = sum(map(bool, self.headers))
        for row in self.above:
            filled = sum(bool(self.headers[index]) for index in row.filled)
            if (
                filled * 2 > columns > 2 and any(map(as_number, row.cells))
            ) or filled == columns > 1:
                message = (
                    f"This is above the headings in row {self.header.number}, so it is not read."
                )
                fix = "If it is a card, move it below them."
                yield self.problem(row, None, "sheet-row", message, fix, "warning")
        width = self.grid.widths.get(self.header.number) if self.has_headings else None
        for row in self.rows if width else ():
            if past := [index for index in row.filled if self.columns[index] >= (width or 0)]:
                message = "This row has more cells than there are headings."
                fix = "Put double quotes round any text that has the separator in it."
                yield self.problem(row, past[0], "sheet-row", message, fix)

    def place(self, row: Row, index: int | None = None) -> str:
        """As in "sheet 'Beasts', row 4, column C"."""
        name = f"sheet '{self.name}', " if self.grid.in_workbook else ""
        column = "" if index is None else f", column {column_letter(self.columns[index])}"
        return f"{name}row {row.number}{column}"

    def problem(
        self,
        row: Row,
        index: int | None,
        rule: str,
        message: str,
        fix: str = "",
        severity: Severity = "error",
    ) -> Problem:
        message = f"{self.place(row, index)}: {message}"
        return Problem(self.file, row.line, rule, message, fix, severity)


def heading_key(heading: str) -> str:
    """Without case, accents, spacing and punctuation: `Quest only` meets `quest_only`."""
    apart = unicodedata.normalize("NFKD", heading).casefold()
    # But `+ATK` and `-ATK` are two headings.
    return re.sub(r"(?!\+|(?<!\w)-\w)[\W_\u0300-\u036f]", "", apart) or heading.strip()


def find_header(rows: Sequence[Collection[str]], expected: Collection[str]) -> tuple[int, int]:
    """Among the first rows' filled cells, the index of the headings and how many were expected."""
    keys = [{heading_key(text) for text in row} for row in rows]
    known = [sum(key in (expected or _LIKELY) for key in row) for row in keys]
    widest = max(map(len, rows))
    # A title or a caption fills few of the columns, and seldom has two headings' words.
    likely = [i for i, row in enumerate(rows) if len(row) * 2 > widest or known[i] > 1]
    best = max(
        likely if not expected or not any(known) else range(len(rows)), key=known.__getitem__
    )
    # Of two tables the first is taken, so that the second is an error and not the first lost.
    best = next((i for i in likely if known[i] * 2 > len(rows[i]) > widest / 2 > 0.5), best)
    # Without a schema, a lone likely word may just be some card's value.
    if not expected and known[best] < 2 and len(rows[likely[0]]) >= len(rows[best]):
        best = likely[0]
    return best, known[best]


def sheet_of(grid: Grid, expected: Collection[str]) -> Sheet:
    columns = sorted({column for cells in grid.rows.values() for column in cells})
    places = {column: index for index, column in enumerate(columns)}
    rows = []
    for number, cells in sorted(grid.rows.items()):
        filled = {places[column]: cells[column] for column in sorted(cells)}
        texts = [cells[column].text if column in cells else "" for column in columns]
        rows.append(Row(number, texts, grid.lines.get(number, number), filled))
    top = [[cell.text for cell in row.filled.values()] for row in rows[:TOP_ROWS]]
    bare = Sheet(grid, shown(grid.path), columns, rows[0], [""] * len(columns), rows)
    return bare.headed_by(rows[find_header(top, expected)[0]])
