"""A deck as its list gives it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from cardwright.problems import Problem

# With a card's id after it, a denied move is any with that card, or its taking from a market.
WITH_CARD, FROM_MARKET = "with ", "from the market "


@dataclass(frozen=True)
class Deck:
    """Card ids with their copies, in the order of the list."""

    name: str
    # The cards that the list names, line by line, less the copy of each that a key picks.
    listed: Mapping[str, int]
    # Its `Key: value` lines, by the key's name in lower case.
    keys: Mapping[str, str] = field(default_factory=dict)
    # The cards that those lines pick, such as a whole quest.
    picked: Mapping[str, int] = field(default_factory=dict)
    # The cards that the others bring with them from outside the deck.
    brought: Mapping[str, int] = field(default_factory=dict)
    file: str = field(default="", compare=False)
    # For the balance lab: the kinds of move that its player makes only when there is no other.
    denied: Sequence[str] = ()
    # Picked cards that the list names as well, with the copies that it names.
    repeated: Mapping[str, int] = field(default_factory=dict, compare=False, repr=False)
    # The line that first names each card, and the line of each key as "key:".
    lines: Mapping[str, int] = field(default_factory=dict, compare=False, repr=False)
    # What was left out, such as a sideboard, and what may have been meant otherwise.
    notes: tuple[Problem, ...] = field(default=(), compare=False, repr=False)

    @property
    def held(self) -> dict[str, int]:
        """The deck itself, without what its cards bring from outside."""
        return _together(self.listed, self.picked)

    @property
    def everything(self) -> dict[str, int]:
        """All the cards that a player needs at the table."""
        return _together(self.listed, self.picked, self.brought)


def _together(*parts: Mapping[str, int]) -> dict[str, int]:
    cards: dict[str, int] = {}
    for part in parts:
        for card, copies in part.items():
            cards[card] = cards.get(card, 0) + copies
    return cards
