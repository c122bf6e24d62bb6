"""With best play it is a draw."""

from cardwright.script import *

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


class Table(Game):
    board: list[int]  # 0, or the number of the player who has marked the square


def set_up() -> None:
    game.board = [0] * 9


def play() -> None:
    for player in turns():
        square = choose(player, "mark", [at for at in range(9) if game.board[at] == 0])
        game.board[square] = player.number
        if any(game.board[a] == game.board[b] == game.board[c] != 0 for a, b, c in LINES):
            win(player)
        if 0 not in game.board:
            tie()
