"""A small neural network of vectors, which can note its steps and go back over them to learn.

A feature is any key. It has a row of weights, at the key's remainder, so no list of features is
kept and a card that was made a minute ago needs nothing new.
"""

from typing import Final

from cardwright.script.primitives import (
    add_product,
    add_product_gradients,
    add_vector,
    add_where_equal,
    add_where_positive,
    cell,
    clear_vector,
    dot,
    float_cell,
    keep_larger,
    mix,
    random_below,
    rectify,
    set_cell,
    set_component,
    set_float_cell,
    take_steps,
)

# The vectors: the features' rows, the matrices, single rows, then those of the work in hand.
WIDTH: Final = 32
ROWS: Final = 8192
MATRICES: Final = 64
SINGLES: Final = ROWS + MATRICES * WIDTH
CARD_BIAS: Final = SINGLES
STATE_BIAS: Final = SINGLES + 1
DEEP_BIAS: Final = SINGLES + 2
ACTION_BIAS: Final = SINGLES + 3
PAIR_BIAS: Final = SINGLES + 4
POLICY_ROW: Final = SINGLES + 5
# Two for each of the first seats, counted from the viewer's: a deep one and a wide one.
VALUE_ROWS: Final = SINGLES + 6
JUDGED: Final = 4
# Its first component is the square root of the usual size of a score.
SCALE_ROW: Final = VALUE_ROWS + 2 * JUDGED
WEIGHTS: Final = SCALE_ROW + 1
# A vector's gradient lies this far after it.
GRADIENT: Final = 131_072
# The last vectors hold a mean of the weights, and their gradients' places another.
MEAN: Final = GRADIENT - WEIGHTS
# What one decision may need.
MARGIN: Final = 30_000
# Without learning, each decision works in the same vectors, and what is remembered is copied here.
KEPT: Final = WEIGHTS + MARGIN
MOST_KEPT: Final = 30_000

# The matrices. The piles share out those from FIRST_PILE on.
DEEP: Final = 0
TO_ACTION: Final = 1
AS_CARD: Final = 2
AS_EFFECT: Final = 3
AS_LAST: Final = 4
AS_FIRST: Final = 5
AS_SECOND: Final = 6
AGAINST_TARGET: Final = 7
AGAINST_ALL: Final = 8
FROM_SOURCE: Final = 9
AGAINST_LED: Final = 10
AGAINST_PLAYED: Final = 11
ALL_MOVES: Final = 12
FIRST_POOL: Final = 13
POOLS: Final = 5
FIRST_PILE: Final = FIRST_POOL + POOLS

# The cells.
FREE: Final = 0
NOTING: Final = 1
STEPS: Final = 2
EPOCH: Final = 3
# 0, or GRADIENT while earlier weights that were put there are playing.
SHIFT: Final = 4
FREE_KEPT: Final = 5
SLOTS: Final = 6
CACHE: Final = 16
# One game needs a small part of it, which stays in the processor's own cache.
CACHE_SIZE: Final = 32768
SMALL_CACHE: Final = 4096
MOMENTS: Final = CACHE + 4 * CACHE_SIZE
FIRST_OTHER_CELL: Final = MOMENTS + 2 * WEIGHTS
TAPE: Final = 1_000_000
TAPE_END: Final = 3_500_000

# Steps shrink for a gradient below this.
FAINT: Final = 0.02

ADD: Final = 0
PRODUCT: Final = 1
RECTIFY: Final = 2
LARGER: Final = 3


def start_afresh(noting: bool) -> None:
    """Forget all the vectors of the work in hand."""
    set_cell(FREE, WEIGHTS)
    set_cell(FREE_KEPT, KEPT)
    set_cell(NOTING, noting)
    set_cell(SLOTS, (SMALL_CACHE if noting else CACHE_SIZE) - 1)
    set_cell(STEPS, TAPE)
    set_cell(EPOCH, cell(EPOCH) % 1_000_000_000 + 1)


def make_room() -> None:
    """Before a decision."""
    if not cell(NOTING):
        set_cell(FREE, WEIGHTS)
        if not KEPT <= cell(FREE_KEPT) < KEPT + MOST_KEPT:
            start_afresh(False)


def use_earlier_weights(earlier: bool) -> None:
    if cell(SHIFT) != GRADIENT * earlier:
        set_cell(SHIFT, GRADIENT * earlier)
        start_afresh(False)


def weighed(row: int, vector: int) -> float:
    return dot(row + cell(SHIFT), vector)


def is_full() -> bool:
    return cell(FREE) > MEAN - MARGIN or cell(STEPS) > TAPE_END


def new_vector() -> int:
    vector = min(cell(FREE), MEAN - 1)
    set_cell(FREE, vector + 1)
    clear_vector(vector)
    if cell(NOTING):
        clear_vector(vector + GRADIENT)
    return vector


def _note(kind: int, to: int, source: int) -> int:
    at = cell(STEPS)
    set_cell(STEPS, min(at + 3, TAPE_END + 600_000))
    set_cell(at, to * 4 + kind)
    set_cell(at + 1, source)
    return at + 2


def add(to: int, source: int, times: float) -> None:
    add_vector(to, source + cell(SHIFT) if source < WEIGHTS else source, times)
    if cell(NOTING):
        set_float_cell(_note(ADD, to, source), times)


def add_feature(to: int, key: int, times: float) -> None:
    row = key & ROWS - 1
    add_vector(to, row + cell(SHIFT), times)
    if cell(NOTING):
        set_float_cell(_note(ADD, to, row), times)


def add_number(to: int, key: int, value: int) -> None:
    """Both how large it is and, for a small one, just which it is."""
    size = abs(value)
    if size > 1:
        steep = size * 0.1 if size <= 40 else (size * 0.4) ** 0.5
        add_feature(to, key, min(steep, 8.0) if value > 0 else -min(steep, 8.0))
    level = size if size <= 10 else min(8 + size // 4, 20)
    add_feature(to, mix(key, level if value > 0 else -level), 0.5)


def add_through(to: int, matrix: int, source: int) -> None:
    first = ROWS + matrix * WIDTH
    add_product(to, first + cell(SHIFT), source)
    if cell(NOTING):
        set_cell(_note(PRODUCT, to, source), first)


def rectified(source: int) -> int:
    vector = new_vector()
    rectify(vector, source)
    if cell(NOTING):
        _note(RECTIFY, vector, source)
    return vector


def take_larger(to: int, source: int) -> None:
    """Nothing else may be added to `to`, since its gradient goes to the sources that equal it."""
    keep_larger(to, source)
    if cell(NOTING):
        _note(LARGER, to, source)


def recalled(key: int, check: int) -> int:
    """The vector that was worked out for the same content, or 0.

    Both numbers must tell contents apart, or what a bot plays would depend on its earlier games.
    """
    at = CACHE + 4 * (mix(key, check) & cell(SLOTS))
    if cell(at) == key and cell(at + 1) == check and cell(at + 2) == cell(EPOCH):
        return cell(at + 3)
    return 0


def remember(key: int, check: int, vector: int) -> int:
    """Gives the vector to use from now on, whose number stands for its content."""
    if not cell(NOTING):
        kept = min(cell(FREE_KEPT), MEAN - 1)
        set_cell(FREE_KEPT, kept + 1)
        clear_vector(kept)
        add_vector(kept, vector, 1.0)
        vector = kept
    at = CACHE + 4 * (mix(key, check) & cell(SLOTS))
    set_cell(at, key)
    set_cell(at + 1, check)
    set_cell(at + 2, cell(EPOCH))
    set_cell(at + 3, vector)
    return vector


def push(row: int, vector: int, times: float) -> None:
    """Ask for dot(row, vector) to rise."""
    add_vector(row + GRADIENT, vector, times)
    add_vector(vector + GRADIENT, row, times)


def go_back() -> None:
    """Pass every gradient back to the weights."""
    for at in range(cell(STEPS) - 3, TAPE - 1, -3):
        to, source = cell(at) >> 2, cell(at + 1)
        match cell(at) & 3:
            case 0:
                add_vector(source + GRADIENT, to + GRADIENT, float_cell(at + 2))
            case 1:
                add_product_gradients(to + GRADIENT, cell(at + 2), source, GRADIENT)
            case 2:
                add_where_positive(source + GRADIENT, to + GRADIENT, to)
            case _:
                add_where_equal(source + GRADIENT, to + GRADIENT, to, source)
    take_steps()


def improve(rate: float) -> None:
    """Move each row along its gradient, by the usual size of that row's gradients (RMSProp)."""
    for row in range(SCALE_ROW):
        square = dot(row + GRADIENT, row + GRADIENT) / WIDTH
        if square > 0.0:
            seen = min(cell(MOMENTS + 2 * row) + 1, 200)
            usual = float_cell(MOMENTS + 2 * row + 1)
            usual += (square - usual) / seen
            set_cell(MOMENTS + 2 * row, seen)
            set_float_cell(MOMENTS + 2 * row + 1, usual)
            add_vector(row, row + GRADIENT, rate / (usual**0.5 + FAINT))
            clear_vector(row + GRADIENT)


def add_to_mean(mean: int, share: float) -> None:
    """With a share of 1, the mean that starts at that vector becomes the weights."""
    for row in range(WEIGHTS):
        if share == 1.0:
            clear_vector(mean + row)
        add_vector(mean + row, mean + row, -share)
        add_vector(mean + row, row, share)


def forget_gradients() -> None:
    for row in range(WEIGHTS):
        clear_vector(row + GRADIENT)
        set_cell(MOMENTS + 2 * row, 0)
        set_cell(MOMENTS + 2 * row + 1, 0)


def first_weights() -> None:
    """Features start at nothing, so that one never met has no say."""
    for row in range(WEIGHTS):
        clear_vector(row)
        if ROWS <= row < SCALE_ROW:
            is_bias = CARD_BIAS <= row <= PAIR_BIAS
            for at in range(WIDTH):
                noise = random_below(1, row, at, 2001) / 1000 - 1.0
                size = 0.2 if row < SINGLES else 0.1
                set_component(row, at, 0.1 + 0.2 * noise if is_bias else size * noise)


def exp(power: float) -> float:
    """For a power that is not above 0. Machines' own differ in the last digit."""
    small = max(power, -40.0) / 256
    value = 1.0 + small * (1.0 + small * (0.5 + small / 6))
    for _ in range(8):
        value *= value
    return value
