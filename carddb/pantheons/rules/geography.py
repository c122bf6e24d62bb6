"""Where a card may be played, where a unit may go, and how strong it is there."""

from table import *

NO_FOES: list[Card] = []


def strength(card: Card, role: str, foes: list[Card]) -> int:
    """A unit's combat value as it stands, or what a place adds to its own defence."""
    return card.life + card.led + (bonuses(card, role, foes) if card.helpers else 0)


def bonuses(card: Card, role: str, foes: list[Card]) -> int:
    total = 0
    for source in card.helpers:
        for ability in source.abilities:
            if ability.combat:
                total += ability.bonus(source, card, role, foes)
    return total


def needs_placing(card: Card) -> bool:
    return card.can_fight or card.type == TERRAIN or card.defence > 0


def takes(city: Card, card: Card) -> bool:
    """Whether that terrain or unit may be played there."""
    if card.type == TERRAIN:
        return city.terrains < city.catchment and not city.new
    is_home = card.region == "" or card.region == city.region
    return card.can_stand_alone and is_home and (city.port or card.type != SHIP)


def overcomes(unit: Card, location: Card) -> bool:
    return unit.type != MONSTER and strength(unit, ATTACKING, NO_FOES) > location.defence


def can_win(ship: Card, location: Card) -> bool:
    if ship.type != SHIP or ship.exploited:
        return False
    return any(unit.ship is ship and overcomes(unit, location) for unit in ship.controller.units)


def may_lead(card: Card, host: Card) -> bool:
    is_free = host.leader is None and (host.type == CITY or host.type == ARMY)
    return is_free and (card.type == LEADER or card.type == HERO)


def sites(player: Player, card: Card) -> list[Action]:
    if card.type == LOCATION:
        return [Action("at", ship) for ship in player.units if can_win(ship, card)]
    hosts = [Action("lead", host) for host in player.realm if may_lead(card, host)]
    return [Action("at", city) for city in player.cities if takes(city, card)] + hosts


def has_site(player: Player, card: Card) -> bool:
    if card.type == LOCATION:
        return any(can_win(ship, card) for ship in player.units)
    if any(takes(city, card) for city in player.cities):
        return True
    return card.type in (LEADER, HERO) and any(may_lead(card, host) for host in player.realm)


def can_walk_out(unit: Card) -> bool:
    """Whether it is in the patrol zone, or can get there without a ship."""
    return unit.post is None or not unit.post.sea_only or unit.is_afloat


def can_enter(unit: Card, city: Card) -> bool:
    if unit.type == SHIP:
        return city.port
    return not city.sea_only or unit.ship is not None or unit.is_afloat


def has_quarters(unit: Card) -> bool:
    return any(can_enter(unit, city) for city in unit.controller.cities)


def is_near(unit: Card, target: Card) -> bool:
    """Whether it can strike without having been deployed."""
    return unit.is_on_watch if target.is_unit else unit.home == target.region


def can_meet(is_ship: bool, is_afloat: bool, on_coast: bool, at_sea: bool) -> bool:
    """Ships attack only what is on the coast or at sea, and land units nothing that is at sea."""
    return is_afloat if at_sea else on_coast or not is_ship


def can_cross(is_afloat: bool, over_sea: bool) -> bool:
    return is_afloat or not over_sea


def reaches(unit: Card, target: Card, deployed: bool = False) -> bool:
    """With `deployed`, whether it would reach once deployed."""
    is_in_range = deployed or unit.marching or unit.is_swift or is_near(unit, target)
    return is_in_range and has_way(unit, target)


def has_way(unit: Card, target: Card) -> bool:
    over_sea = target.sea_only or not can_walk_out(unit)
    if not can_cross(unit.is_afloat, over_sea) and not is_near(unit, target):
        return False
    on_coast = target.port or target.sea_only
    return can_meet(unit.type == SHIP, unit.is_afloat, on_coast, target.type == SHIP)
