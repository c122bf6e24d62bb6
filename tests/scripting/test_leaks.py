"""The check that no variable carries hidden cards past a decision."""

from textwrap import dedent, indent

import pytest
from scripting.kit import rules_of

from cardwright.script_loader.leaks import leaks

OPENING = """from cardwright.script import *
class Pip(Card):
    rank: int = printed()
    suit: str = printed()
class Player(Seat):
    hand: Pile = pile(seen_by=OWNER)
    laid: Pile = pile(seen_by=ALL)
    plan: int = secret(0, 5)
    score: int
class Table(Game):
    deck: Pile = pile(seen_by=NOBODY, starts_full=True)
    stack: Pile = pile(seen_by=ALL)
def total(cards: Sequence[Card]) -> int:
    points = 0
    for card in cards:
        points += card.rank
    return points
def has_ace(who: Player) -> bool:
    for card in who.hand:
        if card.rank == 1:
            return True
    return False
def bet(who: Player) -> int:
    return choose(who, "bet", [1, 2])
def settle(who: Player, worth: int) -> None:
    bet(who)
    who.score += worth
def play() -> None:
    for player in turns():
        rival = player.next
"""
LEAKS = {
    "strength": "strength = total(player.hand)\nbet(rival)\nplayer.score += strength",
    "top": "top = game.deck.top.rank\nif bet(player) == top:\n    win(player)",
    "ace": "ace = has_ace(rival)\nif agrees(player, 'call') and ace:\n    win(rival)",
    "best": "best = max(rival.hand, key=lambda c: c.rank)\nbet(player)\nmove(best, game.stack)",
    "plan": "plan = rival.plan\nif bet(player) == plan:\n    win(player)",
    "worth": "settle(rival, total(player.hand))",
    "hearts": """
        hearts = 0
        for card in player.hand:
            if card.suit == "hearts":
                hearts += 1
        bet(rival)
        player.score += hearts""",
    "totals": """
        totals = []
        for each in players:
            bet(each)
            totals.append(total(each.hand))
        highest_wins(totals)""",
    "price": """
        card = choose(player, "lay", player.hand)
        price = card.rank
        move(card, player.laid, face_down=True)
        bet(rival)
        player.score += price""",
    "lied": """
        card = choose(player, "lay", player.hand)
        lied = card.rank != 1
        move(card, game.deck)
        if agrees(rival, "doubt") and lied:
            lose(player)""",
    "limit": """
        limit = total(rival.hand)
        while player.score < limit:
            player.score += bet(player)""",
}
ORDINARY = {
    "blackjack": """
        points = total(player.hand)
        while points < 21:
            if not agrees(player, "hit"):
                break
            deal(game.deck, player.hand)
            points = total(player.hand)
        player.score = points""",
    "blackjack, adding up": """
        points = 0
        while points < 21 and agrees(player, "hit"):
            card = game.deck.top
            points += card.rank
            move(card, player.hand)
        player.score = points""",
    "rummy": """
        drawn = game.deck.top
        move(drawn, player.hand)
        meld = [card for card in player.hand if card.rank == drawn.rank]
        if len(meld) >= 3 and agrees(player, "meld"):
            move(meld, player.laid)
        rest = [card for card in player.hand if card not in meld]
        move(choose(player, "discard", rest), game.stack)
        deadwood = total(player.hand)
        if deadwood <= 10 and agrees(player, "knock"):
            player.score += total(rival.hand) - deadwood""",
    "go fish": """
        again = True
        while again and player.hand:
            ranks = sorted({card.rank for card in player.hand})
            asked = choose(player, "ask", player.rivals)
            rank = choose(player, "for", ranks)
            matches = [card for card in asked.hand if card.rank == rank]
            again = len(matches) > 0
            move(matches, player.hand)
            if not matches:
                fished = game.deck.top
                move(fished, player.hand)
                again = fished.rank == rank""",
    "poker": """
        for each in players:
            bet(each)
        for each in players:
            reveal(each.hand)
        strengths = [total(each.hand) for each in players]
        if not agrees(player, "rematch"):
            highest_wins(strengths)""",
    "hearts": """
        led, high, winner = "", 0, player
        for each in players:
            legal = []
            for card in each.hand:
                if card.suit == led:
                    legal.append(card)
            if not legal:
                legal = list(each.hand)
            card = choose(each, "play", legal)
            if led == "":
                led = card.suit
            if card.suit == led and card.rank > high:
                high, winner = card.rank, each
            move(card, game.stack)
        move(game.stack, winner.laid)""",
    "a turned trump": "up = game.deck.top\ntrump = up.suit\nreveal(up)\nbet(rival)\nlog(trump)\n"
    "player.score += len(trump)",
    "a held card": "card = game.deck.top\nbet(player)\nplayer.score += card.rank",
    "a count": "size = len(rival.hand)\nbet(player)\nplayer.score += size",
    "one's own": "settle(player, total(player.hand) + player.plan)",
    "known": "worth = known(total(player.hand))\nbet(rival)\nplayer.score += worth",
}


def found(turn):
    text = OPENING + indent(dedent(turn).strip("\n"), " " * 8)
    return [(text.splitlines()[one.line - 1], one.message) for one in leaks(rules_of(text).outline)]


@pytest.mark.parametrize("variable", LEAKS)
def test_a_leak_is_named_at_its_line(variable):
    ((line, message),) = found(LEAKS[variable])
    assert variable in line and message.startswith(f"`{variable}` is worked out from hidden")


@pytest.mark.parametrize("name", ORDINARY)
def test_an_ordinary_turn_is_accepted(name):
    assert found(ORDINARY[name]) == []


def test_calls_and_loops_that_multiply_are_not_followed_for_ever():
    calls = "".join(
        f"def f{n}(p: Player) -> None:\n" + f"    f{n + 1}(p)\n" * 30 for n in range(12)
    )
    calls += "def loops() -> None:\n" + "".join(f"{' ' * n}while True:\n" for n in range(1, 60))
    assert not list(leaks(rules_of(f"{OPENING}{calls}{' ' * 60}pass").outline))
