"""Playing a card: name it, choose where it goes, and pay."""

from geography import *


def price(player: Player, card: Card) -> tuple[Stock, int]:
    """The resources and the power that it costs now."""
    cost, power = card.cost, card.power
    for source in player.discounters:
        for ability in source.abilities:
            if ability.discount and ability.for_.fits(card):
                cost = cost.less(ability.discount.stock)
                power = max(power - ability.discount.power, 0)
    return cost, power


def offerings(player: Player, monster: Card, means: Stock) -> list[Action]:
    """The ways to meet its power cost: with some magic in its place, or with an artifact."""
    cost, power = price(player, monster)
    amounts = range(max(power - player.power, 0), min(power, means.magic - cost.magic) + 1)
    ways = [Action("magic", number=magic) for magic in amounts]
    for card in player.realm:
        is_ready = card.type == ARTIFACT and power > 0 and not card.exploited
        if is_ready and any(a.summon.fits(monster) for a in card.abilities if a.summon):
            ways.append(Action("summon", card))
    return ways


def can_afford(player: Player, card: Card, means: Stock) -> bool:
    cost, power = card.cost, card.power
    if player.discounters:
        cost, power = price(player, card)
    if not means.covers(cost):
        return False
    return power <= player.power or (card.type == MONSTER and bool(offerings(player, card, means)))


def is_allowed(player: Player, card: Card) -> bool:
    """Whether a card that stays in play could be played now, cost apart."""
    if card.type == CITY:
        return player.cities_played < options.cities_per_turn and not player.has_one(card)
    if card.type == TERRAIN:
        return player.terrains_played < options.terrains_per_turn and has_site(player, card)
    return (not needs_placing(card) or has_site(player, card)) and not player.has_one(card)


def may_play(player: Player, card: Card, means: Stock) -> bool:
    if card.type == EVENT or card.type == POWER:
        on_play = card.on_play
        return (
            on_play is not None and can_afford(player, card, means) and on_play.is_possible(player)
        )
    return game.defender is None and can_afford(player, card, means) and is_allowed(player, card)


def plays(player: Player, means: Stock) -> list[Action]:
    """`done`, then the cards and Powers. In a battle, only those that are marked for it."""
    actions = [Action("done")]
    for card in player.hand:
        if may_play(player, card, means) and not is_on_offer(card, actions):
            actions.append(Action("play", card))
    for card in player.powers:
        if may_play(player, card, means) and not is_on_offer(card, actions):
            actions.append(Action("invoke", card))
    return actions


def is_on_offer(card: Card, actions: list[Action]) -> bool:
    return any(action.card is not None and action.card.id == card.id for action in actions)


def add_exploits(player: Player, actions: list[Action]) -> None:
    for city in player.cities:
        if not city.exploited and city.terrains:
            actions.append(Action("exploit", city))


def play_from_hand(player: Player, card: Card) -> None:
    move(
        card, player.spent if card.type == POWER else player.events if card.on_play else player.laid
    )
    site: Action | None = None
    offering: Action | None = None
    if needs_placing(card):
        ask(player, "place")
        site = decide(player, sites(player, card))
    if card.type == MONSTER:
        ways = offerings(player, card, player.means())
        if len(ways) > 1 or ways[0].verb == "summon" or ways[0].number:
            ask(player, "offer")
            offering = decide(player, ways)
    pay_for(player, card, offering)
    if on_play := card.on_play:
        carry_out(player, card, on_play)
    else:
        put_into_play(player, card, site)
        react()


def pay_for(player: Player, card: Card, offering: Action | None) -> None:
    cost, power = price(player, card)
    if offering and offering.verb == "magic":
        cost, power = cost.plus(Stock(magic=offering.number)), power - offering.number
    elif offering:
        offering.card.exploited, power = True, 0
        log(f"{player} exploits {offering.card} to summon {card}.")
        for ability in offering.card.abilities:
            if ability.summon and ability.summon.fits(card):
                fired(offering.card, ability.nth)
    for source in player.discounters:
        for ability in source.abilities:
            if ability.discount and ability.for_.fits(card):
                fired(source, ability.nth)
    pay(player, cost)
    player.power -= power
    if cost.total or power:
        log(f"{player} pays {told(cost, power)}.")


def put_into_play(player: Player, card: Card, site: Action | None) -> None:
    log(f"{card} enters play.")
    before = player.influence
    player.cities_played += card.type == CITY
    player.terrains_played += card.type == TERRAIN
    if site and (card.type == TERRAIN or site.verb == "lead"):
        add_to_realm(card, player, site.card)
        if card.type == TERRAIN and site.card.exploited:
            gain_resources(player, NOTHING.plus(card.yields, site.card.multiplier))
    else:
        add_to_realm(card, player)
        if site and card.is_unit:
            card.post = site.card
        elif site:
            for unit in party(site.card):
                unit.exploited = True
    card.new = card.maintained = True
    set_off("played", card)
    if player.influence != before:
        note_influence(player)


def note_influence(player: Player) -> None:
    for card in player.realm:
        for ability in card.abilities:
            if ability.influence and ability.times(player):
                fired(card, ability.nth)
    log(f"{player} now has {player.influence} influence.")
    if player.influence >= options.goal:
        log(f"{player} manifests.")
        win(player, "influence")
