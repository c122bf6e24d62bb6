"""The reference decks, and each deck rule."""

import pytest
from pantheons_kit import FOLDER, bundled

from cardwright.decks.files import check_deck, reference_decks

KILN = (FOLDER / "decks" / "kiln.txt").read_text(encoding="utf-8")


def test_the_reference_decks_are_legal_and_hold_every_card():
    decks = reference_decks(bundled())
    assert all(check_deck(bundled(), deck.file).legal for deck in decks)
    assert {card for deck in decks for card in deck.everything} == set(bundled().cards)


@pytest.mark.parametrize(
    ("old", "new", "broken"),
    [
        ("1 Locusts\n", "", {"size"}),
        ("1 Locusts", "2 Locusts", {"size"}),
        ("1 Locusts", "4 Ambush", {"size", "copies"}),
        ("1 Locusts", "1 Kraken", set()),
        ("1 Fired Anew", "1 Undertow", {"pantheon"}),
        ("1 Fired Anew", "", {"powers"}),
        ("1 Fired Anew", "1 Noonday Wrath", {"different-powers"}),
        ("1 Locusts", "1 Locusts\n1 Ysmene of the Tides", {"one-god"}),
    ],
)
def test_a_changed_list_breaks_just_the_rules_that_it_should(tmp_path, old, new, broken):
    assert old in KILN
    (tmp_path / "deck.txt").write_text(KILN.replace(old, new), encoding="utf-8")
    report = check_deck(bundled(), tmp_path / "deck.txt")
    assert {problem.rule for problem in report.problems} == broken
