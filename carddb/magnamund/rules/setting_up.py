"""Before the first turn: the ante, the locations, the quests, gold and hands."""

from bot_values import *
from quests import *


def study_sheet() -> None:
    SHEET.extend(every_card())
    game.combat = read_table(options.combat_table)
    study_cards()


def set_up() -> None:
    """Sort each player's cards into their piles."""
    names = [next((card.quest for card in player.deck if card.quest), "") for player in players]
    for player in players:
        for card in [c for c in player.deck if c.quest_only or c.type in (LOCATION, QUEST)]:
            if card.type == LOCATION:
                move(card, game.box if card.quest_only else player.locations, quietly=True)
            else:
                move(card, player.aside if card.quest_only else game.box, quietly=True)
    take_quests(names)
    for player in players:
        set_aside(player)


@step
def set_up_step() -> None:
    for player in players if options.ante else []:
        stake_ante(player)
    ask("set-up", players[0])
    lay_out_locations()
    for player in players:
        gold, extra = roll(10), for_seat(options.seat_gold, player)
        log(f"{player} rolls {gold} for gold.")
        if extra:
            log(f"{player} takes {extra} more for playing later.")
        earn(player, gold + extra)
    for player in players:
        shuffle(player.deck)
        draw_cards(player, options.opening_hand)
    for player in players:
        reveal_stage(player, 1)


def stake_ante(player: Player) -> None:
    """Staked cards stay in the deck: they change hands only after the game."""
    game.asking = "ante"
    while card := decide(player, ante_moves(player)).card:
        player.staked.append(known(card.id))


def ante_moves(player: Player) -> list[Action]:
    if sum(look_up(id).ante for id in player.staked) >= options.ante:
        return [Action("done")]
    free = [
        Action("ante", card)
        for card in SHEET
        if card.ante
        and sum(each.id == card.id for each in player.deck) > player.staked.count(card.id)
    ]
    return free or [Action("done")]


def lay_out_locations() -> None:
    starters = [player for player in players if player.quest_deck]
    openings = [player.quest_deck[0].setup for player in starters]
    named = [id for opening in openings for id in [opening.location] + opening.in_play]
    for player in starters:
        start_quest(player, named)
    for id in named:
        if site_named(id) is None:
            new_site(id)
    pooled = one_of_each([card for player in players for card in player.locations])
    unused = [card for card in pooled if not card.quest_only and site_named(card.id) is None]
    move(unused, game.location_deck, quietly=True)
    shuffle(game.location_deck)


def start_quest(player: Player, named: list[str]) -> None:
    """A player whose starting location is taken has their second, or else one of their own."""
    first = player.quest_deck[0]
    played(first)
    move(first, player.collected, quietly=True)
    others = [first.setup.second] + [card.id for card in player.locations]
    wishes = [first.setup.location] + [id for id in others if id and id not in named]
    free = [id for id in wishes if site_named(id) is None]
    if not free:
        return
    log(f"{player} starts at {look_up(free[0])}.")
    home = new_site(free[0])
    player.home = home
    for id in first.setup.characters:
        card = next((each for each in player.aside + player.deck if each.id == id), None)
        if card and id not in game.claimed:
            log(f"{player}'s quest puts {card} into play at {home}.")
            stand(card, home, False)
            show(card)
    give_control(home, player)
