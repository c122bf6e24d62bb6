"""Attack against defense."""

from aftermath import *


def declare_attack(attacker: Card) -> None:
    player, site = attacker.owner, attacker.site
    game.asking, game.chosen = "defender", attacker
    defender = choose(player, "target", [c for c in site.characters if is_attackable(player, c)])
    attacker.attacked, attacker.rooted = True, attacker.travelled
    game.attack_card = False
    for card in [defender] + defender.items if defender.guards else []:
        for ability in card.abilities:
            if ability.guard:
                fired(card, ability.nth)
    game.chain.append(Link(None, Context(player, site, attacker, defender)))


def strike(attacker: Card, defender: Card) -> None:
    if attacker.site is None or attacker.site is not defender.site:
        log("The attack comes to nothing.")
        return
    attack = stat_of(attacker, ATTACK, defender, is_used=True)
    defense = stat_of(defender, DEFENSE, attacker, is_used=True)
    # Command is never spent, so its boosts count as used where their character fights.
    stat_of(attacker, COMMAND, defender, is_used=True)
    if attack <= defense:
        log(f"Attack {attack} does not beat defense {defense}.")
        return
    log(f"Attack {attack} beats defense {defense}.")
    wound(defender, stat_of(attacker, DAMAGE, defender, is_used=True))
    happen_to("hits", attacker, defender)
    happen_to("is-hit", defender, attacker)
    if health_of(defender) <= 0:
        happen_to("kills", attacker, defender)
        is_minion = defender.type == MINION
        teach(attacker, options.minion_experience if is_minion else options.warrior_experience)
    settle()
