"""The invariants refuse a table that breaks them, and each secret is kept."""

from random import Random

import pytest
from magnamund_kit import arranged, card, game_with, move, opening, table_of

from cardwright.decks import Deck
from cardwright.engine.rules import PositionError

POSITION = """
step: move-items
p1: {gold: 5, hand: [giak], deck: [ranger], backpack: [sword]}
p2: {hand: [lone-wolf]}
location_deck: [hammerdal]
locations:
  holmgard: {p1: [lone-wolf+sword+sword, ranger, giak@1]}
  toran: {p2: [ranger]}
"""


@pytest.mark.parametrize(
    ("position", "words"),
    [
        (f"p1: {{backpack: [{', '.join(['sword'] * 9)}]}}", "backpack holds 9"),
        ("locations: {toran: {p1: [ranger@2]}}", "less than its price"),
        ("locations: {toran: {p1: [giak+sword+sword+sword]}}", "more than 2 weapons"),
        ("locations: {toran: {p1: [lone-wolf, lone-wolf]}}", "A second Lone Wolf"),
        ("p1: {backpack: [moonstone up]}, p2: {backpack: [moonstone up]}", "A second Moonstone"),
        ("locations: {toran: {}}, location_deck: [toran]", "in the game twice"),
    ],
)
def test_an_invariant_can_fail(position, words):
    with pytest.raises(PositionError, match=words):
        arranged(table_of(game_with()), f"{{step: move, {position}}}")


def two_quests():
    def quest(name, last_goal):
        return [
            opening(name),
            card("quest", f"{name} 1", quest=name),
            card("quest", f"{name} 2", quest=name, stage=2, goals=[last_goal]),
        ]

    others = quest("Own", {"pay": 9}) + quest("Spare", {"pay": 8})
    table = table_of(game_with(*others, *quest("Rival", {"pay": 7})))
    return arranged(table, "{step: draw, p1: {quest: own-1}, p2: {quest: rival-1}}")


def test_a_guess_does_not_know_a_rivals_coming_quest_cards():
    game = two_quests()
    assert "rival-2" not in str(game.view(0).data())
    guesses = [game.resample(0, Random(seed)) for seed in range(20)]

    def coming(state, seat):
        return tuple(state.view(seat).data()["players"][str(seat + 1)]["quest_deck"])

    assert {coming(guess, 1) for guess in guesses} == {("rival-2",), ("spare-2",)}
    assert {coming(guess, 0) for guess in guesses} == {("own-2",)}


def test_a_rival_cannot_tell_whether_a_face_down_item_is_for_duels():
    def seen_by_the_defender(item):
        site = "{p1: [ranger], p2: [giak]}"
        pack = f"{{gold: 9, backpack: [{item}]}}"
        position = f"{{step: battle, p1: {pack}, locations: {{toran: {site}}}}}"
        game = arranged(table_of(game_with()), position)
        move(game, "battle toran", "attack ranger giak", "done", "done")
        assert game.facts()["step"] == "battle-items"
        return game.view(1).data()

    assert seen_by_the_defender("potion") == seen_by_the_defender("sword")


def test_a_guess_does_not_know_which_packed_item_is_a_recalled_legendary():
    own = "{gold: 1, hand: [sword], backpack: [moonstone up]}"
    game = arranged(table_of(game_with()), f"{{step: prepare-items, p1: {own}}}")
    move(game, "recall moonstone", "pack moonstone", "pack sword")
    guesses = [game.resample(1, Random(seed)).facts() for seed in range(20)]
    assert {facts["p1"]["backpack"][0] for facts in guesses} == {"moonstone", "sword"}


def test_a_rival_sees_stakes_gold_and_counts_but_no_hidden_card():
    game = arranged(table_of(game_with()), POSITION)
    own, rival = game.view(0).data(), game.view(1).data()
    mine, theirs = own["players"]["1"], rival["players"]["1"]

    def hidden(pile):
        return [(each["card"], each["stake"]) for each in pile if each["face_down"]]

    assert (hidden(mine["forces"]), hidden(theirs["forces"])) == ([("giak", 1)], [(None, 1)])
    assert (hidden(mine["backpack"]), hidden(theirs["backpack"])) == ([("sword", 0)], [(None, 0)])
    assert (theirs["gold"], theirs["hand"], theirs["deck"]) == (5, [None], [None])
    assert "giak" not in str(rival)
    assert "hammerdal" not in str(own)


def test_captured_works_are_seen_only_when_it_is_time_to_keep_or_raze():
    site = "{p1: [ranger], structure: {card: guard-tower, owner: p2, stake: 2}}"
    position = f"{{step: end-of-turn, p3: {{}}, locations: {{toran: {site}}}}}"
    game = arranged(table_of(game_with()), position)
    assert "guard-tower" not in str(game.view(0).data())
    move(game, "done")
    assert "guard-tower" in str(game.view(0).data())
    assert "guard-tower" not in str(game.view(2).data())


def test_the_order_of_the_location_deck_changes_from_game_to_game():
    places = [card("location", f"Place {number}") for number in range(4)]
    game = game_with(*places)
    deck = Deck("Places", {f"place-{number}": 1 for number in range(4)})
    table, tops = table_of(game, ante=0), set()
    for seed in range(40):
        state = table.deal([deck, deck], seed)
        move(state, "done")
        tops.add(state.facts()["location_deck"][0])
    assert tops == set(deck.listed)


def test_a_guess_fits_the_stakes_and_the_places_of_face_down_cards():
    own = "{hand: [ranger, guard-tower], deck: [drakkar, giak, potion], backpack: [sword]}"
    position = f"{{step: draw, p2: {own}, locations: {{toran: {{p2: [giak@2, ranger@3]}}}}}}"
    game = arranged(table_of(game_with()), position)
    guesses = [game.resample(0, Random(seed)).facts() for seed in range(30)]
    assert {facts["p2"]["backpack"][0] for facts in guesses} == {"sword", "potion"}
    guards = {each for facts in guesses for each in facts["locations"]["toran"]["p2"]}
    assert guards == {"giak@2", "giak@3", "ranger@3", "drakkar@3"}
