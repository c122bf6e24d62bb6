"""What a cell holds, going by the field that it fills or by its column's role."""

import re
from dataclasses import replace

from cardwright.cards.columns import TICKS, Column
from cardwright.documents import Document, KeyPath, Mark, parse_yaml
from cardwright.documents.scalars import as_number, resolve
from cardwright.documents.schema import Field
from cardwright.documents.shapes import ANY_TYPE
from cardwright.documents.spreadsheets import Cell
from cardwright.problems import InputError

# A cell that starts so is YAML, whatever its field: the way to write "", null or edge spaces.
AS_YAML = "yaml: "

_NESTED = frozenset({"array", "object"})
_MAPPING = re.compile(r"\{\s*\}\Z|\{\s*[\"']?[\w-]+[\"']?:|[\w-]+:\s")
_LIST = re.compile(r"\[.*\]\Z|-\s", re.DOTALL)
# Where no text is wanted, a cell of one dash is empty.
DASHES = ("-", "–", "—")
_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_PROSE = ("text", "story")
_SCENE = Field(types=frozenset({"string", "object"}))
_COPIES = re.compile(r"[x×]? ?([0-9]{1,9})(?:[.,]0{1,2})? ?[x×]?", re.IGNORECASE)
# As other card tools have them typed.
_LINE_BREAK = re.compile(r"(?<!\\)(?<!\b[A-Z]:)\\n")
_OTHER_BREAKS = re.compile(r"<br ?/?>|\\13\\", re.IGNORECASE)
_ICON = re.compile(r"(?<![^\W\d]):([^\W\d][\w-]*):(?![^\W\d]+\b(?!:))")
_TAGS = {"**": re.compile(r"(?i)<b>(.+?)</b>"), "*": re.compile(r"(?i)<i>(.+?)</i>")}
_AS_TYPED = ("name", "title", "label", "type", "id", "back")


def read_cell(cell: Cell, name: str, field: Field) -> Document | None:
    """The value with its marks, which have no place yet. None leaves the field out."""
    text, types = cell.date or cell.text, field.types
    text = text if name in _PROSE else text.strip()
    if cell.flaw:
        return flawed(text, "cell", *cell.flaw)
    if text.startswith(AS_YAML):
        return _yaml(text.removeprefix(AS_YAML))
    if text in DASHES and "string" not in types and cell.value is None:
        return None
    if types & _NESTED and types != ANY_TYPE and (nested := _nested(text, field)):
        return nested
    if cell.value is None and types == {"integer"} and _THOUSANDS.fullmatch(text):
        message = f"'{text}' may be thousands or a fraction."
        return flawed(text, "cell", message, "Type it without the separator.")
    value = resolve(text) if cell.value is None else cell.value
    # Where text would do, a sign, a unit or a leading zero shows that text is meant.
    dressed = type(value) is not bool and (as_number(text) is None or re.match(r"\+|0\d", text))
    if value is None or ("string" in types and dressed):
        value = text
    if name in _PROSE and isinstance(value, str):
        value = _LINE_BREAK.sub("\n", value)
    # A text file has 5.0 for a whole number only because some program wrote it so.
    shown = text if cell.value is not None or "number" in types or "string" in types else None
    shown = None if name in ("id", "name", "type") else shown
    return Document("", value, {(): Mark(0, None if isinstance(value, str) else text, shown=shown)})


def shown_cell(cell: Cell, column: Column) -> Document | None:
    """The text that the cell shows; for a number, with the number that searches and rules use."""
    text, role = cell.text.strip(), column.role
    if cell.flaw and not cell.date:
        return flawed(text, "cell", *cell.flaw)
    if role == "picture":
        return None if text in DASHES else _nested(text, _SCENE) or Document("", text)
    if role == "copies":
        return None if (copies := as_copies(text)) is None else Document("", copies)
    if role == "flag" and text.casefold() in TICKS:
        return Document("", TICKS[text.casefold()])
    if role in ("cost", "stat") or column.type == "number":
        number = as_number(text) if cell.value is None else cell.value
        unclear = cell.value is None and _THOUSANDS.fullmatch(text)
        if number is not None and not (isinstance(number, bool) or unclear):
            whole = int(number) if number == int(number) else number
            return Document("", whole, {(): Mark(0, shown=text)})
    if role not in _AS_TYPED:
        text = _ICON.sub(r"{\1}", _OTHER_BREAKS.sub("\n", _LINE_BREAK.sub("\n", text)))
        for stars, tag in _TAGS.items():
            text = tag.sub(rf"{stars}\1{stars}", text)
    return Document("", text, {(): Mark(0, shown="")} if role == "label" else {})


def as_copies(text: str) -> int | None:
    return int(match[1]) if (match := _COPIES.fullmatch(text.strip())) else None


def misfit(cell: Cell, column: Column) -> tuple[str, str] | None:
    """What is odd about a cell that is printed all the same, and the fix."""
    if cell.flaw:
        return cell.flaw if cell.date else None
    if column.role == "copies" and as_copies(cell.text) is None:
        return f"'{cell.text}' is no number of copies, so the card is printed once.", "Type one."
    numeric = cell.value is not None or as_number(cell.text) is not None
    if column.type == "number" and not numeric and cell.text not in DASHES:
        message = f"'{cell.text}' is not a number, and is printed as it is."
        return message, f"If that is meant, make the type of '{column.heading}' `text`."
    return None


def flawed(text: str, rule: str, message: str, fix: str) -> Document:
    return Document("", text, {(): Mark(0, flaw=(rule, message, fix))})


def _nested(text: str, field: Field) -> Document | None:
    types, items = field.types, field.item_types
    of_mappings = "array" in types and "object" in items and items != ANY_TYPE
    if "array" in types and _LIST.match(text):
        return _yaml(text)
    if _MAPPING.match(text) and ("object" in types or of_mappings):
        document = _yaml(text)
        if "object" in types or not isinstance(document.data, dict):
            return document
        marks: dict[KeyPath, Mark] = {(0, *path): mark for path, mark in document.marks.items()}
        return Document("", [document.data], marks | {(): Mark(0)})
    if types - _NESTED - {"null"}:
        return None
    if "array" in types and items - _NESTED:
        # In lines or between semicolons, an item can have commas of its own.
        separator = next((mark for mark in "\n;" if mark in text), ",")
        return Document("", list(filter(None, map(str.strip, text.split(separator)))), {})
    return _yaml(text)


def _yaml(text: str) -> Document:
    try:
        # Otherwise each cell would have a whole file's allowance of aliases.
        document, problems = parse_yaml(text, "", aliases=False)
    except InputError as error:
        problems = list(error.problems)
    if not problems:
        return document
    first = problems[0]
    if first.line and "\n" in text:
        first = replace(first, message=f"In line {first.line} of the cell: {first.message}")
    return flawed(text, first.rule, first.message, first.fix)
