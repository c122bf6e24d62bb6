"""What a word means when it is both a card's name and something else."""

import pytest
from sentences.grammars import game

from cardwright.sentences.advice import phrase_to_paste

CARDS = {
    "deck-builder": [{"name": "Estate", "type": "victory"}],
    "duel": [{"name": "Zap", "type": "spell"}],
}


def meant(kit, text, more):
    """The names of the cards that the sentence's noun covers, or None if it is not played."""
    vocabulary = game(kit).rules.vocabulary
    cards = {card["name"]: card | {"id": card["name"]} for card in CARDS[kit] + more}
    own = {"name": "Zed", "type": "spell" if kit == "duel" else "action", "text": text}
    (ability,) = vocabulary.abilities(own, cards)
    if not ability.reading.played:
        return None
    (leaf,) = (p for p in ability.reading.trees[0].walk() if p.kind in ("Noun", "CardName"))
    if leaf.kind == "CardName":
        return [leaf.value]
    return [name for name, card in cards.items() if leaf.value in vocabulary.tags_of(card)]


def card(name, kind, **columns):
    return {"name": name, "type": kind, **columns}


@pytest.mark.parametrize(
    ("word", "cards", "expected"),
    [
        ("Curse", [card("Curse", "victory")], ["Curse"]),
        ("Curse", [card("Curse", "curse"), card("Hex", "curse")], ["Curse"]),
        ("curse", [card("Pox", "Curse"), card("Hex", "curse")], ["Pox", "Hex"]),
        ("curse", [], None),
        ("victory card", [card("Hex", "curse")], ["Estate"]),
        ("victory card", [card("Hall", "Action - Victory")], ["Estate", "Hall"]),
        ("curse", [card("Hex", "Action - Curse"), card("Inn", "action")], ["Hex"]),
        (
            "Silver",
            [card("Silver", "treasure", rarity="Bronze"), card("Inn", "action", rarity="Silver")],
            ["Silver"],
        ),
        *((name, [card(name, "action")], [name]) for name in ("Market", "Protection", "Coin")),
        *((name, [card(name, "action")], [name]) for name in ("Cost", "Hand", "Gold", "Shop")),
    ],
)
def test_what_is_gained(word, cards, expected):
    assert meant("deck-builder", f"Gain a {word}.", cards) == expected


@pytest.mark.parametrize(
    ("word", "cards", "expected"),
    [
        ("minion", [card("Elf", "creature"), card("Imp", "minion")], ["Elf", "Imp"]),
        (
            "Wolf",
            [card("Wolf", "creature"), card("Cub", "creature", tribe="Wolf")],
            ["Wolf", "Cub"],
        ),
        *((name, [card(name, "creature")], [name]) for name in ("Guard", "Shield", "Health")),
    ],
)
def test_what_is_destroyed(word, cards, expected):
    assert meant("duel", f"Destroy target {word}.", cards) == expected


def test_a_phrase_to_paste_is_never_for_a_fragment():
    paste = phrase_to_paste("Draw a card, then juggle 3 cards, to your hand.")
    assert paste.startswith('@effect("juggle {amount} cards, to your hand")')


def test_an_example_has_the_article_that_suits_the_games_own_word():
    examples = " ".join(game("deck-builder").reader.examples)
    assert "until you reveal an action." in examples and " a action" not in examples
