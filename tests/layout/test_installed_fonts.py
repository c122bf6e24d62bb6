"""A script that no bundled font has, and the command that brings a font for it."""

import pytest
from fontTools.ttLib import TTCollection, TTFont
from layout_workbench import letters, spells
from made_fonts import KANA, block_font
from typer.testing import CliRunner

from cardwright.cli import make_app
from cardwright.layout import Designer
from cardwright.layout.text import installed
from cardwright.problems import InputError, UsageError
from cardwright.starter.fonts import add_font, installed_families

FACE = "elements: [{text: '{{ card.name }}', inset: 5mm}]"
CARDS = [{"id": f"card-{at}", "name": name} for at, name in enumerate(["「ほのお」", "みず", "炎"])]
JAPANESE = KANA + "「」炎" + "".join(map(chr, range(0x4E00, 0x4E20)))


@pytest.fixture
def system(tmp_path, monkeypatch):
    folder = tmp_path / "system"
    folder.mkdir()
    (folder / "broken.ttf").write_bytes(b"no font")
    (folder / "empty.otf").touch()
    monkeypatch.setattr(installed, "font_folders", lambda: (folder, tmp_path / "nowhere"))
    return folder


@pytest.fixture
def game(tmp_path):
    return spells(tmp_path / "project", FACE, CARDS)


def collect(file, *fonts):
    collection = TTCollection()
    collection.fonts = list(fonts)
    collection.save(file)


def height(file):
    return TTFont(file)["head"].yMax


def test_one_message_names_a_font_and_its_command_mends_every_card(system, game):
    fonts = [block_font(f"Block {region}", JAPANESE, cff=True) for region in ("HK", "JP", "SC")]
    collect(system / "blocks.ttc", *fonts, block_font("Block JP", JAPANESE, 700, cff=True))
    (problem,) = Designer(game).check({})
    assert "Chinese or Japanese" in problem.message and 'cardwright font "Block JP"' in problem.fix
    result = CliRunner().invoke(make_app(), ["-C", str(game.project.root), "font", "block jp"])
    assert result.exit_code == 0, result.output
    assert sorted(map(height, game.project.root.glob("fonts/block-jp/*.otf"))) == [400, 700]
    designer = Designer(game)
    assert [letters(designer.face(card).items) for card in game.cards.values()] == [
        card["name"] for card in CARDS
    ]
    assert not designer.problems


def test_a_font_that_forbids_embedding_is_neither_offered_nor_copied(system, game):
    block_font("Closed JP", JAPANESE, rights=2).save(system / "closed.ttf")
    (problem,) = Designer(game).check({})
    assert "No installed font" in problem.fix and installed_families() == []
    with pytest.raises(UsageError, match="not to be embedded"):
        add_font("Closed JP", project=game.project)
    assert not (game.project.root / "fonts").exists()


def test_a_variable_font_gives_a_regular_and_a_bold_and_not_its_thinnest(system, game):
    block_font("Vary", JAPANESE, variable=True).save(system / "vary.ttf")
    files = add_font("Vary", project=game.project).files
    assert list(map(height, files)) == [400, 700]
    assert not Designer(game).check({})


@pytest.mark.parametrize("own", ["# Mine.\n", "# Mine.\nfallback: [Cinzel]  # first\n"])
def test_the_designers_own_lines_stay_and_a_second_run_changes_nothing(system, game, own):
    block_font("Block", JAPANESE).save(system / "block.ttf")
    index = game.project.root / "fonts/fonts.yaml"
    index.parent.mkdir()
    index.write_text(own)
    add_font("Block", project=game.project)
    once = index.read_text()
    assert once.startswith("# Mine.\n") and once.count("#") == own.count("#")
    assert not add_font("Block", project=game.project).files and index.read_text() == once
    assert not Designer(game).check({})


def test_a_file_needs_a_name_only_if_it_holds_several_families(tmp_path, system, game):
    collect(file := tmp_path / "two.ttc", block_font("One", KANA), block_font("Two", KANA, 500))
    with pytest.raises(UsageError, match="One, Two"):
        add_font("", project=game.project, file=file)
    assert list(map(height, add_font("Two", project=game.project, file=file).files)) == [500]
    block_font("Three", KANA).save(file := tmp_path / "three.ttf")
    assert add_font("", project=game.project, file=file).family == "Three"


def test_another_file_of_the_same_name_is_kept(system, game):
    block_font("Block", KANA).save(system / "block.ttf")
    (mine := game.project.root / "fonts/block/block-regular.ttf").parent.mkdir(parents=True)
    mine.write_bytes(b"mine")
    with pytest.raises(InputError):
        add_font("Block", project=game.project)
    assert mine.read_bytes() == b"mine"
