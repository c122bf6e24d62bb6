"""Printed sheets, measured on their pixels."""

import pypdfium2
import pytest
from PIL import Image, ImageChops
from press_kit import (
    A4,
    LETTER,
    POKER,
    bookmarks,
    page_image,
    page_texts,
    reader,
    side_on,
    tiny_project,
)

from cardwright.api.printing import print_cards
from cardwright.decks.files import load_deck

DPI = 50
PIXEL = 25.4 / DPI
# A full sheet and a part-filled one.
ELEVEN = [f"Card {letter}" for letter in "ABCDEFGHIJK"]


@pytest.fixture(scope="module")
def eleven(tmp_path_factory):
    return tiny_project(tmp_path_factory.mktemp("eleven"), ELEVEN).game


@pytest.fixture(scope="module")
def single(tmp_path_factory):
    return tiny_project(tmp_path_factory.mktemp("single"), ["Giak"]).game


def span(image, through, dpi):
    """The length in mm of the red card along a line of pixels, counting part-covered ones."""
    pixels = image.crop(through).tobytes()
    return sum(
        (255 - green) / 255
        for red, green in zip(pixels[::3], pixels[1::3], strict=True)
        if red >= 240
    ) * (25.4 / dpi)


def assert_behind(front, back, cards, slack=1.6 * PIXEL):
    """`back` is as it would show through `front` against a light."""
    for index in cards:
        box, mark = side_on(front, index, DPI)
        back_box, back_mark = side_on(back, index, DPI, back=True)
        assert back_box == pytest.approx(box, abs=slack)
        # The two marks share the card's top edge, a short one, and sit at its opposite ends.
        middle = ((box[0] + box[2]) / 2, (box[1] + box[3]) / 2)
        if box[2] - box[0] < box[3] - box[1]:
            opposite = (2 * middle[0] - mark[0], mark[1])
        else:
            opposite = (mark[0], 2 * middle[1] - mark[1])
        assert back_mark == pytest.approx(opposite, abs=2 * slack)


@pytest.mark.parametrize(
    ("settings", "size"),
    [
        ({"paper": "a4"}, POKER),
        ({"paper": "letter"}, POKER),
        ({"card_size": "63x88"}, (63, 88)),
        ({"card_size": "bridge"}, (57.15, 88.9)),
        ({"card_size": "tarot", "paper": "100 x 140 mm"}, (69.85, 120.65)),
        ({"card_size": "mini", "paper": "a5"}, (44.45, 63.5)),
        ({"card_size": "japanese"}, (59, 86)),
        ({"card_size": "90 x 50 mm", "paper": "4x6in"}, (90, 50)),
        ({"bleed": "1/8in", "paper": "a5"}, (69.85, 95.25)),
    ],
)
def test_a_card_is_its_size_to_a_tenth_of_a_millimetre(single, settings, size):
    file = print_cards(single, settings=settings).file
    (left, top, right, bottom), _ = side_on(page_image(file, 0, DPI), 0, DPI)
    # Only a thin strip each way is drawn, at 1200 dpi, where a pixel is 0.02 mm.
    document = pypdfium2.PdfDocument(file.read_bytes())
    page, point = document[0], 72 / 25.4
    width, height = page.get_size()
    x, y = (left + 1) * point, (top + 1) * point
    crops = [(0, height - y - 1, 0, y), (x, 0, width - x - 1, 0)]
    across, down = (
        page.render(scale=1200 / 72, crop=crop).to_pil().convert("RGB") for crop in crops
    )
    document.close()
    measured = span(across, (0, 0, across.width, 1), 1200), span(down, (0, 0, 1, down.height), 1200)
    assert sorted(measured) == pytest.approx(sorted(size), abs=0.1)
    assert (right - left, bottom - top) == pytest.approx(measured, abs=2 * PIXEL)


@pytest.mark.parametrize(("paper", "size"), [("a4", A4), ("letter", LETTER)])
def test_nine_cards_to_a_sheet_with_crop_marks_a_label_and_a_ruler(eleven, paper, size):
    file = print_cards(eleven, settings={"paper": paper}).file
    page = reader(file).pages[0].mediabox
    assert (page.width * 25.4 / 72, page.height * 25.4 / 72) == pytest.approx(size, abs=0.01)
    image = page_image(file, 0, DPI)
    left, top = (size[0] - 3 * POKER[0]) / 2, (size[1] - 3 * POKER[1]) / 2
    for index in range(9):
        x, y = left + index % 3 * POKER[0], top + index // 3 * POKER[1]
        box, _ = side_on(image, index, DPI)
        assert box == pytest.approx((x, y, x + POKER[0], y + POKER[1]), abs=1.6 * PIXEL)
    grey = image.convert("L")

    def inked(x, y):
        column, row = int(x / PIXEL), int(y / PIXEL)
        return grey.crop((column - 1, row - 1, column + 2, row + 2)).getextrema()[0] < 200

    for step in range(4):
        assert inked(left + step * POKER[0], top - 2)
        assert inked(left - 2, top + step * POKER[1])
    assert not inked(left + POKER[0] / 2, top - 2)
    for number, text in enumerate(page_texts(file), 1):
        assert f"Tiny Wars · All cards · unreleased · page {number} of 2" in text
        assert "10 cm" in text


def test_the_ruler_is_true(single):
    dpi = 254
    image = page_image(print_cards(single).file, 0, dpi).convert("L")
    # Above the crop marks, in the left 115 mm: the ruler's own line is the longest ink there.
    margin = image.crop((0, 0, 1150, 105)).point(lambda level: 255 * (level < 230))
    rows = [margin.crop((0, row, 1150, row + 1)) for row in range(margin.height)]
    left, _, right, _ = max(rows, key=lambda row: sum(row.tobytes())).getbbox()
    assert (right - left) / 10 == pytest.approx(100, abs=0.3)


@pytest.mark.parametrize("extra", [{}, {"bleed": "2mm", "gap": "1mm", "paper": "letter"}])
@pytest.mark.parametrize(
    ("orientation", "flip", "turned_over"),
    [
        ("portrait", "long", Image.FLIP_LEFT_RIGHT),
        ("portrait", "short", Image.FLIP_TOP_BOTTOM),
        ("landscape", "long", Image.FLIP_TOP_BOTTOM),
        ("landscape", "short", Image.FLIP_LEFT_RIGHT),
    ],
)
def test_duplex_backs_lie_behind_their_fronts(eleven, orientation, flip, turned_over, extra):
    settings = {"mode": "duplex", "orientation": orientation, "flip": flip, **extra}
    printed = print_cards(eleven, settings=settings)
    assert printed.pages == 4
    each = 6 if extra else 9
    for sheet, cards in enumerate((range(each), range(each, 11))):
        front, back = (page_image(printed.file, 2 * sheet + side, DPI) for side in (0, 1))
        assert (front.width > front.height) == (orientation == "landscape")
        assert_behind(front, back.transpose(turned_over), cards)
    hint = reader(printed.file).trailer["/Root"]["/ViewerPreferences"]["/Duplex"]
    assert hint == f"/DuplexFlip{flip.capitalize()}Edge"


@pytest.mark.parametrize(
    ("settings", "each", "folded"),
    [
        ({}, 4, Image.FLIP_LEFT_RIGHT),
        ({"paper": "letter", "bleed": "1mm"}, 4, Image.FLIP_LEFT_RIGHT),
        ({"paper": "150 x 200 mm"}, 2, Image.FLIP_LEFT_RIGHT),
        ({"paper": "150 x 290 mm", "orientation": "landscape"}, 3, Image.FLIP_TOP_BOTTOM),
    ],
)
def test_gutterfold_backs_lie_behind_their_fronts(eleven, settings, each, folded):
    printed = print_cards(eleven, settings={"mode": "gutterfold", **settings})
    assert printed.pages == -(-11 // each)
    for page in (0, printed.pages - 1):
        image = page_image(printed.file, page, DPI)
        assert_behind(image, image.transpose(folded), range(11)[page * each :][:each])


def test_a_landscape_face_lies_on_its_side_and_keeps_its_back(tmp_path):
    project = tiny_project(tmp_path)
    project.edit("layouts/tiny/faces/unit.yaml", "elements:", "size: 3.5 x 2.5 in\nelements:")
    file = print_cards(project.game, settings={"mode": "duplex"}).file
    box, mark = side_on(page_image(file, 0, DPI), 0, DPI)
    assert (box[2] - box[0], box[3] - box[1]) == pytest.approx(POKER, abs=2 * PIXEL)
    # Turned a quarter, its top left corner is the slot's bottom left or top right.
    assert (mark[0] < (box[0] + box[2]) / 2) != (mark[1] < (box[1] + box[3]) / 2)
    back = page_image(file, 1, DPI).transpose(Image.FLIP_LEFT_RIGHT)
    assert side_on(back, 0, DPI, back=True)[0] == pytest.approx(box, abs=1.6 * PIXEL)


def test_the_back_offset_moves_only_the_backs(single):
    def pages(offset):
        file = print_cards(single, settings={"mode": "duplex", "back_offset": offset}).file
        return [page_image(file, page, DPI) for page in (0, 1)]

    (front, back), (same_front, moved) = pages("0mm, 0mm"), pages("3mm, -2mm")
    assert ImageChops.difference(front, same_front).getbbox() is None
    before, after = (side_on(image, 0, DPI, back=True)[0] for image in (back, moved))
    assert (after[0] - before[0], after[1] - before[1]) == pytest.approx((3, -2), abs=PIXEL)


def test_a_deck_is_sorted_by_pile_with_a_bookmark_for_each_card(tmp_path):
    project = tiny_project(tmp_path)
    file = project.write("mine.txt", "Name: Mine ♥ 🦄 𓀀\n1 Tower\n9 Giak\n2 Kai Lord\n")
    game = project.game
    printed = print_cards(game, deck=load_deck(game, file))
    assert bookmarks(printed.file) == [
        (0, "Main", 1),
        (1, "Giak", 1),
        (1, "Kai Lord", 2),
        (0, "Map", 2),
        (1, "Tower", 2),
    ]
    first, second = page_texts(printed.file)
    assert (first.count("Giak 12"), second.count("Kai Lord 13")) == (9, 2)
    assert "Mine ♥ 🦄 ? · unreleased" in first


@pytest.mark.parametrize(
    ("settings", "turned_over"),
    [
        ({"mode": "duplex"}, Image.FLIP_LEFT_RIGHT),
        ({"mode": "duplex", "flip": "short"}, Image.FLIP_TOP_BOTTOM),
        ({"mode": "gutterfold", "paper": "a5"}, Image.FLIP_LEFT_RIGHT),
        ({"mode": "duplex", "orientation": "landscape"}, Image.FLIP_TOP_BOTTOM),
        ({"mode": "duplex", "orientation": "landscape", "flip": "short"}, Image.FLIP_LEFT_RIGHT),
    ],
)
def test_a_landscape_face_and_back_have_their_tops_on_one_edge(tmp_path, settings, turned_over):
    project = tiny_project(tmp_path)
    for side in ("faces/unit", "backs/main"):
        project.edit(f"layouts/tiny/{side}.yaml", "elements:", "size: 3.5 x 2.5 in\nelements:")
    printed = print_cards(project.game, query="giak", settings=settings)
    (left, top, right, bottom), (x, y) = side_on(page_image(printed.file, 0, DPI), 0, DPI)
    back = page_image(printed.file, printed.pages - 1, DPI).transpose(turned_over)
    # Against a light, the marks are at opposite ends of the same long edge.
    mark = side_on(back, 0, DPI, back=True)[1]
    opposite = (x, top + bottom - y) if bottom - top > right - left else (left + right - x, y)
    assert mark == pytest.approx(opposite, abs=3 * PIXEL)
