"""Marked-up text to shaped words. Most texts need only this quick way, which breaks at spaces."""

import re
import unicodedata
from functools import cached_property
from typing import TYPE_CHECKING

from cardwright import markup
from cardwright.layout.caches import Cache, Caches
from cardwright.layout.text.fonts import FontBook
from cardwright.layout.text.model import TextStyle
from cardwright.layout.text.rows import ICON_WIDTH, LONG_WORD, UNIT, Piece, Word
from cardwright.layout.text.shaping import MissingCharacter, shape
from cardwright.layout.text.span_styles import ShapingStyle, fonts_of, shaping_style, typographic

if TYPE_CHECKING:
    from cardwright.layout.text.unicode_words import UnicodeWordMaker


_MOST_WORDS = 10_000
_LINE_BREAKS = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
# Besides at a space, a line may end after a dash within a word.
_BREAKS = re.compile(r"(?<=[^\W\d][-–—])(?=[^\W\d])")
# Most texts have none, which is far quicker to find out.
_DASHES = re.compile("[-–—]")
# Word joiners and byte order marks leave no ink, and nor does asking for a sign in black.
_INKLESS = re.compile("[\u2060\ufe0e\ufeff]")
# Anything but the European alphabets, their punctuation, arrows, mathematics and the star.
_UNCOMMON = re.compile("[^\0-\xac\xae-\u058f\u2010-\u2027\u2030-\u205e\u20a0-\u20cf\u2100-\u22ff★]")
_NEEDS_RULES = (
    r"[\p{bc=R}\p{bc=AL}\p{bc=AN}\p{lb=SA}\p{Emoji_Presentation}]"
    r"|[\p{Han}\p{Bopomofo}\p{Yi}\u3000-\u30ff\uff00-\uff9f]"
    r"|[\p{Default_Ignorable_Code_Point}\u20e3](?<![\u2060\ufe0e\ufeff])"
)
# With a language stated: where its rules, or its hyphens, might break what the quick way does not.
_MAY_DIFFER = re.compile(rf"[^\n -~\xa0-\u052f]|-|\?\S| [!?:;,./)\]]|[(\[] |[^\W\d]{{{LONG_WORD}}}")


class WordMaker:
    """Shapes each distinct word once."""

    def __init__(self, fonts: FontBook, caches: Caches, language: str | None) -> None:
        self._fonts, self._caches, self._language = fonts, caches, language
        self._words: dict[tuple[str, ShapingStyle, bool, bool, bool], Word] = caches.new(
            _MOST_WORDS
        )
        # The usual case: a word after a space in its own style, which never joins the one before.
        self._spaced: dict[tuple[ShapingStyle, bool], dict[str, Word]] = caches.new(64)

    def paragraphs(
        self, text: str, style: TextStyle, with_icons: bool, splittable: bool = False
    ) -> list[list[Word]]:
        """The words between each line break and the next."""
        if not (text.isascii() and text.isprintable()):
            text = _LINE_BREAKS.sub("\n", unicodedata.normalize("NFC", text)).replace("\t", " ")
        try:
            if splittable or self._needs_rules(text):
                return self._by_rules.paragraphs(text, style, with_icons)
            inked = text if text.isascii() else _INKLESS.sub("", text)
            return self._plain(inked, style, with_icons)
        except MissingCharacter as missing:
            from cardwright.layout.text.missing import missing_error

            raise missing_error(missing.character, missing.fonts, text, self._language) from None

    def _needs_rules(self, text: str) -> bool:
        if self._language and (_MAY_DIFFER.search(text) or self._by_rules.right_to_left):
            return True
        if text.isascii() or not _UNCOMMON.search(text):
            return False
        import regex

        return bool(regex.search(_NEEDS_RULES, text))

    @cached_property
    def _by_rules(self) -> "UnicodeWordMaker":
        from cardwright.layout.text.unicode_words import UnicodeWordMaker

        return UnicodeWordMaker(self._fonts, self._caches, self._language)

    def _plain(self, text: str, style: TextStyle, with_icons: bool) -> list[list[Word]]:
        words: list[Word] = []
        paragraphs = [words]
        space: Piece | None = None
        joined = False
        for span in markup.parse(text):
            shaping = shaping_style(span, style)
            icon = span.icon and with_icons
            blank = self._word(" ", shaping, span.bold).pieces[0]
            if (spaced := self._spaced.get((shaping, span.bold))) is None:
                spaced = self._spaced[shaping, span.bold] = Cache(_MOST_WORDS)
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
                word = self._word(part, shaping, span.bold, icon, joined)
                unit = icon or UNIT.match(part)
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
        self,
        text: str,
        shaping: ShapingStyle,
        marked: bool,
        icon: bool = False,
        joined: bool = False,
    ) -> Word:
        key = (text, shaping, marked, icon, joined)
        if (word := self._words.get(key)) is None:
            fonts, language = fonts_of(shaping, self._fonts), self._language
            shown = typographic(text, shaping.caps == "all", not joined, language)
            shaped = shape(text, shown, fonts, shaping.spacing, shaping.caps == "small", language)
            if icon:
                word = Word(text, (Piece(*shaped[0], marked, text),), ICON_WIDTH, None, 0.0)
            else:
                pieces = tuple([Piece(font, stretch, marked) for font, stretch in shaped])
                word = Word(text, pieces, sum([one.width for _, one in shaped]), None, 0.0)
            self._words[key] = word
        return word


def _parts(text: str) -> list[str]:
    """Cut before each space and line break, and wherever else a line may end."""
    # Carriage returns have been taken out of the text, and so can mark the cuts.
    if "-" in text if text.isascii() else _DASHES.search(text):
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
