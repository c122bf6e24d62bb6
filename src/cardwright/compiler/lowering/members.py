"""Fields, properties and items, and assignment to any target."""

import ast

from cardwright.compiler import limits, memory
from cardwright.compiler.annotations import slots
from cardwright.compiler.ir import Instruction, const, op, store
from cardwright.compiler.lowering.builder import Local, Value, int_value
from cardwright.compiler.lowering.calls import Calls
from cardwright.compiler.lowering.values import SAY_TYPE, subject
from cardwright.compiler.source import Refusal, is_trusted, quote
from cardwright.compiler.symbols import Class, Field, Function, Variable
from cardwright.compiler.types import INT, NONE, STR, Type, describe, list_of, optional
from cardwright.problems import counted, nearest, suggest

_NO_ITEM = "{source} asks for item {a} of a list that has {b}. The first is item 0."
_NO_KEY = "{source} asks for a key that the dict does not have. Test with `in`, or use .get(...)."


class Members(Calls):
    def member(self, value: Value, node: ast.Attribute) -> Field | Function:
        name, type_ = node.attr, value.type
        if type_.kind not in ("record", "enum"):
            fix = "Remove the dot and what follows it."
            if type_.kind == "unknown":
                fix = SAY_TYPE
            elif type_ == NONE:
                fix = "Give it a value first. A function's result needs a type, as in `-> Card`."
            elif self.types.item(type_):
                fix = "Take one item of it, or go through it with `for`."
            message = f"{subject(value)} is {describe(type_)}, which has no `{name}`."
            raise self.refusal(message[0].upper() + message[1:], fix)
        cls: Class = type_.of
        member = cls.fields.get(name) or cls.methods.get(name)
        if member is None:
            raise self.missing(cls, name)
        hidden = name.startswith("_") and member.scope.module.library
        if hidden and not self.in_library and not is_trusted(node):
            raise self.private(name)
        return member

    def missing(self, cls: Class, name: str) -> Refusal:
        known = [*cls.fields, *cls.methods, *(["name", "value"] if cls.members else [])]
        known = [other for other in known if not other.startswith("_")]
        lines = (line.strip() for line in (ast.get_docstring(cls.node) or "").splitlines())
        advice = [line[14:].strip() for line in lines if line.startswith("Missing field:")]
        fix = suggest(name, known) if not advice or nearest(name, known) else ""
        fix = " ".join([fix, *advice]).replace("NAME", name).strip()
        return self.refusal(f"{cls.name} has no `{name}`.", fix or "Add it to the class.")

    def read_member(self, value: Value, node: ast.Attribute) -> Value:
        value = self.not_none(value)
        if value.type.kind == "enum" and node.attr == "value":
            return self.enum_value(value)
        if value.type.kind == "enum" and node.attr == "name":
            return self.item(self.enum_table(list(value.type.of.members)), value.code)
        member = self.member(value, node)
        if isinstance(member, Field):
            return self.field(value, member.name)
        if "property" not in member.marks:
            raise self.refusal(f"`{member.name}` is a function.", "Put brackets after it.")
        return self.invoke(member, value)

    def write_member(self, record: Value, node: ast.Attribute, value: Value) -> None:
        record = self.not_none(record)
        member, name = self.member(record, node), node.attr
        if isinstance(member, Function):
            if member.setter is None:
                fix = ast.get_docstring(member.node) or "Change what it is worked out from."
                raise self.refusal(f"`{name}` cannot be given a value.", " ".join(fix.split()))
            self.invoke(member.setter, record, value)
            return
        if not (member.writable or self.in_library or is_trusted(node)):
            fix = "Use Cardwright's functions to change it, or add a field of your own."
            raise self.refusal(f"Only Cardwright changes `{name}`.", fix)
        if record.type.of.options.get("frozen"):
            raise self.refusal(
                f"{record.type} is frozen.", "Make a new one, or remove frozen=True."
            )
        type_, offset = slots(record.type.of)[name]
        word = self.word(self.convert(value, type_, f"`{name}`"))
        self.check_changeable(record)
        self.forget_fields()
        if not name.startswith("_"):
            self.emit(Instruction("change"))
        self.do(store(record.code, offset, word))

    def member_type(self, node: ast.expr) -> Type | None:
        """The type of an assignment's target, where that shows without working it out."""
        if isinstance(symbol := self.symbol(node), Variable):
            return self.variable_type(symbol)
        if isinstance(node, ast.Name):
            return self.expected(node.id)
        if not isinstance(node, ast.Attribute | ast.Subscript):
            return None
        outer = NONE
        with self.dry_run():
            outer = self.not_none(self.evaluate(node.value)).type
        if isinstance(node, ast.Attribute):
            return slots(outer.of).get(node.attr, [None])[0] if outer.kind == "record" else None
        if outer.kind in ("list", "dict"):
            return outer if isinstance(node.slice, ast.Slice) else outer.args[-1]
        return None

    # Items

    def checked_index(self, items: Value, index: Value, node: ast.AST | None) -> str:
        index = self.pin(self.convert(index, INT, "An index"))
        length, place = self.length(items).code, index.code
        if index.number is None:
            place = self.hold(op("add", place, op("and", length, op("shr_s", place, 31)))).code
        elif index.number < 0:
            place = self.hold(op("add", place, length)).code
        notes = f"{store(memory.FAULT_A, 0, index.code)} {store(memory.FAULT_B, 0, length)}"
        fault = f"(br $fault {const(self.site(_NO_ITEM, node))})"
        self.do(f"(if {op('ge_u', place, length)} (then {notes} {fault}))")
        return place

    def key_place(self, table: Value, key: Value, node: ast.AST) -> Value:
        place = self.find(self.column(table, 0), key)
        self.check(op("lt_s", place.code, 0), _NO_KEY, node)
        return place

    def read_item(self, outer: Value, index: Value, node: ast.AST) -> Value:
        if outer.type.kind == "dict":
            place = self.key_place(outer, index, node)
            return self.item(self.column(outer, 1), place.code)
        if outer.type.kind == "tuple" and index.number is not None and index.type == INT:
            count = len(outer.type.args)
            if not -count <= index.number < count:
                message = f"This tuple has {counted(count, 'item')}."
                raise self.refusal(message, "The first is item 0.")
            return self.part(outer, index.number % count)
        items = self.in_order(outer, "What stands before [...]")
        return self.item(items, self.checked_index(items, index, node))

    def in_order(self, value: Value, role: str) -> Value:
        if value.type.kind == "set":
            raise self.refusal(
                "A set's items are in no order.", "Put sorted(...) around the set, with no key."
            )
        return self.prelude("characters", value) if value.type == STR else self.as_list(value, role)

    def bounds(self, node: ast.Slice) -> list[Value]:
        """Start, stop and step."""
        maybe = optional(INT)
        return [
            self.typed(part or ast.Constant(None), maybe, "A slice's limit")
            for part in (node.lower, node.upper, node.step)
        ]

    def read_slice(self, outer: Value, node: ast.Slice) -> Value:
        if node.step:
            bounds = self.bounds(node)
            made = self.prelude("stepped", self.in_order(outer, "What is sliced"), *bounds)
        else:
            start, stop = self.plain_bounds(node)
            items = self.in_order(outer, "What is sliced")
            made = self.hold(self.runtime("slice", items.code, start, stop), items.type)
        if outer.type == STR:
            return self.prelude("join", self.literal(""), made)
        kind = "row" if outer.type.kind in ("row", "tuple") else "list"
        return made._replace(type=list_of(made.type.args[0], kind))

    def plain_bounds(self, node: ast.Slice) -> tuple[str, str]:
        if node.step:
            raise self.refusal("A slice with a step can only be read.", "Build a new list.")
        start, stop, _ = self.bounds(node)
        missing = self.is_none(stop).code
        return start.code, f"(select {const(limits.LARGEST_INT)} {stop.code} {missing})"

    def changeable(self, outer: Value) -> Value:
        outer = self.pin(self.not_none(outer))
        if outer.type.kind not in ("list", "dict"):
            fix = "Make a list of it with list(...), and change that."
            raise self.mismatch(outer, "a list or a dict", "What is changed", fix)
        self.check_changeable(outer)
        return outer

    def write_item(self, outer: Value, index: Value, value: Value, node: ast.AST) -> None:
        outer = self.changeable(outer)
        if outer.type.kind == "dict":
            self.put(outer, index, value)
            return
        word = self.word(self.as_item(value, outer.type))
        self.do(store(self.item_address(outer, self.checked_index(outer, index, node)), 0, word))

    def put(self, table: Value, key: Value, value: Value) -> None:
        key = self.convert(key, table.type.args[0], "A key of this dict")
        value = self.as_item(value, table.type)
        self.check_hashable(key.type)
        self.prelude("put", self.column(table, 0), self.column(table, 1), key, value)

    def check_hashable(self, type_: Type) -> None:
        type_ = self.types.resolve(type_)
        options = type_.of.options if type_.kind == "record" else {}
        if type_.kind in ("list", "dict", "set") or (
            options.get("eq") and not options.get("frozen")
        ):
            message = f"A dict's key or a set's item cannot be {describe(type_)}, which may change."
            raise self.refusal(message, "Use a tuple, or a @dataclass(frozen=True).")
        for arg in type_.args if type_.kind != "callable" else ():
            self.check_hashable(arg)

    def delete(self, node: ast.expr) -> None:
        if not isinstance(node, ast.Subscript):
            raise self.refusal("`del` removes only items of lists and dicts.", "Remove this line.")
        outer = self.changeable(self.value(node.value))
        if outer.type.kind == "dict":
            place = self.key_place(outer, self.value(node.slice), node).code
            for index in (0, 1):
                self.remove_at(self.column(outer, index), place)
        elif isinstance(node.slice, ast.Slice):
            self.do(self.runtime("delete", outer.code, *self.plain_bounds(node.slice)))
        else:
            self.remove_at(outer, self.checked_index(outer, self.value(node.slice), node))

    def remove_at(self, items: Value, place: str) -> None:
        self.do(self.runtime("delete", items.code, place, op("add", place, 1)))

    # Targets

    def assign(self, target: ast.expr, value: Value, mode: str = "") -> None:
        """`mode` is "for" for a loop's variable, and "own" for a comprehension's."""
        match target:
            case ast.Name(id=name) if mode == "own":
                self.bind(name, Local(value.type, value=self.pin(value)))
            case ast.Name(id=name):
                self.assign_name(name, value, afresh=mode == "for")
            case ast.Tuple(elts=targets) | ast.List(elts=targets):
                for inner, part in zip(targets, self._unpack(value, targets), strict=True):
                    self.assign(
                        inner.value if isinstance(inner, ast.Starred) else inner, part, mode
                    )
            case ast.Attribute() if isinstance(symbol := self.symbol(target), Variable):
                if symbol.scope.module.library and not self.in_library and not is_trusted(target):
                    raise self.refusal(f"Only Cardwright changes `{symbol.name}`.", "Remove this.")
                if not symbol.rebound:
                    raise self.refusal(f"{quote(target)} cannot be changed here.", "Use `global`.")
                self.write_variable(symbol, value)
            case ast.Attribute():
                self.write_member(self.value(target.value), target, value)
            case ast.Subscript(slice=ast.Slice() as span):
                items = self.as_list(self.changeable(self.value(target.value)))
                start, stop = self.plain_bounds(span)
                more = self.copy(self.in_order(value, "What is put in a slice"))
                self.prelude(
                    "replace_slice", items, Value(start, optional(INT)), Value(stop, INT), more
                )
            case ast.Subscript():
                outer = self.value(target.value)
                self.write_item(outer, self.value(target.slice), value, target)
            case _:
                raise self.refusal(f"{quote(target)} cannot be given a value.", "Use a name.")

    def _unpack(self, value: Value, targets: list[ast.expr]) -> list[Value]:
        value, count = self.not_none(value), len(targets)
        stars = [index for index, target in enumerate(targets) if isinstance(target, ast.Starred)]
        if len(stars) > 1:
            raise self.refusal("Only one name can take the rest with *.", "Remove the others.")
        if value.type.kind == "tuple" and not stars:
            if len(value.type.args) != count:
                message = f"There are {count} names for {counted(len(value.type.args), 'value')}."
                raise self.refusal(message, "Give each value one name.")
            return self.parts(value)
        items = self.in_order(value, "What is shared out among several names")
        wrong = op("lt_s" if stars else "ne", self.length(items).code, count - len(stars))
        self.check(wrong, f"This list does not have the items for these {count} names.")
        star = stars[0] if stars else count
        found = [self.item(items, const(index)) for index in range(star)]
        if stars:
            stop = star + 1 - count or limits.LARGEST_INT
            found.append(self.hold(self.runtime("slice", items.code, star, stop), items.type))
        for index in range(star + 1 - count, 0):
            found.append(self.item(items, self.checked_index(items, int_value(index), None)))
        return found
