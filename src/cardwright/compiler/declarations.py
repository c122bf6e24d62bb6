"""The first pass: what each module defines and imports."""

import ast
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from cardwright.compiler import classes, primitives
from cardwright.compiler.source import TOO_DEEP, Module, Refusal, is_trusted, line_of, quote
from cardwright.compiler.symbols import (
    GENERIC_NAMES,
    PRELUDE,
    PRIMITIVES,
    TYPE_NAMES,
    Alias,
    Builtin,
    Class,
    Function,
    Scope,
    TypeVariable,
    Variable,
)
from cardwright.problems import Problem, nearest, suggest

_TYPING = {
    *GENERIC_NAMES,
    *("Any", "Collection", "Final", "Never", "NoReturn", "TYPE_CHECKING", "TypeAlias", "TypeVar"),
}
_BUILT_IN = {
    "__future__": {"annotations"},
    "dataclasses": {"dataclass", "field"},
    "enum": {"Enum", "IntEnum", "auto"},
    "typing": _TYPING,
    "collections.abc": _TYPING,
    PRIMITIVES: primitives.FOR_LIBRARY,
}
_INSTEAD = {
    "random": "Use `shuffle`, `roll` or `pick`, so that a game can be played again from its seed.",
    "math": "Use //, %, **, abs, min, max and round.",
}


@cache
def _prelude() -> Module:
    text = Path(__file__).with_name("prelude.py").read_text(encoding="utf-8")
    return Module(PRELUDE, "prelude.py", ast.parse(text), library=True)


class Declarations:
    """Every module's names. Nothing inside a function is looked at yet."""

    def __init__(self, modules: Sequence[Module]) -> None:
        self.problems: list[Problem] = []
        self.scopes: dict[str, Scope] = {}
        self.variables: list[Variable] = []
        self.classes: list[Class] = []
        self._imported: list[tuple[Scope, ast.stmt, str]] = []
        for name, names in _BUILT_IN.items():
            scope = self.scopes[name] = Scope(Module(name, name, ast.Module([], [])), self.scopes)
            scope.names.update({n: Builtin(n, name == PRIMITIVES) for n in names})
        self.own = [Scope(m, self.scopes) for m in modules if m.name != PRIMITIVES]
        self.prelude = Scope(_prelude(), {})
        for scope in self.own:
            self.scopes.setdefault(scope.module.name, scope)
        for scope in (self.prelude, *self.own):
            for node in scope.module.tree.body:
                with self.recovering(scope, line_of(node)):
                    self._declare(scope, node)
        self.prelude.names.update({name: Builtin(name, True) for name in primitives.FOR_PRELUDE})
        for scope in self.own:
            self._find_rebound(scope)
        for _ in range(2):  # since one may name another in a later module
            self.variables = [v for v in self.variables if not self._is_alias(v)]
        for scope, node, name in self._imported:
            with self.recovering(scope, line_of(node)):
                self._check_import(scope, node, name)
        self._read_classes()

    @contextmanager
    def recovering(self, scope: Scope, line: int) -> Iterator[None]:
        """Note a refusal and go on."""
        try:
            yield
        except Refusal as refusal:
            self.problems.append(refusal.problem)
        except RecursionError:
            self.problems.append(Refusal(scope.module.file, line, *TOO_DEEP).problem)

    def _read_classes(self) -> None:
        for step in (classes.read_heading, classes.find_base, classes.read_body):
            for cls in sorted(
                self.classes, key=lambda c: (not c.scope.module.library, bool(c.base))
            ):
                with self.recovering(cls.scope, cls.line):
                    try:
                        if not cls.problem:
                            step(cls)
                    except Refusal as refusal:
                        cls.problem = refusal
                        if cls.base or not cls.scope.module.library:
                            raise

    def _define(self, symbol: Variable | Function | Class | TypeVariable) -> None:
        scope = symbol.scope
        if not scope.module.library and (
            symbol.name in scope.names or symbol.name in scope.imports
        ):
            message = f"This file already has something called `{symbol.name}`."
            raise symbol.refusal(message, "Rename one of them.")
        scope.names[symbol.name] = symbol
        if isinstance(symbol, Variable):
            self.variables.append(symbol)
        elif isinstance(symbol, Class):
            self.classes.append(symbol)

    def _declare(self, scope: Scope, node: ast.stmt) -> None:
        line, library = line_of(node), scope.module.library
        match node:
            case ast.Import() | ast.ImportFrom():
                self._import(scope, node)
            case ast.If(test=ast.Name(id="TYPE_CHECKING") | ast.Attribute(attr="TYPE_CHECKING")):
                for inner in node.body:
                    if not library or isinstance(inner, ast.Import | ast.ImportFrom):
                        self._declare(scope, inner)
            case ast.FunctionDef():
                function = classes.read_function(scope, node)
                if "overload" not in function.marks:
                    self._define(function)
            case ast.ClassDef():
                self._define(Class(node.name, scope, line, node))
            case ast.Assign(
                targets=[ast.Name(id="__all__")], value=ast.List() | ast.Tuple() as all_
            ):
                scope.public = [str(getattr(name, "value", "")) for name in all_.elts]
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Call(func=ast.Name("TypeVar"))):
                self._define(TypeVariable(name, scope, line))
            case ast.Assign(targets=[target]):
                self._assign(scope, target, node.value)
            case ast.AnnAssign(target=ast.Name(id=name), value=ast.expr() as value):
                self._define(Variable(name, scope, line, value, node.annotation))
            case ast.Expr(value=ast.Constant()) | ast.Pass():
                pass
            case ast.Expr(value=ast.Call() as call) if library or is_trusted(call.func):
                self.variables.append(Variable("", scope, line, call))
            case ast.AnnAssign(target=ast.Name(id=name)) if not library:
                fix = f"Write, for example, `{name}: int = 0`."
                raise scope.refusal(node, f"`{name}` needs a first value.", fix)
            case _ if not library:
                message = f"{quote(node)} cannot stand outside a function."
                raise scope.refusal(node, message, "Move it into one, and indent it.")

    def _assign(self, scope: Scope, target: ast.expr, value: ast.expr) -> None:
        match target, value:
            case ast.Name(id=name), _:
                self._define(Variable(name, scope, line_of(target), value))
            case ast.Tuple(elts=names), ast.Tuple(elts=values) if len(names) == len(values):
                for inner, item in zip(names, values, strict=True):
                    self._assign(scope, inner, item)
            case ast.Tuple(elts=names), ast.Call(ast.Name("range"), [ast.Constant(count)]) if (
                count == len(names)
            ):
                for number, inner in enumerate(names):
                    self._assign(scope, inner, ast.Constant(number))
            case _:
                message = f"{quote(target)} cannot be given a value outside a function."
                fix = "Give each name a line of its own, or move this into a function."
                raise scope.refusal(target, message, fix)

    def _import(self, scope: Scope, node: ast.Import | ast.ImportFrom) -> None:
        for alias in node.names:
            name = alias.asname or alias.name
            if isinstance(node, ast.Import) or node.module is None:
                if found := self._module(scope, node, alias.name):
                    scope.names[name] = found
                    scope.has_dotted_names |= "." in name
            elif not (found := self._module(scope, node, node.module)):
                return
            elif alias.name == "*":
                scope.stars.append(found)
            else:
                scope.imports[name] = found, alias.name
                if not scope.module.library:
                    self._imported.append((scope, node, name))

    def _module(self, scope: Scope, node: ast.stmt, name: str) -> Scope | None:
        found = self.scopes.get(name)
        if scope.module.library:
            packages = scope.module.name, scope.module.name.rpartition(".")[0]
            siblings = (self.scopes.get(f"{package}.{name}") for package in packages)
            return found or next(filter(None, siblings), None)
        if found and (name != PRIMITIVES or is_trusted(node)):
            return found
        close = nearest(name, (s.module.name for s in self.own if s is not scope), 1)
        fix = "It can import Cardwright's names and the other files of its own rules."
        fix = _INSTEAD.get(name) or (f"Did you mean '{close[0]}'?" if close and not found else fix)
        raise scope.refusal(node, f"A script cannot import `{name}`.", fix)

    def _check_import(self, scope: Scope, node: ast.stmt, name: str) -> None:
        source, original = scope.imports[name]
        if scope.find(name) is None:
            fix = suggest(original, filter(source.offers, source.visible())) or "Remove it."
            raise scope.refusal(node, f"`{source.module.name}` has no `{original}`.", fix)

    def _find_rebound(self, scope: Scope) -> None:
        pending: list[ast.AST] = list(scope.module.tree.body)
        while pending:
            node = pending.pop()
            symbols: list[object] = []
            if isinstance(node, ast.Global):
                symbols = [scope.find(name) for name in node.names]
            elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
                if isinstance(module := scope.find(node.value.id), Scope):
                    symbols = [module.find(node.attr)]
            elif not isinstance(node, ast.expr) or isinstance(node, ast.Tuple | ast.List):
                for name in ("body", "orelse", "cases", "targets", "elts"):
                    pending += getattr(node, name, ())
                pending += [node.target] if hasattr(node, "target") else []
            for symbol in symbols:
                if isinstance(symbol, Variable):
                    symbol.rebound = True

    def _is_alias(self, variable: Variable) -> bool:
        """If the variable is another name for a type or a function, make it that."""
        scope, value = variable.scope, variable.value
        marked = variable.annotation and scope.builtin(variable.annotation) == "TypeAlias"
        if variable.rebound or not variable.name or (variable.annotation and not marked):
            return False
        first = value
        while isinstance(first, ast.BinOp) and isinstance(first.op, ast.BitOr):
            first = first.left
        symbol = scope.meaning(first.value if isinstance(first, ast.Subscript) else first)
        if isinstance(symbol, Builtin):
            is_alias = symbol.name in TYPE_NAMES | GENERIC_NAMES
        elif isinstance(symbol, Function):
            is_alias = first is value
        else:
            is_alias = isinstance(symbol, Class | Alias) and (
                isinstance(symbol, Alias) or not isinstance(first, ast.Subscript)
            )
        if is_alias or (marked and not isinstance(value, ast.Name)):
            scope.names[variable.name] = Alias(variable.name, scope, variable.line, value)
            return True
        return False
