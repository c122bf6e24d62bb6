import datetime
import json
import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from orchard import FIELDS, load, refusals, schema
from workbooks import delimited, ods, xlsx

from cardwright.games.loading import load_game
from cardwright.problems import InputError

YAML = """\
- {type: unit, name: Ash Imp, cs: 5, side: good, rare: true, tags: [fire, small], quantity: 3}
- {type: unit, name: "007", cs: 0, text: "+1"}
- {type: unit, name: "No", cs: 2, text: "Deal 1 #2: {gold}"}
"""
HEAD = ["name", "cs", "side", "rare", "tags", "text", "quantity"]
REST = [["007", 0, None, None, None, "+1"], ["No", 2, None, None, None, "Deal 1 #2: {gold}"]]
IMP = ["Ash Imp", 5, "good", True, "fire, small", None, 3]
ROWS = [HEAD, IMP, *REST]
ONE_TYPE = "format: 1\ntitle: Orchard\ntypes: {unit: {}}\n"
MORE = {
    **FIELDS,
    "cs": {"type": "integer", "title": "Combat Skill"},
    "bonus": {"type": ["integer", "string"]},
    "powers": {"type": "array", "items": {"type": "object", "required": ["do"]}},
    "made": {"type": "string", "format": "date"},
    "crest": {"type": "string", "x-picture": True},
}


def cards(root, files, fields=MORE, **parts):
    return load(root, {"schema/unit.json": schema(fields), **files}, cards=None, **parts).cards


def told(root, files, **parts):
    found = refusals(root, {"schema/unit.json": schema(MORE, "cs"), **files}, cards=None, **parts)
    return [(problem.line, problem.sentence) for problem in found]


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    return load(tmp_path_factory.mktemp("clean"), cards=YAML).cards


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("units.csv", delimited(ROWS)),
        ("Orchard - Units (2).csv", delimited(ROWS).encode("utf-8-sig")),
        ("unit.csv", delimited(ROWS, ";")),
        ("unit.tsv", delimited([["Orchard, 2nd draft"], [], HEAD, [], IMP, [""] * 7, *REST], "\t")),
        ("a.csv", delimited([["Card Type", *HEAD], *(["UNIT", *row] for row in ROWS[1:])])),
        *(
            ("unit.csv", delimited([["NAME", cs, "Side", "Rare?", "Tags", "Rules", n], *ROWS[1:]]))
            for cs, n in (("CS", "Qty"), (" Cs ", "Count"), ("combat_skill", "# of copies"))
        ),
        *(
            ("unit.csv", delimited([HEAD, [" Ash Imp ", cs, "Good", on, tags, "", 3], *REST], ";"))
            for cs, on, tags in (
                ("5.0", "yes", "[fire, small]"),
                ("5,0", "TRUE", "fire\nsmall"),
                ("+5", "x", "- fire\n- small"),
            )
        ),
        ("a.xlsx", xlsx({"Units": ROWS, "# sums": [["name"], ["x"]]})),
        ("units.xlsx", xlsx({"Sheet1": ROWS})),
        ("a.ods", ods({"Units": ROWS})),
    ],
    ids=lambda value: value if len(value) < 30 else "",
)
def test_a_sheet_gives_the_same_cards_as_yaml(tmp_path, clean, name, content):
    assert cards(tmp_path, {f"cards/{name}": content}) == clean


def test_the_type_is_a_column_else_the_sheet_else_the_only_one(tmp_path):
    book = xlsx({"Places": [["name", "type", "rare"], ["Mill", None, False], ["Imp", "Unit"]]})
    found = cards(tmp_path / "a", {"cards/tales.xlsx": book})
    assert [card.type for card in found.values()] == ["place", "unit"]
    assert cards(tmp_path / "b", {"cards/a.csv": "name\nImp"}, game=ONE_TYPE)["imp"].type == "unit"
    [(_, message)] = told(tmp_path / "c", {"cards/a.csv": "name\nImp\nRat"})
    assert "Add a 'type' column" in message


def test_a_schemas_own_field_beats_a_usual_heading(tmp_path):
    fields = {"count": {"type": "integer"}, "kind": {"type": "string", "title": "Type"}}
    files = {"cards/a.csv": "Card,Count,Copies,Type\nImp,2,3,Demon"}
    assert cards(tmp_path, files, fields, game=ONE_TYPE)["imp"].fields == {
        **{"id": "imp", "type": "unit", "name": "Imp"},
        **{"count": 2, "quantity": 3, "kind": "Demon"},
    }


@pytest.mark.parametrize(
    ("field", "cell", "value"),
    [
        ("powers", "- do: draw\n- {do: gain, n: 2}", [{"do": "draw"}, {"do": "gain", "n": 2}]),
        ("powers", "do: draw\nn: 2", [{"do": "draw", "n": 2}]),
        ("art", "{backdrop: forest}", {"backdrop": "forest"}),
        ("tags", "Rally: 1, or 2; Fly", ["Rally: 1, or 2", "Fly"]),
        ("text", "[Action] {gold}: null", "[Action] {gold}: null"),
        ("text", '="007"', "007"),
        ("text", 'yaml: " a "', " a "),
        ("bonus", "2", 2),
        ("bonus", "+2", "+2"),
        ("limit", "-", None),
    ],
)
def test_what_a_cell_holds(tmp_path, field, cell, value):
    files = {"cards/unit.csv": delimited([["name", field], ["Imp", cell]])}
    assert cards(tmp_path, files)["imp"].fields.get(field) == value


def test_every_mistake_has_its_sheet_row_and_column(tmp_path):
    def format_as_day(book):
        book["Units"]["D7"].number_format = "d-mmm"

    rows = [
        ["My cards"],
        ["Name", "CS", "Sdie", "Text", "Powers"],
        ["Imp", "many", "good"],
        ["Rat", None, "good"],
        ["Owl", "=1+1"],
        ["Bat", 1, None, "#REF!"],
        ["Elk", 1, None, datetime.date(2024, 1, 2)],
        ["Fox", 1, None, None, "- do: a\n- {do: [}"],
        ["Gnu", "1.000"],
        ["imp", 1],
    ]
    found = told(tmp_path, {"cards/a.xlsx": xlsx({"Units": rows}, format_as_day)})
    expected = [
        (2, "C", "Did you mean 'side'"),
        (3, "B", "must be a whole number"),
        (4, "B", "'cs' is empty"),
        (5, "B", "no stored value"),
        (6, "D", "#REF!"),
        (7, "D", "the date 2024-01-02"),
        (8, "E", "In line 2 of the cell"),
        (9, "B", "thousands"),
        (10, "", "already used at .*a.xlsx:3"),
    ]
    assert [line for line, _ in found] == [row for row, _, _ in expected]
    for (_, message), (row, column, words) in zip(found, expected, strict=True):
        assert re.search(f"sheet 'Units', row {row}{column and ', column '}{column}: ", message)
        assert re.search(words, message)


def test_two_columns_for_one_field_are_both_named(tmp_path):
    [(_, message)] = told(tmp_path, {"cards/unit.csv": "name,cs,Combat Skill,CS\nImp,1,,2"})
    assert "column D: 'CS' fills the same field as column B" in message


def test_what_is_not_read_is_told_and_litter_is_not(tmp_path):
    def hide(book):
        book["Places"].sheet_state = "hidden"

    day = datetime.date(2024, 1, 2)
    units = [["name", "made", "text", "Notes", "# cs"], ["Imp", day, day, "weak?", 9]]
    book = xlsx({"Units": units, "Places": [["name"], ["Mill"]], "Ideas": [["more rats"]]}, hide)
    litter = dict.fromkeys(["cards/~$a.xlsx", "cards/.~lock.a.xlsx#", "cards/lu12ab.tmp"], "x")
    files = {"schema/unit.json": schema(MORE), "cards/a.xlsx": book, "cards/b.csv": "", **litter}
    game = load(tmp_path, files, cards=None)
    assert list(game.cards) == ["imp"]
    assert game.cards["imp"].fields["made"] == game.cards["imp"].fields["text"] == "2024-01-02"
    rules = sorted(problem.rule for problem in game.warnings)
    assert rules == ["card-file", "cell-date", "other-sheet", "other-sheet", "sheet-column"]


@pytest.mark.parametrize("heading", ["Girth", "Rarity", "Quality"])
def test_a_new_column_gets_the_line_to_paste_and_fills_no_other_field(tmp_path, heading):
    [(_, message)] = told(tmp_path, {"cards/unit.csv": f"name,cs,{heading}\nImp,1,big"})
    assert "carddb/orchard/schema/unit.json" in message
    line = json.loads(f"{{{message.splitlines()[-1].rstrip(',')}}}")
    files = {"cards/unit.csv": f"name,cs,{heading}\nImp,1,big"}
    assert cards(tmp_path / "mended", files, MORE | line)["imp"].fields[heading.lower()] == "big"


def test_sums_are_no_cards_and_hidden_columns_are_read(tmp_path):
    def hide(book):
        book["Units"].column_dimensions["B"].hidden = True

    rows = [["name", "cs", "# Players"], ["Imp", 2, 4], ["False", 3, 4], [None, 5]]
    found = cards(tmp_path, {"cards/a.xlsx": xlsx({"Units": rows}, hide)})
    assert {card.name: card.fields["cs"] for card in found.values()} == {"Imp": 2, "False": 3}
    assert set(found["imp"].fields) <= {"id", "type", "name", *MORE}


def test_a_type_that_differs_by_a_sign_is_not_taken_for_another(tmp_path):
    [(_, message)] = told(tmp_path, {"cards/a.csv": "name,cs,type\nImp,1,Unit+"})
    assert "no type 'Unit+'" in message


def test_a_decimal_keeps_its_zeros(tmp_path):
    files = {"cards/unit.csv": "name,cs,step\nImp,5.0,1.10"}
    imp = cards(tmp_path, files, MORE | {"step": {"type": "number"}})["imp"]
    assert (imp.fields["step"], imp.shown) == (1.1, {"step": "1.10"})


def test_an_open_schema_takes_any_column(tmp_path):
    files = {"schema/unit.json": '{"additionalProperties": true}', "cards/unit.csv": "name,Hp\nA,3"}
    assert load(tmp_path, files, cards=None).cards["a"].fields["Hp"] == 3


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("OWL", "birds/Owl.JPG"),
        ("owl.jpg", "birds/Owl.JPG"),
        ("C:\\Photos\\owl.jpg", "birds/Owl.JPG"),
        ("rat", "rat.png"),
        ("imp.png", "imp.png"),
        ("12", "12.webp"),
        ("nothing", "nothing"),
        ("imp", None),
    ],
)
def test_a_picture_is_found_only_if_one_fits(tmp_path, typed, meant):
    for name in ("birds/Owl.JPG", "orchard/rat.png", "imp.png", "old/imp.png", "12.webp"):
        (tmp_path / "art" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "art" / name).touch()
    files = {"cards/unit.csv": f"name,cs,Image,crest\nImp,1,{typed},{typed}"}
    if meant is None:
        assert "column C: 'imp' could be imp.png or old/imp.png" in told(tmp_path, files)[0][1]
    else:
        fields = cards(tmp_path, files)["imp"].fields
        assert fields["art"] == fields["crest"] == meant


def test_the_manuals_sheet_gives_the_manuals_cards(tmp_path):
    docs = Path(__file__).parents[2] / "docs"
    blocks = re.compile(r"```\w*\n(.*?)```", re.DOTALL)
    game, beast, listed = blocks.findall((docs / "cards.md").read_text(encoding="utf-8"))[:3]
    sheet = blocks.findall((docs / "spreadsheets.md").read_text(encoding="utf-8"))[2]
    typed = load(tmp_path / "a", {"schema/beast.json": beast}, game=game, cards=listed)
    files = {"schema/beast.json": beast, "cards/beasts.csv": sheet}
    assert load(tmp_path / "b", files, game=game, cards=None).cards == typed.cards


@pytest.fixture(scope="module")
def reload(tmp_path_factory):
    root = tmp_path_factory.mktemp("any")
    folder = load(root, {"schema/unit.json": schema(MORE), "cards/a.md": ""}, cards=None).folder

    def reload(ending, rows):
        for old in (folder / "cards").iterdir():
            old.unlink()
        text = delimited(rows, "\t" if ending == "tsv" else ",").encode()
        content = {"xlsx": xlsx, "ods": ods}.get(ending, lambda _: text)({"unit": rows})
        (folder / "cards" / f"unit.{ending}").write_bytes(content)
        return load_game("orchard", project=root).cards

    return reload


ENDINGS = st.sampled_from(["csv", "tsv", "xlsx", "ods"])


@given(ENDINGS, st.text(" \n\tab1é★:#&*!|<>'\"{}[],;-+.\\", min_size=1, max_size=14))
def test_no_text_in_a_cell_is_lost(reload, ending, typed):
    text = f"{typed.lstrip(chr(39) + ' ' + chr(9))}."
    assert reload(ending, [["name", "text"], ["Imp", text]])["imp"].fields["text"] == text


@settings(max_examples=60)
@given(st.data())
def test_any_sheet_gives_cards_or_problems(reload, data):
    headings = st.sampled_from([*MORE, "name", "type", "id", "art", "Qty", "", "#", "odd"])
    texts = ["", "a", "unit", "-", "{", "[a]", "a: *b", "yaml: ", "yaml: [1]", "- 1", "#N/A", "\n"]
    values = st.sampled_from([*texts, 1, -2.5, 1e300, True, None])
    head = ["name", *data.draw(st.lists(headings, max_size=4))]
    rows = data.draw(st.lists(st.lists(values, max_size=5), max_size=3))
    with suppress(InputError):
        for card in reload(data.draw(ENDINGS), [head, *rows]).values():
            assert card.name and json.dumps(card.fields, allow_nan=False)
