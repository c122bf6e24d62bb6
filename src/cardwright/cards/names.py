"""Card names as people type them."""

import re
import unicodedata
from collections.abc import Container, Iterable
from functools import lru_cache

_TYPOGRAPHY = str.maketrans("‘’‚´`ʼ“”„‐‑–—−", "''''''\"\"\"-----", "\u200b\u200e\u200f\u2060\xad")
# Letters with a stroke or a ligature, which Unicode does not take apart.
_LETTERS = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)


def tidy(name: str) -> str:
    """Without the differences of case, spacing and typography."""
    return " ".join(unicodedata.normalize("NFKC", name.translate(_TYPOGRAPHY)).casefold().split())


# Deck rules and searches compare the same few words on card after card.
@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """As `tidy`, and without the accents of Latin letters."""
    apart = unicodedata.normalize("NFD", tidy(name).translate(_LETTERS))
    return unicodedata.normalize("NFC", re.sub("(?<=[a-z])[\u0300-\u036f]+", "", apart))


def singular_and_plurals(word: str) -> set[str]:
    """Every way that a heading may give a type or a pile, with some that are no word at all."""
    return {word, f"{word}s", f"{word}es", f"{word.removesuffix('y')}ies"}


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """The id of a card that gives none: "Vonotar's Spy" is vonotars-spy."""
    return re.sub(r"[\W_]+", "-", fold(name).replace("'", "")).strip("-")


def spelled_slug(name: str) -> str:
    """As `slug`, with signs in words: `Sword +1` is sword-plus-1."""
    signed = re.sub(r"(?<!\S)-(?=[0-9]|$)|(?<=\w)-$", " minus ", tidy(name)).replace("+", " plus ")
    return slug(
        "".join(
            f" {unicodedata.name(sign, '')} " if unicodedata.category(sign)[0] == "S" else sign
            for sign in signed
        )
    )


def unlike(word: str, taken: Container[str], separator: str = "-", start: int = 1) -> str:
    """The word itself, or with the first number that makes it new."""
    while (tried := f"{word}{separator}{start}" if start > 1 else word) in taken:
        start += 1
    return tried


def field_word(heading: str, taken: Container[str]) -> str:
    """A new field's name, which a layout can use."""
    word = spelled_slug(heading).replace("-", "_")[:40] or "column"
    word = word if word.isidentifier() else "column_" + re.sub(r"[^a-z0-9_]", "", word)
    return unlike(word, taken, "_")


def slip_for(word: str, known: Iterable[str]) -> str | None:
    """The known word that it may be a typing slip for. `Level 2` is none for `Level 1`."""
    from rapidfuzz.distance import OSA

    def signs(text: str) -> str:
        return re.sub(r"[^\W\d]|\s", "", text)

    slips = 0 if len(word) < 4 else 1 if len(word) < 9 else 2
    alike = (one for one in known if signs(one) == signs(word))
    return next((one for one in alike if OSA.distance(fold(one), fold(word)) <= slips), None)
