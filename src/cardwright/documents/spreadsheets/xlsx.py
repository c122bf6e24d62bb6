"""Read the cells of an Office Open XML workbook."""

import math
import posixpath
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element

from cardwright.documents.spreadsheets.archive import Archive, attributes, local, opened
from cardwright.documents.spreadsheets.grid import (
    NO_STORED_VALUE,
    Allowance,
    Cell,
    Grid,
    date_cell,
    error_cell,
)
from cardwright.documents.spreadsheets.number_formats import BUILT_IN, number_cell

_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_RANGE = re.compile(r"([A-Z]{1,3})(\d+):([A-Z]{1,3})(\d+)")
_PICTURE_IN_CELL = Cell(
    "", flaw=("A picture inside a cell is not read.", "Put its file in art/, and type its name.")
)


@dataclass(frozen=True)
class _Book:
    texts: list[str]
    formats: list[str]
    from_1904: bool


def read_xlsx(path: Path) -> list[Grid]:
    with opened(path) as archive:
        main = dict(_links(archive, "").values())["officeDocument"]
        links = _links(archive, main)
        parts = {kind: name for kind, name in links.values() if name in archive}
        workbook = archive.xml(main)
        texts = archive.xml(parts["sharedStrings"]) if "sharedStrings" in parts else ()
        settings = workbook.find("{*}workbookPr")
        book = _Book(
            [_text(item) for item in texts],
            _formats(archive.xml(parts["styles"])) if "styles" in parts else [],
            settings is not None and settings.get("date1904") in ("1", "true"),
        )
        grids, used = [], Allowance()
        for sheet in map(attributes, workbook.iterfind("{*}sheets/{*}sheet")):
            kind, name = links[sheet["id"]]
            if kind == "worksheet":
                hidden = sheet.get("state", "visible") != "visible"
                grids.append(Grid(path, sheet["name"], used, hidden=hidden))
                _fill(grids[-1], archive.xml(name), book)
        return grids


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


def _formats(styles: Element) -> list[str]:
    own = styles.iterfind("{*}numFmts/{*}numFmt")
    codes = BUILT_IN | {int(one.attrib["numFmtId"]): one.get("formatCode", "") for one in own}
    used = styles.iterfind("{*}cellXfs/{*}xf")
    return [codes.get(int(style.get("numFmtId", 0))) or "General" for style in used]


def _text(item: Element) -> str:
    """Without the phonetic guides that may follow the runs."""
    runs = [item, *(run for run in item if local(run.tag) == "r")]
    return _unescaped("".join(t.text or "" for run in runs for t in run if local(t.tag) == "t"))


def _unescaped(text: str) -> str:
    if "_x" in text:
        text = _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text)
        text = text.encode("utf-16", "surrogatepass").decode("utf-16")
    return re.sub(r"\r\n?", "\n", text) if "\r" in text else text


@cache
def _column(letters: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", letters):
        raise ValueError("not a column")
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(letters[::-1])) - 1


def _fill(grid: Grid, sheet: Element, book: _Book) -> None:
    space = sheet.tag.removesuffix("worksheet")
    number = 0
    for row in sheet.iterfind(f"{space}sheetData/{space}row"):
        number, column = int(row.get("r", number + 1)), -1
        for cell in row:
            letters = cell.get("r", "").rstrip("0123456789")
            column = _column(letters) if letters else column + 1
            if len(cell):
                formula = cell.find(f"{space}f") is not None
                grid.put(number, column, _cell(cell, space, book)._replace(formula=formula))
    for merged in sheet.iterfind(f"{space}mergeCells/{space}mergeCell"):
        if span := _RANGE.fullmatch(merged.get("ref", "")):
            left, right = _column(span[1]), _column(span[3])
            grid.merge(int(span[2]), int(span[4]), left, right - left + 1)
    for columns in sheet.iterfind(f"{space}cols/{space}col"):
        if columns.get("hidden") in ("1", "true"):
            indexes = range(int(columns.attrib["min"]) - 1, int(columns.attrib["max"]))
            grid.hidden_columns.update(indexes[:256])


def _cell(cell: Element, space: str, book: _Book) -> Cell:
    kind, stored = cell.get("t", "n"), cell.findtext(f"{space}v")
    if kind == "inlineStr" and (inline := cell.find(f"{space}is")) is not None:
        return Cell(_text(inline))
    if not stored:
        blank = cell.find(f"{space}f") is None or (kind == "str" and stored is not None)
        return Cell("") if blank else NO_STORED_VALUE
    match kind:
        case "s":
            return Cell(book.texts[int(stored)])
        case "str" | "inlineStr":
            return Cell(_unescaped(stored))
        case "b":
            return Cell("TRUE", True) if stored in ("1", "true") else Cell("FALSE", False)
        case "e":
            return _PICTURE_IN_CELL if "vm" in cell.attrib else error_cell(stored)
        case "d":
            return date_cell(stored.replace("T", " ").removesuffix(" 00:00:00"), shows_year=True)
    if not math.isfinite(number := float(stored)):
        return error_cell("#NUM!")
    style = int(cell.get("s", 0))
    form = book.formats[style] if style < len(book.formats) else "General"
    return number_cell(number, form, from_1904=book.from_1904)
