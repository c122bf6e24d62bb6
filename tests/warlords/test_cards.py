"""What a card prints, and what `check` says of a mistake in one."""

import pytest
from game_kit import yaml
from warlords_kit import card, game_with, rows

from cardwright.games.loading import script_problems
from cardwright.problems import InputError

WORDING = [
    ("item", "{boost: {attack: 2, defense: -1}}", "The bearer gets +2 attack and −1 defense."),
    (
        "warrior",
        "{name: Drill, boost: {attack: 1}, who: {side: yours, race: Elf, other: true}}",
        "**Drill.** Your other Elves here get +1 attack.",
    ),
    (
        "minion",
        "{boost: {damage: 1}, if: {against: {is: warlord}, command: true}}",
        "This Minion gets +1 damage against a Warlord while you have Command here.",
    ),
    (
        "item",
        "{boost: {attack: 1}, per: {score: arms, every: 2}}",
        "The bearer gets +1 attack for every 2 ranks of its Arms.",
    ),
    (
        "location",
        "{when: captures, do: [{cast_away: 2}, {draw: 1}]}",
        "When you capture this Battlefield, put the top 2 cards of your deck in your Portal pile,"
        " then draw a card.",
    ),
    (
        "warrior",
        "{when: is-hit, do: [{damage: 1, to: foe, roll: 6}]}",
        "When this Warrior is hit, roll a die. On a 6, deal 1 damage to the attacker.",
    ),
    (
        "tactic",
        "{play: any-time, target: {}, do: [{heal: 2}, {corruption: -1}]}",
        "Choose a character here. It heals 2 damage and loses 1 corruption.",
    ),
    (
        "tactic",
        "{play: any-time, do: [{corruption: 2}, {draw: 2}]}",
        "The user gains 2 corruption, and you draw 2 cards.",
    ),
    (
        "tactic",
        "{play: attack, do: [{gets: {attack: 2}}]}",
        "**Attack card.** The attacker gets +2 attack this turn.",
    ),
    (
        "minion",
        "{use: true, target: {side: enemy, where: world}, do: [{send_home: true}]}",
        "*Once on your turn:* Choose an enemy in this world. Put it in its Home base.",
    ),
]

# The type, the ability, then a part of the cause and a part of the fix.
ABILITIES = """
tactic | {boost: {attack: 1}} | make no ability on a card of type tactic | phrases GAME
plot | {boost: {attack: 1}} | make no ability on a card of type plot | phrases GAME
plot | {boost: {attack: 1}, who: {}} | A Plot lies at no location | where: anywhere
item | {boost: {command: 1}, if: {command: true}} | cannot depend on Command | another stat
item | {boost: {attack: 1}, per: {score: armz}} | no talents 'armz' | Did you mean 'arms'?
item | {boost: {attack: 1}, if: {world: Rhyme}} | no world 'Rhyme' | Rime
item | {boost: {attack: 0}} | make no ability | phrases GAME
item | {when: turn} | make no ability | phrases GAME
item | {when: turn, do: [{damage: 1, to: foe}]} | make no ability | phrases GAME
item | {when: turn, do: [{draw: 1, heal: 1}]} | 'heal' cannot work here | phrases GAME
item | {when: turn, do: [{cancel: true}]} | make no ability | phrases GAME
tactic | {name: Attack card, play: any-time, do: [{draw: 1}]} | but is none | its title
minion | {when: dies, do: [{heal: 1}]} | dead by then | with 'each'
warrior | {when: arrives, do: [{draw: 1}]} | in play from the start | another event
tactic | {play: any-time, do: [{revive: true}]} | Only a killed Warrior | killed: true
tactic | {play: any-time, target: {}, do: [{banish: true}]} | Only a Minion | is: minion
tactic | {play: any-time, target: {killed: true}, do: [{heal: 1}]} | but 'revive' | Remove 'killed'
"""
FIELDS = """
warrior | {talents: {arms: 2, faith: 2}} | add up to 4 | Change a rank
warrior | {talents: {arms: 2, faith: 1, guile: 1, sorcery: 1}} | talents | 3
warrior | {corruption: 11} | corruption | 10
item | {part: tail} | tail | two-hands
item | {requires: {corruption: {min: 5, max: 2}}} | No corruption lies | Swap
plot | {requires: {warriors: 1, is: minion}} | Only Warriors | Remove 'is'
tactic | {} | make no ability on a card of type tactic | phrases GAME
"""


def test_abilities_read_as_an_editor_would_write_them():
    cards = [
        card(kind, f"Sample {place}", abilities=[yaml(ability)])
        for place, (kind, ability, _) in enumerate(WORDING)
    ]
    game = game_with(*cards)
    printed = [game.cards[f"sample-{place}"].rules_markup for place in range(len(cards))]
    assert printed == [wording for _, _, wording in WORDING]


def test_their_sentences_make_the_same_cards():
    data, typed = (
        game_with(
            *(card(row[0], f"S {at}", abilities=[spelt(row)]) for at, row in enumerate(WORDING))
        )
        for spelt in (lambda row: yaml(row[1]), lambda row: row[2])
    )
    for at in range(len(WORDING)):
        assert typed.cards[f"s-{at}"].to_data() == data.cards[f"s-{at}"].to_data()


def test_a_sentence_may_not_join_another_effect_to_a_roll():
    text = "Roll a die. On a 6, draw a card and the user gains 1 corruption."
    game = game_with(card("tactic", "Gamble", abilities=[text]))
    assert game.cards["gamble"].fields["abilities"] == [text]


def test_a_race_is_worded_as_english_has_it():
    def blight(race):
        return {"when": "captures", "do": [{"damage": 1, "each": {"race": race}}]}

    def mend(**who):
        return {"use": True, "target": who, "do": [{"heal": 1}]}

    game = game_with(
        *(card("minion", f"A {race}", race=race) for race in ("heretic", "Unicorn", "Hero")),
        card("plot", "Blight", abilities=[blight("heretic")]),
        card("item", "Horn", abilities=[mend(race="Unicorn")]),
        card("item", "Horseshoe", abilities=[mend(race="Unicorn", other=True)]),
        card("item", "Laurel", abilities=[mend(race="Hero", side="yours")]),
    )
    assert "to each heretic there." in game.cards["blight"].rules_text
    assert "Choose a Unicorn here." in game.cards["horn"].rules_text
    assert "Choose another Unicorn here." in game.cards["horseshoe"].rules_text
    assert "Choose one of your Heroes here." in game.cards["laurel"].rules_text


def test_requirements_and_limits_are_printed():
    game = game_with(
        card("item", "A", limit=1, requires={"talents": {"arms": 2}, "corruption": {"max": 3}}),
        card("plot", "B", requires={"warriors": 2, "race": "Elf"}),
    )
    assert game.cards["a"].rules_text == "Requires Arms 2 and corruption 3 or less. One per deck."
    assert game.cards["b"].rules_text == "Requires 2 Elf Warriors."


@pytest.mark.parametrize(
    ("kind", "fields", "cause", "fix"),
    [(kind, f"{{abilities: [{data}]}}", *said) for kind, data, *said in rows(ABILITIES)]
    + rows(FIELDS),
)
def test_a_mistake_gets_its_cause_and_fix(kind, fields, cause, fix):
    try:
        (problem,) = script_problems(game_with(card(kind, "Sample", **yaml(fields))), playing=True)
    except InputError as error:
        (problem,) = error.problems
    assert cause in str(problem)
    assert fix in str(problem)
