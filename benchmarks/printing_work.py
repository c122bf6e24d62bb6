"""The cards and pictures that the printing benchmark prints, the same every time."""

import csv
import json
import random
import shutil
from pathlib import Path
from typing import Any

from measure import REPOSITORY
from PIL import Image

from cardwright.api import load_game

GAME = "magnamund"
PICTURES, PICTURE_SIZE = 54, (750, 500)
WORDS_OF_RULES, WORDS_OF_STORY = 35, 8

_WORDS = """
    when this character arrives at a location you control draw card and discard one then each
    opponent loses gold unless they reveal an item from their hand if it wins duel may move to
    another army put structure into play without paying its price until the end of your next turn
    other warriors here cannot be attacked while defending return target weapon backpack shuffle
    quest deck search for legendary ally gains endurance during battle before combat round begins
""".split()  # noqa: SIM905
_SYLLABLES = "ka lo dur vas mar gi ak nor hel som ra zan tor vi el ban dro mun ske thi".split()  # noqa: SIM905
_CLASSES = ("Warrior", "Mage", "Scout", "Beast", "Noble")
_ARMS = ("sommerlund", "kai", "durenor", "darklands", "giak", "drakkar", "vassagonia", "kalte")
_ABILITIES = [
    ability
    for amount in (1, 2, 3, 4)
    for ability in (
        {"boost": {"cs": amount}, "if": {"against": {"class": "Mage"}}},
        {"hinder": {"cs": amount}},
        {"when": "arrives", "do": [{"explore": amount}]},
    )
]


def make_work(folder: Path, count: int, *, scenes: bool = False) -> list[Path]:
    """A project of so many characters, and cards.csv with the same words. Gives the pictures."""
    source, own = REPOSITORY / "carddb" / GAME, folder / "carddb" / GAME
    for part in ("schema", "rules"):
        shutil.copytree(source / part, own / part)
    shutil.copy(source / "game.yaml", own)
    chance = random.Random(1)
    pictures = [_picture(folder / "art" / f"p{n}.jpg", chance) for n in range(PICTURES)]
    # The other tools make no wording from abilities, so they are given it ready made.
    _write(own, [_character(n, chance) for n in range(len(_ABILITIES))])
    wordings = [card.rules_text for card in load_game(GAME, project=folder).cards.values()]
    cards, rows = [], []
    for number in range(count):
        card, wording = _character(number, chance), wordings[number % len(wordings)]
        card["text"] = _prose(WORDS_OF_RULES - len(wording.split()), chance)
        if scenes:
            del card["art"]
        cards.append(card)
        row = {key: card[key] for key in ("name", "price", "story", "cs", "ep")}
        rows.append(
            row | {"rules": f"{wording} {card['text']}", "art": pictures[number % PICTURES]}
        )
    _write(own, cards)
    with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as stream:
        writer = csv.DictWriter(stream, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return pictures


def _character(number: int, chance: random.Random) -> dict[str, Any]:
    a, b, c, d = (_SYLLABLES[number // 20**place % 20] for place in range(4))
    return {
        "type": "character",
        "name": f"{d}{a} {b}{c}{chance.choice(_SYLLABLES)}".title(),
        "number": number + 1,
        "price": chance.randint(1, 9),
        "class": chance.choice(_CLASSES),
        "alignment": chance.choice(("good", "evil", "neutral")),
        "cs": chance.randint(8, 25),
        "ep": chance.randint(10, 40),
        "ante": chance.randint(1, 5),
        "heraldry": chance.choice(_ARMS),
        "abilities": [_ABILITIES[number % len(_ABILITIES)]],
        "art": f"p{number % PICTURES}.jpg",
        "story": _prose(WORDS_OF_STORY, chance),
    }


def _prose(words: int, chance: random.Random) -> str:
    return " ".join(chance.choices(_WORDS, k=words)).capitalize() + "."


def _write(game: Path, cards: list[dict[str, Any]]) -> None:
    """A thousand to a file, in the style of the bundled ones."""
    (game / "cards").mkdir(exist_ok=True)
    entries = [
        "\n  ".join(f"{key}: {json.dumps(value)}".replace('"', "") for key, value in card.items())
        for card in cards
    ]
    for start in range(0, len(entries), 1000):
        text = "".join(f"- {entry}\n\n" for entry in entries[start : start + 1000])
        (game / "cards" / f"{start:05}.yaml").write_text(text, encoding="utf-8")


def _picture(file: Path, chance: random.Random) -> Path:
    """Patches of colour with some grain, which make a file as large as a photograph's."""

    def noise(width: int, height: int) -> Image.Image:
        pixels = Image.frombytes("RGB", (width, height), chance.randbytes(width * height * 3))
        return pixels.resize(PICTURE_SIZE, Image.Resampling.BICUBIC)

    file.parent.mkdir(exist_ok=True)
    Image.blend(noise(9, 6), noise(375, 250), 0.25).save(file, quality=85)
    return file
