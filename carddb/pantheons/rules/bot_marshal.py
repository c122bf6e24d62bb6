"""Where the bot's units stand: at home, on patrol, on the march or aboard."""

from bot_spending import *

# The share of a rival's whole strength that is expected to meet an army on the march.
RESPONSE = 0.4


def offered(actions: list[Action], verb: str, card: Card) -> Action | None:
    return next((each for each in actions if each.card is card and each.verb == verb), None)


def upkeep_choice(me: Player, actions: list[Action]) -> Action:
    """Pay for an attack or a voyage, then for a patrol that is needed, then from what is spare."""
    owed = sorted([a for a in actions if a.verb == "pay"], key=lambda a: -force_of(a.card))
    means, patrol = me.means(), [u for u in me.units if u.post is None and u.ship is None]
    strike = troops_of(patrol, means, NO_FOES, False).best_strike()
    is_sailing = voyage_wanted(me) is not None
    for action in owed:
        unit = action.card
        sails = is_sailing and (unit.type == SHIP or unit.ship is not None)
        if (strike and (unit.ship or unit) in strike.units) or sails or not has_quarters(unit):
            return action
    threats = [threat_to(place) for place in me.places if is_exposed(place)]
    if len(threats) > 1 and sum(force_of(unit, INTERCEPTING) for unit in patrol) >= min(threats):
        return owed[0]
    if len(threats) == 1:
        return actions[0]
    spare = shopping(me, means)[1]
    return next((action for action in owed if spare.covers(action.card.due)), actions[0])


def voyage_move(me: Player, actions: list[Action], means: Stock) -> Action | None:
    """The next move towards winning a special location."""
    location = voyage_wanted(me)
    if location is None or not means.covers(location.cost) or has_site(me, location):
        return None
    if not any(unit.type == SHIP for unit in me.units):
        return None
    fit = [
        unit
        for unit in me.units
        if not (unit.type == SHIP or unit.exploited or unit.ferried or unit.ship)
        if overcomes(unit, location)
    ]
    if boarding := [each for each in actions if each.verb == "board" and each.card in fit]:
        return min(boarding, key=lambda each: each.card.due.total)
    if any(ship.type == SHIP and ship.in_field and not ship.exploited for ship in me.units):
        return next((each for each in actions if each.verb == "patrol" and each.card in fit), None)
    for action in actions:
        if action.verb == "patrol" and action.card.type == SHIP:
            costs = action.card.due.plus(location.cost)
            if any((u.in_field or not u.moved) and means.covers(costs.plus(u.due)) for u in fit):
                return action
    return None


def posting(me: Player, actions: list[Action], busy: list[Card], means: Stock) -> Action | None:
    """`busy` are those that will attack this turn."""
    free: list[Card] = [a.card for a in actions if a.verb == "deploy" and a.card not in busy]
    if not free:
        return None
    units: list[Card] = []
    for unit in in_marching_order(free):
        if means.covers(unit.due):
            means = means.less(unit.due)
            units.append(unit)
    if not units:
        return None
    worst = 0
    threatened: list[Card] = []
    for place in me.places:
        if threat := threat_to(place):
            threatened.append(place)
            if threat > worst and threat > defence_of(place):
                worst = threat
    spare = [unit for unit in units if unit.post is None or unit.post not in threatened]
    if worst == 0:
        return advance(me, actions, spare)
    if guard_of(me, None) > worst + 1:
        return None
    # Patrol, unless that would give up a city that its garrison can hold.
    is_strong = sum(force_of(unit, INTERCEPTING) for unit in units) >= worst
    guard = next((unit for unit in (units if is_strong else spare) if unit.post), None)
    return offered(actions, "patrol", guard) if guard else None


def advance(me: Player, actions: list[Action], units: list[Card]) -> Action | None:
    """Deploy a force that the weakest of a rival's places could not be saved from."""
    on_the_way = [u for u in me.units if u.marching and u.exploited and u.ship is None]
    spare = units if on_the_way else [unit for unit in units if not unit.is_swift]
    if not spare:
        return None
    host = spare + on_the_way
    forces = [force_of(unit) for unit in host]
    passenger = max((forces[at] for at, unit in enumerate(spare) if not unit.is_afloat), default=0)
    best: Card | None = None
    for rival in me.rivals:
        whole = sum(force_of(unit, INTERCEPTING) for unit in rival.units if unit.ship is None)
        is_losing = rival.influence >= me.influence + 2 and rival.influence >= 0.7 * options.goal
        response = whole * RESPONSE * (0.6 if is_losing else 1.0)
        for place in rival.places:
            force = sum(forces[at] for at, unit in enumerate(host) if reaches(unit, place, True))
            if place.sea_only and any(unit.type == SHIP for unit in host):
                force += passenger
            is_beaten = force > response and force > defence_of(place) + 1
            if is_beaten and (best is None or prize(place) > prize(best)):
                best = place
    if best is None:
        return None
    able = [unit for unit in host if reaches(unit, best, True)]
    if best.sea_only:
        for action in actions:
            if action.verb == "board" and action.card in spare and action.target in able:
                return action
        for ship in able:
            if ship.type == SHIP and ship.post and ship in spare:
                return offered(actions, "patrol", ship)
    first = next((unit for unit in spare if unit in able), None)
    return offered(actions, "deploy", first) if first else None
