"""The faces and charts."""

from layout_workbench import rasters, runs, texts
from pantheons_kit import bundled
from PIL import ImageStat

from cardwright.cards.card import Card
from cardwright.games.loading import load_rules
from cardwright.layout import Designer


def test_a_city_shows_each_of_its_figures_and_wordy_rules_stay_legible():
    fields = {"influence": 41, "power": 42, "catchment": 7, "multiplier": 8, "port": True}
    fields |= {"region": "Elsewhere", "story": "Far away the drums began again. " * 2}
    rules = "\n".join(["Whenever you sack a place, gain 2 {money} and draw a card."] * 3)
    designer = Designer(bundled())
    items = designer.face(Card("sample", "city", "Sample", fields, rules)).items
    assert designer.problems == []
    assert {"41", "42", "7", "×8", "PORT", "ELSEWHERE CITY"} <= {it.upper() for it in texts(items)}
    assert min(run.size for run in runs(items) if "Whenever" in texts([run])[0]) >= 7


def test_low_ink_takes_at_most_a_quarter_of_the_ink():
    def ink(theme):
        designer, sample = Designer(bundled(), theme), list(bundled().cards.values())[::12]
        pages = rasters([*map(designer.face, sample), designer.back(sample[0])], 100)
        return sum(1 - sum(ImageStat.Stat(page).mean) / 765 for page in pages)

    assert ink("low-ink") <= ink("colour") / 4


def test_the_charts_agree_with_the_outline():
    data = load_rules(bundled()).chart_data({**bundled().options, "sack_divisor": 2})
    assert data["spoils"][:4] == [[1, 0], [2, 1], [3, 1], [4, 2]]
    same_region, other_region = (row[1:4] for row in data["reach"]["rows"][:2])
    assert same_region == ["now", "now", "now"]
    assert other_region == ["deployed", "deployed", "never"]
