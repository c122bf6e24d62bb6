"""jsonschema, set to work on linked schemas: with counted steps, and an error for each key."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any

from cardwright.documents.patterns import finds
from cardwright.documents.refs import Node, in_place
from cardwright.documents.shapes import likeliest, shape, undeclared
from cardwright.documents.work_limit import spend

# Longer texts seldom come twice.
_MOST_REMEMBERED = 1024
_LONGEST_REMEMBERED = 40


def accepts(node: Node, value: Any) -> bool:
    # Most conditions only ask for a key, and there can be dozens on one value.
    if isinstance(value, dict) and not all(map(value.__contains__, node.get("required", ()))):
        return False
    return next(errors(node, value), None) is None


def errors(node: Node, value: Any) -> Iterator[Any]:
    """jsonschema's own `descend` makes a new validator for every value, and is far slower."""
    if node.validator is None:
        node.validator = _root_validator().evolve(schema=node)
    found: Iterator[Any] = node.validator.iter_errors(value)
    return found


def applying(nodes: Iterable[Node], value: Any) -> list[Node]:
    """Every part of these schemas that describes `value`, with conditions and choices settled."""
    found: list[Node] = []
    for node in nodes:
        expected = shape(node)
        spend(2 * len(expected.parts))
        if not expected.chooses:
            found += expected.parts
            continue
        for part in expected.parts:
            found.append(part)
            if chosen := list(_chosen(part, value)):
                found += applying(chosen, value)
    return found


def _chosen(node: Node, value: Any) -> Iterator[Node]:
    if "if" in node and (branch := "then" if accepts(node["if"], value) else "else") in node:
        yield node[branch]
    if "dependentSchemas" in node and isinstance(value, dict):
        yield from (part for key, part in node["dependentSchemas"].items() if key in value)
    for key in ("anyOf", "oneOf"):
        if key in node and (likely := [node[key][i] for i in likeliest(node[key], value)]):
            valid = (branch for branch in likely if len(likely) > 1 and accepts(branch, value))
            yield next(valid, likely[0])


def _evaluated_by(node: Node, value: dict[str, Any]) -> list[Node] | None:
    """The parts whose keys `unevaluatedProperties` leaves alone; None if one takes every key."""
    expected = shape(node)
    parts = list(_evaluating(node, value) if expected.chooses else expected.parts)
    spend(2 * len(parts))
    takes_all = "additionalProperties" in node or any(
        "additionalProperties" in part or "unevaluatedProperties" in part for part in parts[1:]
    )
    return None if takes_all else parts


def _evaluating(node: Node, value: dict[str, Any]) -> Iterator[Node]:
    """Unlike the standard's, these include parts that fail: a wrong value is no unknown key."""
    yield node
    if next(in_place(node), None) is None:
        return
    parts = list(node.get("allOf", ()))
    parts += [part for key, part in node.get("dependentSchemas", {}).items() if key in value]
    if "if" in node:
        taken = ("if", "then") if accepts(node["if"], value) else ("else",)
        parts += [node[key] for key in taken if key in node]
    for branches in (node.get("anyOf", ()), node.get("oneOf", ())):
        parts += [branch for branch in branches if accepts(branch, value)] or branches
    for part in parts:
        yield from _evaluating(part, value)


@cache
def _root_validator() -> Any:
    from jsonschema import Draft202012Validator, validators

    own: dict[str, Callable[..., Any]] = {
        "allOf": _all_of,
        "items": _items,
        "properties": _properties,
        "additionalProperties": _additional,
        "unevaluatedProperties": _unevaluated,
        "pattern": _pattern,
        "patternProperties": _pattern_properties,
    }
    every = Draft202012Validator.VALIDATORS | own
    keywords = {name: _counted(name, check) for name, check in every.items()}
    return validators.extend(Draft202012Validator, keywords)({})  # type: ignore[no-untyped-call]


def _counted(keyword: str, check: Callable[..., Any]) -> Callable[..., Any]:
    def counted(validator: Any, wanted: Any, value: Any, node: Node) -> Any:
        size = len(value) if isinstance(value, (list, dict)) else 0
        parts = len(wanted) if isinstance(wanted, (list, dict)) else 0
        spend(10 + 2 * parts + (size * size // 2 if keyword == "uniqueItems" else size))
        return check(validator, wanted, value, node)

    return counted


def _member(node: Node, value: Any, key: str | int, place: str | None = None) -> list[Any]:
    """The errors in what stands at `key`. Most cards' numbers and words are other cards' too."""
    kind = type(value)
    small = kind is int or (kind is str and len(value) <= _LONGEST_REMEMBERED)
    if small and value in node.passed:
        return []
    found = list(errors(node, value))
    for error in found:
        error.path.appendleft(key)
        if place is not None:
            error.schema_path.appendleft(place)
    if small and not found and len(node.passed) < _MOST_REMEMBERED:
        node.passed.add(value)
    return found


# jsonschema's own `allOf` and `items` take over ten times as long to reach the limit of work.
def _all_of(validator: Any, parts: list[Node], value: Any, node: Node) -> Iterator[Any]:
    for index, part in enumerate(parts):
        for error in errors(part, value):
            error.schema_path.appendleft(index)
            yield error


def _items(validator: Any, member: Node, value: Any, node: Node) -> Iterator[Any]:
    if isinstance(value, list):
        for index in range(len(node.get("prefixItems", ())), len(value)):
            yield from _member(member, value[index], index)


def _properties(validator: Any, members: Any, value: Any, node: Node) -> Iterator[Any]:
    for key, member in members.items() if isinstance(value, dict) else ():
        if key in value and (found := _member(member, value[key], key, key)):
            yield from found


def _pattern(validator: Any, pattern: str, value: Any, node: Node) -> Iterator[Any]:
    if isinstance(value, str) and not finds(pattern, value):
        yield _error("no match")


def _pattern_properties(validator: Any, patterns: Any, value: Any, node: Node) -> Iterator[Any]:
    for pattern, member in patterns.items() if isinstance(value, dict) else ():
        for key in (key for key in value if finds(pattern, key)):
            yield from _member(member, value[key], key, pattern)


def _additional(validator: Any, rest: Any, value: Any, node: Node) -> Iterator[Any]:
    if isinstance(value, dict):
        yield from _other_keys(rest, value, [node])


def _unevaluated(validator: Any, rest: Any, value: Any, node: Node) -> Iterator[Any]:
    if isinstance(value, dict) and (parts := _evaluated_by(node, value)):
        yield from _other_keys(rest, value, parts)


def _other_keys(rest: Any, value: dict[str, Any], parts: list[Node]) -> Iterator[Any]:
    """An error for each key that no part declares, so that each gets its own line."""
    for key in undeclared(parts, value):
        item = value[key]
        if rest is not False:
            yield from _member(rest, item, key)
            continue
        known = [name for part in parts for name in part.get("properties", ())]
        yield _error(
            "unknown key", validator="x-unknown", validator_value=known, path=[key], instance=item
        )


def _error(message: str, **details: Any) -> Any:
    from jsonschema import ValidationError

    return ValidationError(message, **details)
