"""The order of play, with the Draw and Discard phases and End of Turn."""

from combat import *
from setting_up import *


def play() -> None:
    set_up_step()
    for player in turns():
        start_turn(player)
        draw_step(player)
        income_step(player)
        upkeep_step(player)
        reveal_location_step(player)
        move_items_step(player)
        prepare_items_step(player)
        structures_step(player)
        characters_step(player)
        move_step(player)
        reveal_step(player)
        reveal_own_step(player)
        battle_step(player)
        status_step(player)
        discard_step(player)
        if player.next.number <= player.number:
            game.current = None
            end_of_turn_step()
            construction_step()
            round_effects_step()


def start_turn(player: Player) -> None:
    game.current, player.played_character = player, False
    for each in players:
        for card in each.forces + each.backpack:
            card.moved, card.bluffed, card.last_bearer = False, False, 0


# ---- The Draw phase ----


@step
def draw_step(player: Player) -> None:
    ask("draw", player)
    count_turn_held(player)
    react(to_moment("turn", player))
    draw_cards(player, land_count(player))


@step
def income_step(player: Player) -> None:
    ask("income", player)
    if income := income_of(player, True):
        log(f"{player} collects income.")
        earn(player, income)


def upkeep_of(card: Card) -> int:
    return sum(ability.upkeep for ability in card.abilities)


def upkeep_moves(player: Player, paid: list[Card]) -> list[Action]:
    actions: list[Action] = []
    for each in LISTENERS[UPKEEP]:
        card = each.source
        if each.serves(player) and card not in paid and all(a.card is not card for a in actions):
            if upkeep_of(card) <= player.gold:
                actions.append(Action("pay", card))
            actions.append(Action("dismiss", card))
    return actions or [Action("done")]


@step
def upkeep_step(player: Player) -> None:
    paid: list[Card] = []
    game.asking = "upkeep"
    while True:
        action = decide(player, upkeep_moves(player, paid))
        card = action.card
        if card is None:
            return
        for ability in card.abilities:
            if ability.upkeep:
                fired(card, ability.nth)
        if action.verb == "pay":
            paid.append(card)
            spend(player, upkeep_of(card))
        else:
            discard_card(card)


@step
def reveal_location_step(player: Player) -> None:
    ask("reveal-location", player)
    reveal_location(player)
    check_quests()


# ---- The Discard phase ----


def discard_moves(player: Player) -> list[Action]:
    actions = [Action("discard", card) for card in one_of_each(player.hand)]
    return [Action("done")] + actions if len(player.hand) <= hand_limit(player, True) else actions


@step
def discard_step(player: Player) -> None:
    game.asking = "discard"
    while card := decide(player, discard_moves(player)).card:
        discard_card(card)
    if not land_count(player) and not player.played_character:
        eliminate(player)
    check_quests()


def eliminate(player: Player) -> None:
    """Their structures stay, since the locations do."""
    log(f"{player} has no location and played no character, and is out.")
    army = [card for each in army_of(player) for card in each.gear + [each]]
    for card in army + player.backpack + player.quests:
        lift(card)
        move(card, player.removed, quietly=True)
    move(player.hand + player.deck + player.discard + player.aside, player.removed, quietly=True)
    if len(player.rivals) == 1:
        take_ante(player.next)
    lose(player, "elimination")


# ---- End of Turn ----


@step
def end_of_turn_step() -> None:
    """Whoever has captured a structure looks at it, and keeps or razes it."""
    ask("end-of-turn", in_order()[0])
    for player in players:
        for site in lands_of(player):
            works = site.structure
            if works and works.holder is not player:
                if works.face_down:
                    reveal(works, to=player)
                game.asking = "keep-or-raze"
                if decide(player, [Action("keep", site), Action("raze", site)]).verb == "keep":
                    works.holder = player
                else:
                    discard_card(works)


@step
def construction_step() -> None:
    ask("construction", in_order()[0])
    finished: list[Card] = []
    for player in in_order():
        for site in lands_of(player):
            works = site.structure
            if works and works.face_down:
                works.progress = works.worked = works.progress + 1
                if works.progress < works.construction:
                    log(f"The works at {site} have {works.progress} progress.")
                else:
                    log(f"{player} finishes {works} at {site}.")
                    show(works)
                    finished.append(works)
    arrive_together(finished)


@step
def round_effects_step() -> None:
    ask("round-effects", in_order()[0])
    react(to_moment("round_end"))
    check_quests()
