from random import Random
from statistics import NormalDist, mean, variance

import pytest

from cardwright.engine.state import Outcome
from cardwright.playtest.estimates import GROUPS, Tally, clearly_nearer, student
from cardwright.playtest.trials import shares


def tally(values):
    result = Tally()
    for sample, value in enumerate(values):
        result.add(sample, value)
    return result


@pytest.mark.parametrize(
    ("alpha", "freedom", "printed"),
    [(0.05, 1, 12.706), (0.05, 2, 4.303), (0.05, 9, 2.262), (0.01, 30, 2.750), (0.001, 120, 3.373)],
)
def test_students_t_matches_the_printed_tables(alpha, freedom, printed):
    assert student(alpha, freedom) == pytest.approx(printed, abs=0.0006)


def test_an_interval_is_students_with_a_few_imagined_games():
    values = [9, 12, 10, 15, 8, 11, 13, 10, 7, 14]
    error = (10 * variance(values) + NormalDist().inv_cdf(0.975) ** 2 / 2) ** 0.5 / 10
    estimate = tally(values).estimate()
    assert estimate.value == pytest.approx(mean(values))
    assert estimate.high - estimate.value == pytest.approx(2.262 * error, rel=0.001)


def test_games_that_all_agree_leave_about_the_rule_of_three():
    assert 2.5 / 100 < tally([0] * 100).estimate().high < 3.1 / 100


def test_playing_every_seed_twice_over_adds_almost_nothing():
    stream = Random(1)
    values = [stream.random() < 0.5 for _ in range(150)]
    once, twice = tally(values), Tally.of([tally(values), tally(values)])
    assert twice.count == 300
    assert twice.estimate().high == pytest.approx(once.estimate().high, abs=0.003)


def test_thirty_intervals_hold_together():
    stream = Random(2)

    def false_alarm(tests):
        changes = (stream.choices((-1, 0, 1), (1, 6, 1), k=40) for _ in range(30))
        return any(tally(each).estimate(tests).excludes(0) for each in changes)

    assert sum(false_alarm(30) for _ in range(60)) <= 3
    assert sum(false_alarm(1) for _ in range(20)) >= 6


def test_shares_are_clearly_nearer_only_if_they_truly_are():
    stream = Random(3)

    def claims(*chances):
        def share(chance):
            return tally(stream.random() < chance for _ in range(150))

        trials = ([(share(old), share(new)) for old, new in chances] for _ in range(60))
        return sum(clearly_nearer(shares, 0.5) for shares in trials)

    # One in forty is expected by chance, also where the lead only changes hands.
    assert claims((0.7, 0.7), (0.35, 0.35)) <= 5
    assert claims((0.7, 0.3)) <= 5
    assert claims((0.85, 0.6), (0.4, 0.4)) >= 55


def test_memory_does_not_grow_with_the_games():
    assert len(tally([1] * 5 * GROUPS).sums) == GROUPS


def test_a_draw_and_a_win_of_allies_are_split():
    assert shares(Outcome((1,), "glory"), 2) == [0, 1]
    assert shares(Outcome((), "round_cap"), 2) == [0.5, 0.5]
    assert shares(Outcome((0, 1), "glory"), 4) == [0.25] * 4
    assert shares(Outcome((0, 2), "glory", allied=True), 4) == [0.5, 0, 0.5, 0]
