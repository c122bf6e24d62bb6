"""The rulebook's type and colours."""

from dataclasses import dataclass

from cardwright.drawing.colours import BLACK, WHITE, mix
from cardwright.drawing.model import Colour
from cardwright.layout.text import TextStyle
from cardwright.press.lettering import GREY

# Most of a rulebook's ink is in its text, so that is where low ink saves. This grey on white has a
# contrast of 7 to 1.
_LOW_INK_GREY = Colour(0.345, 0.345, 0.345)


@dataclass(frozen=True)
class BookStyle:
    heading_font: str = "Cinzel"
    text_font: str = "Alegreya"
    # For tables, captions and the foot of the page.
    label_font: str = "Alegreya Sans"
    accent: Colour = Colour(0.47, 0.09, 0.1)  # noqa: RUF009
    low_ink: bool = False
    # Below 1, everything is set that much closer, to save a page.
    squeeze: float = 1.0
    # Columns, lists, tables and the contents then start at the right.
    right_to_left: bool = False

    def across(self, x: float, width: float, within: float) -> float:
        """The left of something `width` wide that lies `x` from the side at which lines start."""
        return within - x - width if self.right_to_left else x

    @property
    def scale(self) -> float:
        """Of the text and the cards."""
        return self.squeeze * (0.9 if self.low_ink else 1.0)

    @property
    def text_colour(self) -> Colour:
        return _LOW_INK_GREY if self.low_ink else BLACK

    @property
    def ink(self) -> Colour:
        return _LOW_INK_GREY if self.low_ink else self.accent

    @property
    def hairline(self) -> Colour:
        return mix(self.ink, WHITE, 0.55)

    @property
    def tint(self) -> Colour | None:
        return None if self.low_ink else mix(self.accent, Colour(0.99, 0.975, 0.94), 0.96)

    @property
    def body(self) -> TextStyle:
        return TextStyle(
            self.text_font, 10 * self.scale, self.text_colour, line_height=1.27 * self.squeeze
        )

    @property
    def label(self) -> TextStyle:
        size, colour = 9.2 * self.scale, self.text_colour
        return TextStyle(self.label_font, size, colour, line_height=1.22, letter_spacing=0.1)

    @property
    def foot(self) -> TextStyle:
        return TextStyle(self.label_font, 8, GREY, line_height=1.25, letter_spacing=0.15)

    def heading(self, level: int) -> TextStyle:
        title, chapter = (18, 11.5) if self.low_ink else (26, 14)
        if level == 1:
            return TextStyle(self.heading_font, title, self.ink, align="centre", balance=True)
        if level == 2:
            return TextStyle(self.heading_font, chapter, self.ink, balance=True)
        if level == 3:
            return TextStyle(self.text_font, 11.8 * self.scale, self.ink, bold=True)
        return self.body._replace(bold=True, italic=True)
