"""Cards and options as the data that the module is given."""

import ast
import zlib
from collections.abc import Iterator, Mapping
from copy import copy
from functools import reduce
from operator import or_
from pathlib import PurePath
from typing import Any

from cardwright.cards import Card, Fields
from cardwright.cards.columns import TICKS
from cardwright.cards.names import slug
from cardwright.problems import Problem, Severity, suggest
from cardwright.script_loader.literals import LARGEST
from cardwright.script_loader.outline import CARD, Field
from cardwright.script_loader.structures import part_name
from cardwright.script_loader.vocabulary import ScriptVocabulary, field_named
from cardwright.sentences import reader
from cardwright.sentences.grammar import CARD_NAME, TRAITS, Tree
from cardwright.sentences.prices import prices_of
from cardwright.sentences.records import TITLE, Record, filled

_LISTS = {
    reader.EFFECTS: "effects",
    reader.REQUIREMENT: "costs",
    reader.ACTIVATED: "activated",
    reader.TRIGGERED: "triggered",
    reader.LASTING: "lasting",
}
_EMPTY = {"phrase": 0, "number": 0, "word": "", "parts": []}
# What people put in a cell that does not apply, such as a spell's attack.
_BLANKS = ("", "-", "–", "—", "n/a", "na", "none")
_TIMINGS = (reader.TRIGGERED, "Timing", "Moment")
_YAML = (".yaml", ".yml")
_READABLE = ("int", "bool", "str")
_SET_BY_LIBRARY = ("damage", "exhausted", "frozen")


class Faces:
    """`problems` are the cards that the script cannot use. Their bad values count as blank."""

    def __init__(self, vocabulary: ScriptVocabulary, cards: Mapping[str, Card]) -> None:
        self.vocabulary, self.outline = vocabulary, vocabulary.outline
        self.cards = cards
        self.places = {key: at for at, key in enumerate(cards)}
        self.problems: list[Problem] = []
        # The names of the phrases that the cards use.
        self.used: set[str] = set()
        self._fields = {key: card.fields for key, card in cards.items()}
        self._entries = {e.phrase: (n, e) for n, e in enumerate(vocabulary.book.entries, 1)}
        self._contents: dict[int, object] = {}
        self.faces = [self._face(card) for card in cards.values()]
        self.problems += self._columns(cards) if cards else ()

    def varied(self, changed: Mapping[str, Card]) -> "Faces | None":
        """With those in place of their namesakes. None if they bring new words or phrases."""
        twin = copy(self)
        twin.cards, twin.used, twin.problems = {**self.cards, **changed}, set(), []
        twin.faces, twin._fields = list(self.faces), {k: c.fields for k, c in twin.cards.items()}
        for key, card in changed.items():
            face, old = twin._face(card), self.faces[self.places[key]]
            if any(face[part] != old[part] for part in ("name", "type", "tags", "words")):
                return None
            twin.faces[self.places[key]] = face
        return twin if twin.used <= self.used else None

    def _columns(self, cards: Mapping[str, Card]) -> Iterator[Problem]:
        """Where the script's fields and the sheet's columns fail to meet."""
        for each in self.outline.of(CARD, "printed", "stat", ""):
            heading, place = [*each.values, each.name][0], (each.module.file, each.node.lineno)
            found = any(self._key(card, each) for card in cards.values())
            if each.role and not found:
                message = f"No card has anything in a column “{heading}”."
                fix = f'If its heading is another, name it here, as in {each.role}("Heading").'
                severity: Severity = "error" if each.values else "warning"
                yield Problem(*place, "script-column", message, fix, severity)
            elif found and not each.role and each.type in _READABLE and not self._is_set(each.name):
                message = f"`{each.name}` is not read from the column of that name, and never set."
                fix = f"Write `{each.name}: {each.type} = printed()`."
                yield Problem(*place, "script-column", message, fix)

    def _is_set(self, name: str) -> bool:
        return name in _SET_BY_LIBRARY or any(
            isinstance(node, ast.Attribute)
            and node.attr == name
            and isinstance(node.ctx, ast.Store)
            for node in self.outline.nodes
        )

    def setup(self, options: Fields) -> dict[str, Any]:
        def values(words: bool) -> list[Any]:
            return [options.get(each.name, each.values[0]) for each in self.outline.options(words)]

        return {
            "faces": self.faces,
            "numbers": [*map(int, values(False))],
            "words": values(True),
            "has_abilities": bool(self.outline.sentences),
            **_parts(self.outline.structures.options, options),
        }

    def _face(self, card: Card) -> dict[str, Any]:
        kind = self.vocabulary.type_of(card.fields)
        if kind is None:
            names = [each.names[0] for each in self.outline.types]
            fix = f"{suggest(card.type, names)} Or add it to a card_type line of the script."
            self._refuse(card, "type", f"The rules do not know the type '{card.type}'.", fix)
        face: dict[str, Any] = {
            "index": self.places[card.id],
            "id": card.id,
            "name": card.name,
            "type": kind.names[0] if kind else card.type,
            "quantity": int(card.fields.get("quantity", 1)),
            "tags": list(self.vocabulary.tags_of(card.fields)) if self.outline.sentences else [],
            "numbers": [self._number(card, each) for each in self.outline.card_numbers],
            "words": [self._word(card, each) for each in self.outline.card_words],
            **{name: [] for name in (*_LISTS.values(), "intrinsic")},
        }
        abilities = self.vocabulary.abilities(card.fields, self._fields)
        played = [each.reading for each in abilities if each.reading.played]
        for number, reading in enumerate(played[: reader.MOST_SENTENCES]):
            (tree,) = reading.trees
            if tree.kind == reader.KEYWORDS:
                for part in tree.walk():
                    if keyword := part.part("keyword"):
                        rating = part.part("number")
                        face["numbers"][keyword.value] = rating.value if rating else 1
                continue
            is_own = tree.kind == reader.LASTING and "own" in tree.flags
            face["intrinsic" if is_own else _LISTS[tree.kind]].append(
                {
                    "text": reading.text,
                    "number": number,
                    "_node": self._node(tree),
                    "_targets": [self._node(each) for each in _targets(tree)],
                    "_traits": (traits := self._traits(tree)),
                    "_bits": sum({1 << at % 30 for at, changes in enumerate(traits) if changes}),
                    "_moments": self._moments(tree),
                    "_prices": [self._node(each) for each in self._prices(tree)],
                }
            )
        keys = [
            [each["_node"]["number"] for each in face[name]]
            for name in (*_LISTS.values(), "intrinsic")
        ]
        structured = self.outline.structures.card
        data = {name: card.fields[name] for name in structured.keys if name in card.fields}
        face["trees"] = _data_node("", data)["parts"]
        content = face["type"], face["numbers"], face["words"], keys + face["trees"]
        face["key"] = self._unique(_digest(*content), content)
        return face | _parts(structured, card.fields)

    def _unique(self, key: int, content: object) -> int:
        """Bots remember what they work out by its key, so no two contents may share one."""
        while self._contents.setdefault(key, content) != content:
            key = _digest(key)
        return key

    def _prices(self, tree: Tree) -> list[Tree]:
        if tree.kind != reader.EFFECTS:
            return []
        return prices_of(self.vocabulary.reader_for(self._fields)[0].grammar, tree)

    def _refuse(self, card: Card, key: str, message: str, fix: str) -> None:
        line = card.line_of(key)
        self.problems.append(
            Problem(card.file, line, "script-card", f"{card.name}: {message}", fix)
        )

    def _key(self, card: Card, each: Field) -> str | None:
        """Only a card that is made up for a test may use the script's name for a heading."""
        if each.role == "keyword" or not each.values:
            return self.vocabulary.field_of(card.fields, [each.name, *each.values])
        if key := self.vocabulary.field_of(card.fields, each.values):
            return key
        file = PurePath(card.file)
        is_made_up = file.name == "game.yaml" or ("checks" in file.parts and file.suffix in _YAML)
        return field_named(card.fields, [each.name]) if is_made_up else None

    def _word(self, card: Card, each: Field) -> str:
        key = self._key(card, each)
        value = card.fields[key] if key else ""
        return " ".join(str("" if value is None else value).split()).lower()

    def _number(self, card: Card, each: Field) -> int:
        key = self._key(card, each)
        value, typed = card.fields[key] if key else None, self._word(card, each)
        if key is None or typed in _BLANKS:
            return 0
        if each.type in self.outline.enums:
            members = [slug(name) for name in self.outline.enums[each.type][1]]
            if slug(typed) in members:
                return members.index(slug(typed))
            self._refuse(
                card, key, f"Its {each.words} cannot be '{value}'.", suggest(typed, members)
            )
        elif each.type == "bool" and (typed in TICKS or typed in ("0", "1")):
            return int(TICKS.get(typed, typed == "1"))
        elif each.type == "int" and (number := _whole(value, typed)) is not None:
            return number
        else:
            wanted = "a whole number" if each.type == "int" else "yes or no"
            message = f"The rules need {wanted} as its {each.words}, not '{value}'."
            self._refuse(card, key, message, "Correct it, and say the rest in the card's text.")
        return 0

    def _node(self, tree: Tree | None) -> dict[str, Any]:
        if tree is None:
            return _EMPTY
        if tree.phrase:
            self.used.add(tree.phrase.name)
            parts = [self._node(tree.part(slot)) for slot in tree.phrase.slots]
            name = "" if tree.phrase.flags & {"plain", "list", "joined"} else tree.phrase.name
            said = [(part["number"], part["word"]) for part in parts]
            # An empty slot has the number 0, and so has the first counter or keyword.
            kinds = [min(part["phrase"], 1) for part in parts]
            key = self._unique(_digest(name, said), (name, said, kinds))
            return {
                "phrase": self._entries[tree.phrase][0],
                "number": key,
                "word": name,
                "parts": parts,
            }
        value = self.places[str(tree.value)] if tree.kind == CARD_NAME else tree.value
        return _EMPTY | {"phrase": -1, "word" if isinstance(value, str) else "number": value}

    def _moments(self, tree: Tree) -> int:
        """A bit for each that might set it off, so that the others need not ask it."""
        if tree.phrase is None:
            return 0
        entry = self._entries[tree.phrase][1]
        if entry.moment:
            return 1 << entry.moment % 30
        bits = [self._moments(part) for _, part in tree.said if part.kind in _TIMINGS]
        return reduce(or_, bits) if bits and entry.module.library else -1

    def _traits(self, tree: Tree) -> list[bool]:
        """Those that it might change, so that the others need not ask it."""
        if tree.kind != reader.LASTING:
            return []
        entries = [self._entries[part.phrase][1] for part in tree.walk() if part.phrase]
        named = {part.value for part in tree.walk() if part.kind in TRAITS}
        needed = {need for entry in entries for need in entry.needs}
        unknown = any(not entry.module.library for entry in entries)
        traits = enumerate(self.outline.traits)
        return [unknown or at in named or each.name in needed for at, each in traits]


def _parts(record: Record, data: Fields) -> dict[str, Any]:
    return {part_name(key): filled(key, data.get(name)) for name, key in record.keys.items()}


def _data_node(name: str, value: Any) -> dict[str, Any]:
    """Structured data as a tree like a sentence's, for the learned bot."""
    if isinstance(value, Mapping):
        parts = [_data_node(str(key), value[key]) for key in sorted(value) if key != TITLE]
    elif isinstance(value, list | tuple):
        parts = [_data_node("", item) for item in value]
    else:
        parts = [_EMPTY | {"phrase": -1, "word" if isinstance(value, str) else "number": value}]
    key = _digest(name, [(part["number"], part["word"]) for part in parts])
    return {"phrase": 1, "number": key, "word": name, "parts": parts}


def _digest(*parts: Any) -> int:
    return zlib.crc32(repr(parts).encode()) >> 3


def _whole(value: Any, typed: str) -> int | None:
    typed = typed.replace("−", "-").strip("$ ")
    try:
        number = float(value if isinstance(value, int | float) else typed)
    except (ValueError, OverflowError):
        return None
    return int(number) if number.is_integer() and abs(number) <= LARGEST else None


def _targets(tree: Tree) -> Iterator[Tree]:
    """What must be in play for it to be of any use."""
    if (
        tree.phrase is None
        or tree.kind in ("PlayerEffect", "Cost")
        or "optional" in tree.phrase.flags
    ):
        return
    among = tree.part("among")
    if "target" in tree.phrase.flags and among:
        if not any(flag.startswith("needs-") for flag in tree.flags):
            yield among
    else:
        for _, part in tree.said:
            yield from _targets(part)
