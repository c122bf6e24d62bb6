"""An attack: name a target and send units, which the defender may intercept. Then compare."""

from building import *


@step
def attack(player: Player) -> None:
    while True:
        ask(player, "attack")
        target = may_choose(player, "attack", in_reach(player))
        if target is None:
            return
        rival = target.controller
        game.defender, game.target = rival, target
        muster(player, target)
        intercept(rival, target)
        intervene(player, rival)
        clash(player, rival)
        game.defender, game.target, game.attackers, game.defenders = None, None, [], []
        game.intercepted = game.called_off = False
        player.rallied = rival.rallied = 0
        react()


def available(player: Player) -> list[Card]:
    """The units that could set out now. Leaving a garrison is a unit's one move of the turn."""
    means = player.means()
    return [
        unit
        for unit in player.units
        if not unit.exploited and unit.ship is None and (unit.post is None or not unit.moved)
        if means.covers(unit.due)
    ]


def enemy_targets(player: Player) -> list[Card]:
    found: list[Card] = []
    for rival in player.rivals:
        found.extend(rival.places)
        for unit in rival.units:
            if unit.post is None and unit.ship is None:
                found.append(unit)
    return found


def in_reach(player: Player) -> list[Card]:
    units = available(player)
    if not units:
        return []
    return [card for card in enemy_targets(player) if any(reaches(unit, card) for unit in units)]


def muster(player: Player, target: Card) -> None:
    ask(player, "muster")
    unit: Card | None = choose(player, "send", [u for u in available(player) if reaches(u, target)])
    while unit:
        if not is_near(unit, target):
            if not unit.marching:
                note_trait(unit, "swift")
            if target.sea_only:
                note_trait(unit, "seafaring")
        set_out(unit)
        game.attackers.extend(party(unit))
        unit = may_choose(player, "send", [u for u in available(player) if reaches(u, target)])
    log(f"{player} attacks {target.controller}'s {target} with {named(game.attackers)}.")


def named(cards: list[Card]) -> str:
    return in_words([card.name for card in cards])


def can_intercept(unit: Card, target: Card | None) -> bool:
    return unit.post is None and not unit.exploited and unit.ship is None and unit is not target


def intercept(player: Player, target: Card) -> None:
    """If nobody does, the target defends: a place with its garrison, a unit with its passengers."""
    is_watched = any(can_intercept(unit, target) for unit in player.units)
    if is_watched and all(unit.has("elusive") for unit in game.attackers):
        for attacker in game.attackers:
            note_trait(attacker, "elusive")
    elif is_watched:
        ask(player, "intercept")
        while unit := may_choose(
            player, "intercept", [u for u in player.units if can_intercept(u, target)]
        ):
            game.intercepted = True
            for each in party(unit):
                each.exploited = True
                game.defenders.append(each)
    if game.intercepted:
        log(f"{player} intercepts with {named(game.defenders)}.")
    else:
        game.defenders = party(target) + [each for each in player.units if each.post is target]


def intervene(player: Player, other: Player) -> None:
    """Each side in turn may play one battle card, until both have passed in succession."""
    passes = 0
    while passes < 2:
        ask(player, "battle")
        action = decide(player, battle_moves(player))
        if action.verb == "exploit":
            exploit(action.card)
            continue
        passes = passes + 1 if action.verb == "done" else 0
        if action.verb != "done":
            play_from_hand(player, known(action.card))
        player, other = other, player


def battle_moves(player: Player) -> list[Action]:
    actions = [Action("done")] if game.called_off else plays(player, player.means())
    if len(actions) > 1:
        add_exploits(player, actions)
    return actions


def side_of(player: Player) -> list[Card]:
    return game.attackers if player is game.player else game.defenders


def foes_of(player: Player) -> list[Card]:
    return game.defenders if player is game.player else game.attackers


def role_of(player: Player) -> str:
    return ATTACKING if player is game.player else INTERCEPTING if game.intercepted else DEFENDING


def battle_total(player: Player) -> int:
    role, foes = role_of(player), foes_of(player)
    return player.rallied + sum(strength(card, role, foes) for card in side_of(player))


def clash(player: Player, rival: Player) -> None:
    if game.called_off or not game.attackers or not game.defenders:
        log("The attack comes to nothing.")
        return
    note_bonuses(player)
    note_bonuses(rival)
    force, defence = battle_total(player), battle_total(rival)
    if force == defence:
        log(f"The attack is {force} against {defence}: a tie.")
        return
    winner, loser = (player, rival) if force > defence else (rival, player)
    log(f"The attack is {force} against {defence}: {winner} wins.")
    set_off_in_battle("wins", winner, side_of(winner))
    take_losses(loser, abs(force - defence))
    target = game.target
    if winner is player and not game.intercepted and target and target.is_place:
        log(f"{player} sacks {target}.")
        set_off_in_battle("sacks", player, game.attackers)
        destroy_card(target)
        gain_power(player, spoils(target.power))


def spoils(cost: int) -> int:
    return cost // options.sack_divisor


def note_bonuses(player: Player) -> None:
    role, foes = role_of(player), foes_of(player)
    for card in side_of(player):
        for source in card.helpers:
            for ability in source.abilities:
                if ability.bonus(source, card, role, foes):
                    fired(source, ability.nth)


def take_losses(player: Player, damage: int) -> None:
    """The loser shares out the damage a point at a time, and is asked only if there is a choice."""
    for left in range(damage, 0, -1):
        units = [card for card in side_of(player) if card.is_unit]
        if len(units) == 1 or left >= sum(unit.life for unit in units):
            for unit in units:
                if unit.in_play:
                    wound(unit, left)
            return
        ask(player, "losses")
        wound(choose(player, "wound", units), 1)
