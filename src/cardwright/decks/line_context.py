"""Settle what a line of a deck list means where only the lines around it can tell."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import pairwise

from cardwright.cards.names import fold
from cardwright.decks.card_index import CardIndex
from cardwright.decks.card_lines import CardLine, Form
from cardwright.decks.headings import Heading, category_title

# A total is not added up over more lines than this, which keeps a huge list quick to read.
_LONGEST_SECTION = 500


class Kind(Enum):
    BLANK = auto()
    COMMENT = auto()
    CARD = auto()
    KEY = auto()
    HEADING = auto()
    MISTAKE = auto()
    # An unknown card, unless it proves to be a heading.
    OTHER = auto()


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    kind: Kind
    entry: CardLine | None = None
    heading: Heading | None = None
    key: tuple[str, str] = ("", "")
    # Its rule, message and fix.
    mistake: tuple[str, str, str] = ("", "", "")
    # The line itself says that its card is out of the deck.
    aside: bool = False


class Outline:
    def __init__(self, lines: Sequence[Line], index: CardIndex) -> None:
        self._lines, self._index = lines, index
        self._entries = [line.entry for line in lines if line.entry]

    def is_count(self, entry: CardLine) -> bool:
        """`Name 4` and `4. Name` give counts in a list that is written that way."""
        if entry.form is Form.TRAILING:
            return self._trailing > 1 and fold(entry.card.name) not in self._numbered_names
        return entry.form is not Form.ORDINAL or self._ordinals_count

    def is_heading(self, place: int) -> bool:
        """Whether a line that could be an unknown card, such as `Removal (4)`, heads others."""
        line = self._lines[place]
        if (heading := line.heading) is None:
            return False
        # `Removal: (4)` is no way to count a card.
        if heading.in_parentheses and ":" in line.text and self.adds_up(place):
            return True
        if not self._may_start_section(place):
            return False
        if self.names_category(place):
            return True
        if not heading.is_site_type and self._index.is_misspelling(heading.title):
            return False
        under = self.cards_under(place)
        if heading.total is None:
            return heading.is_site_type and bool(under) and under[0].form is not Form.NONE
        if not (heading.in_parentheses or heading.is_site_type):
            return False
        if self._parentheses_count and len(under) < 2 and self._totals < 2:
            return False
        if self.adds_up(place):
            return True
        # A total goes stale as a list is edited.
        close = abs(sum(entry.copies for entry in under) - heading.total) <= heading.total / 2
        likely = bool(under) and (close or self._totals > 1) and not self._parentheses_count
        return likely and self._is_placed_like_others(place)

    def names_category(self, place: int) -> bool:
        heading, under = self._lines[place].heading, self.cards_under(place)
        titles = [category_title(name) for entry in under[:1] for name in entry.categories[:1]]
        return heading is not None and fold(heading.title) in titles

    def cards_under(self, place: int) -> list[CardLine]:
        """Those up to the next line that is, or may be, a heading."""
        under = []
        for line in self._after(place):
            if line.entry:
                under.append(line.entry)
            elif line.heading:
                break
        return under

    def adds_up(self, place: int) -> bool:
        """Whether a heading's total is that of the copies in its section."""
        heading, copies, lines = self._lines[place].heading, 0, 0
        assert heading is not None
        nested = not self.cards_under(place)
        for line in (*self._after(place), Line(0, "", Kind.BLANK)):
            if line.entry:
                copies, lines = copies + line.entry.copies, lines + 1
                continue
            # Pokémon TCG Live counts the lines.
            totals = (copies, lines) if heading.is_site_type else (copies,)
            if line.kind is not Kind.COMMENT and lines > nested and heading.total in totals:
                return True
            if line.heading and not nested:
                break
        return False

    def last_block(self) -> list[Line]:
        """The cards after the last blank line, if nothing else stands there."""
        block: list[Line] = []
        for line in reversed(self._lines):
            if line.entry:
                block.append(line)
            elif block and line.kind is not Kind.COMMENT:
                headed = line.kind is not Kind.BLANK or self._is_headed(block[-1])
                return [] if headed else block[::-1]
        return []

    def _is_headed(self, first: Line) -> bool:
        place = self._lines.index(first)
        above = next((line for line in self._before(place) if line.kind is not Kind.BLANK), None)
        return above is None or above.entry is None

    def _may_start_section(self, place: int) -> bool:
        """Not in the midst of cards, unless they too stand under such a heading."""
        above = self._paragraph_above(place)
        if not above or not above[0].entry:
            return True
        headings = (line.heading for line in above if line.heading)
        return any(heading.marked or heading.total is not None for heading in headings)

    def _is_placed_like_others(self, place: int) -> bool:
        """It starts a paragraph, or the player's last heading in this one does."""
        above = [line for line in self._paragraph_above(place) if line.kind is not Kind.KEY]
        return not above or above[-1].kind is Kind.OTHER

    def _paragraph_above(self, place: int) -> list[Line]:
        """The nearest line first, and without comments."""
        above: list[Line] = []
        for line, higher in pairwise((*self._before(place), Line(0, "", Kind.BLANK))):
            if line.kind is Kind.BLANK:
                # A blank line may stand between a heading and its cards.
                if not (above and higher.heading):
                    break
            elif line.kind is not Kind.COMMENT or line.heading:
                above.append(line)
        return above

    def _before(self, place: int) -> Iterator[Line]:
        return reversed(self._lines[max(place - _LONGEST_SECTION, 0) : place])

    def _after(self, place: int) -> Sequence[Line]:
        return self._lines[place + 1 : place + 1 + _LONGEST_SECTION]

    @cached_property
    def _totals(self) -> int:
        """The headings with a total that have cards right below them."""
        pairs = pairwise(self._lines)
        return sum(bool(one.heading and one.heading.total and below.entry) for one, below in pairs)

    @cached_property
    def _parentheses_count(self) -> bool:
        return any(entry.form is Form.PARENTHESES for entry in self._entries)

    @cached_property
    def _trailing(self) -> int:
        return sum(entry.form is Form.TRAILING for entry in self._entries)

    @cached_property
    def _numbered_names(self) -> set[str]:
        """Beside a card "Guard 2", the line `Guard 3` may well mean a card."""
        found = (re.fullmatch(r"(.+) [0-9]+", fold(name)) for name in self._index.names)
        return {each[1] for each in found if each}

    @cached_property
    def _ordinals_count(self) -> bool:
        """Numbers that rise, and fall only to start again at 1, may be those of the lines."""
        numbers = [entry.copies for entry in self._entries if entry.form is Form.ORDINAL]
        return set(numbers) == {1} or any(1 != new <= old for old, new in pairwise(numbers))
