"""Arithmetic and comparisons."""

import ast

from cardwright.compiler import limits, memory
from cardwright.compiler.annotations import fold
from cardwright.compiler.ir import const, get, op
from cardwright.compiler.lowering.builder import Value, bool_value, int_value
from cardwright.compiler.lowering.values import SAY_TYPE, Values, subject
from cardwright.compiler.source import text_of
from cardwright.compiler.symbols import Class, Parameter
from cardwright.compiler.types import (
    BOOL,
    FLOAT,
    INT,
    NONE,
    STR,
    Type,
    describe,
    holds,
    is_number,
    list_of,
    required,
)
from cardwright.compiler.unit import formula

_LARGEST = limits.LARGEST_INT
TOO_LARGE = f"A number grew too large. Whole numbers go from -{_LARGEST:,} to {_LARGEST:,}."
_BY_ZERO = "This divides by zero. Test the divisor first."
_NAMES: dict[type, str] = {
    **{ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.Div: "div"},
    **{ast.BitAnd: "and", ast.BitOr: "or", ast.BitXor: "xor"},
}
_ORDERS: dict[type, str] = {ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt", ast.GtE: "ge"}
_SET_HELPERS: dict[type, str] = {ast.BitOr: "union", ast.BitAnd: "common", ast.Sub: "difference"}


def negated(truth: Value) -> Value:
    if truth.known is not None:
        return bool_value(not truth.known)
    return Value(op("eqz", truth.code), BOOL)


def _wide(value: Value) -> str:
    return f"(i64.extend_i32_s {value.code})"


class Operators(Values):
    def binary(self, sign: ast.operator, a: Value, b: Value) -> Value:
        a, b = self.not_none(a), self.not_none(b)
        if is_number(a.type) and is_number(b.type):
            if a.type == b.type == BOOL and isinstance(sign, ast.BitAnd | ast.BitOr | ast.BitXor):
                return Value(op(_NAMES[type(sign)], a.code, b.code), BOOL)
            a, b = self.pin(self.number(a)), self.pin(self.number(b))
            if FLOAT in (a.type, b.type) or isinstance(sign, ast.Div):
                return self._decimal(sign, a, b)
            folded = fold(sign, a.number, b.number)
            return self._integer(sign, a, b) if folded is None else int_value(folded)
        if isinstance(sign, ast.Mult) and is_number(a.type):
            a, b = b, a
        match sign, a.type.kind, b.type.kind:
            case ast.Add(), "str", "str":
                return self.hold(self.runtime("concat", a.code, b.code), STR)
            case ast.Mult(), "str", "int" | "bool":
                return self.prelude("repeat_text", a, b)
            case ast.Mult(), "list", "int" | "bool":
                return self.prelude("repeat", a, b)
            case ast.Add(), "tuple", "tuple":
                return self.tuple_of(self.parts(a) + self.parts(b))
            case _, "set", "set" if type(sign) in _SET_HELPERS:
                b = self.convert(b, a.type)
                made = self.prelude(_SET_HELPERS[type(sign)], self.as_list(a), self.as_list(b))
                return made._replace(type=a.type)
            case ast.Add(), _, _ if self.types.item(a.type) and self.types.item(b.type):
                return self._joined(a, b)
        fix = "Use it between two numbers."
        if holds(a.type, "unknown") or holds(b.type, "unknown"):
            fix = SAY_TYPE
        elif STR in (a.type, b.type):
            fix = 'To put a value in a text, write f"... {value}".'
        elif a.type.kind == "list":
            fix = "Use .append(item) to add one item, and .remove(item) to take one out."
        text = text_of(ast.BinOp(ast.Name(""), sign, ast.Name(""))).strip()
        raise self.refusal(f"{text} cannot join {describe(a.type)} and {describe(b.type)}.", fix)

    def _joined(self, a: Value, b: Value) -> Value:
        kind = "row" if a.type.kind in ("row", "tuple") else "list"
        a, b = self.as_list(a), self.as_list(b)
        item = self.types.join(a.type.args[0], b.type.args[0]) or a.type.args[0]
        if self.types.resolve(a.type) == self.types.resolve(b.type):
            return self.hold(self.runtime("join", a.code, b.code), list_of(item, kind))
        made = self.new_list(list_of(item))
        self.extend(made, a)
        self.extend(made, b)
        return made._replace(type=list_of(item, kind))

    def extend(self, items: Value, more: Value) -> None:
        if self.types.same(items.type.args[0], more.type.args[0]):
            self.do(self.runtime("extend", items.code, more.code))
        elif self.types.fits(more.type.args[0], items.type.args[0]):
            self.prelude("extend", items, more)
        else:
            raise self.mismatch(more, describe(items.type), "What is added")

    def _integer(self, sign: ast.operator, a: Value, b: Value) -> Value:
        name = _NAMES.get(type(sign), "")
        if name and self.context.scope.module.unchecked:
            return self.hold(op(name, a.code, b.code))
        if isinstance(sign, ast.Add | ast.Sub) and b.number is not None:
            step = b.number if name == "add" else -b.number
            edge = ("gt_s", _LARGEST - step) if step >= 0 else ("lt_s", -_LARGEST - step)
            self.check(op(edge[0], a.code, edge[1]), TOO_LARGE)
            return self.hold(op("add", a.code, step))
        if isinstance(sign, ast.Add | ast.Sub | ast.Mult):
            exact = f"(i64.add (i64.{name} {_wide(a)} {_wide(b)}) (i64.const {_LARGEST}))"
            self.check(f"(i64.gt_u {exact} (i64.const {2 * _LARGEST}))", TOO_LARGE)
            return self.hold(op(name, a.code, b.code))
        if name:
            return self.in_range(op(name, a.code, b.code))
        if isinstance(sign, ast.FloorDiv | ast.Mod):
            return self._divide(isinstance(sign, ast.Mod), a, b)
        if isinstance(sign, ast.Pow):
            return self.prelude("power", a, b)
        if isinstance(sign, ast.MatMult):
            raise self.refusal("The language has no @ between numbers.", "Multiply with *.")
        self.check(op("lt_s", b.code, 0), "A number cannot be shifted by less than 0.")
        places = self.hold(f"(select {b.code} {const(31)} {op('lt_s', b.code, 31)})")
        if isinstance(sign, ast.RShift):
            return self.hold(op("shr_s", a.code, places.code))
        shifted = self.in_range(op("shl", a.code, places.code))
        self.check(op("ne", op("shr_s", shifted.code, places.code), a.code), TOO_LARGE)
        return shifted

    def in_range(self, code: str) -> Value:
        result = self.hold(code)
        self.check(op("eq", result.code, memory.NO_NUMBER), TOO_LARGE)
        return result

    def _divide(self, remainder: bool, a: Value, b: Value) -> Value:
        if b.number and b.number > 0 and b.number.bit_count() == 1:
            if remainder:
                return self.hold(op("and", a.code, b.number - 1))
            return self.hold(op("shr_s", a.code, b.number.bit_length() - 1))
        if not b.number:
            self.check(op("eqz", b.code), _BY_ZERO)
        rest = self.hold(op("rem_s", a.code, b.code)).code
        # WebAssembly rounds towards zero, and Python rounds down.
        is_off = op("and", op("ne", rest, 0), op("lt_s", op("xor", rest, b.code), 0))
        if remainder:
            return self.hold(op("add", rest, f"(select {b.code} {const(0)} {is_off})"))
        return self.hold(op("sub", op("div_s", a.code, b.code), is_off))

    def _decimal(self, sign: ast.operator, a: Value, b: Value) -> Value:
        x, y = self.convert(a, FLOAT).code, self.convert(b, FLOAT).code
        if isinstance(sign, ast.Pow) and b.number == 2:
            return self.hold(f"(f64.mul {x} {x})", FLOAT)
        if isinstance(sign, ast.Pow) and y == self.literal(0.5).code:
            self.check(f"(f64.lt {x} (f64.const 0))", "A number below 0 has no square root.")
            return self.hold(f"(f64.sqrt {x})", FLOAT)
        if not isinstance(sign, ast.Add | ast.Sub | ast.Mult | ast.Div):
            message = "Decimal numbers take only +, -, *, /, ** 2 and ** 0.5."
            raise self.refusal(message, "Make it a whole number first, with int() or round().")
        if isinstance(sign, ast.Div):
            self.check(f"(f64.eq {y} (f64.const 0))", _BY_ZERO)
        return self.hold(f"(f64.{_NAMES[type(sign)]} {x} {y})", FLOAT)

    # Comparisons

    def compare(self, sign: ast.cmpop, a: Value, b: Value) -> Value:
        if isinstance(sign, ast.Eq | ast.NotEq):
            result = self.equal(a, b)
        elif isinstance(sign, ast.Is | ast.IsNot):
            result = self._identical(a, b)
        elif isinstance(sign, ast.In | ast.NotIn):
            result = self.contains(b, a)
        else:
            return self.ordered(_ORDERS[type(sign)], a, b)
        return negated(result) if isinstance(sign, ast.NotEq | ast.IsNot | ast.NotIn) else result

    def _identical(self, a: Value, b: Value) -> Value:
        if NONE in (a.type, b.type):
            return self.equal(a, b)
        type_ = required(a.type)
        if type_.kind not in ("record", "enum", "bool", "list", "dict", "set", "callable"):
            raise self.refusal(f"`is` cannot compare {describe(type_)}.", "Write == or !=.")
        if not self.types.same(type_, required(b.type)):
            raise self._never_equal(a, b)
        return Value(op("eq", a.code, b.code), BOOL)

    def _never_equal(self, a: Value, b: Value) -> Exception:
        message = (
            f"{subject(a)} is {describe(a.type)} and {subject(b)} is {describe(b.type)},"
            " so they are never equal."
        )
        fix = "Compare two values of the same type."
        for one, other in ((a, b), (b, a)):
            if required(one.type).kind in ("record", "enum") and other.type == STR:
                fix = "Compare one of its fields, such as `.name`, with the text."
        return self.refusal(message[0].upper() + message[1:], fix)

    def is_plain(self, type_: Type) -> bool:
        """Whether two values of this type are equal just when their words are."""
        type_ = required(type_)
        if type_.kind == "record":
            return not type_.of.options.get("eq")
        return type_.kind in ("int", "bool", "enum", "callable", "none")

    def equal(self, a: Value, b: Value) -> Value:
        if NONE in (a.type, b.type):
            return self.is_none(b if a.type == NONE else a)
        x, y = required(a.type), required(b.type)
        if (x == y and self.is_plain(x)) or {x, y} == {INT, BOOL}:
            return Value(op("eq", a.code, b.code), BOOL)
        a, b = self.pin(a), self.pin(b)
        if (x, y) != (a.type, b.type):
            missing = self.is_none(a).code, self.is_none(b).code
            result = self.hold(op("and", *missing), BOOL)
            with self.when(op("eqz", op("or", *missing))):
                self.do(self.equal(self.unwrapped(a), self.unwrapped(b)).code, result.local)
            return result
        if is_number(x) and is_number(y) and not x.kind == y.kind == "enum":
            return self._compare_numbers("eq", a, b)
        if x == y == STR:
            return self._equal_texts(a, b)
        if x.kind == y.kind == "tuple" and len(x.args) == len(y.args):
            return self._equal_parts(self.parts(a), self.parts(b))
        if x == y and x.kind == "record":
            return self._equal_records(x.of, a, b)
        if x.kind == y.kind == "dict" and self.types.same(x, y):
            columns = [self.column(table, index) for table in (a, b) for index in (0, 1)]
            return self.prelude("equal_dicts", *columns)
        if x.kind == y.kind == "set":
            return self.prelude("equal_sets", self.as_list(a), self.as_list(b))
        if {x.kind, y.kind} in ({"list"}, {"row"}, {"row", "tuple"}, {"tuple"}, {"sequence"}):
            a, b = self.as_list(a), self.as_list(b)
            if self.types.join(a.type.args[0], b.type.args[0]):
                return self.prelude("equal_lists", a, b)
        raise self._never_equal(a, b)

    def _equal_texts(self, a: Value, b: Value) -> Value:
        result = self.hold(op("eq", a.code, b.code), BOOL)
        # Constant texts are interned, and only an address in the state has that bit.
        with self.when(op("ge_u", op("or", a.code, b.code), memory.STATE)):
            self.do(op("eqz", self.runtime("compare_texts", a.code, b.code)), result.local)
        return result

    def _equal_parts(self, ours: list[Value], theirs: list[Value]) -> Value:
        result, end = self.hold(const(1), BOOL), self.label()
        for a, b in zip(ours, theirs, strict=True):
            self.do(self.equal(a, b).code, result.local)
            self.jump(end, op("eqz", result.code))
        self.place(end)
        return result

    def _equal_records(self, cls: Class, a: Value, b: Value) -> Value:
        if cls not in self.unit.made:
            same = " and ".join(f"a.{name} == b.{name}" for name in cls.fields) or "True"
            body = ast.parse(f"a is b or ({same})", mode="eval").body
            parameters = [Parameter("a", cls.type), Parameter("b", cls.type)]
            prelude = self.unit.declarations.prelude
            self.unit.made[cls] = formula("==", prelude, 1, parameters, BOOL, body)
        return self.invoke(self.unit.made[cls], a, b)

    def _compare_numbers(self, name: str, a: Value, b: Value) -> Value:
        if FLOAT in (a.type, b.type):
            x, y = self.convert(a, FLOAT).code, self.convert(b, FLOAT).code
            return Value(f"(f64.{name} {x} {y})", BOOL)
        name = name if name == "eq" else f"{name}_s"
        return Value(op(name, self.number(a).code, self.number(b).code), BOOL)

    def ordered(self, name: str, a: Value, b: Value) -> Value:
        a, b = self.not_none(a), self.not_none(b)
        x, y = a.type, b.type
        if is_number(x) and is_number(y):
            return self._compare_numbers(name, a, b)
        if x == y == STR:
            difference = self.runtime("compare_texts", a.code, b.code)
            return self.hold(op(f"{name}_s", difference, 0), BOOL)
        if x.kind == y.kind == "tuple":
            return self._ordered_parts(name, self.parts(a), self.parts(b))
        if x == y and x.kind == "record" and x.of.options.get("order"):
            fields = [[self.field(value, name) for name in x.of.fields] for value in (a, b)]
            return self._ordered_parts(name, *fields)
        if {x.kind, y.kind} in ({"list"}, {"row"}, {"row", "tuple"}):
            order = self.prelude("compare_lists", self.as_list(a), self.as_list(b))
            return Value(op(f"{name}_s", order.code, 0), BOOL)
        if x.kind == y.kind == "set" and name in ("le", "ge"):
            small, large = (a, b) if name == "le" else (b, a)
            return self.prelude("is_subset", self.as_list(small), self.as_list(large))
        fix = "Compare numbers or texts. For sorted, min and max, add key=lambda x: x.some_field."
        message = f"There is no telling whether {describe(x)} comes before {describe(y)}."
        raise self.refusal(message, SAY_TYPE if "unknown" in (x.kind, y.kind) else fix)

    def _ordered_parts(self, name: str, ours: list[Value], theirs: list[Value]) -> Value:
        result, end = self.temporary(BOOL), self.label()
        for a, b in zip(ours, theirs, strict=False):
            with self.when(op("eqz", self.equal(a, b).code)):
                self.do(self.ordered(name, a, b).code, result)
                self.jump(end)
        self.do(op(f"{name}_s", len(ours), len(theirs)), result)
        self.place(end)
        return Value(get(result), BOOL)

    def contains(self, holder: Value, item: Value) -> Value:
        holder = self.not_none(holder)
        if holder.type == STR:
            part = self.convert(item, STR, "What is looked for in a text")
            place = self.prelude("find_text", holder, part, int_value(0))
            return Value(op("ge_s", place.code, 0), BOOL)
        if holder.type.kind == "tuple":
            item, result, end = self.pin(item), self.hold(const(0), BOOL), self.label()
            for part in self.parts(holder):
                self.do(self.equal(item, part).code, result.local)
                self.jump(end, result.code)
            self.place(end)
            return result
        if holder.type.kind == "dict":
            holder = self.column(holder, 0)
        place = self.find(self.as_list(holder, "What follows `in`"), item)
        return Value(op("ge_s", place.code, 0), BOOL)

    def find(self, items: Value, item: Value) -> Value:
        """The place of the first equal item, or -1."""
        held = items.type.args[0]
        if self.types.join(held, item.type) is None:
            raise self._never_equal(item, Value("", held, node=ast.Name("each item")))
        if required(held) == required(item.type) and self.is_plain(held):
            return self.hold(self.runtime("find", items.code, item.code))
        items = items._replace(type=list_of(held))
        if not held == item.type == STR:
            return self.prelude("find", items, item)
        items, item = self.pin(items), self.pin(item)
        place = self.hold(self.runtime("find_constant", items.code, item.code))
        with self.when(op("eq", place.code, -2)):
            self.do(self.prelude("find", items, item).code, place.local)
        return place
