"""Read the cells of an Office Open XML workbook.

Only openpyxl's read-only mode does not fill in every cell of a sparse sheet or a merged range.
That mode leaves out merges, hidden columns and which cells are formulas, so the XML gives those.
"""

import posixpath
import warnings
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from openpyxl import load_workbook
from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.utils import range_boundaries
from openpyxl.utils.datetime import MAC_EPOCH, to_excel
from openpyxl.utils.escape import unescape
from openpyxl.xml.constants import REL_NS

from cardwright.documents.spreadsheets.archive import Archive, opened
from cardwright.documents.spreadsheets.grid import (
    ERROR_VALUE,
    NO_STORED_VALUE,
    Allowance,
    Cell,
    Grid,
    error_cell,
)
from cardwright.documents.spreadsheets.number_formats import NOT_A_DATE, number_cell, text_cell

MAX_SPANNED_CELLS = 20_000_000

_YES = ("1", "true")
_PICTURE = ("A picture inside a cell is not read.", "Put its file in art/, and type its name.")
_NOT_CALCULATED = (
    "This formula was never calculated: the program that wrote the file stored 0 for each one.",
    "Open the file in Excel, or in LibreOffice and press Ctrl+Shift+F9, and save it.",
)
# Dates in the style of whichever computer shows them, which the file does not record.
_LOCAL_DATES = {14: "yyyy-mm-dd", 22: "yyyy-mm-dd h:mm"} | dict.fromkeys(
    [*range(27, 37), *range(50, 59)], "m/d"
)


def read_xlsx(path: Path) -> list[Grid]:
    with opened(path) as archive, warnings.catch_warnings(action="ignore"):
        workbook, sheets = _parts(archive)
        book = load_workbook(archive.copy(), read_only=True, data_only=True, keep_links=False)
        # Programs that do calculate set this too, and openpyxl takes it as set where it is absent.
        asks = any(each.get("fullCalcOnLoad") in _YES for each in workbook.iterfind("{*}calcPr"))
        formulas = (cell for xml in sheets for cell in xml.iterfind("*/*/{*}c[{*}f]"))
        stale = asks and all(cell.findtext("{*}v", "") in ("0", "") for cell in formulas)
        grids, used = [], Allowance()
        for sheet, xml in zip(book.worksheets, sheets, strict=True):
            grids.append(
                grid := Grid(path, sheet.title, used, hidden=sheet.sheet_state != "visible")
            )
            # Stopping at the last cell, as openpyxl refuses some of the filters that follow it.
            elements = xml.findall("{*}sheetData/*/*")
            cells = islice(_stored(sheet, grid), len(elements))
            for (row, stored), element in zip(cells, elements, strict=True):
                if len(element):
                    grid.put(row, stored.column - 1, _cell(stored, element, book.epoch, stale))
            _merge_and_hide(grid, xml)
        return grids


def _parts(archive: Archive) -> tuple[Element, list[Element]]:
    """The workbook and its sheets. openpyxl is spared the rest: it refuses an odd font or fill."""
    main = dict(_links(archive, "").values())["officeDocument"]
    links, workbook = _links(archive, main), archive.xml(main, "workbookPr", "sheets", "calcPr")
    archive.xml("[Content_Types].xml")
    for kind, name in links.values():
        if kind in ("sharedStrings", "styles") and name in archive:
            archive.xml(name, *(("numFmts", "cellXfs") if kind == "styles" else ()))
    sheets = [links[each.attrib[f"{{{REL_NS}}}id"]] for each in workbook.iterfind("{*}sheets/*")]
    return workbook, [archive.xml(name) for kind, name in sheets if kind == "worksheet"]


def _links(archive: Archive, part: str) -> dict[str, tuple[str, str]]:
    """By id, the kind and the name of each part that this one points to."""
    folder, name = posixpath.split(part)
    return {
        link.attrib["Id"]: (
            link.attrib["Type"].rpartition("/")[2],
            posixpath.normpath(posixpath.join("/", folder, link.attrib["Target"])).lstrip("/"),
        )
        for link in archive.xml(posixpath.join(folder, "_rels", f"{name}.rels"))
    }


def _stored(sheet: Any, grid: Grid) -> Iterator[tuple[int, Any]]:
    # The size that a sheet states may be too small, or take in a billion empty cells.
    sheet.reset_dimensions()
    for number, row in enumerate(sheet.rows, 1):
        grid.used.spanned += max(len(row), 10)
        if grid.used.spanned > MAX_SPANNED_CELLS:
            fix = "Delete the empty rows and columns beyond the cards."
            raise grid.past(number, f"{MAX_SPANNED_CELLS:,} cells, empty ones included", fix)
        if row:
            yield from [(number, cell) for cell in row if cell is not EMPTY_CELL]


def _cell(stored: Any, element: Element, epoch: Any, stale: bool) -> Cell:
    value, kind = stored.value, stored.data_type
    formula = element.findtext(f"{element.tag[:-1]}f")
    form = _LOCAL_DATES.get(stored.style_array.numFmtId) or stored.number_format
    if value is None:
        cell = Cell("") if formula is None or kind == "str" else NO_STORED_VALUE
    elif stale and formula is not None:
        cell = Cell("", flaw=_NOT_CALCULATED)
    elif value == "#VALUE!" and "vm" in element.attrib:
        # Excel stores a picture, and each of its newer errors, as this error with a reference.
        is_picture = formula is None or "IMAGE(" in formula
        cell = Cell("", flaw=_PICTURE) if is_picture else error_cell("#SPILL!, #CALC! or the like")
    elif kind == "e":
        cell = error_cell(value) if element.get("t") == "e" else NOT_A_DATE
    elif formula is not None and ERROR_VALUE.fullmatch(str(value)):
        cell = error_cell(value)
    elif kind == "b":
        cell = Cell(str(value).upper(), value)
    elif isinstance(value, str):
        text = unescape(value).encode("utf-16", "surrogatepass").decode("utf-16")
        cell = text_cell(text.replace("\r\n", "\n").replace("\r", "\n"), form)
    elif kind == "d":
        form = "yyyy-mm-dd" if form == "General" else form
        days = to_excel(value, epoch)  # type: ignore[no-untyped-call]
        cell = number_cell(float(days), form, from_1904=epoch == MAC_EPOCH)
    else:
        cell = number_cell(float(value), form, from_1904=epoch == MAC_EPOCH)
    return cell if formula is None else cell._replace(formula=True)


def _merge_and_hide(grid: Grid, xml: Element) -> None:
    for merged in xml.iterfind("{*}mergeCells/{*}mergeCell"):
        left, top, right, bottom = range_boundaries(merged.get("ref", ""))
        if left and top and right and bottom:
            grid.merge(top, bottom, left - 1, right - left + 1)
    for each in xml.iterfind("{*}cols/{*}col"):
        if each.get("hidden") in _YES or each.get("width") == "0":
            grid.hide(range(int(each.attrib["min"]) - 1, int(each.attrib["max"])))
