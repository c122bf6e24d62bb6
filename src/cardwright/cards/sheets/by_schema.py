"""The spreadsheets of a game that has schemas: each column must be one of their fields."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from cardwright.cards.manifest import shipped_schema
from cardwright.cards.names import field_word, singular_and_plurals
from cardwright.cards.picture_names import PictureNames
from cardwright.cards.sheets.cells import AS_YAML, read_cell
from cardwright.cards.sheets.headings import is_marked, is_remarks
from cardwright.cards.sheets.reader import UNREAD_SHEET, SheetReader, row_document
from cardwright.cards.sheets.rows import QUIET, card_rows
from cardwright.cards.sheets.translation_columns import Translations, find_translations
from cardwright.cards.type_schemas import TypeSchemas
from cardwright.documents import Document, KeyPath, Mark, Schema
from cardwright.documents.scalars import as_flag, as_number
from cardwright.documents.schema import Field
from cardwright.documents.shapes import matching_word
from cardwright.documents.spreadsheets import Cell, Row, Sheet, column_letter, heading_key
from cardwright.problems import Problem, nearest, suggest
from cardwright.project import Project

# Tried last, and only for a field that no other column fills.
_OTHER_HEADINGS = {
    "name": "cardname card title cardtitle",
    "type": "cardtype",
    "quantity": "qty count copies amount cardcount numcopies numberofcopies noofcopies ofcopies",
    "art": "image img picture photo illustration artwork imagefile",
    "text": "rules rulestext cardtext",
    "story": "flavour flavor flavourtext flavortext",
    "number": "no cardnumber cardno",
}
_USUAL = {key: field for field, keys in _OTHER_HEADINGS.items() for key in keys.split()}

Matched = list[str | None]


class SchemaReader(SheetReader):
    def __init__(self, project: Project, game: str, schemas: TypeSchemas) -> None:
        super().__init__(project, PictureNames.of_game(project, game))
        self._game, self._schemas = game, schemas
        common = Schema(shipped_schema("card")).described()
        own = {kind: schema.described() if schema else common for kind, schema in schemas.items()}
        every: dict[str, Field] = {}
        for name, field in (item for fields in own.values() for item in fields.items()):
            titles = (*every.get(name, field).titles, *field.titles)
            every[name] = replace(field, titles=tuple(dict.fromkeys(titles)))
        # Each type's fields, and under "" those of all types.
        self.fields = own | {"": every}
        titles = tuple(title for field in every.values() for title in field.titles)
        self.expected = {*map(heading_key, (*every, *titles)), *_USUAL}

    def value(self, kind: str, name: str, cell: Cell) -> Document | None:
        """What that cell gives a card of that type."""
        field = self.fields[kind].get(name, Field())
        value = read_cell(cell, name, field)
        names_picture = (name == "art" or field.picture) and not cell.text.startswith(AS_YAML)
        if value and names_picture and not cell.flaw and not isinstance(value.data, dict):
            return self._picture(value.data if isinstance(value.data, str) else cell.text) or value
        return value

    def _cards(
        self, file: Path, sheets: list[Sheet], problems: list[Problem]
    ) -> Iterator[Document]:
        sheets = [one for one in sheets if not (one.grid.in_workbook and is_marked(one.name))]
        for whole in sheets:
            found = self._translations(whole)
            sheet, notes = card_rows(whole := found.sheet)
            general = match_headings(sheet.headers, self.fields[""])
            names = (_type_named(name, self._schemas) for name in (sheet.name, file.stem))
            only = next(iter(self._schemas)) if len(self._schemas) == 1 else None
            usual = next(filter(None, names), only)
            if unread := self._why_unread(sheet, general, usual, alone=len(sheets) == 1):
                problems.append(unread)
                continue
            kinds = [self._type(row, general, usual) for row in sheet.rows]
            columns = {
                kind: match_headings(sheet.headers, own) for kind, own in self.fields.items()
            }
            problems += [*whole.misplaced(), *(note for note in notes if note.rule != QUIET)]
            problems += self._column_problems(
                whole, columns, dict(zip(sheet.rows, kinds, strict=True))
            )
            for row, kind in zip(sheet.rows, kinds, strict=True):
                if (card := self._card(sheet, row, kind, columns)).data:
                    card = found.added_to(card, row, dict(enumerate(columns[kind])), _as_text)
                    yield replace(card, data=card.data | ({"type": kind} if kind else {}))

    def _translations(self, sheet: Sheet) -> Translations:
        """A column that a schema declares stays a field, under its own heading."""
        fixed = [i for i, name in enumerate(match_headings(sheet.headers, self.fields[""])) if name]
        found = find_translations(sheet, self.language, fixed)
        self.language = self.language or found.language
        headers = [
            (sheet if i in fixed else found.sheet).headers[i] for i in range(len(sheet.headers))
        ]
        # In a schema that takes any field, a layout may already print it as one.
        if not any(schema and schema.is_open() for schema in self._schemas.values()):
            headers = ["# " * (i in found.columns) + one for i, one in enumerate(headers)]
        return replace(found, sheet=replace(sheet, headers=headers))

    def _type(self, row: Row, columns: Matched, usual: str | None) -> str:
        if not (typed := row.cells[columns.index("type")].strip() if "type" in columns else ""):
            return usual or ""
        word = re.sub(r"[\s_-]", "", typed)
        return (
            matching_word(typed, self._schemas)
            # `Creature+` is not `creature`.
            or (_type_named(word, self._schemas) if word.isalnum() else None)
            or ""
        )

    def _why_unread(
        self, sheet: Sheet, columns: Matched, usual: str | None, alone: bool
    ) -> Problem | None:
        aside = "To leave the sheet out quietly, start its name with #."
        if sheet.grid.hidden and not alone:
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
            holder = "sheet" if sheet.grid.in_workbook else "file"
            fix = f"Add a 'type' column, or name the {holder} for one: {', '.join(self._schemas)}."
            message = "Nothing says what type these cards are."
            return sheet.problem(sheet.header, None, UNREAD_SHEET, message, fix)
        return None

    def _column_problems(
        self, sheet: Sheet, columns: Mapping[str, Matched], kinds: Mapping[Row, str]
    ) -> Iterator[Problem]:
        """One for a column, and not one for each row."""
        takes_any = any(schema is None or schema.is_open() for schema in self._schemas.values())
        for index, header in enumerate(sheet.headers):
            fields = [name for own in columns.values() if (name := own[index])]
            used = [row for row in (kinds if header else sheet.rows) if index in row.filled]
            twins = [
                own.index(own[index]) if own[index] else sheet.headers.index(header)
                for own in columns.values()
                if own[index] or not fields
            ]
            dates = [row for row in used if row.filled[index].date and not row.filled[index].flaw]
            if not used or (not fields and is_marked(header)):
                continue
            if not header:
                message = "This column has no heading, so it is not read."
                fix = "Name its field, or head it '# notes'."
                yield sheet.problem(used[0], index, "sheet-column", message, fix, "warning")
            elif not fields and not takes_any and is_remarks(header):
                message = f"'{header}' is not a field, so this column is not read."
                fix = f"Head it '# {header}' to say so."
                yield sheet.problem(sheet.header, index, "sheet-column", message, fix, "note")
            elif not fields and not takes_any:
                spare = self.fields[""].keys() - columns[""]
                slip = suggest(header, spare) if nearest(header, spare) else ""
                types = [kinds[row] for row in used if kinds[row]] or self._schemas
                fix = f"{slip} {self._to_paste(header, sheet.values(index), types)}".strip()
                message = f"'{header}' is not a known field."
                yield sheet.problem(sheet.header, index, "unknown-key", message, fix)
            elif min(twins) < index:
                first = f"{column_letter(sheet.columns[min(twins)])}, '{sheet.headers[min(twins)]}'"
                message = f"'{header}' fills the same field as column {first}."
                yield sheet.problem(sheet.header, index, "duplicate-key", message, "Remove one.")
            elif dates and not any(self.fields[""][name].is_date for name in fields):
                example = dates[0].filled[index].date
                message = f"Dates in this column are read as text, such as {example}."
                fix = "To keep what you type, format the column as text and type it again."
                yield sheet.problem(dates[0], index, "cell-date", message, fix, "warning")

    def _to_paste(self, header: str, values: list[str], types: Collection[str]) -> str:
        whole = all(type(as_number(value)) is int for value in values)
        rule = {"title": header, "type": "integer" if whole else "string"}
        line = json.dumps({field_word(header, self.fields[""]): rule}, ensure_ascii=False)[1:-1]
        files = " and ".join(
            f"carddb/{self._game}/schema/{one}.json" for one in dict.fromkeys(types)
        )
        return (
            f"To leave the column out, head it '# {header}'. If it is a new field, paste this"
            f' line below "properties": {{ in {files}:\n    {line},'
        )

    def _card(self, sheet: Sheet, row: Row, kind: str, columns: Mapping[str, Matched]) -> Document:
        schema = self._schemas.get(kind)
        values: dict[str, tuple[int, Document]] = {}
        empty: dict[KeyPath, Mark] = {}
        for index, own in enumerate(columns[kind]):
            cell, name = row.filled.get(index), own or columns[""][index]
            if cell is None:
                if own and self.fields[kind][own].required:
                    empty[own,] = Mark(row.line, cell=sheet.place(row, index))
                continue
            if name is None and schema and schema.is_open():
                name = None if is_marked(sheet.headers[index]) else sheet.headers[index]
            # An unticked box in the column of another type says nothing.
            elif name not in self.fields[kind] and as_flag(cell.text) is False:
                continue
            if name and name not in values and (value := self.value(kind, name, cell)):
                values[name] = index, value
        card = row_document(sheet, row, values)
        return replace(card, marks={**empty, **card.marks})


def _as_text(cell: Cell, base: int) -> str:
    return cell.text.replace("\\n", "\n")


def match_headings(headers: Sequence[str], fields: Mapping[str, Field]) -> Matched:
    """The field of each column, or None."""
    titles = {title: name for name, field in fields.items() for title in field.titles}
    shared = Counter(title for field in fields.values() for title in field.titles)
    # A title that several fields have through one $ref names none of them.
    titled = {t: name for t, name in titles.items() if shared[t] == 1 and name not in headers}
    exact = {name: name for name in fields} | titled
    loose = {heading_key(text): name for text, name in exact.items()}
    found = [
        exact.get(header) or (None if is_marked(header) else loose.get(heading_key(header)))
        for header in headers
    ]
    taken = set(found)
    for index, header in enumerate(headers):
        usual = _USUAL.get(heading_key(header))
        if found[index] is None and usual not in taken and not is_marked(header):
            found[index] = usual
    return found


def _type_named(name: str, types: Collection[str]) -> str | None:
    """The one type that a name such as `Allies` or `My game - Allies (2)` gives."""
    for words in ([name], name.split(" - "), re.split(r"[\W_]+", name)):
        keys = set(map(heading_key, words))
        if matches := [kind for kind in types if keys & singular_and_plurals(heading_key(kind))]:
            exact = [kind for kind in matches if heading_key(kind) in keys]
            if len(matches) == 1:
                return matches[0]
            return exact[0] if exact and len(keys) == 1 else None
    return None
