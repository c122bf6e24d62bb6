"""Each sentence is played as a card player would read it. The bulk of the cases are slow tests."""

import pytest
from phrases.harness import cases, check

QUICK = [case for case in cases() if case.is_quick]


@pytest.mark.parametrize("case", QUICK, ids=lambda case: case.place)
def test_a_sentence_is_played_as_it_reads(case):
    check(case)
