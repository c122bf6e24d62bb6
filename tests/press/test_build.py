import gc
import os
import subprocess
import sys
from pathlib import Path

import pytest
from press_kit import page_image, page_texts, reader, resources_of, text_of, tiny_project

from cardwright.api.building import build_game
from cardwright.api.checking import check_game
from cardwright.api.releases import make_release
from cardwright.layout import Designer
from cardwright.problems import InputError
from cardwright.project.folders import BUNDLED, Project

KIT = """\
tokens:
  - {name: Coin, template: token, size: 20 x 20 mm, copies: 7, values: {word: coin}}
  - {name: Wound, template: token, size: 30 x 15 mm, copies: 2, values: {word: wound}}
box: {front: wall, back: wall, side: wall, end: wall}
"""


@pytest.fixture
def project(tmp_path):
    return tiny_project(tmp_path)


@pytest.fixture
def with_kit(project):
    project.write("layouts/tiny/kit/kit.yaml", KIT)
    project.write("layouts/tiny/kit/token.yaml", 'elements: [{text: "{{ word }}"}]')
    project.write("layouts/tiny/kit/wall.yaml", 'elements: [{text: "Holds {{ deck.cards }}"}]')
    project.write("layouts/tiny/charts/turn.yaml", "elements: [{text: Draw, inset: 20mm}]")
    project.write("carddb/tiny/rulebook.md", "# Rules\n\n![Giak](card:giak)\n")
    return project


def built(project):
    folder = project.root / "output/tiny"
    return {file.relative_to(folder).as_posix(): file for file in sorted(folder.rglob("*.pdf"))}


def test_parts_that_a_game_lacks_are_skipped(project, capsys):
    code, said, warned = project.run(capsys, "build")
    assert (code, warned) == (0, "")
    assert list(built(project)) == [
        f"{paper}/horde-{mode}.pdf" for paper in ("a4", "letter") for mode in ("duplex", "fronts")
    ]
    assert "output/tiny/a4/" in said.replace("\\", "/") and "Print first: horde-fronts.pdf" in said


def test_a_game_without_decks_gets_all_its_cards(project):
    (project.root / "carddb/tiny/decks/horde.txt").unlink()
    build_game("tiny", project=project.root)
    assert "Kai Lord 13" in text_of(built(project)["letter/cards-fronts.pdf"])


def test_the_whole_kit_follows_the_settings(with_kit):
    with_kit.write(
        "layouts/tiny/print.yaml", "paper: letter\nmode: gutterfold\ncard_thickness: 2mm"
    )
    build_game("tiny", project=with_kit.root)
    files = {name.removeprefix("letter/"): file for name, file in built(with_kit).items()}
    assert list(files) == [
        f"{name}.pdf" for name in ("charts", "horde-gutterfold", "rulebook", "tokens", "tuck-boxes")
    ]
    for file in files.values():
        assert {tuple(sorted(page.mediabox[2:])) for page in reader(file).pages} == {(612, 792)}
    coins, wounds = page_texts(files["tokens.pdf"])
    assert "page 1 of 2" in coins and "page 2 of 2" in wounds
    assert (coins.count("coin"), wounds.count("wound")) == (7, 2)
    # Four cards of 63.5 x 88.9 x 2 mm, and 2 mm of slack each way.
    assert "box of 66 x 91 x 10 mm" in text_of(files["tuck-boxes.pdf"])
    assert text_of(files["tuck-boxes.pdf"]).count("Holds 4") == 6
    assert "10 cm" in text_of(files["tuck-boxes.pdf"])


def test_only_the_rows_that_hold_tokens_have_cut_marks(with_kit):
    with_kit.edit("layouts/tiny/kit/kit.yaml", "copies: 7", "copies: 11")
    build_game("tiny", project=with_kit.root, settings={"paper": "a4", "mode": "duplex"})
    image = page_image(built(with_kit)["a4/tokens.pdf"], 0, 127).convert("L")
    # Five pixels to a millimetre. A4 holds 10 by 14 coins of 20 mm, from 8.5 mm down.
    margin = [image.crop((10, y, 20, y + 5)).getextrema()[0] < 230 for y in range(0, 1480, 5)]
    assert [mm for mm, inked in enumerate(margin) if inked] == [8, 28, 48]


def test_the_kit_does_not_claim_a_release_whose_rules_have_changed(with_kit):
    def claims():
        build_game("tiny", project=with_kit.root, settings={"paper": "a4", "mode": "duplex"})
        texts = [text_of(built(with_kit)[f"a4/{name}.pdf"]) for name in names]
        assert all("release beta" in text for text in texts)
        return ["with later changes" not in text for text in texts]

    names = ("horde-duplex", "rulebook", "tuck-boxes")
    make_release(with_kit.game, "beta")
    assert claims() == [True, True, True]
    rule = "deck: {rules: [{id: size, says: Two cards., count: {cards: {pile: main}, min: 2}}]}"
    with_kit.edit("carddb/tiny/game.yaml", "types:", f"{rule}\ntypes:")
    assert claims() == [True, False, False]


def test_two_builds_give_the_same_bytes(with_kit):
    build_game("tiny", project=with_kit.root)
    first = {name: file.read_bytes() for name, file in built(with_kit).items()}
    for file in built(with_kit).values():
        file.unlink()
    elsewhere = {**os.environ, "PYTHONHASHSEED": "77", "SOURCE_DATE_EPOCH": "1234567890"}
    command = [sys.executable, "-m", "cardwright", "build"]
    subprocess.run(command, cwd=with_kit.root, env=elsewhere, check=True, capture_output=True)
    assert {name: file.read_bytes() for name, file in built(with_kit).items()} == first


def test_stale_sheets_go_and_the_users_files_stay(project):
    build_game("tiny", project=project.root)
    project.write("output/tiny/a4/mine.pdf", "%PDF-mine")
    project.write("output/tiny/a4/horde-duplex.pdf", "%PDF-with my notes on it")
    decks = project.root / "carddb/tiny/decks"
    (decks / "horde.txt").rename(decks / "mob.txt")
    build_game("tiny", project=project.root, settings={"paper": "a4", "mode": "duplex"})
    assert list(built(project)) == ["a4/horde-duplex.pdf", "a4/mine.pdf", "a4/mob-duplex.pdf"]
    assert not (project.root / "output/tiny/letter").exists()


def test_a_failed_check_leaves_the_last_build(project, capsys):
    project.run(capsys, "build")
    before = {name: file.read_bytes() for name, file in built(project).items()}
    project.edit_cards("cs: 12", "cs: twelve")
    code, _, told = project.run(capsys, "build", "tiny")
    assert code == 1 and "cards.yaml:1" in told
    assert {name: file.read_bytes() for name, file in built(project).items()} == before


def test_mistakes_in_the_kit_are_told_with_their_lines(with_kit):
    with_kit.edit("layouts/tiny/kit/kit.yaml", "20 x 20 mm", "20")
    with_kit.edit("layouts/tiny/kit/kit.yaml", "side: wall", "side: wal")
    with pytest.raises(InputError) as caught:
        build_game("tiny", project=with_kit.root)
    assert [problem.line for problem in caught.value.problems] == [2, 4]


def test_check_and_build_both_tell_every_mistake_in_what_is_printed(with_kit):
    with_kit.write("layouts/tiny/print.yaml", "bleed: 3\n")
    with_kit.write("layouts/tiny/kit/token.yaml", 'elements: [{text: "{{ wrod }}"}]')
    with_kit.write("carddb/tiny/rulebook.md", "# Rules\n\n![x](card:gaik)\n\n![y](lost.png)\n")
    with pytest.raises(InputError) as caught:
        build_game("tiny", project=with_kit.root)
    for problems in (check_game("tiny", project=with_kit.root).problems, caught.value.problems):
        assert {(Path(problem.file).name, problem.line) for problem in problems} == {
            ("print.yaml", 1),
            ("token.yaml", 1),
            ("rulebook.md", 3),
            ("rulebook.md", 5),
        }
    assert gc.isenabled() and not (with_kit.root / "output").exists()


def test_check_refuses_kept_settings_that_leave_no_room_for_a_card(project):
    project.write("layouts/tiny/print.yaml", "paper: 60 x 60 mm\n")
    (problem,) = check_game("tiny", project=project.root).problems
    assert problem.file.endswith("print.yaml") and "50 x 50 mm" in problem.message


def test_the_rulebook_is_not_blamed_for_showing_a_broken_card(with_kit):
    with_kit.edit_cards("cs: 12", "cs: twelve")
    (problem,) = check_game("tiny", project=with_kit.root).problems
    assert problem.file.endswith("cards.yaml")


def test_a_build_lays_out_each_face_once_in_each_theme(with_kit, monkeypatch):
    drawn, face = [], Designer.face
    monkeypatch.setattr(Designer, "face", lambda *given: drawn.append(given[1].id) or face(*given))
    build_game("tiny", project=with_kit.root)
    assert drawn.count("giak") == len(["colour", "low-ink"])


def test_small_paper_costs_only_the_extras_that_do_not_fit(with_kit):
    result = build_game("tiny", project=with_kit.root, settings={"paper": "a5"})
    assert "a5/horde-fronts.pdf" in built(with_kit)
    assert [problem.message[:27] for problem in result.warnings] == ["Left out the rulebook on A5"]


def test_the_bundled_game_builds_without_a_warning_and_embeds_every_font(tmp_path):
    settings = {"paper": "letter", "mode": "duplex"}
    result = build_game("magnamund", project=Project(BUNDLED, tmp_path), settings=settings)
    assert result.warnings == ()
    assert {file.kind for file in result.files} == {
        "duplex",
        "charts",
        "rulebook",
        "tokens",
        "tuck-boxes",
    }
    for file in result.files:
        fonts = resources_of(file.path, "Font")
        assert fonts
        assert all("/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"] for font in fonts)


def test_a_build_names_the_cards_that_are_in_no_deck(project, capsys):
    assert "in none of these files: Kai Lord." in project.run(capsys, "build")[1]
    project.edit("carddb/tiny/decks/horde.txt", "3 Giak", "3 Giak\n1 Kai Lord")
    assert "In no deck" not in project.run(capsys, "build")[1]
