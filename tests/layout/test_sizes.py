"""`sizes`: a text takes the first that fits."""

import pytest
from layout_workbench import drawn, runs

from cardwright.drawing.model import Box
from cardwright.layout.text import Paragraph, TextStyle, Typesetter
from cardwright.layout.text_boxes import smallest_type
from cardwright.project.folders import BUNDLED, Project


@pytest.mark.parametrize(("height", "size"), [(20, 14), (13, 11), (10.5, 9), (7, 7)])
@pytest.mark.parametrize(
    "sizes", ["[14pt, 11pt, 9pt, 7pt]", "\"{{ ['14pt', '11pt', '9pt', '7pt'] }}\""]
)
def test_the_first_size_that_fits_is_taken(tmp_path, sizes, height, size):
    text = f"{{text: Go, sizes: {sizes}, line_height: 1, height: {height}pt, width: 30mm}}"
    face, problems = drawn(tmp_path, f"elements: [{text}]")
    assert not problems
    assert [run.size for run in runs(face.items)] == [size]


def test_paragraphs_step_down_together_and_stay_at_their_last(tmp_path):
    face = """
        elements:
          - {height: 22pt, width: 30mm, line_height: 1, sizes: [14pt, 11pt, 8pt, 5pt], text: [
              {text: Rules}, {text: Story, sizes: [9pt, 7pt]}, {text: Number, size: 6pt}]}
    """
    assert [run.size for run in runs(drawn(tmp_path, face)[0].items)] == [8, 7, 6]


def test_the_smallest_size_is_that_of_visible_text():
    parts = [Paragraph("Go", TextStyle(size=9)), Paragraph(" ", TextStyle(size=4))]
    assert (
        smallest_type(Typesetter(Project(BUNDLED, BUNDLED)).fit(parts, Box(0, 0, 99, 99)).items)
        == 9
    )
