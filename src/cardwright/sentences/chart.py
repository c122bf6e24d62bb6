"""Find every way to read some words. Phrases are built up from the right, each span once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, product

from cardwright.sentences.grammar import CARD_NAME, NAME, NOUN, NUMBER, Grammar, Phrase, Tree
from cardwright.sentences.patterns import Place, Slot
from cardwright.sentences.slot_conditions import SHAPES, Span, wanted_flags
from cardwright.sentences.words import Word

MOST_WORDS = 120
MOST_WORK = 200_000
# Two are enough to show that a sentence has two meanings.
MOST_READINGS = 3

# Each slot with its kind, and where its words start and end.
Filling = tuple[tuple[Slot, str, int, int], ...]
Way = tuple[Phrase, Filling] | Tree


class TooInvolved(Exception):
    """Reading it would take too long."""


class Chart:
    def __init__(self, grammar: Grammar, words: Sequence[Word]) -> None:
        if len(words) > MOST_WORDS:
            raise TooInvolved
        self.grammar, self.words = grammar, words
        # By start, kind and end.
        self._ways: list[dict[str, dict[int, list[Way]]]] = [{} for _ in range(len(words) + 1)]
        self._readings: dict[tuple[str, int, int, tuple[str, ...]], list[Tree]] = {}
        # From each start: how far any wording got, and where it waited for a slot.
        self._reached = list(range(len(words) + 1))
        self._awaited: list[set[int]] = [set() for _ in self._ways]
        self._work = 0
        for start in reversed(range(len(words))):
            for end, leaf in self._leaves(start):
                self._found(leaf.kind, start, end, leaf)
            for phrase, place in grammar.by_word.get(words[start].stem, ()):
                self._advance(phrase, place, start, start + 1, ())

    def _leaves(self, start: int) -> Iterator[tuple[int, Tree]]:
        word = self.words[start]
        if word.hole:
            yield start + 1, Tree(word.hole, hole=word.typed)
        elif word.number is not None:
            yield start + 1, Tree(NUMBER, value=word.number, label=str(word.number))
        for key, leaf in self.grammar.leaves.get(word.stem, ()):
            if tuple(each.stem for each in self.words[start : start + len(key)]) == key:
                yield start + len(key), leaf
        before, after = self.words[max(start - 6, 0) : start], self.words[start + 1 : start + 5]
        if any(each.stem == "/" for each in before) or any(each.stem == "token" for each in after):
            for end in range(start + 1, min(start + 3, len(self.words)) + 1):
                if not self._may_name(self.words[end - 1]):
                    break
                yield end, name_leaf(self.words[start:end])

    def _may_name(self, word: Word) -> bool:
        """Whether it can be part of a token's name, which need not be on any card."""
        kinds = {leaf.kind for key, leaf in self.grammar.leaves.get(word.stem, ()) if not key[1:]}
        if not word.stem.isalpha() or kinds - {NOUN, CARD_NAME} or word.stem in _NO_NAMES:
            return False
        return word.stem not in self.grammar.words or word.typed[:1].isupper()

    def _found(self, kind: str, start: int, end: int, way: Way) -> None:
        ends = self._ways[start].setdefault(kind, {})
        self._reached[start] = max(self._reached[start], end)
        if end in ends:
            ends[end].append(way)
            return
        ends[end] = [way]
        for phrase, place in self.grammar.by_kind.get(kind, ()):
            assert place.slot
            self._advance(phrase, place, start, end, ((place.slot, kind, start, end),))

    def _advance(self, phrase: Phrase, place: Place, start: int, at: int, filling: Filling) -> None:
        self._spend()
        self._reached[start] = max(self._reached[start], at)
        if place.last:
            self._found(phrase.kind, start, at, (phrase, filling))
        if at == len(self.words):
            return
        stem, ways = self.words[at].stem, self._ways[at]
        for after in place.follows:
            if after.slot is None:
                if after.stem == stem:
                    self._advance(phrase, after, start, at + 1, filling)
                continue
            self._awaited[start].add(at)
            for end in ways.get(after.kind, ()):
                self._advance(
                    phrase, after, start, end, (*filling, (after.slot, after.kind, at, end))
                )

    def _spend(self) -> None:
        self._work += 1
        if self._work > MOST_WORK:
            raise TooInvolved

    def kinds(self) -> list[str]:
        """Those that span all the words."""
        return [kind for kind, ends in self._ways[0].items() if len(self.words) in ends]

    def stop(self) -> int:
        """The first word that no reading gets past."""
        starts, furthest = {0}, 0
        for start in range(len(self.words)):
            if start in starts:
                starts |= self._awaited[start]
                furthest = max(furthest, self._reached[start])
        return furthest

    def read(self, kind: str) -> list[Tree]:
        """The meanings of all the words as that kind of phrase."""
        return self._read(kind, 0, len(self.words), ())

    def _read(self, kind: str, start: int, end: int, wants: tuple[str, ...]) -> list[Tree]:
        key = kind, start, end, wants
        if key not in self._readings:
            # A wording that is only a slot could lead back here.
            self._readings[key] = []
            self._readings[key] = self._best(self._ways[start].get(kind, {}).get(end, ()), key)
        return self._readings[key]

    def _best(self, ways: Iterable[Way], key: tuple[str, int, int, tuple[str, ...]]) -> list[Tree]:
        _, start, _, wants = key
        ranked: dict[int, list[Way]] = defaultdict(list)
        for way in ways:
            ranked[2 if isinstance(way, Tree) else way[0].rank].append(way)
        for rank in sorted(ranked, reverse=True):
            trees: dict[Tree, None] = {}
            settled: set[Phrase] = set()
            for way in sorted(ranked[rank], key=_longest_first):
                if isinstance(way, Tree):
                    trees[way] = None
                elif way[0] not in settled:
                    made = [tree for tree in self._trees(*way, start) if tree.suits(wants)]
                    trees |= dict.fromkeys(made)
                    # A joining word goes with the nearest phrase that can take it.
                    if made and way[0].flags & {"fallback", "longest"}:
                        settled.add(way[0])
            if trees:
                return list(trees)[:MOST_READINGS]
        return []

    def _trees(self, phrase: Phrase, filling: Filling, opening: int) -> Iterator[Tree]:
        self._spend()
        parts = []
        for slot, kind, start, end in filling:
            if not self._shaped(slot, start, end, opening):
                return
            flags = wanted_flags(slot)
            if not (readings := self._read(kind, start, end, flags)):
                return
            parts.append([(slot.name, tree) for tree in readings])
        for said in islice(product(*parts), MOST_READINGS):
            yield (
                phrase.means.filled(dict(said)) if phrase.means else Tree(phrase.kind, phrase, said)
            )

    def _shaped(self, slot: Slot, start: int, end: int, opening: int) -> bool:
        words = self.words[start:end]
        if not slot.wants or any(word.hole and word.hole != NUMBER for word in words):
            return True

        def ends(kind: str, at: int) -> list[int]:
            return [each - start for each in self._ways[start + at].get(kind, ())]

        span = Span(words, ends, self.words[opening])
        return all(
            SHAPES[name](span) == (want == name)
            for want in slot.wants
            if (name := want.lstrip("!")) in SHAPES
        )


_NO_NAMES = ("token", "creatur", "minion", "with", "a", "for", "and")


def name_leaf(words: Sequence[Word]) -> Tree:
    printed = " ".join(word.typed for word in words)
    singular = printed.removesuffix("s") if words[-1].ends_in_s else printed
    for plural, ending in (("lve", "lf"), ("rve", "rf"), ("che", "ch"), ("xe", "x")):
        if words[-1].ends_in_s and singular.endswith(plural):
            singular = singular.removesuffix(plural) + ending
    plain = " ".join(word.stem for word in words)
    return Tree(NAME, value=f"{plain}|{singular}", label=singular)


def _longest_first(way: Way) -> list[int]:
    return [] if isinstance(way, Tree) else [-end for *_, end in way[1]]
