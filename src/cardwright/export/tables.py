"""Cards as rows of cells that read back as the same cards."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cardwright.cards import Card, thaw
from cardwright.cards.card_checks import read_draft
from cardwright.cards.sheets.by_schema import SchemaReader, match_headings
from cardwright.cards.sheets.cells import AS_YAML
from cardwright.cards.sheets.headings import is_marked
from cardwright.cards.type_schemas import TypeSchemas
from cardwright.documents import Document, KeyPath, Mark
from cardwright.documents.scalars import resolve
from cardwright.documents.spreadsheets import Cell
from cardwright.documents.spreadsheets.grid import MAX_CELL_CHARACTERS, PADDING
from cardwright.problems import InputError, Problem

_FIRST = ("id", "type", "name")
_LAST = ("text", "story", "art", "artist", "back", "number", "quantity")
_BARE = re.compile(r"\w([\w .'’-]*\w)?")
# What a file, XML or a spreadsheet program would drop or change.
_FRAGILE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")


@dataclass(frozen=True)
class Table:
    name: str
    headers: list[str]
    rows: list[Mapping[str, Cell]]


class Tabulator:
    """Each value is written in the plainest way that is then seen to read back the same."""

    def __init__(self, reader: SchemaReader, schemas: TypeSchemas) -> None:
        self._reader = reader
        self._schemas = schemas

    def table(self, name: str, cards: Sequence[Card]) -> Table:
        """Raises InputError for what no cell can hold."""
        rows = [self._row(card) for card in cards]
        own = dict.fromkeys(key for card in cards for key in card.fields if key not in _LAST)
        used = {*_FIRST, *(key for row in rows for key in row)}
        headers = [key for key in dict.fromkeys((*_FIRST, *own, *_LAST)) if key in used]
        kinds = {card.type for card in cards}
        matched = {kind: match_headings(headers, self._reader.fields[kind]) for kind in kinds}
        for card, row in zip(cards, rows, strict=True):
            for key, field in zip(headers, matched[card.type], strict=True):
                plain = key == " ".join(key.split()) and not is_marked(key)
                if key in row and not (plain and (field or key) == key != ""):
                    raise _refusal(card, key, "cannot head a column", "Rename the field.")
        translations = [_translations(card, headers) for card in cards]
        headers += dict.fromkeys(heading for cells in translations for heading in cells)
        return Table(name, headers, [a | b for a, b in zip(rows, translations, strict=True)])

    def _row(self, card: Card) -> dict[str, Cell]:
        values = {**card.fields, **card.typed}
        ways = {key: _ways(thaw(value)) for key, value in values.items()}
        cells = {key: next(way) for key, way in ways.items()}
        numbers = (key for key in card.shown if type(card.fields[key]) in (int, float))
        for key in numbers:
            ways[key] = _ways(card.fields[key])
            cells[key] = Cell(card.shown[key])
        while True:
            row = {key: cell for key, cell in cells.items() if cell.text}
            fields = self._read_back(card.type, row)
            wrong = [key for key in cells if not _same(fields.get(key, ...), values[key])]
            if not wrong:
                return row
            for key in wrong:
                if (cell := next(ways[key], None)) is None:
                    raise _refusal(card, key, "cannot be put in a cell", "Shorten or simplify it.")
                cells[key] = cell

    def _read_back(self, kind: str, row: Mapping[str, Cell]) -> Mapping[str, Any]:
        data: dict[str, Any] = {}
        marks: dict[KeyPath, Mark] = {}
        for key, cell in row.items():
            fits = len(cell.text) < MAX_CELL_CHARACTERS and cell.text == cell.text.strip(PADDING)
            if not fits or cell.text.isspace() or _FRAGILE.search(cell.text):
                continue
            value = self._reader.value(kind, key, cell)
            if value and not any(mark.flaw or mark.uncut for mark in value.marks.values()):
                data[key] = value.data
                marks |= {(key, *path): mark for path, mark in value.marks.items()}
        return read_draft(Document("", data | {"type": kind}, marks), (), self._schemas).fields


def _translations(card: Card, headers: Sequence[str]) -> dict[str, Cell]:
    """A card in the source language takes its translated cells along."""
    return {
        f"{field} ({language})": Cell(text)
        for language, cells in ({} if card.original else card.translations).items()
        for field, text in cells.items()
        if text and field in headers
    }


def _same(first: Any, second: Any) -> bool:
    """To Python, true is 1."""
    return bool(first == second) and isinstance(first, bool) == isinstance(second, bool)


def _ways(value: Any) -> Iterator[Cell]:
    if value in ("", None, [], {}) or value is False:
        yield Cell("")
    if isinstance(value, bool):
        yield Cell(str(value).upper(), value)
    elif isinstance(value, int | float):
        # A spreadsheet keeps fifteen digits of a number, and any number of digits of a text.
        yield Cell(str(value), value if float(f"{value:.15g}") == value else None)
    elif isinstance(value, str):
        yield Cell(value)
    elif isinstance(value, list) and any(isinstance(item, dict | list) for item in value):
        yield Cell("[" + ",\n ".join(map(_flow, value)) + "]")
    elif value is not None:
        if isinstance(value, list) and value:
            yield Cell(", ".join(map(str, value)))
        yield Cell(_flow(value))
    for only_ascii in (False, True):
        yield Cell(AS_YAML + json.dumps(value, ensure_ascii=only_ascii).replace("\x7f", r"\u007f"))


def _flow(value: Any) -> str:
    """YAML on one line."""
    if isinstance(value, dict):
        return f"{{{', '.join(f'{_flow(key)}: {_flow(item)}' for key, item in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    if isinstance(value, str) and _BARE.fullmatch(value) and resolve(value) is value:
        return value
    return json.dumps(value, ensure_ascii=False)


def _refusal(card: Card, key: str, cause: str, fix: str) -> InputError:
    message = f"{card.name}: '{key}' {cause} so that it reads back the same."
    return InputError([Problem(card.file, card.line_of(key), "export", message, fix)])
