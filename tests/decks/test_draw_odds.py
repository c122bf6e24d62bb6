from fractions import Fraction
from itertools import combinations
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st
from toy_game.harness import toy  # noqa: F401

from cardwright.decks.draw_odds import Want, chances

WANTS = st.builds(Want, st.just(""), st.integers(0, 3), st.frozensets(st.sampled_from("abcde")))


@given(
    st.dictionaries(st.sampled_from("abcd"), st.integers(1, 3)),
    st.lists(WANTS, max_size=3),
    st.integers(0, 14),
)
def test_the_odds_are_those_of_counting_every_hand(pile, wants, drawn):
    cards = [key for key, copies in pile.items() for _ in range(copies)]
    hands = list(combinations(cards, min(drawn, len(cards))))
    good = sum(all(sum(c in w.cards for c in hand) >= w.count for w in wants) for hand in hands)
    assert chances(pile, wants, [drawn]) == [Fraction(good, len(hands))]


def test_the_command_needs_no_rules_and_follows_the_stated_draws(toy):  # noqa: F811
    toy.edit(
        "game.yaml",
        "rules:\n  engine: toy\n  options:\n    goal: 3\n",
        "  draw: {hand: 2, turn: 2}\n",
    )
    toy.edit("game.yaml", "title:", "look: plain\ntitle:")
    result = toy.run("deck stats toy wolves --want Axe --want Giant --turn 4 --json")
    stats = result.json
    assert stats["seen"] == [2, 4, 6, 8, 8] and stats["absent"] == ["Giant"]
    assert stats["odds"][0]["chances"][:2] == pytest.approx(
        [1 - comb(6, n) / comb(8, n) for n in (2, 4)]
    )
    assert stats["odds"][2] == {"want": "All of these", "chances": [0] * 5}
    run = toy.run("deck stats toy wolves --want Axs")
    assert run.code == 2 and "Did you mean 'Axe'?" in run.err
