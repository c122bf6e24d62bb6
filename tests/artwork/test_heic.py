"""phone.heic is 128 by 64, red on the left and blue on the right, to be turned clockwise.

It names an author and a place, and its colour profile swaps red and green.
"""

from pathlib import Path

import pytest
from art_room import BLUE, GREEN, SQUARE, leaves, near, seen, studio

from cardwright.artwork import ArtError
from cardwright.drawing.model import Box

PHONE = (Path(__file__).parent / "samples/phone.heic").read_bytes()


@pytest.mark.parametrize("name", ["IMG_1.HEIC", "renamed.jpg"])
def test_a_phones_picture_is_upright_in_srgb_and_without_metadata(tmp_path, name):
    picture = studio(tmp_path, {name: PHONE}).picture(name, Box(0, 0, 50, 100), "")
    image, (pixels,) = seen(picture, 50, 100), leaves(picture)
    assert pixels.box == (0, 0, 50, 100)
    assert near(image.getpixel((25, 20)), GREEN) and near(image.getpixel((25, 80)), BLUE)
    assert b"Secret" in PHONE and b"Secret" not in pixels.content and b"Exif" not in pixels.content


@pytest.mark.parametrize("length", [20, 400, len(PHONE) - 30])
def test_one_that_is_cut_short_is_named(tmp_path, length):
    with pytest.raises(ArtError, match=r"a\.heic"):
        studio(tmp_path, {"a.heic": PHONE[:length]}).picture("a.heic", SQUARE, "")
