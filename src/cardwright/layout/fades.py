"""Gradients that let what is beneath them show through."""

import math
from functools import lru_cache
from io import BytesIO

from cardwright.drawing.model import Box, Group, Item, LinearGradient, Outline, Picture, Stops
from cardwright.layout.paints import Gradient

_STEPS = 512


def faded(outline: Outline, gradient: Gradient, box: Box, opacity: float) -> Item:
    """As a small picture with alpha, which every viewer and printer shows alike."""
    paint = gradient.over(box)
    corners = [segment[1:][-2:] for segment in outline if segment[0] != "Z"]
    if isinstance(paint, LinearGradient):
        (x, y), (end_x, end_y) = paint.start, paint.end
        dx, dy = end_x - x, end_y - y
    else:
        (x, y), dx, dy = paint.centre, paint.radius, 0.0
    # In lengths of the gradient. The outline may run past its ends, as bleed does.
    reach = math.ceil(10 * max(math.dist((x, y), one) for one in corners) / math.hypot(dx, dy) + 2)
    far, radial = reach / 10, gradient.angle is None
    opacities = tuple(share * opacity for share in gradient.opacities)
    content = _pixels(gradient.stops, opacities, far, radial)
    place = Box(-100 * far, -100 * far, 200 * far, 200 * far)
    stops = [(at, *colour) for at, colour in gradient.stops]
    source = " ".join(f"{number:.3f}" for part in (*stops, opacities) for number in part)
    picture = Picture(content, place, f"fade {radial} {source}")
    space = (dx / 100, dy / 100, -dy / 100, dx / 100, x, y)
    return Group((Group((picture,), space),), clip=outline)


@lru_cache(maxsize=256)
def _pixels(stops: Stops, opacities: tuple[float, ...], far: float, radial: bool) -> bytes:
    import numpy
    from PIL import Image

    along = numpy.linspace(-far, far, _STEPS if radial else 2 * _STEPS)
    places = numpy.hypot(along[:, None], along) if radial else numpy.tile(along, (4, 1))
    marks = [at for at, _ in stops]
    # Colours weigh by their opacity, as in CSS, so that a clear stop adds no hue of its own.
    weights = numpy.maximum(opacities, 1e-6)
    alpha = numpy.interp(places, marks, weights)
    channels = [
        numpy.interp(places, marks, weights * levels) / alpha
        for levels in numpy.transpose([colour for _, colour in stops])
    ]
    pixels = (numpy.dstack([*channels, alpha]) * 255).round().astype(numpy.uint8)
    Image.fromarray(pixels).save(content := BytesIO(), "PNG")
    return content.getvalue()
