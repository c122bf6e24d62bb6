"""Data from a user's file, with the place where each value stands."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardwright.problems import Problem, Severity

KeyPath = tuple[str | int, ...]


class Mark(NamedTuple):
    """Where a value stands, and how it was typed."""

    line: int
    # The characters behind a number, a flag, or one-line {braces} or [brackets].
    typed: str | None = None
    # All that was typed, when YAML dropped a part that may have been meant as text.
    uncut: str | None = None
    # In a spreadsheet: the sheet, row and column, in words.
    cell: str = ""
    # The rule, message and fix of a value that could not be read.
    flaw: tuple[str, str, str] | None = None
    # What a cell shows, where that is to be printed in place of its value.
    shown: str | None = None
    # For a row: its cells in other languages, by language and field.
    translations: Mapping[str, Mapping[str, str]] | None = None


@dataclass(frozen=True)
class Document:
    """`file` is as messages show it. `data` is plain lists, scalars and dicts with text keys."""

    file: str
    data: Any
    marks: Mapping[KeyPath, Mark] = field(default_factory=dict, repr=False)

    def at(self, path: KeyPath) -> Any:
        value = self.data
        for step in path:
            value = value[step]
        return value

    def part(self, path: KeyPath) -> "Document":
        """What stands at that path, as a document of its own."""
        depth = len(path)
        marks = {key[depth:]: mark for key, mark in self.marks.items() if key[:depth] == path}
        return Document(self.file, self.at(path), marks)

    def line(self, path: KeyPath) -> int:
        """The line of the nearest thing on that path, or 0 for data that came from no file."""
        return self.mark(path).line

    def mark(self, path: KeyPath) -> Mark:
        """That of the nearest thing on that path."""
        for length in range(len(path), -1, -1):
            if mark := self.marks.get(tuple(path[:length])):
                return mark
        return Mark(0)

    def problem(
        self, path: KeyPath, rule: str, message: str, fix: str = "", severity: Severity = "error"
    ) -> Problem:
        mark = self.mark(path)
        message = f"{mark.cell}: {message}" if mark.cell else message
        return Problem(self.file, mark.line or None, rule, message, fix, severity)


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """Each once, file by file and from the top down."""
    unique = dict.fromkeys(problems)
    files = {file: index for index, file in enumerate(dict.fromkeys(p.file for p in unique))}
    return sorted(unique, key=lambda problem: (files[problem.file], problem.line or 0))
