"""Neighbours in a list whose keys have `adds_up` are said as one: "gain 2 gold and 1 wood"."""

from collections.abc import Callable, Mapping
from typing import Any

from cardwright.sentences.records import Record, is_sentence_list

Data = Mapping[str, Any]


def added_up(record: Record, data: Data) -> dict[str, Any]:
    """As it is worded."""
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
