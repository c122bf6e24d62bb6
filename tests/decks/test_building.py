from random import Random

import pytest

from cardwright import api
from cardwright.decks import Deck, judge, read_deck
from cardwright.decks.building import DeckBuilder, starting_builders
from cardwright.decks.files import deck_list


@pytest.mark.parametrize("name", ["magnamund", "colossus", "warlords", "pantheons"])
def test_an_exchange_is_made_just_when_the_deck_rules_allow_it(name):
    game, stream = api.load_game(name), Random(1)
    builder = DeckBuilder(game, start := api.reference_decks(game)[0], 2)
    counts, made = dict(start.listed), 0
    for _ in range(150):
        more, fewer = stream.choice([*builder.most, None]), stream.choice([*counts, None])
        wanted = {key: counts.get(key, 0) + (key == more) - (key == fewer) for key in builder.most}
        is_legal = more != fewer and not judge(game, builder.deck(wanted), 2)
        if name == "warlords" and more and game.cards[more].type == "location":
            # No rule limits their copies, so the deck's own greatest number does.
            is_legal = is_legal and wanted[more] <= 1
        assert builder.exchange(counts, more, fewer, 1) == is_legal
        made += is_legal
    assert 20 < made < 150
    read, problems = read_deck(
        game, deck_list(game, deck := builder.deck(counts)), file="", name=""
    )
    assert not problems and (read.everything, read.keys) == (deck.everything, deck.keys)


def test_a_start_is_mended_to_hold_a_quest_that_its_deck_did_not_have():
    game = api.load_game("magnamund")
    kept = Deck("", {"kai-master": 4}, {"quest": "The Moonstone"})
    (builder,) = starting_builders(game, [api.load_deck(game, "sommerlund")], kept, 2)
    assert not judge(game, builder.start, 2)
    assert (
        builder.start.keys["quest"] == "The Moonstone" and builder.start.listed["kai-master"] == 4
    )
