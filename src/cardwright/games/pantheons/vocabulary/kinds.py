"""Which cards an ability is about."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardwright.cards import Fields
from cardwright.engine.words import choice, number, record, switch, text
from cardwright.games.pantheons.board import Board
from cardwright.games.pantheons.pieces import FIELD, NONE, Piece, Player
from cardwright.markup import escape
from cardwright.sentences.english import one, plural

if TYPE_CHECKING:
    from cardwright.games.pantheons.catalogue import Card

UNITS = ("army", "monster", "hero", "ship")
PLACES = ("city", "location")
STAYING = (*UNITS, *PLACES, "terrain", "leader", "artifact")

_WHERE = {"field": "in the field", "garrison": "in a garrison", "battle": "in this battle"}

KIND_KEYS = {
    "type": choice("A card type, or 'unit' for any that fights.", (*STAYING, "unit")),
    "region": text("Only those that print this region."),
    "port": switch("Only ports."),
    "in": choice("Only units that stand there.", _WHERE),
    "up_to": number("Only those of this printed combat value or less."),
}
KIND = record(KIND_KEYS, "type")


def noun_of(card_type: str) -> str:
    return "special location" if card_type == "location" else card_type


class Kind:
    def __init__(self, data: Fields) -> None:
        self.type: str = data["type"]
        self.types = UNITS if self.type == "unit" else (self.type,)
        self.region: str = data.get("region", "")
        self.port: bool = data.get("port", False)
        self.where: str = data.get("in", "")
        self.up_to: int = data.get("up_to", 0)

    def fits(self, card: Card) -> bool:
        return (
            card.type in self.types
            and self.region in ("", card.region)
            and (card.port or not self.port)
            and (not self.up_to or card.combat <= self.up_to)
        )

    def holds(self, board: Board, piece: Piece) -> bool:
        if not self.fits(piece.card):
            return False
        if self.where == "field":
            return piece.post == FIELD
        if self.where == "garrison":
            return piece.post >= 0
        if self.where == "battle":
            sides = board.battle.sides if board.battle else ()
            return any(piece.number in side for side in sides)
        # A hero who leads another card is not a unit.
        return self.type != "unit" or piece.post != NONE

    def among(self, board: Board, player: Player) -> list[Piece]:
        types = self.types
        return [it for it in player.pieces if it.card.type in types and self.holds(board, it)]

    def wording(self, many: bool = False, adjective: str = "") -> str:
        noun = "port" if self.port else noun_of(self.type)
        if many:
            noun = plural(noun)
        # The limit comes first, or it would seem to be that of the garrison.
        limit = f"of {self.up_to} or less printed {{combat}}" if self.up_to else ""
        parts = (adjective, escape(self.region), noun, limit, _WHERE.get(self.where))
        return " ".join(filter(None, parts))

    def a(self, adjective: str = "") -> str:
        return one(self.wording(adjective=adjective))
