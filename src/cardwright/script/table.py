"""What is on the table in every game: cards, piles, players and the game itself."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Final

from cardwright.script.data import Ability, Face, Node, Setup
from cardwright.script.primitives import extensible, fail, text_key

# Who sees the cards in a pile.
NOBODY: Final = 0
OWNER: Final = 1
OTHERS: Final = 2
ALL: Final = 3

# A set of seats is a number with a bit for each.
EVERYONE: Final = 0xFFFF
FOR_EVER: Final = 1_000_000_000


@dataclass(eq=False)
class Pile:
    """Cards in the order of their arrival, so the last is on top. Read it as you would a list.

    Missing field: To change a pile, use move(card, pile), shuffle(pile) or arrange(pile, cards).
    """

    seen_by: int
    in_play: bool
    name: str = ""
    owner: Seat | None = None
    # Replaced at each change, so that a loop over a pile may move its cards.
    _cards: list[Card] = field(default_factory=list)
    _seen: int = 0

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def __len__(self) -> int:
        return len(self._cards)

    def __getitem__(self, index: Any) -> Any:
        return self._cards[index]

    def __add__(self, other: Any) -> list[Card]:
        return [*self, *other]

    def __radd__(self, other: Any) -> list[Card]:
        return [*other, *self]

    def __str__(self) -> str:
        return ", ".join([card.name for card in self._cards]) if self._cards else "nothing"

    @property
    def top(self) -> Card:
        """The card that came last."""
        if not self._cards:
            fail(
                f"The pile `{self.name}` is empty, so it has no top card. Test it first with `if`."
            )
        return self._cards[-1]


@dataclass(eq=False)
class Change:
    """To a stat or a keyword. It ends with turn `until`, or as `before` begins a later turn."""

    trait: int
    amount: int
    until: int
    before: Seat | None


@extensible
@dataclass(eq=False)
class Card:
    """One physical card. A class of your own adds its columns and its counters.

    Missing field: If it is a column of your sheet, add `NAME: int = printed()` to your card class.
    """

    __writable__ = ("host",)

    _face: Face
    pile: Pile
    _serial: int
    # The card that it lies on, such as the hero who holds an item.
    host: Card | None = None
    face_down: bool = False
    is_token: bool = False
    _owner: Seat | None = None
    _holder: Seat | None = None
    # The seats that know which card it is.
    _known: int = 0
    # Cards with one number were shuffled together, so any of them might be any other.
    _mix: int = 0
    _changes: list[Change] | None = None
    _silenced: bool = False
    # What was added to its health when it was last seen to be damaged.
    _boost: int = 0
    # As it last left play: its traits, whether it was damaged, and who controlled it.
    _last: list[int] | None = None
    _left: int = 0
    _was_damaged: bool = False
    _last_holder: Seat | None = None

    if TYPE_CHECKING:
        # A standard phrase that uses one of these is offered only if the script declares it.
        cost: int = 0
        attack: int = 0
        health: int = 0
        damage: int = 0
        exhausted: bool = False
        frozen: bool = False

        def __getattr__(self, name: str) -> Any: ...

    def __str__(self) -> str:
        return self.name

    @property
    def id(self) -> str:
        """Its id in the sheet, such as "ember-imp"."""
        return self._face.id

    @property
    def name(self) -> str:
        """Its printed name."""
        if game._watch is not None:
            game._watch.named.append(self)
        return self._face.name

    @property
    def type(self) -> str:
        """Its printed type."""
        return self._face.type

    @property
    def sheet_place(self) -> int:
        """Its place in `every_card()`, from 0."""
        return self._face.index

    @property
    def in_play(self) -> bool:
        """Move the card to a pile that is declared with in_play=True."""
        return self.pile.in_play

    @property
    def controller(self) -> Seat:
        """Move the card to another player's pile to change who controls it."""
        holder = self._holder
        if holder is None:
            fail(f"{self._face.name} has never been in a player's pile, so it is nobody's.")
        return holder

    @property
    def owner(self) -> Seat:
        """The player whose deck list has it. A shared card belongs to whoever held it last."""
        return self._owner or self.controller


@dataclass(eq=False)
class Stream:
    """One source of chance. Each use has its own, so that one does not shift another."""

    high: int = 0
    low: int = 0
    count: int = 0


@extensible
@dataclass(eq=False)
class Seat:
    """A player. A class of your own adds their piles and their counters.

    Missing field: To give every player one, add a line such as `NAME: int` to your Player class.
    """

    # From 1, in the order of play.
    number: int
    is_out: bool = False
    _bit: int = 0
    _shuffles: Stream = field(default_factory=Stream)
    _whims: Stream = field(default_factory=Stream)
    _extra_turns: int = 0
    _revealed: bool = False
    # The deck list's points: for each, its line's key, its name's, and its number.
    _points: list[int] = field(default_factory=list)
    # The kinds of move that the balance lab denies them.
    _denied: list[int] = field(default_factory=list)

    if TYPE_CHECKING:
        life: int = 0

        def __getattr__(self, name: str) -> Any: ...

    def __str__(self) -> str:
        return f"Player {self.number}"

    def deck_points(self, key: str, name: str = "") -> int:
        """What a line of their deck list gives to a name, or in all. Both are in lower case."""
        line, wanted, total = text_key(key), text_key(name), 0
        for at in range(0, len(self._points), 3):
            if self._points[at] == line and (not name or self._points[at + 1] == wanted):
                total += self._points[at + 2]
        return total

    @property
    def next(self) -> Seat:
        """The next player who is still in the game."""
        other = players[self.number - len(players)]
        while other.is_out and other is not self:
            other = players[other.number - len(players)]
        return other

    @property
    def rivals(self) -> list[Seat]:
        """The others who are still in the game, starting with the next."""
        order = players[self.number :] + players[: self.number - 1]
        return [other for other in order if not other.is_out]


@dataclass(eq=False)
class Event:
    """A moment that has come, and what it is about."""

    moment: int
    card: Card | None
    player: Seat | None
    other: Card | None
    amount: int


@dataclass(eq=False)
class Use:
    """One use of an ability. `you` controls it; `actor` is who acts in "each opponent draws"."""

    __writable__ = ("count", "done")

    this: Card
    you: Seat
    ability: Ability
    actor: Seat
    # What "it" refers to: as an object, as a subject, and in "that creature". They may differ, as
    # in "When this hits a creature, it heals".
    _it: list[Card]
    _subject: list[Card]
    _that: list[Card]
    event: Event | None = None
    # What "that player", "that many" and "if you do" refer to.
    _player: Seat | None = None
    count: int = 0
    done: bool = True
    _x: int = 0
    # The cards in play that it has chosen, which "other creatures" leaves out.
    _chosen: list[Card] | None = None
    # The cards that were looked at, less those that have been dealt with.
    _shown: list[Card] | None = None
    # What an effect's number is multiplied by, and when it gives way to another number.
    _for_each: Node | None = None
    _instead_if: Node | None = None
    _most: int = 0
    _instead: int = 0
    _times: int = 1
    # As for a Change: when what it starts is to end.
    _until: int = FOR_EVER
    _before: Seat | None = None
    # It was started by an effect, so it outlives its card's stay in play.
    _floats: bool = False
    _once: bool = False
    # When its moment comes, "it" is still what it was when the effect was put off.
    _keeps_it: bool = False
    _timing: Node | None = None
    # The effect that is being done, which tells a bot what a choice is for.
    _effect: Node | None = None
    _about_this: bool = False
    _after: bool = False
    # What was last discarded, trashed or sacrificed, and how many cards were to be looked at.
    _given: list[Card] | None = None
    _looked: int = 0
    # What has to be paid besides, whether a player has said yes, and whether they could not pay.
    _owed: int = 0
    _agreed: bool = False
    _unpaid: bool = False
    _scoring: bool = False

    @property
    def it(self) -> list[Card]:
        """The cards that were named last."""
        return self._it

    @property
    def that_player(self) -> Seat | None:
        """The player who was named last."""
        return self._player

    @that_player.setter
    def that_player(self, player: Seat | None) -> None:
        self._player = player


@dataclass(eq=False)
class Watch:
    """While people play: the cards that were named, and the dice, since the log's last line."""

    named: list[Card] = field(default_factory=list)
    # Each die's sides, then its face.
    dice: list[int] = field(default_factory=list)


def _no_setup() -> Setup:
    return Setup([], [], [], False)


def _nowhere() -> Pile:
    return Pile(ALL, False, "gone")


@extensible
@dataclass(eq=False)
class Game:
    """What belongs to no player. A class of your own adds shared piles and counters.

    Missing field: To add it, put a line such as `NAME: int` in a `class Table(Game):`.
    """

    # From 1.
    round: int = 1
    # The turns that have begun, whoever's they were.
    turns: int = 0
    _turn: int = 0
    _setup: Setup = field(default_factory=_no_setup)
    _cards: list[Card] = field(default_factory=list)
    _piles: list[Pile] = field(default_factory=list)
    _gone: Pile = field(default_factory=_nowhere)
    # Where a card is while it is played, and a token before it is placed.
    _aside: Pile = field(default_factory=_nowhere)
    _mixes: int = 0
    _dice: Stream = field(default_factory=Stream)
    _shuffles: Stream = field(default_factory=Stream)
    _forced: list[int] = field(default_factory=list)
    _step: str = ""
    # The step at which a scenario starts, until it is reached.
    _seeking: str = ""
    _setting_up: bool = False
    _winners: list[Seat] = field(default_factory=list)
    _allied: bool = False
    _lost: bool = False
    _scores: list[int] = field(default_factory=list)
    # Each player cares for their score, and not only for having the highest.
    _for_stakes: bool = False
    _ending: str = ""
    _watch: Watch | None = None

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...

    @property
    def player(self) -> Seat:
        """Whose turn it is. Use begin_turn(player) to change it."""
        return players[self._turn]


@extensible
@dataclass(eq=False)
class Options:
    """The numbers that game.yaml, --set and tune may change.

    Missing field: To add it, put a line such as `NAME: int = 5` in a `class Rules(Options):`.
    """

    if TYPE_CHECKING:
        round_cap: int = 0

        def __getattr__(self, name: str) -> Any: ...


game: Game = Game()
players: list[Seat] = []
options: Options = Options()
