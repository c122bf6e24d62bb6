"""Learning by self-play: a policy gradient, with the learned value as its critic."""

from typing import Final

from cardwright.script.bots.network import (
    JUDGED,
    POLICY_ROW,
    SCALE_ROW,
    VALUE_ROWS,
    go_back,
    is_full,
    push,
    start_afresh,
)
from cardwright.script.bots.policy import (
    AFTER_POLICY,
    CHANCES,
    NARROW,
    SCORES,
    VECTORS,
    WIDE,
    drawn,
    judge,
    place_of,
    value_of,
    weigh,
)
from cardwright.script.decisions import question
from cardwright.script.primitives import (
    cell,
    dot,
    float_cell,
    set_cell,
    set_component,
    set_float_cell,
)
from cardwright.script.table import Seat, game, players

# The cells: where the last decision's record starts and ends, then the records.
LAST: Final = AFTER_POLICY
END: Final = LAST + 1
SEARCH_CELLS: Final = LAST + 2
RECORDS: Final = SEARCH_CELLS + 64
RECORDS_END: Final = 990_000
# In a record: the one before it, the seat, two vectors, the value, the moves, and the one taken.
HEAD: Final = 7


def reward(player: Seat) -> float:
    """What a finished game is worth to them. A score tells more than who won."""
    won = player in game._winners
    shared = len(game._winners) != 1 and not game._allied
    result = 0.0 if shared and (won or not game._winners) else 1.0 if won else -1.0
    if game._lost:
        return -1.0
    if not game._scores:
        return result
    margin = _margin(player) / max(dot(SCALE_ROW, SCALE_ROW), 0.01)
    if game._for_stakes or len(players) == 1:
        return max(min(margin / 2, 2.0), -2.0)
    return 0.5 * result + 0.5 * margin / (1.0 + abs(margin))


def _margin(player: Seat) -> float:
    own = game._scores[player.number - 1]
    if game._for_stakes or len(players) == 1:
        return float(own)
    return own - (sum(game._scores) - own) / (len(players) - 1)


def begin_lesson() -> None:
    start_afresh(True)
    set_cell(LAST, 0)
    set_cell(END, RECORDS)


def exploring_choice(luck: int) -> int:
    """A move by its full chance, with a record to learn from."""
    if is_full() or cell(END) > RECORDS_END:
        # Only the end of a very long game is learned from.
        begin_lesson()
    value = judge(players[question.seat])
    count = weigh()
    move = drawn(count, luck, 0.0)
    at = cell(END)
    set_cell(at, cell(LAST))
    set_cell(at + 1, question.seat)
    set_cell(at + 2, cell(WIDE))
    set_cell(at + 3, cell(NARROW))
    set_float_cell(at + 4, value)
    set_cell(at + 5, count)
    set_cell(at + 6, move)
    for each in range(count):
        set_cell(at + HEAD + 3 * each, cell(VECTORS + each))
        set_cell(at + HEAD + 3 * each + 1, cell(SCORES + each))
        set_cell(at + HEAD + 3 * each + 2, cell(CHANCES + each))
    set_cell(LAST, at)
    set_cell(END, at + HEAD + 3 * count)
    return place_of(move)


def end_lesson(curiosity: float, foresight: float, care: float) -> None:
    """`foresight` is how far a move is judged by the real result, and not by the next value."""
    if game._scores:
        usual = dot(SCALE_ROW, SCALE_ROW)
        size = sum([abs(_margin(player)) for player in players]) / len(players)
        set_component(SCALE_ROW, 0, (usual + (size - usual) * 0.01 if usual else size) ** 0.5)
    targets = [reward(player) for player in players]
    at = cell(LAST)
    while at:
        seat, value = cell(at + 1), float_cell(at + 4)
        surprise = max(min(targets[seat] - value, 2.0), -2.0)
        wide, narrow, judged = cell(at + 2), cell(at + 3), min(len(players), JUDGED)
        for places in range(judged):
            error = targets[(seat + places) % len(players)] - value_of(wide, narrow, places)
            error = max(min(error, 2.0), -2.0) * (care / (judged - 1) if places else care)
            push(VALUE_ROWS + 2 * places, narrow, error)
            push(VALUE_ROWS + 2 * places + 1, wide, error)
        _push_moves(at, surprise, curiosity)
        targets[seat] = value + foresight * (targets[seat] - value)
        at = cell(at)
    go_back()
    start_afresh(False)


def _push_moves(at: int, advantage: float, curiosity: float) -> None:
    moves = range(at + HEAD, at + HEAD + 3 * cell(at + 5), 3)
    taken = at + HEAD + 3 * cell(at + 6)
    for each in moves:
        chance = float_cell(each + 2)
        # The second term keeps every move in use: the less it loses, the more it is tried.
        times = advantage * (int(each == taken) - chance)
        times += curiosity * (1.0 / cell(at + 5) - chance)
        push(POLICY_ROW, cell(each), 2.0 * times)
