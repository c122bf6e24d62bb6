"""What cards and effects are worth to the bot, in points. One influence is worth three."""

from attacks import *

PER_INFLUENCE = 3.0
PER_POWER = 2.0
PER_CARD = 1.5
# A resource every turn, and one that must be spent at once.
PER_INCOME = 1.2
PER_WINDFALL = 0.4


def usual_worth(effect: Effect) -> float:
    """In an ordinary position."""
    if effect.gain:
        return PER_WINDFALL * effect.gain.total
    if effect.power or effect.drain or effect.draw:
        return PER_POWER * (effect.power + effect.drain) + PER_CARD * effect.draw
    if effect.rally or effect.damage:
        return 0.8 * (effect.damage.amount if effect.damage else effect.rally)
    return 3.0 if effect.seek or effect.recover or effect.destroy else 1.5


def ability_worth(ability: Ability) -> float:
    likely = (2.0 if ability.per else 1.0) * (0.6 if ability.if_ or ability.behind else 1.0)
    if ability.produce:
        return likely * PER_INCOME * ability.produce.total
    if ability.influence:
        return likely * PER_INFLUENCE * ability.influence
    if ability.combat:
        narrow = 0.6 if ability.while_ or ability.against else 1.0
        return likely * narrow * ability.combat * (2.5 if ability.to else 1.0)
    if not ability.effects:
        return 1.5
    often = 3.0 if ability.when == "turn" else 1.0 if ability.when in ("played", "") else 0.5
    return likely * often * sum(usual_worth(effect) for effect in ability.effects)


def worth(card: Card) -> float:
    land = 0.4 * card.multiplier * card.catchment + 2 * PER_INCOME * card.yields.total
    body = card.combat + 0.3 * card.defence + 0.5 * card.capacity
    abilities = sum(ability_worth(ability) for ability in card.abilities)
    return PER_INFLUENCE * card.influence + land + body + abilities


def stake(card: Card) -> float:
    """What its owner would lose with it."""
    total = worth(card) - 0.5 * card.damage + PER_INCOME * card.income.total
    if card.leader:
        total += worth(card.leader)
    if card.type == SHIP:
        total += sum(stake(unit) for unit in card.controller.units if unit.ship is card)
    return total


def worth_on(effect: Effect, target: Card) -> float:
    if effect.damage and effect.damage.amount < target.life:
        return 0.6 * effect.damage.amount
    if effect.damage or effect.destroy:
        return stake(target)
    if effect.heal:
        return float(target.damage)
    return 0.0 if effect.exhaust and target.post else float(target.life)


def effect_worth(player: Player, effect: Effect) -> float:
    """Now, for one whose worth does not hang on what the player does next."""
    if effect.aim:
        each = [worth_on(effect, target) for target in effect.targets(player)]
        return sum(each) if effect.aim.each else max(each, default=0.0)
    if effect.drain:
        return PER_POWER * min(effect.drain, max(rival.power for rival in player.rivals))
    if effect.recover:
        return 0.6 * max((worth(c) for c in player.discard if effect.recover.fits(c)), default=0.0)
    return usual_worth(effect)
