"""A card with nothing on it, for a designer to fill in with a pen."""

from collections.abc import Callable, Mapping
from typing import Any

from cardwright.artwork import Studio
from cardwright.artwork.geometry import MIDDLE, Point
from cardwright.cards.card import Card
from cardwright.cards.game import Game
from cardwright.documents.scalars import as_number
from cardwright.drawing.colours import WHITE
from cardwright.drawing.model import Box, Item, Shape
from cardwright.drawing.outlines import rectangle

# Prints nothing, but a face that sizes its text box by the rules leaves room for six lines.
_NO_RULES = " \n" * 6
_NOT_SCORES = ("number", "quantity")


class _Unwritten(int):
    """A number that prints as nothing, so that its badge is still drawn."""

    def __str__(self) -> str:
        return ""

    def __format__(self, spec: str) -> str:
        return ""


class BlankStudio(Studio):
    """Leaves white paper where a card has no picture."""

    def picture(
        self, art: str | Mapping[str, Any] | None, box: Box, seed: str, focus: Point = MIDDLE
    ) -> Item:
        if art:
            return super().picture(art, box, seed, focus)
        return Shape(rectangle(box), WHITE)


def blank_card(game: Game, kind: str, can_draw: Callable[[Card], bool]) -> Card:
    """A real card, emptied field by field. One that the face cannot do without keeps its value."""
    cards = [card for card in game.cards.values() if card.type == kind]
    empty = {
        name: _emptied(name, [card.fields.get(name) for card in cards])
        for name in game.fields.get(kind, ())
        if name not in ("id", "type")
    }

    def card_of(fields: Mapping[str, Any]) -> Card:
        return Card(f"blank-{kind}", kind, "", fields, _NO_RULES, file=game.source.file)

    if not cards or can_draw(card_of(empty)):
        return card_of(empty)
    fields = {**cards[0].fields, "art": None, "back": None}
    for name, nothing in empty.items():
        for value in (nothing, ""):
            if can_draw(card_of(fields | {name: value})):
                fields[name] = value
                break
    return card_of(fields)


def _emptied(name: str, values: list[Any]) -> Any:
    if name == "text":
        return _NO_RULES
    numbers = [value for value in values if as_number(str(value)) is not None]
    if len(numbers) * 3 >= len(values) and numbers and name not in _NOT_SCORES:
        return _Unwritten(1)
    return None
