"""Each stakes 1 and gets one of three cards. There is one bet of 1, to be called or folded to."""

from cardwright.script import *


class Court(Card):
    rank: int = printed()


class Player(Seat):
    stake: int = 1
    hand: Pile = pile(seen_by=OWNER)


class Table(Game):
    deck: Pile = pile(seen_by=NOBODY, starts_full=True)


def set_up() -> None:
    shuffle(game.deck)
    for player in players:
        deal(game.deck, player.hand)


def play() -> None:
    for player in players:
        begin_turn(player)
        if decide(player, [Action("check"), Action("bet")]).verb == "bet":
            player.stake += 1
            if decide(player.next, [Action("fold"), Action("call")]).verb == "fold":
                take_pot(player)
            player.next.stake += 1
            break
    take_pot(max(players, key=lambda player: player.hand.top.rank))


def take_pot(winner: Player) -> None:
    won = winner.next.stake
    pay_out([won if player == winner else -won for player in players])
