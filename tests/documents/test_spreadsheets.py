from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from workbooks import delimited, ods, raw_xlsx, xlsx, zipped

from cardwright.cards.sheets.rows import card_rows
from cardwright.documents.spreadsheets import column_letter, read_sheets
from cardwright.problems import InputError

ROWS = [["Name", "Cost", "Text"], ["Élan", "1", 'Say "go", then; stop.'], ["Imp", "", "a\nb"]]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sheets")

    def read(name, content):
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_sheets(folder / name)

    return read


def table(sheet):
    return [sheet.headers, *(row.cells for row in sheet.rows)]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        *(("a.csv", delimited(ROWS, separator)) for separator in ",;\t|"),
        *(("a.CSV", delimited(ROWS).encode(code)) for code in ("utf-8-sig", "utf-16", "cp1252")),
        ("a.tsv", delimited(ROWS, "\t")),
        ("a.csv", "sep=;\n" + delimited(ROWS, ";")),
        ("a.csv", "Cards, second draft\n\n" + delimited(ROWS, ";")),
        ("a.csv", delimited([["Cards", "", ""], ["", "", ""], *ROWS, [], ["", "", ""]])),
        ("a.csv", delimited([["", *row, ""] for row in ROWS])),
        ("a.csv", delimited([*ROWS[:2], ROWS[0], ["# cut?"], ROWS[2], ["", "FALSE", ""]])),
        ("a.csv", f"```csv\n{delimited(ROWS)}```\n"),
        ("a.xlsx", xlsx({"a": [["Cards"], [], *ROWS], "empty": []})),
        ("a.ods", ods({"a": [["Cards"], [], *ROWS]})),
    ],
    ids=lambda value: value if len(value) < 9 else "",
)
def test_the_same_table_however_it_was_saved(read, name, content):
    [sheet] = read(name, content)
    assert (sheet.name, table(card_rows(sheet)[0]), [*sheet.misplaced()]) == ("a", ROWS, [])


def test_a_row_knows_its_number_and_its_line(read):
    [sheet] = read("a.csv", 'name,text\n\nA,"x\ny"\nB,z\n')
    assert [(row.number, row.line) for row in sheet.rows] == [(3, 3), (4, 5)]
    assert [column_letter(n) for n in (0, 25, 26, 701, 702)] == ["A", "Z", "AA", "ZZ", "AAA"]


def test_misplaced_rows_are_told(read):
    [sheet] = read("a.xlsx", xlsx({"a": [["Rat", 1, 2], ["name", "cost", "text"], ["Imp", 2]]}))
    assert [(p.line, p.severity) for p in sheet.misplaced()] == [(1, "warning")]
    [problem] = read("a.csv", "name,text\nImp,Draw, then pass.\n")[0].misplaced()
    assert (problem.line, problem.severity) == (2, "error")


def test_a_cell_of_several_lines_may_have_as_many_commas_as_a_row(read):
    [sheet] = read("a.csv", 'name,cost,text\nImp,1,"Choose:\nred, green, blue"\n')
    assert sheet.rows[0].cells == ["Imp", "1", "Choose:\nred, green, blue"]


def test_tabs_without_quoting(read):
    [sheet] = read("a.tsv", 'name\ttext\nImp\t"Run," he said\n')
    assert sheet.rows[0].cells == ["Imp", '"Run," he said']


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.csv", 'name,text\nImp,"never closed\nRat,b\n', "a.csv:2: .* quotation mark"),
        ("a.csv", 'name,cost,text\nImp,1,"Draw\nRat,2,Move 6"\n', "a.csv:2: .* never closed"),
        ("a.csv", zipped({"a": ""}), "is a workbook"),
        ("a.xlsx", "name,text\n", "not an .xlsx"),
        ("a.xlsx", raw_xlsx("")[:-40], "damaged"),
        ("a.xlsx", b"\xd0\xcf\x11\xe0", "password"),
        ("a.ods", raw_xlsx(""), "not an .ods"),
        ("a.numbers", "", "Save it as"),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_a_file_that_cannot_be_read_says_why(read, name, content, words):
    with pytest.raises(InputError, match=words):
        read(name, content)


@given(st.text(",;\t\n\"' =#a1é\ufeff", max_size=30), st.sampled_from(["a.csv", "a.tsv"]))
def test_any_text_gives_a_table_or_a_problem(read, text, name):
    with suppress(InputError):
        for sheet in read(name, text):
            assert all(len(row.cells) == len(sheet.headers) for row in sheet.rows)
