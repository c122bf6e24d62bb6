"""Where the lines of a paragraph may end, where its words may be hyphenated, and directions."""

import io
import re
from functools import lru_cache
from itertools import accumulate
from typing import Any

import icu

_FEWEST_LETTERS = 3
# On so narrow a page, a word breaks at every place where it can.
_DOCUMENT = b"""
#set page(width: 1pt, height: auto, margin: (x: 0pt))
#set par(linebreaks: "simple")
#set text(lang: sys.inputs.language, hyphenate: true, ligatures: false)
#sys.inputs.word
"""


def line_ends(text: str, language: str | None) -> set[int]:
    """Each place before which a line may end."""
    breaker = _breaker(language)
    breaker.setText(icu.UnicodeString(text))
    ends = set(breaker)
    return {
        place
        for place, offset in enumerate(_offsets(text))
        if offset in ends and not _kept_together(text[place - 1 : place + 1])
    }


def _kept_together(pair: str) -> bool:
    """As in a browser, which leaves "and/or" and "+1/+1" whole."""
    return pair.isascii() and pair[0] not in " -?"


@lru_cache(maxsize=8)
def _breaker(language: str | None) -> Any:
    # Strictly, no Japanese line starts with a small kana or a long vowel's mark.
    return icu.BreakIterator.createLineInstance(icu.Locale(f"{_locale(language)}@lb=strict"))


def levels(text: str, right_to_left: bool) -> list[int]:
    """Each character's bidirectional level. Those at an odd one run right to left."""
    bidi = icu.Bidi()
    bidi.setPara(icu.UnicodeString(text), int(right_to_left))
    found = bidi.getLevels()
    return [found[offset] for offset in _offsets(text)]


def starts_right_to_left(text: str) -> bool | None:
    """Going by its first letter, if it has one."""
    direction = icu.Bidi.getBaseDirection(icu.UnicodeString(text or " "))
    return {icu.UBiDiDirection.LTR: False, icu.UBiDiDirection.RTL: True}.get(direction)


@lru_cache(maxsize=8)
def is_right_to_left(language: str) -> bool:
    return bool(icu.Script(icu.Script.getCode(likely_script(language))[0]).isRightToLeft())


def likely_script(language: str) -> str:
    """Such as Hebr for he, and Hant for zh-TW."""
    locale = icu.Locale(_locale(language))
    locale.addLikelySubtags()
    return str(locale.getScript() or "Latn")


@lru_cache(maxsize=4096)
def script(character: str) -> str:
    """Its script's name, such as Thai. Digits, signs and accents have none."""
    name = str(icu.Script.getScript(ord(character)).getName())
    return "" if name in ("Common", "Inherited", "Unknown") else name


def _locale(language: str | None) -> str:
    return (language or "und").replace("-", "_")


def _offsets(text: str) -> list[int]:
    """ICU counts in UTF-16."""
    return [0, *accumulate(1 + (character > "\uffff") for character in text)][:-1]


@lru_cache(maxsize=4096)
def hyphen_places(word: str, language: str) -> tuple[int, ...]:
    """By Typst's patterns, if it has the language. Pyphen would install some under the GPL."""
    import pypdf
    import typst

    if not (code := re.match(r"[a-z]{2,3}\b", language.lower().replace("_", "-"))):
        return ()
    inputs = {"word": word, "language": code[0]}
    pdf = typst.compile(_DOCUMENT, sys_inputs=inputs, ignore_system_fonts=True)
    parts = pypdf.PdfReader(io.BytesIO(pdf)).pages[0].extract_text().replace("\xad", " ").split()
    # Typst's own fonts have only the Latin, Greek and Cyrillic letters.
    if "".join(parts) != word:
        return ()
    places = accumulate(map(len, parts))
    return tuple(at for at in places if _FEWEST_LETTERS <= at <= len(word) - _FEWEST_LETTERS)
