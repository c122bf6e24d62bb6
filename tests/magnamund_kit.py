"""Magnamund's rules with a handful of cards that never change, and ways to add more."""

import json
import shutil
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from cardwright.cards import with_cards
from cardwright.documents import Document, parse_yaml
from cardwright.engine.journal import Journal
from cardwright.games.loading import load_game, load_rules

ROOT = Path(__file__).parents[1]
BUNDLED = ROOT / "carddb" / "magnamund"

_CHARACTER = {
    **{"type": "character", "class": "Warrior", "alignment": "good", "heraldry": "kai"},
    **{"price": 3, "cs": 10, "ep": 20, "ante": 1},
}
# A plain card of each kind. Items go by their use.
BLANKS = {
    "character": _CHARACTER,
    "equip": {"type": "item", "price": 1, "use": "equip"},
    "placed": {"type": "item", "price": 1, "use": "location"},
    "deploy": {"type": "item", "price": 1, "use": "deploy"},
    "battle": {"type": "item", "price": 1, "use": "battle"},
    "structure": {"type": "structure", "price": 2, "construction": 1},
    "location": {"type": "location", "income": 3, "army": 3, "terrain": "city"},
    "quest": {"type": "quest", "quest": "Trial", "stage": 1, "goals": [{"capture": 9}]},
}


# Each head word of an ability, and the qualifiers that it takes.
TAKES = {
    **dict.fromkeys(["boost", "hinder"], ("who", "if", "per")),
    **dict.fromkeys(["income", "army", "hand"], ("if", "per")),
    **dict.fromkeys(["grouping", "upkeep", "toll"], ()),
    **{"swift": ("who",), "discount": ("for",), "when": ("who", "if", "do")},
}


def card(kind, name, **fields):
    return {**BLANKS[kind], "name": name, **fields}


def opening(quest, **fields):
    """A quest's card 0."""
    setup = {"location": "holmgard", "characters": ["ranger"]}
    first = {"type": "quest", "name": f"{quest} 0", "quest": quest, "stage": 0, "setup": setup}
    return {**first, **fields}


CARDS = [
    card("character", "Ranger"),
    card("character", "Giak", **{"class": "Giak"}, alignment="evil", price=1),
    card("character", "Vordak", **{"class": "Undead"}, alignment="evil"),
    card("character", "Drakkar", plural="Drakkarim"),
    card("character", "Lone Wolf", legendary=True),
    card("character", "Banedon", **{"class": "Mage"}, legendary=True, quest_only=True),
    card("equip", "Sword", weapon=True),
    card("equip", "Moonstone", legendary=True),
    card("equip", "Sommerswerd", legendary=True, quest_only=True),
    card("battle", "Potion"),
    card("structure", "Guard Tower"),
    card("structure", "Helgedad", legendary=True),
    card("structure", "Old Fort", quest_only=True),
    card("location", "Holmgard"),
    card("location", "Toran"),
    card("location", "Hammerdal", quest_only=True),
]


def yaml(text):
    return parse_yaml(text, "")[0].data


def write_project(folder, cards=()):
    """The cards go one to a line in cards/own.yaml."""
    game = folder / "carddb" / "magnamund"
    shutil.copytree(BUNDLED / "schema", game / "schema")
    manifest = (BUNDLED / "game.yaml").read_text(encoding="utf-8")
    manifest = manifest.replace("\nrules:\n", "\nrules:\n  engine: magnamund\n")
    (game / "game.yaml").write_text(manifest, encoding="utf-8")
    (game / "cards").mkdir()
    for name, listed in (("kit", CARDS), ("own", cards)):
        if listed:
            lines = "".join(f"- {json.dumps(each)}\n" for each in listed)
            (game / "cards" / f"{name}.yaml").write_text(lines, encoding="utf-8")
    return game


@cache
def _kit():
    # The folder lasts as long as it is cached, because adding cards reads the schemas again.
    folder = TemporaryDirectory()
    write_project(Path(folder.name))
    settings = {"backpack": 8, "weapons": 2, "hand_limit": 3, "grouping_bonus": 2}
    return folder, load_game("magnamund", project=folder.name, settings=settings)


def game_with(*cards):
    game = _kit()[1]
    if not cards:
        return game
    return with_cards(game, Document("", list(cards)), (), load_rules(game).vocabulary)


def table_of(game, **options):
    return load_rules(game).table(game.cards, {**game.options, **options})


def keys_of(record):
    """Of one of the script's classes of phrases."""
    return load_rules(game_with()).outline.structures.records[record].keys


def arranged(table, position):
    return table.arrange(yaml(position), Journal())


def move(state, *moves):
    for words in moves:
        state.apply(next(each for each in state.actions() if state.words(each) == words))


def printed(examples):
    """The rules text of each (kind, fields), by its place in the list."""
    cards = []
    for place, (kind, fields) in enumerate(examples):
        name = f"Sample {place}"
        if kind == "quest":
            # With a card before it and one after, so that it neither sets up nor wins.
            cards += [opening(name), card(kind, f"{name} 2", quest=name, stage=2)]
            fields = {"quest": name, **fields}
        if kind == "setup":
            cards += [{**opening(name, **fields), "name": name}]
            cards += [card("quest", f"{name} 1", quest=name)]
        else:
            cards.append(card(kind, name, **fields))
    game = game_with(*cards)
    return [game.cards[f"sample-{place}"].rules_text for place in range(len(examples))]
