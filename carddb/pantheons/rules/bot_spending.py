"""Which card the bot plays, and where."""

from bot_outlook import *


def first_city_worth(card: Card) -> float:
    land = card.multiplier * min(card.catchment, 3)
    return land + card.influence - 0.7 * card.power - 3 * card.sea_only


def power_price(me: Player, power: int) -> float:
    """Power is cheap while the places in hand do not need it all."""
    if power == 0:
        return 0.0
    spare = me.power
    for card in me.hand:
        if card.is_place and next(each for each in me.hand if each.id == card.id) is card:
            spare -= card.power
    return power * PER_POWER * (1.0 if spare < 0 else 0.7 if spare < 3 else 0.35)


def shopping(me: Player, means: Stock) -> tuple[float, Stock]:
    """What the hand could buy with those means: its worth, and what would be left."""
    total = 0.0
    lasting = [c for c in me.hand if c.cost.total and c.type != EVENT and is_allowed(me, c)]
    for card in sorted(lasting, key=lambda each: -worth(each)):
        cost, power = price(me, card)
        if means.covers(cost) and power <= me.power + means.magic:
            total, means = total + worth(card), means.less(cost)
    return total, means


def wish(me: Player, card: Card) -> float:
    """How much the player wants it in hand."""
    if me.has_one(card):
        return 0.1 * worth(card)
    if card.type == TERRAIN:
        return terrain_worth(me, card)
    if card.type == CITY:
        others = sum(other.type == CITY and other.id != card.id for other in me.hand)
        return (worth(card) - card.power) / (1 + 0.3 * others)
    if card.type != EVENT and not is_allowed(me, card):
        return 0.4 * worth(card)
    return worth(card) / max(sum(other.id == card.id for other in me.hand), 1)


def terrain_worth(me: Player, terrain: Card) -> float:
    """Scarce resources that the hand asks for count most."""
    had, wanted, crops = NOTHING, Stock(provisions=2, materials=2, money=2), terrain.yields
    for city in me.cities:
        had = had.plus(city.income)
    for card in me.hand:
        wanted = wanted.plus(card.cost)
    return (
        2.0
        + crops.provisions * wanted.provisions / (1 + had.provisions)
        + crops.materials * wanted.materials / (1 + had.materials)
        + crops.money * wanted.money / (1 + had.money)
    )


def wins(me: Player, card: Card) -> bool:
    return card.influence > 0 and me.influence + card.influence >= options.goal


def eagerness(me: Player, card: Card, means: Stock) -> float:
    """Above 0 for a card that is worth playing now. The higher it is, the sooner."""
    if wins(me, card):
        return 1000.0
    if card.type == TERRAIN:
        return 100 + terrain_worth(me, card)
    cost, power = price(me, card)
    if card.type == CITY:
        return 50 + worth(card) / (1 + power)
    if on_play := card.on_play:
        points = sum(effect_now(me, effect, cost, means) for effect in on_play.effects)
        if points > 0.0:
            points -= power_price(me, power) + 0.4 * cost.total
        # Cards that fetch or pay for others come before them.
        return 0.0 if points <= 0.0 else points if cost.total else 60 + points
    points = worth(card)
    if card.type == MONSTER:
        power = min(0 if way.card else power - way.number for way in offerings(me, card, means))
    if card.type == SHIP and any(other.type == LOCATION for other in me.hand):
        points += 0 if any(unit.type == SHIP for unit in me.units) else 4
    return points - power_price(me, power) * (0.5 if card.is_place else 1.0)


def effect_now(me: Player, effect: Effect, cost: Stock, means: Stock) -> float:
    if effect.gain or effect.harvest:
        richer = means.less(cost).plus(effect.gain or crop(me, effect.harvest))
        return shopping(me, richer)[0] - shopping(me, means)[0]
    if effect.march or effect.exhaust:
        return opening(me, effect, means)
    return effect_worth(me, effect)


def opening(me: Player, effect: Effect, means: Stock) -> float:
    """What it adds to this turn's best attack."""
    units, targets = available(me), effect.targets(me)
    if not units or not targets:
        return 0.0
    if effect.march:
        deployed = targets if effect.march.each else [max(targets, key=lambda unit: unit.life)]
        after = troops_of(units, means, deployed, False).best_strike()
    else:
        after = troops_of(units, means, NO_FOES, effect.aim.each or len(targets) < 3).best_strike()
    if after is None:
        return 0.0
    before = best_attack(me, means)
    return after.gain - (before.gain if before else 0.0)


def site_worth(card: Card, action: Action) -> float:
    site = action.card
    if card.type == TERRAIN:
        merit = site.multiplier + 0.05 * defence_of(site) + 0.6 * site.sea_only
        return merit - 2 * is_exposed(site)
    if card.type == LOCATION:
        return float(-force_of(site))
    if action.verb == "at":
        return need(site)
    if card.type == HERO:
        # Alone it fights as well, and does not die with another card.
        return -1.0
    return 10.0 + site.life if site.type == ARMY else need(site)


def voyage_wanted(me: Player) -> Card | None:
    """A special location in hand that only waits for a ship."""
    for card in me.hand:
        if card.defence and card.power <= me.power and not me.has_one(card):
            return card
    return None
