"""What games with a standard deck need: rows of piles, told moves, and plain advice."""

from dataclasses import replace

import pytest
from script_kit import RACE, scripted  # noqa: F401
from scripting.kit import game_of, problems_of, rules_of

from cardwright.engine.journal import Journal
from cardwright.games.phrases import read_text
from cardwright.playtest.scenarios.matching import matches
from cardwright.script_loader.card_data import Faces
from cardwright.script_loader.hints import missing_life

ROW = """from cardwright.script import *

class Player(Seat):
    slots: list[Pile] = piles(2, seen_by=OWNER)

class Table(Game):
    deck: Pile = pile(seen_by=NOBODY, starts_full=True)
    boxes: list[Pile] = piles(3, seen_by=ALL)

def play() -> None:
    for player in turns():
        log("A turn begins.")
        place = choose(player, "fill", game.boxes + player.slots + player.next.slots[:1])
        deal(game.deck, place, 2)
        reveal(place)
        move(reversed(place), game.boxes[0], face_down=True)
"""


@pytest.fixture(scope="module")
def row():
    game = game_of("stakes")
    first, second = list(game.cards.values())[:2]
    journal = Journal(telling=True)
    state = rules_of(ROW).table(game.cards, {}).arrange({"deck": [first.id, second.id]}, journal)
    moves = [state.words(action) for action in state.actions()]
    state.apply(state.actions()[1])
    return first, second, moves, state, journal


def test_a_move_names_its_pile(row):
    places = ["box1", "box2", "box3", "slot1", "slot2", "player-2 slot1"]
    assert row[2] == [f"fill {place}" for place in places]


def test_facts_give_order_top_and_face_down_cards(row):
    first, second, _, state, _ = row
    facts = state.facts()
    assert matches({"box1": {"in_order": [second.id, first.id]}}, facts)
    assert not matches({"box1": {"in_order": [first.id, second.id]}}, facts)
    assert matches({"top": {"box1": {"card": first.id, "face_down": True}, "box2": None}}, facts)
    assert matches({"card": "imp", "face_down": False}, "imp")
    assert not matches({"face_down": True}, "imp")
    assert "top" not in state.view(0).data()


def test_the_log_tells_where_cards_go(row):
    first, second, _, _, journal = row
    assert [event.text for event in journal.events[2:6]] == [
        "Player 1: fill box2.",
        f"From the deck to box2: {first.name}, {second.name}.",
        f"Revealed in box2: {first.name}, {second.name}.",
        f"From box2 to box1, face down: {second.name}, {first.name}.",
    ]


def test_copies_are_counted_and_a_log_line_stands_for_the_card_that_it_names():
    game, journal = game_of("stakes"), Journal(telling=True)
    first, second = list(game.cards.values())[:2]
    opening = """deal(game.deck, game.boxes[0], 4)
    deal(game.deck, game.boxes[1])
    log(f"{game.boxes[1].top} is trumps.")
    for player in turns():"""
    table = rules_of(ROW.replace("for player in turns():", opening)).table(game.cards, {})
    table.arrange({"deck": [first.id] * 3 + [second.id] * 2}, journal)
    assert [(event.text, event.depth) for event in journal.events[:2]] == [
        (f"From the deck to box1: {first.name} ×3, {second.name}.", 1),
        (f"{second.name} is trumps.", 1),
    ]


@pytest.mark.parametrize(
    "line",
    [
        "boxes: list[Pile] = piles(0, seen_by=ALL)",
        "boxes: list[Pile] = piles(3)",
        "boxes: Pile = piles(3, seen_by=ALL)",
        "boxes: list[Pile] = piles(3, seen_by=ALL, starts_full=True)",
    ],
)
def test_a_wrong_row_is_shown_a_right_one(line):
    script = ROW.replace("boxes: list[Pile] = piles(3, seen_by=ALL)", line)
    (problem,) = problems_of(script, game_of("stakes"))
    assert problem.line == 8 and "piles(7, seen_by=ALL)" in problem.fix


def test_mistakes_in_different_functions_are_given_together():
    script = """from cardwright.script import *
def play() -> None:
    tie()
def act(player: Player) -> None:
    player.nothing = 1
def gauges(player: Player) -> dict[str, int]:
    return {}
def could_be(card: Card) -> int:
    return 1
"""
    problems = problems_of(script, game_of("stakes"))
    assert [problem.line for problem in problems] == [4, 5, 6, 8]
    for problem in problems[0], problems[2]:
        assert "`Seat`" in problem.fix and "class Player(Seat)" in problem.fix


def test_a_blank_cell_does_not_read_the_column_with_the_fields_own_name():
    rules = rules_of(RACE.replace("value: int = printed()", 'value: int = stat("Power")'))
    card = next(iter(game_of("stakes").cards.values()))
    blank = replace(card, fields={"name": card.name, "value": 7})
    made_up = replace(blank, file="carddb/toy/checks/_cards.yaml")
    faces = [Faces(rules.vocabulary, {card.id: each}).faces[0] for each in (blank, made_up)]
    assert [face["numbers"] for face in faces] == [[0], [7]]


def test_life_is_asked_for_where_a_sentence_needs_it(scripted):  # noqa: F811
    scripted.script(RACE + 'SENTENCES = "text"\n')
    scripted.write("cards/cards.csv", "Name,Value,Text\nLow,1,Gain 2 life.\n")
    (warning,) = scripted.game().card_warnings["low"]
    assert "`life: int`" in warning.fix
    (read,) = read_text("toy", "Gain 2 life.", project=scripted.root).sentences
    assert "`life: int`" in read.reason
    assert not missing_life(rules_of(RACE.replace("score", "life")).outline, "Gain 2 life.")
