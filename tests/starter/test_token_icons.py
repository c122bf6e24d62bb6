from pathlib import Path

import pytest
from starter_kit import photograph, share_of, write_csv

from cardwright.press.raster import rasterise


@pytest.mark.parametrize("folder", ["icons", "pics/Icons"])
def test_new_and_pull_bring_the_icons_that_tokens_name(cardwright, folder):
    rows = [["Name", "Text"], ["Imp", "Roll {red-die}."]]
    write_csv(Path("cards.csv"), rows)
    for name, colour in {"Red Die": "red", "green-die": "lime", "unused": "blue"}.items():
        photograph(Path(f"{folder}/{name}.png"), colour, (64, 64))

    def brought():
        return sorted(file.name for file in Path("g/art/g").rglob("*.png"))

    cardwright("new", "g", "--cards", "cards.csv")
    assert brought() == ["Red Die.png"]
    write_csv(Path("cards.csv"), [*rows, ["Elf", "Roll {green-die}."]])
    cardwright("-C", "g", "pull")
    assert brought() == ["Red Die.png", "green-die.png"]
    cardwright("-C", "g", "print", "g")
    (pdf,) = Path("g").rglob("*.pdf")
    page = rasterise(pdf.read_bytes())
    assert share_of(page, (255, 0, 0)) > 0 and share_of(page, (0, 255, 0)) > 0
