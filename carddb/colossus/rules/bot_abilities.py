"""For the bot: what an ability would gain if it resolved now."""

from bot_outlook import *


def best_gain(look: Outlook, ability: Ability, source: Card) -> float:
    if not ability.aims():
        return gain_of(look, ability, source, None)
    gains = [gain_of(look, ability, source, each.card) for each in ability.aims_at(source)]
    return max(gains) if gains else 0.0


def gain_of(look: Outlook, ability: Ability, source: Card, target: Card | None) -> float:
    total = 0.0
    for effect in ability.do:
        if not effect.is_about_followers():
            total += effect_gain(look, effect, target)
            continue
        for card in ability.subjects(source, target):
            total += to_owner(look, effect, card) * (1.0 if card.controller is look.me else -1.0)
    return total


def effect_gain(look: Outlook, effect: Effect, target: Card | None) -> float:
    me, rival = look.me, look.rival
    new_gem = 0.8 + 0.5 * min(look.own_gem, 4.0)
    if effect.draw:
        room = max(options.hand_limit + 1 - len(me.hand), 0)
        return 1.7 * min(effect.draw, room) - crushing(me, effect.draw)
    if effect.seek:
        missed = 1.0
        for _ in range(effect.seek):
            missed *= 1 - look.gem_share
        return (1 - missed) * (new_gem + 0.5 - crushing(me, 1))
    if effect.quake:
        harm = crushing(me, effect.quake)
        return crushing(rival, effect.quake) - harm * (1.0 if harm == WIN else 0.4)
    if effect.set_again:
        return 0.7 + look.own_gem if gems_in(me.hand) > me.sets else 0.0
    if effect.deepen:
        point = 1.5 if len(me.locus) < 6 else 0.6
        return point + look.gem_share * look.own_gem - crushing(me, 1)
    if target and effect.conceal:
        return (WIN / 2 if look.needed == 1 else look.own_gem + 0.5) * look.gem_chance(target)
    if target and effect.expose:
        return look.exposure(target)
    if target and effect.recover:
        return new_gem if target.type == GEM else 0.6 * worth(target)
    if target and effect.cancel:
        return worth(target)
    return (
        crushing(rival, effect.crush)
        + min(effect.mend, len(me.discard)) * min(crushing(me, 1), 3.0)
        + 1.3 * min(effect.discard, len(rival.hand))
        + 0.5 * min(effect.refresh, me.spent)
        + new_gem * (effect.ransom and len(rival.captured) > 0)
    )


def to_owner(look: Outlook, effect: Effect, card: Card) -> float:
    if effect.destroy:
        return -loss(look, card)
    if effect.recall:
        return max(worth(card) - 0.6 * card.cost - 0.5, 0.0) - loss(look, card)
    if effect.turn:
        return readiness(look, card) * (int(effect.turn == "on") - int(card.on))
    return changed(look, card, effect.give or Change(defence=-effect.damage))


def doomed_damage(card: Card) -> int:
    """With what the plays that wait in X-Play are about to deal it."""
    total = card.damage
    for play in game.chain:
        if play.target is card and (ability := ability_of(play)):
            total += sum(effect.damage + 99 * effect.destroy for effect in ability.do)
    return total


def loss(look: Outlook, card: Card) -> float:
    """What its owner loses if it leaves the field now, with the attack that it is part of."""
    if is_lethal(doomed_damage(card), card.stats.defence):
        return 0.0
    if card is game.attacker:
        # Before the block, the attack may yet be stopped for nothing.
        blockable = not game.answered and any(each.on for each in card.controller.next.field)
        return worth(card) + look.outcome() * (0.2 if blockable else 1.0)
    return worth(card) - (look.outcome() if card is game.foe else 0.0)


def changed(look: Outlook, card: Card, change: Change) -> float:
    stats, damage = card.stats.plus(change), doomed_damage(card)
    if is_lethal(damage, stats.defence):
        return -loss(look, card)
    if is_lethal(damage, card.stats.defence):
        return worth(card)
    if game.attacker is None:
        if game.chain or not (game.player is look.me and card in look.me.field and card.may_attack):
            return 0.0
        after, before = look.attack_worth(card, change), look.attack_worth(card, NO_CHANGE)
        return max(after, 0.0) - max(before, 0.0)
    if not game.answered or not (card is game.attacker or card is game.foe):
        return 0.0
    other = game.foe if card is game.attacker else game.attacker
    if other:
        gain = battle(card, stats, other) - battle(card, card.stats, other)
        return gain if on_field(other) else 0.0
    victim = card.controller.next
    return (crushing(victim, stats.crush) - crushing(victim, card.stats.crush)) * (not game.victim)


def readiness(look: Outlook, card: Card) -> float:
    """What it is worth to its owner that it is ON for the rest of this turn."""
    owner = card.controller
    if owner is game.player:
        if owner is look.me:
            return look.guard(card)
        if card.attacked or not card.is_settled:
            return 0.0
        return max(look.blow(card, card.stats, "deck", None), look.own_gem * look.racing)
    is_open = not game.answered
    coming = [c for c in game.player.field if c.may_attack or (is_open and c is game.attacker)]
    if len(coming) <= sum(each.on and each is not card for each in owner.field):
        return 0.0
    hardest = max(look.blow(each, each.stats, "deck", None) for each in coming)
    return max(hardest, look.own_gem if owner is look.me else look.rival_gem)
