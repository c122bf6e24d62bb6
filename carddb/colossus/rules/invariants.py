"""What must hold at every decision. `rules check` tests these, and so does every scenario."""

from table import *


@invariant
def points() -> None:
    for player in players:
        assert player.spent >= 0, f"{player} has recovered more Locus Points than they spent."


@invariant
def level() -> None:
    for card in game.waiting:
        gems = [gem for gem in card.controller.gems if gem.colour == card.colour]
        assert len(gems) >= card.level, f"{card} is being played below its Gem Level."


@invariant
def once_a_turn() -> None:
    for player in players:
        assert player.sets >= 0, f"{player} has set a Locus card once too often."


@invariant
def unique() -> None:
    for player in players:
        cards = [card for card in player.gems + player.field if card.unique]
        assert len(one_of_each(cards)) == len(cards), f"{player} has two of one unique card."


@invariant
def gems() -> None:
    for player in players:
        for card in player.gems + player.captured:
            assert card.type == GEM, f"{player}'s Colossus bears {card}, which is no Gem."


@invariant
def followers() -> None:
    on_fields = players[0].field + players[1].field
    assert len(on_fields) == len(game.followers), "A Follower is both on and off the field."
    for card in on_fields:
        assert card.type == FOLLOWER, f"{card} is on the field, but is no Follower."


@invariant
def damage() -> None:
    for card in game.followers:
        most = card.stats.defence if options.lethal == "exceeds" else card.stats.defence - 1
        assert card.damage <= most or not game.asking, f"{card} stands with {card.damage} damage."


@invariant
def x_play_order() -> None:
    for play in game.chain[1:]:
        assert not play.whole or play.card.type == SNAP, f"{play.card} was played in X-Play."
    if game.asking == "main":
        waits = len(game.chain) + len(game.triggered) + len(game.waiting) + len(game.kind)
        assert waits == 0, "The Main Phase goes on with something still unresolved."


@invariant
def attack_and_block() -> None:
    if game.attacker and game.attacker.new:
        is_fleet = any(ability.fleet for ability in game.attacker.abilities)
        assert is_fleet, f"{game.attacker} attacks in the turn in which it arrived."
    if game.attacker and game.blocker:
        assert game.blocker.soars or not game.attacker.soars, f"{game.blocker} blocks, but cannot."


@invariant
def deck_out() -> None:
    for player in players:
        assert player.deck or not game.asking, f"{player}'s Deck is empty, but the game goes on."
