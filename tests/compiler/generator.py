"""Seeded, well-typed random programs, and a check that they run as they do in Python.

A program's `ask()` pauses. In Python it is a plain call, and every sum is checked for size.
"""

import ast
import random
import re

from compiler import kit

from cardwright.compiler import Machine, ScriptFault
from cardwright.compiler.passes import compile_program

HEAD = """
from dataclasses import dataclass, field
from enum import Enum
from lib import ask

class Suit(Enum):
    A = 1
    B = 5
    C = 6

@dataclass(eq=False)
class Box:
    n: int
    xs: list[int] = field(default_factory=list)
    other: "Box | None" = None
    f: float = 0.25

    @property
    def twice(self) -> int:
        return self.n * 2

    def bump(self, by: int = 1) -> int:
        self.n += by
        return self.n

trace: list[str] = []
count = 0
shared = Box(3, [1, 2, 3])

def note(n: int) -> int:
    global count
    count += 1
    trace.append(f"{n}")
    return n
"""
LIBRARY = kit.PRIMITIVES + "given = 0\ndef ask() -> int:\n    pause()\n    return given\n"
HOST = (
    kit.PRIMITIVES
    + """
import lib
import main
def start(which: int) -> bool:
    restart()
    return run(main.GAMES[which])
def answer(number: int) -> bool:
    lib.given = number
    return resume()
def trace() -> list[str]:
    return main.trace
"""
)
# For each type: its annotation, its simplest forms, then forms in which <t> is another expression.
FORMS = {
    "i": (
        "int",
        ["0", "1", "2", "-1", "-3", "7", "12", "count", "ask()", "shared.n"],
        """(<i> + <i>) ; (<i> - <i>) ; (<i> * <i>) ; (<i> // (<i> or 2)) ; (<i> % (<i> or -3))
        (<i> & <i>) ; (<i> ^ <i>) ; (<i> | <i>) ; (~<i>) ; (-<i>) ; (<i> >> 1) ; (<i> << <i> % 4)
        (<i> % 5) ** 3 ; (<i> % 8) ; (<i> // 4) ; abs(<i>) ; note(<i>) ; len(<l>) ; sum(<l>)
        min(<i>, <i>) ; max(<l>, default=<i>) ; min(<l> + [<i>], key=lambda k: <k> % 3)
        (<i> if <b> else <i>) ; (<o> or <i>) ; (<i> and <i>) ; (<l> + [5])[-1] ; <r>.n ; <r>.twice
        <r>.bump(<i>) ; <r>.bump() ; (<b> + <b>) ; <t>[0] ; len(<s>) ; round(<f>) ; int(<f>)
        sum(<k> for k in <l> if <b>) ; next((<k> for k in <l> if <b>), <i>) ; <l>.count(<i>)
        <d>.get(<i>, <i>) ; len(<d>) ; <e>.value ; len(set(<l>)) ; (w := <i>) ; CALL ; CALL""",
    ),
    "b": (
        "bool",
        ["True", "False", "(ask() > 1)", "(count % 2 == 0)", "(count < 3)"],
        """(<i> < <i>) ; (<i> <= <i> != <i>) ; (<o> == <o>) ; (<o> is None) ; (not <l>) ; (not <o>)
        (<b> and <b>) ; (<b> or <b>) ; (not <b>) ; (<i> in <l>) ; (<o> not in (<i>, <i>))
        (<l> == <l>) ; (<l> < <l>) ; (<s> == <s>) ; (<s> >= <s>) ; (<s> in <s>) ; (<t> < <t>)
        (<r> is <r>) ; (<r>.other is <r>) ; (<f> > <i>) ; (<e> == <e>) ; (<i> in <d>)
        any(<k> > 2 for k in <l>) ; all(<k> for k in <l>) ; bool(<s> or <l>)
        (<i> in range(<i>, 9)) ; (<t> == <t>) ; (<d> == <d>)""",
    ),
    "o": ("int | None", ["maybe(1)", "maybe(0)", "maybe(-1)"], "maybe(<i>) ; <d>.get(<i>)"),
    "f": (
        "float",
        ["0.5", "-2.25", "shared.f"],
        "(<i> / 3) ; (<f> + <f>) ; (<f> - <i>) ; <r>.f ; (<f> if <b> else <f>) ; max(<f>, <f>)",
    ),
    "s": (
        "str",
        ["A", "EMPTY", "ACCENT"],
        """(<s> + <s>)[:9] ; str(<i>) ; str(<o>) ; str(<l>)[-7:] ; str(<t>)[:9] ; <e>.name
        A.join([str(<k>) for k in <l>])[:9] ; (<s> or <s>) ; <s>.replace(<s>, A)[:9]""",
    ),
    "l": (
        "list[int]",
        ["[1, 2]", "[4, -1, 0, 4]", "shared.xs", "list(range(3))"],
        """[<i>, <i>] ; (<l> + <l>)[:8] ; <l>[<i>:<o>] ; <l>[::-1] ; <r>.xs ; sorted(<l>)
        [<k> for k in <l>] ; [<k> for k in <l> if <b>] ; (<l> or <l>) ; (<l> if <b> else <l>)
        [k + j for k in <l>[:3] for j in range(k % 3) if <b>] ; list(reversed(<l>))
        sorted(<l>, key=lambda k: (<k> % 2, -k), reverse=True) ; list(<d>.values())
        [k * j for k, j in zip(<l>, <l>)] ; [j - k for k, j in enumerate(<l>)] ; [*<l>[:4], <i>]""",
    ),
    "t": ("tuple[int, str]", ["(1, A)"], "(<i>, <s>) ; (<t> if <b> else <t>) ; max(<t>, <t>)"),
    "r": (
        "Box",
        ["shared", "Box(2)"],
        "Box(<i>, <l>) ; Box(other=<r>, n=<i>) ; (<r>.other or <r>)",
    ),
    "d": ("dict[int, int]", ["{1: 2}"], "{<i>: <i>, <i>: <i>} ; {k % 3: <k> for k in <l>}"),
    "e": ("Suit", ["Suit.A", "Suit.C"], "list(Suit)[<i> % 3] ; (<e> if <b> else Suit.B)"),
}
RISKS = "<l>[<i>] ; (<i> // <i>) ; (<i> * 1000000007) ; (<i> + 2147483640) ; min(<l>) ; <d>[<i>]"
RISKS += (
    " ; (<o> + 1) ; <r>.other.n ; <l>.pop() ; <l>.index(<i>) ; (<i> << 30) ; (<i> - 2147483647)"
)
SIMPLE = """Vi = <i> ; Vi += <i> ; Vi, Vi = <i>, <i> ; Vb = <b> ; Vo = <o> ; Vo = None ; Vo = <i>
    Vf = <f> ; Vs = <s> ; Vl = <l> ; Vt = <t> ; Vi, Vs = <t> ; Vr = <r> ; Vd = <d> ; Ve = <e>
    <l>.append(<i>) ; <l>.insert(<i>, <i>) ; Vl += <l>[:2] ; <l>.reverse() ; <l>.sort() ; note(<i>)
    del <l>[<i>:<i>] ; <r>.n = <i> ; <r>.n -= <i> ; <r>.xs = <l> ; <r>.other = <r> ; <r>.f = <f>
    <d>[<i>] = <i> ; <d>.pop(<i>, 0) ; trace.append(<s>) ; Vl[:1] = <l>[:2] ; note(<o> or 0)"""
BLOCKS = [
    "if <b>:\n BODY",
    "if <o> is not None and <b>:\n BODY\nelif <l>:\n BODY\nelse:\n BODY",
    "if Vo:\n note(<i>)\n BODY",
    "for Vi in <l>[:3]:\n LOOP",
    "for Vi in range(<i> % 4, -1, -2):\n LOOP\nelse:\n BODY",
    "for Vi, Vr in enumerate([<r>, <r>]):\n LOOP",
    "NEW = 0\nwhile (NEW := NEW + 1) < 4 and <b>:\n LOOP\nelse:\n BODY",
    "match <i> % 6:\n case 0 | 3:\n  BODY\n case 1 | 2:\n  BODY\n case 4 if <b>:\n  BODY",
    "match <e>, <o>:\n case Suit.A, None:\n  BODY\n case _, 1 | 2:\n  BODY\n case Ve, _:\n  BODY",
    "NEW = []\nfor Vi in range(2):\n NEW.append(<r>)\n BODY\nVr = NEW[0]",
    "NEW = None\nfor Vi in range(3):\n if NEW is None or NEW.n < <i>:\n  NEW = <r>\nVr = NEW or Vr",
    "if <b>:\n return <i>",
]
TAIL = """
A, EMPTY, ACCENT = "a", "", "é'"

def maybe(n: int) -> int | None:
    return n if n >= 0 else None
"""


def _split(forms):
    return [form.strip() for line in forms.splitlines() for form in line.split(" ; ")]


class Generator:
    def __init__(self, seed):
        self.random, self.names, self.function, self.nested = random.Random(seed), 0, 0, 0

    def fill(self, form, depth):
        nests = " for " in form or "lambda" in form
        self.nested += nests
        while "CALL" in form:
            callee = self.random.randrange(self.function + 1)
            call = f"f{callee}(fuel - 1, <i>, <l>, <r>)"
            form = form.replace("CALL", call, 1)
        for kind in FORMS:
            while f"V{kind}" in form:
                form = form.replace(f"V{kind}", f"{kind}{self.random.randrange(2)}", 1)
        first, *rest = form.replace("<k>", "(k + <i>)").split("<")
        for piece in rest:
            is_slot = piece[1:2] == ">"
            first += self.expression(piece[0], depth - 1) + piece[2:] if is_slot else "<" + piece
        self.nested -= nests
        return first

    def expression(self, kind, depth):
        _, simplest, forms = FORMS[kind]
        if depth <= 0 or self.random.random() < 0.25:
            return self.random.choice([*simplest, *[f"{kind}0", f"{kind}1"] * 3])
        is_risky = kind == "i" and self.random.random() < 0.02
        form = self.random.choice(_split(RISKS if is_risky else forms))
        return self.fill("w" if ":=" in form and self.nested else form, depth)

    def block(self, indent, depth, in_loop):
        lines = []
        for _ in range(self.random.randint(1, 3)):
            if in_loop and self.random.random() < 0.2:
                form = f"if <b>:\n {self.random.choice(['break', 'continue'])}"
            elif depth and self.random.random() < 0.5:
                form = self.random.choice(BLOCKS)
            else:
                form = self.random.choice(_split(SIMPLE))
            self.names += 1
            for line in form.replace("NEW", f"new{self.names}").splitlines():
                inner = indent + " " * (len(line) - len(line.lstrip()))
                if line.strip() in ("BODY", "LOOP"):
                    lines += self.block(inner, depth - 1, in_loop or "LOOP" in line)
                else:
                    lines.append(indent + self.fill(line, 3))
        return lines

    def program(self, functions):
        lines = [HEAD, TAIL]
        for self.function in range(functions):
            lines.append(
                f"def f{self.function}(fuel: int, i0: int, l0: list[int], r0: Box) -> int:"
            )
            lines += [" if fuel < 0:", "  return i0", " w = 0"]
            for kind, (annotation, simplest, _) in FORMS.items():
                for name in [f"{kind}1"] if kind in "ilr" else [f"{kind}0", f"{kind}1"]:
                    typed = f": {annotation}" * (self.random.random() < 0.5)
                    lines.append(f" {name}{typed} = {simplest[0]}")
            lines += self.block(" ", 3, False) + self.block(" ", 2, False)
            shown = "i0, i1, w, b0, b1, o0, o1, s0, s1, l0, l1, t0, t1, d0, d1, e0, e1, r0.n, r1.xs"
            lines += [f" trace.append(str(({shown})) + f'{{f0:.3f}} {{f1:.3f}}')", " return i1"]
            lines += [
                f"def game{self.function}() -> None:",
                f" note(f{self.function}(1, 2, [3], shared))",
            ]
        games = ", ".join(f"game{number}" for number in range(functions))
        text = "\n".join([*lines, f"GAMES = [{games}]"])
        return re.sub(r"\bf(\d+)\(", r"call\1(", text)


class TooLong(Exception):
    pass


class Checked(ast.NodeTransformer):
    """Python's numbers have no limit, so give them ours."""

    def visit_BinOp(self, node):
        self.generic_visit(node)
        return ast.Call(ast.Name("checked", ast.Load()), [node], [])

    def visit_UnaryOp(self, node):
        return self.visit_BinOp(node)

    def visit_AnnAssign(self, node):
        node.value = node.value and self.visit(node.value)
        return node

    def visit_FunctionDef(self, node):
        node.body = [self.visit(inner) for inner in node.body]
        return node


def _in_python(code, which, seed):
    answers = random.Random(seed)
    budget = iter(range(20_000))

    def checked(value):
        if next(budget, None) is None:
            raise TooLong
        if type(value) is int and abs(value) >= 2**31:
            raise OverflowError
        return value

    def checked_sum(numbers):
        total = 0
        for number in numbers:
            total = checked(total + number)
        return total

    script = kit.in_python(code)
    script.ask, script.checked, script.sum = lambda: answers.randint(-2, 5), checked, checked_sum
    try:
        script.GAMES[which]()
    except (ArithmeticError, LookupError, ValueError, TypeError, AttributeError):
        return script.trace, "fault"
    return script.trace, "end"


def _in_machine(machines, which, seed):
    answers, whims = random.Random(seed), random.Random(seed)
    machine, other = machines
    try:
        paused = machine.call("start", which)
        while paused:
            if whims.random() < 0.3:
                other.restore(machine.save())
                machine, other = other, machine
            paused = machine.call("answer", answers.randint(-2, 5))
    except ScriptFault as fault:
        assert fault.calls, fault
        return machine.call("trace"), "fault"
    return machine.call("trace"), "end"


def check(seed, functions=3):
    """Run one program both ways. Gives how each of its games ended."""
    text = Generator(seed).program(functions)
    modules = [kit.module("lib", LIBRARY, True), kit.module("main", text)]
    program = compile_program([*modules, kit.module("host", HOST, True)], "host")
    machines = Machine(program), Machine(program)
    oracle = text.replace("from lib import ask", "checked = lambda value: value")
    oracle = re.sub(r"^( *)(i\d|self\.n) \+= (.*)", r"\1\2 = \2 + (\3)", oracle, flags=re.MULTILINE)
    oracle = re.sub(
        r"^( *)(.*)\.n -= (.*)", r"\1b = \2; b.n = b.n - (\3)", oracle, flags=re.MULTILINE
    )
    tree = ast.fix_missing_locations(Checked().visit(ast.parse(oracle)))
    endings = []
    for which in range(functions):
        try:
            expected = _in_python(tree, which, seed)
        except TooLong:
            continue
        assert _in_machine(machines, which, seed) == expected, f"game{which} of seed {seed}"
        endings.append(expected[1])
    return endings
