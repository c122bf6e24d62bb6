"""The bundled scenarios pass, and between them leave nothing out."""

import re
from collections.abc import Mapping

import pytest
from magnamund_kit import BUNDLED, ROOT, TAKES, arranged, keys_of

from cardwright.games.loading import load_game, load_rules
from cardwright.playtest.scenarios import read_scenarios, run_scenarios

RULEBOOK = (BUNDLED / "rulebook.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def checks():
    game = load_game("magnamund", project=ROOT)
    scenarios, problems = read_scenarios(game, load_rules(game))
    assert [str(problem) for problem in problems] == []
    return scenarios, load_rules(game)


def values(data, key):
    """All that stands under that key, at any depth."""
    if isinstance(data, Mapping):
        if key in data:
            yield data[key]
        data = list(data.values())
    if isinstance(data, list | tuple):
        for each in data:
            yield from values(each, key)


def keys_under(data, *keys):
    found = [value for key in keys for value in values(data, key)]
    mappings = [
        each for value in found for each in ([value] if isinstance(value, Mapping) else value)
    ]
    return {key for each in mappings for key in each}


def step_names(rules):
    script = "".join(text for _, text in rules.script.files)
    return {*re.findall(r'(?:ask\(|game\.asking\b[^=\n]* = )"([a-z-]+)"', script)}


def test_the_scenarios_pass(checks):
    assert [str(problem) for problem in run_scenarios(*checks)] == []


def test_every_word_is_on_a_card_that_some_scenario_lays_out(checks):
    cards = []
    for scenario in checks[0]:
        named = set(re.findall(r"t-[\w-]+", str(scenario.data["position"])))
        cards += [scenario.game.cards[each].fields for each in named & set(scenario.game.cards)]
    assert keys_under(cards, "abilities") >= keys_of("Ability").keys() - {"name"} > set(TAKES)
    assert keys_under(cards, "if") == set(keys_of("Condition"))
    assert keys_under(cards, "per") == set(keys_of("Per"))
    assert keys_under(cards, "do", "reward") == set(keys_of("Effect"))
    assert keys_under(cards, "goals") == set(keys_of("Goal"))
    assert keys_under(cards, "who") == set(keys_of("Who"))
    assert keys_under(cards, "boost") == set(keys_of("Boost"))
    assert keys_under(cards, "control") >= {"location", "home", "terrain"}
    assert set(values(cards, "when")) == set(keys_of("Ability")["when"].settings["one_of"])


def test_every_verb_is_played_and_every_step_is_named(checks):
    written = [scenario.data for scenario in checks[0]]
    done = [each for data in written for each in values(data["steps"], "do")]
    moves = [move for each in done for move in ([each] if isinstance(each, str) else each)]
    assert {move.split()[0] for move in moves} == checks[1].verbs
    assert set(values(written, "step")) == {*step_names(checks[1]), "over"}


def test_every_section_of_the_rules_of_play_is_covered(checks):
    play = RULEBOOK[RULEBOOK.index("## Setting up") : RULEBOOK.index("## Credits")]
    # These two have nothing but their subsections.
    headings = set(re.findall(r"^#+ (.+)$", play, re.MULTILINE))
    headings -= {"Deployment phase", "Combat phase"}
    assert headings - {label for scenario in checks[0] for label in scenario.covers} == set()


def test_the_manual_names_every_option_step_move_and_fact(checks):
    manual = (ROOT / "docs" / "magnamund.md").read_text(encoding="utf-8")
    named = set(re.findall(r"`([\w-]+)[ `]", manual))
    table = checks[1].table(checks[0][0].game.cards, checks[0][0].game.options)
    told = arranged(table, "{step: draw, locations: {t-town: {}}}").facts()
    wanted = {
        *checks[0][0].game.options,
        *step_names(checks[1]),
        *checks[1].verbs,
        *told,
        *told["p1"],
    }
    wanted |= {*told["locations"]["t-town"], *keys_under(checks[1].position_schema(), "properties")}
    assert wanted - named - {"p2", "p3"} == set()
