"""Read a spreadsheet's rows into a document that is a list of cards."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from cardwright.cards.cells import AS_YAML, flawed, read_cell
from cardwright.cards.columns import (
    expected_headings,
    is_left_out,
    is_remarks,
    match_headings,
    type_named,
)
from cardwright.cards.manifest import shipped_schema
from cardwright.cards.picture_names import PictureNames
from cardwright.cards.type_schemas import TypeSchemas
from cardwright.documents import Document, KeyPath, Mark, Schema
from cardwright.documents.scalars import as_flag
from cardwright.documents.schema import Field
from cardwright.documents.shapes import matching_word
from cardwright.documents.spreadsheets import Cell, Row, Sheet, column_letter, read_sheets
from cardwright.documents.text import refuse_outside
from cardwright.problems import InputError, Problem, nearest, suggest
from cardwright.project import Project, shown

# The rule of a sheet whose cards could not be read at all.
UNREAD_SHEET = "sheet"
# In all of a game's card files, and so in any one of them.
MAX_VALUES = 500_000

Columns = list[str | None]


class SheetReader:
    """Reads the spreadsheets of one game."""

    def __init__(self, project: Project, game: str, schemas: TypeSchemas) -> None:
        self._project = project
        self._schemas = schemas
        self._pictures = PictureNames(project, game)
        self._counted: dict[Path, list[Sheet]] = {}

    def count(self, file: Path) -> tuple[int, int]:
        """Its rows of cards and its cells, long before they are read. Raises InputError."""
        sheets = self._counted[file] = self._sheets(file)
        seen = (one for one in sheets if len(sheets) == 1 or not one.hidden)
        named = (one for one in seen if "name" in match_headings(one.headers, self.fields[""]))
        cells = sum(len(row.filled) for one in sheets for row in one.rows)
        return sum(len(one.rows) for one in named), cells

    def _sheets(self, file: Path) -> list[Sheet]:
        refuse_outside(self._project, file)
        expected = {key for fields in self.fields.values() for key in expected_headings(fields)}
        sheets = read_sheets(file, expected=expected)
        return [one for one in sheets if not (one.in_workbook and is_left_out(one.name))]

    def read(self, file: Path) -> tuple[Document, list[Problem]]:
        """Raises InputError for a file that cannot be read."""
        sheets = self._counted.pop(file) if file in self._counted else self._sheets(file)
        cards: list[Any] = []
        marks: dict[KeyPath, Mark] = {}
        problems: list[Problem] = []
        if not sheets:
            message = "There is nothing to read in this file."
            problems.append(Problem(shown(file), None, "card-file", message, "", "warning"))
        for sheet in sheets:
            for card in self._cards(sheet, file, problems, alone=len(sheets) == 1):
                marks |= {(len(cards), *path): mark for path, mark in card.marks.items()}
                cards.append(card.data)
                if len(marks) > MAX_VALUES:
                    message = f"The file has more than the limit of {MAX_VALUES:,} values."
                    raise InputError([card.problem((), "limit", message, "Split it.")])
        return Document(shown(file), cards, marks), problems

    @cached_property
    def fields(self) -> dict[str, dict[str, Field]]:
        """Of each type; and under "", those of any type."""
        common = Schema(shipped_schema("card"))
        fields = {kind: (schema or common).described() for kind, schema in self._schemas.items()}
        every: dict[str, Field] = {}
        for name, field in (item for own in fields.values() for item in own.items()):
            titles = (*every.get(name, field).titles, *field.titles)
            every[name] = replace(field, titles=tuple(dict.fromkeys(titles)))
        return fields | {"": every}

    def value(self, kind: str, name: str, cell: Cell) -> Document | None:
        """What that cell gives a card of that type."""
        field = self.fields[kind].get(name, Field())
        value = read_cell(cell, name, field)
        names_picture = (name == "art" or field.picture) and not cell.text.startswith(AS_YAML)
        if value and names_picture and not cell.flaw:
            typed = value.data if isinstance(value.data, str) else cell.text
            files = self._pictures.matches(typed) if not isinstance(value.data, dict) else []
            if len(files) > 1:
                message = f"'{typed}' could be {' or '.join(files[:5])}."
                return flawed(typed, "art", message, "Type the whole name.")
            return Document("", files[0]) if files else value
        return value

    def _cards(
        self, sheet: Sheet, file: Path, problems: list[Problem], *, alone: bool
    ) -> Iterator[Document]:
        general = match_headings(sheet.headers, self.fields[""])
        usual = self._usual_type(sheet, file)
        if unread := self._why_unread(sheet, general, usual, alone):
            problems.append(unread)
            return
        columns = {kind: match_headings(sheet.headers, own) for kind, own in self.fields.items()}
        problems += [*sheet.problems, *self._heading_problems(sheet, columns)]
        type_column = general.index("type") if "type" in general else None
        for row in sheet.rows:
            typed = row.cells[type_column].strip() if type_column is not None else ""
            kind = self._type(typed) if typed else usual
            card = self._card(sheet, row, kind or "", columns)
            if card.data:
                yield replace(card, data=card.data | ({"type": kind} if kind else {}))

    def _type(self, typed: str) -> str | None:
        return matching_word(typed, self._schemas) or type_named(
            "".join(filter(str.isalnum, typed)), self._schemas
        )

    def _usual_type(self, sheet: Sheet, file: Path) -> str | None:
        names = (type_named(name, self._schemas) for name in (sheet.name, file.stem))
        only = next(iter(self._schemas)) if len(self._schemas) == 1 else None
        return next(filter(None, names), only)

    def _why_unread(
        self, sheet: Sheet, columns: Columns, usual: str | None, alone: bool
    ) -> Problem | None:
        aside = "To leave the sheet out quietly, start its name with #."
        if sheet.hidden and not alone:
            message = "This sheet is hidden, so it is not read."
            return sheet.problem(sheet.header, None, "other-sheet", message, aside, "warning")
        if "name" not in columns:
            slips = nearest(
                "name", (h for h, c in zip(sheet.headers, columns, strict=True) if not c), 1
            )
            if alone or slips or (sum(map(bool, columns)) > 1 and usual):
                fix = f"Is '{slips[0]}' meant to be?" if slips else "Put a row of headings on top."
                fix += f" {aside}" * (not alone)
                message = "No column is headed 'name'."
                return sheet.problem(sheet.header, None, UNREAD_SHEET, message, fix)
            message = "No column is headed 'name', so this sheet is not read."
            return sheet.problem(sheet.header, None, "other-sheet", message, aside, "warning")
        if "type" not in columns and usual is None and sheet.rows:
            holder = "sheet" if sheet.in_workbook else "file"
            fix = f"Add a 'type' column, or name the {holder} for one: {', '.join(self._schemas)}."
            message = "Nothing says what type these cards are."
            return sheet.problem(sheet.header, None, UNREAD_SHEET, message, fix)
        return None

    def _heading_problems(self, sheet: Sheet, columns: dict[str, Columns]) -> Iterator[Problem]:
        """One for a column, and not one for each row. Mends `columns`, to spare more of them."""
        takes_any = any(schema is None or schema.is_open() for schema in self._schemas.values())
        spare = set(self.fields[""]) - set(columns[""])
        for index, header in enumerate(sheet.headers):
            fields = [own[index] for own in columns.values() if own[index]]
            used = next((row for row in sheet.rows if index in row.filled), None)
            twins = [
                own.index(own[index]) if own[index] else sheet.headers.index(header)
                for own in columns.values()
                if own[index] or not fields
            ]
            if used is None or (not fields and is_left_out(header)):
                continue
            if not fields and not takes_any and is_remarks(header):
                message = f"'{header}' is not a field, so this column is not read."
                fix = f"Head it '# {header}' to say so."
                yield sheet.problem(sheet.header, index, "sheet-column", message, fix, "note")
            elif not fields and not takes_any:
                fix = (
                    f"{suggest(header, spare)} If it is a new field, list it in the type's schema."
                    f" To leave the column out, head it '# {header}'."
                )
                message = f"'{header}' is not a known field."
                yield sheet.problem(sheet.header, index, "unknown-key", message, fix.strip())
                for meant in nearest(header, spare, 1):
                    columns[""][index] = meant
            elif min(twins) < index:
                first = f"{column_letter(sheet.columns[min(twins)])}, '{sheet.headers[min(twins)]}'"
                message = f"'{header}' fills the same field as column {first}."
                yield sheet.problem(sheet.header, index, "duplicate-key", message, "Remove one.")
            elif dated := self._first_date(sheet, index, fields):
                date = dated.filled[index].date
                message = f"Dates in this column are read as text, such as {date}."
                fix = "To keep what you type, format the column as text and type it again."
                yield sheet.problem(dated, index, "cell-date", message, fix, "warning")

    def _first_date(self, sheet: Sheet, index: int, names: list[str | None]) -> Row | None:
        if any(self.fields[""][name].is_date for name in names if name):
            return None
        cells = ((row, row.filled.get(index)) for row in sheet.rows)
        return next((row for row, cell in cells if cell and cell.date and not cell.flaw), None)

    def _card(self, sheet: Sheet, row: Row, kind: str, columns: Mapping[str, Columns]) -> Document:
        schema = self._schemas.get(kind)
        data: dict[str, Any] = {}
        marks: dict[KeyPath, Mark] = {(): Mark(row.line, cell=sheet.place(row))}
        for index, own in enumerate(columns[kind]):
            cell, name = row.filled.get(index), own or columns[""][index]
            if cell is None:
                if own and self.fields[kind][own].required:
                    marks[(own,)] = Mark(row.line, cell=sheet.place(row, index))
                continue
            if name is None and schema and schema.is_open():
                name = None if is_left_out(sheet.headers[index]) else sheet.headers[index]
            # An unticked box in the column of another type says nothing.
            elif name not in self.fields[kind] and as_flag(cell.text) is False:
                continue
            if name and name not in data and (value := self.value(kind, name, cell)):
                data[name] = value.data
                place = sheet.place(row, index)
                for path, mark in {(): Mark(0), **value.marks}.items():
                    marks[name, *path] = Mark(row.line, mark.typed, mark.uncut, place, mark.flaw)
        return Document(sheet.file, data, marks)
