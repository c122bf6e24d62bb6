"""Whether a translation has the numbers and {tokens} of its source."""

import re
import unicodedata
from collections import Counter
from typing import NamedTuple

from cardwright import markup

# In a layout's words, it stands for a number or a name.
PLACEHOLDER = re.compile(r"%([0-9]+)")
# A dash after a letter may be a minus, as in Japanese, or a hyphen, as in Hebrew.
_NUMBER = re.compile(r"([+＋]|(?<![\w%)])[-−–－])?(\d+(?:[.,\xa0\u202f]\d+)*)")


class Difference(NamedTuple):
    """It `contradicts` if one figure stands in place of another, and is not just spelled out."""

    words: str
    contradicts: bool


def difference(source: str, translation: str, *, placeholders: bool = False) -> Difference | None:
    lost: list[str] = []
    added: list[str] = []
    contradicts = False
    kinds = zip(_figures(source, placeholders), _figures(translation, placeholders), strict=True)
    for kind, (before, after) in enumerate(kinds):
        fewer, more = [*(before - after).elements()], [*(after - before).elements()]
        # Many languages count "a card" as "1 card".
        if {*fewer, *more} == {"1"}:
            continue
        swapped = {*fewer} - {"1"} and {*more} - {"1"}
        contradicts |= bool(fewer or more) if kind == 0 else bool(swapped)
        lost, added = lost + fewer, added + more
    old, new = _signed(source), _signed(translation)
    for sign, number in old - new:
        if ((other := "+" if sign == "-" else "-"), number) in new - old:
            return Difference(f"has {other}{number} in place of {sign}{number}", True)
        if sign == "-" and not re.search("[-−–－]", translation) and not (lost or added):
            lost = [f"the minus of -{number}"]
    if lost and added:
        return Difference(f"has {' '.join(added)} in place of {' '.join(lost)}", contradicts)
    if lost or added:
        return Difference(f"{'lacks' if lost else 'adds'} {' '.join(lost or added)}", contradicts)
    return None


def _figures(text: str, placeholders: bool) -> tuple[Counter[str], ...]:
    spans = markup.parse(text)
    words = "".join(" " if span.icon else span.text for span in spans)
    held = {found[0] for found in PLACEHOLDER.finditer(words)} if placeholders else set()
    words = PLACEHOLDER.sub(" ", words) if placeholders else words
    numbers = (_digits(number) for _, number in _NUMBER.findall(words))
    tokens = (f"{{{span.text}}}" for span in spans if span.icon)
    return Counter(sorted(held)), Counter(numbers), Counter(tokens)


def _signed(text: str) -> Counter[tuple[str, str]]:
    found = _NUMBER.findall(text)
    return Counter(("+" if sign in "+＋" else "-", _digits(one)) for sign, one in found if sign)


def _digits(number: str) -> str:
    """In any script. `1,000` is `1.000`, and `1.5` is `1,5`."""
    whole = re.sub(r"\D(?=\d{3}(?!\d))", "", number)
    return "".join(str(unicodedata.decimal(sign, ".")) for sign in whole)
