"""The rules of a trick-taking game for four, in the order of rulebook.md.

Change whatever you like. `cardwright check` finds mistakes here, and `cardwright rules check`
plays the scenarios in checks/.
"""

from cardwright.script import *

PLAYERS = 4

SUITS = ["spades", "hearts", "diamonds", "clubs"]
# From low to high. To make aces low, move "a" to the front. A sheet may use other numbers too.
RANKS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "j", "q", "k", "a"]
COURTS = ["jack", "queen", "king", "ace"]


# The options. Change them in game.yaml, or for one run with --set trumps=none.
class Rules(Options):
    hand: int = option(13, least=1, most=50)
    trumps: str = option(
        "turned", one_of=["turned", "none", "rotating", "spades", "hearts", "diamonds", "clubs"]
    )
    passing: int = option(2, least=0, most=3)
    scoring: str = option("cargo", one_of=["cargo", "tricks", "penalties"])
    # For cargo scoring: the tricks that a player may take freely, and what each further one costs.
    safe_tricks: int = option(3, least=0, most=50)
    overload: int = option(4, least=0, most=50)
    partners: bool = False
    deals: int = option(1, least=1, most=20)
    # Each trick is a round, and the last deal always ends before this many.
    round_cap: int = 1001


# Each line is a column of the sheet. A blank number is 0.
class PlayingCard(Card):
    suit: str = printed()
    rank: str = printed()
    cargo: int = printed()
    penalty: int = printed()


class Player(Seat):
    hand: Pile = pile(seen_by=OWNER)
    passed: Pile = pile(seen_by=OWNER)
    # Everybody saw these cards played, so bots may remember them.
    won: Pile = pile(seen_by=ALL)
    tricks: int
    score: int
    # The suits that they have failed to follow in this deal.
    lacks: list[str]


class Table(Game):
    deck: Pile = pile(seen_by=NOBODY, starts_full=True)
    trick: Pile = pile(seen_by=ALL)
    # The suit that is trumps in this deal, or "" if none is.
    trumps: str
    deals_played: int


def set_up() -> None:
    deal_cards()


def play() -> None:
    while True:
        pass_cards()
        for _ in range(len(game.player.hand)):
            play_trick()
        score_deal()
        if game.deals_played >= options.deals:
            end_game()
        gather_cards()
        deal_cards()


# The deal


def dealer() -> Player:
    """The last player deals first, and then the deal passes to the left."""
    return players[(game.deals_played - 1) % len(players)]


def deal_cards() -> None:
    assert len(game.deck) >= len(players), "There must be at least one card for each player."
    shuffle(game.deck)
    size = min(options.hand, len(game.deck) // len(players))
    for player in players:
        deal(game.deck, player.hand, size)
    game.trumps = find_trumps()
    log(f"Trumps are {game.trumps}." if game.trumps else "There are no trumps.")


def find_trumps() -> str:
    match options.trumps:
        case "none":
            return ""
        case "turned":
            turned = dealer().hand.top
            reveal(turned)
            return turned.suit
        case "rotating":
            # Each suit in turn, and then a deal without trumps.
            place = game.deals_played % (len(SUITS) + 1)
            return SUITS[place] if place < len(SUITS) else ""
        case _:
            return options.trumps


# Passing


@step
def pass_cards() -> None:
    begin_turn(dealer().next)
    for player in players:
        for _ in range(min(options.passing, len(player.hand))):
            move(choose(player, "pass", player.hand), player.passed)
    # Nobody sees their new cards until all have chosen.
    for player in players:
        move(player.passed, player.next.hand)


# Tricks


@step
def play_trick() -> None:
    player = game.player
    best = choose(player, "play", player.hand)
    move(best, game.trick)
    led = best.suit
    winner = player
    for _ in range(len(players) - 1):
        player = player.next
        card = choose(player, "play", playable(player, led))
        move(card, game.trick)
        if card.suit != led and led not in player.lacks:
            player.lacks.append(led)
        if beats(card, best):
            best = card
            winner = player
    log(f"{winner} takes the trick with {best}.")
    move(game.trick, winner.won)
    winner.tricks += 1
    if winner.hand:
        begin_round()
        begin_turn(winner)


def playable(player: Player, led: str) -> list[Card]:
    """A player must follow suit if they can."""
    following = [card for card in player.hand if card.suit == led]
    return following if following else list(player.hand)


def beats(card: Card, best: Card) -> bool:
    """Of two equal cards, the first to be played wins."""
    if card.suit == best.suit:
        return height(card) > height(best)
    return game.trumps != "" and card.suit == game.trumps


def height(card: Card) -> int:
    if card.rank in RANKS:
        return RANKS.index(card.rank) + 1
    if card.rank in COURTS:
        return RANKS.index(card.rank[0]) + 1
    return int(card.rank)


# Scoring


@step
def score_deal() -> None:
    for player in players:
        points = points_of(side_of(player))
        player.score += points
        log(f"{player} scores {points} in this deal, and has {player.score}.")
    game.deals_played += 1


def side_of(player: Player) -> list[Player]:
    """Partners sit opposite each other, and each writes down the score of both."""
    return [player, player.next.next] if options.partners else [player]


def points_of(side: list[Player]) -> int:
    tricks = sum(player.tricks for player in side)
    match options.scoring:
        case "tricks":
            return tricks
        case "penalties":
            return -sum(card.penalty for player in side for card in player.won)
        case _:
            cargo = sum(card.cargo for player in side for card in player.won)
            too_many = max(0, tricks - options.safe_tricks * len(side))
            return cargo - too_many * options.overload


def gather_cards() -> None:
    for player in players:
        move(player.won, game.deck)
        player.tricks = 0
        player.lacks = []
    begin_round()


# Winning


def end_game() -> None:
    if not options.partners:
        highest_wins([player.score for player in players])
    first, second = players[0], players[1]
    if first.score == second.score:
        tie("points")
    win(side_of(first if first.score > second.score else second), "points")


# For bots and for `rules check`


def could_be(card: Card) -> bool:
    """A bot that guesses at the hidden hands gives nobody a suit that they are known to lack."""
    holder = card.pile.owner
    return holder is None or card.pile is not holder.hand or card.suit not in holder.lacks


@invariant
def hands_stay_even() -> None:
    sizes = [len(player.hand) + len(player.passed) for player in players]
    assert max(sizes) - min(sizes) <= 1, "One player holds two cards more than another."


@invariant
def tricks_are_whole() -> None:
    assert len(game.trick) < len(players), "A finished trick is still on the table."
    for player in players:
        assert len(player.won) == player.tricks * len(players), "A trick has the wrong size."


@invariant
def suit_is_followed() -> None:
    for player in players:
        assert all(could_be(card) for card in player.hand), "A player could have followed suit."
