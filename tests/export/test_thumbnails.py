import pytest
from layout_workbench import spells

from cardwright.export.thumbnails import thumbnails

FACE = """elements: [{text: "{{ card.text | markup }}", left: 5mm, right: 5mm, height: 10mm}]"""


@pytest.mark.parametrize("text", ["Gain {nothing}.", "Far too long. " * 50])
def test_just_the_cards_that_cannot_be_drawn_have_no_picture(tmp_path, text):
    cards = [
        {"id": "olga", "name": "Olga, Master Thief", "text": text},
        {"id": "spark", "name": "Spark", "text": "Fine."},
        {"id": "imp", "name": "Imp", "text": text},
    ]
    pictures, (warning,) = thumbnails(spells(tmp_path, FACE, cards), ["olga", "spark", "imp"])
    assert list(pictures) == ["spark"] and "no picture of 2 of" in warning.message
