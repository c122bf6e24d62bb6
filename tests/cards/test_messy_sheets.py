"""Sheets with more in them than one table of cards, and sheets that change after `new`."""

import pytest
from sheet_kit import Sheeted
from workbooks import xlsx

from cardwright.cards.picture_names import PictureNames
from cardwright.starter.columns import list_columns

HEROES = "Name,Cost,Text / Ann,1,Draw. / Bo,2,Pass."
ITEMS = "Name,Cost,Text / Axe,1,Cut. / Bow,2,Shoot."
ALL = "Name,Type,Cost,Text / Ann,Hero,1,Draw. / Bo,Hero,2,Pass. / Axe,Item,1,Cut."
ALL += " / Bow,Item,2,Shoot."


def book(change=None, **sheets):
    def rows(text):
        return [[cell or None for cell in row.split(",")] for row in text.split(" / ")]

    return xlsx({name: rows(text) for name, text in sheets.items()}, change)


@pytest.mark.parametrize(
    ("sheet", "faces"),
    [
        ("Name,Cost,,Text / ,Wood,Stone, / A,1,2,Go.", ["A Go. Wood 1 Stone 2"]),
        ("Name,Text,,Kind,Count / A,Go.,,Hero,2 / B,Run.,,Total,2", ["A Go.", "B Run."]),
        ("Name,Text,,Word,Means / A,Go.,,Fly,Up / ,,,Dig,Down", ["A Go."]),
        ("Name,Text,,Speed / A,Go.,,1 / B,Run.,,", ["A Go. Speed 1", "B Run."]),
        ("Name,HP,Text / A,1,Go. / ,, / Name,ATK,Text / B,2,Run.", ["A Go. HP 1", "B Run. ATK 2"]),
    ],
)
def test_headings_in_two_rows_and_tables_beside_and_below(tmp_path, sheet, faces):
    assert Sheeted(tmp_path, sheet, new=True).printed() == faces


def test_headings_that_are_merged_over_two_rows(tmp_path):
    def merge(book):
        for cells in ("A1:A2", "B1:C1", "D1:D2"):
            book["A"].merge_cells(cells)

    content = book(merge, A="Name,Stats,,Text / ,ATK,DEF, / Ann,1,2,Go.")
    assert Sheeted(tmp_path, content, "a.xlsx", new=True).printed() == ["Ann Go. ATK 1 DEF 2"]


@pytest.mark.parametrize(
    "sheet",
    [
        "Name,Type,Qty / Ann,Hero,2 / Bo,Hero,3 / ,, / Heroes,5, / Items,0,",
        "Name,Type,Qty / Ann,Hero,2 / Bo,Hero,3 / Deck size,,5",
        "Name,Qty,Text / Ann,2,Go. / Bo,3,Run. / TOTAL,5,cards",
        "Name,Text / Ann,Go. / Bo,Run. / , / Ask Sam what these cards should cost,",
        "Name,Text / HEROES, / Ann,Go. / VILLAINS, / Bo,Run.",
    ],
)
def test_rows_that_are_no_cards(tmp_path, sheet):
    made = Sheeted(tmp_path, sheet)
    assert made.names == ["Ann", "Bo"] and "is left out" in made.said("note")


def test_a_card_whose_number_happens_to_be_a_sum(tmp_path):
    sheet = "Name,Cost,Qty / A,1,2 / B,2,3 / Max Power,3,1 / Total War,6,1 / Count,12,1 / Z,1,1"
    assert len(Sheeted(tmp_path, sheet).names) == 6
    assert len(Sheeted(tmp_path / "b", "Name,Cost / A,1 / B,2 / Sum of Fears,3").names) == 3


def test_a_row_that_is_listed_is_not_told_again(tmp_path):
    made = Sheeted(tmp_path, "Name,Qty / A,2 / B,3 / Total,5", new=True)
    made.decide("    columns:", "    rows: {Total: left out}\n    columns:")
    assert made.names == ["A", "B"] and not made.game.warnings


@pytest.mark.parametrize("heading", ["Copies in deck", "Card Quantity", "How many?", "Qty (4p)"])
def test_longer_headings_for_copies(tmp_path, heading):
    assert Sheeted(tmp_path, f"Name,{heading} / A,4").cards[0].fields["quantity"] == 4


@pytest.mark.parametrize(
    ("sheets", "names"),
    [
        ({"All": ALL, "Heroes": f"{HEROES} / Cy,1,Win.", "Items": ITEMS}, "Ann Bo Cy Axe Bow"),
        ({"Heroes": HEROES, "All": ALL}, "Ann Bo Axe Bow"),
        ({"Base": HEROES, "Upgraded": "Name,Cost,Text / Ann,0,Draw. / Bo,1,Pass."}, "Ann Bo " * 2),
        ({"Red": "Qty,Card / 3,Bo", "Cards": "Name,ATK / Ann,1 / Bo,2"}, "Ann Bo"),
    ],
)
def test_sheets_that_share_names(tmp_path, sheets, names):
    assert Sheeted(tmp_path, book(**sheets), "a.xlsx").names == names.split()


def test_a_wider_sheet_of_results_does_not_replace_the_cards(tmp_path):
    content = book(Cards="Name,ATK / Ann,1 / Bo,2", Games="Name,Won,Lost / Ann,3,4 / Bo,5,6")
    assert Sheeted(tmp_path, content, "a.xlsx").printed() == ["Ann ATK 1", "Bo ATK 2"]


def test_an_overview_that_is_added_later_prints_nothing_twice(tmp_path):
    made = Sheeted(tmp_path, book(Heroes=HEROES, Items=ITEMS), "a.xlsx", new=True)
    assert len(made.save(book(All=ALL, Heroes=HEROES, Items=ITEMS)).names) == 4


def test_a_private_column_stays_private_under_another_heading(tmp_path):
    made = Sheeted(tmp_path, "Name,Notes,Text / A,too strong,Go.", new=True)
    assert made.save("Name,Thoughts,Text,HP / A,too strong,Go.,1").printed() == ["A Go. HP 1"]
    assert "'Notes' stood" in made.said("warning")
    assert made.save("Name,HP,Thoughts,Text / A,1,too strong,Go.").printed() == ["A Go. HP 1"]


def test_a_column_that_is_private_on_another_sheet_is_named(tmp_path):
    made = Sheeted(tmp_path, book(Heroes=HEROES), "a.xlsx", new=True)
    made.decide("Text: text", "Text: left out")
    assert made.save(book(Heroes=HEROES, Items=ITEMS)).printed()[2] == "1 Axe Items"
    assert "Text (left out)" in made.said("note")


def test_renamed_sheets_keep_what_was_decided(tmp_path):
    sheets = {"Heroes": HEROES, "Items": ITEMS, "Removed": "Name,Cost / Cy,1"}
    made = Sheeted(tmp_path, book(**sheets), "a.xlsx", new=True)
    made.decide("    type: Items\n", "    type: Items\n    rows: {Bow: left out}\n")
    made.save(book(**dict(zip(["Folk", "Gear", "Graveyard"], sheets.values(), strict=True))))
    for _ in range(2):
        assert [(card.name, card.type) for card in made.cards] == [
            ("Ann", "folk"),
            ("Bo", "folk"),
            ("Axe", "gear"),
        ]
        list_columns("g", project=made.root, save=True)
    assert not made.game.warnings


def test_a_change_that_the_decisions_overrule_is_told(tmp_path):
    def hide(book):
        book["A"].column_dimensions["B"].hidden = True

    made = Sheeted(tmp_path, book(A="Name,HP,Copies / Ann,1,3"), "a.xlsx", new=True)
    made.save(book(hide, A="Name,HP,Lots / Ann,1,3"))
    assert "is hidden" in made.said("note") and "'Copies' is gone" in made.said("warning")


def test_headings_can_be_added_to_a_list(tmp_path):
    made = Sheeted(tmp_path, "Apple / Banana", new=True)
    assert made.save("Name,Cost / Apple,1 / Banana,2").names == ["Apple", "Banana"]


def test_a_number_before_a_pictures_name_may_be_part_of_it():
    pictures = PictureNames(lambda: ["3 coins.png", "03 gem.png", "4_axe.png"])
    found = [pictures.called(name) for name in ("Coins", "Gem", "Axe")]
    assert found == [[], ["03 gem.png"], ["4_axe.png"]]
