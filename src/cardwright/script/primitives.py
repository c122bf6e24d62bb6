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
