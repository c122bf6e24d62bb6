"""An attack: its target, X-Play, the block, X-Play again, and the blow."""

from playing import *


def attack(attacker: Card) -> None:
    player = attacker.controller
    game.asking, game.chosen = "attack", attacker
    action = decide(player, attack_targets(player.next))
    note_fleet(attacker)
    attacker.on, attacker.attacked = False, True
    game.attacker, game.kind, game.victim, game.chosen = attacker, action.verb, action.card, None
    game.chain.append(Play(player, None, occasion="attack"))
    set_off("attacks", attacker)
    review()
    settle()
    if attack_stands():
        block(attacker, player.next)
        settle()
    if attack_stands():
        strike(attacker, player.next)
    settle()


def attack_targets(rival: Player) -> list[Action]:
    raids = [Action("locus", card) for card in hidden_locus(rival)]
    return [Action("deck")] + raids + [Action("target", c) for c in rival.field if not c.on]


def blockers(attacker: Card) -> list[Card]:
    field = attacker.controller.next.field
    return [card for card in field if card.on and (card.soars or not attacker.soars)]


def attack_stands() -> bool:
    """It ends if anybody in it has left the field."""
    victim = game.victim if game.kind == "target" else None
    if any(card and not on_field(card) for card in [game.attacker, game.blocker, victim]):
        log("The attack ends with no effect.")
        end_attack()
    return game.attacker is not None


def end_attack() -> None:
    game.attacker = game.victim = game.blocker = None
    game.kind, game.answered = "", False
    review()


def block(attacker: Card, player: Player) -> None:
    if any(card.on and not card.soars for card in player.field):
        note_soar(attacker)
    game.asking = "block"
    blocker = may_choose(player, "block", [c for c in blockers(attacker) if c is not game.foe])
    game.blocker, game.answered = blocker, True
    game.chain.append(Play(player, None, occasion="block"))
    if blocker:
        if attacker.soars:
            note_soar(blocker)
        blocker.on = False
        set_off("blocks", blocker)
        review()


def note_soar(card: Card) -> None:
    for ability in card.abilities:
        if ability.soar:
            fired(card, ability.nth)


def strike(attacker: Card, rival: Player) -> None:
    foe, raided = game.foe, None if game.foe else game.victim
    note_boosts(attacker, foe)
    if foe:
        own, its = attacker.stats, foe.stats
        log(f"{attacker} ({own.attack}/{own.defence}) battles {foe} ({its.attack}/{its.defence}).")
        attacker.damage += max(its.attack, 0)
        foe.damage += max(own.attack, 0)
    elif raided is None:
        crush_deck(rival, attacker.stats.crush, attacker.stats.capture)
        check_decks()
        set_off("crushes", attacker)
    elif raided in hidden_locus(rival):
        reveal(raided)
        set_off_all("exposed", rival)
    else:
        log("The attack ends with no effect.")
        raided = None
    end_attack()
    if raided and raided.is_trick:
        offer_trick(raided, rival)


def note_boosts(attacker: Card, foe: Card | None) -> None:
    for source in game.boosters:
        for ability in source.abilities:
            works = ability.boost is not None and ability.holds(source.controller)
            if works and any(card is attacker or card is foe for card in ability.reaches(source)):
                fired(source, ability.nth)


def offer_trick(card: Card, player: Player) -> None:
    """It comes before the abilities that the attack set off."""
    game.asking, game.chosen = "trick", card
    is_played = may_choose(player, "trick", [card] if may_play(card, player) else [])
    game.chosen = None
    if is_played:
        fired(card, next(ability.nth for ability in card.abilities if ability.locus_trick))
        move(card, game.waiting)
        declare_card(card)
