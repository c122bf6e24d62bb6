"""What happened in a game, for those who ask: a replay, or a check of the rules."""

from dataclasses import dataclass
from typing import NamedTuple


class Event(NamedTuple):
    """`text` is a whole sentence. `depth` is 0 for a round, 1 for a turn and more within it."""

    kind: str
    text: str
    depth: int


class Mark(NamedTuple):
    """Something that a card can do, which enough games should show.

    `kind` is "played", "fired" or "reached"; `part` tells one card's abilities apart.
    """

    kind: str
    card: str
    part: int = 0


@dataclass(frozen=True)
class Expected:
    """A mark, and the finding to give the designer if it never shows."""

    mark: Mark
    finding: str


class Journal:
    """A state without one plays faster. Clones and resampled states have none."""

    def __init__(self, telling: bool = False) -> None:
        self.telling = telling
        self.events: list[Event] = []
        self.marks: set[Mark] = set()
