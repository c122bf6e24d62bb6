"""A standard deck prints with its suits' signs and colours."""

import pytest

from cardwright.api import load_game, new_project
from cardwright.artwork.icon_matching import fitting_icon


@pytest.mark.parametrize("suit", ["Clubs", "Diamonds", "Hearts", "Spades"])
def test_a_playing_card_gets_its_suits_sign(suit):
    for rank in ("Ace", "Ten", "10", "King"):
        assert fitting_icon(f"{rank} of {suit}") == fitting_icon(rank, "card", suit) == suit.lower()
    assert fitting_icon("Dragon", suit) == fitting_icon("Dragon")


def test_a_colour_column_gives_the_colour_even_after_a_suit(tmp_path):
    suits = {"Clubs": "Black", "Hearts": "Red"}
    rows = [f"{n} of {suit},{suit},{n},{suits[suit]}" for suit in suits for n in (2, 3, 4)]
    sheet = tmp_path / "deck.csv"
    sheet.write_text("\n".join(["Name,Suit,Rank,Colour", *rows]), encoding="utf-8")
    made = new_project(tmp_path / "deck", cards=sheet)
    (columns,) = load_game("deck", project=made.folder).columns.values()
    assert (columns["suit"].role, columns["colour"].role) == ("tag", "colour")
