"""A replay recorded in format 1. It must never be made again: users keep theirs."""

import json
from pathlib import Path

from cardwright.api import load_replay

FILE = Path(__file__).parent / "stored" / "replay-format-1.json"


def test_it_opens_whole():
    stored, replay = json.loads(FILE.read_bytes()), load_replay(FILE)
    told = [line.strip() for line in replay.story().splitlines() if line]
    assert told[3:-1] == [text for _, text, _ in stored["events"]]
    assert told[-1] == "Result: player 1, Ashen Siege, wins (gem complete)."
    assert [list(move) for move in replay.actions] == stored["actions"]
    assert replay.game_data.cards == stored["cards"]
    assert [deck.listed for deck in replay.decks] == [deck["listed"] for deck in stored["decks"]]


def test_it_says_plainly_that_it_cannot_be_played_again():
    assert "can be told, but not played again" in load_replay(FILE).divergence()
