import json
import pickle
import shutil
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from orchard import CARDS, FIELDS, GAME, Words, examine_with_words, load, plant, refusals, schema

from cardwright.cards import Card, Reading, card_files
from cardwright.cards.manifest import Manifest, shipped_schema
from cardwright.cards.names import slug
from cardwright.games.loading import examine_game, load_game, load_rules
from cardwright.problems import InputError, UsageError
from cardwright.project.folders import BUNDLED, find_project


def places(problems):
    return [(problem.file.rsplit("/", 1)[-1], problem.line, problem.rule) for problem in problems]


@pytest.mark.parametrize("name", ["game", "card"])
def test_the_shipped_schemas_are_json_schemas(name):
    Draft202012Validator.check_schema(shipped_schema(name))


def test_a_card_is_read_by_its_schema(tmp_path):
    text = "\n- type: Unit\n  name: No\n  cs: 5.0\n  side: Good\n  text: +1\n  number: 007\n"
    card = load(tmp_path, cards=text).cards["no"]
    assert card.fields == {
        **{"id": "no", "type": "unit", "name": "No", "cs": 5, "side": "good"},
        **{"text": "+1", "number": "007", "rare": False},
    }
    assert (card.rules_text, card.line, card.line_of("text"), card.line_of("rare")) == (
        "+1",
        2,
        6,
        2,
    )


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Kai Lord", "kai-lord"),
        ("King’s  Guard!", "kings-guard"),
        ("Żółć ★ Věž", "zolc-vez"),
        ("Герой", "герой"),
        ("=SUM(A1)", "sum-a1"),
    ],
)
def test_an_id_is_the_names_slug(name, expected):
    assert slug(name) == expected


def test_cards_cannot_be_changed_but_can_be_copied(tmp_path):
    game = load(tmp_path)
    card = game.cards["ash-imp"]
    for change in (card.fields.clear, card.fields["tags"].pop, game.cards.clear):
        with pytest.raises(TypeError):
            change()
    assert pickle.loads(pickle.dumps(game)) == game
    assert {Card.from_data(json.loads(json.dumps(card.to_data())))} == {card}
    with pytest.raises(ValueError, match="not the data of a card"):
        Card.from_data({"fields": []})


def test_every_mistake_is_reported_at_once(tmp_path):
    more = """\
- {type: unit, name: ash  imp, id: other, cs: 1}
- {type: unit, name: Other Elan, id: Elan, cs: 1}
- {type: unit, name: A, cs: 1, calls: [pear-night]}
- {type: unit, name: B, cs: 1, calls: [old-mill]}
- {type: unti, name: C, cs: 1}
- {tpye: unit, name: D, cs: 1}
- {type: unit, name: E}
- {type: unit, name: F, cs: 1, calls: [Pear Knight]}
- just words
"""
    problems = refusals(tmp_path, {"cards/more.yml": more})
    rules = "duplicate-name duplicate-id reference reference choice unknown-key missing-key"
    assert [(p.line, p.rule) for p in problems] == list(
        enumerate([*rules.split(), "reference", "type"], 1)
    )
    hints = [
        "all.yaml:1",
        "all.yaml:4",
        "'pear-knight'",
        "type unit",
        "'unit'",
        "'type'",
        "E: 'cs'",
    ]
    for problem, hint in zip(problems, [*hints, "'pear-knight'", "not a card"], strict=True):
        assert hint in problem.sentence


@pytest.mark.parametrize(
    "broken",
    [
        "- {type: unit, name: Imp, cs: many}",
        "- {type: untit, name: Imp, cs: 1}",
        "- {type: unit, nam: Imp, cs: 1}",
        "- {type: unit, name: Imp, cs: 13}",
        "- {type: unit, name: Imp, cs: 1",
    ],
)
def test_a_card_that_names_a_broken_card_is_not_at_fault(tmp_path, broken):
    caller = "- {type: unit, name: Boss, cs: 1, calls: [imp]}\n- {type: place, name: Mill}"
    findings = examine_with_words(tmp_path, {"cards/b.yaml": broken}, cards=caller)
    assert [file for file, _, _ in places(findings.problems)] == ["b.yaml"]
    assert list(findings.game.cards) == ["mill"]


def test_free_text_follows_the_vocabularys_wording(tmp_path):
    cards = CARDS + "- {type: unit, name: Boss, cs: 1, calls: [elan], text: '*Roar.* '}"
    game = examine_with_words(tmp_path, cards=cards, options="{verb: Fetch}").game
    assert game.cards["boss"].rules_markup == "Fetch Élan Vital.\n*Roar.*"
    assert game.cards["boss"].brings == {"elan": 1}
    assert game.options == {"verb": "Fetch", "hand": 3, "gold": [0, 0]}


def test_wrong_options_do_not_hide_wrong_cards(tmp_path):
    findings = examine_with_words(tmp_path, cards="- {type: unit, name: A}", options="{hand: 13}")
    assert places(findings.problems) == [
        ("game.yaml", 13, "unlucky"),
        ("all.yaml", 1, "missing-key"),
    ]


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("format: 1", "format: 2\nfuture: 1", 1, "Upgrade"),
        ("title", "titel", 2, "'title'"),
        ("title: Orchard", "title: A\ncard_size: huge", 3, "poker"),
        ("deck:", "  ghost: {}\ndeck:", 7, "ghost.json"),
        ("deck:", "  ../up: {}\ndeck:", 7, "lower-case letters"),
        ("deck:", "rules: {engine: magnamond}\ndeck:", 7, "'magnamund'"),
    ],
)
def test_mistakes_in_game_yaml(tmp_path, old, new, line, words):
    [problem] = refusals(tmp_path, game=GAME.replace(old, new))
    assert (problem.file.endswith("game.yaml"), problem.line) == (True, line)
    assert words in problem.sentence


def test_a_card_size_may_be_in_any_case(tmp_path):
    assert load(tmp_path, game=GAME + "card_size: Tarot").manifest["card_size"] == "tarot"


def test_the_smallest_game(tmp_path):
    files = {"schema/unit.json": '{"properties": {"cs": {}}, "additionalProperties": false}'}
    game = "format: 1\ntitle: 1066\ncard_size: 70 x 120 mm\ntypes:\n  unit:\n"
    loaded = load(tmp_path, files, game=game, cards="- {name: A, cs: 1}")
    assert (loaded.title, loaded.engine, loaded.pile_of(loaded.cards["a"])) == (
        "1066",
        None,
        "main",
    )
    with pytest.raises(InputError, match="has no rules"):
        load_rules(loaded)
    with pytest.raises(UsageError, match="Did you mean 'orchard'"):
        load_game("orchid", project=tmp_path)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ('"type": "object",\n', "comma after the last item"),
        ('"type" "object"', "not JSON"),
        ("// mine", "no comments"),
        ("“type”: “object”", "wrong quotation mark"),
        ('"requierd": []', "'required'"),
        ('"properties": {"a": {"type": "int"}}', "integer"),
        ('"properties": {"a": {"pattern": "("}}', "regular expression"),
        ('"properties": {"a": {"type": "integer", "default": "x"}}', "default"),
        ('"$ref": "https://example.invalid/a.json"', "nothing is fetched"),
        ('"$ref": "../game.yaml"', "nothing is fetched"),
        ('"$ref": "urn:cardwright:vocabulary#/$defs/power"', "no engine"),
        ('"$ref": "place.json#/$defs/none"', "points to nothing"),
    ],
)
def test_a_broken_schema_is_one_problem(tmp_path, body, words):
    [problem] = refusals(tmp_path, {"schema/unit.json": f"{{\n{body}}}"})
    assert (problem.file.endswith("unit.json"), problem.line) == (True, 2)
    assert words in problem.sentence


def test_a_schema_may_name_its_siblings_and_the_vocabulary(tmp_path):
    power = {"$ref": "urn:cardwright:vocabulary#/$defs/power"}
    files = {
        "schema/shared.json": json.dumps({"$defs": {"cs": FIELDS["cs"]}}),
        "schema/unit.json": schema({"cs": {"$ref": "shared.json#/$defs/cs"}, "power": power}),
    }
    cards = "- {type: unit, name: A, cs: 2.0, power: Fly}"
    fields = examine_with_words(tmp_path, files, cards=cards).game.cards["a"].fields
    assert (repr(fields["cs"]), fields["power"]) == ("2", "fly")


def test_no_file_in_cards_is_passed_over(tmp_path):
    files = {"cards/set 2/é.YML": "- {type: place, name: Far}", "cards/.DS_Store": b"\0"}
    game = load(tmp_path, {**files, "cards/all.yaml.bak": "", "cards/empty.yaml": "# soon"})
    assert "far" in game.cards
    assert places(game.warnings) == [("all.yaml.bak", None, "card-file")]
    problems = refusals(tmp_path, {"cards/more.txt": "", "cards/one.yaml": "name: A"})
    assert places(problems)[1:] == [("more.txt", None, "card-file"), ("one.yaml", 1, "type")]


def test_a_link_out_of_the_project_is_not_read(tmp_path):
    (tmp_path / "private.yaml").write_text("- {type: place, name: Private}", encoding="utf-8")
    cards = plant(tmp_path / "project") / "carddb/orchard/cards"
    try:
        (cards / "link.yaml").symlink_to(tmp_path / "private.yaml")
    except OSError:
        pytest.skip("This system gives no right to make links.")
    assert places(refusals(tmp_path / "project")) == [("link.yaml", None, "read")]


def test_too_many_cards_are_refused(tmp_path):
    [problem] = refusals(tmp_path, cards="- 1\n" * (card_files.MAX_CARDS + 1))
    assert problem.rule == "limit"


@given(st.text(" ab1:#&*!|>'\"{}[],-+.", max_size=12))
def test_a_text_is_printed_as_typed_or_refused(tmp_path_factory, text):
    text = f"{text}z".strip()
    cards = f"- type: place\n  name: A\n  story: {text}\n"
    with suppress(InputError):
        story = load(tmp_path_factory.mktemp("text"), cards=cards).cards["a"].fields["story"]
        # Only a comment, or quotes before one, may be taken off.
        assert story == text or "# " in text or "##" in text or (text[0] in "'\"|>" and "#" in text)


@given(st.integers(0, len(CARDS)), st.integers(0, 12), st.text("a1:-[]{}#\n ", max_size=3))
def test_a_damaged_card_file_gives_cards_or_problems(tmp_path_factory, start, length, insert):
    cards = CARDS[:start] + insert + CARDS[start + length :]
    findings = examine_with_words(tmp_path_factory.mktemp("damage"), cards=cards)
    assert findings.problems or len(findings.game.cards) >= CARDS.count("\n") - 2


def test_a_name_is_the_text_as_typed(tmp_path):
    names = ["No", "007", "1e3", "null", "+1"]
    game = load(tmp_path, cards="".join(f"- type: place\n  name: {name}\n" for name in names))
    assert [card.name for card in game.cards.values()] == names


def test_a_sentence_that_names_a_card_with_a_wrong_number_is_not_at_fault(tmp_path):
    shutil.copytree(BUNDLED / "carddb/magnamund", folder := tmp_path / "carddb/magnamund")
    (folder / "cards/more.yaml").write_text(
        "- {type: character, name: Zog, class: Ogre, alignment: evil, price: 1, ante: 1,\n"
        "   heraldry: giak, cs: many, ep: 9}\n"
        "- {type: character, name: Mog, class: Giak, alignment: evil, price: 1, ante: 1,\n"
        "   heraldry: giak, cs: 9, ep: 9, abilities: [This character gets +4 CS against Ogres.]}\n"
    )
    findings = examine_game(find_project(tmp_path), "magnamund")
    assert [(problem.rule, problem.line) for problem in findings.problems] == [("type", 2)]
    assert findings.game.cards["mog"].rules_text == "This character gets +4 CS against Ogres."


def test_a_card_whose_wording_brings_a_broken_card_waits_for_it(tmp_path, monkeypatch):
    def read(self, card, cards, options):
        return Reading("", brings={"imp": 1} if card["id"] == "boss" and "imp" in cards else {})

    monkeypatch.setattr(Words, "read", read)
    # As a script's words, which see the broken cards too.
    monkeypatch.setattr(Manifest, "engine", None)
    cards = "- {type: unit, name: Boss, cs: 1}\n- {type: unit, name: Imp, cs: many}\n"
    findings = examine_with_words(tmp_path, cards=cards)
    assert [problem.line for problem in findings.problems] == [2]
    assert list(findings.unfinished) == ["boss", "imp"]


def test_a_plugin_words_a_card_among_whole_cards_only(tmp_path, monkeypatch):
    def strongest(self, card, cards, options):
        return Reading(f"Beat {max(each['cs'] for each in cards.values())}.")

    monkeypatch.setattr(Words, "read", strongest)
    cards = "- {type: unit, name: Imp, cs: 3}\n- {type: unit, name: Ogre, cs: many}\n"
    findings = examine_with_words(tmp_path, cards=cards)
    assert [(problem.rule, problem.line) for problem in findings.problems] == [("type", 2)]
    assert findings.game.cards["imp"].rules_text == "Beat 3."
