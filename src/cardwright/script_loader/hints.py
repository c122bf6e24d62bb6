"""Advice on sentences that takes a look at the script."""

import re

from cardwright.script_loader.features import Features
from cardwright.script_loader.outline import CARD, Outline
from cardwright.script_loader.phrasebook import Phrasebook, standard_phrases
from cardwright.sentences.words import plural, stems


def stand_ins(outline: Outline) -> dict[str, str]:
    """The standard examples speak of creatures, spells and life. These are this game's words."""
    types = sorted(outline.types, key=lambda each: not each.stays_in_play)
    own = {
        ("creature", "spell"): [each.names[0] for each in (*types[:1], *types[-1:])],
        ("life", "mana"): [each.words for each in outline.counters[:1] * 2],
        ("attack", "health"): [each.words for each in outline.of(CARD, "stat")[-1:] * 2],
    }
    known = {each.words for each in outline.fields} | {n for each in types for n in each.names}
    words = {
        word: other
        for standard, others in own.items()
        for word, other in zip(standard, others, strict=False)
        if word not in known
    }
    return words | {
        plural(word): plural(words[word]) for word in ("creature", "spell") if word in words
    }


def missing_life(outline: Outline, text: str) -> str:
    """Other phrases have the word "life" too, so the grammar does not miss it."""
    speaks = re.search(r"(?i)\b(gain|lose|pay)s? \w+ life\b", text)
    if speaks and all(each.name != "life" for each in outline.counters):
        return "For sentences about life, add the line `life: int` to the script's Player class."
    return ""


def missing_words(outline: Outline, book: Phrasebook) -> dict[str, str]:
    """For each word of a standard phrase that is not on offer, what the script would need."""
    features = Features(outline)
    offered = {entry.phrase.name for entry in book.entries}
    advice: dict[str, str] = {}
    for entry in standard_phrases(True).entries:
        phrase = entry.phrase
        if phrase.name in offered:
            continue
        if entry.moment:
            need = f"has to call happens({phrase.name.upper()}, card, player) at that moment"
        elif lack := features.lacks((entry.module.name, phrase.name)):
            need = f"needs {lack}"
        else:
            continue
        for stem in stems(re.sub(r"\{.*?\}|[~^]", " ", phrase.wordings[0])):
            advice.setdefault(stem, f"For sentences such as “{phrase.example}”, the script {need}.")
    return advice
