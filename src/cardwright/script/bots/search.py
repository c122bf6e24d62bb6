"""The search bot: try the likeliest moves in the same guesses, and play each on for a while.

Half of the moves are dropped after each stage (sequential halving). It saves and restores the whole
game, so it holds nothing but numbers.
"""

from typing import Final

from cardwright.script.bots.endgames import AFTER_ENDGAMES, is_open, perfect_move
from cardwright.script.bots.network import JUDGED
from cardwright.script.bots.own import own_choice
from cardwright.script.bots.policy import (
    SCORES,
    best_score,
    drawn,
    judge,
    look,
    move_count,
    place_of,
    score_moves,
)
from cardwright.script.bots.training import reward
from cardwright.script.decisions import question
from cardwright.script.fields import seen_from
from cardwright.script.guesses import guess
from cardwright.script.primitives import (
    cell,
    collect,
    float_cell,
    memory_is_untidy,
    mix,
    random_below,
    restore_state,
    resume,
    save_state,
    set_cell,
    set_float_cell,
    take_steps,
)
from cardwright.script.records import records
from cardwright.script.table import game, players

MOST_TRIED: Final = 8
MOST_SOLVED: Final = 12
# The positions that an endgame may take, for each playout of the budget.
POSITIONS: Final = 400
# The cells: for each move that is still tried, its place, its prior, and the sum of its values.
# Then the sum over the guesses of the variance between moves.
PLACES: Final = AFTER_ENDGAMES
PRIORS: Final = PLACES + MOST_SOLVED
TOTALS: Final = PRIORS + MOST_SOLVED
SPREAD: Final = TOTALS + MOST_SOLVED
# A playout is first judged in another turn, within these limits.
FEWEST_DECISIONS: Final = 2
MOST_DECISIONS: Final = 60
# It is judged at so many more decisions, each of which has this share of the weight that is left.
LATER_VALUES: Final = 12
SHARE: Final = 0.1
# A script's own bot decides far sooner than a position is judged. So its playouts go on for longer,
# and are judged only at every so many decisions.
GUIDED_STRIDE: Final = 16
GUIDED_LATER_VALUES: Final = 3
GUIDED_SHARE: Final = 0.25
# It leaves out a move that is this much less likely than the best.
UNLIKELY: Final = 0.4
# What being e times as likely adds to a move's mean value, and adds for each unit of that mean's
# variance. So a move gives way only to one that the playouts clearly prefer.
TRUST: Final = 0.0025
CAUTION: Final = 1.5
# The network judges that bot's play less well than its own, so the bot is trusted more.
GUIDED_TRUST: Final = 0.01

# A network that has not been trained can judge nothing, so playouts then go on to the end.
to_the_end: bool = False


def play_to_the_end(wanted: bool) -> None:
    global to_the_end
    to_the_end = wanted


def search_choice(budget: int, guide: int, high: int, low: int) -> int:
    """`guide` is the script's own bot that plays on, or -1 for the learned one."""
    seat = question.seat
    count = len(question.actions)
    left = min(_candidates(guide, high, low), max(budget // 6, 2), MOST_TRIED)
    collect()
    save_state(0)
    if count <= MOST_SOLVED:
        _guess(seat, high, low)
        best = perfect_move(PLACES, count, min(budget, 10_000) * POSITIONS) if is_open() else -1
        if best >= 0:
            restore_state(0)
            return best
    stages, worlds = 1 if left == 2 else 2 if left <= 4 else 3, 0
    set_float_cell(SPREAD, 0.0)
    while left > 1:
        for _ in range(max(budget // stages // left, 1)):
            worlds += 1
            _try_in_a_guess(seat, left, guide, high, mix(low, worlds))
        _rank(left, worlds, TRUST if guide < 0 else GUIDED_TRUST)
        left = (left + 1) // 2
    restore_state(0)
    return cell(PLACES)


def _candidates(guide: int, high: int, low: int) -> int:
    """Put the moves in order, and give the number that are worth a playout."""
    look(players[question.seat])
    score_moves()
    best = best_score()
    priors = [float_cell(SCORES + move) - best for move in range(move_count())]
    places = [place_of(move) for move in range(len(priors))]
    if guide >= 0:
        # Its move is tried first, and is given up only for a clear gain.
        advice = own_choice(guide, high, low)
        priors = [0.0] + [priors[at] - 2.0 for at in range(len(priors)) if places[at] != advice]
        places = [advice] + [place for place in places if place != advice]
    order = sorted(range(len(priors)), key=lambda at: -priors[at])[:MOST_SOLVED]
    for rank, at in enumerate(order):
        set_cell(PLACES + rank, places[at])
        set_float_cell(PRIORS + rank, max(priors[at], -16.0))
        set_float_cell(TOTALS + rank, 0.0)
    return len([at for at in order if priors[at] > -12.0])


def _guess(seat: int, high: int, low: int) -> None:
    restore_state(0)
    records.audited = records.followed = question.hurried = False
    guess(players[seat], high, low & 0xFFFFFF)
    save_state(1)


def _try_in_a_guess(seat: int, moves: int, guide: int, high: int, low: int) -> None:
    _guess(seat, high, low)
    total = squares = 0.0
    for rank in range(moves):
        restore_state(1)
        value = _play_on(seat, cell(PLACES + rank), guide, high, low)
        set_float_cell(TOTALS + rank, float_cell(TOTALS + rank) + value)
        total, squares = total + value, squares + value * value
    set_float_cell(SPREAD, float_cell(SPREAD) + (squares - total * total / moves) / (moves - 1))


def _play_on(seat: int, first: int, guide: int, high: int, low: int) -> float:
    """A mean of the values on the way, since each has its own error."""
    turn, decisions, forced, judged, total, rest = game.turns, 0, 0, 0, 0.0, 1.0
    stride, later, share = 1, LATER_VALUES, SHARE
    if guide >= 0:
        stride, later, share = GUIDED_STRIDE, GUIDED_LATER_VALUES, GUIDED_SHARE
    question.answer = first
    resume()
    while not game._ending:
        question.answer = 0
        if len(question.actions) > 1:
            places = seen_from(players[question.seat], players[seat])
            is_time = (game.turns > turn or turn == 0) and decisions >= FEWEST_DECISIONS
            is_time = (is_time or decisions >= MOST_DECISIONS) and not to_the_end
            is_judged = places < JUDGED and is_time and decisions % stride == 0
            if is_judged or guide < 0:
                look(players[question.seat])
            if is_judged:
                value, judged = judge(places), judged + 1
                if judged > later:
                    return total + rest * value
                total, rest = total + rest * share * value, rest * (1.0 - share)
            decisions += 1
            if guide >= 0:
                question.answer = own_choice(guide, high, mix(low, decisions))
            else:
                score_moves()
                luck = random_below(high, low, decisions, 1_000_000)
                question.answer = place_of(drawn(luck, UNLIKELY))
        if (forced := forced + 1) > (100 if to_the_end else 10) * MOST_DECISIONS:
            look(players[seat])
            return total + rest * judge()
        take_steps()
        if memory_is_untidy():
            collect()
        resume()
    return total + rest * reward(players[seat])


def _rank(count: int, worlds: int, trust: float) -> None:
    rows = [
        (cell(PLACES + at), float_cell(PRIORS + at), float_cell(TOTALS + at)) for at in range(count)
    ]
    trust += CAUTION * float_cell(SPREAD) / worlds / worlds
    if to_the_end:
        # Wins and losses vary far more than judgements, so a move must be clearly better.
        trust += (float_cell(SPREAD) / worlds / worlds) ** 0.5
    rows.sort(key=lambda row: -row[2] / worlds - trust * row[1])
    for at, (place, prior, total) in enumerate(rows):
        set_cell(PLACES + at, place)
        set_float_cell(PRIORS + at, prior)
        set_float_cell(TOTALS + at, total)
