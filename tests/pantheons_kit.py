"""The bundled Pantheons, and ways to add cards to it."""

from functools import cache

from game_kit import adding, move, table_of, yaml

from cardwright.documents import read_yaml
from cardwright.engine.journal import Journal
from cardwright.games.loading import load_game
from cardwright.project.folders import BUNDLED

FOLDER = BUNDLED / "carddb" / "pantheons"

# A plain card of each type.
BLANKS = {
    "god": {"pantheon": "Test", "starting_power": 10},
    "power": {"pantheon": "Test", "power": 1},
    "city": {"region": "North", "influence": 2, "power": 1, "catchment": 2, "multiplier": 2},
    "terrain": {"yields": {"provisions": 1, "materials": 1, "money": 1}},
    "army": {"combat": 2, "cost": {"provisions": 1}},
    "ship": {"combat": 2, "capacity": 2, "cost": {"materials": 1}},
    "monster": {"combat": 4, "power": 1},
    "leader": {"combat": 1},
    "hero": {"combat": 3, "influence": 1},
    "artifact": {},
    "location": {"region": "North", "influence": 1},
    "event": {},
}


def card(card_type, name, **fields):
    return {"type": card_type, "name": name, **BLANKS[card_type], **fields}


@cache
def bundled():
    return load_game("pantheons", project=BUNDLED)


def game_with(*cards):
    """Also with a god and a city for the blanks' pantheon and region."""
    listed = [card("god", "Test God"), card("city", "Test City"), *cards]
    return adding(bundled(), listed)


@cache
def scenario_table():
    return table_of(adding(bundled(), read_yaml(FOLDER / "checks" / "_cards.yaml").data["cards"]))


def arranged(position, *moves):
    state = scenario_table().arrange(yaml(position), Journal())
    move(state, *moves)
    return state
