"""A script's own bots in play."""

import pytest
from bots.kit import function, games, script_with
from scripting.kit import INNARDS, rules_of

from cardwright.cards import Card
from cardwright.decks import Deck
from cardwright.engine.state import RulesFault
from cardwright.problems import InputError

CARDS = {key: Card(key, "pip", key, {"rank": rank}) for rank, key in enumerate("abcdef", 1)}
UNKNOWN = "its player does not know"
# Reading the script cannot tell that `game.player.next` is another player.
FAULTS = {
    "field": ("n = game.player.next.hand.top.rank", UNKNOWN),
    "name": ("n = players[1].hand[0].name", UNKNOWN),
    "text": ('n = f"{players[1].hand}"', UNKNOWN),
    "spelt": ("n = str(players[1].hand.top)", UNKNOWN),
    "quoted": ("n = repr(players[1].hand.top)", UNKNOWN),
    "sorted": ("n = sorted(players[1].hand, key=str)", UNKNOWN),
    "token": ("n = players[1].hand.top.is_token", UNKNOWN),
    "copies": ("n = one_of_each(players[1].hand)", UNKNOWN),
    "vouched": ("n = known(game.deck.top.rank)", UNKNOWN),
    "helper": ("n = strength(players[1])", UNKNOWN),
    "method": ("n = players[1].hand.top.double", UNKNOWN),
    "plan": ("n = players[1].plan", "secret of Player 2"),
    "rival": ("n = usable(players[1])", "what Player 2 could do"),
    "wrong": ('if actions: return Action("bid", number=40)', "not on offer"),
}
HONEST = {
    "by_lot": "if actions: return pick(shuffled(actions))",
    "counter": "if actions: return actions[total(possible_cards(game.deck)) + strength(player)]",
    "maker": 'actions.clear()\nif player: return Action("bid", number=7)',
}
TEXT = script_with("if actions: return actions[-1]") + "".join(
    function("strategy", f"{name}_bot", body)
    for name, body in ({name: body for name, (body, _) in FAULTS.items()} | HONEST).items()
)


@pytest.fixture(scope="module")
def arena():
    return games.Arena(rules_of(TEXT).table(CARDS, {"round_cap": 9}, True), [[Deck("", {})] * 2])


def first_player(arena, bot, seed=1):
    return arena.finished([bot, "heuristic"], seed).facts()["players"]["1"]


def test_the_main_bot_is_the_heuristic_one(arena):
    assert first_player(arena, "heuristic")["bids"] == [39, 39, 39]


def test_it_may_make_its_own_action_and_change_its_list(arena):
    assert first_player(arena, "maker-bot")["bids"] == [7, 7, 7]


def test_all_that_is_not_in_its_hand_may_be_in_the_deck(arena):
    assert first_player(arena, "counter-bot")["bids"] == [1 + 2 + 3 + 4 + 5 + 6] * 3


def test_its_chance_is_its_own(arena):
    drawn = first_player(arena, "by-lot-bot")
    assert drawn == first_player(arena, "by-lot-bot") and len(set(drawn["bids"])) > 1
    assert drawn["bids"] != first_player(arena, "by-lot-bot", 2)["bids"]
    assert drawn["score"] == first_player(arena, "heuristic")["score"]


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_names_its_line(arena, name):
    body, cause = FAULTS[name]
    with pytest.raises(RulesFault) as caught:
        first_player(arena, f"{name}-bot")
    message, line = str(caught.value), TEXT.splitlines().index(f"    {body}") + 1
    assert cause in message and f"{name}_bot (rules.py, line {line})" in message
    assert not INNARDS.search(message)


def test_it_compiles_without_the_bots_and_is_checked_then_too():
    rules_of(TEXT + "\n").program(frozenset())
    with pytest.raises(InputError, match="cannot see"):
        rules_of(script_with("n = game.deck.top.rank")).program(frozenset())
