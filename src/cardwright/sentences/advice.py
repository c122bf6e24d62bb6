"""What to tell a designer about a sentence that is not played."""

import re

from cardwright.sentences.grammar import Tree
from cardwright.sentences.reader import Reader, Reading, Speaker
from cardwright.sentences.words import split
from cardwright.sentences.yaml_form import to_sentence

_TRIED = 12
# Words that start so belong to the part before them.
_FRAGMENT = re.compile(
    r"(to|in|into|on|onto|from|of|at|for|per|with|without|up|or|if|unless|until|while|which|where"
    r"|instead|except|not|even|as|rounded|face|this turn|(?!bring\b)\w{3,}ing)\b"
)


def nearest_sentences(reader: Reader, text: str, card: Speaker, limit: int = 2) -> list[str]:
    """Examples that would work on this card."""
    from rapidfuzz import fuzz, process, utils

    examples = reader.examples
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
    *before, words = re.split(r"[,:] ", text.rstrip(".!").lower())
    while before and _FRAGMENT.match(words):
        words = f"{before.pop()}, {words}"
    words = re.sub(r"^(and |but )?(then )?", "", words)[:160]
    words = re.sub(r'["\\(){}\[\]|]', "", words)
    numbers = iter(["amount", "amount2", "amount3"])
    wording = re.sub(r"\b\d+\b", lambda _: f"{{{next(numbers)}}}", words, count=3)
    name = "_".join(re.findall(r"[a-z]+", words)[:3]) or "new"
    slots = "".join(f", {slot}: int" for slot in re.findall(r"\{(\w+)\}", wording))
    return (
        f'@effect("{wording}")\n'
        f"def {name}_effect(player: Seat, this: Card{slots}) -> None:\n"
        '    assert False, "Write here what it does."'
    )


def missing_in_script(reader: Reader, text: str) -> str:
    """What the script would need for a standard word of the text, or ""."""
    grammar = reader.grammar
    unknown = [
        w.stem for w in split(text) if w.stem not in grammar.words and w.stem not in grammar.leaves
    ]
    return next((grammar.lacks()[stem] for stem in unknown if stem in grammar.lacks()), "")


def advice(reader: Reader, reading: Reading, card: Speaker) -> str:
    if not reading.reason.startswith(("Reading stopped", "Its parts")):
        return ""
    if lack := missing_in_script(reader, reading.text):
        return lack
    close = " or ".join(f"“{each}”" for each in nearest_sentences(reader, reading.text, card))
    paste = phrase_to_paste(reading.text).partition("\n")[0]
    teach = (
        'To keep your words, add wording("your words", "words that work") to the script.'
        f" A new effect needs a phrase such as {paste}."
    )
    return f"Word it like {close} {teach}" if close else teach


def two_meanings(reading: Reading) -> tuple[str, str]:
    one, other = reading.trees
    first, second = bracketed(one), bracketed(other)
    if first == second:
        first += f" ({', '.join(sorted(_names(one) - _names(other)))})"
        second += f" ({', '.join(sorted(_names(other) - _names(one)))})"
    message = f"“{reading.text[:200]}” has two meanings: {first} and {second}."
    return message, "Word it so that it has one, as with two sentences, or the condition first."


def _names(tree: Tree) -> set[str]:
    return {part.phrase.name.replace("_", " ") for part in tree.walk() if part.phrase}


def bracketed(tree: Tree) -> str:
    return "“" + to_sentence(tree, grouped=True) + "”"
