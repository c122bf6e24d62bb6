"""Each of Pantheons' invariants fails when the table is tampered with."""

import shutil

import pytest
from game_kit import adding, table_of, yaml
from pantheons_kit import FOLDER, card

from cardwright import api
from cardwright.engine.journal import Journal
from cardwright.engine.rules import PositionError

POSITION = """
step: attack
p1:
  cities: {near: {terrains: [farm, farm], leader: chief, garrison: [levy]}, far: {}}
  field: [boat]
"""
# A part of each message, and the lines of the script that should lead to it.
TAMPERINGS = {
    "spent power": "me.power = -1",
    "spent resources": "me.money = -1",
    "yields the wrong amount": "near.income = NOTHING",
    "miscounted": "me.influence += 1",
    "too many cities": "near.new = far.new = True",
    "too many terrains": "me.realm[1].new = me.realm[2].new = True",
    "has two of": "put_in_play('near', me, '', [CITY], None).new = True",
    "built outside North": "levy.post, levy.new = far, True",
    "no room for Farm": "put_in_play('farm', me, '', [TERRAIN], near).new = True",
    "no room for Chief": "put_in_play('chief', me, '', [LEADER], near)",
    "has outlasted": "near.leader.host = None",
    "unpaid": "levy.post = None",
}
TAMPER = """
def tamper(which: int) -> None:
    me = players[0]
    near, far, levy = me.cities[0], me.cities[1], me.units[0]
""" + "".join(f"    if which == {n}: {line}\n" for n, line in enumerate(TAMPERINGS.values(), 2))


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    project = tmp_path_factory.mktemp("project")
    notation = shutil.copytree(FOLDER, project / "carddb" / "pantheons") / "rules" / "notation.py"
    script = notation.read_text("utf-8")
    script = script.replace("    start_at(", "    tamper(position.round)\n    start_at(")
    notation.write_text(script + TAMPER, "utf-8")
    cards = [card("city", "Near"), card("city", "Far", region="South"), card("terrain", "Farm")]
    cards += [card("army", "Levy", region="North"), card("leader", "Chief"), card("ship", "Boat")]
    return adding(api.load_game("pantheons", project=project), cards)


@pytest.mark.parametrize(("which", "words"), list(enumerate(TAMPERINGS, 2)))
def test_tampering_is_noticed(game, which, words):
    table_of(game).arrange(yaml(POSITION), Journal())
    with pytest.raises(PositionError, match=words):
        table_of(game).arrange({**yaml(POSITION), "round": which}, Journal())


def test_no_turn_ends_with_a_player_at_the_goal(game):
    with pytest.raises(PositionError, match="has won"):
        table_of(game, goal=4).arrange({**yaml(POSITION), "step": "discard"}, Journal())
