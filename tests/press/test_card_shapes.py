import json
import math

import numpy as np
import pytest
from PIL import Image
from press_kit import MM, find, page_image, page_texts, shade, side_on, tiny_project

from cardwright.api.building import build_game
from cardwright.api.exporting import export_cards
from cardwright.api.printing import print_cards
from cardwright.layout import Designer
from cardwright.problems import InputError

DPI = 200
ROOT_3 = math.sqrt(3)
# For 50 mm across: the width, the height and the area.
SHAPES = {
    "round": (50, 50, math.pi * 25**2),
    "hexagon": (50, 100 / ROOT_3, 50**2 * ROOT_3 / 2),
    "flat-hexagon": (100 / ROOT_3, 50, 50**2 * ROOT_3 / 2),
}
FACE = "layouts/tiny/faces/place.yaml"
PLAIN = 'elements: [{shape: rectangle, fill: "#{{ card.shade }}0000"}]\n'
TOWER = (shade(2), 0, 0)


@pytest.fixture
def project(tmp_path):
    return tiny_project(tmp_path)


def shape_places(project, shape, size="50 mm"):
    entry = f"{{pile: map, card_shape: {shape}, card_size: {size}}}"
    project.edit("carddb/tiny/game.yaml", "{pile: map}", entry)


def printed(project, **settings):
    return print_cards(project.game, types=["place"], settings=settings).file


def area(image, colour):
    return (np.asarray(image) == colour).all(axis=2).sum() * (25.4 / DPI) ** 2


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("bleed", [0, 2])
def test_a_card_is_painted_to_its_shape_and_bleed_with_a_line_round_the_cut(project, shape, bleed):
    shape_places(project, shape)
    project.write(FACE, PLAIN)
    page = page_image(printed(project, bleed=f"{bleed}mm"), dpi=DPI)
    width, height, cut_area = SHAPES[shape]
    left, top, right, bottom = find(page, TOWER, DPI)
    assert sorted((right - left, bottom - top)) == pytest.approx(
        sorted((width + 2 * bleed, height + 2 * bleed)), abs=0.5
    )
    # The line, which is 0.4 mm wide with its white edge, covers a little of any bleed.
    painted = cut_area * ((1 + bleed / 25) ** 2 - bool(bleed) * 2 * 0.4 / 25)
    assert area(page, TOWER) == pytest.approx(painted, rel=0.03)
    middle = np.array([left + right, top + bottom]) / 2
    # Towards each of a hexagon's sides, the line is met 25 mm from the middle.
    for degrees in range(0 if right - left < bottom - top else 30, 360, 60):
        way = np.array([math.cos(math.radians(degrees)), math.sin(math.radians(degrees))])
        along = [(middle + way * mm) * DPI / 25.4 for mm in np.arange(24.7, 25.5, 0.04)]
        assert min(page.getpixel((int(x), int(y)))[0] for x, y in along) < 150


@pytest.mark.parametrize("shape", ["round", "hexagon"])
@pytest.mark.parametrize("mode", ["duplex", "gutterfold"])
def test_a_back_lies_behind_its_face_and_has_no_cut_line(project, shape, mode):
    shape_places(project, shape)
    pdf = printed(project, mode=mode)
    front, overleaf = (page_image(pdf, page, DPI) for page in (0, mode == "duplex"))
    (left, top, right, bottom), _ = side_on(front, 2, DPI)
    back, _ = side_on(overleaf, 2, DPI, back=True)
    width, height = (side * 25.4 / DPI for side in front.size)
    mirrored = (
        (width - right, top, width - left, bottom),
        (left, height - bottom, right, height - top),
    )
    assert any(back == pytest.approx(one, abs=0.6) for one in mirrored)
    around = overleaf.crop(
        [(at + by) * DPI / 25.4 for at, by in zip(back, (-1, -1, 1, 1), strict=True)]
    )
    assert np.asarray(around)[..., 0].min() >= shade(2) - 2


def test_a_round_game_takes_the_shorter_side_of_any_size_and_a_type_may_differ(project):
    project.edit("carddb/tiny/game.yaml", "card_size: poker", "card_shape: round")
    project.edit("carddb/tiny/game.yaml", "{pile: map}", "{pile: map, card_shape: rectangle}")
    told = print_cards(project.game).instructions
    assert "63.5 mm round on page 1 and 63.5 x 88.9 mm on page 2" in told
    told = print_cards(project.game, settings={"card_size": "60mm"}).instructions
    assert "60 mm round on page 1 and 60 x 60 mm on page 2" in told


@pytest.mark.parametrize(
    ("shape", "place", "rules"),
    [
        ("rectangle", "left: 4mm, top: 4mm", []),
        ("round", "left: 4mm, top: 4mm", ["text-fit"]),
        ("hexagon", "left: 4mm, top: 4mm", ["text-fit"]),
        ("round", "left: 8mm, top: 7.5mm", ["safe-zone"]),
        ("round", "left: 12mm, top: 12mm", []),
    ],
)
def test_text_is_held_to_the_shape(project, shape, place, rules):
    shape_places(project, shape)
    project.write(FACE, f"elements: [{{text: HILL, size: 9pt, {place}}}]\n")
    designer = Designer(project.game)
    designer.face(project.game.cards["tower"])
    assert [problem.rule for problem in designer.problems] == rules


def test_the_empty_corners_of_a_paragraph_may_lie_outside(project):
    shape_places(project, "round")
    text = "I\\nII\\nMMMMMMMMMMMM"
    project.write(FACE, f'elements: [{{text: "{text}", size: 10pt, align: centre, top: 8mm}}]\n')
    project.edit(FACE, "top: 8mm", "top: 5mm, line_height: 2")
    assert Designer(project.game).side(project.game.cards["tower"], "face").problems == []


def test_tokens_and_the_rulebook_show_their_shapes(project):
    shape_places(project, "hexagon")
    project.write(FACE, PLAIN)
    project.write("carddb/tiny/rulebook.md", "# Rules\n\n![A tile](card:tower)\n")
    project.write("layouts/tiny/kit/coin.yaml", 'elements: [{shape: rectangle, fill: "#00c800"}]')
    project.write(
        "layouts/tiny/kit/kit.yaml",
        "tokens: [{name: Coin, template: coin, size: 20 mm, shape: round, copies: 3}]",
    )
    build_game("tiny", project=project.root, settings={"paper": "a4"})
    folder = project.root / "output/tiny/a4"
    coins = page_image(folder / "tokens.pdf", dpi=DPI)
    assert area(coins, (0, 200, 0)) == pytest.approx(3 * math.pi * 10**2, rel=0.04)
    book = page_image(folder / "rulebook.pdf", dpi=DPI)
    left, top, right, bottom = find(book, TOWER, DPI)
    assert area(book, TOWER) / (right - left) / (bottom - top) == pytest.approx(0.75, abs=0.02)


def test_a_release_notices_a_change_of_shape_alone(project, capsys):
    shape_places(project, "rectangle")
    project.run(capsys, "release", "tiny", "one")
    project.edit("carddb/tiny/game.yaml", "rectangle", "round")
    told = project.run(capsys, "changes", "tiny", "--since", "one")[1]
    assert "Every place card: shape rectangle to round" in told
    assert "Giak" not in told
    (page,) = page_texts(print_cards(project.game, since="one").file)
    assert "Tower" in page
    assert "release one with later changes" in page
    project.run(capsys, "release", "tiny", "two")
    assert print_cards(project.game, since="two").file is None


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("bleed", [0, 3])
def test_a_picture_is_transparent_outside_the_shape(project, shape, bleed):
    shape_places(project, shape)
    folder = export_cards(project.game, "png", dpi=DPI, bleed=f"{bleed}mm").folder
    for name in ("faces/tower.png", "backs/map.png"):
        opaque = np.asarray(Image.open(folder / name).getchannel("A")).sum() / 255
        wanted = SHAPES[shape][2] * (1 + bleed / 25) ** 2
        assert opaque * (25.4 / DPI) ** 2 == pytest.approx(wanted, rel=0.01)
    assert Image.open(folder / "faces/giak.png").mode == "RGB"


@pytest.mark.parametrize(
    ("shape", "number", "sideways"),
    [("round", 4, False), ("hexagon", 3, True), ("flat-hexagon", 3, False)],
)
def test_tabletop_simulator_is_told_the_shape(project, shape, number, sideways):
    shape_places(project, shape)
    folder = export_cards(project.game, "tts", dpi=50).folder
    units, tower = json.loads((folder / "tiny.json").read_text())["ObjectStates"]
    assert [sheet["Type"] for one in (units, tower) for sheet in one["CustomDeck"].values()] == [
        0,
        number,
    ]
    assert tower["SidewaysCard"] == sideways


@pytest.mark.parametrize(
    ("shape", "size", "pixels", "product"),
    [
        ("round", "3.5 in", (1125, 1125), "Circle Deck"),
        ("hexagon", "3.25 in", (1200, 1050), "Hex Deck"),
        ("flat-hexagon", "82.5 mm", (1200, 1050), "Hex Deck"),
    ],
)
def test_the_game_crafter_gets_its_product_with_the_bleed_filled(
    project, shape, size, pixels, product
):
    shape_places(project, shape, size)
    project.write(FACE, PLAIN.replace("rectangle", "ellipse") if shape == "round" else PLAIN)
    exported = export_cards(project.game, "tgc")
    assert product in exported.instructions
    (file,) = exported.folder.glob("*/faces/tower.png")
    picture = Image.open(file)
    assert picture.size == pixels
    assert picture.getpixel((pixels[0] // 2, 2)) == picture.getpixel((2, pixels[1] // 2)) == TOWER
    if shape == "round":
        assert picture.getpixel((170, 170)) == TOWER


def test_text_is_moved_into_a_round_safe_zone(project):
    shape_places(project, "round")
    project.write(FACE, "elements: [{text: HILL, size: 9pt, left: 8mm, top: 7.5mm}]\n")
    folder = export_cards(project.game, "png", bleed="3mm").folder
    pixels = np.asarray(Image.open(folder / "faces/tower.png"))
    ys, xs = np.nonzero(pixels[..., 0] < 128)
    middle = len(pixels) / 2
    assert np.hypot(xs - middle, ys - middle).max() * 25.4 / 300 <= 25 - 3.175 + 0.1


@pytest.mark.parametrize(
    ("target", "words"),
    [
        ("mpc", "no such product of MakePlayingCards"),
        ("drivethru", "no such product of DriveThruCards"),
        ("tgc", "give the type place `card_size: 3.5in`"),
    ],
)
def test_a_shop_without_the_product_is_refused(project, target, words):
    shape_places(project, "round")
    with pytest.raises(InputError) as refusal:
        export_cards(project.game, target)
    (problem,) = refusal.value.problems
    assert "50 mm round" in problem.message
    assert words in f"{problem.message} {problem.fix}"
    assert not list(project.root.glob("output/**/*.p*"))


def test_a_template_of_another_size_is_not_laid_on_its_side(project):
    shape_places(project, "flat-hexagon")
    project.write(FACE, f"size: poker\n{PLAIN}")
    side = Designer(project.game).side(project.game.cards["tower"], "face")
    assert not side.turned
    assert side.drawing.height == pytest.approx(50 * MM)
