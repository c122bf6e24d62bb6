"""Cards that can be worded, but could never work as written."""

from table import *

# What a word can need, and where it is to be had.
PLACE = "on a card that stands at a location"
BEARER = "for a character: on one, on an item that one carries, or with 'who'"
FOE = "for a character in a duel: with 'boost', 'hinder', or 'when' duel, wins or dies"
DUEL = "with 'when: duel', or on an item with 'use: battle'"
WOUNDS = "on an item with 'use: battle'"
DEATH = "with 'when: dies'"
REWARD = "in a quest's reward"
PEACE = "outside duels: with 'when' arrives, turn, round_end or captures"
NEEDED_BY = {
    PLACE: ["toll", "discount", "terrain", "friendly", "slay"],
    BEARER: ["boost", "hinder", "swift", "alone", "beside", "armed", "bluffing"],
    FOE: ["fighting", "against"],
    DUEL: ["wound", "surge", "weaken", "disarm"],
    WOUNDS: ["heal"],
    DEATH: ["return"],
    REWARD: ["summon"],
    PEACE: ["slay"],
}


def check_card(card: Card) -> None:
    if card.weapon and card.use != "equip":
        refuse("weapon", "Only a carried item can be a weapon.", "Write 'use: equip'.")
    if sum(ability.grouping > 0 for ability in card.abilities) > 1:
        refuse("abilities", "This card has 'grouping' already.", "Keep one.")
    for ability in card.abilities:
        check_holder(card, ability, f"abilities.{ability.nth}")
        check_ability(card, ability, f"abilities.{ability.nth}")
    for effect in card.reward:
        check_needs(effect.keys_given, [REWARD], f"reward.{effect.nth}")
    if card.type == QUEST:
        SHEET.extend(every_card())
        check_quest_card(card)
        check_quest(card, cards_of(card.quest))


def check_needs(words: list[str], offers: list[str], place: str) -> None:
    for word in words:
        for need, needy in NEEDED_BY.items():
            if word in needy and need not in offers:
                refuse(place, f"'{word}' cannot work here.", f"Use it {need}.")


def check_holder(card: Card, ability: Ability, place: str) -> None:
    if card.use in ("battle", "deploy") and ability.when != "used":
        message = f"An item with 'use: {card.use}' is spent at once, so it needs 'when: used'."
        refuse(place, message, "Write 'when: used' with a 'do' list, or change the 'use'.")
    if card.use not in ("battle", "deploy") and ability.when == "used":
        message = "Only items with 'use: battle' or 'use: deploy' have 'when: used'."
        refuse(place, message, "Choose another moment, such as 'when: arrives'.")
    if card.type == LOCATION and ability.when == "arrives":
        refuse(place, "Nobody controls a location when it arrives.", "Write 'when: captures'.")
    if card.use == "location" and ability.when == "captures":
        message = "An item on a location is discarded before that location can be taken."
        refuse(place, message, "Write 'when: arrives'.")
    if ability.grouping and card.type != CHARACTER:
        refuse(place, "Only a character can have 'grouping'.", "Remove it.")
    if ability.grouping and card.legendary:
        refuse(place, "A legendary has no copies to group with.", "Remove 'grouping'.")
    if ability.upkeep and card.type in (LOCATION, QUEST):
        refuse(place, f"A {card.type} cannot have 'upkeep'.", "Remove it.")
    for effect in ability.do:
        is_legend = card.type == CHARACTER and card.legendary and ability.who is None
        if (effect.return_ and is_legend) or (effect.recover and effect.recover.legendary):
            message = "A legendary leaves the game, so it is never in a discard pile."
            refuse(place, message, "Choose another effect.")
        if effect.return_ and ability.who and ability.who.whose == "rival":
            refuse(place, "A rival's dead never reach your discard pile.", "Remove 'whose'.")


def check_ability(card: Card, ability: Ability, place: str) -> None:
    offers = [PLACE] * (card.type != QUEST and card.use != "deploy")
    offers += [BEARER] * (card.type == CHARACTER or card.use in ("equip", "battle"))
    offers += [FOE, DUEL, WOUNDS] * (card.use == "battle")
    check_who(ability.who, offers, place)
    check_who(ability.per.character if ability.per else None, offers, place)
    offers += [BEARER] * (ability.who is not None)
    check_needs(ability.keys_given, offers, place)
    in_duel = ability.when in ("duel", "wins", "dies")
    if in_duel and BEARER not in offers:
        refuse(place, f"'{ability.when}' is about a character.", "Say which with 'who'.")
    if ability.when == "captures" and PLACE not in offers:
        refuse(place, "This card is at no location to capture.", "Choose another moment.")
    if in_duel or ability.boost or ability.hinder:
        offers += [FOE, PLACE]
        offers += [DUEL] * (ability.when == "duel") + [DEATH] * (ability.when == "dies")
    elif ability.when != "used":
        offers.append(PEACE)
    if test := ability.if_:
        check_needs(test.keys_given, offers, place)
        if test.alone and test.beside:
            refuse(place, "A character is never both alone and beside another.", "Keep one.")
    for effect in ability.do:
        check_needs(effect.keys_given, offers, place)


def check_who(who: Who | None, offers: list[str], place: str) -> None:
    if who and who.where == "here" and PLACE not in offers:
        refuse(place, "This card is at no location, so has no 'here'.", "Add 'where: anywhere'.")
    if who and who.other and BEARER not in offers:
        refuse(place, "This card has no character for 'other' to leave out.", "Remove 'other'.")


# ---- Quests ----


def cards_of(quest: str) -> list[Card]:
    return [card for card in SHEET if card.type == QUEST and card.quest == quest]


def check_quest_card(card: Card) -> None:
    if card.stage == 0 and card.setup is None:
        refuse("stage", "Card 0 has no set-up.", "Add 'setup'.")
    does_more = bool(card.goals or card.reward or card.abilities or card.letter or card.side)
    if card.stage == 0 and does_more:
        message = "Card 0 only sets up, so a goal, reward, ability or letter would have no effect."
        refuse("stage", message, "Move it to a later card.")
    if card.stage and card.setup:
        refuse("setup", "Only card 0 has a set-up.", "Move it to card 0.")
    if card.stage and not card.goals:
        refuse("stage", "This quest card has no goal.", "Add 'goals'.")
    for tally in ["hold", "win_duels", "capture"]:
        if sum(tally in goal.keys_given for goal in card.goals) > 1:
            refuse("goals", f"A card keeps one tally of '{tally}'.", "Use two quest cards.")
    for goal in card.goals:
        named = look_up(goal.aim.card) if goal.aim.card else None
        if named and named.legendary and goal.aim.count > 1:
            refuse("goals", "There is only ever one of that card.", "Remove 'count'.")
        if named and goal.carry and named.use != "equip":
            refuse("goals", f"{named} cannot be carried.", "Give it 'use: equip'.")
    for id in [effect.summon for effect in card.reward if effect.summon]:
        if not look_up(id).quest_only:
            message = f"'summon' brings a card from outside the deck, and '{id}' is not one."
            refuse("reward", message, "Give that card 'quest_only: true'.")


def letters_fit(together: list[Card]) -> bool:
    letters = "".join(sorted([card.letter or "-" for card in together]))
    return letters == ("-" if len(together) == 1 else "abcdefghijklmnopqrstuvwxyz"[: len(together)])


def is_whole(deck: list[Card]) -> bool:
    for stage in range(max([1] + [card.stage for card in deck]) + 1):
        together = [card for card in deck if card.stage == stage]
        if not letters_fit(together) or sum(not card.side for card in together) != 1:
            return False
    return True


def other_half(deck: list[Card]) -> list[Card]:
    """The quest with a like name that these cards would complete, if any."""
    name = deck[0].quest.lower()
    for card in [] if is_whole(deck) else SHEET:
        other = card.quest.lower()
        is_like = other[:4] == name[:4] or other[-4:] == name[-4:]
        is_other = card.quest not in ("", deck[0].quest)
        if is_other and is_like and is_whole(deck + cards_of(card.quest)):
            return cards_of(card.quest)
    return []


def check_quest(card: Card, deck: list[Card]) -> None:
    """A mistake of the whole quest is told on one of its cards."""
    name, stage = card.quest, card.stage
    if meant := other_half(deck):
        if len(deck) <= len(meant):
            fix = f"Did you mean '{meant[0].quest}'?"
            refuse("quest", f"There is no whole quest '{name}'.", fix)
        return
    stages, together = [each.stage for each in deck], [each for each in deck if each.stage == stage]
    if together[-1].id == card.id:
        if max(stages) == 0:
            refuse("stage", f"The quest '{name}' has no card 1.", "Add one.")
        if stage and stage - 1 not in stages:
            message = f"The quest '{name}' has a card {stage} but no card {stage - 1}."
            refuse("stage", message, "Add that card, or renumber from 0 up.")
        if not letters_fit(together):
            message = f"The cards numbered {stage} in '{name}' are not lettered a, b, c in order."
            fix = "Letter cards that share a number from 'a'; a lone card has no letter."
            refuse("letter", message, fix)
        if (mains := sum(not each.side for each in together)) != 1:
            message = f"Number {stage} of '{name}' has {mains} main cards, and needs one."
            refuse("side", message, "Give all but one 'side: true'.")
    if stage == max(stages) and card.reward and not card.side:
        message = "The last card wins the game, so its reward would never be paid."
        refuse("reward", message, "Remove it.")
    if is_whole(deck):
        check_supply(card, [each for each in deck if each.stage < stage and not each.side])


def check_supply(card: Card, earlier: list[Card]) -> None:
    """A goal may name a quest-only card only after the quest has surely put it into play."""
    supplied = [effect.summon for each in earlier for effect in each.reward]
    for each in earlier:
        if opening := each.setup:
            supplied += [opening.location] + opening.characters + opening.in_play
    for id in [id for goal in card.goals for id in [goal.aim.card, goal.aim.location] if id]:
        if look_up(id).quest_only and id not in supplied:
            message = f"This goal needs '{id}', which nothing has put into play by then."
            fix = "Name it in the set-up, or 'summon' it in an earlier main card's reward."
            refuse("goals", message, fix)
