"""The bot: each step of the game, to the part of the bot that thinks about it.

The weights in these files were fitted in bot games, with a small cost for each round of a game.
"""

from bot_campaign import *
from combat import *

# What a duel is worth beyond its two characters: it often decides a location.
FIELD = 5.0
BLUFF_GOLD = 3


@bot
def heuristic(player: Player, actions: list[Action]) -> Action:
    match game.asking:
        case "discard" | "ante":
            if actions[0].verb == "done":
                return actions[0]
            return min(actions, key=lambda action: keepsake(player, action.card))
        case "move-items":
            return move_item(player, actions)
        case "prepare-items":
            return prepare_item(player, actions)
        case "characters":
            return plan(plays_for(player)) or actions[0]
        case "stake":
            return actions[min(bluff(player), BLUFF_GOLD, len(actions) - 1)]
        case "move":
            return move_character(aims_of(player), actions)
        case "reveal-own":
            return next((each for each in actions[1:] if is_to_show(each.card)), actions[0])
        case "targets":
            return max(actions, key=lambda action: target_gain(player, action))
        case "battle-items":
            return battle_item(player, actions)
        case "structures":
            return build(aims_of(player), actions)
        case "optional-goal":
            quest = actions[1].card
            return actions[effects_worth(quest.reward) >= 2 * price_of_quest(quest)]
        case "upkeep":
            return max(actions, key=lambda each: each.card.price + 100 * (each.verb == "pay"))
        case "battle":
            return actions[0]
    aims = aims_of(player)
    return max(actions, key=lambda action: gain_of(aims, action) if action.card else 0.0)


def gain_of(aims: Aims, action: Action) -> float:
    card = action.card
    match game.asking:
        case "arm":
            return arming_gain(aims, card, action.target)
        case "choose-location":
            return (
                1000 * (card.structure is None) + aims.of(card) + 4 * len(force_at(card, aims.me))
            )
        case "respond":
            return relief(aims, game.chosen, card) - 0.9 * play_cost(aims.me, card, game.chosen) - 3
        case "counter-move":
            return counter_gain(aims, game.chosen, action)
        case "choose-refuge" | "choose-destination":
            return aims.of(card) / (len(card.characters) + 1)
    # Raze what is of no use, and a prize that one guard could not keep from its builder.
    worth = worth_of(card.structure)
    is_prey = len(card.characters) < 2 and worth > 8 and not quest_names(aims.me, card.structure.id)
    return float((worth <= 0 or is_prey) == (action.verb == "raze"))


# ---- Characters ----


def plays_for(me: Player) -> list[Action]:
    campaign = campaign_for(aims_of(me), True)
    campaign.garrison()
    if not land_count(me) and not me.played_character and not campaign.sent:
        campaign.survive()
    hand = list(me.hand)
    moves: list[Action] = []
    for each in campaign.sent:
        if each.who.site is None:
            # Of like cards, only the first is on offer.
            card = next(card for card in hand if card.id == each.who.id)
            hand.remove(card)
            moves += [Action("play", card), Action("at", each.heading)]
    return moves + [Action("done")]


def bluff(me: Player) -> int:
    """Now and then, pass a cheap attacker off as a dear one with gold that has no other use."""
    card = game.chosen
    if rating(card).bluffs and has_foes(card.site, me):
        return 1
    if game.current is not me or card.stake > BLUFF_GOLD or not has_foes(card.site, me):
        return 0
    return max(campaign_for(aims_of(me), True).purse - 2, 0) if roll(4) == 1 else 0


def is_to_show(character: Card) -> bool:
    """A bluff stays hidden where another character already holds the location."""
    is_held = any(not each.face_down for each in character.site.characters)
    return not is_held or character.stake == character.price


def move_character(aims: Aims, actions: list[Action]) -> Action:
    me = aims.me
    moves: list[Action] = []
    for each in campaign_for(aims, False).sent:
        moves += [Action("move", each.who), Action("to", each.heading)]
    if moves and (first := plan(moves)):
        return first
    # Leave a battle that would cost more than it could win.
    for action in actions:
        site = action.card
        if action.verb == "abandon" and has_foes(site, me):
            mine, foes = units_at(me, site, me, True), units_at(me, site, None, False)
            if forecast(mine, foes, 0.0, 0.2 * aims.of(site), 0.0) < -retreat_cost(me, site):
                return action
    return actions[0]


def retreat_cost(me: Player, site: Card) -> int:
    return max(each.price for each in force_at(site, me))


# ---- Answers to an attack ----


def siege(me: Player, site: Card, helper: Card | None, taking: float, staying: float) -> float:
    defenders = units_at(me, site, me, False)
    if helper:
        insert_unit(defenders, card_unit(helper, False))
    return forecast(units_at(me, site, game.current, True), defenders, taking, staying, 0.0)


def harm(aims: Aims, site: Card, helper: Card | None) -> float:
    """A location that is only contested gives nothing, so it is nearly as good as lost."""
    return siege(aims.me, site, helper, 0.1 * aims.of(site), 0.55 * aims.of(site))


def relief(aims: Aims, site: Card, helper: Card) -> float:
    return harm(aims, site, None) - harm(aims, site, helper)


def counter_gain(aims: Aims, site: Card, action: Action) -> float:
    me, card = aims.me, action.card
    if action.verb == "abandon":
        prize = 0.9 * aims.of(site)
        return 0.5 if siege(me, site, None, prize, 0.0) - retreat_cost(me, site) > prize else -1.0
    if has_foes(card.site, me) or len(card.site.characters) <= aims.guards_wanted(card.site):
        return -1.0
    return relief(aims, site, card) - 0.85 * move_cost(card, site)


# ---- Battles ----


def duel_gain(me: Player, attacker: Card, defender: Card, helpers: int) -> float:
    mine, theirs = unit_of(me, attacker, True, defender), unit_of(me, defender, False, attacker)
    chances = edge(mine.might - theirs.might + helpers * helper_might())
    return chances.kill * (theirs.worth + FIELD) - chances.death * mine.worth


def target_gain(me: Player, action: Action) -> float:
    if action.verb == "done":
        return -0.01
    if action.verb == "attack":
        return duel_gain(me, action.card, action.target, 0)
    leader, match = action.target, match_led_by(action.target)
    without = duel_gain(me, leader, match.defender, len(match.attackers) - 1)
    return duel_gain(me, leader, match.defender, len(match.attackers)) - without


def chance_to_win(attacking: bool, lead: int, own: int, other: int) -> float:
    if other <= 0:
        return 1.0
    ahead = might_of(Scores(lead, own)) - might_of(Scores(0, other))
    return 1 - edge(ahead).death if attacking else 1 - edge(-ahead).kill


def battle_item(me: Player, actions: list[Action]) -> Action:
    match, attacking = game.duel, game.current is me
    mine = match.attackers[0] if attacking else match.defender
    foe = match.defender if attacking else match.attackers[0]
    ratio = (match.attack().skill - match.defence().skill) * (1 if attacking else -1)
    now = chance_to_win(attacking, ratio, mine.endurance, foe.endurance)
    stakes = worth_of(mine) + worth_of(foe) + 1
    best, most = actions[0], 0.0
    for action in actions[1:]:
        lead, own, other = ratio, mine.endurance, foe.endurance
        gain = -1.35 * action.card.price - 2.8
        for effect in [each for ability in action.card.abilities for each in ability.do]:
            lead, other = lead + effect.surge + effect.weaken, other - effect.wound
            own = min(own + effect.heal, mine.full_endurance)
            if not (effect.surge or effect.weaken or effect.wound or effect.heal):
                gain += effect_worth(effect)
        if gain + (1 - now) * stakes > most:
            gain += (chance_to_win(attacking, lead, own, other) - now) * stakes
            if gain > most:
                best, most = action, gain
    return best


# ---- Items and structures ----


def spare_gold(aims: Aims) -> int:
    """What is left after the two dearest characters in hand, if the army has room for them."""
    prices = sorted([card.price for card in aims.me.hand if card.type == CHARACTER])
    return purse_of(aims) - sum(prices[::-1][: min(room_of(aims.me), 2)])


def move_item(me: Player, actions: list[Action]) -> Action:
    carries = any(goal.carry is not None for quest in me.quests for goal in quest.goals)
    useful = [a for a in actions[1:] if a.verb != "drop" and (carries or a.verb != "stow")]
    if not useful:
        return actions[0]
    aims = aims_of(me)
    spare = spare_gold(aims)
    best = max(useful, key=lambda action: item_gain(aims, action, spare))
    return best if item_gain(aims, best, spare) > 0 else actions[0]


def item_gain(aims: Aims, action: Action, spare: int) -> float:
    me, item, verb, bearer = aims.me, action.card, action.verb, action.target
    for aim in aims.carries:
        if verb in ("equip", "stow") and aim.accepts(item, me):
            return quest_gain(me, aim, item, bearer)
    if verb == "use":
        return worth_of(item) + 1 - item.price * (0.5 if item.price <= spare else 1.0)
    if bearer is None or (item.face_down and item.price > spare):
        return 0.0
    gain = worth_of(item) * aims.of(bearer.site) / (10 + 5 * len(bearer.site.gear))
    if verb == "place":
        return gain
    # What only helps an attack waits for a character that is revealed in battle.
    waits = rating(item).defender.might < rating(item).attacker.might / 2 and len(me.hand) > 1
    return 0.0 if waits else gain + 0.1 * bearer.cs


def quest_gain(me: Player, aim: Aim, item: Card, bearer: Card | None) -> float:
    """From giving the item to `bearer` or, without one, from stowing it."""
    if any(goal.carry is aim and goal.is_met(quest) for quest in me.quests for goal in quest.goals):
        return 0.0
    if bearer is None:
        return 50.0 * (aim.controlled(me) > 0 and not aim.controls(item.site, me))
    return 50.0 + bearer.cs + 50 * aim.controls(bearer.site, me)


def arming_gain(aims: Aims, item: Card, bearer: Card) -> float:
    me = aims.me
    if not has_foes(bearer.site, me) or (item.face_down and item.price > me.gold - aims.savings):
        return -1.0
    return card_unit(item, game.current is me).might


def prepare_item(me: Player, actions: list[Action]) -> Action:
    if packs := [action for action in actions if action.verb == "pack"]:
        return max(packs, key=lambda action: keepsake(me, action.card))
    drops = [a for a in actions if a.verb == "drop" and not quest_names(me, a.card.id)]
    if not drops:
        return actions[0]
    worst = min(drops, key=lambda action: worth_of(action.card))
    wanted = max(keepsake(me, card) for card in me.hand if card.type == ITEM)
    return worst if worth_of(worst.card) + 1 < wanted else actions[0]


def build(aims: Aims, actions: list[Action]) -> Action:
    me, lands = aims.me, lands_of(aims.me)
    works = [site.structure for site in lands if site.structure and knows(me, site.structure)]
    is_free = any(site.structure is None for site in lands)
    best, most = actions[0], 0.0
    for action in actions[1:]:
        card, gain = action.card, 0.0
        is_wanted = any(
            aim.accepts(card, me) and aim.count > sum(aim.accepts(each, me) for each in works)
            for aim in aims.builds
        )
        if is_wanted and (is_free or quest_names(me, card.id)):
            gain = 100.0 - card.price - 2 * card.construction
        elif is_free and card.price <= spare_gold(aims):
            gain = worth_of(card) + 4 - 0.25 * card.price
        if gain > most:
            best, most = action, gain
    return best
