"""What the rules and the abilities do to Decks, to the Locus and to the field."""

from words import *


@dataclass(eq=False)
class Play:
    """A card or an ability on its way to resolving.

    With no card it only opens X-Play, for the `occasion` "attack", "block" or "end".
    """

    you: Seat
    card: Card | None
    # The place of the ability among the card's, or -1 for a card that only arrives or has none.
    nth: int = -1
    # Whether the card itself is being played.
    whole: bool = False
    target: Card | None = None
    occasion: str = ""


def set_off(moment: str, card: Card) -> None:
    """Its abilities for that moment wait until X-Play is over."""
    for ability in card.abilities:
        if ability.when == moment and ability.holds(card.controller):
            game.triggered.append(Play(card.controller, card, ability.nth))


def set_off_all(moment: str, player: Seat) -> None:
    for card in player.colossus + player.gems + player.field:
        set_off(moment, card)


# ---- Decks and hands ----


def draw_cards(player: Seat, count: int) -> None:
    deal(player.deck, player.hand, count)
    check_decks()


def to_hand(card: Card) -> None:
    log(f"{card.owner} takes {card} into hand.")
    move(card, card.owner.hand)


def crush_deck(player: Seat, count: int, captures: int) -> None:
    """The caller checks the Decks, since both may be crushed at once."""
    for _ in range(min(count, len(player.deck))):
        card = player.deck.top
        log(f"{player} loses {card} from the Deck, leaving {len(player.deck) - 1}.")
        if card.type == GEM and captures > 0:
            captures -= 1
            log(f"{player.next} captures {card}.")
            move(card, player.next.captured)
        else:
            move(card, player.discard)


def check_decks() -> None:
    if players[0].deck and players[1].deck:
        return
    game.asking = ""
    if not players[0].deck and not players[1].deck:
        log("Both Decks run out at once.")
        tie("deck_out")
    loser = next(player for player in players if not player.deck)
    log(f"Deck Out: {loser} has no cards left.")
    win(loser.next, "deck_out")


# ---- The Locus ----


def pay(player: Seat, cost: int) -> None:
    if cost:
        player.spent += cost
        log(f"{player} pays {cost} from the Locus, leaving {player.points}.")


def locus_place(card: Card) -> int:
    """From 1, at the left."""
    return list(card.pile).index(card) + 1


# ---- The field ----


def on_field(card: Card | None) -> bool:
    return card is not None and card in game.followers


def set_to_work(card: Card, pile: Pile) -> None:
    """A Colossus, a Gem on one, or a Follower."""
    move(card, pile)
    if any(ability.boost for ability in card.abilities):
        game.boosters.append(card)


def enter_field(card: Card, player: Seat) -> None:
    set_to_work(card, player.field)
    game.followers.append(card)
    card.on = card.new = True


def leave_field(card: Card) -> None:
    """The caller puts the card somewhere."""
    game.followers.remove(card)
    if card in game.boosters:
        game.boosters.remove(card)


def destroy_follower(card: Card) -> None:
    log(f"{card.controller}'s {card} is destroyed.")
    leave_field(card)
    move(card, card.controller.discard)
    set_off("destroyed", card)


def is_lethal(damage: int, defence: int) -> bool:
    return defence <= 0 or damage >= defence + (options.lethal == "exceeds")


def review() -> None:
    """After any change: bring stats up to date, and destroy whoever cannot bear it."""
    while game.followers:
        for card in game.followers:
            card.stats = card.own_stats
        for source in game.boosters:
            add_boosts(source)
        dying = [card for card in game.followers if is_lethal(card.damage, card.stats.defence)]
        if not dying:
            return
        for card in dying:
            destroy_follower(card)


def add_boosts(source: Card) -> None:
    for ability in source.abilities:
        if ability.boost and ability.holds(source.controller):
            for card in ability.reaches(source):
                card.stats = card.stats.plus(ability.boost)
