"""Upkeep, then building and moving: play cards, post units and repair them, in any order."""

from playing import *


@step
def upkeep(player: Player) -> None:
    ask(player, "upkeep")
    while (action := decide(player, upkeep_moves(player))).verb != "done":
        if action.verb == "exploit":
            exploit(action.card)
        else:
            maintain(action.card)
    # Ships go home last, since they can set the others down.
    while unpaid := [unit for unit in player.units if unit.in_field and unit.due.total]:
        unit = min(unpaid, key=lambda each: each.type == SHIP)
        log(f"{player} does not maintain {unit}.")
        if has_quarters(unit):
            quarter(player, unit)
        else:
            destroy_card(unit)
    for unit in player.units:
        if unit.in_field:
            maintain(unit)
    react()


def upkeep_moves(player: Player) -> list[Action]:
    actions = [Action("done")]
    for unit in player.units:
        if unit.in_field and unit.due.total and player.means().covers(unit.due):
            actions.append(Action("pay", unit))
    if len(actions) > 1:
        add_exploits(player, actions)
    return actions


def quarter(player: Player, unit: Card) -> None:
    """It goes to a garrison, with all aboard."""
    ask(player, "quarter")
    city = choose(player, "at", [city for city in player.cities if can_enter(unit, city)])
    if city.sea_only and unit.ship is None:
        note_trait(unit, "seafaring")
    for each in party(unit):
        each.post, each.ship, each.moved, each.marching = city, None, True, False
        log(f"{player} garrisons {city} with {each}.")


@step
def build(player: Player) -> None:
    while True:
        ask(player, "build")
        action = decide(player, build_moves(player))
        if action.verb == "done":
            return
        card = known(action.card)
        match action.verb:
            case "play" | "invoke":
                play_from_hand(player, card)
            case "exploit":
                exploit(card)
            case "garrison":
                quarter(player, card)
            case "patrol":
                take_the_field(card)
            case "deploy":
                set_out(card)
            case "board":
                take_the_field(card)
                card.ship, card.ferried = action.target, True
                # A ship is no further on its way than its last passenger.
                action.target.marching = action.target.marching and card.marching
            case "land":
                card.ship, card.ferried = None, True
            case "repair":
                pay(player, NOTHING.raised(action.word, 1))
                card.damage -= 1


def build_moves(player: Player) -> list[Action]:
    means = player.means()
    actions = plays(player, means)
    add_exploits(player, actions)
    for unit in player.units:
        if not unit.exploited and (unit.in_field or (not unit.moved and means.covers(unit.due))):
            add_moves(player, unit, actions)
        if unit.damage:
            for resource in RESOURCES:
                if unit.cost.amount(resource) and means.amount(resource):
                    actions.append(Action("repair", unit, word=resource))
    return actions


def add_moves(player: Player, unit: Card, actions: list[Action]) -> None:
    if unit.in_field and not unit.moved and has_quarters(unit):
        actions.append(Action("garrison", unit))
    if unit.ship:
        if not unit.ferried:
            actions.append(Action("land", unit))
        return
    if can_walk_out(unit):
        if unit.post:
            actions.append(Action("patrol", unit))
        actions.append(Action("deploy", unit))
    if (unit.post is None or unit.post.port) and not unit.ferried and unit.type != SHIP:
        for ship in player.units:
            is_ready = ship.post is None and ship.capacity > 0 and not ship.exploited
            if is_ready and sum(each.ship is ship for each in player.units) < ship.capacity:
                actions.append(Action("board", unit, ship))
