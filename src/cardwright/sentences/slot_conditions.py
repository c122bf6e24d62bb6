"""What a slot may ask of the very words that fill it, as in {among:plural}."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from cardwright.sentences.grammar import CARD_NAME, COUNTER
from cardwright.sentences.patterns import Slot
from cardwright.sentences.words import Word, stems


@dataclass(frozen=True)
class Span:
    """`ends(kind, start)` gives where phrases of that kind end, counted like `start` in `words`."""

    words: Sequence[Word]
    ends: Callable[[str, int], Iterable[int]]
    # The first word of the phrase that has the slot.
    opening: Word

    def has(self, words: frozenset[str]) -> bool:
        return any(word.stem in words for word in self.words)

    def starts(self, words: frozenset[str]) -> bool:
        return self.words[0].stem in words

    def is_a(self, kind: str, start: int = 0) -> bool:
        return len(self.words) in self.ends(kind, start)


@cache
def _any(text: str) -> frozenset[str]:
    return frozenset(stems(text))


_CARD, _THEM = _any("card"), _any("they their them it that")
_OWNERS, _ELSEWHERE = _any("your their its"), _any("from in top hand deck among rest")
_PLAY = _any("play battlefield field board")
_VERBS = _any("pay spend lose exhaust sacrifice destroy trash scrap exile banish discard reveal")
_IMPERSONAL = _any("cant worth cost is have must can only deal dont count")
_ORDERS = _any(
    "return destroy deal exhaust ready give put exile choose restore heal steal flip roll"
)
_DECK = _any("deck library draw")


def _plural(span: Span) -> bool:
    """By the noun that it is about: the first, with its adjectives."""
    for start in range(len(span.words)):
        if ends := [end for end in span.ends("Head", start) if end <= len(span.words)]:
            return span.words[max(ends) - 1].ends_in_s
    return False


def _about_them(span: Span) -> bool:
    """Each of its sentences refers back."""
    text = " ".join("|" if word.stem in _THEM else word.stem for word in span.words)
    text = text.replace("| mani", "").replace("| much", "")
    return all("|" in sentence for sentence in text.split("."))


def _counter(span: Span) -> bool:
    """Such as "an action", which is not a card of that type."""
    start = 1 + any(word.stem in _any("other many much extra") for word in span.words[1:2])
    ends = {len(span.words), *(at for at, word in enumerate(span.words) if word.stem == "and")}
    if len(span.words) <= start:
        return False
    return bool(ends & set(span.ends(COUNTER, start)) - set(span.ends(CARD_NAME, start)))


def _in_own_pile(span: Span) -> bool:
    """Such as "a Copper in your hand", which after "gain" says where it goes."""
    said = [word.stem for word in span.words]
    return "of" not in said and any(
        word == "in" and after in ("your", "their", "hand") for word, after in pairwise(said)
    )


SHAPES: dict[str, Callable[[Span], bool]] = {
    "plural": _plural,
    "singular": lambda span: not _plural(span),
    "bare": lambda span: not span.words[0].ends_in_s,
    "like-first": lambda span: span.words[0].ends_in_s == span.opening.ends_in_s,
    "impersonal": lambda span: span.words[0].ends_in_s or span.starts(_IMPERSONAL),
    "verb": lambda span: span.starts(_VERBS),
    "owner": lambda span: (
        span.words[-1].possessive
        or span.words[-1].stem in _OWNERS
        or (span.words[-1].ends_in_s and span.words[-1].stem == "opponent")
    ),
    "owned": lambda span: span.starts(_OWNERS) or any(word.possessive for word in span.words),
    "word": lambda span: (
        len(span.words) == 1 + (span.words[-1].stem == "card" != span.words[0].stem)
    ),
    "state": lambda span: span.words[0].stem.endswith("ed") or span.starts(_any("ready attacking")),
    "creature": lambda span: not span.has(_CARD),
    "says-card": lambda span: span.has(_CARD),
    "on-table": lambda span: not span.has(_ELSEWHERE) or span.has(_PLAY),
    "signed": lambda span: span.words[0].stem in ("+", "-"),
    "zero": lambda span: span.words[0].number == 0,
    "deck": lambda span: span.starts(_DECK),
    "counter": _counter,
    "in-own-pile": _in_own_pile,
    "card-name": lambda span: span.is_a(CARD_NAME),
    "card-names": lambda span: span.is_a(CARD_NAME) and span.words[-1].ends_in_s,
    "comma": lambda span: span.has(_any(",")),
    "semicolon": lambda span: span.has(_any(";")),
    "then": lambda span: span.has(_any("then")),
    "that": lambda span: span.starts(_any("that their its")),
    "starts-with-this": lambda span: span.starts(_any("this")),
    "kept": lambda span: span.has(_any("life max maximum crystal point vp")),
    "enemy": lambda span: span.has(_any("enemy opponent")),
    "says-target": lambda span: span.starts(_any("target")) and not span.has(_any("hand")),
    "says-in": lambda span: span.starts(_any("in")),
    "order": lambda span: span.starts(_ORDERS),
    "says-market": lambda span: span.has(_any("market supply shop store row")),
    "lone-opponent": lambda span: (
        [(w.stem, w.ends_in_s) for w in span.words] == [("opponent", False)]
    ),
    "about-them": _about_them,
}
# These only guide the wording of a tree.
WORDING_ONLY = ("counted", "several", "agrees")


@cache
def wanted_flags(slot: Slot) -> tuple[str, ...]:
    """Whatever else a slot asks for is a flag of the phrases in it."""
    return tuple(want for want in slot.wants if want.lstrip("!") not in (*SHAPES, *WORDING_ONLY))
