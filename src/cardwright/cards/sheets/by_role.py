"""The spreadsheets of a game without schemas: each column has a role, listed or guessed."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from cardwright.cards.columns import COMMON_FIELDS, LEFT_OUT, TRANSLATION, Column
from cardwright.cards.manifest import shipped_schema
from cardwright.cards.names import field_word, slip_for, spelled_slug, tidy, unlike
from cardwright.cards.picture_names import PictureNames, is_picture
from cardwright.cards.sheets.card_sheets import sheets_without_cards
from cardwright.cards.sheets.cells import misfit, shown_cell
from cardwright.cards.sheets.column_roles import guess_columns
from cardwright.cards.sheets.headings import role_of
from cardwright.cards.sheets.reader import SheetReader, row_document
from cardwright.cards.sheets.rows import QUIET, card_rows, card_rows_by_role, rows_note
from cardwright.cards.sheets.spreadsheet_yaml import (
    FILE,
    Decisions,
    SheetDecision,
    for_file,
    in_place_of,
    replaced,
)
from cardwright.cards.sheets.tables import column_keys, headed
from cardwright.cards.sheets.translation_columns import Translations, listed_translations
from cardwright.documents import Document, Mark
from cardwright.documents.spreadsheets import Cell, Row, Sheet
from cardwright.problems import Problem, Severity, counted
from cardwright.project import Project

# The rule of a note on something that spreadsheet.yaml does not list.
GUESS = "sheet-guess"
_RESERVED = (*shipped_schema("card")["properties"], "pile", "rules_text", "rules_markup")
_UNHEADED = re.compile(r"column [A-Z]{1,2}")
_MOST_CHOICES_TOLD = 5


class RoleReader(SheetReader):
    """As it reads, it gathers each type's `columns`, and all that is `decided`, guesses too."""

    def __init__(
        self, project: Project, folder: Path, listed: Decisions, pictures: PictureNames
    ) -> None:
        super().__init__(project, pictures)
        self._folder, self._listed = folder, listed
        plans = (plan for sheets in listed.values() for plan in sheets.values())
        self._private = {
            k for plan in plans for k, one in plan.columns.items() if one.role == LEFT_OUT
        }
        self.columns: dict[str, dict[str, Column]] = {}
        self.decided: dict[str, dict[str, SheetDecision]] = {}
        # By file and sheet: its cards, and notes of the titles and comments among them.
        self.rows: dict[tuple[str, str], tuple[int, list[Problem]]] = {}
        self._fields: dict[str, str] = {}
        self._types: dict[str, str] = {}

    def _cards(
        self, file: Path, sheets: list[Sheet], problems: list[Problem]
    ) -> Iterator[Document]:
        name = file.relative_to(self._folder / "cards").as_posix()
        several = len(self._counted) + len(self.decided) > 0
        listed = for_file(self._listed, name, [sheet.name for sheet in sheets])
        plans = self.decided[name] = {
            one.name: listed.get(one.name, SheetDecision()) for one in sheets
        }
        tables = {
            one.name: card_rows(headed(one, plan.columns, plan.headings), plan.rows)
            for one in sheets
            if not (plan := plans[one.name]).left_out
        }
        for other, why in sheets_without_cards([one for one, _ in tables.values()], listed).items():
            plans[other] = SheetDecision(left_out=why)
        several |= sum(not plan.left_out for plan in plans.values()) > 1
        for whole in sheets:
            plan = plans[whole.name]
            if plan.left_out:
                if plan.was or whole.name not in listed:
                    message = f"This sheet is left out: {plan.left_out}."
                    problems.append(self._guess(whole, message, doubtful=bool(plan.was)))
                continue
            if plan.was:
                problems.append(self._guess(whole, f"This sheet is taken as '{plan.was}' was."))
            if several and not plan.columns and not plan.type:
                plan = replace(plan, type=whole.name.rpartition(" - ")[2])
            sheet, notes = tables[whole.name]
            keys = column_keys(sheet)
            found, others, odd = listed_translations(sheet, keys, plan.columns, self.language)
            sheet, self.language = found.sheet, self.language or found.language
            problems += odd
            columns = self._columns(sheet, plan, others, problems)
            roles = {index: column.role for index, column in columns.items()}
            sheet, more = card_rows_by_role(sheet, roles, plan.rows)
            problems += self._row_problems(name, sheet, notes + more)
            columns = {i: self._judged(sheet, i, columns[i], problems) for i in sorted(columns)}
            by_key = {keys[index]: column for index, column in columns.items()}
            plans[whole.name] = replace(plan, columns=by_key, headings=sheet.has_headings)
            yield from self._rows(sheet, keys, columns, plan.type, found)

    def _row_problems(self, file: str, sheet: Sheet, notes: list[Problem]) -> list[Problem]:
        """Keeps the quiet notes back, for the table that `new` and `columns` show."""
        misplaced = list(sheet.misplaced())
        if titles := [row for row in sheet.above if all(row.line != p.line for p in misplaced)]:
            notes.append(rows_note(sheet, titles, "above the headings", loud=False))
        self.rows[file, sheet.name] = len(sheet.rows), [one for one in notes if one.rule == QUIET]
        fix = f"If it is a card, put `rows: {{FIRST CELL: card}}` under its sheet in {FILE}."
        return misplaced + [replace(note, fix=fix) for note in notes if note.rule != QUIET]

    def _columns(
        self,
        sheet: Sheet,
        plan: SheetDecision,
        translations: Mapping[int, Column],
        problems: list[Problem],
    ) -> dict[int, Column]:
        keys = column_keys(sheet)
        known = {tidy(key): column for key, column in plan.columns.items()}
        listed = {
            index: replace(plan.columns.get(key) or known[tidy(key)], heading=sheet.headers[index])
            for index, key in enumerate(keys)
            if tidy(key) in known
        }
        # What is private does not start to print on another sheet, or under another heading.
        doubtful = {i: one for i, one in _renamed_private(sheet, plan) if i not in listed}
        kept_off = doubtful | {
            index: Column(heading, LEFT_OUT, why="it is left out on another sheet")
            for index, heading in enumerate(sheet.headers)
            if heading in self._private and index not in listed and role_of(heading) != "copies"
        }
        roles = {column.role for column in plan.columns.values()}
        nameless = bool(roles) and not roles & {"name", "prompt"}
        new = kept_off | {i: one for i, one in translations.items() if i not in listed | kept_off}
        listed |= {i: one for i, one in translations.items() if i in listed}
        new |= guess_columns(sheet, listed | new, self.pictures, nameless=nameless)
        if not plan.columns:
            told = ", ".join(f"{keys[index]} ({one.role})" for index, one in new.items())
            problems.append(self._guess(sheet, f"This sheet is taken as {told}."))
        for index, one in new.items() if plan.columns else ():
            message = f"The new column '{keys[index]}' is taken as `{one.role}`: {one.meaning}."
            problems.append(self._guess(sheet, message, index, doubtful=index in doubtful))
        problems += _surprises(sheet, plan, listed | new)
        return listed | new

    def _judged(self, sheet: Sheet, index: int, column: Column, problems: list[Problem]) -> Column:
        """With its new choices. A cell that does not fit its column gets a warning, and prints."""
        rows = [row for row in sheet.rows if index in row.filled and column.role != LEFT_OUT]
        if odd := [(row, *why) for row in rows if (why := misfit(row.filled[index], column))]:
            row, message, fix = odd[0]
            message += f" So it is with {counted(len(odd) - 1, 'more cell')} here." * (len(odd) > 1)
            problems.append(sheet.problem(row, index, "cell", message, fix, "warning"))
        new: dict[str, Row] = {}
        for row in rows if column.choices else ():
            if row.cells[index] not in column.choices:
                new.setdefault(row.cells[index], row)
        slips = {value: slip_for(value, column.choices) for value in new}
        for value in filter(slips.get, new):
            message = f"'{value}' is a new choice for '{column.heading}', and is printed as it is."
            fix = f"Did you mean '{slips[value]}'? If not, add it to the column's list in {FILE}."
            problems.append(sheet.problem(new[value], index, "choice", message, fix, "warning"))
        if not (added := [value for value in new if not slips[value]]):
            return column
        told = ", ".join([*map(repr, added[:_MOST_CHOICES_TOLD]), "..."][: len(added)])
        what = "type" if column.role == "type" else f"choice for '{column.heading}'"
        message = f"{told} is taken as a new {what}."
        problems.append(self._guess(sheet, message, index, new[added[0]]))
        return replace(column, type=(*column.choices, *added))

    def _rows(
        self,
        sheet: Sheet,
        keys: list[str],
        columns: Mapping[int, Column],
        usual: str,
        found: Translations,
    ) -> Iterator[Document]:
        fields: dict[str, int] = {}
        for index, column in columns.items():
            name = COMMON_FIELDS.get(column.role)
            if column.role not in (LEFT_OUT, TRANSLATION):
                fields[name if name and name not in fields else self._field(keys[index])] = index
        own = {name: columns[index] for name, index in fields.items()}
        names = {index: name for name, index in fields.items()}

        def translation(cell: Cell, base: int) -> str:
            value = shown_cell(cell, columns[base])
            return value.data if value and isinstance(value.data, str) else cell.text

        for row in sheet.rows:
            values = {
                name: (index, value)
                for name, index in fields.items()
                if index in row.filled and (value := self._value(row, index, name, columns[index]))
            }
            card = found.added_to(row_document(sheet, row, values), row, names, translation)
            label = str(card.data.get("type") or usual)
            # Older projects have a type's id in its cells.
            label = usual if usual and label == spelled_slug(usual) else label
            kind = self._type(label)
            self.columns[kind] = own | self.columns.get(kind, {})
            mark = card.marks.get(("type",), Mark(row.line))._replace(shown=label)
            yield Document(card.file, card.data | {"type": kind}, {**card.marks, ("type",): mark})

    def _value(self, row: Row, index: int, name: str, column: Column) -> Document | None:
        value = shown_cell(row.filled[index], column)
        text = row.cells[index]
        names_picture = name == "art" or (name == "back" and is_picture(text))
        return (
            (self._picture(text) or value)
            if names_picture and value and value.data == text
            else value
        )

    def _field(self, key: str) -> str:
        """Columns of one heading share a field, on whichever sheet they are."""
        if key not in self._fields:
            self._fields[key] = field_word(key, {*self._fields.values(), *_RESERVED})
        return self._fields[key]

    def _type(self, label: str) -> str:
        if (key := tidy(label or "card")) not in self._types:
            word = spelled_slug(label)[:40].strip("-") or "card"
            self._types[key] = unlike(word, self._types.values())
        return self._types[key]

    def _guess(
        self,
        sheet: Sheet,
        message: str,
        index: int | None = None,
        row: Row | None = None,
        *,
        doubtful: bool = False,
    ) -> Problem:
        fix = (
            f"`cardwright columns {self._folder.name} --save` adds this to {FILE}, for you to edit."
        )
        severity: Severity = "warning" if doubtful else "note"
        return sheet.problem(row or sheet.header, index, GUESS, message, fix, severity)


def _renamed_private(sheet: Sheet, plan: SheetDecision) -> Iterator[tuple[int, Column]]:
    keys = column_keys(sheet)
    before, after = (
        [k for k in each if not _UNHEADED.fullmatch(k)] for each in (plan.columns, keys)
    )
    for olds, news in replaced(before, after):
        pairs = zip(olds, news, strict=False)
        if len(olds) != len(news):
            # Others have come or gone as well. Notes are likely to be the wordiest.
            sizes = {k: len("".join(sheet.values(keys.index(k)))) for k in news if not role_of(k)}
            private = [old for old in olds if plan.columns[old].role == LEFT_OUT]
            pairs = zip(private, sorted(sizes, key=sizes.__getitem__, reverse=True), strict=False)
        for old, new in pairs:
            if plan.columns[old].role == LEFT_OUT and not role_of(new):
                yield keys.index(new), Column(new, LEFT_OUT, why=in_place_of(old))


def _surprises(sheet: Sheet, plan: SheetDecision, now: Mapping[int, Column]) -> Iterator[Problem]:
    """Where spreadsheet.yaml still holds, though the sheet has changed against it."""
    hidden: list[tuple[int | None, str]] = (
        [(None, "sheet")] if sheet.grid.hidden and plan.columns else []
    )
    hidden += [
        (index, "column")
        for index, column in now.items()
        if sheet.is_hidden(index)
        and column.role not in (LEFT_OUT, "name", "prompt", "copies", "picture")
    ]
    for index, what in hidden:
        message = f"This {what} is hidden, but is printed, as {FILE} lists it."
        fix = f"To keep it off the cards, make it `{LEFT_OUT}` there."
        yield sheet.problem(sheet.header, index, "sheet-hidden", message, fix, "note")
    if not any(column.role == "copies" for column in now.values()):
        for heading in (key for key, one in plan.columns.items() if one.role == "copies"):
            message = f"The column '{heading}' is gone, so each card is printed once."
            fix = f"In {FILE}, give its line the new heading, or delete the line."
            yield sheet.problem(sheet.header, None, "sheet-column", message, fix, "warning")
