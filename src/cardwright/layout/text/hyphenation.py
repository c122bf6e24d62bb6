"""Where a word may be hyphenated."""

from functools import lru_cache
from typing import Any

_FEWEST_LETTERS = 3
# Pyphen's other dictionaries are under the GPL alone, or name no licence.
_OPEN = {
    *("af", "as", "be", "ca", "da", "el", "es", "et", "eu", "fr", "hr", "hu", "is", "it", "kn"),
    *("lij", "lt", "lv", "mn", "nl", "or", "pa", "pl", "ru", "sl", "sq", "sr", "sv", "te", "zu"),
    *("de_AT", "de_CH", "en_GB", "sr_Latn"),
}
_USUAL = {"de": "de_DE", "en": "en_US", "pt": "pt_BR"}


def hyphen_places(word: str, language: str) -> list[int]:
    """None, in a language that has no dictionary."""
    if not (dictionary := _dictionary(language)):
        return []
    # A place with `data` changes the spelling.
    places = [int(place) for place in dictionary.positions(word) if not place.data]
    # Of two that are a letter apart, as in Drache-n-eier, one is wrong.
    return [place for place in places if place - 1 not in places and place + 1 not in places]


@lru_cache(maxsize=8)
def _dictionary(language: str) -> Any:
    code = language.replace("-", "_").lower()
    known = {name.lower(): name for name in _OPEN} | _USUAL
    if not (name := known.get(code) or known.get(code.partition("_")[0])):
        return None
    import pyphen

    return pyphen.Pyphen(lang=name, left=_FEWEST_LETTERS, right=_FEWEST_LETTERS)
