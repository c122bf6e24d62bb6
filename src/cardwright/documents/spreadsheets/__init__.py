"""CSV, TSV, XLSX and ODS files, as the tables that a person sees in them."""

from collections.abc import Collection
from pathlib import Path

from cardwright.documents.spreadsheets.grid import Cell, Grid, column_letter
from cardwright.documents.spreadsheets.sheet import Row, Sheet, heading_key, sheet_of
from cardwright.documents.text import refusal
from cardwright.problems import either

__all__ = ["SUFFIXES", "Cell", "Row", "Sheet", "column_letter", "heading_key", "read_sheets"]

SUFFIXES = (".csv", ".tsv", ".xlsx", ".ods")


def read_sheets(path: Path, *, expected: Collection[str] = ()) -> list[Sheet]:
    """Every sheet that holds anything; a text file is one, named as the file. Raises InputError.

    `expected` holds the `heading_key`s of likely headings, to tell their row from a title.
    """
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        fix = f"Save it as {either(SUFFIXES)}."
        raise refusal(path, "spreadsheet", "This kind of file is not read as a spreadsheet.", fix)
    return [sheet_of(grid, expected) for grid in _grids(path, suffix, expected) if grid.rows]


def _grids(path: Path, suffix: str, expected: Collection[str]) -> list[Grid]:
    # Imported late, so that a game in YAML or CSV does not wait for zip and XML libraries.
    if suffix == ".xlsx":
        from cardwright.documents.spreadsheets.xlsx import read_xlsx

        return read_xlsx(path)
    if suffix == ".ods":
        from cardwright.documents.spreadsheets.ods import read_ods

        return read_ods(path)
    from cardwright.documents.spreadsheets.delimited import read_delimited

    return [read_delimited(path, expected)]
