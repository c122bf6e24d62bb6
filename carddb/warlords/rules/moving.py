"""Moves within a world, the turn's portal, and the Warlord's way into battle and out of it."""

from aftermath import *


def may_move(character: Card) -> bool:
    if character.moved or character.rooted:
        return False
    return any(may_enter(character.owner, site) for site in character.site.neighbours)


def walk(character: Card) -> None:
    player, origin = character.owner, character.site
    game.asking, game.chosen = "move", character
    put(character, choose(player, "to", [s for s in origin.neighbours if may_enter(player, s)]))
    character.moved = character.travelled = True
    settle()


def open_portal(player: Player, origin: Card) -> None:
    """The travellers are taken one by one, and then all go at once."""
    game.asking, game.chosen = "portal", origin
    while (action := decide(player, portal_moves(player, origin))).verb == "take":
        game.travellers.append(action.card)
    game.portal_used = True
    for each in game.travellers:
        each.moved, each.travelled, each.portalled = False, True, True
        put(each, action.card)
    game.travellers = []
    settle()


def portal_moves(player: Player, origin: Card) -> list[Action]:
    actions = [
        Action("take", each)
        for each in origin.characters
        if each.owner is player and not each.rooted and each not in game.travellers
    ]
    if game.travellers:
        actions += [Action("to", s) for s in game.sites if s is not origin and may_enter(player, s)]
    return actions


def enter_or_leave(player: Player) -> None:
    """The move that would only undo this one is not offered next, or a turn might never end."""
    site = player.warlord.site
    game.undoing = "exit" if site is None else "enter" if site is player.home else ""
    put(player.warlord, None if site else player.home)
    settle()
