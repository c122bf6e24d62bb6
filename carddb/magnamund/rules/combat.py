"""The Combat phase: revealing, the battles and their duels, and the locations' status."""

from deployment import *

# ---- Revealing ----


def reveal_and_arm(characters: list[Card]) -> None:
    """Each character that is revealed may take up one item."""
    shown = reveal_characters(characters)
    for character in [each for each in shown if each.owner.backpack]:
        player = character.owner
        game.asking = "arm"
        if action := may_decide(player, equip_moves(player, [character] * character.in_play)):
            bring_out(action.card, character)


@step
def reveal_step(player: Player) -> None:
    ask("reveal", player)
    if mixed := [site for site in game.sites if has_battle(site, player)]:
        there = [each for one in in_order() for site in mixed for each in force_at(site, one)]
        reveal_and_arm([each for each in there if each.face_down])


def hidden_characters(player: Player) -> list[Card]:
    return [card for card in player.forces if card.face_down and card.character is card]


@step
def reveal_own_step(player: Player) -> None:
    game.asking = "reveal-own"
    while character := may_choose(player, "reveal", hidden_characters(player)):
        reveal_and_arm([character])
        game.asking = "reveal-own"


# ---- Battles ----


def battle_moves(player: Player, fought: list[Card]) -> list[Action]:
    sites = [site for site in game.sites if has_battle(site, player) and site not in fought]
    return [Action("battle", site) for site in sites] or [Action("done")]


@step
def battle_step(player: Player) -> None:
    fought: list[Card] = []
    game.asking = "battle"
    while site := decide(player, battle_moves(player, fought)).card:
        fought.append(site)
        choose_targets(player, site)
        for match in game.matches:
            fight(match)
        game.asking, game.matches, game.duel = "battle", [], None


def target_moves(player: Player, site: Card) -> list[Action]:
    busy = [each for match in game.matches for each in match.attackers + [match.defender]]
    free = [each for each in force_at(site, player) if each not in busy]
    targets = [each for each in foes_at(site, player) if each not in busy]
    actions = [Action("attack", each, target) for each in free for target in targets]
    actions = actions or [Action("done")]
    for match in game.matches:
        leader = match.attackers[0]
        if len(match.attackers) < grouping_of(leader):
            actions += [Action("join", each, leader) for each in free if each.id == leader.id]
    return actions


def match_led_by(leader: Card) -> Match:
    return next(match for match in game.matches if match.attackers[0] is leader)


def choose_targets(player: Player, site: Card) -> None:
    """The duels are fought in the order in which they are chosen."""
    game.asking = "targets"
    while (action := decide(player, target_moves(player, site))).verb != "done":
        if action.verb == "attack":
            game.matches.append(Match([action.card], action.target))
        else:
            match_led_by(action.target).attackers.append(action.card)


# ---- Duels ----


def fight(match: Match) -> None:
    """To the death. When a leader falls, the next of its group fights the wounded defender."""
    game.duel, defender = match, match.defender
    ask("duel", game.current)
    is_fresh = True
    while True:
        attacker = match.attackers[0]
        begin_duel(match, is_fresh)
        trade_blows(match)
        is_fresh, goes_on = False, defender.endurance > 0 and len(match.attackers) > 1
        dead = [each for each in [attacker, defender] if each.endurance <= 0]
        reactions = to_death(attacker, defender, "attacking") if attacker in dead else []
        reactions += to_death(defender, attacker, "defending") if defender in dead else []
        bury(dead, reactions)
        for each in [attacker] if goes_on else [attacker, defender]:
            each.endurance = each.full_endurance = each.extra_skill = 0
        if not goes_on:
            return
        match.attackers.pop(0)


def begin_duel(match: Match, is_fresh: bool) -> None:
    attacker, defender = match.attackers[0], match.defender
    attack, defence = match.attack(True), match.defence(True)
    attacker.endurance = attacker.full_endurance = attack.life
    reactions = to_character("duel", attacker, defender, "attacking")
    if is_fresh:
        defender.endurance = defender.full_endurance = defence.life
        reactions += to_character("duel", defender, attacker, "defending")
    log(
        f"{attacker.holder}'s {attacker} (CS {attack.skill}, EP {attacker.endurance}) attacks"
        f" {defender.holder}'s {defender} (CS {defence.skill}, EP {defender.endurance})."
    )
    if helpers := len(match.attackers) - 1:
        fired(attacker, next(ability.nth for ability in attacker.abilities if ability.grouping))
        log(f"Its group of {helpers + 1} is worth +{helpers * options.grouping_bonus} CS.")
    react(reactions)


def trade_blows(match: Match) -> None:
    """The players take turns to use items. When both have passed, the die is rolled."""
    attacker, defender = match.attackers[0], match.defender
    fighter, foe, passes = attacker, defender, 0
    while attacker.endurance > 0 and defender.endurance > 0:
        if passes == 2:
            roll_for(match)
            fighter, foe, passes = attacker, defender, 0
        else:
            passes = 0 if offer_items(fighter, foe) else passes + 1
            fighter, foe = foe, fighter


def battle_items(fighter: Card) -> list[Card]:
    player = fighter.holder
    return [
        item
        for item in player.backpack
        if item.use == "battle" and item.price <= player.gold and item.bearer.matches(fighter)
    ]


def offer_items(fighter: Card, foe: Card) -> bool:
    """Whoever has a face-down item is asked. To pass them over would tell what it is not."""
    player = fighter.holder
    if not any(item.face_down for item in player.backpack) and not battle_items(fighter):
        return False
    game.asking = "battle-items"
    item = may_choose(player, "use", battle_items(fighter))
    if item is None:
        return False
    spend(player, item.price)
    use_item(item, fighter, foe, "attacking" if player is game.current else "defending")
    return True


def roll_for(match: Match) -> None:
    game.asking = "roll"
    decide(game.current, [Action("roll")])
    attack, defence, face = match.attack(True), match.defence(True), roll(10) % 10
    losses = game.combat.losses(attack.skill - defence.skill, face)
    log(f"Ratio {signed(attack.skill - defence.skill)}, roll {face}.")
    hit(match.attackers[0], losses.attacker, defence.damage - attack.armour)
    hit(match.defender, losses.defender, attack.damage - defence.armour)


def hit(fighter: Card, loss: int, change: int) -> None:
    if loss == KILLED:
        fighter.endurance = 0
        log(f"{fighter} is killed outright.")
    elif loss:
        fighter.endurance -= max(loss + change, 1)
        log(f"{fighter} loses {max(loss + change, 1)} and has {max(fighter.endurance, 0)} EP.")


# ---- Status ----


def is_disputed(site: Card) -> bool:
    return len(site.characters) > 1 and has_foes(site, site.characters[0].holder)


def rightful_holder(site: Card) -> Player | None:
    """Who would control it, by the characters that are there now."""
    if is_disputed(site) or all(each.face_down for each in site.characters):
        return None
    return site.characters[0].holder


@step
def status_step(player: Player) -> None:
    """The only time at which locations change hands."""
    ask("status", player)
    taken: list[Card] = []
    for site in game.sites:
        holder, contested = rightful_holder(site), is_disputed(site)
        if holder is site.holder and contested == site.contested:
            continue
        if holder:
            log(f"{holder} takes control of {site}.")
            taken.append(site)
            if site.last_holder and site.last_holder is not holder:
                for quest in holder.quests:
                    quest.captures += 1
        else:
            log(f"{site} is {'contested' if contested else 'uncontrolled'}.")
        site.contested = contested
        give_control(site, holder)
        for item in site.gear.copy():
            discard_card(item)
    react([each for site in taken for each in to_moment("captures", site.holder, site)])
    check_quests()
