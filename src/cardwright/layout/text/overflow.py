"""How much of a text has to go, for the rest to fit."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardwright.drawing.model import Box, Colour
from cardwright.layout.text.rows import ICON_WIDTH, Row
from cardwright.problems import counted

_ROUNDING = 0.001  # points
_OR_ROOM = "or give it more room or a lower `min_size`."


class PlacedRow(NamedTuple):
    row: Row
    box: Box
    colour: Colour
    # Its place among the paragraphs that are fitted together.
    paragraph: int


def outside(lines: Sequence[PlacedRow], box: Box) -> Iterator[tuple[Box, Colour]]:
    """Each line that is too low, and each end of one that is too wide, with its text's colour."""
    for line in lines:
        x, y, width, height = line.box
        if _too_low(line, box):
            yield line.box, line.colour
            continue
        for left, right in ((x, box.x), (box.x + box.width, x + width)):
            if right - left > _ROUNDING:
                yield Box(left, y, right - left, height), line.colour


def cut_rows(lines: Sequence[PlacedRow], box: Box) -> str:
    """The fix for a text that is too high."""
    over = [line for line in lines if _too_low(line, box)] or [lines[-1]]
    if len(over) == len(lines):
        return "Not even one line fits: give it more room or a lower `min_size`."
    [(longest, _)] = Counter(line.paragraph for line in lines).most_common(1)
    if longest != lines[-1].paragraph:
        # Whoever shortens the rules keeps the story, and the divider above it.
        own = [line for line in lines if line.paragraph == longest]
        excess = lines[-1].box.y + lines[-1].box.height - box.y - box.height
        needed = math.ceil((excess - _ROUNDING) / own[0].box.height)
        over = own[-needed:] if needed < len(own) else over
    rows = [line.row for line in over]
    characters = sum(len(text) for row in rows for text, _ in _characters(row)) + len(rows)
    amount = f"{counted(len(rows), 'line')}, about {counted(characters, 'character')}"
    return f"Cut {amount}, {_OR_ROOM}"


def cut_characters(row: Row, measure: float) -> str:
    """The fix for a row that is wider than `measure` ems."""
    characters = sum(len(text) for text, end in _characters(row) if end > measure)
    return f"Cut about {counted(max(characters, 1), 'character')}, {_OR_ROOM}"


def _too_low(line: PlacedRow, box: Box) -> bool:
    return line.box.y + line.box.height > box.y + box.height + _ROUNDING


def _characters(row: Row) -> Iterator[tuple[str, float]]:
    """What each glyph or icon was typed as, and where it ends."""
    x = 0.0
    for place, word in enumerate(row.words):
        for piece in (word.space, *word.pieces) if place and word.space else word.pieces:
            glyphs, width = piece.stretch
            if piece.icon:
                x += ICON_WIDTH
                yield f"{{{piece.icon}}}", x
                continue
            ends = [*(glyph.x for glyph in glyphs[1:]), width]
            yield from ((glyph.text, x + end) for glyph, end in zip(glyphs, ends, strict=False))
            x += width
