"""CSV and TSV, with whichever separator a spreadsheet program chose."""

import csv
import io
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from cardwright.documents.spreadsheets.grid import (
    ERROR_VALUE,
    MAX_CELL_CHARACTERS,
    MAX_COLUMNS,
    Cell,
    Grid,
    error_cell,
)
from cardwright.documents.spreadsheets.sheet import TOP_ROWS, find_header
from cardwright.documents.text import decode, read_bytes, refusal
from cardwright.problems import InputError
from cardwright.project import shown

_SEPARATORS = ",;\t|"
_SAMPLE_CHARACTERS = 100_000
_DECLARED = re.compile(r'"?sep=([,;\t|])"?[,;\t ]*\n', re.IGNORECASE)
# What a spreadsheet program would run, or what would be taken for its error.
_LIVE = re.compile(rf"'*(?:[=+\-@]|(?:{ERROR_VALUE.pattern})\Z)")
# The formula by which some programs keep 007 from becoming 7.
_TEXT_FORMULA = re.compile(r'="([^"]*)"')


def guarded(text: str) -> str:
    """With an apostrophe before it, if it would not stay text. Reading takes that away."""
    return f"'{text}" if _LIVE.match(text) else text


def read_delimited(path: Path, expected: Collection[str]) -> Grid:
    content = read_bytes(path)
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        fix = "Give it back its own ending, or save it as CSV from a spreadsheet program."
        raise refusal(path, "spreadsheet", "This is a workbook or an archive, not text.", fix)
    text = decode(content, shown(path))
    if declared := _DECLARED.match(text):
        return _grid(path, text[declared.end() :], declared[1], first_line=2)
    choices = "\t,;|" if path.suffix.lower() == ".tsv" else _SEPARATORS
    separator = max(choices, key=lambda one: _fit(text[:_SAMPLE_CHARACTERS], one, expected))
    try:
        return _grid(path, text, separator)
    except InputError as error:
        # Some programs write tabs and never quote, so that a quotation mark is only a character.
        tabs = {line.count("\t") for line in text.split("\n") if "\t" in line}
        lone = any(line.strip() and "\t" not in line for line in text.split("\n")[1:])
        if separator != "\t" or error.problems[0].rule != "quoting" or len(tabs) > 1 or lone:
            raise
        return _grid(path, text, separator, quotes=False)


def _fit(sample: str, separator: str, expected: Collection[str]) -> tuple[int, bool, float, int]:
    """How much the start of the file looks like a table with this separator."""
    rows: list[list[str]] = []
    with suppress(csv.Error):
        reader = csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True)
        rows.extend(islice((row for row in reader if "".join(row).strip()), TOP_ROWS))
    if not rows:
        return 0, False, 0, 0
    first, known = find_header([[text for text in row if text.strip()] for row in rows], expected)
    width, table = len(rows[first]), rows[first:]
    # A list of one column may have a separator in a line or two.
    alike = sum(len(row) == width for row in table)
    if known < 2 and sum(len(row) > 1 for row in rows) * 2 <= len(rows) and width > 1:
        return 0, False, 0, 0
    return known, width > 1, alike / len(table), width


def _grid(path: Path, text: str, separator: str, first_line: int = 1, quotes: bool = True) -> Grid:
    grid = Grid(path, path.stem, in_workbook=False)
    for number, (line, texts) in enumerate(_records(path, text, separator, first_line, quotes), 1):
        if not any(texts):
            continue
        grid.lines[number], grid.widths[number] = line, len(texts)
        for column, typed in enumerate(texts):
            if typed:
                grid.put(number, column, _cell(typed))
    return grid


def _records(
    path: Path, text: str, separator: str, first_line: int, quotes: bool
) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(
        io.StringIO(text),
        delimiter=separator,
        skipinitialspace=True,
        strict=True,
        quoting=csv.QUOTE_MINIMAL if quotes else csv.QUOTE_NONE,
    )
    line, width, lines = first_line, 0, text.split("\n")
    try:
        for texts in reader:
            width = max(width, len(texts))
            if _are_rows(lines[line - first_line : reader.line_num], separator, width):
                message = (
                    "A quotation mark in this row is never closed, and takes in the next rows."
                )
                raise refusal(path, "quoting", message, "Close it, or delete it.", line)
            yield line, texts if any(texts[MAX_COLUMNS:]) else texts[:MAX_COLUMNS]
            line = first_line + reader.line_num
    except csv.Error as error:
        if "limit" in str(error):
            message = f"A cell here is past the limit of {MAX_CELL_CHARACTERS:,} characters."
            fix = "Shorten it, or close its quotation mark."
            raise refusal(path, "limit", message, fix, line) from error
        message = "A cell in this row opens with a quotation mark, but does not end with one."
        fix = 'Put quotes round the whole cell and double those inside it: """Run,"" he said".'
        raise refusal(path, "quoting", message, fix, line) from error


def _are_rows(lines: list[str], separator: str, width: int) -> bool:
    """Whether one record's lines are each a whole row, with numbers in the same columns."""
    if len(lines) < 2:
        return False
    first, *rest = (
        [cell.strip().isdecimal() for cell in line.split(separator)] for line in lines if line
    )
    whole = [row for row in rest if len(row) >= width]
    same = (any(a and b for a, b in zip(first, row, strict=False)) for row in whole)
    return len(first) >= width and 0 < len(whole) == len(rest) and all(same)


def _cell(text: str) -> Cell:
    if text[0] not in "'=#E":
        return Cell(text)
    if text[0] == "'" and _LIVE.match(text):
        return Cell(text[1:])
    if kept := _TEXT_FORMULA.fullmatch(text):
        return Cell(kept[1])
    return error_cell(text) if ERROR_VALUE.fullmatch(text) else Cell(text)
