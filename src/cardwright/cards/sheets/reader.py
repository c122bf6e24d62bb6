"""Read a spreadsheet file into a document that is a list of cards."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from cardwright.cards.picture_names import PictureNames
from cardwright.cards.sheets.cells import flawed
from cardwright.documents import Document, KeyPath, Mark
from cardwright.documents.spreadsheets import Row, Sheet, read_sheets
from cardwright.documents.text import refuse_outside
from cardwright.problems import InputError, Problem
from cardwright.project import Project, shown

# The rule of a sheet whose cards could not be read at all.
UNREAD_SHEET = "sheet"
# In all of a game's card files, and so in any one of them.
MAX_VALUES = 500_000


class SheetReader(ABC):
    """Reads one game's spreadsheets. A subclass says which field each column fills."""

    # The `heading_key`s by which the row of headings is known.
    expected: Collection[str] = ()
    # The source language: that of game.yaml, or else that of a heading such as `Name_en`.
    language = ""

    def __init__(self, project: Project, pictures: PictureNames) -> None:
        self._project, self.pictures = project, pictures
        self._counted: dict[Path, list[Sheet]] = {}

    def count(self, file: Path) -> tuple[int, int]:
        """Its rows and its cells, long before they are read as cards. Raises InputError."""
        sheets = self._counted[file] = self._sheets(file)
        rows = [row for sheet in sheets if not sheet.grid.hidden for row in sheet.rows]
        return len(rows), sum(len(row.filled) for row in rows)

    def read(self, file: Path) -> tuple[Document, list[Problem]]:
        """Raises InputError for a file that cannot be read."""
        sheets = self._counted.pop(file) if file in self._counted else self._sheets(file)
        cards: list[object] = []
        marks: dict[KeyPath, Mark] = {}
        problems: list[Problem] = []
        if not sheets:
            message = "There is nothing to read in this file."
            problems.append(Problem(shown(file), None, "card-file", message, "", "warning"))
        for card in self._cards(file, sheets, problems):
            marks |= {(len(cards), *path): mark for path, mark in card.marks.items()}
            cards.append(card.data)
            if len(marks) > MAX_VALUES:
                message = f"The file has more than the limit of {MAX_VALUES:,} values."
                raise InputError([card.problem((), "limit", message, "Split it.")])
        return Document(shown(file), cards, marks), problems

    @abstractmethod
    def _cards(
        self, file: Path, sheets: list[Sheet], problems: list[Problem]
    ) -> Iterator[Document]:
        """Each card of the file. Adds to `problems`."""

    def _sheets(self, file: Path) -> list[Sheet]:
        refuse_outside(self._project, file)
        return read_sheets(file, expected=self.expected)

    def _picture(self, typed: str) -> Document | None:
        """The file that a cell names, if there is one."""
        files = self.pictures.matches(typed)
        if len(files) > 1:
            message = f"'{typed}' could be {' or '.join(files[:5])}."
            return flawed(typed, "art", message, "Type the whole name.")
        return Document("", files[0]) if files else None


def row_document(sheet: Sheet, row: Row, values: Mapping[str, tuple[int, Document]]) -> Document:
    """`values` has each field's column and value."""
    marks: dict[KeyPath, Mark] = {(): Mark(row.line, cell=sheet.place(row))}
    for name, (index, value) in values.items():
        place = sheet.place(row, index)
        for path, mark in {(): Mark(0), **value.marks}.items():
            marks[name, *path] = mark._replace(line=row.line, cell=place)
    return Document(sheet.file, {name: value.data for name, (_, value) in values.items()}, marks)
