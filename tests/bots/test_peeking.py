"""What `check` refuses in a script's own bot."""

import pytest
from bots.kit import script_with
from scripting.kit import rules_of

from cardwright.problems import InputError
from cardwright.script_loader.bot_checks import peeks

READS, CHANGES = "that its player cannot see", "would change the game"


def found(text):
    """Each problem's line, as it is written, and its message."""
    try:
        rules = rules_of(text)
        problems = [each.problem for each in peeks(rules.outline, rules.features)]
    except InputError as error:
        problems = error.problems
    assert all(each.fix for each in problems)
    return [(text.splitlines()[each.line - 1].strip(), each.message) for each in problems]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("n = game.deck.top.rank", READS),
        ("n = player.next.hand[0].name", READS),
        ("n = player.brow.top.rank", READS),
        ("n = [card.rank for rival in player.rivals for card in rival.hand]", READS),
        ("n = [len(one_of_each(each.hand)) for each in players]", READS),
        ("n = max(game.deck, key=lambda card: card.rank)", READS),
        ("cards = player.hand + game.deck\nfor card in cards:\n    n = card.id", READS),
        ('n = f"{player.next.hand}"', READS),
        ("n = repr(game.deck.top)", READS),
        ("n = max(game.deck, key=str)", READS),
        ("n = game.deck.top.is_token", READS),
        ("n = player.next.plan", "another player's secret"),
        ("n = agrees(player, 'go')", "cannot ask"),
        ("player.score += 1", CHANGES),
        ("player.hand[0].host = None", CHANGES),
        ("actions[0].number = 3", CHANGES),
        ("player.bids.append(1)", CHANGES),
        ("bids = player.bids\nbids[0] = 1", CHANGES),
        ("bids = player.bids\nbids += [1]", CHANGES),
        ("for row in game.grid.copy():\n    row.sort()", CHANGES),
        ("game.note.size = 1", CHANGES),
        ("notes = [game.note]\nnotes[0].size = 1", CHANGES),
        ("n, bids = 0, player.bids\nbids += [1]", CHANGES),
        ("t = [0], [0]\nif actions:\n    t = [0], player.bids\na, b = t\nb += a", CHANGES),
        ("t = player.bids, [0]\nif actions:\n    t = [0], HISTORY\na, b = t\na += b", CHANGES),
        ("a, b = [([0], player.bids), (HISTORY, [0])][1]\na.clear()", CHANGES),
        ("for at, row in enumerate(game.grid):\n    row += [at]", CHANGES),
        ("HISTORY.clear()", CHANGES),
        ("players.reverse()", CHANGES),
        ("global COUNT", CHANGES),
        ("shuffle(game.deck)", CHANGES),
        ("reveal(game.deck, player)", CHANGES),
        ("win(player)", CHANGES),
    ],
)
def test_the_line_is_refused(body, cause):
    ((line, message),) = found(script_with(body))
    assert line == body.splitlines()[-1].strip() and cause in message


@pytest.mark.parametrize(
    ("body", "line"),
    [
        ("n = strength(player.next)", "return sum(card.rank for card in cards)"),
        ("n = max(player.rivals, key=strength)", "return sum(card.rank for card in cards)"),
        ("n = game.deck.top.double", "return 2 * self.rank"),
        ("n = drop(player.bids)", "return numbers.pop()"),
        ("game.note.grow()", "self.size += 1"),
    ],
)
def test_it_is_followed_into_what_it_calls(body, line):
    assert [each for each, _ in found(script_with(body))] == [line]


@pytest.mark.parametrize(
    "body",
    [
        "n = strength(player) + player.plan + total(player.next.brow) + total(game.table)",
        "n = len(game.deck) + len([card for card in player.next.hand if card.face_down])",
        "n = total(possible_cards(game.deck)) + len(game.deck.name)",
        "n = [card.rank for card in player.next.hand if knows(player, card)]",
        "n = known(player.next.plan) + known(strength(player.next))",
        "n = total([card for card in player.next.hand if knows(player, card)])",
        "for card in game.deck:\n    pass\nfor card in player.hand:\n    n = card.rank",
        "bids = player.bids\nbids = list(bids)\nbids.sort()\nn = drop(bids[1:])",
        "n = player.bids[0]\nn += game.grid[0][0]\nm = game.note.size\nm += 1",
        "note, worth = game.note, 0.0\nworth += 1.5",
        "pair = player.bids, [0]\nbids, own = pair\nown += bids",
        "for row, n in [(row, len(row)) for row in game.grid]:\n    n += 1",
        "for at, row in enumerate(game.grid):\n    at += len(row)",
        "note = Note(0)\nnote.grow()\nnote.size = 2",
        "actions.reverse()\nrows = [row.copy() for row in game.grid]\nrows[0][0] = roll()",
    ],
)
def test_an_honest_bot_is_let_be(body):
    assert found(script_with(body)) == []


@pytest.mark.parametrize(
    ("mark", "head", "cause"),
    [
        ("@bot", "other(player: Player, actions: list[Action]) -> Action", "one @bot at most"),
        ("@strategy", "search(player: Player, actions: list[Action]) -> Action", "already"),
        ("@strategy", "other(actions: list[Action]) -> Action", "takes its player"),
        ("@strategy", "other(player: Player, actions: list[Action]) -> int", "takes its player"),
        ("@strategy()", "other(player: Player, actions: list[Action]) -> Action", "no brackets"),
    ],
)
def test_a_wrong_declaration(mark, head, cause):
    with pytest.raises(InputError) as refusal:
        rules_of(f"{script_with('pass')}{mark}\ndef {head}:\n    return actions[0]\n").program()
    problem = refusal.value.problems[0]
    assert cause in problem.message and problem.fix
