"""Reading and assigning variables: a function's own, and a module's."""

import ast

from cardwright.compiler.annotations import constant_of, declared_type
from cardwright.compiler.ir import Instruction, const, get, load, store
from cardwright.compiler.lowering.builder import Local, Value
from cardwright.compiler.lowering.operators import Operators
from cardwright.compiler.source import Refusal, is_trusted, quote
from cardwright.compiler.symbols import FUNCTION_NAMES, Builtin, Definition, Symbol, Variable
from cardwright.compiler.types import BOOL, NEVER, NONE, Type, holds, required
from cardwright.problems import suggest

_NO_WORLD = "A script reaches nothing outside its game. Remove it."
_INSTEAD = {
    "print": 'Use `log`, as in log("...").',
    "input": "Use `choose` to ask a player.",
    "map": "Write [f(x) for x in items].",
    "filter": "Write [x for x in items if ...].",
    "pow": "Write a ** b.",
    "type": "Give the objects a field that says what kind they are.",
    "frozenset": "Use set.",
    "iter": "Go through the list with `for`, or take its first item with [0].",
    "dataclass": "Add `from dataclasses import dataclass` at the top of the file.",
    "field": "Add `from dataclasses import field` at the top of the file.",
    **dict.fromkeys(("getattr", "setattr", "hasattr"), "Name the field, as in card.cost."),
    **dict.fromkeys(("open", "eval", "exec", "exit", "quit", "__import__"), _NO_WORLD),
    **{word.lower(): f"Write {word}." for word in ("True", "False", "None")},
}
_TESTED = Local(NONE)


def _path(node: ast.expr) -> str:
    """As ".card.host" for a field of a variable, and else empty."""
    path = ""
    while isinstance(node, ast.Attribute):
        path, node = f".{node.attr}{path}", node.value
    return f".{node.id}{path}" if path and isinstance(node, ast.Name) else ""


def _circular(variable: Variable) -> Refusal:
    message = f"`{variable.name}` is worked out from itself."
    return variable.refusal(message, "Give it a plain first value.")


class Variables(Operators):
    def is_local(self, name: str) -> bool:
        return name in self.set or name in self.context.names.assigned

    def symbol(self, node: ast.expr) -> Symbol | None:
        """What the expression names, if it is a module's name and not a value of the function's."""
        root = node
        while isinstance(root, ast.Attribute):
            root = root.value
        if not isinstance(root, ast.Name) or self.is_local(root.id):
            return None
        scope = self.context.scope
        symbol = scope.meaning(node)
        if self.in_library or is_trusted(node):
            return symbol
        if isinstance(symbol, Builtin) and symbol.primitive:
            exported = (s for s in scope.modules.values() if s.module.library and s.public)
            if not any(s.offers(symbol.name) and s.find(symbol.name) == symbol for s in exported):
                raise self.private(symbol.name)
        elif isinstance(symbol, Definition) and symbol.scope.module.library:
            if symbol.name.startswith("_"):
                raise self.private(symbol.name)
        elif isinstance(symbol, Variable) and symbol.rebound and root is node:
            home = symbol.scope.module.name
            if symbol.scope is not scope:
                message = f"`{root.id}` changes in `{home}`, and an imported name would not follow."
                raise self.refusal(message, f"Write `import {home}` and `{home}.{symbol.name}`.")
        return symbol

    def private(self, name: str) -> Refusal:
        message = f"`{name}` belongs to Cardwright's own workings."
        return self.refusal(message, "Use the names that the manual lists.")

    def unknown_name(self, name: str) -> Refusal:
        if name in self.context.names.assigned:
            if len(self.types.locals.get(name, ())) > 1:
                message = f"`{name}` may be unset here, or hold values of different types."
                return self.refusal(message, "Use a separate name for each type of value.")
            fix = "Give it a value before this line, whichever way the `if`s and loops go."
            if isinstance(self.context.scope.find(name), Variable):
                fix = f"To change the file's `{name}`, start the function with `global {name}`."
            return self.refusal(f"`{name}` may have no value yet.", fix)
        if name in _INSTEAD:
            return self.refusal(f"A script has no `{name}`.", _INSTEAD[name])
        own = {n for n in self.set if n[0] not in "?."}
        fix = suggest(name, own | self.context.scope.visible() | FUNCTION_NAMES)
        if not fix.startswith("Did"):
            fix = "Define it or import it. If it is a text, put it in quotation marks."
        return self.refusal(f"Nothing is called `{name}`.", fix)

    def read_local(self, name: str) -> Value:
        local = self.set[name]
        value = local.value or Value(get(local.name), self.types.resolve(local.type))
        if value.known is not None:
            value = value._replace(known=None)
        if name in self.context.names.walrus:
            value = self.pin(value)
        return self.unwrapped(value) if f"?{name}" in self.set else value

    def narrow(self, node: ast.expr) -> None:
        """Note that the variable, if this is one, is not None from here on."""
        node = node.target if isinstance(node, ast.NamedExpr) else node
        name = node.id if isinstance(node, ast.Name) else ""
        if name in self.set and self.set[name].type.kind == "optional":
            self.set = {**self.set, f"?{name}": self.set[name]}
        elif path := _path(node):
            self.set = {**self.set, path: _TESTED}

    def forget_fields(self, start: str = ".") -> None:
        if _TESTED in self.set.values():
            self.set = {name: v for name, v in self.set.items() if not name.startswith(start)}

    def list_item(self, node: ast.expr, want: Type | None) -> Value:
        """After `if card.host:`, a list of `card.host` holds cards. The item is checked anew."""
        value = self.evaluate(node, want)
        is_tested = _path(node) in self.set and (want is None or want.kind == "unknown")
        return self.not_none(value) if is_tested else value

    def bind(self, name: str, local: Local) -> None:
        self.forget_fields(f".{name}.")
        if self.set.get(name) is not local or f"?{name}" in self.set:
            self.set = {**self.set, name: local}
            self.set.pop(f"?{name}", None)

    def new_local(self, name: str, type_: Type) -> Local:
        self.types.count += 1
        local = Local(type_, self.types.count)
        self.types.locals.setdefault(name, []).append(local)
        return local

    def declare(self, name: str, type_: Type) -> None:
        known = self.types.locals.get(name, [])
        local = next((other for other in known if other.declared and other.type == type_), None)
        if local is None:
            local = self.new_local(name, type_)
            local.declared = True
        known = self.types.locals[name]
        known.insert(0, known.pop(known.index(local)))
        self.set = {key: v for key, v in self.set.items() if key not in (name, f"?{name}")}

    def expected(self, name: str) -> Type | None:
        """The type that the variable has had so far."""
        if name in self.context.names.shared:
            return self.variable_type(self.shared(name))
        local = self.set.get(name) or next(iter(self.types.locals.get(name, ())), None)
        if local and (local.declared or (name in self.set and local.type != BOOL)):
            return local.type
        return None

    def assign_name(self, name: str, value: Value, *, afresh: bool = False) -> None:
        if name in self.context.names.shared:
            self.write_variable(self.shared(name), value)
            return
        current = self.set.get(name)
        if (current and current.value) or name not in self.context.names.assigned:
            raise self.refusal(f"`{name}` cannot be given a value here.", "Use another name.")
        local = self._local_for(name, value.type, current, afresh)
        self.do(self.convert(value, local.type, f"`{name}`").code, local.name)
        self.bind(name, local)
        if value.type.kind not in ("optional", "none"):
            self.narrow(ast.Name(name))

    def _local_for(self, name: str, type_: Type, current: Local | None, afresh: bool) -> Local:
        """The variable that can hold this type, made wider if need be."""
        for local in filter(None, [current, *self.types.locals.get(name, ())]):
            local.type = self.types.resolve(local.type)
            if local.type == type_ or (local.declared and not afresh):
                return local
            if afresh and local is not current:
                continue
            if not local.declared and (joined := self.types.join(local.type, type_)):
                self.types.changed |= joined != local.type
                local.type = joined
                return local
            if local.declared and self.types.fits(type_, local.type):
                return local
        return self.new_local(name, type_)

    # A module's variables

    def shared(self, name: str) -> Variable:
        scope = self.context.scope
        symbol = scope.find(name)
        if isinstance(symbol, Variable) and (symbol.scope is scope or self.in_library):
            return symbol
        fix = f"Give it a first value outside any function, as in `{name} = 0`."
        raise self.refusal(f"This file has no variable of its own called `{name}`.", fix)

    def variable_type(self, variable: Variable) -> Type:
        types = self.unit.variable_types
        if variable not in types:
            if declared := declared_type(variable):
                types[variable] = declared
            else:
                self.unit.lower(self.unit.instance(variable))
        if variable not in types:
            raise _circular(variable)
        return types[variable]

    def _start(self, variable: Variable) -> None:
        if variable is not self.instance.source:
            place, routine = self.unit.places[variable], self.unit.instance(variable).routine
            self.emit(Instruction("start", str(place), "", routine, self.site()))

    def read_variable(self, variable: Variable) -> Value:
        if (fixed := constant_of(variable)) is not None:
            return self.literal(fixed)
        if variable is self.instance.source:
            raise _circular(variable)
        type_ = self.variable_type(variable)
        self._start(variable)
        return self.read(load(const(self.unit.address(variable))), type_)

    def write_variable(self, variable: Variable, value: Value) -> None:
        word = self.word(self.convert(value, self.variable_type(variable), f"`{variable.name}`"))
        self._start(variable)
        self.emit(Instruction("change"))
        self.do(store(self.unit.address(variable), 0, word))

    def first_value(self, variable: Variable) -> None:
        declared = declared_type(variable)
        value = self.evaluate(variable.value, declared)
        if not variable.name:
            return
        type_ = declared or value.type
        if not declared and self.types.changed:
            return
        if holds(type_, "unknown") or (required(type_) in (NONE, NEVER) and variable.rebound):
            example = "int | None" if type_ == NONE else str(type_).replace("...", "int")
            fix = f"Write, for example, `{variable.name}: {example} = {quote(variable.value)[1:]}."
            raise self.refusal(f"`{variable.name}` needs a type.", fix)
        self.unit.variable_types[variable] = type_
        self.write_variable(variable, value)
