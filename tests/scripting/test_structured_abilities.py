"""A script's own abilities, against docs/structured-abilities.md."""

import re
from textwrap import indent

import pytest
from game_kit import yaml

from cardwright import api
from cardwright.api.tuning import apply_tuning
from cardwright.cards.frozen import thaw
from cardwright.games.loading import load_rules
from cardwright.games.phrases import list_phrases, read_text
from cardwright.playtest.lab.tuning.result import Change, Tuning
from cardwright.playtest.lab.tuning.tunables import Knob
from cardwright.problems import InputError
from cardwright.project.folders import BUNDLED

MANUAL = (BUNDLED / "docs" / "structured-abilities.md").read_text("utf-8")
SAMPLE = re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1]
MORE_EFFECTS = """
    @says("draw {draw:card}")
    def draw(self, player: Player, draw: int) -> None:
        pass

    @says("**Tithe {tithe}** <*(The bank keeps {options.share}.)*>")
    def tithe(self, player: Player, tithe: int) -> None:
        pass

    @says("hire {hire:a}", card=["worker"], brings=True)
    def hire(self, player: Player, hire: str) -> None:
        pass

    @says("change your luck by {luck:+}", least=-9)
    def luck(self, player: Player, luck: int) -> None:
        pass


class Ability"""
SCRIPT = f"""from cardwright.script import *

synonyms("gold", "coin")


class Rules(Options):
    share: int = 2


class Player(Seat):
    gold: int
    deck: Pile = pile(seen_by=NOBODY, starts_full=True)


{SAMPLE.replace(chr(10) * 2 + "class Ability", MORE_EFFECTS)}

def play() -> None:
    for player in turns():
        for card in player.deck:
            for ability in card.abilities:
                for effect in ability.do if ability.when == "dawn" else []:
                    effect.happen(player)
        if player.gold:
            highest_wins([each.gold for each in players], f"gold_{{player.gold}}")
"""
SCHEMA = """{"type": "object", "$ref": "urn:cardwright:card", "properties":
{"abilities": {"$ref": "urn:cardwright:vocabulary#/$defs/abilities"}}}"""


@pytest.fixture
def farm(tmp_path):
    folder = tmp_path / "carddb" / "farm"
    for name in ("cards", "schema"):
        (folder / name).mkdir(parents=True)
    (folder / "game.yaml").write_text("format: 1\ntitle: Farm\ntypes:\n  worker: {pile: main}\n")
    (folder / "schema" / "worker.json").write_text(SCHEMA)

    def load(*abilities, script=SCRIPT, **settings):
        if abilities:
            lines = indent("".join(f"- {each}\n" for each in abilities), "    ")
            text = (
                f"- {{type: worker, name: Ox}}\n- type: worker\n  name: Hand\n  abilities:\n{lines}"
            )
            load.file.write_text(text, "utf-8")
        (folder / "rules.py").write_text(script, "utf-8")
        return api.load_game("farm", project=tmp_path, settings=settings)

    load.file, load.project = folder / "cards" / "cards.yaml", tmp_path
    return load


PAIRS = [
    ("{when: dawn, do: [{gold: 3}]}", "At dawn, gain 3 gold."),
    ("{when: dusk, do: [{draw: 1}, {draw: 2}]}", "At dusk, draw a card, then draw 2 cards."),
    ("{when: dawn, do: [{hire: ox}]}", "At dawn, hire an Ox."),
    ("{when: dawn, do: [{luck: -2}]}", "At dawn, change your luck by −2."),
    ("{name: Early Bird, when: dawn, do: [{gold: 1}]}", "**Early Bird.** At dawn, gain 1 gold."),
]


@pytest.mark.parametrize(("data", "sentence"), PAIRS)
def test_data_and_its_sentence_make_the_same_card(farm, data, sentence):
    card = farm(data).cards["hand"]
    assert card.rules_markup == sentence
    assert farm(f'"{sentence}"').cards["hand"] == card


@pytest.mark.parametrize(
    "typed",
    [
        "at dawn gain three gold and draw 1 card",
        "AT DAWN, gain 3 coins (from the bank). Then draw a card!",
        "At dawn, gain *3* {gold}, draw one cards",
    ],
)
def test_a_sentence_is_read_however_it_is_typed_and_printed_as_typed(farm, typed):
    card = farm(typed).cards["hand"]
    assert thaw(card.fields["abilities"]) == [yaml("{when: dawn, do: [{gold: 3}, {draw: 1}]}")]
    assert card.rules_markup == typed


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("At noon, gain 3 gold.", "stopped at “noon”. It could go on with “dawn” or “dusk”."),
        ("At dawn, gain 3 gold twice.", "stopped at “twice”"),
        ("At dawn, gain 300 gold.", "a number from 1 to 99"),
        ("At dawn, gain", "It ends too soon."),
        # Without bold it would be a title, and the card would do less than it says.
        ("Lose a turn. At dawn, gain 3 gold.", "stopped at “Lose”"),
    ],
)
def test_a_sentence_is_understood_whole_or_not_at_all(farm, typed, reason):
    game = farm("At dusk, draw a card.", typed)
    (warning,) = game.warnings
    assert (warning.rule, warning.line) == ("not-simulated", 6) and reason in warning.message
    assert game.cards["hand"].rules_markup.endswith(typed)


def test_an_explanation_is_printed_and_follows_its_option(farm):
    game = farm("At dawn, tithe 1", share=7)
    assert game.cards["hand"].rules_text == "At dawn, Tithe 1 (The bank keeps 7.)."


def test_a_card_that_is_named_is_brought(farm):
    assert farm("At dawn, hire an ox, then hire an Ox.").cards["hand"].brings == {"ox": 2}


def test_data_that_no_wording_says_is_a_mistake(farm):
    with pytest.raises(InputError, match="make no ability") as caught:
        farm("At dusk, draw a card.", "{do: [{gold: 1}]}")
    assert caught.value.problems[0].line == 6


def test_what_is_typed_and_what_is_set_is_what_is_played(farm):
    abilities = "At dawn, gain 3 gold, then gain 4 gold.", "At dusk, gain 9 gold.", "Sleep."
    deck = farm.project / "hands.txt"
    deck.write_text("1 Hand\n")
    for settings, gold in (({}, 7), ({"hand.abilities.0.do.1.gold": 20}, 23)):
        game = farm(*abilities, **settings)
        table = load_rules(game).table(game.cards, game.options)
        state = table.deal([api.check_deck(game, deck).deck] * 2, 1)
        assert state.outcome.ending == f"gold_{gold}"
    assert "then gain 20 gold." in game.cards["hand"].rules_text


@pytest.mark.parametrize(
    ("typed", "path", "value", "after"),
    [
        ("at dawn draw 3 card gain 3 coin # x", "1.gold", 9, "at dawn draw 3 card gain 9 coin # x"),
        ("'**Up.** At dawn, gain 3 gold.'", "0.gold", 4, "'**Up.** At dawn, gain 4 gold.'"),
        ("At dawn, draw 3 cards.", "0.draw", 1, "At dawn, draw a card."),
        ("At dawn, draw three cards.", "0.draw", 4, "At dawn, draw 4 cards."),
    ],
)  # fmt: skip
def test_tune_rewrites_the_number_in_a_sentence(farm, typed, path, value, after):
    game, before = farm(typed), farm.file.read_text("utf-8")
    change = Change(
        Knob("hand", ("abilities", "0", "do", *path.split(".")), 3, 1, 1, 20), value, ""
    )
    apply_tuning(game, Tuning(1, ("heuristic",) * 2, 0, 1, 0.05, (change,), ()))
    assert farm.file.read_text("utf-8") == before.replace(typed, after)


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ("gain {glod} gold", "No key or wording is called `glod`. Did you mean 'gold'?"),
        ("gain ({gold} gold", "Its ( is never closed."),
        ("gain {when:loud}", "`when` has no form `loud`."),
    ],
)
def test_a_wrong_wording_is_reported_at_its_line(farm, wrong, message):
    with pytest.raises(InputError) as caught:
        farm("At dusk, draw a card.", script=SCRIPT.replace("gain {gold} gold", wrong))
    (problem,) = caught.value.problems
    assert message in str(problem)
    assert "gain {gold} gold" in SCRIPT.splitlines()[problem.line - 1]


def test_phrases_lists_the_keys_and_reads_a_text(farm):
    farm("At dusk, draw a card.")
    listed = {each.name: each for each in list_phrases("farm", project=farm.project).phrases}
    assert (listed["draw"].wordings, listed["draw"].example) == (
        ["draw {draw}"],
        "At dusk, draw a card.",
    )
    (sentence,) = read_text("farm", "at dawn gain 2 coins", project=farm.project).sentences
    assert sentence.meanings[0].words == "At dawn, gain 2 gold."
    assert not read_text("farm", "Gain 2 gold.", project=farm.project).understood


ADDING = (
    SCRIPT.replace('gold")\n    def gold', 'gold", adds_up=True)\n    def gold')
    .replace("least=-9)", "least=-9, adds_up=True)")
    .replace("class Effect", 'LUCK = " luck"\n\n\nclass Effect')
    .replace(
        "    def happen",
        '    text = wordings("{*}", "{gold} and {luck:+}" + LUCK)\n\n    def happen',
    )
)


def test_neighbours_that_add_up_are_said_as_one(farm):
    data = "{when: dawn, do: [{luck: 2}, {gold: 1}, {gold: 3}, {draw: 1}, {gold: 5}]}"
    sentence = "At dawn, gain 4 gold and +2 luck, then draw a card, then gain 5 gold."
    assert farm(data, script=ADDING).cards["hand"].rules_text == sentence
    (read,) = thaw(farm(sentence, script=ADDING).cards["hand"].fields["abilities"])
    assert read["do"] == [{"gold": 4}, {"luck": 2}, {"draw": 1}, {"gold": 5}]


def test_a_wording_may_add_to_an_option(farm):
    script = SCRIPT.replace("{options.share}", "{options.share:+1}")
    assert "keeps 3." in farm("At dawn, tithe 1", script=script).cards["hand"].rules_text


NOTED = """
class Sum(Phrases):
    size: int = says()
    metal: str = says(one_of=["gold"], among="ores")

    text = wordings("{size} {metal}{set paid=yes}")


class Loan(Sum):
    due: str = says(one_of=["now", "later"])

    text = wordings("{size} {metal} ({due=later}on credit|{implied due=now})")


class Effect(Phrases, least=1, most=1):
    pay: Sum | None = says("pay {pay}")
    borrow: Loan | None = says("borrow {borrow}({if paid} back|{unless paid})")
"""


@pytest.mark.parametrize(
    ("effects", "words"),
    [
        ("{borrow: {size: 2, metal: gold, due: now}}", "borrow 2 gold"),
        ("{borrow: {size: 2, metal: gold, due: later}}", "borrow 2 gold on credit"),
        (
            "{pay: {size: 1, metal: gold}}, {borrow: {size: 1, metal: gold}}",
            "pay 1 gold, then borrow 1 gold back",
        ),
    ],
)
def test_a_wording_may_extend_another_make_notes_and_imply_a_value(farm, effects, words):
    script = SCRIPT.replace("class Effect(Phrases, least=1, most=1):\n", NOTED)
    data = f"{{when: dawn, do: [{effects}]}}"
    assert farm(data, script=script).cards["hand"].rules_markup == f"At dawn, {words}."
    read = farm(f"At dawn, {words}.", script=script).cards["hand"].fields["abilities"]
    assert thaw(read) == [yaml(data.replace(", due: now", ""))]
