"""The rulebook's account of a legal force."""

import re

import pytest
from warlords_kit import FOLDER, bundled

from cardwright.decks.files import deck_problems, load_deck, reference_decks

LIST = (FOLDER / "decks" / "hollow-court.txt").read_text(encoding="utf-8")


def broken(tmp_path, text, players=2):
    file = tmp_path / "mine.txt"
    file.write_text(text, encoding="utf-8")
    return {each.rule for each in deck_problems(bundled(), load_deck(bundled(), file), players)}


def test_the_reference_decks_hold_every_card_and_suit_four_players():
    decks = reference_decks(bundled())
    assert {card for deck in decks for card in deck.everything} == set(bundled().cards)
    assert [deck_problems(bundled(), deck, 4) for deck in decks] == [[], []]


@pytest.mark.parametrize(
    ("old", "new", "rules"),
    [
        ("3 Balefire", "2 Balefire", {"size"}),
        ("3 Balefire", "4 Balefire", {"copies"}),
        ("3 Balefire", "3 Balefire\n3 Oathblade", set()),
        ("4 Barrow Levy", "5 Barrow Levy", set()),
        ("4 Barrow Levy", "6 Barrow Levy", {"copies"}),
        ("1 The Hollow Crown", "2 The Hollow Crown", {"copies"}),
        ("1 Vesper Quill", "", {"warriors"}),
        ("1 Vesper Quill", "1 Vesper Quill\n1 Sister Oriel", {"warriors"}),
        ("1 Vesper Quill", "1 Skarn Ashtongue", {"distinct-warriors"}),
        ("1 The Long Usurpation", "", set()),
        ("1 The Long Usurpation", "2 The Long Usurpation", {"plot"}),
        ("Stats:.*", "Stats: health 9, attack 7, defense 5", {"stats"}),
        ("Stats:.*", "Stats: health 8, attack 7, defense 5", set()),
        ("Stats:.*", "Stats: health 8, attack 6, defense 6", {"stat-limits"}),
        ("Stats:.*", "Stats: health 8, attack 8, defense 4", {"stat-limits"}),
        ("Stats:.*", "Stats: attack 7, defense 5, command 8", {"stat-limits"}),
        ("Talents:.*", "Talents: arms 5, faith 4", {"talents"}),
        ("Talents:.*", "Talents: arms 6, faith 4", {"talent-limit"}),
    ],
)
def test_each_rule(tmp_path, old, new, rules):
    assert re.search(old, LIST)
    assert broken(tmp_path, re.sub(old, new, LIST)) == rules


def test_the_pile_holds_five_locations_for_each_player(tmp_path):
    def pile(homes, battlefields):
        cards = bundled().cards.values()
        names = {
            role: [each.name for each in cards if each.fields.get("role") == role]
            for role in ("home", "battlefield")
        }
        chosen = names["home"][:homes] + names["battlefield"][:battlefields]
        return LIST[: LIST.index("Locations:")] + "\n".join(chosen)

    assert broken(tmp_path, pile(2, 8)) == set()
    assert "locations" in broken(tmp_path, pile(2, 8), players=3)
    assert broken(tmp_path, pile(1, 9)) == {"home-bases"}
    assert broken(tmp_path, pile(3, 7)) == {"battlefields"}
