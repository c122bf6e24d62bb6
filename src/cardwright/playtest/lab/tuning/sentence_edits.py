"""Change one number of an ability that is typed as a sentence."""

import re
from functools import reduce
from typing import Any

from cardwright.cards import Game
from cardwright.cards.frozen import thaw
from cardwright.cards.vocabulary import Vocabulary
from cardwright.playtest.lab.tuning.result import Change
from cardwright.script_loader.structured_cards import StructuredVocabulary


class Refused(Exception):
    """Says why a number cannot safely be changed."""


def reworded_sentence(game: Game, vocabulary: Vocabulary, change: Change, typed: str) -> str:
    """With just the digit changed if that says it, and otherwise in the game's own wording."""
    card, (column, at, *inside) = game.cards[change.knob.card or ""], change.knob.path
    cards = {key: each.fields for key, each in game.cards.items()}

    def meaning(item: Any) -> Any:
        items = thaw(card.fields[column])
        items[int(at)] = item
        reading = vocabulary.read({**card.fields, column: items}, cards, game.options)
        return reading.fields[column][int(at)]

    def number(data: Any) -> Any:
        return reduce(
            lambda part, step: part[int(step) if step.isdecimal() else step], inside, data
        )

    # An earlier change may have been to the same sentence.
    wanted = thaw(meaning(typed))
    *inside, last = inside
    if number(wanted).get(last, change.knob.value) != change.knob.value:
        raise Refused("The sentence has changed since the games were played.")
    number(wanted)[last] = change.value
    for found in re.finditer(r"\d+", typed):
        changed = f"{typed[: found.start()]}{abs(change.value)}{typed[found.end() :]}"
        # "1 cards" would be understood, but is not fit to print.
        if 1 not in (change.value, change.knob.value) and meaning(changed) == wanted:
            return changed
    assert isinstance(vocabulary, StructuredVocabulary)
    items = [*card.fields[column][: int(at)], wanted]
    worded = vocabulary.worded({**card.fields, column: items}, cards, game.options)
    if worded.faults:
        raise Refused("No sentence says the new number.")
    return worded.lines[column, int(at)]
