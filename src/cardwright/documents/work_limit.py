"""Bound the work that a project's schemas and layouts can ask for.

Steps are counted and not timed, so that a project passes or fails alike on every machine.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

_LEFT: ContextVar[list[float] | None] = ContextVar("steps left", default=None)


class OverworkError(Exception):
    """More steps were spent than `limited` allowed."""


@contextmanager
def limited(steps: float) -> Iterator[None]:
    token = _LEFT.set([steps])
    try:
        yield
    finally:
        _LEFT.reset(token)


def spend(steps: float) -> None:
    """A step is about a microsecond's work. Outside `limited` it is free."""
    if (left := _LEFT.get()) is not None:
        left[0] -= steps
        if left[0] < 0:
            raise OverworkError


def steps_left() -> float:
    return left[0] if (left := _LEFT.get()) is not None else 0.0


def bulk(value: Any, most: int) -> int:
    """About how many characters it takes to write the value. Counting stops just past `most`."""
    if isinstance(value, str):
        return 4 + len(value)
    total, waiting = 0, [value]
    while waiting and total <= most:
        item = waiting.pop()
        total += 4
        if isinstance(item, str):
            total += len(item)
        elif isinstance(item, (list, tuple)):
            waiting += item
        elif item is not None and not isinstance(item, int) and isinstance(item, Mapping):
            waiting += (*item, *item.values())
    return total
