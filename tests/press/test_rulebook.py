import re

import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from press_kit import MM, bookmarks, find, page_image, page_texts, side_on, text_of, tiny_project

from cardwright.api.building import build_game
from cardwright.drawing.model import Box
from cardwright.press.rulebook.columns import Slice, fill_columns
from cardwright.problems import InputError

BOOK = "carddb/tiny/rulebook.md"


@pytest.fixture
def project(tmp_path):
    return tiny_project(tmp_path)


def typeset(project, text):
    project.write(BOOK, text)
    build_game("tiny", project=project.root, settings={"paper": "a4", "mode": "gutterfold"})
    return project.root / "output/tiny/a4/rulebook.pdf"


def test_every_kind_of_block_is_set_without_its_signs(project):
    pdf = typeset(
        project,
        "---\ntitle: Hidden\n---\n<!-- A note to self -->\n# How to Play\n\n"
        "Some **bold**, *slanted* and un*believ*able words, `a*b*c`, 2 * 3, R&D <tags> and\n"
        "{{ 7*7 }}, with [a link](https://example.org/x) and <!-- secret --> more.\n\n"
        "## Turns\n\n3. Draw\n4. Fight\n   - left\n   - right\n\n> An **example**.\n\n---\n\n"
        "### Costs\n\n| Card | Price |\n|---|--:|\n| Giak | 1 |\n\n```\nName: Mine\n```\n",
    )
    assert text_of(pdf) == (
        "How to Play Some bold, slanted and unbelievable words, a*b*c, 2 * 3, R&D <tags> and"
        " {{ 7*7 }}, with a link (https://example.org/x) and more."
        " Turns 3. Draw 4. Fight • left • right An example. Costs Card Price Giak 1 Name: Mine"
        " Credits Made for a test. Set with Cardwright. Tiny Wars · Rules · unreleased 1 of 1"
    )
    assert [mark[:2] for mark in bookmarks(pdf)] == [
        (0, "How to Play"),
        (0, "Turns"),
        (1, "Costs"),
        (0, "Credits"),
    ]


def test_no_break_spaces_from_a_web_page_do_not_hide_the_structure(project):
    text = "# Rules\n\n## Turn\n\n1. Draw\n   - one\n\n> Say so\n".replace(" ", "\u00a0")
    assert text_of(typeset(project, text)).startswith("Rules Turn 1. Draw • one Say so Credits")


def test_a_long_book_loses_no_word_and_its_contents_and_bookmarks_are_right(project):
    chapters = [
        f"## Chapter {n}\n\n" + " ".join(f"w{n}x{word}" for word in range(260)) for n in range(6)
    ]
    rows = "".join(f"| row{n} | cell |\n" for n in range(130))
    pdf = typeset(project, "\n\n".join([*chapters, f"| Roll | Result |\n|-|-|\n{rows}"]))
    pages = page_texts(pdf)
    text = " ".join(pages)
    assert re.findall(r"w\dx\d+", text) == [f"w{n}x{w}" for n in range(6) for w in range(260)]
    assert re.findall(r"row(\d+)", text) == [str(n) for n in range(130)]
    assert text.count("Roll Result") >= 3
    marked = {title: page for _, title, page in bookmarks(pdf)}
    for n in range(6):
        (page,) = [at for at, words in enumerate(pages, 1) if f"Chapter {n} w{n}x0" in words]
        assert marked[f"Chapter {n}"] == page and f"Chapter {n} {page} " in pages[0]
    for number, words in enumerate(pages, 1):
        assert words.endswith(f"{number} of {len(pages)}")


def test_a_card_is_drawn_with_its_notes(project):
    project.edit("layouts/tiny/faces/unit.yaml", "left: 10%,", "note: Its corner, left: 10%,")
    pdf = typeset(project, "![A *fine* unit](card:kai-lord)")
    for words in ("Kai Lord 13", "Its corner", "A fine unit"):
        assert words in text_of(pdf)
    box, _ = side_on(page_image(pdf, 0, 50), 1, 50)
    assert (box[2] - box[0]) / (box[3] - box[1]) == pytest.approx(2.5 / 3.5, abs=0.02)


def test_a_landscape_card_is_drawn_upright_and_its_notes_follow(project):
    face = "layouts/tiny/faces/place.yaml"
    project.edit(face, "elements:", "size: 88.9 x 63.5 mm\nelements:")
    project.edit(face, "left: 10%,", "note: Corner, left: 10%,")
    pdf = typeset(project, "![](card:tower)")
    (left, top, right, bottom), (x, y) = side_on(page_image(pdf, 0, 50), 2, 50)
    assert (right - left) / (bottom - top) == pytest.approx(3.5 / 2.5, abs=0.04)
    assert ((x - left) / (right - left), (y - top) / (bottom - top)) == pytest.approx(
        (0.2, 0.2), abs=0.03
    )
    with pypdfium2.PdfDocument(pdf.read_bytes()) as document:
        text = document[0].get_textpage()
        note = text.get_charbox(text.search("Corner").get_next()[0])
        level = (document[0].get_height() - (note[1] + note[3]) / 2) / MM
    assert note[0] / MM < left and level == pytest.approx(y, abs=2)


def test_a_hebrew_book_starts_at_the_right(project):
    text = "# ספר\n\n7. ראשון\n\n" + "מילים רבות מאוד\n\n" * 30 + "אחרון"
    page = pypdfium2.PdfDocument(typeset(project, text).read_bytes())[0].get_textpage()
    number, first, last = (
        page.get_charbox(page.search(word).get_next()[0])[0] for word in ("7", "ראשון", "אחרון")
    )
    assert number > first > 105 * MM > last


def test_all_mistakes_are_told_with_their_lines(project):
    with pytest.raises(InputError) as caught:
        typeset(
            project, "# R\n\n![x](card:gaik)\n\n- a 龍\n\n![y](https://example.org/a.png)\n\n虎"
        )
    assert [problem.line for problem in caught.value.problems] == [3, 5, 7]
    assert "'giak'" in caught.value.problems[0].fix
    assert not (project.root / "output").exists()


def test_text_runs_ahead_of_a_figure_that_has_no_room_but_a_heading_does_not():
    text, figure, after = Slice((), 200), Slice((), 250, floats=True), Slice((), 40, before=5)
    heading, more = Slice((), 10, 5, keep=True, heading=(2, "Next")), Slice((), 10, 5)
    spots = fill_columns([text, figure, after, heading, more], Box(0, 0, 220, 300))
    assert [(spot.slice, spot.x) for spot in spots] == [
        (text, 0),
        (after, 0),
        (figure, 120),
        (heading, 120),
        (more, 120),
    ]


@given(
    st.lists(
        st.builds(
            Slice, st.just(()), st.floats(1, 120), st.floats(0, 20), st.booleans(), st.booleans()
        ),
        max_size=40,
    )
)
def test_pouring_keeps_the_order_and_the_page_and_overlaps_nothing(slices):
    spots = fill_columns(slices, Box(10, 10, 220, 300))
    assert [id(spot.slice) for spot in spots] == list(map(id, slices))
    for index, spot in enumerate(spots):
        assert spot.y >= 10 and spot.y + spot.slice.height <= 310.001
        for earlier in spots[:index]:
            assert earlier.page <= spot.page
            in_line = earlier.x == spot.x or earlier.slice.wide or spot.slice.wide
            if earlier.page == spot.page and in_line:
                assert earlier.y + earlier.slice.height <= spot.y + 0.001


@pytest.mark.parametrize(
    ("link", "pixels", "width"),
    [
        # A4 less 17 mm margins is 176 mm, in two columns 20 pt apart.
        ("map.png", 1200, (176 - 20 / 72 * 25.4) / 2),
        ('../../art/tiny/map.png "wide"', 1200, 176),
        # Two inches, at 150 dpi.
        ("map.png", 300, 50.8),
    ],
)
def test_a_picture_file_is_shown_whole_and_never_blurred(project, link, pixels, width):
    file = project.write("art/tiny/map.png", "")
    Image.new("RGB", (pixels, pixels // 3), (0, 200, 0)).save(file)
    pdf = typeset(project, f"![The table]({link})")
    left, top, right, bottom = find(page_image(pdf, 0, 50), (0, 200, 0), 50)
    assert (right - left, bottom - top) == pytest.approx((width, width / 3), abs=1.1)
    assert "The table" in text_of(pdf)
