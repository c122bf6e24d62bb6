import statistics
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardwright.playtest.estimates import quantile, wilson


# The score method's row in Newcombe (1998), Statistics in Medicine 17, 857-872.
@pytest.mark.parametrize(
    ("successes", "trials", "interval"),
    [
        (81, 263, (0.2553, 0.3662)),
        (15, 148, (0.0624, 0.1605)),
        (0, 20, (0.0, 0.1611)),
        (1, 29, (0.0061, 0.1718)),
    ],
)
def test_wilson_gives_the_published_intervals(successes, trials, interval):
    assert wilson(successes, trials) == pytest.approx(interval, abs=5e-5)


@given(st.integers(0, 500), st.integers(1, 500))
def test_wilson_holds_the_rate_and_mirrors(wins, losses):
    games = wins + losses
    low, high = wilson(wins, games)
    assert 0 <= low <= wins / games < high <= 1
    assert wilson(losses, games) == pytest.approx((1 - high, 1 - low))


@given(st.lists(st.integers(1, 40), min_size=2))
def test_quantiles_of_counts_are_those_of_the_values(values):
    quartiles = [quantile(Counter(values), share) for share in (0.25, 0.5, 0.75)]
    assert quartiles == pytest.approx(statistics.quantiles(values, method="inclusive"))
