"""The bot builds first, guards what is threatened, and attacks what can be beaten."""

from bot_marshal import *

# Plays that are keener than this come before any thought of war.
URGENT = 50.0


@bot
def heuristic(me: Player, actions: list[Action]) -> Action:
    match game.asking:
        case "build":
            return build_choice(me, actions)
        case "place":
            return max(actions, key=lambda each: site_worth(me.laid.top, each))
        case "upkeep":
            return upkeep_choice(me, actions)
        case "attack":
            strike = best_attack(me, me.means())
            return (offered(actions, "attack", strike.target) if strike else None) or actions[0]
        case "muster":
            troops = troops_of(available(me), me.means(), NO_FOES, False)
            strike = troops.strike(game.target, battle_total(me), 0.0)
            return (offered(actions, "send", strike.units[0]) if strike else None) or actions[0]
        case "intercept":
            return intercept_choice(me, actions)
        case "battle":
            return battle_choice(me, actions)
        case "losses":
            # Spread the damage, and lose the cheapest unit when one must die.
            return min(actions, key=lambda each: (each.card.life == 1, stake(each.card)))
        case "found":
            return max(actions, key=lambda each: first_city_worth(each.card))
        case "quarter":
            return max(actions, key=lambda each: need(each.card))
        case "offer":
            return max(actions, key=lambda each: 1000 if each.card else each.number or 0)
        case "choose":
            return max(actions, key=lambda each: worth_on(game.effect, each.card))
        case "take":
            return max(actions[1:], key=lambda each: wish(me, each.card))
    return min(actions, key=lambda each: wish(me, each.card))


def is_play(action: Action) -> bool:
    return action.verb == "play" or action.verb == "invoke"


def build_choice(me: Player, actions: list[Action]) -> Action:
    means, keenest, most = me.means(), actions[0], 0.0
    # Terrain comes before all but a win, so the rest need not be weighed.
    sure = [a for a in actions if a.verb == "play" and (a.card.type == TERRAIN or wins(me, a.card))]
    wanted: list[tuple[Action, float]] = []
    for action in sure or actions:
        if is_play(action) and (points := eagerness(me, action.card, means)) > 0.0:
            wanted.append((action, points))
            if points > most:
                keenest, most = action, points
    if most >= URGENT or (wanted and keenest.card.is_place):
        return keenest
    if voyage := voyage_move(me, actions, means):
        return voyage
    # An attack comes before any play that would leave too little for its upkeep.
    if wanted and can_spare(me, keenest.card, means):
        return keenest
    if not wanted and not any(each.verb == "deploy" or each.verb == "repair" for each in actions):
        return actions[0]
    strike = best_attack(me, means)
    spare = means.less(strike.upkeep) if strike else means
    if wanted := [each for each in wanted if spare.covers(price(me, each[0].card)[0])]:
        return max(wanted, key=lambda each: each[1])[0]
    for action in actions:
        if action.verb == "repair" and spare.amount(action.word):
            return action
    return posting(me, actions, strike.units if strike else NO_FOES, spare) or actions[0]


def can_spare(me: Player, card: Card, means: Stock) -> bool:
    """Whether it can be paid for, whichever units attack."""
    for unit in me.units:
        if not unit.exploited and not unit.maintained:
            means = means.less(unit.due)
    return means.covers(price(me, card)[0])


def intercept_choice(me: Player, actions: list[Action]) -> Action:
    target, force, sent = game.target, battle_total(game.player), battle_total(me)
    guard, defence = sent + guard_of(me, target), defence_of(target)
    if guard >= force and (sent or defence < guard):
        # Units are kept back only if the attacker has more to send.
        if sent > force and any(unit.marching for unit in available(game.player)):
            return actions[0]
        return max(actions[1:], key=lambda each: force_of(each.card, INTERCEPTING))
    cheapest = min(actions[1:], key=lambda each: stake(each.card))
    is_worth_it = sent == 0 and defence < force and stake(cheapest.card) < stake(target)
    return cheapest if is_worth_it else actions[0]


def battle_choice(me: Player, actions: list[Action]) -> Action:
    """Play a card that turns the battle, or that pays for itself anyway."""
    best, most = actions[0], 0.0
    if not game.attackers or not game.defenders:
        return best
    lead = battle_total(me) - battle_total(game.defender if me is game.player else game.player)
    for action in actions:
        if is_play(action):
            margin, points = lead, -2 - power_price(me, action.card.power)
            for effect in action.card.on_play.effects:
                if effect.call_off or effect.rally:
                    margin = 0 if effect.call_off else margin + effect.rally
                else:
                    margin, points = margin + swing(me, effect), points + effect_worth(me, effect)
            points += outcome(me, margin) - outcome(me, lead)
            if points > most:
                best, most = action, points
    return best


def outcome(me: Player, margin: int) -> float:
    holds = margin > 0 if me is game.player else margin >= 0
    lives = sum(card.life for card in (side_of(me) if margin < 0 else foes_of(me)))
    places = sum(stake(card) for card in game.defenders if card.is_place)
    return (places if holds else 0.0) + 0.8 * max(-lives, min(margin, lives))


def swing(me: Player, effect: Effect) -> int:
    """The combat value that it takes from the enemy in this battle, or gives back to me."""
    if effect.aim is None:
        return 0
    most = effect.damage.amount if effect.damage else 999
    each = [
        min(unit.life, most) if effect.is_hostile else unit.damage
        for unit in effect.targets(me)
        if unit in game.attackers or unit in game.defenders
    ]
    return sum(each) if effect.aim.each else max(each, default=0)
