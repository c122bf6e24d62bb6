"""The `print`, `charts` and `calibrate` commands, and print settings."""

import math

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from PIL import Image, ImageStat
from press_kit import page_image, page_texts, reader, resources_of, text_of, tiny_project

from cardwright.api.printing import print_cards
from cardwright.decks import Deck
from cardwright.decks.files import reference_decks
from cardwright.games.loading import load_game
from cardwright.project.folders import BUNDLED

SETTINGS = "layouts/tiny/print.yaml"


@pytest.fixture
def project(tmp_path):
    return tiny_project(tmp_path / "my gamé")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.pdf"


def copies(file):
    return [text_of(file).count(name) for name in ("Giak 12", "Kai Lord 13", "Tower 14")]


def width_of(file):
    return round(float(reader(file).pages[0].mediabox.width))


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ([], [2, 0, 1]),
        (["--deck", "horde"], [3, 0, 1]),
        (["--type", "Place"], [0, 0, 1]),
        (["--type", "place,unit"], [2, 0, 1]),
        (["--query", "cs<14"], [2, 0, 0]),
        (["--deck", "The Horde", "--type", "unit"], [3, 0, 0]),
    ],
)
def test_picking_cards(project, capsys, out, options, expected):
    project.edit_cards("name: Giak,", "name: Giak, quantity: 2,")
    project.edit_cards("name: Kai Lord,", "name: Kai Lord, quantity: 0,")
    code, said, _ = project.run(capsys, "print", "tiny", *options, "-o", out)
    assert (code, copies(out)) == (0, expected)
    assert str(out) in said


def test_an_illegal_deck_prints_with_a_warning(project, capsys):
    rule = "{id: size, source: house, says: Ten cards., count: {cards: {pile: main}, min: 10}}"
    project.edit("carddb/tiny/game.yaml", "types:", f"deck:\n  rules:\n    - {rule}\ntypes:")
    code, _, warned = project.run(capsys, "print", "tiny", "--deck", "horde")
    assert code == 0
    assert "horde.txt" in warned and "warning" in warned
    assert copies(project.root / "output/tiny/horde-fronts-a4.pdf") == [3, 0, 1]


def test_flags_win_over_kept_settings(project, capsys, out):
    project.write(SETTINGS, "paper: US Letter\nmode: Duplex\nback_offset: [1mm, -0.5 mm]\n")
    project.run(capsys, "print", "tiny", "-o", out)
    assert (width_of(out), len(page_texts(out))) == (612, 2)
    project.run(capsys, "print", "tiny", "--paper", "A4", "-o", out)
    assert (width_of(out), len(page_texts(out))) == (595, 2)


def test_a_kept_offset_is_doubted_when_the_paper_turns_another_way(project, capsys):
    project.write(SETTINGS, "mode: duplex\nback_offset: 1mm, 1mm\n")
    assert project.run(capsys, "print", "tiny")[2] == ""
    assert "portrait sheets" in project.run(capsys, "print", "tiny", "--bleed", "3mm")[2]


def test_every_mistake_in_the_settings_is_told_with_its_line(project, capsys):
    project.write(
        SETTINGS, "paper: a44\nbleeed: 2mm\ngap: 3\nmargin: 0,5mm\ntheme: {a: b}\nflip:\n"
    )
    code, _, told = project.run(capsys, "print", "tiny")
    lines = told.splitlines()
    assert (code, len(lines)) == (1, 6)
    for number, word in enumerate(["letter", "'bleed'", "3mm", "point", "theme", "flip"], 1):
        assert f"print.yaml:{number}:" in lines[number - 1] and word in lines[number - 1]


@pytest.mark.parametrize(
    ("options", "exit_code", "word"),
    [
        (["--paper", "poker"], 2, "not a paper size"),
        (["--mode", "both"], 2, "gutterfold"),
        (["--theme", "lowink"], 2, "low-ink"),
        (["--bleed", "-1mm"], 2, "out of range"),
        (["--gap", "nan"], 2, "not a length"),
        (["--back-offset", "2mm"], 2, "two lengths"),
        (["--type", "unti"], 2, "'unit'"),
        (["--since", "beta"], 2, "no release 'beta'"),
        (["--query", "dragon"], 1, "No card matches"),
        (["--card-size", "250x300mm"], 1, "has 200 x 287 mm"),
    ],
)
def test_a_bad_call_writes_nothing(project, capsys, options, exit_code, word):
    code, _, told = project.run(capsys, "print", "tiny", *options)
    assert code == exit_code and word in told
    assert not (project.root / "output").exists()


def test_a_layout_error_stops_the_print_and_all_are_listed(project, capsys, out):
    for name in ("Giak", "Tower"):
        project.edit_cards(f"name: {name},", f"name: {name}, text: {'Many words. ' * 300},")
    out.write_bytes(b"%PDF-old")
    code, _, told = project.run(capsys, "print", "tiny", "-o", out)
    assert code == 1 and "Giak" in told and "Tower" in told
    assert out.read_bytes() == b"%PDF-old"


@pytest.mark.parametrize("command", ["print", "charts", "calibrate"])
def test_only_a_pdf_is_ever_overwritten(project, capsys, out, command):
    project.write(
        "layouts/tiny/charts/turn.yaml", "title: Turn\nelements: [{text: Draw, inset: 20mm}]"
    )
    for precious in (
        project.root / "carddb/tiny/decks/horde.txt",
        project.write("notes.pdf", "Hi"),
    ):
        before = precious.read_bytes()
        code, _, told = project.run(capsys, command, "tiny", "-o", precious)
        assert (code, precious.read_bytes()) == (1, before) and "not a PDF" in told
    out.write_bytes(b"%PDF-old")
    assert project.run(capsys, command, "tiny", "-o", out)[0] == 1
    assert project.run(capsys, command, "tiny", "-o", out, "--force")[0] == 0
    assert reader(out).pages


def test_output_is_not_written_through_a_link_out_of_the_project(project, capsys, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    try:
        (project.root / "output").symlink_to(tmp_path / "elsewhere")
    except OSError:
        pytest.skip("this account cannot make links")
    assert project.run(capsys, "print", "tiny")[0] == 1
    assert not any((tmp_path / "elsewhere").iterdir())


def test_a_game_without_charts_says_so(project, capsys):
    code, _, told = project.run(capsys, "charts", "tiny")
    assert code == 1 and "no charts" in told


def test_a_picture_that_cards_share_is_stored_once(project):
    Image.effect_noise((300, 300), 60).convert("RGB").save(project.write("art/a.jpg", ""), "JPEG")
    project.edit("layouts/tiny/faces/unit.yaml", "elements:", "elements:\n  - {picture: a.jpg}")
    file = print_cards(project.game).file
    assert [thing["/Subtype"] for thing in resources_of(file, "XObject")].count("/Image") == 1


@pytest.fixture(scope="module")
def magnamund():
    return load_game("magnamund", project=BUNDLED)


def test_sixty_copies_make_a_file_less_than_twice_the_size_of_one(magnamund, out):
    card = next(iter(magnamund.cards))
    one, sixty = (
        print_cards(magnamund, deck=Deck("Many", {card: count}), output=out).file.stat().st_size
        for count in (1, 60)
    )
    assert text_of(out).count(magnamund.cards[card].name) >= 60
    assert sixty < 2 * one


def test_low_ink_uses_at_most_a_quarter_of_the_ink(magnamund, out):
    def ink(theme):
        deck = reference_decks(magnamund)[0]
        pages = print_cards(magnamund, deck=deck, settings={"theme": theme}, output=out).pages
        # A hard test: at 50 dpi a hairline is drawn a whole pixel wide, and counts double.
        means = [ImageStat.Stat(page_image(out, page, 50)).mean for page in range(pages)]
        return sum(255 - level for mean in means for level in mean)

    assert 0 < ink("low-ink") <= ink("colour") / 4


def test_a_postscript_font_is_embedded_searchable_and_keeps_its_curves(project, out):
    pen = T2CharStringPen(1000, None)
    # A ring with a radius of 400, and of 200 inside, in the cubic curves of a PostScript font.
    for radius, way in ((400, 1), (200, -1)):
        pen.moveTo((500 + radius, 400))
        for quarter in range(4):
            arc = (
                radius * (way * 1j) ** quarter * z
                for z in (1 + way * 0.552j, 0.552 + way * 1j, way * 1j)
            )
            pen.curveTo(*((500 + z.real, 400 + z.imag) for z in arc))
        pen.closePath()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder([".notdef", "o"])
    builder.setupCharacterMap({ord("o"): "o"})
    builder.setupCFF("Rings", {}, dict.fromkeys((".notdef", "o"), pen.getCharString()), {})
    builder.setupHorizontalMetrics({".notdef": (1000, 100), "o": (1000, 100)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Rings", "styleName": "Regular", "psName": "Rings"})
    builder.setupPost()
    builder.save(project.write("fonts/rings.otf", ""))
    project.write("fonts/fonts.yaml", "families: {Rings: {regular: rings.otf}}")
    face = 'elements: [{text: oo, font: Rings, size: 72pt, colour: "#ff0000", inset: 5mm}]'
    project.write("layouts/tiny/faces/unit.yaml", face)
    print_cards(project.game, query="giak", output=out)
    assert text_of(out).startswith("oo")
    (font,) = [font for font in resources_of(out, "Font") if font["/BaseFont"].endswith("+Rings")]
    assert "/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"]
    red, green, _ = ImageStat.Stat(page_image(out, 0, 100)).sum
    # An em is 100 pixels here.
    assert (red - green) / 255 == pytest.approx(2 * math.pi * (40**2 - 20**2), rel=0.05)


def test_a_pdf_is_not_given_a_pictures_name(project, capsys, tmp_path):
    code, _, told = project.run(capsys, "print", "tiny", "-o", tmp_path / "cards.PNG")
    assert code == 1 and "export --to png" in told
    assert not (tmp_path / "cards.PNG").exists()
