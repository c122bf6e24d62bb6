"""Partners sit opposite. Each gives three cards away, and the team that gets more points wins."""

from cardwright.script import *

PLAYERS = 4


class Gift(Card):
    points: int = printed()


class Player(Seat):
    score: int
    hand: Pile = pile(seen_by=OWNER)
    gifts: Pile = pile(seen_by=ALL)


class Table(Game):
    deck: Pile = pile(seen_by=NOBODY, starts_full=True)


def set_up() -> None:
    shuffle(game.deck)
    for player in players:
        deal(game.deck, player.hand, 3)


def play() -> None:
    for player in turns():
        gift = decide(
            player,
            [Action("give", card, player=other) for card in player.hand for other in player.rivals],
        )
        move(gift.card, gift.player.gifts)
        gift.player.score += gift.card.points
        if not players[-1].hand:
            lead = players[0].score + players[2].score - players[1].score - players[3].score
            if lead == 0:
                tie()
            win([players[0], players[2]] if lead > 0 else [players[1], players[3]])
