"""What a cell shows is what its card prints, in a game without schemas."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from sheet_kit import Sheeted
from starter_kit import share_of
from workbooks import delimited, xlsx

from cardwright.api import check_deck, find_cards, load_game
from cardwright.press.raster import rasterise
from cardwright.starter.columns import list_columns

CARDS = [["Name", "Cost", "Text"], ["Ann", 1, "Draw."], ["Bo", 2, "Pass."]]
ESSAY = ("Search your deck for a card, reveal it, then shuffle. " * 22).strip()


@pytest.mark.parametrize(
    ("sheet", "faces"),
    [
        ("Name,Type / Heal,+1 / Hurt,-1", ["Heal +1", "Hurt -1"]),
        ("Name,Type / A,Creature / B,Creature+", ["A Creature", "B Creature+"]),
        ("Name,Step / A,1.10 / B,3.00 / C,1.1", ["A Step 1.10", "B Step 3.00", "C Step 1.1"]),
        ("Name;Gewicht / Bär;250,5 / Aal;1.000", ["Bär Gewicht 250,5", "Aal Gewicht 1.000"]),
        ("Name,# Players,# ideas / A,2-4,cut it", ["A # Players 2-4"]),
        ("Apple / Banana / Cherry", ["Apple", "Banana", "Cherry"]),
        ("Tell us, then drink / Sing; dance / Nap", ["Tell us, then drink", "Sing; dance", "Nap"]),
        ("Ash,1,2 / Elm,3,4", ["Ash 1 2", "Elm 3 4"]),
        ("Name,Done / True,FALSE / False,FALSE / ,FALSE", ["True", "False"]),
        ("Question,Answer / Hot?,Yes / Cold?,No", ["Hot? Answer: Yes", "Cold? Answer: No"]),
        ("Suit,Number / Hearts,1 / Hearts,2 / Spades,1", ["Hearts 1", "Hearts 2", "Spades 1"]),
        ("Name,Power / Imp,7 / Imp,8 / ★,6", ["Imp Power 7", "Imp Power 8", "★ Power 6"]),
        (r"Name,Text / A,Gain 2:coin:.\nAt 10:30:45.", ["A Gain 2coin. At 10:30:45."]),
        ("Name,Text / A,<b>Hit</b><br>1 <3", ["A Hit 1 <3"]),
        ("Name,Text / A,'=1+1", ["A =1+1"]),
        ("Name,Cost,Image / A,1,https://example.org/a.png", ["1 A"]),
        ("Name,Left,Right / A,x *y,z* w", ["A Left: x *y Right: z* w"]),
        ("Word 1,Word 2 / Cat,Dog / Elk,Fox", ["Cat Dog", "Elk Fox"]),
        (f'Name,Power,Text / A,1,"{ESSAY}"', [f"A {ESSAY} Power 1"]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_is_printed(tmp_path, sheet, faces):
    assert Sheeted(tmp_path, sheet).printed() == faces


def test_numbers_print_in_their_formats_and_are_found_by_their_values(tmp_path):
    forms = {"0.0": (1 / 3, "0.3"), "# ?/2": (1.5, "1 1/2"), "#,##0,": (12_000, "12")}

    def dress(book):
        for row, form in enumerate(forms, 2):
            book["A"].cell(row, 2).number_format = form

    rows = [["Name", "N"], *zip("XYZ", (value for value, _ in forms.values()), strict=True)]
    made = Sheeted(tmp_path, xlsx({"A": rows}, dress), "a.xlsx")
    assert [text[3:].strip() for text in made.printed()] == [shown for _, shown in forms.values()]
    assert [card.name for card in find_cards(made.game, "n>1")] == ["Y", "Z"]
    changed = load_game("g", project=made.root, settings={"x.n": 4})
    assert "n" not in changed.cards["x"].shown and changed.cards["y"].shown["n"] == "1 1/2"


@pytest.mark.parametrize("heading", ["# of cards", "Duplication", "qty", "@count", "Anzahl", "#"])
def test_headings_for_copies(tmp_path, heading):
    cards = Sheeted(tmp_path, f"Name,{heading} / A,4 / B, / C,x2 / D,4").cards
    assert [card.fields.get("quantity", 1) for card in cards] == [4, 1, 2, 4]


@pytest.mark.parametrize(
    "sheet",
    [
        "Name,Copies / A,2 / B,3 / ,5",
        "Name,Copies,Cost / A,2,1 / B,3,2 / Total,5,3 / Average,2.5,1.5",
        "Name,Copies / A,2 / Subtotal,2 / B,3 / Subtotal,3 / Grand total,5",
        "Name,Text,Copies / Heroes,, / A,Go.,2 / ,, / Villains,, / B,Stop.,3",
        "Name,Cost / == Heroes ==, / A,2 / B,3",
        "ID,Name,Text / 1,A,Go. / 2,B,Stop. / 3,, / 4,,",
    ],
)
def test_rows_that_are_no_cards(tmp_path, sheet):
    made = Sheeted(tmp_path, sheet)
    assert made.names == ["A", "B"] and "is left out" in made.said("note")


def test_cards_whose_names_sound_like_sums(tmp_path):
    made = Sheeted(tmp_path, "Name,Cost / Total,9 / Max,2 / Total War,5 / Count,4 / Average,7")
    assert len(made.names) == 5


def test_a_merged_row_is_a_section(tmp_path):
    def merge(book):
        book["A"].merge_cells("A2:C2")

    rows = [CARDS[0], ["Heroes"], *CARDS[1:], ["Cy"]]
    assert Sheeted(tmp_path, xlsx({"A": rows}, merge), "a.xlsx").names == ["Ann", "Bo", "Cy"]


@pytest.mark.parametrize(
    ("name", "rows", "cards"),
    [
        ("Rules", [["Name", "Text"], ["Draw 2", "Draw two."]], True),
        ("Legend", [["Name", "Power"], ["Arthur", 9]], True),
        ("Old Gods", [["Name", "Cost"], ["Pan", 9]], True),
        ("Héros", [["Hero", "Speed"], ["Volt", 38], ["Dusk", 30]], True),
        ("Legend", [["Symbol", "Meaning"], ["T", "Tap"]], False),
        ("Rules", [["Shuffle, then deal five."], ["Play passes left."]], False),
        ("Removed Cards", [["Name", "Cost", "Text"], ["Cy", 1, "Win."]], False),
        ("Icons", [["Name", "File"], ["coin", "coin.svg"]], False),
        ("Sheet2", [["Type", "Count", "Average cost"], ["Hero", 2, 1.5]], False),
        ("Sheet3", [["Name", "Score"], ["Ann", 4], ["Bo", 5]], False),
    ],
)
def test_which_sheets_are_cards(tmp_path, name, rows, cards):
    made = Sheeted(tmp_path, xlsx({name: rows, "Cards": CARDS}), "a.xlsx")
    assert len(made.names) == 2 + (len(rows) - 1) * cards
    assert ("This sheet is left out" in made.said("note")) != cards


def test_a_colour_code_colours_the_frame_and_is_not_printed(tmp_path):
    made = Sheeted(tmp_path, "Name,Color,Text / A,#FF0000,Burn. / B,#0000FF,Soak.")
    assert made.printed() == ["A Burn.", "B Soak."]
    for page, colour in enumerate([(255, 0, 0), (0, 0, 255)]):
        assert share_of(rasterise(made.pdf(), page, dpi=100), colour) > 0.02


def test_a_deck_list_must_say_which_namesake_it_means(tmp_path):
    made = Sheeted(tmp_path, "Name,Power / Imp,7 / Imp,8 / Imp 2,9")
    assert list(made.game.cards) == ["imp", "imp-3", "imp-2"]
    (deck := tmp_path / "deck.txt").write_text("2 Imp\n")
    assert "imp-3" in check_deck(made.game, deck).problems[0].sentence
    deck.write_text("2 imp\n1 imp-3\n")
    assert check_deck(made.game, deck).deck.everything == {"imp": 2, "imp-3": 1}


def test_awkward_headings_lose_no_column_and_run_nothing(tmp_path):
    headings = ["Name", "Power", "power", "2nd {{ 7*7 }}", "Pile", 'It\'s "x"', "Сила", "?", "Art"]
    rows = [[name, *(f"{name}-{word}" for word in "abcdefgh")] for name in ("Ash", "Elm")]
    made = Sheeted(tmp_path, delimited([headings, *rows]), new=True)
    assert not made.game.warnings
    for row, text in zip(rows, made.printed(), strict=True):
        assert all(cell in text for cell in row) and "{{ 7*7 }}" in text


HEADINGS = "Name Title Type Cost Text ID # Back Art Story Power pile 1st if Set Colour Notes Qty"
HEADINGS += " Answer Front Artist +ATK -ATK"
CELLS = ["", "", "1", "2", "-3", "2,5", "1.10", "007", "+1", "X", "yes", "no", "Red", "red", "a: b"]
CELLS += ["Élan vital", "con", "[1]", "null", "-", "1,000", "Draw a card, then discard your own."]
CELLS += ["False", "Total", "a;b", "Creature+", "Creature"]
# These roles are named as such in the table, and print something other than the cell.
NOT_WORDS = ("left out", "copies", "flag")


# Each example draws its cards, so shrinking a failure would take minutes.
@settings(max_examples=60, phases=[Phase.generate])
@given(st.data())
def test_each_cell_is_on_its_own_card_or_is_named_as_left_out(data):
    headings = data.draw(st.lists(st.sampled_from(HEADINGS.split()), min_size=1, max_size=6))
    cells = st.lists(st.sampled_from(CELLS), min_size=len(headings), max_size=len(headings))
    rows = data.draw(st.lists(cells, min_size=1, max_size=6))
    rows = [[*row, f"The mark of row {number}."] for number, row in enumerate(rows, 2)]
    table = [[*headings, "Rules"], *rows]
    kind = data.draw(st.sampled_from(["csv", "xlsx"]))
    content = delimited(table) if kind == "csv" else xlsx({"A": table})
    with tempfile.TemporaryDirectory() as folder:
        made = Sheeted(Path(folder), content, f"a.{kind}")
        guessed = made.cards
        told = list_columns("g", project=made.root, save=True).told
        assert made.cards == guessed
        sides = zip(made.cards, made.printed(), made.printed("back"), strict=True)
        printed = {card.line: f"{face} {back}" for card, face, back in sides}
    lines = [line.strip() for line in told if line.startswith("  ")]
    for index, heading in enumerate(table[0]):
        times = table[0][: index + 1].count(heading)
        key = heading + f" ({times})" * (times > 1)
        listed = [line[len(key) :].strip() for line in lines if line.startswith(f"{key}  ")]
        if not (listed and listed[0].startswith(NOT_WORDS)):
            for line, row in enumerate(rows, 2):
                assert row[index] in printed[line], (key, listed)
