"""Pauses, the collector, kept data and the library's hooks."""

import ast

import pytest
from compiler import kit

from cardwright.compiler import Machine, Module, ScriptFault
from cardwright.compiler.passes import compile_program
from cardwright.script.primitives import random_below

GAME = (
    kit.PRIMITIVES
    + """
from dataclasses import dataclass
from typing import Callable

@dataclass(eq=False)
class Face:
    name: str
    costs: list[int]
    other: "Face | None"
    odds: tuple[float, bool]

story: list[str] = []
options = [10, 20]
given = 0
again = False
telling = False

def _ask() -> int:
    pause()
    return given

def _tree(depth: int) -> list[int]:
    if depth == 0:
        return [_ask()]
    return [n + depth for _ in range(2) for n in _tree(depth - 1)]

def _play() -> None:
    weight = 0.5
    asks: list[Callable[[], int]] = [_ask]
    for name in ["a" + "b", "c"]:
        story.append(f"{name} {_tree(2)} {int(weight * asks[0]())}")
        weight *= 3

@decision
def _choose(among: list[int]) -> int:
    global again
    again = _ask() < 0
    return among[given]

def _choices() -> None:
    story.append(str(_choose([n + 1 for n in options])))
    story.append(str(_choose([_ask() + n for n in options])))

@when_telling
def _log(text: str) -> None:
    story.append(text)

def start(choices: bool) -> bool:
    return run(_choices if choices else _play)

def answer(number: int) -> bool:
    global given
    given = number
    return resume()

def read() -> list[str]:
    return story

def set_option(number: int) -> None:
    options[0] = number

def told(on: bool) -> list[int]:
    global telling
    telling = on
    _log(str(options.pop()))
    return options

def clear() -> None:
    restart()

def echo(face: Face, name: str) -> tuple[Face, bool]:
    return face, face.name == name and face.name == "imp"

def spoil(face: Face, how: int) -> None:
    if how == 0:
        face.costs.append(1)
    elif how == 1:
        face.costs[0] = 1
    elif how == 2:
        face.costs.pop()
    elif how == 3:
        face.costs.sort()
    else:
        face.name = "x"

def doubled(count: int) -> None:
    for index in range(count):
        write_output(2 * read_input(index))

def lot(high: int, low: int, count: int, bound: int) -> int:
    return random_below(high, low, count, bound)

def churn(times: int) -> int:
    collected = 0
    for _ in range(times):
        options[0] = len([0] * 2000)
        take_steps()
        if memory_is_untidy():
            collect()
            collected += 1
    return collected

def steps() -> int:
    take_steps()
    for _ in range(99):
        pass
    return take_steps()

def stray() -> int:
    return _ask()
"""
)
FACE = {"name": "imp", "costs": [2, 1], "other": None, "odds": (0.25, True)}
STORY = ["ab [4, 5, 6, 7] 2", "c [9, 10, 11, 12] 15"]


@pytest.fixture(scope="module")
def program():
    return compile_program([kit.module("main", GAME, True)], "main")


@pytest.fixture
def machine(program):
    return Machine(program)


def test_calls_pause_anywhere(machine):
    assert machine.call("start", False)
    assert [machine.call("answer", n) for n in range(1, 11)] == [True] * 9 + [False]
    assert machine.call("read") == STORY


def test_a_saved_game_goes_on_in_another_machine(program, machine):
    machine.call("start", False)
    for number in range(1, 11):
        state = machine.save()
        machine.call("answer", 99)
        machine = Machine(program)
        machine.restore(state)
        assert machine.save() == state
        machine.call("answer", number)
    assert machine.call("read") == STORY


def test_a_decision_works_its_arguments_out_again_unless_they_pause(machine):
    machine.call("start", True)
    machine.call("set_option", 30)
    for number in (-1, 0, 1, 2):
        machine.call("answer", number)
    machine.call("set_option", 50)
    assert machine.call("answer", -1)
    assert not machine.call("answer", 0)
    assert machine.call("read") == ["31", "31"]


def test_arguments_are_worked_out_only_when_telling(machine):
    assert machine.call("told", False) == [10, 20]
    assert machine.call("told", True) == [10]
    assert machine.call("read") == ["20"]
    machine.call("clear")
    assert machine.call("told", False) == [10, 20]


def test_data_comes_back_as_it_went_in(machine):
    face = FACE | {"other": FACE | {"name": "é\0"}}
    assert machine.call("echo", face, "imp") == (face, True)
    before = machine.save()
    kept = machine.keep(face, "Face")
    assert machine.call("echo", kept, "imp") == (face, True)
    assert machine.call("echo", kept, "elf") == (face, False)
    assert machine.save() == before


@pytest.mark.parametrize("how", range(5))
def test_kept_data_cannot_change(machine, how):
    kept = machine.keep(FACE, "Face")
    with pytest.raises(ScriptFault, match="fixed data"):
        machine.call("spoil", kept, how)
    assert machine.call("echo", kept, "")[0] == FACE


def test_numbers_in_and_out(machine):
    machine.call("doubled", 3, numbers=[1, -2, 3])
    assert list(machine.output()) == [2, -4, 6]
    with pytest.raises(ScriptFault, match="more numbers"):
        machine.call("doubled", 1)


def test_chance_is_as_the_primitive_says(machine):
    for arguments in [(0, 0, 0, 6), (2**31 - 1, 2**31 - 1, 2**31 - 1, 2**31 - 1), (5, 9, 77, 52)]:
        assert machine.call("lot", *arguments) == random_below(*arguments)


def test_the_collector_keeps_a_paused_game(machine):
    machine.call("start", False)
    for number in range(1, 11):
        assert machine.call("churn", 300) > 5
        machine.call("answer", number)
    assert machine.call("read") == STORY


def test_steps_are_counted(machine):
    assert machine.call("steps") == 100


def test_pauses_out_of_place_are_faults(machine):
    with pytest.raises(ScriptFault, match="not waiting"):
        machine.call("answer", 1)
    machine.call("start", False)
    with pytest.raises(ScriptFault, match="outside play") as caught:
        machine.call("stray")
    assert [call.function for call in caught.value.calls] == ["_ask", "stray"]
    assert machine.call("answer", 1)


LIBRARY = (
    kit.PRIMITIVES
    + """
from dataclasses import dataclass
__all__ = ["Seat", "first", "fresh"]

@extensible
@dataclass(eq=False)
class Seat:
    number: int
    _secret: int = 7

first = Seat(1)

def fresh() -> Seat:
    return Seat(2)

def _hidden() -> int:
    return 3

def unsupported():
    yield 1
"""
)


def test_classes_add_to_an_extensible_one():
    machine = kit.machine(
        """
from lib import *
import sibling
from .sibling import twice as double
START = [4, 5]

class Player(Seat):
    life: int
    name: str
    hand: list[int] = list(START)
    friend: "Player | None"

    def total(self) -> int:
        return sum(self.hand) + self.gold + self.number

def both() -> tuple[Player, int]:
    first.hand.append(1)
    sibling.count += 1
    return fresh(), double(first) + sibling.count
""",
        lib=LIBRARY,
        sibling="""
from lib import Seat
from main import Player
count = 100
class Rich(Seat):
    gold: int = 20
def twice(player: Player) -> int:
    return 2 * player.total()
""",
    )
    added = {"life": 0, "name": "", "hand": [4, 5], "friend": None, "gold": 20}
    assert machine.call("both") == ({"number": 2, "_secret": 7} | added, 62 + 101)


def test_trusted_nodes_reach_the_library_and_trees_stay_as_they_are():
    main = kit.module("main", "from lib import *\ndef f() -> int: return first._secret + _hidden()")
    for node in ast.walk(main.tree):
        node.trusted = True
    modules = [kit.module("lib", LIBRARY, True), Module("main", "main.py", main.tree)]
    before = [ast.dump(module.tree, include_attributes=True) for module in modules]
    assert Machine(compile_program(modules, "main")).call("f") == 10
    assert before == [ast.dump(module.tree, include_attributes=True) for module in modules]
