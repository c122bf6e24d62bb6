from pathlib import Path

import pytest
from starter_kit import page_texts, photograph, share_of, write_csv

from cardwright.api import check_game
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


def test_a_token_may_have_spaces_or_stand_only_in_a_translation(cardwright):
    rows = [["Name", "Text", "Text (de)"], ["Imp", "Take {Blue Gem} {or not}.", "Nimm {Münze}."]]
    write_csv(Path("cards.csv"), rows)
    for name, colour in {"Blue Gem": "lime", "Münze": "red"}.items():
        photograph(Path(f"icons/{name}.png"), colour, (64, 64))
    cardwright("new", "g", "--cards", "cards.csv")
    assert Path("g/art/g/icons/Münze.png").exists()
    cardwright("-C", "g", "print", "g")
    (pdf,) = Path("g").rglob("*.pdf")
    assert share_of(rasterise(pdf.read_bytes()), (0, 255, 0)) > 0
    assert "{or not}" in page_texts(pdf)[0] and "{Blue" not in page_texts(pdf)[0]


def test_a_mistyped_icon_is_told_at_its_row(cardwright):
    write_csv(Path("cards.csv"), [["Name", "Icon"], ["Imp", "anchor"], ["Elf", "potoin"]])
    cardwright("new", "g", "--cards", "cards.csv")
    (found,) = (one for one in check_game("g", project="g").problems if one.rule == "icon")
    assert (found.line, found.severity) == (3, "warning") and "'potoin'" in found.message
