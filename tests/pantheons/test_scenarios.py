"""The bundled scenarios pass, and between them leave nothing out."""

import re

import pytest
from pantheons_kit import FOLDER, bundled

from cardwright.api.games import load_rules
from cardwright.games.pantheons.options import OPTIONS
from cardwright.games.pantheons.verbs import VERBS
from cardwright.games.pantheons.vocabulary.abilities import GRAMMAR, MOMENTS, TRAITS
from cardwright.games.pantheons.vocabulary.effects import EFFECTS
from cardwright.games.pantheons.vocabulary.kinds import KIND_KEYS
from cardwright.playtest.scenarios import read_scenarios, run_scenarios
from cardwright.project.folders import BUNDLED

RULEBOOK = (FOLDER / "rulebook.md").read_text(encoding="utf-8")
WORDS = {*GRAMMAR.heads, *GRAMMAR.qualifiers, *EFFECTS, *MOMENTS, *TRAITS, *KIND_KEYS}


@pytest.fixture(scope="module")
def scenarios():
    found, problems = read_scenarios(bundled(), load_rules(bundled()))
    assert [str(problem) for problem in problems] == []
    return found


def test_the_scenarios_pass(scenarios):
    assert [str(problem) for problem in run_scenarios(scenarios, load_rules(bundled()))] == []


def test_every_word_and_every_section_of_the_rules_of_play_is_covered(scenarios):
    play = RULEBOOK[RULEBOOK.index("## Setting up") : RULEBOOK.index("## Building a deck")]
    # These two have nothing but their subsections.
    headings = set(re.findall(r"^#+ (.+)$", play, re.MULTILINE)) - {"Moving", "Attacking"}
    covered = {label for scenario in scenarios for label in scenario.covers}
    assert (headings | WORDS) - covered == set()


def test_every_verb_is_played(scenarios):
    done = [step["do"] for each in scenarios for step in each.data["steps"] if "do" in step]
    moves = [move for each in done for move in ([each] if isinstance(each, str) else each)]
    assert {move.split()[0] for move in moves} == set(VERBS)


def test_the_manual_names_every_word_option_and_move():
    manual = (BUNDLED / "docs" / "pantheons.md").read_text(encoding="utf-8")
    named = set(re.findall(r"`([\w-]+)[ :`]", manual))
    assert {*WORDS, *OPTIONS["properties"], *VERBS} - named == set()
