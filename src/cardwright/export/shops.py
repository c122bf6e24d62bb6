"""Files for the shops that print cards."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from PIL.Image import Image

from cardwright.cards import Game
from cardwright.drawing.card_shapes import shape_size
from cardwright.drawing.model import MM, Size
from cardwright.export.job import Job, Side, View, copies_in, margin_note
from cardwright.export.pictures import picture_files
from cardwright.layout import card_size, stated_size
from cardwright.press.imposition import Cut
from cardwright.press.inks import Profile, separation
from cardwright.press.pdfx import pdfx_bytes
from cardwright.press.raster import Pixels
from cardwright.press.sizes import named_types
from cardwright.problems import InputError, Problem
from cardwright.project.output_folder import Files

DPI = 300
# A size in millimetres may be one in inches, rounded. Poker and 63 x 88 mm stay apart.
_CLOSE = 0.4 * MM
_DRIVETHRU_BLEED, _DRIVETHRU_INK = 72 / 8, 2.4


class Product(NamedTuple):
    """`size` is as --card-size takes it, and `upload` includes the bleed."""

    name: str
    size: str
    upload: Pixels
    shape: str = "rectangle"

    def cut_like(self, cut: Cut) -> Cut:
        """Its own, the same way up as that one."""
        return Cut(shape_size(cut.stated_shape, stated_size(self.size)), self.shape)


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
        Product("Circle Deck", "3.5in", (1125, 1125), "round"),
        Product("Hex Deck", "3.25in", (1200, 1050), "hexagon"),
    ),
)

SHOPS = {"mpc": MPC, "tgc": TGC}


def product_for(shop: Shop, cut: Cut, game: Game, types: Sequence[str]) -> Product:
    """Raises InputError if none has the cut of those types. A rectangle's is portrait."""
    products = [product for product in shop.products if product.shape == cut.shape]
    if not products:
        raise _no_such_shape(shop.name, cut, types)
    nearest = min(products, key=lambda product: _apart(product.cut_like(cut).size, cut.size))
    if _apart(nearest.cut_like(cut).size, cut.size) <= _CLOSE:
        return nearest
    message = (
        f"These cards are {cut}, and the sizes known for {shop.name} are"
        f" {', '.join(product.size for product in products)}."
    )
    fix = (
        f"The nearest is {nearest.cut_like(cut)}:"
        f" {_how_to_resize(game, types, nearest.size)}."
        " For another product, export --to png with its --bleed."
    )
    raise InputError([Problem("", None, "card-size", message, fix)])


def _no_such_shape(shop: str, cut: Cut, types: Sequence[str]) -> InputError:
    message = (
        f"The cards of {named_types(types)} are {cut}, and no such product of {shop} is known."
    )
    fix = "Export --to tgc, which has one, or --to png with the --bleed that the shop asks for."
    return InputError([Problem("", None, "card-shape", message, fix)])


def shop_files(job: Job, shop: Shop) -> Files:
    """An order is of one size, so each size of a game that has several gets a folder."""
    uploads, folders, lines = {}, {}, []
    for cut, entries in job.by_size.items():
        product, copies = product_for(shop, cut, job.game, job.sizes[cut]), copies_in(entries)
        across, down = uploads[cut] = product.upload
        folder = f"{name}/" if (name := job.size_name(cut)) else ""
        folders[folder] = entries
        lines.append(
            f"At {shop.name}, order {copies:,} of the size “{product.name}”"
            f" ({cut}). Each picture is {across} x {down} pixels with its bleed;"
            f" {folder}quantities.csv gives each face's copies and back."
            f"{margin_note(entries)}"
        )
        if copies > shop.largest_deck:
            message = f"That is {copies:,} cards; a deck at {shop.name} holds {shop.largest_deck}."
            job.warn(message, "Order them as several decks.")
    job.instructions = "\n".join(lines)

    def draw(sides: list[Side]) -> Iterator[Image]:
        views = [View(side, uploads[side.cut], side.flat_top_turn) for side in sides]
        return job.pictures_with_bleed(views, DPI)

    return picture_files(folders, draw, DPI)


def drivethru_files(job: Job, profile: Profile | None) -> Files:
    """A PDF for each size, with the back of each card and then its face."""
    if profile and profile.version > 2:
        message = f"'{profile.name}' is an ICC version {profile.version} profile."
        fix = "PDF/X-1a allows only version 2. Give the press's version 2 profile, or no --icc."
        raise InputError([Problem("", None, "export", message, fix)])
    sides, views, lines = {}, [], []
    for cut, entries in job.by_size.items():
        size, shape = cut
        if shape != "rectangle":
            raise _no_such_shape("DriveThruCards", cut, job.sizes[cut])
        sides[size] = [*dict.fromkeys(one.back for one in entries), *(one.face for one in entries)]
        across, down = (math.ceil((side + 2 * _DRIVETHRU_BLEED) * DPI / 72 - 1e-6) for side in size)
        views += [View(side, (across, down)) for side in sides[size]]
    inks = separation(_DRIVETHRU_INK, profile)
    pictures = (picture.filter(inks) for picture in job.pictures_with_bleed(views, DPI))
    for cut, entries in job.by_size.items():
        size, name = cut.size, job.size_name(cut)
        file = f"{job.stem}-{name}.pdf" if name else f"{job.stem}.pdf"
        lines.append(
            f"At DriveThruCards, upload {file if name else 'it'} as a deck of"
            f" {copies_in(entries):,}, {cut}.{margin_note(entries)}"
        )
        if _apart(size, card_size("poker")) > _CLOSE:
            which = f"The cards of {file}" if name else "These cards"
            resize = _how_to_resize(job.game, job.sizes[cut], "poker")
            message = f"{which} are {cut}, and not poker size."
            job.warn(message, f"Check that DriveThruCards sells that size, or {resize}.")
        places = {side: place for place, side in enumerate(sides[size])}
        pdf = pdfx_bytes(
            islice(pictures, len(places)),
            [places[side] for one in entries for side in (one.back, one.face) * one.copies],
            trim=size,
            bleed=_DRIVETHRU_BLEED,
            dpi=DPI,
            title=job.title,
            profile=profile,
        )
        yield file, pdf
    job.instructions = "\n".join(lines)


def _how_to_resize(game: Game, types: Sequence[str], size: str) -> str:
    if own := [kind for kind in types if "card_size" in game.manifest["types"][kind]]:
        return f"give {named_types(own)} `card_size: {size}` in game.yaml"
    return f"add --card-size {size}"


def _apart(first: Size, second: Size) -> float:
    return max(abs(first[0] - second[0]), abs(first[1] - second[1]))
