"""Read values by the type that their schema gives, so that `No` can be a name and `x` a flag."""

import re
from collections.abc import Mapping, Sequence
from copy import deepcopy
from functools import cached_property
from typing import Any, NamedTuple

from cardwright.documents.document import Document, KeyPath, Mark
from cardwright.documents.refs import Node
from cardwright.documents.scalars import as_flag, as_number
from cardwright.documents.shapes import ANY_TYPE, matching_word, members, notes_of, shape, type_of
from cardwright.documents.validation import applying
from cardwright.documents.work_limit import bulk, spend
from cardwright.documents.yaml_tree import cut_text
from cardwright.problems import Problem

_UNMARKED = Mark(0)
_PADDED = re.compile("0[0-9]")
# Asking whether something is a Mapping is slow.
_SCALARS = frozenset({str, int, float, bool})
# Keys come from the user's files, and a schema outlasts any number of saves.
_MOST_MEMBERS = 1024


class Expectation:
    """The `Shape` of all these schemas at once."""

    def __init__(self, nodes: list[Node]) -> None:
        shapes = [shape(node) for node in nodes]
        self.nodes = nodes
        self.types = ANY_TYPE.intersection(*(one.types for one in shapes))
        self.words = tuple(dict.fromkeys(word for one in shapes for word in one.words))
        self.open = all(one.open for one in shapes)
        self.free = self.open and (not self.words or all(one.free for one in shapes))
        self.chooses = any(one.chooses for one in shapes)
        self.may_note = self.chooses or any(one.notes for one in shapes)
        self.size = sum(len(one.parts) for one in shapes)
        self._settled: dict[tuple[int, ...], Parts] = {}

    @cached_property
    def always(self) -> "Parts":
        """The parts that apply whatever the value is."""
        return Parts([part for node in self.nodes for part in shape(node).parts])

    def settled(self, value: Any) -> "Parts":
        """The parts that apply to this value."""
        if not self.chooses:
            return self.always
        nodes = applying(self.nodes, value)
        key = tuple(map(id, nodes))
        if key not in self._settled:
            self._settled[key] = Parts(nodes)
        return self._settled[key]


class Parts:
    """The schemas that describe one mapping or list, with no choice left open."""

    def __init__(self, nodes: list[Node]) -> None:
        self.nodes = nodes
        self.key_schemas = [node["propertyNames"] for node in nodes if "propertyNames" in node]
        self._prefix = max((len(node.get("prefixItems", ())) for node in nodes), default=0)
        self._members: dict[str | int, Expectation] = {}

    def member(self, key: str | int) -> Expectation:
        if (member := self._members.get(key)) is None:
            if len(self._members) >= _MOST_MEMBERS:
                self._members.clear()
            member = self._members[key] = Expectation(members(self.nodes, key))
        return member

    def item(self, index: int) -> Expectation:
        return self.member(min(index, self._prefix))

    @cached_property
    def defaults(self) -> list[tuple[str, Node, Any]]:
        """Each key that has a default, with its schema and that default."""
        properties = [node.get("properties", {}) for node in self.nodes]
        spend(sum(map(len, properties)))
        return [
            (key, member, source["default"])
            for named in properties
            for key, member in named.items()
            if (source := shape(member).default) is not None
        ]


class Note(NamedTuple):
    """One of the schema's own `x-` keywords, on a text or on a key."""

    path: KeyPath
    text: str
    keyword: str
    value: Any


class Reader:
    """One pass over one value. It builds a new value and leaves the document as it is."""

    def __init__(self, document: Document) -> None:
        self.problems: dict[KeyPath, Problem] = {}
        self.notes: list[Note] = []
        self._document = document
        self._marks = document.marks
        self._mappings: list[tuple[dict[str, Any], Parts]] = []

    def read(self, value: Any, expected: Expectation, path: KeyPath) -> Any:
        if type(value) not in _SCALARS:
            if isinstance(value, (list, tuple)):
                return self._list(value, expected, path)
            if isinstance(value, (dict, Mapping)):
                return self._mapping(value, expected, path)
        mark = self._marks.get(path, _UNMARKED)
        if mark.flaw:
            self.problems[path] = self._document.problem(path, *mark.flaw)
            return value
        value = _scalar(value, mark, expected)
        if isinstance(value, str):
            if mark.uncut and expected.nodes and not (value and value in expected.words):
                message, fix = cut_text(path[-1] if path else None, mark.uncut)
                self.problems[path] = self._document.problem(path, "quoting", message, fix)
            if expected.may_note:
                self._note(value, expected.nodes, path)
        elif isinstance(value, (list, dict)):
            return self.read(value, expected, path)
        return value

    def add_defaults(self) -> None:
        """Done after validation, where a default could pass for something that the user wrote."""
        for mapping, parts in self._mappings:
            spend(5 + len(parts.defaults))
            for key, member, default in parts.defaults:
                if key not in mapping:
                    self._add_default(mapping, key, member, default)

    def _add_default(self, mapping: dict[str, Any], key: str, member: Node, default: Any) -> None:
        if type(default) in _SCALARS:
            mapping[key] = default
            return
        spend(50 + bulk(default, 10**7))
        mapping[key] = default = deepcopy(default)
        # Defaults fill a default mapping too, unless the schema is recursive.
        if isinstance(default, dict) and not _leads_to(member, member, set()):
            self._mappings.append((default, Parts(list(shape(member).parts))))

    def _list(self, value: Sequence[Any], expected: Expectation, path: KeyPath) -> list[Any]:
        spend(expected.size * (2 + len(value)))
        parts = expected.settled(list(value))
        return [self.read(item, parts.item(i), (*path, i)) for i, item in enumerate(value)]

    def _mapping(self, value: Mapping[str, Any], expected: Expectation, path: KeyPath) -> Any:
        spend(expected.size * (2 + len(value)))
        parts = expected.always
        if expected.chooses:
            # A condition must see `Good` as the `good` that it will become.
            sketch = {
                key: item
                if isinstance(item, (dict, list, tuple, Mapping))
                else _scalar(item, self._marks.get((*path, key), _UNMARKED), parts.member(key))
                for key, item in value.items()
            }
            parts = expected.settled(sketch)
        read = {
            key: self.read(item, parts.member(key), (*path, key)) for key, item in value.items()
        }
        for key in value if parts.key_schemas else ():
            self._note(str(key), parts.key_schemas, (*path, key))
        self._mappings.append((read, parts))
        return read

    def _note(self, text: str, nodes: list[Node], path: KeyPath) -> None:
        for node in nodes:
            notes = (expected := shape(node)).notes
            if expected.chooses:
                notes = tuple(n for part in applying([node], text) for n in notes_of(part))
            for keyword, value in notes:
                spend(2)
                self.notes.append(Note(path, text, keyword, value))


def _leads_to(node: Node, goal: Node, seen: set[int]) -> bool:
    for part in shape(node).parts:
        for member in part.get("properties", {}).values():
            if member is goal:
                return True
            if id(member) not in seen:
                seen.add(id(member))
                if _leads_to(member, goal, seen):
                    return True
    return False


def _scalar(value: Any, mark: Mark, expected: Expectation) -> Any:
    types, words, is_open = expected.types, expected.words, expected.open
    if isinstance(value, str):
        if expected.free or value in words:
            return value
        if is_open:
            return matching_word(value, words) or value
        typed = value
    elif type_of(value) in types:
        # Where either would do, the zeros of `007` show that it is text.
        padded = is_open and (words or types != ANY_TYPE) and _PADDED.match(mark.typed or "")
        return mark.typed if padded else value
    else:
        typed = _typed(value, mark)

    if words and (word := matching_word(typed, words)) is not None:
        return word
    if "integer" in types and (number := as_number(typed)) is not None:
        return int(number) if number == int(number) else typed if is_open else number
    if "boolean" in types and (flag := as_flag(typed)) is not None:
        return flag
    if is_open:
        return typed
    if value is None and not typed and not mark.uncut:
        return [] if "array" in types else {} if "object" in types else None
    return value


def _typed(value: Any, mark: Mark) -> str:
    if mark.typed is not None:
        return mark.typed
    return "" if value is None else str(value).lower()
