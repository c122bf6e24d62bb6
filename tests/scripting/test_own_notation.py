"""Sums with `Amounts`, and a script's own positions and facts: docs/structured-abilities.md."""

import re

import pytest
from game_kit import table_of, yaml

from cardwright import api
from cardwright.engine.journal import Journal
from cardwright.engine.rules import PositionError
from cardwright.problems import InputError

SCRIPT = """from cardwright.script import *

PLAYERS = 2, 3
TOOL = card_type("tool")
OX = card_type("ox")
METALS = ["gold"] + ["tin"]


class Stock(Amounts):
    gold: int = says()
    wood: int = says()


class Player(Seat):
    deck: Pile = pile(seen_by=NOBODY, starts_full=True)
    shed: Pile = pile(seen_by=ALL)
    discard: Pile = pile(seen_by=ALL)


class Side(Phrases):
    deck: list[str] = says()
    shed: list[str] = says()
    metal: str = says(default="gold", one_of=METALS)
    stock: Stock = says()
    luck: int | None = says(least=0)


class Position(Phrases):
    turn: str = says(default="p1")
    sides: list[Side] = per_seat(required=True)


GIVEN: list[list[str]] = []


def lay_out(position: Position) -> None:
    for at, side in enumerate(position.sides):
        put_cards(side.deck, players[at].deck, f"p{at + 1}.deck")
        put_cards(side.shed, players[at].shed, f"p{at + 1}.shed", [TOOL])
        GIVEN.append(side.keys_given)
    start_at("main", seat_called(position.turn))


def numbers(stock: Stock) -> list[int]:
    return [stock.at(0), stock.amount("wood"), stock.total]


def scenario_facts() -> Facts:
    much, little = Stock(gold=5, wood=1), Stock(gold=2, wood=3)
    return Facts(
        progress("main"),
        by_seat([pile_facts([player.deck, player.shed]) for player in players]),
        step="replaced",
        given=GIVEN,
        sums=[numbers(each) for each in [much.plus(little, 2), much.less(little)]],
        raised=numbers(much.raised("wood", 4)),
        covers=[much.covers(little), much.covers(much)],
        order=starting_with(game.player),
        extra=[for_seat([0, 7], player) for player in players],
        tops={f"{player}": player.deck.top if player.deck else None for player in players},
        copies=[copy_name(card, players[0].shed) for card in players[0].shed],
        read=[as_number(word) for word in words_in(" 12\\tx  -1 1234567")],
        joined=[in_words(words_in(text), "or") for text in ["a", "a b", "a b c"]],
    )


@step
def main(player: Player) -> None:
    if agrees(player, "recycle"):
        move(player.shed, player.discard)
        recycle_discard(player)


def play() -> None:
    for player in turns():
        main(player)
"""


def table_with(project, script):
    folder = project / "carddb" / "farm"
    (folder / "cards").mkdir(parents=True)
    (folder / "game.yaml").write_text("format: 1\ntitle: Farm\n")
    (folder / "cards" / "cards.csv").write_text("Name,Type\nHoe,tool\nSaw,tool\nBess,ox\n")
    (folder / "rules.py").write_text(script)
    return table_of(api.load_game("farm", project=project))


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    return table_with(tmp_path_factory.mktemp("farm"), SCRIPT)


def arranged(table, position):
    return table.arrange(yaml(position), Journal())


def test_a_position_is_laid_out_and_told(table):
    first = "{deck: [bess, hoe], shed: [hoe, saw, hoe], metal: gold}"
    second = "{metal: tin, stock: {wood: 1}, luck: 0}"
    facts = arranged(table, f"{{turn: p2, p1: {first}, p2: {second}, p3: {{}}}}").facts()
    assert facts["p1"] == {"deck": ["bess", "hoe"], "deck_size": 2, "shed": ["hoe", "saw", "hoe"]}
    assert facts["tops"] == {"Player 1": "bess", "Player 2": "none", "Player 3": "none"}
    assert facts["given"] == [["deck", "shed"], ["metal", "stock", "luck"], []]
    assert facts["copies"] == ["hoe", "saw", "hoe#2"]
    assert (facts["step"], facts["deciding"]) == ("replaced", "p2")
    assert (facts["order"], facts["extra"]) == (["p2", "p3", "p1"], [0, 7, 0])


def test_sums_and_texts(table):
    facts = arranged(table, "{p1: {}, p2: {}}").facts()
    assert facts["sums"] == [[9, 7, 16], [3, 0, 3]]
    assert (facts["raised"], facts["covers"]) == ([5, 5, 10], [False, True])
    assert facts["read"] == [12, -1, -1, -1]
    assert facts["joined"] == ["a", "a or b", "a, b or c"]


def test_a_card_of_another_type_is_refused_at_its_place(table):
    with pytest.raises(PositionError, match=r"no tool 'bess'\. That is an ox") as raised:
        arranged(table, "{p1: {}, p2: {shed: [hoe, bess]}}")
    assert raised.value.path == ("p2", "shed", 1)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("wood: int", "wood: str", "each must be an int"),
        ("sides: list[Side]", "sides: Side", "`per_seat` declares a list"),
        ("PLAYERS = 2, 3", "PLAYERS = 2, 12", "for games of 1 to 9 players"),
    ],
)
def test_a_wrong_declaration_is_explained(tmp_path, old, new, message):
    with pytest.raises(InputError, match=re.escape(message)):
        table_with(tmp_path, SCRIPT.replace(old, new))


def test_a_chart_may_have_a_line_break(tmp_path):
    chart = '\n\ndef chart_data() -> Facts:\n    return Facts(note="Sow.\\nReap.")\n'
    assert table_with(tmp_path, SCRIPT + chart).consult("charts") == {"note": "Sow.\nReap."}
