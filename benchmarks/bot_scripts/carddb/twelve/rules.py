"""A solitaire. Turn up cards until you stop and score their sum, or pass 12 and score nothing."""

from cardwright.script import *

PLAYERS = 1


class Number(Card):
    pips: int = printed()


class Player(Seat):
    score: int


class Table(Game):
    deck: Pile = pile(seen_by=NOBODY, starts_full=True)
    row: Pile = pile(seen_by=ALL)


def set_up() -> None:
    shuffle(game.deck)


def play() -> None:
    for player in turns():
        if not agrees(player, "turn"):
            pay_out([player.score])
        deal(game.deck, game.row)
        player.score += game.row.top.pips
        if player.score > 12:
            player.score = 0
            pay_out([0], "bust")
