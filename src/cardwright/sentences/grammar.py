"""A game's phrases and nouns, and the trees that sentences become."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from cardwright.sentences.patterns import Part, Place, first_places
from cardwright.sentences.words import Synonyms, split

# The kinds that the game's own words fill, with no phrase.
NUMBER, NAME, NOUN, CARD_NAME, COUNTER = "Number", "Name", "Noun", "CardName", "Counter"
TRAITS = ("Stat", "Keyword", "RatedKeyword", "Saying")
LEAF_KINDS = (NUMBER, NAME, NOUN, CARD_NAME, COUNTER, "PileName", *TRAITS)


@dataclass(frozen=True, eq=False)
class Phrase:
    """`slots` gives each slot's kind. Of two phrases for the same words, the higher rank counts."""

    name: str
    kind: str
    wordings: tuple[str, ...]
    patterns: tuple[tuple[Part, ...], ...]
    slots: Mapping[str, str]
    flags: frozenset[str] = frozenset()
    example: str = ""
    rank: int = 2
    # A new wording has no function. It stands for this tree, with its slots put in the holes.
    means: Tree | None = None


@dataclass(frozen=True)
class Tree:
    """A phrase with its slots filled, or else a leaf: a number, or one of the game's words."""

    kind: str
    phrase: Phrase | None = None
    # In the order in which they are said.
    said: tuple[tuple[str, Tree], ...] = field(default=(), compare=False)
    value: int | str = 0
    label: str = field(default="", compare=False)
    hole: str = ""
    # The flags of a leaf.
    marks: frozenset[str] = field(default=frozenset(), compare=False)
    _parts: frozenset[tuple[str, Tree]] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "_parts", frozenset(self.said))

    @cached_property
    def flags(self) -> frozenset[str]:
        """Those of every phrase in it."""
        own = self.phrase.flags if self.phrase else self.marks
        return own.union(*(part.flags for _, part in self.said))

    def suits(self, wants: tuple[str, ...]) -> bool:
        """A `reserved` phrase fills only a slot that asks for one of its flags."""
        own = self.phrase.flags if self.phrase else frozenset()
        if "reserved" in own and own.isdisjoint(wants):
            return False
        return all((want.lstrip("!") in self.flags) != want.startswith("!") for want in wants)

    def part(self, slot: str) -> Tree | None:
        return dict(self.said).get(slot)

    def walk(self) -> Iterator[Tree]:
        yield self
        for _, part in self.said:
            yield from part.walk()

    def filled(self, holes: Mapping[str, Tree]) -> Tree:
        if self.hole:
            return holes[self.hole]
        said = tuple((slot, part.filled(holes)) for slot, part in self.said)
        return replace(self, said=said)


class Grammar:
    """Indexed by what each wording may start with."""

    def __init__(self, synonyms: Synonyms) -> None:
        self.synonyms = synonyms
        self.phrases: dict[str, Phrase] = {}
        self.by_word: dict[str, list[tuple[Phrase, Place]]] = {}
        self.by_kind: dict[str, list[tuple[Phrase, Place]]] = {}
        self.leaves: dict[str, list[tuple[tuple[str, ...], Tree]]] = {}
        # Every word of a wording.
        self.words: set[str] = set()
        # The game's own words for those of the examples, and by stem why it lacks a standard word.
        self.stand_ins: dict[str, str] = {}
        self.lacks: Callable[[], Mapping[str, str]] = dict

    def add(self, phrase: Phrase) -> None:
        if phrase.means is None:
            self.phrases[phrase.name] = phrase
        for pattern in phrase.patterns:
            for place in first_places(pattern, phrase.slots, self.synonyms, self.words):
                index = self.by_kind if place.slot else self.by_word
                key = place.kind or place.stem
                index[key] = [*index.get(key, ()), (phrase, place)]

    def add_leaf(self, kind: str, value: int | str, names: Iterable[str], *marks: str) -> None:
        """The first name is the one that is printed."""
        tree = None
        for name in names:
            tree = tree or Tree(kind, value=value, label=name, marks=frozenset(marks))
            if key := tuple(word.stem for word in self.synonyms.apply(split(name))):
                self.leaves[key[0]] = [*self.leaves.get(key[0], ()), (key, tree)]

    def example(self, phrase: Phrase) -> str:
        def own(found: re.Match[str]) -> str:
            article, word = found[1], self.stand_ins.get(found[2])
            if word and article:
                return f"{article[0]}{'n' * bool(re.match(r'[aeio]|u(?!ni|s[aeu])', word))} {word}"
            return word or found[0]

        return re.sub(r"\b([Aa]n? )?(\w+)", own, phrase.example)

    def copy(self) -> Grammar:
        """To add to. The lists are shared, and so are never changed in place."""
        twin = Grammar(self.synonyms)
        twin.phrases, twin.words = dict(self.phrases), set(self.words)
        twin.by_word, twin.by_kind = dict(self.by_word), dict(self.by_kind)
        twin.leaves, twin.stand_ins, twin.lacks = dict(self.leaves), self.stand_ins, self.lacks
        return twin
