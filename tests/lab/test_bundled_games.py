import pytest

from cardwright.api import load_game, reference_decks
from cardwright.games.loading import load_rules
from cardwright.playtest.lab.plain_cards import stated_plain_cards
from cardwright.playtest.lab.tuning.tunables import knob_problems
from cardwright.project.folders import BUNDLED


@pytest.mark.parametrize("name", ["magnamund", "colossus", "warlords", "pantheons"])
def test_each_game_has_curves_plain_cards_and_tunable_numbers(name):
    game = load_game(name, project=BUNDLED)
    rules, decks = load_rules(game), reference_decks(game)[:2]
    assert game.manifest["balance"]["tunable"] and not list(knob_problems(game))
    piles = {game.pile_of(card) for card in stated_plain_cards(game, rules.vocabulary)}
    assert piles >= {game.pile_of(game.cards[card]) for deck in decks for card in deck.listed}
    assert len(rules.table(game.cards, game.options).deal(decks, 1).gauges(1)) >= 3
