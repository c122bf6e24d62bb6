"""What lies on the table for all to see: cards in play, locations and each player's area."""

from __future__ import annotations

from copy import copy
from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.engine.seats import NOBODY
from cardwright.games.magnamund.catalogue import BACK, Card

# In place of a location.
NOWHERE: Final = -1


@mypyc_attr(serializable=True)
class Piece:
    """A card in play or in a backpack. While it is face down, `card` is only its back."""

    def __init__(self, number: int, card: Card, owner: int) -> None:
        self.number = number
        self.card = card
        self.face_up = card is not BACK
        self.owner = owner
        # Whom it serves: a location its controller, a structure its holder.
        self.seat = owner
        self.site = NOWHERE
        # The character that it is, or that carries it.
        self.character = NOBODY
        self.items: list[Piece] = []
        self.stake = 0
        self.progress = 0
        # Each of these lasts for one turn.
        self.moved = False
        self.last_bearer = NOBODY
        # These last for one duel.
        self.ep = self.full_ep = self.surge = 0
        # Whether it has gone back to its owner's hand since it died.
        self.returned = False
        # An item that a quest gave: it is face up, but has yet to arrive.
        self.unworn = False
        # A quest card's tallies since it was revealed.
        self.held = self.duels_won = self.captures = 0

    def turn_up(self, card: Card) -> None:
        self.card = card
        self.face_up = True

    @property
    def weapons(self) -> int:
        return len([item for item in self.items if item.card.weapon]) if self.items else 0

    def __str__(self) -> str:
        return self.card.name


@mypyc_attr(serializable=True)
class Site:
    """A location in play. Its status is stored, because it changes only after a Combat phase."""

    def __init__(self, index: int, piece: Piece) -> None:
        self.index = index
        self.piece = piece
        self.card = piece.card
        self.controller = NOBODY
        self.contested = False
        self.last_controller = NOBODY
        self.characters: list[Piece] = []
        self.items: list[Piece] = []
        self.structure: Piece | None = None

    def force(self, seat: int) -> list[Piece]:
        return [character for character in self.characters if character.seat == seat]

    def foes(self, seat: int) -> list[Piece]:
        return [character for character in self.characters if character.seat != seat]

    def occupied_by(self, seat: int) -> bool:
        for character in self.characters:  # noqa: SIM110 (a generator takes thrice as long)
            if character.seat == seat:
                return True
        return False

    def has_foes(self, seat: int) -> bool:
        for character in self.characters:  # noqa: SIM110
            if character.seat != seat:
                return True
        return False

    def has_battle(self, seat: int) -> bool:
        """Whether that seat's characters stand here with a rival's."""
        if len(self.characters) < 2:
            return False
        own = 0
        for character in self.characters:
            if character.seat == seat:
                own += 1
        return 0 < own < len(self.characters)

    def hostile_to(self, seat: int) -> bool:
        return self.contested or (self.controller != seat and self.controller != NOBODY)

    def clone(self, twins: dict[int, Piece]) -> Site:
        twin = copy(self)
        twin.piece = twins[self.piece.number]
        twin.characters = [twins[piece.number] for piece in self.characters]
        twin.items = [twins[piece.number] for piece in self.items]
        twin.structure = twins[self.structure.number] if self.structure else None
        return twin

    def __str__(self) -> str:
        return self.card.name


@mypyc_attr(serializable=True)
class Player:
    def __init__(self, seat: int, name: str) -> None:
        self.seat = seat
        self.name = name
        self.gold = 0
        self.home = NOWHERE
        self.backpack: list[Piece] = []
        # The last card of each of these lies on top.
        self.discard: list[Card] = []
        self.removed: list[Card] = []
        # Quest-only cards, until a quest calls for them.
        self.aside: list[Card] = []
        # Claimed legendaries that have left the table and may be played again.
        self.replayable: tuple[Card, ...] = ()
        self.quests: list[Piece] = []
        self.collected: list[Card] = []
        self.ante: list[Card] = []
        self.played_character = False
        self.out = False

    def clone(self, twins: dict[int, Piece]) -> Player:
        twin = copy(self)
        twin.backpack = [twins[piece.number] for piece in self.backpack]
        twin.quests = [twins[piece.number] for piece in self.quests]
        twin.discard = self.discard.copy()
        twin.removed = self.removed.copy()
        twin.aside = self.aside.copy()
        twin.collected = self.collected.copy()
        twin.ante = self.ante.copy()
        return twin

    def __str__(self) -> str:
        return self.name
