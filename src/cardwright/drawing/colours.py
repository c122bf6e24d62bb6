"""Colours from their names, and between one another."""

from cardwright.drawing.model import Colour, Paint

BLACK, WHITE = Colour(0.0, 0.0, 0.0), Colour(1.0, 1.0, 1.0)


def parse_colour(text: str) -> Colour:
    """`#rgb`, `#rrggbb` or a CSS name. Raises ValueError for anything else."""
    from PIL import ImageColor

    red, green, blue, *alpha = ImageColor.getrgb(text)
    if alpha:
        raise ValueError(f"a colour has no transparency of its own: {text!r}")
    return Colour(red / 255, green / 255, blue / 255)


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """`first` with that share of `second` stirred in."""
    return Colour(*(a + (b - a) * share for a, b in zip(first, second, strict=True)))


def lightness(colour: Colour) -> float:
    """As the eye sees it, from 0 to 1."""
    return 0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue


def middle_colour(paint: Paint) -> Colour:
    """For what cannot take a gradient."""
    return paint if isinstance(paint, Colour) else paint.stops[len(paint.stops) // 2][1]
