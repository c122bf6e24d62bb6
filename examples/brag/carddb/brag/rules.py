"""Three-card Brag with a fixed limit. The rules for people are in rulebook.md."""

from cardwright.script import *

PLAYERS = 3, 6


# Numbers that you can change with --set, without editing this file.
class Rules(Options):
    chips: int = option(60, least=10, most=500)
    deals: int = option(12, least=1, most=60)
    ante: int = option(1, least=1, most=5)
    limit: int = option(3, least=1, most=10)  # the highest stake
    blind_play: bool = True


# The kinds of hand, from worst to best.
class Kind(Enum):
    HIGH_CARD = 1
    PAIR = 2
    FLUSH = 3
    RUN = 4
    RUNNING_FLUSH = 5
    PRIAL = 6


class PlayingCard(Card):
    suit: str = printed()
    rank: int = printed()  # from 2 to 14, which is the ace


class Player(Seat):
    chips: int = options.chips
    blind: Pile = pile(seen_by=NOBODY)  # cards that the player has not looked at
    hand: Pile = pile(seen_by=OWNER)  # the same cards, after looking


class Table(Game):
    deck: Pile = pile(seen_by=NOBODY, starts_full=True)
    pot: int
    stake: int = 1  # what a blind player pays; one who has looked pays double


def play() -> None:
    while True:
        deal_hands()
        betting()
        gather_cards()
        can_go_on = [player for player in players if player.chips >= options.ante]
        if game.round >= options.deals or len(can_go_on) < 2:
            highest_wins([player.chips for player in players], "most_chips")
        begin_round()


@step
def deal_hands() -> None:
    shuffle(game.deck)
    game.stake = 1
    for player in players:
        if player.chips >= options.ante:
            pay(player, options.ante)
            deal(game.deck, player.blind if options.blind_play else player.hand, 3)


@step
def betting() -> None:
    # The first to speak moves one seat on with each deal.
    player = players[(game.round - 1) % len(players)]
    while len(still_in()) > 1:
        if player in still_in():
            begin_turn(player)
            take_turn(player)
        player = player.next
    winner = still_in()[0]
    log(f"{winner} takes the pot of {game.pot}.")
    winner.chips += game.pot
    game.pot = 0


@step
def gather_cards() -> None:
    for player in players:
        throw_in(player)


def take_turn(player: Player) -> None:
    if player.blind and agrees(player, "look"):
        move(player.blind, player.hand)
    action = decide(player, moves(player))
    if action.verb == "fold":
        throw_in(player)
    elif action.verb == "bet":
        game.stake = action.number // rate(player)
        pay(player, action.number)
    else:
        pay(player, price_to_see(player))
        showdown(player, action.player)


# Everything that the player may do now. The bots pick from this list.
def moves(player: Player) -> list[Action]:
    actions = [Action("fold")]
    for stake in range(game.stake, options.limit + 1):
        if stake * rate(player) <= player.chips:
            actions.append(Action("bet", number=stake * rate(player)))
    rivals = [other for other in still_in() if other != player]
    # "You cannot see a blind man", unless you are blind too.
    may_see: bool = len(rivals) == 1 and (player.blind or not rivals[0].blind)
    if may_see and price_to_see(player) <= player.chips:
        actions.append(Action("see", player=rivals[0]))
    return actions


def showdown(caller: Player, rival: Player) -> None:
    for player in [rival, caller]:
        move(player.blind, player.hand)
        reveal(player.hand)
        log(f"{player}'s hand: {kind_of(player.hand).name.lower().replace('_', ' ')}.")
    # Whoever paid to see loses a tie.
    throw_in(rival if strength(caller.hand) > strength(rival.hand) else caller)


def kind_of(hand: Pile) -> Kind:
    low, middle, high = sorted(card.rank for card in hand)
    is_flush = len({card.suit for card in hand}) == 1
    if low == high:
        return Kind.PRIAL
    if middle in (low, high):
        return Kind.PAIR
    if high - low == 2 or (low, middle, high) == (2, 3, 14):
        return Kind.RUNNING_FLUSH if is_flush else Kind.RUN
    return Kind.FLUSH if is_flush else Kind.HIGH_CARD


# Hands are compared by the first of these four numbers, then by the second, and so on.
def strength(hand: Pile) -> tuple[int, int, int, int]:
    low, middle, high = sorted(card.rank for card in hand)
    kind = kind_of(hand)
    if (low, middle, high) in [(3, 3, 3), (2, 3, 14)]:
        return kind.value, 15, 0, 0  # three threes and A-2-3 are the best of their kinds
    if kind == Kind.PAIR:
        return kind.value, middle, low if middle == high else high, 0
    return kind.value, high, middle, low


def cards_of(player: Player) -> list[Card]:
    return list(player.blind) + list(player.hand)


def still_in() -> list[Player]:
    return [player for player in players if cards_of(player)]


def rate(player: Player) -> int:
    return 1 if player.blind else 2


def price_to_see(player: Player) -> int:
    return 2 * game.stake * rate(player)


def pay(player: Player, amount: int) -> None:
    player.chips -= amount
    game.pot += amount


def throw_in(player: Player) -> None:
    move(player.blind, game.deck)
    move(player.hand, game.deck)


# `rules check` tests this at every decision of its bot games.
@invariant
def no_chip_is_lost() -> None:
    total = game.pot + sum(player.chips for player in players)
    assert total == options.chips * len(players), f"There are {total} chips."
