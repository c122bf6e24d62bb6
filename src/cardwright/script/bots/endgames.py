"""Perfect play of a short game between two rivals, with nothing hidden and no chance (alpha-beta).

A position is reached by playing its line again from saved state 1, so it holds nothing but numbers.
"""

from typing import Final

from cardwright.script.bots.training import SEARCH_CELLS, reward
from cardwright.script.decisions import question
from cardwright.script.primitives import cell, restore_state, resume, set_cell, take_steps
from cardwright.script.table import EVERYONE, game, players

LONGEST: Final = 12
# The cells: how many more positions may be looked at, then the answers of the line in hand.
LEFT: Final = SEARCH_CELLS
LINE: Final = LEFT + 1
AFTER_ENDGAMES: Final = LINE + LONGEST
BEYOND: Final = 10.0


def is_open() -> bool:
    """In a fresh guess, which has drawn lots for every secret."""
    if len(players) != 2 or _has_had_luck():
        return False
    return all(card._known == EVERYONE for pile in game._piles for card in pile)


def perfect_move(places: int, count: int, positions: int) -> int:
    """The first of the best among the moves in the cells from `places` on, or -1 if it gives up."""
    set_cell(LEFT, positions)
    seat, best, most = question.seat, -1, -BEYOND
    for at in range(count):
        value = _after(seat, 0, cell(places + at), most, BEYOND)
        if cell(LEFT) < 0:
            return -1
        if value > most:
            best, most = cell(places + at), value
    return best


def _after(seat: int, depth: int, answer: int, low: float, high: float) -> float:
    set_cell(LINE + depth, answer)
    restore_state(1)
    for at in range(depth + 1):
        question.answer = cell(LINE + at)
        resume()
    take_steps()
    set_cell(LEFT, cell(LEFT) - 1)
    if _has_had_luck() or game._allied or len(question.sealed) > 0:
        set_cell(LEFT, -1)
    if game._ending:
        return reward(players[seat])
    if depth + 1 == LONGEST:
        set_cell(LEFT, -1)
    is_own = question.seat == seat
    for move in range(len(question.actions)):
        if low >= high or cell(LEFT) < 0:
            break
        value = _after(seat, depth + 1, move, low, high)
        if is_own:
            low = max(low, value)
        else:
            high = min(high, value)
    return low if is_own else high


def _has_had_luck() -> bool:
    own = sum([player._shuffles.count for player in players])
    return own + game._dice.count + game._shuffles.count > 0
