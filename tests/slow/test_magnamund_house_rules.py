"""Magnamund's scenarios state the options that they rely on."""

from cardwright import api
from cardwright.project.folders import BUNDLED


def test_the_scenarios_pass_whatever_the_house_rules():
    house = {"combat_table": "even", "seat_gold": [1, 2, 3, 4], "ante": 5, "round_cap": 30}
    house |= {"opening_hand": 5, "hand_limit": 6, "grouping_bonus": 1}
    game = api.load_game("magnamund", project=BUNDLED, settings=house)
    assert [str(problem) for problem in api.check_rules(game, games=0).problems] == []
