"""The spreadsheets of a game without schemas: each column has a role, listed or guessed."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from cardwright.cards.columns import COMMON_FIELDS, LEFT_OUT, TRANSLATION, Column
from cardwright.cards.manifest import shipped_schema
from cardwright.cards.names import field_word, slip_for, spelled_slug, tidy, unlike
from cardwright.cards.picture_names import PictureNames, is_picture
from cardwright.cards.sheets.cells import misfit, shown_cell
from cardwright.cards.sheets.choosing import sheets_without_cards
from cardwright.cards.sheets.decisions import FILE, Decisions, SheetDecision, for_file
from cardwright.cards.sheets.guessing import guess_columns, lacks_headings
from cardwright.cards.sheets.reader import SheetReader, row_document
from cardwright.cards.sheets.rows import QUIET, card_rows, first_cell, rows_note, section_rows
from cardwright.cards.sheets.translation_columns import Translations, listed_translations
from cardwright.documents import Document, Mark
from cardwright.documents.spreadsheets import Cell, Row, Sheet, column_letter
from cardwright.problems import Problem, counted
from cardwright.project import Project

# The rule of a note on something that spreadsheet.yaml does not list.
GUESS = "sheet-guess"
_RESERVED = (*shipped_schema("card")["properties"], "pile", "rules_text", "rules_markup")
# A row with nothing but these is a form that has not been filled in.
_NO_CARD = {"id", "number", "copies", "type", "flag", "stat", "cost", "small print"}
_MOST_CHOICES_TOLD = 5


class RoleReader(SheetReader):
    """As it reads, it gathers each type's `columns`, and all that is `decided`, guesses too."""

    def __init__(
        self, project: Project, folder: Path, listed: Decisions, pictures: PictureNames
    ) -> None:
        super().__init__(project, pictures)
        self._folder, self._listed = folder, listed
        self.columns: dict[str, dict[str, Column]] = {}
        self.decided: dict[str, dict[str, SheetDecision]] = {}
        # By file and sheet: its cards, and notes of the titles and comments among them.
        self.cards: dict[tuple[str, str], int] = {}
        self.skipped: dict[tuple[str, str], list[Problem]] = {}
        self._fields: dict[str, str] = {}
        self._types: dict[str, str] = {}

    def _cards(
        self, file: Path, sheets: list[Sheet], problems: list[Problem]
    ) -> Iterator[Document]:
        name = file.relative_to(self._folder / "cards").as_posix()
        several = len(self._counted) + len(self.decided) > 0
        listed = for_file(self._listed, name, [sheet.name for sheet in sheets])
        reasons = sheets_without_cards([card_rows(sheet)[0] for sheet in sheets])
        plans = self.decided[name] = {
            sheet.name: listed.get(sheet.name)
            or SheetDecision(left_out=reasons.get(sheet.name, ""))
            for sheet in sheets
        }
        several |= sum(not plan.left_out for plan in plans.values()) > 1
        for whole in sheets:
            plan, new = plans[whole.name], whole.name not in listed
            if plan.left_out:
                message = f"This sheet is left out: {plan.left_out}."
                problems += [self._guess(whole, whole.header, None, message)] * new
                continue
            if several and not plan.columns and not plan.type:
                plan = replace(plan, type=whole.name.rpartition(" - ")[2])
            sheet = _headed(whole, plan)
            sheet, notes = card_rows(sheet, plan.rows)
            keys = column_keys(sheet)
            found, others, odd = listed_translations(sheet, keys, plan.columns, self.language)
            sheet, self.language = found.sheet, self.language or found.language
            problems += odd
            columns = self._columns(sheet, keys, plan, others, problems)
            sheet = self._only_cards(sheet, columns, plan, notes)
            problems += (misplaced := list(sheet.misplaced()))
            if titles := [row for row in sheet.above if all(row.line != p.line for p in misplaced)]:
                notes.append(rows_note(sheet, titles, "above the headings", loud=False))
            fix = f"If it is a card, put `rows: {{FIRST CELL: card}}` under its sheet in {FILE}."
            problems += [replace(note, fix=fix) for note in notes if note.rule != QUIET]
            self.skipped[name, sheet.name] = [note for note in notes if note.rule == QUIET]
            self.cards[name, sheet.name] = len(sheet.rows)
            for index in columns:
                columns[index] = self._judged(sheet, index, columns[index], problems)
            by_key = {keys[index]: column for index, column in sorted(columns.items())}
            plans[whole.name] = replace(plan, columns=by_key, headings=sheet.has_headings)
            yield from self._rows(sheet, keys, columns, plan.type, found)

    def _columns(
        self,
        sheet: Sheet,
        keys: list[str],
        plan: SheetDecision,
        translations: Mapping[int, Column],
        problems: list[Problem],
    ) -> dict[int, Column]:
        # What is private on one sheet does not start to print on another.
        private = {
            heading: column
            for sheets in self._listed.values()
            for other in sheets.values()
            for heading, column in other.columns.items()
            if column.role == LEFT_OUT and heading in sheet.headers
        }
        known = {tidy(key): column for key, column in (private | dict(plan.columns)).items()}
        listed = {
            index: replace(plan.columns.get(key) or known[tidy(key)], heading=sheet.headers[index])
            for index, key in enumerate(keys)
            if tidy(key) in known
        }
        roles = {column.role for column in plan.columns.values()}
        nameless = bool(roles) and not roles & {"name", "prompt"}
        listed |= translations
        guessed = guess_columns(sheet, listed, self.pictures, nameless=nameless)
        guessed |= {i: one for i, one in translations.items() if keys[i] not in plan.columns}
        if not plan.columns:
            told = ", ".join(f"{keys[index]} ({one.role})" for index, one in guessed.items())
            problems.append(
                self._guess(sheet, sheet.header, None, f"This sheet is taken as {told}.")
            )
        for index, column in guessed.items() if plan.columns else ():
            message = (
                f"The new column '{keys[index]}' is taken as `{column.role}`: {column.meaning}."
            )
            problems.append(self._guess(sheet, sheet.header, index, message))
        return listed | guessed

    def _only_cards(
        self, sheet: Sheet, columns: Mapping[int, Column], plan: SheetDecision, notes: list[Problem]
    ) -> Sheet:
        roles = {index: column.role for index, column in columns.items()}
        named = {"name", "prompt", "label"} & {*roles.values()}
        spare = {LEFT_OUT, *(_NO_CARD if named else ("copies",))}
        empty = [row for row in sheet.rows if {roles.get(i, LEFT_OUT) for i in row.filled} <= spare]
        kinds = {
            "a row without a name or a text": empty,
            "a section's heading": section_rows(sheet),
        }
        for kind, found in kinds.items():
            if rows := {row: None for row in found if not plan.rows.get(first_cell(row))}:
                notes.append(rows_note(sheet, list(rows), f"taken for {kind}"))
                sheet = replace(sheet, rows=[row for row in sheet.rows if row not in rows])
        return sheet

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
        problems.append(
            self._guess(sheet, new[added[0]], index, f"{told} is taken as a new {what}.")
        )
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
        for index, column in sorted(columns.items()):
            name = COMMON_FIELDS.get(column.role)
            if column.role not in (LEFT_OUT, TRANSLATION):
                fields[name if name and name not in fields else self._field(keys[index])] = index
        own = {name: columns[index] for name, index in fields.items()}
        shared: set[str] = set()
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
            kind = self._type(label)
            if kind not in shared:
                shared.add(kind)
                self.columns[kind] = own | self.columns.get(kind, {})
            mark = card.marks.get(("type",), Mark(row.line))._replace(shown=label)
            yield Document(card.file, card.data | {"type": kind}, {**card.marks, ("type",): mark})

    def _value(self, row: Row, index: int, name: str, column: Column) -> Document | None:
        value = shown_cell(row.filled[index], column)
        text = row.cells[index]
        if (
            value
            and value.data == text
            and (name == "art" or (name == "back" and is_picture(text)))
        ):
            return self._picture(text) or value
        return value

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

    def _guess(self, sheet: Sheet, row: Row, index: int | None, message: str) -> Problem:
        fix = f"`cardwright columns {self._folder.name} --save` adds this to {FILE}."
        return sheet.problem(row, index, GUESS, message, fix, "note")


def _headed(sheet: Sheet, plan: SheetDecision) -> Sheet:
    """Headings that are listed stay the headings, whatever the rows below them come to say."""
    if plan.headings is False or (
        plan.headings is None and not plan.columns and lacks_headings(sheet)
    ):
        return sheet.headed_by(None)
    rows = [sheet.header, *sheet.above, *sheet.rows[:40]]
    return sheet.headed_by(max(rows, key=lambda row: len(plan.columns.keys() & row.cells)))


def column_keys(sheet: Sheet) -> list[str]:
    """What spreadsheet.yaml calls each column."""
    seen, keys = Counter[str](), []
    for heading, column in zip(sheet.headers, sheet.columns, strict=True):
        seen[heading] += 1
        repeated = f" ({seen[heading]})" * (seen[heading] > 1)
        keys.append(heading + repeated if heading else f"column {column_letter(column)}")
    return keys
