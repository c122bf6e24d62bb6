"""Roles for the fields of a game that has schemas, so that a look can lay it out too."""

from collections.abc import Mapping
from typing import Any

from cardwright.cards.columns import COLOUR_CODE, COMMON_FIELDS, Column, Columns
from cardwright.cards.game import Game
from cardwright.cards.sheets.headings import role_of

_COMMON = {field: role for role, field in reversed(COMMON_FIELDS.items())}
_MOST_CHOICES = 12


def columns_by_schema(game: Game) -> Columns:
    """An id is left out, and so is nested data such as abilities, which print as their wording."""
    columns: dict[str, dict[str, Column]] = {}
    for kind, fields in game.fields.items():
        cards = [card for card in game.cards.values() if card.type == kind]
        own = columns[kind] = {}
        for name in fields:
            values = [card.fields[name] for card in cards if card.fields.get(name) is not None]
            role = _COMMON.get(name) or _role(name, values, [one.role for one in own.values()])
            if values and role and name != "id":
                label = name.upper() if len(name) < 3 else name.replace("_", " ").capitalize()
                listed = role in ("colour", "tag") and all(isinstance(one, str) for one in values)
                choices = tuple(fields[name] or dict.fromkeys(values)) if listed else "text"
                own[name] = Column(label, role, choices)
    return columns


def _role(name: str, values: list[Any], taken: list[str]) -> str:
    hint = role_of(name)
    parts = [part for value in values for part in _parts(value)]
    if any(isinstance(part, Mapping | list) for part in parts):
        return ""
    if name == "printed_name":
        return "title"
    if all(isinstance(value, bool) for value in values):
        return "flag"
    if all(type(part) in (int, float) or len(str(part)) < 3 for part in parts):
        return "cost" if hint == "cost" and "cost" not in taken else "stat"
    if any(isinstance(value, Mapping) for value in values):
        return ""
    if all(COLOUR_CODE.fullmatch(str(value)) for value in values):
        return "colour"
    few = len(set(map(str, values))) <= min(_MOST_CHOICES, len(values) / 2)
    if few and hint == "colour" and "colour" not in taken:
        return "colour"
    return hint if hint in ("small print", "flavour", "icon") else "tag" if few else "line"


def _parts(value: Any) -> list[Any]:
    if isinstance(value, Mapping):
        return list(value.values())
    return value if isinstance(value, list) else [value]
