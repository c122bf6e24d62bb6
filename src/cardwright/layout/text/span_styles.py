"""How a span of marked-up text is to look: its fonts, its capitals and its quotes."""

from typing import NamedTuple

from cardwright.layout.text.fonts import Font, FontBook, stand_in
from cardwright.layout.text.model import TextStyle
from cardwright.markup import Span

_QUOTES = {"'": "‘’", '"': "“”"}


class ShapingStyle(NamedTuple):
    """All of a style that shaping depends on."""

    font: str
    bold: bool
    italic: bool
    spacing: float
    caps: str
    # Whether the text's own markup asks for bold, and for italic.
    emphasis: tuple[bool, bool]


def shaping_style(span: Span, style: TextStyle) -> ShapingStyle:
    # Emphasis within italics is upright.
    bold, italic = style.bold or span.bold, style.italic != span.italic
    emphasis = span.bold and not style.bold, span.italic
    return ShapingStyle(
        style.font, bold, italic, style.letter_spacing / style.size, style.caps, emphasis
    )


def fonts_of(shaping: ShapingStyle, book: FontBook, letters: bool = False) -> tuple[Font, ...]:
    """The first shows emphasis that it has no face for. For `letters`, so do the fallbacks."""
    family, bold, italic = shaping[:3]
    fonts = list(book.chain(family, bold, italic))
    for place, font in enumerate(fonts if letters else fonts[:1]):
        thickened = shaping.emphasis[0] and font is book.chain(family, False, italic)[place]
        slanted = shaping.emphasis[1] and font is book.chain(family, bold, not italic)[place]
        if thickened or slanted:
            fonts[place] = stand_in(font, thickened, slanted)
    return tuple(fonts)


def typographic(
    text: str, capitals: bool, opening: bool, language: str | None, curly: bool = True
) -> str:
    """The characters to draw, one for each of `text`: typed quotes become curly."""
    if not capitals and "'" not in text and '"' not in text:
        return text
    if capitals and language and language[:2] in ("tr", "az"):
        text = text.replace("i", "İ")
    shown = []
    for character in text:
        if character in _QUOTES and curly:
            character = _QUOTES[character][not opening]
        elif capitals and len(character.upper()) == 1:
            character = character.upper()
        opening = character in "([‘“— "
        shown.append(character)
    return "".join(shown)
