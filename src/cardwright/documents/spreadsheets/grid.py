"""The filled cells of a sheet, gathered within fixed limits."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from cardwright.documents.text import refusal
from cardwright.problems import InputError

MAX_ROWS = 20_100
MAX_COLUMNS = 256
MAX_CELLS = 200_000
MAX_CELL_CHARACTERS = 32_767
MAX_CHARACTERS = 4_000_000

ERROR_VALUE = re.compile(
    r"#(?:DIV/0|NULL|NUM|REF|VALUE|ERROR|SPILL|CALC|FIELD|BLOCKED|CONNECT|BUSY|UNKNOWN|PYTHON"
    r"|EXTERNAL|TIMEOUT)!|#N/A|#NAME\?|#GETTING_DATA|Err:\d{3}"
)
PADDING = " \t\xa0\u200b\u202f\u3000"


class Cell(NamedTuple):
    """`text` is what the cell shows."""

    text: str
    # What is stored, for a number or a flag in a workbook.
    value: int | float | bool | None = None
    # Year-month-day or the time on a clock, for a date or a time in a workbook.
    date: str = ""
    # Why the cell cannot be used, and the fix.
    flaw: tuple[str, str] | None = None
    formula: bool = False
    # The columns that it is merged across.
    span: int = 1


_SAVE_AGAIN = "Open the file in a spreadsheet program and save it, or type the value."
NO_STORED_VALUE = Cell("", flaw=("This formula has no stored value.", _SAVE_AGAIN))


def error_cell(text: str) -> Cell:
    fix = "Mend the formula. If this is text that starts with = + or -, type ' before it."
    return Cell(text, flaw=(f"The cell shows the error {text}.", fix))


def date_cell(text: str, date: str, *, shows_year: bool) -> Cell:
    """A date shown without its year is what a spreadsheet makes of a typed 1/2 or 3-4."""
    date = date.replace("T", " ").removesuffix(" 00:00:00")
    message = f"The spreadsheet has turned this into the date {date}."
    fix = "Format the column as text, and type it again."
    return Cell(text, date=date, flaw=None if shows_year else (message, fix))


def column_letter(index: int) -> str:
    """0 is A, and 26 is AA."""
    rest, last = divmod(index, 26)
    return (column_letter(rest - 1) if rest else "") + chr(ord("A") + last)


@dataclass
class Allowance:
    """What the sheets of one file have used between them."""

    rows: int = 0
    cells: int = 0
    characters: int = 0
    spanned: int = 0


@dataclass
class Grid:
    """Rows count from 1 and columns from 0. Only filled cells take room."""

    path: Path
    name: str
    used: Allowance = field(default_factory=Allowance)
    in_workbook: bool = True
    hidden: bool = False
    rows: dict[int, dict[int, Cell]] = field(default_factory=dict)
    hidden_columns: set[int] = field(default_factory=set)
    # In a text file: the line on which each row starts, and how many cells it has.
    lines: dict[int, int] = field(default_factory=dict)
    widths: dict[int, int] = field(default_factory=dict)

    def put(self, row: int, column: int, cell: Cell) -> None:
        text, used = cell.text, self.used
        if not cell.flaw and (not text or text.isspace()):
            return
        if row not in self.rows:
            self.rows[row] = {}
            used.rows += 1
        used.cells += 1
        used.characters += len(text)
        if column >= MAX_COLUMNS:
            raise self.past(row, f"{MAX_COLUMNS} columns", "Clear the cells far to the right.")
        if len(text) > MAX_CELL_CHARACTERS:
            raise self.past(row, f"{MAX_CELL_CHARACTERS:,} characters in a cell", "Shorten it.")
        if used.rows > MAX_ROWS:
            raise self.past(row, f"{MAX_ROWS:,} filled rows in a file")
        if used.cells > MAX_CELLS:
            raise self.past(row, f"{MAX_CELLS:,} filled cells in a file")
        if used.characters > MAX_CHARACTERS:
            raise self.past(row, f"{MAX_CHARACTERS:,} characters in a file")
        bare = text.strip(PADDING)
        self.rows[row][column] = cell if bare is text else cell._replace(text=bare)

    def merge(self, first: int, last: int, column: int, span: int) -> None:
        """A cell that is merged down several rows is seen in each, and hides what it covers."""
        if cell := self.rows.get(first, {}).get(column):
            for row in range(first, min(last, first + MAX_ROWS) + 1):
                if row not in self.rows:
                    break
                for covered in range(column + 1, min(column + span, MAX_COLUMNS)):
                    self.rows[row].pop(covered, None)
                self.put(row, column, cell._replace(span=span))

    def hide(self, columns: range) -> None:
        self.hidden_columns.update(columns[:MAX_COLUMNS])

    def past(self, row: int, limit: str, fix: str = "Split it into several files.") -> InputError:
        place = f"Sheet '{self.name}', row" if self.in_workbook else "Row"
        message = f"{place} {row} is past the limit of {limit}."
        return refusal(self.path, "limit", message, fix, self.lines.get(row, row))
