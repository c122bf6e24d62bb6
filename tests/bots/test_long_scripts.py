"""How far the hidden-value check follows the calls of a long script."""

from scripting.kit import rules_of
from scripting.test_leaks import OPENING

from cardwright.script_loader.leaks import leaks

BUSY = """
def busy{n}(who: Player) -> int:
    points = len(who.hand)
    for a in range(2):
        for b in range(2):
            for c in range(2):
                for d in range(2):
                    points += {value}
    return points
"""


def test_a_leak_is_found_after_much_else():
    opening, head, rest = OPENING.partition("def play()")
    busy = [BUSY.format(n=n, value=" + ".join("abcd" * 5)) for n in range(200)]
    leak = "        settle(rival, total(player.hand))\n"
    (problem,) = leaks(rules_of("".join([opening, *busy, head, rest, leak])).outline)
    assert problem.message.startswith("`worth` is worked out from hidden cards")


def test_calls_and_loops_over_hidden_cards_are_not_followed_for_ever():
    calls = "".join(
        f"def f{n}(p: Player) -> None:\n    len(p.hand)\n" + f"    f{n + 1}(p)\n" * 30
        for n in range(12)
    )
    loops = "".join(f"{' ' * n}while True:\n" for n in range(1, 60))
    text = f"{OPENING}{calls}def loops() -> None:\n{loops}{' ' * 60}len(game.deck)"
    assert not list(leaks(rules_of(text).outline))
