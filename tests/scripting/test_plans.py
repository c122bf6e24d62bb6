"""A bot's `plan`, and a card that the sheet lacks, against docs/script-reference.md."""

from random import Random

import pytest
from game_kit import move, table_of

from cardwright import api
from cardwright.decks import Deck

SCRIPT = """from cardwright.script import *


class Table(Game):
    deck: Pile = pile(seen_by=NOBODY, starts_full=True)
    board: Pile = pile(seen_by=ALL)


def play() -> None:
    create_blank("Old King", game.board)
    for player in turns():
        for _ in range(3):
            choose(player, "say", range(4))


@bot
def counter(player: Seat, actions: list[Action]) -> Action:
    return plan([Action("say", number=n) for n in [9, 1, 9, 2, 3, 0]]) or actions[0]
"""


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    project = tmp_path_factory.mktemp("plans")
    folder = project / "carddb" / "count"
    (folder / "cards").mkdir(parents=True)
    (folder / "game.yaml").write_text("format: 1\ntitle: Count\n")
    (folder / "cards" / "cards.csv").write_text("Name,Qty\nPebble,3\n")
    (folder / "rules.py").write_text(SCRIPT)
    return table_of(api.load_game("count", project=project))


def choice(table, state):
    bot = table.heuristic_bot(Random(0))
    return state.words(bot.choose(state.view(state.seat), state.actions()))


def test_a_plan_is_followed_where_it_can_be_until_the_turn_ends(table):
    state, made = table.deal([Deck("", {})] * 2, 1), []
    for _ in range(4):
        made.append(choice(table, state))
        move(state, made[-1])
    assert made == ["say 1", "say 2", "say 3", "say 1"]


def test_a_plan_is_its_players_secret_and_ends_when_another_move_is_made(table):
    state = table.deal([Deck("", {})] * 2, 1)
    move(state, choice(table, state))
    assert [choice(table, state.resample(seat, Random(1))) for seat in (0, 1)] == ["say 2", "say 1"]
    move(state, "say 0")
    assert choice(table, state) == "say 1"


def test_a_blank_card_goes_by_its_name(table):
    assert table.deal([Deck("", {})] * 2, 1).facts()["board"] == ["old-king"]
