import json
import os
import shutil
from pathlib import Path

import pytest
from starter_kit import photograph, snapshot, write_csv
from workbooks import ods, xlsx

from cardwright import api
from cardwright.starter import copies

HEAD = ["Name", "Cost", "Text", "Secret"]
ROWS = [HEAD, ["Imp", 1, "Bite.", "a"], ["Ogre", 4, "Smash.", "b"], ["Elf", 2, "Shoot.", "c"]]
LATER = [HEAD, ["Imp", 3, "Bite.", "a"], ROWS[2], ["Troll", 5, "Heal.", "d"]]
EVENTS = [["Name", "Text"], ["Rain", "All get wet."], ["Fog", "Nobody sees."]]
GAME = Path("g/carddb/g")
COPY, DECISIONS = GAME / "cards/cards.csv", GAME / "spreadsheet.yaml"


def save(name, sheets):
    file = Path(name)
    if file.suffix == ".csv":
        return write_csv(file, sheets)
    file.parent.mkdir(exist_ok=True)
    file.write_bytes((xlsx if file.suffix == ".xlsx" else ods)(sheets))
    return file


def edit(file, old, new):
    assert old.encode() in file.read_bytes()
    file.write_bytes(file.read_bytes().replace(old.encode(), new.encode()))


def cards():
    return api.load_game("g", project="g").cards


@pytest.fixture
def pull(cardwright):
    """In a game made of cards.csv, whose last column the designer has left out."""
    save("cards.csv", ROWS)
    photograph(Path("pics/imp.png"), "red", (8, 8))
    cardwright("new", "g", "--cards", "cards.csv")
    lines = DECISIONS.read_text().splitlines()
    kept = [line.split(":")[0] + ": left out" if "Secret:" in line else line for line in lines]
    DECISIONS.write_text("\n".join(kept) + "\n")
    return lambda *arguments: cardwright("-C", "g", "pull", *arguments)


def refused(pull, *arguments):
    before = snapshot(Path("g"))
    done = pull(*arguments)
    assert done.code in (1, 2)
    assert snapshot(Path("g")) == before
    return done.err


def test_it_says_which_cards_are_new_changed_and_gone(pull):
    assert "No card of g has changed" in pull().out
    master = save("cards.csv", LATER)
    done = pull()
    assert done.code == 0
    assert "Changed cards\n- Imp: Cost 1 to 3\n\nNew cards\n- Troll" in done.out
    assert "Removed cards\n- Elf" in done.out
    assert "Ogre" not in done.out
    assert COPY.read_bytes() == master.read_bytes()


def test_a_new_column_gets_a_note_and_is_not_written_down(pull):
    before = DECISIONS.read_bytes()
    save("cards.csv", [[*row, more] for row, more in zip(ROWS, ["Speed", 1, 2, 3], strict=True)])
    done = pull("g")
    assert "Elf: Speed none to 3" in done.out
    assert "new column 'Speed'" in done.err
    assert DECISIONS.read_bytes() == before


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("cards (2).csv", LATER),
        ("downloads/cards.csv", LATER),
        ("version 7.csv", LATER),
        ("cards.xlsx", {"Notes": [["Remember the milk"]], "Beasts": LATER}),
        ("My Game.ods", {"Beasts": LATER}),
    ],
)
def test_a_fresh_download_replaces_the_sheet_and_keeps_its_decisions(pull, name, content):
    file = save(name, content)
    assert "Replaced" in pull(name).out
    (copy,) = COPY.parent.iterdir()
    assert copy.read_bytes() == file.read_bytes()
    assert list(cards()) == ["imp", "ogre", "troll"]
    assert "secret" not in cards()["imp"].fields
    assert "A sheet can be" in DECISIONS.read_text()
    assert f"is the same as {name}" in pull().out
    assert "Replaced" in pull("cards.csv").out
    assert list(cards()) == ["imp", "ogre", "elf"]
    assert "secret" not in cards()["imp"].fields


def test_a_newer_download_beside_the_source_is_pointed_out(pull):
    save("cards (1).csv", LATER)
    os.utime("cards.csv", (0, 0))
    assert 'cardwright pull "cards (1).csv"' in pull().out


def test_another_sheet_is_added_with_its_decisions(pull):
    before = DECISIONS.read_text()
    save("more.xlsx", {"Events": EVENTS, "Ideas": [["Name", "Text"], ["Snow", "Cold."]]})
    done = pull("more.xlsx", "--sheet", "events")
    assert "Added more.xlsx" in done.out
    assert "sheet 'Events': 2 cards" in done.out
    assert "'Ideas' is left out" in done.out
    assert DECISIONS.read_text().startswith(before + "more.xlsx:")
    assert list(cards()) == ["imp", "ogre", "elf", "rain", "fog"]
    assert pull("more.xlsx", "--sheet", "Events").code == 0
    assert "spreadsheet.yaml" in refused(pull, "more.xlsx", "--sheet", "Ideas")
    assert pull().out.count("is the same as") == 2


def test_another_sheet_is_taken_in_the_games_own_language(pull):
    edit(GAME / "game.yaml", "\ncard_size", "\nlanguage: de\ncard_size")
    rows = [["Name_en", "Name_de"], ["Heavy Rain", "Starker Regen"], ["Thick Fog", "Dichter Nebel"]]
    pull(str(save("events.csv", rows).absolute()))
    assert {"Starker Regen", "Dichter Nebel"} < {card.name for card in cards().values()}


def test_a_workbook_replaces_the_files_of_its_sheets_but_not_the_reverse(pull):
    pull(str(save("events.csv", EVENTS)))
    before = cards()
    pull(str(save("all.xlsx", {"A": ROWS, "B": EVENTS})))
    assert [file.name for file in COPY.parent.iterdir()] == ["cards.xlsx"]
    assert cards() == before
    assert "whole workbook" in refused(pull, "cards.csv")


@pytest.mark.parametrize(("name", "rows"), [("x/cards.csv", EVENTS), ("few.csv", ROWS[:2])])
@pytest.mark.parametrize(("answer", "kept"), [(["--add"], 3), (["--replace", "cards.csv"], 0)])
def test_a_doubt_is_for_the_designer_to_settle(pull, name, rows, answer, kept):
    save(name, rows)
    assert "`--replace cards.csv`" in refused(pull, name)
    assert pull(name, *answer).code == 0
    assert len(cards()) == kept + len(rows) - 1


def test_an_edited_copy_is_never_lost(pull):
    edit(COPY, "Smash", "Crush")
    edited = COPY.read_bytes()
    for arguments in ([], ["--force"], [str(save("cards (2).csv", ROWS))]):
        assert "was edited here, and is left" in pull(*arguments).out
    assert COPY.read_bytes() == edited
    save("cards (2).csv", LATER)
    assert "--force" in refused(pull)
    assert "g/before-pull/g/cards.csv" in pull("--force").out
    edit(COPY, "Heal", "Mend")
    assert "g/before-pull/g/cards-2.csv" in pull("cards.csv", "--force").out
    assert Path("g/before-pull/g/cards.csv").read_bytes() == edited


def test_line_endings_that_git_changed_are_no_edit(pull):
    edit(COPY, "\r\n", "\n")
    save("cards.csv", LATER)
    assert pull().code == 0


def test_a_game_without_a_record_is_told_what_to_type(pull):
    (GAME / "sources.json").unlink()
    assert "cardwright pull g FILE" in refused(pull)
    save("later.csv", LATER)
    assert "--force" in refused(pull, "later.csv")
    assert pull("cards.csv").code == pull("later.csv").code == 0


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("cards.csv", b""),
        ("cards.csv", b"Name,Cost,Text,Secret\n"),
        ("cards.csv", b'Name,Cost\n"Imp,1\nOgre,2\n'),
        ("cards.csv", b"<!DOCTYPE html>\n<html>\n<title>Sign in</title>\n<p>Hello</p>\n"),
        ("cards.xlsx", b"PK\x03\x04 half"),
        ("cards.pdf", b"%PDF"),
    ],
)
def test_a_file_without_cards_changes_nothing(pull, name, content):
    Path(name).write_bytes(content)
    assert refused(pull, name, "--force").startswith(name)


def test_mistakes_in_cells_come_in_and_the_next_pull_mends_them(pull):
    save("cards.csv", [HEAD, ["Imp", "#REF!", "Bite.", ""], *ROWS[2:]])
    done = pull()
    assert done.code == 1
    assert "row 2, column B" in done.err
    assert "The pull is done" in done.err
    save("cards.csv", LATER)
    done = pull()
    assert done.code == 0
    assert "Imp: Cost #REF! to 3" in done.out
    assert "Ogre" not in done.out


def test_pictures_come_from_the_folder_that_new_looked_in(pull):
    art = Path("g/art/g/pics")
    for name in ("imp", "troll", "holiday"):
        photograph(Path(f"pics/{name}.png"), "blue", (8, 8))
    assert "2 pictures: pics/imp.png, pics/troll.png" in pull(str(save("dl/cards.csv", LATER))).out
    assert (art / "imp.png").read_bytes() == Path("pics/imp.png").read_bytes()
    photograph(art / "imp.png", "green", (8, 8))
    retouched = (art / "imp.png").read_bytes()
    assert "imp.png was edited here" in pull().out
    photograph(Path("pics/imp.png"), "black", (8, 8))
    assert "imp.png: This was edited here" in refused(pull)
    pull("--force")
    assert Path("g/before-pull/g/imp.png").read_bytes() == retouched
    Path("pics/troll.png").unlink()
    photograph(Path("pics/troll.jpg"), "blue", (8, 8))
    pull()
    assert cards()["troll"].fields["art"] == "pics/troll.jpg"


def test_a_sheet_in_the_projects_own_folder_gets_no_copies_of_copies(cardwright):
    save("g/cards.csv", [["Name", "Picture"], ["Imp", "imp.png"]])
    photograph(Path("g/pics/imp.png"), "red", (8, 8))
    cardwright("new", "g", "--cards", "g/cards.csv")
    before = snapshot(Path("g"))
    assert cardwright("-C", "g", "pull").code == 0
    assert snapshot(Path("g")) == before


def test_the_record_moves_with_the_sheet_and_names_no_home(pull, cardwright, monkeypatch):
    record = json.loads((GAME / "sources.json").read_text())
    assert (record["format"], record["sheets"]["cards.csv"]["from"]) == (1, "../cards.csv")
    Path("moved").mkdir()
    for name in ("g", "cards.csv"):
        shutil.move(name, "moved")
    monkeypatch.chdir("moved")
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(Path("alice").absolute()))
    assert pull().code == pull(str(save("alice/cards.csv", LATER))).code == pull().code == 0
    assert "alice" not in (GAME / "sources.json").read_text()
    Path("alice/cards.csv").unlink()
    assert "not there any more" in refused(pull)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format": 1', '"format": 2', "Upgrade"),
        ('"digest"', "<<<<", "damaged"),
        ('"pics/imp.png"', '"../../imp.png"', "damaged"),
    ],
)
def test_a_record_that_cannot_be_trusted_is_refused(pull, old, new, cause):
    edit(GAME / "sources.json", old, new)
    assert cause in refused(pull)


def test_a_failed_write_takes_back_the_rest(pull, monkeypatch):
    def write(file, content, real=copies.write_atomically):
        if file.name == "sources.json":
            raise PermissionError(13, "It is open")
        real(file, content)

    monkeypatch.setattr(copies, "write_atomically", write)
    assert "It is open" in refused(pull, str(save("cards.xlsx", {"Beasts": LATER})))


def test_several_games_and_one_with_schemas(pull, cardwright):
    cardwright("new", "own")
    for folder in ("carddb", "layouts"):
        shutil.move(f"own/{folder}/own", f"g/{folder}")
    kind = next(iter(api.load_game("own", project="g").cards.values()))
    figures = {key: value for key, value in kind.fields.items() if type(value) is int}
    figures.pop("number", None)
    rows = [["Name", "Type", *figures], ["Newt", kind.type, *figures.values()]]
    assert "Say which game" in refused(pull, str(save("extra.csv", rows)))
    assert "New cards\n- Newt" in pull("own", "extra.csv").out
    save("extra.csv", [*rows, ["Toad", *rows[1][1:]]])
    results = api.pull(project="g")
    assert {one.game: [d.id for d in one.changes.differences] for one in results} == {
        "g": [],
        "own": ["toad"],
    }
    assert not Path("g/carddb/own/spreadsheet.yaml").exists()
