"""The bot takes a turn by rote: arm, march, play, attack, march on where it can, withdraw."""

from bot_march import *

# With less health, a Warlord stays out of battle while it can.
BOLD = 3
# What a Tactic must do to be worth its card.
WORTH_A_CARD = 1.4
# How much a level helps against an enemy, by the further levels that it would take.
NEARNESS = [1.0, 0.45, 0.2, 0.09, 0.04, 0.02]


@bot
def heuristic(player: Player, actions: list[Action]) -> Action:
    chosen = game.chosen
    match game.asking:
        case "act":
            return next_move(player, actions)
        case "respond":
            return best_answer(player, actions)
        case "defender":
            return max(actions, key=lambda action: appeal(chosen, action.card))
        case "user":
            card, clash = game.playing, clash_for(game.playing)
            return max(actions, key=lambda each: use_gain(card, ctx_for(card, each.card), clash))
        case "target":
            return best_target(game.playing, chosen, actions)
        case "replace":
            return min(actions, key=lambda action: item_worth(action.card, chosen))
        case "share":
            return max(actions, key=lambda action: award_merit(action.card, action.number))
        case "raise":
            return max(actions[1:], key=lambda action: stat_merit(chosen, action.word))
        case "learn":
            return max(actions[1:], key=lambda action: talent_merit(player, chosen, action.word))
        case "place":
            return best_placing(player, actions)
        case "start":
            return max(actions, key=lambda action: action.target.is_home)
        case "move":
            return best_end(player, [chosen], actions)
    return actions[0] if actions[0].verb == "take" else best_end(player, game.travellers, actions)


def best_placing(player: Player, actions: list[Action]) -> Action:
    """A Home base first, then Battlefields in many worlds, so that the lock is slow to pick."""
    own = [site.world for site in game.sites if site.owner is player]
    return max(
        [action for action in actions if action.verb == "base"] or actions,
        key=lambda action: (
            0.05 * location_worth(action.card, player)
            - 0.5 * own.count(action.card.world)
            + roll(1000) / 1000
        ),
    )


# ---- Its own turn ----


def next_move(player: Player, actions: list[Action]) -> Action:
    warlord = player.warlord
    if not game.last_verb and warlord.site is None and health_of(warlord) >= BOLD:
        return plan([Action("enter")]) or actions[0]
    has_marched = any(each.travelled or each.attacked for each in player.force)
    # Cards are weighed again when the last blow has fallen.
    if game.last_verb == "attack" and (attack := next_attack(player, actions)):
        return attack
    if card := best_play(player, actions, has_marched):
        return card
    if has_marched and game.last_verb != "attack" and (attack := next_attack(player, actions)):
        return attack
    is_in_place = game.last_verb == "move" or game.last_verb == "portal"
    if not is_in_place and (order := plan(marching_orders(player))):
        return order
    last = None if has_marched else best_play(player, actions, True) or next_attack(player, actions)
    if last:
        return last
    if leave := plan([Action("exit"), actions[0]] if warlord.site else []):
        if leave.verb == "exit" or game.undoing != "exit":
            return leave
        # A Warlord who entered and found nothing to do must do something before it may leave.
        return plan([Action("move", warlord)]) or actions[0]
    return actions[0]


def next_attack(player: Player, actions: list[Action]) -> Action | None:
    """Minions soften the enemy first, so that the experience for a kill is not lost on them."""
    best: Action | None = None
    least = 0
    for action in actions:
        if action.verb == "attack":
            rank = 1000 * action.card.is_leader + action.card.stats[ATTACK]
            if (best is None or rank < least) and is_hopeful(player, action.card):
                best, least = action, rank
    return best


def is_hopeful(player: Player, attacker: Card) -> bool:
    """It can hit someone, or play an attack card. Otherwise it keeps its freedom to move."""
    for foe in attacker.site.characters:
        if is_attackable(player, foe) and shortfall(attacker, foe) < 0:
            return True
    return attacker.is_leader and any(
        card.tactic and card.tactic.play == "attack" and card.requires.fits(attacker)
        for card in player.hand
    )


def shortfall(attacker: Card, defender: Card) -> int:
    return stat_of(defender, DEFENSE, attacker) - stat_of(attacker, ATTACK, defender)


def appeal(attacker: Card, defender: Card) -> float:
    """A sure hit, or else the narrowest miss, which an attack card may turn."""
    gap = shortfall(attacker, defender)
    if gap < 0:
        return worth(defender) * share_lost(defender, stat_of(attacker, DAMAGE, defender))
    return 0.001 * worth(defender) - gap - 1


# ---- Cards and abilities ----


def best_play(player: Player, actions: list[Action], with_minions: bool) -> Action | None:
    """Minions wait until the march is over, and then arrive where they are needed."""
    best: Action | None = None
    most, clash = 0.0, Clash()
    for action in actions:
        card, gain = action.card, 0.0
        if action.target:
            gain = best_gain(action.target.on_use, Context(player, card.site, card), clash)
        elif action.verb == "play":
            gain = 0.0 if card.type == MINION else play_gain(player, card, clash)
            if (card.type == MINION and with_minions) or (card.type == ITEM and gain > 0.0):
                return action
        if gain > most:
            best, most = action, gain
    return best


def play_gain(player: Player, card: Card, clash: Clash) -> float:
    """By its best user."""
    best, tried, on_use = -99.0, 0, card.tactic
    is_personal = on_use is None or depends_on_user(on_use)
    for user in player.force:
        bit = 1 << min(user.site.number, MOST_MOVERS) if user.site else 0
        if user.is_leader and (is_personal or not tried & bit) and (ctx := ctx_for(card, user)):
            best, tried = max(best, use_gain(card, ctx, clash)), tried | bit
    return best


def depends_on_user(ability: Ability) -> bool:
    """Whether it matters who plays it, and not only where."""
    for each in ability.do:
        is_own = each.to == "self" or not (each.to or each.each or ability.target)
        if each.per or (each.is_about_characters and is_own):
            return True
    return False


def use_gain(card: Card, ctx: Context, clash: Clash) -> float:
    if card.type == ITEM:
        return item_gain(card, ctx.me)
    if card.type == MINION:
        return 5.0 + sum(is_attackable(ctx.you, each) for each in ctx.site.characters)
    return best_gain(card.tactic, ctx, clash) - WORTH_A_CARD if card.tactic else 0.0


def clash_for(card: Card) -> Clash:
    """A counter is judged by what the Tactic that it answers would do."""
    return clash_in_chain(card.on_use is None or card.on_use.play != "counter")


def best_target(card: Card, user: Card, actions: list[Action]) -> Action:
    on_use, clash = card.on_use, clash_for(card)
    ctx = Context(user.owner, user.site, user) if on_use.use else ctx_for(card, user)
    return max(actions, key=lambda action: ability_gain(on_use, aimed(ctx, action.card), clash))


def best_answer(player: Player, actions: list[Action]) -> Action:
    """A Tactic for any time is kept for its own turn, unless a blow is about to land."""
    best, most = actions[0], 0.0
    is_open = game.chain[0].card is None and not any(is_answer(e, player) for e in game.chain)
    for action in actions:
        on_use = action.card.tactic if action.card else None
        if on_use and (is_open or on_use.play == "counter"):
            clash = clash_for(action.card)
            if on_use.play == "any-time" and not (clash.defender.owner is player and clash.harm()):
                continue
            gain = play_gain(player, action.card, clash)
            if gain > most:
                best, most = action, gain
    return best


def is_answer(link: Link, player: Player) -> bool:
    """Whether it is this player's own Tactic, or one that has spoilt the attack already."""
    if link.card is None or link.ctx.you is player:
        return link.card is not None
    on_use = link.card.on_use
    is_on_attack = on_use is not None and (on_use.play == "attack" or on_use.play == "defense")
    return is_on_attack and any(each.cancel or each.send_home for each in on_use.do)


# ---- Levels ----


def award_merit(character: Card, points: int) -> int:
    """Whole levels first, for the Warrior who has had fewest."""
    cost = options.level_cost
    is_exact = character.experience % cost + points == cost
    levels = character.levels + character.experience // cost
    is_warrior = character is not character.owner.warlord
    return 1_000_000 * is_exact + 100_000 * is_warrior - 100 * levels + points


def stat_merit(character: Card, name: str) -> float:
    """Attack to hit more enemies, defense to be missed by more, and otherwise health."""
    if name == "health" or name == "command":
        return 2.0 / (max(health_of(character), 0) + 1) if name == "health" else 0.0
    is_attack, nearness, foes = name == "attack", 0.0, 0
    own = stat_of(character, ATTACK) if is_attack else stat_of(character, DEFENSE) + 1
    for each in game.characters:
        if each.alive and each.team != character.team:
            gap = stat_of(each, DEFENSE if is_attack else ATTACK) - own
            nearness += NEARNESS[gap] if 0 <= gap < len(NEARNESS) else 0.0
            foes += 1
    is_away = character is character.owner.warlord and has_warrior(character.owner)
    return (0.7 if is_attack else 0.4 if is_away else 1.0) * nearness / max(foes, 1)


def talent_merit(player: Player, character: Card, talent: str) -> float:
    """One that a card in hand lacks or that its own cards grow with, or else its best."""
    rank = character.ranks.get(talent, 0)
    merit = 0.1 * rank
    for card in player.hand:
        gap = card.requires.talents.get(talent, 0) - rank
        merit += 1 / gap if gap > 0 else 0.0
    return merit + 2 * sum(each.per.score == talent for each in character.boosts if each.per)
