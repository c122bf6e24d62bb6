"""The bundled Warlords, loaded once, and ways to add cards to it."""

from functools import cache

from game_kit import adding, move, table_of, yaml

from cardwright.documents import read_yaml
from cardwright.engine.journal import Journal
from cardwright.games.loading import load_game
from cardwright.project.folders import BUNDLED

FOLDER = BUNDLED / "carddb" / "warlords"
_STATS = {"health": 3, "attack": 5, "defense": 3}
# A plain card of each type.
BLANKS = {
    "warrior": {**_STATS, "race": "Human", "command": 2, "corruption": 3, "talents": {"arms": 5}},
    "minion": _STATS,
    "tactic": {},
    "item": {},
    "plot": {},
    "location": {"world": "Rime"},
}


@cache
def bundled():
    return load_game("warlords", project=BUNDLED)


def card(kind, name, **fields):
    return {"type": kind, "name": name, **BLANKS[kind], **fields}


def game_with(*cards):
    return adding(bundled(), cards)


@cache
def scenario_table():
    return table_of(game_with(*read_yaml(FOLDER / "checks" / "_cards.yaml").data["cards"]))


def arranged(position, *moves):
    state = scenario_table().arrange(yaml(position), Journal())
    move(state, *moves)
    return state


def rows(table):
    return [line.split(" | ") for line in table.strip().splitlines()]
