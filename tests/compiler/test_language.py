"""Every public function of programs/features.txt gives what it gives in Python."""

import re
from pathlib import Path

import pytest
from compiler import kit

TEXT = (Path(__file__).parent / "programs/features.txt").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def both():
    return kit.machine(TEXT), kit.in_python(TEXT)


@pytest.mark.parametrize("name", re.findall(r"^def ([a-z]\w*)", TEXT, re.MULTILINE))
def test_it_means_what_it_means_in_python(both, name):
    machine, python = both
    assert machine.call(name) == kit.plain(getattr(python, name)())
