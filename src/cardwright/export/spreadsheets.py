"""Write tables as CSV and XLSX, in the same bytes every time."""

import csv
import io
import re
import zipfile
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from itertools import groupby
from typing import Any

from cardwright.cards import Card, Game
from cardwright.decks import Deck
from cardwright.documents.spreadsheets import Cell, column_letter
from cardwright.documents.spreadsheets.delimited import guarded
from cardwright.export.file_names import export_stem
from cardwright.export.tables import Table, Tabulator
from cardwright.project.output_folder import Files

_NEVER = datetime(2000, 1, 1)
_EMPTY = Cell("")
_WIDEST = 60


def csv_bytes(table: Table) -> bytes:
    """With a byte order mark, without which Excel misreads accents."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(guarded, table.headers))
    for row in table.rows:
        cells = (row.get(header, _EMPTY) for header in table.headers)
        writer.writerow(guarded(cell.text) if cell.value is None else cell.text for cell in cells)
    return text.getvalue().encode("utf-8-sig")


def xlsx_bytes(tables: Sequence[Table]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.writer.excel import ExcelWriter

    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = "Cardwright"
    book.properties.created = book.properties.modified = _NEVER
    for table in tables:
        _fill(book.create_sheet(table.name[:28]), table)
    draft, final = io.BytesIO(), io.BytesIO()
    # Workbook.save would stamp it with the time, and so does zipfile unless it is told one.
    ExcelWriter(book, zipfile.ZipFile(draft, "w")).save()
    with zipfile.ZipFile(draft) as parts, zipfile.ZipFile(final, "w") as archive:
        for name in parts.namelist():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 0
            archive.writestr(entry, parts.read(name), zipfile.ZIP_DEFLATED)
    return final.getvalue()


def _fill(sheet: Any, table: Table) -> None:
    from openpyxl.styles import Alignment, Font

    bold, wrapped = Font(name="Calibri", size=11, bold=True), Alignment("general", "top", 0, True)
    for column, header in enumerate(table.headers):
        cells = [Cell(header), *(row.get(header, _EMPTY) for row in table.rows)]
        for number, cell in enumerate(cells, 1):
            if cell.text:
                written = sheet.cell(number, column + 1)
                written.alignment = wrapped
                _put(written, cell)
        sheet.cell(1, column + 1).font = bold
        longest = max(len(line) for cell in cells for line in cell.text.split("\n"))
        sheet.column_dimensions[column_letter(column)].width = min(longest + 4, _WIDEST)
    sheet.freeze_panes = "D2"


def _put(written: Any, cell: Cell) -> None:
    if cell.value is not None:
        written.value = cell.value
        return
    # In this format, _x0041_ stands for A.
    written.value = re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", cell.text)
    written.data_type = "s"
    # As if typed after an apostrophe, so that it stays text when it is edited too.
    written.quotePrefix = cell.text[0] in "=+-@#'" or cell.text[0].isdigit()


def csv_files(game: Game, deck: Deck | None, tabulator: Tabulator) -> Files:
    table = tabulator.table("cards", _cards(game, deck))
    return [(f"{export_stem(game, deck)}.csv", csv_bytes(table))]


def xlsx_files(game: Game, deck: Deck | None, tabulator: Tabulator) -> Files:
    cards = _cards(game, deck)
    groups = [(kind, list(run)) for kind, run in groupby(cards, lambda card: card.type)]
    if not groups or len(groups) > len(dict(groups)):
        # A sheet for each type would change the order in which the cards are printed.
        groups = [("cards", cards)]
    tables = [tabulator.table(name, group) for name, group in groups]
    return [(f"{export_stem(game, deck)}.xlsx", xlsx_bytes(tables))]


def _cards(game: Game, deck: Deck | None) -> list[Card]:
    if deck is None:
        return list(game.cards.values())
    copies = deck.everything
    return [
        replace(card, fields={**card.fields, "quantity": copies[key]})
        for key, card in game.cards.items()
        if key in copies
    ]
