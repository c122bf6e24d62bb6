"""Types with a card size of their own, in the exports."""

import json

import pytest
from export_kit import contents, export, listed, picture, seen
from press_kit import give_size, reader

from cardwright.problems import InputError


def pixels(folder):
    return {name: picture(folder / name).size for name in contents(folder) if name.endswith("png")}


def test_pictures_have_their_own_size_and_a_shared_back_comes_in_each(project):
    give_size(project, "tarot", "main")
    folder = export(project, "png", dpi=100).folder
    assert pixels(folder) == {
        "faces/giak.png": (250, 350),
        "faces/kai-lord.png": (250, 350),
        "faces/tower.png": (275, 475),
        "backs/main-poker-giak.png": (250, 350),
        "backs/main-poker-kai-lord.png": (250, 350),
        "backs/main-tarot.png": (275, 475),
    }
    assert [row["size"] for row in listed(folder)] == ["poker", "poker", "tarot"]


def test_a_back_that_reads_no_card_is_still_drawn_for_each_size(project):
    give_size(project, "tarot", "main")
    project.write("layouts/tiny/backs/main.yaml", "elements: [{shape: rectangle, fill: black}]")
    found = pixels(export(project, "cockatrice", dpi=100).folder)
    assert found["backs/tiny/main-poker.png"] == (250, 350)
    assert found["backs/tiny/main-tarot.png"] == (275, 475)


@pytest.mark.parametrize(
    ("shop", "poker", "tarot"),
    [("mpc", (822, 1122), (897, 1497)), ("tgc", (825, 1125), (900, 1500))],
)
def test_a_shop_gets_a_folder_for_each_size(project, shop, poker, tarot):
    give_size(project, "tarot")
    exported = export(project, shop, "horde")
    for name, size, card, copies in (("poker", poker, 0, "3"), ("tarot", tarot, 2, "1")):
        folder = exported.folder / name
        (row,) = listed(folder)
        assert row["quantity"] == copies and set(pixels(folder).values()) == {size}
        assert seen(picture(folder / row["face"]))[:2] == (card, "face")
        assert seen(picture(folder / row["back"]))[:2] == (card, "back")
        assert f"{name}/quantities.csv" in exported.instructions


def test_only_the_size_that_needs_it_is_set_in_from_the_cut(project):
    give_size(project, "mini")
    project.edit("layouts/tiny/faces/place.yaml", "left: 15%", "left: 1mm, align: left")
    poker, mini = export(project, "mpc").instructions.splitlines()
    assert "set in" in mini and "set in" not in poker


def test_a_landscape_type_joins_the_order_of_its_size(project):
    give_size(project, "3.5 x 2.5 in")
    assert len(listed(export(project, "mpc").folder)) == 3


def test_decks_that_share_a_folder_keep_their_lists(project, tmp_path):
    give_size(project, "tarot")
    project.write("carddb/tiny/decks/kai.txt", "Name: Kai\n7 Kai Lord\n")
    for deck in ("horde", "kai"):
        export(project, "mpc", deck, output=tmp_path / "order")
    assert {name for name in contents(tmp_path / "order") if name.endswith(".csv")} == {
        "poker/quantities.csv",
        "poker/quantities-tiny-the-horde.csv",
        "tarot/quantities.csv",
    }


def test_a_size_that_a_shop_lacks_stops_only_the_decks_that_have_it(project):
    give_size(project, "70 x 118 mm")
    with pytest.raises(InputError, match="give the type place `card_size: tarot` in game"):
        export(project, "mpc")
    project.write("carddb/tiny/decks/kai.txt", "Name: Kai\n7 Kai Lord\n")
    assert export(project, "mpc", "kai").cards == 1


def test_drivethru_gets_a_pdf_for_each_size(project):
    give_size(project, "mini")
    files = export(project, "drivethru", "horde", card_size="bridge")
    trims = {
        file.name: [
            (page.trimbox.width / 72, page.trimbox.height / 72) for page in reader(file).pages
        ]
        for file in files.files
    }
    assert trims == {
        "tiny-the-horde-bridge.pdf": [(2.25, 3.5)] * 6,
        "tiny-the-horde-mini.pdf": [(1.75, 2.5)] * 2,
    }
    assert any("does not change the type place" in note.message for note in files.warnings)


def test_a_tabletop_has_a_deck_for_each_size_at_its_scale(project):
    give_size(project, "tarot", "main")
    folder = export(project, "tts", dpi=40).folder
    poker, tarot = json.loads((folder / "tiny.json").read_text(encoding="utf-8"))["ObjectStates"]
    assert (len(poker["DeckIDs"]), tarot["Nickname"]) == (2, "Tower")
    for thing, cell, scale in ((poker, (100, 140), 1), (tarot, (110, 190), 4.75 / 3.5)):
        (sheet,) = thing["CustomDeck"].values()
        image = picture(folder / sheet["FaceURL"].rpartition("/")[2])
        assert (image.width / sheet["NumWidth"], image.height / sheet["NumHeight"]) == cell
        transform = thing["Transform"]
        assert transform["scaleX"] == transform["scaleZ"] == pytest.approx(scale, abs=1e-3)
