"""The scenarios pass and leave nothing out, and the invariants can fail."""

import re
from dataclasses import replace
from random import Random

import pytest
from game_kit import table_of, yaml
from warlords_kit import FOLDER, arranged, bundled, scenario_table

from cardwright.api import reference_decks
from cardwright.engine.rules import PositionError
from cardwright.games.loading import load_rules
from cardwright.playtest.scenarios import read_scenarios, run_scenarios
from cardwright.project.folders import BUNDLED

RULEBOOK = (FOLDER / "rulebook.md").read_text(encoding="utf-8")
RECORDS = load_rules(bundled()).outline.structures.records
WORDS = {"boost", "guard", "when", "use", "play", *RECORDS["Condition"].keys}
WORDS |= {*RECORDS["Effect"].keys, *RECORDS["Ability"].keys["when"].settings["one_of"]}
VERBS = """done battlefield base start enter exit play by target drop use attack move portal take to
award raise learn"""


@pytest.fixture(scope="module")
def scenarios():
    found, problems = read_scenarios(bundled(), load_rules(bundled()))
    assert problems == []
    return found


def test_the_scenarios_pass(scenarios):
    assert [str(each) for each in run_scenarios(scenarios, load_rules(bundled()))] == []


def test_they_cover_every_word_option_and_section_of_play(scenarios):
    sections = re.findall(r"^#+ (.+)$", RULEBOOK[RULEBOOK.index("## Setting up") :], re.MULTILINE)
    wanted = {*WORDS, *sections, *bundled().options} - {"talents"}
    assert wanted - {label for each in scenarios for label in each.covers} == set()


def test_the_manual_names_every_word_option_and_move():
    manual = (BUNDLED / "docs" / "warlords.md").read_text(encoding="utf-8")
    named = set(re.findall(r"`([\w-]+)[ :`]", manual))
    assert {*WORDS, *bundled().options, *VERBS.split()} - named == set()


def test_the_warlord_sheet_states_the_deck_rules_in_force():
    points = {rule["id"]: rule.get("points") for rule in bundled().manifest["deck"]["rules"]}
    styles = (BUNDLED / "layouts" / "warlords" / "styles.yaml").read_text(encoding="utf-8")
    assert yaml(styles)["values"]["warlord"] == {
        "stats": points["stats"]["total"]["exactly"],
        "talents": points["talents"]["total"]["exactly"],
        "attack": points["stat-limits"]["of"]["attack"]["max"],
        "defense": points["stat-limits"]["of"]["defense"]["max"],
        "rank": points["talent-limit"]["each"]["max"],
    }


def position(one, two="force: [{card: t-brute}]"):
    return (
        f"{{p1: {{home: t-keep, battlefields: [t-field], {one}}},"
        f" p2: {{home: t-lair, battlefields: [t-marsh], {two}}}}}"
    )


@pytest.mark.parametrize(
    ("one", "words"),
    [
        ("force: [{card: t-knight, damage: 3}]", "is alive with 0 health"),
        ("force: [{card: t-knight, corruption: 11}]", "has corruption 11"),
        ("force: [{card: t-knight, items: [t-pike, t-sword]}]", "too many Items for its hands"),
        ("force: [{card: t-grunt, items: [t-ring]}]", "has experience or an Item"),
        ("force: [{card: t-knight, at: t-marsh}]", "The only force at T Marsh does not control"),
        ("holds: [t-lair]", "The Home base T Lair has changed hands"),
        ("force: [{card: t-knight, at: t-mine}]", "'t-mine' is not among the players' locations"),
        ("force: [{card: t-ring}]", "There is no warrior or minion 't-ring'"),
        ("hand: [t-rnig]", "Did you mean 't-ring'?"),
    ],
)
def test_a_position_is_checked(one, words):
    with pytest.raises(PositionError, match=re.escape(words)):
        arranged(position(one))


def test_the_deck_list_makes_the_warlord():
    keys = {"stats": "health 7, attack 6, defense 5, command 2", "talents": "arms 4, guile 1"}
    decks = reference_decks(bundled())
    table = table_of(bundled(), talents=["arms"])
    warlord = table.deal([replace(decks[0], keys=keys), decks[1]], 1).facts()["characters"][
        "warlord"
    ]
    assert [warlord[each] for each in ("health", "attack", "defense", "command")] == [7, 6, 5, 2]
    assert warlord["talents"] == {"arms": 4, "guile": 1}


def bot_moves(state, count):
    bot, made = scenario_table().heuristic_bot(Random(0)), []
    for _ in range(count):
        action = bot.choose(state.view(state.seat), state.actions())
        made.append(state.words(action))
        state.apply(action)
    return made


def test_the_bot_takes_a_portal_to_an_empty_battlefield():
    state = arranged(position("warlord: {damage: 7}, force: [{card: t-knight}]"))
    assert bot_moves(state, 3) == ["portal t-keep", "take t-knight", "to t-marsh"]


def test_the_bot_answers_an_attack_that_would_hit():
    two = "force: [{card: t-brute, at: t-field}], hand: [t-parry]"
    state = arranged(
        position("force: [{card: t-knight, at: t-field}]", two), "attack t-knight", "target t-brute"
    )
    assert bot_moves(state, 1) == ["play t-parry"]
