"""Marked-up text in any script to shaped words, by the Unicode rules for breaks and directions."""

import re
from collections.abc import Iterator
from itertools import pairwise

import regex

from cardwright import markup
from cardwright.layout.caches import Caches
from cardwright.layout.text import boundaries
from cardwright.layout.text.fonts import Font, FontBook
from cardwright.layout.text.letters import ICON, JOINING, Letter, Letters, RunStyle, Segment
from cardwright.layout.text.model import TextStyle
from cardwright.layout.text.rows import UNIT, Word
from cardwright.layout.text.shaping import fonts_for
from cardwright.layout.text.span_styles import ShapingStyle, fonts_of, shaping_style, typographic

_CLUSTER = regex.compile(r"\X")
_IGNORABLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_EMOJI = regex.compile(
    r"\p{Emoji_Presentation}(?!\ufe0e)|\p{ExtPict}[\ufe0f\u200d\p{EMod}]|[0-9#*]\ufe0f?\u20e3"
)
# The font knows a sequence only with a variation selector after each of these.
_UNSELECTED = regex.compile(r"(?!\p{Emoji_Presentation})\p{Emoji}(?![\ufe0f\p{EMod}])")
_RIGHT_TO_LEFT = regex.compile(r"[\p{bc=R}\p{bc=AL}]")
_ORDERED = regex.compile(r"[\p{L}\p{Bidi_Control}\ufffc]")
_SPACES = re.compile("  +")
_SOFT_HYPHEN = "\xad"

_Spans = list[tuple[str, markup.Span]]


class UnicodeWordMaker:
    def __init__(self, fonts: FontBook, caches: Caches, language: str | None) -> None:
        self._fonts, self._language = fonts, language
        self.right_to_left = bool(language and boundaries.is_right_to_left(language))
        self._chosen: dict[tuple[str, ShapingStyle, frozenset[int]], list[Font]] = caches.new(
            10_000
        )
        self._shaped = caches.new(10_000)

    def paragraphs(self, text: str, style: TextStyle, with_icons: bool) -> list[list[Word]]:
        """The words between each line break and the next."""
        paragraphs: list[_Spans] = [[]]
        for span in markup.parse(text):
            first, *others = [ICON] if span.icon and with_icons else span.text.split("\n")
            paragraphs[-1].append((first, span))
            paragraphs += [[(other, span)] for other in others]
        plain = ["".join(part for part, _ in spans) for spans in paragraphs]
        directions = [self._direction(one) for one in plain]
        # A line without letters, such as "2 {gold}", goes the way of the text round it.
        usual = next((one for one in directions if one is not None), self.right_to_left)
        return [
            self._words(self._letters(spans, style, usual if direction is None else direction))
            for spans, direction in zip(paragraphs, directions, strict=True)
        ]

    def _direction(self, text: str) -> bool | None:
        """In a game in Hebrew, a Hebrew sentence may start with a Latin word."""
        if self.right_to_left and _RIGHT_TO_LEFT.search(text):
            return True
        return boundaries.starts_right_to_left(text)

    def _letters(self, spans: _Spans, style: TextStyle, right_to_left: bool) -> Letters:
        parts, text = [], ""
        for part, _ in spans:
            parts.append(_SPACES.sub(" ", part.lstrip(" ") if text[-1:] in " " else part))
            text += parts[-1]
        if right_to_left and not _ORDERED.search(text):
            # A figure that stands alone, such as -1, keeps its sign at the left.
            levels = [2] * len(text)
        else:
            levels = boundaries.levels(text, right_to_left) if text else []
        # An icon breaks like a letter, so that it stays with a number or a bracket beside it.
        ends = boundaries.line_ends(text.replace(ICON, "a"), self._language)
        # In Hebrew, typed quotes also mark abbreviations.
        shown = typographic(text, style.caps == "all", True, self._language, not right_to_left)
        joining = frozenset(map(ord, JOINING.findall(text)))
        letters: list[Letter] = []
        at, script, may_end, soft = 0, "", False, False
        for part, (_, span) in zip(parts, spans, strict=True):
            shaping = shaping_style(span, style)
            icon = span.text if span.icon and part == ICON else ""
            for cluster in _CLUSTER.findall(part):
                may_end, soft = may_end or at in ends, soft or cluster == _SOFT_HYPHEN
                drawn, level = shown[at : at + len(cluster)], levels[at]
                at += len(cluster)
                if len(cluster) > 1 and _EMOJI.match(cluster):
                    cluster = drawn = _UNSELECTED.sub("\\g<0>\ufe0f", cluster)
                script = boundaries.script(cluster[0]) or script
                fonts = self._fonts_for(icon[:1] or drawn, shaping, joining)
                # One font has it all, or else each of its characters has its own.
                split = zip(cluster, drawn, strict=True) if fonts[1:] else [(cluster, drawn)]
                for font, (typed, seen) in zip(fonts, split, strict=False):
                    run_style = RunStyle(font, shaping, span.bold, level, script, icon)
                    letters.append(Letter(typed, seen, run_style, may_end and not soft, soft))
                    may_end = soft = False
        return Letters(letters, right_to_left, self._fonts, self._language, self._shaped)

    def _fonts_for(
        self, cluster: str, shaping: ShapingStyle, joining: frozenset[int]
    ) -> list[Font]:
        """None for what leaves no ink. `joining` letters can join only within one font."""
        key = (cluster, shaping, joining if joining and ord(cluster[0]) in joining else frozenset())
        if (chosen := self._chosen.get(key)) is not None:
            return chosen
        fonts = fonts_of(shaping, self._fonts, letters=cluster[0].isalpha())
        if _EMOJI.match(cluster):
            fonts = tuple(sorted(fonts, key=lambda font: not font.has_emoji))
        elif key[2]:
            fonts = tuple(sorted(fonts, key=lambda font: not joining <= font.characters))
        inked = _IGNORABLE.sub("", cluster)
        if whole := next((one for one in fonts if one.characters >= set(map(ord, inked))), None):
            chosen = [whole] if inked else []
        else:
            own = iter(found := fonts_for(inked, fonts))
            chosen = [next(own) if sign in inked else found[0] for sign in cluster]
        self._chosen[key] = chosen
        return chosen

    def _words(self, letters: Letters) -> list[Word]:
        words, space = [], None
        for start, end in pairwise([*_word_starts(letters.all), len(letters.all)]):
            last = end
            while last > start and letters.all[last - 1].text in " \u3000":
                last -= 1
            # An ideographic space that opens a paragraph is its indent.
            last = last or end * (letters.all[0].text != " ")
            if last > start:
                words.append(Segment(letters, start, last, space).word())
            space = letters.pieces(last, end)[0] if last < end else None
        return words


def _word_starts(letters: list[Letter]) -> Iterator[int]:
    for place, letter in enumerate(letters):
        if not place or (letter.may_start and not _is_unit(letters, place)):
            yield place


def _is_unit(letters: list[Letter], place: int) -> bool:
    if place < 2 or letters[place - 1].text != " " or not letters[place - 2].text.isdigit():
        return False
    following = "".join([letter.text for letter in letters[place : place + 4]])
    return following[0] == ICON or bool(UNIT.match(following) or _EMOJI.match(following))
