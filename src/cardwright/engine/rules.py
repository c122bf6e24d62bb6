"""What a game's rules offer, as a script or through the `cardwright.rules` entry point."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from cardwright.cards import Card, Fields, Game, Vocabulary
from cardwright.decks import Deck
from cardwright.documents import KeyPath
from cardwright.engine.dice import derive_seed
from cardwright.engine.guide import Guide
from cardwright.engine.journal import Expected, Journal, Mark
from cardwright.engine.state import Action, Outcome, State, View
from cardwright.problems import Problem, UsageError


class PositionError(Exception):
    """A scenario's position cannot be laid out, because of what stands at `path` in it."""

    def __init__(self, path: KeyPath, message: str) -> None:
        super().__init__(message)
        self.path = path


class Bot(ABC):
    """Plays one seat of one game."""

    @abstractmethod
    def choose(self, view: View, actions: list[Action]) -> Action:
        """Called only when there is more than one action."""


class RandomBot(Bot):
    """Takes every legal action with the same chance."""

    def __init__(self, stream: Random) -> None:
        self.stream = stream

    def choose(self, view: View, actions: list[Action]) -> Action:
        # Only random() is promised to give the same numbers in every version of Python.
        return actions[int(self.stream.random() * len(actions))]


@dataclass(frozen=True)
class Finished:
    """A game that a table played to its end by itself."""

    outcome: Outcome
    rounds: int
    # The moves that were chosen from more than one.
    decisions: int
    # Kept if the game was audited or followed.
    marks: frozenset[Mark]
    # Kept if it was followed: each seat's gauges after each round, and each mark's first round.
    gauges: dict[int, list[dict[str, float]]]
    firsts: dict[Mark, int]


@dataclass(frozen=True)
class Sentence:
    """One of a card's sentences, as typed. One that is not played has a `reason`."""

    text: str
    played: bool
    reason: str


class Auditor(ABC):
    """Watches one game for broken invariants."""

    @abstractmethod
    def broken(self) -> list[tuple[str, str]]:
        """Each invariant broken by the last action: its name, and what is wrong."""


class Table(ABC):
    """Cards and options made ready once, to deal any number of games."""

    @abstractmethod
    def deal(self, decks: Sequence[Deck], seed: int, journal: Journal | None = None) -> State:
        """Set up a game with one deck for each seat."""

    @abstractmethod
    def arrange(self, position: Fields, journal: Journal) -> State:
        """Lay out a position that passed `Rules.position_schema`. Raises PositionError."""

    @abstractmethod
    def auditor(self, state: State) -> Auditor:
        """For a state with a journal, before its first action."""

    @abstractmethod
    def expected(self, deck: Deck) -> list[Expected]:
        """All that the deck's cards can do."""

    def plays_cards(self) -> bool:
        """False if the rules do not say that cards are played, as in a betting game."""
        return True

    @abstractmethod
    def heuristic_bot(self, stream: Random) -> Bot: ...

    def random_bot(self, seed: int, seat: int) -> Bot:
        """For that seat of the game with that seed."""
        return RandomBot(Random(derive_seed(seed, "bot", seat)))

    def named_bot(self, name: str, seed: int, seat: int) -> Bot | None:
        """For a table that has its own way to make every one of `Rules.bot_names`."""
        return None

    def play_games(
        self,
        games: Sequence[tuple[int, Sequence[Deck]]],
        *,
        audited: bool,
        followed: bool,
        bots: Sequence[Sequence[str]] = (),
    ) -> list[Finished | None]:
        """A quicker way to play games, each a seed and its decks, with `random_bot` in every seat.

        Only a script is asked for other `bots`, which are named by game and seat.
        A game that is given as None, such as one that fails, is then played move by move.
        """
        return [None for _ in games]

    def guide(self) -> Guide:
        """For the search bot, which works without a game's own but needs far more time."""
        return Guide()


class Rules(ABC):
    """One game's rules. Loading them is quick: heavy parts wait until `table` is called."""

    vocabulary: Vocabulary
    # The fewest and the most players.
    players: tuple[int, int]
    # Every way in which a game can end.
    endings: tuple[str, ...]
    # The first word of every action.
    verbs: frozenset[str]
    # A script's other names for kinds of move.
    tags: frozenset[str] = frozenset()
    # The other words that an action may hold, besides card ids and numbers.
    nouns: frozenset[str] = frozenset()
    # There are no deck lists: the table deals the game's cards, and ignores the decks it is given.
    shares_cards: bool = False
    # The fields of a card that hold sentences which are played.
    sentence_fields: tuple[str, ...] = ()
    # The types and the fields that the rules themselves name. Scenarios' cards may always use them.
    card_types: tuple[str, ...] = ()
    card_fields: tuple[str, ...] = ()

    @abstractmethod
    def table(self, cards: Mapping[str, Card], options: Fields) -> Table: ...

    @abstractmethod
    def position_schema(self) -> Mapping[str, Any]:
        """The JSON Schema of a scenario's `position`."""

    def bot_names(self) -> dict[str, str]:
        """Each name that may be asked for, and the bot that it stands for."""
        return {name: name for name in ("heuristic", "random", "search")}

    def problems(self, game: Game, *, playing: bool) -> list[Problem]:
        """What is wrong with a script, or with the game's cards for it."""
        return []

    def sentences(self, cards: Mapping[str, Card]) -> dict[str, list[Sentence]]:
        """Those of each card, by its id, if the rules read sentences."""
        return {}

    def chart_data(self, options: Fields) -> Mapping[str, Any]:
        """The engine's own tables, as plain data for the printed charts."""
        return {}

    def odds(
        self, options: Fields, attacker: str, defender: str, table: str | None
    ) -> Mapping[str, float]:
        """The exact chance of each end of a duel between two fighters, as the user typed them."""
        raise UsageError("This game has no duels to give odds for.")
