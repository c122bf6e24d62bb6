"""The shapes that a script gives to structured data: abilities, columns, options and positions."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from cardwright.sentences.templates import Template

Path = tuple[str | int, ...]
# The wording of a whole record, and the key that holds an ability's title.
TEXT, TITLE = "text", "name"
_BLANKS: dict[str, Any] = {"int": 0, "bool": False, "str": "", "list": [], "dict": {}, "record": {}}
Data = Mapping[str, Any]


@dataclass(frozen=True, eq=False)
class Shape:
    """`kind` is int, bool, str, list, dict or record."""

    kind: str
    item: Shape | None = None
    record: Record | None = None
    optional: bool = False

    @property
    def innermost(self) -> Shape:
        return self.item.innermost if self.item else self


@dataclass(frozen=True, eq=False)
class Key:
    """`name` is as in YAML, and `attribute` as in the script. `settings` are those of `says`."""

    name: str
    attribute: str
    shape: Shape
    wordings: tuple[Template, ...]
    settings: Mapping[str, Any]
    place: tuple[str, int]

    @property
    def default(self) -> Any:
        """A key that has it counts as left out."""
        if self.settings["default"] is not None or self.shape.optional:
            return self.settings["default"]
        return _BLANKS[self.shape.kind]


@dataclass(eq=False)
class Record:
    """A mapping. `least` and `most` limit its keys, which may be worded `as_written`."""

    name: str
    about: str = ""
    keys: dict[str, Key] = field(default_factory=dict)
    wordings: dict[str, tuple[Template, ...]] = field(default_factory=dict)
    least: int = 0
    most: int = 0
    as_written: bool = False


def is_sentence_list(key: Key) -> bool:
    """Each item of such a column of a card may be typed as a sentence."""
    item = key.shape.item
    return key.shape.kind == "list" and item is not None and item.record is not None


def record_schema(record: Record) -> dict[str, Any]:
    schema: dict[str, Any] = {
        "type": "object",
        "properties": {name: key_schema(key) for name, key in record.keys.items()},
        "required": [name for name, key in record.keys.items() if key.settings["required"]],
        "minProperties": record.least,
        "additionalProperties": False,
    }
    return schema | ({"maxProperties": record.most} if record.most else {})


def key_schema(key: Key) -> dict[str, Any]:
    schema = _schema(key.shape, key.settings)
    if key.settings["fewest"]:
        schema["minItems" if key.shape.kind == "list" else "minProperties"] = key.settings["fewest"]
    return ({"description": key.settings["about"]} if key.settings["about"] else {}) | schema


def _schema(shape: Shape, settings: Mapping[str, Any]) -> dict[str, Any]:
    if shape.record:
        return record_schema(shape.record)
    if shape.item and shape.kind == "list":
        return {"type": "array", "items": _schema(shape.item, settings)}
    if shape.item:
        names = {"propertyNames": {"enum": settings["one_of"]}} if settings["one_of"] else {}
        values = _schema(shape.item, {**settings, "one_of": []})
        return {"type": "object", "additionalProperties": values, **names}
    if shape.kind == "int":
        return {"type": "integer", "minimum": settings["least"], "maximum": settings["most"]}
    if shape.kind == "bool":
        return {"type": "boolean"}
    if settings["one_of"] and not settings["among"]:
        return {"enum": settings["one_of"]}
    return {"type": "string"} | ({"x-card": settings["card"]} if settings["card"] else {})


def given(
    record: Record, data: Mapping[str, Any], at: Path = ()
) -> Iterator[tuple[Path, Key, Any]]:
    """Every value at any depth, in the order written, unless it is its key's default."""
    for name, value in data.items():
        if (key := record.keys.get(name)) and value not in (key.default, ()):
            yield from _given(key, key.shape, value, (*at, name))


def _given(key: Key, shape: Shape, value: Any, at: Path) -> Iterator[tuple[Path, Key, Any]]:
    yield at, key, value
    if shape.record and isinstance(value, Mapping):
        yield from given(shape.record, value, at)
    elif shape.item and not isinstance(value, str):
        for step, item in value.items() if shape.kind == "dict" else enumerate(value):
            yield from _given(key, shape.item, item, (*at, step))


def filled(key: Key, value: Any) -> Any:
    """As a module takes it: with every key, under its name in the script."""
    return _filled(key.shape, key.default if value is None else value)


def filled_record(record: Record, data: Mapping[str, Any], nth: int = 0) -> dict[str, Any]:
    values = {key.attribute: filled(key, data.get(name)) for name, key in record.keys.items()}
    return values | {"nth": nth}


def _filled(shape: Shape, value: Any, nth: int = 0) -> Any:
    if value is None:
        return None
    if shape.record:
        return filled_record(shape.record, value, nth)
    if shape.item and shape.kind == "dict":
        return {str(name): _filled(shape.item, item) for name, item in value.items()}
    if shape.item:
        # A sentence that was not understood is not played.
        items = [*enumerate(value)]
        items = [each for each in items if not (shape.item.record and isinstance(each[1], str))]
        return [_filled(shape.item, item, at) for at, item in items]
    return value


def added_up(record: Record, data: Data) -> dict[str, Any]:
    """As it is worded. Neighbours whose keys have `adds_up` are one: "gain 2 gold and 1 wood"."""
    return _with_lists(record, data, _joined)


def taken_apart(record: Record, data: Data) -> dict[str, Any]:
    """As it is stored: an item for each such key, in the order of their declaration."""
    return _with_lists(record, data, _parted)


def _with_lists(
    record: Record, data: Data, change: Callable[[Record, list[Data]], list[Data]]
) -> dict[str, Any]:
    changed = dict(data)
    for name, key in record.keys.items():
        if name in data and key.shape.record:
            changed[name] = _with_lists(key.shape.record, data[name], change)
        elif name in data and is_sentence_list(key) and (inner := key.shape.innermost.record):
            changed[name] = change(inner, [_with_lists(inner, item, change) for item in data[name]])
    return changed


def _adds_up(record: Record, item: Data) -> bool:
    return bool(item) and all(record.keys[name].settings["adds_up"] for name in item)


def _joined(record: Record, items: list[Data]) -> list[Data]:
    joined: list[Data] = []
    for item in items:
        is_more = joined and _adds_up(record, joined[-1]) and _adds_up(record, item)
        joined.append(_sum(joined.pop(), item) if is_more else item)
    return joined


def _sum(one: Any, other: Any) -> Any:
    if not isinstance(one, Mapping):
        return one + other
    return {**one, **other, **{name: _sum(one[name], other[name]) for name in one if name in other}}


def _parted(record: Record, items: list[Data]) -> list[Data]:
    parted: list[Data] = []
    for item in items:
        parts = [{name: item[name]} for name in record.keys if name in item]
        parted += parts if _adds_up(record, item) else [item]
    return parted
