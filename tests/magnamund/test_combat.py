"""The combat tables, the odds that come from them, and the charts that print them."""

from collections import Counter, defaultdict
from itertools import pairwise
from math import inf, sqrt
from random import Random

import pytest
from magnamund_kit import ROOT, arranged, card, game_with, move, table_of

from cardwright.games.loading import load_game, load_rules
from cardwright.problems import UsageError

TABLES = ["gamebook", "beta", "even"]
WORST_FIRST = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0]


def cell(name, ratio, roll):
    """Read straight from game.yaml. Returns the attacker's loss and the defender's."""
    table = game_with().options["combat_tables"]["gamebook" if name == "beta" else name]
    column = sum(ratio > highest for highest in table["ratios"])
    written = table["rows"][str(roll)].split()[column].split("/")
    attacker, defender = (inf if loss == "K" else int(loss) for loss in written)
    return attacker + 2 * (name == "beta"), defender


def calculated(name, ratio, attacker, defender):
    """Forward from the first roll, where the product works back from the last."""
    ends, fighting = Counter(), {(attacker, defender): 1.0}
    while fighting:
        after = defaultdict(float)
        for (left, right), chance in fighting.items():
            for roll in range(10):
                lost = cell(name, ratio, roll)
                now = left - lost[0], right - lost[1]
                if min(now) > 0:
                    after[now] += chance / 10
                else:
                    end = "attacker" if now[0] > 0 else "defender" if now[1] > 0 else "both_die"
                    ends[end] += chance / 10
        fighting = after
    return {end: ends[end] for end in ("attacker", "defender", "both_die")}


def odds(name, attacker, defender):
    game = game_with()
    return load_rules(game).odds(game.options, attacker, defender, name)


def to_the_roll(state):
    while state.facts()["step"] != "roll":
        state.apply(state.actions()[0])
    return state


def test_the_rulebooks_example():
    game = load_game("magnamund", project=ROOT)
    fighters = "{p1: [kai-lord+shield], p2: [winged-devil]}"
    state = arranged(table_of(game), f"{{step: battle, locations: {{holmgard: {fighters}}}}}")
    before = to_the_roll(state).facts()["duel"]
    state.dice.forced.append(6)
    move(state, "roll")
    after = state.facts()["duel"]
    assert (before["attacker"]["cs"], before["defender"]["cs"], before["ratio"]) == (17, 20, -3)
    assert [before[side]["ep"] - after[side]["ep"] for side in ("attacker", "defender")] == [5, 6]


@pytest.mark.parametrize(("name", "percent"), [("beta", 83.73), ("gamebook", 99.04)])
def test_how_often_an_attacker_beats_its_equal(name, percent):
    assert round(100 * odds(name, "15/20", "15/20")["attacker"], 2) == percent


@pytest.mark.parametrize("name", TABLES)
def test_the_odds_agree_with_a_separate_calculation(name):
    for ratio in range(-13, 14):
        attacker, defender = 1 + ratio * 7 % 30, 1 + ratio * 11 % 27
        found = odds(name, f"{20 + ratio}/{attacker}", f"20/{defender}")
        assert found == pytest.approx(calculated(name, ratio, attacker, defender), abs=1e-12)


def test_on_the_even_table_it_does_not_matter_who_attacks():
    for ratio in range(13):
        for roll, opposite in zip(WORST_FIRST, WORST_FIRST[::-1], strict=True):
            assert cell("even", ratio, roll) == cell("even", -ratio, opposite)[::-1]
    attacking, defending = odds("even", "17/25", "20/14"), odds("even", "20/14", "17/25")
    assert attacking["attacker"] == pytest.approx(defending["defender"])


@pytest.mark.parametrize("name", TABLES)
def test_a_higher_roll_or_ratio_is_never_worse(name):
    grid = [[cell(name, ratio, roll) for roll in WORST_FIRST] for ratio in range(-12, 13)]
    for line in (*grid, *zip(*grid, strict=True)):
        for worse, better in pairwise(line):
            assert better[0] <= worse[0] and better[1] >= worse[1]


@pytest.mark.parametrize("name", TABLES)
def test_the_engines_duels_end_as_the_odds_say(name):
    game = game_with(card("character", "Foe", cs=14, ep=18))
    position = "{step: battle, locations: {toran: {p1: [ranger], p2: [foe]}}}"
    start = to_the_roll(arranged(table_of(game, combat_table=name), position))
    ends, duels = Counter(), 600
    for seed in range(duels):
        state = start.resample(0, Random(seed))
        while state.actions()[0][0] == "roll":
            move(state, "roll")
        site = state.facts()["locations"]["toran"]
        ends["attacker" if site["p1"] else "defender" if site["p2"] else "both_die"] += 1
    for end, chance in odds(name, "10/20", "14/18").items():
        assert abs(ends[end] / duels - chance) <= 4 * sqrt(chance * (1 - chance) / duels)


@pytest.mark.parametrize("name", TABLES)
def test_the_chart_prints_the_table_that_is_played(name):
    ratios = range(-12, 13)
    fighters = [card("character", f"CS {20 + ratio}", cs=20 + ratio, ep=99) for ratio in ratios]
    game = game_with(*fighters)
    table = table_of(game, combat_table=name)
    chart = load_rules(game).chart_data({**game.options, "combat_table": name})["combat"]
    assert chart["columns"] == [
        *("−11 or less", "−10/−9", "−8/−7", "−6/−5", "−4/−3", "−2/−1", "0"),
        *("+1/+2", "+3/+4", "+5/+6", "+7/+8", "+9/+10", "+11 or more"),
    ]
    assert [row["roll"] for row in chart["rows"]] == WORST_FIRST
    for ratio in ratios:
        column = 6 + min((abs(ratio) + 1) // 2, 6) * (1 if ratio > 0 else -1)
        position = f"{{step: battle, locations: {{toran: {{p1: [cs-{20 + ratio}], p2: [cs-20]}}}}}}"
        start = to_the_roll(arranged(table, position))
        for row in chart["rows"]:
            state = start.clone()
            state.dice.forced.append(row["roll"])
            move(state, "roll")
            facts, shown = state.facts(), row["cells"][column]
            for seat, side in (("p1", "attacker"), ("p2", "defender")):
                assert (shown[side] == "K") == bool(facts[seat]["discard"])
                if facts["duel"] != "none":
                    assert shown[side] == str(99 - facts["duel"][side]["ep"])


def test_the_random_number_table_has_each_digit_ten_times():
    game = game_with()
    grid = load_rules(game).chart_data(game.options)["random_numbers"]
    assert [len(row) for row in grid] == [10] * 10
    assert Counter(digit for row in grid for digit in row) == dict.fromkeys(range(10), 10)


@pytest.mark.parametrize("fighter", ["15", "15/0", "a/b", "15/999", "-1/5"])
def test_a_fighter_that_cannot_be_read_is_refused(fighter):
    with pytest.raises(UsageError, match="Write CS/EP"):
        odds("beta", fighter, "15/20")
