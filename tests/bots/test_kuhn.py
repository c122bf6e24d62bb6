"""The calculation by which play at Kuhn poker is judged, against the game's known answers."""

from itertools import product

import pytest
from bots.kit import games

POSITIONS = list(product(range(3), games.HISTORIES))


def test_uniform_play():
    assert games.exploitability(dict.fromkeys(POSITIONS, 0.5)) == pytest.approx(11 / 24)


@pytest.mark.parametrize("bluff", [0, 0.2, 1 / 3])
def test_kuhns_own_solutions_cannot_be_exploited(bluff):
    jack, queen, king = (bluff, 1 / 3, 0, 0), (0, 0, 1 / 3, bluff + 1 / 3), (3 * bluff, 1, 1, 1)
    policy = dict(zip(POSITIONS, jack + queen + king, strict=True))
    assert games.exploitability(policy) == pytest.approx(0)
