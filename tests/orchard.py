"""A small game without an engine, written into a temporary folder, and a vocabulary for it."""

import json

import pytest

from cardwright.cards import Fault, Reading, examine, read_manifest
from cardwright.games.loading import load_game
from cardwright.problems import InputError
from cardwright.project import find_project

GAME = """\
format: 1
title: Orchard
types:
  unit: {pile: main}
  place: {pile: land}
  tale: {pile: tale}
deck:
  keys:
    Side: {values: [good, evil], required: false}
    Tale: {picks: {type: tale, field: tale}, required: false}
"""

FIELDS = {
    "cs": {"type": "integer", "minimum": 0},
    "side": {"enum": ["good", "evil", "neutral"]},
    "rare": {"type": "boolean", "default": False},
    "limit": {"type": "integer"},
    "tags": {"type": "array", "items": {"type": "string"}},
    "calls": {"type": "array", "items": {"type": "string", "x-card": ["unit"]}},
    "wants": {"type": "array", "items": {"type": "string", "x-card": ["unit", "place"]}},
}

CARDS = """\
- {type: unit, name: Ash Imp, cs: 3, side: evil, tags: [fire, small]}
- {type: unit, name: Pear Knight, cs: 16, side: good, text: "**Guard.** Gain 2 {gold}."}
- {type: unit, name: King’s Rat, cs: 1, side: neutral, limit: 9}
- {type: unit, name: Élan Vital, id: elan, cs: 20, side: good, rare: true}
- {type: unit, name: 100 Spears, cs: 10, side: good}
- {type: unit, name: Spears, cs: 2}
- {type: unit, name: 7th Legion, cs: 7, side: evil, story: They never came home.}
- {type: unit, name: "Agent #9", cs: 9}
- {type: unit, name: "Tale: Untold", cs: 0}
- {type: place, name: Old Mill}
- {type: place, name: Cider House}
- {type: tale, name: Sowing, tale: The Harvest, side: good}
- {type: tale, name: Reaping, tale: The Harvest}
- {type: tale, name: First Frost, tale: Winter, side: evil}
"""


def schema(properties, *required):
    document = {
        "$ref": "urn:cardwright:card",
        "required": list(required),
        "properties": properties,
        "unevaluatedProperties": False,
    }
    return json.dumps(document, indent=1)


def plant(root, files=(), *, cards=CARDS, game=GAME):
    """Write the game under `root`; `files` adds to or replaces its files."""
    every = {
        "game.yaml": game,
        "schema/unit.json": schema(FIELDS, "cs"),
        "schema/place.json": schema({}),
        "schema/tale.json": schema({**FIELDS, "tale": {"type": "string"}}, "tale"),
        "cards/all.yaml": cards,
        **dict(files),
    }
    for name, content in every.items():
        file = root / "carddb" / "orchard" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        if content is not None:
            file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return root


def load(root, files=(), **parts):
    return load_game("orchard", project=plant(root, files, **parts))


def refusals(root, files=(), **parts):
    with pytest.raises(InputError) as caught:
        load(root, files, **parts)
    return list(caught.value.problems)


class Words:
    """`calls` brings cards and `wants` needs them. No card may have a cs of 13."""

    def schema(self):
        return {"$defs": {"power": {"enum": ["fly", "swim"]}}}

    def options_schema(self):
        properties = {
            "verb": {"type": "string", "default": "Call"},
            "hand": {"type": "integer", "default": 3},
            "gold": {"type": "array", "items": {"type": "integer"}, "default": [0, 0]},
        }
        return {"type": "object", "properties": properties, "additionalProperties": False}

    def option_faults(self, options):
        if options["hand"] == 13:
            yield Fault(("hand",), "unlucky", "Thirteen is unlucky.")

    def faults(self, cards, broken):
        for key, card in cards.items():
            if card.get("cs") == 13:
                yield Fault(("cs",), "unlucky", "Thirteen is unlucky.", "Use 12.", key)

    def read(self, card, cards, options):
        calls, wants = card.get("calls", []), card.get("wants", [])
        return Reading(
            "\n".join(f"{options['verb']} {cards[key]['name']}." for key in calls),
            needs={key: wants.count(key) for key in wants},
            brings={key: calls.count(key) for key in calls},
        )


def examine_with_words(root, files=(), *, cards=CARDS, game=GAME, options="{}"):
    game += f"rules:\n  engine: words\n  options: {options}\n"
    project = find_project(plant(root, files, cards=cards, game=game))
    return examine(read_manifest(project, "orchard"), Words())
