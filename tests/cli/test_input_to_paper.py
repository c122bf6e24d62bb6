"""From files as people bring them to what is on the printed page."""

import io

import pypdf
import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from layout_workbench import letters
from past_limits import CARDS, CSV, ODS, XLSX, face, plant
from PIL import Image
from workbooks import delimited, ods, xlsx

from cardwright.cli import main
from cardwright.games.loading import load_game
from cardwright.layout import Designer
from cardwright.press.raster import rasterise

TYPED = [
    "Salt & Iron cost <3. Ask R&D.",
    "{{ 7*7 }}",
    "+1",
    "007",
    "No",
    "Żółć ★ Věž",
    "Ωμέγα Волк",
]
WORDS = face(
    {"text": "{{ card.rules_markup | markup }}", "style": "body", "inset": "4mm", "size": "9pt"}
)
PICTURE = face({"picture": "{{ card.art }}"})
RED, BLUE = (220, 30, 30), (30, 30, 220)


@pytest.fixture
def printed(tmp_path, capsys):
    def printed(files):
        """The exit code, the messages and the PDF."""
        pdf = tmp_path / "out.pdf"
        root = plant(tmp_path / "Mes jeux à moi", {CARDS: ""} | files)
        with pytest.raises(SystemExit) as leaving:
            main(["-C", str(root), "print", "game", "--mode", "fronts", "-o", str(pdf)])
        output = "".join(capsys.readouterr())
        return leaving.value.code, output, pdf.read_bytes() if pdf.exists() else b""

    return printed


def text_of(pdf):
    return " ".join(pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range().split())


ROWS = [["Name", "Text"], *([f"C{n}", text] for n, text in enumerate(TYPED))]


@pytest.mark.parametrize(
    "files",
    [
        {
            CARDS: "".join(
                f"- name: {a}\n  text: {b.replace('{{ 7*7 }}', repr(b))}\n" for a, b in ROWS[1:]
            )
        },
        {CSV: delimited(ROWS, ";").encode("utf-16")},
        {XLSX: xlsx({"a": ROWS})},
        {ODS: ods({"a": ROWS})},
    ],
    ids=["yaml", "csv", "xlsx", "ods"],
)
def test_text_is_printed_as_typed(printed, files):
    code, _, pdf = printed(WORDS | files)
    assert code == 0
    assert [text for text in TYPED if text not in text_of(pdf)] == []


def test_a_quantity_column_sets_the_copies(printed):
    _, _, pdf = printed(WORDS | {CSV: "name,text,Qty\nA,Thrice,3\nB,Never,0\nC,Once,"})
    assert [text_of(pdf).count(word) for word in ("Thrice", "Never", "Once")] == [3, 0, 1]


def test_a_glyph_that_no_font_has_is_named(printed):
    code, output, pdf = printed(WORDS | {CSV: "name,text\nImp,fine\nDragon,龍"})
    assert (code, pdf) == (1, b"")
    assert "b.csv:3: Dragon" in output and "U+9F8D" in output


def test_pasted_no_break_spaces_are_named_as_the_cause(printed):
    text = "\xa0".join(["Pasted from a web page"] * 4).replace(" ", "\xa0")
    code, output, _ = printed(WORDS | {CSV: f"name,text\nImp,{text}"})
    assert code == 1 and "Imp" in output and "no-break spaces" in output


def saved(image, kind, **options):
    content = io.BytesIO()
    image.save(content, kind, **options)
    return content.getvalue()


def upright(size=(500, 700)):
    """Red above blue."""
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0], size[1] // 2))
    return image


def from_a_phone():
    exif = Image.Exif()
    exif[0x0112] = 6  # Turn a quarter clockwise to view.
    return saved(upright().rotate(90, expand=True), "JPEG", exif=exif)


def half_clear():
    image = upright().convert("RGBA")
    image.paste((0, 0, 0, 0), (0, 350, 500, 700))
    return saved(image, "PNG")


SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 7">
<rect width="5" height="7" fill="#1e1edc"/><rect width="5" height="3.5" fill="#dc1e1e"/></svg>"""


@pytest.mark.parametrize(
    ("name", "make", "top", "bottom"),
    [
        ("phone.JPG", from_a_phone, RED, BLUE),
        ("cmyk.jpg", lambda: saved(upright().convert("CMYK"), "JPEG"), RED, BLUE),
        ("palette.png", lambda: saved(upright().quantize(), "PNG"), RED, BLUE),
        ("grey.png", lambda: saved(upright().convert("L"), "PNG"), (87,) * 3, (52,) * 3),
        ("clear.png", half_clear, RED, (255,) * 3),
        ("web.webp", lambda: saved(upright(), "WEBP"), RED, BLUE),
        ("drawn.svg", lambda: SVG, RED, BLUE),
        ("large.jpg", lambda: saved(upright((4000, 6000)), "JPEG"), RED, BLUE),
    ],
)
def test_a_picture_looks_as_it_does_in_a_viewer(printed, name, make, top, bottom):
    sheet = f"name,picture,copies\nImp,{name.split('.')[0]},9"
    code, output, pdf = printed(PICTURE | {CSV: sheet, f"art/photos/{name}": make()})
    assert code == 0 and "warning" not in output
    # The middle card of nine is in the middle of the page.
    page = rasterise(pdf, 0, 36).convert("RGB")
    for offset, colour in ((-30, top), (30, bottom)):
        seen = page.getpixel((page.width // 2 + 20, page.height // 2 + offset))
        assert seen == pytest.approx(colour, abs=12)
    images = pypdf.PdfReader(io.BytesIO(pdf)).pages[0].images
    assert all(image.image.width < 1500 for image in images)


@pytest.mark.parametrize(
    ("files", "code", "words"),
    [
        ({"art/a.png": saved(upright((250, 350)), "PNG")}, 0, "dpi"),
        ({"art/a.png": saved(upright(), "PNG")[:200]}, 1, "damaged"),
        ({}, 1, "no picture 'a.png'"),
    ],
    ids=["small", "broken", "missing"],
)
def test_a_poor_picture_names_its_card(printed, files, code, words):
    result = printed(PICTURE | files | {CSV: "name,art\nAsh Imp,a.png"})
    assert result[0] == code
    assert any("Ash Imp" in line and words in line for line in result[1].splitlines())


@settings(max_examples=40)
@given(st.text(" ab1Ж★&<>#%|/()[]:;.,+=~^_`", min_size=1, max_size=24))
def test_no_character_is_lost_between_a_cell_and_the_face(tmp_path_factory, typed):
    files = WORDS | {CARDS: "", CSV: delimited([["name", "text"], ["Imp", f"a{typed}"]])}
    game = load_game("game", project=plant(tmp_path_factory.mktemp("any"), files))
    drawing = Designer(game).face(game.cards["imp"])
    assert letters(drawing.items) == f"a{typed}".replace(" ", "")
