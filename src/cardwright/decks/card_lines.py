"""Read one line of a deck list as copies of a card."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from cardwright.cards import Card
from cardwright.decks.card_index import CardIndex
from cardwright.problems import either


class Form(Enum):
    """How a line gives its count."""

    NONE = auto()
    CLEAR = auto()
    # `Name (4)`, which is also how a heading gives its total.
    PARENTHESES = auto()
    # `Name 4`, whose number may be part of another card's name.
    TRAILING = auto()
    # `4. Name`, whose number may only number the line.
    ORDINAL = auto()


@dataclass(frozen=True)
class CardLine:
    """`categories` are those in square brackets after the name, as typed."""

    card: Card
    copies: int
    form: Form = Form.CLEAR
    categories: tuple[str, ...] = ()


def _forms(*forms: tuple[str, Form]) -> list[tuple[re.Pattern[str], Form]]:
    count, name = r"(?P<count>[0-9]+)", r"(?P<name>\S.*?)"
    return [(re.compile(p.replace("N", count).replace("CARD", name)), form) for p, form in forms]


_COUNTED = _forms(
    (r"N\s+CARD", Form.CLEAR),
    (r"N\s*[xX×*]\s*CARD", Form.CLEAR),
    (r"[xX×]\s*N\s+CARD", Form.CLEAR),
    (r"[\[(]N[xX×]?[\])]\s*CARD", Form.CLEAR),
    (r"N\s*[,;]\s*CARD", Form.CLEAR),
    (r"CARD\s+[xX×]\s*N", Form.CLEAR),
    (r"CARD\s+N\s*[xX×]", Form.CLEAR),
    (r"CARD\s*\(N\)", Form.PARENTHESES),
    (r"CARD\s*[\[(][xX×]?N[xX×]?[\])]", Form.CLEAR),
    (r"CARD\s*[\t,;:]\s*N", Form.CLEAR),
)
_UNCLEAR = _forms(
    (r"N(?:\.\s|\.(?![0-9])|\s?[):]\s?|\s[-–—]\s)CARD", Form.ORDINAL),
    (r"CARD(?:\s[-–—=])?\sN", Form.TRAILING),
)
_COUNT_INSIDE = r"(?![xX]?[0-9]+[xX]?[\])])"
_COMMENT = r"\s(?:#|//|;;).*"
# What deck sites write after a name.
_MARKS = (
    # A set, with the card's number in it.
    rf"\s\({_COUNT_INSIDE}(?:[A-Z0-9]{{2,6}}|[a-z0-9]{{2,5}})\)"
    r"(?: (?![xX][0-9]+$|[0-9]+[xX]$)[\w★-]*[0-9][\w★-]*)?",
    # Foil and the like.
    r"\s\*[A-Za-z-]+\*",
    r"(?<=\])\s\(F\)",
    # Categories, or a set.
    rf"\s\[{_COUNT_INSIDE}[^\[\]]*\]",
    # Archidekt's label, MTGGoldfish's kind of printing and NetrunnerDB's influence.
    r"\s\^[^^]*\^",
    r"\s<[^<>]*>",
    r"\s[•●○☆]+",
)
_MARK = re.compile(f"(?:{'|'.join(_MARKS)})$")
_TAIL = re.compile(f"(?:{_COMMENT}|{'|'.join(_MARKS)})$")
# Pokémon's set and number. In a line of capitals, they could be the end of a name and a count.
_BARE_SET = re.compile(r"(.*[a-z].*?) (?:[A-Z][A-Z0-9]{2}|PR-[A-Z]+) [A-Z]*[0-9]+[a-z]?(?: PH)?")
_SET_BEFORE = re.compile(r"^\[[A-Z0-9]{2,6}(?:[#:][^\]]+)?\] (.+)")
_PACK = re.compile(r"\s\([^()0-9][^()]*\)(?=(?:\s[•●○☆]+)*$)")


def read_card_line(index: CardIndex, line: str, *, packs: bool = False) -> CardLine | None:
    """The most literal reading that names a card. With `packs`, a pack's name may follow it."""
    texts = list(_shortened(line, _TAIL))
    for forms in (_COUNTED, _UNCLEAR):
        for text in texts:
            for copies, form, name in _readings(text, forms):
                if card := index.find(name):
                    return CardLine(card, copies, form, _categories(line.removeprefix(text)))
    return read_card_line(index, _PACK.sub("", line)) if packs else None


def without_tail(line: str) -> str:
    *_, bare = _shortened(line, _TAIL)
    return bare


def counted_name(bare: str) -> str | None:
    """The name in a line that has a count, whether or not a card has that name."""
    found = next(filter(None, (form.fullmatch(bare) for form, _ in _COUNTED[::-1])), None)
    return _SET_BEFORE.sub(r"\1", found["name"]) if found else None


def count_fix(index: CardIndex, bare: str) -> str | None:
    """What to write for a card's name between numbers that make no count."""
    for odd in (r"(\S*[0-9]\S*) (.+)()", r"()(.+) (\S*[0-9]\S*)", r"(\S+) (.+) (\S*[0-9]\S*)"):
        found = re.fullmatch(odd, bare.replace("\t", " "))
        if found and (card := index.find(found[2])):
            around = f"{found[1]} {found[3]}"
            if re.search(r"[-−][0-9]|[0-9][.,/][0-9]", around):
                return f"Write one whole number of copies, and then '{card.name}'."
            numbers = dict.fromkeys(re.findall("[0-9]+", around))
            return "Write it as " + either(f"'{n} {card.name}'" for n in numbers) + "."
    return None


def _readings(
    text: str, forms: list[tuple[re.Pattern[str], Form]]
) -> Iterator[tuple[int, Form, str]]:
    yield 1, Form.NONE, text
    for pattern, form in forms:
        if not (found := pattern.fullmatch(text)):
            continue
        copies, name = int(found["count"]), found["name"]
        yield copies, form, name
        if name[0] == name[-1] == '"':
            yield copies, form, name[1:-1]
        if form is Form.TRAILING:
            continue
        if found.start("count") > found.start("name"):
            yield from ((copies, form, short) for short in _shortened(name, _MARK))
        elif inner := _SET_BEFORE.fullmatch(name) or _BARE_SET.fullmatch(name):
            yield copies, form, inner[1]


def _shortened(line: str, tail: re.Pattern[str]) -> Iterator[str]:
    """The line, and then again as each thing after the name is taken off."""
    yield line
    for _ in range(8):
        # The shortest tail goes first, for a name may itself hold a '#'.
        starts = [space.start() for space in re.finditer(r"\s[#/;(*\[^<•●○☆]", line)]
        start = next((start for start in reversed(starts) if tail.match(line, start)), None)
        if start is None:
            return
        line = line[:start].rstrip()
        yield line


def _categories(tail: str) -> tuple[str, ...]:
    # `// Back (set) 12` is the other face of a card, and no comment.
    tail = re.sub(r"^\s//[^()\[\]]*(?=\s\(\w+\)\s\w+)", "", tail)
    lists = re.findall(r"\[([^\[\]]*)\]", re.sub(_COMMENT, "", tail))
    return tuple(name.strip() for names in lists for name in names.split(","))
