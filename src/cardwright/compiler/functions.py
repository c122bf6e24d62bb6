"""The built-in functions, and the library's primitives."""

import ast

from cardwright.compiler import limits, memory, vectors
from cardwright.compiler.builder import Value, certain, whole
from cardwright.compiler.ir import Instruction, const, get, has_result, load, op
from cardwright.compiler.loops import LAZY, Source
from cardwright.compiler.operators import TOO_LARGE, negated
from cardwright.compiler.source import quote
from cardwright.compiler.symbols import Builtin, Class, Parameter
from cardwright.compiler.texts import Texts
from cardwright.compiler.types import (
    ACTION,
    BOOL,
    FLOAT,
    INT,
    LISTS,
    NEVER,
    NONE,
    STR,
    Type,
    is_pointer,
    is_whole,
    list_of,
    required,
)
from cardwright.compiler.values import SAY_TYPE, Arms, zero

# Those that the runtime has: their parameters, then their result. The last few are the prelude's.
_RUNTIME: dict[str, tuple[Type, ...]] = {
    "fail": (STR, NEVER),
    "random_below": (INT, INT, INT, INT, INT),
    "restart": (NONE,),
    "memory_is_untidy": (BOOL,),
    "collect": (NONE,),
    "take_steps": (INT,),
    "read_input": (INT, INT),
    "write_output": (INT, NONE),
    "save_state": (INT, NONE),
    "restore_state": (INT, NONE),
    "mix": (INT, INT, INT),
    "text_key": (STR, INT),
    "cell": (INT, INT),
    "set_cell": (INT, INT, NONE),
    "float_cell": (INT, FLOAT),
    "set_float_cell": (INT, FLOAT, NONE),
    "clear_vector": (INT, NONE),
    "set_component": (INT, INT, FLOAT, NONE),
    "add_vector": (INT, INT, FLOAT, NONE),
    "dot": (INT, INT, FLOAT),
    "keep_larger": (INT, INT, NONE),
    "add_where_equal": (INT, INT, INT, INT, NONE),
    "rectify": (INT, INT, NONE),
    "add_where_positive": (INT, INT, INT, NONE),
    "add_product": (INT, INT, INT, NONE),
    "add_product_gradients": (INT, INT, INT, INT, NONE),
    "byte_count": (STR, INT),
    "byte_at": (STR, INT, INT),
    "bytes_between": (STR, INT, INT, STR),
    "join_texts": (STR, list_of(STR), STR),
}


def item_of(want: Type | None) -> Type | None:
    return required(want).args[0] if want and required(want).kind in LISTS else None


class Functions(Texts):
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
        if name in ("restart", "collect", "run", "resume", "save_state", "restore_state"):
            self.emit(Instruction("host"))
        if name in _RUNTIME:
            *types, result = _RUNTIME[name]
            parameters = [Parameter(f"value{i + 1}", type_) for i, type_ in enumerate(types)]
            given = self.arguments(name, parameters, node, {})
            values = [self.convert(given[p.name], p.type).code for p in parameters]
            if name == "byte_count":
                return self.hold(load(values[0], 4))
            if name == "byte_at":
                return self.hold(op("load8_u offset=8", op("add", *values)))
            inline = vectors.INLINE.get(name)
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
            self.spread(node, "function")
            function = self.pin(self.typed(node.args[0], ACTION))
        elif name == "resume":
            function = self.hold(self.runtime("rewind"))
        else:
            raise self.refusal(f"`{name}` cannot be called here.", "Remove it.")
        if name == "run":
            self.do(op("store", memory.PAUSED, 0))
        self.emit(Instruction("run", function.code, "", self.unit.dispatcher(ACTION), self.site()))
        return self.hold(f"(call $put_aside {function.code})", BOOL)

    def _only(self, node: ast.Call) -> Value:
        self.spread(node, "value")
        return self.loose(node.args[0])

    def _call_len(self, node: ast.Call, want: Type | None) -> Value:
        return self.count(self._only(node))

    def _call_str(self, node: ast.Call, want: Type | None) -> Value:
        return self.text(self._only(node))

    def _call_repr(self, node: ast.Call, want: Type | None) -> Value:
        return self.text(self._only(node), plain=False)

    def _call_bool(self, node: ast.Call, want: Type | None) -> Value:
        self.spread(node, "value")
        return self.condition(node.args[0])

    def condition(self, node: ast.expr) -> Value:
        """An expression's truth."""
        if not isinstance(node, ast.BoolOp | ast.IfExp):
            return self.truth(self.loose(node))
        arms: Arms = []
        untrue, end = self.label(), self.label()
        self.branch(node, untrue, False)
        self.arm(arms, certain(True), end)
        self.place(untrue)
        self.arm(arms, certain(False), end)
        return self.merge(arms, end, BOOL)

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
        value = self.present(self._only(node))
        return (
            self.helper("number_in", value) if value.type == STR else self._rounded(value, "trunc")
        )

    def _call_round(self, node: ast.Call, want: Type | None) -> Value:
        return self._rounded(self._only(node), "nearest")

    def _call_abs(self, node: ast.Call, want: Type | None) -> Value:
        value = self.pin(self.number(self._only(node)))
        if value.type == FLOAT:
            return self.hold(f"(f64.abs {value.code})", FLOAT)
        code = value.code
        return self.hold(f"(select {op('sub', 0, code)} {code} {op('lt_s', code, 0)})")

    def _call_divmod(self, node: ast.Call, want: Type | None) -> Value:
        self.spread(node, "number", "divisor", least=2)
        a, b = (self.pin(self.typed(arg, INT)) for arg in node.args)
        return self.tuple_of([self.binary(ast.FloorDiv(), a, b), self.binary(ast.Mod(), a, b)])

    def _call_isinstance(self, node: ast.Call, want: Type | None) -> Value:
        self.spread(node, "value", "type", least=2)
        value = self.loose(node.args[0])
        if not self._is_instance(required(value.type), node.args[1]):
            return certain(False)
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
        items = self.spread(node, "items", least=0)[0]
        return self.listed(items, item_of(want)) if items else self.empty(node, want, "list")

    def _call_tuple(self, node: ast.Call, want: Type | None) -> Value:
        made = self._call_list(node, want)
        return made._replace(type=list_of(made.type.args[0], "row"))

    def _call_set(self, node: ast.Call, want: Type | None) -> Value:
        if items := self.spread(node, "items", least=0)[0]:
            return self.gather(self.source(items, any_order=True), item_of(want), "set")
        return self.empty(node, want, "set")

    def _call_dict(self, node: ast.Call, want: Type | None) -> Value:
        given = self.spread(node, "pairs", least=0)[0]
        if given is None:
            return self.empty(node, want, "dict")
        if not self.is_lazy(given):
            value = self.present(self.value(given))
            if value.type.kind == "dict":
                return self.copy_dict(value)
            cursor = self.value_cursor(value)
            return self.gather_dict(node, lambda body: self.repeat(node, cursor, body), want)
        return self.gather_dict(node, self.source(given), want)

    def copy_dict(self, table: Value) -> Value:
        return self.new_object(table.type, [self.copy(self.column(table, i)) for i in (0, 1)])

    def gather_dict(self, node: ast.AST, source: Source, want: Type | None) -> Value:
        table = self.empty(node, want, "dict")

        def add(pair: Value) -> None:
            if pair.type.kind != "tuple" or len(pair.type.args) != 2:
                raise self.wrong(pair, "a key and a value", "Each item")
            self.put(table, *self.parts(pair))

        source(add)
        return table._replace(type=self.types.resolve(table.type))

    def _call_sorted(self, node: ast.Call, want: Type | None) -> Value:
        key = self.spread(node, "items", "*key=", "*reverse=")[1]
        items = self.listed(node.args[0], item_of(want), any_order=key is None)
        self.sort(items, node)
        return items

    def sort(self, items: Value, node: ast.Call) -> None:
        named = {keyword.arg: keyword.value for keyword in node.keywords}
        reverse = self.pin(self.condition(named.get("reverse", ast.Constant(False))))
        if "key" in named:
            # The keys come from a copy, so that working them out cannot change what is sorted.
            key, copied = self.key_function(named["key"]), self.copy(items)
            cursor = self.value_cursor(copied)
            keys = self.gather(lambda add: self.repeat(node, cursor, lambda item: add(key(item))))
        else:
            copied, keys = self.copy(items), self.copy(items)
        # It only moves the items, so one copy of its code serves for all that are laid out alike.
        words = list_of(STR if is_pointer(items.type.args[0]) else INT)
        self.helper("sort", Value(items.code, words), Value(copied.code, words), keys, reverse)

    def _call_sum(self, node: ast.Call, want: Type | None) -> Value:
        start = self.spread(node, "numbers", "start=")[1]
        source = self.source(node.args[0], any_order=True)
        first = self.number(self.loose(start), "`start`") if start else whole(0)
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
        self.spread(node, "tests")
        given, end = node.args[0], self.label()
        if isinstance(given, ast.GeneratorExp):
            source = self.generate(given, lambda: self.condition(given.elt), any_order=True)
        else:
            source = self.source(given, any_order=True)
        result = self.counter(const(int(stop_at)))

        def test(item: Value) -> None:
            truth = self.truth(item)
            self.jump(end, truth.code if stop_at else op("eqz", truth.code))

        source(test)
        self.do(const(int(not stop_at)), result)
        self.place(end)
        return Value(get(result), BOOL)

    def _call_next(self, node: ast.Call, want: Type | None) -> Value:
        default = self.spread(node, "x for x in items", "default")[1]
        if not isinstance(node.args[0], ast.GeneratorExp):
            fix = "Write next((x for x in items if ...), None), or items[0]."
            raise self.refusal("`next` needs a `for` in round brackets.", fix)
        source = self.source(node.args[0], want)
        otherwise = default and self.pin(self.loose(default, want))
        arms: Arms = []
        end = self.label()
        source(lambda item: self.arm(arms, item, end))
        if otherwise:
            self.arm(arms, otherwise, end)
        else:
            self.fault("`next` found nothing. Give it a default, as in next((...), None).")
        return self.merge(arms, end, want)

    def _call_min(self, node: ast.Call, want: Type | None) -> Value:
        return self._extreme(node, "min", want)

    def _call_max(self, node: ast.Call, want: Type | None) -> Value:
        return self._extreme(node, "max", want)

    def _extreme(self, node: ast.Call, name: str, want: Type | None) -> Value:
        better = "lt" if name == "min" else "gt"
        if len(node.args) > 1:
            key, default = self.spread(node, *["value"] * len(node.args), "*key=")[-1], None
            values = [self.pin(self.present(self.loose(arg))) for arg in node.args]
            type_ = self.types.join_all([value.type for value in values]) or values[0].type
            if type_ in (INT, FLOAT) and not key:
                return self._extreme_number(better, [self.convert(v, type_) for v in values])
            cursor = self.value_cursor(self.new_list(list_of(type_), values))
            source: Source = lambda body: self.repeat(node, cursor, body)  # noqa: E731
        else:
            _, key, default = self.spread(node, "items", "*key=", "*default=")
            source = self.source(node.args[0], any_order=key is None)
        otherwise = default and self.pin(self.loose(default, want))
        key_of, found = self.key_function(key), self.counter(const(0))
        position, dead = len(self.code), self.dead
        best: list[Value] = []

        def consider(item: Value) -> None:
            item = self.pin(self.solid(item))
            pair = [item, self.pin(self.solid(key_of(item)))]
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
        arms: Arms = []
        end = self.label()
        with self.when(get(found)):
            self.arm(arms, best[0], end)
        self.arm(arms, otherwise, end)
        return self.merge(arms, end, want)

    def _extreme_number(self, better: str, values: list[Value]) -> Value:
        best = values[0]
        for value in values[1:]:
            is_better = self.ordered(better, value, best).code
            best = self.hold(f"(select {value.code} {best.code} {is_better})", best.type)
        return best
