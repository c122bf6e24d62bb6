"""Each file is printed, and compared with what Chromium shows."""

import base64
from io import BytesIO

import pytest
from art_room import seen, studio, svg
from browser import browser, page  # noqa: F401
from PIL import Image, ImageChops, ImageFilter

from cardwright.drawing.model import Box
from cardwright.project.folders import BUNDLED

SIDE = 300
GROUND = '<rect width="100" height="50" fill="gold"/>'
FADE = '<stop stop-color="red"/><stop offset="1" stop-color="blue" stop-opacity="0.1"/>'
STOPS = '<stop stop-color="red"/><stop offset=".5" stop-color="#fff"/><stop offset="1"/>'
ALL = '<rect x="5" y="5" width="90" height="90" {}/>'
ZIGZAG = 'd="M12 {0}l25 -14 25 14 25 -14" fill="none" stroke="navy" stroke-width="9"'


def data(kind, content):
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def bitmap(kind, orientation=1):
    image, exif = Image.new("RGB", (400, 200), "teal"), Image.Exif()
    image.paste((255, 120, 0), (0, 0, 200, 100))
    exif[0x0112] = orientation
    image.save(content := BytesIO(), kind, exif=exif)
    return data(f"image/{kind}", content.getvalue())


CINZEL = data("font/ttf", (BUNDLED / "fonts/cinzel/Cinzel-Bold.ttf").read_bytes())
INNER = data("image/svg+xml", svg('<circle cx="50" cy="50" r="45" fill="plum"/>').encode())
BODIES = {
    "thick dashes": '<circle cx="50" cy="50" r="35" fill="none" stroke="red" stroke-width="20"'
    ' stroke-dasharray="9 5"/>',
    "dash offset": '<path d="M0 50H100" stroke="red" stroke-width="60" stroke-dasharray="20 9 4"'
    ' stroke-dashoffset="13"/>',
    "caps and joins": f"<path {ZIGZAG.format(28)}/>"
    f'<path {ZIGZAG.format(58)} stroke-linecap="square" stroke-linejoin="bevel"/>'
    f'<path {ZIGZAG.format(88)} stroke-linecap="round" stroke-linejoin="round"/>',
    "mitre limit": '<g fill="none" stroke="red" stroke-width="12"><path d="M5 10 60 22 5 34"/>'
    '<path d="M5 60 60 72 5 84" stroke-miterlimit="9"/></g>',
    "paint order": '<circle cx="50" cy="50" r="30" fill="gold" stroke="blue" stroke-width="24"'
    ' paint-order="stroke"/>',
    "clear stroke": '<circle cx="50" cy="50" r="30" fill="gold" stroke="blue" stroke-width="24"'
    ' stroke-opacity=".4" fill-opacity=".8"/>',
    "fading gradient": f'{GROUND}<linearGradient id="g">{FADE}</linearGradient>'
    + ALL.format('fill="url(#g)"'),
    "radial focus": f'<radialGradient id="g" fx=".25" fy=".3">{STOPS}</radialGradient>'
    + ALL.format('fill="url(#g)"'),
    "reflected gradient": f'<linearGradient id="g" x2=".3" spreadMethod="reflect">{STOPS}'
    "</linearGradient>" + ALL.format('fill="url(#g)"'),
    "repeated radial": f'<radialGradient id="g" r=".25" spreadMethod="reflect">{STOPS}'
    "</radialGradient>" + ALL.format('fill="url(#g)"'),
    "gradient stroke": f'<linearGradient id="g">{STOPS}</linearGradient>'
    + ALL.format('fill="none" stroke="url(#g)" stroke-width="30"'),
    "group opacity": f'{GROUND}<g opacity=".5"><circle cx="40" cy="50" r="30" fill="red"/>'
    '<circle cx="60" cy="50" r="30" fill="blue"/></g>',
    "blend": f'{GROUND}<circle cx="50" cy="50" r="40" fill="cyan"'
    ' style="mix-blend-mode:multiply"/>',
    "mask": f'<linearGradient id="g">{STOPS}</linearGradient><mask id="m"><circle cx="50" cy="50"'
    ' r="45" fill="url(#g)"/></mask>' + ALL.format('fill="green" mask="url(#m)"'),
    "clip with a hole": '<clipPath id="c"><path clip-rule="evenodd"'
    ' d="M0 0H80V80H0ZM20 20H60V60H20Z"/>'
    "</clipPath>" + ALL.format('clip-path="url(#c)"'),
    "clip of two shapes": '<clipPath id="c"><circle cx="35" cy="50" r="30"/>'
    '<path d="M40 30V70H95V30Z"/></clipPath>' + ALL.format('clip-path="url(#c)"'),
    "pattern": '<pattern id="p" width="20" height="20" patternUnits="userSpaceOnUse"'
    ' patternTransform="rotate(30)"><rect width="10" height="20" fill="red"/></pattern>'
    + ALL.format('fill="url(#p)"'),
    "markers": '<marker id="a" viewBox="0 0 10 10" refX="5" refY="5"'
    ' markerWidth="5" markerHeight="5"'
    ' orient="auto-start-reverse"><path d="M0 0 10 5 0 10z" fill="context-stroke"/></marker>'
    '<path d="M20 80 50 20 80 70" fill="none" stroke="red" stroke-width="5"'
    ' style="marker:url(#a)"/>',
    "blur": '<filter id="f"><feGaussianBlur stdDeviation="3"/></filter>'
    '<circle cx="50" cy="50" r="35" filter="url(#f)"/>',
    "drop shadow": '<filter id="f"><feDropShadow dx="6" dy="6" stdDeviation="1"/></filter>'
    '<circle cx="45" cy="45" r="35" fill="gold" style="filter: url(#f)"/>',
    "css": "<style>/* a */ g > .a{fill:red} g circle:first-child{fill:blue !important}"
    ' [id=z]{fill:hsl(120,100%,25%)}</style><g><circle r="50" style="fill:red"/>'
    '<rect class="a b" x="50" width="50" height="50"/></g><circle id="z" cx="50" cy="80" r="20"/>',
    "css variables": "<style>:root{--ink: teal; --edge:#f80} rect{fill:var(--ink);"
    "stroke:var(--other, red);stroke-width:8px}</style>" + ALL.format(""),
    "css colours": '<rect width="50" height="99" fill="rgb(255 0 0 / 50%)"/>'
    '<rect x="50" width="50" height="50" fill="hsl(200deg 100% 40%)"/>'
    '<rect x="50" y="50" width="50" height="50" fill="#00f8"/>',
    "css transform": '<rect x="25" y="25" width="50" height="50"'
    ' style="transform: rotate(45deg) translate(5px, 9px); transform-origin: 50px 50px"/>',
    "text": f"<style>@font-face{{font-family:Cinzel;font-weight:700;src:url({CINZEL})}}</style>"
    '<text x="50" y="45" font-family="Cinzel" font-weight="700"'
    ' font-size="36" text-anchor="middle">'
    'Hail<tspan x="50" dy="40" fill="red" stroke="blue">12</tspan></text>',
    "nested svg": '<svg x="10" y="10" width="80" height="40" viewBox="0 0 10 10"'
    ' preserveAspectRatio="xMidYMax slice"><circle cx="5" cy="5" r="5" fill="red"/></svg>',
    "use": '<symbol id="s" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"'
    ' fill="currentColor"/></symbol>'
    '<use xlink:href="#s" width="50" height="50" color="red"/>'
    '<use href="#s" x="50" y="20" width="40" height="80" transform="skewY(9)"/>',
    "png": f'<image href="{bitmap("png")}" width="100" height="100"/>',
    "turned jpeg": f'<image xlink:href="{bitmap("jpeg", 6)}" width="100" height="100"/>',
    "svg in svg": f'<image href="{INNER}" x="20" width="80" height="80"/>',
}
FILES = {name: svg(body) for name, body in BODIES.items()} | {
    "inches": svg('<rect width="48" height="72pt" rx="3mm"/>', 'width="1in" height="25.4mm"'),
    "wide view": svg(ALL.format(""), 'width="90" height="90" viewBox="-50 0 200 100"'),
    "inkscape": '<?xml version="1.0" encoding="UTF-8" standalone="no"?>\n<!-- Créé -->'
    + svg(
        '<sodipodi:namedview pagecolor="#ff0000"/><defs><linearGradient id="a" inkscape:collect='
        f'"always">{FADE}</linearGradient><linearGradient id="b" xlink:href="#a"'
        ' x1="0" x2="60" y2="9"'
        ' gradientUnits="userSpaceOnUse" gradientTransform="translate(0,200)"/></defs>'
        '<g inkscape:groupmode="layer" transform="translate(0,-200)"><path sodipodi:type="star"'
        ' d="m 9,209 40,5 -9,40 z" style="fill:url(#b);stroke:#000000;stroke-width:4.26px;'
        "stroke-dasharray:none;font-variation-settings:normal;-inkscape-stroke:none;"
        'vector-effect:none"/></g><g style="display:none"><circle r="50"/></g>',
        'width="63mm" height="63mm" viewBox="0 0 63 63"'
        ' xmlns:inkscape="urn:i" xmlns:sodipodi="urn:s"',
    ),
    "illustrator": '<?xml version="1.0" encoding="iso-8859-1"?><!DOCTYPE svg ['
    '<!ENTITY ns_ai "urn:illustrator">]>'
    + svg(
        '<style type="text/css"><![CDATA[.st0{clip-path:url(#SVGID_2_);fill:#E6332A;'
        "stroke:#1D1D1B;stroke-width:9;stroke-miterlimit:10;}]]></style><switch>"
        '<foreignObject requiredExtensions="&ns_ai;" width="1" height="1"><i:pgfRef/>'
        "</foreignObject>"
        '<g i:extraneous="self"><defs><circle id="SVGID_1_" cx="50" cy="50" r="45"/></defs>'
        '<clipPath id="SVGID_2_"><use xlink:href="#SVGID_1_" style="overflow:visible;"/></clipPath>'
        '<polygon class="st0" points="0,9 99,30 40,99 "/></g></switch>',
        'xmlns:i="&ns_ai;" x="0px" y="0px" viewBox="0 0 100 100" xml:space="preserve"'
        ' style="enable-background:new 0 0 100 100;"',
    ),
}


def printed_and_shown(folder, tab, text):
    art, box = studio(folder, {"p.svg": text}), Box(0, 0, 3 * SIDE, 3 * SIDE)
    printed = seen(art.picture("p.svg", box, ""), 3 * SIDE, 3 * SIDE).reduce(3)
    tab.set_content(
        f'<img width={SIDE} height={SIDE} src="{data("image/svg+xml", text.encode())}">'
    )
    shown = Image.open(BytesIO(tab.locator("img").screenshot())).convert("RGB")
    return printed, shown, art.warnings("p.svg", box)


def share_unlike(first, second):
    """Of the pixels. A slight blur forgives the two programs' ways with edges."""
    first, second = (image.filter(ImageFilter.BoxBlur(2)) for image in (first, second))
    red, green, blue = ImageChops.difference(first, second).split()
    return sum(ImageChops.lighter(red, ImageChops.lighter(green, blue)).histogram()[40:]) / SIDE**2


@pytest.mark.parametrize("name", FILES)
def test_a_file_prints_as_chromium_shows_it(tmp_path, page, name):  # noqa: F811
    printed, shown, warnings = printed_and_shown(tmp_path, page, FILES[name])
    assert share_unlike(shown, Image.new("RGB", shown.size, "white")) > 0.05
    # Each program measures a curve in its own way, so its last dashes drift by a pixel.
    assert share_unlike(printed, shown) < (0.03 if name == "thick dashes" else 0.003)
    assert warnings == []
