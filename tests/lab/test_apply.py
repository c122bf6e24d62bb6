import pytest
from openpyxl import Workbook

from cardwright.api.tuning import apply_tuning
from cardwright.playtest.lab.tuning.result import Change, Tuning
from cardwright.playtest.lab.tuning.tunables import Knob
from cardwright.problems import InputError

HERO = """\
# Héroes  \n- type: raider   # 3 of them
  name: Hero
  story: >-
    might: 3
  might:   3  # was 3
  # The end.

- {type: raider, name: Other, might: 3}
"""


def apply(game, **values):
    changes = []
    for key, value in values.items():
        card, _, field = key.rpartition("__")
        was = (game.cards[card].fields if card else game.options)[field]
        changes.append(Change(Knob(card or None, (field,), was, 1, -9, 9), value, card))
    return apply_tuning(game, Tuning(1, ("heuristic",) * 2, 0, 1, 0.05, tuple(changes), ()))


def cards_in(toy, name, content):
    file = toy.folder / "cards" / name
    file.write_bytes(content)
    return file


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_only_the_numbers_change(toy, encoding, ending):
    file = cards_in(toy, "more.yaml", HERO.replace("\n", ending).encode(encoding))
    apply(toy.game(), hero__might=12, hero__loot=1, other__loot=2)
    wanted = HERO.replace("   3  # was 3\n", "   12  # was 3\n  loot: 1\n")
    wanted = wanted.replace("might: 3}", "might: 3, loot: 2}")
    assert file.read_bytes() == wanted.replace("\n", ending).encode(encoding)


def test_tabs_between_words_are_kept(toy):
    file = cards_in(toy, "more.yaml", b"- name: Hero\t\n  might:\t3\t# too low\n")
    apply(toy.game(), hero__might=5)
    assert file.read_bytes() == b"- name: Hero\t\n  might:\t5\t# too low\n"


def test_an_option_is_changed_or_added(toy):
    before = (toy.folder / "game.yaml").read_text()
    apply(toy.game(), goal=4, round_cap=20)
    wanted = before.replace("goal: 3\n", "goal: 4\n    round_cap: 20\n")
    assert (toy.folder / "game.yaml").read_text() == wanted


def test_a_cell_of_a_csv_file_is_changed(toy):
    text = 'Name;Story;Loot;Might\r\nOther;;3;3\r\nHero;"3; or\r\n3";3;3\r\n'
    file = cards_in(toy, "more.csv", text.encode("utf-8-sig"))
    apply(toy.game(), hero__might=5, other__loot=1)
    wanted = 'Name;Story;Loot;Might\r\nOther;;1;3\r\nHero;"3; or\r\n3";3;5\r\n'
    assert file.read_bytes() == wanted.encode("utf-8-sig")


def refused(toy, game, **values):
    files = [file for file in toy.folder.rglob("*") if file.is_file()]
    before = [file.read_bytes() for file in files]
    with pytest.raises(InputError) as error:
        apply(game, axe__might=4, **values)
    assert [file.read_bytes() for file in files] == before
    return str(error.value)


def test_a_number_that_two_cards_share_is_left_to_the_designer(toy):
    cards_in(toy, "more.yaml", b"- {name: Hero, might: &m 3}\n- {name: Other, might: *m}\n")
    assert "anchor" in refused(toy, toy.game(), hero__might=5)
    assert "other might: 3 -> 5" in refused(toy, toy.game(), other__might=5)


def test_a_file_edited_during_the_search_is_not_overruled(toy):
    game = toy.game()
    toy.edit("game.yaml", "goal: 3", "goal: 7")
    assert "now says 7" in refused(toy, game, goal=4)


def test_a_workbook_is_never_rewritten(toy):
    book = Workbook()
    for row in (["name", "might"], ["Hero", 3]):
        book.active.append(row)
    book.save(toy.folder / "cards" / "more.xlsx")
    message = refused(toy, toy.game(), hero__might=5)
    assert "more.xlsx:2: A workbook" in message
    assert "Change sheet 'Sheet', cell B2: hero might: 3 -> 5." in message
    assert "Change these too: axe might:" in message


def test_a_pulled_copy_is_left_alone_and_the_cells_of_its_source_are_listed(toy, tmp_path):
    master = tmp_path / "master.csv"
    master.write_text('My raiders\n\nName,Story,Loot,Might\nOther,"a\nb",3,3\nHero,,,3\n')
    assert toy.run(f"pull {master}").code == 0
    message = refused(toy, toy.game(), hero__might=5, other__loot=1, hero__loot=2)
    assert f"In {master}, change cell D5: hero might: 3 -> 5." in message
    assert f"In {master}, change cell C4: other loot: 3 -> 1." in message
    assert f"In {master}, change cell C5: hero loot: 0 -> 2." in message
    assert [file.suffix for file in apply(toy.game(), axe__might=4)] == [".yaml"]
