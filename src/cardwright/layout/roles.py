"""A card's cells by their roles, which is all that a look needs to know of any game."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import cycle
from typing import Any

from cardwright import markup
from cardwright.artwork import ArtError, Studio
from cardwright.artwork.icon_matching import fitting_icon, guess_language, named_icon
from cardwright.cards import Card, Game, freeze
from cardwright.cards.columns import COLOUR_CODE, Column, Columns
from cardwright.cards.names import slug
from cardwright.cards.picture_names import is_picture
from cardwright.cards.schema_roles import columns_by_schema
from cardwright.drawing.colours import lightness, parse_colour
from cardwright.layout.expressions import Fields
from cardwright.layout.fixed_words import LOOK, in_its_language
from cardwright.problems import Problem
from cardwright.project.bundled_icons import icon_key

# What is longer than its place holds goes into the text, after its heading.
_LONGEST_NAME, _LONGEST_COST, _LONGEST_STAT, _LONGEST_LABEL = 60, 4, 9, 20
_MOST_STATS, _BAR_LETTERS, _FOOTER_LETTERS = 10, 60, 70
_PLACED = ("name", "type", "art", "back", "quantity")
_SMALL = ("id", "number", "artist", "small print")
# These are translated with their card, or not at all.
_NOT_SAID = ("text", "flavour", "icon", "id", "number", "artist")
_SPACED_TOKEN = re.compile(r"(?<![\\{])\{(\w[\w-]*(?: [\w-]+)+)\}")
_LISTS = ("tags", "stats", "flags", "footer")
_TEXTS = ("prompt", "text", "story")
# The colours that every look defines, in the order that they are handed out.
_SUGGESTED_BY = {
    "blue": "water sea ocean ice blau wasser bleu eau azul agua spades",
    "red": "fire blood rot feuer rouge feu rojo fuego hearts",
    "green": "nature forest wood grass grun wald vert verde clubs",
    "purple": "violet arcane magic lila",
    "orange": "diamonds",
    "teal": "air wind cyan luft",
    "pink": "rosa rose",
    "brown": "earth stone erde terre tierra",
    "yellow": "gold light sun gelb jaune",
    "grey": "gray neutral none colorless colourless grau gris",
    "charcoal": "black dark darkness shadow death schwarz noir negro",
    "pearl": "white weiss blanc blanco",
}


class Roles:
    """Gives templates the name `role`. Its texts are markup, but for `name` and `back`."""

    def __init__(self, game: Game, studio: Studio) -> None:
        self._game, self._studio = game, studio

    def face(self, card: Card) -> Fields:
        name, cost, code = card.shown.get("name", card.name), None, ""
        parts: dict[str, list[Any]] = {key: [] for key in (*_LISTS, *_TEXTS)}
        several = len(self._game.fields) > 1
        if kind := card.shown.get("type", card.type.replace("-", " ").capitalize() * several):
            kind = kind if "type" in card.shown else self._said(kind)
            parts["tags"].append(_closed(kind))
        if wording := card.rules_markup.removesuffix(card.fields.get("text", "").strip()).strip():
            parts["text"].append(wording)
        titled = 0 < len(name) <= _LONGEST_NAME or not card.name
        for column, value, text in self._cells(card):
            role, label = column.role, markup.escape(column.heading.rstrip("?: ") or column.heading)
            letters = _letters(text)
            if role == "title":
                name = card.shown.get("printed_name") or self._said(str(value))
            elif role in ("prompt", "text", "flavour"):
                parts["story" if role == "flavour" else role].append(text)
            elif role == "colour" and COLOUR_CODE.fullmatch(text):
                code = f"#{text.lstrip('#')}"
            elif role == "icon" and self._named_icon(str(value)):
                continue
            elif role == "flag" and isinstance(value, bool):
                parts["flags"] += [label] * value
            elif role == "cost" and cost is None and letters <= _LONGEST_COST and titled:
                cost = text
            elif role in ("cost", "stat") and letters <= _LONGEST_STAT and _has_room(parts, label):
                parts["stats"].append([label, text])
            elif role in ("tag", "colour") and _fits(parts["tags"], letters, _BAR_LETTERS):
                parts["tags"].append(text)
            elif role in _SMALL and _fits(parts["footer"], letters, _FOOTER_LETTERS):
                parts["footer"].append(text)
            else:
                parts["text"].append(f"**{label}:** {text}" if label else text)
        if len(name) > _LONGEST_NAME:
            name, parts["prompt"] = "", [_closed(name), *parts["prompt"]]
        if not (name or parts["prompt"]) and card.name and len(parts["text"] + parts["stats"]) == 1:
            parts["prompt"] = [parts["text"].pop() if parts["text"] else parts["stats"].pop()[1]]

        art, chosen = card.fields.get("art"), self._chosen_icon(card)
        # Light lettering would be lost on a pale colour.
        pale = bool(code) and lightness(parse_colour(code)) > 0.5
        return Fields(
            "`role`",
            {key: freeze(parts[key]) for key in _LISTS}
            | {key: "\n".join(parts[key]) for key in _TEXTS}
            | {"name": name, "cost": cost, "art": art, "chosen_icon": chosen}
            | {"covered": self._covers(art), "stat_line": _stat_line(parts["stats"])}
            | {"icon": self.icon(card), "pictured": bool(art or chosen or name or not card.name)}
            | {"tone": code or self._tone(card), "pale": pale},
        )

    def back(self, card: Card) -> Fields:
        """`back` is the word that a kind of back goes by, and `answer` a card's own words there."""
        columns = self._game.columns.get(card.type, {})
        own = (name for name, column in columns.items() if column.role == "back text")
        answers = [str(card.fields[name]) for name in own if card.fields.get(name) is not None]
        word = str(card.fields.get("back") or "")
        word = "" if is_picture(word) else word
        kinds = self._game.fields.get(card.type, {}).get("back", ())
        if not word and len(self._piles) > 1:
            word, kinds = self._game.pile_of(card).capitalize(), self._piles
        answer = "\n".join(map(_closed, answers))
        tone = _tones(tuple(dict.fromkeys([*kinds, word])))[word] if word else "blue"
        entries = {"back": word, "answer": answer, "tone": tone, "pale": False}
        return Fields("`role`, on a back,", entries)

    def icon(self, card: Card) -> str | None:
        """For a card without a picture. A flashcard gets only one that it names."""
        if card.fields.get("art"):
            return None
        if (chosen := self._chosen_icon(card)) or card.shown.get("name") == "":
            return chosen
        tags = (str(value) for one, value, _ in self._cells(card) if one.role in ("tag", "colour"))
        return fitting_icon(
            card.untranslated.name, card.type.replace("-", " "), *tags, language=self._language
        )

    @cached_property
    def _language(self) -> str | None:
        source = self._game.untranslated
        texts = (f"{card.name} {card.rules_text}" for card in source.cards.values())
        return source.language or guess_language(texts)

    @cached_property
    def _columns(self) -> Columns:
        return self._game.columns or {
            kind: {name: replace(one, heading=self._heading(one)) for name, one in own.items()}
            for kind, own in columns_by_schema(self._game).items()
        }

    def _heading(self, column: Column) -> str:
        printed = column.role in ("stat", "flag", "line")
        return self._said(column.heading) if printed else column.heading

    def _said(self, text: str) -> str:
        """Nothing has translated the headings and other fields of a game that has schemas."""
        return text if self._game.columns else in_its_language(self._game, text, where=LOOK)

    @cached_property
    def _piles(self) -> list[str]:
        types = self._game.manifest["types"].values()
        return list(dict.fromkeys(one["pile"].capitalize() for one in types))

    def _cells(self, card: Card) -> Iterator[tuple[Column, Any, str]]:
        """Each that is filled and that no fixed place shows, with its value and its markup."""
        for name, column in self._columns.get(card.type, {}).items():
            value = card.fields.get(name)
            placed = name in _PLACED or column.role == "back text"
            said = str if column.role in _NOT_SAID or isinstance(value, bool) else self._said
            if value not in (None, [], {}) and not placed and card.shown.get(name) != "":
                text = card.shown.get(name) or said(_in_words(value))
                yield column, value, _closed(_SPACED_TOKEN.sub(self._as_token, text))

    def _as_token(self, found: re.Match[str]) -> str:
        """{Blue Gem} means the file `Blue Gem.png`, if there is one."""
        key = icon_key(found[1])
        return f"{{{key}}}" if self._studio.is_token(key) else found[0]

    def unknown_icons(self, card: Card) -> list[Problem]:
        problems = []
        for name, column in self._columns.get(card.type, {}).items():
            cell = card.fields.get(name) if column.role == "icon" else None
            if cell and not self._named_icon(str(cell)):
                message = f"{card.name}: There is no icon '{cell}', so it is printed as text."
                fix = "Find one with `cardwright icons`, or give the column another role."
                line = card.line_of(name)
                problems.append(Problem(card.file, line, "icon", message, fix, "warning"))
        return problems

    def _covers(self, art: Any) -> bool:
        try:
            return bool(art) and not self._studio.is_icon(art, by_look=True)
        except ArtError:
            return True  # The face's `picture` reports it, with the card's line.

    def _chosen_icon(self, card: Card) -> str | None:
        cells = (str(value) for column, value, _ in self._cells(card) if column.role == "icon")
        return next(filter(None, map(self._named_icon, cells)), None)

    def _named_icon(self, text: str) -> str | None:
        return text if self._studio.has_icon(text) else named_icon(text)

    def _tone(self, card: Card) -> str:
        """By the colour column, else by the type, else by the first tag."""
        columns, types = self._columns.get(card.type, {}), tuple(self._game.fields)
        by_role = {one.role: name for name, one in reversed(list(columns.items())) if one.choices}
        field = by_role.get("colour") or (by_role.get("tag") if len(types) == 1 else None)
        if field is None:
            return _tones(types)[card.type]
        return _tones(columns[field].choices).get(card.fields.get(field, ""), "grey")


def _in_words(value: Any) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{amount} {what}" for what, amount in value.items())
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def _stat_line(stats: list[list[str]]) -> str:
    """No line ends between a heading and its value."""
    pairs = (f"{label}\N{NO-BREAK SPACE}**{value.replace('**', '')}**" for label, value in stats)
    return "\N{NO-BREAK SPACE} ".join(pairs)


def _closed(text: str) -> str:
    """A lone star must not pair with one in the next cell."""
    if "*" not in text or any(span.bold or span.italic for span in markup.parse(text)):
        return text
    return "".join(f"{{{s.text}}}" if s.icon else markup.escape(s.text) for s in markup.parse(text))


def _letters(text: str) -> int:
    spans = markup.parse(text)
    return sum(1 if span.icon else len(span.text) for span in spans) + 1000 * ("\n" in text)


def _has_room(parts: Mapping[str, list[Any]], label: str) -> bool:
    return len(parts["stats"]) < _MOST_STATS and len(label) <= _LONGEST_LABEL


def _fits(others: list[str], letters: int, room: int) -> bool:
    return sum(len(other) + 3 for other in others) + letters <= room


@lru_cache(maxsize=64)
def _tones(values: tuple[str, ...]) -> dict[str, str]:
    """A value that suggests a colour gets it, and the others share out the rest."""
    named = {word: tone for tone, words in _SUGGESTED_BY.items() for word in (tone, *words.split())}
    own = {value: named.get(slug(value)) for value in values}
    spare = cycle([tone for tone in _SUGGESTED_BY if tone not in own.values()] or _SUGGESTED_BY)
    return {value: tone or next(spare) for value, tone in own.items()}
