"""Klondike patience. The rules for people are in rulebook.md."""

from cardwright.script import *

PLAYERS = 1
KING = 13


# Numbers that you can change with --set, without editing this file.
class Rules(Options):
    draw: int = option(1, least=1, most=3)  # cards turned from the stock at a time
    passes: int = option(3, least=1, most=9)  # times that you may go through the stock
    # Bots move cards to and fro for ever if they may. False allows them every legal move.
    useful_moves_only: bool = True
    round_cap: int = 500  # a game is given up after this many moves


# Each line reads the column of that name in cards.csv.
class PlayingCard(Card):
    suit: str = printed()
    colour: str = printed()
    rank: int = printed()


class Table(Game):
    stock: Pile = pile(seen_by=NOBODY, starts_full=True)
    waste: Pile = pile(seen_by=ALL)
    home: Pile = pile(seen_by=ALL)  # all four foundations together
    columns: list[Pile] = piles(7, seen_by=ALL)
    pass_number: int = 1


def set_up() -> None:
    shuffle(game.stock)
    for number, column in enumerate(game.columns, start=1):
        for _ in range(number):
            move(game.stock.top, column, face_down=True)
    turn_up()


# A turn is one move, so the "rounds" of a report are moves.
def play() -> None:
    for player in turns():
        make_move(player)
        if len(game.home) == 52:
            win(player, "all_home")


@step
def make_move(player: Seat) -> None:
    if not moves():
        lose(player, "stuck")
    action = decide(player, moves())
    if action.verb == "draw":
        deal(game.stock, game.waste, options.draw)
    elif action.verb == "redeal":
        game.pass_number += 1
        move(reversed(game.waste), game.stock)
    elif action.verb == "home":
        move(action.card, game.home)
    else:
        move(with_those_above(action.card), action.pile)
    turn_up()


# Everything that the player may do now. The bots pick from this list.
def moves() -> list[Action]:
    tops = [place.top for place in [game.waste, *game.columns] if place]
    actions = [Action("home", card) for card in tops if can_go_home(card)]
    for card in movable():
        for column in game.columns:
            if fits(card, column) and (is_useful(card) or not options.useful_moves_only):
                actions.append(Action("build", card, pile=column))
    if game.stock:
        actions.append(Action("draw"))
    elif game.waste and game.pass_number < options.passes:
        actions.append(Action("redeal"))
    return actions


# Any face-up card of a column, the top of the waste, and the top of each foundation.
def movable() -> list[Card]:
    cards = [card for column in game.columns for card in column if not card.face_down]
    if game.waste:
        cards.append(game.waste.top)
    return cards + [card for card in game.home if card.rank == height(card.suit)]


# Columns go down in alternating colours. Only a king starts an empty one.
def fits(card: Card, column: Pile) -> bool:
    if card in column:
        return False
    if not column:
        return card.rank == KING
    return card.rank == column.top.rank - 1 and card.colour != column.top.colour


# Building is useful if it takes a card from the waste, turns one up, empties a column,
# or frees a card that can go home.
def is_useful(card: Card) -> bool:
    if card.pile not in game.columns:
        return card.pile == game.waste
    place = card.pile.index(card)
    if place == 0:
        return card.rank != KING
    under = card.pile[place - 1]
    return under.face_down or can_go_home(under)


def can_go_home(card: Card) -> bool:
    return card.rank == height(card.suit) + 1


# How many cards this suit's foundation holds.
def height(suit: str) -> int:
    return sum(1 for card in game.home if card.suit == suit)


# A card in a column takes along the cards that lie on it.
def with_those_above(card: Card) -> list[Card]:
    if card.pile in game.columns:
        return card.pile[card.pile.index(card) :]
    return [card]


def turn_up() -> None:
    for column in game.columns:
        if column and column.top.face_down:
            reveal(column.top)


# The curves in the playtest's report.
def gauges(player: Seat) -> dict[str, int]:
    hidden = sum(1 for column in game.columns for card in column if card.face_down)
    return {"Cards home": len(game.home), "Face down": hidden}


# `rules check` tests this at every decision of its bot games.
@invariant
def columns_are_in_order() -> None:
    for column in game.columns:
        shown = [card for card in column if not card.face_down]
        for place in range(1, len(shown)):
            under, over = shown[place - 1], shown[place]
            assert over.rank == under.rank - 1, f"{over} lies on {under}."
            assert over.colour != under.colour, f"{over} lies on {under}."
