"""Colossus Order's rules with the scenarios' test cards, and ways to add more."""

import json
import shutil
from functools import cache

from game_kit import adding, move, table_of, yaml

from cardwright.documents import read_yaml
from cardwright.engine.journal import Journal
from cardwright.games.loading import load_game
from cardwright.project.folders import BUNDLED

FOLDER = BUNDLED / "carddb" / "colossus"

_PLAYED = {"colour": "white", "cost": 1, "level": 0}
_STATS = {"race": "Human", "attack": 1, "defence": 1, "crush": 1, "capture": 0}
BLANKS = {
    "colossus": {"colour": "white"},
    "gem": {"colour": "white"},
    "follower": {**_PLAYED, **_STATS},
    "action": _PLAYED,
    "snap": _PLAYED,
}


def card(kind, name, **fields):
    return {"type": kind, "name": name, **BLANKS[kind], **fields}


@cache
def bundled():
    return load_game("colossus", project=BUNDLED)


def game_with(*cards):
    return adding(bundled(), cards)


@cache
def scenario_table():
    return table_of(game_with(*read_yaml(FOLDER / "checks" / "_cards.yaml").data["cards"]))


def arranged(position, *moves):
    state = scenario_table().arrange(yaml(position), Journal())
    move(state, *moves)
    return state


def write_project(folder, cards):
    """The cards go one to a line in cards/own.yaml."""
    game = folder / "carddb" / "colossus"
    shutil.copytree(FOLDER / "schema", game / "schema")
    shutil.copytree(FOLDER / "rules", game / "rules")
    shutil.copy(FOLDER / "game.yaml", game)
    (game / "cards").mkdir()
    lines = "".join(f"- {json.dumps(each)}\n" for each in cards)
    (game / "cards" / "own.yaml").write_text(lines, encoding="utf-8")
