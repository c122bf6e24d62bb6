"""A paragraph as letters, any stretch of which can be shaped as a word, or split with a hyphen."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

import regex

from cardwright.documents.work_limit import spend
from cardwright.drawing.model import Stretch
from cardwright.layout.text.boundaries import hyphen_places
from cardwright.layout.text.fonts import Font, FontBook
from cardwright.layout.text.rows import ICON_WIDTH, LONG_WORD, Piece, Splitting, Word
from cardwright.layout.text.shaping import fonts_for, shape_run
from cardwright.layout.text.span_styles import ShapingStyle, fonts_of

# Stands for an icon. It has no direction of its own.
ICON = "\ufffc"
# The letters of Arabic, and of the other scripts that are written joined up.
JOINING = regex.compile(r"[\p{jt=D}\p{jt=R}\p{jt=L}\u0640]")

# No shorter word is ever split but at a soft hyphen, and no shorter part is left of one.
_SHORTEST_WORD, _SHORTEST_PART = 8, 3
_ADDRESS_SIGNS = "/._"


class RunStyle(NamedTuple):
    """Letters are shaped together while this stays the same."""

    font: Font
    shaping: ShapingStyle
    bold: bool
    level: int
    script: str
    icon: str


class Letter(NamedTuple):
    """A character with its accents, an emoji or an icon."""

    text: str
    shown: str
    run_style: RunStyle
    # Whether a line may start with it: freely, or after a soft hyphen.
    may_start: bool
    soft: bool


@dataclass
class Letters:
    all: list[Letter]
    right_to_left: bool
    book: FontBook
    language: str | None
    shaped: dict[Any, Stretch]

    def pieces(self, start: int, end: int, hyphen: bool = False) -> list[Piece]:
        pieces = []
        for run_style, group in groupby(self.all[start:end], lambda letter: letter.run_style):
            run = list(group)
            font, _, bold, level, _, icon = run_style
            if icon:
                name = self._shape(icon, icon, run_style._replace(level=0))
                pieces += [Piece(font, name, bold, icon, level)] * len(run)
            else:
                text = "".join([one.text for one in run])
                shown = "".join([one.shown for one in run])
                neighbours = self._text(start - 1), self._text(start + len(run))
                stretch = self._shape(text, shown, run_style, neighbours)
                pieces.append(Piece(font, stretch, bold, "", level))
            start += len(run)
        if hyphen:
            run_style = self.all[end - 1].run_style
            [font] = fonts_for("-", (run_style.font, *fonts_of(run_style.shaping, self.book)))
            dash = self._shape("-", "-", run_style._replace(font=font))
            pieces.append(Piece(font, dash, run_style.bold, "", run_style.level))
        return pieces

    def _text(self, place: int) -> str:
        return self.all[place].text if 0 <= place < len(self.all) else ""

    def _shape(
        self, text: str, shown: str, run_style: RunStyle, neighbours: tuple[str, str] = ("", "")
    ) -> Stretch:
        font, shaping, spacing = run_style.font, run_style.shaping, run_style.shaping.spacing
        if not text.isascii() and JOINING.search(text):
            spacing = 0.0  # It would pull the letters apart.
        else:
            neighbours = ("", "")
        small, odd = shaping.caps == "small", bool(run_style.level % 2)
        key = (text, shown, font, spacing, small, self.language, odd, neighbours)
        if (stretch := self.shaped.get(key)) is None:
            stretch = self.shaped[key] = shape_run(*key)
        return stretch


class Segment(NamedTuple):
    """The letters from `start` to `end`, after `space`. They may be the rest of a `whole` word."""

    letters: Letters
    start: int
    end: int
    space: Piece | None
    whole: "Segment | None" = None

    @property
    def right_to_left(self) -> bool:
        return self.letters.right_to_left

    def word(self, hyphen: bool = False) -> Word:
        letters, start, end, space, _ = self
        pieces = letters.pieces(start, end, hyphen)
        text = "".join([letter.run_style.icon or letter.text for letter in letters.all[start:end]])
        width = sum([ICON_WIDTH if piece.icon else piece.stretch.width for piece in pieces])
        return Word(text, tuple(pieces), width, space, space.stretch.width if space else 0.0, self)

    def split(self, room: float, splitting: Splitting, alone: bool) -> tuple[Word, Word] | None:
        spend(50)
        whole = self.whole or self
        for places in whole._places(splitting, alone):
            fitting = None
            for place in places:
                if self.start < place < self.end:
                    hyphen = self.letters.all[place - 1].text not in _ADDRESS_SIGNS
                    if (head := self._replace(end=place).word(hyphen)).width > room:
                        break
                    fitting = head, place
            if fitting:
                return fitting[0], Segment(self.letters, fitting[1], self.end, None, whole).word()
        return None

    def _places(self, splitting: Splitting, alone: bool) -> Iterator[list[int]]:
        """Where it may be split, the best kind of place first."""
        letters, language = self.letters.all, self.letters.language
        inner = range(self.start + 1, self.end)
        yield (soft := [place for place in inner if letters[place].soft])
        if splitting == Splitting():
            return
        too_wide = self.word().width > splitting.wider_than
        if too_wide:
            yield [
                place
                for place in inner
                if letters[place - 1].text in _ADDRESS_SIGNS and letters[place].text.isalpha()
            ]
        runs = list(self._runs_of_letters(_SHORTEST_WORD if too_wide else LONG_WORD))
        # The author's own soft hyphens are the only ones, unless they are not enough.
        if (too_wide and (alone or not soft)) or (splitting.long_words and not soft):
            yield [
                run.start + place
                for run in runs
                for place in hyphen_places(
                    "".join([letters[at].text[0] for at in run]), language or "en"
                )
            ]
        if too_wide and alone:
            yield [place for run in runs for place in run[_SHORTEST_PART : 1 - _SHORTEST_PART]]

    def _runs_of_letters(self, shortest: int) -> Iterator[range]:
        """Numbers are never split, and nor is joined-up writing."""
        at = self.start
        for splittable, group in groupby(
            self.letters.all[self.start : self.end],
            lambda letter: letter.text[0].isalpha() and not JOINING.match(letter.text),
        ):
            run = range(at, at := at + len(list(group)))
            if splittable and len(run) >= shortest:
                yield run
