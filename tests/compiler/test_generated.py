"""A few random programs and spoiled ones. tests/slow has many more."""

import pytest
from compiler import generator, mutations


@pytest.mark.parametrize("seed", range(3))
def test_a_random_program_runs_as_in_python(seed):
    assert generator.check(seed, functions=2)


def test_a_spoiled_script_is_refused_or_runs():
    assert {mutations.check(seed) for seed in range(60)} >= {"refused", "ran"}
