"""An ability's other spelling, its tree as YAML, and the sentence that is printed for it."""

import re
from collections.abc import Mapping
from typing import Any

from cardwright.problems import suggest
from cardwright.sentences.chart import name_leaf
from cardwright.sentences.grammar import LEAF_KINDS, NAME, NUMBER, Grammar, Phrase, Tree
from cardwright.sentences.patterns import Choice, Part, Slot, required_slots, slots_of
from cardwright.sentences.reader import ABILITIES
from cardwright.sentences.records import Path
from cardwright.sentences.slot_conditions import wanted_flags
from cardwright.sentences.words import LARGEST_NUMBER, plural, split

DEEPEST = 40
# It stands before a further verb of the same subject, until that subject is known.
_SAME_FORM = "\0"
# The kinds through which "more than one" reaches a noun, and "he or she" a verb.
_NOUNS = ("Among", "Filter", "Head", "Tally", "Token", "Noun", "CardName")
_FIXED_VERBS = ("cant", "can't", "may", "must", "is", "dont", "with", "worth", "can")


class SpellingError(Exception):
    def __init__(self, path: Path, message: str, fix: str = "") -> None:
        super().__init__(message)
        self.path, self.fix = path, fix


def to_data(tree: Tree) -> Any:
    """A phrase that only passes another on is left out, and one with no slots is just its name."""
    if tree.phrase is None:
        return tree.value if tree.kind == NUMBER else tree.label
    if _passes_on(tree.phrase) and len(tree.said) == 1:
        return to_data(tree.said[0][1])
    parts = {slot: to_data(part) for slot, part in tree.said}
    return {tree.phrase.name: parts} if parts else tree.phrase.name


def _passes_on(phrase: Phrase) -> bool:
    return "plain" in phrase.flags


def from_data(grammar: Grammar, data: Any) -> Tree:
    """Raises SpellingError."""
    for kind in ABILITIES:
        if tree := _tree(grammar, data, kind, ()):
            return tree
    raise _no_such(grammar, data, (), "an ability")


def _no_such(grammar: Grammar, data: Any, path: Path, what: str) -> SpellingError:
    name = str(next(iter(data), "") if isinstance(data, Mapping) else data)[:60]
    if name in grammar.phrases:
        return SpellingError(path, f"The phrase '{name}' cannot stand here, as {what}.")
    fix = suggest(name, grammar.phrases) or "`cardwright phrases` lists them."
    return SpellingError(path, f"'{name}' is not a phrase that can stand here, as {what}.", fix)


def _tree(grammar: Grammar, data: Any, kind: str, path: Path) -> Tree | None:
    if len(path) > DEEPEST:
        raise SpellingError(path, "This is nested too deeply.")
    if kind in LEAF_KINDS:
        return _leaf(grammar, data, kind)
    name, parts = (
        next(iter(data.items())) if isinstance(data, Mapping) and len(data) == 1 else (data, {})
    )
    phrase = grammar.phrases.get(name) if isinstance(name, str) else None
    if phrase and phrase.kind == kind and not _passes_on(phrase):
        return _filled(grammar, phrase, parts, (*path, name) if parts else path)
    for outer in grammar.phrases.values():
        if outer.kind == kind and _passes_on(outer):
            ((slot, inner),) = outer.slots.items()
            if tree := _tree(grammar, data, inner, path):
                return Tree(kind, outer, ((slot, tree),))
    return None


def _filled(grammar: Grammar, phrase: Phrase, parts: Any, path: Path) -> Tree:
    if not isinstance(parts, Mapping):
        fix = f"Write them as {{{', '.join(f'{slot}: ...' for slot in phrase.slots)}}}."
        raise SpellingError(path, f"'{phrase.name}' takes its parts by name.", fix)
    trees = {}
    for slot, data in parts.items():
        if slot not in phrase.slots:
            message = f"'{phrase.name}' has no part called '{slot}'."
            raise SpellingError((*path, slot), message, suggest(str(slot), phrase.slots))
        if not (tree := _tree(grammar, data, phrase.slots[slot], (*path, slot))):
            raise _no_such(grammar, data, (*path, slot), f"the {slot}")
        trees[slot] = tree
    if (pattern := _pattern(phrase, trees)) is None:
        missing = ", ".join(sorted(required_slots(phrase.patterns[0]) - set(trees)))
        message = (
            f"'{phrase.name}' needs {missing}." if missing else "These parts do not go together."
        )
        raise SpellingError(path, message)
    order = dict.fromkeys(slot.name for slot in slots_of(pattern))
    return Tree(phrase.kind, phrase, tuple((slot, trees[slot]) for slot in order if slot in trees))


def _leaf(grammar: Grammar, data: Any, kind: str) -> Tree | None:
    if kind == NUMBER:
        valid = type(data) is int and 0 <= data <= LARGEST_NUMBER
        return Tree(NUMBER, value=data, label=str(data)) if valid else None
    words = grammar.synonyms.apply(split(data)) if isinstance(data, str) else []
    if not words:
        return None
    if kind == NAME:
        return name_leaf(words) if all(word.stem.isalpha() for word in words) else None
    key = tuple(word.stem for word in words)
    found = (leaf for each, leaf in grammar.leaves.get(key[0], ()) if each == key)
    return next((leaf for leaf in found if leaf.kind == kind), None)


def _pattern(phrase: Phrase, parts: Mapping[str, Tree]) -> tuple[Part, ...] | None:
    """The first wording that has just these slots, with its choices made."""
    for pattern in phrase.patterns:
        for chosen in _choices(pattern, parts):
            slots = [part for part in chosen if isinstance(part, Slot)]
            if sorted(slot.name for slot in slots) == sorted(parts) and all(
                parts[slot.name].suits(wanted_flags(slot)) for slot in slots
            ):
                return chosen
    return None


def _choices(pattern: tuple[Part, ...], parts: Mapping[str, Tree]) -> list[tuple[Part, ...]]:
    """One for each set of slots, taking the first branch that gives it."""
    ways: list[tuple[Part, ...]] = [()]
    for part in pattern:
        options: list[tuple[Part, ...]] = [(part,)]
        if isinstance(part, Choice):
            options = [()] * part.optional
            options += [way for branch in part.branches for way in _choices(branch, parts)]
        elif isinstance(part, Slot) and part.name not in parts:
            return []
        by_slots: dict[tuple[Part, ...], tuple[Part, ...]] = {}
        for way in (before + option for before in ways for option in options):
            by_slots.setdefault(tuple(each for each in way if isinstance(each, Slot)), way)
        ways = list(by_slots.values())
    return ways


def to_sentence(tree: Tree, grouped: bool = False) -> str:
    """If `grouped`, brackets show how far each condition and each joining word reaches."""
    text = re.sub(r"\s+", " ", _worded(tree, False, grouped).replace(_SAME_FORM, "")).strip(" ,")
    text = re.sub(r" (?=[.,;:/]|'s)|(?<=[+/]) |(?<=[\s/]-) |(?<=^-) ", "", text)
    text = re.sub(
        r",+(?=[.,;:])|(?<=[.:]),|(?<=\bto),|(?<=\bmay),|,(?= (and|or|unless|twice|while)\b)",
        "",
        text,
    )
    text = re.sub(r"\ba (?=other\b)", "an", re.sub(r"\bnon ", "non-", text))
    text = re.sub(r"\ba(?= [aeiouAEIOU])", "an", text)
    for plain, proper in (("cant", "can't"), ("dont", "doesn't"), ("x", "X")):
        text = re.sub(rf"\b{plain}\b", proper, text)
    text = re.sub(r"\b(you|they) doesn't", r"\1 don't", text)
    return re.sub(r"(?:^|(?<=\. )|(?<=^\[))[a-z]", lambda first: first[0].upper(), text) + "."


def _worded(tree: Tree, many: bool, grouped: bool) -> str:
    if tree.phrase is None:
        return plural(tree.label) if many and tree.kind in _NOUNS else tree.label
    parts = dict(tree.said)
    pieces: list[str] = []
    # Whether the last amount or subject was more than one.
    several, subject_is_plural = many, True
    for part in _pattern(tree.phrase, parts) or ():
        if isinstance(part, str):
            pieces.append(_inflected(part, several, subject_is_plural))
        elif isinstance(part, Slot):
            inner = parts[part.name]
            wanted = not {"plural", "several"}.isdisjoint(part.wants) or (
                "counted" in part.wants and several
            )
            text = _worded(inner, wanted or (many and inner.kind in _NOUNS), grouped)
            if grouped and len(parts) > 1 and not inner.flags.isdisjoint(("list", "if", "or")):
                text = f"[{text}]"
            if inner.kind in ("Counter", "Stat") and "counted" in part.wants and not several:
                text = text.removesuffix("s")
            if inner.kind in (NUMBER, "Amount", "Limit"):
                several = text not in ("1", "a") and not text.endswith(" 1")
            if "!bare" in part.wants or ("agrees" in part.wants and not subject_is_plural):
                text = _third_person(text)
            text = text.replace(_SAME_FORM, "") if "agrees" in part.wants else text
            text = _SAME_FORM + text if "like-first" in part.wants else text
            if "owner" in part.wants:
                text = {"you": "your", "they": "their"}.get(text, f"{text}'s")
            if inner.kind in ("Who", "Players", "Subject", "Group", "Cards"):
                subject_is_plural = text in ("you", "they") or text.startswith(("all ", "up to"))
            pieces.append(text)
    return " ".join(pieces).strip()


def _inflected(words: str, several: bool, subject_is_plural: bool) -> str:
    """A ~ marks a noun that follows its number, and a ^ a verb that follows its subject."""
    words = words.replace("is^", "are" if subject_is_plural else "is")
    words = re.sub(
        r"(\w+)\^", lambda verb: verb[1] if subject_is_plural else plural(verb[1]), words
    )
    return re.sub(r"(\w+)~", lambda noun: plural(noun[1]) if several else noun[1], words)


def _third_person(text: str) -> str:
    def conjugated(verb: re.Match[str]) -> str:
        return verb[0] if verb[0] in _FIXED_VERBS else plural(verb[0])

    return re.sub(rf"(?:^|(?<={_SAME_FORM}))[a-z]+", conjugated, text)
