"""Build plain data and its marks from a YAML parser's events, within fixed limits."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from cardwright.documents.document import Document, KeyPath, Mark
from cardwright.documents.scalars import quoting_fix, resolve
from cardwright.documents.unclosed_quotes import is_unclosed
from cardwright.problems import InputError, Problem

MAX_NESTING = 40
MAX_ALIASED_VALUES = 100_000
# A long text counts as several values, or aliases could repeat it into gigabytes.
_CHARACTERS_A_VALUE = 100
# The rule of two entries that were read as one, so that the second is lost.
RUN_TOGETHER = "duplicate-keys"

# `Deal 1 #2` has lost its end, whereas `Deal 1 # a note` has a comment.
_TIGHT_COMMENT = re.compile(r"\s+#[^\s#]")


class MisreadError(Exception):
    """YAML took the start of a text for syntax of its own. `line` counts from 0."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


class UnclosedQuoteError(MisreadError):
    """`start` is the parser's mark of where the text opens."""

    def __init__(self, start: Any) -> None:
        super().__init__(start.line, "A quotation mark is never closed")
        self.start = start


@dataclass(slots=True)
class _Node:
    # A scalar, a list of nodes or a dict of nodes. An alias shares them, so it costs nothing.
    value: Any
    # These three become its mark.
    line: int
    typed: str | None = None
    uncut: str | None = None
    size: int = 1
    height: int = 0
    mark: Mark | None = None


class TreeBuilder:
    """Raises the parser's errors, MisreadError, and InputError past a limit."""

    def __init__(self, file: str, lines: list[str], events: Iterator[Any], aliases: bool) -> None:
        self.problems: list[Problem] = []
        self._file = file
        self._lines = lines
        self._events = events
        self._anchors: dict[str, _Node] = {}
        self._aliased = 0
        self._takes_aliases = aliases

    def document(self) -> Document:
        root = _Node(None, 1)
        for event in self._events:
            if type(event).__name__ != "DocumentStartEvent":
                continue
            node = self._node(next(self._events), 0)
            if root.value is None:
                root = node if node.value is not None else root
            elif isinstance(root.value, list) and isinstance(node.value, list):
                root.value = root.value + node.value
            elif node.value is not None:
                message = "A second YAML document starts here, and a file holds only one."
                self._report(event.start_mark.line + 1, "syntax", message, "Remove the `---`.")
        marks: dict[KeyPath, Mark] = {}
        return Document(self._file, _flatten(root, (), marks), marks)

    def _node(self, event: Any, depth: int) -> _Node:
        kind = type(event).__name__
        if kind == "AliasEvent":
            return self._alias(event, depth)
        if (tag := event.tag) not in (None, "tag:yaml.org,2002:str"):
            raise MisreadError(
                event.start_mark.line, "YAML tags, which start with '!', are not read"
            )
        if kind != "ScalarEvent":
            node = self._collection(event, depth + 1)
        else:
            node = self._quoted(event) if event.style or tag else self._plain(event)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _alias(self, event: Any, depth: int) -> _Node:
        line = event.start_mark.line
        if event.anchor not in self._anchors:
            raise MisreadError(line, f"No earlier value has the anchor '&{event.anchor}'")
        if not self._takes_aliases:
            message, fix = "YAML aliases cannot be used here.", "Write the value out."
            raise InputError([Problem(self._file, line + 1, "limit", message, fix)])
        node = self._anchors[event.anchor]
        self._check_depth(depth + node.height, line)
        self._aliased += node.size
        if self._aliased > MAX_ALIASED_VALUES:
            message = f"Aliases here repeat more than the limit of {MAX_ALIASED_VALUES:,} values."
            raise InputError([Problem(self._file, line + 1, "limit", message, "Use fewer.")])
        return replace(node, line=line + 1)

    def _check_depth(self, depth: int, line: int) -> None:
        if depth > MAX_NESTING:
            message = f"The data is nested deeper than the limit of {MAX_NESTING} levels."
            raise InputError([Problem(self._file, line + 1, "limit", message, "Flatten it.")])

    def _plain(self, event: Any) -> _Node:
        end, text, uncut = event.end_mark, event.value, None
        line = self._lines[end.line] if end.line < len(self._lines) else ""
        if "#" in line and _TIGHT_COMMENT.match(line, end.column):
            uncut = (text + line[end.column :]).strip()
        elif event.anchor and event.anchor not in self._alias_names:
            uncut = f"&{event.anchor} {text}".strip()
        value = resolve(text)
        typed, size = None if value is text else text, 1 + len(text) // _CHARACTERS_A_VALUE
        return _Node(value, event.start_mark.line + 1, typed, uncut, size)

    @cached_property
    def _alias_names(self) -> set[str]:
        return set(re.findall(r"\*([^\s,\[\]{}]+)", "\n".join(self._lines)))

    def _quoted(self, event: Any) -> _Node:
        start, line = event.start_mark, event.start_mark.line
        if event.style in ("'", '"') and is_unclosed(self._lines, start, event.end_mark):
            raise UnclosedQuoteError(start)
        # JSON spells an emoji as two escapes; half of such a pair can never be written out.
        try:
            text = event.value.encode("utf-16", "surrogatepass").decode("utf-16")
        except UnicodeError:
            raise MisreadError(line, "A \\u escape here is not a whole character") from None
        return _Node(text, line + 1, size=1 + len(event.value) // _CHARACTERS_A_VALUE)

    def _collection(self, opening: Any, depth: int) -> _Node:
        start = opening.start_mark
        self._check_depth(depth, start.line)
        whole = _Node(None, start.line + 1)
        is_list = type(opening).__name__ == "SequenceStartEvent"
        end = (self._items if is_list else self._entries)(whole, depth).end_mark
        if opening.flow_style and start.line == end.line:
            whole.typed = self._lines[start.line][
                start.column : min(end.column, start.column + 200)
            ]
        for child in whole.value if is_list else whole.value.values():
            whole.size += child.size
            if child.height > whole.height:
                whole.height = child.height
        whole.height += 1
        return whole

    def _items(self, whole: _Node, depth: int) -> Any:
        """Fill a list, and give the event that ends it."""
        whole.value = []
        while type(event := next(self._events)).__name__ != "SequenceEndEvent":
            whole.value.append(self._node(event, depth))
        return event

    def _entries(self, whole: _Node, depth: int) -> Any:
        """Fill a mapping, and give the event that ends it."""
        own: dict[str, _Node] = {}
        merged: dict[str, _Node] = {}
        twice: list[tuple[int, str]] = []
        while (kind := type(event := next(self._events)).__name__) != "MappingEndEvent":
            is_word = kind == "ScalarEvent" and not (event.style or event.anchor or event.tag)
            name = event.value if is_word else self._key(event, depth)
            whole.size += 1 + len(name) // _CHARACTERS_A_VALUE
            node = self._node(next(self._events), depth)
            node.line = line = event.start_mark.line + 1
            if name == "<<":
                for source in node.value if isinstance(node.value, list) else [node]:
                    if not isinstance(source.value, dict):
                        raise MisreadError(line - 1, "`<<` needs an alias of keys and values")
                    merged = source.value | merged
            elif name in own:
                twice.append(
                    (line, f"'{name}' is given twice, on lines {own[name].line} and {line}.")
                )
            else:
                own[name] = node
        whole.value = merged | own if merged else own
        if twice:
            self._report_repeats(twice)
        return event

    def _key(self, event: Any, depth: int) -> str:
        key = self._node(event, depth)
        if isinstance(key.value, (list, dict)):
            raise MisreadError(key.line - 1, "A key must be a word, not a list or {braces}")
        return str(key.value) if key.typed is None else key.typed

    def _report_repeats(self, twice: list[tuple[int, str]]) -> None:
        if len(twice) > 2:
            message = f"{twice[0][1]} So are {len(twice) - 1} more keys after it."
            fix = "If a new entry starts here, put '- ' before its first key."
            self._report(twice[0][0], RUN_TOGETHER, message, fix)
        for line, message in twice if len(twice) <= 2 else ():
            self._report(line, "duplicate-key", message, "Remove one.")

    def _report(self, line: int, rule: str, message: str, fix: str) -> None:
        self.problems.append(Problem(self._file, line, rule, message, fix))


def cut_text(key: str | int | None, uncut: str) -> tuple[str, str]:
    """The message and the fix for a text that has a mark's `uncut`."""
    if uncut.startswith("&"):
        return "YAML drops a first word that starts with '&'.", quoting_fix(key, uncut)
    message = "YAML cuts this text at the '#' (for a comment, put a space after it)."
    return message, quoting_fix(key, uncut)


def _flatten(node: _Node, path: KeyPath, marks: dict[KeyPath, Mark]) -> Any:
    # All the places that aliases give a value share its mark.
    marks[path] = node.mark = node.mark or Mark(node.line, node.typed, node.uncut)
    if isinstance(node.value, dict):
        return {key: _flatten(child, (*path, key), marks) for key, child in node.value.items()}
    if isinstance(node.value, list):
        return [_flatten(child, (*path, index), marks) for index, child in enumerate(node.value)]
    return node.value
