import pytest
from export_kit import (
    BOTTOM_LEFT,
    TOP_RIGHT,
    export,
    lay_on_its_side,
    listed,
    picture,
    press_profile,
    seen,
    set_cards,
)
from PIL import Image, ImageCms
from press_kit import find, page_image, reader, shade

from cardwright.press.inks import read_profile, separation
from cardwright.problems import InputError


@pytest.mark.parametrize(
    ("shop", "size", "inches", "upload"),
    [
        ("mpc", None, (2.5, 3.5), (822, 1122)),
        ("mpc", "63x88", (63 / 25.4, 88 / 25.4), (816, 1110)),
        ("tgc", None, (2.5, 3.5), (825, 1125)),
        ("tgc", "63x88", (63 / 25.4, 88 / 25.4), (825, 1125)),
    ],
)
def test_the_shops_size_with_the_card_in_the_middle(project, shop, size, inches, upload):
    set_cards(project, [{"name": "Giak", "quantity": 613}, {"name": "Cut", "quantity": 0}])
    exported = export(project, shop, card_size=size)
    [row] = listed(exported.folder)
    assert row["quantity"] == "613"
    assert any("holds 612" in problem.message for problem in exported.warnings) == (shop == "mpc")
    # The mark spans from a tenth of the card to three tenths.
    mark = [
        ((pixels / 300 - side) / 2 + side * share) * 25.4
        for share in (0.1, 0.3)
        for pixels, side in zip(upload, inches, strict=True)
    ]
    for side, green in (("face", 0), ("back", 128)):
        image = picture(exported.folder / row[side])
        assert (image.size, image.mode) == (upload, "RGB")
        assert image.getpixel((0, 0)) == image.getpixel((-1, -1)) == (shade(0), green, 0)
        assert find(image, (shade(0), green, 255), 300) == pytest.approx(mark, abs=0.1)


def test_a_size_that_the_shop_lacks_is_refused_with_the_numbers(project):
    with pytest.raises(InputError, match=r"59 x 86 mm.*57.15 x 88.9 mm: add --card-size bridge"):
        export(project, "tgc", card_size="japanese")
    assert not (project.root / "output").exists()


@pytest.mark.parametrize("whole_game", [False, True])
def test_a_landscape_cards_tops_share_an_edge(project, whole_game):
    set_cards(project, [{"name": "Giak"}])
    if whole_game:
        project.edit("carddb/tiny/game.yaml", "poker", "2.5 x 1.75 in")
    else:
        lay_on_its_side(project, "faces/unit", "backs/main")
    folder = export(project, "mpc", card_size=None if whole_game else "mini").folder
    face, back = picture(folder / "faces/giak.png"), picture(folder / "backs/main.png")
    assert face.size == back.size == (597, 822)
    assert (seen(face)[2], seen(back)[2]) == (BOTTOM_LEFT, TOP_RIGHT)


def inks_of(page):
    """Pillow undoes the rows' predictor, given them as a PNG."""
    [image] = [each.get_object() for each in page["/Resources"]["/XObject"].values()]
    assert (image["/ColorSpace"], image["/Filter"]) == ("/DeviceCMYK", "/FlateDecode")
    assert "/SMask" not in image
    size = image["/Width"], image["/Height"]
    return Image.frombytes("RGBA", size, image._data, "zip", "RGBA")


def most_ink(image):
    return max(sum(inks) for _, inks in image.getcolors(image.width * image.height)) / 2.55


def test_drivethru_gets_back_then_face_as_pdfx(project):
    black = "  - {shape: ellipse, fill: black, top: 40%, bottom: 40%}\n"
    veil = "  - {shape: ellipse, fill: navy, opacity: 0.5, top: 35%, bottom: 50%}\n"
    project.edit("layouts/tiny/faces/unit.yaml", "  - {text", f"{black}{veil}  - {{text")
    project.edit_cards('shade: "dc"', 'shade: "60"')
    [file] = export(project, "drivethru", "horde").files
    document = reader(file)
    assert document.pdf_header == "%PDF-1.4" and len(document.trailer["/ID"]) == 2
    info = document.metadata
    assert (info["/GTS_PDFXVersion"], info["/Trapped"]) == ("PDF/X-1a:2003", "/False")
    assert info.title == "The Horde" and info.creation_date and info.modification_date
    [intent] = document.root_object["/OutputIntents"]
    assert (intent["/S"], intent["/OutputConditionIdentifier"]) == ("/GTS_PDFX", "CGATS TR 001")
    assert "/ViewerPreferences" not in document.root_object
    for page in document.pages:
        assert list(page["/MediaBox"]) == list(page["/BleedBox"]) == [0, 0, 2.75 * 72, 3.75 * 72]
        assert list(page["/TrimBox"]) == [9, 9, 189, 261]
        assert list(page["/Resources"]) == ["/XObject"] and not {"/Group", "/ArtBox"} & set(page)
    # Three Giaks, which are bright red, and a Tower, which is dark. Backs have green in them.
    corners = [page_image(file, number, 10).getpixel((0, 0)) for number in range(8)]
    assert [(red > 170, green > 80) for red, green, _ in corners] == [
        *[(True, True), (True, False)] * 3,
        *[(False, True), (False, False)],
    ]
    face = inks_of(document.pages[1])
    assert len(document.pages) == 8 and face.size == (825, 1125)
    assert 238 < most_ink(face) <= 240
    assert face.getpixel((200, 600)) == pytest.approx((153, 102, 102, 255), abs=2)


def test_the_users_profile_is_used_and_embedded(project, tmp_path):
    set_cards(project, [{"name": "Giak", "shade": "ff"}])
    project.edit("layouts/tiny/backs/main.yaml", '"#{{ card.shade }}8000"', "silver")
    (tmp_path / "press.icc").write_bytes(press_profile())
    exported = export(project, "drivethru", icc=tmp_path / "press.icc", card_size="30x41mm")
    assert "30 x 41 mm" in exported.warnings[-1].message
    document = reader(exported.files[0])
    [intent] = document.root_object["/OutputIntents"]
    assert intent["/DestOutputProfile"].get_data() == press_profile()
    assert (intent["/DestOutputProfile"]["/N"], intent["/Info"]) == (4, "Grey (test)")
    trim = document.pages[0].trimbox
    assert (trim.width, trim.height) == pytest.approx((30 * 72 / 25.4, 41 * 72 / 25.4), abs=0.001)
    # Silver has a lightness of 77.7, and this press makes up the rest with each ink.
    assert inks_of(document.pages[0]).getpixel((0, 0)) == pytest.approx([0.223 * 255] * 4, abs=3)


def test_a_profile_that_pdfx_cannot_hold_is_refused(project, tmp_path):
    (tmp_path / "press.icc").write_bytes(press_profile()[:8] + b"\4" + press_profile()[9:])
    with pytest.raises(InputError, match="version 4 profile"):
        export(project, "drivethru", icc=tmp_path / "press.icc")
    assert not list(project.root.rglob("*.pdf"))


@pytest.mark.parametrize("with_profile", [False, True])
def test_no_colour_takes_more_than_240_percent_and_white_takes_none(tmp_path, with_profile):
    (tmp_path / "press.icc").write_bytes(press_profile())
    inks = separation(2.4, read_profile(tmp_path / "press.icc") if with_profile else None)
    levels = [*range(0, 60, 4), *range(60, 256, 13)]
    colours = bytes(level for r in levels for g in levels for b in levels for level in (r, g, b))
    printed = Image.frombytes("RGB", (len(colours) // 3, 1), colours).filter(inks)
    assert 235 < most_ink(printed) <= 240
    assert printed.getpixel((-1, 0)) == (0, 0, 0, 0)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"not a profile", "not an ICC profile"),
        (press_profile()[:400], "damaged"),
        (press_profile(b"scnr"), "not describe a printer"),
        (ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), "RGB, not CMYK"),
    ],
    ids=["text", "cut short", "scanner", "screen"],
)
def test_a_profile_that_is_not_a_presss_is_refused(tmp_path, content, message):
    (tmp_path / "press.icc").write_bytes(content)
    with pytest.raises(InputError, match=f"press.icc: .*{message}"):
        read_profile(tmp_path / "press.icc")
