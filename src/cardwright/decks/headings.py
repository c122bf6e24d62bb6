"""The headings of a deck list or of its columns, and the other lines that deck sites add."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass

from cardwright.cards import Game
from cardwright.cards.names import fold, singular_and_plurals

_HEADING = re.compile(
    r"(?P<title>[^\W\d][^:()\[\]]*?)\s*(?P<colon>:|\s[-–](?=\s[0-9]))?\s*"
    r"(?P<total>[(\[]?(?P<number>[0-9]{1,9})(?: cards?)?[)\]]?)?\s*(?P<last>:)?"
)
_MAIN = {"deck", "main", "main deck", "maindeck", "mainboard", "deck list", "decklist"}
_BOARDS = {"sideboard", "side board", "maybeboard", "maybe", "considering"}
_ASIDE = _BOARDS | {"side", "side deck", "sb"}
_NEUTRAL = {"total", "total cards", "cards"}
# Archidekt's mark on a category that is not in the deck.
_NO_DECK = "{nodeck}"
# The types by which deck sites sort a list. Alone on a line, any other word is a card's name.
_SITE_TYPES = {
    title
    for words in (
        "commander companion creature planeswalker instant sorcery spell artifact enchantment",
        "battle land pokemon trainer energy identity investigator hero asset event skill",
        "treachery enemy ally attachment upgrade support resource",
    )
    for word in words.split()
    for title in singular_and_plurals(word)
}
# Only NetrunnerDB, ArkhamDB and their kin write these. Their lists start with the deck's name.
DATABASE_LINE = re.compile(
    r"Packs: .+|[0-9]+ (?:influence spent|agenda points|cards) \((?:max|between|min) .*\).*"
    r"|Cards up to .+|Deck(?: built|list published) on .+"
)
# A banner, a total, or the line by which a spreadsheet names its separator.
SUMMARY_LINE = re.compile(r"sep=.?|\*{3,} .*Deck List.* \*{3,}|[0-9]+ (?i:cards(?: total)?)")
_NAME = ("name", "card name", "card", "title", "id")
_COUNT = ("count", "quantity", "qty", "copies", "amount")
_SECTION = ("board", "section", "zone", "category", "categories")


@dataclass(frozen=True)
class Heading:
    """A line in the shape of a heading. It may still be a card that the game lacks."""

    title: str
    total: int | None
    # It has a colon, brackets, a rule or the word "cards", which no line for a card has.
    marked: bool
    in_parentheses: bool
    no_deck: bool

    @property
    def is_site_type(self) -> bool:
        return fold(self.title) in _SITE_TYPES


def read_heading(line: str) -> Heading | None:
    inner = line.strip("-=_*~ \t")
    bracketed = inner.startswith("[") and inner.endswith("]")
    found = _HEADING.fullmatch(_without_flags(inner[1:-1] if bracketed else inner))
    if not found:
        return None
    colon = found["last"] or (found["colon"] and not found["total"])
    ruled = line.startswith(("=", "--")) or "card" in (found["total"] or "")
    return Heading(
        found["title"],
        int(found["number"]) if found["total"] else None,
        bool(colon or bracketed or ruled),
        (found["total"] or "").startswith("("),
        _NO_DECK in line.casefold(),
    )


class Sections:
    """What the titles of headings, and the categories of cards, mean in one game."""

    def __init__(self, game: Game) -> None:
        piles = {kind: about["pile"] for kind, about in game.manifest["types"].items()}
        first = "main" if "main" in piles.values() else next(iter(piles.values()))
        piles |= {pile: pile for pile in piles.values()}
        self.own = {title for word in piles for title in _titles(word)}
        # A sideboard may be sorted under the main deck's types; another pile's heading ends it.
        self._main = _MAIN | {
            title for word, pile in piles.items() if pile != first for title in _titles(word)
        }

    def knows(self, heading: Heading) -> bool:
        title = fold(heading.title)
        return title in self.own or title in _NEUTRAL or self.sets_aside(heading) is not None

    def sets_aside(self, heading: Heading) -> bool | None:
        """Whether the cards under it are out of the deck. None if it changes nothing."""
        title = fold(heading.title)
        if heading.no_deck or self.is_aside(title):
            return True
        return False if title in self._main else None

    def is_aside(self, title: str) -> bool:
        return fold(title) in _ASIDE and fold(title) not in self.own

    def leaves_out(self, categories: Sequence[str]) -> bool:
        """Of a card's categories, the first decides whether it is in the deck."""
        if categories and _NO_DECK in categories[0].casefold():
            return True
        return bool((_BOARDS - self.own).intersection(map(category_title, categories)))


def category_title(category: str) -> str:
    return fold(_without_flags(category))


def _without_flags(text: str) -> str:
    return re.sub(r"\{\w+\}", "", text)


def _titles(word: str) -> set[str]:
    word = re.sub("[-_]", " ", word)
    return singular_and_plurals(word) | {f"{word} deck", f"{word} cards", f"{word} pile"}


@dataclass(frozen=True)
class Columns:
    separator: str
    name: int
    count: int
    sections: tuple[int, ...]

    @staticmethod
    def of(header: str) -> "Columns | None":
        for separator in (each for each in ",;\t" if each in header):
            titles = [fold(cell) for cell in _cells(header, separator)]
            name, count, sections = (
                [titles.index(word) for word in words if word in titles]
                for words in (_NAME, _COUNT, _SECTION)
            )
            if name and count:
                return Columns(separator, name[0], count[0], tuple(sections))
        return None

    def row(self, line: str) -> tuple[str, str, list[str]] | None:
        """Its count, name and sections. None for a line that is not in columns."""
        cells = _cells(line, self.separator)
        if len(cells) <= max(self.name, self.count):
            return None
        sections = [cells[place] for place in self.sections if place < len(cells)]
        return cells[self.count], cells[self.name], sections


def _cells(line: str, separator: str) -> list[str]:
    rows = csv.reader([line], delimiter=separator, skipinitialspace=True)
    return [cell.strip() for cell in next(rows, [])]
