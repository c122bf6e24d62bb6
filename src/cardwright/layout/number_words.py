"""English for the numbers and lists that an expression puts in a sentence."""

import re
from collections.abc import Iterable

_NUMBERS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve"),
)


def in_words(text: object) -> str:
    """Each whole number up to twelve is spelled out."""
    return re.sub(r"(?<![\w.,])(1[0-2]|\d)(?![.,]?\d|\w)", lambda n: _NUMBERS[int(n[0])], str(text))


def counted(number: object, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or f'{noun}s'}"


def listed(values: Iterable[object]) -> str:
    *others, last = [*map(str, values)] or [""]
    return f"{', '.join(others)} and {last}" if others else last
