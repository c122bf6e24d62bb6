"""Whatever a designer can write without a complaint from `check` can be printed and played."""

import re
from random import Random

from game_kit import table_of
from pantheons_kit import BLANKS, bundled, card, game_with

from cardwright.bots.names import seat_bots
from cardwright.cards import Card
from cardwright.decks import Deck
from cardwright.engine.journal import Journal
from cardwright.engine.loop import Log, play_out
from cardwright.games.loading import load_rules

COPIES = {"god": 1, "city": 7, "terrain": 5, "army": 4, "event": 5}
PLACES = [
    {"region": "North"},
    {"region": "North", "port": True},
    {"region": "South", "port": True},
    {"region": "Reef", "port": True, "sea_only": True},
]
SETTING = {"god": card("god", "God", id="god"), "city": card("city", "City", id="city")}
VOCABULARY = load_rules(bundled()).vocabulary
SCHEMA = VOCABULARY.schema()["$defs"]["ability"]["properties"]
LASTING = [each for each in BLANKS if each not in ("event", "power")]
# As in the manual: the types that may have each word, and what it takes.
HEADS = {
    "produce": (LASTING, ["if", "behind"]),
    "influence": (["city", "location", "hero", "artifact", "god"], ["per", "if"]),
    "combat": (LASTING, ["to", "while", "against", "per", "if", "behind"]),
    "discount": (LASTING, ["for"]),
    "summon": (["artifact"], []),
    "trait": (["army", "ship", "monster", "hero"], []),
    "when": (LASTING, ["do", "if", "behind"]),
    "act": (["event", "power"], []),
    "battle": (["event", "power"], []),
}
TRIALS = 6


def invented(schema, dice):
    """A small value that passes the schema."""
    if schema.get("type") == "boolean" or "enum" in schema:
        return dice.choice(schema.get("enum", [True]))
    if schema["type"] == "string":
        return "North"
    if schema["type"] == "integer":
        return dice.randint(1, 3)
    if schema["type"] == "array":
        return [invented(schema["items"], dice) for _ in range(dice.randint(1, 2))]
    keys = schema["properties"]
    extra = 1 if "maxProperties" in schema else schema["minProperties"] + (dice.random() < 0.4)
    chosen = [*schema["required"], *dice.sample(list(keys), extra)]
    return {key: invented(keys[key], dice) for key in chosen}


def any_ability(head, dice):
    keys = [key for key in HEADS[head][1] if key in ("do", "for") or dice.random() < 0.3]
    return {key: invented(SCHEMA[key], dice) for key in (head, *keys)}


def reading(fields):
    return VOCABULARY.read({**fields, "id": "trial"}, SETTING, bundled().options)


def any_cards(types, dice):
    """Each has up to two abilities, out of many that are tried."""
    cards, trials = [], []
    for n, card_type in enumerate(types):
        fields = card(card_type, f"Sample {n}")
        if card_type == "city":
            fields |= dice.choice(PLACES)
        if card_type == "location":
            fields["defence"] = dice.randint(0, 2)
        cards.append({**fields, "abilities": []})
        heads = [head for head, (allowed, _) in HEADS.items() if card_type in allowed]
        for head in dice.sample(heads, dice.randint(1, 2)):
            tried = ({**fields, "abilities": [any_ability(head, dice)]} for _ in range(TRIALS))
            trials += [(n, head, each) for each in tried if not reading(each).faults]
    records = {
        f"trial-{at}": Card(f"trial-{at}", each["type"], "Trial", each)
        for at, (*_, each) in enumerate(trials)
    }
    table = load_rules(bundled()).table({**game_with().cards, **records}, bundled().options)
    for at, (n, head, each) in enumerate(trials):
        is_new = not any(head in ability for ability in cards[n]["abilities"])
        if is_new and not table.consult("card", f"trial-{at}"):
            cards[n]["abilities"] += each["abilities"]
    return cards


def play_any_set(seed):
    dice = Random(seed)
    types = [each for each in BLANKS for _ in range(COPIES.get(each, 2))]
    cards = any_cards(types, dice)
    assert sum(len(each["abilities"]) for each in cards) > len(cards) / 2
    for fields in cards:
        plain = {**fields, "defence": 0}
        lines = reading(plain).markup.splitlines()
        again = reading({**plain, "abilities": lines})
        assert not again.faults
        assert reading({**plain, **again.fields}).markup.splitlines() == lines
    game = game_with(*cards)
    samples = [game.cards[f"sample-{n}"] for n in range(len(types))]
    for line in (line for each in samples for line in each.rules_text.splitlines()):
        assert re.fullmatch(r"[A-Z]\S*( [^\s,.;]\S*)*\.", line), line
        assert not re.search(r"[{}]|None|\b(\w+) \1\b", line), line
    deck = Deck("Sample", {each.id: 1 for each in samples})
    table = table_of(game, round_cap=9, goal=30, draw=3)
    for bots in (["heuristic", "random"], dice.choices(["heuristic", "random"], k=3)):
        state = table.deal([deck] * len(bots), seed, Journal(telling=True))
        play_out(state, seat_bots(table, bots, seed), table.auditor(state), Log())
        assert state.outcome is not None


def test_any_sound_cards_are_worded_and_played_without_breaking_a_rule():
    play_any_set(0)
