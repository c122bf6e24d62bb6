"""Wordings that look into lists and at other cards, or that say a key twice."""

import pytest

from cardwright.script_loader.rules import script_rules
from cardwright.script_loader.source import Script

SCRIPT = """
from cardwright.script import *


class Effect(Phrases, most=1):
    draw: int = says("draw {draw:card}")
    band: int = says("band {band} of up to {again band}")
    call: str = says(
        "call (the {call:s}{unless call.name in race}|all named {call})", card=["unit"]
    )


class MyCard(Card):
    abilities: list[Effect] = says()
    party: list[str] = says(card=["unit"], needs=True, brings=True, outside="rare", proper="rare")
    step: int = says()
    text = wordings(
        "[^{abilities}.] [{if abilities.draw}Shuffle.] [With {party:counted}.]"
        " [{if step highest by tale}The end.]"
    )


def play() -> None:
    tie()
"""
CARDS = {
    "elf": {"type": "unit", "name": "Elf", "race": "Elf", "tale": "one", "step": 2},
    "ox": {"type": "unit", "name": "Ox", "plural": "Oxen"},
    "king": {"type": "unit", "name": "The King", "rare": True},
}


def read(**fields):
    vocabulary = script_rules(Script((("rules.py", SCRIPT),), "game")).vocabulary
    return vocabulary.read({"id": "x", "type": "unit", "name": "X", **fields}, CARDS, {})


@pytest.mark.parametrize(
    ("fields", "text"),
    [
        ({"abilities": [{"band": 3}, {"draw": 1}]}, "Band 3 of up to 3 and draw a card. Shuffle."),
        ({"abilities": [{"call": "ox"}, {"call": "elf"}]}, "Call the Oxen and call all named Elf."),
        ({"party": ["ox", "king", "elf", "ox"]}, "With 2 Oxen, the King and an Elf."),
        ({"tale": "one", "step": 1}, ""),
        ({"tale": "one", "step": 3}, "The end."),
        ({"tale": "two", "step": 1}, "The end."),
    ],
)
def test_data_is_worded(fields, text):
    assert read(**fields).markup == text


def test_a_number_that_is_said_again_must_be_the_same():
    assert read(abilities=["Band 3 of up to 3"]).fields["abilities"] == [{"band": 3}]
    assert read(abilities=["Band 3 of up to 4"]).faults


def test_only_a_card_from_outside_is_brought():
    reading = read(party=["ox", "king", "ox"])
    assert (reading.needs, reading.brings) == ({"ox": 2}, {"king": 1})
