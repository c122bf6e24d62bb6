"""The faces against the rulebook's account of the cards, and the low-ink theme."""

import pytest
from colossus_kit import bundled
from layout_workbench import MM, rasters, texts
from PIL import ImageStat

from cardwright.games.loading import load_rules
from cardwright.layout import Designer

A4 = (210 * MM, 297 * MM)


@pytest.fixture(scope="module")
def colour():
    return Designer(bundled())


def test_cost_and_level_are_at_the_top_left_and_only_unique_names_have_stars(colour):
    cards = bundled().cards
    for key in ("ysolde", "draw-the-veil", "riptide"):
        notes = dict(colour.notes(cards[key]))
        for x, y, width, height in (notes["Locus Cost"], notes["Gem Level and colour"]):
            assert x + width < 16 * MM and y + height < 26 * MM
        assert ("Unique" in notes) == (key == "ysolde")


def test_the_chart_follows_the_options(colour):
    game = bundled()
    data = load_rules(game).chart_data({**game.options, "hand_limit": 41, "lethal": "exceeds"})
    printed = " ".join(texts(next(iter(colour.charts(data, A4)))[1].items))
    assert "41" in printed and "exceeds" in printed and "Locus Trick" in printed


def test_low_ink_takes_at_most_a_quarter_of_the_ink(colour):
    game = bundled()
    cards, data = list(game.cards.values())[::11], load_rules(game).chart_data(game.options)

    def ink(designer):
        charts = [page for _, page in designer.charts(data, A4)]
        groups = [*map(designer.face, cards)], [designer.back(cards[0])], charts
        return [
            sum(765 - sum(ImageStat.Stat(image).mean) for image in rasters(group, 72))
            for group in groups
        ]

    for low, full in zip(ink(Designer(game, "low-ink")), ink(colour), strict=True):
        assert 0 < low <= full / 4
