import io
import zipfile
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.utils.datetime import MAC_EPOCH
from workbooks import LINKS, MAIN, ods_cell, ods_row, raw_ods, raw_xlsx, xlsx, xlsx_text, zipped

from cardwright.documents.spreadsheets.grid import ERROR_VALUE
from cardwright.documents.spreadsheets.number_formats import number_cell, text_cell
from cardwright.documents.spreadsheets.ods import read_ods
from cardwright.documents.spreadsheets.xlsx import read_xlsx
from cardwright.problems import InputError

SAMPLES = Path(__file__).with_name("samples")
READERS = {"xlsx": read_xlsx, "ods": read_ods}
RECALCULATE = '<calcPr calcId="124519" fullCalcOnLoad="1"/>'


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("workbooks")

    def read(content, ending="xlsx"):
        (folder / f"a.{ending}").write_bytes(content)
        return READERS[ending](folder / f"a.{ending}")[0]

    return read


def texts(grid):
    return {n: {at: cell.text for at, cell in row.items()} for n, row in grid.rows.items()}


def parts_of(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.mark.parametrize("ending", READERS)
def test_cells_are_as_libreoffice_shows_them(ending):
    grid, hidden = READERS[ending](SAMPLES / f"libreoffice.{ending}")
    assert (grid.hidden, hidden.hidden) == (False, True)
    cells = {row[0].text: row[1] for number, row in grid.rows.items() if number > 3 and 1 in row}
    assert {name: cell.text for name, cell in cells.items()} == {
        **{"sum": "3", "text": "ab", "div": "#DIV/0!", "tenths": "0.3"},
        **{"percent": "25%", "padded": "007", "signed": "+2", "money": "$1,234.50"},
        **{"fraction": "1/2", "day": "2-Jan", "date": "2024-01-02", "time": "1:30"},
        **{"flag": "TRUE", "lines": "a  b\nc", "year": "1999"},
    }
    dates = {name: cell.date for name, cell in cells.items() if cell.date}
    assert dates == {"day": "2024-01-02", "date": "2024-01-02", "time": "1:30"}
    assert [name for name, cell in cells.items() if cell.flaw] == ["div", "day"]
    assert (cells["sum"].formula, cells["year"].formula) == (True, False)
    assert [texts(grid)[number].get(2) for number in range(4, 8)] == ["G1", "G1", "G2", None]


@pytest.mark.parametrize(
    ("number", "form", "shown"),
    [
        (1 / 3, "General", "0.333333333333333"),
        (1.5e-7, "General", "0.00000015"),
        (1 / 3, "0.0", "0.3"),
        (2.5, "0", "3"),
        (1.005, "0.00", "1.01"),
        (-0.004, "0.0", "0.0"),
        (0.5, "#.##", ".5"),
        (12.5, ".00", "12.50"),
        (-1.0, "+0;-0;0", "-1"),
        (-3.0, "0;(0)", "(3)"),
        (0.0, '0;-0;"–"', "–"),
        (-3.0, "[Red]0.0", "-3.0"),
        (4.0, '0 "days"', "4 days"),
        (2.0, '0"d6; #0"', "2d6; #0"),
        (2.5, 'General" gp"', "2.5 gp"),
        (4.5, "#,##0.00\\ [$€-407]", "4.50 €"),
        (-1234.5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$(1,234.50)"),
        (1234567.0, "#,##0,", "1,235"),
        (1234567.0, '0.0,,"M"', "1.2M"),
        (1234.0, "000-000", "001-234"),
        (0.125, "0.0%", "12.5%"),
        (5.0, '0"%"', "5%"),
        (1.25, "# ?/?", "1 1/4"),
        (1 / 3, "# ?/2", "1/2"),
        (0.5, "# ?/8", "4/8"),
        (1.9, "# ?/2", "2"),
        (2.5, "?/?", "5/2"),
        (1500.0, "0.00E+00", "1.50E+03"),
        (99999.5, "0.00E+00", "1.00E+05"),
        (0.0123, "##0.0E+0", "12.3E-3"),
        (1.0, '[=1]0" coin";0" coins"', "1 coin"),
        (0.0, '[=1]0" coin";0" coins"', "0 coins"),
        (2500.0, '[>=1000]0.0,"k";0', "2.5k"),
        (7.0, ";;;", ""),
        (7.5, "@", "7.5"),
        (59.0, "yyyy-mm-dd", "1900-02-28"),
        (45293.5, "d/m/yy h:mm", "2/1/24 12:00"),
        (45293.0, "dddd, mmmm d, yyyy", "Tuesday, January 2, 2024"),
        (0.5625, "h:mm AM/PM", "1:30 PM"),
        (1.25, "[h]:mm:ss", "30:00:00"),
        (90.5 / 86400, "mm:ss.0", "01:30.5"),
    ],
)
def test_number_formats(number, form, shown):
    assert number_cell(number, form).text == shown


@pytest.mark.parametrize(
    ("form", "shown"),
    [("0.0", "a"), ("@", "a"), ('"<"@">"', "<a>"), (";;;", ""), ("0;0;0;General", "a")],
)
def test_text_formats(form, shown):
    assert text_cell("a", form).text == shown


@given(st.floats(), st.text('0#?.,;%/ "\\[]<=$-_*@E+ydmhs2', max_size=12))
def test_any_format_shows_something_or_nothing(number, form):
    cell = number_cell(number, form)
    assert cell.flaw or cell.date or cell.value == pytest.approx(number)


@pytest.mark.parametrize("mac", [False, True])
def test_dates(read, mac):
    def change(book):
        book.epoch = MAC_EPOCH if mac else book.epoch
        for cell, form in zip(book["a"][1], ["d mmm yyyy", "mm-dd-yy", "d/m/y"], strict=True):
            cell.number_format = form

    day = datetime(2024, 1, 2)
    own, local, far = read(xlsx({"a": [[day, day, 10**9]]}, change)).rows[1].values()
    assert (own.text, own.date, local.text) == ("2 Jan 2024", "2024-01-02", "2024-01-02")
    assert "formatted as a date" in far.flaw[0]


@pytest.mark.parametrize(
    ("settings", "stored", "shown"),
    [
        (RECALCULATE, (0, 0), None),
        (RECALCULATE, (0, 2), ["0", "2"]),
        ("<calcPr/>", (0, 0), ["0", "0"]),
        ("", (0, 0), ["0", "0"]),
    ],
)
def test_a_zero_that_was_never_calculated(read, settings, stored, shown):
    cells = "".join(f"<c><f>A1*2</f><v>{value}</v></c>" for value in stored)
    grid = read(raw_xlsx(f"<row><c><v>0</v></c>{cells}</row>", settings=settings))
    typed, *formulas = grid.rows[1].values()
    assert (typed.text, typed.flaw) == ("0", None)
    if shown:
        assert [(cell.text, cell.flaw) for cell in formulas] == [(text, None) for text in shown]
    else:
        assert all("never calculated" in cell.flaw[0] for cell in formulas)


@pytest.mark.parametrize(
    ("xml", "words"),
    [
        ("<c><f>1+1</f></c>", "no stored value"),
        ('<c><f t="shared" si="0"/><v/></c>', "no stored value"),
        ('<c t="e" vm="1"><f>SEQUENCE(3)</f><v>#VALUE!</v></c>', "error #SPILL!, #CALC!"),
        ('<c t="e" vm="1"><f>FILTER(A:A,0)</f><v>#CALC!</v></c>', "error #CALC!."),
        ('<c t="str"><f>__xludf.DUMMYFUNCTION("x")</f><v>#N/A</v></c>', "error #N/A."),
        ('<c t="e" vm="1"><v>#VALUE!</v></c>', "picture"),
        ('<c t="e" vm="1"><f>_xlfn.IMAGE(A2)</f><v>#VALUE!</v></c>', "picture"),
    ],
)
def test_a_cell_without_a_value_says_why(read, xml, words):
    assert words in read(raw_xlsx(f"<row>{xml}</row>")).rows[1][0].flaw[0]


@pytest.mark.parametrize("error", ["#SPILL!", "#CALC!", "#FIELD!", "#BLOCKED!", "#GETTING_DATA"])
def test_newer_errors(read, error):
    grid = read(raw_ods({"a": ods_row(ods_cell(error, 'table:formula="of:=A2"'))}), "ods")
    assert error in grid.rows[1][0].flaw[0]
    assert ERROR_VALUE.fullmatch(error)


def test_stored_texts(read):
    google = '<f>IFERROR(__xludf.DUMMYFUNCTION("JOIN(A2:A3)"),"Imp")</f><v>Imp</v>'
    cells = f'<c t="str">{google}</c><c t="str"><f>""</f><v/></c><c t="s"><v>0</v></c>'
    strings = "<si><r><t>a_x000D_\n</t></r><r><t>_x005F_x0041_</t></r></si>"
    grid = read(raw_xlsx(f"<row>{cells}</row>", strings=strings))
    assert texts(grid) == {1: {0: "Imp", 2: "a\n_x0041_"}}


def test_merges_and_hidden_columns(read):
    def change(book):
        book["a"].merge_cells("A1:C1")
        book["a"].column_dimensions.group("B", "D", hidden=True)
        book["a"].column_dimensions["E"].collapsed = True

    columns = (
        '<table:table-column/><table:table-column-group table:display="false"><table:table-column'
        ' table:number-columns-repeated="3" table:visibility="collapse"/>'
        "</table:table-column-group>"
    )
    merged = ods_row(ods_cell("Beasts", 'table:number-columns-spanned="3"'))
    for grid in (
        read(xlsx({"a": [["Beasts"]]}, change)),
        read(raw_ods({"a": columns + merged}), "ods"),
    ):
        assert (grid.rows[1][0].span, grid.hidden_columns) == (3, {1, 2, 3})


def test_a_merge_of_the_whole_sheet_is_cheap_and_hides_what_it_covers(read):
    merge = '<mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells>'
    grid = read(raw_xlsx(f"<row>{xlsx_text('a')}{xlsx_text('b')}</row>", after=merge))
    assert texts(grid) == {1: {0: "a"}}


def test_a_sparse_sheet_costs_only_its_cells(read):
    far = f'<row>{xlsx_text("name")}</row><row r="1048576">{xlsx_text("Imp")}<c r="XFD1"/></row>'
    gap = ods_row(ods_cell(None, 'table:number-columns-repeated="16384"'), times=1_048_574)
    rows = ods_row(ods_cell("name")) + gap + ods_row(ods_cell("Imp"))
    for grid in read(raw_xlsx(far)), read(raw_ods({"a": rows}), "ods"):
        assert texts(grid) == {1: {0: "name"}, 1_048_576: {0: "Imp"}}


def test_a_strict_workbook(read):
    def strict(xml):
        xml = xml.replace(MAIN, "http://purl.oclc.org/ooxml/spreadsheetml/main")
        return xml.replace(LINKS, "http://purl.oclc.org/ooxml/officeDocument/relationships")

    grid = read(raw_xlsx(f"<row>{xlsx_text('Imp')}</row>", spelling=strict))
    assert texts(grid) == {1: {0: "Imp"}}


@pytest.mark.parametrize(
    ("part", "old", "new"),
    [
        ("styles", b'<family val="2"', b'<family val="34"'),
        ("styles", b"</fills>", b"<fill/></fills>"),
        ("worksheets/sheet1", b'ref="A1:B2"', b'ref="A1"'),
        (
            "worksheets/sheet1",
            b"</sheetData>",
            b'</sheetData><autoFilter ref="A1:B2"><filterColumn colId="0"><customFilters>'
            b'<customFilter val="Imp"/></customFilters></filterColumn></autoFilter>',
        ),
        (
            "workbook",
            b"</sheets>",
            b'</sheets><definedNames><definedName name="_xlnm.Print_Titles" localSheetId="0">'
            b"#REF!</definedName></definedNames>",
        ),
    ],
    ids=["font", "fill", "stated size", "filter", "print titles"],
)
def test_what_is_no_cell_does_not_matter(read, part, old, new):
    parts, name = parts_of(xlsx({"a": [["name", "cost"], ["Imp", 1]]})), f"xl/{part}.xml"
    assert old in parts[name]
    grid = read(zipped(parts | {name: parts[name].replace(old, new)}))
    assert texts(grid) == {1: {0: "name", 1: "cost"}, 2: {0: "Imp", 1: "1"}}


@given(st.sampled_from(["xlsx", "ods"]), st.data())
def test_a_damaged_workbook_gives_cells_or_a_problem(read, ending, data):
    parts = parts_of((SAMPLES / f"libreoffice.{ending}").read_bytes())
    name = data.draw(st.sampled_from([n for n in parts if "content" in n or n.startswith("xl/")]))
    pieces = parts[name].split(b'"')
    for _ in range(8):
        place = data.draw(st.integers(0, len(pieces) // 2 - 1)) * 2 + 1
        pieces[place] = data.draw(st.sampled_from([b"", b"-9", b"1e999", b"s", b"d", b"9" * 30]))
    with suppress(InputError):
        grid = read(zipped(parts | {name: b'"'.join(pieces)}), ending)
        assert all(cell.text or cell.flaw for row in grid.rows.values() for cell in row.values())
