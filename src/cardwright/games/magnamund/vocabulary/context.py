"""What a word has at hand when it is printed, and when it is played."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from cardwright.cards import Fields
from cardwright.markup import escape
from cardwright.sentences.english import counted, one, plural

if TYPE_CHECKING:
    from cardwright.games.magnamund.pieces import Piece

TERRAINS = (
    *("city", "fortress", "village", "port", "forest"),
    *("mountain", "plain", "marsh", "wasteland", "ruin"),
)

# What a word can need, and how to tell a designer where it is to be had.
PLACE, CHARACTER, FOE, DUEL = "place", "character", "foe", "duel"
WOUNDS, DEATH, QUEST, PEACE = "wounds", "death", "quest", "peace"
WHERE_FOUND = {
    PLACE: "on a card that stands at a location",
    CHARACTER: "for a character: on one, on an item that one carries, or with 'who'",
    FOE: "for a character in a duel: with 'boost', 'hinder', or 'when' duel, wins or dies",
    DUEL: "with 'when: duel', or on an item with 'use: battle'",
    WOUNDS: "on an item with 'use: battle'",
    DEATH: "with 'when: dies'",
    QUEST: "in a quest's reward",
    PEACE: "outside duels: with 'when' arrives, turn, round_end or captures",
}


def gold(amount: int) -> str:
    return f"{amount} {{gold}}"


class Voice:
    """Words one card. Names come out escaped, since wording is markup."""

    def __init__(self, card: Fields, cards: Mapping[str, Fields], options: Fields) -> None:
        self.card = card
        self.cards = cards
        self.options = options
        self.type: str = card["type"]
        # Stand for the character that an effect is about, and for what is its.
        self.it, self.its = "it", "its"

    @property
    def this(self) -> str:
        return f"this {self.type}"

    @property
    def own_character(self) -> str:
        return "its bearer" if self.type == "item" else self.this

    @property
    def holder(self) -> str:
        """What stands at this card's location."""
        return "its bearer" if self.card.get("use") == "equip" else self.this

    def name(self, card: str) -> str:
        return escape(self.cards[card]["name"])

    def names(self, card: str) -> str:
        fields = self.cards[card]
        return escape(fields.get("plural") or plural(fields["name"]))

    def a(self, card: str) -> str:
        """Such as "a Giak", "Lone Wolf" or "the Moonstone"."""
        fields, name = self.cards[card], self.name(card)
        if fields["type"] != "location" and not fields.get("legendary"):
            return one(name)
        if name.startswith("The "):
            return f"the {name[4:]}"
        return f"the {name}" if fields["type"] == "item" else name

    def copies(self, count: int, card: str) -> str:
        return self.a(card) if count == 1 else counted(count, self.name(card), self.names(card))


class Cue:
    """An ability at work: its card, the character it is about, and that character's duel."""

    __slots__ = ("attacking", "character", "foe", "seat", "site", "source")

    def __init__(
        self,
        source: Piece,
        character: Piece | None = None,
        foe: Piece | None = None,
        attacking: bool = False,
    ) -> None:
        self.source = source
        self.seat = source.seat
        self.site = source.site if character is None else character.site
        self.character = character
        self.foe = foe
        self.attacking = attacking
