"""What must be true at every decision."""

from geography import *


@invariant
def accounts_add_up() -> None:
    for player in players:
        assert player.power >= 0, f"{player} has spent power that they did not have."
        assert player.pool.covers(NOTHING), f"{player} has spent resources that they did not have."
        assert player.influence == influence_of(player), f"{player}'s influence is miscounted."
        is_short = player.influence < options.goal
        assert is_short or game.asking != "discard", f"{player} has won, but the game goes on."
        for city in player.cities:
            land = sum(card.yields.total for card in player.realm if card.host is city)
            assert city.income.total == land * city.multiplier, f"{city} yields the wrong amount."
            held = sum(card.host is city and card.type == TERRAIN for card in player.realm)
            assert city.terrains == held, f"{city} has miscounted its terrains."
        assert game.defender or not player.rallied, f"{player}'s rally has outlasted its battle."


@invariant
def cards_enter_play_where_they_may() -> None:
    """Only this turn's, since a position may be more crowded than play allows."""
    player = game.player
    cities = sum(card.new for card in player.cities)
    terrains = [card for card in player.realm if card.new and card.type == TERRAIN]
    assert cities <= options.cities_per_turn, f"{player} has played too many cities."
    assert len(terrains) <= options.terrains_per_turn, f"{player} has played too many terrains."
    for card in terrains:
        assert card.host.terrains <= card.host.catchment, f"{card.host} has no room for {card}."
    for card in player.realm:
        if card.new and card.is_unique:
            assert sum(c.id == card.id for c in player.realm) == 1, f"{player} has two of {card}."
        if card.new and card.post and card.region and not card.moved:
            assert card.region == card.home, f"{card} was built outside {card.region}."


@invariant
def cards_are_in_their_places() -> None:
    for card in cards_in_play():
        if card.type == TERRAIN or (card.can_fight and not card.is_unit):
            assert card.host, f"{card} has outlasted the card that it was on."
            is_alone = card.type == TERRAIN or card.host.leader is card
            assert is_alone, f"{card.host} has no room for {card}."
        if card.is_unit:
            assert 0 <= card.damage < card.combat, f"{card} is in play with {card.damage} damage."
        if card.post:
            is_held = card.post in card.controller.cities and (card.post.port or card.type != SHIP)
            assert is_held, f"{card} is not in a city that can hold it."
        if card.ship:
            has_room = len(party(card.ship)) - 1 <= card.ship.capacity
            assert card.ship.in_field and has_room, f"{card.ship} cannot carry {card}."


@invariant
def upkeep_is_paid() -> None:
    if game.asking == "attack" or game.asking == "discard":
        for unit in game.player.units:
            assert unit.post or unit.due.total == 0, f"{unit} is in the field unpaid."
