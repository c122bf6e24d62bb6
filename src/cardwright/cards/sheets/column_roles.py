"""Guess what each column of a sheet is for, from its heading and its cells."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from cardwright.cards.columns import COLOUR_CODE, COMMON_FIELDS, LEFT_OUT, TICKS, Column
from cardwright.cards.names import slip_for
from cardwright.cards.picture_names import PictureNames, is_picture
from cardwright.cards.sheets import headings
from cardwright.cards.sheets.cells import DASHES, as_copies
from cardwright.cards.sheets.headings import role_of
from cardwright.cards.sheets.tables import side_columns
from cardwright.documents.scalars import as_number
from cardwright.documents.spreadsheets import Sheet

_MOST_CHOICES, _MOST_TAGS, _LONGEST_TAG = 12, 2, 30
_SCORE = re.compile(r"[A-Za-z*?–—-]|(?i:n/?a|tbd)|(?=.*[0-9])[^\n]{1,9}|(\{\w+\}|:\w+:){1,3}")
_NOT_FOR_PRINT = {
    r"https?://\S+": "it holds web addresses, and nothing is fetched",
    r"(?i).*\.(eps|ai|pdf|xcf|kra|afdesign)": "its pictures need saving as PNG, JPEG or SVG",
    r"""(?s)\[\s*[\[{"].*\]|\{\s*".*\}|\{\{ .* \}\}""": "it holds data for another program",
}
_ONLY_ONE = {*COMMON_FIELDS, "prompt", "cost"}


def are_names(values: Sequence[str], sheet: Sheet, longest: int = 48) -> bool:
    return len(set(values)) > 0.8 * len(sheet.rows) and not any(
        len(value) > longest or as_number(value) is not None for value in values
    )


def guess_columns(
    sheet: Sheet, decided: Mapping[int, Column], pictures: PictureNames, *, nameless: bool
) -> dict[int, Column]:
    """All that are not `decided`, but for those that say nothing yet."""
    roles = {index: (column.role, "") for index, column in decided.items()}
    roles = (
        dict.fromkeys(side_columns(sheet), (LEFT_OUT, "it is in a table beside the cards")) | roles
    )
    free = [index for index in range(len(sheet.headers)) if index not in roles]

    def taken() -> list[str]:
        return [role for role, _ in roles.values()]

    for index in sorted(free, key=lambda index: headings.rank(sheet.headers[index])):
        if (guess := _by_heading(sheet, index, taken(), pictures))[0]:
            roles[index] = guess
    if not nameless and not {"name", "prompt", "label"} & {*taken()}:
        rest = [i for i in free if i not in roles and role_of(sheet.headers[i]) != "colour"]
        short = [i for i in rest if are_names(sheet.values(i), sheet)]
        long = [i for i in rest if "text" not in taken() and are_names(sheet.values(i), sheet, 999)]
        roles |= dict.fromkeys((short or long)[:1], ("name", ""))
    # A column headed Colour has a better claim to the frame than a Suit or a Faction before it.
    for index in sorted(free, key=lambda index: not _is_headed_colour(sheet.headers[index])):
        if index not in roles and sheet.values(index):
            roles[index] = _by_cells(sheet, index, taken())
    return {
        index: _typed(Column(sheet.headers[index], role, why=why), sheet, index)
        for index, (role, why) in sorted(roles.items())
        if index not in decided
    }


def _is_headed_colour(heading: str) -> bool:
    return role_of(heading) == "colour" and bool(re.search("(?i)colou?r", heading))


def _mostly(values: Sequence[str], test: Callable[[str], object]) -> bool:
    return sum(map(bool, map(test, values))) * 2 > len(values)


def _why_left_out(sheet: Sheet, index: int) -> str:
    heading, values = sheet.headers[index], sheet.values(index)
    # "# Players" counts something, and "# ideas" does not.
    counts = role_of(heading) == "copies" or _mostly(values, _SCORE.fullmatch)
    if headings.is_remarks(heading) or (headings.is_marked(heading) and not counts):
        return "it holds your own notes"
    cells = [row.filled[index] for row in sheet.rows if index in row.filled]
    if role_of(heading) == "picture" and cells and all(cell.flaw for cell in cells):
        return "pictures inside cells are not read"
    return next(
        (
            why
            for form, why in _NOT_FOR_PRINT.items()
            if _mostly(values, re.compile(form).fullmatch)
        ),
        "",
    )


def _by_heading(
    sheet: Sheet, index: int, taken: Collection[str], pictures: PictureNames
) -> tuple[str, str]:
    """The role, or "", and the reason for leaving a column out."""
    heading, values = sheet.headers[index], sheet.values(index)
    role, different, mostly = role_of(heading), len(set(values)), partial(_mostly, values)
    short = all(len(value) <= _LONGEST_TAG for value in values)
    if why := _why_left_out(sheet, index):
        return LEFT_OUT, why
    stems = [re.sub(r"\s*[0-9]+$", "", one) for one in sheet.headers if one[-1:].isdecimal()]
    if (stem := re.sub(r"\s*[0-9]+$", "", heading)) != heading and stems.count(stem) > 1:
        # Word 1, Word 2 and so on are the lines of one text.
        if role_of(stem) in ("text", "prompt") and not sheet.is_hidden(index):
            return "text", ""
    elif re.search(r"(?i:[ _](id|date))$|[a-z](Id|Date)$", heading) and not role:
        role = "small print"
    elif heading == "#" and different < len(values):
        steps = sum(as_copies(b) == (as_copies(a) or 0) + 1 for a, b in pairwise(values))
        role = "small print" if steps * 2 >= len(values) else "copies"
    elif role == "back" and not any(map(is_picture, values)):
        few = different <= _MOST_CHOICES and short and "prompt" not in taken
        role = ("back" if few else "back text") if values else ""
    elif role != "back" and mostly(is_picture):
        role = "picture"
    if sheet.is_hidden(index) and role not in ("name", "copies", "picture"):
        return LEFT_OUT, "it is hidden"
    if (role in _ONLY_ONE and role in taken) or (role == "name" and "label" in taken):
        return (LEFT_OUT, "a card has one picture") if mostly(is_picture) else ("", "")
    if role == "prompt" and "name" in taken:
        return "line", ""
    fits = {
        "name": len(values) * 2 >= len(sheet.rows),
        "type": different <= 2 * _MOST_CHOICES and short,
        "copies": mostly(lambda value: as_copies(value) is not None),
        "picture": role == "picture"
        and mostly(lambda value: is_picture(value) or value[0] == "{" or pictures.matches(value)),
        "id": different == len(values) and short,
        "number": different == len(values) and short,
        "text": not mostly(as_number),
        "cost": mostly(_SCORE.fullmatch),
        "colour": False,
        "small print": short,
    }
    return (role if fits.get(role, True) or not (values or role == "colour") else ""), ""


def _by_cells(sheet: Sheet, index: int, taken: Sequence[str]) -> tuple[str, str]:
    heading, values = sheet.headers[index], sheet.values(index)
    hint, longest = role_of(heading), max(map(len, values))
    if not heading and sheet.has_headings:
        return LEFT_OUT, "it has no heading"
    codes = [bool(COLOUR_CODE.fullmatch(value)) for value in values]
    coloured = hint == "colour" or re.search("(?i)colou?r", heading)
    if any(codes) if coloured else all(codes) and all(value[0] == "#" for value in values):
        return (LEFT_OUT, "a card has one colour") if "colour" in taken else ("colour", "")
    words = {value.casefold() for value in values}
    # Yes beside No may be an answer, and is then printed as it stands.
    if heading and words <= TICKS.keys() and words.isdisjoint(("no", "n")):
        return "flag", ""
    coded = any(COLOUR_CODE.fullmatch(cell) for row in sheet.rows[:9] for cell in row.cells[index:])
    if hint == "colour" and longest <= _LONGEST_TAG and "colour" not in taken and not coded:
        return "colour", ""
    if sum(bool(_SCORE.fullmatch(value)) for value in values) >= 0.9 * len(values):
        return "stat", ""
    # A tag has no heading beside it, so it must speak for itself.
    telling = _choices(values) and 4 < longest <= _LONGEST_TAG
    if hint == "type" or (telling and taken.count("tag") < _MOST_TAGS):
        return "tag", ""
    return ("line" if heading else "text"), ""


def _typed(column: Column, sheet: Sheet, index: int) -> Column:
    values = sheet.values(index)
    if column.role in ("cost", "stat"):
        numbers = all(as_number(value) is not None for value in values if value not in DASHES)
        return replace(column, type="number") if numbers else column
    if column.role == "name" and values:
        wordy = sum(len(value.split()) for value in values) > 4.5 * len(values)
        return replace(column, role="prompt") if wordy else column
    coded = any(COLOUR_CODE.fullmatch(value) or is_picture(value) for value in values)
    listed = column.role in ("type", "colour", "back") and not coded
    if listed or (column.role in ("tag", "line", "small print") and _choices(values)):
        # What looks like a slip for a more common choice is not listed, and so gets a warning.
        counts = Counter(values)
        common = [value for value in counts if counts[value] > 1]
        choices = [value for value in counts if value in common or not slip_for(value, common)]
        return replace(column, type=tuple(choices[: 2 * _MOST_CHOICES]) or "text")
    return column


def _choices(values: Sequence[str]) -> bool:
    short = all(len(value) <= _LONGEST_TAG and "\n" not in value for value in values)
    worded = any(letter.isalpha() for value in values for letter in value)
    return short and worded and 0 < len(set(values)) <= min(_MOST_CHOICES, len(values) / 2)
