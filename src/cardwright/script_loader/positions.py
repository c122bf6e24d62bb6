"""A scenario's position, in the words of the script's own declarations."""

import re
from typing import Any

from cardwright.cards import Fields
from cardwright.cards.frozen import thaw
from cardwright.documents import KeyPath
from cardwright.engine.rules import PositionError
from cardwright.problems import suggest
from cardwright.script_loader.generated_code import item_type, settable, shown_fields
from cardwright.script_loader.literals import LARGEST
from cardwright.script_loader.outline import CARD, GAME, NOBODY, SEAT, Field, Outline
from cardwright.sentences.records import record_schema

MOST_ITEMS = 1000


def seats_named(position: Fields) -> int:
    """In a script's own notation, the players are called p1, p2 and so on."""
    return max(map(int, re.findall(r"'p([1-9])'", repr(thaw(position)))), default=1)


def position_schema(outline: Outline) -> dict[str, Any]:
    if outline.own_position:
        return record_schema(outline.own_position)

    def value(each: Field) -> dict[str, Any]:
        type_ = item_type(each)
        plain: dict[str, dict[str, Any]] = {
            "int": {"type": "integer", "minimum": -LARGEST, "maximum": LARGEST},
            "bool": {"type": "boolean"},
            "Seat": {"type": "integer", "minimum": 1},
        }
        schema = plain.get(type_, {"type": "string"})
        if type_ in outline.enums:
            schema = {"enum": [name.lower() for name in outline.enums[type_][1]]}
        if each.role == "secret":
            schema |= {"minimum": each.values[0], "maximum": each.values[1]}
        if each.type.endswith("|None"):
            return {"if": {"type": "null"}, "else": schema}
        if each.type.startswith("list["):
            return {"type": "array", "items": schema, "maxItems": MOST_ITEMS}
        return schema

    def holder(name: str, **more: Any) -> dict[str, Any]:
        fields = {each.name: value(each) for each in shown_fields(outline, name)}
        piles = {each.name: {"$ref": "#/$defs/pile"} for each in outline.of(name, "pile")}
        return {
            "type": "object",
            "properties": more | fields | piles,
            "additionalProperties": False,
        }

    keywords = [each.name for each in outline.of(CARD, "keyword")]
    card = holder(
        CARD,
        card={"type": "string"},
        host={"type": ["string", "null"]},
        face_down={"type": "boolean"},
        keywords={"type": "array", "items": {"enum": keywords}},
        **{each.name: value(each) for each in outline.of(CARD, "stat")},
    )
    fewest, most = outline.players
    number = {"type": "integer", "minimum": 1, "maximum": 10_000}
    return holder(
        GAME,
        turn=number | {"maximum": most},
        round=number,
        step={"enum": ["set_up", *outline.marked("step")]},
        players={
            "type": "array",
            "items": holder(SEAT),
            "maxItems": most,
            "description": f"Those left out, up to {fewest}, have nothing.",
        },
    ) | {
        "$defs": {
            "pile": {
                "type": "array",
                "maxItems": MOST_ITEMS,
                "items": card | {"type": ["string", "object"], "required": ["card"]},
            }
        }
    }


class Layout:
    """`data` is the position as the module takes it. Raises PositionError."""

    def __init__(self, outline: Outline, places: dict[str, int], position: Fields) -> None:
        self.outline, self.places = outline, places
        seats = list(position.get("players", ()))
        self.players = max(len(seats), outline.players[0])
        self.ids: list[str] = []
        self.placings: list[dict[str, Any]] = []
        holders: list[tuple[str, int, Fields, KeyPath]] = [(GAME, 0, position, ())]
        holders += [(SEAT, at, seat, ("players", at)) for at, seat in enumerate(seats)]
        shared, own = outline.of(GAME, "pile"), outline.of(SEAT, "pile")
        for holder, seat, data, path in list(holders):
            first = 0 if holder == GAME else len(shared) + seat * len(own)
            for pile, each in enumerate(outline.of(holder, "pile"), first):
                listed = list(enumerate(data.get(each.name, ())))
                # A pile that nobody sees is listed from the top.
                for at, card in reversed(listed) if each.settings["seen_by"] == NOBODY else listed:
                    card = {"card": card} if isinstance(card, str) else card
                    holders.append((CARD, len(self.ids), card, (*path, each.name, at)))
                    self._place(card, pile, (*path, each.name, at))
        settings = []
        for holder, at, data, path in holders:
            data = {**data, **dict.fromkeys(data.get("keywords", ()) if holder == CARD else (), 1)}
            if holder == CARD and data.get("host"):
                self._host(at, data["host"], (*path, "host"))
            settings += [
                {"field": number, "holder": at, **self._values(each, data[each.name], path)}
                for number, each in enumerate(settable(outline))
                if each.holder == holder and each.name in data
            ]
        self.data = {
            "players": self.players,
            "turn": self._seat(position.get("turn", 1), ("turn",)),
            "round": int(position.get("round", 1)),
            "step": position.get("step", ""),
            "placings": self.placings,
            "settings": settings,
        }

    def _place(self, card: Fields, pile: int, path: KeyPath) -> None:
        key = card["card"]
        if key not in self.places:
            raise PositionError(
                path, f"No card has the id '{key}'. {suggest(key, self.places)}".strip()
            )
        self.ids.append(key)
        face_down = card.get("face_down", False)
        self.placings.append(
            {"face": self.places[key], "pile": pile, "face_down": face_down, "host": -1}
        )

    def _host(self, at: int, word: str, path: KeyPath) -> None:
        self.placings[at]["host"] = under = self._card(word, path)
        while under not in (at, -1):
            under = self.placings[under]["host"]
        if under == at:
            message = f"This card would lie on itself. For a second copy, write {self.ids[at]}#2."
            raise PositionError(path, message)

    def _card(self, word: str, path: KeyPath) -> int:
        key, _, copy = word.partition("#")
        found = [at for at, each in enumerate(self.ids) if each == key]
        copies = {str(number): at for number, at in enumerate(found, 1)}
        if (copy or "1") not in copies:
            message = f"'{word}' is not in any pile of this position."
            has = f"It has {len(found)} of that card." if found else suggest(key, self.ids)
            raise PositionError(path, f"{message} {has}".strip())
        return copies[copy or "1"]

    def _seat(self, number: int, path: KeyPath) -> int:
        if number > self.players:
            raise PositionError(
                path, f"There are {self.players} players, so none is number {number}."
            )
        return int(number) - 1

    def _values(self, each: Field, value: Any, path: KeyPath) -> dict[str, list[Any]]:
        type_, path = item_type(each), (*path, each.name)
        items = list(value) if isinstance(value, list | tuple) else [value] * (value is not None)
        if type_ == "str":
            return {"numbers": [], "words": items}
        if type_ in self.outline.enums:
            members = [name.lower() for name in self.outline.enums[type_][1]]
            items = [members.index(item) for item in items]
        elif type_ in (CARD, SEAT):
            items = [(self._card if type_ == CARD else self._seat)(item, path) for item in items]
        return {"numbers": [*map(int, items)], "words": []}
