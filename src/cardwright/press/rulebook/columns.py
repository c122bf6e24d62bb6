"""Slices of text in two columns, page after page. Wide slices run across both."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from cardwright.drawing.model import Box, Item

GUTTER = 20.0


@dataclass(frozen=True)
class Slice:
    """What a page break never cuts: a line, a table's row, a figure. Its top left is (0, 0)."""

    items: tuple[Item, ...]
    height: float
    # Space above it, which the top of a column swallows.
    before: float = 0.0
    # It must stay in the same column as the next.
    keep: bool = False
    wide: bool = False
    # The text after it may go first, to fill a column in which it has no room.
    floats: bool = False
    # The heading that it starts, as (level, title).
    heading: tuple[int, str] | None = None
    # Set above it when it comes first in a column: a table's heading row.
    header: "Slice | None" = None


class Spot(NamedTuple):
    slice: Slice
    page: int
    x: float
    y: float


def column_width(area: Box) -> float:
    return (area.width - GUTTER) / 2


def fill_columns(slices: Sequence[Slice], area: Box) -> list[Spot]:
    """Columns are evened out above a wide slice, and at the end."""
    spots: list[Spot] = []
    page, y, bottom = 0, area.y, area.y + area.height
    for wide, stretch in groupby(zip(slices, _spanning(slices), strict=True), lambda pair: pair[1]):
        waiting = [piece for piece, _ in stretch]
        lefts = [area.x] if wide else [area.x, area.x + column_width(area) + GUTTER]
        while waiting:
            fresh = y == area.y
            top = y if fresh else y + waiting[0].before
            room = bottom - top
            counts = _fill(waiting, room, len(lefts), force=fresh)
            for column in range(len(lefts)):
                waiting, counts = _floated(waiting, room, counts, column, force=fresh)
            if sum(counts) == len(waiting):
                counts = _evened(waiting, room, counts)
            for left, count in zip(lefts, counts, strict=True):
                at = top
                for index, piece in enumerate(_with_header(waiting[:count])):
                    at += piece.before if index else 0.0
                    spots.append(Spot(piece, page, left, at))
                    at += piece.height
                y, waiting = max(y, at), waiting[count:]
            if waiting:
                page, y = page + 1, area.y
    return spots


def _spanning(slices: Sequence[Slice]) -> list[bool]:
    """A heading goes with the wide slice that it heads."""
    wide = [piece.wide for piece in slices]
    for index in reversed(range(len(slices) - 1)):
        wide[index] |= bool(slices[index].heading) and wide[index + 1]
    return wide


def _floated(
    slices: list[Slice], room: float, counts: list[int], column: int, *, force: bool
) -> tuple[list[Slice], list[int]]:
    """If a figure ended that column early, let whole paragraphs of its section go before it."""
    at = sum(counts[: column + 1])
    while at < len(slices) and slices[at].keep:
        at += 1
    best = slices, counts
    for end in range(at + 2, len(slices) + 1) if at < len(slices) and slices[at].floats else ():
        if slices[end - 1].heading or slices[end - 1].floats:
            break
        if not slices[end - 1].keep and (end == len(slices) or slices[end].before):
            order = [*slices[:at], *slices[at + 1 : end], slices[at], *slices[end:]]
            attempt = _fill(order, room, len(counts), force=force)
            if sum(attempt[: column + 1]) < end - 1:
                break
            best = order, attempt
    return best


def _with_header(column: list[Slice]) -> list[Slice]:
    return [column[0].header, *column] if column and column[0].header else column


def _fill(slices: Sequence[Slice], room: float, columns: int, *, force: bool) -> list[int]:
    """How many slices each column takes. With `force`, one at least: no page would do better."""
    counts, start = [], 0
    for _ in range(columns):
        used, fitting, breakable = 0.0, 0, 0
        for index in range(start, len(slices)):
            piece = slices[index]
            above = piece.header.height if piece.header else 0.0
            used += piece.height + (piece.before if fitting else above)
            if used > room:
                break
            fitting += 1
            if not piece.keep or index + 1 == len(slices):
                breakable = fitting
        count = breakable or (min(max(fitting, 1), len(slices) - start) if force else 0)
        counts.append(count)
        start += count
    return counts


def _evened(slices: Sequence[Slice], room: float, counts: list[int]) -> list[int]:
    low, high = 0.0, room
    while high - low > 1:
        middle = (low + high) / 2
        attempt = _fill(slices, middle, len(counts), force=False)
        if sum(attempt) == len(slices):
            high, counts = middle, attempt
        else:
            low = middle
    return counts
