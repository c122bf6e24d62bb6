"""Text that is too small to read at the table."""

import math
from collections.abc import Iterable, Mapping

from cardwright.cards import Card
from cardwright.drawing.model import GlyphRun, Group, Item
from cardwright.problems import Problem

LEAST_SIZE = 7.0
_MOST_NAMED = 5


def smallest_type(items: Iterable[Item], scale: float = 1.0) -> float:
    """In points as it is printed; infinite if there is no text."""
    smallest = math.inf
    for item in items:
        if type(item) is GlyphRun and not item.invisible:
            smallest = min(smallest, item.size * scale)
        elif type(item) is Group:
            own = math.hypot(*item.transform[:2]) if item.transform else 1.0
            smallest = min(smallest, smallest_type(item.items, scale * own))
    return smallest


def small_type_warning(sizes: Mapping[str, tuple[Card, float]]) -> Problem:
    """One for all the cards that have some, the smallest first."""
    (first, size), *_ = found = sorted(sizes.values(), key=lambda entry: entry[1])
    names = ", ".join(card.name for card, _ in found[:_MOST_NAMED])
    names += f" and {len(found) - _MOST_NAMED:,} more" * (len(found) > _MOST_NAMED)
    message = f"Text is under {LEAST_SIZE:g} pt, and as small as {size:.2g} pt, on {names}."
    fix = "It may be hard to read. Shorten it, leave out a column, or print larger cards."
    return Problem(first.file, first.line, "small-type", message, fix, "warning")
