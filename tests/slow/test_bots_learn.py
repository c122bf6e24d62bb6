"""The bots on games whose answers are known. benchmarks/bots.py measures them more closely."""

from statistics import fmean

import pytest
from bots.kit import games, trained

FRESH = range(10**6, 10**6 + 200)


@pytest.mark.parametrize("seat", [0, 1])
def test_search_loses_no_line_of_tic_tac_toe(seat):
    lost, played = games.lines_lost(trained("tic-tac-toe", 0), "search", seat, 1)
    assert lost == 0 and played > 50


def test_it_bluffs_at_kuhn_poker_and_is_hard_to_exploit():
    policy = games.kuhn_policy(trained("kuhn", 0), "learned", range(6_000))
    assert policy[0, "p"] > 0.1 and games.exploitability(policy) < 0.05


def test_it_finds_two_cards_that_are_good_only_together():
    arena = trained("lock-and-key", 5_000)
    bags = [arena.finished(["learned"] * 2, n).facts()["players"]["1"]["bag"] for n in FRESH]
    assert fmean({"lock", "key"} <= set(bag) for bag in bags) >= 0.9


def test_it_helps_its_partner():
    assert fmean(trained("gifts", 20_000).wins("learned", "random", FRESH, team=True)) >= 0.9


def test_it_plays_a_solitaire_for_the_score():
    arena = trained("twelve", 20_000)
    scores = [games.score(arena.finished(["learned"], seed), 0) for seed in range(2_000)]
    assert fmean(scores) >= 0.95 * games.best_at_twelve()


@pytest.mark.parametrize("kit", ["duel", "deck-builder"])
def test_a_little_training_beats_random_play(kit):
    assert fmean(trained(kit, 1_000).wins("learned", "random", FRESH)) >= 0.9


@pytest.mark.parametrize(
    ("kit", "bot"), [("duel", "greedy-trader"), ("deck-builder", "only-money")]
)
def test_a_yardstick_beats_random_play_without_peeking(kit, bot):
    arena = trained(kit, 1_000)
    assert fmean(arena.wins(bot, "random", FRESH)) >= 0.98
    changed, tried = games.changed_choices(arena, bot, range(5), 1)
    assert changed == 0 and tried > 100


@pytest.mark.parametrize("kit", games.KITS)
@pytest.mark.parametrize(("bot", "every"), [("learned", 1), ("search:24", 5)])
def test_no_choice_changes_with_what_is_hidden(kit, bot, every):
    changed, tried = games.changed_choices(trained(kit, 1_000), bot, range(10), every)
    assert changed == 0 and tried > 50
