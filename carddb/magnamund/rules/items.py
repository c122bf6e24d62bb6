"""Deployment steps 1 and 2: items out of the backpack, then into it."""

from quests import *


def item_price(item: Card) -> int:
    """One that is face up has been paid for."""
    return item.price if item.face_down else 0


def equip_moves(player: Player, characters: list[Card]) -> list[Action]:
    return [
        Action("equip", item, character)
        for item in player.backpack
        if item.use == "equip" and item_price(item) <= player.gold
        for character in characters
        if item.bearer.matches(character) and character.arrival != item.last_bearer
        if not (item.weapon and weapons_of(character) >= options.weapons)
    ]


def bring_out(item: Card, bearer: Card) -> None:
    """From the backpack, to a character or a location."""
    arrives = item.unworn or item.face_down
    spend(item.holder, item_price(item))
    move(item, item.owner.forces, quietly=True)
    attach(item, bearer)
    item.moved, item.unworn = True, False
    show(item)
    if arrives:
        item.arrive()


def item_moves(player: Player) -> list[Action]:
    characters = [each for each in army_of(player) if not (each.face_down or each.site.contested)]
    actions = equip_moves(player, characters)
    for item in player.backpack:
        if item.use == "location" and item_price(item) <= player.gold:
            actions += [Action("place", item, site) for site in lands_of(player)]
        elif item.use == "deploy" and item_price(item) <= player.gold:
            actions.append(Action("use", item))
    if len(player.backpack) < options.backpack:
        actions += [Action("stow", item) for c in characters for item in c.gear if not item.moved]
    return actions + [Action("drop", item) for item in player.backpack]


@step
def move_items_step(player: Player) -> None:
    game.asking = "move-items"
    while action := may_decide(player, item_moves(player)):
        item = action.card
        if action.target:
            bring_out(item, action.target)
        elif action.verb == "use":
            spend(player, item_price(item))
            use_item(item, None, None, "")
        elif action.verb == "stow":
            item.last_bearer = item.character.arrival
            lift(item)
            move(item, player.backpack, quietly=True)
        else:
            discard_card(item)


def packing_moves(player: Player) -> list[Action]:
    held = [card for card in player.hand if card.type == ITEM]
    actions = [Action("pack", card) for card in one_of_each(held)]
    if held and len(player.backpack) >= options.backpack:
        actions = [Action("drop", item) for item in player.backpack]
    for item in player.backpack:
        if not item.face_down and item.price <= player.gold:
            actions.append(Action("recall", item))
    return actions


@step
def prepare_items_step(player: Player) -> None:
    game.asking = "prepare-items"
    while action := may_decide(player, packing_moves(player)):
        item = action.card
        if action.verb == "pack":
            enter(item, player.backpack, True)
        elif action.verb == "recall":
            spend(player, item.price)
            allow_replay(item)
            move(item, player.hand)
        else:
            discard_card(item)
