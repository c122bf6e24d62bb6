"""Both spellings of an ability."""

import pytest
from sentences.grammars import game

from cardwright.sentences.yaml_form import SpellingError, from_data, to_sentence


@pytest.mark.parametrize(
    "sentence",
    [
        "Draw 1 card.",
        "When this enters play, draw 2 cards.",
        "When another creature dies, each opponent discards a card and loses 1 life.",
        "Gain life equal to the number of cards in your hand.",
        "Return target creature to its owner's hand.",
        "If your opponent controls more creatures than you, create 2 Wolves.",
        "Target creature gets +2/-1 until end of turn.",
        "When your turn ends, this deals 1 damage to a random enemy.",
    ],
)
def test_a_tree_is_worded_in_good_english(sentence):
    (reading,) = game().read(sentence)
    assert to_sentence(reading.trees[0]) == sentence


@pytest.mark.parametrize(
    ("data", "path", "message"),
    [
        ({"draw_card": {"amount": 2}}, (), "'draw_card' is not a phrase"),
        ({"draw_cards": {"count": 2}}, ("draw_cards", "count"), "no part called 'count'"),
        ({"draw_cards": {"amount": "lots"}}, ("draw_cards", "amount"), "'lots' is not a phrase"),
        ({"draw_cards": 2}, ("draw_cards",), "takes its parts by name"),
        ("destroy_cards", (), "needs cards"),
    ],
)
def test_a_mistake_in_a_tree_has_its_place(data, path, message):
    with pytest.raises(SpellingError, match=message) as caught:
        from_data(game().reader.grammar, data)
    assert caught.value.path == path
