"""Whatever a designer can write without a complaint from `check` can be printed and played."""

import re
from random import Random

import pytest
from game_kit import table_of
from warlords_kit import bundled, card, game_with

from cardwright.bots.names import seat_bots
from cardwright.decks import Deck
from cardwright.engine.journal import Journal
from cardwright.engine.loop import Log, play_out
from cardwright.games.loading import load_rules

VOCABULARY = load_rules(bundled()).vocabulary
ABILITY = VOCABULARY.schema()["$defs"]["ability"]["properties"]
EFFECT = VOCABULARY.schema()["$defs"]["effect"]["properties"]
CARRIERS = ["warrior", "minion", "item"]
# Each head word, the types that may have it, and the keys that it takes.
HEADS = {
    "boost": ([*CARRIERS, "plot", "location"], ["who", "if", "per"]),
    "guard": (CARRIERS, []),
    "when": ([*CARRIERS, "plot", "location"], ["if", "do"]),
    "use": (CARRIERS, ["if", "target", "do"]),
    "play": (["tactic"], ["if", "target", "do"]),
}
TOUCHES = ["corruption", "experience", "again", "send_home", "disarm", "banish", "revive"]
EFFECTS = {
    **dict.fromkeys(["damage", "heal", "gets"], ("roll", "to", "each", "per")),
    **dict.fromkeys(TOUCHES, ("roll", "to", "each")),
    **dict.fromkeys(["draw", "cast_away", "recall", "cancel", "foil"], ("roll",)),
}
TEXTS = {"race": ["Human"], "world": ["Rime"], "score": ["arms", "corruption"]}
COPIES = {"warrior": 5, "minion": 6, "tactic": 12, "item": 6, "plot": 1, "location": 9}


def anything(key, schema, dice):
    """A small value that passes the schema."""
    if key in TEXTS:
        return dice.choice(TEXTS[key])
    if key == "talents":
        return {"arms": dice.randint(1, 6)}
    if key == "do":
        return [any_effect(dice) for _ in range(dice.randint(1, 2))]
    if "enum" in schema or schema["type"] == "boolean":
        return dice.choice(schema.get("enum", [True]))
    if schema["type"] == "integer":
        return dice.randint(max(schema["minimum"], -2), min(schema["maximum"], 4)) or 1
    keys = schema["properties"]
    size = min(schema["minProperties"] + dice.choice([0, 0, 1, 2]), len(keys))
    chosen = [*schema["required"], *dice.sample(list(keys), size)]
    return {each: anything(each, keys[each], dice) for each in chosen}


def any_effect(dice):
    effect = dice.choice(list(EFFECTS))
    keys = [effect, *(key for key in EFFECTS[effect] if dice.random() < 0.2)]
    return {key: anything(key, EFFECT[key], dice) for key in keys}


def reading(fields):
    cards = {"known": {"race": "Human", "world": "Rime", "talents": {"arms": 1}}}
    return VOCABULARY.read(fields, cards, bundled().options)


def any_card(kind, name, dice):
    # The head is kept, or those that fit anywhere would crowd out the rest.
    head = dice.choice([head for head, (types, _) in HEADS.items() if kind in types])
    while True:
        keys = [head, *(key for key in HEADS[head][1] if key == "do" or dice.random() < 0.4)]
        ability = {key: anything(key, ABILITY[key], dice) for key in keys}
        fields = card(kind, name, id=name.lower().replace(" ", "-"), abilities=[ability])
        if not reading(fields).faults:
            return fields


@pytest.mark.parametrize("seed", range(2))
def test_any_sound_cards_are_worded_and_played_without_breaking_a_rule(seed):
    dice = Random(seed)
    kinds = [kind for kind, copies in COPIES.items() for _ in range(copies)]
    cards = [any_card(kind, f"Sample {place}", dice) for place, kind in enumerate(kinds)]
    trial = table_of(game_with(*cards))
    for each in cards:
        if trial.consult("card", each["id"]):
            each |= {"abilities": [], "text": "Blank."}
    game = game_with(*cards)
    for each in (each for each in cards if each["abilities"]):
        markup = game.cards[each["id"]].rules_markup
        again = reading({**each, "abilities": [markup]})
        assert not again.faults and reading({**each, **again.fields}).markup == markup
        text = game.cards[each["id"]].rules_text
        assert re.fullmatch(r"[A-Z]\S*( [^\s,.;]\S*)*\.", text), text
        assert not re.search(r"[{}]|None|\b(\w+) \1\b|[+]0|(gains|loses) 0", text), text
    keys = {"stats": "health 5, attack 6, defense 3", "talents": "arms 5"}
    deck = Deck("Sample", {each["id"]: 1 for each in cards}, keys=keys)
    table = table_of(game, round_cap=5, battlefields=2, opening_hand=10)
    bots = ["heuristic", "random", "heuristic"][: 2 + seed % 2]
    state = table.deal([deck] * len(bots), seed, Journal(telling=True))
    play_out(state, seat_bots(table, bots, seed), table.auditor(state), Log())
    assert state.outcome is not None
