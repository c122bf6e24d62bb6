"""`new --cards`, and the edits of the evenings after it."""

import pytest
from sheet_kit import Sheeted
from starter_kit import page_texts, photograph, share_of, write_csv
from workbooks import xlsx

from cardwright.api import new_project
from cardwright.press.raster import rasterise
from cardwright.problems import InputError, UsageError

RED, GREEN = (255, 0, 0), (0, 255, 0)
TCG = """\
#|Card Name|Type|Faction|Mana Cost|ATK|DEF|Bonus|Rarity|Unique?|Rules Text|Flavor Text|Artist|Qty
1|Whelp|Creature|Fire|2|31|17|+1|Common||{T}: Deal 1 damage.|It bites.|Ann|3
2|Adept|Creature|Water|4|0|45|+2|Rare|yes|**Flying.** Gain 1 {gold}.||Bo|1
3|Fireball|Spell|Fire|X|-|||Common||Burn a creature.|Duck.|Ann|2
4|Rain|Spell|Water|1||||Rare||Heal.||Bo|0"""
TRADES = "Name,Trade,Cost / Ann,Blacksmith,1 / Bo,Blacksmith,2 / Cy,Farmer,3 / Di,Farmer,4"


@pytest.fixture
def start(tmp_path):
    return lambda content, name="cards.csv", **how: Sheeted(
        tmp_path, content, name, new=True, **how
    )


def test_a_trading_card_sheet_is_kept_and_every_column_is_printed(start):
    made = start(TCG)
    assert made.sheet.read_text() == TCG and not made.game.warnings
    assert not (made.folder / "schema").exists()
    assert [card.type for card in made.cards] == ["creature", "creature", "spell", "spell"]
    assert [card.fields["quantity"] for card in made.cards] == [3, 1, 2, 0]
    whelp, adept, fireball, _ = made.printed()
    for shown in ("Whelp", "Creature", "Fire", "31", "17", "+1", "Common", "It bites.", "Ann"):
        assert shown in whelp
    assert "Deal 1 damage." in whelp and "Unique" not in whelp
    assert "Unique" in adept and "ATK 0" in adept
    assert "X" in fireball and "DEF" not in fireball
    assert "Qty copies" in made.told and "(Fire, Water)" in made.told
    assert [problem.rule for problem in made.new.problems] == ["token"]


def test_all_that_is_left_out_is_named(start):
    def hide(book):
        book["Heroes"].column_dimensions["C"].hidden = True

    heroes = [["Draft 2"], ["Name", "Cost", "Twist", "Notes"], ["Ann", 1, "Spy", "weak"], ["Bo", 2]]
    book = xlsx({"Heroes": [*heroes, ["Total", 3]], "Removed Cards": heroes[1:]}, hide)
    made = start(book, "cards.xlsx")
    assert made.sheet.read_bytes() == book and made.printed() == ["1 Ann", "2 Bo"]
    for words in ("Twist left out", "Notes left out", "'Draft 2'", "'Removed Cards' is left out"):
        assert words in made.told
    assert "'Total' is left out" in made.said("note")


def test_sheets_can_be_chosen(start, tmp_path):
    sheets = {name: [["Name", "Cost"], [f"{name} card", 1]] for name in ("A", "B", "Old")}
    made = start(xlsx(sheets), "cards.xlsx", sheets=["a", "Old"])
    assert made.names == ["A card", "Old card"] and "'B' is left out" in made.told
    made.decide("B: left out", "B: cards")
    assert len(made.names) == 3
    with pytest.raises(UsageError, match="no sheet 'C'"):
        new_project(tmp_path / "h", cards=made.sheet, sheets=["C"])


@pytest.mark.parametrize(
    ("heading", "cell", "role", "shown"),
    [
        ("Rarity", "Rare", "small print", "Rare"),
        ("Block", "5", "stat", "Block 5"),
        ("Quality", "7", "stat", "Quality 7"),
        ("Flavour", "It rings.", "flavour", "It rings."),
        ("Artist", "Eve", "artist", "Eve"),
        ("Cost", "9", "stat", "Cost 9"),
    ],
)
def test_a_new_column_prints_at_once(start, heading, cell, role, shown):
    made = start(TRADES).save(f"Name,Trade,Cost,{heading} / Ann,Blacksmith,1,{cell} / Bo,Farmer,2,")
    assert shown in made.printed()[0] and f"taken as `{role}`" in made.said("note")
    assert all("quantity" not in card.fields and "art" not in card.fields for card in made.cards)


def test_a_new_row_type_choice_and_namesake_print_at_once(start):
    head = "Name,Type,Trade,Cost / " + " / ".join(
        f"{name},Hero,{trade},1"
        for name, trade in zip("ABCD", ["Blacksmith", "Farmer"] * 2, strict=True)
    )
    made = start(head).save(f"{head} / E,Place,Miller,2 / F,Hero,Blacksmth,X / A,Hero,Farmer,3")
    assert made.printed()[4:] == ["2 E Place · Miller", "X F Hero · Blacksmth", "3 A Hero · Farmer"]
    for words in ("'Place' is taken as a new type", "'Miller' is taken as a new choice", "a, a-2"):
        assert words in made.said("note")
    assert "Did you mean 'Blacksmith'?" in made.said("warning")
    assert "'X' is not a number" in made.said("warning")


def test_guesses_are_saved_with_the_designers_comments(start, cardwright):
    made = start(TRADES).save("Name,Trade,Cost,Speed / Ann,Miller,1,5")
    made.decide("Name: name", "Name: name  # Mine.")
    assert "Speed" in cardwright("-C", "g", "columns", "g").out and made.said("note")
    cardwright("-C", "g", "columns", "g", "--save")
    assert not made.game.warnings and "# Mine." in (made.folder / "spreadsheet.yaml").read_text()
    made.decide("Speed: {role: stat, type: number}", "Speed: left out")
    assert made.printed() == ["1 Ann Miller"]
    made.decide("Speed: left out", "Speed: sats")
    assert "spreadsheet.yaml:" in cardwright("-C", "g", "check").out


def test_a_private_column_stays_so_in_a_renamed_or_added_file(start):
    made = start("Name,Twist / Ann,Spy / Bo,Thief")
    made.decide("Twist: line", "Twist: left out")
    made.sheet.rename(made.sheet.with_name("second.csv"))
    assert not any("Spy" in text for text in made.printed())


def test_a_guessed_row_can_be_overruled(start):
    made = start("Name,Cost / Ann,1 / Total,7")
    assert made.names == ["Ann"]
    made.decide("    columns:", "    rows: {Total: card, Ann: left out}\n    columns:")
    assert made.names == ["Total"]


def test_a_list_of_words_can_be_told_that_it_has_a_heading(start):
    made = start("Fruit / Apple / Banana")
    assert made.names == ["Fruit", "Apple", "Banana"] and "no headings" in made.told
    made.decide("headings: false", "headings: true")
    assert made.printed() == ["Apple", "Banana"]


def test_flashcards_have_their_answers_on_the_back(start, cardwright, tmp_path):
    start("Front,Back / Hund,dog / Katze,cat")
    cardwright("-C", "g", "print", "g", "-o", "c.pdf")
    fronts, backs = page_texts(tmp_path / "c.pdf")
    assert "Hund" in fronts and "dog" not in fronts and "dog" in backs and "Hund" not in backs


def test_the_shared_face_can_be_written_out_and_edited(start, cardwright, tmp_path):
    made = start(TCG)
    before = made.pdf()
    assert cardwright("-C", "g", "face", "g").code == 0 and made.pdf() == before
    with (face := tmp_path / "g/layouts/g/face.yaml").open("a") as stream:
        stream.write("  - {text: 'Mine {{ card.name }}', inset: 9mm}\n")
    assert all("Mine" in text for text in made.printed())
    assert "--force" in cardwright("-C", "g", "face", "g").err and "Mine" in face.read_text()
    cardwright("-C", "g", "face", "g", "spell")
    assert ["Mine" in text for text in made.printed()] == [True, True, False, False]
    with (made.folder / "game.yaml").open("a") as stream:
        stream.write("types: {creature: {face: spell}}\n")
    assert not any("Mine" in text for text in made.printed())


def colours(made):
    pages = [rasterise(made.pdf(), page, dpi=30) for page in range(len(made.cards))]
    return [next((c for c in (RED, GREEN) if share_of(page, c) > 0.2), None) for page in pages]


def test_pictures_are_found_however_they_are_named(start, tmp_path):
    files = {"Photos/IMG_1.JPG": RED, "elm.png": GREEN, "x/03 old_oak.jpg": RED, "yew.png": GREEN}
    for name, colour in {**files, "unused.png": RED}.items():
        photograph(tmp_path / "in" / name, colour)
    made = start(r"Name,Image / Ash,img_1.jpg / Elm,C:\Art\elm.png / Old Oak, / Fir,yew / Box,")
    assert colours(made) == [*files.values(), None]
    assert len(list((tmp_path / "g/art").rglob("*.*"))) == 4
    photograph(tmp_path / "g/art/g/box.png", RED)
    assert colours(made)[4] == RED


def test_names_that_differ_by_a_sign_have_their_own_pictures(start, tmp_path):
    photograph(tmp_path / "in/Sword +1.png", RED)
    photograph(tmp_path / "in/Sword -1.png", GREEN)
    made = start("Name,Text / Sword +1,Up. / Sword -1,Down. / Sword 1,Level.")
    assert colours(made) == [RED, GREEN, None]
    assert made.names == ["Sword +1", "Sword -1", "Sword 1"]
    assert list(made.game.cards) == ["sword-plus-1", "sword-minus-1", "sword-1"]


def test_a_picture_in_another_folder_is_not_used(start, tmp_path):
    photograph(tmp_path / "in/ice/dragon.png", GREEN)
    made = start("Name,Art / Hot,fire/dragon.png / Cold,ice/dragon.png")
    (problem,) = made.new.problems
    assert problem.severity == "error" and "Hot" in problem.message and "fire/" in problem.message


def test_pictures_come_only_from_the_folder_that_is_given(cardwright, tmp_path):
    photograph(tmp_path / "ash.png", RED)
    photograph(tmp_path / "pics/elm.png", RED)
    write_csv(tmp_path / "c.csv", [["Name", "Art"], ["Ash", "../ash.png"], ["Elm", "elm.png"]])
    made = cardwright("new", "g", "--cards", "c.csv", "--pictures", "pics")
    assert made.code == 1 and "Ash" in made.err and "Elm" not in made.err
    assert [file.name for file in (tmp_path / "g").rglob("*.png")] == ["elm.png"]


def test_a_phones_picture_gives_way_to_its_converted_copy(start, tmp_path):
    photograph(tmp_path / "in/IMG_2.jpg", RED)
    (tmp_path / "in/IMG_2.HEIC").write_bytes(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic")
    made = start("Name,Photo / Elm,IMG_2.HEIC / Fir,")
    assert colours(made) == [RED, None] and "No picture was found for Fir." in made.told


@pytest.mark.parametrize(
    ("content", "words"), [("Name,Cost", "holds no cards"), ("Name,Cost / A,#SPILL!", "#SPILL!")]
)
def test_a_sheet_that_cannot_be_read_makes_no_project(start, tmp_path, content, words):
    with pytest.raises(InputError, match=f"in/cards.csv.*{words}"):
        start(content)
    assert not (tmp_path / "g").exists()
