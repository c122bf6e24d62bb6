"""A release recorded in format 1. Its record must never be made again: users keep theirs."""

import shutil
from pathlib import Path

import pytest
from press_kit import Tiny

from cardwright.api.printing import print_cards
from cardwright.api.releases import list_changes
from cardwright.decks.files import load_deck
from cardwright.games.loading import load_game


@pytest.fixture
def project(tmp_path):
    return Tiny(shutil.copytree(Path(__file__).parent / "stored/release-format-1", tmp_path / "a"))


def test_it_opens_and_its_hashes_still_match(project):
    game = load_game("old", project=project.root)
    assert str(list_changes(game, since="beta-1")) == "Nothing has changed since Beta 1."
    for theme in ("colour", "low-ink"):
        settings = {"mode": "duplex", "theme": theme}
        assert print_cards(game, since="beta-1", settings=settings).file is None


def test_changes_are_found_against_it(project):
    project.edit("carddb/old/cards/cards.yaml", "cs: 15", "cs: 16")
    project.edit("carddb/old/decks/horde.txt", "3 Giak", "4 Giak")
    game = load_game("old", project=project.root)
    told = str(list_changes(game, since="beta-1"))
    assert "- Æsir: CS 15 to 16" in told and "- The Horde: add 1 Giak (3 to 4)" in told
    printed = print_cards(game, deck=load_deck(game, "horde"), since="beta-1")
    assert printed.cards == {"giak": 1, "aesir": 1}
