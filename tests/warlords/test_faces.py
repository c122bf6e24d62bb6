"""The faces, backs and charts."""

from layout_workbench import MM, rasters
from PIL import ImageStat
from warlords_kit import bundled

from cardwright.games.loading import load_rules
from cardwright.layout import Designer


def ink(drawings):
    return sum(1 - sum(ImageStat.Stat(image).mean) / 765 for image in rasters(drawings, 100))


def test_low_ink_takes_at_most_a_quarter_of_the_ink():
    game = bundled()
    sample = list({card.type: card for card in game.cards.values()}.values())
    data = load_rules(game).chart_data(game.options)

    def used(designer):
        charts = [page for _, page in designer.charts(data, (210 * MM, 297 * MM))]
        return ink([*map(designer.face, sample)]), ink([designer.back(sample[0])]), ink(charts)

    for low, full in zip(used(Designer(game, "low-ink")), used(Designer(game)), strict=True):
        assert 0 < low <= full / 4


def test_every_card_has_flavour_and_a_picture_and_number_of_its_own():
    cards = [card.fields for card in bundled().cards.values()]
    for field in ("story", "art", "number"):
        assert len({str(card[field]) for card in cards}) == len(cards) >= 50
