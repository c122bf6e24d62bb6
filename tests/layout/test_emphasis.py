import io
import shutil

import pytest
from layout_workbench import drawn, rasters, shapes
from PIL import ImageOps
from pypdf import PdfReader

from cardwright.press.pdf import pdf_bytes
from cardwright.project.folders import BUNDLED

# This family has only a regular face.
FACE = """\
elements: [{text: "{{ card.text | markup }}", font: Marcellus SC, size: 60pt, inset: 5mm}]
"""


def ink(root, text):
    drawing, problems = drawn(root, FACE, {"text": text})
    assert not problems
    return ImageOps.invert(rasters([drawing])[0].convert("L"))


def test_bold_shows_in_a_family_without_one(tmp_path):
    plain, bold = ink(tmp_path / "a", "I"), ink(tmp_path / "b", "**I**")
    assert sum(bold.tobytes()) > 1.2 * sum(plain.tobytes())


def test_italic_shows_in_a_family_without_one(tmp_path):
    def lean(image):
        _, top, _, bottom = image.getbbox()
        high, low = (
            image.crop((0, y, image.width, y + 1)).getbbox() for y in (top + 9, bottom - 9)
        )
        return high[0] - low[0]

    assert lean(ink(tmp_path / "a", "I")) == pytest.approx(0, abs=1)
    assert lean(ink(tmp_path / "b", "*I*")) > 3


def test_it_is_still_text(tmp_path):
    drawing, _ = drawn(tmp_path, FACE, {"text": "***Go***"})
    assert PdfReader(io.BytesIO(pdf_bytes([drawing]))).pages[0].extract_text().strip() == "Go"


def test_an_outline_follows_a_font_file_that_is_replaced(tmp_path):
    """The preview goes on running while a designer swaps the file."""

    def outlines(root, font):
        (root / "fonts").mkdir(parents=True, exist_ok=True)
        shutil.copy(BUNDLED / "fonts" / font, root / "fonts/own.ttf")
        face = "elements: [{text: Wyrm, font: Own, outline: red, inset: 5mm}]"
        files = {"fonts/fonts.yaml": "families: {Own: {regular: own.ttf}}"}
        return [shape.outline for shape in shapes(drawn(root, face, files=files)[0].items)]

    before = outlines(tmp_path / "a", "cinzel/Cinzel-Bold.ttf")
    after = outlines(tmp_path / "a", "rubik/Rubik-Bold.ttf")
    assert after == outlines(tmp_path / "b", "rubik/Rubik-Bold.ttf") != before
