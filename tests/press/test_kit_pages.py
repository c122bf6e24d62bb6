"""The ink of a rulebook, its last page, and the release on a chart."""

import numpy as np
import pytest
from press_kit import page_image, page_texts, tiny_project

from cardwright.api.printing import print_charts
from cardwright.games.loading import chart_data, load_game
from cardwright.press import non_card_pages
from cardwright.press.card_sides import CardSides
from cardwright.press.kit import Kit, load_kit
from cardwright.press.pdf import pdf_bytes
from cardwright.press.raster import rasterise
from cardwright.press.settings import load_settings


def rulebook(game, theme="colour", paper="a4", kit=None):
    shop, sheet = CardSides(game, theme), load_settings(game.project, None, {"paper": paper}).sheet
    kit = kit or load_kit(game.project, game.name, shop.letterer.typesetter.fonts.families)
    return pdf_bytes(non_card_pages.rulebook(shop, kit, chart_data(game), sheet, "", []).pages)


def ink(pdf):
    pages = range(len(page_texts(pdf)))
    return sum(255 - np.asarray(rasterise(pdf, page, 150)).mean() for page in pages)


@pytest.mark.parametrize("name", ["colossus", "magnamund", "pantheons", "warlords"])
def test_the_low_ink_rulebook_takes_under_half_the_ink(name):
    game = load_game(name)
    books = [rulebook(game, theme) for theme in ("colour", "low-ink")]
    assert ink(books[1]) < 0.5 * ink(books[0])
    assert not any(page_texts(book)[-1].startswith("Credits") for book in books)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("credits", [1, 40])
def test_no_length_of_rulebook_ends_with_credits_alone(tmp_path, paper, credits):
    project, lengths = tiny_project(tmp_path), set()
    kit, game = Kit(credits=("With thanks.",) * credits), project.game
    for rules in range(60, 90, 2):
        project.write("carddb/tiny/rulebook.md", "## Play\n\n" + "A rule.\n\n" * rules)
        pages = page_texts(rulebook(game, paper=paper, kit=kit))
        assert "A rule." in pages[-1]
        assert " ".join(pages).count("A rule.") == rules
        lengths.add(len(pages))
    assert 2 in lengths


@pytest.mark.parametrize(("bottom", "label_is_inside"), [("20mm", True), ("5mm", False)])
def test_a_chart_names_its_release_clear_of_its_words(tmp_path, capsys, bottom, label_is_inside):
    project = tiny_project(tmp_path)
    words = f"{{text: Own words, colour: red, align: centre, valign: bottom, bottom: {bottom}}}"
    project.write("layouts/tiny/charts/turn.yaml", f"elements: [{words}]\n")
    assert "Tiny Wars · unreleased" in page_texts(print_charts(project.game).file)[0]
    project.run(capsys, "release", "tiny", "beta-1")
    pdf = print_charts(project.game).file
    assert page_texts(pdf) == ["Own words Tiny Wars · release beta-1"]
    # At 254 dpi, the last 48 rows are within the printer's 5 mm.
    assert (np.asarray(page_image(pdf, dpi=254))[-48:].min() == 255) == label_is_inside
    project.edit_cards("cs: 12", "cs: 11")
    assert "beta-1 with later changes" in page_texts(print_charts(project.game).file)[0]
