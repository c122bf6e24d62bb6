"""What the rules and the abilities do to gold, to hands and decks, and to the cards in play.

A location, or site, is a card in `game.sites`. Whoever controls it is its `holder`.
"""

from words import *

# A copy of each card, to look up.
SHEET: list[Card] = []


def look_up(id: str) -> Card:
    return next(card for card in SHEET if card.id == id)


def ask(step: str, player: Seat) -> None:
    """A step with no choice in it. It waits, so that a scenario can look at the table."""
    game.asking = step
    decide(player, [Action("done")])


# ---- Who is where ----


def in_order() -> list[Seat]:
    """Those still in the game, starting with the current player."""
    return [player for player in starting_with(game.current or players[0]) if not player.is_out]


def lands_of(player: Seat) -> list[Card]:
    return [site for site in game.sites if site.holder is player]


def army_of(player: Seat) -> list[Card]:
    return [each for site in game.sites for each in site.characters if each.holder is player]


def force_at(site: Card, player: Seat) -> list[Card]:
    return [each for each in site.characters if each.holder is player]


def foes_at(site: Card, player: Seat) -> list[Card]:
    return [each for each in site.characters if each.holder is not player]


def occupies(player: Seat, site: Card) -> bool:
    return any(each.holder is player for each in site.characters)


def has_foes(site: Card, player: Seat) -> bool:
    return any(each.holder is not player for each in site.characters)


def has_battle(site: Card, player: Seat) -> bool:
    return len(site.characters) > 1 and occupies(player, site) and has_foes(site, player)


def is_hostile(site: Card, player: Seat) -> bool:
    return site.contested or (site.holder is not None and site.holder is not player)


def site_named(id: str) -> Card | None:
    return next((site for site in game.sites if site.id == id), None)


# ---- Gold ----


def earn(player: Seat, amount: int) -> None:
    player.gold += amount
    game.gold += amount
    log(f"{player} gains {amount} gold and has {player.gold}.")


def spend(player: Seat, amount: int) -> None:
    player.gold -= amount
    game.gold -= amount
    if amount:
        log(f"{player} pays {amount} gold and has {player.gold}.")


def set_stake(card: Card, amount: int) -> None:
    card.holder.gold -= amount - card.stake
    card.stake = amount


def forfeit_stake(card: Card) -> None:
    if card.stake:
        log(f"The {card.stake} gold on {card} is spent.")
        game.gold -= card.stake
        card.stake = 0


# ---- Legendaries ----


def is_barred(player: Seat, card: Card) -> bool:
    """Whether that player's copy of a legendary can never be played."""
    return card.legendary and card.id in game.claimed and card.id not in player.replayable


def is_claimed_by_rival(player: Seat, id: str) -> bool:
    return id in game.claimed and id not in player.claims


def is_lost(player: Seat, id: str) -> bool:
    """Whether the player's goal takes a stand-in for it."""
    if not id or not is_claimed_by_rival(player, id):
        return False
    return not any(is_built(site) and site.structure.id == id for site in lands_of(player))


def note_claim(card: Card) -> None:
    if card.id not in game.claimed:
        game.claimed.append(card.id)
    if card.id not in card.owner.claims:
        card.owner.claims.append(card.id)


def claim(card: Card) -> None:
    """Every other copy leaves the game."""
    note_claim(card)
    card.owner.replayable = [id for id in card.owner.replayable if id != card.id]
    for player in players:
        for double in player.forces + player.backpack:
            if double.face_down and double.id == card.id:
                if double.stake and double.holder is player:
                    log(f"{player} takes back {double.stake} gold.")
                    set_stake(double, 0)
                lift(double)
                remove_double(double)
    for player in in_order():
        while double := next((each for each in player.hand if each.id == card.id), None):
            remove_double(double)
            draw_cards(player, 1)


def remove_double(card: Card) -> None:
    log(f"{card} has already been played, so {card.owner}'s copy leaves the game.")
    move(card, card.owner.removed)


def allow_replay(card: Card) -> None:
    if is_barred(card.owner, card):
        card.owner.replayable.append(card.id)


# ---- Hands and decks ----


def draw_cards(player: Seat, count: int) -> None:
    while count > 0 and (player.deck or player.discard):
        if not player.deck:
            recycle_discard(player)
        if is_barred(player, player.deck.top):
            remove_double(player.deck.top)
        else:
            log(f"{player} draws {player.deck.top}.")
            move(player.deck.top, player.hand)
            count -= 1


def take_into_hand(card: Card, source: str) -> None:
    log(f"{card.owner} takes {card} from the {source} into hand.")
    move(card, card.owner.hand)


def quest_names(player: Seat, id: str) -> bool:
    """Whether a goal that is face up or still to come names that card."""
    quests = player.quests + player.quest_deck
    return any(goal.aim.card == id for quest in quests for goal in quest.goals)


def discard_card(card: Card) -> None:
    """From anywhere. A legendary or quest-only card leaves the game, unless a quest needs it."""
    owner, was_on_site = card.owner, card.site is not None
    for item in card.gear.copy():
        discard_card(item)
    lift(card)
    if not (card.legendary or card.quest_only or owner.is_out):
        log(f"{owner} discards {card}.")
        move(card, owner.discard)
    else:
        retire(card, was_on_site)


def retire(card: Card, to_hand: bool) -> None:
    owner = card.owner
    if owner.is_out or is_claimed_by_rival(owner, card.id) or not quest_names(owner, card.id):
        log(f"{owner}'s {card} leaves the game.")
        move(card, owner.removed)
        return
    allow_replay(card)
    if to_hand:
        log(f"{owner}'s quest still needs {card}, so it goes to their hand.")
        move(card, owner.hand)
    else:
        # In the hand it could be discarded, or packed and dropped, for ever.
        log(f"{owner}'s quest still needs {card}, so it is shuffled into their deck.")
        move(card, owner.deck)
        shuffle(owner.deck)


# ---- Into play, and out of it ----


def enter(card: Card, pile: Pile, face_down: bool) -> None:
    move(card, pile, face_down=face_down, quietly=True)
    game.arrivals += 1
    card.arrival, card.holder, card.kind = game.arrivals, pile.owner, card.type


def stand(card: Card, site: Card, face_down: bool) -> None:
    """Put a character or a structure on a location. If it is face up, `show` it next."""
    enter(card, card.owner.forces, face_down)
    card.site = site
    if card.kind == CHARACTER:
        card.character = card
        site.characters.append(card)
    else:
        if site.structure:
            discard_card(site.structure)
        site.structure = card


def attach(item: Card, bearer: Card) -> None:
    """To a character or a location."""
    item.site, item.character = bearer.site, bearer.character
    bearer.gear.append(item)


def show(card: Card) -> None:
    """Turn it face up, if it is not. Its abilities start, if it is at a location."""
    if card.face_down:
        move(card, card.owner.forces, quietly=True)
    card.bluffed = card.stake > card.price
    forfeit_stake(card)
    played(card)
    if card.site:
        card.listen()
    if card.legendary and not is_barred(card.owner, card):
        claim(card)


def lift(card: Card) -> None:
    """Take it off whatever holds it, and stop its abilities. The caller moves it."""
    card.stop_listening()
    forfeit_stake(card)
    site = card.site
    if site is None:
        return
    if card.kind == CHARACTER:
        site.characters.remove(card)
    elif card.kind == STRUCTURE:
        site.structure = None
    else:
        (card.character or site).gear.remove(card)
    card.site = card.character = None


def march(character: Card, site: Card) -> None:
    character.site.characters.remove(character)
    site.characters.append(character)
    character.moved, character.site = True, site
    for item in character.gear:
        item.site = site


def add_site(card: Card) -> Card:
    card.place = len(game.sites)
    enter(card, game.sites, False)
    card.site = card
    card.listen()
    return card


def new_site(id: str) -> Card:
    return add_site(create(look_up(id), game.box))


def reveal_location(player: Seat) -> None:
    if game.location_deck:
        log(f"{player} reveals a new location: {game.location_deck.top}.")
        add_site(game.location_deck.top)


def give_control(site: Card, player: Seat | None) -> None:
    site.holder = player
    if player:
        site.last_holder = player
        played(site)


def bring_in(player: Seat, id: str) -> None:
    """Put a quest-only card into play."""
    if look_up(id).type == LOCATION and site_named(id) is None:
        log(f"{player} reveals a new location: {look_up(id)}.")
        new_site(id)
    card = next((each for each in player.aside if each.id == id), None)
    if card is None:
        return
    lands = sorted(lands_of(player), key=lambda site: site is not player.home)
    if id in game.claimed:
        remove_double(card)
    elif card.type == ITEM:
        if len(player.backpack) >= options.backpack:
            discard_card(player.backpack[0])
        log(f"{player}'s quest puts {card} into the backpack, face up.")
        enter(card, player.backpack, False)
        card.unworn = True
        show(card)
    elif lands:
        log(f"{player}'s quest puts {card} into play at {lands[0]}.")
        stand(card, lands[0], False)
        show(card)
        card.arrive()
    else:
        retire(card, True)
