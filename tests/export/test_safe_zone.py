"""Text and bleed, measured in the pictures that a shop is sent."""

import numpy as np
import pytest
from export_kit import export, lay_on_its_side, listed, picture, set_cards
from PIL import Image
from press_kit import page_image

from cardwright.problems import InputError

MM = 300 / 25.4
# The shops' cuts, in inches.
INCHES = {
    "poker": (2.5, 3.5),
    "63x88": (63 / 25.4, 88 / 25.4),
    "bridge": (2.25, 3.5),
    "tarot": (2.75, 4.75),
    "mini": (1.75, 2.5),
    "2x3.5in": (2, 3.5),
    "1.25x1.75in": (1.25, 1.75),
    "3.5x5.5in": (3.5, 5.5),
    "3.5x5.75in": (3.5, 5.75),
}
NOT_SOLD = {("mpc", "1.25x1.75in"), ("mpc", "3.5x5.5in"), ("tgc", "3.5x5.75in")}
PRODUCTS = [(shop, size) for shop in ("mpc", "tgc") for size in INCHES]
NAVY = (0, 0, 128)
PLAIN = "{shape: rectangle, fill: navy}"


def design(project, *, inset="3.2mm", ground=PLAIN, text="HHH", style="", top=""):
    """On both sides, yellow text in two opposite corners."""
    set_cards(project, [{"name": "Giak"}])
    words = f'text: "{text}", inset: "{inset}", colour: yellow, size: 14pt{style}'
    elements = [ground, f"{{{words}}}", f"{{{words}, align: right, valign: bottom}}"]
    for name in ("faces/unit", "backs/main"):
        project.write(f"layouts/tiny/{name}.yaml", f"{top}elements: [{', '.join(elements)}]")


def pictures(project, target, size, deck=None):
    bleed = "1/8in" if target == "png" else None
    exported = export(project, target, deck, card_size=size, bleed=bleed)
    if target == "drivethru":
        return [page_image(exported.files[0], page, 300) for page in (0, 1)]
    return [
        picture(exported.folder / listed(exported.folder)[0][side]) for side in ("face", "back")
    ]


def clearance(image, size):
    """From the cut to the nearest pixel that is mostly text, in mm."""
    ys, xs = np.nonzero(np.asarray(image)[..., 0] > 140)
    across, down = (side * 300 for side in sorted(INCHES[size], reverse=image.width > image.height))
    sides = min(xs.min(), image.width - 1 - xs.max()) - (image.width - across) / 2
    ends = min(ys.min(), image.height - 1 - ys.max()) - (image.height - down) / 2
    return min(sides, ends) / MM


def rim(image, depth=60):
    """The colours within so many pixels of the picture's edge."""
    pixels = np.array(image)
    pixels[depth:-depth, depth:-depth] = pixels[0, 0]
    return {colour for _, colour in Image.fromarray(pixels).getcolors(10**6)}


@pytest.mark.parametrize(
    ("target", "size"),
    [
        *(product for product in PRODUCTS if product not in NOT_SOLD),
        *((target, size) for target in ("drivethru", "png") for size in ("poker", "mini")),
    ],
)
def test_text_is_an_eighth_of_an_inch_inside_the_cut_and_the_bleed_is_full(project, target, size):
    design(project)
    for image in pictures(project, target, size):
        # Half a pixel is lost to rounding.
        assert 3.13 <= clearance(image, size) <= (3.3 if size == "mini" else 5.5)
        assert target == "drivethru" or rim(image) == {NAVY}
        assert np.asarray(image)[[0, -1], :, 0].max() < 100


@pytest.mark.parametrize(
    "options",
    [
        {"inset": "1mm"},
        {"inset": "0", "top": "safe: 0\n"},
        {"inset": "2%"},
        {"text": "ÅÉ jg", "style": ", line_height: 0.7, italic: true"},
        {"inset": "1mm", "style": ", rotate: 180"},
    ],
    ids=["warned of", "allowed", "a share", "accents and tails", "turned"],
)
@pytest.mark.parametrize("size", ["poker", "mini"])
def test_text_that_a_template_puts_near_the_cut_is_moved_in(project, options, size):
    design(project, **options)
    for image in pictures(project, "tgc", size):
        assert 3.13 <= clearance(image, size) <= 3.3


@pytest.mark.parametrize("target", ["tgc", "png"])
def test_a_landscape_design_is_moved_in_too(project, target):
    design(project)
    lay_on_its_side(project, "faces/unit", "backs/main")
    for image in pictures(project, target, "mini"):
        assert (image.width > image.height) == (target == "png")
        assert 3.13 <= clearance(image, "mini") <= 3.3 and rim(image) == {NAVY}


def test_the_margin_is_told_in_place_of_a_warning(project):
    design(project)
    assert "set in" not in export(project, "tgc").instructions
    design(project, inset="1mm")
    exported = export(project, "tgc")
    assert "mm on the faces and" in exported.instructions and not exported.warnings


def test_decks_that_are_ordered_apart_match(project):
    design(project, inset="{{ card.cs }}mm")
    cards = project.root / "carddb/tiny/cards/cards.yaml"
    cards.write_text("[{type: unit, name: Giak, cs: 9}, {type: unit, name: Orc, cs: 1}]")
    assert pictures(project, "tgc", "mini", "horde") == pictures(project, "tgc", "mini")


@pytest.mark.parametrize(
    "ground",
    [
        "{shape: rectangle, fill: navy, radius: 3mm}",
        "{shape: rectangle, fill: navy, stroke: navy}",
        "{shape: rectangle, fill: navy, inset: -3.5mm, bleed: false}",
        "{path: M0 0 H100 V100 H0 Z, fill: navy}",
    ],
)
@pytest.mark.parametrize(("shop", "size"), [("tgc", "63x88"), ("mpc", "mini")])
def test_a_background_that_stops_at_the_edge_fills_the_bleed(project, ground, shop, size):
    design(project, ground=ground)
    for image in pictures(project, shop, size):
        assert rim(image) == {NAVY}


def test_an_outline_round_a_white_card_is_not_taken_for_a_background(project):
    design(project, ground="{shape: rectangle, stroke: black}")
    for image in pictures(project, "tgc", "mini"):
        assert rim(image, 37) == {(255, 255, 255)}


def test_a_card_too_small_for_a_safe_zone_is_refused(project):
    design(project)
    with pytest.raises(InputError, match="5 x 7 mm have no room for text"):
        pictures(project, "drivethru", "5x7mm")
