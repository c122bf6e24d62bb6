"""LibreOffice saves one sheet as XLSX, ODS and CSV, and all three give the same cards."""

import shutil
import subprocess
from datetime import datetime, time

import pytest
from starter_kit import page_texts
from workbooks import xlsx

from cardwright.api import load_game, new_project, print_cards
from cardwright.documents.spreadsheets import read_sheets

pytestmark = pytest.mark.skipif(not shutil.which("soffice"), reason="It needs LibreOffice.")

# The CSV has commas and double quotes, and is in UTF-8.
FILTERS = {"xlsx": "xlsx", "ods": "ods", "csv": "csv:Text - txt - csv (StarCalc):44,34,76"}
DAY = datetime(2024, 1, 2, 13, 30)
# What is typed, its format, and what a spreadsheet shows.
VALUES = [
    ("=1/3", "0.0", "0.3"),
    ("=1/3", "General", "0.333333333333333"),
    ("=0.1+0.2", "General", "0.3"),
    (1.1, "0.00", "1.10"),
    (1.4, "# ?/2", "1 1/2"),
    (0.75, "# ??/??", "3/4"),
    (1234567, "#,##0,", "1,235"),
    (1500, "0.00E+00", "1.50E+03"),
    (0.125, "0.0%", "12.5%"),
    (2, "+0;-0;0", "+2"),
    (-3, "0;(0)", "(3)"),
    (1234, "000-000", "001-234"),
    (1, '[=1]0" coin";0" coins"', "1 coin"),
    (4.5, "#,##0.00\\ [$€-407]", "4.50 €"),
    ("rare", '@" find"', "rare find"),
    (7, ";;;", ""),
    ('="Dé"&"jà"', "General", "Déjà"),
    (DAY, "d mmm yyyy", "2 Jan 2024"),
    (DAY, "dd/mm/yyyy hh:mm", "02/01/2024 13:30"),
    (time(13, 30), "h:mm AM/PM", "1:30 PM"),
]
TEXT = 'Say "Żółw", then; pass.\nPiochez une épée.'
SHOWN = [[f"Élan {n}", str(n * 2), value[2], TEXT] for n, value in enumerate(VALUES)]


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    def formats(book):
        for row, (_, form, _) in enumerate(VALUES, 2):
            book["cards"].cell(row, 3).number_format = form

    folder = tmp_path_factory.mktemp("libreoffice")
    rows = [[f"Élan {n}", f"={n}*2", value[0], TEXT] for n, value in enumerate(VALUES)]
    typed = folder / "cards.xlsx"
    typed.write_bytes(xlsx({"cards": [["Name", "Cost", "Worth", "Text"], *rows]}, formats))
    office = ["soffice", f"-env:UserInstallation={(folder / 'profile').as_uri()}", "--headless"]
    for each in FILTERS.values():
        convert = ["--convert-to", each, "--outdir", folder / "saved", typed]
        subprocess.run([*office, *convert], check=True, capture_output=True)
    return {ending: folder / "saved" / f"cards.{ending}" for ending in FILTERS}


@pytest.mark.parametrize("ending", FILTERS)
def test_each_cell_is_read_as_it_is_shown(saved, ending):
    [sheet] = read_sheets(saved[ending])
    assert [row.cells for row in sheet.rows] == SHOWN


def test_all_three_print_the_same_cards(saved, tmp_path):
    cards, pages = {}, {}
    for ending, file in saved.items():
        folder = tmp_path / ending / "game"
        new_project(folder, cards=file)
        game = load_game("game", project=folder)
        print_cards(game, output=folder / "cards.pdf")
        cards[ending] = [(card.name, card.rules_text) for card in game.cards.values()]
        pages[ending] = " ".join(page_texts(folder / "cards.pdf"))
    assert cards["xlsx"] == cards["ods"] == cards["csv"] == [(row[0], TEXT) for row in SHOWN]
    assert pages["xlsx"] == pages["ods"] == pages["csv"]
    assert [shown for _, _, shown in VALUES if shown not in pages["csv"]] == []
