"""Single values and whole sentences as they are printed, and as the words that are compared."""

import re
from collections.abc import Callable
from functools import lru_cache

from cardwright import markup
from cardwright.sentences import english
from cardwright.sentences.words import Word, split, word_of

_UNSPOKEN = frozenset(".,;*{}_\\^~")
# "a card" and "1 card" are the same.
_ONE = word_of("1")._replace(typed="a")
_ARTICLES = {"a": (_ONE,), "an": (_ONE,), "another": (_ONE, word_of("other"))}
_OF_WORDS: dict[str, Callable[[str], str]] = {
    "a": english.one,
    "s": english.plural,
    "upper": str.upper,
    "title": lambda word: word[:1].upper() + word[1:],
    "the": lambda word: f"the {word.removeprefix('The ')}",
    "inline": lambda word: re.sub("^The ", "the ", word),
    "counted": english.one,
    "icon": lambda word: f"{{{word}}}",
}
WORD_FORMS = tuple(_OF_WORDS)


def in_form(value: object, form: str) -> str:
    """For a number, any other form is a noun to count: "a card", "2 cards"."""
    if isinstance(value, bool):
        return ""
    if isinstance(value, int):
        if form in ("", "+"):
            return english.signed(value) if form or value < 0 else str(value)
        if re.fullmatch(r"[+-]\d{1,4}", form):
            return str(value + int(form))
        return str(abs(value)) if form == "abs" else english.counted(value, form)
    text = markup.escape(str(value))
    for each in form.split():
        text = _OF_WORDS[each](text)
    return text


def tidied(text: str) -> str:
    """`a~` becomes the article that the next word needs, and `^` gives it a capital."""
    text = re.sub(r" +(?=[,.:;](?!\w))", "", re.sub(" +", " ", text))
    text = re.sub(r"\ba~ (\S+ ?)", lambda found: english.one(found[1]), text)
    text = re.sub(r"\^([ *(^]*)(.?)", lambda found: found[1] + found[2].upper(), text)
    lines = (re.sub(" +", " ", line.replace("^", "")).strip() for line in text.split("\n"))
    return "\n".join(line for line in lines if line)


@lru_cache(8192)
def spoken(text: str) -> tuple[Word, ...]:
    """Without markup, and with no punctuation but colons."""
    words = (word for word in split(text.replace("~", "")) if word.stem not in _UNSPOKEN)
    return tuple(part for word in words for part in _ARTICLES.get(word.typed.lower(), (word,)))
