"""Whatever a designer can write without a complaint from `check` can be worded and played."""

import re
from random import Random

from colossus_kit import bundled, card, game_with
from game_kit import table_of
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwright.bots.names import seat_bots
from cardwright.decks import Deck
from cardwright.engine.journal import Journal
from cardwright.engine.loop import Log, play_out
from cardwright.games.loading import load_rules

RULES = load_rules(bundled())
SCHEMA = RULES.vocabulary.schema()["$defs"]["ability"]["properties"]
DEED = ["if", "target", "each", "do"]
TAKES = {
    "soar": [],
    "fleet": [],
    "locus_trick": [],
    "boost": ["each", "if"],
    "when": DEED,
    "activate": DEED,
}
RACES = ["Human", "Golem"]
KINDS = ["colossus", *["gem"] * 3, *["follower"] * 8, *["action"] * 2, *["snap"] * 3]


def small(schema, dice):
    """A value that passes the schema, and is small enough to come into play."""
    if schema.get("type") == "boolean" or "enum" in schema:
        return dice.choice(schema.get("enum", [True]))
    if schema["type"] == "string":
        return dice.choice(RACES)
    if schema["type"] == "integer":
        return dice.randint(max(schema["minimum"], -2), 3)
    if schema["type"] == "array":
        return [small(schema["items"], dice) for _ in range(dice.choice([1, 1, 2]))]
    size = min(schema["minProperties"] + dice.choice([0, 1, 2]), schema.get("maxProperties", 2))
    keys = dice.sample(list(schema["properties"]), size)
    return {key: small(schema["properties"][key], dice) for key in keys}


def any_card(kind, name, dice):
    fields = card(kind, name, abilities=[])
    if kind == "follower":
        fields |= {"race": dice.choice(RACES), "defence": dice.randint(1, 3)}
    for _ in range(25):
        head = dice.choice([*TAKES, *["when"] * 12, *["activate"] * 3])
        keys = [head, *(key for key in TAKES[head] if key == "do" or dice.random() < 0.3)]
        trial = {**fields, "abilities": [{key: small(SCHEMA[key], dice) for key in keys}]}
        if len(fields["abilities"]) < 2 and not reading(trial).faults:
            fields["abilities"] += trial["abilities"]
    return fields


def reading(fields):
    cards = {race: {"race": race} for race in RACES}
    return RULES.vocabulary.read({**fields, "id": "sample"}, cards, bundled().options)


def sound_game(dice):
    """Without the abilities of any card that the script refuses."""
    cards = [any_card(kind, f"Sample {n}", dice) for n, kind in enumerate(KINDS)]
    table = table_of(game_with(*cards))
    for n, fields in enumerate(cards):
        if table.consult("card", f"sample-{n}"):
            fields["abilities"] = []
    return game_with(*cards)


def play_any_set(seed):
    dice = Random(seed)
    game = sound_game(dice)
    listed = {f"sample-{n}": 1 if kind == "colossus" else 2 for n, kind in enumerate(KINDS)}
    for key in listed:
        lines = game.cards[key].rules_markup.splitlines()
        again = reading({**game.cards[key].fields, "abilities": lines})
        assert not again.faults
        assert reading({**game.cards[key].fields, **again.fields}).markup.splitlines() == lines
        for line in game.cards[key].rules_text.splitlines():
            assert re.fullmatch(r"[A-Z]\S*( [^\s,.;]\S*)*\.\)?", line), line
            assert not re.search(r"[{}*]|None|\b(\w+) \1\b", line), line
    table = table_of(game, round_cap=9, lethal=dice.choice(["reaches", "exceeds"]))
    for bots in (["random", "random"], ["heuristic", "random"]):
        state = table.deal([Deck("Sample", listed)] * 2, seed, Journal(telling=True))
        play_out(state, seat_bots(table, bots, seed), table.auditor(state), Log())
        assert state.outcome is not None


@settings(max_examples=4)
@given(st.integers(0, 2**32))
def test_any_sound_cards_are_worded_and_played_without_breaking_a_rule(seed):
    play_any_set(seed)
