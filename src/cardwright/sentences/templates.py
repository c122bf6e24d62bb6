"""The wording of a key of structured data, as docs/structured-abilities.md describes it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from cardwright.sentences.patterns import PatternError, parse_brackets

_PIECE = re.compile(r"\{\{[\w-]+\}\}|\{[^{}]*\}|[()\[\]<>|]|[^()\[\]<>|{}]+|.")
_PATH = r"\w+(?:\.\w+)*"
_GUARD = re.compile(rf"(if|unless|after|set|implied) ({_PATH})(?:([=<>]| in | highest by )(.+))?")
_FIXED = re.compile(rf"({_PATH})=(.*)")
_SLOT = re.compile(rf"(\*|\w+(?:,\w+)+|{_PATH})(?::([^/]*))?(?:/(.*))?", re.DOTALL)


@dataclass(frozen=True)
class Slot:
    """It says a value, or another wording. A list's items have `between` between them."""

    path: tuple[str, ...]
    form: str = ""
    between: str | None = None
    # It repeats what has been said.
    again: bool = False


@dataclass(frozen=True)
class Several:
    """It says each of these keys that is given, or with none each key that has a wording."""

    names: tuple[str, ...]
    between: str | None


@dataclass(frozen=True)
class Fixed:
    """The words round it say that the key has this value."""

    path: tuple[str, ...]
    value: str


@dataclass(frozen=True)
class Guard:
    word: str
    path: tuple[str, ...]
    sign: str
    values: tuple[str, ...]


@dataclass(frozen=True)
class Group:
    """By its bracket: ( alternatives or a reminder, [ what may be left out, < an explanation."""

    bracket: str
    branches: tuple[Template, ...]


Part = str | Slot | Several | Fixed | Guard | Group
Template = tuple[Part, ...]


def parse_template(wording: str) -> Template:
    return parse_brackets(_PIECE.findall(wording), {"(": ")", "[": "]", "<": ">"}, Group, _single)


def _single(piece: str) -> Part:
    if piece.startswith("{{"):
        return piece[1:-1]
    return _braced(piece[1:-1]) if piece[0] == "{" else piece


def _braced(text: str) -> Part:
    if text.startswith("again ") and isinstance(slot := _braced(text.removeprefix("again ")), Slot):
        return replace(slot, again=True)
    if found := _GUARD.fullmatch(text):
        values = tuple(found[4].split("|")) if found[4] else ()
        if found[3] in ("<", ">") and not re.fullmatch(r"-?\d+", found[4]):
            raise PatternError(f"{{{text}}} needs a number after its {found[3]}.")
        if found[1] in ("set", "implied") and (found[3] != "=" or values[1:]):
            raise PatternError(f"{{{text}}} needs one value, as in {{{found[1]} {found[2]}=yes}}.")
        return Guard(found[1], tuple(found[2].split(".")), found[3] or "", values)
    if found := _FIXED.fullmatch(text):
        return Fixed(tuple(found[1].split(".")), found[2])
    if not (found := _SLOT.fullmatch(text)):
        raise PatternError(f"{{{text}}} is not the name of a key.")
    if found[1] == "*" or "," in found[1]:
        return Several(() if found[1] == "*" else tuple(found[1].split(",")), found[3])
    return Slot(tuple(found[1].split(".")), found[2] or "", found[3])


def parts_of(template: Template) -> Iterator[Part]:
    """At any depth."""
    for part in template:
        yield part
        if isinstance(part, Group):
            for branch in part.branches:
                yield from parts_of(branch)
