"""A game in progress, as bots, playtests and scenarios see it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from random import Random
from typing import Any, Final

from cardwright.engine.dice import Dice
from cardwright.engine.journal import Journal

# A verb and two numbers. Wider choices are made in several steps.
Action = tuple[str, int, int]

# Ends a step without doing more. Whenever it is legal it comes first.
DONE: Final[Action] = ("done", 0, 0)

ROUND_CAP: Final = "round_cap"


class IllegalAction(Exception):
    """The action is not among the legal ones. The state is unchanged."""


class RulesFault(Exception):
    """A mistake in a game's rules that showed in play. A script's has its file and line.

    `invariant` is "script", or the name of the invariant that was broken.
    """

    def __init__(
        self, invariant: str, message: str, file: str = "", line: int | None = None
    ) -> None:
        super().__init__(message)
        self.invariant = invariant
        self.message = message
        self.file = file
        self.line = line


@dataclass(frozen=True)
class Outcome:
    """The winning seats and why the game ended."""

    winners: tuple[int, ...]
    ending: str
    # The winners played on one side.
    allied: bool = False
    # Everybody lost, as the players of a solitaire or a cooperative game can.
    lost: bool = False

    @property
    def drawn(self) -> bool:
        """A shared win is a draw, unless the winners are allies."""
        if not self.winners:
            return not self.lost
        return len(self.winners) > 1 and not self.allied

    def won_by_all(self, players: int) -> bool:
        return len(self.winners) == players and not self.drawn

    def contested(self, players: int) -> bool:
        """Whether some players won and others did not, which no cooperative game sees."""
        return 0 < len(self.winners) < players


class View(ABC):
    """What one seat may know. It follows the state, so one serves for a whole game."""

    @abstractmethod
    def data(self) -> dict[str, Any]:
        """All of it, as plain data."""


class State(ABC):
    """Seats count from 0, in the order of play."""

    def __init__(self, dice: Dice, journal: Journal | None) -> None:
        self.dice = dice
        self.journal = journal
        # Whose decision it is, which need not be whose turn it is.
        self.seat = 0
        self.round = 1
        # Goes up with every turn of any player.
        self.turns = 0
        self.outcome: Outcome | None = None

    def is_over(self) -> bool:
        return self.outcome is not None

    @abstractmethod
    def actions(self) -> list[Action]:
        """The legal actions: at least one until the game ends. Do not change the list."""

    @abstractmethod
    def apply(self, action: Action) -> None:
        """Raises IllegalAction for any but a legal one."""

    @abstractmethod
    def words(self, action: Action) -> str:
        """A legal action as a scenario writes it: a verb, then card ids and numbers.

        Actions on like cards may read the same.
        """

    @abstractmethod
    def facts(self) -> dict[str, Any]:
        """The whole truth as plain data, for scenarios to test."""

    def gauges(self, seat: int) -> dict[str, float]:
        """How a seat stands, such as {"Gold": 7}. A report draws each name as a curve by round."""
        return {}

    @abstractmethod
    def view(self, seat: int) -> View: ...

    @abstractmethod
    def clone(self) -> State: ...

    @abstractmethod
    def resample(self, seat: int, stream: Random) -> State:
        """A clone in which all that `seat` cannot see, later dice included, is drawn afresh."""
