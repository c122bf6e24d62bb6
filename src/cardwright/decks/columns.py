"""A deck list in columns under a header, as spreadsheets and some deck sites save it."""

import csv
from dataclasses import dataclass

from cardwright.cards.names import fold

_NAME = ("name", "card name", "card", "title", "id")
_COUNT = ("count", "quantity", "qty", "copies", "amount")
_SECTION = ("board", "section", "zone", "category", "categories")


@dataclass(frozen=True)
class Columns:
    separator: str
    name: int
    count: int
    sections: tuple[int, ...]

    @staticmethod
    def of(header: str) -> "Columns | None":
        for separator in (each for each in ",;\t" if each in header):
            titles = [fold(cell) for cell in _cells(header, separator)]
            name, count, sections = (
                [titles.index(word) for word in words if word in titles]
                for words in (_NAME, _COUNT, _SECTION)
            )
            if name and count:
                return Columns(separator, name[0], count[0], tuple(sections))
        return None

    def row(self, line: str) -> tuple[str, str, list[str]] | None:
        """Its count, name and sections. None for a line that is not in columns."""
        cells = _cells(line, self.separator)
        if len(cells) <= max(self.name, self.count):
            return None
        sections = [cells[place] for place in self.sections if place < len(cells)]
        return cells[self.count], cells[self.name], sections


def _cells(line: str, separator: str) -> list[str]:
    rows = csv.reader([line], delimiter=separator, skipinitialspace=True)
    return [cell.strip() for cell in next(rows, [])]
