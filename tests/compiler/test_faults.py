"""A fault in play gives its line, the calls that led there and a plain message."""

import pytest
from compiler import kit

from cardwright.compiler import Call, ScriptFault

FAULTS = [
    ("x = [1, 2][n + 2]", "`[1, 2][n + 2]` asks for item 2 of a list that has 2 items"),
    ("x = [1][n - 2]", "asks for item -2 of a list that has 1 item."),
    ("xs[5] = 1", "asks for item 5"),
    ("x = none + 1", "`none` is None"),
    ("x = box.other.size", "`box.other` is None"),
    ("x = 1 // n", "divides by zero"),
    ("x = 1 % n", "divides by zero"),
    ("x = 1 / n", "divides by zero"),
    ("x = 2147483647 + (n + 1)", "too large"),
    ("x = n - 2147483647 - 1", "too large"),
    ("x = (n + 65536) * 32768", "too large"),
    ("x = ~(n + 2147483647)", "too large"),
    ("x = 1 << n + 31", "too large"),
    ("x = 3 << n + 64", "too large"),
    ("x = 2 ** (n + 31)", "too large"),
    ("x = int(1e10 + n)", "too large"),
    ("x = 2 ** (n - 1)", "power below 0"),
    ("x = 1 >> n - 1", "shifted by less than 0"),
    ("x = {1: 2}[n]", "key that the dict does not have"),
    ("xs.remove(9)", "not there"),
    ("xs[:0].pop()", "empty list"),
    ("x = max(xs[:0])", "nothing to choose from"),
    ("x = next(k for k in xs if n)", "found nothing"),
    ("a, b = xs", "these 2 names"),
    ("x = list(range(1, 2, n))", "step of 0"),
    ("x = list(zip(xs, xs[1:], strict=True))", "differ in length"),
    ("x = int('a')", "'a' is not a whole number"),
    ("for k in table: table[k + 1] = 1", "changed size"),
    ("assert n, f'n is {n}'", "n is 0"),
    ("assert n > 0", "`n > 0` does not hold"),
    ("while True: pass", "20,000,000 steps"),
    ("while True: xs.append(1)", "100,000 items"),
    ("x = [0] * 100001", "100,000 items"),
    ("while True: text += text", "1,000,000 bytes"),
    ("while True: box = Box(box)", "32 MB"),
    ("while True: x = -1 in many", "20,000,000 steps"),
    ("while True: many.insert(0, many.pop())", "20,000,000 steps"),
]
TOP = """from dataclasses import dataclass
@dataclass
class Box:
    other: "Box | None" = None

    @property
    def size(self) -> int:
        return 1 // len([])
def deep(n: int) -> int:
    return deep(n - 1) + 1 if n else 0
def _middle() -> int:
    x = Box().size
    return x
def outer() -> int:
    x = _middle()
    return x
def fault(which: int, n: int, none: int | None) -> None:
    xs, box, table, text, many = [1, 2, 3], Box(), {1: 1}, "a", [0] * 50000
"""


@pytest.fixture(scope="module")
def machine():
    cases = "".join(f"    if which == {n}:\n        {line}\n" for n, (line, _) in enumerate(FAULTS))
    return kit.machine(TOP + cases)


@pytest.mark.parametrize("which", range(len(FAULTS)), ids=[line for line, _ in FAULTS])
def test_faults(machine, which):
    machine.save()
    with pytest.raises(ScriptFault) as caught:
        machine.call("fault", which, 0, None)
    assert FAULTS[which][1] in caught.value.message
    assert caught.value.calls == (Call("main.py", TOP.count("\n") + 2 * which + 2, "fault", False),)
    assert machine.call("deep", 3) == 3


def test_the_calls_include_those_that_were_inlined(machine):
    with pytest.raises(ScriptFault) as caught:
        machine.call("outer")
    found = [(call.function, call.line) for call in caught.value.calls]
    assert found == [("size", 8), ("_middle", 12), ("outer", 15)]


def test_calls_go_200_deep(machine):
    assert machine.call("deep", 200) == 200
    with pytest.raises(ScriptFault, match="200 deep") as caught:
        machine.call("deep", 201)
    assert {call.line for call in caught.value.calls} == {10}


def test_first_values_that_need_each_other_are_a_fault():
    with pytest.raises(ScriptFault, match="200 deep"):
        kit.machine("a: list[int] = b\nb: list[int] = a")


def test_a_variable_of_a_later_module_is_ready_when_it_is_needed():
    early = "from main import later\nfirst = later + [2]"
    main = "import early\nlater = [1]\ndef f() -> list[int]: return early.first"
    assert kit.machine(main, early=early).call("f") == [1, 2]
