"""A project as the first release's `new --cards` made it."""

import shutil
from pathlib import Path

import pytest
from starter_kit import page_texts

from cardwright.api import load_game
from cardwright.layout import Designer
from cardwright.press.pdf import pdf_bytes

STORED = Path(__file__).parent / "stored/guessed-format-1"
FACES = ["Imp 1 Beast Bite. Power 2", "Imp 2 Beast Claw. Power 3", "Sword +1 3 Item Cut."]


@pytest.fixture
def sheet(tmp_path):
    shutil.copytree(STORED, tmp_path, dirs_exist_ok=True)
    return tmp_path / "carddb/g/cards/cards.csv"


def printed(root):
    game = load_game("g", project=root)
    texts = page_texts(pdf_bytes(map(Designer(game).face, game.cards.values())))
    return dict(zip(game.cards, texts, strict=True))


def add_column(sheet):
    head, *rows = sheet.read_text(encoding="utf-8").splitlines()
    sheet.write_text("\n".join([f"{head},Speed", *(f"{row},9" for row in rows)]), encoding="utf-8")


def test_it_prints_as_it_did_and_stays_strict(sheet, tmp_path, cardwright):
    assert list(printed(tmp_path).values()) == FACES
    add_column(sheet)
    told = cardwright("check").out
    assert "carddb/g/schema/beast.json" in told
    assert '"speed": {"title": "Speed", "type": "integer"},' in told


def test_one_command_lets_the_sheet_lead(sheet, tmp_path, cardwright):
    before, content = printed(tmp_path), sheet.read_bytes()
    assert cardwright("upgrade", "g").code == 0
    words = [{key: sorted(one[key].split()) for key in one} for one in (before, printed(tmp_path))]
    assert words[0] == words[1] and sheet.read_bytes() == content
    assert (tmp_path / "before-upgrade/g/faces/beast.yaml").exists()
    assert not load_game("g", project=tmp_path).warnings
    add_column(sheet)
    assert all("Speed 9" in text for text in printed(tmp_path).values())
    assert cardwright("upgrade", "g").code == 2


def test_a_sheet_that_leaves_nothing_to_guess(sheet, tmp_path, cardwright):
    sheet.write_text("Name,Type,Text,# Ideas\nImp,beast,Bite.,cut it\n", encoding="utf-8")
    assert cardwright("upgrade", "g").code == 0
    assert printed(tmp_path) == {"imp": "Imp Beast Bite."}
