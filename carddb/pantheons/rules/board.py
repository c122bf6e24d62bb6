"""What the rules and the abilities do to decks, to resources and to the cards in play."""

from words import *


def ask(player: Seat, step: str) -> None:
    """Before a decision: scenarios and the bot go by the name of its step."""
    game.decider, game.asking = player, step


def draw_cards(player: Seat, count: int) -> None:
    rest = count - len(player.deck)
    deal(player.deck, player.hand, count)
    if rest > 0 and player.discard:
        recycle_discard(player)
        deal(player.deck, player.hand, rest)


# ---- Resources and power ----


def gain_resources(player: Seat, stock: Stock) -> None:
    player.add_to_pool(stock, 1)
    log(f"{player} gains {stock}.")


def gain_power(player: Seat, power: int) -> None:
    if power:
        player.power += power
        log(f"{player} gains {power} power.")


def exploit(city: Card) -> None:
    city.exploited = True
    city.controller.add_to_pool(city.income, 1)
    log(f"{city.controller} exploits {city} for {city.income}.")


def pay(player: Seat, cost: Stock) -> None:
    """While the pool is short, the city that makes up most of the lack is exploited."""
    while not player.pool.covers(cost):
        lack = cost.less(player.pool)
        ready = [city for city in player.cities if not city.exploited]
        exploit(min(ready, key=lambda city: (lack.less(city.income).total, city.income.total)))
    player.add_to_pool(cost, -1)


def maintain(unit: Card) -> None:
    due = unit.due
    if due.total:
        pay(unit.controller, due)
        log(f"{unit.controller} pays {due} to maintain {unit}.")
    elif not unit.maintained:
        note_trait(unit, "forager")
    unit.maintained = True


def note_trait(unit: Card, trait: str) -> None:
    """The trait, if the unit has it, has spared it a rule."""
    for ability in unit.abilities:
        if ability.trait == trait:
            fired(unit, ability.nth)


# ---- Entering and leaving play ----


def add_to_realm(card: Card, player: Seat, host: Card | None = None) -> None:
    """A terrain lies under its host, and a leader or a hero leads it."""
    move(card, player.realm)
    card.host = host
    if host and card.type == TERRAIN:
        host.income = host.income.plus(card.yields, host.multiplier)
        host.terrains += 1
    elif host:
        host.leader = card
    elif card.can_stand_alone:
        card.is_unit, card.is_swift = True, card.has("swift")
        card.is_afloat = card.type == SHIP or card.has("seafaring")
        if not card.has("forager"):
            card.full_upkeep = card.cost if card.type in (ARMY, SHIP) else card.upkeep
        player.units.append(card)
    elif card.is_place:
        player.places.append(card)
    if card.type == CITY:
        player.cities.append(card)
    card.helpers = [source for source in player.boosters if may_help(source, card)]
    if any(ability.combat for ability in card.abilities):
        player.boosters.append(card)
        for each in player.realm:
            if may_help(card, each):
                each.helpers.append(card)
    if any(ability.discount is not None for ability in card.abilities):
        player.discounters.append(card)
    player.influence = influence_of(player)


def may_help(source: Card, card: Card) -> bool:
    is_near = source is card or source.host is card
    return any(a.to.fits(card) if a.to else is_near for a in source.abilities if a.combat)


def influence_of(player: Seat) -> int:
    total = 0
    for card in player.realm:
        total += card.influence
        for ability in card.abilities:
            if ability.influence:
                total += ability.influence * ability.times(player)
    return total


def destroy_card(card: Card) -> None:
    """Its terrain, leader and passengers go with it, and its garrison takes the field."""
    player, host = card.controller, card.host
    set_off("destroyed", card)
    log(f"{player} loses {card}.")
    if host and card.type == TERRAIN:
        host.income = host.income.plus(card.yields, -host.multiplier)
        host.terrains -= 1
    elif host:
        host.leader = None
    own = [player.units, player.places, player.cities, player.boosters, player.discounters]
    helped = [each.helpers for each in player.realm] if card in player.boosters else []
    for cards in own + helped + [game.attackers, game.defenders]:
        if card in cards:
            cards.remove(card)
    if game.target is card:
        game.target = None
    attached = [c for c in player.realm if c.host is card or c.ship is card or c.post is card]
    move(card, player.discard)
    player.influence = influence_of(player)
    for other in attached:
        if other.post is card:
            other.post = None
            log(f"{other} falls back to the patrol zone.")
        else:
            destroy_card(other)


def wound(unit: Card, damage: int) -> None:
    log(f"{unit} takes {min(damage, unit.life)} damage.")
    unit.damage += damage
    if unit.life <= 0:
        destroy_card(unit)


# ---- Where units stand ----


def party(unit: Card) -> list[Card]:
    """A unit, with any that it carries."""
    if unit.type != SHIP:
        return [unit]
    return [unit] + [other for other in unit.controller.units if other.ship is unit]


def take_the_field(unit: Card) -> None:
    maintain(unit)
    if unit.post:
        if unit.post.sea_only:
            note_trait(unit, "seafaring")
        unit.post, unit.moved = None, True


def set_out(unit: Card) -> None:
    """To deploy, or to attack."""
    take_the_field(unit)
    for each in party(unit):
        each.exploited = each.marching = True


# ---- Abilities that wait for a moment ----


def set_off(moment: str, card: Card) -> None:
    for ability in card.abilities:
        if ability.when == moment and ability.times(card.controller):
            game.wait_for(card, ability)


def set_off_in_battle(moment: str, player: Seat, side: list[Card]) -> None:
    """A card that can fight counts only if it is on that side, or leads one that is."""
    for card in player.realm:
        if not card.can_fight or card in side or (card.host is not None and card.host in side):
            set_off(moment, card)
