import io
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from workbooks import delimited, ods, ods_cell, ods_row, raw_ods, raw_xlsx, xlsx, xlsx_text, zipped

from cardwright.documents.spreadsheets import column_letter, read_sheets
from cardwright.documents.spreadsheets.number_formats import number_cell
from cardwright.problems import InputError

SAMPLES = Path(__file__).with_name("samples")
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
    assert (sheet.name, table(sheet), sheet.problems) == ("a", ROWS, [])


@pytest.mark.parametrize("ending", ["xlsx", "ods"])
def test_cells_are_as_libreoffice_shows_them(ending):
    sheet, hidden = read_sheets(SAMPLES / f"libreoffice.{ending}")
    assert (sheet.hidden, hidden.hidden, sheet.header.number) == (False, True, 3)
    assert {name: shown for name, shown, _ in table(sheet)[1:]} == {
        **{"sum": "3", "text": "ab", "blank": "", "div": "#DIV/0!", "tenths": "0.3"},
        **{"percent": "25%", "padded": "007", "signed": "+2", "money": "$1,234.50"},
        **{"fraction": "1/2", "day": "2024-01-02", "date": "2024-01-02", "time": "1:30"},
        **{"flag": "TRUE", "lines": "a  b\nc", "year": "1999"},
    }
    flawed = [row.cells[0] for row in sheet.rows if any(c.flaw for c in row.filled.values())]
    assert flawed == ["div", "day"]
    assert [row.cells[2] for row in sheet.rows[:4]] == ["G1", "G1", "G2", ""]


@pytest.mark.parametrize(
    ("number", "form", "shown"),
    [
        (2.5, "0", "3"),
        (-1.0, "+0;-0;0", "-1"),
        (-3.0, "0;(0)", "(3)"),
        (-3.0, "[Red]0.0", "-3.0"),
        (4.0, '0 "days"', "4 days"),
        (4.5, "#,##0.00\\ [$€-407]", "4.50 €"),
        (1.25, "# ?/?", "1 1/4"),
        (1500.0, "0.00E+00", "1500"),
        (59.0, "yyyy-mm-dd", "1900-02-28"),
        (45293.5, "d/m/yy h:mm", "2024-01-02 12:00:00"),
    ],
)
def test_number_formats(number, form, shown):
    assert number_cell(number, form).text == shown


def test_a_row_knows_its_number_and_its_line(read):
    [sheet] = read("a.csv", 'name,text\n\nA,"x\ny"\nB,z\n')
    assert [(row.number, row.line) for row in sheet.rows] == [(3, 3), (4, 5)]
    assert [column_letter(n) for n in (0, 25, 26, 701, 702)] == ["A", "Z", "AA", "ZZ", "AAA"]


def test_what_is_left_out_is_told(read):
    rows = [["Rat", 1, 2], ["name", "cost", "text"], ["Imp", 2, "a", None, "odd"], ["Total", 3]]
    [sheet] = read("a.xlsx", xlsx({"a": rows}))
    assert [row.cells[0] for row in sheet.rows] == ["Imp"]
    assert sorted((p.line, p.severity) for p in sheet.problems) == [
        (1, "warning"),
        (3, "warning"),
        (4, "note"),
    ]
    [problem] = read("a.csv", "name,text\nImp,Draw, then pass.\n")[0].problems
    assert (problem.line, problem.severity) == (2, "error")


def test_a_cell_of_several_lines_may_have_as_many_commas_as_a_row(read):
    [sheet] = read("a.csv", 'name,cost,text\nImp,1,"Choose:\nred, green, blue"\n')
    assert sheet.rows[0].cells == ["Imp", "1", "Choose:\nred, green, blue"]


def test_tabs_without_quoting(read):
    [sheet] = read("a.tsv", 'name\ttext\nImp\t"Run," he said\n')
    assert sheet.rows[0].cells == ["Imp", '"Run," he said']


def test_a_sparse_sheet_costs_only_its_cells(read):
    far = f'<row>{xlsx_text("name")}</row><row r="1048576">{xlsx_text("Imp")}<c r="XFD1"/></row>'
    gap = ods_row(ods_cell(None, 'table:number-columns-repeated="16384"'), times=1_048_574)
    rows = ods_row(ods_cell("name")) + gap + ods_row(ods_cell("Imp"))
    for name, content in (("a.xlsx", raw_xlsx(far)), ("a.ods", raw_ods({"a": rows}))):
        [row] = read(name, content)[0].rows
        assert (row.number, row.cells) == (1_048_576, ["Imp"])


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


@given(st.sampled_from(["xlsx", "ods"]), st.data())
def test_a_damaged_workbook_gives_tables_or_a_problem(read, ending, data):
    with zipfile.ZipFile(io.BytesIO((SAMPLES / f"libreoffice.{ending}").read_bytes())) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    name = data.draw(st.sampled_from([n for n in parts if "content" in n or n.startswith("xl/")]))
    pieces = parts[name].split(b'"')
    for _ in range(8):
        place = data.draw(st.integers(0, len(pieces) // 2 - 1)) * 2 + 1
        pieces[place] = data.draw(st.sampled_from([b"", b"-9", b"1e999", b"s", b"d", b"9" * 30]))
    with suppress(InputError):
        for sheet in read(f"a.{ending}", zipped(parts | {name: b'"'.join(pieces)})):
            assert all(len(row.cells) == len(sheet.headers) for row in sheet.rows)
