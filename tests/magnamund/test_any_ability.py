"""Whatever a designer can write without a complaint from `check` can be printed and played."""

import re
from collections import Counter
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from magnamund_kit import BLANKS, CARDS, TAKES, card, game_with, opening, table_of

from cardwright.bots.names import seat_bots
from cardwright.cards.names import slug
from cardwright.decks import Deck
from cardwright.engine.journal import Journal
from cardwright.engine.loop import Log, play_out
from cardwright.games.loading import load_rules

VOCABULARY = load_rules(game_with()).vocabulary
SCHEMAS = VOCABULARY.schema()["$defs"]
KIT = {each["name"].lower().replace(" ", "-"): each for each in CARDS}
CLASSES = sorted({each["class"] for each in CARDS if "class" in each})
COPIES = {"character": 10, "equip": 3, "placed": 2, "deploy": 2, "battle": 3, "structure": 3}


def anything(schema, dice):
    """A value that passes the schema. Mostly small, so that it comes into play."""
    if "enum" in schema:
        return dice.choice(schema["enum"])
    if "x-card" in schema:
        return dice.choice([key for key, each in KIT.items() if each["type"] in schema["x-card"]])
    match schema["type"]:
        case "string":
            return dice.choice(CLASSES)
        case "boolean":
            return dice.random() < 0.8
        case "integer":
            least, most = schema["minimum"], schema["maximum"]
            usual = dice.randint(max(least, -3), min(most, 4))
            return usual if dice.random() < 0.9 else dice.choice([least, most])
        case "array":
            return [anything(schema["items"], dice) for _ in range(dice.randint(1, 3))]
    keys = schema["properties"]
    size = min(schema["minProperties"] + dice.choice([0, 0, 1, 2]), schema.get("maxProperties", 9))
    chosen = [*schema["required"], *dice.sample(list(keys), min(size, len(keys)))]
    return {key: anything(keys[key], dice) for key in chosen}


def reading(fields):
    return VOCABULARY.read({**fields, "id": "sample"}, KIT, game_with().options)


def ability_for(blank, dice):
    keys = SCHEMAS["ability"]["properties"]
    while True:
        head = dice.choice([*TAKES, *["when"] * 8])
        given = [head, *(key for key in TAKES[head] if key == "do" or dice.random() < 0.4)]
        data = {key: anything(keys[key], dice) for key in given}
        if not reading({**blank, "abilities": [data]}).faults:
            return data


def any_card(kind, name, dice):
    fields = card(kind, name)
    if kind != "quest":
        fields["legendary"] = dice.random() < 0.15
    if "price" in fields:
        fields["price"] = dice.randint(0, 3)
    if kind == "character":
        fields |= {"class": dice.choice(CLASSES), "ep": dice.randint(1, 20)}
    if kind == "equip":
        fields["weapon"] = dice.random() < 0.5
    if kind in ("equip", "battle") and dice.random() < 0.2:
        fields["bearer"] = anything(SCHEMAS["kind"], dice)
    return fields | {"abilities": [ability_for(fields, dice)]}


def any_stage(name, dice):
    fields = any_card("quest", name, dice)
    for key, shape in (("goals", "goal"), ("reward", "effect")):
        fields[key] = [anything(SCHEMAS[shape], dice)]
        while reading(fields).faults:
            fields[key] = [anything(SCHEMAS[shape], dice)]
    return fields


def sound_game(dice):
    """Of many cards, those that the script does not refuse."""
    kinds = [kind for kind in BLANKS if kind != "quest" for _ in range(2 * COPIES.get(kind, 5))]
    cards = [any_card(kind, f"Sample {place}", dice) for place, kind in enumerate(kinds)]
    stages = [any_stage(f"Stage {place}", dice) | {"quest": f"Q{place}"} for place in range(12)]
    ends = [
        each
        for stage in stages
        for name in [stage["quest"]]
        for each in (opening(name), card("quest", f"{name} End", quest=name, stage=2))
    ]
    table = table_of(game_with(*cards, *stages, *ends))

    def sound(some):
        return [one for one in some if not table.consult("card", slug(one["name"]))]

    side = {"quest": "Trial", "side": True}
    firsts = [one | side | {"letter": "bcdefghijklm"[n]} for n, one in enumerate(sound(stages))]
    main = card("quest", "Main", **({"letter": "a"} if firsts else {}))
    return game_with(*sound(cards), opening("Trial"), main, *firsts)


def deck_of(game):
    listed, picked, brought = {}, {}, Counter()
    for each in game.cards.values():
        brought.update(each.brings)
        if each.type == "quest":
            picked[each.id] = 1
        elif not each.fields["quest_only"]:
            listed[each.id] = 1 if each.type == "location" else 2
    return Deck("Sample", listed, picked=picked, brought=brought)


def play_any_set(seed):
    dice = Random(seed)
    game = sound_game(dice)
    for each in game.cards.values():
        if each.fields.get("abilities"):
            bare = {key: each.fields[key] for key in each.fields.keys() - {"goals", "reward"}}
            line = VOCABULARY.worded(bare, KIT, game.options).lines["abilities", 0]
            again = reading({**bare, "abilities": [line]})
            assert not again.faults
            assert reading({**bare, **again.fields}).markup == reading(bare).markup
        for line in each.rules_text.splitlines():
            assert re.fullmatch(r"[A-Z]\S*( [^\s,.;]\S*)*\.", line), line
            assert not re.search(r"[{}]|None|\b(\w+) \1\b", line), line
    table = table_of(game, round_cap=7, combat_table=dice.choice(["beta", "gamebook", "even"]))
    table.use_weights(None)
    for players in (2, dice.choice([3, 4])):
        state = table.deal([deck_of(game)] * players, seed, Journal(telling=True))
        bots = seat_bots(table, dice.choices(["random", "heuristic"], k=players), seed)
        play_out(state, bots, table.auditor(state), Log())
        assert state.outcome is not None


@settings(max_examples=3)
@given(st.integers(0, 2**32))
def test_any_sound_cards_are_worded_and_played_without_breaking_a_rule(seed):
    play_any_set(seed)
