"""Pictures, and cards with a line from each note to the part that it explains."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from cardwright.drawing.card_shapes import cut_outline
from cardwright.drawing.colours import WHITE
from cardwright.drawing.model import MM, Box, Drawing, Group, Item, Shape
from cardwright.drawing.outlines import ellipse, polyline, rectangle
from cardwright.layout.placing import carried
from cardwright.layout.text import Line, TextError, Typesetter, stacked
from cardwright.press.imposition import Place
from cardwright.press.lettering import GREY, frame
from cardwright.press.raster import turn_upright
from cardwright.press.rulebook.columns import Slice
from cardwright.press.rulebook.style import BookStyle

_TALLEST = 80 * MM
_SHORT_NOTE = 45
_LEADER, _BETWEEN = 3.6 * MM, 3.5


class AnnotatedCard(NamedTuple):
    """A card's face, and notes in markup about boxes on it."""

    face: Drawing
    notes: Sequence[tuple[str, Box]]

    def upright(self) -> "AnnotatedCard":
        """A landscape card lies on its side on a sheet, but is shown as it is read."""
        if not (turn := turn_upright(self.face)):
            return self
        box = Box(0, 0, self.face.height, self.face.width)
        matrix = frame(Place(box, turn))[0]
        return AnnotatedCard(
            Drawing(box.width, box.height, (Group(self.face.items, matrix),)),
            [(text, carried(part, matrix)) for text, part in self.notes],
        )


class _Note(NamedTuple):
    lines: list[Line]
    target: Box

    @property
    def height(self) -> float:
        return sum(line.height for line in self.lines)

    @property
    def y(self) -> float:
        return self.target.y + self.target.height / 2


def figure(
    annotated: AnnotatedCard,
    caption: str,
    widths: tuple[float, float],
    look: BookStyle,
    typesetter: Typesetter,
) -> Slice:
    """Within a column while the notes are short enough for that; else across the page."""
    face = annotated.face
    landscape = face.width > face.height and face.shape == "rectangle"
    if not landscape and all(len(text) <= _SHORT_NOTE for text, _ in annotated.notes):
        with suppress(TextError):
            return _figure(annotated, caption, widths[0], 7.8, look, typesetter)
    return replace(_figure(annotated, caption, widths[1], 9.2, look, typesetter), wide=True)


def _figure(
    annotated: AnnotatedCard,
    caption: str,
    width: float,
    size: float,
    look: BookStyle,
    typesetter: Typesetter,
) -> Slice:
    face = annotated.face
    scale = min(1.0, _TALLEST / face.height, width * 0.54 / face.width) * look.scale
    card = Box((width - face.width * scale) / 2, 0, face.width * scale, face.height * scale)
    outline = rectangle(Box(0, 0, face.width, face.height), 3 * MM)
    if face.shape != "rectangle":
        outline = cut_outline(face.shape, (face.width, face.height))
    picture = Group((Group(face.items, clip=outline), Shape(outline, None, GREY, 0.5)))
    items: list[Item] = [Group((picture,), (scale, 0, 0, scale, card.x, 0))]
    measure, bottom = card.x - _LEADER, card.height
    for left, notes in zip((True, False), _sides(annotated), strict=True):
        style = look.label._replace(align="right" if left else "left", size=size, line_height=1.08)
        column = [
            _Note(
                typesetter.lines(text, style._replace(balance=True), measure),
                Box(card.x + x * scale, y * scale, wide * scale, high * scale),
            )
            for text, (x, y, wide, high) in notes
        ]
        column.sort(key=lambda note: note.y)
        for note, y in zip(column, _spread(column, card.height), strict=True):
            items += _leader(note, y + note.lines[0].height / 2, card, left, look)
            words, end = stacked(note.lines, 0 if left else width - measure, y)
            items += words
            bottom = max(bottom, end)
    return _captioned(items, bottom, caption, width, look, typesetter)


def illustration(
    picture: Drawing, caption: str, width: float, look: BookStyle, typesetter: Typesetter
) -> Slice:
    centred = Group(picture.items, (1, 0, 0, 1, (width - picture.width) / 2, 0))
    return _captioned([centred], picture.height, caption, width, look, typesetter)


def _captioned(
    items: list[Item],
    bottom: float,
    caption: str,
    width: float,
    look: BookStyle,
    typesetter: Typesetter,
) -> Slice:
    if caption:
        style = look.body._replace(italic=True, align="centre", size=9.5 * look.scale)
        words, bottom = stacked(typesetter.lines(caption, style, width), 0, bottom + 5)
        items += words
    return Slice(tuple(items), bottom + 6, before=9, floats=True)


def _sides(annotated: AnnotatedCard) -> tuple[list[tuple[str, Box]], list[tuple[str, Box]]]:
    """A note goes to the nearer side; one about the middle goes where there is less to read."""
    left: list[tuple[str, Box]] = []
    right: list[tuple[str, Box]] = []
    middle: list[tuple[str, Box]] = []
    for text, box in annotated.notes:
        lean = (2 * box.x + box.width) / annotated.face.width - 1
        (middle if abs(lean) < 0.08 else left if lean < 0 else right).append((text, box))
    for note in middle:
        min(left, right, key=lambda side: sum(len(text) + 20 for text, _ in side)).append(note)
    return left, right


def _spread(notes: Sequence[_Note], height: float) -> list[float]:
    """Each note's top: level with its part of the card, as far as its neighbours allow."""
    tops = [note.y - note.lines[0].height / 2 for note in notes]
    floor = height
    for index in reversed(range(len(notes))):
        tops[index] = min(tops[index], floor - notes[index].height)
        floor = tops[index] - _BETWEEN
    ceiling = 0.0
    for index, note in enumerate(notes):
        tops[index] = max(tops[index], ceiling)
        ceiling = tops[index] + note.height + _BETWEEN
    return tops


def _leader(note: _Note, y: float, card: Box, left: bool, look: BookStyle) -> list[Item]:
    way = 1 if left else -1
    edge = card.x if left else card.x + card.width
    end = note.target.x if left else note.target.x + note.target.width
    # Near the frame it stops short, so as not to cross an icon that stands before the words.
    depth = max(way * (end - edge) - 2, 0.0)
    end = edge + way * (min(depth, card.width * 0.06) if depth < card.width * 0.16 else depth)
    start = edge - way * (_LEADER - 2)
    path = polyline([(start, y), (edge - way * 1.5, note.y), (end, note.y)])
    return [
        # Edged in white, to show on a dark frame.
        Shape(path, None, WHITE, 1.5),
        Shape(path, None, look.ink, 0.6),
        Shape(ellipse(Box(end - 1.5, note.y - 1.5, 3, 3)), look.ink, WHITE, 0.6),
    ]
