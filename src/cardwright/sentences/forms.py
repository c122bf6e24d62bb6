"""Single values and whole sentences as they are printed, and as the words that are compared."""

import re
from collections.abc import Callable
from functools import lru_cache

from cardwright import markup
from cardwright.sentences.words import Word, split, word_of

_IRREGULAR = {
    "thief": "thieves",
    "wolf": "wolves",
    "elf": "elves",
    "arf": "arves",
    "dead": "dead",
    "hero": "heroes",
}
# Written with a vowel, and compared_words with a consonant.
_LIKE_YOU = ("eu", "unic", "unif", "unio", "uniq", "unit", "univ", "use", "usu")
_NOT_COMPARED = frozenset(".,;*{}_\\^~")
# "a card" and "1 card" are the same.
_ONE = word_of("1")._replace(typed="a")
_ARTICLES = {"a": (_ONE,), "an": (_ONE,), "another": (_ONE, word_of("other"))}


def _plural(noun: str) -> str:
    head, of, tail = noun.partition(" of ")
    if of:
        return _plural(head) + of + tail
    for ending, many in _IRREGULAR.items():
        if noun.lower().endswith(ending):
            return noun[: len(noun) - len(ending) + 1] + many[1:]
    if noun.endswith("man") and not noun.lower().endswith(("shaman", "human", "talisman")):
        return noun[:-2] + "en"
    if noun.endswith(("s", "x", "z", "ch", "sh")):
        return noun + "es"
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + "s"


def _with_article(noun: str) -> str:
    """Such as "a unit", "an army" or, of "other army", "another army"."""
    if noun.startswith("other "):
        return f"an{noun}"
    lower = noun.lower()
    vowel = lower.startswith(tuple("aeiou")) and not lower.startswith(_LIKE_YOU)
    return f"{'an' if vowel else 'a'} {noun}"


def _counted(count: int, noun: str) -> str:
    """Such as "a card" or "2 cards"."""
    return _with_article(noun) if count == 1 else f"{count} {_plural(noun)}"


def _signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


_OF_WORDS: dict[str, Callable[[str], str]] = {
    "a": _with_article,
    "s": _plural,
    "upper": str.upper,
    "title": lambda word: word[:1].upper() + word[1:],
    "the": lambda word: f"the {word.removeprefix('The ')}",
    "inline": lambda word: re.sub("^The ", "the ", word),
    "counted": _with_article,
    "icon": lambda word: f"{{{word}}}",
}
WORD_FORMS = tuple(_OF_WORDS)


def in_form(value: object, form: str) -> str:
    """For a number, any other form is a noun to count: "a card", "2 cards"."""
    if isinstance(value, bool):
        return ""
    if isinstance(value, int):
        if form in ("", "+"):
            return _signed(value) if form or value < 0 else str(value)
        if re.fullmatch(r"[+-]\d{1,4}", form):
            return str(value + int(form))
        return str(abs(value)) if form == "abs" else _counted(value, form)
    text = markup.escape(str(value))
    for each in form.split():
        text = _OF_WORDS[each](text)
    return text


def tidied(text: str) -> str:
    """`a~` becomes the article that the next word needs, and `^` gives it a capital."""
    text = re.sub(r" +(?=[,.:;](?!\w))", "", re.sub(" +", " ", text))
    text = re.sub(r"\ba~ (\S+ ?)", lambda found: _with_article(found[1]), text)
    text = re.sub(r"\^([ *(^]*)(.?)", lambda found: found[1] + found[2].upper(), text)
    lines = (re.sub(" +", " ", line.replace("^", "")).strip() for line in text.split("\n"))
    return "\n".join(line for line in lines if line)


@lru_cache(8192)
def compared_words(text: str) -> tuple[Word, ...]:
    """Without markup, and with no punctuation but colons."""
    words = (word for word in split(text.replace("~", "")) if word.stem not in _NOT_COMPARED)
    return tuple(part for word in words for part in _ARTICLES.get(word.typed.lower(), (word,)))
