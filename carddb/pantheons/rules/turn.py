"""The order of play: the set-up, and the steps of a turn."""

from attacks import *


def set_up() -> None:
    for player in players:
        for card in player.deck:
            if card.type == GOD:
                enthrone(player, card)
            elif card.type == POWER:
                move(card, player.powers)


def enthrone(player: Player, god: Card) -> None:
    add_to_realm(god, player)
    played(god)
    player.power = god.starting_power + for_seat(options.seat_power, player)
    log(f"{player} is {god}, with {player.power} power.")


def play() -> None:
    first_cities()
    for player in turns():
        ready(player)
        upkeep(player)
        draw_step(player)
        build(player)
        attack(player)
        discard_step(player)


@step
def first_cities() -> None:
    for player in players:
        reveal(player.deck, to=player)
        ask(player, "found")
        action = decide(player, foundings(player))
        if action.verb == "found":
            move(action.card, player.laid)
        # The city may draw cards as it is played.
        shuffle(player.deck)
        if player.laid:
            play_from_hand(player, player.laid.top)
    for player in players:
        player.add_to_pool(player.pool, -1)
        draw_cards(player, options.opening_hand + for_seat(options.seat_cards, player))


def foundings(player: Player) -> list[Action]:
    cities = [c for c in player.deck if c.type == CITY and can_afford(player, c, NOTHING)]
    return [Action("found", city) for city in one_of_each(cities)] or [Action("done")]


@step
def ready(player: Player) -> None:
    player.cities_played = player.terrains_played = 0
    for card in player.realm:
        card.exploited = card.new = card.maintained = card.moved = card.ferried = False
    player.power += options.power_per_turn
    log(f"{player} has {player.influence} influence and {player.power} power.")
    for card in player.realm:
        for ability in card.abilities:
            if ability.produce and ability.times(player):
                fired(card, ability.nth)
                player.add_to_pool(ability.produce, 1)
                log(f"{card} produces {ability.produce}.")
        set_off("turn", card)
    react()


@step
def draw_step(player: Player) -> None:
    draw_cards(player, options.draw)


@step
def discard_step(player: Player) -> None:
    ask(player, "discard")
    while len(player.hand) > options.hand_limit:
        move(choose(player, "discard", one_of_each(player.hand)), player.discard)
    decide(player, [Action("done")])
    for each in players:
        each.add_to_pool(each.pool, -1)
        if each.events:
            move(each.events, each.discard)
    for unit in player.units:
        unit.marching = unit.marching and unit.exploited
