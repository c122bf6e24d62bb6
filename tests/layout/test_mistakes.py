"""Whatever is wrong with a layout or a card is told, with its place and a fix."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from layout_workbench import FACE, drawn, letters, spells, write
from press_kit import tiny_project

from cardwright.layout import Designer
from cardwright.layout.elements import KINDS
from cardwright.layout.schemas import schema_data
from cardwright.problems import UsageError


@pytest.mark.parametrize(
    ("element", "told"),
    [
        ("{text: a, color: red}", "colour"),
        ("{text: a, radius: 1mm}", "A `text` element has no `radius`"),
        ("{left: 1mm}", "does not say what it is"),
        ("{text: a, icon: b}", "both `text` and `icon`"),
        ("{text: a, size: 9}", "Add a unit"),
        ("{text: a, size: 0pt}", "too small"),
        ("{text: a, font: Cinzle}", "Did you mean 'Cinzel'?"),
        ("{text: a, style: titel}", "Did you mean 'title'?"),
        ("{text: a, align: middle}", "centre"),
        ("{text: a, left: 1mm, right: 1mm, width: 1mm}", "Leave one out"),
        ("{text: a, left: 40mm, right: 40mm}", "less than nothing"),
        ("{text: a, left: -5mm, top: 9mm}", "cut off"),
        ("{shape: ellipse, fill: parchmnet}", "Did you mean 'parchment'?"),
        ("{shape: ellipse, opacity: 50}", "at most 1"),
        ("{path: 'M0 0 X9'}", "not SVG path data"),
        ("{icon: no-such-icon}", "no-such-icon"),
        ("{include: dividr}", "Did you mean 'divider'?"),
        ("{text: '{{ card.cots }}'}", "type spell has no field 'cots'. Did you mean 'cost'?"),
        ("{text: a, if: card.rair}", "no field 'rair'"),
        ("{text: '{{ cost }}'}", "Write card.cost."),
        ("{text: '{{ card.name '}", "cannot be read"),
        ("{text: '{{ card.name | uper }}'}", "Did you mean 'upper'?"),
        ("{text: '{{ card.story + 1 }}'}", "First met on Spark"),
        ("{repeat: card.items, elements: []}", "goes in braces"),
        ("{repeat: 999, elements: [{repeat: 999, elements: []}]}", "more than 10,000"),
        # The sandbox.
        ("{text: '{{ card.name.__class__ }}'}", "has no '__class__'"),
        ("{text: '{{ range.__globals__ }}'}", "__globals__"),
        ("{text: '{{ card.clear() }}'}", "no field 'clear'"),
        ("{text: '{{ card.name * 9999999999 }}'}", "needs two numbers"),
        ("{text: '{{ 9 ** (9 ** 99) }}'}", "failed"),
        ("{text: '{% include \"game.yaml\" %}'}", "only statement"),
        ("{text: '{{ [1, 2] | random }}'}", "no filter 'random'"),
    ],
)
def test_a_mistake_in_a_template_is_told_at_its_line(tmp_path, element, told):
    _, problems = drawn(tmp_path, f"size: poker\nelements:\n  - {element}\n")
    assert any(told in problem.sentence for problem in problems), problems
    assert all(problem.file.endswith(FACE) and problem.line == 3 for problem in problems)
    assert all(problem.severity == "error" for problem in problems)


@pytest.mark.parametrize(
    ("definitions", "told"),
    [
        ("styles: {a: {extends: b}, b: {extends: a}}", "a -> b -> a"),
        ("colours: {a: b, b: {stops: [red, a]}}", "a -> b -> a"),
        ("parts: {p: [{include: q}], q: [{include: p}]}", "p -> q -> p"),
    ],
)
def test_circles_are_reported(tmp_path, definitions, told):
    parts = "" if "parts" in definitions else "parts: {p: []}\n"
    _, problems = drawn(tmp_path, f"{definitions}\n{parts}elements: [{{include: p}}]")
    assert told in problems[0].message and problems[0].line == 1


def test_all_mistakes_are_told_at_once_and_each_once(tmp_path):
    template = """
    elements:
      - {text: "{{ card.nope }}"}
      - {icon: nope}
    """
    game = spells(tmp_path, template, [{"name": "A"}, {"name": "B"}])
    assert [problem.line for problem in Designer(game).check({})] == [2, 3]


TEXTS = """
parts:
  label: [{text: "{{ words }}", box: [5mm, 5mm, 20mm, 5mm], min_size: 8pt}]
elements:
  - {include: label, with: {words: "{{ 'Rare ' if card.rare }}{{ card.name }}"}}
  - box: [5mm, 20mm, 50mm, 10mm]
    text: [{text: "{{ card.rules_markup | markup }}"}, {text: "{{ card.story }}"}]
  - {picture: "{{ card.art }}", if: card.art}
"""


@pytest.mark.parametrize(
    ("card", "rule", "line", "told"),
    [
        (
            {"name": "Spark " * 5 + "Storm"},
            "text-fit",
            2,
            "Spark Storm, name: At its smallest, 8 pt",
        ),
        ({"text": "Burn. " * 30, "story": "Ow."}, "text-fit", 1, "Spark, rules text and story:"),
        ({"story": "Ow ꙮ"}, "glyph", 4, "Spark, story: No font has 'ꙮ'"),
        ({"text": "Pay {glod}."}, "token", 1, "Spark, rules text: There is no icon for {glod}"),
        ({"art": "lost.png"}, "art", 4, "Spark, art:"),
    ],
)
def test_a_card_that_cannot_be_drawn_is_named_with_its_field(tmp_path, card, rule, line, told):
    _, (problem,) = drawn(tmp_path, TEXTS, card)
    assert problem.file.endswith("cards.yaml") and told in problem.message
    assert (problem.rule, problem.line, problem.severity) == (rule, line, "error")


def test_a_field_that_is_left_out_is_blank_and_no_mistake(tmp_path):
    drawing, problems = drawn(tmp_path, "elements: [{text: 'a{{ card.story }}b', inset: 5mm}]")
    assert (letters(drawing.items), problems) == ("ab", [])


@pytest.mark.parametrize(
    ("left", "safe", "warned"), [(3, "", True), (3.2, "", False), (3, "safe: 2mm", False)]
)
def test_text_near_the_cut_is_a_warning(tmp_path, left, safe, warned):
    _, problems = drawn(tmp_path, f"elements: [{{text: a, top: 9mm, left: {left}mm}}]\n{safe}")
    assert [(p.rule, p.severity) for p in problems] == [("safe-zone", "warning")] * warned


def test_a_missing_face_is_an_error(tmp_path):
    (problem,) = Designer(spells(tmp_path, None)).check({})
    assert (problem.file, problem.severity) == (FACE, "error")


def test_checking_covers_every_theme(tmp_path):
    files = {"layouts/spells/themes/huge.yaml": "styles: {name: {size: 200pt}}"}
    template = "styles: {name: {inset: 5mm}}\nelements: [{text: '{{ card.name }}', style: name}]"
    game = spells(tmp_path, template, files=files)
    assert [problem.rule for problem in Designer(game).check({})] == ["unprinted", "text-fit"]
    with pytest.raises(UsageError, match="Did you mean 'low-ink'"):
        Designer(game, "lowink")


KEYS = sorted(schema_data("layout")["$defs"]["element"]["properties"])
SOUND = {
    "text": {"text": "a"},
    "shape": {"shape": "rectangle", "fill": "red", "stroke": "gilt"},
    "path": {"path": "M0 0L9 9", "stroke": "red"},
    "picture": {"picture": "lost.png"},
    "arms": {"arms": "lost"},
    "icon": {"icon": "sun"},
    "group": {"group": [{"text": "a"}]},
    "include": {"include": "divider"},
    "repeat": {"repeat": 2, "elements": [{"text": "{{ item }}"}]},
    "table": {"table": [["a"]], "cell": [{"text": "{{ cell }}"}]},
}
ODD = [0, -1, 1e30, "", "0", "-9mm", "999%", "none", "gilt", True, None, [], [[]], ["0"] * 4, {}]
ODD += [
    f"{{{{ {value} }}}}" for value in ("none", "card", "[1]", "{'stops': 1}", "-1", "'x'", "1/0")
]


@st.composite
def odd_elements(draw):
    kind = draw(st.sampled_from(sorted(KINDS)))
    keys = [*KINDS[kind].property_names(), *KINDS[kind].STRUCTURE, "if", "with", "style"]
    return SOUND[kind] | {draw(st.sampled_from(keys)): draw(st.sampled_from(ODD))}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return spells(tmp_path_factory.mktemp("odd"), "elements: []")


@settings(max_examples=120)
@given(odd_elements())
def test_an_odd_value_is_drawn_or_told_but_never_a_crash(game, element):
    write(game.project.root, {FACE: json.dumps({"elements": [element]})})
    designer = Designer(game)
    designer.face(game.cards["spark"])
    assert all(problem.line and problem.message for problem in designer.problems)


def test_the_schema_and_the_elements_know_the_same_keys():
    known = {key for kind in KINDS.values() for key in (*kind.property_names(), *kind.STRUCTURE)}
    assert sorted(known | {"if", "with", "style"}) == KEYS


def test_an_undefined_icon_is_one_message_and_an_unprinted_field_a_note(tmp_path):
    project = tiny_project(tmp_path)
    for shade in ("cs: 12", "cs: 13", "cs: 14"):
        project.edit_cards(shade, f"{shade}, text: 'Gain {{mud}}.', story: Wet.")
    found = [(p.rule, p.severity) for p in Designer(project.game).check({})]
    assert found == [("token", "error"), ("unprinted", "note"), ("unprinted", "note")]
