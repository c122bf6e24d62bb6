"""Printed wording, against sentences written out in full here and in the manual."""

import re
from functools import cache

import pytest
from magnamund_kit import ROOT, TAKES, card, game_with, keys_of, opening, printed, yaml

from cardwright import api

MANUAL = (ROOT / "docs" / "abilities.md").read_text(encoding="utf-8")
FAMILIES = {
    "Abilities": TAKES,
    "Qualifiers": keys_of("Ability").keys() - {*TAKES, "name"},
    "Picking characters": keys_of("Who"),
    "Conditions": keys_of("Condition"),
    "Counts": keys_of("Per"),
    "Moments": keys_of("Ability")["when"].settings["one_of"],
    "Effects": keys_of("Effect"),
    "Goals": keys_of("Goal"),
    "Set-up": keys_of("Opening"),
}
TERRAINS = keys_of("Per")["terrain"].settings["one_of"]
ROW = re.compile(r"^\| `(\w+)` \|(.*)\| (\w+) \| `(.+)` \| (.+) \|$", re.MULTILINE)

# What words say together. Each is the card it stands on, its data, and its sentence.
COMPOSED = """
equip {income: 1, if: {terrain: mountain, armed: true, rich: 5}}
  You get +1 gold income while its bearer is on a mountain and carrying a weapon \
and you have at least 5 gold.
structure {hand: 1, per: {character: {whose: rival}}, if: {friendly: true}}
  You get +1 hand limit for each rival character here while this structure is at a location \
you control.
character {boost: {cs: 1}, if: {fighting: attacking, terrain: forest}}
  This character gets +1 CS while attacking in a forest.
character {boost: {cs: 1}, if: {alone: true, rich: 3}}
  This character gets +1 CS while alone and while you have at least 3 gold.
structure {boost: {cs: 4, damage: 1, armour: 1}, who: {}}
  Your characters here get +4 CS, deal 1 extra damage per hit and take 1 less damage per hit \
(minimum 1).
location {boost: {cs: 8, armour: 1}, who: {}, if: {fighting: defending}}
  If you control this: While defending, your characters here get +8 CS and take 1 less damage \
per hit (minimum 1).
placed {hinder: {cs: 2}, who: {}, if: {fighting: defending}}
  While defending, your characters here give their foes −2 CS.
character {boost: {cs: -1}, who: {whose: rival, other: true}}
  Other rival characters here get −1 CS.
location {boost: {cs: 1}, who: {whose: any, class: Mage}}
  All Mages here get +1 CS.
location {boost: {cs: 1}, who: {whose: any}, per: {terrain: port}}
  If you control this: All characters here get +1 CS for each port you control.
location {when: duel, who: {whose: any}, do: [{surge: 1}]}
  When a character here enters a duel, it gets +1 CS for the rest of the duel.
location {when: dies, who: {whose: any}, do: [{gain: 1}]}
  If you control this: When a character here dies, gain 1 gold.
structure {boost: {cs: 1}, who: {class: Giak}}
  Your Giaks here get +1 CS.
structure {boost: {cs: 1}, who: {card: giak}}
  Your characters named Giak here get +1 CS.
structure {boost: {cs: 1}, who: {card: lone-wolf}}
  Your Lone Wolf here gets +1 CS.
character {boost: {cs: 1}, if: {against: {card: lone-wolf}}}
  This character gets +1 CS against Lone Wolf.
character {boost: {cs: 1}, if: {beside: {card: lone-wolf}}}
  This character gets +1 CS while beside Lone Wolf.
character {swift: 2, who: {card: drakkar}}
  Your Drakkarim here cost 2 gold less to move.
equip {when: arrives, do: [{draw: 1}]}
  When this item is first equipped, draw a card.
placed {when: arrives, do: [{draw: 1}]}
  When this item is placed, draw a card.
quest {when: arrives, do: [{draw: 1}]}
  When this card is revealed, draw a card.
equip {when: captures, do: [{gain: 1}]}
  When you take control of its bearer’s location, gain 1 gold.
equip {when: dies, do: [{return: true}]}
  When its bearer dies, return its bearer from your discard pile to your hand.
character {when: dies, who: {other: true}, do: [{return: true}]}
  When another of your characters here dies, return it from your discard pile to your hand.
character {when: duel, do: [{surge: 2}]}
  When this character enters a duel, it gets +2 CS for the rest of the duel.
structure {when: duel, who: {}, do: [{wound: 2}, {surge: 1}]}
  When one of your characters here enters a duel, its foe loses 2 EP and that character gets \
+1 CS for the rest of the duel.
character {when: wins, if: {against: {class: Undead}}, do: [{gain: 1}]}
  When this character wins a duel against an Undead, gain 1 gold.
character {when: dies, if: {against: {class: Mage}}, do: [{gain: 1}]}
  When this character dies against a Mage, gain 1 gold.
character {when: turn, do: [{slay: 1}, {gain: 1}]}
  At the start of your turn, kill the cheapest face-up rival character here if its price is \
1 or less; then gain 1 gold.
battle {when: used, do: [{wound: 4}, {weaken: 2}]}
  Your character’s foe loses 4 EP and gets −2 CS for the rest of the duel.
battle {when: used, if: {against: {class: Undead}}, do: [{wound: 9}]}
  If your character is fighting an Undead, your character’s foe loses 9 EP.
deploy {when: used, if: {rich: 5}, do: [{draw: 1}]}
  If you have at least 5 gold, draw a card.
character {name: "*Star*.", income: 1}
  *Star*. You get +1 gold income.
reward {summon: old-fort}
  Reward. Put an Old Fort into play, finished, at your starting location (if you do not control \
it, your oldest).
reward {summon: hammerdal}
  Reward. Put Hammerdal into play.
goal {win_duels: {against: {class: Mage}}}
  Goal. Win a duel against a Mage.
goal {hold: {home: true}}
  Goal. Hold your starting location at the start of your turn.
goal {build: {card: guard-tower, count: 2}}
  Goal. Have 2 Guard Towers finished at locations you control.
goal {carry: {card: sword}}
  Goal. Have a character carrying a Sword.
goal {capture: 1}
  Goal. Capture a location from a rival.
"""
EXAMPLES = [
    *(row[2:] for row in ROW.findall(MANUAL)),
    *re.findall(r"^(\w+) (.+)\n  (.+)$", COMPOSED, re.MULTILINE),
]


def as_card(on, example):
    data = yaml(example)
    if on == "setup":
        return on, {"setup": data}
    if on in ("goal", "reward"):
        return "quest", {"goals" if on == "goal" else on: [data]}
    return on, {"abilities": [data]}


@cache
def texts():
    return printed([as_card(on, example) for on, example, _ in EXAMPLES])


@pytest.mark.parametrize("place", range(len(EXAMPLES)), ids=[each[1] for each in EXAMPLES])
def test_an_example_prints_its_sentence(place):
    assert texts()[place].splitlines()[-1] == EXAMPLES[place][2]


@pytest.mark.parametrize("heading", FAMILIES)
def test_the_manual_has_an_example_of_every_word_and_no_other(heading):
    section = MANUAL.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    rows = ROW.findall(section)
    assert len(rows) == section.count("\n| `")
    assert {row[0] for row in rows} == set(FAMILIES[heading])
    assert all(word in example for word, _, _, example, _ in rows)


def test_the_manual_lists_the_terrains_and_what_each_ability_takes():
    assert f"{', '.join(TERRAINS[:-1])} and {TERRAINS[-1]}." in MANUAL
    for key, takes in TAKES.items():
        assert f"| `{key}` | {', '.join(takes)} |".replace("  ", " ") in MANUAL


def test_an_item_says_when_and_on_whom_it_is_used():
    mages = {"bearer": {"class": "Mage"}}
    kinds = [("equip", {}), ("equip", mages), ("placed", {}), ("deploy", {}), ("battle", {})]
    assert printed([*kinds, ("battle", mages)]) == [
        "Equip to a character.",
        "Equip to a Mage.",
        "Place on a location you control.",
        "Use when you move items. Then discard.",
        "Use in a duel, before a roll. Then discard.",
        "Use in your Mage’s duel, before a roll. Then discard.",
    ]


def test_a_card_prints_its_own_limit_and_that_it_is_quest_only():
    assert printed([("character", {"limit": 9}), ("character", {"quest_only": True})]) == [
        "A deck may hold up to 9 of this card.",
        "Only a quest can bring this card into the game.",
    ]


def test_the_moment_of_one_goal_is_kept_apart_from_the_next():
    goals = [{"carry": {"card": "sword"}}, {"hold": {"count": 6}}]
    assert printed([("quest", {"goals": goals})]) == [
        "Goal. Have a character carrying a Sword. Also hold 6 locations at the start of your turn."
    ]


def test_only_the_last_main_card_promises_victory():
    goals = [{"gather": {"count": 2, "home": True}}, {"pay": 3}]
    game = game_with(
        opening("Trial"),
        card("quest", "Main", letter="a", goals=goals),
        card("quest", "Side", letter="b", side=True, goals=[{"capture": 2}, {"pay": 1}]),
    )
    assert game.cards["main"].rules_text.splitlines() == [
        "Goal. Control your starting location with 2 characters face up there. Also pay 3 gold.",
        "Victory. Collect this card to win the game.",
    ]
    side = "Optional goal. Capture 2 locations from rivals and pay 1 gold."
    assert game.cards["side"].rules_text == side


def test_a_location_and_a_structure_that_differ_when_contested_read_differently():
    guard = {"abilities": [{"boost": {"cs": 2}, "who": {}}]}
    assert printed([("location", guard), ("structure", guard)]) == [
        "If you control this: Your characters here get +2 CS.",
        "Works while you have a character here and no rival is in control.\n"
        "Your characters here get +2 CS.",
    ]


def test_a_quest_only_character_says_that_it_acts_as_a_reward():
    fields = {"quest_only": True, "abilities": [{"when": "arrives", "do": [{"gain": 1}]}]}
    assert printed([("character", fields)])[0].splitlines()[0] == (
        "When you gain this character as a reward, play it face up or reveal it, gain 1 gold."
    )


def test_a_goal_that_names_a_legendary_prints_its_stand_in():
    goals = [{"build": {"card": "helgedad"}}, {"carry": {"card": "moonstone"}}]
    assert printed([("quest", {"goals": goals})])[0].splitlines()[1:] == [
        "If a rival has claimed Helgedad, any structure stands in, for 2 gold.",
        "If a rival has claimed the Moonstone, any item stands in, for 1 gold.",
    ]


def test_a_setting_reaches_into_a_sentence_and_grouping_follows_its_option():
    settings = {"kai-lord.abilities.0.boost.cs": 9, "grouping_bonus": 5}
    cards = api.load_game("magnamund", project=ROOT, settings=settings).cards
    assert cards["kai-lord"].rules_text == "Mindshield. This character gets +9 CS against Mages."
    assert "The leader gets +5 CS per helper." in cards["giak"].rules_text


def test_a_quest_needs_each_card_once_for_all_goals_and_brings_what_is_quest_only():
    setup = {"location": "hammerdal", "characters": ["giak", "banedon", "giak"]}
    goals = [{"gather": {"card": "giak", "count": 3, "location": "toran"}}]
    goals += [{"gather": {"card": "giak", "count": 2}}, {"control": {"location": "toran"}}]
    goals += [{"gather": {"card": "banedon"}}]
    game = game_with(opening("Trial", setup=setup), card("quest", "End", goals=goals))
    first, last = game.cards["trial-0"], game.cards["end"]
    assert (first.needs, first.brings) == ({"giak": 2}, {"hammerdal": 1, "banedon": 1})
    assert (last.needs, last.brings) == ({"giak": 3, "toran": 1}, {})
    assert first.rules_text.startswith("Set-up. Start at Hammerdal with 2 Giaks and Banedon.")
