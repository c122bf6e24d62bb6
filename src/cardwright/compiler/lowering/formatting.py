"""Values as text."""

import ast

from cardwright.compiler.ir import op
from cardwright.compiler.lowering.builder import Value
from cardwright.compiler.lowering.loops import Loops
from cardwright.compiler.types import BOOL, FLOAT, INT, NEVER, NONE, STR, describe, list_of

_FORMATS = "Write {value}, {number:+} or {decimal:.2f}."


class Formatting(Loops):
    def formatted(self, node: ast.JoinedStr) -> Value:
        return self.concatenated([self._piece(part) for part in node.values])

    def concatenated(self, pieces: list[Value]) -> Value:
        if len(pieces) < 2:
            return pieces[0] if pieces else self.literal("")
        if len(pieces) == 2:
            return self.binary(ast.Add(), *pieces)
        return self.prelude("join", self.literal(""), self.new_list(list_of(STR), pieces))

    def _piece(self, node: ast.expr) -> Value:
        if not isinstance(node, ast.FormattedValue):
            return self.typed(node, STR)
        value, spec = self.evaluate(node.value), ""
        if node.conversion == ord("a"):
            raise self.refusal("A text cannot hold !a.", _FORMATS)
        if node.conversion > 0:
            value = self.text(value, plain=node.conversion == ord("s"))
        match node.format_spec:
            case None | ast.JoinedStr(values=[]):
                return self.text(value)
            case ast.JoinedStr(values=[ast.Constant(value=str(spec))]):
                pass
        sign, rest = spec.startswith("+"), spec.removeprefix("+")
        if spec and rest in ("", "d"):
            number = self.convert(value, INT, f"What is shown with :{spec}")
            return self.prelude("signed", number) if sign else self.text(number)
        if rest in [f".{places}f" for places in range(7)]:
            number = self.convert(value, FLOAT, f"What is shown with :{spec}")
            return self.prelude("decimal", number, self.literal(int(rest[1])), self.literal(sign))
        raise self.refusal(f"A text cannot hold the format :{spec or '{...}'}.", _FORMATS)

    def text(self, value: Value, *, plain: bool = True) -> Value:
        """As str() gives it, or else as repr() does."""
        type_ = value.type
        if type_.kind == "optional":
            value, end = self.pin(value), self.label()
            with self.when(self.is_none(value).code):
                self.jump_with(self.literal("None"), end)
            self.jump_with(self.text(self.unwrapped(value), plain=plain), end)
            return self.merge(end, STR)
        if type_ in (NONE, NEVER):
            return self.literal("None")
        if type_ == STR:
            return value if plain else self.prelude("quoted", value)
        if type_ == INT:
            return self.hold(self.runtime("digits", value.code), STR)
        if type_ == BOOL:
            return self.item(self.enum_table(["False", "True"]), op("ne", value.code, 0))
        if type_.kind in ("record", "enum"):
            return self._object_text(self.pin(value), plain)
        if type_.kind == "tuple":
            pieces = [self.literal("(")]
            for part in self.parts(value):
                pieces += [self.text(part, plain=False), self.literal(", ")]
            end_text = self.literal(",)" if len(pieces) == 3 else ")")
            return self.concatenated([*(pieces[:-1] or pieces), end_text])
        if type_.kind in ("list", "sequence", "row"):
            helper = "row_text" if type_.kind == "row" else "list_text"
            return self.prelude(helper, self.as_list(value))
        if type_.kind == "dict":
            return self.prelude("dict_text", self.column(value, 0), self.column(value, 1))
        fixes = {"float": "Write {value:.2f}, or round it.", "set": "Use sorted(...) on it."}
        raise self.mismatch(value, "something that can be shown", "This", fixes.get(type_.kind, ""))

    def _object_text(self, value: Value, plain: bool) -> Value:
        cls = value.type.of
        # In a list, a card is better shown by its name than by all of its fields.
        stands_in = plain or (cls.scope.module.library and not cls.members)
        names = ("__str__", "__repr__") if plain else ("__repr__", "__str__")[: 1 + stands_in]
        for name in names[:1] if cls.members and plain else names:
            if name in cls.methods:
                return self.convert(self.invoke(cls.methods[name], value), STR, f"`{name}`")
        if cls.members is None:
            fix = "Show one of its fields, or give its class a `def __str__(self) -> str`."
            if not plain:
                fix = 'Write ", ".join(str(x) for x in items), or give its class a `__repr__`.'
            raise self.refusal(f"There is no text for {describe(value.type)}.", fix)
        if plain:
            texts = [str(v) if cls.is_int else f"{cls.name}.{n}" for n, v in cls.members.items()]
        else:
            texts = [f"<{cls.name}.{name}: {v!r}>" for name, v in cls.members.items()]
        return self.item(self.enum_table(texts), value.code)
