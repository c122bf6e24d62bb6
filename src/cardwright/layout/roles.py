"""A card's cells by their roles, which is all that a shared face needs to know of any sheet."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from cardwright import markup
from cardwright.cards import Card, Game, freeze
from cardwright.cards.columns import COLOUR_CODE, Column
from cardwright.cards.picture_names import is_picture
from cardwright.layout.expressions import Fields
from cardwright.layout.tones import tones

# What is longer than its place holds goes into the text, after its heading.
_LONGEST_NAME, _LONGEST_COST, _LONGEST_STAT, _LONGEST_LABEL = 60, 4, 9, 22
_MOST_STATS, _BAR_LETTERS, _FOOTER_LETTERS = 12, 48, 70
_SMALL = ("id", "number", "artist", "small print")


def face_roles(game: Game, card: Card) -> Fields:
    """Texts are markup, but for `name`."""
    columns = game.columns.get(card.type, {})
    name, cost, code = card.shown.get("name", card.name), None, ""
    parts: dict[str, list[Any]] = {
        key: [] for key in ("prompt", "tags", "stats", "flags", "text", "story", "footer")
    }
    if kind := card.shown.get("type", card.type.capitalize() * (len(game.fields) > 1)):
        parts["tags"].append(_closed(kind))
    if card.rules_markup != card.fields.get("text", ""):
        parts["text"].append(card.rules_markup.removesuffix(card.fields.get("text", "").strip()))
    for column, value, text in _cells(columns, card):
        role, label = column.role, markup.escape(column.heading.rstrip("?: ") or column.heading)
        letters = len(markup.plain(text)) if "\n" not in text else 1000
        if "{" in text:
            letters = sum(1 if span.icon else len(span.text) for span in markup.parse(text))
        if role == "title":
            name = str(value)
        elif role in ("prompt", "text", "flavour"):
            parts["story" if role == "flavour" else role].append(text)
        elif role == "colour" and COLOUR_CODE.fullmatch(text):
            code = f"#{text.lstrip('#')}"
        elif role == "flag" and isinstance(value, bool):
            parts["flags"] += [label] * value
        elif role == "cost" and cost is None and letters <= _LONGEST_COST and _titled(card):
            cost = text
        elif role in ("cost", "stat") and letters <= _LONGEST_STAT and _has_room(parts, label):
            parts["stats"].append([label, text])
        elif role in ("tag", "colour") and _fits(parts["tags"], letters, _BAR_LETTERS):
            parts["tags"].append(text)
        elif role in _SMALL and _fits(parts["footer"], letters, _FOOTER_LETTERS):
            parts["footer"].append(text)
        else:
            parts["text"].append(f"**{label}:** {text}" if label else text)

    roles = {column.role for column in columns.values()}
    pictured = "picture" in roles or ("name" in roles and bool(roles & {"cost", "stat"}))
    bare = not pictured and not roles & {"text", "line", "flavour", "prompt"}
    if len(name) > _LONGEST_NAME or (name and bare and cost is None):
        name, parts["prompt"] = "", [_closed(name), *parts["prompt"]]
    if not (name or parts["prompt"]) and len(parts["text"]) + len(parts["stats"]) == 1:
        parts["prompt"] = [parts["text"].pop() if parts["text"] else parts["stats"].pop()[1]]
    fields = Fields(
        {key: freeze(parts[key]) for key in ("tags", "stats", "flags", "footer")}
        | {key: "\n".join(parts[key]) for key in ("prompt", "text", "story")}
        | {"name": name, "cost": cost, "art": card.fields.get("art"), "pictured": pictured}
        | {"tone": code or _tone(game, card), "pale": _is_pale(code)}
    )
    fields.owner = "`role`"
    return fields


def back_roles(game: Game, card: Card) -> Fields:
    """`back` is the word that a kind of back goes by, and `answer` a card's own words there."""
    columns = game.columns.get(card.type, {})
    answers = (card.fields.get(name) for name, one in columns.items() if one.role == "back text")
    word = str(card.fields.get("back") or "")
    word = "" if is_picture(word) else word
    kinds = game.fields.get(card.type, {}).get("back") or [word]
    fields = Fields(
        back=word,
        answer="\n".join(_closed(str(answer)) for answer in answers if answer is not None),
        tone=_tones(tuple(dict.fromkeys([*kinds, word])))[word] if word else "blue",
    )
    fields.owner = "`role`, on a back,"
    return fields


def _cells(columns: Mapping[str, Column], card: Card) -> Iterator[tuple[Column, Any, str]]:
    """Each that is filled and that no fixed place shows, with its value and its markup."""
    for name, column in columns.items():
        value = card.fields.get(name)
        placed = name in ("name", "type", "art", "back", "quantity") or column.role == "back text"
        if value is not None and not placed and card.shown.get(name) != "":
            yield column, value, _closed(card.shown.get(name) or str(value))


def _closed(text: str) -> str:
    """A lone star must not pair with one in the next cell."""
    if "*" not in text or any(span.bold or span.italic for span in markup.parse(text)):
        return text
    return "".join(f"{{{s.text}}}" if s.icon else markup.escape(s.text) for s in markup.parse(text))


def _titled(card: Card) -> bool:
    return card.shown.get("name") != "" and len(card.name) <= _LONGEST_NAME


def _has_room(parts: Mapping[str, list[Any]], label: str) -> bool:
    return len(parts["stats"]) < _MOST_STATS and len(label) <= _LONGEST_LABEL


def _fits(others: list[str], letters: int, room: int) -> bool:
    return sum(len(other) + 3 for other in others) + letters <= room


def _tone(game: Game, card: Card) -> str:
    """By the colour column, else by the type, else by the first tag."""
    columns = game.columns.get(card.type, {})
    by_role = {one.role: name for name, one in reversed(list(columns.items())) if one.choices}
    field = by_role.get("colour") or (by_role.get("tag") if len(game.fields) == 1 else None)
    if field is None:
        return _tones(tuple(game.fields))[card.type]
    return _tones(columns[field].choices).get(card.fields.get(field, ""), "grey")


@lru_cache(maxsize=64)
def _tones(values: tuple[str, ...]) -> dict[str, str]:
    return tones(values)


def _is_pale(code: str) -> bool:
    """Whether light lettering would be lost on it."""
    if not code:
        return False
    from cardwright.drawing.colours import parse_colour

    red, green, blue = parse_colour(code)
    return 0.3 * red + 0.59 * green + 0.11 * blue > 0.5
