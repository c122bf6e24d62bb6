"""Set marked-up text in lines and boxes. Nothing is ever clipped or left out."""

import copy
import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from cardwright.drawing.model import MM, Box, Colour, GlyphRun, Group, Item, Stretch
from cardwright.layout.caches import Caches
from cardwright.layout.text.drawn_glyphs import drawn_run
from cardwright.layout.text.fonts import FontBook
from cardwright.layout.text.model import Fitted, Gap, Line, Paragraph, TextError, TextStyle
from cardwright.layout.text.overflow import PlacedRow, cut_characters, cut_rows, outside
from cardwright.layout.text.rows import ICON_WIDTH, Piece, Row, Splitting, Word, balance, wrap
from cardwright.layout.text.words import WordMaker
from cardwright.project import Project

# Draws the icon of a token, such as `gold`, in ICON_BOX. May raise TextError.
IconSource = Callable[[str, Colour], Item]
ICON_BOX = Box(0.0, 0.0, 100.0, 100.0)

_ICON_SIZE = 0.95  # ems
_SIZE_STEP = 0.2  # points
_SLACK = 0.01  # points, for rounding
_SHARES = {"left": 0.0, "top": 0.0, "centre": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
_UNSPLIT = Splitting()
# Those of a paragraph, between each line break and the next.
_Words = list[list[Word]]


class _Block(NamedTuple):
    """A paragraph or gap at one size: its rows between each line break and the next."""

    size: float
    rows: list[list[Row]]
    before: float
    height: float
    width: float
    splitting: Splitting = _UNSPLIT


class Typesetter:
    """A token such as {gold} is set as its word, except by a copy made `with_icons`.

    `language` is a code such as de or pt-BR. Lines break and long words hyphenate by its rules.

    Raises InputError for a mistake in fonts/fonts.yaml. Its methods raise TextError.
    """

    def __init__(
        self, project: Project, caches: Caches | None = None, language: str | None = None
    ) -> None:
        self.fonts = FontBook(project)
        self._icons: IconSource | None = None
        self.language = language
        self._words = WordMaker(self.fonts, caches or Caches(), language)

    def with_icons(self, icons: IconSource) -> "Typesetter":
        """A typesetter that shares this one's fonts and shaped words."""
        other = copy.copy(self)
        other._icons = icons
        return other

    def _shaped(self, text: str, style: TextStyle, splittable: bool = False) -> _Words:
        return self._words.paragraphs(text, style, self._icons is not None, splittable)

    def width(self, text: str, style: TextStyle) -> float:
        """The width of the text if it is not wrapped."""
        return _measure(self._shaped(text, style), style, style.size, math.inf).width

    def lines(self, text: str, style: TextStyle, width: float) -> list[Line]:
        """The text wrapped to `width` at its full size, for a caller that makes the pages."""
        words = self._shaped(text, style)
        block = _measure(words, style, style.size, width)
        if block.width > width + _SLACK:
            words = self._shaped(text, style, splittable=True)
            splitting = Splitting(wider_than=(width + _SLACK) / style.size)
            block = _measure(words, style, style.size, width, splitting)
        if block.width > width + _SLACK:
            raise _too_wide(block, width)
        pitch, baseline = block.size * style.line_height, self._baseline(style, block.size)
        lines = []
        for place, rows in enumerate(_balanced(words, block, style), 1):
            for row in rows:
                x = (width - row.width * block.size) * _share(style, row)
                gap = style.paragraph_gap if row is rows[-1] and place < len(words) else 0.0
                items = tuple(self._draw(row, style, block.size, x, baseline))
                lines.append(Line(items, pitch + gap))
        return lines

    def fit(self, parts: Sequence[Paragraph | Gap], box: Box, valign: str = "top") -> Fitted:
        """Stack the parts in `box`, shrunk together as far toward each `min_size` as needed."""
        shaped: list[_Words] = []
        try:
            for part in parts:
                shaped.append([] if isinstance(part, Gap) else self._shaped(*part))
        except TextError as error:
            error.paragraph = len(shaped)
            raise
        hyphenate = bool(self.language)
        blocks = _shrink(parts, shaped, box, hyphenate)
        if any(block.width > box.width + 2 * _SLACK for block in blocks):
            # Only the words that are too wide even at the smallest size are split.
            widest = [(box.width + _SLACK) / (block.size or 1) for block in blocks]
            split = [[] if isinstance(one, Gap) else self._shaped(*one, True) for one in parts]
            attempt = _shrink(parts, split, box, hyphenate, widest)
            # If that is no help, the error should be about the word, and not about its lines.
            if _fits(attempt, box):
                shaped, blocks = split, attempt
        # A text that is too high starts at the top, so that it is its end that runs over.
        y = box.y + max(box.height - _height(blocks), -_SLACK) * _SHARES[valign]
        items: list[Item] = []
        boxes: list[Box] = []
        for part, words, block in zip(parts, shaped, blocks, strict=True):
            y += block.before if boxes else 0.0
            room = Box(box.x, y, box.width, block.height)
            try:
                if isinstance(part, Paragraph):
                    room = self._place(words, block, part.style, room, items)
            except TextError as error:
                error.paragraph = len(boxes)
                raise
            boxes.append(room)
            y += block.height
        if _fits(blocks, box):
            return Fitted(tuple(items), tuple(boxes))
        lines = list(_placed_rows(parts, shaped, blocks, boxes))
        overflow = _overflow(blocks, box, lines)
        overflow.overflowing = Fitted(tuple(items), tuple(boxes), tuple(outside(lines, box)))
        raise overflow

    def _place(
        self, words: _Words, block: _Block, style: TextStyle, box: Box, items: list[Item]
    ) -> Box:
        """Add the paragraph to `items`, and give the part of the box that it takes."""
        shares, widest = set(), 0.0
        for row, y in _rows_down(words, block, style, box.y + self._baseline(style, block.size)):
            width, share = row.width * block.size, _share(style, row)
            shares |= {share} if row.words else set()
            items += self._draw(row, style, block.size, box.x + (box.width - width) * share, y)
            widest = max(widest, width)
        if len(shares) > 1:
            return box
        left = box.x + (box.width - widest) * max(shares, default=share)
        return Box(left, box.y, widest, box.height)

    def _cap_height(self, style: TextStyle) -> float:
        return self.fonts.chain(style.font, style.bold, style.italic)[0].cap_height

    def _baseline(self, style: TextStyle, size: float) -> float:
        # Capitals and digits sit in the middle of their line, whatever the font's own metrics.
        return size * (style.line_height + self._cap_height(style)) / 2

    def _draw(self, row: Row, style: TextStyle, size: float, x: float, y: float) -> list[Item]:
        items: list[Item] = []
        colours = (style.colour, style.bold_colour or style.colour)
        run: list[Stretch] = []
        font, colour, start = None, style.colour, x
        for piece in row.pieces():
            own_font, stretch, bold, icon, _ = piece
            if own_font is not font or icon or colours[bold] != colour:
                if font:
                    items += drawn_run(
                        GlyphRun(font.path, size, start, y, tuple(run), colour), font
                    )
                if icon:
                    items += self._icon(piece, style, size, x, y)
                    x += ICON_WIDTH * size
                    font = None
                    continue
                font, colour, start, run = own_font, colours[bold], x, []
            run.append(stretch)
            x += stretch.width * size
        if font:
            items += drawn_run(GlyphRun(font.path, size, start, y, tuple(run), colour), font)
        return items

    def _icon(self, piece: Piece, style: TextStyle, size: float, x: float, y: float) -> list[Item]:
        assert self._icons
        icon = self._icons(piece.icon, style.icon_colour or style.colour)
        side = _ICON_SIZE * size
        scale = side / ICON_BOX.width
        left = x + (ICON_WIDTH * size - side) / 2
        top = y - (self._cap_height(style) * size + side) / 2
        # The word is made as wide as the icon, so that selecting one selects the other.
        small = min(size, ICON_WIDTH * size / piece.stretch.width)
        return [
            GlyphRun(piece.font.path, small, x, y, (piece.stretch,), style.colour, invisible=True),
            Group((icon,), (scale, 0.0, 0.0, scale, left, top)),
        ]


def _share(style: TextStyle, row: Row) -> float:
    """How much of the room that a line leaves is at its left."""
    if style.align in ("start", "end"):
        return float(row.right_to_left == (style.align == "start"))
    return _SHARES[style.align]


def _range(style: TextStyle) -> float:
    """How many points the style may shrink by."""
    return max(0.0, style.size - (style.min_size or style.size))


def _size(style: TextStyle, step: int, steps: int) -> float:
    if style.sizes:
        return style.sizes[min(step, len(style.sizes) - 1)]
    return style.size - _range(style) * (step / steps) if step else style.size


def _measure(
    words: _Words, style: TextStyle, size: float, width: float, splitting: Splitting = _UNSPLIT
) -> _Block:
    measure = (width + _SLACK) / size if style.wrap else math.inf
    rows = [wrap(paragraph, measure, splitting) for paragraph in words]
    scale = size / style.size
    height = sum(map(len, rows)) * size * style.line_height
    height += (len(rows) - 1) * style.paragraph_gap * scale
    widest = max([row.width for paragraph in rows for row in paragraph]) * size
    return _Block(size, rows, style.space_before * scale, height, widest, splitting)


def _balanced(words: _Words, block: _Block, style: TextStyle) -> list[list[Row]]:
    if not style.balance:
        return block.rows
    return [balance(*pair, block.splitting) for pair in zip(words, block.rows, strict=True)]


def _height(blocks: Sequence[_Block]) -> float:
    return sum([block.height for block in blocks]) + sum([block.before for block in blocks[1:]])


def _fits(blocks: Sequence[_Block], box: Box) -> bool:
    return _height(blocks) <= box.height + _SLACK and all(
        block.width <= box.width + 2 * _SLACK for block in blocks
    )


def _shrink(
    parts: Sequence[Paragraph | Gap],
    shaped: list[_Words],
    box: Box,
    hyphenate: bool,
    widest: Sequence[float] = (),
) -> list[_Block]:
    """The parts at the largest sizes that fit, or else at their smallest.

    A word is split if it has more ems than its part's `widest`. With `hyphenate`, so are long
    words, at a size that would not fit otherwise.
    """
    splittings = [Splitting(False, ems) for ems in widest] or [_UNSPLIT] * len(parts)

    def attempt(step: int, steps: int) -> list[_Block]:
        blocks = measured(step, steps, splittings)
        if hyphenate and not _fits(blocks, box):
            return measured(step, steps, [one._replace(long_words=True) for one in splittings])
        return blocks

    def measured(step: int, steps: int, splittings: list[Splitting]) -> list[_Block]:
        return [
            _Block(0.0, [], 0.0, part.height, 0.0)
            if isinstance(part, Gap)
            else _measure(words, part.style, _size(part.style, step, steps), box.width, splitting)
            for part, words, splitting in zip(parts, shaped, splittings, strict=True)
        ]

    if _fits(best := attempt(0, 1), box):
        return best
    styles = [part.style for part in parts if isinstance(part, Paragraph)]
    if (steps := max([len(style.sizes) for style in styles], default=0) - 1) > 0:
        for step in range(1, steps + 1):
            if _fits(best := attempt(step, steps), box):
                break
        return best
    steps = math.ceil(max(map(_range, styles), default=0) / _SIZE_STEP)
    if not _fits(best := attempt(steps, steps), box):
        return best
    too_large, small_enough = 0, steps
    while small_enough - too_large > 1:
        middle = (too_large + small_enough) // 2
        if _fits(blocks := attempt(middle, steps), box):
            best, small_enough = blocks, middle
        else:
            too_large = middle
    return best


def _rows_down(
    words: _Words, block: _Block, style: TextStyle, y: float
) -> Iterator[tuple[Row, float]]:
    """Each row with its level, when the first is at `y`."""
    for rows in _balanced(words, block, style):
        for row in rows:
            yield row, y
            y += block.size * style.line_height
        y += style.paragraph_gap * block.size / style.size


def _placed_rows(
    parts: Sequence[Paragraph | Gap], shaped: list[_Words], blocks: list[_Block], boxes: list[Box]
) -> Iterator[PlacedRow]:
    for place, part in enumerate(parts):
        if isinstance(part, Paragraph):
            style, block, box = part.style, blocks[place], boxes[place]
            for row, y in _rows_down(shaped[place], block, style, box.y):
                width, height = row.width * block.size, block.size * style.line_height
                x = box.x + (box.width - width) * _share(style, row)
                yield PlacedRow(row, Box(x, y, width, height), style.colour, place)


def _overflow(blocks: list[_Block], box: Box, lines: list[PlacedRow]) -> TextError:
    for place, block in enumerate(blocks):
        if block.width > box.width + 2 * _SLACK:
            error = _too_wide(block, box.width)
            error.paragraph = place
            return error
    size = max(block.size for block in blocks)
    message = (
        f"At its smallest, {size:.3g} pt, the text is {_mm(_height(blocks))} high "
        f"and its box only {_mm(box.height)}."
    )
    return TextError("text-fit", message, cut_rows(lines, box))


def _too_wide(block: _Block, width: float) -> TextError:
    row = max((row for rows in block.rows for row in rows), key=lambda row: row.width)
    text = "".join(" " * bool(word.space) + word.text for word in row.words).lstrip()
    fix = cut_characters(row, (width + _SLACK) / block.size)
    if "\u00a0" in text:
        fix = "Its no-break spaces keep it on one line: retype them as ordinary ones."
    text = text if len(text) <= 60 else text[:59] + "…"
    message = (
        f"At its smallest, {block.size:.3g} pt, '{text}' is {_mm(block.width)} wide "
        f"and its box only {_mm(width)}."
    )
    return TextError("text-fit", message, fix)


def _mm(points: float) -> str:
    return f"{points / MM:.1f} mm"
