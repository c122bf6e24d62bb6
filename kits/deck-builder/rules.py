"""The rules of the deck-builder, in the order of its rulebook.

Change anything here, save, and playtest again. `cardwright check` points out any mistake.
docs/scripts.md explains the language, and docs/phrases.md the sentences on the cards.
"""

from cardwright.script import *

PLAYERS = 2, 4
SENTENCES = "text"  # the column that holds the cards' abilities
CURRENCY = "coins"  # what "Pay 2" pays
PLAYS = "play", "buy"  # reports count a card as played after either of these moves

# A card whose Type is any word on a line is of the type that the line starts with.
ACTION = card_type("action", stays_in_play=True, for_a_turn=True)
TREASURE = card_type("treasure", stays_in_play=True, for_a_turn=True)
VICTORY = card_type("victory", "curse", is_played=False, apart=["curse"])


class Rules(Options):
    """The numbers that game.yaml, --set and tune can change."""

    hand: int = option(5, least=1, most=20)
    starting_treasures: int = option(7, most=30)  # copies of the cheapest treasure
    starting_victories: int = option(3, most=30)  # copies of the cheapest card with points
    seat_points: int = option(1, most=20)  # a head start, for each player who goes before you
    stalls: int = option(6, least=1, most=100)  # the action stacks that are on sale at a time
    empty_stacks: int = option(3, least=1, most=100)  # so many end the game
    rounds: int = option(24, least=1, most=150)  # the market closes after these


class Player(Seat):
    actions: int
    buys: int
    coins: int
    points: int  # those that abilities give, besides the points on the player's cards
    deck: Pile = pile(seen_by=NOBODY)
    hand: Pile = pile(seen_by=OWNER)
    played: Pile = pile(seen_by=ALL, in_play=True)
    discard: Pile = pile(seen_by=ALL)


class Table(Game):
    market: Pile = pile(seen_by=ALL, starts_full=True)  # all that is on sale
    warehouse: Pile = pile(seen_by=ALL)  # the action stacks that wait for a stall
    trash: Pile = pile(seen_by=ALL)
    empty: int  # the stacks that have run out
    sold_out: bool  # whether the dearest victory card has run out


class MarketCard(Card):
    # From the sheet. If your heading differs, name it: printed("VP").
    cost: int = stat()
    coins: int = stat()
    points: int = stat()
    protects: bool = keyword("protection")  # in the hand, it wards off other players' cards
    dodges: bool = keyword("dodge")  # the same, but it has to be discarded
    reserved: bool = keyword("reserved", means=["can't be bought"])
    kept: bool  # it stayed in play at its player's last clean-up


# More ways to say things. A line such as wording("Ziehe 2 Karten", "Draw 2 cards") adds another.
synonyms("action", "act")
wording("purchase", "buy")
wording("[victory] (point|vp) (token|chip)", "point")
wording("you cant buy this [card]", "this can't be bought")
wording(
    "(you (may|can) play [up to]|play up to) {amount} (more|extra) action [card]"
    " [[during] this turn]",
    "+{amount} actions",
)
wording("you (may|can) play a (other|extra) action [card] [[during] this turn]", "+1 action")
wording(
    "you (may|can) buy {amount} (more|extra) (card|thing) [[during] this turn]", "+{amount} buys"
)
wording("you (may|can) buy a (other|extra) card [[during] this turn]", "+1 buy")
wording("you may only buy this [card] if {condition}", "this can't be bought unless {condition}")
wording("you cant buy (anything|any [more] card) this turn", "lose all your buys")
wording("you cant play [any] (more|other) action [card] this turn", "lose all your actions")
wording("you discard {subject} (other than during|outside [of]) cleanup", "you discard {subject}")
wording("attack : {effects}", "{effects}")
wording(
    "[reaction :|defense :] (when|if) (a|a other) (opponent|player) (play a attack [card]|attack"
    " [you]) ,"
    " you may [first] reveal this [card] [from your hand] ,"
    " ((to be|and be|. if you do , you is) (unaffected|immune) [(by|to) (it|(that|the) attack)]"
    "|(to|and) (ignore|block|avoid) (it|(that|the) attack|its effect))",
    "Protection",
)
wording(
    "[reaction :|defense :] [you may] reveal this [card] [from your hand] to (ignore|block) a"
    " attack",
    "Protection",
)
wording(
    "[reaction :|defense :] (when|if) (a|a other) (opponent|player) (play a attack [card]|attack"
    " [you]) , you may discard this [card] [from your hand] ,"
    " ((to be|and be|. if you do , you is) (unaffected|immune) [(by|to) (it|(that|the) attack)]"
    "|(to|and) (ignore|block|avoid) (it|(that|the) attack|its effect))",
    "Dodge",
)
wording(
    "[reaction :|defense :] [you may] discard this [card] [from your hand] to (ignore|block) a"
    " attack",
    "Dodge",
)


@phrase("Tally", "empty [supply|market] (pile|stack)", example="+1 coin for each empty stack.")
def empty_stacks() -> int:
    return game.empty


@condition(
    "there are (a|{least} or more|at least {least}) empty [supply|market] (pile|stack)",
    "(a|any|{least} or more|at least {least}) (supply|market) (pile|stack) is empty",
    example="If there is an empty stack, +1 card.",
)
def stacks_are_empty(least: int = 1) -> bool:
    return game.empty >= least


# ---- Setting up ----


def set_up() -> None:
    kinds = one_of_each(game.market)
    treasures = [card for card in kinds if card.type == TREASURE and card.coins > 0]
    victories = [card for card in kinds if card.type == VICTORY and card.points > 0]
    if not treasures:
        warn("No treasure gives coins, so the players start with nothing to pay with.")
    if len(kinds) == len(game.market):
        warn("Each stack is a single card, so games end early. Give its size in a column Qty.")
    for player in players:
        hand_out(treasures, options.starting_treasures, player)
        hand_out(victories, options.starting_victories, player)
        shuffle(player.deck)
        draw(player, options.hand)
        player.points = options.seat_points * (player.number - 1)
    # A few stacks of actions get a stall each, and the others wait in the warehouse.
    for kind in shuffled([card for card in kinds if card.type == ACTION])[options.stalls :]:
        move(stack(kind, game.market), game.warehouse)


def hand_out(kinds: list[Card], count: int, player: Player) -> None:
    """Give the player that many of the cheapest of these cards."""
    if not kinds:
        return
    kind = min(kinds, key=lambda card: card.cost)
    cards = stack(kind, game.market)[:count]
    move(cards, player.deck)
    for _ in range(count - len(cards)):
        warn(f"There are too few of {kind} for the starting decks, so bots use spare copies.")
        create(kind, player.deck)


def stack(kind: Card, place: Pile) -> list[Card]:
    return [card for card in place if card.id == kind.id]


# ---- A round ----


def play() -> None:
    for player in turns():
        begin(player)
        act(player)
        buy(player)
        clean_up(player)
        if player == players[-1]:
            end_round()


@step
def begin(player: Player) -> None:
    player.actions = 1
    player.buys = 1
    happens(TURN_BEGINS, player=player)


@step
def act(player: Player) -> None:
    """Play action cards, each for one action."""
    while action := may_decide(player, plays(player) + usable(player)):
        if action.verb == "use":
            use_ability(action)
        else:
            player.actions -= 1
            play_card(action.card, player)


def plays(player: Player) -> list[Action]:
    if player.actions == 0:
        return []
    cards = one_of_each([card for card in player.hand if card.type == ACTION])
    return [Action("play", card) for card in cards if can_play(card, player)]


@step
def buy(player: Player) -> None:
    """Play all your treasures, then buy cards, each for one buy."""
    while treasure := next_treasure(player):
        play_card(treasure, player)
    log(f"{player} has {player.coins} {'coin' if player.coins == 1 else 'coins'}.")
    while action := may_decide(player, purchases(player) + usable(player)):
        if action.verb == "use":
            use_ability(action)
        else:
            player.buys -= 1
            player.coins -= action.card.cost
            gain(action.card, player)
            happens(BOUGHT, action.card, player)


def next_treasure(player: Player) -> Card | None:
    """Those with no abilities come first, and then the rest in the order that you choose."""
    rest: list[Card] = []
    for card in player.hand:
        if card.type == TREASURE:
            if not has_abilities(card):
                return card
            if can_play(card, player):
                rest.append(card)
    if not rest:
        return None
    kinds = one_of_each(rest)
    return choose(player, "play", kinds) if len(kinds) > 1 else kinds[0]


def purchases(player: Player) -> list[Action]:
    if player.buys == 0:
        return []
    cards = [card for card in one_of_each(game.market) if card.cost <= player.coins]
    return [Action("buy", card) for card in cards if not card.reserved]


@step
def clean_up(player: Player) -> None:
    """Discard what you played and what you hold, and draw. A card with more to do stays."""
    happens(TURN_ENDS, player=player)
    for card in player.played:
        card.kept = has_effect_to_come(card)
    move([card for card in player.played if not card.kept], player.discard)
    move(player.hand, player.discard)
    player.actions = player.buys = player.coins = 0
    draw(player, options.hand)


@step
def end_round() -> None:
    """The game ends only here, so that everybody has had as many turns."""
    if game.sold_out:
        count_points("sold_out")
    if game.empty >= options.empty_stacks:
        count_points("empty_stacks")
    if game.round >= options.rounds:
        count_points("last_round")
    # The stall that has been open longest closes, and the next stack takes its place.
    if game.warehouse:
        stalls = [card for card in one_of_each(game.market) if card.type == ACTION]
        opening = game.warehouse[0]
        move(stack(opening, game.warehouse), game.market)
        log(f"{opening} goes on sale.")
        if len(stalls) >= options.stalls:
            move(stack(stalls[0], game.market), game.warehouse)
            log(f"{stalls[0]} goes back to the warehouse.")


def count_points(ending: str) -> None:
    for player in players:
        move(player.hand + player.discard, player.deck)
        log(f"{player} has {score(player)} {'point' if score(player) == 1 else 'points'}.")
    highest_wins([score(player) for player in players], ending)


def score(player: Player) -> int:
    cards = player.deck + player.hand + player.played + player.discard
    return player.points + sum(card.points for card in cards)


# ---- What cards do ----
# Cardwright knows these functions by their names, so the cards' sentences use them too.


def play_card(card: Card, player: Player) -> None:
    if card.type != VICTORY:
        move(card, player.played)
        announce(card, player)
        play_again(card, player)


def play_again(card: Card, player: Player) -> None:
    """A card gives the coins in its Coins column, and then does what it says."""
    player.coins += card.coins
    resolve(card, player)


def gain(card: Card, player: Player) -> None:
    log(f"{player} gains {card}.")
    take(card, player.discard)
    happens(GAINED, card, player)


def trash(card: Card, player: Player) -> None:
    log(f"{card} is trashed.")
    take(card, game.trash)
    happens(TRASHED, card, player)


def take(card: Card, place: Pile) -> None:
    """Move a card, and take note if it was the last of its stack in the market."""
    was_on_sale = card.pile == game.market
    move(card, place)
    if was_on_sale and not any(other.id == card.id for other in reversed(game.market)):
        log(f"That was the last {card}.")
        game.empty += 1
        rest = [other for other in game.market if other.type == VICTORY]
        if card.type == VICTORY and all(other.cost <= card.cost for other in rest):
            game.sold_out = True


def refill_deck(player: Player) -> None:
    """Shuffle your discard pile, and put it under what is left of your deck."""
    if player.discard:
        left = list(player.deck)
        move(player.discard, player.deck)
        shuffle(player.deck)
        move(left, player.deck)
        log(f"{player} shuffles.")


def is_shielded(player: Player, use: Use) -> bool:
    shields = [card for card in player.hand if card.protects]
    if shields and agrees(player, "protect"):
        reveal(next(card for card in player.hand if card.protects))
        return True
    if any(card.dodges for card in player.hand) and agrees(player, "dodge"):
        discard(next(card for card in player.hand if card.dodges), player)
        return True
    return False


# ---- A plan to test ----


@strategy
def only_money(player: Player, actions: list[Action]) -> Action:
    """Buy nothing but treasures and points. If this wins, the action cards are too weak."""
    return max(actions, key=lambda action: appeal(action, player))


def appeal(action: Action, player: Player) -> int:
    card = action.card
    if card is None or not knows(player, card):
        return 0 if action.verb == "done" else 1
    if action.verb in ("discard", "trash"):
        return -card.coins - (2 * card.points if action.verb == "trash" else 0)
    if action.verb not in ("buy", "gain"):
        return 1
    if card.type == TREASURE:
        return 10 * card.coins if card.coins > 1 else -1
    if card.type != VICTORY or card.points <= 0:
        return -1
    # The nearer the end, the smaller the victory cards that are worth more than money.
    dearest = max([other.cost for other in game.market if other.type == VICTORY] + [card.cost])
    left = len([other for other in game.market if other.type == VICTORY and other.cost == dearest])
    turns_left = min(options.rounds - game.round, 2 * left // len(players))
    if game.sold_out or game.empty >= options.empty_stacks or turns_left == 0:
        return 100 + card.points
    if card.cost == dearest:
        owned = possible_cards(player.deck) + player.hand + player.played + player.discard
        return 100 if turns_left <= 7 or sum(each.coins for each in owned) > 18 else 25
    if card.points >= 3:
        return 30 + card.points if turns_left <= 6 else 20 + card.points if turns_left <= 7 else -1
    return 20 + card.points if turns_left <= 2 else -1


# ---- For reports and checks ----


def gauges(player: Player) -> dict[str, int]:
    cards = len(player.deck) + len(player.hand) + len(player.played) + len(player.discard)
    return {"Points": score(player), "Cards": cards}


def shown_counters(player: Player) -> dict[str, str]:
    return {"score": f"{score(player)}"}  # for the browser; all have seen what each one bought


@invariant
def nothing_is_owed() -> None:
    for player in players:
        assert min(player.actions, player.buys, player.coins) >= 0, f"{player} has overspent."


@invariant
def played_cards_are_cleaned_up() -> None:
    for card in cards_in_play():
        assert card.controller == game.player or card.kept, f"{card} was not cleaned up."
