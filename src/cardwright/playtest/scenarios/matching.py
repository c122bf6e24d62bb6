"""Compare what a scenario expects with the facts of a game."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from cardwright.documents import KeyPath
from cardwright.problems import suggest


@dataclass(frozen=True)
class Mismatch:
    """`path` leads into what was expected. `unknown` is for a key that the facts do not have."""

    path: KeyPath
    message: str
    unknown: bool = False

    def __str__(self) -> str:
        steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in self.path)
        return f"{''.join(steps).lstrip('.')}: {self.message}"


def matches(expected: Any, actual: Any) -> bool:
    return next(mismatches(expected, actual), None) is None


def mismatches(expected: Any, actual: Any, path: KeyPath = ()) -> Iterator[Mismatch]:
    """Mappings match by the keys given, lists exactly but in any order, scalars when equal.

    A card's bare id matches the mapping of a card in play, which has the id under `card`.
    {in_order: [...]} matches a list item by item.
    """
    if isinstance(expected, str) and isinstance(actual, Mapping) and "card" in actual:
        actual = actual["card"]
    keys = set(expected) if isinstance(expected, Mapping) else set()
    if isinstance(actual, str) and keys and keys <= {"card", "face_down"}:
        actual = {"card": actual, "face_down": False}
    if keys == {"in_order"} and isinstance(actual, list | tuple):
        yield from _in_order(expected["in_order"], list(actual), (*path, "in_order"))
    elif isinstance(expected, Mapping) and isinstance(actual, Mapping):
        yield from _in_mapping(expected, actual, path)
    elif isinstance(expected, list) and isinstance(actual, list | tuple):
        yield from _in_list(expected, list(actual), path)
    elif expected != actual or isinstance(expected, bool) != isinstance(actual, bool):
        yield _differs(path, expected, actual)


def _in_mapping(
    expected: Mapping[Any, Any], actual: Mapping[Any, Any], path: KeyPath
) -> Iterator[Mismatch]:
    # In a list, {} stands for any item. Under a key it could never fail, so it means "empty".
    if not expected and actual and path and isinstance(path[-1], str):
        yield _differs(path, expected, actual)
    facts = {str(key): value for key, value in actual.items()}
    for key, value in expected.items():
        name = str(key)
        if name in facts:
            yield from mismatches(value, facts[name], (*path, name))
        else:
            message = f"there is no such fact. {suggest(name, facts)}".strip()
            yield Mismatch((*path, name), message, unknown=True)


def _in_order(expected: Any, actual: list[Any], path: KeyPath) -> Iterator[Mismatch]:
    if not isinstance(expected, list) or len(expected) != len(actual):
        yield _differs(path, expected, actual)
        return
    for place, (item, fact) in enumerate(zip(expected, actual, strict=True)):
        if item != {}:
            yield from mismatches(item, fact, (*path, place))


def _in_list(expected: list[Any], actual: list[Any], path: KeyPath) -> Iterator[Mismatch]:
    if all(isinstance(item, str) for item in expected):
        actual = [fact.get("card", fact) if isinstance(fact, Mapping) else fact for fact in actual]
    if len(expected) != len(actual):
        yield _differs(path, expected, actual)
        return
    found = [
        [[] if item == {} else list(mismatches(item, fact, (*path, place))) for fact in actual]
        for place, item in enumerate(expected)
    ]
    partners: dict[int, int] = {}

    # A loose item may have taken the only fact that fits a strict one, so pairs are reopened.
    def pair(place: int, tried: set[int]) -> bool:
        for fact, wrong in enumerate(found[place]):
            if not wrong and fact not in tried:
                tried.add(fact)
                if fact not in partners or pair(partners[fact], tried):
                    partners[fact] = place
                    return True
        return False

    unpaired = [place for place in range(len(expected)) if not pair(place, set())]
    if not all(isinstance(expected[place], Mapping) for place in unpaired):
        yield _differs(path, expected, actual)
        return
    spare = [fact for fact in range(len(actual)) if fact not in partners]
    for place in unpaired:
        _, nearest = min((len(found[place][fact]), fact) for fact in spare)
        spare.remove(nearest)
        yield from found[place][nearest]


def _differs(path: KeyPath, expected: Any, actual: Any) -> Mismatch:
    return Mismatch(path, f"expected {_shown(expected)}, found {_shown(actual)}.")


def _shown(value: Any) -> str:
    """As a scenario would write it."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key}: {_shown(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_shown, value)) + "]"
    if isinstance(value, str) and value[:1].isalpha() and value not in ("true", "false", "null"):
        return value
    return json.dumps(value, ensure_ascii=False, default=str)
