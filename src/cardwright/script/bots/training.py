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
    look,
    move_count,
    place_of,
    score_moves,
    value_of,
)
from cardwright.script.decisions import question
from cardwright.script.primitives import (
    cell,
    dot,
    float_cell,
    mix,
    random_below,
    set_cell,
    set_component,
    set_float_cell,
)
from cardwright.script.table import Seat, game, players

# The cells: where the last decision's record starts and ends, how strong tastes are, the records.
LAST: Final = AFTER_POLICY
END: Final = LAST + 1
TASTE: Final = LAST + 2
SEARCH_CELLS: Final = LAST + 3
RECORDS: Final = SEARCH_CELLS + 64
RECORDS_END: Final = 990_000
# In a record: the one before it, the seat, two vectors, the value, the moves, and the one taken.
HEAD: Final = 7
# How much the value counts beside the policy.
CARE: Final = 0.5


def reward(player: Seat) -> float:
    """What a finished game is worth to them, from -1 to 1. A score tells more than who won."""
    won = player in game._winners
    shared = len(game._winners) != 1 and not game._allied
    result = 0.0 if shared and (won or not game._winners) else 1.0 if won else -1.0
    if game._lost:
        return -1.0
    if not game._scores:
        return result
    margin = _margin(player) / max(dot(SCALE_ROW, SCALE_ROW), 0.01)
    if game._for_stakes or len(players) == 1:
        return max(min(margin / 4, 1.0), -1.0)
    return 0.5 * result + 0.5 * margin / (1.0 + abs(margin))


def _margin(player: Seat) -> float:
    own = game._scores[player.number - 1]
    if game._for_stakes or len(players) == 1:
        return float(own)
    # As floats, since whole numbers would wrap round unnoticed.
    return own - (sum([float(score) for score in game._scores]) - own) / (len(players) - 1)


def begin_lesson() -> None:
    start_afresh(True)
    set_cell(LAST, 0)
    set_cell(END, RECORDS)


def note_position() -> None:
    """Start a record of the decision, from which the value learns whoever makes the move."""
    if is_full() or cell(END) > RECORDS_END:
        # Only the end of a very long game is learned from.
        begin_lesson()
    look(players[question.seat])
    at = cell(END)
    set_float_cell(at + 4, judge())
    set_cell(at, cell(LAST))
    set_cell(at + 1, question.seat)
    set_cell(at + 2, cell(WIDE))
    set_cell(at + 3, cell(NARROW))
    set_cell(at + 5, 0)
    set_cell(LAST, at)
    set_cell(END, at + HEAD)


def exploring_choice(luck: int) -> int:
    """A move by its full chance, with a record to learn from."""
    note_position()
    score_moves()
    _add_tastes(players[question.seat])
    at, count, move = cell(LAST), move_count(), drawn(luck, 0.0)
    set_cell(at + 5, count)
    set_cell(at + 6, move)
    for each in range(count):
        set_cell(at + HEAD + 2 * each, cell(VECTORS + each))
        set_cell(at + HEAD + 2 * each + 1, cell(CHANCES + each))
    set_cell(END, at + HEAD + 2 * count)
    return place_of(move)


def _add_tastes(player: Seat) -> None:
    """For a whole game, each player likes some shared cards and shuns others.

    Without that, self-play settles on the first plan that works, since no single move leads out.
    """
    for move in range(move_count()):
        card = question.actions[place_of(move)].card
        if card is not None and card.pile.owner is None and card._known & player._bit:
            seed = player._whims
            liking = random_below(seed.high, mix(seed.low, 1), card._face.key, 2001) / 1000 - 1.0
            set_float_cell(SCORES + move, float_cell(SCORES + move) + float_cell(TASTE) * liking)


def end_lesson(curiosity: float, for_moves: float, for_values: float) -> None:
    """The last two say how far each is judged by the real result, and not by the next value."""
    if game._scores:
        usual = dot(SCALE_ROW, SCALE_ROW)
        size = sum([abs(_margin(player)) for player in players]) / len(players)
        set_component(SCALE_ROW, 0, (usual + (size - usual) * 0.01 if usual else size) ** 0.5)
    targets = [reward(player) for player in players]
    outcomes = targets.copy()
    at = cell(LAST)
    while at:
        seat, value = cell(at + 1), float_cell(at + 4)
        wide, narrow, judged = cell(at + 2), cell(at + 3), min(len(players), JUDGED)
        for places in range(judged):
            error = targets[(seat + places) % len(players)] - value_of(wide, narrow, places)
            error *= CARE / (judged - 1) if places else CARE
            push(VALUE_ROWS + 2 * places, narrow, error)
            push(VALUE_ROWS + 2 * places + 1, wide, error)
        _push_moves(at, outcomes[seat] - value, curiosity)
        targets[seat] = value + for_values * (targets[seat] - value)
        outcomes[seat] = value + for_moves * (outcomes[seat] - value)
        at = cell(at)
    go_back()
    start_afresh(False)


def _push_moves(at: int, advantage: float, curiosity: float) -> None:
    taken = at + HEAD + 2 * cell(at + 6)
    for each in range(at + HEAD, at + HEAD + 2 * cell(at + 5), 2):
        chance = float_cell(each + 1)
        # The second term keeps every move in use: the less it loses, the more it is tried.
        times = advantage * (int(each == taken) - chance)
        times += curiosity * (1.0 / cell(at + 5) - chance)
        push(POLICY_ROW, cell(each), 2.0 * times)
