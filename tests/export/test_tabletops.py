import json
import re
import shutil
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from export_kit import (
    BOTTOM_LEFT,
    TOP_LEFT,
    contents,
    export,
    is_device,
    lay_on_its_side,
    picture,
    seen,
    set_cards,
)
from press_kit import tiny_project
from pytest import approx

from cardwright.api.exporting import export_cards
from cardwright.decks.files import load_deck
from cardwright.games.loading import load_game
from cardwright.problems import InputError, UsageError

PLAIN_BACK = "elements: [{shape: rectangle, fill: navy}]"


def saved_object(exported):
    [file] = [file for file in exported.files if file.suffix == ".json"]
    assert file.with_suffix(".png") in exported.files
    return json.loads(file.read_bytes())["ObjectStates"]


def cut_out(exported, card, side="Face"):
    """As the program does it: the hundreds name the sheet, and the rest the slot."""
    key, slot = divmod(card["CardID"], 100)
    sheet = card["CustomDeck"][str(key)]
    image = picture(exported.folder / unquote(sheet[f"{side}URL"].rpartition("/")[2]))
    if side == "Back" and not sheet["UniqueBack"]:
        return image
    columns, rows = sheet["NumWidth"], sheet["NumHeight"]
    assert image.mode == "RGB" and max(image.size) <= 4096 and sheet["BackIsHidden"]
    assert 2 <= columns <= 10 and 2 <= rows <= 7 and slot < columns * rows
    width, height = image.width / columns, image.height / rows
    x, y = slot % columns * width, slot // columns * height
    return image.crop((x, y, x + width, y + height))


def test_each_pile_of_a_deck_with_its_backs_names_and_text(project):
    project.edit_cards("cs: 12", "cs: 12, text: 'Gain **2** [b]gold[-] [now].'")
    project.edit("carddb/tiny/decks/horde.txt", "3 Giak", "3 Giak\n1 Kai Lord")
    lay_on_its_side(project, "faces/place")
    exported = export(project, "tts", "horde", dpi=40, url="https://example.org/my cards")
    main, alone = saved_object(exported)
    cards = main["ContainedObjects"]
    assert (main["Name"], main["Nickname"]) == ("DeckCustom", "The Horde: main")
    assert [card["Nickname"] for card in cards] == ["Giak"] * 3 + ["Kai Lord"]
    assert main["DeckIDs"] == [card["CardID"] for card in cards] == [100, 100, 100, 101]
    assert main["CustomDeck"] == cards[0]["CustomDeck"]
    assert main["CustomDeck"]["1"]["FaceURL"].startswith("https://example.org/my%20cards/tiny-")
    for card, index in zip(cards, (0, 0, 0, 1), strict=True):
        assert seen(cut_out(exported, card)) == (index, "face", TOP_LEFT)
        assert seen(cut_out(exported, card, "Back")) == (index, "back", TOP_LEFT)
    facts, rules = cards[0]["Description"].split("\n")
    assert facts.startswith("Unit · CS 12 · price 1")
    assert rules == "Gain 2 [[b][/b]b]gold[[b][/b]-] [now]."
    assert (alone["Name"], alone["Nickname"]) == ("CardCustom", "Tower")
    assert alone["SidewaysCard"] and not cards[0]["SidewaysCard"]
    assert seen(cut_out(exported, alone)) == (2, "face", BOTTOM_LEFT)
    assert seen(cut_out(exported, alone, "Back"))[:2] == (2, "back")
    assert alone["Transform"]["posX"] != main["Transform"]["posX"]


def test_a_large_pile_runs_over_several_sheets(project):
    set_cards(project, [{"name": f"C{n}", "back": "map" * (n == 5) or "main"} for n in range(73)])
    project.write("layouts/tiny/backs/main.yaml", PLAIN_BACK)
    exported = export(project, "tts", dpi=20)
    [deck] = saved_object(exported)
    cards = deck["ContainedObjects"]
    assert len(set(deck["DeckIDs"])) == 73 and list(deck["CustomDeck"].keys()) == ["1", "3", "2"]
    assert [seen(cut_out(exported, card))[0] for card in cards] == [n % 24 for n in range(73)]
    assert seen(cut_out(exported, cards[5], "Back"))[:2] == (5, "back")
    assert cut_out(exported, cards[72], "Back").getpixel((9, 9)) == approx((0, 0, 128), abs=2)
    here = f"file:///{exported.folder.as_posix().lstrip('/')}/"
    assert deck["CustomDeck"]["1"]["FaceURL"].startswith(here)


def test_large_cards_come_fewer_to_a_sheet(project):
    set_cards(project, [{"name": f"C{n}"} for n in range(5)])
    project.write("layouts/tiny/backs/main.yaml", PLAIN_BACK)
    exported = export(project, "tts", dpi=200, card_size="1x10in")
    [deck] = saved_object(exported)
    assert [cut_out(exported, card).size for card in deck["ContainedObjects"]] == [(200, 2000)] * 5


def test_a_changed_sheet_gets_a_new_name_and_another_decks_files_stay(project, tmp_path):
    def sheets(deck=None):
        files = export(project, "tts", deck, dpi=20, output=tmp_path / "saves").files
        return {file.name for file in files if file.suffix == ".jpg"}

    horde, before = sheets("horde"), sheets()
    project.edit_cards("cs: 12", "cs: 13")
    after = sheets()
    assert len(after - before) == len(before - after) == 1
    assert {name for name in contents(tmp_path / "saves") if ".jpg" in name} == horde | after


def test_cockatrice_gets_cards_pictures_and_decks_that_read_back(project):
    project.edit_cards("cs: 12", "cs: 12, number: 7, text: 'R&D <b>wins</b> *now*.'")
    project.edit(
        "carddb/tiny/game.yaml", "types:", "deck: {keys: {Side: {values: [a, b]}}}\ntypes:"
    )
    project.edit("carddb/tiny/decks/horde.txt", "3 Giak", "Side: b\n3 Giak")
    lay_on_its_side(project, "faces/place")
    folder = export(project, "cockatrice", dpi=20).folder
    root = ElementTree.parse(folder / "customsets/tiny.xml").getroot()
    assert (root.tag, root.get("version")) == ("cockatrice_carddatabase", "4")
    giak, _, tower = cards = root.findall("cards/card")
    assert [child.tag for child in giak] == ["name", "text", "prop", "set", "tablerow"]
    assert giak.findtext("text") == "R&D <b>wins</b> now."
    assert [giak.findtext(f"prop/{tag}") for tag in ("maintype", "cmc", "cs")] == [
        "Unit",
        "1",
        "12",
    ]
    assert (giak.findtext("set"), giak.find("set").get("num")) == ("CW_TINY", "7")
    assert root.findtext("sets/set/name") == "CW_TINY" and tower[-1].tag == "landscapeOrientation"
    pictures = [picture(folder / f"pics/CUSTOM/tiny/{card[0].text}.png") for card in cards]
    assert list(map(seen, pictures)) == [
        (0, "face", TOP_LEFT),
        (1, "face", TOP_LEFT),
        (2, "face", BOTTOM_LEFT),
    ]
    file = folder / "decks/tiny-horde.cod"
    zones = ElementTree.parse(file).findall("zone")
    assert {zone.get("name"): [card.attrib for card in zone] for zone in zones} == {
        "main": [{"number": "3", "name": "Giak (Tiny)"}],
        "side": [{"number": "1", "name": "Tower (Tiny)"}],
    }
    assert load_deck(project.game, file) == load_deck(project.game, "horde")


def installed(folder):
    """As Cockatrice loads its data folder: each name's first card, with every picture of it."""
    cards, files = {}, list((folder / "pics/CUSTOM").rglob("*.png"))
    for file in sorted(folder.glob("customsets/*.xml")):
        for card in ElementTree.parse(file).iter("card"):
            name = card.findtext("name")
            wanted = re.sub(r' // |[*<>:"\\?]', "", name).replace("/", " ")
            pictures = [each for each in files if wanted in (each.stem, each.name.split(".")[0])]
            cards.setdefault(name, (card.findtext("text"), [seen(picture(p))[0] for p in pictures]))
    return cards


def dealt(folder, deck):
    """The text and pictures that Cockatrice shows for each line of a deck."""
    cards, lines = installed(folder), ElementTree.parse(folder / "decks" / deck).iter("card")
    return [cards[line.get("name")] for line in lines]


def install(exported, folder):
    shutil.copytree(exported.folder, folder, dirs_exist_ok=True)


def test_cockatrice_keeps_apart_the_cards_of_magic_and_of_two_games(project, tmp_path):
    data = tmp_path / "Cockatrice"
    (data / "customsets").mkdir(parents=True)
    magic = "<cards><card><name>Caltrops</name><text>Magic's.</text></card></cards>"
    (data / "customsets/0.xml").write_text(magic)
    set_cards(project, [{"name": "Caltrops", "text": "Tiny's."}])
    install(export(project, "cockatrice", dpi=20), data)
    other = tiny_project(tmp_path / "other")
    set_cards(other, [{"name": "Caltrops", "text": "War's.", "shade": "dc"}])
    for folder in ("carddb", "layouts"):
        (other.root / folder / "tiny").rename(other.root / folder / "war")
    war = load_game("war", project=other.root)
    install(export_cards(war, "cockatrice", dpi=20), data)
    assert dealt(data, "tiny-horde.cod") == [("Tiny's.", [0])]
    assert dealt(data, "war-horde.cod") == [("War's.", [2])]
    assert installed(data)["Caltrops"] == ("Magic's.", [])
    # WAR is a set of Magic's.
    assert ElementTree.parse(data / "customsets/war.xml").findtext("sets/set/name") == "CW_WAR"
    with pytest.raises(InputError, match=r"Caltrops \(Tiny\)"):
        load_deck(war, data / "decks/tiny-horde.cod")


@pytest.mark.parametrize("decks", [("horde", None), (None, "horde"), ("horde", "horde")])
def test_an_older_export_does_not_hide_a_changed_card_in_cockatrice(project, tmp_path, decks):
    for deck, text, shade in zip(decks, ("Old.", "New."), ("f0", "e6"), strict=True):
        set_cards(project, [{"name": "Giak", "text": text, "shade": shade}])
        install(export(project, "cockatrice", deck, dpi=20), tmp_path / "data")
    assert dealt(tmp_path / "data", "tiny-horde.cod") == [("New.", [1])]
    assert load_deck(project.game, tmp_path / "data/decks/tiny-horde.cod").held == {"giak": 1}


@pytest.mark.parametrize("deck", [None, "horde"])
def test_cockatrice_finds_each_cards_own_picture_whatever_its_name(project, deck):
    names = ["AB", "A:B", "a?b", "Fire // Ice", "Dr", "Dr. Who", "CON", "?", "Up/Down", "A|B"]
    names += ["竜" * 100, "竜" * 101, ".44", "CON. Job", "AB (Tiny)", "Dr (Tiny). No"]
    set_cards(project, [{"id": f"c{n}", "name": name} for n, name in enumerate(names)])
    lines = "".join(f"{n + 1} c{n}\n" for n in range(len(names)))
    project.write("carddb/tiny/decks/horde.txt", f"Name: {'Хорда ' * 9}\n{lines}")
    exported = export(project, "cockatrice", deck, dpi=20)
    files = list((exported.folder / "pics/CUSTOM/tiny").iterdir())
    assert len({file.name.upper() for file in files}) == len(names)
    assert not any(is_device(file.name) or "|" in file.name for file in files)
    shown = [pictures for _, pictures in dealt(exported.folder, "tiny-horde.cod")]
    assert shown == [[n] for n in range(len(names))] and not exported.warnings
    read = load_deck(project.game, exported.folder / "decks/tiny-horde.cod")
    assert read.held == {f"c{n}": n + 1 for n in range(len(names))}


@pytest.mark.parametrize(
    "text",
    [
        '<cockatrice_deck><zone><card number="3" name="Giak"/></zone></cockatrice_deck>',
        "3 Giak (Tiny)",
        "3 Giak (Tiny) (CW_TINY) 7",
        "3 Giak (Tiny, The Horde) (CW_TINY_THE_HORDE)",
    ],
)
def test_plain_names_and_lists_copied_from_cockatrice_are_read(project, text):
    assert load_deck(project.game, project.write("mine.txt", text)).held == {"giak": 3}


@pytest.mark.parametrize("folder", ["carddb/tiny", "carddb/tiny/cards/new"])
def test_nothing_is_exported_among_the_games_own_files(project, folder):
    root = project.game.project.root
    before = contents(root)
    with pytest.raises(UsageError, match="elsewhere"):
        export(project, "cockatrice", output=root / folder, dpi=20)
    assert contents(root) == before
