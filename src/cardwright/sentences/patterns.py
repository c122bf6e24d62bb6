"""A phrase's wording: words, {slots}, (this|or that) and [what may be left out]."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from cardwright.sentences.words import Synonyms, split

_PIECE = re.compile(r"\{[^{}]*\}|,,|[()\[\]|,]|[^()\[\]|,{}]+|.")
DEEPEST = 10


class PatternError(Exception):
    """The wording cannot be read. The message says why."""


@dataclass(frozen=True)
class Slot:
    """`wants` are what its filling must be, or with a leading ! must not be."""

    name: str
    wants: tuple[str, ...]


@dataclass(frozen=True)
class Choice:
    """An `optional` one is left out when the phrase is worded."""

    branches: tuple[tuple[Part, ...], ...]
    optional: bool = False


Part = str | Slot | Choice
T = TypeVar("T")


@dataclass(eq=False)
class Place:
    """One word or slot of a wording, with those that may come next."""

    stem: str
    slot: Slot | None = None
    kind: str = ""
    follows: list[Place] = field(default_factory=list)
    last: bool = False


def parse_brackets(
    pieces: Iterable[str],
    closers: Mapping[str, str],
    group: Callable[[str, tuple[tuple[T, ...], ...]], T],
    single: Callable[[str], T],
) -> tuple[T, ...]:
    """Nest a wording's pieces. `group` is given an opening bracket and its branches."""
    # Each open bracket, with its branches so far.
    opened: list[tuple[str, list[list[T]]]] = [("", [[]])]
    for piece in pieces:
        bracket, branches = opened[-1]
        if piece in closers:
            opened.append((piece, [[]]))
            if len(opened) > DEEPEST:
                raise PatternError("Its brackets are nested too deeply.")
        elif piece in closers.values():
            if piece != closers.get(bracket):
                raise PatternError(f"Its {piece} closes nothing.")
            opened.pop()
            opened[-1][1][-1].append(group(bracket, tuple(map(tuple, branches))))
        elif piece == "|":
            if not bracket:
                raise PatternError("A | has to stand inside round or square brackets.")
            branches.append([])
        elif piece in ("{", "}"):
            raise PatternError(f"Its {piece} has no partner.")
        else:
            branches[-1].append(single(piece))
    if len(opened) > 1:
        raise PatternError(f"Its {opened[-1][0]} is never closed.")
    return tuple(opened[0][1][0])


def parse_pattern(wording: str) -> tuple[Part, ...]:
    return parse_brackets(_PIECE.findall(wording), {"(": ")", "[": "]"}, _choice, _single)


def _choice(bracket: str, branches: tuple[tuple[Part, ...], ...]) -> Part:
    return Choice(branches, bracket == "[")


def _single(piece: str) -> Part:
    if piece[0] == "{":
        name, _, wants = piece[1:-1].partition(":")
        return Slot(name.strip(), tuple(filter(None, wants.split(","))))
    if piece == ",":
        # People leave commas out. Two commas stand for one that has to be there.
        return Choice(((",",), ()))
    return "," if piece == ",," else piece


def slots_of(parts: tuple[Part, ...]) -> Iterator[Slot]:
    for part in parts:
        if isinstance(part, Slot):
            yield part
        elif isinstance(part, Choice):
            for branch in part.branches:
                yield from slots_of(branch)


def required_slots(parts: tuple[Part, ...]) -> set[str]:
    names = {part.name for part in parts if isinstance(part, Slot)}
    for part in parts:
        if isinstance(part, Choice) and not part.optional:
            names |= set.intersection(*map(required_slots, part.branches))
    return names


def first_places(
    parts: tuple[Part, ...], kinds: Mapping[str, str], synonyms: Synonyms, seen: set[str]
) -> list[Place]:
    """Where the wording may start. Each of its words is added to `seen`."""

    def link(parts: tuple[Part, ...], after: list[Place], ends: bool) -> tuple[list[Place], bool]:
        """Backwards, so that what may follow is known. Gives what may come first."""
        for part in reversed(parts):
            if isinstance(part, Choice):
                ways = [link(branch, after, ends) for branch in part.branches]
                ways += [(after, ends)] * part.optional
                after = list(dict.fromkeys(place for places, _ in ways for place in places))
                ends = any(may_end for _, may_end in ways)
            elif isinstance(part, Slot):
                after, ends = [Place("", part, kinds[part.name], after, ends)], False
            else:
                for word in reversed(synonyms.apply(split(part.replace("~", "").replace("^", "")))):
                    seen.add(word.stem)
                    after, ends = [Place(word.stem, None, "", after, ends)], False
        return after, ends

    return link(parts, [], True)[0]
