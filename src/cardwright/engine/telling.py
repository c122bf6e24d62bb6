"""Events in plain words, for replays."""

import re
from collections.abc import Mapping
from typing import Any

from cardwright.engine.journal import Event
from cardwright.engine.state import ROUND_CAP
from cardwright.sentences.english import possessive

# Each kind of event's depth and sentence, in which {0}, {1}... stand for its details.
# None is for a moment that only an auditor listens for.
Sentences = Mapping[str, tuple[int, str] | None]

# What every game tells alike.
ROUNDS: Sentences = {
    "round": (0, "Round {0}"),
    f"won-by-{ROUND_CAP}": (0, "The round cap is reached. The game is a draw."),
}

_OWNER = re.compile(r"\{(\d+)\}'s")


def tell(sentences: Sentences, kind: str, details: tuple[Any, ...]) -> Event | None:
    told = sentences[kind]
    if told is None:
        return None
    depth, sentence = told
    # The owners become details of their own, so that no name is ever searched or changed.
    for place in _OWNER.findall(sentence):
        sentence = sentence.replace(f"{{{place}}}'s", f"{{{len(details)}}}")
        details += (possessive(str(details[int(place)])),)
    return Event(kind, sentence.format(*details), depth)
