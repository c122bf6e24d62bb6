"""The vocabulary of a script whose cards or options have structured data."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from cardwright.cards import Fault, Fields, Reading
from cardwright.cards.frozen import thaw
from cardwright.cards.names import slug
from cardwright.problems import suggest
from cardwright.project.cache import compiled
from cardwright.script_loader.outline import Outline
from cardwright.script_loader.phrasebook import Phrasebook
from cardwright.script_loader.source import Script
from cardwright.script_loader.vocabulary import NOT_SIMULATED, ScriptVocabulary
from cardwright.sentences.records import (
    TEXT,
    Key,
    Path,
    Record,
    given,
    is_sentence_list,
    key_schema,
    record_schema,
)
from cardwright.sentences.structured_grammar import SHEET_SIGNS, Context, sheet_values
from cardwright.sentences.structured_reading import Understood, choices, understand
from cardwright.sentences.structured_wording import Unsayable, Wording, ability_wording
from cardwright.sentences.templates import Group, Guard, Part, Slot, parts_of

_MOST_KEPT = 4096
# No wording may depend on these.
_UNWORDED = ("art", "story")


@dataclass
class Worded:
    """`columns` has each sentence as its data, and `lines` the words of each item of a list."""

    columns: dict[str, Any]
    text: str = ""
    lines: dict[Path, str] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)


class StructuredVocabulary(ScriptVocabulary):
    def __init__(self, outline: Outline, book: Phrasebook, script: Script) -> None:
        super().__init__(outline, book, script.headings)
        self._script, self._is_fresh = script, True
        self.structures, self.card = outline.structures, outline.structures.card
        lists = [name for name, key in self.card.keys.items() if is_sentence_list(key)]
        lines = tuple(Group("[", ((Slot((name,), "", "\n"), "\n"),)) for name in lists)
        self.card = replace(self.card, wordings={TEXT: (lines,)} | self.card.wordings)
        templates = [each for some in self.card.wordings.values() for each in some]
        slots = [part for each in templates for part in parts_of(each) if isinstance(part, Slot)]
        # The text need not say the other columns, which the layout prints.
        self.in_text = {slot.path[0] for slot in slots if slot.path[0] in self.card.keys}
        records = [self.card, *self.structures.records.values()]
        parts = parts_in(records)
        guards = (part for part in parts if isinstance(part, Guard) and part.sign in SHEET_SIGNS)
        self._sheet_guards = list({(each.sign, each.values): each for each in guards}.values())
        self._watched = sorted({"name", "type", "plural", *_names_in(records)} - {*lists})
        self._sheet: Mapping[str, Fields] = {}
        self._sheet_seen: list[tuple[str, str]] = []
        self._names: dict[tuple[Key, str], dict[str, list[tuple[str, str]]]] = {}
        self._gathered: dict[Key | str, tuple[str, ...]] = {}
        self._sentences: dict[tuple[str, str, str, str], Understood] = {}
        self._kept: dict[str, Worded] = {}

    def schema(self) -> Mapping[str, Any]:
        shapes = {
            slug(name).replace("-", "_"): record_schema(record)
            for name, record in self.structures.records.items()
        }
        for name, key in self.card.keys.items():
            shapes[name] = key_schema(key)
            if is_sentence_list(key):
                shapes[name]["items"]["type"] = ["object", "string"]
            shapes[key.settings["known_as"] or name] = shapes[name]
        return {"$defs": {**super().schema().get("$defs", {}), **shapes}}

    def options_schema(self) -> Mapping[str, Any]:
        schema = super().options_schema()
        more = {
            name: key_schema(key) | {"default": key.default}
            for name, key in self.structures.options.keys.items()
        }
        return {**schema, "properties": schema["properties"] | more}

    def faults(self, cards: Mapping[str, Fields], broken: Iterable[Fields]) -> Iterator[Fault]:
        yield from super().faults(cards, ())
        # A word is not called unknown just because the card that has it is broken.
        every = {**{f" {at}": card for at, card in enumerate(broken)}, **cards}
        sheet = Context({}, every, {})
        for card in cards.values():
            yield from self._unknown_words(replace(sheet, card=card), in_options=False)

    def _unknown_words(self, context: Context, *, in_options: bool) -> Iterator[Fault]:
        for path, key, value in given(self.card, context.card):
            among = key.settings["among"]
            if among and among.startswith("options.") == in_options:
                words = value if isinstance(value, Mapping) else [value] * isinstance(value, str)
                for word in (each for each in words if each not in choices(key, context)):
                    message = f"The game has no {among.removeprefix('options.')} '{word}'."
                    fix = suggest(word, choices(key, context))
                    yield Fault(path, "reference", message, fix, context.card["id"])

    def keywords(self, options: Fields) -> list[dict[str, str]]:
        """The abilities that are one key, worded as a name and a reminder."""
        key = self.card.keys.get("abilities")
        record, found = key.shape.innermost.record if key else None, []
        for name in record.keys if record else ():
            if record and record.keys[name].shape.kind == "bool" and record.keys[name].wordings:
                alone = replace(record, wordings={**record.wordings, TEXT: ((Slot((name,)),),)})
                with suppress(Unsayable):
                    text = ability_wording(alone, {name: True}, Context({}, {}, options))
                    if parts := re.fullmatch(r"\*\*(.+)\*\* \*\((.+)\)\*", text):
                        found.append({"name": parts[1], "meaning": parts[2]})
        return found

    def read(self, card: Fields, cards: Mapping[str, Fields], options: Fields) -> Reading:
        if self._is_fresh:
            self._is_fresh = False
            self._recall_sentences(cards, options)
        plain, worded = super().read(card, cards, options), self.worded(card, cards, options)
        needs, brings = self._called_for(worded.columns, cards)
        text = "\n".join(filter(None, [worded.text, plain.markup]))
        faults = [replace(fault, card=card["id"]) for fault in worded.faults]
        faults += self._unknown_words(Context(card, cards, options), in_options=True)
        return Reading(text, dict(needs), {**plain.brings, **brings}, worded.columns, faults)

    def _recall_sentences(self, cards: Mapping[str, Fields], options: Fields) -> None:
        """Wording them all takes a second, and most commands find the cards as they last were."""

        def read_all() -> tuple[dict[tuple[str, str, str, str], Understood], dict[str, Worded]]:
            for card in cards.values():
                self.worded(card, cards, options)
            return self._sentences, self._kept

        self.context({}, cards, options)
        lists = [repr([card.get(name) for name in self.card.keys]) for card in cards.values()]
        inputs = ["sentences", self._script.files, self._sheet_seen, lists, self._seen_of(options)]
        self._sentences, self._kept = compiled(inputs, read_all)

    def _called_for(
        self, columns: Fields, cards: Mapping[str, Fields]
    ) -> tuple[Counter[str], Counter[str]]:
        """Cards that are brought add up. A card that is only asked for may serve twice."""
        found = {path: (key, value) for path, key, value in given(self.card, columns)}
        needs, brings = Counter[str](), Counter[str]()
        asked: dict[Path, Counter[str]] = {}
        for path, (key, value) in found.items():
            if not isinstance(value, str):
                continue
            settings, outside = key.settings, cards.get(value, {}).get(key.settings["outside"])
            brings[value] += bool(settings["brings"] and (outside or not settings["outside"]))
            if settings["needs"] and not outside:
                holder = path[:-1] if isinstance(path[-1], int) else path
                tally = needs if settings["brings"] else asked.setdefault(holder, Counter())
                tally[value] += found.get((*path[:-1], settings["copies"]), (key, 1))[1]
        for tally in asked.values():
            needs |= tally
        return needs, +brings

    def context(self, card: Fields, cards: Mapping[str, Fields], options: Fields) -> Context:
        if cards is not self._sheet:
            seen = [(key, self._seen_of(each)) for key, each in cards.items()]
            if seen != self._sheet_seen:
                self._sheet_seen, self._names, self._sentences = seen, {}, {}
            self._sheet, self._gathered = cards, {}
        return Context(card, cards, options, self._synonyms, self._names, self._gathered)

    def _seen_of(self, card: Fields) -> str:
        """All of a card, or of the options, that a wording may depend on."""
        return repr([card.get(name) for name in self._watched])

    def worded(self, card: Fields, cards: Mapping[str, Fields], options: Fields) -> Worded:
        """Scenarios and settings have every card worded again, so what cannot differ is kept."""
        card = {name: value for name, value in card.items() if name not in _UNWORDED}
        columns = {name: thaw(card[name]) for name in self.card.keys if name in card}
        found = list(given(self.card, columns))
        if any(key.shape.innermost.record and isinstance(value, str) for _, key, value in found):
            return self._worded(columns, self.context(card, cards, options))
        named = [cards.get(v) for _, key, v in found if key.settings["card"] and isinstance(v, str)]
        inputs = repr((thaw(card), thaw(named), self._seen_of(options)))
        for guard in self._sheet_guards:
            if named or guard.values[0] in card:
                values = sheet_values(guard, self.context(card, cards, options))
                inputs += repr([each for each in values if guard.sign != " in " or each in inputs])
        if inputs not in self._kept:
            if len(self._kept) > _MOST_KEPT:
                self._kept.clear()
            self._kept[inputs] = self._worded(columns, Context(card, cards, options))
        return self._kept[inputs]

    def _worded(self, columns: dict[str, Any], context: Context) -> Worded:
        worded = Worded(columns)
        for name, items in columns.items():
            key = self.card.keys[name]
            if is_sentence_list(key) and (record := key.shape.innermost.record):
                for at in range(len(items)):
                    worded.lines[name, at] = self._item(record, (name, at), worded, context)
        paths = (path for path, _, _ in given(self.card, columns) if path[0] in self.in_text)
        wanted = {path for path in paths if not (path[2:] and path[:2] in worded.lines)}
        try:
            worded.text = Wording(columns, context, worded.lines).say(self.card, wanted)
        except Unsayable as error:
            worded.faults.append(_unsayable((), error.path, context))
        return worded

    def _item(self, record: Record, path: tuple[str, int], worded: Worded, context: Context) -> str:
        """Gives its words. A sentence that is understood gives way to its data."""
        items = worded.columns[path[0]]
        if isinstance(typed := items[path[1]], str):
            typed = " ".join(typed.split())
            inputs = record.name, typed, self._seen_of(context.card), self._seen_of(context.options)
            if inputs not in self._sentences:
                if len(self._sentences) > _MOST_KEPT:
                    self._sentences.clear()
                self._sentences[inputs] = understand(record, typed, context)
            read = self._sentences[inputs]
            if len(read.meanings) != 1:
                worded.faults.append(_not_played(path, typed, read.meanings, read.reason))
                return typed
            items[path[1]] = thaw(read.meanings[0])
            if not read.short:
                return typed
        try:
            return ability_wording(record, items[path[1]], context)
        except Unsayable as error:
            worded.faults.append(_unsayable(path, error.path, context))
            return ""


def parts_in(records: Sequence[Record]) -> Iterator[Part]:
    every = [each for record in records for each in record.wordings.values()]
    every += [key.wordings for record in records for key in record.keys.values()]
    return (part for some in every for template in some for part in parts_of(template))


def _names_in(records: Sequence[Record]) -> Iterator[str]:
    """Among them is every column and option that their wordings look at."""
    keys = (key for record in records for key in record.keys.values())
    yield from (key.settings["among"].removeprefix("options.") for key in keys)
    for part in parts_in(records):
        if isinstance(part, Slot | Guard):
            yield from part.path[1:]
        if isinstance(part, Guard) and part.sign in SHEET_SIGNS:
            yield from (*part.path, *part.values)


def _not_played(path: Path, typed: str, meanings: list[dict[str, Any]], reason: str) -> Fault:
    if meanings:
        message = f"“{typed[:200]}” can mean {meanings[0]}, or {meanings[1]}."
        return Fault(path, "two-meanings", message, "Write the one that you mean in its place.")
    message = f"“{typed[:200]}” is printed but not played. {reason}"
    fix = "`cardwright phrases GAME` lists what an ability may say."
    return Fault(path, NOT_SIMULATED, message, fix, severity="warning")


def _unsayable(at: Path, inside: Path, context: Context) -> Fault:
    where = f"on a card of type {context.card['type']}"
    message = f"These parts make no ability {where}."
    if names := [step for step in inside if isinstance(step, str)]:
        message = f"'{names[-1]}' cannot work here, with the rest of this, {where}."
    fix = "`cardwright phrases GAME` lists the parts that go together."
    return Fault((*at, *inside), "ability", message, fix)
