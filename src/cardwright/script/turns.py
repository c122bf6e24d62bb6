"""Turns, rounds, steps and the end of the game."""

from collections.abc import Iterator, Sequence
from typing import NoReturn

from cardwright.script.journal import tell
from cardwright.script.primitives import fail, pause
from cardwright.script.table import Seat, game, options, players
from cardwright.script.traits import end_changes


def turns() -> Iterator[Seat]:
    """For `for player in turns():`, which goes round the table until the game ends."""
    while True:
        yield next_turn()


def next_turn() -> Seat:
    """Begin the next player's turn, and a new round when play passes the first seat."""
    player = game.player
    if game.turns > 0 and player._extra_turns > 0 and not player.is_out:
        player._extra_turns -= 1
    elif game.turns > 0 or player.is_out:
        player = _passed_on(player)
        while player._extra_turns < 0:
            player._extra_turns += 1
            player = _passed_on(player)
    begin_turn(player)
    return player


def _passed_on(player: Seat) -> Seat:
    if player.next.number <= player.number:
        begin_round()
    return player.next


def begin_turn(player: Seat) -> None:
    """For a game that does not simply go round the table."""
    game.turns += 1
    game._turn = player.number - 1
    if game._setup.has_abilities:
        end_changes(player)
    tell("turn", f"{player}'s turn.", 1)


def begin_round() -> None:
    """Count another round. At the option `round_cap` the game ends in a draw."""
    if game.round >= options.round_cap:
        tie("round_cap")
    game.round += 1
    tell("round", f"Round {game.round}", 0)


def starting_with(player: Seat) -> list[Seat]:
    """All the players in the order of play, even those who are out, with this one first."""
    return players[player.number - 1 :] + players[: player.number - 1]


def for_seat(numbers: list[int], player: Seat) -> int:
    """The player's number in a list that has one for each seat, or 0 if the list is too short."""
    return numbers[player.number - 1] if player.number <= len(numbers) else 0


def skips_step(name: str, inner: list[str]) -> bool:
    """Until a scenario's step is reached, only the steps that lead to it are entered."""
    if game._seeking == name:
        game._seeking = ""
    if game._seeking and game._seeking not in inner:
        return True
    game._step = name
    return False


def win(winners: Seat | Sequence[Seat], ending: str = "victory") -> NoReturn:
    """End the game. Several winners are a team. `ending` is how reports name this way to end."""
    if isinstance(winners, Seat):
        _end([winners], ending)
    else:
        if len(winners) == 0:
            fail("`win` needs at least one player. For a draw, use tie().")
        game._allied = len(winners) > 1
        _end([player for player in players if player in winners], ending)


def tie(ending: str = "tie") -> NoReturn:
    """End the game in a draw."""
    _end([], ending)


def highest_wins(scores: Sequence[int], ending: str = "points") -> NoReturn:
    """End the game, given a score for each of `players`. Equal best scores are a draw."""
    if len(scores) != len(players):
        fail(f"`highest_wins` needs a score for each of the {len(players)} players.")
    game._scores = list(scores)
    left = [player for player in players if not player.is_out]
    best = max([scores[player.number - 1] for player in left])
    _end([player for player in left if scores[player.number - 1] == best], ending)


def pay_out(winnings: Sequence[int], ending: str = "paid") -> NoReturn:
    """As `highest_wins`, in a game that is played for stakes or for a score as high as can be."""
    game._for_stakes = True
    highest_wins(winnings, ending)


def lose(losers: Seat | Sequence[Seat], ending: str = "defeat") -> None:
    """Put players out of the game. When one is left they win; when none is, all have lost."""
    if isinstance(losers, Seat):
        _put_out([losers], ending)
    else:
        _put_out(list(losers), ending)


def _put_out(losers: list[Seat], ending: str) -> None:
    for loser in losers:
        loser.is_out = True
        tell("out", f"{loser} has lost.", 2)
    left = [player for player in players if not player.is_out]
    if losers and len(left) <= 1:
        game._lost = not left
        _end(left, ending)


def winner_bits() -> int:
    return sum([player._bit for player in game._winners])


def _end(winners: list[Seat], ending: str) -> NoReturn:
    game._winners = winners
    game._ending = ending or "end"
    while True:
        pause()
