"""Many random programs against Python, and many spoiled scripts."""

import pytest
from compiler import generator, mutations


@pytest.mark.parametrize("first", range(100, 300, 50))
def test_random_programs_run_as_in_python(first):
    endings = [ending for seed in range(first, first + 50) for ending in generator.check(seed)]
    assert set(endings) == {"end", "fault"}


@pytest.mark.parametrize("first", range(100, 2100, 500))
def test_spoiled_scripts_are_refused_or_run(first):
    assert {mutations.check(seed) for seed in range(first, first + 500)} >= {"refused", "ran"}
