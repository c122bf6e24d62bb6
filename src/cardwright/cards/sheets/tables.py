"""Find the headings in a sheet that no schema describes, and the tables below and beside them."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from itertools import pairwise

from cardwright.cards.picture_names import is_picture
from cardwright.cards.sheets.headings import is_helper, is_total, role_of
from cardwright.documents.scalars import as_number
from cardwright.documents.spreadsheets import Row, Sheet, column_letter
from cardwright.documents.spreadsheets.sheet import TOP_ROWS


def headed(sheet: Sheet, listed: Collection[str] = (), has_headings: bool | None = None) -> Sheet:
    """Headings that are `listed` stay the headings, whatever the rows below them come to say."""
    if has_headings is None and not listed:
        has_headings = not _lacks_headings(sheet)
    # Two known words are headings that have been added since.
    if has_headings is False and len({*map(role_of, sheet.headers)} - {""}) < 2:
        return sheet.headed_by(None)
    rows = [sheet.header, *sheet.above, *sheet.rows[:TOP_ROWS]]
    sheet = sheet.headed_by(max(rows, key=lambda row: len({*listed} & {*row.cells})))
    for upper, lower in pairwise([*sheet.above[-1:], sheet.header, *sheet.rows[:1]]):
        if _are_subheadings(upper, lower):
            sheet = sheet.headed_by(lower)
            headers = [
                own or " ".join(upper.cells[i].split()) for i, own in enumerate(sheet.headers)
            ]
            return _unstacked(replace(sheet, headers=headers, above=sheet.above[:-1]))
    return _unstacked(sheet)


def column_keys(sheet: Sheet) -> list[str]:
    """What spreadsheet.yaml calls each column."""
    seen, keys = Counter[str](), []
    for heading, column in zip(sheet.headers, sheet.columns, strict=True):
        seen[heading] += 1
        repeated = f" ({seen[heading]})" * (seen[heading] > 1)
        keys.append(heading + repeated if heading else f"column {column_letter(column)}")
    return keys


def name_column(sheet: Sheet) -> int:
    """The one that is headed so, or else the first that has a heading."""
    with_heading = [index for index, heading in enumerate(sheet.headers) if heading] or [0]
    return next((i for i in with_heading if role_of(sheet.headers[i]) == "name"), with_heading[0])


def side_columns(sheet: Sheet) -> range:
    """Those of sums or of a key beyond an empty column, which may also be only a spacer."""
    headers, last = sheet.headers, len(sheet.headers)
    for start in range(name_column(sheet) + 1, last):
        if sheet.columns[start] - sheet.columns[start - 1] < 2 or not headers[start]:
            continue
        if (
            headers[start] in headers[:start]
            or (is_helper(headers[start]) and last - start > 1)
            or any(map(is_total, sheet.values(start)))
            or any(min(row.filled) == start for row in sheet.rows[-1:])
        ):
            return range(start, last)
    return range(0)


def _lacks_headings(sheet: Sheet) -> bool:
    """Whether the first row is a card like the rest. In doubt, no card is lost."""
    first = {index: heading for index, heading in enumerate(sheet.headers) if heading}
    if any(map(role_of, first.values())):
        return False
    like_a_cell = [
        as_number(heading) is not None
        or is_picture(heading)
        or (len(heading.split()) > 3 and heading[-1] in ".!")
        or heading in sheet.values(index)
        for index, heading in first.items()
    ]
    return len(sheet.headers) == 1 or sum(like_a_cell) * 3 >= len(first)


def _are_subheadings(upper: Row, lower: Row) -> bool:
    """As Wood and Stone are below Cost, while Name takes up both rows."""
    own = {index for index in lower.filled if lower.cells[index] != upper.cells[index]}
    groups = own & upper.filled.keys()
    return (
        bool(groups and upper.filled.keys() - own)
        and min(upper.filled) not in own
        and all(index + 1 in own - groups for index in groups)
        and all(as_number(text) is None for text in lower.cells)
    )


def _unstacked(sheet: Sheet) -> Sheet:
    """A second table's cells, which lie below the first's, go under their own headings."""
    key, keys = name_column(sheet), column_keys(sheet)
    if role_of(sheet.headers[key]) != "name":
        return sheet
    headers, columns, rows = [*sheet.headers], [*sheet.columns], []
    places: dict[int, int] = {}
    for row in sheet.rows:
        if row.cells[key] == sheet.headers[key] and any(map(role_of, row.cells[key + 1 :])):
            places = {}
            for index, own in enumerate(column_keys(table := sheet.headed_by(row))):
                if own not in keys:
                    keys.append(own)
                    headers.append(table.headers[index])
                    columns.append(sheet.columns[index])
                places[index] = keys.index(own)
        else:
            rows.append((row, places))
    if not places:
        return sheet
    moved = []
    for row, places in rows:
        filled = {places.get(index, index): cell for index, cell in row.filled.items()}
        cells = [filled[i].text if i in filled else "" for i in range(len(headers))]
        moved.append(replace(row, cells=cells, filled=filled))
    return replace(sheet, headers=headers, columns=columns, rows=moved)
