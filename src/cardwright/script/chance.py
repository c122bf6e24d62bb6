"""Dice and lots, all from the game's seed."""

from collections.abc import Sequence
from typing import Final, TypeVar

from cardwright.script.primitives import fail, random_below
from cardwright.script.table import Stream, game, players

T = TypeVar("T")

# A seed's low half is multiplied by STREAMS, and one of these is added.
STREAMS: Final = 64
FIRST_SHUFFLES: Final = 16
FIRST_WHIMS: Final = 32


def roll(sides: int = 6) -> int:
    """A die's face, from 1 to `sides`. A scenario's `dice` come first."""
    face = _face_of(sides)
    if game._watch is not None:
        game._watch.dice.extend([sides, face])
    return face


def _face_of(sides: int) -> int:
    if sides < 1:
        fail(f"A die needs at least one side, not {sides}.")
    if game._forced:
        return (game._forced.pop(0) - 1) % sides + 1
    return below(game._dice, sides) + 1


def pick(things: Sequence[T]) -> T:
    """One of them at random. It is a roll of a die with a side for each."""
    if len(things) == 0:
        fail("There is nothing to pick from. Test the list first with `if`.")
    return things[_face_of(len(things)) - 1]


def shuffled(things: Sequence[T]) -> list[T]:
    """A new list of them, in a random order that everybody knows."""
    return mixed(list(things), game._shuffles)


def mixed(things: list[T], stream: Stream) -> list[T]:
    for last in range(len(things) - 1, 0, -1):
        other = below(stream, last + 1)
        things[last], things[other] = things[other], things[last]
    return things


def below(stream: Stream, bound: int) -> int:
    stream.count += 1
    return random_below(stream.high, stream.low, stream.count - 1, bound)


def seed_streams(high: int, low: int) -> None:
    game._dice = Stream(high, low * STREAMS)
    game._shuffles = Stream(high, low * STREAMS + 1)
    for player in players:
        player._shuffles = Stream(high, low * STREAMS + FIRST_SHUFFLES + player.number)
        player._whims = Stream(high, low * STREAMS + FIRST_WHIMS + player.number)
