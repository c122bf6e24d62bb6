"""Directions, line breaks, hyphens and emoji."""

import shutil
import subprocess
import sys
import unicodedata

import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from layout_workbench import drawn, letters, rasters, runs, shapes, texts

from cardwright.drawing.model import Box, Drawing, Group
from cardwright.layout.text import Paragraph, TextError, TextStyle, Typesetter
from cardwright.layout.text_boxes import smallest_type
from cardwright.press.pdf import pdf_bytes
from cardwright.project.folders import BUNDLED, Project

SETTERS = {
    code: Typesetter(Project(BUNDLED, BUNDLED), language=code)
    for code in (None, "de", "he", "cs", "tr", "xx")
}
STYLE = TextStyle(size=10)


def fitted(text, width=200, language=None, height=100, **style):
    parts = [Paragraph(text, STYLE._replace(**style))]
    return SETTERS[language].fit(parts, Box(0, 0, width, height))


def lines(*arguments, **style):
    found = {}
    for run in runs(fitted(*arguments, **style).items):
        found[run.y] = found.get(run.y, "") + "".join(texts([run]))
    return list(found.values())


def glyphs(text, **style):
    return [glyph for run in runs(fitted(text, **style).items) for glyph in run.glyphs()]


@pytest.mark.parametrize(
    ("text", "language", "align", "at_right"),
    [
        ("שלום", None, "start", True),
        ("שלום", None, "end", False),
        ("שלום", None, "left", False),
        ("Peace", None, "end", True),
        ("Peace", "he", "start", False),
        ("Magic הוא משחק", None, "start", False),
        ("Magic הוא משחק", "he", "start", True),
        ("12", "he", "start", True),
    ],
)
def test_start_and_end_follow_the_direction(text, language, align, at_right):
    (box,) = fitted(text, 200, language, align=align).boxes
    assert (box.x + box.width if at_right else box.x) == pytest.approx(200 * at_right)


def test_a_layouts_hebrew_starts_at_the_right(tmp_path):
    face, problems = drawn(tmp_path, "elements: [{text: שלום, inset: 5mm}]")
    assert not problems and texts(face.items) == ["םולש"] and runs(face.items)[0].x > 130


def test_a_figure_alone_keeps_its_sign_at_the_left():
    assert lines("-1", 200, "he") == ["-1"]


def test_a_bracket_is_mirrored():
    assert glyphs("(א)")[0].index == glyphs("(a)")[0].index


def test_arabic_joins_across_bold_and_ignores_letter_spacing():
    joined = [glyph.index for glyph in glyphs("بببب", font="Rubik")]
    apart = glyphs("ب", font="Rubik")[0].index
    assert apart not in joined
    assert [glyph.index for glyph in glyphs("ب**بب**ب", font="Rubik")] == joined
    assert glyphs("سلام", letter_spacing=2) == glyphs("سلام")


@pytest.mark.parametrize(
    "text",
    [
        "שלם שני מטבעות כדי **לשלוף** קלף",
        "שָׁלוֹם",
        "لا سلام ولا كلام",
        "مَرْحَبًا بكم",
        "Deal 2 🔥 or 👍🏽",
    ],
)
@pytest.mark.parametrize("reader", ["pdfium", "pdftotext"])
def test_a_pdf_is_searched_in_the_order_of_reading(text, reader):
    pdf = pdf_bytes([Drawing(200, 100, fitted(text).items)])
    if reader == "pdfium":
        found = pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()
    elif shutil.which(reader):
        found = subprocess.run([reader, "-", "-"], input=pdf, capture_output=True).stdout.decode()
    else:
        pytest.skip("Poppler is not installed")
    assert text.replace("*", "") in unicodedata.normalize("NFC", found)


@pytest.mark.parametrize("end", ["\v", "\f", "\x85", "\u2028", "\u2029", "\r", "\r\n"])
@pytest.mark.parametrize("word", ["one", "א"])
def test_every_kind_of_line_break_ends_one_line(end, word):
    assert fitted(f"{word}{end}{end}two") == fitted(f"{word}\n\ntwo")
    assert lines(f"{word}{end}two") == [word, "two"]


def test_a_soft_hyphen_shows_only_where_the_line_ends_and_costs_no_size():
    text = "Drachen\xadeier\xadtransport"
    assert lines(text, 60, min_size=5) == ["Dracheneier-", "transport"]
    assert smallest_type(fitted(text, 60, min_size=5).items) == 10
    assert fitted(text) == fitted("Dracheneiertransport")
    assert lines("alpha\u200bomega", 35) == ["alpha", "omega"]


def test_a_long_word_hyphenates_in_a_stated_language_and_shrinks_in_none():
    assert lines("Transportgenehmigung", 60, "de", min_size=5) == ["Transportge-", "nehmigung"]
    assert smallest_type(fitted("Transportgenehmigung", 60, "de", min_size=5).items) == 10
    assert lines("Transportgenehmigung", 60, min_size=5) == ["Transportgenehmigung"]


def test_no_word_is_hyphenated_without_need():
    assert lines("Nimm eine Transportgenehmigung", 110, "de") == [
        "Nimm eine",
        "Transportgenehmigung",
    ]


@pytest.mark.parametrize("language", [None, "cs", "xx"])
def test_a_word_that_fits_at_no_size_is_split_sooner_than_refused(language):
    word = "Donaudampfschifffahrtsgesellschaft"
    found = lines(word, 60, language, min_size=9)
    assert all(line.endswith("-") for line in found[:-1]) and min(map(len, found)) >= 3
    assert "".join(found).replace("-", "") == word


@pytest.mark.parametrize("text", ["1000000000000", "Sword", "استراتيجياتهم"])
def test_numbers_short_words_and_joined_writing_are_never_split(text):
    with pytest.raises(TextError, match="wide"):
        fitted(text, 22)


def test_turkish_capitals_keep_their_dots():
    assert glyphs("i", caps="all", language="tr")[0].index == glyphs("İ")[0].index


@pytest.mark.parametrize(
    "emoji", ["🔥", "🎲", "🪙", "⚔️", "👍🏽", "👨‍👩‍👧", "🧙\u200d♂", "1️⃣", "2\u20e3", "🇩🇪"]
)
def test_an_emoji_is_one_picture(emoji):
    done = fitted(emoji)
    assert shapes(done.items) and done.boxes[0].width == pytest.approx(10)
    assert all(run.invisible for run in runs(done.items))


def test_a_red_and_a_green_heart_print_in_their_colours():
    page = rasters([Drawing(80, 48, fitted("❤️💚", size=40).items)])[0]
    (red, green, _), (other_red, other_green, _) = page.getpixel((20, 24)), page.getpixel((60, 24))
    assert red > 2 * green and other_green > 1.3 * other_red


@pytest.mark.parametrize("text", ["⚔", "⭐\ufe0e", "2\ufe0f", "©"])
def test_a_sign_that_is_no_emoji_stays_text(text):
    items = fitted(text).items
    assert not shapes(items) and letters(items)[0] == text[0]


@given(
    st.lists(
        st.sampled_from([*"ab אבلاب1(.-\n\xad\u200b\u200f\u200d🔥", "**", "{gold}", "Drachenei"])
    ).map("".join),
    st.floats(15, 120),
    st.sampled_from([None, "de", "he"]),
    st.booleans(),
)
def test_no_letter_is_lost_or_outside_its_box(text, width, language, balance):
    setter = SETTERS[language].with_icons(lambda *_: Group(()))
    try:
        style = STYLE._replace(min_size=8, balance=balance)
        items = setter.fit([Paragraph(text, style)], Box(0, 0, width, 900)).items
    except TextError as error:
        assert error.rule == "text-fit"
        return
    assert sorted(filter(str.isalnum, letters(items))) == sorted(filter(str.isalnum, text))
    for run in runs(items):
        end = run.x + run.size * sum(stretch.width for stretch in run.stretches)
        assert -0.1 < run.x <= end < width + 0.1


def test_plain_text_loads_no_library_for_other_scripts():
    code = (
        "import sys; from cardwright.layout.text import *;"
        "from cardwright.project.folders import *;"
        "Typesetter(Project(BUNDLED, BUNDLED)).lines('\\xe9 \\u2013 well-known', TextStyle(), 40);"
        "assert not {'icu', 'typst', 'regex'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
