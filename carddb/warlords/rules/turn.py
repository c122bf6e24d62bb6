"""The order of play: draw a card, and then play, move and attack in any order."""

from moving import *
from playing import *


def play() -> None:
    for player in turns():
        start_of_turn(player)
        act(player)


@step
def start_of_turn(player: Player) -> None:
    game.portal_used, game.last_verb, game.undoing = False, "", ""
    for each in game.characters:
        rest(each)
        each.used.clear()
    take_from_deck(player, player.hand, 1)
    for each in player.force:
        if each.site:
            set_off_own("turn", each, Context(player, each.site, each))
    for site in game.sites:
        if site.ruler is player:
            set_off("turn", site, Context(player, site))
    for plot in player.plot:
        set_off("turn", plot, Context(player, None))
    settle()


@step
def act(player: Player) -> None:
    while True:
        game.asking = "act"
        action = decide(player, turn_moves(player))
        game.last_verb, game.undoing = action.verb, ""
        match action.verb:
            case "done":
                return
            case "move":
                walk(action.card)
            case "attack":
                declare_attack(action.card)
                answer_and_resolve()
            case "play":
                declare_card(player, known(action.card))
                answer_and_resolve()
            case "portal":
                open_portal(player, action.card)
            case "use":
                use_tool(action.card, action.target)
            case _:
                enter_or_leave(player)


def turn_moves(player: Player) -> list[Action]:
    if player.is_out:
        return [Action("done")]
    actions = playable(player, [Action("done")])
    door = "exit" if player.warlord.site else "enter"
    if door != game.undoing and has_warrior(player):
        actions.append(Action(door))
    origins: list[Card] = []
    for each in player.force:
        site = each.site
        if site is None:
            continue
        if not each.attacked and has_enemy(player, site):
            actions.append(Action("attack", each))
        if may_move(each):
            actions.append(Action("move", each))
        if not (game.portal_used or each.rooted or site in origins):
            origins.append(site)
            if any(other is not site and may_enter(player, other) for other in game.sites):
                actions.append(Action("portal", site))
        for tool in each.tools:
            if may_use(each, tool):
                actions.append(Action("use", each, tool))
    return actions
