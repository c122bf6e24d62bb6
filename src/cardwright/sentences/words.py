"""Text to words, allowing for how people type."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import regex

# Scripts without spaces are read a character at a time.
_WORD = regex.compile(
    r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}ー]"
    r"|(?:(?![\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}])[\p{L}\p{M}])+(?:'\p{L}+)*(?:(?<=[sS])')?"
    r"|\d+|->|=>|<=|>=|\S"
)
_TYPOGRAPHY = str.maketrans("‘’´`ʼ‐‑−。、", "'''''---.,", '\u200b\u200e\u200f\u2060\xad"“”„«»')
_SIGNS = {"!": ".", "->": ":", "=>": ":", "→": ":", "—": ":", "×": "x", "≤": "<=", "≥": ">="}
_SHORTHAND = [
    (regex.compile(pattern), meant)
    for pattern, meant in (
        (r"\$ ?(\d+)|(\d+) ?\$", r"\1\2 coin"),
        (r"\$", " coin "),
        (r"(?i)\bw/(?!o)", "with "),
        (r"(?i)\bnon(?=\p{L}{4})", "non "),
        # A dash joins two words, is a minus sign, or stands for a colon.
        (r"(?<=[\p{L}\d])-(?=\p{L})(?![xX]\b)", " "),
        (r"[-–](?=\d|[xX]\b|$)", "\0"),
        (r"[-–](?!>)", ":"),
    )
]
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
NUMBERS = {word: number for number, word in enumerate(_NUMBERS.split())} | {
    "fifteen": 15,
    "twenty": 20,
    "thirty": 30,
}
_CONTRACTED = ("it", "that", "there", "he", "she", "who")
LARGEST_NUMBER = 9_999


class Word(NamedTuple):
    """`stem` is the same for `Wolf` and `wolves`; `ends_in_s` tells them apart."""

    stem: str
    typed: str
    ends_in_s: bool = False
    possessive: bool = False
    number: int | None = None
    # In the meaning of a new wording, a stand-in for any phrase of this kind.
    hole: str = ""


def split(text: str) -> list[Word]:
    return list(_split(text))


@lru_cache(maxsize=8192)
def _split(text: str) -> tuple[Word, ...]:
    if text.isascii() and text.replace(" ", "").isalpha():
        return tuple(map(word_of, text.split()))
    text = unicodedata.normalize("NFKC", text.replace("´", "'")).translate(_TYPOGRAPHY)
    for pattern, meant in _SHORTHAND:
        text = pattern.sub(meant, text)
    return tuple(map(word_of, _WORD.findall(text.replace("\0", "-"))))


@lru_cache(maxsize=8192)
def word_of(typed: str) -> Word:
    plain = _SIGNS.get(typed, typed).casefold()
    if plain in NUMBERS or (plain.isdecimal() and len(plain) <= 4):
        number = NUMBERS[plain] if plain in NUMBERS else int(plain)
        return Word(str(number), typed, number=number)
    possessive = plain.endswith("s'") or (plain.endswith("'s") and plain[:-2] not in _CONTRACTED)
    if possessive:
        plain = plain.removesuffix("'s").removesuffix("'")
    ends_in_s = len(plain) > 3 and plain[-1] == "s" and plain[-2] not in "sui'"
    return Word(_stem(plain[:-1] if ends_in_s else plain), typed, ends_in_s, possessive)


def _stem(word: str) -> str:
    """Not always a word: it only has to be the same for a singular and its plural."""
    if word.endswith(("lve", "xe")) or (len(word) > 4 and word[-1] == "e"):
        word = word[:-1]
    if len(word) > 2 and word[-1] in "yv":
        word = word[:-1] + ("i" if word[-1] == "y" else "f")
    return word


def stems(text: str) -> tuple[str, ...]:
    return tuple(word.stem for word in split(text))


def plural(word: str) -> str:
    if word.endswith("lf"):
        return word[:-1] + "ves"
    if regex.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    if regex.search(r"(sh|ch|ss|x)$", word):
        return word + "es"
    return {"have": "has", "do": "does"}.get(word, word if word.endswith("s") else word + "s")


class Synonyms:
    """Words that are read as other words, the longest match first."""

    def __init__(self, pairs: Iterable[tuple[str, str]]) -> None:
        self._by_first: dict[str, list[tuple[tuple[str, ...], list[Word]]]] = {}
        for other, meant in pairs:
            if key := stems(other):
                self._by_first.setdefault(key[0], []).append((key, split(meant)))
        for entries in self._by_first.values():
            entries.sort(key=lambda entry: -len(entry[0]))

    def apply(self, words: Sequence[Word]) -> list[Word]:
        result: list[Word] = []
        at = 0
        while at < len(words):
            for key, meant in self._by_first.get(words[at].stem, ()):
                found = words[at : at + len(key)]
                if tuple(word.stem for word in found) == key:
                    typed, last = " ".join(word.typed for word in found), found[-1]
                    ends_in_s = last.ends_in_s or last.stem in ("has", "doe", "goe")
                    result += [word._replace(typed="") for word in meant[:-1]]
                    result += [
                        word._replace(typed=typed, ends_in_s=ends_in_s, possessive=last.possessive)
                        for word in meant[-1:]
                    ]
                    at += len(key)
                    break
            else:
                result.append(words[at])
                at += 1
        return result
