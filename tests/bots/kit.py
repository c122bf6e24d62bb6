"""The benchmark's games, each compiled once, and a small script to give bots to."""

import runpy
from functools import cache
from pathlib import Path
from types import SimpleNamespace

games = SimpleNamespace(
    **runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/bot_games.py"))
)


@cache
def trained(name, count):
    arena = games.arena(name)
    arena.train(count)
    return arena


SCRIPT = """from cardwright.script import *
COUNT = 0
HISTORY: list[int] = []
@dataclass
class Note:
    size: int
    def grow(self) -> None:
        self.size += 1
class Pip(Card):
    rank: int = printed()
    @property
    def double(self) -> int:
        return 2 * self.rank
class Player(Seat):
    score: int
    bids: list[int]
    plan: int = secret(0, 3)
    hand: Pile = pile(seen_by=OWNER)
    brow: Pile = pile(seen_by=OTHERS)
class Table(Game):
    grid: list[list[int]]
    note: Note | None
    deck: Pile = pile(seen_by=NOBODY, starts_full=True)
    table: Pile = pile(seen_by=ALL)
def total(cards: Sequence[Card]) -> int:
    return sum(card.rank for card in cards)
def strength(player: Player) -> int:
    return total(player.hand)
def drop(numbers: list[int]) -> int:
    return numbers.pop()
def play() -> None:
    shuffle(game.deck)
    for player in players:
        deal(game.deck, player.hand, 2)
    for player in turns():
        player.bids.append(choose(player, "bid", range(40)))
        player.score += roll(1000) + shuffled([1, 2, 3])[0] + strength(player.next)
        if game.turns == 6:
            tie()
"""


def function(mark, name, body):
    lines = "".join(f"    {line}\n" for line in [*body.splitlines(), "return actions[0]"])
    return f"@{mark}\ndef {name}(player: Player, actions: list[Action]) -> Action:\n{lines}"


def script_with(body):
    return SCRIPT + function("bot", "clever", body)
