"""Class statements to records, enums and additions to the library's classes."""

import ast

from cardwright.compiler import limits
from cardwright.compiler.annotations import constant, read_type
from cardwright.compiler.source import is_trusted, line_of, quote, text_of, without_docstring
from cardwright.compiler.symbols import Class, Field, Function, Scope
from cardwright.problems import suggest

_SPECIAL = ("__str__", "__repr__", "__iter__", "__post_init__")
# Beside `__iter__`, these may stand if they do what the compiler does in their place.
_FOR_PYTHON = {
    "__len__": "len({items})",
    "__bool__": "bool({items})",
    "__contains__": "{given} in {items}",
    "__getitem__": "{items}[{given}]",
}


def decorator_name(node: ast.expr) -> str:
    node = node.func if isinstance(node, ast.Call) else node
    return node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")


def read_function(scope: Scope, node: ast.FunctionDef, owner: Class | None = None) -> Function:
    marks = frozenset(map(decorator_name, node.decorator_list))
    if not scope.module.library:
        for decorator in node.decorator_list:
            is_property = owner and decorator_name(decorator) in ("property", "setter")
            if not is_property and not is_trusted(decorator):
                message = f"@{quote(decorator).strip('`')} cannot stand above this function."
                raise scope.refusal(decorator, message, "Remove it.")
    return Function(node.name, scope, line_of(node), node, owner, marks)


def read_heading(cls: Class) -> None:
    """Find out what kind of class it is, from its decorators and its base."""
    scope, node = cls.scope, cls.node
    for decorator in node.decorator_list:
        name = decorator_name(decorator)
        if name == "dataclass":
            if not scope.builtin(getattr(decorator, "func", decorator)):
                fix = "Add `from dataclasses import dataclass` at the top of the file."
                raise scope.refusal(decorator, "`dataclass` is not imported.", fix)
            cls.options.update(dataclass=True, eq=True)
            for keyword in getattr(decorator, "keywords", ()):
                known = keyword.arg in ("eq", "order", "frozen", "slots", "kw_only", "repr")
                if not known or (value := constant(scope, keyword.value)) is None:
                    fix = "It takes eq, order, frozen and kw_only, each True or False."
                    raise cls.refusal(f"@dataclass cannot take {quote(keyword)}.", fix)
                cls.options[keyword.arg] = bool(value)
        elif scope.module.library:
            cls.options[name] = True
        else:
            raise cls.refusal(f"@{name} cannot stand above a class.", "Remove it.")
    if len(node.bases) > 1 or node.keywords:
        raise cls.refusal("A class can name only one other in its brackets.", "Keep one.")
    if node.bases and (name := scope.builtin(node.bases[0])) in ("Enum", "IntEnum"):
        cls.members, cls.is_int = {}, name == "IntEnum"
    elif not node.bases and not cls.options and not scope.module.library:
        fix = "Write @dataclass on the line above it, and list its fields, as in `cost: int`."
        raise cls.refusal(f"The class {cls.name} must be a dataclass or an Enum.", fix)


def find_base(cls: Class) -> None:
    if not cls.node.bases or cls.members is not None:
        return
    named = cls.node.bases[0]
    base = cls.scope.meaning(named)
    if isinstance(base, Class) and base is not cls and base.node.bases and base.members is None:
        find_base(base)
        base = base.base
    if base is None and isinstance(named, ast.Name):
        fix = suggest(named.id, cls.scope.visible())
        if named.id in ("Enum", "IntEnum"):
            fix = f"Add `from enum import {named.id}` at the top of the file."
        raise cls.refusal(f"There is no class called `{named.id}`.", fix or "Import it.")
    if not isinstance(base, Class) or not base.options.get("extensible"):
        fix = "Make it a @dataclass of its own, with a field that holds the other."
        raise cls.refusal(f"A class cannot be built on {quote(named)}.", fix)
    cls.base = base


def read_body(cls: Class) -> None:
    scope, target = cls.scope, cls.base or cls
    body = without_docstring(cls.node.body)
    writable: list[object] = []
    for node in body:
        match node:
            case ast.Assign(targets=[ast.Name(id="__writable__")], value=ast.Tuple(elts=names)):
                writable = [constant(scope, name) for name in names]
    for node in body:
        match node:
            case ast.FunctionDef():
                _add_method(target, read_function(scope, node, target))
            case ast.Assign(targets=[ast.Name(id=name)]) if cls.members is not None:
                _add_member(cls, cls.members, name, node.value)
            case ast.AnnAssign(target=ast.Name(id=name)) if cls.members is None:
                may_write = not scope.module.library or name in writable
                field = Field(
                    name, scope, line_of(node), node.annotation, node.value, not cls.base, may_write
                )
                field.by_place = not cls.options.get("kw_only")
                _read_default(field)
                _claim(target, field)
                target.fields[name] = field
            case _ if scope.module.library or isinstance(node, ast.Pass):
                pass
            case ast.Assign(targets=[ast.Name(id=name)]):
                fix = f"Write, for example, `{name}: int = 0`."
                raise scope.refusal(node, f"The field `{name}` needs a type.", fix)
            case _:
                fix = "A class holds fields, as in `cost: int`, and functions."
                if cls.members is not None:
                    fix = "An Enum holds members, as in `RED = auto()`, and functions."
                raise scope.refusal(node, "This cannot stand in a class.", fix)
    if len(target.fields) > limits.FIELDS or len(cls.members or ()) > limits.FIELDS:
        raise cls.refusal(f"A class can have {limits.FIELDS:,} fields at most.", "Use a list.")
    if cls.members == {}:
        raise cls.refusal(f"{cls.name} has no members.", "Add one, as in `RED = auto()`.")


def _claim(cls: Class, member: Field | Function) -> None:
    if member.name in cls.fields or member.name in cls.methods:
        message = f"{cls.name} already has something called `{member.name}`."
        raise member.refusal(message, "Choose another name, or remove this one.")


def _read_default(field: Field) -> None:
    """Replace `field(...)` with the expression that gives the default."""
    call, scope = field.default, field.scope
    if not (isinstance(call, ast.Call) and scope.builtin(call.func) == "field"):
        if call and field.is_argument and not scope.module.library and not is_fixed(scope, call):
            fix = f"Write field(default_factory=lambda: {text_of(call)})."
            raise field.refusal(f"Every object would share this one `{field.name}`.", fix)
        return
    field.default = None
    for keyword in call.keywords:
        value = keyword.value
        if keyword.arg == "default":
            field.default = value
        elif keyword.arg == "default_factory" and isinstance(value, ast.Lambda):
            field.default = value.body
        elif keyword.arg == "default_factory":
            maker = value.value if isinstance(value, ast.Subscript) else value
            field.default = ast.copy_location(ast.Call(maker, [], []), call)
        elif keyword.arg == "init":
            field.is_argument &= bool(constant(scope, value))
        elif keyword.arg != "repr":
            raise field.refusal(f"field() cannot take {quote(keyword)}.", "Remove it.")


def is_fixed(scope: Scope, node: ast.expr) -> bool:
    """Whether a default is the same however often it is worked out."""
    if isinstance(node, ast.Tuple):
        return all(is_fixed(scope, item) for item in node.elts)
    if isinstance(node, ast.Attribute) and isinstance(scope.meaning(node.value), Class):
        return True
    if isinstance(node, ast.Name) or scope.meaning(node):
        return not getattr(scope.meaning(node), "rebound", False)
    return isinstance(node, ast.Constant | ast.Lambda) or constant(scope, node) is not None


def _add_member(cls: Class, members: dict[str, int | str], name: str, node: ast.expr) -> None:
    value = constant(cls.scope, node)
    if isinstance(node, ast.Call) and cls.scope.builtin(node.func) == "auto":
        value = max((v for v in members.values() if isinstance(v, int)), default=0) + 1
    kind = int if cls.is_int else type(next(iter(members.values()), value))
    if not isinstance(value, int | str) or type(value) is not kind or kind is bool:
        fix = "Give every member auto(), or a whole number each, or a text each."
        raise cls.scope.refusal(node, f"`{name}` cannot have the value {quote(node)}.", fix)
    if value == limits.LARGEST_INT + 1:
        raise cls.scope.refusal(node, "This number is too large.", "Start with a smaller one.")
    if name in members or value in members.values():
        fix = "Give each member a name and a value of its own."
        raise cls.scope.refusal(node, f"`{name}` repeats a member of {cls.name}.", fix)
    members[name] = value


def _only_hands_on(cls: Class, method: Function) -> bool:
    iterator, parameters = cls.methods.get("__iter__"), method.node.args.args
    if not (iterator and isinstance(iterator.formula, ast.Call) and method.formula and parameters):
        return False
    form, items = _FOR_PYTHON.get(method.name, ""), text_of(iterator.formula.args[0])
    return text_of(method.formula) == form.format(items=items, given=parameters[-1].arg)


def _add_method(cls: Class, method: Function) -> None:
    name, library = method.name, method.scope.module.library
    if "overload" in method.marks:
        return
    if name.startswith("__") and name not in _SPECIAL:
        cls.options["sized"] = cls.options.get("sized", False) or name == "__len__"
        if library or _only_hands_on(cls, method):
            return
        fix = "Give it an ordinary name, and call it by that."
        if name == "__init__":
            fix = "List the fields with their first values, as in `damage: int = 0`."
        raise method.refusal(f"A class cannot have `{name}`.", fix)
    if "setter" in method.marks:
        getter = cls.methods.get(name)
        if getter is None or "property" not in getter.marks or getter.scope is not method.scope:
            raise method.refusal(f"`{name}` is not a property.", "Put its @property above it.")
        getter.setter = method
        return
    _claim(cls, method)
    if name == "__iter__":
        returns = method.node.returns
        match method.formula, returns and read_type(method.scope, returns):
            case ast.Call(func=ast.Name(id="iter"), args=[_]), ("sequence", [item], _) if len(
                method.node.args.args
            ) == 1 and item.kind not in ("variable", "union", "any"):
                cls.item = item
            case _:
                fix = "Write `def __iter__(self) -> Iterator[int]: return iter(self.items)`."
                raise method.refusal("`__iter__` can only hand on a list.", fix)
    cls.methods[name] = method
