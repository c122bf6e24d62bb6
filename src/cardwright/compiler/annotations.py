"""Annotations to types, and constant expressions to their values."""

import ast
import operator
from collections.abc import Callable
from typing import Any

from cardwright.compiler import limits, memory
from cardwright.compiler.source import line_of, quote
from cardwright.compiler.symbols import (
    TYPE_NAMES,
    Alias,
    Builtin,
    Class,
    Function,
    Parameter,
    Scope,
    TypeVariable,
    Variable,
)
from cardwright.compiler.types import (
    ANY,
    BOOL,
    FLOAT,
    INT,
    NEVER,
    NONE,
    STR,
    Type,
    is_open,
    list_of,
    optional,
    required,
    size,
    substitute,
)
from cardwright.problems import suggest

Constant = int | float | str
CONSTANT_TYPES: dict[type, Type] = {int: INT, bool: BOOL, float: FLOAT, str: STR}
_PLAIN = {
    **{str(type_): type_ for type_ in (INT, BOOL, FLOAT, STR, NEVER)},
    **{"Never": NEVER, "object": ANY, "Any": ANY, "range": list_of(INT, "sequence")},
}
_CONTAINERS = {"list": "list", "set": "set"} | dict.fromkeys(
    ("Sequence", "Iterable", "Iterator", "Collection"), "sequence"
)
_EXAMPLES = {"dict": "[str, int]", "tuple": "[int, int]", "Callable": "[[int], None]"}
_ARITHMETIC: dict[type, Callable[[int, int], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: lambda a, b: a // b if b else None,
    ast.Mod: lambda a, b: a % b if b else None,
    ast.Pow: lambda a, b: a**b if 0 <= b < 32 else None,
    ast.LShift: lambda a, b: a << b if 0 <= b < 32 else None,
    ast.RShift: lambda a, b: a >> b if b >= 0 else None,
    ast.BitOr: operator.or_,
    ast.BitAnd: operator.and_,
    ast.BitXor: operator.xor,
}


def fold(sign: ast.operator, a: object, b: object) -> int | None:
    """Arithmetic on two known whole numbers, unless it would be a fault."""
    if type(a) is int and type(b) is int and type(sign) in _ARITHMETIC:
        result: int | None = _ARITHMETIC[type(sign)](a, b)
        if result is not None and abs(result) <= limits.LARGEST_INT:
            return result
    return None


def constant(scope: Scope, node: ast.expr) -> Constant | None:
    match node:
        case ast.Constant(value=int(value)):
            return value if abs(value) <= limits.LARGEST_INT else None
        case ast.Constant(value=float(value) | str(value)):
            return value
        case ast.UnaryOp(op=ast.USub()):
            number = constant(scope, node.operand)
            return -number if isinstance(number, int | float) else None
        case ast.BinOp():
            return fold(node.op, constant(scope, node.left), constant(scope, node.right))
    symbol = scope.meaning(node)
    return constant_of(symbol) if isinstance(symbol, Variable) else None


def constant_of(variable: Variable) -> Constant | None:
    if variable.constant is None:
        variable.constant = (None,)  # meanwhile, so that a circle ends
        value = None if variable.rebound else constant(variable.scope, variable.value)
        if value is not None and declared_type(variable) in (None, CONSTANT_TYPES[type(value)]):
            variable.constant = (value,)
    return variable.constant[0]


def declared_type(variable: Variable) -> Type | None:
    if variable.annotation is None or variable.scope.builtin(variable.annotation) == "Final":
        return None
    return closed_type(variable.scope, variable.annotation)


def closed_type(scope: Scope, node: ast.expr, bound: dict[Any, Type] | None = None) -> Type:
    """The type of a variable or field, which must be one type."""
    type_ = substitute(read_type(scope, node), "variable", bound or {})
    if is_open(type_) or type_ == NEVER:
        message = f"Only a parameter can have the type {quote(node)}."
        raise scope.refusal(node, message, "Give this one type, or one type and `| None`.")
    return type_


def read_type(scope: Scope, node: ast.expr) -> Type:
    def read(inner: ast.expr) -> Type:
        return read_type(scope, inner)

    match node:
        case ast.Constant(value=None):
            return NONE
        case ast.Constant(value=str(text)):
            try:
                inner = ast.parse(text.strip(), mode="eval").body
            except (SyntaxError, ValueError, MemoryError):
                raise scope.refusal(node, f"{quote(node)} is not a type.", _TYPES) from None
            return read(ast.increment_lineno(inner, line_of(node) - 1))
        case ast.BinOp(op=ast.BitOr()):
            return _union([read(node.left), read(node.right)])
        case ast.Subscript():
            type_ = _applied(scope, node, read)
            if size(type_) > limits.TYPE_PARTS:
                raise scope.refusal(node, "This type has too many parts.", "Use a @dataclass.")
            return type_
    match symbol := scope.meaning(node):
        case Class():
            if symbol.problem:
                raise symbol.problem
            return symbol.type
        case Alias():
            symbol.type = symbol.type or read_type(symbol.scope, symbol.value)
            return symbol.type
        case TypeVariable():
            return Type("variable", (), symbol.name)
        case Builtin(name=name) if name in _PLAIN:
            return _PLAIN[name]
        case Builtin(name=name) if name in _CONTAINERS or name in _EXAMPLES:
            fix = f"Write, for example, {name}{_EXAMPLES.get(name, '[int]')}."
            raise scope.refusal(node, f"`{name}` must say what it holds.", fix)
    fix = _TYPES
    if symbol is None and isinstance(node, ast.Name):
        classes = {name for name in scope.visible() if isinstance(scope.find(name), Class | Alias)}
        fix = suggest(node.id, classes | TYPE_NAMES - {"object", "range"}) or fix
    raise scope.refusal(node, f"{quote(node)} is not a type.", fix)


_TYPES = "Write a type such as int, bool, str, list[int] or the name of a class."


def _union(types: list[Type]) -> Type:
    flat = (required(type_) for type_ in types if type_ != NONE)
    members = tuple(dict.fromkeys(m for t in flat for m in (t.args if t.kind == "union" else [t])))
    if not members:
        return NONE
    one = members[0] if len(members) == 1 else Type("union", members)
    return optional(one) if any(t.kind in ("none", "optional") for t in types) else one


def _applied(scope: Scope, node: ast.Subscript, read: Callable[[ast.expr], Type]) -> Type:
    name = scope.builtin(node.value)
    args = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
    match name, args:
        case _, [item] if name in _CONTAINERS:
            return list_of(read(item), _CONTAINERS[name])
        case "dict", [key, value]:
            return Type("dict", (read(key), read(value)))
        case "tuple", [item, ast.Constant(value=dots)] if dots is ...:
            return list_of(read(item), "row")
        case "tuple", _:
            return Type("tuple", tuple(map(read, args)))
        case "Optional", [item]:
            return _union([read(item), NONE])
        case "Union", _:
            return _union([read(arg) for arg in args])
        case "Final", [item]:
            return read(item)
        case "Literal", [first, *_] if (example := constant(scope, first)) is not None:
            return CONSTANT_TYPES[type(example)]
        case "Callable", [ast.List(elts=given), result]:
            return Type("callable", (*map(read, given), read(result)))
    if not name and scope.meaning(node.value) is None:
        read(node.value)
    raise scope.refusal(node, f"{quote(node)} is not a type.", _TYPES)


def signature(function: Function) -> tuple[list[Parameter], Type]:
    if function.signature:
        return function.signature
    scope, args = function.scope, function.node.args
    if args.vararg or args.kwarg:
        raise function.refusal("A function cannot take *args or **kwargs.", "Pass it a list.")
    placed = [*args.posonlyargs, *args.args]
    if function.owner and not placed:
        raise function.refusal("A method needs `self`.", f"Write def {function.name}(self).")
    defaults = [*[None] * (len(placed) - len(args.defaults)), *args.defaults, *args.kw_defaults]
    parameters: list[Parameter] = []
    for index, (arg, default) in enumerate(zip(placed + args.kwonlyargs, defaults, strict=False)):
        if function.owner and index == 0:
            type_ = function.owner.type
        elif arg.annotation is None:
            fix = f"Write, for example, `{arg.arg}: int`."
            raise function.refusal(f"The parameter `{arg.arg}` needs a type.", fix)
        else:
            type_ = read_type(scope, arg.annotation)
        if any(arg.arg == other.name for other in parameters):
            raise function.refusal(f"Two parameters are called `{arg.arg}`.", "Rename one.")
        by_name = index >= len(args.posonlyargs)
        parameters.append(Parameter(arg.arg, type_, default, index < len(placed), by_name))
    if len(parameters) > limits.TYPE_PARTS:
        raise function.refusal("This function has too many parameters.", "Pass it a list.")
    returns = function.node.returns
    function.signature = parameters, read_type(scope, returns) if returns else NONE
    return function.signature


def slots(cls: Class) -> dict[str, tuple[Type, int]]:
    """The type and the offset of each field."""
    if cls.slots is None:
        if cls.problem:
            raise cls.problem
        types = [closed_type(field.scope, field.annotation) for field in cls.fields.values()]
        cls.header, offsets = memory.layout(types)
        cls.slots = dict(zip(cls.fields, zip(types, offsets, strict=True), strict=True))
    return cls.slots
