"""The little grammar that wording made from data needs."""

_IRREGULAR = {
    "thief": "thieves",
    "wolf": "wolves",
    "elf": "elves",
    "arf": "arves",
    "dead": "dead",
    "hero": "heroes",
}
# Written with a vowel, and spoken with a consonant.
_LIKE_YOU = ("eu", "unic", "unif", "unio", "uniq", "unit", "univ", "use", "usu")


def plural(noun: str) -> str:
    head, of, tail = noun.partition(" of ")
    if of:
        return plural(head) + of + tail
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


def one(noun: str) -> str:
    """Such as "a unit", "an army" or, of "other army", "another army"."""
    if noun.startswith("other "):
        return f"an{noun}"
    lower = noun.lower()
    vowel = lower.startswith(tuple("aeiou")) and not lower.startswith(_LIKE_YOU)
    return f"{'an' if vowel else 'a'} {noun}"


def counted(count: int, noun: str) -> str:
    """Such as "a card" or "2 cards"."""
    return one(noun) if count == 1 else f"{count} {plural(noun)}"


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")
