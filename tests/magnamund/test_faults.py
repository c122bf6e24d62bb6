"""`check` gives the file, line and fix of each mistake that no schema can see."""

import json

import pytest
from magnamund_kit import card, opening, write_project, yaml

from cardwright.cli import main

# The card it stands on, the ability, then a part of the cause and a part of the fix.
ABILITIES = """
character | {income: 1, army: 1} | 'army' cannot work here | phrases GAME
character | {name: Idle} | make no ability | phrases GAME
character | {grouping: 2, who: {}} | 'who' cannot work here | phrases GAME
structure | {grouping: 2} | Only a character can have 'grouping' | Remove it
battle | {boost: {cs: 1}} | needs 'when: used' | change the 'use'
character | {when: used, do: [{gain: 1}]} | have 'when: used' | another moment
location | {when: arrives, do: [{gain: 1}]} | Nobody controls a location | when: captures
placed | {when: captures, do: [{gain: 1}]} | is discarded before | when: arrives
quest | {boost: {cs: 1}, who: {}} | has no 'here' | where: anywhere
quest | {income: 1, per: {character: {}}} | has no 'here' | where: anywhere
structure | {boost: {cs: 1}, who: {other: true}} | no character for 'other' | Remove 'other'
structure | {boost: {cs: 1}} | 'boost' cannot work here | with 'who'
quest | {toll: 1} | 'toll' cannot work here | stands at a location
character | {when: turn} | make no ability | phrases GAME
structure | {when: wins, do: [{gain: 1}]} | is about a character | Say which with 'who'
character | {when: turn, who: {}, do: [{gain: 1}]} | 'who' cannot work here | phrases GAME
quest | {when: captures, do: [{gain: 1}]} | no location to capture | another moment
character | {when: dies, who: {whose: rival}, do: [{return: true}]} | rival's dead | Remove 'whose'
character | {income: 1, if: {fighting: attacking}} | 'fighting' cannot work | in a duel
character | {when: turn, do: [{wound: 1}]} | 'wound' cannot work | when: duel
character | {when: duel, do: [{heal: 1}]} | 'heal' cannot work | use: battle
character | {when: wins, do: [{return: true}]} | 'return' cannot work | when: dies
character | {when: duel, do: [{slay: 1}]} | 'slay' cannot work | outside duels
character | {when: turn, do: [{summon: banedon}]} | 'summon' cannot work | a quest's reward
character | {boost: {cs: 1}, if: {alone: true, beside: {}}} | never both | Keep one
character | {when: turn, do: [{recover: {legendary: true}}]} | never in a discard | another effect
character | {boost: {cs: 1}, who: {class: Warior}} | no class 'Warior' | Did you mean 'Warrior'?
"""
# The same for other fields.
FIELDS = """
character | {abilities: [{grouping: 2}, {grouping: 3}]} | 'grouping' already | Keep one
character | {legendary: true, abilities: [{grouping: 2}]} | no copies | Remove 'grouping'
character | {legendary: true, abilities: [{when: dies, do: [{return: true}]}]} | never in | another
battle | {weapon: true} | can be a weapon | use: equip
deploy | {bearer: {class: Mage}} | 'bearer' cannot work here | phrases GAME
quest | {reward: [{wound: 1}]} | make no ability | phrases GAME
quest | {reward: [{slay: 1}]} | 'slay' cannot work | stands at a location
quest | {reward: [{summon: ranger}]} | from outside the deck | quest_only: true
quest | {setup: {location: toran, characters: [ranger]}} | Only card 0 | Move it to card 0
quest | {goals: [{capture: 1}, {capture: 2}]} | one tally of 'capture' | two quest cards
quest | {goals: [{control: {home: true, terrain: port}}]} | 'terrain' cannot work | phrases
quest | {goals: [{hold: {location: toran, count: 2}}]} | 'location' cannot work here | phrases GAME
quest | {goals: [{build: {card: helgedad, count: 2}}]} | only ever one | Remove 'count'
quest | {goals: [{carry: {card: potion}}]} | Potion cannot be carried | use: equip
quest | {goals: [{control: {location: hammerdal}}]} | nothing has put into play | 'summon' it
"""


def without(fields, key):
    return {name: value for name, value in fields.items() if name != key}


def stage(quest, number, letter="", **fields):
    fields |= {"letter": letter} if letter else {}
    return card("quest", f"{quest} {number}{letter}", quest=quest, stage=number, **fields)


def cases():
    """Each is some cards, of which the last is at fault, with the cause and the fix."""
    rows = [(row, False) for row in FIELDS.strip().splitlines()]
    rows += [(row, True) for row in ABILITIES.strip().splitlines()]
    for place, (row, is_ability) in enumerate(rows):
        kind, data, cause, fix = row.split(" | ")
        name, fields = f"Case {place}", {"abilities": [yaml(data)]} if is_ability else yaml(data)
        if kind == "quest":
            yield [opening(name), stage(name, 2), stage(name, 1, **fields)], cause, fix
        else:
            yield [card(kind, name, **fields)], cause, fix
    yield [stage("A", 1), without(opening("A"), "setup")], "has no set-up", "Add 'setup'"
    yield [stage("B", 1), opening("B", reward=[{"gain": 1}])], "only sets up", "a later card"
    yield [opening("C"), without(stage("C", 1), "goals")], "has no goal", "Add 'goals'"
    yield [opening("D")], "has no card 1", "Add one"
    yield [opening("E"), stage("E", 1), stage("E", 3)], "but no card 2", "renumber"
    yield [stage("F", 1)], "but no card 0", "renumber"
    yield [opening("G"), stage("G", 1, "a")], "not lettered", "a lone card has no letter"
    yield [opening("H"), stage("H", 1, "a"), stage("H", 1, "c", side=True)], "not lettered", "'a'"
    yield [opening("I"), stage("I", 1, "a"), stage("I", 1, "b")], "2 main cards", "side: true"
    yield [opening("J"), stage("J", 1, reward=[{"gain": 1}])], "never be paid", "Remove it"
    stray = stage("The Long Raod", 1, "a")
    rest = [opening("The Long Road"), stage("The Long Road", 1, "b", side=True)]
    yield [*rest, stage("The Long Road", 2), stray], "no whole quest", "mean 'The Long Road'?"
    optional = stage("K", 1, "b", side=True, reward=[{"summon": "sommerswerd"}])
    needy = stage("K", 2, goals=[{"carry": {"card": "sommerswerd"}}])
    yield [opening("K"), stage("K", 1, "a"), optional, needy], "nothing has put", "main card"


def check(folder, capsys):
    try:
        code = main(["-C", str(folder), "check", "magnamund", "--json"])
    except SystemExit as stop:
        code = stop.code
    assert code == 1
    problems = json.loads(capsys.readouterr().out)["problems"]
    return [each for each in problems if each["severity"] == "error"]


def test_each_mistake_in_a_card_is_reported_once_on_its_own_line(tmp_path, capsys):
    left = list(cases())
    # What cannot be worded is told first. The script is asked about the rest once that is mended.
    for folder in (tmp_path / "first", tmp_path / "then"):
        cards, expected = [], {}
        for case in left:
            cards += case[0]
            expected[len(cards)] = case
        write_project(folder, cards)
        for problem in check(folder, capsys):
            _, cause, fix = expected.pop(problem["line"])
            assert problem["file"].endswith("own.yaml")
            assert cause in problem["message"]
            assert fix in problem["fix"]
        left = list(expected.values())
    assert left == []


def rows(first, rest="1/1 1/1"):
    return json.dumps({str(roll): rest if roll else first for roll in range(10)})


# A table, then a part of the cause and a part of the fix.
TABLES = [
    ("{extends: gamebok}", "no table 'gamebok'", "Use one of: gamebook, even"),
    ("{extends: gamebook, ratios: [0]}", "figures of its own too", "one or the other"),
    ("{attacker_loss: 1}", "has no figures", "'ratios' and 'rows'"),
    (f"{{ratios: [1, 0], rows: {rows(*['1/1 1/1 1/1'] * 2)}}}", "do not rise", "Sort them"),
    (f"{{ratios: [0], rows: {rows('1/1 1-1')}}}", "cannot be read", "3/6 or K/0"),
    (f"{{ratios: [0], rows: {rows('1/1 1/-1')}}}", "cannot be read", "3/6 or K/0"),
    (f"{{ratios: [0], rows: {rows('1/1')}}}", "2 columns, and this row has 1", "one cell for each"),
    (f"{{ratios: [0], rows: {rows('1/1 0/0', '1/1 0/0')}}}", "hurt in column 2", "a loss"),
]


def edit_manifest(folder, marker, change):
    """Returns the number of the line that starts with `marker`."""
    manifest = write_project(folder) / "game.yaml"
    lines = manifest.read_text(encoding="utf-8").splitlines()
    index = next(at for at, line in enumerate(lines) if line.strip().startswith(marker))
    lines[index] = change
    manifest.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return index + 1


@pytest.mark.parametrize(("table", "cause", "fix"), TABLES, ids=[each[1] for each in TABLES])
def test_a_mistake_in_a_combat_table_is_reported_on_its_line(tmp_path, capsys, table, cause, fix):
    line = edit_manifest(tmp_path, "combat_tables:", f"    combat_tables:\n      bad: {table}")
    (problem,) = check(tmp_path, capsys)
    assert problem["file"].endswith("game.yaml")
    assert problem["line"] == line + 1
    assert cause in problem["message"]
    assert fix in problem["fix"]


@pytest.mark.parametrize(
    ("change", "words"),
    [("combat_table: betta", "Use one of: gamebook, beta, even"), ("backpack: 0", "at least 1")],
)
def test_a_bad_option_is_reported_on_its_line(tmp_path, capsys, change, words):
    line = edit_manifest(tmp_path, change.split()[0], f"    {change}")
    (problem,) = check(tmp_path, capsys)
    assert (problem["line"], words in problem["message"]) == (line, True)
