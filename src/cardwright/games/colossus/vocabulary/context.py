"""What a word has at hand when it is printed, and when it is played."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from cardwright.cards import Fields
from cardwright.engine.words import number, record
from cardwright.sentences.english import joined, signed

if TYPE_CHECKING:
    from cardwright.games.colossus.pieces import Follower

COLOURS = ("white", "blue", "red", "black")

# In place of a Follower or any other target.
NOTHING = -1

# What a word can need, and how to tell a designer where it is to be had.
SUBJECT, OWN_TURN, X_PLAY = "subject", "own turn", "x-play"
WHERE_FOUND = {
    SUBJECT: "with 'target' or 'each', or on a Follower that is still on the field",
    OWN_TURN: "where it happens only in your Main Phase: on a Colossus's 'activate', an Action "
    "without Locus Trick, or with 'when: arrives' on a Gem or such a Follower",
    X_PLAY: "in X-Play: on a Snap Action, or with a Follower's 'activate'",
}


class Stats(NamedTuple):
    attack: int = 0
    defence: int = 0
    crush: int = 0
    capture: int = 0

    @classmethod
    def of(cls, fields: Fields) -> Stats:
        return cls(*(fields.get(name, 0) for name in cls._fields))

    def plus(self, other: Stats) -> Stats:
        if not any(other):
            return self
        return Stats(self[0] + other[0], self[1] + other[1], self[2] + other[2], self[3] + other[3])

    def wording(self) -> str:
        """As a change, such as "+1 Attack and −1 Defence"."""
        named = zip(self._fields, self, strict=True)
        return joined([f"{signed(by)} {name.capitalize()}" for name, by in named if by])


UNCHANGED = Stats()
CHANGE = record(
    {name: number(f"More {name.capitalize()}, or less.", -99) for name in Stats._fields}, least=1
)


class Moment(NamedTuple):
    """A word after `when`. In its wording, {this} is the card itself."""

    key: str
    wording: str
    types: tuple[str, ...]
    # About how often it comes in a card's life, for a bot's sense of its worth.
    often: float = 1.0


PLAYED, ARRIVES, ATTACKS, BLOCKS = "played", "arrives", "attacks", "blocks"
CRUSHES, DESTROYED, EXPOSED, END_PHASE = "crushes", "destroyed", "exposed", "end_phase"
_LASTING = ("colossus", "gem", "follower")
MOMENTS = {
    moment.key: moment
    for moment in (
        Moment(PLAYED, "", ("action", "snap")),
        Moment(ARRIVES, "when {this} arrives", ("gem", "follower")),
        Moment(ATTACKS, "when {this} attacks", ("follower",), 1.5),
        Moment(BLOCKS, "when {this} blocks", ("follower",), 1.5),
        Moment(CRUSHES, "when {this} hits the opposing Deck", ("follower",)),
        Moment(DESTROYED, "when {this} is destroyed", ("follower",), 0.6),
        Moment(EXPOSED, "when an attack turns one of your Locus cards face up", _LASTING),
        Moment(END_PHASE, "in your End Phase", _LASTING, 2.5),
    )
}


class Voice:
    """Words one ability."""

    def __init__(self, card: Fields) -> None:
        self.colour: str = card["colour"]
        self.this = f"this {card['type'].capitalize()}"
        self.on_follower = card["type"] == "follower"
        # What the next effect calls the Followers that it is about, and what later ones do.
        self.subject, self.pronoun = self.this, "it"
        # How long a change lasts.
        self.span = "this turn"

    def them(self) -> str:
        words, self.subject = self.subject, self.pronoun
        return words


class Cue(NamedTuple):
    """An ability as it resolves: whose it is, its target, and the Followers that it is about."""

    seat: int
    target: int
    followers: Sequence[Follower]
