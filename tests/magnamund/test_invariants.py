"""Each invariant fails when the table is tampered with, and each secret is kept."""

from random import Random

import pytest
from magnamund_kit import arranged, card, game_with, move, opening, table_of

from cardwright.decks import Deck

POSITION = """
step: move-items
p1: {gold: 5, hand: [giak], deck: [ranger], backpack: [sword]}
p2: {hand: [lone-wolf]}
location_deck: [hammerdal]
locations:
  holmgard: {p1: [lone-wolf+sword+sword, ranger, giak@1]}
  toran: {p2: [ranger]}
"""


def piece(game, name):
    return next(each for each in game.board.pieces.values() if game.true_card(each).id == name)


def lose_a_card(game):
    game.decks[0].pop()


def copy_a_card(game):
    game.hands[0].append(game.decks[0][0])


def misplace_a_character(game):
    piece(game, "ranger").site = 1


def mint_gold(game):
    game.board.players[0].gold += 1


def overspend(game):
    game.spend(0, 6)


def stake_too_little(game):
    game.stake(piece(game, "giak"), 0)


def leave_gold_on_a_shown_card(game):
    game.stake(piece(game, "ranger"), 1)


def overfill_the_backpack(game):
    game.board.options.backpack = 0


def carry_a_third_weapon(game):
    sword = game.board.players[0].backpack.pop()
    game.show(sword)
    piece(game, "lone-wolf").items.append(sword)


def play_beyond_the_army_limit(game):
    game.note("character-played", game.board.players[0])


def keep_too_many_cards(game):
    game.board.options.hand_limit = -1
    game.note("discard-ended", game.board.players[0])


def show_a_second_legendary(game):
    game.put(game.hands[1].pop(), 1, game.board.sites[1], face_up=True)


def replay_a_dead_legendary(game):
    game.discard(piece(game, "lone-wolf"))
    show_a_second_legendary(game)


def repeat_a_location(game):
    game.location_deck.append(game.catalogue["toran"])


def lose_a_location(game):
    game.location_deck.pop()


def change_status_early(game):
    game.board.sites[1].controller = 0


def update_status_wrongly(game):
    change_status_early(game)
    game.note("status-updated")


@pytest.mark.parametrize(
    ("tamper", "invariant", "words"),
    [
        (lose_a_card, "cards", "Ranger is nowhere"),
        (copy_a_card, "cards", "Ranger is in two places"),
        (misplace_a_character, "cards", "counts as being elsewhere"),
        (mint_gold, "gold", "hold 7; gains and payments leave 6"),
        (overspend, "gold", "has -1 gold"),
        (stake_too_little, "gold", "less than its price"),
        (leave_gold_on_a_shown_card, "gold", "face up with gold on it"),
        (overfill_the_backpack, "backpack", "backpack holds 1"),
        (carry_a_third_weapon, "weapons", "more than 2 weapons"),
        (play_beyond_the_army_limit, "army", "3 in play and a limit of 3"),
        (keep_too_many_cards, "hand", "hand limit of 0"),
        (show_a_second_legendary, "legendary", "A second Lone Wolf"),
        (replay_a_dead_legendary, "legendary", "A second Lone Wolf"),
        (repeat_a_location, "locations", "in the game twice"),
        (lose_a_location, "locations", "Hammerdal has left the game"),
        (change_status_early, "status", "outside a status update"),
        (update_status_wrongly, "status", "Toran does not follow"),
    ],
)
def test_an_invariant_can_fail(tamper, invariant, words):
    table = table_of(game_with())
    game = arranged(table, POSITION)
    auditor = table.auditor(game)
    assert auditor.broken() == []
    tamper(game)
    broken = auditor.broken()
    assert {name for name, _ in broken} == {invariant}
    assert words in broken[0][1]


def building_helgedad(position):
    goals = [{"build": {"card": "helgedad"}}]
    table = table_of(game_with(opening("Trial"), card("quest", "Rise", goals=goals)))
    game = arranged(table, position)
    return game, table.auditor(game)


def test_the_quest_invariant_fails_when_a_needed_card_leaves_the_game(monkeypatch):
    game, auditor = building_helgedad("{step: discard, p1: {quest: rise, hand: [helgedad]}}")
    monkeypatch.setattr(type(game), "quest_needs", lambda *_: False)
    move(game, "discard helgedad")
    assert auditor.broken() == [("quest", "Helgedad left the game, though p1 needs it for Rise.")]


def test_the_quest_invariant_fails_when_a_stand_in_counts_too_soon(monkeypatch):
    site = "{p1: [ranger], structure: {card: guard-tower, owner: p1}}"
    position = f"{{step: status, p1: {{quest: rise, gold: 9}}, locations: {{toran: {site}}}}}"
    game, auditor = building_helgedad(position)
    monkeypatch.setattr(type(game.board), "lost", lambda *_: True)
    move(game, "done")
    assert auditor.broken() == [("quest", "p1 collected Rise without Helgedad.")]


def test_a_rival_cannot_tell_whether_a_face_down_item_is_for_duels():
    def seen_by_the_defender(item):
        site = "{p1: [ranger], p2: [giak]}"
        pack = f"{{gold: 9, backpack: [{item}]}}"
        position = f"{{step: battle, p1: {pack}, locations: {{toran: {site}}}}}"
        game = arranged(table_of(game_with()), position)
        move(game, "battle toran", "attack ranger giak", "done", "done")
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
    assert "giak@1" in own["locations"]["holmgard"]["p1"]
    assert "face-down@1" in rival["locations"]["holmgard"]["p1"]
    assert (own["p1"]["backpack"], rival["p1"]["backpack"]) == (["sword"], ["face-down"])
    assert (rival["p1"]["gold"], rival["hand_sizes"], rival["deck_sizes"]) == (5, [1, 1], [1, 0])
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
