"""The bundled faces, backs and charts, against the rulebook's account of the cards."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from layout_workbench import MM, POKER, letters, rasters, runs, texts
from PIL import ImageStat

from cardwright.cards.card import Card
from cardwright.drawing.model import Drawing, Group
from cardwright.games.loading import load_game, load_rules
from cardwright.layout import Designer
from cardwright.project.folders import BUNDLED, Project

A4, LETTER = (210 * MM, 297 * MM), (612.0, 792.0)
FIELDS = {
    "character": {
        "price": 41,
        "class": "Scout",
        "alignment": "good",
        "cs": 42,
        "ep": 43,
        "ante": 44,
        "heraldry": "kai",
    },
    "item": {"price": 41, "use": "equip", "weapon": True},
    "structure": {"price": 41, "construction": 9},
    "location": {"income": 41, "army": 42, "terrain": "marsh"},
    "quest": {"quest": "The Long Road", "stage": 2, "letter": "b", "side": True},
}
SENTENCE = "While this character defends a friendly location, gain 2 {gold} and draw a card. "


def card(card_type, rules="Fight.", **fields):
    return Card("sample", card_type, "Sample", FIELDS[card_type] | fields, rules)


@pytest.fixture(scope="module")
def game():
    return load_game("magnamund", project=BUNDLED)


@pytest.fixture(scope="module")
def colour(game):
    return Designer(game)


@pytest.fixture(scope="module")
def low_ink(game):
    return Designer(game, "low-ink")


@pytest.mark.parametrize(
    ("card_type", "text", "corner"),
    [
        ("character", "Sample", "top left"),
        ("character", "41", "top right"),
        ("character", "42", "bottom right"),
        ("character", "43", "bottom right"),
        ("character", "44", "bottom left"),
        ("item", "Sample", "top left"),
        ("item", "41", "top right"),
        ("structure", "41", "top right"),
        ("structure", "9", "top right"),
        ("location", "+41", "top right"),
        ("location", "42", "bottom right"),
        ("quest", "The Long Road", "top left"),
        ("quest", "2b", "top right"),
    ],
)
def test_fields_are_where_the_rulebook_puts_them(colour, card_type, text, corner):
    (run,) = [run for run in runs(colour.face(card(card_type)).items) if texts([run]) == [text]]
    down = "top" if run.y < POKER[1] / 4 else "bottom" if run.y > POKER[1] * 3 / 4 else "middle"
    assert f"{down} {'left' if run.x < POKER[0] / 2 else 'right'}" == corner


def test_the_rest_of_a_character(colour):
    sample = card("character", story="Once.", number=7, artist="A. Painter")
    notes = dict(colour.notes(sample))
    picture, price, arms = notes["Picture"], notes["Price"], notes["Heraldry"]
    assert arms.y >= price.y + price.height and price.x < arms.x + arms.width / 2
    assert picture.y + picture.height <= min(notes["Class"].y, notes["Alignment"].y) + 0.01
    assert notes["Class"].y < notes["Ability text"].y < notes["Story text"].y
    items = colour.face(sample).items
    assert {"Scout", "Good", "Once.", "007 · Art: A. Painter"} <= set(texts(items))
    red, green, blue = next(run.colour for run in runs(items) if texts([run]) == ["44"])
    assert red > 0.6 > 0.2 > max(green, blue)


def test_kinds_are_spelled_out(colour):
    for card_type, word in (("item", "Weapon"), ("location", "Marsh"), ("quest", "Sidequest")):
        assert word in letters(colour.face(card(card_type)).items)


@pytest.mark.parametrize("card_type", FIELDS)
def test_the_wordiest_card_fits_with_rules_of_at_least_7_pt(colour, card_type):
    quest = card_type == "quest"
    paragraph = (SENTENCE * 2)[: 115 if quest else 76]
    story = ("Far away the drums began again, and nobody slept. " * 6)[: 300 if quest else 90]
    wordy = card(card_type, "\n".join([paragraph] * 3), story=story, number=999)
    items = colour.face(replace(wordy, name="Journeyman of the Crystal Star")).items
    assert colour.problems == []
    assert min(run.size for run in runs(items) if "While" in texts([run])[0]) >= 7


@given(
    st.sampled_from(list(FIELDS)),
    st.lists(st.integers(1, 73), max_size=3),
    st.integers(0, 90),
    st.sampled_from(["equip", "location", "deploy", "battle"]),
)
def test_any_card_of_the_usual_length_fits(colour, card_type, paragraphs, story, use):
    widest = dict.fromkeys(("price", "cs", "ep", "ante", "income", "army", "stage"), 99)
    rules = "\n".join(SENTENCE[:length] for length in paragraphs)
    fields = {"story": SENTENCE[:story], "use": use, "legendary": True, "alignment": "neutral"}
    colour.face(card(card_type, rules, artist="Wilhelmina Featherstonehaugh", **widest, **fields))
    assert colour.problems == []


def test_a_face_depends_on_its_card_alone(game, colour):
    last = list(game.cards.values())[-1]
    for other in list(game.cards.values())[-6:]:
        colour.face(other)
    assert colour.face(last) == Designer(replace(game, cards={last.id: last})).face(last)


def test_backgrounds_fill_the_bleed_and_each_pile_has_one_back(colour):
    backs = [colour.back(card(card_type)) for card_type in FIELDS]
    assert backs[0] == backs[1] == backs[2] and len(set(backs)) == 3
    bleed = 3.2 * MM
    sides = [*backs[2:], *(colour.face(card(card_type)) for card_type in FIELDS)]
    pages = [
        Drawing(180 + 2 * bleed, 252 + 2 * bleed, (Group(side.items, (1, 0, 0, 1, bleed, bleed)),))
        for side in sides
    ]
    for image in rasters(pages):
        assert all(sum(image.getpixel(corner)) < 500 for corner in ((0, 0), (197, 269)))


def ink(drawings):
    """Cyan, magenta and yellow, as a share of full cover."""
    return sum(1 - sum(ImageStat.Stat(image).mean) / 765 for image in rasters(drawings, 100))


def test_low_ink_takes_at_most_a_quarter_of_the_ink(game, colour, low_ink):
    sample = list(game.cards.values())[::6]
    assert ink([*map(low_ink.face, sample)]) <= ink([*map(colour.face, sample)]) / 4
    piles = [card(card_type) for card_type in ("item", "location", "quest")]
    assert ink([*map(low_ink.back, piles)]) <= ink([*map(colour.back, piles)]) / 4


def test_legendaries_are_gold(colour):
    for image in rasters([colour.face(card(kind, legendary=True)) for kind in list(FIELDS)[:4]]):
        red, green, blue = ImageStat.Stat(image.crop((0, 0, 6, 252))).mean
        assert red > 200 and green > 160 and blue < green - 50


def test_in_low_ink_and_grey_legendaries_and_alignments_differ(low_ink):
    def grey(sample, box):
        (image,) = rasters([low_ink.face(sample)])
        return ImageStat.Stat(image.convert("L").crop(box)).mean[0]

    border = (4, 30, 8, 220)
    assert grey(card("character", legendary=True), border) < grey(card("character"), border) - 30
    x, y, width, height = dict(low_ink.notes(card("character")))["Alignment"]
    good, neutral, evil = (
        grey(card("character", alignment=side), (x, y, x + width, y + height))
        for side in ("good", "neutral", "evil")
    )
    assert good - 30 > neutral > evil + 30


@pytest.mark.parametrize("paper", [A4, LETTER])
@pytest.mark.parametrize("theme", ["colour", "low-ink"])
def test_the_charts(game, colour, low_ink, theme, paper):
    options = {**game.options, "combat_table": "beta", "backpack": 8, "grouping_bonus": 7}
    designer = colour if theme == "colour" else low_ink
    charts = dict(designer.charts(load_rules(game).chart_data(options), paper))
    assert designer.problems == []
    assert all((page.width, page.height) == paper for page in charts.values())
    combat, action, numbers, summary = (
        charts[title].items
        for title in ("Combat Results Table", "Action Chart", "Random Number Table", "Turn Summary")
    )

    # The rulebook's example: in the row of 6 and the column of -3, A loses 5 and D loses 6.
    found = [(texts([run])[0], run) for run in runs(combat)]
    x = next(run.x for text, run in found if text == "−4/−3")
    y = next(run.y for text, run in found if text == "6" and run.x < 25 * MM)
    cell = [text for text, run in found if -3 * MM < run.x - x < 8 * MM and abs(run.y - y) < 6 * MM]
    assert cell == ["A", "5", "D", "6"]
    assert "JoeDever" in letters(combat)

    assert [text for text in texts(action) if text.isdigit()] == list("12345678")
    assert {"Belt pouch", "Attacker EP", "Ratio", "Defender EP"} <= set(texts(action))
    digits = [text for text in texts(numbers) if text.isdigit()]
    assert sorted(digits) == sorted("0123456789" * 10)
    assert "+7CS" in letters(summary)


@pytest.mark.parametrize(
    ("fields", "credits"),
    [
        ({"art": {"wears": ["cloak", "face"]}}, ["Art:Cardwright"]),
        ({"art": {"figure": "wolf-head"}}, ["Icons:Lorc"]),
        ({"art": {"figure": "wolf-head"}, "artist": "Ann"}, ["Art:Ann"]),
    ],
)
def test_every_drawn_picture_is_credited(colour, fields, credits):
    printed = letters(colour.face(card("character", **fields)).items)
    assert [one for one in ("Art:Cardwright", "Icons:Lorc", "Art:Ann") if one in printed] == credits


@pytest.mark.parametrize("art", ["mine.svg", {"file": "mine.svg"}])
def test_a_designers_file_is_not_credited_to_cardwright(game, tmp_path, art):
    (tmp_path / "art").mkdir()
    (tmp_path / "art/mine.svg").write_text('<svg viewBox="0 0 9 9"><circle r="9"/></svg>')
    designer = Designer(replace(game, project=Project(tmp_path, tmp_path / "output")))
    assert "Art:" not in letters(designer.face(card("item", art=art)).items)
    assert designer.problems == []


def test_low_ink_charts_take_at_most_a_quarter_of_the_ink(game, colour, low_ink):
    data = load_rules(game).chart_data(game.options)
    low, full = (ink([page for _, page in one.charts(data, A4)]) for one in (low_ink, colour))
    assert 0 < low <= full / 4
