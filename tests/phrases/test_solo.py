"""A sentence about enemies does nothing in a game for one player who has none."""

from functools import cache

import pytest
from scripting.kit import rules_of

from cardwright.cards import Card
from cardwright.engine.journal import Journal

SCRIPT = """from cardwright.script import *
PLAYERS = 1
SENTENCES = "text"
BEAST = card_type("beast", stays_in_play=True)
SPELL = card_type("spell")
class Thing(Card):
    health: int = stat()
    damage: int
class Player(Seat):
    deck: Pile = pile(seen_by=NOBODY, starts_full=True)
    hand: Pile = pile(seen_by=OWNER)
    field: Pile = pile(seen_by=ALL, in_play=True)
    discard: Pile = pile(seen_by=ALL)
    life: int = 10
def play() -> None:
    while True:
        if card := may_choose(game.player, "play", game.player.hand):
            play_card(card, game.player)
"""
TEXTS = [
    "Deal 2 damage to a random enemy.",
    "Deal 2 damage to an enemy.",
    "Deal 3 damage randomly split among all enemies.",
    "A random opponent loses 2 life.",
    "Put this into your opponent's hand.",
]


@cache
def table():
    cards = {}
    for at, text in enumerate(TEXTS):
        fields = {"id": f"s{at}", "type": "spell", "name": "Zap", "text": f"{text} Gain 1 life."}
        cards[f"s{at}"] = Card(f"s{at}", "spell", "Zap", fields)
    return rules_of(SCRIPT).table(cards, {})


@pytest.mark.parametrize("at", range(len(TEXTS)), ids=TEXTS)
def test_the_rest_of_the_card_is_done(at):
    state = table().arrange({"players": [{"hand": [f"s{at}"]}]}, Journal())
    state.apply(state.actions()[-1])
    assert state.facts()["players"]["1"]["life"] == 11
