"""Shaped words, and how they are put into lines. Measures are in ems."""

import math
import re
from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple, Protocol

from cardwright.drawing.model import Stretch
from cardwright.layout.text.fonts import Font

ICON_WIDTH = 1.05
# A number stays with its unit: "2 {gold}", "+1 CS".
UNIT = re.compile(r"[A-Z]{2,3}\b")
# A word of this many letters is hyphenated sooner than make the type smaller.
LONG_WORD = 12


class Piece(NamedTuple):
    """Glyphs in one font, or an icon with the glyphs of its name."""

    font: Font
    stretch: Stretch
    bold: bool
    icon: str = ""
    # Its bidirectional level, which is odd if it runs right to left.
    level: int = 0


class Splitting(NamedTuple):
    """Which words may be split, besides those with soft hyphens."""

    long_words: bool = False
    wider_than: float = math.inf


class Origin(Protocol):
    """The part of a paragraph that a word was made from."""

    @property
    def right_to_left(self) -> bool:
        """Whether the paragraph is."""

    def split(self, room: float, splitting: Splitting, alone: bool) -> "tuple[Word, Word] | None":
        """As much as fits in `room`, and the rest. `alone` says that it has the whole line."""


class Word(NamedTuple):
    """What stays on one line, and the space before it, which the start of a line drops."""

    text: str
    pieces: tuple[Piece, ...]
    width: float
    space: Piece | None
    space_width: float
    # A plain word has none: it runs left to right, and is never split.
    origin: Origin | None = None


class Row(NamedTuple):
    """The words of one line."""

    words: Sequence[Word]
    width: float

    @property
    def right_to_left(self) -> bool:
        return bool(self.words and (origin := self.words[0].origin) and origin.right_to_left)

    def pieces(self) -> list[Piece]:
        """From left to right."""
        pieces: list[Piece] = []
        for word in self.words:
            if word.space and pieces:
                pieces.append(word.space)
            pieces += word.pieces
        return _in_visual_order(pieces) if pieces and self.words[0].origin else pieces


def _in_visual_order(pieces: list[Piece]) -> list[Piece]:
    """Rule L2 of the Unicode bidirectional algorithm. PyICU's `reorderVisual` moves nothing."""
    for level in range(max(piece.level for piece in pieces), 0, -1):
        runs = groupby([(piece.level >= level, piece) for piece in pieces], itemgetter(0))
        pieces = [piece for turned, run in runs for _, piece in list(run)[:: -1 if turned else 1]]
    return pieces


def wrap(words: Sequence[Word], measure: float, splitting: Splitting) -> list[Row]:
    """As many words to a line as fit. What is too wide and cannot be split has a line to itself."""
    if len(words) == 1 and words[0].width <= measure:
        return [Row(words, words[0].width)]
    rows: list[Row] = []
    line: list[Word] = []
    width = 0.0
    for word in words:
        while (wider := width + word.width + word.space_width if line else word.width) > measure:
            before = wider - word.width
            if halves := word.origin and word.origin.split(measure - before, splitting, not line):
                rows.append(Row([*line, halves[0]], before + halves[0].width))
                word = halves[1]
            elif line:
                rows.append(Row(line, width))
            else:
                break
            line = []
        line.append(word)
        width = wider
    return [*rows, Row(line, width)]


def balance(words: Sequence[Word], rows: list[Row], splitting: Splitting) -> list[Row]:
    """The same number of lines, with the longest as short as it can be without more hyphens."""
    while len(rows) > 1:
        longest = max(row.width for row in rows)
        narrower = wrap(words, longest - 1e-6, splitting)
        if len(narrower) > len(rows) or max(row.width for row in narrower) >= longest:
            break
        if sum(len(row.words) for row in narrower) > sum(len(row.words) for row in rows):
            break
        rows = narrower
    return rows
