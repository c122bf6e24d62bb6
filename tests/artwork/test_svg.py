import base64
from io import BytesIO

import pytest
from art_room import BLACK, BLUE, RED, SQUARE, WHITE, leaves, near, seen, studio, svg
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from pypdf import PdfReader

from cardwright.artwork import ArtError
from cardwright.artwork.svg import read_vector
from cardwright.drawing.model import Drawing
from cardwright.press.pdf import pdf_bytes

LEFT = '<rect width="50" height="100" fill="red"/>'
STOPS = '<stop stop-color="red" offset=".4"/><stop style="stop-color:#00f" offset="60%"/>'
DOUBLING = "".join(
    f'<g id="g{n}"><use href="#g{n + 1}"/><use href="#g{n + 1}"/></g>' for n in range(20)
)


def page(tmp_path, text):
    art = studio(tmp_path, {"p.svg": text})
    assert art.warnings("p.svg", SQUARE) == []
    return seen(art.picture("p.svg", SQUARE, ""))


@pytest.mark.parametrize(
    "body",
    [
        LEFT,
        '<rect width="50%" height="100%" rx="5" style="fill: rgb(255, 0, 0)" fill="blue"/>',
        '<circle cx="25" cy="50" r="20" fill="#f00"/>',
        LEFT.replace("red", "rgb(255 0 0 / 100%)"),
        LEFT.replace("red", "RGBA(100%, 0%, 0%, 1)"),
        LEFT.replace("red", "hsl(0deg 100% 50%)"),
        '<g fill="red"><rect width="50" height="100" fill=""/></g>',
        '<ellipse cx="25" cy="50" rx="10" ry="40" color="red" fill="currentColor"/>',
        '<polygon points="0,0 60,50 0,100" fill="red"/>',
        '<path d="M5 50a20 20 0 0 1 40 0q-20 40 -40 0z" fill="red"/>',
        '<line x1="25" x2="25" y2="100" stroke="red" stroke-width="20"/>',
        '<g transform="scale(10)"><path d="M1 0V10" stroke="red" stroke-width="4"/></g>',
        '<g fill="red" transform="rotate(180 50 50)"><rect x="50" width="50" height="99"/></g>',
        '<style>#b{fill:red} .a, p{fill:blue}</style><path id="b" class="a" d="M0 0H50V99H0"/>',
        '<defs><path id="r" d="M50 0H99V99H50"/></defs><use xlink:href="#r" x="-50" fill="red"/>',
        '<symbol id="s" viewBox="0 0 1 1"><path d="M0 0H1V1H0" fill="red"/></symbol>'
        '<use href="#s" width="50" height="100"/>',
        '<rect width="100" height="100" fill="red" clip-path="url(#c)"/>'
        '<clipPath id="c"><rect width="50" height="100" fill="none"/></clipPath>',
        '<path d="M0 0H99V99H0ZM50 9H90V90H50Z" fill="red" fill-rule="evenodd"/>',
        f'{LEFT}<g display="none"><text>a</text></g><path d="M0 0H99V99H0" visibility="hidden"/>',
        f'<switch><foreignObject requiredExtensions="x"/><g>{LEFT}</g></switch>',
    ],
)
def test_ways_to_paint_the_left_red(tmp_path, body):
    image = page(tmp_path, svg(body))
    assert near(image.getpixel((25, 50)), RED)
    assert near(image.getpixel((75, 50)), WHITE)


def test_a_size_in_inches_is_96_units_each(tmp_path):
    image = page(tmp_path, svg('<rect width="48" height="96"/>', 'width="1in" height="25.4mm"'))
    assert (image.getpixel((48, 97)), image.getpixel((52, 97))) == (BLACK, WHITE)


def test_opacities_multiply(tmp_path):
    body = '<g opacity=".5"><rect width="100" height="100" fill-opacity="50%"/></g>'
    assert near(page(tmp_path, svg(body)).getpixel((50, 50)), (191, 191, 191), 2)


@pytest.mark.parametrize(
    ("gradient", "red", "blue"),
    [
        (f'<linearGradient id="g">{STOPS}</linearGradient>', (20, 50), (80, 50)),
        (
            f'<linearGradient id="s">{STOPS}</linearGradient>'
            '<linearGradient id="g" href="#s" gradientTransform="rotate(90)"/>',
            (80, 32),
            (20, 68),
        ),
        (
            f'<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="100" x2="0">{STOPS}'
            "</linearGradient>",
            (80, 50),
            (20, 50),
        ),
        # In a box twice as wide as high, the same distance reaches farther along it upward.
        (f'<radialGradient id="g">{STOPS}</radialGradient>', (68, 50), (50, 32)),
    ],
)
def test_gradients(tmp_path, gradient, red, blue):
    image = page(tmp_path, svg(f'{gradient}<rect y="25" width="100" height="50" fill="url(#g)"/>'))
    assert near(image.getpixel(red), RED)
    assert near(image.getpixel(blue), BLUE)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ('<text y="20" font-family="Papyrus, serif">Hail</text>', "the font 'Papyrus'"),
        ('<image href="other.png" width="9" height="9"/>', "outside it (other.png)"),
        ('<use href="other.svg#a"/>', "outside it (other.svg#a)"),
        ("<style>@import 'other.css';</style>", "style sheet"),
        ("<style>path:nth-child(2) {fill: red}</style>", ":nth-child"),
        ('<circle r="9" fill="oklch(0.6 0.25 29)"/>', "oklch"),
        ('<g style="--a:red"/><circle style="--a:blue;fill:var(--a)" r="9"/>', "var("),
        ('<foreignObject width="9" height="9"><p>Hail</p></foreignObject>', "HTML"),
    ],
)
def test_what_cannot_be_drawn_is_reported(tmp_path, body, words):
    (warning,) = studio(tmp_path, {"p.svg": svg(LEFT + body)}).warnings("p.svg", SQUARE)
    assert words in warning
    assert "p.svg" in warning


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("<svg>\n<g></svg>", "line 2"),
        ("<html/>", "not SVG"),
        (svg('<image href="a.png"/>'), "nothing to draw. It has a link"),
        (svg(LEFT, 'viewBox="0 0 9000 9"'), "no proper size"),
        (svg("<g>" * 61 + LEFT + "</g>" * 61), "too many parts"),
        (svg(DOUBLING), "too many parts"),
        (svg('<image href="data:image/png;base64,AAAA"/>'), "a bitmap in p.svg"),
        (svg('<g id="a"><use href="#a"/></g>'), "holds itself"),
        ('<!DOCTYPE svg [<!ENTITY e SYSTEM "other.txt">]><svg>&e;</svg>', "broken"),
    ],
)
def test_an_unusable_file_is_an_error(tmp_path, text, words):
    with pytest.raises(ArtError, match=words):
        studio(tmp_path, {"p.svg": text}).picture("p.svg", SQUARE, "")


@given(
    st.sampled_from(["path", "rect", "circle", "polygon", "use", "svg"]),
    st.dictionaries(
        st.sampled_from(["d", "r", "width", "height", "points", "transform", "fill", "viewBox"]),
        st.lists(st.sampled_from([*"MLAz(),%# ", "1", "-2", "1e999", "scale", "url"])).map("".join),
    ),
)
def test_a_strange_element_never_spoils_the_rest(name, attributes):
    element = f"<{name} " + " ".join(f'{key}="{text}"' for key, text in attributes.items()) + "/>"
    picture = read_vector(svg(LEFT + element).encode(), "p.svg").filling(SQUARE, (0.5, 0.5))
    assert leaves(picture)[0].fill == (1, 0, 0)


def pdf_of(folder, body):
    picture = studio(folder, {"p.svg": svg(body)}).picture("p.svg", SQUARE, "")
    return pdf_bytes([Drawing(100, 100, (picture,))])


def test_thick_dashes_keep_their_gaps(tmp_path):
    body = '<path d="M0 50H100" stroke="red" stroke-width="40" stroke-dasharray="10"/>'
    image = page(tmp_path, svg(body))
    assert [image.getpixel((x, 50)) for x in (5, 15, 25, 35)] == [RED, WHITE, RED, WHITE]


def test_gradients_masks_and_text_stay_vector_and_the_same_each_time(tmp_path):
    body = (
        f'<linearGradient id="g">{STOPS}</linearGradient><mask id="m"><circle r="70" fill="#fff"/>'
        '</mask><rect width="99" height="99" fill="url(#g)" mask="url(#m)"/>'
        '<text y="90">Hail</text>'
    )
    pdf = pdf_of(tmp_path / "one", body)
    written = PdfReader(BytesIO(pdf)).pages[0].extract_text().replace(" ", "")
    assert b"/Image " not in pdf and "Hail" in written
    assert pdf == pdf_of(tmp_path / "two", body)


def test_a_filter_is_drawn_at_print_resolution_however_small_the_files_units(tmp_path):
    body = '<filter id="f"><feOffset/></filter><circle r="2" filter="url(#f)"/>'
    art = studio(tmp_path, {"p.svg": svg(body, 'viewBox="0 0 2 2"')})
    (picture,) = leaves(art.picture("p.svg", SQUARE, ""))
    assert Image.open(BytesIO(picture.content)).width == pytest.approx(100 / 72 * 400, abs=1)


@pytest.mark.parametrize(
    "body",
    [
        '<image href="{file}" width="100" height="100"/>',
        '<image xlink:href="blue.png" width="100" height="100"/>',
        '<g id="blue.png"/><image href="#blue.png" width="100" height="100"/>',
        '<filter id="f"><feImage href="#blue.png"/></filter><circle r="99" filter="url(#f)"/>',
    ],
)
def test_no_other_file_is_read(tmp_path, monkeypatch, body):
    monkeypatch.chdir(tmp_path)
    for name in ("blue.png", "#blue.png"):
        Image.new("RGB", (9, 9), BLUE).save(name)
    art = studio(tmp_path, {"p.svg": svg(LEFT + body.format(file=tmp_path / "blue.png"))})
    assert seen(art.picture("p.svg", SQUARE, "")).getpixel((75, 50)) == WHITE
    assert "outside it" in art.warnings("p.svg", SQUARE)[0]


def test_an_embedded_photograph_loses_its_metadata(tmp_path):
    exif = Image.Exif()
    exif[0x013B] = "Secret Author"
    Image.new("RGB", (9, 9), BLUE).save(jpeg := BytesIO(), "JPEG", exif=exif)
    link = f"data:image/jpeg;base64,{base64.b64encode(jpeg.getvalue()).decode()}"
    pdf = pdf_of(tmp_path, f'<image href="{link}" width="100" height="100"/>')
    assert b"/DCTDecode" in pdf and b"Secret" not in pdf
