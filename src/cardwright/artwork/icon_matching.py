"""The bundled icon that fits a card's name, or that a cell names."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, groupby, islice

from cardwright.artwork.icon_words import Meaning, singulars, split_words, word_table
from cardwright.project.bundled_icons import icon_authors

# fmt: off
_LINKS = frozenset((
    "of", "in", "on", "at", "to", "for", "from", "with", "without", "by", "into", "under", "over",
    "and", "or", "vs", "against", "through", "beyond", "about", "is", "are", "that", "who",
))
_FILLERS = frozenset((
    "a", "an", "the", "my", "your", "our", "their", "his", "her", "this", "some", "all", "it",
    "you", "each", "up", "off", "out", "again", "i", "ii", "iii", "iv", "v", "vi", "x", "mk", "lv",
))
_AFTER_VERBS = frozenset(("the", "it", "up", "off", "out"))
_FOREIGN = frozenset((
    "der", "das", "dem", "des", "ein", "eine", "und", "mit", "im", "zum", "le", "la", "les", "du",
    "de", "un", "une", "et", "au", "aux", "el", "los", "las", "del", "il", "di", "het", "een",
))
# fmt: on
_SUITS = ("clubs", "diamonds", "hearts", "spades")
_RANK = re.compile(
    r"\d+|[ajqk]|ace|one|two|deuce|three|four|five|six|seven|eight|nine|ten|jack|knave|queen|king"
)
_CLAUSE = re.compile(r"[,:;!?/|–—]\s|\s-\s")
_ASIDE = re.compile(r"\(.*?\)|\[.*?\]|\{.*?\}")
# A longer name is a sentence, and no one noun stands for it.
_MOST_WORDS = 7
_TEXTS_SAMPLED, _LEAST_WORDS, _LEAST_ENGLISH = 200, 6, 0.3


def named_icon(text: str) -> str | None:
    """For "Stone bust", "stone_bust.svg", "GiStoneBust" or "lorc/stone-bust"."""
    last = re.split(r"[/\\:]", text.strip().removesuffix("/"))[-1]
    words = split_words(re.sub(r"(?i)\.(svg|png|html)$|^(?-i:Gi(?=[A-Z]))", "", last))
    name = "-".join(words)
    return name if name in icon_authors() else _unhyphenated().get("".join(words))


@cache
def _unhyphenated() -> dict[str, str]:
    return {name.replace("-", ""): name for name in icon_authors()}


def guess_language(texts: Iterable[str]) -> str | None:
    """Of a whole set's names and rules: "en", "und" for any other, or None for too few words."""
    sample = split_words(" ".join(islice(texts, _TEXTS_SAMPLED)))
    words = [word for word in sample if word.isalpha() and len(word) > 1]
    if len(words) < _LEAST_WORDS:
        return None
    english = word_table().vocabulary | _LINKS | _FILLERS
    known = sum(any(form in english for form in singulars(word)) for word in words)
    return "en" if known >= _LEAST_ENGLISH * len(words) else "und"


@lru_cache(maxsize=8192)
def fitting_icon(name: str, *hints: str, language: str | None = None) -> str | None:
    """`hints` are the card's type and tags. Only English is understood: a German Gift is poison."""
    if language and split_words(language)[:1] not in (["en"], ["english"]):
        return None
    words = split_words(name)
    if suit := _suit(words, hints):
        return suit
    senses = word_table().senses(words + split_words(" ".join(hints)))
    readable = len(words) <= _MOST_WORDS and (language or _FOREIGN.isdisjoint(words))
    if readable and (icon := _of_name(name, senses)):
        return icon
    return next(filter(None, (_of_hint(hint, senses) for hint in hints)), None)


def _suit(words: Sequence[str], hints: Sequence[str]) -> str | None:
    """The sign of a playing card: "Ten of Clubs", or "King" with the tag Spades."""
    suits = {form: suit for suit in _SUITS for form in (suit, suit[:-1])}
    rest = [word for word in words if word != "of" and word not in suits]
    if len(rest) != 1 or not _RANK.fullmatch(rest[0]):
        return None
    # "Diamond King" is no playing card, unless a tag says so.
    said = [*(hint.strip().lower() for hint in hints), *(word for word in words if word in _SUITS)]
    return next((suits[word] for word in said if word in suits), None)


def _of_hint(hint: str, senses: set[str]) -> str | None:
    """Of "Creature — Elf", the more exact part is the last."""
    parts = (split_words(part) for part in reversed(re.split(r"[,;/|–—]|\s-\s", hint)))
    meanings = (_head(words, senses | {"type"})[0] for words in parts if words)
    return next((meaning.icon for meaning in meanings if meaning and meaning.icon), None)


def _of_name(name: str, senses: Collection[str]) -> str | None:
    name = _ASIDE.sub(" ", name)
    words = split_words(name)
    if len(words) > 1 and (whole := word_table().look_up(words, senses)):
        return whole.icon
    # The last clause says what a thing is: "Olga, Master Thief".
    for clause in reversed(_CLAUSE.split(name)):
        if icon := _of_clause(split_words(clause), senses):
            return icon
    return None


def _of_clause(words: Sequence[str], senses: Collection[str]) -> str | None:
    """The main word is the last before any "of" or "in". The others count only as marked."""
    phrases = [list(run) for link, run in groupby(words, _LINKS.__contains__) if not link]
    if not phrases:
        return None
    # What stands before "the" or "up" is a verb or a name: "Rock the Vote", "Rose the Brave".
    cut = max((n for n, word in enumerate(phrases[0]) if word in _AFTER_VERBS), default=0)
    phrases[:1] = phrases[0][cut:], phrases[0][:cut]
    main, *rest = ([w for w in one if w not in _FILLERS and w.isalpha()] for one in phrases)
    head, before = _head(main, senses) if main else (None, main)
    if head and "?" not in head.marks:
        return head.icon
    verbs, *linked = (list(_meanings(phrase, senses)) for phrase in rest)
    others = [*_meanings(before, senses), *(one for one in verbs if "!" in one.marks)]
    others += chain.from_iterable(linked)
    # "Out of Ammo" has no main word of its own.
    if head is None and (main or rest[0]):
        return next((one.icon for one in others if "!" in one.marks), None)
    return next((one.icon for one in others if "?" not in one.marks), head and head.icon)


def _head(words: Sequence[str], senses: Collection[str]) -> tuple[Meaning | None, Sequence[str]]:
    """What the longest known ending means, and the words before it."""
    table = word_table()
    for start in range(max(0, len(words) - 3), len(words)):
        if meaning := table.look_up(words[start:], senses):
            return meaning, words[:start]
    return table.compound(words[-1], senses), words[:-1]


def _meanings(words: Sequence[str], senses: Collection[str]) -> Iterator[Meaning]:
    while words:
        meaning, words = _head(words, senses)
        if meaning:
            yield meaning
