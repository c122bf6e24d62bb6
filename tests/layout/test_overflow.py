import re

import pytest
from layout_workbench import drawn, letters, rasters, runs

from cardwright.drawing.model import MM
from cardwright.layout.caches import Cache

RULES = """\
elements:
  - {text: "{{ card.text | markup }}", box: [5mm, 20mm, 50mm, 36pt], valign: middle}
  - {shape: rectangle, top: 33mm, fill: black}
"""
WITH_STORY = """\
elements:
  - box: [5mm, 20mm, 50mm, 60pt]
    text: [{text: "{{ card.text }}"}, {shape: line, height: 20pt}, {text: Long ago.}]
"""
NAME = 'elements: [{text: "{{ card.name }}", box: [5mm, 5mm, 30mm, 8mm], wrap: false}]'


def to_cut(problem):
    return int(re.search(r"about (\d+) characters?,", problem.fix)[1])


def test_the_lines_to_cut_are_counted(tmp_path):
    # Three lines of 12 pt fill the box.
    _, (problem,) = drawn(tmp_path, RULES, {"text": "One\nTwo\nThree\nFour\nFive"})
    assert problem.fix.startswith(f"Cut 2 lines, about {len(' Four Five')} characters,")


@pytest.mark.parametrize(
    ("face", "field", "text"),
    [
        (RULES, "text", "Deal 2 damage to each foe, then draw a card. " * 4 + "Discard it."),
        (WITH_STORY, "text", "Deal 2 damage to each foe, then draw a card. " * 4 + "Discard it."),
        (NAME, "name", "Wilhelmina the Illimitable of Willowmill"),
    ],
)
def test_cutting_what_is_asked_is_enough_and_no_more(tmp_path, face, field, text):
    _, (problem,) = drawn(tmp_path / "whole", face, {field: text})
    cut = to_cut(problem)
    assert not drawn(tmp_path / "cut", face, {field: text[:-cut]})[1]
    assert drawn(tmp_path / "less", face, {field: text[: 8 - cut]})[1]


def test_a_box_too_low_for_any_text_asks_for_no_cut(tmp_path):
    _, (problem,) = drawn(tmp_path, RULES.replace("36pt", "5pt"), {"text": "One"})
    assert problem.fix.startswith("Not even one line fits")


def test_text_that_is_too_long_is_drawn_whole_with_its_end_on_red_above_all_else(tmp_path):
    drawing, _ = drawn(tmp_path, RULES, {"text": "One\nTwo\nThree\nFour\nFive"})
    assert letters(drawing.items) == "OneTwoThreeFourFive"
    assert 20 * MM < runs(drawing.items)[0].y < 20 * MM + 12
    (image,) = rasters([drawing])
    inside, outside = (image.getpixel((5 * MM + 8, 20 * MM + top + 1.5)) for top in (12, 48))
    assert min(inside[:3]) > 240 and outside[0] > 240 > 200 > outside[1]


def test_a_cache_holds_no_more_than_its_capacity():
    cache = Cache(3)
    for number in range(10):
        cache[number] = number
        assert cache[number] == number and len(cache) <= 3
