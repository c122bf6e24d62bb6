"""A Markdown table as slices, one for each row."""

from collections.abc import Sequence

from cardwright.drawing.model import Box, Item, Shape
from cardwright.drawing.outlines import rectangle
from cardwright.layout.text import TextStyle, Typesetter, stacked
from cardwright.press.lettering import ruled
from cardwright.press.rulebook.columns import Slice
from cardwright.press.rulebook.style import BookStyle

_PAD_X, _PAD_Y = 4.0, 2.6
# A table stays in its column while its text, unwrapped, is at most this many columns wide.
_SQUEEZE = 1.7


def table(
    rows: Sequence[Sequence[str]],
    aligns: Sequence[str],
    widths: tuple[float, float],
    look: BookStyle,
    typesetter: Typesetter,
) -> list[Slice]:
    """`rows` are in markup, headings first. `widths` are a column's and the page's."""

    def style(row: int, column: int, size: float) -> TextStyle:
        plain = look.label._replace(align=aligns[column], size=size)
        return plain if row else plain._replace(bold=True, colour=look.ink)

    def needs(size: float) -> tuple[list[float], list[float]]:
        """Each column's width with every cell wrapped as far as it can be, and with none."""
        least, most = [0.0] * len(aligns), [0.0] * len(aligns)
        for row, cells in enumerate(rows):
            for column, text in enumerate(cells):
                voice = style(row, column, size)
                words = typesetter.width(_word_to_a_line(text), voice)
                least[column] = max(least[column], words + 2 * _PAD_X + 0.1)
                most[column] = max(most[column], typesetter.width(text, voice) + 2 * _PAD_X + 0.1)
        return least, most

    size = look.label.size
    least, most = needs(size)
    wide = sum(least) > widths[0] or sum(most) > widths[0] * _SQUEEZE
    width = widths[wide]
    while sum(least) > width and size > 6.5:
        size -= 0.5
        least, most = needs(size)
    shares = _shared(least, most, width)

    slices: list[Slice] = []
    for row, cells in enumerate(rows):
        items: list[Item] = []
        x = height = 0.0
        for column, text in enumerate(cells):
            lines = typesetter.lines(text, style(row, column, size), shares[column] - 2 * _PAD_X)
            words, y = stacked(lines, look.across(x, shares[column], width) + _PAD_X, _PAD_Y)
            items += words
            x, height = x + shares[column], max(height, y + _PAD_Y)
        if row % 2 and look.tint:
            items.insert(0, Shape(rectangle(Box(0, 0.4, width, height - 0.4)), look.tint))
        under = [((0.0, height), (width, height))]
        last = row == len(rows) - 1
        items.append(
            ruled(under, 0.7, look.ink) if not row or last else ruled(under, 0.25, look.hairline)
        )
        slices.append(
            Slice(
                tuple(items),
                height + (5 if last else 0),
                before=0 if row else 6,
                keep=not last and (row < 2 or row == len(rows) - 2 or len(rows) <= 8),
                wide=wide,
                header=slices[0] if row else None,
            )
        )
    return slices


def _word_to_a_line(text: str) -> str:
    """A number stays with what follows it, as the typesetter may keep them together."""
    words = text.split(" ")
    return "".join(word + (" " if word.rstrip("*")[-1:].isdigit() else "\n") for word in words)


def _shared(least: list[float], most: list[float], width: float) -> list[float]:
    """Narrow columns get all that they want, and the wordy ones share the rest."""
    if sum(most) <= width:
        return [want + (width - sum(most)) / len(most) for want in most]
    if sum(least) >= width:
        return [need * width / sum(least) for need in least]
    modest = [
        max(need, want * (want <= width / len(most)))
        for need, want in zip(least, most, strict=True)
    ]
    if sum(modest) < width:
        least = modest
    share = (width - sum(least)) / (sum(most) - sum(least))
    return [need + (want - need) * share for need, want in zip(least, most, strict=True)]
