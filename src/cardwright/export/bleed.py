"""Carry a background that stops at the card's edge on to the edge of its picture."""

import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from cardwright.drawing.card_shapes import reach
from cardwright.drawing.model import MM, Size

# Ink that is thinner than this at the edge is an outline, and no background.
_THINNEST = 0.75 * MM
# The largest rounded corner that is squared off.
_CORNER = 6 * MM

Pixels = NDArray[np.uint8]


def with_full_bleed(picture: Image.Image, design: Size, dpi: float) -> Image.Image:
    """`design` is the size, in points, of what lies in the middle. Only bare paper is painted."""
    pixels, scale = np.array(picture), dpi / 72
    edges = [
        math.ceil((whole - side * scale) / 2)
        for whole, side in zip(picture.size, design, strict=True)
    ]
    # Each side and corner in turn is brought to the left and the top left.
    for turn in (0, 2, 1, 3):
        _fill_left(np.rot90(pixels, turn), edges[turn % 2] + 1, math.ceil(_THINNEST * scale))
    corner = int(min(_CORNER, min(design) / 3) * scale)
    for turn in range(4):
        across, down = edges[turn % 2] + corner, edges[1 - turn % 2] + corner
        _fill_corner(np.rot90(pixels, turn)[: down + 1, : across + 1])
    return Image.fromarray(pixels)


def with_shaped_bleed(picture: Image.Image, shape: str, design: Size, dpi: float) -> Image.Image:
    """The same for a round or hexagonal design, outwards from its middle."""
    pixels, edge = np.array(picture), min(design) / 2 * dpi / 72
    middle_x, middle_y = ((side - 1) / 2 for side in picture.size)
    rows, columns = np.ogrid[: picture.height, : picture.width]
    reaches = reach(shape, design, columns - middle_x, rows - middle_y)
    # The last pixels with ink may be only part covered.
    ys, xs = np.nonzero(reaches > max(edge - 2, 0))

    def at(distance: float) -> Pixels:
        share = distance / reaches[ys, xs]
        y = np.rint(middle_y + (ys - middle_y) * share).clip(0, picture.height - 1)
        x = np.rint(middle_x + (xs - middle_x) * share).clip(0, picture.width - 1)
        return np.asarray(pixels[y.astype(int), x.astype(int)])

    last, within, beyond = at(edge - 2), at(edge - 2 - _THINNEST * dpi / 72), at(edge + 2)
    stops = _inked(last) & _inked(within) & ~_inked(beyond)
    pixels[ys[stops], xs[stops]] = last[stops]
    return Image.fromarray(pixels)


def _inked(pixels: Pixels) -> NDArray[np.bool_]:
    return np.asarray(pixels.min(axis=-1) < 255)


def _fill_left(pixels: Pixels, edge: int, depth: int) -> None:
    strip = pixels[:, : edge + depth + 1]
    inked = _inked(strip)
    first = inked.argmax(axis=1)
    # Rows that are inked to that depth, in runs that are at least as long.
    window = np.ones(depth, int)
    solid = np.convolve(inked[:, edge:].all(axis=1), window, "valid") == depth
    for row in np.flatnonzero((np.convolve(solid, window) > 0) & (first > 0)):
        # The first pixels with ink may be only part covered.
        covered = min(first[row] + 2, strip.shape[1] - 1)
        strip[row, :covered] = strip[row, covered]


def _fill_corner(corner: Pixels) -> None:
    """What a rounded background leaves bare, between two sides that are filled."""
    inked = _inked(corner)
    if not inked[0, 0] and inked[-1].all() and inked[:, -1].all():
        bare = ~np.logical_or.accumulate(inked, axis=1)
        # With the blended pixels along the curve.
        bare[2:, 2:] |= bare[:-2, :-2].copy()
        bare[:, 2:] |= bare[:, :-2].copy()
        bare[2:] |= bare[:-2].copy()
        corner[bare] = corner[0, -1]
