"""A card's text to its abilities. A sentence is understood whole, or not at all."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from cardwright.markup import parse
from cardwright.sentences.chart import Chart, TooInvolved
from cardwright.sentences.grammar import NOUN, Grammar, Tree
from cardwright.sentences.references import dangling, is_about_each, refers_back
from cardwright.sentences.words import Word, split, stems, word_of

KEYWORDS, REQUIREMENT, LASTING = "Boost", "Requirement", "Lasting"
TRIGGERED, ACTIVATED, EFFECTS = "Triggered", "Activated", "Effects"
# A sentence that can be read as two of these is the earlier.
ABILITIES = (KEYWORDS, REQUIREMENT, LASTING, TRIGGERED, ACTIVATED, EFFECTS)
MOST_SENTENCES_IN_AN_ABILITY = 6
MOST_SENTENCES = 60

_SENTENCE_END = re.compile(r"(?<=[.!])\s+|(?<=[a-z][.!])(?=[A-Z+])|(?<=[。！])")
_BULLET = re.compile(r"[.;]?[ \t]*\n\s*(?:[•·▪*]|[-–—](?=\s)|\d[.)](?=\s))\s*|[.;]?\s*•\s*")
_JOINT = re.compile(r"[,;]? (?:and|but|&) |\s*[,;/]\s*")
_LIMITS = re.compile(r"(?i)(only (if|while|when|once|on|during|at)|unless|while|except|then)\b")
_STANDING = ("while", "per", "saying", "price", "keyword", "long")
_BRACKETS = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]")
_OUT_OF_PLAY = "It would stop as soon as those cards were played. Name a moment, such as “When”."
_ONCE_OR_ALWAYS = (
    "It could mean once, or in every turn. Write “at the end of this turn” or “at the end of"
    " your turn”."
)
_BEFORE_A_NOUN = frozenset(stems("a each other all target of named any your friendly enemy per"))


@dataclass(frozen=True)
class Reading:
    """One ability, or one sentence that is not played and the reason.

    It has two `trees` if it has two meanings.
    """

    text: str
    trees: tuple[Tree, ...] = ()
    reason: str = ""

    @property
    def played(self) -> bool:
        return len(self.trees) == 1


@dataclass(frozen=True)
class Speaker:
    """The card whose text it is."""

    name: str
    type: str
    stays_in_play: bool
    is_played: bool = True
    for_a_turn: bool = False


class Reader:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self._known: dict[tuple[str, Speaker], Reading] = {}

    @cached_property
    def examples(self) -> list[str]:
        return sorted({*map(self.grammar.example, self.grammar.phrases.values())} - {""})

    def read(self, markup: str, card: Speaker) -> list[Reading]:
        readings: list[Reading] = []
        for line in self._lines(markup):
            sentences = [part.strip() for part in _SENTENCE_END.split(line) if split(part)]
            sentences = [part for part in sentences if re.search(r"\w", part)]
            if len(readings) + len(sentences) > MOST_SENTENCES:
                reason = f"A card may have {MOST_SENTENCES} sentences at most."
                return [*readings, Reading(line, reason=reason)]
            readings += self._paragraph(sentences, card)
        return readings

    def _lines(self, markup: str) -> list[str]:
        spans = parse(markup)
        text = "".join(f" {span.text} " if span.icon else span.text for span in spans)
        for span in spans:
            if span.italic and _BRACKETS.fullmatch(span.text.strip()):
                text = text.replace(span.text, "")
        text = re.sub(r"(?i)\b(opps?|incl)\.(?= )", r"\1", text)
        text = re.sub(r"<br\s*/?>|\\n", "\n", text)
        if re.search(r"(?i)\b(choose|pick)\b[^\n]*[:—–-]\s*(\n|•)", text):
            head, *modes = _BULLET.split(text)
            modes = [re.sub(r"\. +(?:Then )?", ", then ", mode) for mode in modes]
            text = f"{head} {'; '.join(modes)}"
        text = re.sub(r"(?m)^\s*(?:[•·▪]|-(?=\s))", "", text)
        if re.search(r"(?i)\broll", text):
            text = re.sub(r"\.?\s+(?=\d+(?: ?[-–] ?\d+|\+)?:)", ". On a ", text)
        # A line that ends in a comma or a colon goes on.
        text = re.sub(r"(?<=[,:;])[ \t]*\n", " ", text)
        return [self._without_reminders(line) for line in text.splitlines()]

    def _without_reminders(self, line: str) -> str:
        """Brackets after a keyword, or round a sentence that is no effect, only remind."""

        def kept(match: re.Match[str]) -> str:
            inner, before = (match[1] or match[2] or "").strip(), line[: match.start()].strip()
            if inner == "s" or inner.isdecimal():
                return inner if inner == "s" else f" {inner} "
            if _LIMITS.match(inner):
                return f" {inner}"
            is_sentence = (
                before.endswith(".")
                and inner.endswith(".")
                and not self._ends_in_keyword(before[:-1])
            )
            if is_sentence and self.ability(inner, Speaker("", "card", False)).played:
                return f" {inner}"
            if inner and self._ends_in_keyword(before) and len(inner.split()) > 2:
                return "." if inner.endswith(".") else ""
            if not before.strip() or before.endswith((".", "!")):
                return "" if len(inner.split()) > 2 else f"{inner} "
            return "." if inner[:1].isupper() and inner.endswith(".") else f", {inner}"

        return re.sub(r"\s+([.,])", r"\1", " ".join(_BRACKETS.sub(kept, line).split()))

    def _ends_in_keyword(self, text: str) -> bool:
        words = self.grammar.synonyms.apply(split(text))[-4:]
        words = words[:-1] if words and words[-1].number is not None else words
        return any(
            leaf.kind.endswith("Keyword") and tuple(word.stem for word in words[at:]) == key
            for at in range(len(words))
            for key, leaf in self.grammar.leaves.get(words[at].stem, ())
        )

    def _paragraph(self, sentences: list[str], card: Speaker) -> Iterator[Reading]:
        start, broken, unclear, follows_effect = 0, False, False, False
        while start < len(sentences):
            end = start + 1
            while end < min(len(sentences), start + MOST_SENTENCES_IN_AN_ABILITY):
                if self._stands_alone(sentences[end], card):
                    break
                end += 1
            alone = self.ability(sentences[start], card)
            lasts = alone.played and alone.trees[0].kind == LASTING
            while end > start + 1:
                trees = self.ability(" ".join(sentences[start:end]), card).trees
                if trees and (trees[0].kind == LASTING or not lasts):
                    break
                end -= 1
            reading = self.ability(" ".join(sentences[start:end]), card)
            if unclear and split(reading.text)[0].stem in ("it", "thei"):
                reason = "It is not clear what it is about, or for how long. Make it one sentence."
                reading = Reading(reading.text, reason=reason)
            if follows_effect and self._may_be_once(sentences[start], card):
                reading = Reading(reading.text, reason=_ONCE_OR_ALWAYS)
            follows_effect = reading.played and reading.trees[0].kind in ABILITIES[3:]
            unclear = lasts and not _is_plain_fact(alone.trees[0])
            if broken and reading.trees and reading.trees[0].kind == EFFECTS:
                reason = "It may depend on the sentence before it. Give it a line of its own."
                if not reading.text.startswith("+"):
                    reading = Reading(reading.text, reason=reason)
            parts = [reading] if reading.trees or broken else self._run_together(reading, card)
            broken = not parts[-1].trees or (broken and parts[-1].trees[0].kind == EFFECTS)
            yield from parts
            start = end

    def _may_be_once(self, sentence: str, card: Speaker) -> bool:
        """Whether an ability for the end of each turn would be, on a spell, for this turn's."""
        trees = self.ability(sentence, card).trees
        if card.for_a_turn or not trees or trees[0].kind != TRIGGERED:
            return False
        on_a_spell = self.ability(sentence, replace(card, stays_in_play=False))
        return any("ending" in tree.flags for tree in on_a_spell.trees)

    def _run_together(self, whole: Reading, card: Speaker) -> list[Reading]:
        """What a card is, then another ability, as in "Flying, can't block"."""
        for joint in list(_JOINT.finditer(whole.text))[:8]:
            first = self.ability(whole.text[: joint.start()], card)
            if first.played and _is_plain_fact(first.trees[0]):
                rest = self.ability(whole.text[joint.end() :], card)
                others = [rest] if rest.trees else self._run_together(rest, card)
                if others[-1].played:
                    return [first, *others]
                break
        return [whole]

    def _stands_alone(self, sentence: str, card: Speaker) -> bool:
        """An effect goes on from the ability before it. Any other kind starts a new one."""
        if split(sentence)[0].stem == "it":
            return False
        trees = self.ability(sentence, card).trees
        if not trees or trees[0].kind == EFFECTS or refers_back(trees[0]):
            return False
        # "This gets +1/+1" would hardly be meant to hold all the while.
        return not (
            trees[0].kind == LASTING
            and "own" in trees[0].flags
            and trees[0].flags.isdisjoint(_STANDING)
        )

    def ability(self, text: str, card: Speaker) -> Reading:
        if not any(word in text.casefold() for word in re.findall(r"\w+", card.name.casefold())):
            card = replace(card, name="")
        if (text, card) not in self._known:
            try:
                self._known[text, card] = self._ability(text, card)
            except (TooInvolved, RecursionError):
                reason = "It is too long to read. Make it several sentences."
                self._known[text, card] = Reading(text, reason=reason)
        return self._known[text, card]

    def _ability(self, text: str, card: Speaker) -> Reading:
        words = self.grammar.synonyms.apply(split(text))
        while words and words[-1].stem in ".;,":
            words.pop()
        first = None
        for attempt, kinds in self._attempts(words, card):
            chart = Chart(self.grammar, attempt)
            trees, reason = _meanings(chart, kinds, card)
            if trees:
                return Reading(text, tuple(trees[:2]))
            first = first or reason or self._where_it_stops(chart)
        return Reading(text, reason=first or "It has no words.")

    def _attempts(
        self, words: list[Word], card: Speaker
    ) -> Iterator[tuple[list[Word], tuple[str, ...]]]:
        named = self._with_this(words, card.name)
        if named != words:
            yield named, ABILITIES
        if words:
            yield words, ABILITIES
        # A name before a colon may be an unknown timing, unless the ability states its own.
        colon = next((at for at, word in enumerate(named[:5]) if word.stem == ":"), 0)
        if colon and named[colon + 1 :] and all(word.stem.isalpha() for word in named[:colon]):
            is_own = [word.stem for word in named[:colon]] == ["this"]
            unknown = any(word.stem not in self.grammar.words for word in named[:colon])
            if is_own:
                yield named[colon + 1 :], ABILITIES
            elif unknown and not any(word.stem in _TIMINGS for word in named[:colon]):
                yield named[colon + 1 :], (LASTING, TRIGGERED, ACTIVATED)

    def _with_this(self, words: list[Word], name: str) -> list[Word]:
        """Kira, the Bold Thief is also "Kira" and "the thief"."""
        whole, short = (self.grammar.synonyms.apply(split(n)) for n in (name, name.split(",")[0]))
        the = [word_of("the")]
        names = [the + whole, whole, short]
        last = whole[-1:]
        if last and last[0].stem not in self.grammar.words:
            is_noun = any(
                leaf.kind == NOUN for _, leaf in self.grammar.leaves.get(last[0].stem, ())
            )
            names += [the + last] * (not is_noun)
        for called in names if whole and short else ():
            key = [word.stem for word in called]
            for at in reversed(range(len(words))):
                found = words[at : at + len(key)]
                is_name = [word.stem for word in found] == key
                if is_name and found[-1].ends_in_s == called[-1].ends_in_s:
                    before = words[at - 1] if at else word_of(".")
                    if before.stem not in _BEFORE_A_NOUN and before.number is None:
                        this = word_of("this")._replace(possessive=found[-1].possessive)
                        words = [*words[:at], this, *words[at + len(key) :]]
        return words

    def _where_it_stops(self, chart: Chart) -> str:
        words, stop = chart.words, chart.stop()
        known = self.grammar.words | {
            stem for entries in self.grammar.leaves.values() for key, _ in entries for stem in key
        }
        unknown = [word for word in words[stop:] if word.number is None and word.stem not in known]
        if stop >= len(words):
            return "Its parts are known, but do not make a whole ability."
        rest = " ".join(word.typed for word in words[stop : stop + 3] if word.typed)
        rest = re.sub(r" (?=[.,;:/])|(?<=[+/-]) ", "", rest)
        said = f"Reading stopped at “{rest}{'…' * (stop + 3 < len(words))}”"
        return f"{said}: the word “{unknown[0].typed}” is not known." if unknown else f"{said}."


_CHANGES = frozenset(stems("have get gain lose become"))
_TIMINGS = frozenset(stems("when if on at while after before during until once"))


def _meanings(chart: Chart, kinds: tuple[str, ...], card: Speaker) -> tuple[list[Tree], str]:
    reason = ""
    for kind in kinds:
        trees = [tree for tree in chart.read(kind) if kind != KEYWORDS or _only_keywords(tree)]
        faults = [fault_of(tree, card) for tree in trees]
        if sound := [tree for tree, fault in zip(trees, faults, strict=True) if not fault]:
            return [tree for tree in sound if is_about_each(tree)] or _without_joins(sound), ""
        reason = reason or "".join(faults[:1])
        if reason == _OUT_OF_PLAY or any(_tells_a_state(tree, chart.words) for tree in trees):
            break
    return [], reason


def _tells_a_state(tree: Tree, words: Sequence[Word]) -> bool:
    """To "get +1/+1" may happen once, but to "have +1/+1" holds all the while."""
    of_a_group = tree.kind == LASTING and any(
        part.part("group") and part.part("predicate") for part in tree.walk()
    )
    return of_a_group and {word.stem for word in words} & _CHANGES == set(stems("have"))


def _without_joins(trees: list[Tree]) -> list[Tree]:
    return [tree for tree in trees if "joins" not in tree.flags] or trees


def _is_plain_fact(tree: Tree) -> bool:
    return tree.kind == KEYWORDS or (
        tree.kind == LASTING and "own" in tree.flags and "while" not in tree.flags
    )


def _only_keywords(tree: Tree) -> bool:
    boosts = [part.phrase for part in tree.walk() if part.phrase]
    return all(phrase.flags & {"keyword", "boosts"} for phrase in boosts)


def fault_of(tree: Tree, card: Speaker) -> str:
    """Why this card cannot have this ability, or ""."""
    if not card.stays_in_play and _needs_to_be_in_play(tree):
        return f"It works only on a card that stays in play, and a {card.type} does not."
    if tree.kind == LASTING and any(map(_changes_cards_out_of_play, tree.walk())):
        return _OUT_OF_PLAY
    if card.for_a_turn and tree.kind == TRIGGERED and _comes_in_another_turn(tree):
        return "That moment comes in another turn, when this card is no longer in play."
    if not card.is_played and tree.kind in (EFFECTS, REQUIREMENT):
        return f"It would happen when the card is played, and a {card.type} card never is."
    if card.is_played and "never-played" in tree.flags:
        return "It does not say whether it happens in play or counts at the end."
    if "all-you-have" in tree.flags and "worth" not in tree.flags:
        return "It does not say where: in your hand, in play, or among all that you own."
    return dangling(tree, card.stays_in_play)


def _changes_cards_out_of_play(tree: Tree) -> bool:
    group, predicate = tree.part("group"), tree.part("predicate")
    if not (group and predicate and predicate.flags.isdisjoint(("price", "saying"))):
        return False
    return any(part.kind == "Zone" and "play" not in part.flags for part in group.walk())


def _comes_in_another_turn(tree: Tree) -> bool:
    timing = next(part for part in tree.walk() if part.kind == "Timing")
    return not timing.flags.isdisjoint(("turn-begins", "opponent"))


def _needs_to_be_in_play(tree: Tree) -> bool:
    if tree.kind == LASTING:
        return "own" not in tree.flags or tree.flags.isdisjoint(("price", "saying"))
    if tree.kind == TRIGGERED:
        timing = next(part for part in tree.walk() if part.kind == "Timing")
        return "this" not in timing.flags or "moment-in-play" in timing.flags
    return tree.kind == ACTIVATED or "in-play" in tree.flags
