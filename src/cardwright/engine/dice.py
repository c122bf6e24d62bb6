"""Seeded chance, in separate streams so that one use does not shift another."""

from __future__ import annotations

import hashlib
from copy import copy
from random import Random


def derive_seed(seed: int, *labels: str | int) -> int:
    """A seed of its own for each label, the same on every machine."""
    digest = hashlib.blake2b(repr((seed, *labels)).encode(), digest_size=6).digest()
    return int.from_bytes(digest, "big")


class Dice:
    """Rolls the faces in `forced` first, which is how a scenario loads them."""

    def __init__(self, stream: Random) -> None:
        self.stream = stream
        self.forced: list[int] = []

    def roll(self, sides: int) -> int:
        """A face from 0 to `sides` - 1."""
        if self.forced:
            return self.forced.pop(0) % sides
        return int(self.stream.random() * sides)

    def clone(self) -> Dice:
        twin = Dice(copy(self.stream))
        twin.forced = self.forced.copy()
        return twin
