"""What the script language cannot say for itself. The compiler supplies each of these.

Only Cardwright's own library may import them. The bodies here say what they mean in Python.
"""

from collections.abc import Callable
from typing import NoReturn, TypeVar

_F = TypeVar("_F")
_MASK = (1 << 64) - 1


def extensible(cls: _F) -> _F:
    """A class that names this one as its base adds its members to it, and is the same type."""
    return cls


def fail(message: str) -> NoReturn:
    """Stop with a fault. The host is given the message and the calls that led here."""
    raise RuntimeError(message)


def random_below(high: int, low: int, count: int, bound: int) -> int:
    """Number `count` of the stream that `high` and `low` name. No argument is negative."""

    def mixed(value: int) -> int:
        value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        value = (value ^ value >> 27) * 0x94D049BB133111EB & _MASK
        return value ^ value >> 31

    drawn = mixed(mixed(high << 32 | low) + (count + 1) * 0x9E3779B97F4A7C15 & _MASK)
    return (drawn >> 32) * bound >> 32


def pause() -> None:
    """Put every running call aside in memory, and return from `run` or `resume`."""
    raise NotImplementedError


def run(function: Callable[[], None]) -> bool:
    """Call a function that may pause, dropping any that is paused. True if it paused."""
    function()
    return False


def resume() -> bool:
    """Go on after the last `pause`. True if it paused again."""
    raise NotImplementedError


def restart() -> None:
    """Forget every object, and give each module's variables their first values again."""
    raise NotImplementedError


def memory_is_untidy() -> bool:
    """Whether `collect` is due."""
    return False


def collect() -> None:
    """Keep only what the modules' variables and the paused calls can reach.

    Objects move, so a running call may hold nothing but numbers and the host's kept data. The same
    goes for `restart`.
    """


def take_steps() -> int:
    """The loop steps and calls since the last time. The allowance starts afresh."""
    return 0


def read_input(index: int) -> int:
    """One of the numbers that the host gave with this call."""
    raise NotImplementedError


def write_output(number: int) -> None:
    """Add to the numbers that the host takes after this call."""
    raise NotImplementedError


def mix(first: int, second: int) -> int:
    """A key of 29 bits that depends on both numbers."""
    spread = (first & 0xFFFFFFFF) * 0xBF58476D1CE4E5B9 & _MASK
    return (
        (spread ^ (second & 0xFFFFFFFF) + 0x94D049BB133111EB) * 0x9E3779B97F4A7C15 & _MASK
    ) >> 35


def text_key(text: str) -> int:
    """A key of 29 bits from the first 64 bytes."""
    return sum(byte * 131**at for at, byte in enumerate(text.encode()[:64][::-1])) % 2**29


def save_state(slot: int) -> None:
    """Copy the whole state to slot 0, 1 or 2."""
    raise NotImplementedError


def restore_state(slot: int) -> None:
    """As with `collect`, a running call may hold nothing but numbers and the host's kept data."""
    raise NotImplementedError


# Cells and vectors lie outside the state. A cell holds a whole number or a float, and a vector 32
# floats. A matrix is 32 vectors in a row.


def cell(index: int) -> int:
    raise NotImplementedError


def set_cell(index: int, number: int) -> None:
    raise NotImplementedError


def float_cell(index: int) -> float:
    raise NotImplementedError


def set_float_cell(index: int, number: float) -> None:
    raise NotImplementedError


def clear_vector(to: int) -> None:
    raise NotImplementedError


def set_component(to: int, component: int, number: float) -> None:
    raise NotImplementedError


def add_vector(to: int, source: int, times: float) -> None:
    raise NotImplementedError


def dot(first: int, second: int) -> float:
    raise NotImplementedError


def rectify(to: int, source: int) -> None:
    """Negative components become 0."""
    raise NotImplementedError


def keep_larger(to: int, source: int) -> None:
    """Of each two components."""
    raise NotImplementedError


def add_where_equal(to: int, source: int, first: int, second: int) -> None:
    raise NotImplementedError


def add_where_positive(to: int, source: int, gate: int) -> None:
    raise NotImplementedError


def add_product(to: int, matrix: int, source: int) -> None:
    """Add each row of the matrix, times that component of `source`."""
    raise NotImplementedError


def add_product_gradients(gradient: int, matrix: int, source: int, apart: int) -> None:
    """Pass the gradient of such a product on to those of its factors, which lie `apart` from them.

    A component of `source` that is 0 gets none.
    """
    raise NotImplementedError
