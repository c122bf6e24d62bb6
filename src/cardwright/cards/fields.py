"""Cards' fields, as searches and deck rules compare them with what someone typed."""

from collections.abc import Mapping
from typing import Any

from cardwright.cards.card import Card
from cardwright.cards.game import Game
from cardwright.cards.names import fold
from cardwright.documents.scalars import as_flag, as_number


def field_of(game: Game, card: Card, name: str) -> Any:
    """A card's field; `pile` counts as one."""
    if name == "pile" and name not in card.fields:
        return game.pile_of(card)
    return card.fields.get(name)


def amount_of(value: Any) -> float | None:
    """A field as one number. A cost such as `{wood: 2, gold: 1}` counts as its sum."""
    parts = list(value.values()) if isinstance(value, Mapping) else [value]
    return sum(parts) if all(type(part) in (int, float) for part in parts) else None


def field_names(game: Game) -> set[str]:
    names = {name for fields in game.fields.values() for name in fields}
    return names | {name for card in game.cards.values() for name in card.fields} | {"pile"}


def same_value(value: Any, wanted: Any) -> bool:
    """Whether a field is what someone typed for it. A flag that is left out is false."""
    if isinstance(value, list):
        return any(same_value(item, wanted) for item in value) or (wanted is None and not value)
    if value is None or wanted is None:
        return value is wanted or (value is None and str(wanted).casefold() in ("false", "no"))
    if isinstance(value, bool):
        return value is as_flag(str(wanted))
    if (amount := amount_of(value)) is not None:
        return amount == as_number(str(wanted))
    return fold(str(value)) == fold(str(wanted))
