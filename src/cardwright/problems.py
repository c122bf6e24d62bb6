"""A finding about the user's input: where it is, what is wrong and how to fix it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

Severity = Literal["error", "warning", "note"]


@dataclass(frozen=True)
class Problem:
    """One finding. `rule` is a short, stable slug that scripts can match."""

    file: str
    line: int | None
    rule: str
    message: str
    fix: str = ""
    severity: Severity = "error"

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        label = "" if self.severity == "error" else self.severity
        return ": ".join(part for part in (place, label, self.sentence) if part)

    @property
    def sentence(self) -> str:
        """The cause, then the fix."""
        return f"{self.message} {self.fix}".strip()

    def to_json(self) -> dict[str, str | int | None]:
        return {
            "file": self.file,
            "line": self.line,
            "rule": self.rule,
            "severity": self.severity,
            "message": self.sentence,
            "fix": self.fix,
        }


class InputError(Exception):
    """The input cannot be used. Carries every problem that was found."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class UsageError(Exception):
    """The call itself is wrong: an unknown game, say, or an option out of range."""


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def nearest(word: str, known: Iterable[str], limit: int = 3) -> list[str]:
    """The known words that `word` may be a slip for, best first."""
    from rapidfuzz import fuzz, process

    matches = process.extract(
        word, sorted(known), scorer=fuzz.ratio, processor=str.casefold, limit=limit, score_cutoff=60
    )
    return [match for match, score, _ in matches if score >= matches[0][1] - 10]


def suggest(word: str, known: Iterable[str]) -> str:
    """A fix for an unknown word: the nearest known ones, or all of them when they are few."""
    choices = sorted(set(known))
    if close := nearest(word, choices):
        return f"Did you mean {' or '.join(repr(match) for match in close)}?"
    return f"Use one of: {', '.join(choices)}." if 0 < len(choices) <= 30 else ""


def joined(words: Iterable[object], link: str = "and") -> str:
    """As in "a, b and c"."""
    *rest, last = [*map(str, words)] or [""]
    return f"{', '.join(rest)} {link} {last}" if rest else last


def either(words: Iterable[str]) -> str:
    return joined(list(words) or ["nothing"], "or")


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
