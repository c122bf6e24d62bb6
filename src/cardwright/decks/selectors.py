"""Choose cards by their pile, their type or any field."""

from collections.abc import Iterator, Mapping
from typing import Any

from cardwright.cards import Card, Game
from cardwright.cards.fields import amount_of, field_of, same_value

Selector = Mapping[str, Any]


def matches(game: Game, card: Card, selector: Selector) -> bool:
    return all(passes(field_of(game, card, name), test) for name, test in selector.items())


def passes(value: Any, test: Any) -> bool:
    if isinstance(test, Mapping):
        return (amount := amount_of(value)) is not None and within(amount, test)
    return any(same_value(value, wanted) for wanted in choices(test))


def choices(test: Any) -> list[Any]:
    return test if isinstance(test, list) else [test]


def limits(bounds: Mapping[str, Any], times: int = 1) -> tuple[int | None, int | None]:
    low, high = (bounds.get("exactly", bounds.get(end)) for end in ("min", "max"))
    return None if low is None else low * times, None if high is None else high * times


def within(number: float, bounds: Mapping[str, Any], times: int = 1) -> bool:
    low, high = limits(bounds, times)
    return (low is None or number >= low) and (high is None or number <= high)


def bounds_in_words(bounds: Mapping[str, Any], times: int = 1) -> str:
    low, high = limits(bounds, times)
    if low is None or high is None:
        return f"at most {high}" if low is None else f"at least {low}"
    return f"exactly {low}" if low == high else f"{low} to {high}"


def key_reference(value: Any) -> tuple[str, str] | None:
    """`$leader.faction` is the key `leader`, and the field `faction` of the card that it picks."""
    if not isinstance(value, str) or not value.startswith("$"):
        return None
    key, _, field = value[1:].partition(".")
    return key.lower(), field


def selectors_in(kind: Mapping[str, Any]) -> Iterator[tuple[str, Selector]]:
    yield from ((part, kind[part]) for part in ("cards", "except", "match") if part in kind)
