"""What the host hands to the module: cards, abilities and options. None of it changes in play."""

from __future__ import annotations

from dataclasses import dataclass, field

from cardwright.script.primitives import extensible


@dataclass(eq=False)
class Node:
    """A phrase with what fills its slots, or a number or a word. An empty slot has phrase 0.

    For bots, a phrase has its name as its `word`, unless it only joins others, and a key for all
    that is in it as its `number`.
    """

    phrase: int
    number: int
    word: str
    parts: list[Node]


@dataclass(eq=False)
class Ability:
    """One ability of a card. `number` is its place among the card's abilities, from 0."""

    text: str
    number: int
    _node: Node
    # What each of its targets must be.
    _targets: list[Node]
    # The stats and keywords that it may change, as a flag for each.
    _traits: list[bool]
    # The price, if it does nothing unless one is paid.
    _prices: list[Node]
    # The traits again, with a bit for each.
    _bits: int = -1
    # The moments that may set it off, likewise.
    _moments: int = -1


@extensible
@dataclass(eq=False)
class Face:
    """All that is printed on a card. A token that no row of the sheet describes has index -1."""

    index: int
    # The same for cards with the same numbers, words and abilities, whatever their names.
    key: int
    id: str
    name: str
    type: str
    quantity: int
    tags: list[str]
    # The stats and keywords (together, the traits), then the other printed numbers.
    numbers: list[int]
    words: list[str]
    effects: list[Ability]
    costs: list[Ability]
    activated: list[Ability]
    triggered: list[Ability]
    # Those that hold while the card is in play, and those that change only itself, anywhere.
    lasting: list[Ability]
    intrinsic: list[Ability]
    # For bots: its structured data.
    trees: list[Node] = field(default_factory=list)


@extensible
@dataclass(eq=False)
class Setup:
    faces: list[Face]
    # The options.
    numbers: list[int]
    words: list[str]
    has_abilities: bool


@dataclass(eq=False)
class Placing:
    """A card in a scenario's position. `pile` is a place in the list of all piles."""

    face: int
    pile: int
    face_down: bool
    # An earlier or later placing, or -1.
    host: int


@dataclass(eq=False)
class Setting:
    """A field's value in a scenario's position. `holder` is a seat or a placing."""

    field: int
    holder: int
    numbers: list[int]
    words: list[str]


@dataclass(eq=False)
class Position:
    players: int
    turn: int
    round: int
    step: str
    placings: list[Placing]
    settings: list[Setting]
