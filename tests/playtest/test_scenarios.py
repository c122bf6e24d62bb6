from itertools import permutations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardwright.playtest.rule_checks import check_rules
from cardwright.playtest.scenarios.matching import matches, mismatches

# The steps begin on line 9.
OPENING = """\
scenarios:
  - name: Trial
    position:
      round: 2
      players:
        - {hand: [axe, scout], camp: [spear]}
        - {camp: [dummy]}
    steps:
"""


def check(toy, *steps, opening=OPENING, **settings):
    toy.write("checks/raids.yaml", opening + "".join(f"      - {step}\n" for step in steps))
    return check_rules(toy.game(**settings), games=0).problems


def test_the_toys_own_scenarios_pass(toy):
    result = check_rules(toy.game(), games=0)
    assert (result.problems, result.scenarios) == ((), 2)
    assert result.covers == {"block": 1, "raid": 2}


@pytest.mark.parametrize(
    "steps",
    [
        ["until: {step: muster}", "do: muster axe"],
        ["until: {round: 3, turn: 2}", "expect: {step: muster}"],
        ["refuse: [muster giant, 'muster axe#2', raid spear 2]"],
        ["expect: {players: {1: {hand: [scout, axe]}}, raider: null}"],
        [
            "dice: [0]",
            "do: [done, raid spear 2, block dummy]",
            "expect: {players: {1: {glory: 0}}}",
        ],
        [
            "dice: [1]",
            "do: [done, raid spear 2, block dummy]",
            "expect: {players: {1: {glory: 1}}}",
        ],
    ],
)
def test_steps_that_hold(toy, steps):
    assert check(toy, *steps) == ()


@pytest.mark.parametrize(
    ("steps", "line", "rule", "words"),
    [
        (["do: muster giant"], 9, "scenario-move", "legal moves are: done, muster axe, muster sc"),
        (["do:\n        - done\n        - yield"], 11, "scenario-move", "'yield' is not legal"),
        (["refuse: muster axe"], 9, "scenario-refuse", "'muster axe' should be refused"),
        (["do: done", "refuse: raid spear"], 10, "scenario-refuse", "'raid spear 2' should"),
        (["refuse: mustre axe"], 9, "scenario-word", "Did you mean 'muster'"),
        (["refuse: muster axxe"], 9, "scenario-word", "Did you mean 'axe'"),
        (["refuse: muster axe#1"], 9, "scenario-word", "'axe#1' is neither"),
        (["dice: [1, 4]", "do: [done, raid spear 2, yield]"], 9, "scenario-dice", "[4] were never"),
        (["do: [done, raid spear 2]", "until: {turn: 2}"], 10, "scenario-until", "yield, block"),
        (["until: {step: feast}"], 9, "scenario-until", "The game is over (round_cap)"),
        (["until: {stpe: raid}"], 9, "scenario-until", "Did you mean 'step'"),
        (["expect: {rund: 2}"], 9, "scenario-fact", "rund: there is no such fact. Did you mean"),
        (["expect: {over: 0}"], 9, "scenario-expect", "over: expected 0, found false"),
        (
            ["do: muster axe", "expect:\n          turn: 1\n          players: {1: {camp: [axe]}}"],
            12,
            "scenario-expect",
            "players.1.camp: expected [axe], found [spear, axe].\n"
            "  Just before:\n    Player 1 musters Axe.",
        ),
        (["{do: done, expect: {turn: 1}}"], 9, "scenario-step", "do and expect"),
    ],
)
def test_each_kind_of_failure_says_where_and_why(toy, steps, line, rule, words):
    (problem,) = check(toy, *steps)
    assert (problem.file, problem.line, problem.rule) == (
        "carddb/toy/checks/raids.yaml",
        line,
        rule,
    )
    assert words in problem.sentence


def test_until_gives_up(toy):
    (problem,) = check(toy, "until: {step: raid}", fault="endless")
    assert "500 moves were passed" in problem.message


@pytest.mark.parametrize(
    ("fault", "rule"), [("vanish", "one-place"), ("crash", "crash"), ("stuck", "legal-action")]
)
def test_invariants_hold_during_scenarios_too(toy, fault, rule):
    (problem,) = check(toy, "do: [done, raid spear 2, yield]", fault=fault)
    assert (problem.line, problem.rule) == (9, rule)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("camp: [dummy]", "camp: [dumy]", 7, "no card 'dumy'"),
        ("round: 2", "rund: 2", 4, "round"),
        ("name: Trial", "nmae: Trial", 2, "name"),
        ("Trial", "Trial\n    options: {gaol: 1}", 3, "gaol"),
        ("Trial", "Trial\n    cards: [{type: raider, name: Ox}]", 3, "might"),
    ],
)
def test_mistakes_in_a_scenario_have_their_line(toy, old, new, line, words):
    problems = check(toy, "do: done", opening=OPENING.replace(old, new))
    assert {problem.line for problem in problems} == {line}
    assert words in " ".join(problem.sentence for problem in problems)


@pytest.mark.parametrize("step", ["expect: {}", "dice: [-1]", "expct: {turn: 1}", "do: []", "done"])
def test_a_step_that_says_nothing_is_an_error(toy, step):
    assert {problem.line for problem in check(toy, step)} == {9}


def test_a_scenarios_cards_and_options_are_its_own(toy):
    def scenario(extra, glory):
        return (
            f"  - name: Case\n{extra}"
            "    position: {players: [{camp: [spear]}, {}]}\n"
            "    steps: [dice: [0], do: [done, raid spear 2, yield],"
            f" expect: {{over: {glory == 1}, players: {{1: {{glory: {glory}}}}}}}]\n"
        )

    own = "    cards: [{type: raider, name: Spear, might: 4}]\n    options: {goal: 1}\n"
    toy.write("checks/raids.yaml", "scenarios:\n" + scenario(own, 1) + scenario("", 0))
    result = check_rules(toy.game(), games=0)
    assert (result.problems, result.scenarios) == ((), 2)


def test_one_broken_scenario_or_file_does_not_hide_the_others(toy):
    toy.write("checks/bad.yaml", "scenarios: [")
    toy.write("checks/cards.yml", "cards: []")
    toy.edit("checks/raids.yaml", "covers: [raid, block]", "cover: [raid]")
    toy.edit("checks/raids.yaml", "glory: 2,", "glory: 7,")
    files = [problem.file.split("/")[-1] for problem in check_rules(toy.game(), games=0).problems]
    assert files == ["bad.yaml", "cards.yml", "raids.yaml", "raids.yaml"]


def test_a_shared_file_holds_only_cards(toy):
    toy.write("checks/_more.yaml", OPENING + "      - do: done\n")
    (problem,) = check_rules(toy.game(), games=0).problems
    assert "only shared cards" in problem.message


def test_only_picks_scenarios(toy):
    assert toy.run("rules check toy --games 0 --only LOOT --json").json["scenarios"] == 1
    assert toy.run("rules check toy --games 0 --only dragons").code == 2


def test_a_list_item_is_held_against_the_fact_nearest_to_it():
    facts = {"camp": [{"id": "axe", "ep": 3}, {"id": "bow", "ep": 5}]}
    (wrong,) = mismatches({"camp": [{"id": "bow", "ep": 4}, {}]}, facts)
    assert str(wrong) == "camp[0].ep: expected 4, found 5."
    assert not matches({"camp": [{"id": "axe"}, {"id": "axe"}]}, facts)


def test_an_empty_mapping_under_a_key_means_empty():
    assert matches({"held": {}}, {"held": {}})
    assert not matches({"held": {}}, {"held": {"axe": 1}})


BIT = st.integers(0, 1)
LOOSE = st.dictionaries(st.sampled_from("ab"), BIT)
WHOLE = st.fixed_dictionaries({"a": BIT, "b": BIT})


@given(st.lists(st.tuples(LOOSE, WHOLE), max_size=5), st.randoms())
def test_lists_match_when_some_order_does(pairs, stream):
    expected, actual = [pair[0] for pair in pairs], [pair[1] for pair in pairs]
    some_order = any(
        all(item.items() <= fact.items() for item, fact in zip(expected, order, strict=True))
        for order in permutations(actual)
    )
    stream.shuffle(actual)
    assert matches(expected, actual) == some_order


def test_the_manuals_example_passes_and_fails_as_it_says(toy):
    page = (Path(__file__).parents[2] / "docs" / "rule-checks.md").read_text(encoding="utf-8")
    toy.write("checks/raids.yaml", page.split("```yaml\n")[1].split("```")[0])
    assert check_rules(toy.game(), games=0).problems == ()
    toy.edit("checks/raids.yaml", "glory: 0", "glory: 1")
    (problem,) = check_rules(toy.game(), games=0).problems
    # The toy is Raiders under another name.
    assert f"```\n{problem}\n```".replace("/toy/", "/raiders/") in page
