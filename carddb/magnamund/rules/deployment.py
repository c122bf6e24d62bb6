"""Deployment steps 3 to 5: structures, characters and moves, and the rivals' answers to them."""

from items import *

# ---- Structures and characters ----


def may_go(player: Player, card: Card, site: Card) -> bool:
    if card.type == CHARACTER:
        return card.price <= player.gold or play_cost(player, card, site) <= player.gold
    is_free = site.structure is None or site.structure.holder is player
    return site.holder is player and is_free and card.price <= player.gold


def playable(player: Player, type: str, only: Card | None = None) -> list[Card]:
    """At any location, or at that one."""
    held = [card for card in player.hand if card.type == type]
    if not held or (type == CHARACTER and not room_of(player, True)):
        return []
    return [
        card
        for card in one_of_each(held)
        if any(only in (None, site) and may_go(player, card, site) for site in game.sites)
    ]


def choose_site(player: Player, card: Card) -> Card:
    game.asking, game.chosen, card.kind = "choose-location", card, card.type
    return choose(player, "at", [site for site in game.sites if may_go(player, card, site)])


def deploy(player: Player, card: Card, site: Card) -> None:
    """Only a character at a friendly location is played face up. The rest bear a stake."""
    if card.type == CHARACTER and player is game.current:
        player.played_character = True
    if card.type == CHARACTER and site.holder is player:
        spend(player, play_cost(player, card, site, True))
        stand(card, site, False)
        game.chosen = None
        show(card)
        card.arrive()
        return
    stand(card, site, True)
    set_stake(card, card.price)
    game.asking, game.chosen = "stake", card
    stakes = [
        Action("stake", number=card.price + more, tag="bluff" if more else "")
        for more in range(player.gold + 1)
    ]
    set_stake(card, decide(player, stakes).number or 0)
    game.chosen = None


@step
def structures_step(player: Player) -> None:
    game.asking = "structures"
    while card := may_choose(player, "build", playable(player, STRUCTURE)):
        deploy(player, card, choose_site(player, card))
        game.asking = "structures"


def answerers(player: Player, sites: list[Card]) -> list[tuple[Card, Player]]:
    """Who may answer at which location, in the order that they are asked."""
    return [
        (site, rival)
        for site in one_of_each(sites)
        for rival in player.rivals
        if occupies(rival, site)
    ]


@step
def characters_step(player: Player) -> None:
    """After any answer, the player may play again."""
    answered = True
    while answered:
        answered = False
        sites: list[Card] = []
        game.asking = "characters"
        while card := may_choose(player, "play", playable(player, CHARACTER)):
            sites.append(choose_site(player, card))
            deploy(player, card, sites[-1])
            game.asking = "characters"
        for site, rival in answerers(player, sites):
            answered = respond(rival, site) or answered


def respond(player: Player, site: Card) -> bool:
    answered = False
    game.asking, game.chosen = "respond", site
    while card := may_choose(player, "play", playable(player, CHARACTER, site)):
        deploy(player, card, site)
        game.asking, game.chosen, answered = "respond", site, True
    game.chosen = None
    return answered


# ---- Moving ----


def can_reach(character: Card, site: Card, budget: int) -> bool:
    return site is not character.site and fare(character, site) <= budget


def destinations(character: Card) -> list[Card]:
    budget = character.holder.gold + swiftness(character)
    return [site for site in game.sites if can_reach(character, site, budget)]


def may_move(character: Card, only: Card | None) -> bool:
    if character.face_down or character.moved:
        return False
    budget = character.holder.gold + swiftness(character)
    return character.price <= budget and any(
        only in (None, site) and can_reach(character, site, budget) for site in game.sites
    )


def may_abandon(player: Player, site: Card) -> bool:
    if not occupies(player, site):
        return False
    for each in site.characters:
        if each.holder is player and (each.moved or each.price > player.gold):
            return False
    return any(refuge.holder is player and refuge is not site for refuge in game.sites)


def marches(player: Player, only: Card | None = None) -> list[Action]:
    """Moving to any location or abandoning any, or only that one."""
    actions: list[Action] = []
    for site in game.sites:
        for each in site.characters:
            if each.holder is player and may_move(each, only):
                actions.append(Action("move", each))
        if only in (None, site) and may_abandon(player, site):
            actions.append(Action("abandon", site))
    return actions


def travel(character: Card, site: Card) -> None:
    spend(character.holder, move_cost(character, site, True))
    march(character, site)


def abandon(player: Player, site: Card) -> None:
    """It costs the highest price among those who leave."""
    spend(player, max(each.price for each in force_at(site, player)))
    reveal_characters([each for each in force_at(site, player) if each.face_down])
    game.asking = "choose-refuge"
    refuge = choose(player, "to", [each for each in lands_of(player) if each is not site])
    for character in force_at(site, player):
        march(character, refuge)


def reveal_characters(characters: list[Card]) -> list[Card]:
    """Gives those that were shown: a second copy of a legendary never is."""
    shown: list[Card] = []
    for character in characters:
        if character.in_play:
            log(f"{character.holder} reveals {character} at {character.site}.")
            show(character)
            shown.append(character)
    arrive_together(shown)
    return shown


@step
def move_step(player: Player) -> None:
    invaded: list[Card] = []
    game.asking = "move"
    while action := may_decide(player, marches(player)):
        if action.verb == "abandon":
            abandon(player, action.card)
        else:
            game.asking, game.chosen = "choose-destination", action.card
            site = choose(player, "to", destinations(action.card))
            invaded += [site] if is_hostile(site, player) else []
            travel(action.card, site)
        game.asking, game.chosen = "move", None
    for site, rival in answerers(player, invaded):
        counter_move(rival, site)
    check_quests()


def counter_move(player: Player, site: Card) -> None:
    game.asking, game.chosen = "counter-move", site
    while action := may_decide(player, marches(player, site) if occupies(player, site) else []):
        if action.verb == "abandon":
            abandon(player, site)
        else:
            travel(action.card, site)
        game.asking = "counter-move"
    game.chosen = None
