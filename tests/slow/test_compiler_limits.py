"""Scripts that are huge, or small and made to blow up, are refused or run."""

import pytest
from compiler import kit

from cardwright.compiler import ScriptFault, limits
from cardwright.problems import InputError

RECORDS = "from dataclasses import dataclass, field\n"
GENERIC = "from typing import TypeVar\nT = TypeVar('T')\n"


def lines(form, count):
    return "".join(form.format(n=n, next=n + 1) + "\n" for n in range(count))


TOO_MUCH = {
    "size": ("#" * (limits.SOURCE_BYTES + 1), "larger than 500 KB"),
    "brackets": ("x = " + "[" * 5000 + "]" * 5000, "too deeply"),
    "signs": ("x = " + "-" * 100_000 + "1", "too deeply"),
    "sum": ("x = " + "1 + " * 200 + "1", "too deeply"),
    "dots": ("x = a" + ".b" * 100_000, "too deeply"),
    "digits": ("x = " + "9" * 10_000, "too large"),
    "clauses": ("x = [1 " + "for a in [1] " * 3000 + "]", "too deeply"),
    "function": ("def f(n: int):\n" + " n = n * n\n" * 20_000, "too long"),
    "program": (lines("def f{n}(n: list[int]):\n" + " n[0]+=n[1]\n" * 50, 700), "too large"),
    "variables": (lines("x{n} = [1]", 10_001), "10,000 functions and variables"),
    "fields": (RECORDS + "@dataclass\nclass A:\n" + lines(" x{n}: int", 1001), "1,000 fields"),
    "tuples": ("def f():\n t0 = 1\n" + lines(" t{next} = t{n}, t{n}", 40), "too many parts"),
    "aliases": ("A0 = int\n" + lines("A{next} = tuple[A{n}, A{n}]", 40) + "x: A40 = 1", "parts"),
    "alias circle": ("A = list[A]\nx: A = []", "too deeply"),
    "own list": ("def f():\n x = []\n x.append(x)", "Say what it holds"),
    "instances": (GENERIC + "def f(x: T):\n f([x])\ndef g(): f(1)", "nested too deeply"),
    "branches": (GENERIC + "def f(x: T):\n f([x])\n f((x,))\ndef g(): f(1)", "nested too deeply"),
    "defaults": (
        RECORDS
        + "@dataclass\nclass A0: pass\n"
        + lines(
            "@dataclass\nclass A{next}:\n a: A{n} = field(default_factory=A{n})\n"
            " b: A{n} = field(default_factory=A{n})",
            30,
        )
        + "x = A30()",
        "too long",
    ),
}
LARGE = {
    "elif": "def f(n: int) -> int:\n if n < 0: return 0\n"
    + lines(" elif n == {n}: return {n}", 500)
    + " return 0",
    "cases": "def f(n: int) -> int:\n match n:\n"
    + lines("  case {n}: return {n}", 5000)
    + " return 0",
    "locals": "def f(x0: int) -> int:\n"
    + lines(" x{next} = x{n} if x0 else 0", 2000)
    + " return x2000",
    "table": f"X = {list(range(10_000))}\ndef f(n: int) -> int: return X[n]",
    "unions": "A0 = int\n" + lines("A{next} = A{n} | A{n}", 40) + "def f(n: A40) -> int: return n",
    "constants": "X0 = 0\n"
    + lines("X{next} = X{n} + X{n}", 3000)
    + "def f(n: int) -> int: return n + X3000",
    "inlining": "def g0(n: int) -> int: return n\n"
    + lines("def g{next}(n: int) -> int: return g{n}(n) | g{n}(n) | g{n}(n) | g{n}(n)", 9)
    + "def f(n: int) -> int: return g9(n)",
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_too_much_is_refused(name):
    text, words = TOO_MUCH[name]
    with pytest.raises(InputError, match=words):
        kit.machine(text)


@pytest.mark.parametrize("name", LARGE)
def test_a_large_script_runs(name):
    assert kit.machine(LARGE[name]).call("f", 77) == 77


def test_a_paused_call_keeps_a_limited_number_of_values():
    body = lines(" x{n} = [n]", 1001) + " pause()\n" + lines(" x{n}.clear()", 1001)
    with pytest.raises(InputError, match="over 1,000 values"):
        kit.machine(f"{kit.PRIMITIVES}def f(n: int):\n{body}", True)


def test_the_output_has_room_for_four_million():
    machine = kit.machine(
        f"{kit.PRIMITIVES}def f(n: int):\n for k in range(n): write_output(k)", True
    )
    machine.call("f", limits.NUMBERS)
    assert machine.output()[-1] == limits.NUMBERS - 1
    with pytest.raises(ScriptFault, match="4,000,000"):
        machine.call("f", limits.NUMBERS + 1)


def test_a_full_heap_can_be_collected_saved_and_restarted():
    text = "kept: list[list[int]] = []\ndef fill():\n while True: kept.append(list(range(999)))\n"
    text += "def last() -> int: return kept[-1][-1] + kept[0][1]\ndef clear(): restart()"
    machine = kit.machine(kit.PRIMITIVES + text, True)
    for _ in range(2):
        with pytest.raises(ScriptFault, match="32 MB"):
            machine.call("fill")
    machine.restore(machine.save())
    assert machine.call("last") == 999
    machine.call("clear")
    assert len(machine.save()) < 100


def test_a_long_endless_loop_is_stopped_after_fewer_rounds():
    text = "rounds = 0\ndef count() -> int: return rounds\n"
    text += "def f(n: int):\n global rounds\n while True:\n  rounds += 1\n" + "  n = n * n\n" * 3000
    machine = kit.machine(text)
    with pytest.raises(ScriptFault, match="steps"):
        machine.call("f", 1)
    assert machine.call("count") < limits.STEPS // 5
