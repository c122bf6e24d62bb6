from io import BytesIO

import pytest
from art_room import BLUE, GREEN, RED, SQUARE, WHITE, near, seen, studio, svg
from PIL import Image, ImageOps

from cardwright.artwork import ArtError
from cardwright.artwork.heraldry import DIVISIONS, ORDINARIES
from cardwright.drawing.model import Box, Colour
from cardwright.problems import InputError

INK = Colour(0, 0, 1)
SHIELD = Box(0, 0, 100, 120)
BLOCK = svg('<rect width="100" height="100"/>')


def test_a_credit_names_each_author_in_the_scene_once(tmp_path):
    files = {
        "icons/mine.svg": BLOCK,
        "icons/credits.yaml": "format: 1\nauthors: {Ada: [mine], Lorc: []}",
    }
    art = studio(tmp_path, files)
    scene = {"figure": "raven", "with": [{"figure": "mine"}, {"figure": "snake"}]}
    assert art.credit(scene | {"backdrop": "open"}) == "Ada, Lorc"
    # The harbour's ships are icons too.
    assert art.credit({"backdrop": "harbour"}) == "Delapouite"
    assert art.credit(None) == ""


def test_an_icon_is_centred_with_its_margins(tmp_path):
    art = studio(tmp_path, {"icons/a.svg": svg('<rect x="20" y="20" width="60" height="60"/>')})
    page = seen(art.icon("a", Box(0, 0, 100, 50), INK))
    assert ImageOps.invert(page).getbbox() == (35, 10, 65, 40)
    assert page.getpixel((50, 25)) == BLUE
    assert art.has_icon("a")
    assert not art.has_icon("b")


def test_overlapping_shapes_of_an_icon_do_not_cancel(tmp_path):
    body = '<path d="M0 0H60V60H0Z"/><path d="M40 40V99H99V40Z"/>'
    art = studio(tmp_path, {"icons/a.svg": svg(body)})
    assert seen(art.icon("a", SQUARE, INK)).getpixel((50, 50)) == BLUE


def test_the_black_square_behind_a_downloaded_icon_is_left_out(tmp_path):
    body = '<path d="M0 0h100v100H0z"/><circle fill="#fff" cx="50" cy="50" r="20"/>'
    page = seen(studio(tmp_path, {"icons/a.svg": svg(body)}).icon("a", SQUARE, INK))
    assert (page.getpixel((5, 5)), page.getpixel((50, 50))) == (WHITE, BLUE)


def test_an_icon_of_strokes_is_refused_as_a_figure(tmp_path):
    art = studio(tmp_path, {"icons/a.svg": svg('<circle r="9" fill="none" stroke="red"/>')})
    with pytest.raises(ArtError, match="Convert its strokes"):
        art.picture({"figure": "a"}, SQUARE, "")


def armed(tmp_path, blazon, **files):
    text = f"format: 1\narms:\n  house: {blazon}\n"
    return studio(tmp_path, {"demo/heraldry.yaml": text, "icons/block.svg": BLOCK, **files})


def test_a_shield_shows_its_field_division_and_charge(tmp_path):
    blazon = (
        "{field: red, division: {kind: per-pale, tincture: blue},"
        " charge: {icon: block, tincture: lime}}"
    )
    page = seen(armed(tmp_path, blazon).arms("house", SHIELD), 100, 120)
    for point, colour in (((13, 50), RED), ((87, 50), BLUE), ((50, 55), GREEN), ((3, 115), WHITE)):
        assert near(page.getpixel(point), colour, 45)


def test_every_division_and_ordinary_looks_different(tmp_path):
    parts = [("division", kind) for kind in DIVISIONS] + [("ordinary", k) for k in ORDINARIES]
    lines = [
        f"  {kind}: {{field: or, {key}: {{kind: {kind}, tincture: vert}}}}" for key, kind in parts
    ]
    art = studio(tmp_path, {"heraldry.yaml": "\n".join(["format: 1", "arms:", *lines])})
    assert len({seen(art.arms(kind, SQUARE)).tobytes() for _, kind in parts}) == len(parts)


@pytest.mark.parametrize("name", ["house", "crest.png"])
def test_a_picture_as_arms(tmp_path, name):
    content = BytesIO()
    Image.new("RGB", (50, 50), BLUE).save(content, "PNG")
    art = armed(tmp_path, "{picture: crest.png}", **{"crest.png": content.getvalue()})
    page = seen(art.arms(name, SHIELD), 100, 120)
    assert near(page.getpixel((50, 80)), BLUE)
    assert page.getpixel((10, 110)) == WHITE


def test_unknown_arms_get_the_nearest(tmp_path):
    with pytest.raises(ArtError, match="Did you mean 'house'"):
        armed(tmp_path, "{field: or}").arms("hous", SHIELD)


def test_a_wrong_tincture_is_found_with_its_line(tmp_path):
    with pytest.raises(InputError, match=r"heraldry.yaml:3: 'gulse' is no colour.*'gules'"):
        armed(tmp_path, "{field: gulse}").arms("house", SHIELD)
