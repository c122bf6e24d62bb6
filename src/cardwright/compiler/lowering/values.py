"""Objects in memory, and turning a value of one type into another."""

import ast
from collections.abc import Sequence

from cardwright.compiler import limits, memory
from cardwright.compiler.annotations import Constant, slots
from cardwright.compiler.ir import const, get, load, op, store
from cardwright.compiler.lowering.builder import Builder, Label, Local, Value, bool_value, int_value
from cardwright.compiler.program import MESSAGES, Cause
from cardwright.compiler.source import Refusal, quote
from cardwright.compiler.symbols import Function
from cardwright.compiler.types import (
    BOOL,
    FLOAT,
    INT,
    LISTS,
    NEVER,
    NONE,
    STR,
    Type,
    describe,
    holds,
    is_number,
    is_whole,
    list_of,
    required,
    size,
)

SAY_TYPE = "Say what it holds where it is made, as in `cards: list[Card] = []`."


def subject(value: Value) -> str:
    return quote(value.node) if value.node else "this"


def zero(type_: Type) -> Value:
    return Value("(f64.const 0)" if type_ == FLOAT else const(0), type_)


class Values(Builder):
    def value(self, node: ast.expr, want: Type | None = None) -> Value:
        return self.as_object(self.evaluate(node, want))

    def typed(self, node: ast.expr, type_: Type, role: str = "This") -> Value:
        return self.convert(self.evaluate(node, type_), type_, role)

    def prelude(self, name: str, *arguments: Value) -> Value:
        """Call a function of prelude.py."""
        function = self.unit.declarations.prelude.names[name]
        assert isinstance(function, Function)
        return self.invoke(function, *arguments)

    def literal(self, value: Constant) -> Value:
        if isinstance(value, str):
            return Value(const(self.unit.constants.text(value)), STR)
        if isinstance(value, float):
            return Value(f"(f64.const {value.hex()})", FLOAT)
        if abs(value) > limits.LARGEST_INT:
            fix = f"The largest is {limits.LARGEST_INT:,}."
            raise self.refusal("This number is too large.", fix)
        return Value(const(int(value)), BOOL if isinstance(value, bool) else INT, int(value))

    def mismatch(self, value: Value, wanted: str, role: str = "This", fix: str = "") -> Refusal:
        given = required(value.type)
        if holds(given, "unknown"):
            fix = SAY_TYPE
        elif given == NONE and isinstance(value.node, ast.Call):
            fix = "A function that gives a result says so, as in `def f() -> int:`."
        elif given.kind == "callable":
            fix = "To call a function, put brackets after its name."
        message = f"{role} must be {wanted}, but {subject(value)} is {describe(value.type)}."
        return self.refusal(message, fix or f"Put {wanted} in its place.")

    # Objects

    def word(self, value: Value) -> str:
        """The value as a field or an item holds it."""
        if value.type == FLOAT:
            return self.hold(self.runtime("box", value.code), STR).code
        return self.as_object(value).code

    def read(self, word: str, type_: Type) -> Value:
        return self.hold(f"(f64.load offset=4 {word})" if type_ == FLOAT else word, type_)

    def new_object(self, type_: Type, values: Sequence[Value]) -> Value:
        header, offsets = memory.layout([value.type for value in values])
        words = [self.word(value) for value in values]
        made = self.hold(self.runtime("new", header), type_)
        for offset, word in zip(offsets, words, strict=True):
            self.do(store(made.code, offset, word))
        return made

    def tuple_of(self, values: Sequence[Value]) -> Value:
        type_ = Type("tuple", tuple(value.type for value in values))
        if size(type_) > limits.TYPE_PARTS:
            raise self.refusal("This tuple has too many parts.", "Use a list, in square brackets.")
        return Value("", type_, parts=tuple(map(self.pin, values)))

    def as_object(self, value: Value) -> Value:
        """A tuple that is still in parts is put in memory."""
        if value.parts is None:
            return value
        return self.new_object(value.type, value.parts)._replace(node=value.node)

    def part(self, value: Value, index: int) -> Value:
        if value.parts is not None:
            return value.parts[index]
        offset = memory.layout(value.type.args)[1][index]
        return self.read(load(value.code, offset), value.type.args[index])

    def parts(self, value: Value) -> list[Value]:
        return [self.part(value, index) for index in range(len(value.type.args))]

    def field(self, record: Value, name: str) -> Value:
        type_, offset = slots(record.type.of)[name]
        return self.read(load(record.code, offset), type_)

    def column(self, table: Value, index: int) -> Value:
        """A dict's keys (0) or values (1)."""
        return self.hold(load(table.code, 4 + 4 * index), list_of(table.type.args[index]))

    def new_list(self, type_: Type, items: Sequence[Value] = (), room: int = 4) -> Value:
        if len(items) > limits.LIST_ITEMS:
            raise self.refusal("This list is too long.", "Make it shorter.")
        words = [self.word(self.convert(item, type_.args[0], "Each item")) for item in items]
        header = memory.list_header(type_.args[0])
        made = self.hold(self.runtime("list", header, len(items), len(items) or room), type_)
        for index, word in enumerate(words):
            self.do(store(made.code, 16 + 4 * index, word))
        return made

    def length(self, items: Value) -> Value:
        return self.hold(load(items.code, 8))

    def item_address(self, items: Value, index: str) -> str:
        return op("add", load(items.code, 4), op("shl", index, 2))

    def item(self, items: Value, index: str) -> Value:
        return self.read(load(self.item_address(items, index)), items.type.args[0])

    def append(self, items: Value, item: Value) -> None:
        self.do(self.runtime("append", items.code, self.word(self.as_item(item, items.type))))

    def as_item(self, value: Value, holder: Type) -> Value:
        held, role = holder.args[-1], f"What goes into this {holder.kind}"
        if not self.types.fits(value.type, held) and (wider := self.types.join(held, value.type)):
            wider = holder._replace(args=(*holder.args[:-1], wider))
            fix = f"Give it the type {wider} where it is made."
            raise self.mismatch(value, describe(held), role, fix)
        return self.convert(value, held, role)

    def copy(self, items: Value, kind: str = "list") -> Value:
        return self.hold(self.runtime("copy", items.code), list_of(items.type.args[0], kind))

    def clear(self, items: Value) -> None:
        self.do(self.runtime("delete", items.code, 0, limits.LARGEST_INT))

    def check_changeable(self, target: Value) -> None:
        self.check(op("lt_u", target.code, memory.STATE), MESSAGES[Cause.FIXED])

    def as_list(self, value: Value, role: str = "This") -> Value:
        """The list to read in place of a list, a tuple or an object with `__iter__`."""
        value = self.not_none(value)
        type_ = value.type
        if type_.kind in LISTS:
            return self.pin(value)._replace(type=list_of(type_.args[0]))
        item = INT if type_ == Type("tuple") else self.types.item(type_)
        if item is None:
            raise self.mismatch(value, "a list", role)
        if type_.kind == "tuple":
            return self.new_list(list_of(item), self.parts(value))
        method = type_.of.methods["__iter__"]
        this = {method.node.args.args[0].arg: Local(type_, value=self.pin(value))}
        with self.inside(method.scope, method.name, method.line, method, this):
            return self.pin(self.typed(method.formula.args[0], list_of(item)))

    def enum_table(self, entries: Sequence[int | str]) -> Value:
        item = STR if isinstance(entries[0], str) else INT
        words = [self.unit.constants.text(e) if isinstance(e, str) else e for e in entries]
        return Value(const(self.unit.table(item, words)), list_of(item))

    def enum_value(self, member: Value) -> Value:
        values = list(member.type.of.members.values())
        if member.number is not None:
            return self.literal(values[member.number])
        if isinstance(values[0], int) and values == [*range(values[0], values[0] + len(values))]:
            return Value(op("add", member.code, values[0]), INT)
        return self.item(self.enum_table(values), member.code)

    # None and truth

    def is_none(self, value: Value) -> Value:
        if value.type.kind != "optional":
            return bool_value(value.type == NONE)
        return Value(op("eq", value.code, memory.none_of(value.type)), BOOL)

    def unwrapped(self, value: Value) -> Value:
        """An optional value that is known not to be None."""
        if value.type.kind != "optional":
            return value
        inner = value.type.args[0]
        code = self.read(value.code, inner).code if inner == FLOAT else value.code
        return Value(code, inner, node=value.node)

    def not_none(self, value: Value) -> Value:
        """The value, with a fault if it is None."""
        if value.type.kind == "optional":
            message = "{source} is None here, where a value is needed. Test for None first."
            self.check(self.is_none(value).code, message, value.node)
        return self.unwrapped(value)

    def truth(self, value: Value) -> Value:
        type_ = value.type
        if type_ == BOOL:
            return value
        if type_.kind in ("none", "never", "tuple"):
            return bool_value(bool(type_.args))
        if type_.kind == "optional":
            value = self.pin(value)
            there = op("eqz", self.is_none(value).code)
            if self.is_always_true(type_.args[0]):
                return Value(there, BOOL)
            result = self.hold(const(0), BOOL)
            with self.when(there):
                self.do(self.truth(self.unwrapped(value)).code, result.local)
            return result
        if type_.kind == "callable" and value.number is not None:
            raise self.mismatch(value, "True or False", "A test")
        if self.is_always_true(type_):
            return Value(const(1), BOOL)
        if type_ == FLOAT:
            return Value(f"(f64.ne {value.code} (f64.const 0))", BOOL)
        if is_whole(type_):
            return Value(op("ne", self.convert(value, INT).code, 0), BOOL)
        if type_ == STR:
            return self.hold(op("ne", load(value.code, 4), 0), BOOL)
        items = self.column(value, 0) if type_.kind == "dict" else self.as_list(value)
        return Value(op("ne", self.length(items).code, 0), BOOL)

    def is_always_true(self, type_: Type) -> bool:
        if type_.kind in ("record", "enum"):
            return not type_.of.is_int and not (type_.of.item and type_.of.options.get("sized"))
        return type_.kind == "callable" or (type_.kind == "tuple" and bool(type_.args))

    # Conversion

    def number(self, value: Value, role: str = "This") -> Value:
        """The value as an int or a float."""
        value = self.not_none(value)
        if not is_number(value.type) and value.type != NEVER:
            raise self.mismatch(value, "a number", role)
        return value if value.type == FLOAT else self.convert(value, INT)

    def convert(self, value: Value, type_: Type, role: str = "This") -> Value:
        if value.type == type_:
            return self.as_object(value)
        if not self.types.fits(value.type, type_):
            fix = self._conversion_fix(value, required(type_))
            raise self.mismatch(value, describe(type_), role, fix)
        if value.type == NEVER:
            return zero(type_)
        if type_.kind == "optional":
            return self._to_optional(value, type_)
        value = self.not_none(value)
        given = value.type
        if given.kind == "enum" and given != type_:
            value = self.enum_value(value)
        if type_ == FLOAT and given != FLOAT:
            return Value(f"(f64.convert_i32_s {value.code})", FLOAT)
        if given.kind == "tuple" and type_.kind in ("row", "sequence"):
            return self.new_list(type_, self.parts(value))
        if given.kind == "tuple" == type_.kind and given != type_:
            pairs = zip(self.parts(value), type_.args, strict=True)
            return self.new_object(type_, [self.convert(part, arg) for part, arg in pairs])
        if type_.kind == "sequence":
            value = self.as_list(value)
        return Value(self.as_object(value).code, type_, value.number, node=value.node)

    def _to_optional(self, value: Value, type_: Type) -> Value:
        if value.type == NONE:
            return Value(const(memory.none_of(type_)), type_)
        if value.type.kind != "optional":
            return Value(self.word(self.convert(value, type_.args[0])), type_)
        result = self.hold(const(memory.none_of(type_)), type_)
        with self.when(op("eqz", self.is_none(value).code)):
            self.do(self._to_optional(self.unwrapped(value), type_).code, result.local)
        return result

    def _conversion_fix(self, value: Value, wanted: Type) -> str:
        given, text = required(value.type), subject(value).strip("`")
        item = self.types.item(given)
        if given == NONE:
            return f"If it may be None, give it the type `{wanted} | None`."
        if wanted.kind == "list" and given.kind != "list" and item:
            return f"Write list({text})."
        if wanted.kind in LISTS and given == wanted.args[0]:
            return f"Write [{text}] for a list of one."
        if item == wanted:
            return "Take one item of it, or go through it with `for`."
        if (given, wanted) == (FLOAT, INT):
            return "Divide with // to get a whole number, or use round(...)."
        if wanted == BOOL:
            return f"Compare it with something, or write bool({text})."
        return f'Write f"{{{text}}}".' if wanted == STR and is_whole(given) else ""

    def jump_with(self, value: Value, end: Label) -> None:
        """End one of the ways in which an expression gets its value."""
        end.arms.append((-1 if self.dead else len(self.code), value))
        self.jump(end)

    def merge(self, end: Label, want: Type | None) -> Value:
        """Place the label, and give whichever value was brought to it."""
        if not (arms := [arm for arm in end.arms if arm[0] >= 0]):
            return zero(end.arms[-1][1].type if end.arms else NEVER)
        types = [value.type for _, value in arms]
        type_ = self.types.join_all(types)
        if type_ is None and want and all(self.types.fits(t, want) for t in types):
            type_ = want
        if type_ is None:
            kinds = " or ".join(dict.fromkeys(map(describe, types)))
            fix = "Make every part give the same type. For a test, put bool(...) around it."
            raise self.refusal(f"This may be {kinds}.", fix)
        result = self.temporary(type_)
        for position, value in reversed(arms):
            with self.back_at(position):
                self.do(self.convert(value, type_).code, result)
        self.place(end)
        return Value(get(result), type_, known=arms[0][1].known if len(arms) == 1 else None)

    def count(self, value: Value) -> Value:
        value = self.not_none(value)
        if value.type == STR:
            return self.prelude("text_length", value)
        if value.type.kind == "tuple":
            return int_value(len(value.type.args))
        if value.type.kind == "dict":
            return self.length(self.column(value, 0))
        return self.length(self.as_list(value, "What `len` counts"))
