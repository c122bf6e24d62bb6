"""Each look lays out any game, at any size."""

import shutil
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat
from press_kit import tiny_project
from sheet_kit import Sheeted
from starter_kit import page_texts, photograph

from cardwright.api import load_game, make_release, new_project, print_cards, print_looks
from cardwright.layout import Designer, card_size
from cardwright.layout.looks import with_look
from cardwright.layout.text_boxes import smallest_type
from cardwright.press.pdf import pdf_bytes
from cardwright.press.raster import rasterise
from cardwright.problems import UsageError

REPOSITORY = Path(__file__).parents[2]
LOOKS = sorted(
    folder.name for folder in REPOSITORY.glob("layouts/looks/*/") if (folder / "face.yaml").exists()
)
SKY = (135, 206, 235)
LONG = "When you attack, put the top card of your deck into the street. "
SHEET = f"""\
Name,Type,Cost,Might,Rare,Text,Flavour,Set
Flask,Item,0,,x,Gain 1 coin.,,A1
Qwixt,Gorp,4,17,,"{LONG}",It waits.,A1
Blob,Gorp,2,9,,,,A2"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return Sheeted(tmp_path_factory.mktemp("looks"), SHEET).game


def sides(game, look, theme="colour", size="poker"):
    designer = Designer(with_look(game, look), theme, card_size(size))
    cards = list(game.cards.values())
    return designer, [*map(designer.face, cards), designer.back(cards[0])]


def ink(drawings):
    pdf = pdf_bytes(drawings)
    pages = (rasterise(pdf, page, dpi=40).convert("L") for page in range(len(drawings)))
    return (
        sum(ImageStat.Stat(ImageOps.invert(page)).mean[0] for page in pages) / 255 / len(drawings)
    )


@pytest.mark.parametrize("size", ["poker", "mini", "tarot", "88x63mm", "70x70mm"])
@pytest.mark.parametrize("look", LOOKS)
def test_every_cell_is_printed_at_seven_points_or_more(game, look, size):
    designer, drawings = sides(game, look, size=size)
    assert designer.problems == []
    assert min(smallest_type(drawing.items) for drawing in drawings) >= 7
    flask, qwixt, blob, back = (text.lower() for text in page_texts(pdf_bytes(drawings)))
    assert all(cell in flask for cell in ("flask", "item", "0", "rare", "gain 1 coin.", "a1"))
    assert all(cell in qwixt for cell in (LONG.lower().strip(), "it waits.", "might", "17"))
    assert "blob" in blob and back == "g"


@pytest.mark.parametrize("look", LOOKS)
def test_low_ink_is_nearly_white(game, look):
    designer, drawings = sides(game, look, "low-ink")
    assert designer.problems == [] and ink(drawings) < 0.09


def test_plain_takes_little_ink_even_in_colour(game):
    assert ink(sides(game, "plain")[1]) < 0.1 < 0.5 < ink(sides(game, "fantasy")[1])


@pytest.mark.parametrize("look", LOOKS)
def test_the_cost_is_at_the_top_left(game, look):
    with pypdfium2.PdfDocument(pdf_bytes(sides(game, look)[1])) as document:
        page = document[1]
        width, height = page.get_size()
        corner = page.get_textpage().get_text_bounded(0, height * 0.8, width * 0.23, height)
    assert corner.split()[0] == "4"


@pytest.mark.parametrize("shape", ["round", "hexagon"])
@pytest.mark.parametrize("look", LOOKS)
def test_round_and_hexagonal_cards_keep_their_words_inside(tmp_path, look, shape):
    made = Sheeted(tmp_path, SHEET)
    manifest = f"format: 1\ntitle: G\nlook: {look}\ncard_shape: {shape}\ncard_size: 75 mm\n"
    (made.folder / "game.yaml").write_text(manifest)
    assert "17" in made.printed()[1] and Designer(made.game).check({}) == []


def faces(made, look, theme="colour", size=None):
    designer = Designer(with_look(made.game, look), theme, size and card_size(size))
    drawings = list(map(designer.face, made.cards))
    assert designer.problems == []
    return drawings


def pixels(drawings, dpi=60):
    pdf = pdf_bytes(drawings)
    return [rasterise(pdf, page, dpi).convert("RGB") for page in range(len(drawings))]


def differing(one, other, by):
    """How many pixels differ in lightness by that much, of 255."""
    return sum(ImageChops.difference(one.convert("L"), other.convert("L")).histogram()[by:])


def with_icons(made, **fills):
    (folder := made.root / "art/icons").mkdir(parents=True)
    for name, fill in fills.items():
        (folder / f"{name}.svg").write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
            f'<rect x="5" y="5" width="90" height="90" fill="{fill}"/></svg>'
        )
    return made


def in_sky_blue(made):
    (made.root / "art").mkdir()
    Image.new("RGB", (1000, 1400), SKY).save(made.root / "art/sky.png")
    return made


def shaped(made, shape):
    manifest = f"format: 1\ntitle: G\ncard_shape: {shape}\ncard_size: 50 mm\n"
    (made.folder / "game.yaml").write_text(manifest)
    return made


@pytest.mark.parametrize("theme", ["colour", "low-ink"])
@pytest.mark.parametrize("look", LOOKS)
def test_an_icon_as_art_can_be_seen(tmp_path, look, theme):
    made = Sheeted(tmp_path, "Name,Art,Text / Port,icons/anchor.svg,Go. / Port,icons/flame.svg,Go.")
    anchor, flame = pixels(faces(made, look, theme))
    assert differing(anchor, flame, 25) > 300


@pytest.mark.parametrize("theme", ["colour", "low-ink"])
@pytest.mark.parametrize("look", LOOKS)
def test_own_black_and_white_icons_neither_vanish_nor_print_alike(tmp_path, look, theme):
    made = Sheeted(tmp_path, "Name,Text / Pay,{coal} / Pay,{salt} / Pay,{void}")
    with_icons(made, coal="black", salt="white", void="#80808003")
    coal, salt, void = pixels(faces(made, look, theme), dpi=200)
    assert differing(coal, salt, 200) > 300
    assert differing(coal, void, 100) > 60 and differing(salt, void, 100) > 60


def test_a_face_of_ones_own_still_paints_a_black_icon(tmp_path):
    made = with_icons(Sheeted(tmp_path, "Name,Text / Pay,Go."), coal="black")
    (face := made.root / "layouts/g/face.yaml").parent.mkdir(parents=True)
    face.write_text("elements: [{icon: coal, icon_colour: '#ff0000'}]")
    (page,) = pixels([Designer(made.game).face(made.cards[0])])
    assert page.getpixel((page.width // 2, page.height // 2)) == (255, 0, 0)


@pytest.mark.parametrize("shape", ["round", "hexagon"])
@pytest.mark.parametrize("look", LOOKS)
def test_a_shaped_card_has_its_cost_alone_and_each_stat_whole(tmp_path, look, shape):
    sheet = "Name,Type,Cost,Attack,Health,Speed,Text / Imp,Unit,10,11,12,13,Flying."
    pdf = pdf_bytes(faces(shaped(Sheeted(tmp_path, sheet), shape), look))
    with pypdfium2.PdfDocument(pdf) as document:
        text = document[0].get_textpage().get_text_range()
    lines = [" ".join(line.split()) for line in text.splitlines()]
    assert lines[0] == "10"
    for stat in ("Attack 11", "Health 12", "Speed 13"):
        assert any(stat in line for line in lines)


def test_shaped_cards_keep_the_ground_of_their_look(tmp_path):
    made = Sheeted(tmp_path, "Name,Art,Text / Flask,,Go. / Sky,sky.png,Go.")
    shaped(in_sky_blue(made), "round")
    flask, sky = pixels(faces(made, "words"))[0], pixels(faces(made, "full-art"))[1]
    width, height = sky.size
    upper = (0, 0, width, height // 3)
    assert [colour for _, colour in flask.crop(upper).getcolors()] == [(0x24, 0x50, 0x8F)]
    assert [colour for _, colour in sky.crop(upper).getcolors()] == [SKY]


def test_full_art_darkens_only_what_its_words_need(tmp_path):
    rows = f'Hart,2,3,sky.png,Gain 1 coin.,It waits. / Elk,2,3,sky.png,"{LONG * 3}",'
    made = in_sky_blue(Sheeted(tmp_path, f"Name,Cost,Might,Art,Text,Flavour / {rows}"))
    short, long = (
        sum(page.getpixel((2, y))[2] > 0.75 * SKY[2] for y in range(page.height)) / page.height
        for page in pixels(faces(made, "full-art"))
    )
    assert short > 0.45 and short > long


@pytest.mark.parametrize("size", ["100x35mm", "30x45mm"])
@pytest.mark.parametrize("look", LOOKS)
def test_a_small_card_holds_a_sentence_and_two_stats(tmp_path, look, size):
    row = "Goblin Archer,Unit,2,12,14,Deal 1 damage to an adjacent unit."
    made = Sheeted(tmp_path, f"Name,Type,Cost,Attack,Health,Text / {row}")
    (face,) = faces(made, look, size=size)
    assert smallest_type(face.items) >= 7
    assert "Attack 12 Health 14" in page_texts(pdf_bytes([face]))[0]


def test_text_takes_a_few_sizes_and_warns_under_seven_points(tmp_path):
    rows = " / ".join(f'Card {n},"{LONG * n}"' for n in range(1, 25))
    designer = Designer(game := Sheeted(tmp_path, f"Name,Text / {rows}").game)
    sizes = [smallest_type(designer.face(card).items) for card in game.cards.values()]
    assert sizes[0] >= 12 and len(set(sizes)) <= 8
    (warning,) = designer.problems
    small = sum(size < 7 for size in sizes)
    assert warning.rule == "small-type" and f"and {small - 5} more" in warning.message


def test_a_layout_that_is_scaled_down_warns_too(tmp_path):
    game = tiny_project(tmp_path).game
    for size, rules in (("poker", []), ("mini", ["small-type"])):
        designer = Designer(game, size=card_size(size))
        designer.face(game.cards["giak"])
        assert [problem.rule for problem in designer.problems] == rules


def test_icons_fit_or_are_named_and_are_credited(tmp_path):
    made = Sheeted(
        tmp_path, "Name,Icon,Text / Flask,,A. / Qwixt,,B. / Zed,Stone bust,C. / Yo,xqz,D."
    )
    roles = Designer(made.game).roles
    flask, *others = (roles.face(card)["icon"] for card in made.cards)
    assert ("flask" in flask or "potion" in flask) and others == [None, "stone-bust", None]
    assert ["Icon" in text for text in made.printed()] == [False, False, False, True]
    assert "game-icons.net" in page_texts(print_cards(made.game).file)[0]


def test_new_chooses_a_look_and_takes_one(tmp_path):
    def look(name, sheet, **options):
        return Sheeted(tmp_path / name, sheet, new=True, **options).game.manifest["look"]

    photograph(tmp_path / "b/in/flask.png", (255, 0, 0))
    assert [look("a", SHEET), look("b", SHEET)] == ["plain", "modern"]
    assert look("c", "Front,Back / Hund,dog") == "words"
    assert look("d", SHEET, look="SciFi") == "sci-fi"
    with pytest.raises(UsageError, match="Did you mean 'modern'"):
        look("e", SHEET, look="modrn")
    assert new_project(tmp_path / "lamp", look="fantasy").problems == ()
    assert Designer(load_game("lamp", project=tmp_path / "lamp")).check({}) == []


def test_a_look_can_be_tried_on_a_game_with_faces_of_its_own(tmp_path):
    project = tiny_project(tmp_path)
    make_release(project.game, "beta")
    project.edit_cards("cs: 12", "cs: 31")
    printed = print_cards(project.game, look="modern", since="beta")
    assert printed.cards == {"giak": 1} and "modern" in printed.file.name
    assert "CS 31" in page_texts(printed.file)[0]
    pages = page_texts(print_looks(project.game).file)
    assert sorted(page.split()[0] for page in pages) == LOOKS and all(
        "31" in page for page in pages
    )


def test_a_new_look_is_only_a_folder(tmp_path):
    made = Sheeted(tmp_path, SHEET)
    folder = made.game.project.root / "layouts/looks/neon"
    shutil.copytree(REPOSITORY / "layouts/looks/plain", folder)
    (folder / "face.yaml").write_text('elements: [{text: "Neon {{ role.name }}", inset: 5mm}]')
    (made.folder / "game.yaml").write_text("format: 1\ntitle: G\nlook: neon\n")
    assert "Neon Flask" in page_texts(print_cards(made.game).file)[0]
    pages = page_texts(print_looks(made.game).file)
    assert sorted(page.split()[0] for page in pages) == sorted([*LOOKS, "neon"])


def test_no_source_file_lists_the_looks():
    """`new` chooses among three of them. A file that names more would need each new one."""
    files = [file for kind in ("py", "json") for file in REPOSITORY.glob(f"src/**/*.{kind}")]
    texts = {file.name: file.read_text(encoding="utf-8") for file in files}
    assert len(texts) > 100
    assert [name for name, text in texts.items() if all(look in text for look in LOOKS)] == []


def test_an_unknown_look_is_told_at_its_line(tmp_path):
    made = Sheeted(tmp_path, SHEET)
    (made.folder / "game.yaml").write_text("format: 1\ntitle: G\nlook: fantsy\n")
    (problem,) = Designer(made.game).problems
    assert problem.line == 3 and "'fantasy'" in problem.fix
