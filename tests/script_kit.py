"""Small scripted games, and the commands run on them."""

import pytest
from toy_game.harness import Toy

CARDS = "Name,Value,Qty\nLow,1,6\nMiddle,2,6\nHigh,5,4\n"
_OPENING = """from cardwright.script import *

PLAYERS = {players}


class Rules(Options):
    target: int = option(9, least=1, most=30)


class Number(Card):
    value: int = printed()


class Player(Seat):
    hand: Pile = pile(seen_by=OWNER)
    score: int


class Table(Game):
    deck: Pile = pile(seen_by=NOBODY, starts_full=True)
    shown: Pile = pile(seen_by=ALL, in_play=True)


def set_up() -> None:
    shuffle(game.deck)
    for player in players:
        deal(game.deck, player.hand, 4)


@step
def show_a_card(player: Player) -> None:
    card = choose(player, "show", player.hand)
    move(card, game.shown)
    player.score += card.value


def play() -> None:
    for player in turns():
        show_a_card(player)
"""
# The first to reach the target wins, so the first seat has an edge.
RACE = (
    _OPENING.format(players=3)
    + """        if player.score >= options.target:
            win(player, "target")
        if len(game.shown) == 4 * len(players):
            tie("empty_hands")
"""
)
_TOGETHER = """        if len(game.shown) == 3 * len(players):
            if sum(one.score for one in players) >= options.target * len(players):
                win(players, "enough")
            lose(players, "too_few")
"""
SOLITAIRE = _OPENING.format(players=1) + _TOGETHER
COOPERATIVE = _OPENING.format(players=2) + _TOGETHER


class Scripted(Toy):
    """A project whose game `toy` has three numbers for cards, and a script."""

    def run(self, command):
        """With the random bot unless others are named, since it needs no training."""
        plays = command.split()[0] in ("playtest", "compare", "tune", "rules")
        return super().run(command + " --bots random" * (plays and "--bots" not in command))

    def script(self, text):
        self.write("rules.py", text)
        return self

    def line_of(self, words):
        lines = (self.folder / "rules.py").read_text(encoding="utf-8").splitlines()
        return next(number for number, line in enumerate(lines, 1) if words in line)


@pytest.fixture
def scripted(tmp_path, monkeypatch, capsys):
    game = Scripted(tmp_path / "project", capsys)
    (game.folder / "cards").mkdir(parents=True)
    game.write("game.yaml", "format: 1\ntitle: Numbers\nbots: {training_games: 20}\n")
    game.write("cards/cards.csv", CARDS)
    monkeypatch.chdir(game.root)
    return game.script(RACE)
