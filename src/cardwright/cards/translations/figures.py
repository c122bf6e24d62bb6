"""Whether a translation has the numbers and {tokens} of its source."""

import re
import unicodedata
from collections import Counter
from typing import NamedTuple

from cardwright import markup

# In a layout's words, it stands for a number or a name.
PLACEHOLDER = re.compile(r"%([0-9]+)")
_NUMBER = re.compile(r"((?<![\w%)])[-−–])?(\d+(?:[.,\xa0\u202f]\d+)*)")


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
        contradicts |= bool(fewer or more) if kind == 0 else bool(fewer and more)
        lost, added = lost + fewer, added + more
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
    numbers = ("-" * bool(sign) + _digits(number) for sign, number in _NUMBER.findall(words))
    tokens = (f"{{{span.text}}}" for span in spans if span.icon)
    return Counter(sorted(held)), Counter(numbers), Counter(tokens)


def _digits(number: str) -> str:
    """In any script. `1,000` is `1.000`, and `1.5` is `1,5`."""
    whole = re.sub(r"\D(?=\d{3}(?!\d))", "", number)
    return "".join(str(unicodedata.decimal(sign, ".")) for sign in whole)
