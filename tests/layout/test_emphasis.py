import io

import pytest
from layout_workbench import drawn, rasters
from PIL import ImageOps
from pypdf import PdfReader

from cardwright.press.pdf import pdf_bytes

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
