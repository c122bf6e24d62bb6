import json
import shutil
from dataclasses import replace

import pytest
from PIL import Image
from press_kit import text_of, tiny_project

from cardwright.api.printing import print_cards
from cardwright.api.releases import list_changes, make_release
from cardwright.decks.files import load_deck
from cardwright.drawing.fingerprint import Fingerprinter
from cardwright.drawing.model import (
    Box,
    Colour,
    Drawing,
    Glyph,
    GlyphRun,
    Group,
    Picture,
    Shape,
    Stretch,
)
from cardwright.drawing.outlines import rectangle
from cardwright.games.loading import load_game
from cardwright.press.releases.changes import Changes, Difference, differences
from cardwright.press.releases.current import field_labels
from cardwright.press.releases.record import CardRecord, Release
from cardwright.problems import UsageError
from cardwright.project.folders import BUNDLED, Project

RECORD = "carddb/tiny/releases/beta-1.json"
HORDE = "carddb/tiny/decks/horde.txt"


@pytest.fixture
def project(tmp_path):
    project = tiny_project(tmp_path / "game")
    make_release(project.game, "beta-1")
    return project


def reprinted(project, deck=None, **settings):
    game = project.game
    deck = deck and load_deck(game, deck)
    return dict(print_cards(game, deck=deck, since="beta-1", settings=settings).cards)


def changes(project):
    return str(list_changes(project.game, since="beta-1"))


@pytest.mark.parametrize("options", [[], ["--theme", "low-ink"], ["--card-size", "mini"]])
def test_nothing_changed_then_one_card(project, capsys, tmp_path, options):
    out = tmp_path / "out.pdf"
    command = ["print", "tiny", "--since", "beta-1", "-o", out, *options]
    code, said, _ = project.run(capsys, *command)
    assert code == 0 and "no card has changed" in said
    assert not out.exists()
    project.edit_cards("cs: 12", "cs: 13")
    assert project.run(capsys, *command)[0] == 0
    text = text_of(out)
    assert text.count("Giak 13") == 1 and "Kai Lord" not in text and "Tower" not in text
    assert "release beta-1 with later changes" in text
    project.edit_cards("cs: 13", "cs: 12")
    assert (
        "out.pdf: warning: This is left from an earlier print" in project.run(capsys, *command)[2]
    )


def test_a_sheet_names_the_latest_release(project):
    make_release(project.game, "Alpha 2")
    assert "· release Alpha 2 · page 1" in text_of(print_cards(project.game).file)


def test_changes_are_told_field_by_field(project, capsys):
    assert changes(project) == "Nothing has changed since beta-1."
    project.edit_cards("cs: 12, price: 1", "cs: 13, price: 2, text: Gain **2** gold.")
    project.edit_cards("name: Kai Lord", "name: Drakkar")
    project.edit(HORDE, "3 Giak", "1 Giak\n2 Drakkar")
    assert project.run(capsys, "changes", "tiny", "--since", "beta-1")[1] == (
        "Tiny Wars: changes since beta-1\n"
        "\nChanged cards\n"
        "- Giak: CS 12 to 13\n"
        "- Giak: price 1 to 2\n"
        "- Giak: rules text\n    was: none\n    now: Gain 2 gold.\n"
        "\nNew cards\n- Drakkar: unit, CS 13, price 1\n"
        "\nRemoved cards\n- Kai Lord: take it out\n"
        "\nDecks\n- The Horde: take out 2 Giak (3 to 1)\n- The Horde: add 2 Drakkar (0 to 2)\n"
    )
    found = json.loads(project.run(capsys, "changes", "tiny", "--since", "beta-1", "--json")[1])
    assert [found["changes"][0][key] for key in ("id", "field", "old", "new")] == [
        "giak",
        "cs",
        12,
        13,
    ]


def test_an_ability_is_told_by_its_wording_and_an_option_by_its_path():
    def release(bonus, limit):
        fields = {"name": "Giak", "type": "character", "abilities": [{"boost": {"cs": bonus}}]}
        card = CardRecord(fields, f"It gets +{bonus} CS.", {}, {})
        return Release("a", 1, {"hand": {"limit": limit}}, {}, {}, {"giak": card})

    labels = field_labels(load_game("magnamund", project=BUNDLED))
    found = Changes("Game", "a", tuple(differences(release(1, 3), release(2, 4), labels)))
    assert str(found).splitlines()[2:] == [
        "Changed cards",
        "- Giak: rules text",
        "    was: It gets +1 CS.",
        "    now: It gets +2 CS.",
        "",
        "Rules",
        "- Option: hand.limit 3 to 4",
    ]


def test_only_what_shows_on_a_face_is_reprinted(project):
    project.edit_cards("price: 1", "price: 5")
    project.edit_cards("- {", '- {type: unit, name: Ape, cs: 1, shade: "10"}\n- {')
    make_release(project.game, "beta-2")
    assert reprinted(project) == {"ape": 1}
    project.edit("layouts/tiny/faces/place.yaml", "top: 45%", "top: 46%")
    assert reprinted(project) == {"ape": 1, "tower": 1}
    assert "- Tower: picture or layout changed" in changes(project)


def test_a_new_back_matters_only_when_backs_are_printed(project):
    project.edit("layouts/tiny/backs/map.yaml", "left: 10%", "left: 20%")
    assert (reprinted(project), reprinted(project, mode="duplex")) == ({}, {"tower": 1})


def test_a_change_to_one_theme_is_reprinted_in_that_theme(project):
    project.write("layouts/tiny/themes/low-ink.yaml", "styles: {body: {size: 8pt}}")
    assert (len(reprinted(project)), len(reprinted(project, theme="low-ink"))) == (0, 3)


def test_a_repainted_picture_is_reprinted_but_a_moved_project_is_not(tmp_path):
    project = tiny_project(tmp_path / "here")
    project.edit("layouts/tiny/faces/place.yaml", "elements:", "elements:\n  - {picture: a.png}")
    Image.new("RGB", (600, 800), "red").save(project.write("art/a.png", ""))
    make_release(project.game, "beta-1")
    moved = replace(project, root=shutil.copytree(project.root, tmp_path / "there"))
    shutil.copytree(BUNDLED / "fonts/alegreya", moved.root / "fonts/alegreya")
    assert reprinted(moved) == {}
    Image.new("RGB", (600, 800), "blue").save(moved.root / "art/a.png")
    assert reprinted(moved) == {"tower": 1}


def test_a_deck_gets_every_copy_of_a_changed_card_and_the_extra_copies_of_others(project):
    project.edit(HORDE, "3 Giak\n1 Tower", "4 Giak\n2 Kai Lord\n1 Tower")
    assert reprinted(project, "horde") == {"giak": 1, "kai-lord": 2}
    project.edit_cards("cs: 12", "cs: 11")
    assert reprinted(project, "horde") == {"giak": 4, "kai-lord": 2}


def test_decks_that_the_release_never_saw(project):
    project.write("carddb/tiny/decks/lords.txt", "2 Kai Lord")
    assert reprinted(project, "lords") == {"kai-lord": 2}
    project.edit_cards("cs: 12", "cs: 11")
    game, own = project.game, project.write("own.txt", "2 Kai Lord\n2 Giak")
    printed = print_cards(game, deck=load_deck(game, own), since="beta-1")
    assert printed.cards == {"giak": 2}
    assert "has no list of this deck" in printed.warnings[0].message


@pytest.mark.parametrize(
    ("name", "exit_code"),
    [("beta-1", 1), ("BETA 1", 1), ("../up", 2), ("", 2), ("con", 2), ("a" * 300, 2)],
)
def test_a_release_is_never_overwritten_or_misplaced(project, capsys, name, exit_code):
    before = (project.root / RECORD).read_bytes()
    project.edit_cards("cs: 12", "cs: 13")
    assert project.run(capsys, "release", "tiny", name)[0] == exit_code
    assert [
        file.read_bytes() for file in project.root.rglob("*.json") if "schema" not in file.parts
    ] == [before]


def test_outside_a_project_nothing_is_written_into_the_bundled_game(project, tmp_path):
    game = replace(project.game, project=Project(project.root, tmp_path / "elsewhere/output"))
    with pytest.raises(UsageError, match="project of your own with `cardwright new DIR --from"):
        make_release(game, "beta-2")


def test_a_set_that_cannot_be_drawn_is_not_released(project, capsys):
    project.edit_cards("cs: 12", f"cs: 12, text: {'Many words. ' * 300}")
    assert project.run(capsys, "release", "tiny", "beta-2")[0] == 1
    assert not (project.root / RECORD).with_stem("beta-2").exists()


@pytest.mark.parametrize(
    ("old", "new", "word"),
    [
        ('"format": 1', '"format": 2', "Upgrade"),
        ('"cards"', '<<<<<<< HEAD\n"cards"', "damaged"),
        ('"wording"', '"words"', "'wording' is missing"),
        ('"giak": 3', '"giak": "3"', "wrong shape"),
    ],
)
def test_a_damaged_record_stops_a_comparison_but_not_a_print(project, capsys, old, new, word):
    project.edit(RECORD, old, new)
    code, _, told = project.run(capsys, "changes", "tiny", "--since", "beta-1")
    assert code == 1 and "beta-1.json" in told and word in told
    code, _, warned = project.run(capsys, "print", "tiny")
    assert code == 0 and word in warned


def test_a_hash_ignores_float_noise_and_re_encoding_but_nothing_visible(tmp_path):
    (tmp_path / "font").write_bytes(b"one font")

    def hashed(x=0.125, red=0.5, glyph=7, content=b"a", source="photo", shift=0):
        word = Stretch((Glyph(glyph, "a", 0),), 1)
        items = (
            Shape(rectangle(Box(x, 0, 1, 1)), Colour(red, 0, 0)),
            GlyphRun(str(tmp_path / "font"), 9, 0, 0, (word,), Colour(0, 0, 0)),
            Picture(content, Box(0, 0, 1, 1), source),
        )
        return Fingerprinter()(Drawing(10, 10, (Group(items, (1, 0, 0, 1, shift, 0)),)))

    plain = hashed()
    assert plain == hashed(x=0.125 + 1e-9) == hashed(x=0.125 - 1e-9) == hashed(content=b"b")
    others = [
        hashed(x=0.2),
        hashed(red=0.51),
        hashed(glyph=8),
        hashed(source="new"),
        hashed(shift=1),
    ]
    (tmp_path / "font").write_bytes(b"another font")
    assert len({plain, *others, hashed()}) == 7


@pytest.mark.parametrize(("units", "told"), [(13, "Unit 0, Unit 1, Unit 2"), (41, ": 41 cards")])
def test_a_new_frame_is_told_in_one_line(units, told):
    looks = [
        Difference("look", f"Unit {n}", f"unit-{n}", "face", "a", "b", "") for n in range(units)
    ]
    *_, heading, line = str(Changes("Tiny", "beta", tuple(looks))).splitlines()
    assert "new look" in heading and told in line


def test_a_size_added_to_print_yaml_reprints_every_card(project, capsys):
    project.write("layouts/tiny/print.yaml", "card_size: 50 x 70 mm\n")
    code, said, told = project.run(capsys, "print", "tiny", "--since", "beta-1")
    assert code == 0 and "3 cards" in said and "was 63.5 x 88.9 mm" in told
    assert "size 63.5 x 88.9 mm to 50 x 70 mm" in changes(project)
    project.run(capsys, "release", "tiny", "beta-2")
    assert "Nothing to reprint" in project.run(capsys, "print", "tiny", "--since", "beta-2")[1]
    project.write("layouts/tiny/print.yaml", "")
    assert "3 cards" in project.run(capsys, "print", "tiny", "--since", "beta-2")[1]


def test_a_record_without_a_size_reprints_unless_the_size_is_given(project, capsys):
    project.edit("carddb/tiny/releases/beta-1.json", ',\n "card_size": "63.5 x 88.9 mm"', "")
    call = ["print", "tiny", "--since", "beta-1"]
    assert "Nothing to reprint" in project.run(capsys, *call)[1]
    project.write("layouts/tiny/print.yaml", "card_size: 50 x 70 mm\n")
    _, said, told = project.run(capsys, *call)
    assert "3 cards" in said and "--card-size 50x70mm" in told
    assert "Nothing to reprint" in project.run(capsys, *call, "--card-size", "50x70mm")[1]
