"""The table of card words and their icons, art/icons/words.txt, which explains its own marks."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from cardwright.project.bundled_icons import ICON_FOLDER, icon_authors

_PLURALS = (
    *(("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man")),
    *(("mice", "mouse"), ("geese", "goose"), ("teeth", "tooth"), ("oxen", "ox")),
)
_WORD = re.compile(r"[^\W_]+")
_POSSESSIVE = re.compile(r"['’]s\b|['’]")
_LEAST_PART = 3


class Meaning(NamedTuple):
    """`marks` are those of the table: ! ? and +."""

    icon: str | None
    marks: str = ""


def split_words(text: str) -> list[str]:
    return _WORD.findall(_POSSESSIVE.sub("", unicodedata.normalize("NFKC", text).casefold()))


def singulars(word: str) -> Iterator[str]:
    """The word itself, then whatever it may be the plural of."""
    yield word
    if word.endswith(("s", "en", "ice", "eese", "eeth")) and not word.endswith("ss"):
        for plural, singular in _PLURALS:
            # Rates are no rats.
            if word.endswith(plural) and (plural != "es" or word[-3:-2] in "hosxz"):
                yield word.removesuffix(plural) + singular


class WordTable:
    def __init__(self, text: str) -> None:
        # By phrase, then by sense; the usual sense is "".
        self.meanings: dict[str, dict[str, Meaning]] = {}
        self._senses: dict[str, str] = {}
        for line in text.splitlines():
            if line and not line.startswith("#"):
                key, entries = line.split(": ")
                for entry in entries.split(", "):
                    self._add(key, entry)
        self.vocabulary = frozenset(" ".join([*self.meanings, *self._senses]).split()).union(
            "-".join(icon_authors()).split("-")
        )

    def _add(self, key: str, entry: str) -> None:
        if key.startswith("@"):
            self._senses[entry] = key[1:]
            return
        bare = entry.rstrip("!?+")
        phrase, _, sense = bare.partition("/")
        icon = {"=": phrase.replace(" ", "-"), "none": None}.get(key, key)
        self.meanings.setdefault(phrase, {})[sense] = Meaning(icon, entry[len(bare) :])

    def senses(self, words: Sequence[str]) -> set[str]:
        forms = {form for word in words for form in singulars(word)}
        return forms | {self._senses[form] for form in forms & self._senses.keys()}

    def look_up(self, words: Sequence[str], senses: Collection[str] = ()) -> Meaning | None:
        """Exactly these words, of which the last may be a plural."""
        for last in singulars(words[-1]):
            phrase = " ".join([*words[:-1], last])
            known = self.meanings.get(phrase, {})
            for sense in known:
                if sense in senses:
                    return known[sense]
            if "" in known:
                return known[""]
            # One-word names mislead too often: "tap", "pin", "tick" and "bank" each have several.
            if len(words) > 1 and (name := phrase.replace(" ", "-")) in icon_authors():
                return Meaning(name)
        return None

    def compound(self, word: str, senses: Collection[str]) -> Meaning | None:
        """Frostblade is a blade, but a password is no sword."""
        for cut in range(_LEAST_PART, len(word) - _LEAST_PART + 1):
            first, last = word[:cut], word[cut:]
            if first in self.vocabulary:
                if whole := self.look_up([first, last], senses):
                    return whole
                meaning = self.look_up([last], senses)
                if meaning and "+" in meaning.marks:
                    return meaning
        return None


@cache
def word_table() -> WordTable:
    return WordTable((ICON_FOLDER / "words.txt").read_text(encoding="utf-8"))
