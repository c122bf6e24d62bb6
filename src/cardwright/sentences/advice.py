"""What to tell a designer about a sentence that is not played."""

import re

from cardwright.sentences.grammar import Tree
from cardwright.sentences.reader import Reader, Reading, Speaker
from cardwright.sentences.spelling import to_sentence
from cardwright.sentences.words import split

_TRIED = 12


def nearest_sentences(reader: Reader, text: str, card: Speaker, limit: int = 2) -> list[str]:
    """Examples that would work on this card."""
    from rapidfuzz import fuzz, process, utils

    examples = sorted({*map(reader.grammar.example, reader.grammar.phrases.values())} - {""})
    close = process.extract(
        text[:200],
        examples,
        scorer=fuzz.token_sort_ratio,
        processor=utils.default_process,
        limit=_TRIED,
    )
    working = (each for each, _, _ in close if all(one.played for one in reader.read(each, card)))
    return [each for each, _ in zip(working, range(limit), strict=False)]


def phrase_to_paste(text: str) -> str:
    """The start of a phrase for the sentence's last part, which is usually its effect."""
    words = re.split(r"[,:] ", text.rstrip(".!"))[-1][:80].lower()
    words = re.sub(r'["\\(){}\[\]|]', "", words)
    numbers = iter(["amount", "amount2", "amount3"])
    wording = re.sub(r"\b\d+\b", lambda _: f"{{{next(numbers)}}}", words, count=3)
    name = "_".join(re.findall(r"[a-z]+", words)[:3]) or "new"
    slots = "".join(f", {slot}: int" for slot in re.findall(r"\{(\w+)\}", wording))
    return f'@effect("{wording}")\ndef {name}_effect(player: Seat, this: Card{slots}) -> None:\n    assert False, "Write here what it does."'


def advice(reader: Reader, reading: Reading, card: Speaker) -> str:
    if not reading.reason.startswith(("Reading stopped", "Its parts")):
        return ""
    unknown = (word.stem for word in split(reading.text) if word.stem not in reader.grammar.words)
    if lack := next(filter(None, map(reader.grammar.lacks, unknown)), ""):
        return lack
    close = " or ".join(f"“{each}”" for each in nearest_sentences(reader, reading.text, card))
    paste = phrase_to_paste(reading.text).partition("\n")[0]
    teach = f"teach it to the script with a phrase such as {paste}."
    return f"Word it like {close}, or {teach}" if close else teach[0].upper() + teach[1:]


def two_meanings(reading: Reading) -> tuple[str, str]:
    first, second = (bracketed(tree) for tree in reading.trees)
    if first == second:
        first, second = (
            f"{text} ({', '.join(sorted(_names(one) - _names(other)))})"
            for text, one, other in ((first, *reading.trees), (second, *reading.trees[::-1]))
        )
    message = f"“{reading.text[:200]}” has two meanings: {first} and {second}."
    return message, "Word it so that it has one, as with two sentences, or the condition first."


def _names(tree: Tree) -> set[str]:
    return {part.phrase.name.replace("_", " ") for part in tree.walk() if part.phrase}


def bracketed(tree: Tree) -> str:
    return "“" + to_sentence(tree, grouped=True) + "”"
