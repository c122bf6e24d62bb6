"""What the names of a module stand for."""

import ast
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias

from cardwright.compiler.source import (
    Module,
    Refusal,
    children,
    is_trusted,
    line_of,
    text_of,
    walk,
    without_docstring,
)
from cardwright.compiler.types import Type

PRIMITIVES = "cardwright.script.primitives"
PRELUDE = "cardwright.compiler.prelude"
TYPE_NAMES = {"int", "bool", "float", "str", "list", "dict", "set", "tuple", "object", "range"}
FUNCTION_NAMES = {
    *("abs", "all", "any", "divmod", "enumerate", "isinstance", "len", "max", "min", "next"),
    *("repr", "reversed", "round", "sorted", "sum", "zip"),
}
GENERIC_NAMES = {"Optional", "Union", "Callable", "Sequence", "Iterable", "Iterator", "Literal"}


@dataclass(frozen=True)
class Builtin:
    name: str
    primitive: bool = False


@dataclass(eq=False)
class Definition:
    name: str
    scope: "Scope"
    line: int

    def refusal(self, message: str, fix: str = "") -> Refusal:
        return Refusal(self.scope.module.file, self.line, message, fix)


@dataclass(eq=False)
class Variable(Definition):
    """A module's variable. One with no name is a statement of the library's."""

    value: ast.expr
    annotation: ast.expr | None = None
    rebound: bool = False
    constant: tuple[int | float | str | None] | None = None  # once it has been worked out


@dataclass(eq=False)
class Alias(Definition):
    value: ast.expr
    type: Type | None = None


@dataclass(eq=False)
class TypeVariable(Definition):
    pass


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Type
    default: ast.expr | None = None
    by_place: bool = True
    by_name: bool = True


@dataclass
class Names:
    """The names that a function's body binds."""

    assigned: set[str] = field(default_factory=set)
    walrus: set[str] = field(default_factory=set)
    shared: set[str] = field(default_factory=set)


@dataclass(eq=False)
class Function(Definition):
    node: ast.FunctionDef
    owner: "Class | None" = None
    marks: frozenset[str] = frozenset()  # its decorators
    setter: "Function | None" = None
    signature: tuple[list[Parameter], Type] | None = None

    @cached_property
    def names(self) -> Names:
        names = Names()
        pending: list[ast.AST] = list(self.node.body)
        while pending:
            node = pending.pop()
            if isinstance(node, ast.Name):
                if not isinstance(getattr(node, "ctx", None), ast.Load | None):
                    names.assigned.add(node.id)
                continue
            if isinstance(node, ast.comprehension):
                pending += [node.iter, *node.ifs]
                continue
            if isinstance(node, ast.NamedExpr):
                names.walrus.add(node.target.id)
            elif isinstance(node, ast.MatchAs) and node.name:
                names.assigned.add(node.name)
            elif isinstance(node, ast.Global):
                names.shared.update(node.names)
            pending += children(node)
        names.assigned -= names.shared
        return names

    @cached_property
    def formula(self) -> ast.expr | None:
        """What it returns, if its body is one `return`."""
        match without_docstring(self.node.body):
            case [ast.Return(value=value)] if not self.names.walrus:
                return value
        return None

    @cached_property
    def size(self) -> int:
        return sum(isinstance(n, ast.expr) for n in walk(self.formula or self.node))


@dataclass(eq=False)
class Field(Definition):
    annotation: ast.expr
    default: ast.expr | None
    is_argument: bool
    writable: bool  # by a user's module
    by_place: bool = True


@dataclass(eq=False)
class Class(Definition):
    node: ast.ClassDef
    base: "Class | None" = None  # the extensible class that this one adds to
    fields: dict[str, Field] = field(default_factory=dict)
    methods: dict[str, Function] = field(default_factory=dict)
    members: dict[str, int | str] | None = None  # an enum's
    is_int: bool = False
    options: dict[str, bool] = field(default_factory=dict)  # such as eq and extensible
    item: Type | None = None  # what its __iter__ gives
    slots: dict[str, tuple[Type, int]] | None = None  # each field's type and offset
    header: int = 0
    problem: Refusal | None = None  # raised when a library's class is first used

    @property
    def type(self) -> Type:
        return Type("record" if self.members is None else "enum", (), self)


@dataclass(eq=False)
class Scope:
    module: Module
    modules: dict[str, "Scope"]
    names: dict[str, "Symbol"] = field(default_factory=dict)
    imports: dict[str, tuple["Scope", str]] = field(default_factory=dict)
    stars: list["Scope"] = field(default_factory=list)
    public: list[str] | None = None  # __all__
    has_dotted_names: bool = False  # from `import a.b`
    _homes: dict[str, "_Home | None"] = field(default_factory=dict)

    def refusal(self, node: ast.AST, message: str, fix: str = "") -> Refusal:
        return Refusal(self.module.file, line_of(node), message, fix)

    def offers(self, name: str) -> bool:
        return not name.startswith("_") if self.public is None else name in self.public

    def find(self, name: str) -> "Symbol | None":
        """A name that the module defines or imports, once every module has been declared."""
        if name not in self._homes:
            self._homes[name] = self._home(name, set())
        if (home := self._homes[name]) is None:
            return None
        symbol = home[0][home[1]]
        return (symbol.base or symbol) if isinstance(symbol, Class) else symbol

    def _home(self, name: str, seen: set[tuple["Scope", str]]) -> "_Home | None":
        if name in self.names:
            return self.names, name
        if (self, name) in seen:
            return None
        seen.add((self, name))
        if name in self.imports:
            scope, original = self.imports[name]
            inner = f"{scope.module.name}.{original}"
            as_module = (self.modules, inner) if inner in self.modules else None
            return scope._home(original, seen) or as_module
        offered = (scope._home(name, seen) for scope in self.stars[::-1] if scope.offers(name))
        return next(filter(None, offered), None)

    def visible(self) -> set[str]:
        """The names to suggest for a slip."""
        starred = {n for s in self.stars for n in s.public or [*s.names, *s.imports] if s.offers(n)}
        # The names that the host adds to a script end in _.
        return {name for name in (*self.names, *self.imports, *starred) if name[-1] != "_"}

    def meaning(self, node: ast.expr) -> "Symbol | None":
        """What a name, or a module's name and a dot and a name, stands for."""
        symbol: Symbol | None = None
        if isinstance(node, ast.Name):
            symbol = self.find(node.id)
            if symbol is None and (node.id in TYPE_NAMES or node.id in FUNCTION_NAMES):
                return Builtin(node.id)
            if symbol is None and is_trusted(node):
                libraries = (s for s in self.modules.values() if s.module.library)
                symbol = next(filter(None, (s.find(node.id) for s in libraries)), None)
        elif isinstance(node, ast.Attribute):
            outer = self.meaning(node.value)
            if isinstance(outer, Scope):
                symbol = outer.find(node.attr)
            elif outer is None and self.has_dotted_names:
                symbol = self.names.get(text_of(node))
        if isinstance(symbol, Alias) and isinstance(symbol.value, ast.Name | ast.Attribute):
            return symbol.scope.meaning(symbol.value)
        return symbol

    def builtin(self, node: ast.expr) -> str:
        symbol = self.meaning(node)
        return symbol.name if isinstance(symbol, Builtin) else ""


Symbol: TypeAlias = Builtin | Variable | Alias | TypeVariable | Function | Class | Scope
# A table and a name in it. The symbol there may yet change, as a variable turns out to be an alias.
_Home: TypeAlias = tuple[Mapping[str, Symbol], str]
