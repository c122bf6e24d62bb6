import pytest
from starter_kit import page_texts, photograph, share_of, write_csv

from cardwright.games.loading import load_game
from cardwright.layout import Designer
from cardwright.press.pdf import pdf_bytes
from cardwright.press.raster import rasterise


def test_blanks_have_their_labels_and_no_cards_words(cardwright, tmp_path):
    cardwright("new", "g")
    done = cardwright(
        *["-C", "g", "print", "g", "--blanks", "5", "--mode", "duplex", "-o", "b.pdf"]
    )
    assert done.code == 0 and "10 cards on 4 pages" in done.out
    fronts, backs, *_ = page_texts(tmp_path / "b.pdf")
    assert (fronts.count("Might Heart"), fronts.count("Charm")) == (5, 4)
    assert backs.count("Lanternfall") >= 9
    one = cardwright("-C", "g", "print", "g", "--blanks", "2", "--type", "Charm")
    assert "2 cards on 1 page" in one.out


@pytest.mark.parametrize("options", ["0", "1001", "1 --type hero", "1 --deck first-light"])
def test_blanks_refuse_a_wrong_call(cardwright, options):
    cardwright("new", "g")
    assert cardwright("-C", "g", "print", "g", "--blanks", *options.split()).code == 2


def test_magnamunds_blanks_leave_paper_to_draw_on_and_show_only_labels():
    designer = Designer(load_game("magnamund"))
    labels = {
        "character": "CS EP",
        "item": "Item",
        "structure": "Structure",
        "location": "INCOME Location ARMY",
        "quest": "Quest",
    }
    pdf = pdf_bytes(designer.blank(kind)[0] for kind in labels)
    assert designer.problems == []
    assert page_texts(pdf) == list(labels.values())
    assert share_of(rasterise(pdf, dpi=40), (255, 255, 255)) > 0.25


def test_a_face_that_needs_a_field_still_gives_a_blank(cardwright, tmp_path):
    cardwright("new", "g")
    (tmp_path / "g/layouts/g/faces/creature.yaml").write_text(
        """
values: {tones: {Wood: green, Tide: blue, Crag: red}}
elements:
  - {shape: rectangle, fill: "{{ tones[card.home] }}"}
  - {text: "Might: {{ card.might }}{{ card.name }}{{ card.story }}", inset: 5mm}
"""
    )
    designer = Designer(load_game("g", project=tmp_path / "g"))
    assert page_texts(pdf_bytes([designer.blank("creature")[0]])) == ["Might:"]
    assert designer.problems == []


def test_a_spreadsheet_sets_copies_and_backs(cardwright, tmp_path):
    photograph(tmp_path / "Red back.png", (255, 0, 0), (750, 1050))
    rows = [["Ash", 2, "Red back.png"], ["Elm", 3, "Old Forest"], ["Fir", 0, ""], ["Yew", "", ""]]
    write_csv(tmp_path / "c.csv", [["Name", "Copies", "Back"], *rows])
    assert cardwright("new", "g", "--cards", "c.csv").code == 0
    assert cardwright("-C", "g", "print", "g", "--mode", "duplex", "-o", "c.pdf").code == 0
    fronts, backs = page_texts(tmp_path / "c.pdf")
    assert [fronts.count(row[0]) for row in rows] == [2, 3, 0, 1]
    assert backs.count("Old Forest") == 3
    two_cards = 2 * 63.5 * 88.9 / (210 * 297)
    page = rasterise((tmp_path / "c.pdf").read_bytes(), 1, dpi=40)
    assert share_of(page, (255, 0, 0)) == pytest.approx(two_cards, abs=0.015)

    (tmp_path / "g/art/g/Red back.png").unlink()
    missing = cardwright("-C", "g", "check")
    assert missing.code == 1 and "Ash, back: There is no picture" in missing.out
