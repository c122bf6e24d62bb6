"""spreadsheet.yaml: which sheets are cards, and what each column is for."""

import io
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Any

from cardwright.cards.columns import LEFT_OUT, ROLES, TRANSLATION, Column
from cardwright.cards.manifest import shipped_schema
from cardwright.cards.sheets.headings import is_helper, is_withdrawn
from cardwright.documents import Schema, load_document
from cardwright.documents.text import refuse_outside
from cardwright.project import Project

FILE = "spreadsheet.yaml"
_ROLES = "\n".join(f"#   {role:<12} {meaning}" for role, meaning in ROLES.items())
_OPENING = f"""\
# How your spreadsheet is taken: each file in cards/, its sheets, and their columns. Change a line,
# and print again. Whatever is not listed here is guessed, with a note.
#
# A sheet can be `cards` or `left out`. A column's type is `text`, `number` or a list of choices.
# Its role is one of these:
{_ROLES}

"""


@dataclass(frozen=True)
class SheetDecision:
    """`columns` is by heading. `rows` says whether a row is a card, by its first cell."""

    columns: Mapping[str, Column] = field(default_factory=dict)
    type: str = ""
    headings: bool | None = None
    rows: Mapping[str, bool] = field(default_factory=dict)
    # The reason, for a sheet that holds no cards.
    left_out: str = ""
    # The name under which it is listed, for a sheet that seems to have been renamed.
    was: str = ""


# By file under cards/, then by sheet.
Decisions = Mapping[str, Mapping[str, SheetDecision]]


def read_decisions(project: Project, folder: Path) -> Decisions:
    """Raises InputError."""
    if not (folder / FILE).exists():
        return {}
    refuse_outside(project, folder / FILE)
    return {
        file: {name: _sheet(sheet) for name, sheet in sheets.items()}
        for file, sheets in (load_document(folder / FILE, _schema()).data or {}).items()
    }


def for_file(decisions: Decisions, file: str, sheets: list[str]) -> dict[str, SheetDecision]:
    """They outlast a change of the file's kind, and of a sheet's name."""
    stem = PurePosixPath(file).with_suffix("")
    same = [name for name in decisions if PurePosixPath(name).with_suffix("") == stem]
    listed = dict(decisions[file if file in same else same[0]]) if same else {}
    pairs = (zip(new, old, strict=False) for old, new in replaced([*listed], sheets))
    olds = dict(pair for each in pairs for pair in each)
    cards = [name for name, one in listed.items() if not one.left_out]
    new = [name for name in sheets if name not in listed]
    if len(cards) == len(new) == 1 and cards[0] not in sheets:
        olds = {new[0]: cards[0]}
    for name, old in olds.items():
        one = listed[old]
        if not one.left_out and not is_withdrawn(name):
            listed[name] = replace(one, type=name if one.type == old else one.type, was=old)
        # Sums are known by their cells under any name, and new cards may well take their place.
        elif one.left_out and not (is_helper(old) or re.fullmatch(r"\w+?[0-9]+", old)):
            listed[name] = SheetDecision(left_out=in_place_of(old), was=old)
    return listed


def replaced(before: Sequence[str], after: Sequence[str]) -> list[tuple[list[str], list[str]]]:
    """Each run of names that is gone, with the new names that stand where it stood."""

    def gaps(names: Sequence[str], others: Sequence[str]) -> dict[str, list[str]]:
        found, last = defaultdict(list), ""
        for name in names:
            if name in others:
                last = name
            else:
                found[last].append(name)
        return found

    new = gaps(after, before)
    return [(old, new[at]) for at, old in gaps(before, after).items() if at in new]


def in_place_of(old: str) -> str:
    return f"it stands where '{old}' stood, which was left out"


def with_decisions(text: str, decisions: Decisions) -> str:
    """The file's text with all of these, and with its own comments."""
    from ruamel.yaml import YAML
    from ruamel.yaml.comments import CommentedMap

    def as_written(holder: Any, key: str) -> Any:
        return next((known for known in holder if str(known) == key), key)

    def inner(holder: Any, key: str) -> Any:
        if not isinstance(holder.get(key := as_written(holder, key)), dict):
            holder[key] = CommentedMap()
        return holder[key]

    def put(holder: Any, key: str, value: Any, why: str = "") -> None:
        if holder.get(key := as_written(holder, key)) != value:
            holder[key] = value
            if why:
                holder.yaml_add_eol_comment(f"{why[0].upper()}{why[1:]}.", key, column=0)

    yaml = YAML()
    yaml.width = 10_000
    before = yaml.load(text)
    data = before or CommentedMap()
    for file, sheets in decisions.items():
        for name, sheet in sheets.items():
            if sheet.left_out:
                put(inner(data, file), name, LEFT_OUT, sheet.left_out)
                continue
            entry = inner(inner(data, file), name)
            if sheet.type:
                put(entry, "type", sheet.type)
            if sheet.headings is False:
                put(entry, "headings", False, "change this to true if the first row is no card")
            for cell, is_card in sheet.rows.items():
                put(inner(entry, "rows"), cell, "card" if is_card else LEFT_OUT)
            for heading, column in sheet.columns.items():
                kind = list(column.choices) or column.type
                (typed := CommentedMap(role=column.role, type=kind)).fa.set_flow_style()
                value = column.role if kind == "text" else typed
                if column.of:
                    value = CommentedMap(role=column.role, of=column.of, language=column.language)
                    value.fa.set_flow_style()
                put(inner(entry, "columns"), heading, value, column.why)
    yaml.dump(data, written := io.StringIO())
    return ("" if before else text or _OPENING) + written.getvalue()


@cache
def _schema() -> Schema:
    return Schema(shipped_schema("spreadsheet"))


def _sheet(entry: Any) -> SheetDecision:
    if isinstance(entry, str):
        return SheetDecision(left_out=f"{FILE} says so" if entry == LEFT_OUT else "")
    columns = {}
    for heading, given in entry.get("columns", {}).items():
        role, kind = (given, "text") if isinstance(given, str) else (given["role"], given["type"])
        columns[heading] = Column(heading, role, kind if isinstance(kind, str) else tuple(kind))
        if isinstance(given, dict) and role == TRANSLATION:
            of, language = given.get("of", ""), given.get("language", "")
            columns[heading] = Column(heading, role, of=of, language=language)
    rows = {cell: what != LEFT_OUT for cell, what in entry.get("rows", {}).items()}
    return SheetDecision(columns, entry.get("type", ""), entry.get("headings"), rows)
