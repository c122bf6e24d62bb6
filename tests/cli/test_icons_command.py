import json

import pytest
from art_room import svg
from orchard import plant
from pypdf import PdfReader

from cardwright.cli import main


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    plant(tmp_path)
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as leaving:
            main(["icons", *arguments])
        return leaving.value.code, *capsys.readouterr()

    return run


def test_the_best_comes_first_with_its_author(run):
    code, out, _ = run("wolf", "head")
    assert (code, out.splitlines()[0].split()) == (0, ["wolf-head", "Lorc"])
    first = json.loads(run("raven", "--json")[1])["icons"][0]
    assert first == {"name": "raven", "authors": ["Lorc"]}


def test_a_contact_sheet_names_every_icon(run):
    result = json.loads(run("sword", "--pdf", "--paper", "a5", "--json")[1])
    pages = PdfReader(result["file"]).pages
    words = " ".join(page.extract_text() for page in pages).split()
    assert len(pages) > 1
    assert {icon["name"] for icon in result["icons"]} <= set(words)


def test_a_games_own_icons_are_found_on_request(run, tmp_path):
    file = tmp_path / "art/orchard/icons/quince.svg"
    file.parent.mkdir(parents=True)
    file.write_text(svg('<rect width="9" height="9"/>'))
    assert run("quince", "--game", "orchard", "--pdf")[:2] == (0, "quince\n")
    assert "quince" not in run("quince")[1]


def test_no_match_writes_nothing(run, tmp_path):
    code, out, error = run("qqqq", "--pdf")
    assert (code, out) == (0, "")
    assert "No icon matches 'qqqq'" in error
    assert not (tmp_path / "output").exists()
