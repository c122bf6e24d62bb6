"""Spoil good scripts at random. The result is refused in plain words, or it runs."""

import ast
import copy
import random
import re
from contextlib import suppress
from functools import cache
from pathlib import Path

from cardwright.compiler import Machine, Module, ScriptFault, parse
from cardwright.compiler.passes import compile_program
from cardwright.problems import InputError

FEATURES = (Path(__file__).parent / "programs/features.txt").read_text(encoding="utf-8")
WORDS = """None True 0 -1 2147483647 99999999999 1.5 1e999 "" b"" ... [] {} () _ * ** : , . = ==
    := ( ) [ ] lambda: yield await async global del not in is if else for while return pass break
    continue class def import from try: with raise assert match case self int str list Suit Point
    T print @ -> | \\ \t \x00 é “ f"{ } __init__ __class__ _stop() set() range len object [None]
    Sequence Callable 1j"""


@cache
def _pieces():
    tree = ast.parse(FEATURES)
    nodes = list(ast.walk(tree))
    return tree, [[n for n in nodes if isinstance(n, kind)] for kind in (ast.expr, ast.stmt)]


def _small_script(chance):
    """One public function, and what it needs."""
    tree, _ = _pieces()
    public = [n for n in tree.body if isinstance(n, ast.FunctionDef) and n.name[0] != "_"]
    body = [chance.choice(public)]
    for _ in range(3):
        words = set(re.findall(r"\w+", "\n".join(map(_text, body))))
        body = [n for n in tree.body if n in body or (n not in public and _names(n) & words)]
    return ast.Module([n for n in tree.body if isinstance(n, ast.ImportFrom)] + body, [])


@cache
def _text(node):
    return ast.unparse(node)


@cache
def _names(node):
    if isinstance(node, ast.ImportFrom):
        return set()
    return (
        {node.name} if hasattr(node, "name") else set(re.findall(r"\w+", _text(node).split("=")[0]))
    )


def mutated_text(chance):
    tokens = re.findall(r"\w+|\s+|.", ast.unparse(_small_script(chance)))
    for _ in range(chance.randint(1, 2)):
        at = chance.randrange(len(tokens) // 4, len(tokens))
        names = [token for token in tokens if token.isidentifier()]
        tokens[at] = chance.choice([chance.choice(WORDS.split(" ")), chance.choice(names), ""])
    return "".join(tokens)


def mutated_tree(chance):
    tree = copy.deepcopy(_small_script(chance))
    for _ in range(chance.choice([1, 1, 1, 2, 3])):
        places = [
            (node, name, index, child)
            for node in ast.walk(tree)
            for name, value in ast.iter_fields(node)
            for index, child in (enumerate(value) if isinstance(value, list) else [(None, value)])
            if isinstance(child, ast.expr | ast.stmt) and not isinstance(child, ast.ImportFrom)
        ]
        node, name, index, old = chance.choice(places)
        kind = ast.stmt if isinstance(old, ast.stmt) else ast.expr
        near = [child for *_, child in places if isinstance(child, kind)]
        odd = []
        with suppress(SyntaxError, ValueError):
            odd = [ast.parse(chance.choice(WORDS.split()), mode="eval").body] * (kind is ast.expr)
        alike = [child for child in near if type(child) is type(old)]
        pool = chance.choice(
            [alike, alike, alike, near, odd or near, _pieces()[1][kind is ast.stmt]]
        )
        new = copy.deepcopy(chance.choice(pool))
        if index is None:
            setattr(node, name, new)
        else:
            getattr(node, name)[index] = new
    try:
        return ast.unparse(tree)
    except (ValueError, AttributeError, TypeError):
        return mutated_tree(chance)


def script(seed):
    chance = random.Random(seed)
    return mutated_tree(chance) if seed % 3 else mutated_text(chance)


def check(seed):
    """Gives what became of one spoiled script."""
    try:
        program = compile_program([Module("main", "m.py", parse(script(seed), "m.py"))], "main")
    except InputError as error:
        for problem in error.problems:
            assert (problem.file, problem.rule) == ("m.py", "script"), problem
            assert problem.line and problem.message and problem.fix, problem
        return "refused"
    try:
        machine = Machine(program)
        for name, (_, parameters, _) in program.exports.items():
            if not parameters:
                machine.call(name)
                machine.save()
    except ScriptFault as fault:
        assert "Cardwright itself" not in fault.message
        return "fault"
    return "ran"
