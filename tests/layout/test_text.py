import io
from pathlib import Path

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont
from hypothesis import given
from hypothesis import strategies as st
from layout_workbench import letters, rasters, runs, texts, write
from pypdf import PdfReader

from cardwright import markup
from cardwright.drawing.model import Box, Drawing, Group, Shape
from cardwright.drawing.outlines import rectangle
from cardwright.layout.text import Gap, Paragraph, TextError, TextStyle, Typesetter
from cardwright.layout.text.typesetter import ICON_BOX
from cardwright.press.pdf import pdf_bytes
from cardwright.problems import InputError
from cardwright.project.folders import BUNDLED, Project

SETTER = Typesetter(Project(BUNDLED, BUNDLED / "output"))
ALEGREYA = BUNDLED / "fonts/alegreya/Alegreya-Regular.ttf"
PLAIN = TextStyle(size=10)
ROOMY = Box(10, 10, 300, 100)


def fitted(text, style=PLAIN, box=ROOMY, setter=SETTER, valign="top"):
    return setter.fit([Paragraph(text, style)], box, valign)


def lines(text, measure, style=PLAIN):
    return ["".join(texts(line.items)) for line in SETTER.lines(text, style, measure)]


def test_a_letter_is_as_wide_as_its_font_says_and_pairs_are_kerned():
    advances = TTFont(ALEGREYA)["hmtx"]
    assert SETTER.width("A", PLAIN) == pytest.approx(advances["A"][0] / 100)
    assert SETTER.width("AV", PLAIN) < (advances["A"][0] + advances["V"][0]) / 100 - 0.2


def test_digits_are_lining():
    font = TTFont(ALEGREYA)
    (run,) = runs(fitted("3479").items)
    # Old-style, these four hang below the baseline.
    assert all(font["glyf"][font.getGlyphName(glyph.index)].yMin > -40 for glyph in run.glyphs())


def test_the_pdf_reads_as_typed_despite_ligatures_icons_and_curly_quotes():
    setter = SETTER.with_icons(lambda name, colour: Shape(rectangle(ICON_BOX), colour))
    items = fitted("""The **first** officer's "offer": 12 {gold} & <x>""", setter=setter).items
    assert any(len(glyph.text) > 1 for run in runs(items) for glyph in run.glyphs())
    page = PdfReader(io.BytesIO(pdf_bytes([Drawing(320, 120, items)]))).pages[0]
    assert " ".join(page.extract_text().split()) == """The first officer's "offer": 12 gold & <x>"""


def test_an_icon_sits_on_the_line_with_its_word_invisible_behind_it():
    setter = SETTER.with_icons(lambda name, colour: Shape(rectangle(ICON_BOX), colour))
    before, word, icon, after = fitted("Pay {gold} now", setter=setter).items
    assert word.invisible and texts([word]) == ["gold"] and word.y == before.y
    assert isinstance(icon, Group)
    scale, _, _, _, left, top = icon.transform
    assert before.x + SETTER.width("Pay", PLAIN) < left < left + 100 * scale < after.x
    assert top < before.y - 6 and before.y <= top + 100 * scale < before.y + 2.5


def test_markup_picks_the_faces_and_a_symbol_falls_back():
    found = {
        text.strip(): Path(run.font).stem
        for run in runs(fitted("a **b** *c* ***d*** ★⚔").items)
        for text in texts([run])
    }
    assert (
        found.items()
        >= {
            "a": "Alegreya-Regular",
            "b": "Alegreya-Bold",
            "c": "Alegreya-Italic",
            "d": "Alegreya-BoldItalic",
            "★": "NotoSansSymbols2-Regular",
            "⚔": "NotoSansSymbols-Regular",
        }.items()
    )


@pytest.mark.parametrize(("text", "told"), [("a ꙮ", "'ꙮ' (U+A66E"), ("bell\x07", "U+0007")])
def test_a_character_that_cannot_be_set_is_named(text, told):
    with pytest.raises(TextError) as caught:
        fitted(text)
    assert told in caught.value.message


def test_where_lines_break():
    assert lines("one two\nthree", 300) == ["one two", "three"]
    assert lines("a\n\nb", 300) == ["a", "", "b"]
    assert lines("quest-only", 30) == ["quest-", "only"]
    assert lines("gets +2 CS", SETTER.width("gets +2 C", PLAIN)) == ["gets", "+2 CS"]
    assert lines("go to\u00a0war", SETTER.width("go to w", PLAIN)) == ["go", "to\u00a0war"]
    assert lines("a **bold**ly", SETTER.width("a **bold**l", PLAIN)) == ["a", "boldly"]
    measure = SETTER.width("aa aa aa", PLAIN)
    assert lines("aa aa aa aa", measure, PLAIN._replace(balance=True)) == ["aa aa", "aa aa"]


@pytest.mark.parametrize(
    ("align", "valign", "share"),
    [("left", "top", 0), ("centre", "middle", 0.5), ("right", "bottom", 1)],
)
def test_alignment(align, valign, share):
    (box,) = fitted("word", PLAIN._replace(align=align), valign=valign).boxes
    assert box.x == pytest.approx(10 + (300 - SETTER.width("word", PLAIN)) * share)
    assert box.y == pytest.approx(10 + (100 - 12) * share)


def test_text_shrinks_only_as_far_as_it_must_and_never_below_its_minimum():
    style = TextStyle(size=10, min_size=7, wrap=False)
    full = SETTER.width("A long name", style)
    (run,) = runs(fitted("A long name", style, Box(0, 0, full * 0.85, 20)).items)
    assert 8.3 <= run.size <= 8.5
    with pytest.raises(TextError, match="7 pt, 'A long name'"):
        fitted("A long name", style, Box(0, 0, full * 0.69, 20))


def test_paragraphs_shrink_together_around_a_gap():
    rules = TextStyle(size=10, min_size=6, line_height=1)
    story = TextStyle(size=8, min_size=6, line_height=1)
    done = SETTER.fit([Paragraph("a", rules), Gap(5), Paragraph("b", story)], Box(0, 0, 50, 20))
    assert [run.size for run in runs(done.items)] == pytest.approx([8, 7])
    assert [box.y for box in done.boxes] == pytest.approx([0, 8, 13])


@given(
    st.text("abfi WM1-.'*{\\é★\n", max_size=120),
    st.floats(5, 200),
    st.floats(5, 200),
    st.sampled_from(["left", "centre", "right"]),
    st.booleans(),
)
def test_all_of_a_text_is_inside_its_box_or_it_is_refused(text, width, height, align, balance):
    style = TextStyle(size=10, min_size=6, align=align, balance=balance)
    try:
        items = fitted(markup.escape(text), style, Box(0, 0, width, height)).items
    except TextError as error:
        assert error.rule == "text-fit"
        return
    assert letters(items) == "".join(text.split())
    for run in runs(items):
        assert 6 <= run.size <= 10
        assert 0 < run.y < height
        assert all(-0.1 < run.x + glyph.x < width for glyph in run.glyphs())


def own_font(root, content):
    fonts = "families:\n  Mine:\n    regular: mine.otf\nfallback: [Mine]\n"
    write(root, {"fonts/fonts.yaml": fonts})
    if content is not None:
        (root / "fonts/mine.otf").write_bytes(content)
    return Typesetter(Project(root, root / "output"))


def test_a_designers_postscript_font_prints_and_fills_a_gap(tmp_path):
    pen = T2CharStringPen(1000, None)
    pen.moveTo((0, 0))
    for point in ((1000, 0), (1000, 700), (0, 700)):
        pen.lineTo(point)
    pen.closePath()
    block = pen.getCharString()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder([".notdef", "block"])
    builder.setupCharacterMap({ord("龍"): "block"})
    builder.setupCFF("Mine", {}, {".notdef": block, "block": block}, {})
    builder.setupHorizontalMetrics({".notdef": (1000, 0), "block": (1000, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Mine", "styleName": "Regular"})
    builder.setupPost()
    builder.save(content := io.BytesIO())
    setter = own_font(tmp_path, content.getvalue())
    items = fitted("龍", TextStyle(size=40), Box(0, 0, 50, 50), setter).items
    assert rasters([Drawing(50, 50, items)])[0].getpixel((20, 24)) == (0, 0, 0)
    assert letters(fitted("a 龍", TextStyle(font="Mine"), setter=setter).items) == "a龍"


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (None, "There is no file fonts/mine.otf"),
        (b"", "is not a font"),
        (b"wOF2....", "web font"),
        (ALEGREYA.read_bytes()[:9000], "damaged"),
    ],
    ids=["missing", "empty", "woff", "cut short"],
)
def test_a_font_that_cannot_be_used_is_told_at_its_line(tmp_path, content, told):
    with pytest.raises(InputError) as caught:
        own_font(tmp_path, content)
    (problem,) = caught.value.problems
    assert problem.file.endswith("fonts.yaml") and problem.line == 3 and told in problem.message
