"""Reading words and numbers out of a text, and putting words together."""

from collections.abc import Sequence


def words_in(text: str) -> list[str]:
    """What stands between its spaces, tabs and line breaks."""
    return [word for word in text.replace("\t", " ").replace("\n", " ").split(" ") if word]


def as_number(text: str) -> int:
    """The whole number of up to six digits that the text is, or else -1."""
    is_number = 0 < len(text) < 7 and all(letter in "0123456789" for letter in text)
    return int(text) if is_number else -1


def in_words(things: Sequence[str], last: str = "and") -> str:
    """As in "a, b and c"."""
    words = list(things)
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)
