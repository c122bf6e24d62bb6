"""One rule for every command: only what Cardwright wrote, and nobody changed, is replaced."""

import hashlib
import io
import json
import shutil
from pathlib import Path

import pypdf
import pytest
from press_kit import tiny_project
from pypdf.annotations import Text

STORED = Path(__file__).parent / "stored"
SMALL = ("--to", "png", "--dpi", "20")


@pytest.fixture
def project(tmp_path):
    made = tiny_project(tmp_path / "project")
    made.write("carddb/tiny/decks/kai.txt", "2 Kai Lord\n1 Tower\n")
    return made


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def annotate(file, incremental):
    source = io.BytesIO(file.read_bytes())
    writer = (
        pypdf.PdfWriter(source, incremental=True)
        if incremental
        else pypdf.PdfWriter(clone_from=source)
    )
    writer.add_annotation(0, Text(text="Too strong", rect=(9, 9, 30, 30)))
    writer.write(file)
    return file.read_bytes()


@pytest.mark.parametrize("command", ["print tiny", "print tiny --blanks 1", "calibrate"])
def test_a_pdf_of_the_users_needs_force(project, capsys, tmp_path, command):
    mine = pypdf.PdfWriter()
    mine.add_blank_page(100, 100)
    mine.write(file := tmp_path / "rules.pdf")
    before, call = file.read_bytes(), [*command.split(), "-o", file]
    code, _, told = project.run(capsys, *call)
    assert (code, file.read_bytes()) == (1, before) and "--force" in told
    assert project.run(capsys, *call, "--force")[0] == 0 and file.read_bytes() != before
    assert project.run(capsys, *call, "--paper", "letter")[0] == 0
    assert {*tmp_path.iterdir()} == {file, project.root}


@pytest.mark.parametrize("incremental", [True, False])
def test_a_build_stops_at_an_annotated_sheet(project, capsys, incremental):
    project.run(capsys, "build")
    output = project.root / "output"
    notes = annotate(sheet := output / "tiny/a4/horde-fronts.pdf", incremental)
    before = contents(output)
    project.edit_cards("cs: 12", "cs: 13")
    code, _, told = project.run(capsys, "build")
    assert code == 1 and "horde-fronts.pdf" in told and "--force" in told
    assert contents(output) == before
    assert project.run(capsys, "build", "--force")[0] == 0 and sheet.read_bytes() != notes


def test_a_pdf_that_the_first_release_printed_is_replaced(project, capsys, tmp_path):
    shutil.copy(STORED / "format-1.pdf", file := tmp_path / "cards.pdf")
    assert project.run(capsys, "print", "tiny", "-o", file)[0] == 0


def test_the_records_of_the_first_release_still_clear_stale_files(project, capsys):
    digest = hashlib.sha256(b"old").hexdigest()
    sheet = project.write("output/tiny/a4/gone-fronts.pdf", "old")
    built = {"format": 1, "files": {"a4/gone-fronts.pdf": digest[:20]}}
    project.write("output/tiny/.built.json", json.dumps(built))
    names = ["faces/gone.png", "faces/giak.png"]
    gone, giak = (project.write(f"output/tiny/png/{name}", "old") for name in names)
    exported = {"format": 1, "files": dict.fromkeys(names, digest), "series": {"faces": names}}
    project.write("output/tiny/png/.exported.json", json.dumps(exported | {"replaced": {}}))
    assert project.run(capsys, "build")[0] == project.run(capsys, "export", "tiny", *SMALL)[0] == 0
    assert not sheet.exists() and not gone.exists() and giak.read_bytes() != b"old"


def test_two_decks_share_a_folder(project, capsys, tmp_path):
    call = ["export", "tiny", *SMALL, "-o", folder := tmp_path / "D", "--deck"]
    project.run(capsys, *call, "horde")
    first = contents(folder)
    code, _, told = project.run(capsys, *call, "kai")
    both = contents(folder)
    assert code == 0 and "also holds 1 picture" in told
    assert both["faces/giak.png"] == first["faces/giak.png"] and "faces/kai-lord.png" in both
    assert both["quantities-tiny-the-horde.csv"] == first["quantities.csv"]
    assert b"Kai Lord" in both["quantities.csv"]
    assert project.run(capsys, *call, "horde")[0] == 0
    assert [file.name for file in folder.glob("quantities-*")] == ["quantities-tiny-kai.csv"]


def test_another_projects_export_is_kept(project, capsys, tmp_path):
    other = tiny_project(tmp_path / "other", ("Elf", "Giak", "Hut"))
    call = ["export", "tiny", *SMALL, "-o", folder := tmp_path / "D"]
    project.run(capsys, *call)
    first = contents(folder)
    code, _, told = other.run(capsys, *call)
    assert code == 1 and "another project" in told and contents(folder) == first
    assert other.run(capsys, *call, "--force")[0] == 0
    assert contents(folder)["faces/kai-lord.png"] == first["faces/kai-lord.png"]
    assert str(tmp_path) not in (folder / ".exported.json").read_text()


def test_a_project_that_is_renamed_still_knows_its_exports(project, capsys, tmp_path):
    project.run(capsys, "export", "tiny", *SMALL)
    project.root = project.root.rename(tmp_path / "renamed")
    project.edit_cards("cs: 12", "cs: 13")
    assert project.run(capsys, "export", "tiny", *SMALL)[0] == 0


def test_a_changed_editor_schema_is_left(project, capsys):
    project.run(capsys, "schemas")
    file = next((project.root / ".schemas").iterdir())
    file.write_bytes(original := file.read_bytes().replace(b"\n", b"\r\n"))
    assert not project.run(capsys, "schemas")[2]
    file.write_bytes(mine := original.replace(b"{", b'{"title": "Mine",', 1))
    assert "--force" in project.run(capsys, "schemas")[2] and file.read_bytes() == mine
    project.run(capsys, "schemas", "--force")
    assert b"Mine" not in file.read_bytes()


def test_an_edited_copy_of_a_deck_keeps_the_originals_pictures(project, capsys, tmp_path):
    mine = project.write("mine.txt", "Name: The Horde\n1 Tower\n")
    for deck in ("horde", mine):
        project.run(capsys, "export", "tiny", *SMALL, "-o", tmp_path / "D", "--deck", deck)
    assert (tmp_path / "D/faces/giak.png").exists()


def test_lists_with_one_file_name_keep_each_others_pictures(project, capsys, tmp_path):
    for player, card in (("ann", "Giak"), ("bob", "Tower")):
        deck = project.write(f"{player}/deck.txt", f"1 {card}\n")
        project.run(capsys, "export", "tiny", *SMALL, "-o", tmp_path / "D", "--deck", deck)
    assert {file.stem for file in (tmp_path / "D/faces").iterdir()} == {"giak", "tower"}
    assert [b"Giak" in file.read_bytes() for file in tmp_path.glob("D/quantities-*")] == [True]


def test_decks_of_one_name_in_one_command_are_both_exported(project, capsys, tmp_path):
    mine = project.write("mine.txt", "Name: The Horde\n1 Kai Lord\n")
    decks = ["--deck", "horde", "--deck", mine, "--deck", "horde"]
    project.run(capsys, "export", "tiny", "--to", "csv", "-o", tmp_path / "D", *decks)
    found = {file.name: b"Kai Lord" in file.read_bytes() for file in tmp_path.glob("D/*.csv")}
    assert found == {"tiny-the-horde.csv": False, "tiny-the-horde-2.csv": True}


def test_the_quantities_that_the_first_release_exported_are_kept(project, capsys, tmp_path):
    project.write("D/quantities.csv", "old")
    files = {"quantities.csv": hashlib.sha256(b"old").hexdigest()}
    record = {"format": 1, "files": files, "series": {"faces": [*files]}, "replaced": {}}
    folder = project.write("D/.exported.json", json.dumps(record)).parent
    assert project.run(capsys, "export", "tiny", *SMALL, "-o", folder, "--deck", "kai")[0] == 0
    assert (folder / "quantities-earlier.csv").read_text() == "old"
