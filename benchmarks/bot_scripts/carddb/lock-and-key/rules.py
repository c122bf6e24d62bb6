"""Each takes four things from a shelf of their own. The two worst are worth 12 together.

Taking the best each time scores 14, and the pair with both pearls scores 20.
"""

from cardwright.script import *


class Thing(Card):
    points: int = printed()


class Player(Seat):
    shelf: Pile = pile(seen_by=ALL)
    bag: Pile = pile(seen_by=OWNER)


class Table(Game):
    samples: Pile = pile(seen_by=ALL, starts_full=True)


def set_up() -> None:
    for player in players:
        for card in shuffled(game.samples):
            create(card, player.shelf)


def play() -> None:
    for player in turns():
        move(choose(player, "take", player.shelf), player.bag)
        if len(players[-1].bag) == 4:
            highest_wins([score(each) for each in players])


def score(player: Player) -> int:
    names = [card.id for card in player.bag]
    return sum(card.points for card in player.bag) + 12 * ("lock" in names and "key" in names)
