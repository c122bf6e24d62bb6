"""The learned bot: how good a position is, and how likely each move should be."""

from typing import Final

from cardwright.script.bots.cards import look_afresh
from cardwright.script.bots.moves import add_occasion, move_vector, occasion_for
from cardwright.script.bots.network import (
    ACTION_BIAS,
    ALL_MOVES,
    DEEP,
    DEEP_BIAS,
    POLICY_ROW,
    TO_ACTION,
    VALUE_ROWS,
    add,
    add_through,
    exp,
    make_room,
    new_vector,
    rectified,
    weighed,
)
from cardwright.script.bots.positions import AFTER_POSITIONS, position_vector
from cardwright.script.decisions import question
from cardwright.script.primitives import cell, float_cell, set_cell, set_float_cell
from cardwright.script.table import Seat, players

# Of more moves than this, the bot looks at an even spread.
MOST_MOVES: Final = 256
# The cells: the last position's vectors, then for each move its vector, its score and its chance.
WIDE: Final = AFTER_POSITIONS
NARROW: Final = WIDE + 1
VECTORS: Final = WIDE + 2
SCORES: Final = VECTORS + MOST_MOVES
CHANCES: Final = SCORES + MOST_MOVES
AFTER_POLICY: Final = CHANCES + MOST_MOVES
# In play, a move that is this much less likely than the best is left out.
UNLIKELY: Final = 0.1


def look(viewer: Seat) -> None:
    """Take in the position as they see it, with their moves if the decision is theirs."""
    make_room()
    look_afresh()
    position = position_vector(viewer)
    if question.seat == viewer.number - 1:
        now, total = occasion_for(viewer), new_vector()
        add_occasion(position, now)
        for move in range(move_count()):
            set_cell(VECTORS + move, move_vector(question.actions[place_of(move)], now))
            add(total, rectified(cell(VECTORS + move)), 1.0 / (move_count() + 3) ** 0.5)
        add_through(position, ALL_MOVES, total)
    set_cell(WIDE, rectified(position))


def judge(places: int = 0) -> float:
    """After `look`: what the game is worth to the player so many places on, from -1 to 1."""
    deep = new_vector()
    add(deep, DEEP_BIAS, 1.0)
    add_through(deep, DEEP, cell(WIDE))
    set_cell(NARROW, rectified(deep))
    return value_of(cell(WIDE), cell(NARROW), places)


def value_of(wide: int, narrow: int, places: int) -> float:
    lead = weighed(VALUE_ROWS + 2 * places, narrow) + weighed(VALUE_ROWS + 2 * places + 1, wide)
    size: float = (1.0 + lead * lead) ** 0.5
    return lead / size


def move_count() -> int:
    return min(len(question.actions), MOST_MOVES)


def place_of(move: int) -> int:
    count = len(question.actions)
    return move if count <= MOST_MOVES else move * count // MOST_MOVES


def score_moves() -> None:
    """After `look`, for the player who decides."""
    common = new_vector()
    add(common, ACTION_BIAS, 1.0)
    add_through(common, TO_ACTION, cell(WIDE))
    for move in range(move_count()):
        vector = new_vector()
        add(vector, common, 1.0)
        add(vector, cell(VECTORS + move), 1.0)
        set_cell(VECTORS + move, rectified(vector))
        set_float_cell(SCORES + move, 2.0 * weighed(POLICY_ROW, cell(VECTORS + move)))


def best_score() -> float:
    return max(float_cell(SCORES + move) for move in range(move_count()))


def drawn(luck: int, least: float) -> int:
    """After `score_moves`: a move by its chance, and `luck` out of a million."""
    best, total, last = best_score(), 0.0, 0
    for move in range(move_count()):
        chance = exp(float_cell(SCORES + move) - best)
        set_float_cell(CHANCES + move, chance if chance >= least else 0.0)
        total += float_cell(CHANCES + move)
    left = luck / 1_000_000
    for move in range(move_count()):
        set_float_cell(CHANCES + move, float_cell(CHANCES + move) / total)
        if left >= 0.0 and float_cell(CHANCES + move) > 0.0:
            left, last = left - float_cell(CHANCES + move), move
    return last


def learned_choice(luck: int) -> int:
    look(players[question.seat])
    score_moves()
    return place_of(drawn(luck, UNLIKELY))
