"""What the language does not hold is refused at its line, with what to write instead."""

import pytest
from compiler import kit

from cardwright.compiler import parse
from cardwright.problems import InputError

LIBRARY = (
    kit.PRIMITIVES
    + '''
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeVar
T = TypeVar("T")
telling = False
counter = 0

@extensible
@dataclass(eq=False)
class Card:
    """Missing field: Add `NAME: int` to your class."""
    __writable__ = ("host",)
    cost: int
    host: "Card | None" = None
    _secret: int = 0

    @property
    def price(self) -> int:
        """Change its cost."""
        return self.cost

@dataclass(eq=False)
class Pile:
    _cards: list[Card]

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

card = Card(1)
pile = Pile([card])

@when_telling
def log(text: str) -> None:
    pass

def ask() -> int:
    pause()
    return 1

def bump() -> int:
    card.cost += 1
    return 1

def clear() -> None:
    restart()

def best(things: Sequence[T]) -> T:
    found = max(things)
    return found

def _hidden() -> None:
    pass
'''
)
# The body of a function, and words of the message. The last line is to blame, or the one with a #.
BODIES = [
    ("print(1)", "Use `log`"),
    ("open('x')", "reaches nothing outside"),
    ("x = true", "Write True."),
    ("total = 1\nx = totl", "Did you mean 'total'?"),
    ("x = fireball", "put it in quotation marks"),
    ("x = card.cots", "Did you mean 'cost'?"),
    ("x = card.mana", "Add `mana: int` to your class."),
    ("x = card.__class__", "has no `__class__`"),
    ("x = card._secret", "own workings"),
    ("x = Pile([])", "cannot make a Pile itself"),
    ("card.cost = 2", "Only Cardwright changes `cost`"),
    ("card.price = 2", "Change its cost."),
    ("pause()", "own workings"),
    ("lib._hidden()", "own workings"),
    ("lib.counter = 1", "Only Cardwright changes `counter`"),
    ("x: list[Card] = pile", "Write list(pile)."),
    ("x: list[Card] = card", "Write [card]"),
    ("pile[0] = card", "list(...)"),
    ("x: int = 1 / 2", "Divide with //"),
    ("x: int = None", "`int | None`"),
    ("x = 'a' + 1", 'write f"... {value}"'),
    ("x = [1] + 2", ".append(item)"),
    ("x = [1, 'a']", "one type"),
    ("x = 1 if card.cost else 'a'", "the same type"),
    ("x = card == 'imp'", "such as `.name`"),
    ("x = 1 is 1", "Write == or !="),
    ("x = sorted([card])", "key=lambda"),
    ("x = best([card])", "key=lambda"),
    ("x = 3000000000", "The largest is 2,147,483,647"),
    ("x = 1.5 // 1", "int() or round()"),
    ("x = f'{1.5}'", "{value:.2f}"),
    ("x = f'{1:>3}'", "{number:+}"),
    ("x = f'{card}'", "__str__"),
    ("x = ', '.join([1])", "str(x) for x"),
    ("x = 'a'.format(1)", 'Write f"'),
    ("x = [1].apend(1)", "Did you mean 'append'?"),
    ("x = (1, 2)[2]", "The first is item 0"),
    ("a, b = 1, 2, 3", "2 names for 3 values"),
    ("x = (n for n in [1])", "square brackets"),
    ("x = zip([1], [2])", "list(zip(...))"),
    ("x = {[1]: 2}", "Use a tuple"),
    ("for n in {1, 2}: pass", "sorted(...)"),
    ("for n in 3: pass", "range(3)"),
    ("xs = []\nx = xs[0].cost", "list[Card] = []"),
    ("if card.cost:\n x = 1\ny = x", "may have no value yet"),
    ("for n in pile:\n pass\ny = n", "may have no value yet"),
    ("y = card.cost or (x := 1)\ny = x", "may have no value yet"),
    ("x = 1\nfor n in pile:\n y = x  #\n x = 'a'", "separate name"),
    ("turn += 1", "`global turn`"),
    ("global nothing", "first value outside"),
    ("return 1", "`-> int`"),
    ("x: int = log('a')", "gives a result says so"),
    ("card.cost == 1", "Write = to give"),
    ("ask", "Put brackets"),
    ("if ask: pass", "put brackets"),
    ("ask(1)", "takes 0 arguments, not 1"),
    ("log()", "needs a value for `text`"),
    ("log(txt='a')", "Did you mean 'text'?"),
    ("log(*['a'])", "Write each argument"),
    ("card.cost()", "Remove the brackets"),
    ("n = 1\ng: Callable[[], int] = lambda: n", "cannot use `n`"),
    ("log(f'{ask()}')", "line of its own"),
    ("log(f'{bump()}')", "line of its own"),
    ("xs = [1]\nlog(f'{xs.pop()}')", "line of its own"),
    ("try:  #\n pass\nexcept: pass", "Test with `if`"),
    ("raise ValueError", "assert False"),
    ("with card: pass", "no `with`"),
    ("yield 1", "Collect the values"),
    ("def inner(): pass", "top level"),
    ("import lib", "top level"),
    ("break", "not in a loop"),
    ("x = 1\ndel x", "only items"),
    ("match card:\n case Card(): pass", "or use `if`"),
]
FILES = [
    ("import random", "`shuffle`, `roll` or `pick`"),
    ("import os", "cannot import `os`"),
    ("from cardwright.script.primitives import collect", "cannot import"),
    ("from lib import crad", "or 'card'"),
    ("from lib import _hidden\ndef g(): _hidden()", "own workings"),
    ("def g(): clear()", "own workings"),
    ("log('a')", "Move it into one"),
    ("x = ask()", "Move it into one"),
    ("x = []", "`x: list[int] = []`"),
    ("x = y  #\ny = x", "from itself"),
    ("def g(): pass\ndef g(): pass", "Rename one"),
    ("def g(n): pass", "`n: int`"),
    ("def g(*n: int): pass", "Pass it a list"),
    ("def g(n: Crad): pass", "Did you mean 'Card'?"),
    ("def g(n: list): pass", "list[int]"),
    ("def g(n: int | str):\n x = n + 1", "cannot join a text"),
    ("def g(n: int) -> int:\n if n: return 1", "End it with a `return`"),
    ("def g(xs: list[int] = []): pass  #\ndef h(): g()", "Make the default None"),
    ("@cache  #\ndef g(): pass", "Remove it"),
    ("async def g(): pass", "outside a function"),
    ("@dataclass\nclass A:\n def __len__(self) -> int: return 2", "ordinary name"),
    ("if 0x" + "f" * 4000 + ": pass", "outside a function"),
    ("class A: pass", "@dataclass"),
    ("class A(Pile): pass", "with a field that holds"),
    ("class A(Card):\n cost: int", "already has"),
    ("class A(Card):\n wounds = 0", "`wounds: int = 0`"),
    ("class A(Card):\n def __init__(self): pass", "List the fields"),
    ("class A(Card):\n friend: Pile", "`Pile | None`"),
    ("class A(Card):\n thing: int | str", "one type"),
    ("@dataclass\nclass A:\n xs: list[int] = []", "default_factory"),
    ("@dataclass(frozen=True)\nclass A:\n n: int\ndef g(a: A): a.n = 1", "frozen"),
    ("class A(Enum):\n B = 1\n C = 1", "a value of its own"),
    ("class A(Enum):\n RED = 1\ndef g(): x = A.REDD", "Did you mean 'RED'?"),
    ("from other import score\ndef g(): x = score", "`other.score`"),
]
TOP = "import lib\nfrom lib import *\nfrom typing import Callable\nturn = 0\n"
OTHER = "score = 0\ndef add():\n global score\n score += 1"


def in_function(body):
    return "def f():\n" + "\n".join(f" {line}" for line in body.splitlines())


@pytest.mark.parametrize(
    ("text", "words"), [(in_function(b), w) for b, w in BODIES] + FILES, ids=lambda text: text[:40]
)
def test_refusals(text, words):
    lines = (TOP + text).splitlines()
    line = next((n for n, each in enumerate(lines, 1) if each.endswith("#")), len(lines))
    problem = kit.problems(TOP + text, lib=LIBRARY, other=OTHER)[0]
    assert words in problem.sentence
    assert (problem.file, problem.line, problem.rule) == ("main.py", line, "script")
    assert problem.fix


def test_each_function_reports_its_first_problem():
    found = kit.problems("def f():\n x = a\n x = b\ndef g():\n x = c")
    assert [problem.line for problem in found] == [2, 5]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("x = 1\nif x\n pass", 2, "colon"),
        ("if x:\npass", 2, "Indent it"),
        ("x = 1\n y = 2", 2, "indented too far"),
        ("if x:\n\ta\n        b", 3, "tabs and spaces"),
        ("x = (1,\n2", 1, "never closed"),
        ("x = 'a", 1, "quotation mark"),
        ("x = “a”", 1, "plain keyboard characters"),
        ("if x = 1: pass", 1, "Write =="),
        ("if a: pass\nelse if b: pass", 2, "`elif`"),
        ("x = a && b", 1, "`and`"),
        ("x = [a b]", 1, "comma"),
        ("x = 2y", 1, "2 * x"),
        ("x = 1\0", 1, "UTF-8"),
        ("x = 1 $ 2", 1, "cannot be read"),
    ],
)
def test_syntax_errors(text, line, words):
    with pytest.raises(InputError) as caught:
        parse(text, "rules.py")
    (problem,) = caught.value.problems
    assert words in problem.sentence
    assert problem.line == line


def test_a_file_as_windows_saves_it_is_read():
    assert kit.machine("\ufeffdef f() -> int:\r\n\treturn 1\r\n").call("f") == 1
