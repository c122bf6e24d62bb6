"""Put changed numbers into the designer's own files, keeping their comments, order and encoding."""

import difflib
import re
import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial, reduce
from pathlib import Path
from typing import Any

from cardwright.cards import Card, Game, read_manifest
from cardwright.cards.frozen import thaw
from cardwright.cards.names import slug
from cardwright.cards.sheets.by_schema import SchemaReader, match_headings
from cardwright.cards.type_schemas import read_type_schemas
from cardwright.cards.unchecked import read_unchecked, written_cards
from cardwright.cards.vocabulary import Vocabulary
from cardwright.documents import Document, decode, parse_yaml, read_bytes
from cardwright.documents.spreadsheets import heading_key, read_sheets
from cardwright.documents.text import encoding_of, refuse_outside
from cardwright.playtest.lab.tuning.result import Change
from cardwright.playtest.lab.tuning.yaml_edits import with_number, with_text
from cardwright.problems import InputError, Problem
from cardwright.project import shown
from cardwright.script_loader.structured_cards import StructuredVocabulary

_CELL = re.compile(r"(?s)(.*)row (\d+)(?:, column (\w+))?")


@dataclass
class Edit:
    file: Path
    encoding: str
    before: str
    after: str

    def diff(self, root: Path) -> str:
        name = self.file.relative_to(root).as_posix()
        old, new = (re.findall(r".*\n|.+", text) for text in (self.before, self.after))
        lines = difflib.unified_diff(old, new, f"a/{name}", f"b/{name}")
        unended = "\n\\ No newline at end of file\n"
        return "".join(line if line.endswith("\n") else line + unended for line in lines)


def plan_edits(
    game: Game, vocabulary: Vocabulary, changes: Sequence[Change], masters: Mapping[Path, str]
) -> tuple[list[Edit], list[Problem]]:
    """The files as they would be, and a problem for each change that has to be typed by hand.

    `masters` says where each file that is only a copy came from.
    """

    @cache
    def documents() -> list[Document]:
        return read_unchecked(read_manifest(game.project, game.name), vocabulary)[0].documents

    edits: dict[Path, Edit] = {}
    problems = []
    for change in changes:
        card = game.cards[change.knob.card] if change.knob.card else None
        file = (Path(card.file).absolute() if card else game.folder / "game.yaml").resolve()
        if card and (file in masters or file.suffix.lower() in (".xlsx", ".ods")):
            cause = "A workbook is not rewritten, as it would lose formulas and formatting."
            where, cell = "Change", _cell(documents(), card, change)
            if file in masters:
                cause = "This is a copy, so it is left alone."
                where = f"In {masters[file]}, change"
            line, fix = card.line_of(change.knob.path[0]), f"{where} {cell}: {change}."
            problems.append(Problem(shown(file), line, "apply", cause, fix))
            continue
        try:
            refuse_outside(game.project, file)
            edit = edits.get(file) or _open(file)
            if card and file.suffix.lower() in (".csv", ".tsv"):
                edit.after = _in_table(game, vocabulary, card, edit, change)
            else:
                edit.after = _in_yaml(
                    card, edit.after, change, partial(_reworded_sentence, game, vocabulary)
                )
            edits[file] = edit
        except (InputError, _Refused) as error:
            cause = error.problems[0].message if isinstance(error, InputError) else str(error)
            line = card.line_of(change.knob.path[0]) if card else None
            fix = f"Change it yourself: {change}."
            problems.append(Problem(shown(file), line, "apply", cause, fix))
    return list(edits.values()), problems


def _cell(documents: Sequence[Document], card: Card, change: Change) -> str:
    """As in "sheet 'Beasts', cell C7". For an empty cell, the other rows give the column."""
    field, columns, sheet, row = change.knob.path[0], dict[str, str | None](), "", ""
    for document in (one for one in documents if one.file == card.file):
        for key, place, _ in written_cards(document):
            if found := _CELL.fullmatch(document.mark((place, field)).cell):
                columns[found[1]] = found[3] or columns.get(found[1])
                sheet, row = (found[1], found[2]) if key == card.id else (sheet, row)
    if row and columns[sheet]:
        return f"{sheet}cell {columns[sheet]}{row}"
    return f"{sheet}row {row or card.line}, in a column headed '{field}'"


def _open(file: Path) -> Edit:
    content = read_bytes(file)
    decode(content, shown(file))  # Refuses what is not text.
    # Python would write a big-endian file back in the machine's own byte order.
    big_endian = content.startswith((b"\xfe\xff", b"\0\0\xfe\xff"))
    encoding = encoding_of(content) + ("-be" if big_endian else "")
    text = content.decode(encoding)
    if text.encode(encoding) != content:
        raise _Refused("The file's encoding could not be kept.")
    return Edit(file, encoding, text, text)


def _in_yaml(
    card: Card | None, text: str, change: Change, reworded: Callable[[Change, str], str]
) -> str:
    def data(source: str) -> Any:
        return _as_text(parse_yaml(decode(source.encode(), ""), "")[0].data)

    expected, path = data(text), ["rules", "options", *change.knob.path]
    if card:
        entries = expected if isinstance(expected, list) else []
        ids = [isinstance(e, dict) and (e.get("id") or slug(str(e.get("name")))) for e in entries]
        if card.id not in ids:
            raise _Refused(f"{card.name} is no longer in this file.")
        path = [str(ids.index(card.id)), *change.knob.path]
    holder = expected
    try:
        items = expected[int(path[0])].get(path[1]) if card and path[3:] else None
        if isinstance(items, list) and isinstance(typed := items[int(path[2])], str):
            items[int(path[2])] = sentence = reworded(change, typed)
            return _checked(with_text(text, path[:3], typed, sentence), data, expected)
        for part in path[:-1]:
            if isinstance(holder, dict) and holder.get(part) is None:
                holder[part] = {}
            holder = holder[int(part) if isinstance(holder, list) else part]
        last: Any = int(path[-1]) if isinstance(holder, list) else path[-1]
        was = holder[last] if isinstance(holder, list) else holder.get(last, change.knob.value)
        if float(was) != change.knob.value:
            raise _Refused(f"The file now says {was}, and the games had {change.knob.value}.")
    except (AttributeError, LookupError, TypeError, ValueError):
        raise _Refused("The number is not written out here.") from None
    holder[last] = str(change.value)
    return _checked(with_number(text, path, change.value), data, expected)


def _checked(changed: str | None, data: Callable[[str], Any], expected: Any) -> str:
    if changed is None or data(changed) != expected:
        raise _Refused("The number cannot be changed alone; a YAML anchor may share it.")
    return changed


def _as_text(data: Any) -> Any:
    """A copy that shares nothing, in which 5 and "5" are the same."""
    if isinstance(data, dict):
        return {key: _as_text(value) for key, value in data.items()}
    return [*map(_as_text, data)] if isinstance(data, list) else data if data is None else str(data)


def _in_table(game: Game, vocabulary: Vocabulary, card: Card, edit: Edit, change: Change) -> str:
    """Tries each place where the old number stands, until just the right cell has changed."""
    columns = game.columns.get(card.type, {})
    by_heading = {heading_key(column.heading): name for name, column in columns.items()}
    reader = None
    if not columns:
        schemas = read_type_schemas(game.project, game.folder, game.source, vocabulary)[0]
        reader = SchemaReader(game.project, game.name, schemas)

    def cells(text: str) -> dict[int, dict[str | None, str]]:
        """The rows, by their lines."""
        with tempfile.TemporaryDirectory() as folder:
            copy = Path(folder, edit.file.name)
            copy.write_bytes(text.encode(edit.encoding))
            sheets = read_sheets(copy, expected=reader.expected if reader else by_heading)
        if not sheets:
            return {}
        (sheet,) = sheets
        names = [by_heading.get(heading_key(each), each) for each in sheet.headers]
        keys = match_headings(sheet.headers, reader.fields[card.type]) if reader else names
        return {
            row.line: dict(zip(keys, map(str.strip, row.cells), strict=False)) for row in sheet.rows
        }

    text, old, field = edit.after, str(change.knob.value), ".".join(change.knob.path)
    expected = cells(text)
    for line, row in expected.items():
        name = slug(row.get("name", ""))
        # Without schemas, cards may share a name, and an id need not come from it.
        own = (
            (row.get("id") or name) == card.id
            if reader
            else line == card.line and name in ("", slug(card.name))
        )
        if own and row.get(field) == old:
            row[field] = str(change.value)
            start = len("\n".join(text.split("\n")[: (card.line or 1) - 1]))
            for found in re.compile(rf"(?<![\w.-]){old}(?![\w.])").finditer(text, start):
                changed = f"{text[: found.start()]}{change.value}{text[found.end() :]}"
                if cells(changed) == expected:
                    return changed
    raise _Refused(f"No cell of its own holds the {field} of {card.name} as {old}.")


class _Refused(Exception):
    """Says why a number cannot safely be changed."""


def _reworded_sentence(game: Game, vocabulary: Vocabulary, change: Change, typed: str) -> str:
    """With just the digit changed if that says it, and otherwise in the game's own wording."""
    card, (column, at, *inside) = game.cards[change.knob.card or ""], change.knob.path
    cards = {key: each.fields for key, each in game.cards.items()}

    def meaning(item: Any) -> Any:
        items = thaw(card.fields[column])
        items[int(at)] = item
        reading = vocabulary.read({**card.fields, column: items}, cards, game.options)
        return reading.fields[column][int(at)]

    def number(data: Any) -> Any:
        return reduce(
            lambda part, step: part[int(step) if step.isdecimal() else step], inside, data
        )

    # An earlier change may have been to the same sentence.
    wanted = thaw(meaning(typed))
    *inside, last = inside
    if number(wanted).get(last, change.knob.value) != change.knob.value:
        raise _Refused("The sentence has changed since the games were played.")
    number(wanted)[last] = change.value
    for found in re.finditer(r"\d+", typed):
        changed = f"{typed[: found.start()]}{abs(change.value)}{typed[found.end() :]}"
        # "1 cards" would be understood, but is not fit to print.
        if 1 not in (change.value, change.knob.value) and meaning(changed) == wanted:
            return changed
    assert isinstance(vocabulary, StructuredVocabulary)
    items = [*card.fields[column][: int(at)], wanted]
    worded = vocabulary.worded({**card.fields, column: items}, cards, game.options)
    if worded.faults:
        raise _Refused("No sentence says the new number.")
    return worded.lines[column, int(at)]
