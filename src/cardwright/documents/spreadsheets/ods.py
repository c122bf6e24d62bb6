"""Read the cells of an OpenDocument spreadsheet."""

import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from cardwright.documents.spreadsheets.archive import opened
from cardwright.documents.spreadsheets.grid import (
    ERROR_VALUE,
    MAX_CELL_CHARACTERS,
    NO_STORED_VALUE,
    Allowance,
    Cell,
    Grid,
    date_cell,
    error_cell,
)
from cardwright.documents.spreadsheets.number_formats import number_cell

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_SPACING = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}


def read_ods(path: Path) -> list[Grid]:
    with opened(path) as archive:
        content = archive.xml("content.xml")
        hidden = {
            style.get(f"{_STYLE}name")
            for style in content.iterfind("{*}automatic-styles/{*}style")
            if any(part.get(f"{_TABLE}display") == "false" for part in style)
        }
        grids, used = [], Allowance()
        for table in content.findall("{*}body/{*}spreadsheet")[0].iterfind(f"{_TABLE}table"):
            name, style = table.get(f"{_TABLE}name", ""), table.get(f"{_TABLE}style-name", "")
            grids.append(Grid(path, name, used, hidden=style in hidden))
            _fill(grids[-1], table)
        return grids


def _count(element: Element, name: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{name}", 1)))


def _fill(grid: Grid, table: Element) -> None:
    number, column = 1, 0
    merged: list[tuple[int, int, int, int]] = []
    for element in table.iter(f"{_TABLE}table-column"):
        columns = range(column, column := column + _count(element, "columns-repeated"))
        if element.get(f"{_TABLE}visibility", "visible") != "visible":
            grid.hide(columns)
    for row in table.iter(f"{_TABLE}table-row"):
        column, repeats = 0, _count(row, "rows-repeated")
        for element in row:
            cell, copies = _cell(element), _count(element, "columns-repeated")
            # Empty cells are repeated to the sheet's far corner, and must cost nothing.
            if (cell.flaw or cell.text.strip()) and element.tag == f"{_TABLE}table-cell":
                cell = cell._replace(formula=f"{_TABLE}formula" in element.attrib)
                for down in range(repeats):
                    for across in range(copies):
                        grid.put(number + down, column + across, cell)
                rows, span = _count(element, "rows-spanned"), _count(element, "columns-spanned")
                if rows * span > 1:
                    merged.append((number, number + rows - 1, column, span))
            column += copies
        number += repeats
    for area in merged:
        grid.merge(*area)


def _cell(element: Element) -> Cell:
    kind = element.get(f"{_OFFICE}value-type")
    paragraphs = element.findall(f"{_TEXT}p")
    text = _shown(paragraphs)
    if f"{_TABLE}formula" in element.attrib:
        if element.get(f"{_CALC}value-type") == "error" or ERROR_VALUE.fullmatch(text):
            return error_cell(text)
        if kind is None and not paragraphs:
            return NO_STORED_VALUE
    if kind in ("float", "percentage", "currency"):
        plain = number_cell(float(element.attrib[f"{_OFFICE}value"]))
        # A column that is too narrow shows ###.
        return plain if not paragraphs or set(text) == {"#"} else plain._replace(text=text)
    if kind == "boolean":
        flag = element.get(f"{_OFFICE}boolean-value") == "true"
        return Cell(str(flag).upper(), flag)
    if kind == "date":
        date = element.attrib[f"{_OFFICE}date-value"]
        whole = not text or len(re.findall(r"\d+|[^\W\d]+", text)) > 2
        return date_cell(text or date[:10], date, shows_year=whole)
    text = text if paragraphs else element.get(f"{_OFFICE}string-value", "")
    return Cell(text, date=text if kind == "time" else "")


def _shown(paragraphs: list[Element]) -> str:
    """Cut just past the limit, as one short tag can stand for any number of spaces."""
    if len(paragraphs) == 1 and not len(paragraphs[0]):
        return paragraphs[0].text or ""
    text = ""
    for paragraph in paragraphs:
        for piece in _pieces(paragraph):
            text += piece
            if len(text) > MAX_CELL_CHARACTERS:
                return f"{text}…"
        text += "\n"
    return text[:-1]


def _pieces(element: Element) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        if child.tag in _SPACING:
            yield _SPACING[child.tag] * min(int(child.get(f"{_TEXT}c", 1)), MAX_CELL_CHARACTERS)
        elif child.tag.startswith(_TEXT):
            yield from _pieces(child)
        yield child.tail or ""
