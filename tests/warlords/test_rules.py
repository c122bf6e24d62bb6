"""The scenarios pass and leave nothing out, and the invariants can fail."""

import re

import pytest
from game_kit import table_of, yaml
from warlords_kit import FOLDER, bundled

from cardwright.api.games import load_rules
from cardwright.engine.journal import Journal
from cardwright.games.warlords.options import OPTIONS
from cardwright.games.warlords.verbs import VERBS
from cardwright.games.warlords.vocabulary.abilities import GRAMMAR, TRIGGERS
from cardwright.games.warlords.vocabulary.conditions import CONDITIONS
from cardwright.games.warlords.vocabulary.effects import EFFECTS, QUALIFIERS
from cardwright.playtest.scenarios import read_scenarios, run_scenarios
from cardwright.project.folders import BUNDLED

RULEBOOK = (FOLDER / "rulebook.md").read_text(encoding="utf-8")
WORDS = {*GRAMMAR.heads, *TRIGGERS, *CONDITIONS, *EFFECTS, *QUALIFIERS}


@pytest.fixture(scope="module")
def scenarios():
    found, problems = read_scenarios(bundled(), load_rules(bundled()))
    assert problems == []
    return found


def test_the_scenarios_pass(scenarios):
    assert [str(each) for each in run_scenarios(scenarios, load_rules(bundled()))] == []


def test_they_cover_every_word_option_and_section_of_play(scenarios):
    sections = re.findall(r"^#+ (.+)$", RULEBOOK[RULEBOOK.index("## Setting up") :], re.MULTILINE)
    wanted = {*WORDS, *sections, *OPTIONS["properties"]} - {"talents"}
    assert wanted - {label for each in scenarios for label in each.covers} == set()


def test_the_manual_names_every_word_option_and_move():
    manual = (BUNDLED / "docs" / "warlords.md").read_text(encoding="utf-8")
    named = set(re.findall(r"`([\w-]+)[ :`]", manual))
    assert {*WORDS, *OPTIONS["properties"], *VERBS} - named == set()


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


POSITION = """
p1: {home: lanternhold, battlefields: [tanglewood], force: [{card: hrolf-rimebeard}]}
p2: {home: the-vacant-court, battlefields: [whisper-fen], force: [{card: vesper-quill}]}
"""


@pytest.mark.parametrize(
    ("invariant", "meddle"),
    [
        ("cards", lambda game, one: game.hands[0].append(one.card)),
        ("health", lambda game, one: setattr(one, "damage", 99)),
        ("corruption", lambda game, one: setattr(one, "corruption", 0)),
        ("experience", lambda game, one: setattr(one, "levels", 1)),
        ("experience", lambda game, one: one.stats.update(defense=99)),
        ("items", lambda game, one: setattr(one, "cards", (game.catalogue["oathblade"],) * 3)),
        ("presence", lambda game, one: game.board.sites[1].characters.append(one)),
        ("warlord", lambda game, one: game.remove(one, [])),
        ("control", lambda game, one: game.board.put(one, 3)),
        ("movement", lambda game, one: game.note("move", one, *game.board.sites[1::2])),
        ("home-base", lambda game, one: game.note("portal", one, *game.board.sites[1:3])),
        ("attack", lambda game, one: game.note("hit", 3, 3)),
    ],
)
def test_the_auditor_notices(invariant, meddle):
    table = table_of(bundled())
    game = table.arrange(yaml(POSITION), Journal())
    auditor = table.auditor(game)
    assert auditor.broken() == []
    meddle(game, game.board.players[0].force[1])
    assert invariant in dict(auditor.broken())
