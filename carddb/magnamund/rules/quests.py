"""Revealing quest cards, checking their goals and collecting them."""

from table import *


def take_quests(names: list[str]) -> None:
    """Give each player the quest of that name, with its quest-only cards.

    All quests are shuffled together first, so that a rival's coming cards might be any quest's.
    """
    cards = [card for card in SHEET if card.type == QUEST]
    cards.sort(key=lambda card: card.letter)
    cards.sort(key=lambda card: card.stage)
    decks = [[create(c, game.other_quests) for c in cards if c.quest == name] for name in names]
    for card in cards:
        if card.quest not in names:
            create(card, game.other_quests)
    shuffle(game.other_quests)
    for seat, deck in enumerate(decks):
        move(deck, players[seat].quest_deck, quietly=True)
        for card in deck:
            card.slot = slot_of(card)


def set_aside(player: Player) -> None:
    """The quest-only cards that the rest of their quest brings."""
    for quest in player.quest_deck:
        named = [effect.summon for effect in quest.reward if effect.summon]
        for id in named + quest.setup.characters if quest.setup else named:
            if look_up(id).quest_only and look_up(id).type != LOCATION:
                put_card(id, player.aside)


def reveal_stage(player: Player, stage: int) -> None:
    revealed = [card for card in player.quest_deck if card.stage == stage]
    for card in revealed:
        log(f"{player} reveals quest card {card.stage}{card.letter}, {card}.")
        enter(card, player.quests, False)
        card.listen()
    arrive_together(revealed)


def count_turn_held(player: Player) -> None:
    for quest in player.quests:
        for goal in quest.goals:
            if hold := goal.hold:
                is_held = hold.controlled(player) >= hold.count
                quest.turns_held = quest.turns_held + 1 if is_held else 0


def is_earned(quest: Card) -> bool:
    met = all(goal.is_met(quest) for goal in quest.goals)
    return met and price_of_quest(quest) <= quest.holder.gold


def check_quests() -> None:
    """After every phase. Side quests come first, or the main card would take them away unpaid."""
    if not any(is_earned(quest) for player in players for quest in player.quests):
        return
    for quest in [q for player in in_order() for q in player.quests if q.side and is_earned(q)]:
        game.asking = "optional-goal"
        # An earlier card of this check may have taken the gold.
        if may_choose(quest.holder, "collect", [quest] if is_earned(quest) else []):
            collect_quest(quest.holder, quest)
    finished: list[Player] = []
    for player in in_order():
        for quest in player.quests:
            if not quest.side and is_earned(quest):
                collect_quest(player, quest)
                finished += [] if player.quests else [player]
    if finished:
        end_by_quest(finished)


def collect_quest(player: Player, quest: Card) -> None:
    log(f"{player} collects quest card {quest.stage}{quest.letter}, {quest}.")
    played(quest)
    for goal in quest.goals:
        if is_lost(player, goal.aim.card):
            log(f"A rival has claimed {look_up(goal.aim.card)}, so a stand-in counts.")
    spend(player, price_of_quest(quest))
    ctx = ctx_for(quest, None)
    for card in [quest] if quest.side else list(player.quests):
        lift(card)
        move(card, player.collected if card is quest else player.removed, quietly=True)
    for effect in quest.reward:
        effect.happen(ctx)
    if not quest.side:
        reveal_stage(player, quest.stage + 1)


def end_by_quest(finished: list[Player]) -> None:
    """The current player comes first, then the most locations, then the most gold."""
    ranks = [(player is game.current, land_count(player), player.gold) for player in finished]
    finished = [player for at, player in enumerate(finished) if ranks[at] == max(ranks)]
    log("The quest is complete.")
    if len(finished) == 1:
        take_ante(finished[0])
    highest_wins([int(player in finished) for player in players], "quest")


def take_ante(victor: Player) -> None:
    game.victor = victor
    if winnings():
        log(f"{victor} takes the ante: {', '.join([look_up(id).name for id in winnings()])}.")


def winnings() -> list[str]:
    losers = [player for player in players if game.victor and player is not game.victor]
    return [id for player in losers for id in player.staked]
