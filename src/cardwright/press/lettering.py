"""The plain lines and words that the press adds to a page."""

from collections.abc import Iterable
from contextlib import suppress

from cardwright import markup
from cardwright.drawing.card_shapes import cut_outline
from cardwright.drawing.colours import BLACK, WHITE
from cardwright.drawing.model import Box, Colour, Drawing, Group, Item, Matrix, Shape, Size
from cardwright.drawing.outlines import polyline, rectangle
from cardwright.layout.text import TextError, TextStyle, Typesetter, stacked
from cardwright.press.guides import Line
from cardwright.press.imposition import Place

GREY = Colour(0.35, 0.35, 0.35)
SMALL = TextStyle("Alegreya Sans", 6.5, GREY, line_height=1.0, letter_spacing=0.1)
NOTE = TextStyle("Alegreya Sans", 10, line_height=1.3, paragraph_gap=3, letter_spacing=0.3)
HEADING = TextStyle("Cinzel", 16)
DASHED = (3.0, 2.5)


def ruled(
    lines: Iterable[Line], width: float = 0.3, colour: Colour = BLACK, dash: tuple[float, ...] = ()
) -> Shape:
    outline = tuple(segment for line in lines for segment in polyline(line))
    return Shape(outline, stroke=colour, stroke_width=width, dash=dash)


def frame(place: Place) -> tuple[Matrix, float, float]:
    """The move that takes something upright at the origin to `place`, and its upright size."""
    x, y, width, height = place.box
    matrix: Matrix = {
        0: (1, 0, 0, 1, x, y),
        90: (0, 1, -1, 0, x + width, y),
        180: (-1, 0, 0, -1, x + width, y + height),
        270: (0, -1, 1, 0, x, y + height),
    }[place.turn % 360]
    return (matrix, height, width) if place.turn % 180 else (matrix, width, height)


def placed(drawing: Drawing, place: Place, bleed: float = 0.0) -> Group:
    clip = Box(-bleed, -bleed, drawing.width + 2 * bleed, drawing.height + 2 * bleed)
    items = drawing.items
    if drawing.shape != "rectangle":
        # The box clips too, as a hexagon's bleed would reach past it at the points.
        items = (Group(items, clip=cut_outline(drawing.shape, _size(drawing), bleed)),)
    return Group(items, frame(place)[0], rectangle(clip))


def cut_line(drawing: Drawing, place: Place) -> Group:
    """Just outside the cut, so that the card keeps none of it. The white shows on a dark bleed."""
    lines = (
        Shape(cut_outline(drawing.shape, _size(drawing), width / 2), None, colour, width)
        for colour, width in ((WHITE, 1.1), (BLACK, 0.4))
    )
    return Group(tuple(lines), frame(place)[0])


def _size(drawing: Drawing) -> Size:
    return drawing.width, drawing.height


class Letterer:
    def __init__(self, typesetter: Typesetter) -> None:
        self.typesetter = typesetter

    def printable(self, text: str, style: TextStyle) -> str:
        """A name as markup. A sign that no font has must not stop a print from a mere label."""
        signs = " ".join(text.split())
        with suppress(TextError):
            self.typesetter.width(markup.escape(signs), style)
            return markup.escape(signs)
        return markup.escape("".join(self._or_mark(sign, style) for sign in signs))

    def _or_mark(self, sign: str, style: TextStyle) -> str:
        try:
            self.typesetter.width(markup.escape(sign), style)
        except TextError:
            return "?"
        return sign

    def line(self, text: str, style: TextStyle, x: float, y: float, room: float = 0.0) -> Item:
        """Plain text on one line, its middle at `y`. `x` is its start, centre or end, by `align`.

        It shrinks to `room`, if that is given.
        """
        text, style = self.printable(text, style), style._replace(wrap=False)
        width = self.typesetter.width(text, style)
        scale = room / width if 0 < room < width else 1.0
        (line,) = self.typesetter.lines(text, style._replace(align="left"), width + 1)
        left = x - width * scale * {"centre": 0.5, "right": 1}.get(style.align, 0)
        return Group(line.items, (scale, 0, 0, scale, left, y - line.height * scale / 2))

    def paragraphs(
        self, text: str, style: TextStyle, x: float, y: float, width: float
    ) -> list[Item]:
        """Marked-up text from `y` down."""
        return stacked(self.typesetter.lines(text, style, width), x, y)[0]
