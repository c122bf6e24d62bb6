"""Each kind of expression, and tests that jump."""

import ast

from cardwright.compiler.ir import Instruction, const, op
from cardwright.compiler.lowering.builder import (
    NOTHING,
    Label,
    Value,
    bool_value,
    int_value,
    method_name,
)
from cardwright.compiler.lowering.builtins import item_of
from cardwright.compiler.lowering.methods import METHODS, Methods
from cardwright.compiler.lowering.operators import negated
from cardwright.compiler.source import line_of, quote
from cardwright.compiler.symbols import Builtin, Class, Function, Scope, Symbol, Variable
from cardwright.compiler.types import (
    BOOL,
    FLOAT,
    INT,
    NONE,
    Type,
    describe,
    holds,
    is_open,
    list_of,
    optional,
    required,
)
from cardwright.problems import suggest

_NO_YIELD = "A function cannot `yield`.", "Collect the values in a list, and return that."
_REFUSED: dict[type, tuple[str, str]] = {
    ast.GeneratorExp: ("This needs a list.", "Put the `for` in square brackets."),
    ast.Yield: _NO_YIELD,
    ast.YieldFrom: _NO_YIELD,
    ast.Await: ("A script has no `await`.", "Remove it: `choose` waits by itself."),
    ast.Starred: ("* can spread a list only inside [...].", "Remove it."),
    ast.Slice: ("A slice cannot stand here.", "Write items[start:stop]."),
}


class Expressions(Methods):
    def evaluate(self, node: ast.expr, want: Type | None = None) -> Value:
        line, self.line = self.line, line_of(node, self.line)
        self.count_work()
        method = getattr(self, method_name(type(node).__name__, "value"), None)
        if method is None:
            otherwise = f"{quote(node)} cannot stand here.", "Remove it."
            raise self.refusal(*_REFUSED.get(type(node), otherwise))
        if want and is_open(want) and required(want).kind != "callable":
            want = None
        value: Value = method(node, want)
        self.line = line
        type_ = self.types.resolve(value.type)
        return Value(value.code, type_, value.number, value.known, value.parts, node)

    def _constant_value(self, node: ast.Constant, want: Type | None) -> Value:
        if node.value is None:
            return NOTHING
        if isinstance(node.value, bool):
            return bool_value(node.value)
        if not isinstance(node.value, int | float | str):
            raise self.refusal(f"{quote(node)} is no value.", "Write a number, a text or None.")
        return self.literal(node.value)

    def _name_value(self, node: ast.Name, want: Type | None) -> Value:
        if node.id in self.set:
            return self.read_local(node.id)
        if symbol := self.symbol(node):
            return self._symbol_value(symbol, node, want)
        raise self.unknown_name(node.id)

    def _symbol_value(self, symbol: Symbol, node: ast.expr, want: Type | None) -> Value:
        if isinstance(symbol, Variable):
            return self.read_variable(symbol)
        if isinstance(symbol, Function):
            return self.function_value(node, symbol, want)
        if isinstance(symbol, Class) and symbol.members:
            table = self.unit.table(symbol.type, list(range(len(symbol.members))))
            return Value(const(table), list_of(symbol.type, "sequence"))
        if isinstance(symbol, Builtin) and want and required(want).kind == "callable":
            return self.function_value(node, None, want)
        fix = "Follow it with a dot and a name." if isinstance(symbol, Scope) else ""
        if isinstance(symbol, Class):
            fix = f"Use a variable that holds {describe(symbol.type)}, or make one with (...)."
        raise self.refusal(f"{quote(node)} is not a value.", fix or "Put brackets after it.")

    def _attribute_value(self, node: ast.Attribute, want: Type | None) -> Value:
        if symbol := self.symbol(node):
            return self._symbol_value(symbol, node, want)
        outer = self.symbol(node.value)
        if isinstance(outer, Scope):
            fix = suggest(node.attr, outer.visible()) or "Define it there."
            raise self.refusal(f"`{outer.module.name}` has no `{node.attr}`.", fix)
        if isinstance(outer, Class) and outer.members:
            if node.attr not in outer.members:
                fix = suggest(node.attr, outer.members) or "Add it to the class."
                raise self.refusal(f"{outer.name} has no `{node.attr}`.", fix)
            index = list(outer.members).index(node.attr)
            return Value(const(index), outer.type, index)
        return self.read_member(self.value(node.value), node)

    def _subscript_value(self, node: ast.Subscript, want: Type | None) -> Value:
        outer = self.pin(self.not_none(self.evaluate(node.value)))
        if not isinstance(node.slice, ast.Slice):
            return self.read_item(outer, self.value(node.slice), node)
        parts = (node.slice.lower, node.slice.upper, node.slice.step)
        if outer.type.kind == "tuple" and all(isinstance(p, ast.Constant | None) for p in parts):
            bounds = [getattr(part, "value", None) for part in parts]
            if all(isinstance(bound, int | None) for bound in bounds) and bounds[2] != 0:
                return self.tuple_of(self.parts(outer)[bounds[0] : bounds[1] : bounds[2]])
        return self.read_slice(outer, node.slice)

    def _call_value(self, node: ast.Call, want: Type | None) -> Value:
        match symbol := self.symbol(node.func):
            case Function():
                return self.call_function(symbol, node)
            case Class():
                return self.construct(symbol, node)
            case Builtin():
                return self.call_builtin(symbol, node, want)
        func = node.func
        if symbol or not isinstance(func, ast.Attribute):
            return self.call_indirectly(self.value(func), node)
        if isinstance(self.symbol(func.value), Scope | Class):
            return self.call_indirectly(self.value(func), node)
        return self.call_on(self.not_none(self.evaluate(func.value)), func, node, want)

    def call_on(
        self, this: Value, func: ast.Attribute, node: ast.Call, want: Type | None = None
    ) -> Value:
        if this.type.kind in METHODS:
            return self.call_method(this, func.attr, node, want)
        cls = this.type.of
        reads_list = func.attr in ("index", "count") and self.types.item(this.type)
        if reads_list and func.attr not in cls.methods | cls.fields:
            return self.call_method(self.as_list(this), func.attr, node, want)
        member = self.member(this, func)
        if isinstance(member, Function) and "property" not in member.marks:
            return self.call_function(member, node, this)
        return self.call_indirectly(self.read_member(this, func), node)

    def _lambda_value(self, node: ast.Lambda, want: Type | None) -> Value:
        return self.function_value(node, None, want)

    def _joinedstr_value(self, node: ast.JoinedStr, want: Type | None) -> Value:
        return self.formatted(node)

    def _namedexpr_value(self, node: ast.NamedExpr, want: Type | None) -> Value:
        value = self.pin(self.value(node.value, self.expected(node.target.id)))
        self.emit(Instruction("change", "here"))
        self.assign_name(node.target.id, value)
        return value

    # Operators

    def _binop_value(self, node: ast.BinOp, want: Type | None) -> Value:
        hint = want if item_of(want) else None
        left = self.evaluate(node.left, hint)
        if left.type.kind == "list" and isinstance(node.right, ast.List) and not node.right.elts:
            hint = left.type
        return self.binary(node.op, left, self.evaluate(node.right, hint))

    def _unaryop_value(self, node: ast.UnaryOp, want: Type | None) -> Value:
        if isinstance(node.op, ast.Not):
            return negated(self.condition(node.operand))
        value = self.number(self.evaluate(node.operand))
        if isinstance(node.op, ast.Invert):
            return self.in_range(op("xor", self.convert(value, INT).code, -1))
        if isinstance(node.op, ast.UAdd):
            return value
        if value.type == FLOAT:
            return Value(f"(f64.neg {value.code})", FLOAT)
        if value.number is None:
            return Value(op("sub", 0, value.code), INT)
        return int_value(-value.number)

    def _compare_value(self, node: ast.Compare, want: Type | None) -> Value:
        left, end = self.evaluate(node.left), self.label()
        for sign, operand in zip(node.ops, node.comparators, strict=True):
            if len(node.ops) == 1:
                if isinstance(sign, ast.In | ast.NotIn) and (test := self._in_range(left, operand)):
                    return test if isinstance(sign, ast.In) else negated(test)
                return self.compare(sign, left, self._operand(sign, operand, left))
            right = self.pin(self.evaluate(operand))
            with self.when(op("eqz", self.compare(sign, left, right).code)):
                self.jump_with(Value(const(0), BOOL), end)
            left = right
        self.jump_with(Value(const(1), BOOL), end)
        return self.merge(end, BOOL)

    def _in_range(self, number: Value, node: ast.expr) -> Value | None:
        if number.type != INT or not isinstance(node, ast.Call) or len(node.args) > 2:
            return None
        if self.builtin_name(node) != "range":
            return None
        start, stop, _ = self.range_limits(node)
        inside = op("ge_s", number.code, start.code), op("lt_s", number.code, stop.code)
        return Value(op("and", *inside), BOOL)

    def _operand(self, sign: ast.cmpop, node: ast.expr, left: Value) -> Value:
        if not isinstance(sign, ast.In | ast.NotIn):
            is_empty = isinstance(node, ast.List) and not node.elts
            return self.evaluate(node, left.type if is_empty else None)
        listed = node.elts if isinstance(node, ast.List | ast.Set) else []
        if 0 < len(listed) < 30 and not any(isinstance(item, ast.Starred) for item in listed):
            node = ast.Tuple(listed, ast.Load())
        return self.listed(node) if self.is_lazy(node) else self.evaluate(node)

    def _boolop_value(self, node: ast.BoolOp, want: Type | None) -> Value:
        if want == BOOL:
            return self.condition(node)
        stops_at, end = isinstance(node.op, ast.Or), self.label()
        for operand in node.values[:-1]:
            value, onward = self.pin(self.value(operand, want)), self.label()
            self._jump_on(self.truth(value), operand, onward, not stops_at)
            if stops_at:
                value = self.unwrapped(value)
            elif value.type.kind == "optional" and self.is_always_true(value.type.args[0]):
                value = NOTHING
            self.jump_with(value, end)
            self.place(onward)
            if self.dead:
                break
        else:
            self.jump_with(self.evaluate(node.values[-1], want), end)
        return self.merge(end, want)

    def _ifexp_value(self, node: ast.IfExp, want: Type | None) -> Value:
        otherwise, end, dead = self.label(), self.label(), self.dead
        self.jump_unless(node.test, otherwise)
        if dead:
            return self.evaluate(node.body, want)
        if not self.dead:
            self.jump_with(self.evaluate(node.body, want), end)
        self.place(otherwise)
        if not self.dead:
            self.jump_with(self.evaluate(node.orelse, want), end)
        return self.merge(end, want)

    def branch(self, node: ast.expr, label: Label, when: bool) -> None:
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            self.branch(node.operand, label, not when)
        elif isinstance(node, ast.BoolOp):
            stops_at, skip = isinstance(node.op, ast.Or), self.label()
            for operand in node.values[:-1]:
                self.branch(operand, label if stops_at == when else skip, stops_at)
                if self.dead:
                    break
            else:
                self.branch(node.values[-1], label, when)
            self.place(skip)
        elif isinstance(node, ast.IfExp):
            otherwise, end = self.label(), self.label()
            self.branch(node.test, otherwise, False)
            for operand in (node.body, node.orelse):
                if not self.dead:
                    self.branch(operand, label, when)
                self.jump(end)
                self.place(otherwise if operand is node.body else end)
        else:
            self._jump_on(self.truth(self.evaluate(node)), node, label, when)

    def _jump_on(self, truth: Value, node: ast.expr, label: Label, when: bool) -> None:
        if truth.known is not None:
            if truth.known == when:
                self.jump(label)
            return
        # The variable that is not None if the test comes out as `proves`.
        tested, proves = node, True
        match node:
            case ast.Compare(ops=[sign], comparators=[ast.Constant(value=None)]):
                tested, proves = node.left, isinstance(sign, ast.IsNot | ast.NotEq)
            case ast.Call(args=[first, _]) if self.builtin_name(node) == "isinstance":
                tested = first
        before, may_be_none = self.set, tested is not node or truth.node is None
        if may_be_none and proves == when:
            self.narrow(tested)
        self.jump(label, truth.code if when else op("eqz", truth.code))
        self.set = before
        if may_be_none and proves != when:
            self.narrow(tested)

    # Lists and the like

    def _item_type(self, items: list[Value], want: Type | None) -> Type:
        types = [item.type for item in items]
        if want and not holds(want, "unknown") and all(self.types.fits(t, want) for t in types):
            return want
        if (joined := self.types.join_all(types)) == NONE:
            return optional(self.unknown(items[0].node))
        if joined:
            return joined
        kinds = " and ".join(list(dict.fromkeys(map(describe, types)))[:3])
        fix = "Give all of them one type. A tuple, in round brackets, can mix types."
        raise self.refusal(f"These items mix {kinds}.", fix)

    def _list_value(self, node: ast.List, want: Type | None) -> Value:
        if not node.elts:
            return self.empty(node, want, "list")
        item = item_of(want)
        if any(isinstance(element, ast.Starred) for element in node.elts):
            made = self.empty(node, want, "list")
            for element in node.elts:
                if isinstance(element, ast.Starred):
                    self.extend_with(made, element.value)
                else:
                    self.append(made, self.list_item(element, item))
            return made
        items = [self.list_item(element, item) for element in node.elts]
        return self.new_list(list_of(self._item_type(items, item)), items)

    def _tuple_value(self, node: ast.Tuple, want: Type | None) -> Value:
        wants: list[Type | None] = [item_of(want)] * len(node.elts)
        if want and required(want).kind == "tuple" and len(required(want).args) == len(wants):
            wants = list(required(want).args)
        return self.tuple_of([self.evaluate(*pair) for pair in zip(node.elts, wants, strict=True)])

    def _set_value(self, node: ast.Set, want: Type | None) -> Value:
        items = [self.evaluate(element, item_of(want)) for element in node.elts]
        made = self.new_list(list_of(self._item_type(items, item_of(want)), "set"))
        for item in items:
            self.add_to_set(made, item)
        return made

    def _dict_value(self, node: ast.Dict, want: Type | None) -> Value:
        if not node.keys:
            return self.empty(node, want, "dict")
        wants = required(want).args if want and required(want).kind == "dict" else (None, None)
        keys, values = [], []
        for key, value in zip(node.keys, node.values, strict=True):
            if key is None:
                raise self.refusal("A dict cannot be spread with **.", "Copy it, then add to it.")
            keys.append(self.evaluate(key, wants[0]))
            values.append(self.evaluate(value, wants[1]))
        types = self._item_type(keys, wants[0]), self._item_type(values, wants[1])
        table = self.new_dict(Type("dict", types))
        for pair in zip(keys, values, strict=True):
            self.put(table, *pair)
        return table

    def _listcomp_value(self, node: ast.ListComp, want: Type | None) -> Value:
        item = item_of(want)
        return self.gather(self.generate(node, lambda: self.list_item(node.elt, item)), item)

    def _setcomp_value(self, node: ast.SetComp, want: Type | None) -> Value:
        item = item_of(want)
        source = self.generate(node, lambda: self.list_item(node.elt, item), any_order=True)
        return self.gather(source, item, "set")

    def _dictcomp_value(self, node: ast.DictComp, want: Type | None) -> Value:
        types = required(want).args if want and required(want).kind == "dict" else ()
        pair = ast.Tuple([node.key, node.value], ast.Load())
        source = self.generate(node, lambda: self.evaluate(pair, Type("tuple", types)))
        return self.gather_dict(node, source, want)
