import shutil

import pytest
from starter_kit import page_texts, snapshot

from cardwright.api.starting import new_project
from cardwright.games.loading import load_game
from cardwright.project.folders import BUNDLED


def test_the_starter_builds_at_once_without_a_warning(cardwright, tmp_path):
    made = cardwright("new", "Mon Été")
    assert (made.code, made.err) == (0, "")
    assert 'cd "Mon Été"\n  cardwright build' in made.out
    built = cardwright("-C", "Mon Été", "build", "--paper", "a4")
    assert (built.code, built.err) == (0, "")
    output = tmp_path / "Mon Été/output/mon-ete/a4"
    # 18 cards, nine to a page, each page with its backs.
    assert len(page_texts(output / "first-light-duplex.pdf")) == 4
    assert "Winning" in page_texts(output / "rulebook.pdf")[0]
    assert "cardwright print mon-ete" in (tmp_path / "Mon Été/README.md").read_text("utf-8")


def test_a_game_without_an_engine_does_all_but_play(cardwright, tmp_path):
    cardwright("new", "g")
    for command in ("deck check g first-light", "export g --to csv"):
        assert cardwright("-C", "g", *command.split()).code == 0
    for command in ("playtest g", "rules check g", "odds g 1/2 3/4"):
        refused = cardwright("-C", "g", *command.split())
        assert refused.code == 1
        assert "has no rules" in refused.err and "cardwright kit" in refused.err


def test_a_bundled_game_is_copied_whole_and_the_copy_is_what_is_read(cardwright, tmp_path):
    assert cardwright("new", "mine", "--from", "magnamund").code == 0
    for folder in ("carddb", "layouts", "art"):
        for file in (BUNDLED / folder / "magnamund").rglob("*.*"):
            assert (tmp_path / "mine" / file.relative_to(BUNDLED)).read_bytes() == file.read_bytes()
    game = load_game("magnamund", project=tmp_path / "mine")
    assert game.project.root.name == "mine"
    assert game.engine is None and "rules/turn.py" in game.script
    assert "carddb/magnamund/rules/" in (tmp_path / "mine" / "README.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("folder", "game"), [("magnamund", "my-magnamund"), ("Icons", "my-icons"), ("★", "game")]
)
def test_a_game_never_takes_a_name_that_means_something_else(tmp_path, folder, game):
    assert new_project(tmp_path / folder).game == game


@pytest.mark.parametrize(
    "in_the_way", ["g", "g/layouts", "g/carddb/g/notes.txt", "g/layouts/g/styles.yaml"]
)
def test_nothing_is_written_if_anything_is_in_the_way(cardwright, tmp_path, in_the_way):
    (tmp_path / in_the_way).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / in_the_way).write_text("mine")
    before = snapshot(tmp_path)
    refused = cardwright("new", "g")
    assert refused.code == 1 and "Nothing was written" in refused.err
    assert snapshot(tmp_path) == before


def test_a_folders_own_files_stay(cardwright, tmp_path):
    (tmp_path / "README.md").write_text("mine")
    assert cardwright("new", ".").code == 0
    assert (tmp_path / "README.md").read_text() == "mine"


@pytest.mark.parametrize(
    ("mishap", "code"), [(OSError(28, "No space"), 1), (KeyboardInterrupt, 130)]
)
def test_a_full_disk_or_ctrl_c_leaves_nothing(cardwright, tmp_path, monkeypatch, mishap, code):
    copy = shutil.copyfileobj

    def failing(source, target):
        if "faces" in target.name:
            raise mishap
        copy(source, target)

    monkeypatch.setattr(shutil, "copyfileobj", failing)
    assert cardwright("new", "deep/down/g").code == code
    assert snapshot(tmp_path) == {}


@pytest.mark.parametrize(
    ("options", "code", "told"),
    [
        ("--from magnamond", 2, "Did you mean 'magnamund'?"),
        ("--from magnamund --cards a.csv", 2, "not from both"),
        ("--pictures .", 2, "--cards"),
        ("--cards a.csv --pictures nowhere", 2, "no folder"),
        ("--cards a.csv", 1, "a.csv"),
        ("--cards a.numbers", 1, ".xlsx"),
    ],
)
def test_a_wrong_call_makes_nothing(cardwright, tmp_path, options, code, told):
    refused = cardwright("new", "g", *options.split())
    assert refused.code == code and told in refused.err
    assert snapshot(tmp_path) == {}


def test_a_command_beside_the_new_project_says_to_go_into_it(cardwright):
    cardwright("new", "pond")
    printed = cardwright("print", "pond")
    assert printed.code == 2 and "It is in the project pond. Go into that folder" in printed.err
