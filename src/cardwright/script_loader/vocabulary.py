"""A script's phrases as the vocabulary of its cards."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial
from typing import Any

from cardwright import markup
from cardwright.cards import Fault, Fields, Reading
from cardwright.cards.names import slug
from cardwright.problems import Problem
from cardwright.script_loader.hints import missing_life, missing_words, stand_ins
from cardwright.script_loader.literals import Mistake
from cardwright.script_loader.outline import OPTIONS, CardType, Outline
from cardwright.script_loader.phrasebook import Phrasebook
from cardwright.script_loader.source import Headings
from cardwright.sentences import reader, yaml_form
from cardwright.sentences.advice import advice, two_meanings
from cardwright.sentences.grammar import CARD_NAME, COUNTER, LEAF_KINDS, NOUN, NUMBER, Grammar, Tree
from cardwright.sentences.new_wordings import add_wording
from cardwright.sentences.patterns import PatternError
from cardwright.sentences.words import Synonyms, split, stems

NOT_SIMULATED = "not-simulated"
# Advice looks through every example, so only the first sentences get it.
_ADVISED = 40
_NO_TAGS = ("id", "name", "type", "text", "story", "art", "artist", "back", "number", "icon")
_GRAMMATICAL = stems(
    "a the of and or card token you no all target enemy this it each other play damage"
)
_TOKEN_NAME = re.compile(r"\d/\d+ ((?:[^\W\d]+ ?){1,3})")
# The tag that it stands for, the word, and its flags.
_Noun = tuple[str, str, tuple[str, ...]]


@dataclass(frozen=True)
class CardAbility:
    """`path` is where it stands in its card."""

    path: tuple[str | int, ...]
    reading: reader.Reading
    # For YAML that is no tree: what is wrong with it.
    mistake: yaml_form.SpellingError | None = None


def field_named(card: Fields, names: Iterable[str]) -> str | None:
    return _field_named(tuple(card), tuple(names))


@lru_cache(4096)
def _field_named(fields: tuple[str, ...], names: tuple[str, ...]) -> str | None:
    keys = {slug(key): key for key in fields}
    return next((keys[slug(name)] for name in names if slug(name) in keys), None)


class ScriptVocabulary:
    def __init__(self, outline: Outline, book: Phrasebook, headings: Headings) -> None:
        self.outline, self.book, self.headings = outline, book, headings
        self._synonyms = Synonyms(book.synonyms)
        self.stems = lru_cache(4096)(self._stems)
        # Scenarios with cards of their own each need one, when they are read and when played.
        self._reader = lru_cache(64)(self._new_reader)
        self._last: tuple[object, tuple[reader.Reader, list[Problem]]] | None = None

    def _stems(self, text: str) -> str:
        return " ".join(word.stem for word in self._synonyms.apply(split(text)))

    def type_of(self, card: Fields) -> CardType | None:
        """None if the script has types, and this is not one of them."""
        typed = str(card.get("type", ""))
        if not self.outline.types:
            return CardType((typed,), True)
        words = self.stems(typed)
        for whole in (True, False):
            # "Legendary Creature - Goblin" is a creature.
            found = [
                each
                for each in self.outline.types
                for name in map(self.stems, each.names)
                if name == words or (not whole and f" {name} " in f" {words} ")
            ]
            # An "Action - Victory" is played as an action.
            found = [each for each in found if each.is_played] or found
            if len(set(found)) == 1:
                return found[0]
        return None

    def tags_of(self, card: Fields) -> dict[str, str]:
        """The words by which sentences may know a card, by their plain forms."""
        kind, name = self.type_of(card), str(card.get("name", ""))
        tags: dict[str, str] = {}
        for each in self._types_of(card):
            others = self._other_names(card, each)
            is_apart = any(name in each.apart for name in others.values())
            if not is_apart or self._says(card, each.names[0]):
                tags[each.names[0]] = each.names[0]
            tags |= others
        if kind and not self.outline.types:
            tags[self.stems(kind.names[0])] = kind.names[0]
        tags |= {stem: word for _, stem, word in self._column_words(card)}
        # A card called Wolf is among "your Wolves", but one called Spell need not be a spell.
        if self.stems(name) not in self._type_words:
            tags.setdefault(self.stems(name), name)
        return tags

    @cached_property
    def _type_words(self) -> set[str]:
        names = (name for each in self.outline.types for name in each.names)
        return {stem for name in names for stem in self.stems(name).split()}

    def _says(self, card: Fields, name: str) -> bool:
        return f" {self.stems(name)} " in f" {self.stems(str(card.get('type', '')))} "

    def _types_of(self, card: Fields) -> list[CardType]:
        """Its own, and any that is never played and that its Type says too."""
        kind = self.type_of(card)
        unplayed = (each for each in self.outline.types if each != kind and not each.is_played)
        others = [each for each in unplayed if any(self._says(card, name) for name in each.names)]
        return [kind, *others] if kind else []

    def _other_names(self, card: Fields, kind: CardType) -> dict[str, str]:
        """Those of the type's other names that the card's own Type says."""
        names = {self.stems(name): name for name in reversed(kind.names)}
        return {
            s: name for s, name in names.items() if name != kind.names[0] and self._says(card, name)
        }

    def _column_words(self, card: Fields) -> Iterator[tuple[str, str, str]]:
        """Each with its column and its plain form."""
        sentences = self.sentence_keys(card)
        texts = [("type", str(card.get("type", "")))] + [
            (key, item)
            for key, value in card.items()
            if key not in _NO_TAGS and key not in sentences and key != "abilities"
            for item in (value if isinstance(value, list | tuple) else [value])
            if isinstance(item, str) and len(item) <= 30 and "." not in item
        ]
        taken = (self._type_words, self._grammar.leaves, _GRAMMATICAL)
        for key, text in texts:
            for word in re.findall(r"[^\W\d_]{2,}", text):
                stem = self.stems(word)
                is_free = not any(stem in words for words in taken)
                if is_free and (stem not in self._grammar.words or word.istitle()):
                    yield key, stem, word

    def _nouns(self, cards: Mapping[str, Fields]) -> Iterator[_Noun]:
        """The words for kinds of card that these cards add to the script's types."""
        named = {self.stems(str(card["name"])): card for card in cards.values()}
        for kind in self.outline.types:
            said = [self._other_names(c, kind) for c in cards.values() if kind in self._types_of(c)]
            for stem, name in {k: v for names in said for k, v in names.items()}.items():
                # A word that only some cards of the type have means just those.
                is_all = name not in kind.apart and all(stem in names for names in said)
                value = kind.names[0] if is_all else stem
                if stem not in named:
                    yield value, name, tuple(_marks(kind))
        # In a script without types, each card's Type is a noun.
        types = [] if self.outline.types else [str(c.get("type", "")) for c in cards.values()]
        nouns = {self.stems(name): name for name in types}
        for card in cards.values():
            for key, stem, word in self._column_words(card):
                # With a common card called Silver, "a Silver" is not any card of that rarity.
                namesake = named.get(stem, {})
                if not namesake.get(key) or stem in (w[1] for w in self._column_words(namesake)):
                    nouns.setdefault(stem, word)
            for key in self.sentence_keys(card):
                for word in " ".join(_TOKEN_NAME.findall(card[key])).split():
                    stem = self.stems(word)
                    if stem not in self._grammar.words and stem not in self._grammar.leaves:
                        nouns.setdefault(stem, word)
        yield from ((stem, word, ()) for stem, word in nouns.items())

    def field_of(self, card: Fields, names: Sequence[str]) -> str | None:
        """The card's field that has one of those names, or else one of those headings."""
        if (key := field_named(card, names)) or not self.headings:
            return key
        keys = (self.headings.get((str(card.get("type")), slug(name))) for name in names)
        return next((key for key in keys if key in card), None)

    def sentence_keys(self, card: Fields) -> list[str]:
        keys = dict.fromkeys(self.field_of(card, [name]) for name in self.outline.sentences)
        return [key for key in keys if key and isinstance(card[key], str)]

    @cached_property
    def _grammar(self) -> Grammar:
        grammar, outline = Grammar(self._synonyms), self.outline
        for entry in self.book.entries:
            grammar.add(entry.phrase)
        for at, each in enumerate(outline.traits):
            names = [*each.values, each.words]
            if each.role == "stat":
                grammar.add_leaf("Stat", at, map(str.lower, names))
            else:
                grammar.add_leaf("Keyword" if each.type == "bool" else "RatedKeyword", at, names)
                grammar.add_leaf("Saying", at, each.settings["means"])
        for at, each in enumerate(outline.counters):
            grammar.add_leaf(COUNTER, at, [each.words])
        for at, each in enumerate(outline.piles):
            names = [f"{each.words} pile", each.words]
            grammar.add_leaf("PileName", at, names if each.name == "discard" else names[::-1])
        for kind in outline.types:
            grammar.add_leaf(NOUN, kind.names[0], kind.names[:1], *_marks(kind))
        grammar.stand_ins = stand_ins(outline)
        grammar.lacks = cache(partial(missing_words, outline, self.book))
        return grammar

    def reader_for(self, cards: Mapping[str, Fields]) -> tuple[reader.Reader, list[Problem]]:
        """With the mistakes in the script's own wordings, which may name cards."""
        last = self._last
        if last is None or last[0] is not cards:
            names = tuple(
                (key, str(card["name"]), self.type_of(card)) for key, card in cards.items()
            )
            last = self._last = cards, self._reader(tuple(sorted(self._nouns(cards))), names)
        return last[1]

    def _new_reader(
        self,
        nouns: tuple[_Noun, ...],
        names: tuple[tuple[str, str, CardType | None], ...],
    ) -> tuple[reader.Reader, list[Problem]]:
        grammar, problems = self._grammar.copy(), []
        for tag, word, marks in nouns:
            grammar.add_leaf(NOUN, tag, [word], *marks)
        for key, name, kind in names:
            grammar.add_leaf(CARD_NAME, key, [name], *_marks(kind))
        for each in self.book.wordings if self.outline.sentences else ():
            try:
                add_wording(grammar, each.new, each.means, 2 + (not each.module.library))
            except PatternError as error:
                if not each.module.library:
                    message = f"This wording cannot be used. {error}"
                    problems.append(Mistake(each.module, each.line, message).problem)
        return reader.Reader(grammar), problems

    def speaker(self, card: Fields) -> reader.Speaker:
        kind = self.type_of(card)
        kind = kind or CardType((str(card.get("type", "card")),), True)
        return reader.Speaker(
            str(card.get("name", "")),
            kind.names[0],
            kind.stays_in_play,
            kind.is_played,
            kind.for_a_turn,
        )

    def abilities(self, card: Fields, cards: Mapping[str, Fields]) -> list[CardAbility]:
        if not self.outline.sentences:
            return []
        read, speaker = self.reader_for(cards)[0], self.speaker(card)
        found = []
        listed = card.get("abilities") if isinstance(card.get("abilities"), list | tuple) else ()
        for at, data in enumerate(listed or ()):
            path: tuple[str | int, ...] = ("abilities", at)
            if isinstance(data, str):
                found += [CardAbility(path, each) for each in read.read(data, speaker)]
                continue
            try:
                tree = yaml_form.from_data(read.grammar, data)
                if reason := reader.fault_of(tree, speaker):
                    raise yaml_form.SpellingError((), reason)
                found.append(
                    CardAbility(path, reader.Reading(yaml_form.to_sentence(tree), (tree,)))
                )
            except yaml_form.SpellingError as error:
                found.append(CardAbility(path, reader.Reading("", reason=str(error)), error))
        for key in self.sentence_keys(card):
            found += [CardAbility((key,), each) for each in read.read(card[key], speaker)]
        return found

    def schema(self) -> Mapping[str, Any]:
        return self._schema if self.outline.sentences else {}

    @cached_property
    def _schema(self) -> Mapping[str, Any]:
        kinds: dict[str, dict[str, Any]] = {}
        for phrase in (entry.phrase for entry in self.book.entries):
            parts = {slot: _reference(kind) for slot, kind in phrase.slots.items()}
            kinds.setdefault(phrase.kind, {})[phrase.name] = {
                "description": phrase.example or phrase.wordings[0],
                "properties": parts,
            }
        # The reader judges a tree, since which phrase may stand where is more than a schema says.
        every = {name: each for phrases in kinds.values() for name, each in phrases.items()}
        return {
            "$defs": {
                "phrase": {"type": ["object", "string", "integer"], "properties": every},
                "ability": {"type": ["object", "string"], "properties": every},
                "abilities": {"type": "array", "items": {"$ref": "#/$defs/ability"}},
            }
        }

    def options_schema(self) -> Mapping[str, Any]:
        properties = {}
        for each in self.outline.of(OPTIONS, "option"):
            limits = {"minimum": each.settings["least"], "maximum": each.settings["most"]}
            choices = {"enum": each.settings["one_of"]} if each.settings["one_of"] else {}
            properties[each.name] = {"default": each.values[0]} | {
                "int": {"type": "integer", **limits},
                "bool": {"type": "boolean"},
                "str": {"type": "string", **choices},
            }[each.type]
        return {"type": "object", "properties": properties, "additionalProperties": False}

    def option_faults(self, options: Fields) -> Iterable[Fault]:
        return ()

    def faults(self, cards: Mapping[str, Fields], broken: Iterable[Fields]) -> Iterator[Fault]:
        advised = 0
        for key, card in cards.items():
            for each in self.abilities(card, cards):
                reading = each.reading
                if each.mistake:
                    path = (*each.path, *each.mistake.path)
                    yield Fault(path, "ability", str(each.mistake), each.mistake.fix, key)
                elif len(reading.trees) > 1:
                    yield Fault(each.path, "two-meanings", *two_meanings(reading), key)
                elif not reading.played:
                    advised += 1
                    read = self.reader_for(cards)[0]
                    fix = advice(read, reading, self.speaker(card)) if advised <= _ADVISED else ""
                    fix = missing_life(self.outline, reading.text) or fix
                    message = f"“{reading.text[:200]}” is printed but not played. {reading.reason}"
                    yield Fault(each.path, NOT_SIMULATED, message, fix, key, "warning")

    def read(self, card: Fields, cards: Mapping[str, Fields], options: Fields) -> Reading:
        abilities = self.abilities(card, cards)
        worded = {each.path[1]: each.reading.text for each in abilities if each.path[1:]}
        listed = card["abilities"] if worded else ()
        lines = [
            data if isinstance(data, str) else markup.escape(worded.get(at, ""))
            for at, data in enumerate(listed)
        ]
        trees = [each.reading.trees[0] for each in abilities if each.reading.played]
        return Reading("\n".join(lines), brings=dict(Counter(_brought(trees, str(card["id"])))))


def _marks(kind: CardType | None) -> list[str]:
    return ["passing"] if kind and kind.is_played and not kind.stays_in_play else []


def _reference(kind: str) -> dict[str, Any]:
    if kind in LEAF_KINDS:
        return {"type": "integer" if kind == NUMBER else "string"}
    return {"$ref": "#/$defs/phrase"}


def _brought(trees: Iterable[Tree], own: str) -> Iterator[str]:
    """A copy of a token for each that one use makes."""
    for maker in (part for tree in trees for part in tree.walk()):
        token, amount = maker.part("token"), maker.part("amount")
        name = (
            token.part("name")
            if token and token.phrase and "brings" in token.phrase.flags
            else None
        )
        if name and name.value != own:
            number = amount.part("number") if amount else None
            yield from [str(name.value)] * (min(int(number.value), 20) if number else 1)
