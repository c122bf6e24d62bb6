"""Pages of a PDF, and single sides of cards, as pixels."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from cardwright.drawing.card_shapes import cut_outline
from cardwright.drawing.colours import BLACK
from cardwright.drawing.model import Box, Drawing, Group, Shape, Size

if TYPE_CHECKING:
    from PIL.Image import Image

Pixels = tuple[int, int]

# Sides share one PDF's fonts and frames, and so cost less; but the first must not wait long.
_SIDES_TO_A_PDF = 16


def rasterise(pdf: bytes, page: int = 0, dpi: float = 150) -> "Image":
    """That page, counted from 0, in RGB on white."""
    (image,) = _rendered(pdf, [page], dpi)
    return image


class Shot(NamedTuple):
    """A side in the middle of a picture of `size`, turned clockwise. Bleed fills the rest."""

    side: Drawing
    size: Pixels
    turn: int = 0


def rasterise_sides(shots: Iterable[Shot], dpi: float) -> Iterator["Image"]:
    """Through a PDF, so that each looks as it does on a printed sheet."""
    from cardwright.press.pdf import pdf_bytes

    coming = iter(shots)
    while pages := [_page(shot, dpi / 72) for shot in islice(coming, _SIDES_TO_A_PDF)]:
        yield from _rendered(pdf_bytes(pages), range(len(pages)), 72)


def cut_out(picture: "Image", shape: str, size: Size, dpi: float, bleed: float = 0.0) -> "Image":
    """Transparent beyond the bleed of the round or hexagonal card in its middle."""
    if shape != "rectangle":
        picture.putalpha(_mask(shape, size, picture.size, dpi, bleed))
    return picture


@lru_cache(maxsize=1)
def _mask(shape: str, size: Size, pixels: Pixels, dpi: float, bleed: float) -> "Image":
    from PIL import ImageOps

    card = Drawing(*size, (Shape(cut_outline(shape, size, bleed), BLACK),))
    (picture,) = rasterise_sides([Shot(card, pixels)], dpi)
    return ImageOps.invert(picture.convert("L"))


def turn_upright(side: Drawing) -> int:
    """The degrees clockwise that undo the turn of a landscape template on a portrait card."""
    if side.shape != "rectangle":
        return 0
    match side.items:
        case (Group(transform=(0, _, _, 0, left, top), clip=None),):
            return {(0.0, side.height): 90, (side.width, 0.0): 270}.get((left, top), 0)
    return 0


def _page(shot: Shot, scale: float) -> Drawing:
    """A point is a pixel, so no rounding can change the picture's size."""
    from cardwright.press.imposition import Place
    from cardwright.press.lettering import frame

    side, (across, down), turn = shot
    width, height = (side.height, side.width) if turn % 180 else (side.width, side.height)
    cut = Box((across / scale - width) / 2, (down / scale - height) / 2, width, height)
    card = Group(side.items, frame(Place(cut, turn))[0])
    return Drawing(across, down, (Group((card,), (scale, 0, 0, scale, 0, 0)),))


def _rendered(pdf: bytes, pages: Sequence[int], dpi: float) -> Iterator["Image"]:
    import pypdfium2

    document = pypdfium2.PdfDocument(pdf)
    try:
        for number in pages:
            page = document[number]
            # PDFium rounds sizes up, so a page of exactly 825 pixels would come out as 826.
            image = page.render(scale=dpi / 72 * (1 - 1e-6)).to_pil().convert("RGB")
            page.close()
            yield image
    finally:
        document.close()
