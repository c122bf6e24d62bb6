"""A new wording for something that is understood already."""

import re

from cardwright.problems import either
from cardwright.sentences.chart import Chart, TooInvolved
from cardwright.sentences.grammar import LEAF_KINDS, NUMBER, Grammar, Phrase
from cardwright.sentences.patterns import PatternError, parse_pattern, required_slots, slots_of
from cardwright.sentences.words import Word, split

_HOLE = re.compile(r"\{\s*([^\W\d]+)(\d*)\s*\}")
_PLAIN_NAMES = {"effect": "Clause", "target": "Targets", "card": "Cards", "player": "Players"}


def add_wording(grammar: Grammar, new: str, means: str, rank: int) -> None:
    """It becomes a phrase of every kind as which `means` can be read. Raises PatternError."""
    new, means = _numbers_as_holes(new.strip().rstrip(".。"), means.strip().rstrip("."))
    pattern = parse_pattern(new)
    words, holes = _with_holes(grammar, means)
    if not {slot.name for slot in slots_of(pattern)} == required_slots(pattern) == set(holes):
        raise PatternError("The new wording and its meaning must have the same {slots}.")
    if not re.search(r"[^\W\d]", _HOLE.sub("", new)):
        raise PatternError("The new wording has no word of its own.")
    try:
        chart = Chart(grammar, words)
        meanings = {kind: trees for kind in chart.kinds() if (trees := chart.read(kind))}
    except TooInvolved:
        meanings = {}
    if not meanings:
        raise PatternError(f"Its meaning, “{means}”, is not understood.")
    if any(len(trees) > 1 for trees in meanings.values()):
        raise PatternError(f"“{means}” has two meanings.")
    for kind, (tree,) in meanings.items():
        # A phrase that only passes another on will take the new wording by itself.
        if not any(part == meanings.get(part.kind, [None])[0] for _, part in tree.said):
            grammar.add(Phrase(new, kind, (new,), (pattern,), holes, rank=rank, means=tree))


def _numbers_as_holes(new: str, means: str) -> tuple[str, str]:
    """A number that stands once in each stands for any number."""
    for place, number in enumerate(re.findall(r"(?<![\w{])\d+", means), 1):
        alone = re.compile(rf"(?<![0-9A-Za-z{{]){number}(?![0-9}}])")
        if len(alone.findall(new)) == len(alone.findall(means)) == 1:
            new, means = (alone.sub(f"{{number{place}}}", text) for text in (new, means))
    return new, means


def _with_holes(grammar: Grammar, means: str) -> tuple[list[Word], dict[str, str]]:
    kinds = {phrase.kind for phrase in grammar.phrases.values()} | {*LEAF_KINDS, NUMBER}
    by_name = {kind.lower(): kind for kind in kinds} | _PLAIN_NAMES
    words: list[Word] = []
    holes: dict[str, str] = {}
    at = 0
    for match in _HOLE.finditer(means):
        if match[1] not in by_name:
            common = either(f"{{{name}}}" for name in ("amount", "cards", "players", "effect"))
            raise PatternError(f"There is no slot called {match[0]}. Use one such as {common}.")
        name = match[1] + match[2]
        holes[name] = by_name[match[1]]
        words += grammar.synonyms.apply(split(means[at : match.start()]))
        words.append(Word("{}", name, hole=holes[name]))
        at = match.end()
    return words + grammar.synonyms.apply(split(means[at:])), holes
