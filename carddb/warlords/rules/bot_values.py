"""What characters, hits and effects are worth to the bot. A hit on a middling Warrior is 3."""

from playing import *

A_CARD = 1.5
AN_EXPERIENCE = 0.4
# For attack, defense, command and damage.
STAT_WORTHS = [1.0, 1.2, 0.25, 3.0]


def worth(character: Card) -> float:
    if character is character.owner.warlord:
        return 50.0
    attack, extras = character.stats[ATTACK], len(character.abilities) + 1.5 * len(character.items)
    return (8.0 + attack if character.is_leader else 0.7 * attack) + extras


def share_lost(character: Card, damage: int) -> float:
    """Of its remaining health, with a little more for a kill."""
    left = max(health_of(character), 1)
    return 1.2 if damage >= left else damage / left


def blow(attacker: Card, defender: Card, boost: Change, shield: Change) -> float:
    """If the two had these changes as well."""
    defense = stat_of(defender, DEFENSE, attacker, shield.defense)
    if stat_of(attacker, ATTACK, defender, boost.attack) <= defense:
        return 0.0
    return worth(defender) * share_lost(defender, stat_of(attacker, DAMAGE, defender, boost.damage))


def best_blow(attacker: Card, boost: Change) -> float:
    foes = [foe for foe in attacker.site.characters if is_attackable(attacker.owner, foe)]
    return max((blow(attacker, foe, boost, NO_CHANGE) for foe in foes), default=0.0)


def item_worth(item: Card, bearer: Card) -> float:
    total, is_warlord = 0.0, bearer is bearer.owner.warlord
    for ability in item.abilities:
        if ability.boost is None:
            total += 0.8 if is_warlord else 1.5
            continue
        times = (ability.per.times(bearer) if ability.per else 1) * (3 if ability.who else 1)
        for which, each in enumerate(STAT_WORTHS):
            # A Warlord is seldom there to be attacked, and hits most things already.
            need = 0.4 if is_warlord and which != DAMAGE else 1.0
            total += each * ability.boost.at(which) * times * need * (0.6 if ability.if_ else 1.0)
    return total


def item_gain(item: Card, bearer: Card) -> float:
    gain = item_worth(item, bearer)
    if bearer.items and (worn := in_the_way(item, bearer)):
        gain -= sum(sorted([item_worth(each, bearer) for each in worn])[: item.bulk])
    return gain * (1 + 0.1 * min(health_of(bearer), 6))


def location_worth(card: Card, player: Player) -> float:
    """What its boosts would do for this player's force, less what they would do for enemies."""
    total = 0.0
    for ability in card.abilities:
        if ability.boost and (who := ability.who):
            change = sum(each * ability.boost.at(at) for at, each in enumerate(STAT_WORTHS))
            for each in game.characters:
                if each.owner is player:
                    total += change if who.side != "enemy" and who.fits(each) else 0.0
                elif each.team != player.team and who.side != "yours" and who.fits(each):
                    total -= change / (len(players) - 1)
    return total


@dataclass(eq=False)
class Clash:
    """The attack that waits, if any, with what the Tactics on it are sure to give each side."""

    attacker: Card | None = None
    defender: Card | None = None
    boost: Change = NO_CHANGE
    shield: Change = NO_CHANGE

    def harm(self) -> float:
        if self.attacker is None:
            return 0.0
        return blow(self.attacker, self.defender, self.boost, self.shield)


def clash_in_chain(foresees: bool) -> Clash:
    if not game.chain or game.chain[0].card:
        return Clash()
    attacker, defender = game.chain[0].ctx.me, game.chain[0].ctx.foe
    boost = shield = NO_CHANGE
    for link in game.chain:
        if foresees and link.card and (on_use := link.card.on_use):
            for each in on_use.do:
                if each.gets and not each.roll:
                    if is_touched(each, link.ctx, attacker):
                        boost = boost.plus(each.gets, each.times(link.ctx))
                    if is_touched(each, link.ctx, defender):
                        shield = shield.plus(each.gets, each.times(link.ctx))
    return Clash(attacker, defender, boost, shield)


def is_touched(effect: Effect, ctx: Context, character: Card) -> bool:
    return effect.each.reaches(ctx, character) if effect.each else effect.subject(ctx) is character


def best_gain(ability: Ability, ctx: Context, clash: Clash) -> float:
    """At its best target, if it takes one."""
    if ability.target is None:
        return ability_gain(ability, ctx, clash)
    best = -99.0
    for each in ability.target.among(ctx):
        best = max(best, ability_gain(ability, aimed(ctx, each), clash))
    return best


def aimed(ctx: Context, target: Card) -> Context:
    return Context(ctx.you, ctx.site, ctx.me, ctx.foe, target, ctx.answers)


def ability_gain(ability: Ability, ctx: Context, clash: Clash) -> float:
    total = 0.0
    for each in ability.do:
        total += effect_gain(each, ctx, clash) * ((7 - each.roll) / 6 if each.roll else 1.0)
    return total


def effect_gain(effect: Effect, ctx: Context, clash: Clash) -> float:
    if effect.each:
        return sum(touch_gain(effect, ctx, each, clash) for each in effect.each.among(ctx))
    if effect.is_about_characters:
        one = effect.subject(ctx)
        return touch_gain(effect, ctx, one, clash) if one else 0.0
    if effect.cancel:
        link = game.chain[ctx.answers]
        if link.card is None:
            return clash.harm()
        return ability_gain(link.card.on_use, link.ctx, clash) if link.card.on_use else 0.0
    if effect.foil:
        return 4.0 * sum(len(each.plot) for each in players if is_enemy(ctx.you, each))
    cards = effect.draw + min(effect.recall, len(ctx.you.portal_pile))
    return A_CARD * cards + 0.4 * effect.cast_away


def touch_gain(effect: Effect, ctx: Context, one: Card, clash: Clash) -> float:
    good = good_for(one, effect, effect.times(ctx), clash)
    return good if one.team == ctx.you.team else -good


def good_for(one: Card, effect: Effect, times: int, clash: Clash) -> float:
    if effect.damage:
        return -worth(one) * share_lost(one, effect.damage * times)
    if effect.heal:
        healed = min(one.wounds, effect.heal * times)
        return worth(one) * healed / (max(health_of(one), 0) + healed + 1)
    if effect.gets and one.site:
        change = NO_CHANGE.plus(effect.gets, times)
        return balance(one, change, clash) - balance(one, NO_CHANGE, clash)
    if effect.again:
        return best_blow(one, NO_CHANGE) if one.attacked and one.site and not game.chain else 0.0
    if effect.send_home:
        if one is clash.defender:
            return clash.harm() * (1.5 if health_of(one) <= 2 else 0.3)
        return -clash.harm() - 1 if one is clash.attacker else -0.5
    if effect.disarm:
        return -sum(item_worth(item, one) for item in one.items)
    if effect.banish or effect.revive:
        return worth(one) if effect.revive else -worth(one)
    return AN_EXPERIENCE * effect.experience * one.is_leader


def balance(one: Card, change: Change, clash: Clash) -> float:
    """The blows that it would deal this turn with that change, less those that it may take."""
    if one is clash.attacker:
        return blow(one, clash.defender, clash.boost.plus(change), clash.shield)
    if one.owner is game.player:
        return 0.0 if one.attacked else best_blow(one, change)
    shield = clash.shield.plus(change) if one is clash.defender else change
    threat = 0.0
    for each in one.site.characters:
        if each.owner is game.player and not each.attacked:
            threat += 0.4 * blow(each, one, NO_CHANGE, shield)
    if one is clash.defender:
        threat += blow(clash.attacker, one, clash.boost, shield)
    return -threat
