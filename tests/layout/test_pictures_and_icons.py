"""Coloured icons, fitting pictures, fades, polygons, and outlines and shadows of text."""

import math
from io import BytesIO

import pytest
from art_room import BLACK, BLUE, GREEN, RED, WHITE, near, svg
from layout_workbench import drawn, rasters, shapes
from PIL import Image, ImageChops, ImageDraw
from pypdf import PdfReader

from cardwright.press.pdf import pdf_bytes

BOX = "box: [20pt, 20pt, 100pt, 100pt]"
DIE = '<rect width="100" height="100" rx="15" fill="{}"/><circle cx="50" cy="50" r="15" fill="{}"/>'
DISC = '<circle cx="50" cy="50" r="50" fill="{}"/>'


def printed(root, *elements, card=None, art=(), before=""):
    """At one pixel to the point. `art` has the files under art/."""
    for name, content in dict(art).items():
        (file := root / "art" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(content) if isinstance(content, str) else content.save(file)
    face = before + "elements:\n" + "".join(f"  - {{{element}}}\n" for element in elements)
    drawing, problems = drawn(root, face, card)
    assert not [problem for problem in problems if problem.severity == "error"]
    return rasters([drawing])[0]


def area_of(image, colour):
    return sum(count for count, own in image.getcolors(10**6) if near(own, colour, 30))


def inked(image):
    return ImageChops.invert(image).getbbox()


def disc(colour, size=(400, 400)):
    image = Image.new("RGBA", size)
    ImageDraw.Draw(image).ellipse((0, 0, *size), colour)
    return image


def halves():
    image = Image.new("RGB", (600, 300), BLUE)
    image.paste(RED, (0, 0, 300, 300))
    return image


def test_dice_in_text_keep_their_colours(tmp_path):
    art = {
        "spells/icons/red-die.svg": svg(DIE.format("red", "white")),
        "icons/Green Die.PNG": disc(GREEN),
        "icons/white-die.svg": svg(DIE.format("white", "black")),
        "spells/icons/black-die.svg": svg(DIE.format("black", "white")),
    }
    ground = "shape: rectangle, fill: blue"
    for name, colour in {"red": RED, "green": GREEN, "white": WHITE, "black": BLACK}.items():
        text = f'text: "{{{name}-die}}", size: 40pt, colour: yellow, {BOX}'
        assert area_of(printed(tmp_path, ground, text, art=art), colour) > 900


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.svg", svg(DISC.format("#231f20"))),
        (
            "a.svg",
            svg(
                '<circle cx="50" cy="50" r="30" fill="none"'
                ' stroke="currentColor" stroke-width="40"/>'
            ),
        ),
        ("a.svg", svg(f'<g opacity=".99">{DISC.format("black") * 2}</g>')),
        ("a.svg", svg('<circle cx="256" cy="256" r="256" fill="#fff"/>', 'viewBox="0 0 512 512"')),
        ("a.png", disc(BLACK)),
    ],
)
def test_a_silhouette_takes_the_texts_colour(tmp_path, name, content):
    image = printed(
        tmp_path, f'text: "{{a}}", size: 40pt, colour: blue, {BOX}', art={f"icons/{name}": content}
    )
    assert area_of(image, BLUE) > 900 and not area_of(image, BLACK)


@pytest.mark.parametrize(
    "art", [{"icons/a.svg": svg(DISC.format("red"))}, {"icons/a.png": disc(RED)}]
)
def test_only_fill_tints_a_coloured_icon(tmp_path, art):
    tokens = "tokens: {b: {icon: a, fill: blue}}\n"
    for element, colour in {
        'text: "{b}", size: 40pt': BLUE,
        "icon: a, fill: blue": BLUE,
        "icon: a, icon_colour: blue": RED,
        "icon: a": RED,
    }.items():
        assert area_of(printed(tmp_path, f"{element}, {BOX}", art=art, before=tokens), colour) > 900


def test_a_wide_icon_keeps_its_shape(tmp_path):
    art = {"icons/a.svg": svg('<rect width="90" height="30" fill="red"/>', 'viewBox="0 0 90 30"')}
    left, top, right, bottom = inked(
        printed(tmp_path, f'text: "{{a}}", size: 30pt, {BOX}', art=art)
    )
    assert bottom - top == pytest.approx((right - left) / 3, abs=2)


@pytest.mark.parametrize(
    ("element", "art", "red", "blue"),
    [
        ("", "p.png", 5000, 5000),
        ("focus: [0, 0.5],", "p.png", 10000, 0),
        ("fit: contain,", "p.png", 2500, 2500),
        ("focus: [0, 0.5],", {"file": "p.png", "focus": [1, 0.5]}, 0, 10000),
        ("fit: contain,", {"file": "p.png", "fit": "cover"}, 5000, 5000),
        ("", {"file": "p.png", "fit": "contain"}, 2500, 2500),
    ],
)
def test_fit_and_focus_and_the_card_has_the_last_word(tmp_path, element, art, red, blue):
    picture = f'picture: "{{{{ card.art }}}}", {element} {BOX}'
    image = printed(tmp_path, picture, card={"art": art}, art={"p.png": halves()})
    assert (area_of(image, RED), area_of(image, BLUE)) == pytest.approx((red, blue), abs=200)


@pytest.mark.parametrize(
    "art", ["cut-out.png", "cut-out.svg", "icons/own.png", "own", "anchor", "icons/anchor.svg"]
)
def test_an_icon_as_art_is_never_cropped(tmp_path, art):
    files = {
        "cut-out.png": disc(RED),
        "cut-out.svg": svg(DISC.format("red")),
        "icons/own.png": disc(RED),
    }
    picture = 'picture: "{{ card.art }}", fit: cover, radius: 5pt, box: [0, 20pt, 100%, 60pt]'
    left, top, right, bottom = inked(printed(tmp_path, picture, card={"art": art}, art=files))
    assert top > 20 and bottom < 80 and 40 < right - left < 60


def test_a_layouts_own_overlay_still_covers(tmp_path):
    picture = "picture: p.png, box: [20pt, 20pt, 100pt, 40pt]"
    assert inked(printed(tmp_path, picture, art={"p.png": disc(RED)})) == (20, 20, 120, 60)


def test_a_fade_darkens_what_is_beneath_it(tmp_path):
    fade = f"shape: rectangle, {BOX}, fill: {{stops: [transparent, [black, 1, 0.8]]}}"
    image = printed(tmp_path, "shape: rectangle, fill: red", fade)
    for y in (22, 45, 70, 117):
        assert near(image.getpixel((70, y)), (255 * (1 - 0.8 * (y - 20) / 100), 0, 0), 5)
    assert image.getpixel((70, 125)) == RED


@pytest.mark.parametrize(
    ("properties", "area"),
    [
        ("sides: 3", math.sqrt(3) / 4 * 100**2),
        ("sides: 6", 3 * math.sqrt(3) / 2 * 50**2),
        ("sides: 4, star: 0.5", 8 * 50 * 25 * math.sin(math.pi / 4) / 2),
        ("points: [[0, 0], [1, 0], [0, 0.5]]", 2500),
    ],
)
def test_polygons(tmp_path, properties, area):
    face, _ = drawn(tmp_path, f"elements: [{{shape: polygon, {properties}, fill: red, {BOX}}}]")
    corners = [segment[1:] for segment in shapes(face.items)[0].outline[:-1]]
    pairs = zip(corners, [*corners[1:], corners[0]], strict=True)
    assert sum(a * d - b * c for (a, b), (c, d) in pairs) / 2 == pytest.approx(area)


@pytest.mark.parametrize(
    "properties",
    ["sides: 2", "sides: 4.5", "points: [[0, 0], [1, 1]]", "points: [[0, 0], [1, 1], [50, 0]]"],
)
def test_a_polygon_that_cannot_be_is_an_error_at_its_line(tmp_path, properties):
    _, (problem,) = drawn(tmp_path, f"elements:\n  - {{shape: polygon, {properties}, fill: red}}")
    assert (problem.severity, problem.line) == ("error", 2)


def test_an_outline_and_a_shadow_reach_as_far_as_they_say(tmp_path):
    text = f"text: HH, size: 40pt, colour: blue, {BOX}"
    left, top, right, bottom = inked(plain := printed(tmp_path, text))
    both = printed(
        tmp_path, f"{text}, outline: red, outline_width: 3pt, shadow: lime, shadow_offset: 5pt"
    )
    assert inked(both) == pytest.approx((left - 3, top - 3, right + 8, bottom + 8), abs=1)
    assert area_of(both, BLUE) == pytest.approx(area_of(plain, BLUE), rel=0.1)
    assert area_of(both, RED) > 300 and area_of(both, GREEN) > 200


def test_a_paragraph_has_its_own_outline_and_the_pdf_has_its_words_once(tmp_path):
    paragraphs = "[{text: Spark, outline: red, shadow: red}, {text: Flame}]"
    face, _ = drawn(tmp_path, f"elements: [{{text: {paragraphs}, size: 25pt, {BOX}}}]")
    (image,) = rasters([face])
    assert area_of(image.crop((0, 0, 180, 50)), RED) and not area_of(
        image.crop((0, 55, 180, 99)), RED
    )
    assert PdfReader(BytesIO(pdf_bytes([face]))).pages[0].extract_text().split() == [
        "Spark",
        "Flame",
    ]
