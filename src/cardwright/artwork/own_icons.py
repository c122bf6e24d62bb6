"""A project's own icon files: in their colours, or tinted if they are only a silhouette."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from io import BytesIO
from typing import TYPE_CHECKING

from cardwright.artwork.errors import ArtError
from cardwright.artwork.geometry import (
    IDENTITY,
    MIDDLE,
    clockwise,
    contained,
    joined,
    moved,
    onto,
    then,
)
from cardwright.artwork.photographs import Photograph
from cardwright.drawing.colours import BLACK, WHITE, lightness, middle_colour
from cardwright.drawing.model import (
    Box,
    Colour,
    Group,
    Item,
    Matrix,
    Outline,
    Paint,
    Picture,
    Shape,
)
from cardwright.drawing.outlines import rectangle

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

    from cardwright.artwork.svg import Vector

# Drawing programs have blacks of their own, such as #231f20 and #333333.
_PALEST_BLACK, _MOST_HUE = 56, 16
_SEEN = 64  # the least alpha, of 255, that counts as drawn on
_GLANCE, _RIMMED, _TINTED = 96, 500, 1000  # pixels
_RIM = 0.06  # of an icon's longer side
_PALE, _EVEN = 0.6, 0.12  # lightness from 0 to 1, and its deviation along an edge of one colour


def drawn_icon(file: "Photograph | Vector", box: Box, paint: Paint, tint: bool) -> Item:
    """Whole and centred in the box. `tint` gives even a coloured one the paint."""
    place, colour = contained(file.size, box), middle_colour(paint)
    if isinstance(file, Photograph):
        tint = tint or (_is_black(file) and file.has_alpha)
        return _tinted(file, colour, place) if tint else file.filling(place, MIDDLE)
    if not (tint or _downloaded(file) or _is_black(file)):
        return _as_it_is(file, place)
    if not file.exact:
        return _tinted(file, colour, place)
    items = _downloaded(file) or file.shapes
    found = [shape for shape, _ in _placed(items)]
    # One outline can take a gradient, but holds no strokes, clips or mixed rules of filling.
    simple = all(
        not s.stroke and s.opacity == 1 and (len(found) == 1 or not s.even_odd) for s in found
    )
    if simple and not any(isinstance(item, Group) and item.clip for item in items):
        outline, page, even_odd = silhouette(file)
        return Shape(moved(outline, onto(page, place)), paint, even_odd=even_odd)
    return Group(tuple(_recoloured(items, colour)), onto(file.page, place), rectangle(file.page))


def kept_icon(file: "Photograph | Vector", box: Box, paint: Paint) -> Item:
    """In its own colours, even if black, with a rim if its edge could be lost on the ground.

    The paint is what stands out there, so a pale one tells of a dark ground.
    """
    if not isinstance(file, Photograph) and _downloaded(file):
        return drawn_icon(file, box, paint, tint=False)
    place, edge = contained(file.size, box), _edge_lightness(file)
    on_dark = lightness(middle_colour(paint)) > _PALE
    if edge is None or (edge <= _PALE and not on_dark):
        return _as_it_is(file, place)
    shade, rim = "black" if edge > _PALE else "white", _RIM * max(place.width, place.height)
    whole = Box(place.x - rim, place.y - rim, place.width + 2 * rim, place.height + 2 * rim)
    backing = Picture(_rim_png(file, shade), whole, f"{file.digest} {shade} rim")
    within = contained((whole.width, whole.height), box)
    return Group((backing, _as_it_is(file, place)), onto(whole, within))


def silhouette(vector: "Vector") -> tuple[Outline, Box, bool]:
    """All the filled shapes as one outline; the page; and whether the even-odd rule fills it."""
    source, found = vector.source, list(_placed(_downloaded(vector) or vector.shapes))
    if source.losses:
        raise ArtError(f"The icon '{source.name}' {source.losses[0]}")
    if source.has_text:
        raise ArtError(f"The icon '{source.name}' has text.", "Convert the text to paths.")
    if any(shape.stroke for shape, _ in found):
        raise ArtError(f"The icon '{source.name}' has strokes.", "Convert its strokes to paths.")
    outlines = (outline if shape.even_odd else clockwise(outline) for shape, outline in found)
    return joined(outlines), vector.page, any(shape.even_odd for shape, _ in found)


@lru_cache(maxsize=512)
def is_cut_out(file: "Photograph | Vector") -> bool:
    """Whether most of its edge is transparent, as an icon's is and a rounded picture's is not."""
    if isinstance(file, Photograph) and not file.has_alpha:
        return False
    alpha = file.pixels(_GLANCE).getchannel("A")
    width, height = alpha.size
    sides = (
        (0, 0, width, 1),
        (0, height - 1, width, height),
        (0, 0, 1, height),
        (width - 1, 0, width, height),
    )
    rim = b"".join(alpha.crop(side).tobytes() for side in sides)
    return 2 * sum(level < _SEEN for level in rim) > len(rim)


def _as_it_is(file: "Photograph | Vector", place: Box) -> Item:
    if isinstance(file, Photograph):
        return file.filling(place, MIDDLE)
    # As text, the 6 on a die would turn up in the sentence round it when the PDF is searched.
    return Group((file.at(place, as_pixels=file.source.has_text),), clip=rectangle(place))


@lru_cache(maxsize=512)
def _edge_lightness(file: "Photograph | Vector") -> float | None:
    """None if the edge of what is drawn has both light and dark parts."""
    from PIL import ImageChops, ImageFilter, ImageOps, ImageStat

    pixels = file.pixels(_GLANCE)
    # A drawing on a ground of its own is not lost, whatever becomes of that ground.
    opaque = pixels.getchannel("A").getextrema() == (255, 255)
    pixels = ImageOps.expand(pixels, 1)
    drawn = pixels.getchannel("A").point(lambda level: 255 * (level >= _SEEN))
    edge = drawn if opaque else ImageChops.subtract(drawn, drawn.filter(ImageFilter.MinFilter(3)))
    if not edge.getbbox():
        return None
    levels = ImageStat.Stat(pixels.convert("L"), edge)
    return levels.mean[0] / 255 if levels.stddev[0] / 255 < _EVEN else None


@lru_cache(maxsize=256)
def _rim_png(file: "Photograph | Vector", shade: str) -> bytes:
    from PIL import ImageFilter, ImageOps

    rim = round(_RIM * _RIMMED)
    alpha = ImageOps.contain(file.pixels(_RIMMED).getchannel("A"), (_RIMMED, _RIMMED))
    # All that a blur reaches is the shape grown evenly.
    blurred = ImageOps.expand(alpha, rim).filter(ImageFilter.GaussianBlur(rim / 2))
    return _png(shade, blurred.point(lambda level: min(255, max(0, level - 4) * 64)))


def _downloaded(vector: "Vector") -> tuple[Item, ...]:
    """The icon itself, in a file as game-icons.net serves it: white, and perhaps on black."""
    from cardwright.artwork.svg.pdf_shapes import covers

    found = list(_placed(vector.shapes[:3]))
    fills = [shape.fill for shape, _ in found]
    on_black = fills == [BLACK, WHITE] and covers(found[0][1], vector.page)
    bare = fills == [WHITE] and vector.source.view_box == ("0", "0", "512", "512")
    return vector.shapes[-1:] if on_black or bare else ()


@lru_cache(maxsize=512)
def _is_black(file: "Photograph | Vector") -> bool:
    pixels = file.pixels(_GLANCE).tobytes()
    seen = (pixels[at : at + 3] for at in range(0, len(pixels), 4) if pixels[at + 3] >= _SEEN)
    return all(max(one) <= _PALEST_BLACK and max(one) - min(one) <= _MOST_HUE for one in seen)


def _tinted(file: "Photograph | Vector", colour: Colour, place: Box) -> Item:
    shade = "#" + bytes(round(level * 255) for level in colour).hex()
    return Picture(_tinted_png(file, shade), place, f"{file.digest} {shade}")


@lru_cache(maxsize=256)
def _tinted_png(file: "Photograph | Vector", shade: str) -> bytes:
    from PIL import ImageOps

    pixels = file.pixels(_TINTED)
    alpha = pixels.getchannel("A")
    if alpha.getextrema() == (255, 255):
        # With no transparency, the shape is what is dark.
        alpha = ImageOps.invert(pixels.convert("L"))
    return _png(shade, alpha)


def _png(shade: str, alpha: "Pixels") -> bytes:
    from PIL import Image

    image = Image.new("RGB", alpha.size, shade)
    image.putalpha(alpha)
    image.save(content := BytesIO(), "PNG")
    return content.getvalue()


def _recoloured(items: Iterable[Item], colour: Colour) -> Iterator[Item]:
    for item in items:
        if isinstance(item, Group):
            yield replace(item, items=tuple(_recoloured(item.items, colour)))
        elif isinstance(item, Shape):
            yield replace(item, fill=item.fill and colour, stroke=item.stroke and colour)


def _placed(items: Iterable[Item], matrix: Matrix = IDENTITY) -> Iterator[tuple[Shape, Outline]]:
    """Each shape, with its outline in the outermost space."""
    for item in items:
        if isinstance(item, Group):
            yield from _placed(item.items, then(item.transform or IDENTITY, matrix))
        elif isinstance(item, Shape):
            yield item, moved(item.outline, matrix)
