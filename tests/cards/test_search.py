import pytest
from orchard import load

from cardwright.cards.search import find_cards
from cardwright.games.loading import load_game
from cardwright.problems import UsageError


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return load(tmp_path_factory.mktemp("game"))


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        ("IMP", "ash-imp"),
        ("elan vital", "elan"),
        ("king's", "kings-rat"),
        ('"2 gold"', "pear-knight"),
        ("never home", "7th-legion"),
        ("cs>15", "pear-knight elan"),
        ("cs >= 16 -rare:yes", "pear-knight"),
        ("cs:1", "kings-rat"),
        ("cs<2 cs!=0", "kings-rat"),
        ("pile:land", "old-mill cider-house"),
        ("name:spears", "100-spears spears"),
        ("name=spears", "spears"),
        ('tale:"the harvest" Side:Good', "sowing"),
        ("tags:fire", "ash-imp"),
        ("text:guard", "pear-knight"),
        ("Tale: Untold", "tale-untold"),
        ("[bold", ""),
        ('"2 gold', "pear-knight"),
        ("cs=>16 -rare:yes", "pear-knight"),
        ("cs≥16 -rare:yes", "pear-knight"),
        ("cs==1", "kings-rat"),
        ('""', None),
    ],
)
def test_queries(game, query, ids):
    expected = list(game.cards) if ids is None else ids.split()
    assert [card.id for card in find_cards(game, query)] == expected


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("sied:good", "'side'"),
        ("cs>big", "a number"),
        ("side>1", "number in 'side'"),
        ("cs.wood=1", "'wood' in its cs"),
    ],
)
def test_a_term_that_cannot_match_is_a_wrong_call(game, query, words):
    with pytest.raises(UsageError, match=words):
        find_cards(game, query)


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        ("cost>=3", "mill keep"),
        ("cost=4", "keep"),
        ("cost:3", "mill"),
        ("cost!=3", "hut keep camp"),
        ("cost<2", "hut camp"),
        ("cost:gold", "mill keep"),
        ("cost.wood>=2", "mill"),
        ("Cost.Wood=0", "keep camp"),
        ("number>9", "keep"),
    ],
)
def test_a_cost_in_several_resources_counts_as_their_sum(tmp_path, query, ids):
    for name, text in {
        "game.yaml": "format: 1\ntitle: Town\ntypes: {house: {}}",
        "schema/house.json": '{"properties": {"cost": {"type": "object"}}}',
        "cards/houses.yaml": """\
- {name: Hut, number: 1, cost: {wood: 1}}
- {name: Mill, number: 2a, cost: {wood: 2, gold: 1}}
- {name: Keep, number: "010", cost: {gold: 4}}
- {name: Camp, cost: {}}
""",
    }.items():
        file = tmp_path / "carddb/town" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
    found = find_cards(load_game("town", project=tmp_path), query)
    assert [card.id for card in found] == ids.split()
