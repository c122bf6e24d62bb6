"""Read a deck list as players type it, and as deck-building programs export it.

Each line is first read alone, and then among the others. One that may be a card ends as copies
in the deck, or is named in an error or a note.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from cardwright.cards import Game
from cardwright.cards.names import fold
from cardwright.decks.card_lines import (
    CardLine,
    Form,
    count_fix,
    counted_name,
    read_card_line,
    without_tail,
)
from cardwright.decks.headings import DATABASE_LINE, SUMMARY_LINE, Columns, Sections, read_heading
from cardwright.decks.line_context import Kind, Line, Outline
from cardwright.decks.listing import MAX_MISTAKES, Listing
from cardwright.documents.spreadsheets.grid import ERROR_VALUE
from cardwright.problems import counted, nearest

MAX_LINE_LENGTH = 1000
MAX_LINES = 50_000

# A spreadsheet's `#N/A` stands where a count or a name should be.
_COMMENT = re.compile(rf"(?!{ERROR_VALUE.pattern})(?:#+|//+|;;+)")
_BULLET = re.compile(r"(?P<bullet>[-*•–] +)?(?P<aside>(?i:SB|Sideboard) ?: *)?")
_KEY = re.compile(r"(?P<key>\w[\w -]*?)\s*:\s*(?P<value>\S.*)")
_MARK_IT = "end it with a colon"


class TypedList:
    def __init__(self, game: Game, listing: Listing) -> None:
        self._listing, self._index, self._sections = listing, listing.index, Sections(game)
        self._keys = {key.lower(): key for key in ("Name", *game.manifest["deck"]["keys"])}
        self._columns: Columns | None = None
        self._from_database = False
        self._aside = False
        self._unmarked: list[Line] = []

    def read(self, text: str) -> None:
        if text.count("\n") >= MAX_LINES:
            self._listing.report(None, "limit", f"A deck list has at most {MAX_LINES:,} lines.")
            return
        lines = self._lines(text)
        outline = Outline(lines, self._index)
        for place, line in enumerate(lines):
            if len(self._listing.problems) >= MAX_MISTAKES:
                message = f"Reading stopped after {MAX_MISTAKES} mistakes."
                fix = "Is this a deck list of this game?"
                self._listing.report(line.number, "limit", message, fix)
                return
            if line.entry:
                self._add(line, line.entry, outline)
            elif line.kind is Kind.KEY:
                self._listing.set_key(*line.key, line.number)
            elif line.kind is Kind.MISTAKE:
                self._listing.report(line.number, *line.mistake)
            elif line.kind is Kind.OTHER and not outline.is_heading(place):
                self._unknown(line)
            elif line.heading:
                self._start_section(line, place, outline)
        self._note_unmarked_headings()
        self._note_last_block(lines, outline.last_block())

    def read_keys(self, text: str, first_line: int) -> None:
        """Only the `Key: value` lines among free text."""
        for number, line in enumerate(text.split("\n"), first_line):
            if key := self._key(line.strip()[:MAX_LINE_LENGTH]):
                self._listing.set_key(*key, number)

    def _lines(self, text: str) -> list[Line]:
        # A word processor has line breaks of its own, which an editor does not number.
        texts = [
            (number, part)
            for number, whole in enumerate(text.split("\n"), 1)
            for part in whole.splitlines() or [""]
        ]
        self._from_database = any(self._is_database_line(part.strip()) for _, part in texts)
        lines, unreadable = [], 0
        for number, part in texts:
            lines.append(line := self._line(number, part))
            unreadable += line.kind is Kind.OTHER and not line.heading
            # `read` gives up well before this.
            if unreadable > 2 * MAX_MISTAKES:
                break
        filled = [place for place, line in enumerate(lines) if line.kind is not Kind.BLANK]
        for first, second in pairwise(filled):
            # Arena's way to name a deck.
            about, name = lines[first], lines[second]
            if about.text.casefold() == "about" and re.match(r"(?i:Name)\b", name.text):
                lines[first] = Line(about.number, about.text, Kind.COMMENT)
                lines[second] = _as_name(name, name.text[len("Name") :].lstrip(": \t"))
        if self._from_database:
            top = lines[filled[0]]
            if top.kind is Kind.OTHER and not counted_name(top.text):
                lines[filled[0]] = _as_name(top, top.text)
        return lines

    def _is_database_line(self, text: str) -> bool:
        return bool(DATABASE_LINE.fullmatch(text[:MAX_LINE_LENGTH])) and not self._key(text)

    def _line(self, number: int, typed: str) -> Line:
        text = re.sub(r"\s+", lambda gap: "\t" if "\t" in gap[0] else " ", typed.strip())
        comment = _COMMENT.match(text)
        if not text.strip(',;\t "'):
            # An empty row of a table does not set a sideboard apart.
            return Line(number, "", Kind.COMMENT if self._columns else Kind.BLANK)
        if len(text) > MAX_LINE_LENGTH:
            message = f"A line has at most {MAX_LINE_LENGTH:,} characters."
            return Line(number, "", Kind.COMMENT) if comment else _mistake(number, "limit", message)
        if row := self._row(number, typed):
            return row
        if line := self._card_line(number, text):
            return line
        if comment:
            heading = read_heading(text[comment.end() :])
            known = heading and self._sections.knows(heading)
            return Line(number, text, Kind.COMMENT, heading=heading if known else None)
        return self._other_line(number, text)

    def _card_line(self, number: int, text: str) -> Line | None:
        rest, aside = _without_bullet(text)
        # The name itself may start like a bullet.
        for each in dict.fromkeys((text, rest)):
            if entry := read_card_line(self._index, each, packs=self._from_database):
                aside = (aside and each != text) or self._sections.leaves_out(entry.categories)
                return Line(number, text, Kind.CARD, entry, aside=aside)
        return None

    def _row(self, number: int, typed: str) -> Line | None:
        if len(typed) > MAX_LINE_LENGTH:
            return None
        if self._columns is None:
            self._columns = None if _COMMENT.match(typed) else Columns.of(typed)
            return Line(number, typed, Kind.HEADING) if self._columns else None
        if not (row := self._columns.row(typed)):
            return None
        count, name, sections = row
        card, whole = self._index.find(name), re.fullmatch(r"([0-9]{1,18})(?:[.,]0+|[xX])?", count)
        if card and whole:
            aside = any(map(self._sections.is_aside, sections))
            aside |= self._sections.leaves_out(sections)
            return Line(number, typed, Kind.CARD, CardLine(card, int(whole[1])), aside=aside)
        if _COMMENT.match(typed):
            return None
        if card:
            fix = f"Give {card.name} a whole number."
            return _mistake(number, "count", f"'{count}' is not a number of copies.", fix)
        if whole and not name:
            return _mistake(number, "unknown-card", "This row has a count and no name.")
        return Line(number, f"{whole[1]} {name}", Kind.OTHER) if whole else None

    def _other_line(self, number: int, text: str) -> Line:
        bare = re.split(r"\s(?:#|//|;;)(?:\s|$)", text)[0].rstrip()
        if key := self._key(bare):
            return Line(number, text, Kind.KEY, key=key)
        if not bare.strip("-=_*~ "):
            return Line(number, text, Kind.COMMENT)
        if DATABASE_LINE.fullmatch(bare) or SUMMARY_LINE.fullmatch(bare):
            return Line(number, text, Kind.COMMENT)
        heading = read_heading(bare)
        if heading and self._sections.knows(heading):
            return Line(number, text, Kind.HEADING, heading=heading)
        if heading and not self._index.find(heading.title):
            if heading.marked or heading.total == 0:
                return Line(number, text, Kind.HEADING, heading=heading)
            if _without_bullet(text)[0] == text:
                return Line(number, text, Kind.OTHER, heading=heading)
        return Line(number, text, Kind.OTHER)

    def _key(self, line: str) -> tuple[str, str] | None:
        entry = _KEY.fullmatch(line)
        key = self._keys.get(entry["key"].lower()) if entry else None
        if not entry or not key:
            return None
        # `Quest: (7)` heads a pile that has the same name as a key.
        if key.lower() in self._sections.own and re.fullmatch(r"\([0-9]+\)", entry["value"]):
            return None
        return key, entry["value"]

    def _add(self, line: Line, entry: CardLine, outline: Outline) -> None:
        if outline.is_count(entry):
            aside = self._aside or line.aside
            self._listing.add(entry.card, entry.copies, line.number, aside=aside)
            return
        fix = f"Write it as '{entry.copies} {entry.card.name}'"
        if entry.form is Form.ORDINAL and entry.copies != 1:
            fix += f", or as '1 {entry.card.name}' if the {entry.copies} only numbers the line"
        self._unclear_count(line, f"{fix}.")

    def _start_section(self, line: Line, place: int, outline: Outline) -> None:
        assert line.heading is not None
        heading, aside = line.heading, self._sections.sets_aside(line.heading)
        if aside is None and outline.names_category(place):
            # Archidekt sorts its sideboard in among the other categories.
            aside = False
        elif line.kind is Kind.OTHER:
            # Arena's companion starts outside the deck, and its commander inside.
            aside = {"companion": True, "commander": False}.get(fold(line.text))
            if heading.total is None or outline.adds_up(place):
                self._unmarked += [line] if aside is None else []
            else:
                copies = counted(sum(entry.copies for entry in outline.cards_under(place)), "card")
                message = f"'{line.text}' is read as a heading, though it stands over {copies}."
                fix = f"If it is one, {_MARK_IT}. If it is a card, the game has none of that name."
                self._listing.note(line.number, "heading", message, fix, "warning")
        if aside is not None:
            self._aside = aside

    def _note_unmarked_headings(self) -> None:
        if self._unmarked:
            titles = ", ".join(f"'{line.text}'" for line in self._unmarked)
            what = "are read as headings" if self._unmarked[1:] else "is read as a heading"
            message = f"{titles} {what}, as no card has such a name."
            fix = f"To say that a line is a heading, {_MARK_IT}."
            self._listing.note(self._unmarked[0].number, "heading", message, fix)

    def _note_last_block(self, lines: list[Line], block: list[Line]) -> None:
        """Magic Online and others mark a sideboard by a blank line alone."""
        if not block or self._listing.sideboard:
            return
        above = {entry.card.type for entry in _entries(lines[: lines.index(block[0])])}
        # A paragraph of types that have not come before is only how the list is sorted.
        if any(entry.card.type in above and entry.copies for entry in _entries(block)):
            copies = sum(entry.copies for entry in _entries(block))
            message = (
                f"The last block, of {counted(copies, 'card')}, is counted in the deck,"
                " but it may be a sideboard."
            )
            fix = "If it is, write 'Sideboard' above it. If not, remove the blank line."
            self._listing.note(block[0].number, "sideboard", message, fix)

    def _unknown(self, line: Line) -> None:
        bare = without_tail(_without_bullet(line.text)[0] or line.text)
        name, entry = counted_name(bare), _KEY.fullmatch(bare)
        if entry and not name:
            keys = list(self._keys.values())
            slips = nearest(entry["key"], keys, 1)
            if slips or not self._index.near(bare):
                fix = f"The keys are {', '.join(keys)}; a comment starts with '#'."
                fix = f"Did you mean '{slips[0]}'?" if slips else fix
                message = f"A deck list has no key '{entry['key']}'."
                self._listing.report(line.number, "unknown-key", message, fix)
                return
        if advice := count_fix(self._index, bare):
            self._unclear_count(line, advice)
        else:
            otherwise = f"{_MARK_IT} if it is a heading" if line.heading else ""
            self._listing.unknown_card((name or "").rstrip(":") or bare, line.number, otherwise)

    def _unclear_count(self, line: Line, fix: str) -> None:
        message = f"It is not clear how many copies '{without_tail(line.text)}' means."
        self._listing.report(line.number, "count", message, fix)


def _without_bullet(text: str) -> tuple[str, bool]:
    """Also whether the line starts with a sideboard's mark."""
    start = _BULLET.match(text)
    assert start is not None
    return text[start.end() :], bool(start["aside"])


def _mistake(number: int, rule: str, message: str, fix: str = "") -> Line:
    return Line(number, "", Kind.MISTAKE, mistake=(rule, message, fix))


def _as_name(line: Line, name: str) -> Line:
    kind = Kind.KEY if name else Kind.COMMENT
    return replace(line, kind=kind, entry=None, heading=None, key=("Name", name))


def _entries(lines: list[Line]) -> Iterator[CardLine]:
    return (line.entry for line in lines if line.entry)
