import csv
import io
import json
import shutil
import time

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from orchard import load, plant, schema
from python_calamine import CalamineWorkbook

from cardwright.api.exporting import export_cards
from cardwright.cli import main
from cardwright.games.loading import load_game
from cardwright.problems import InputError
from cardwright.project.folders import BUNDLED, find_project

targets = pytest.mark.parametrize("target", ["csv", "xlsx"])
LIVE = ["=1+1", "+1", "-1 CS", "@all", "'=a", "#N/A", '="a"', "_x0041_"]


def read_back(game, target, root):
    """The game with an export in place of its card files."""
    shutil.rmtree(root, ignore_errors=True)
    folder = root / "carddb" / game.name
    shutil.copytree(game.folder, folder, ignore=shutil.ignore_patterns("cards", "releases"))
    export_cards(game, target, output=folder / "cards")
    return load_game(game.name, project=root)


def run(root, *arguments):
    with pytest.raises(SystemExit) as leaving:
        main(["-C", str(root), "export", "orchard", *map(str, arguments)])
    return leaving.value.code


@targets
@pytest.mark.parametrize("name", find_project(BUNDLED).games())
def test_a_bundled_game_reads_back_equal(tmp_path, name, target):
    game = load_game(name, project=BUNDLED)
    again = read_back(game, target, tmp_path / "again")
    assert list(again.cards.items()) == list(game.cards.items())
    assert not again.warnings


@targets
def test_text_stays_text(tmp_path, target):
    cards = [{"type": "place", "id": f"c{n}", "name": name} for n, name in enumerate(LIVE)]
    game = load(tmp_path / "a", cards=json.dumps(cards))
    assert read_back(game, target, tmp_path / "b").cards == game.cards
    [file] = export_cards(game, target).files
    if target == "csv":
        rows = list(csv.reader(io.StringIO(file.read_text(encoding="utf-8-sig"))))
        assert not [cell for row in rows for cell in row if cell[0] in "=+-@"]
    else:
        assert {cell.data_type for cell in openpyxl.load_workbook(file).active["C"]} == {"s"}
        rows = CalamineWorkbook.from_path(file).get_sheet_by_index(0).to_python()
        assert [row[2] for row in rows[1:]] == LIVE


@targets
def test_the_same_bytes_on_another_day(tmp_path, target, monkeypatch):
    game = load(tmp_path)
    first = export_cards(game, target).files[0].read_bytes()
    monkeypatch.setattr(time, "time", lambda: 2_000_000_000.0)
    assert export_cards(game, target, output=tmp_path / "b").files[0].read_bytes() == first
    if target == "xlsx":
        assert openpyxl.load_workbook(io.BytesIO(first)).properties.modified.year == 2000


def test_a_deck_gives_its_cards_and_copies(tmp_path):
    plant(tmp_path, {"decks/imps.txt": "Name: ../../Imps\n3 Ash Imp\nOld Mill"})
    assert run(tmp_path, "--to", "csv", "--deck", "imps") == 0
    with (tmp_path / "output/orchard/orchard-imps.csv").open(encoding="utf-8-sig") as file:
        rows = [(row["name"], row["quantity"]) for row in csv.DictReader(file)]
    assert rows == [("Ash Imp", "3"), ("Old Mill", "1")]
    assert run(tmp_path, "--to", "cvs") == 2


def test_only_an_untouched_export_is_overwritten(tmp_path):
    [file] = export_cards(load(tmp_path), "csv").files
    export_cards(load(tmp_path, cards="- {type: place, name: Moor}"), "csv")
    assert b"Moor" in file.read_bytes()
    file.write_bytes(b"name\nMy own work")
    assert run(tmp_path, "--to", "csv") == 1
    assert file.read_bytes() == b"name\nMy own work"


def test_a_card_file_is_never_overwritten(tmp_path):
    game = load(tmp_path)
    [file] = export_cards(game, "csv", output=game.folder / "cards").files
    before = file.read_bytes()
    more = load(tmp_path, cards="- {type: place, name: Moor}")
    with pytest.raises(InputError, match="This is a card file"):
        export_cards(more, "csv", output=game.folder / "cards")
    assert file.read_bytes() == before


def test_what_no_cell_can_hold_is_refused(tmp_path):
    game = load(tmp_path, cards=f"- {{type: unit, name: Imp, cs: 1, tags: [{'a' * 40_000}]}}")
    with pytest.raises(InputError, match="Imp: 'tags' cannot be put in a cell"):
        export_cards(game, "xlsx")


TEXTS = st.text(
    " \n\r\t\0\x85\xa0\u2028\ufeffa01é😀=+-@#'\":,;{}[]\\&*", max_size=6
) | st.sampled_from(["yaml: 1", "null", "TRUE", "007", "1e3", "1.000", "a: b", "_x000D_", "#REF!"])
SCALARS = TEXTS | st.integers(-(10**17), 10**17) | st.floats(-1e9, 1e9) | st.booleans() | st.none()
DATA = st.recursive(
    SCALARS, lambda inner: st.lists(inner) | st.dictionaries(TEXTS, inner), max_leaves=4
)
ANY = {
    "tale": {"type": "string"},
    "any": {},
    "tags": {"type": "array", "items": {"type": "string"}, "default": ["a"]},
    "map": {"type": "object"},
    "rare": {"type": "boolean", "default": True},
}
CARDS = st.fixed_dictionaries(
    {"type": st.sampled_from(["unit", "tale"])},
    optional={
        **dict.fromkeys(("text", "artist", "art"), TEXTS),
        "number": TEXTS | st.integers(-9, 9),
        "any": DATA,
        "tags": st.lists(TEXTS, max_size=2),
        "map": st.dictionaries(TEXTS, DATA, max_size=2),
        "rare": st.booleans(),
    },
)


@targets
@settings(max_examples=25)
@given(cards=st.lists(CARDS, min_size=1, max_size=4))
def test_any_cards_read_back_equal(tmp_path_factory, target, cards):
    root = tmp_path_factory.mktemp("any")
    listed = json.dumps([card | {"name": f"C{n}"} for n, card in enumerate(cards)])
    files = dict.fromkeys(("schema/unit.json", "schema/tale.json"), schema(ANY))
    game = load(root / "a", files, cards=listed)
    assert list(read_back(game, target, root / "b").cards.items()) == list(game.cards.items())
