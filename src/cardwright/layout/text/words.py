"""Marked-up text to shaped words, and words to lines. Measures are in ems."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from cardwright import markup
from cardwright.drawing.model import Stretch
from cardwright.layout.caches import Cache, Caches
from cardwright.layout.text.fonts import Font, FontBook, stand_in
from cardwright.layout.text.model import TextStyle
from cardwright.layout.text.shaping import shape

ICON_WIDTH = 1.05

_MOST_WORDS = 10_000
_IDEOGRAPHS = "\u3040-\u30ff\u3400-\u9fff"
# Besides at a space, a line may end after a dash within a word, and before an ideograph.
_BREAKS = re.compile(rf"(?<=[^\W\d][-–—])(?=[^\W\d])|(?<=.)(?=[{_IDEOGRAPHS}])")
# Most texts have neither, which is far quicker to find out.
_BREAKERS = re.compile(f"[-–—{_IDEOGRAPHS}]")
# Soft hyphens, zero-width spaces, variation selectors and byte order marks leave no ink.
_INKLESS = re.compile("[\u00ad\u200b\u2060\ufe00-\ufe0f\ufeff\r]")
_UNIT = re.compile(r"[A-Z]{2,3}\b")
_QUOTES = {"'": "‘’", '"': "“”"}


class Piece(NamedTuple):
    """Glyphs in one font, or an icon with the glyphs of its name."""

    font: Font
    stretch: Stretch
    bold: bool
    icon: str = ""


class Word(NamedTuple):
    """What stays on one line, and the space before it, which the start of a line drops."""

    text: str
    pieces: tuple[Piece, ...]
    width: float
    space: Piece | None
    space_width: float


class Voice(NamedTuple):
    """All of a style that shaping depends on."""

    font: str
    bold: bool
    italic: bool
    spacing: float
    caps: str
    # Whether the text's own markup asks for bold, and for italic.
    emphasis: tuple[bool, bool]


class WordMaker:
    """Shapes each distinct word once."""

    def __init__(self, fonts: FontBook, caches: Caches) -> None:
        self._fonts = fonts
        self._words: dict[tuple[str, Voice, bool, bool, bool], Word] = caches.new(_MOST_WORDS)
        # The usual case: a word after a space in its own voice, which never joins the one before.
        self._spaced: dict[tuple[Voice, bool], dict[str, Word]] = caches.new(64)

    def paragraphs(self, text: str, style: TextStyle, with_icons: bool) -> list[list[Word]]:
        """The words between each line break and the next."""
        spacing = style.letter_spacing / style.size
        if not (text.isascii() and text.isprintable()):
            text = _INKLESS.sub("", unicodedata.normalize("NFC", text)).replace("\t", " ")
        words: list[Word] = []
        paragraphs = [words]
        space: Piece | None = None
        joined = False
        for span in markup.parse(text):
            # Emphasis within italics is upright.
            bold, italic = style.bold or span.bold, style.italic != span.italic
            emphasis = span.bold and not style.bold, span.italic
            voice = Voice(style.font, bold, italic, spacing, style.caps, emphasis)
            icon = span.icon and with_icons
            blank = self._word(" ", voice, span.bold).pieces[0]
            if (spaced := self._spaced.get((voice, span.bold))) is None:
                spaced = self._spaced[voice, span.bold] = Cache(_MOST_WORDS)
            for place, part in enumerate([span.text] if icon else _parts(span.text)):
                if known := spaced.get(part):
                    words.append(known)
                    space, joined = None, True
                    continue
                if part.startswith(" "):
                    part, space = part[1:], blank
                elif part.startswith("\n"):
                    part, space = part[1:], None
                    paragraphs.append(words := [])
                joined = joined and place == 0
                if not part:
                    continue
                word = self._word(part, voice, span.bold, icon, joined)
                # A number stays with its unit: "2 {gold}", "+1 CS".
                unit = icon or _UNIT.match(part)
                if words and (joined or (unit and words[-1].text[-1].isdigit())):
                    words[-1] = _join(words[-1], space, word)
                elif space:
                    words.append(Word(part, word.pieces, word.width, space, space.stretch.width))
                    if space is blank and not unit:
                        spaced[f" {part}"] = words[-1]
                else:
                    words.append(word)
                space, joined = None, True
        return paragraphs

    def _word(
        self, text: str, voice: Voice, marked: bool, icon: bool = False, joined: bool = False
    ) -> Word:
        key = (text, voice, marked, icon, joined)
        if (word := self._words.get(key)) is None:
            fonts = self._chain(voice)
            shown = _typographic(text, voice.caps == "all", opening=not joined)
            shaped = shape(text, shown, fonts, voice.spacing, voice.caps == "small")
            if icon:
                word = Word(text, (Piece(*shaped[0], marked, text),), ICON_WIDTH, None, 0.0)
            else:
                pieces = tuple([Piece(font, stretch, marked) for font, stretch in shaped])
                word = Word(text, pieces, sum([one.width for _, one in shaped]), None, 0.0)
            self._words[key] = word
        return word

    def _chain(self, voice: Voice) -> tuple[Font, ...]:
        chain, (family, bold, italic) = self._fonts.chain, voice[:3]
        first, *others = chain(family, bold, italic)
        thickened = voice.emphasis[0] and first is chain(family, False, italic)[0]
        slanted = voice.emphasis[1] and first is chain(family, bold, not italic)[0]
        return (stand_in(first, thickened, slanted) if thickened or slanted else first, *others)


def _parts(text: str) -> list[str]:
    """Cut before each space and line break, and wherever else a line may end."""
    # Carriage returns have been taken out of the text, and so can mark the cuts.
    if "-" in text if text.isascii() else _BREAKERS.search(text):
        text = _BREAKS.sub("\r", text)
    return text.replace(" ", "\r ").replace("\n", "\r\n").split("\r")


def _join(first: Word, space: Piece | None, second: Word) -> Word:
    between = (space,) if space else ()
    return Word(
        first.text + " " * len(between) + second.text,
        first.pieces + between + second.pieces,
        first.width + (space.stretch.width if space else 0.0) + second.width,
        first.space,
        first.space_width,
    )


def _typographic(text: str, capitals: bool, opening: bool) -> str:
    """The characters to draw, one for each of `text`: typed quotes become curly."""
    if not capitals and "'" not in text and '"' not in text:
        return text
    shown = []
    for character in text:
        if character in _QUOTES:
            character = _QUOTES[character][not opening]
        elif capitals and len(character.upper()) == 1:
            character = character.upper()
        opening = character in "([‘“—"
        shown.append(character)
    return "".join(shown)


class Row(NamedTuple):
    """The words of one line."""

    words: Sequence[Word]
    width: float


def wrap(words: Sequence[Word], measure: float) -> list[Row]:
    """As many words to a line as fit. A word that is too wide has a line to itself."""
    if len(words) == 1:
        return [Row(words, words[0].width)]
    rows, start, width = [], 0, 0.0
    for index, (_, _, word_width, _, space_width) in enumerate(words):
        wider = width + word_width + space_width
        if index == start:
            width = word_width
        elif wider > measure:
            rows.append(Row(words[start:index], width))
            start, width = index, word_width
        else:
            width = wider
    return [*rows, Row(words[start:], width)]


def balance(words: Sequence[Word], rows: list[Row]) -> list[Row]:
    """The same number of lines, with the longest as short as it can be."""
    while len(rows) > 1:
        longest = max(row.width for row in rows)
        narrower = wrap(words, longest - 1e-6)
        if len(narrower) > len(rows) or max(row.width for row in narrower) >= longest:
            break
        rows = narrower
    return rows
