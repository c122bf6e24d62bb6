"""The module's vector arithmetic, against plain Python."""

from array import array
from random import Random

import pytest
from compiler.kit import PRIMITIVES, machine

from cardwright.script import primitives

CALLS = """
def clear() -> None: clear_vector(0)
def component() -> None: set_component(0, 31, 2.5)
def add() -> None: add_vector(0, 1, -0.75)
def dotted() -> float: return dot(0, 1)
def rectified() -> None: rectify(0, 1)
def larger() -> None: keep_larger(0, 1)
def matched() -> None: add_where_equal(0, 1, 2, 3)
def gated() -> None: add_where_positive(0, 1, 2)
def product() -> None: add_product(0, 3, 1)
def gradients() -> None: add_product_gradients(0, 3, 1, 40)
def mixed(first: int, second: int) -> int: return mix(first, second)
def keyed(text: str) -> int: return text_key(text)
"""
COUNT, APART = 80, 40


@pytest.fixture(scope="module")
def module():
    return machine(PRIMITIVES + CALLS, library=True)


def filled(module, seed):
    """Eighths, a fifth of them 0, so that every sum and product is exact in any order."""
    stream = Random(seed)
    rows = [
        [stream.randint(-40, 40) / 8 * (stream.random() < 0.8) for _ in range(32)]
        for _ in range(COUNT)
    ]
    module.vectors(0, COUNT)[:] = array("f", [x for row in rows for x in row]).tobytes()
    return rows


def read(module):
    numbers = module.vectors(0, COUNT).cast("f").tolist()
    return [numbers[at : at + 32] for at in range(0, len(numbers), 32)]


def dot(first, second):
    return sum(a * b for a, b in zip(first, second, strict=True))


COMPONENTS = {
    "clear": lambda v, i: 0,
    "component": lambda v, i: 2.5 if i == 31 else v[0][i],
    "add": lambda v, i: v[0][i] - 0.75 * v[1][i],
    "rectified": lambda v, i: max(v[1][i], 0),
    "larger": lambda v, i: max(v[0][i], v[1][i]),
    "matched": lambda v, i: v[0][i] + v[1][i] * (v[2][i] == v[3][i]),
    "gated": lambda v, i: v[0][i] + v[1][i] * (v[2][i] > 0),
    "product": lambda v, i: v[0][i] + dot(v[1], [row[i] for row in v[3:35]]),
}


@pytest.mark.parametrize("name", COMPONENTS)
def test_an_operation_changes_its_one_vector(module, name):
    for seed in range(3):
        rows = filled(module, seed)
        module.call(name)
        assert read(module) == [[COMPONENTS[name](rows, i) for i in range(32)], *rows[1:]]


def test_dot(module):
    rows = filled(module, 1)
    assert module.call("dotted") == dot(rows[0], rows[1])


def test_the_gradients_of_a_product(module):
    rows = filled(module, 2)
    module.call("gradients")
    for at, factor in enumerate(rows[1]):
        if factor:
            rows[1 + APART][at] += dot(rows[3 + at], rows[0])
            for i in range(32):
                rows[3 + at + APART][i] += factor * rows[0][i]
    assert read(module) == rows


def test_keys_are_those_that_python_works_out(module):
    stream = Random(3)
    for _ in range(100):
        pair = [stream.randint(-(2**31) + 1, 2**31 - 1) for _ in range(2)]
        assert module.call("mixed", *pair) == primitives.mix(*pair)
    for text in ("", "play", "Zwölf", "long " * 30):
        assert module.call("keyed", text) == primitives.text_key(text)
