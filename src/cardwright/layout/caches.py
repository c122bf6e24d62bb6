"""What is worked out for one card and kept for the next, within a fixed size."""

from typing import Any, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Cache(dict[K, V]):
    """Starts again when it is full, which leaves a look-up as quick as any dict's."""

    def __init__(self, capacity: int) -> None:
        super().__init__()
        self._capacity = capacity

    def __setitem__(self, key: K, value: V) -> None:
        if len(self) >= self._capacity:
            self.clear()
        super().__setitem__(key, value)


class Caches:
    """Those of one designer, so that they can be emptied together."""

    def __init__(self) -> None:
        self._all: list[Cache[Any, Any]] = []

    def new(self, capacity: int = 256) -> Cache[Any, Any]:
        self._all.append(Cache(capacity))
        return self._all[-1]

    def clear(self) -> None:
        for cache in self._all:
            cache.clear()
