"""Files for the shops that print cards."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL.Image import Image

from cardwright.drawing.model import MM, Size
from cardwright.export.job import Job, Side
from cardwright.export.pictures import picture_files
from cardwright.export.saving import Files
from cardwright.layout import card_size
from cardwright.press.imposition import millimetres
from cardwright.press.inks import Profile, separation
from cardwright.press.pdfx import pdfx_bytes
from cardwright.press.raster import Pixels, Shot
from cardwright.problems import InputError, Problem

DPI = 300
# A size in millimetres may be one in inches, rounded. Poker and 63 x 88 mm stay apart.
_CLOSE = 0.4 * MM
_DRIVETHRU_BLEED, _DRIVETHRU_INK = 72 / 8, 2.4


class Product(NamedTuple):
    """`size` is as --card-size takes it, and `upload` includes the bleed."""

    name: str
    size: str
    upload: Pixels


class Shop(NamedTuple):
    name: str
    products: Sequence[Product]
    largest_deck: float = math.inf


MPC = Shop(
    "MakePlayingCards",
    (
        Product("poker", "poker", (822, 1122)),
        Product("63 x 88 mm", "63x88", (816, 1110)),
        Product("bridge", "bridge", (747, 1122)),
        Product("tarot", "tarot", (897, 1497)),
        Product("mini", "mini", (597, 822)),
        Product("business", "2x3.5in", (672, 1122)),
        Product("large", "3.5x5.75in", (1122, 1797)),
    ),
    largest_deck=612,
)
TGC = Shop(
    "The Game Crafter",
    (
        Product("Poker Deck", "poker", (825, 1125)),
        Product("Euro Poker Deck", "63x88", (825, 1125)),
        Product("Bridge Deck", "bridge", (750, 1125)),
        Product("Tarot Deck", "tarot", (900, 1500)),
        Product("Mini Deck", "mini", (600, 825)),
        Product("Micro Deck", "1.25x1.75in", (450, 600)),
        Product("Business Deck", "2x3.5in", (675, 1125)),
        Product("Jumbo Deck", "3.5x5.5in", (1125, 1725)),
    ),
)

SHOPS = {"mpc": MPC, "tgc": TGC}


def product_for(shop: Shop, size: Size) -> Product:
    """Raises InputError if none is of that size, which is portrait."""
    nearest = min(shop.products, key=lambda product: _apart(card_size(product.size), size))
    if _apart(card_size(nearest.size), size) <= _CLOSE:
        return nearest
    message = (
        f"These cards are {millimetres(*size)}, and the sizes known for {shop.name} are"
        f" {', '.join(product.size for product in shop.products)}."
    )
    fix = (
        f"The nearest is {millimetres(*card_size(nearest.size))}: add --card-size {nearest.size}."
        " For another product, export --to png with its --bleed."
    )
    raise InputError([Problem("", None, "card-size", message, fix)])


def shop_files(job: Job, shop: Shop) -> Files:
    product = product_for(shop, job.size)
    across, down = product.upload
    job.instructions = (
        f"At {shop.name}, order {job.copies:,} of the size “{product.name}”"
        f" ({millimetres(*job.size)}). Each picture is {across} x {down} pixels with its bleed;"
        " quantities.csv gives each face's copies and back."
        f"{job.margin_note}"
    )
    if job.copies > shop.largest_deck:
        message = f"That is {job.copies:,} cards; a deck at {shop.name} holds {shop.largest_deck}."
        job.warn(message, "Order them as several decks.")

    def draw(sides: list[Side]) -> Iterator[Image]:
        shots = [Shot(side.drawing, product.upload) for side in sides]
        return job.pictures_with_bleed(sides, shots, DPI)

    return picture_files(job, draw, DPI)


def drivethru_files(job: Job, profile: Profile | None) -> Files:
    """The back of each card, then its face."""
    job.instructions = (
        f"At DriveThruCards, upload it as a deck of {job.copies:,}, {millimetres(*job.size)}."
        f"{job.margin_note}"
    )
    if _apart(job.size, card_size("poker")) > _CLOSE:
        message = f"These cards are {millimetres(*job.size)}, and not poker size."
        job.warn(message, "Check that DriveThruCards sells that size, or add --card-size poker.")
    if profile and profile.version > 2:
        message = f"'{profile.name}' is an ICC version {profile.version} profile."
        fix = "PDF/X-1a allows only version 2. Give the press's version 2 profile, or no --icc."
        raise InputError([Problem("", None, "export", message, fix)])
    sides = [*job.backs, *(entry.face for entry in job.entries)]
    places = {side: place for place, side in enumerate(sides)}
    order = [
        places[side] for entry in job.entries for side in (entry.back, entry.face) * entry.copies
    ]
    across, down = (math.ceil((side + 2 * _DRIVETHRU_BLEED) * DPI / 72 - 1e-6) for side in job.size)
    inks = separation(_DRIVETHRU_INK, profile)
    shots = [Shot(side.drawing, (across, down)) for side in sides]
    pdf = pdfx_bytes(
        (picture.filter(inks) for picture in job.pictures_with_bleed(sides, shots, DPI)),
        order,
        trim=job.size,
        bleed=_DRIVETHRU_BLEED,
        dpi=DPI,
        title=job.title,
        profile=profile,
    )
    yield f"{job.stem}.pdf", pdf


def _apart(first: Size, second: Size) -> float:
    return max(abs(first[0] - second[0]), abs(first[1] - second[1]))
