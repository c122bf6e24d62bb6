"""The built-in functions, and the library's primitives."""

import ast

from cardwright.compiler import limits, memory, primitives
from cardwright.compiler.ir import Instruction, const, get, has_result, op
from cardwright.compiler.lowering.builder import Value, bool_value, int_value
from cardwright.compiler.lowering.formatting import Formatting
from cardwright.compiler.lowering.loops import LAZY, Source
from cardwright.compiler.lowering.operators import TOO_LARGE, negated
from cardwright.compiler.lowering.values import SAY_TYPE, zero
from cardwright.compiler.source import quote
from cardwright.compiler.symbols import Builtin, Class, Parameter
from cardwright.compiler.types import (
    ACTION,
    BOOL,
    FLOAT,
    INT,
    LISTS,
    NEVER,
    STR,
    Type,
    is_pointer,
    is_whole,
    list_of,
    required,
)


def item_of(want: Type | None) -> Type | None:
    return required(want).args[0] if want and required(want).kind in LISTS else None


class Builtins(Formatting):
    def call_builtin(self, builtin: Builtin, node: ast.Call, want: Type | None) -> Value:
        name = builtin.name
        if builtin.primitive:
            return self._primitive(name, node)
        if name in LAZY and name != "range":
            message = f"{name}(...) can only be gone through."
            raise self.refusal(message, f"Write list({name}(...)) to keep it.")
        if method := getattr(self, f"_call_{name}", None):
            value: Value = method(node, want)
            return value
        raise self.refusal(f"`{name}` cannot be called here.", "Remove it.")

    def _primitive(self, name: str, node: ast.Call) -> Value:
        if name in primitives.HOST_ONLY:
            self.emit(Instruction("host"))
        if name in primitives.SIGNATURES:
            *types, result = primitives.SIGNATURES[name]
            parameters = [Parameter(f"value{i + 1}", type_) for i, type_ in enumerate(types)]
            given = self.arguments(name, parameters, node, {})
            values = [self.convert(given[p.name], p.type).code for p in parameters]
            inline = primitives.INLINE.get(name)
            code = inline.format(*values) if inline else self.runtime(name, *values)
            if has_result(result):
                return self.hold(code, result)
            self.do(code)
            if result == NEVER:
                self.leave("unreachable")
            return Value(const(0), result)
        if name == "pause":
            return self.call_routine(self.unit.pause, [])
        if name == "run":
            self.builtin_args(node, "function")
            function = self.pin(self.typed(node.args[0], ACTION))
            self.do(op("store", memory.PAUSED, 0))
        elif name == "resume":
            function = self.hold(self.runtime("rewind"))
        else:
            raise self.refusal(f"`{name}` cannot be called here.", "Remove it.")
        self.emit(Instruction("run", function.code, "", self.unit.dispatcher(ACTION), self.site()))
        return self.hold(f"(call $put_aside {function.code})", BOOL)

    def _only(self, node: ast.Call) -> Value:
        self.builtin_args(node, "value")
        return self.evaluate(node.args[0])

    def _call_len(self, node: ast.Call, want: Type | None) -> Value:
        return self.count(self._only(node))

    def _call_str(self, node: ast.Call, want: Type | None) -> Value:
        return self.text(self._only(node))

    def _call_repr(self, node: ast.Call, want: Type | None) -> Value:
        return self.text(self._only(node), plain=False)

    def _call_bool(self, node: ast.Call, want: Type | None) -> Value:
        self.builtin_args(node, "value")
        return self.condition(node.args[0])

    def condition(self, node: ast.expr) -> Value:
        """An expression's truth."""
        if not isinstance(node, ast.BoolOp | ast.IfExp):
            return self.truth(self.evaluate(node))
        untrue, end = self.label(), self.label()
        self.branch(node, untrue, False)
        self.jump_with(bool_value(True), end)
        self.place(untrue)
        self.jump_with(bool_value(False), end)
        return self.merge(end, BOOL)

    def _call_float(self, node: ast.Call, want: Type | None) -> Value:
        match node.args:
            case [ast.Constant(value="inf" | "-inf" as text)] if not node.keywords:
                return self.literal(float(text))
        return self.convert(self._only(node), FLOAT)

    def _rounded(self, value: Value, how: str) -> Value:
        value = self.number(value)
        if value.type != FLOAT:
            return value
        exact = self.hold(f"(f64.{how} {value.code})", FLOAT).code
        self.check(
            op("eqz", f"(f64.le (f64.abs {exact}) (f64.const {limits.LARGEST_INT}))"), TOO_LARGE
        )
        return self.hold(op("trunc_f64_s", exact))

    def _call_int(self, node: ast.Call, want: Type | None) -> Value:
        value = self.not_none(self._only(node))
        if value.type == STR:
            return self.prelude("number_in", value)
        return self._rounded(value, "trunc")

    def _call_round(self, node: ast.Call, want: Type | None) -> Value:
        return self._rounded(self._only(node), "nearest")

    def _call_abs(self, node: ast.Call, want: Type | None) -> Value:
        value = self.pin(self.number(self._only(node)))
        if value.type == FLOAT:
            return self.hold(f"(f64.abs {value.code})", FLOAT)
        code = value.code
        return self.hold(f"(select {op('sub', 0, code)} {code} {op('lt_s', code, 0)})")

    def _call_divmod(self, node: ast.Call, want: Type | None) -> Value:
        self.builtin_args(node, "number", "divisor", least=2)
        a, b = (self.pin(self.typed(arg, INT)) for arg in node.args)
        return self.tuple_of([self.binary(ast.FloorDiv(), a, b), self.binary(ast.Mod(), a, b)])

    def _call_isinstance(self, node: ast.Call, want: Type | None) -> Value:
        self.builtin_args(node, "value", "type", least=2)
        value = self.evaluate(node.args[0])
        if not self._is_instance(required(value.type), node.args[1]):
            return bool_value(False)
        return negated(self.is_none(value))

    def _is_instance(self, type_: Type, node: ast.expr) -> bool:
        if isinstance(node, ast.Tuple):
            return True in [self._is_instance(type_, inner) for inner in node.elts]
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitOr):
            return self._is_instance(type_, node.left) | self._is_instance(type_, node.right)
        if type_.kind == "unknown":
            raise self.refusal("There is no telling what this is.", SAY_TYPE)
        match self.symbol(node):
            case Class() as cls:
                return type_ == cls.type
            case Builtin(name="int"):
                return is_whole(type_)
            case Builtin(name="Enum"):
                return type_.kind == "enum"
            case Builtin(name="tuple"):
                return type_.kind in ("tuple", "row")
            case Builtin(name="bool" | "float" | "str" | "list" | "dict" | "set" as name):
                return type_.kind == name
        raise self.refusal(f"`isinstance` cannot test for {quote(node)}.", "Name a class.")

    # Those that go through things

    def unknown(self, key: object) -> Type:
        return self.types.resolve(Type("unknown", (), (key, self.context.inlined)))

    def empty(self, node: ast.AST, want: Type | None, kind: str) -> Value:
        """An empty list, set or dict. What it holds may show only later."""
        args = tuple(self.unknown((node, index)) for index in range(1 + (kind == "dict")))
        if want and (required(want).kind == kind or (kind != "dict" and item_of(want))):
            args = required(want).args
        type_ = self.types.resolve(Type(kind, args))
        return self.new_dict(type_) if kind == "dict" else self.new_list(type_)

    def _call_range(self, node: ast.Call, want: Type | None) -> Value:
        return self.listed(node)._replace(type=list_of(INT, "sequence"))

    def _call_list(self, node: ast.Call, want: Type | None) -> Value:
        items = self.builtin_args(node, "items", least=0)[0]
        return self.listed(items, item_of(want)) if items else self.empty(node, want, "list")

    def _call_tuple(self, node: ast.Call, want: Type | None) -> Value:
        made = self._call_list(node, want)
        return made._replace(type=list_of(made.type.args[0], "row"))

    def _call_set(self, node: ast.Call, want: Type | None) -> Value:
        if items := self.builtin_args(node, "items", least=0)[0]:
            return self.gather(self.source(items, any_order=True), item_of(want), "set")
        return self.empty(node, want, "set")

    def _call_dict(self, node: ast.Call, want: Type | None) -> Value:
        given = self.builtin_args(node, "pairs", least=0)[0]
        if given is None:
            return self.empty(node, want, "dict")
        if not self.is_lazy(given):
            value = self.not_none(self.value(given))
            if value.type.kind == "dict":
                return self.copy_dict(value)
            return self.gather_dict(node, self.over(node, self.value_cursor(value)), want)
        return self.gather_dict(node, self.source(given), want)

    def copy_dict(self, table: Value) -> Value:
        return self.new_object(table.type, [self.copy(self.column(table, i)) for i in (0, 1)])

    def gather_dict(self, node: ast.AST, source: Source, want: Type | None) -> Value:
        table = self.empty(node, want, "dict")

        def add(pair: Value) -> None:
            if pair.type.kind != "tuple" or len(pair.type.args) != 2:
                raise self.mismatch(pair, "a key and a value", "Each item")
            self.put(table, *self.parts(pair))

        source(add)
        return table._replace(type=self.types.resolve(table.type))

    def _call_sorted(self, node: ast.Call, want: Type | None) -> Value:
        key = self.builtin_args(node, "items", "*key=", "*reverse=")[1]
        items = self.listed(node.args[0], item_of(want), any_order=key is None)
        self.sort(items, node)
        return items

    def sort(self, items: Value, node: ast.Call) -> None:
        named = {keyword.arg: keyword.value for keyword in node.keywords}
        reverse = self.pin(self.condition(named.get("reverse", ast.Constant(False))))
        if "key" in named:
            # The keys come from a copy, so that working them out cannot change what is sorted.
            key, copied = self.key_function(named["key"]), self.copy(items)
            source = self.over(node, self.value_cursor(copied))
            keys = self.gather(lambda add: source(lambda item: add(key(item))))
        else:
            copied, keys = self.copy(items), self.copy(items)
        # It only moves the items, so one copy of its code serves for all that are laid out alike.
        words = list_of(STR if is_pointer(items.type.args[0]) else INT)
        self.prelude("sort", Value(items.code, words), Value(copied.code, words), keys, reverse)

    def _call_sum(self, node: ast.Call, want: Type | None) -> Value:
        start = self.builtin_args(node, "numbers", "start=")[1]
        source = self.source(node.args[0], any_order=True)
        first = self.number(self.evaluate(start), "`start`") if start else int_value(0)
        position, dead = len(self.code), self.dead
        totals: list[Value] = []

        def add(item: Value) -> None:
            item = self.number(item, "What `sum` adds")
            type_ = FLOAT if FLOAT in (item.type, first.type) else INT
            totals.append(Value(get(self.temporary(type_)), type_))
            self.do(self.binary(ast.Add(), totals[0], item).code, totals[0].local)

        source(add)
        if not dead:
            with self.back_at(position):
                self.do(self.convert(first, totals[0].type).code, totals[0].local)
        return totals[0]

    def _call_any(self, node: ast.Call, want: Type | None) -> Value:
        return self._search(node, stop_at=True)

    def _call_all(self, node: ast.Call, want: Type | None) -> Value:
        return self._search(node, stop_at=False)

    def _search(self, node: ast.Call, stop_at: bool) -> Value:
        self.builtin_args(node, "tests")
        given, end = node.args[0], self.label()
        if isinstance(given, ast.GeneratorExp):
            source = self.generate(given, lambda: self.condition(given.elt), any_order=True)
        else:
            source = self.source(given, any_order=True)
        result = self.hold(const(stop_at), BOOL)

        def test(item: Value) -> None:
            truth = self.truth(item)
            self.jump(end, truth.code if stop_at else op("eqz", truth.code))

        source(test)
        self.do(const(not stop_at), result.local)
        self.place(end)
        return result

    def _call_next(self, node: ast.Call, want: Type | None) -> Value:
        default = self.builtin_args(node, "x for x in items", "default")[1]
        if not isinstance(node.args[0], ast.GeneratorExp):
            fix = "Write next((x for x in items if ...), None), or items[0]."
            raise self.refusal("`next` needs a `for` in round brackets.", fix)
        source = self.source(node.args[0], want)
        otherwise = default and self.pin(self.evaluate(default, want))
        end = self.label()
        source(lambda item: self.jump_with(item, end))
        if otherwise:
            self.jump_with(otherwise, end)
        else:
            self.fault("`next` found nothing. Give it a default, as in next((...), None).")
        return self.merge(end, want)

    def _call_min(self, node: ast.Call, want: Type | None) -> Value:
        return self._extreme(node, "min", want)

    def _call_max(self, node: ast.Call, want: Type | None) -> Value:
        return self._extreme(node, "max", want)

    def _extreme(self, node: ast.Call, name: str, want: Type | None) -> Value:
        better = "lt" if name == "min" else "gt"
        if len(node.args) > 1:
            key = self.builtin_args(node, *["value"] * len(node.args), "*key=")[-1]
            default = None
            values = [self.pin(self.not_none(self.evaluate(arg))) for arg in node.args]
            type_ = self.types.join_all([value.type for value in values]) or values[0].type
            if type_ in (INT, FLOAT) and not key:
                return self._extreme_number(better, [self.convert(v, type_) for v in values])
            source = self.over(node, self.value_cursor(self.new_list(list_of(type_), values)))
        else:
            _, key, default = self.builtin_args(node, "items", "*key=", "*default=")
            source = self.source(node.args[0], any_order=key is None)
        otherwise = default and self.pin(self.evaluate(default, want))
        key_of, found = self.key_function(key), self.counter(const(0))
        position, dead = len(self.code), self.dead
        best: list[Value] = []

        def consider(item: Value) -> None:
            item = self.pin(self.as_object(item))
            pair = [item, self.pin(self.as_object(key_of(item)))]
            best.extend(Value(get(self.temporary(v.type)), v.type) for v in pair)
            skip = self.label()
            with self.when(get(found)):
                self.jump(skip, op("eqz", self.ordered(better, pair[1], best[1]).code))
            for held, value in zip(best, pair, strict=True):
                self.do(value.code, held.local)
            self.do(const(1), found)
            self.place(skip)

        source(consider)
        if not dead:
            with self.back_at(position):
                for held in best:
                    self.do(zero(held.type).code, held.local)
        if not otherwise:
            message = f"`{name}` was given nothing to choose from. Test first, or add default=0."
            self.check(op("eqz", get(found)), message)
            return best[0]
        end = self.label()
        with self.when(get(found)):
            self.jump_with(best[0], end)
        self.jump_with(otherwise, end)
        return self.merge(end, want)

    def _extreme_number(self, better: str, values: list[Value]) -> Value:
        best = values[0]
        for value in values[1:]:
            is_better = self.ordered(better, value, best).code
            best = self.hold(f"(select {value.code} {best.code} {is_better})", best.type)
        return best
