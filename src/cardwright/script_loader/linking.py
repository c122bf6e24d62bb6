"""The library and a script, joined into one program."""

import ast
import copy
import pickle
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from cardwright.compiler.source import Module, walk
from cardwright.problems import InputError, Problem
from cardwright.script_loader.bot_guards import IMPORT, Guards
from cardwright.script_loader.features import Features
from cardwright.script_loader.generated_code import CodeWriter, default_function
from cardwright.script_loader.literals import Mistake
from cardwright.script_loader.modules import (
    LIBRARY,
    assigned,
    bot_library,
    called,
    declared,
    decorators,
    library,
    on_line,
)
from cardwright.script_loader.outline import CARD, SEAT, Outline
from cardwright.script_loader.phrasebook import MARKS, Phrasebook
from cardwright.script_loader.pile_rows import is_row, spelt_out

ENTRIES, BOTS_ENTRY = (f"{LIBRARY}.host", f"{LIBRARY}.scene"), f"{LIBRARY}.bots.host"
_IMPORT_TURNS = f"from {LIBRARY}.turns import next_turn as next_turn_, skips_step as skips_step_"
_IMPORT_FACTS = f"from {LIBRARY}.notation import with_fact as with_fact_, with_facts as with_facts_"
_FROM_SHEET = ("printed", "stat", "keyword", "option")


@dataclass(frozen=True)
class Linked:
    modules: list[Module]
    # For a line that Cardwright wrote, the line of the script that it came from.
    origins: Mapping[tuple[str, int], tuple[str, int]]

    def located(self, problem: Problem) -> Problem:
        if place := self.origins.get((problem.file, problem.line or 0)):
            message = problem.message.replace("glued_", "")
            return replace(problem, file=place[0], line=place[1], message=message)
        return problem


def link(
    outline: Outline,
    features: Features,
    book: Phrasebook,
    verbs: Iterable[str],
    used: Container[str] | None,
    with_bots: bool = False,
) -> Linked:
    """`used` names the standard phrases that are needed; None is all. Raises InputError."""
    problems = list(_unusable_calls(outline, features))
    origins: dict[tuple[str, int], tuple[str, int]] = {}
    modules = [
        _library_module(module, CodeWriter(outline, book, verbs), features, used, origins)
        for module in (*library(bool(outline.sentences)), *(bot_library() if with_bots else ()))
        if not module.name.endswith(".words")
    ]
    guards = Guards(outline) if with_bots and outline.bots else None
    for module in outline.modules:
        rewriter = _Rewriter(module, outline, book)
        tree = rewriter.rewritten()
        if guards:
            tree = guards.visit(tree)
            tree.body.insert(0, on_line(tree.body[0], IMPORT))
        modules.append(replace(module, tree=tree))
        problems += rewriter.problems
    if problems:
        raise InputError(problems)
    return Linked(modules, origins)


def _unusable_calls(outline: Outline, features: Features) -> Iterator[Problem]:
    for module in outline.modules:
        for node in module.nodes:
            if not isinstance(node, ast.Call) or (name := called(node)) not in features.public:
                continue
            if lack := features.lacks((features.public[name], name)):
                fix = f"Add that, or write a `{name}` of your own."
                yield Mistake(module, node.lineno, f"`{name}` needs {lack}.", fix).problem


def _library_module(
    module: Module,
    writer: CodeWriter,
    features: Features,
    used: Container[str] | None,
    origins: dict[tuple[str, int], tuple[str, int]],
) -> Module:
    bodies: dict[str, list[str]] = {}
    added = ""
    if module.name.endswith(".generated_stubs"):
        bodies, added = writer.bodies(), writer.classes()
    elif module.name.endswith(".kinds"):
        bodies = writer.dispatch(used)
    elif module.name.endswith(".notation"):
        bodies = {"arrange_written": writer.lay_out()}
    elif module.name.endswith(".bots.own"):
        bodies = {"own_action": writer.own_bots()}
    for node in module.tree.body:
        if isinstance(node, ast.FunctionDef) and features.is_replaced((module.name, node.name)):
            home, own = writer.outline.functions[node.name.lstrip("_")]
            gives = "return " * (ast.unparse(node.returns or node) != "None")
            values = ", ".join(each.arg for each in node.args.args)
            bodies[node.name] = [f"{gives}{writer.own(home, own.name, own.lineno)}({values})"]
    if not bodies and not module.name.endswith(".moments"):
        return module

    # The new lines are numbered on from the file's own, so that each can be traced.
    first = (module.tree.body[-1].end_lineno or 0) + 1
    lines = [*added.splitlines()]
    for name, body in bodies.items():
        lines += [f"def {name}():", *(f"    {line}" for line in body)]
    lines += [
        f"from {home} import {name} as {alias}"
        for alias, (home, name) in writer.imports.items()
        if home.isidentifier() or "." in home
    ]
    for number, line in enumerate(lines, first):
        for alias, (home_module, at) in writer.origins.items():
            if not home_module.library and f"{alias}(" in line:
                origins[module.file, number] = home_module.file, at
    written = ast.parse("\n" * (first - 1) + "\n".join(lines)).body
    new = {node.name: node.body for node in written if isinstance(node, ast.FunctionDef)}
    statements = [_with_body(node, new) for node in _with_moments(module, writer.book)]
    statements += [node for node in written if not isinstance(node, ast.FunctionDef)]
    statements += [
        ast.ImportFrom(
            home, [ast.alias(name, alias, lineno=1, col_offset=0)], 0, lineno=1, col_offset=0
        )
        for alias, (home, name) in writer.imports.items()
        if not home.isidentifier() and "." not in home
    ]
    return replace(module, tree=ast.Module(statements, []))


def _with_body(node: ast.stmt, bodies: Mapping[str, list[ast.stmt]]) -> ast.stmt:
    if isinstance(node, ast.FunctionDef) and node.name in bodies:
        node = copy.copy(node)
        node.body = bodies[node.name]
    return node


def _with_moments(module: Module, book: Phrasebook) -> Iterator[ast.stmt]:
    for node in module.tree.body:
        name, _ = assigned(node)
        if number := book.moments.get((module.name, name)):
            yield on_line(node, f"{name} = {number}")
        else:
            yield node


class _Rewriter(ast.NodeTransformer):
    """Takes out the declarations that have been read, and spells out @step, turns() and Facts()."""

    def __init__(self, module: Module, outline: Outline, book: Phrasebook) -> None:
        self.module, self.outline, self.book = module, outline, book
        self.problems: list[Problem] = []
        self.has_own_facts = any(getattr(n, "name", "") == "Facts" for _, n in outline.statements)

    def rewritten(self) -> ast.Module:
        top = ast.Pass(lineno=1, col_offset=0, end_lineno=1, end_col_offset=0)
        body = [on_line(top, _IMPORT_TURNS), on_line(top, _IMPORT_FACTS)]
        for node in _with_moments(self.module, self.book):
            name, value = declared(node)
            if isinstance(value, ast.Call) and called(value) == "card_type":
                if name:
                    body.append(on_line(node, f"{name} = {ast.unparse(value.args[0])}"))
            elif called(value) not in ("wording", "synonyms") and not _is_future(node):
                body.append(self.visit(_copied(node)))
        for each in self.outline.of(CARD, ""):
            if each.module is self.module and each.node.value is not None:
                head = f"def {default_function(each)}() -> {ast.unparse(each.node.annotation)}:"
                body.append(on_line(each.node, f"{head} return {ast.unparse(each.node.value)}"))
        return ast.Module(body, [])

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        if holder := self.outline.classes.get(node.name):
            read = {each.name for each in self.outline.of(holder, *_FROM_SHEET)}
            lines: list[ast.stmt] = []
            for part in node.body:
                if is_row(part):
                    lines += spelt_out(self.module, part, self.outline.constants)
                elif assigned(part)[0] not in read:
                    lines.append(part)
            node.body = lines or [on_line(node, "pass")]
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        if "step" in decorators(node):
            if node.returns and ast.unparse(node.returns) != "None":
                fix = "Keep the result in a field of the table or of a player."
                self._refuse(node, "A step cannot give a result, as a scenario may skip it.", fix)
            skips = f"skips_step_({node.name!r}, {_inner_steps(self.outline, node.name)!r})"
            node.body.insert(0, on_line(node, f"if {skips}: return"))
        node.decorator_list = [
            each
            for each in node.decorator_list
            if (each.id if isinstance(each, ast.Name) else called(each)) not in MARKS
        ]
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        # That mistake is reported already, and must not hide those in the function's body.
        if self.outline.lacks_player and node.id == "Player":
            node.id = SEAT
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        is_turns = called(node.iter) == "turns" and ast.unparse(node.iter) == "turns()"
        if not is_turns or "turns" in self.outline.functions:
            return self.generic_visit(node)
        loop = on_line(node, f"while True: {ast.unparse(node.target)} = next_turn_()")
        assert isinstance(loop, ast.While)
        loop.body += node.body
        return self.generic_visit(loop)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        name = called(node)
        if name in self.outline.functions:
            return self.generic_visit(node)
        if name == "Facts" and not self.has_own_facts and all(each.arg for each in node.keywords):
            self.generic_visit(node)
            return _facts_spelt_out(node)
        if name == "turns":
            self._refuse(node, "`turns()` never ends.", "Write `for player in turns():`.")
        elif name in (*_FROM_SHEET, "moment", "card_type", "wording", "synonyms"):
            where = "in a class" if name in _FROM_SHEET else "outside any function"
            self._refuse(
                node, f"`{name}` is a declaration.", f"Give it a line of its own, {where}."
            )
        return self.generic_visit(node)

    def _refuse(self, node: ast.stmt | ast.expr, message: str, fix: str) -> None:
        self.problems.append(Mistake(self.module, node.lineno, message, fix).problem)


def _facts_spelt_out(call: ast.Call) -> ast.expr:
    """The language has no function that takes any names, so each value gets a call of its own."""

    def calling(name: str, *values: ast.expr) -> ast.expr:
        inner = ast.copy_location(ast.Call(ast.Name(name, ast.Load()), [*values], []), values[-1])
        return ast.fix_missing_locations(inner)

    facts: ast.expr = ast.copy_location(ast.Call(call.func, [], []), call)
    for earlier in call.args:
        facts = calling("with_facts_", facts, earlier)
    for each in call.keywords:
        facts = calling("with_fact_", facts, ast.Constant(each.arg), each.value)
    return facts


def _copied(node: ast.stmt) -> ast.stmt:
    """As `copy.deepcopy`, and quicker."""
    twin: ast.stmt = pickle.loads(pickle.dumps(node))
    return twin


def _is_future(node: ast.stmt) -> bool:
    return isinstance(node, ast.ImportFrom) and node.module == "__future__"


@lru_cache(20_000)
def _names_in(function: ast.FunctionDef) -> frozenset[str]:
    """Without its own variables, one of which may well be called `play`."""
    nodes = walk(function)
    own = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    own |= {n.arg for n in nodes if isinstance(n, ast.arg)}
    # A field, such as `card.attack`, is not the step of that name.
    methods = {getattr(n.func, "attr", "") for n in nodes if isinstance(n, ast.Call)}
    return frozenset({getattr(n, "id", "") for n in nodes} | methods) - own


def _inner_steps(outline: Outline, name: str) -> Sequence[str]:
    found = {name: None}
    waiting = [name]
    while waiting:
        for inner in _names_in(outline.functions[waiting.pop()][1]):
            if inner in outline.functions and inner not in found:
                found[inner] = None
                waiting.append(inner)
    return [each for each in outline.marked("step") if each in found and each != name]
