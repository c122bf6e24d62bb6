import json
import re

import pytest
from layout_workbench import (
    MM,
    POKER,
    SCHEMA,
    drawn,
    extent,
    letters,
    rasters,
    runs,
    shapes,
    spells,
    texts,
)
from PIL import Image

from cardwright.drawing.model import Colour, LinearGradient, RadialGradient
from cardwright.layout import Designer, card_size
from cardwright.project.folders import BUNDLED

RED, BLUE = Colour(1, 0, 0), Colour(0, 0, 1)


def face(root, template, card=None, files=(), **options):
    drawing, problems = drawn(root, template, card, files, **options)
    assert problems == []
    return drawing.items


@pytest.mark.parametrize(
    ("placing", "edges"),
    [
        ("box: [1mm, 2mm, 1cm, 1in]", (1, 2, 11, 27.4)),
        ("right: 3.5mm, bottom: 8.9mm, width: 10mm, height: 10mm", (50, 70, 60, 80)),
        ("width: 3.5mm, height: 8.9mm", (30, 40, 33.5, 48.9)),
        ("inset: 5mm", (5, 5, 58.5, 83.9)),
        ("left: 50% - 1.75mm, right: 10%, top: 1mm + 2mm, bottom: 50%", (30, 3, 57.15, 44.45)),
        ("bleed: false", (0, 0, 63.5, 88.9)),
        ("top: 0, height: 10mm", (-3.5, -3.5, 67, 10)),
    ],
)
def test_placing(tmp_path, placing, edges):
    items = face(tmp_path, f"elements: [{{shape: rectangle, fill: red, {placing}}}]")
    assert extent(items[0]) == edges


def test_a_group_is_its_elements_parent(tmp_path):
    template = """
    elements:
      - box: [10mm, 20mm, 30mm, 40mm]
        group: [{path: M0 0 L2 0 L2 1 Z, view: [4, 4], fill: red}]
    """
    assert extent(face(tmp_path, template)[0]) == (10, 20, 25, 30)


def test_the_later_wins_from_shared_styles_to_the_element(tmp_path):
    files = {
        "layouts/styles.yaml": "styles: {a: {size: 5pt, colour: red, font: Cinzel, inset: 5mm}}",
        "layouts/spells/styles.yaml": "styles: {a: {size: 6pt}, b: {extends: a, colour: blue}}",
        "layouts/spells/themes/large.yaml": "styles: {c: {size: 20pt}}",
    }
    template = """
    styles: {c: {size: 7pt}}
    elements:
      - {text: x, style: a}
      - {text: x, style: b}
      - {text: x, style: [b, c]}
      - {text: x, style: [c, b]}
      - {text: x, style: [b, c], size: 8pt}
    """
    found = runs(face(tmp_path, template, files=files))
    assert [(run.size, run.colour) for run in found] == [
        (6, RED), (6, BLUE), (7, BLUE), (6, BLUE), (8, BLUE),
    ]  # fmt: skip
    assert all("Cinzel" in run.font for run in found)
    themed = runs(face(tmp_path, template, files=files, theme="large"))
    assert [run.size for run in themed] == [6, 6, 20, 6, 8]


def test_gradients_span_their_element(tmp_path):
    template = """
    colours:
      hot: red
      down: {stops: [hot, blue]}
      out: {centre: [0, 0], stops: [[hot, 0.2], [blue, 1]]}
    elements:
      - {shape: rectangle, box: [10pt, 10pt, 30pt, 40pt], fill: down}
      - {shape: rectangle, box: [10pt, 10pt, 30pt, 40pt], fill: out}
    """
    down, out = face(tmp_path, template)
    assert down.fill == LinearGradient((25, 10), (25, 50), ((0, RED), (1, BLUE)))
    assert out.fill == RadialGradient((10, 10), 50, ((0.2, RED), (1, BLUE)))


def test_conditions_parts_and_repeats(tmp_path):
    template = """
    parts:
      greeting: [{text: "{{ word }} {{ card.name | upper }}", inset: 5mm}]
    elements:
      - {include: greeting, with: {word: Cheap}, if: card.cost < 3}
      - {include: greeting, with: {word: Rare}, if: card.rare}
      - repeat: "{{ card.items }}"
        as: thing
        elements: [{text: "{{ index }}{{ thing }}", inset: 5mm}]
      - repeat: "{{ card.cost + 1 }}"
        box: [10mm, 10mm, 22mm, 22mm]
        columns: 2
        gap: 2mm
        elements: [{shape: diamond, fill: red}]
    """
    items = face(tmp_path, template, {"items": ["a", "b"]})
    assert texts(items) == ["Cheap SPARK", "0a", "1b"]
    assert list(map(extent, shapes(items))) == [
        (10, 10, 20, 20),
        (22, 10, 32, 20),
        (10, 22, 20, 32),
    ]


def test_a_table(tmp_path):
    template = """
    elements:
      - table: [[a, "{{ card.cost }}", c], [d, e, f]]
        header: [x, y, z]
        header_height: 20pt
        widths: [20pt]
        box: [20pt, 20pt, 100pt, 100pt]
        cell: [{text: "{{ cell }}"}]
    """
    items = face(tmp_path, template)
    assert letters(items) == "xyza2cdef"
    found = runs(items)
    assert [run.x for run in found[:3]] == [20, 40, 80]
    assert [run.y - found[0].y for run in found[::3]] == pytest.approx([0, 20, 60])


@pytest.mark.parametrize(
    ("card", "dividers"),
    [({"text": "a", "story": "b"}, 1), ({"text": "a"}, 0), ({"story": "b"}, 0)],
)
def test_a_divider_needs_something_on_both_sides(tmp_path, card, dividers):
    template = """
    elements:
      - inset: 5mm
        text:
          - text: "{{ card.rules_markup | markup }}"
          - {shape: diamond, fill: red, height: 2mm}
          - text: "{{ card.story }}"
    """
    items = face(tmp_path, template, card)
    assert len(shapes(items)) == dividers and letters(items) == "".join(card.values())


def test_a_cards_text_stays_text(tmp_path):
    name = "{{ 7*7 }} *a* {gold} {% x %}"
    template = """
    with: {again: "{{ card.name }}!"}
    elements:
      - {text: "**{{ card.name }}** {{ again }} {{ card.story | markup }}", inset: 5mm}
    """
    items = face(tmp_path, template, {"name": name, "story": "*{{ 7*7 }}*"})
    assert letters(items) == f"{name}{name}!{{{{ 7*7 }}}}".replace(" ", "")


def test_tokens_are_mapped_to_icons_as_data(tmp_path):
    template = """
    tokens: {mana: {icon: block, fill: blue}}
    elements: [{text: "{mana} {block}", colour: red, inset: 5mm}]
    """
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9Z"/></svg>'
    items = face(tmp_path, template, files={"art/icons/block.svg": svg})
    assert [shape.fill for shape in shapes(items)] == [BLUE, RED]


CORNER = """
size: {size}
elements:
  - {{shape: rectangle, fill: blue}}
  - {{shape: rectangle, fill: red, right: 5mm, bottom: 5mm, width: 10mm, height: 10mm, note: Red}}
"""


@pytest.mark.parametrize(
    ("designed", "printed", "mm"),
    [
        ("poker", "poker", (48.5, 73.9, 10, 10)),
        # 0.7 and 1.1 times as wide as poker; tarot's spare height goes above the corner.
        ("poker", "mini", (44.45 - 10.5, 63.5 - 10.5, 7, 7)),
        ("poker", "tarot", (69.85 - 16.5, 120.65 - 16.5, 11, 11)),
        # Turned to the left, the bottom right corner is at the top right.
        ("3.5 x 2.5 in", "poker", (48.5, 5, 10, 10)),
    ],
)
def test_other_sizes_and_landscape_faces(tmp_path, designed, printed, mm):
    game = spells(tmp_path, CORNER.format(size=designed))
    designer, card = Designer(game, size=card_size(printed)), game.cards["spark"]
    ((note, box),) = designer.notes(card)
    assert note == "Red" and [side / MM for side in box] == pytest.approx(mm)
    drawing = designer.face(card)
    assert (drawing.width, drawing.height) == card_size(printed)
    (image,) = rasters([drawing])
    assert image.getpixel((box.x + box.width / 2, box.y + box.height / 2)) == (255, 0, 0)
    assert image.getpixel((0, 0)) == image.getpixel((box.x - 3, box.y)) == (0, 0, 255)


def test_bleed_keeps_its_width_on_a_smaller_card(tmp_path):
    (group,) = face(tmp_path, CORNER.format(size="poker"), size=card_size("mini"))
    assert extent(group.items[0])[0] * group.transform[0] <= -3.2


def test_a_photograph_is_faded_by_a_wash(tmp_path):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (900, 1200)).save(tmp_path / "art/night.png")
    template = "elements: [{picture: '{{ card.art }}', wash: 0.8}]"
    drawing, problems = drawn(tmp_path, template, {"art": "night.png"})
    assert problems == []
    assert rasters([drawing])[0].getpixel((90, 120)) == pytest.approx((204,) * 3, abs=2)


def test_backs_go_by_pile_unless_the_card_names_one(tmp_path):
    cards = [{"name": "A"}, {"name": "B", "back": "secret"}, {"name": "C", "back": "secrte"}]
    files = {
        f"layouts/spells/backs/{name}.yaml": f"elements: [{{text: {name}, inset: 5mm}}]"
        for name in ("main", "secret")
    }
    game = spells(tmp_path, "elements: []", cards, files)
    designer = Designer(game)
    assert [letters(designer.back(card).items) for card in game.cards.values()] == [
        "main",
        "secret",
        "",
    ]
    (problem,) = designer.problems
    assert problem.line == 8 and "C, back" in problem.message and "'secret'" in problem.fix


def test_a_game_without_backs_gets_a_plain_one(tmp_path):
    game = spells(tmp_path, "elements: []")
    assert letters(Designer(game).back(game.cards["spark"]).items) == "SpellsMain"


def test_a_card_may_name_its_own_piles_back(tmp_path):
    game = spells(tmp_path, "elements: []", [{"name": "A", "back": "main"}, {"name": "B"}])
    designer = Designer(game)
    assert designer.back(game.cards["a"]) == designer.back(game.cards["b"])
    assert designer.problems == []


def test_any_other_template_is_drawn_with_the_values_given(tmp_path):
    files = {"layouts/spells/kit/token.yaml": "elements: [{text: '{{ worth | signed }}'}]"}
    designer = Designer(spells(tmp_path, "elements: []", files=files))
    assert letters(designer.draw("kit/token", {"worth": -3}, (40, 40)).items) == "−3"
    assert designer.problems == []


def test_the_manuals_sample_template(tmp_path):
    manual = (BUNDLED / "docs/layouts.md").read_text(encoding="utf-8")
    sample = re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1]
    card = {"name": "Spark", "cost": 2, "rare": True, "text": "Gain 1 {mana}.", "story": "Ow."}
    game = spells(tmp_path, sample, [card, {"name": "Dud"}])
    assert Designer(game).check({}) == []
    drawing = Designer(game).face(game.cards["spark"])
    assert (drawing.width, drawing.height) == POKER
    assert letters(drawing.items) == "Spark2Gain1mana.Ow."


def test_a_face_is_the_same_whichever_cards_were_drawn_before_it(tmp_path):
    template = """
    with: {wide: "{{ card.cost > 1 }}"}
    styles: {tinted: {fill: "{{ 'red' if card.rare else 'blue' }}"}}
    parts: {badge: [{text: "{{ amount }}", inset: 5mm, note: Badge}]}
    elements:
      - {include: badge, with: {amount: "{{ card.cost if card.cost else card.rare }}"}}
      - group: [{group: [{shape: ellipse, style: tinted}]}]
        width: "{{ 20 if wide else 10 }}mm"
      - group: [{picture: "{{ card.art }}"}]
      - group: [{text: "{{ card.story }}", width: 9mm, height: 5mm}]
    """
    fields = [{"cost": 1}, {"cost": 0, "rare": True}, {"cost": 2}, {"cost": 1, "rare": True}]
    fields += [{"cost": 1, "story": "Far too long to fit."}] * 2
    game = spells(tmp_path, template, [{"name": f"C{n}"} | one for n, one in enumerate(fields)])
    together = Designer(game)
    for card in game.cards.values():
        alone = Designer(game)
        assert (together.face(card), together.notes(card)) == (alone.face(card), alone.notes(card))
    assert [problem.message[:2] for problem in together.problems] == ["C4", "C5"]


def test_cards_with_equal_values_each_print_their_own(tmp_path):
    template = """
    elements:
      - {text: "{{ card.price | items | map('join') | join }}", inset: 5mm}
      - {text: "{{ card.marks | map('string') | join }}", inset: 5mm}
    """
    schema = SCHEMA | {"properties": {"price": {"type": "object"}, "marks": {"type": "array"}}}
    cards = [
        {"name": "A", "price": {"red": 1, "blue": 2}, "marks": [1]},
        {"name": "B", "price": {"blue": 2, "red": 1}, "marks": [True]},
    ]
    game = spells(
        tmp_path, template, cards, {"carddb/spells/schema/spell.json": json.dumps(schema)}
    )
    designer = Designer(game)
    printed = [letters(designer.face(card).items) for card in game.cards.values()]
    assert printed == ["red1blue21", "blue2red1True"]


def test_a_mistake_on_a_blank_card_says_so(tmp_path):
    designer = Designer(spells(tmp_path, "elements: [{text: '{{ pen }}', if: blank}]"))
    designer.blank("spell")
    (problem,) = designer.problems
    assert problem.fix.endswith("(First met on a blank card.)")
