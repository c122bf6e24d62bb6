"""The methods of lists, dicts, sets and texts."""

import ast
from functools import cache

from cardwright.compiler.ir import Instruction, op
from cardwright.compiler.lowering.builder import NOTHING, Value, int_value
from cardwright.compiler.lowering.builtins import Builtins
from cardwright.compiler.types import INT, STR, Type, describe, list_of
from cardwright.problems import suggest

_LAST_CASED = 0x1E943
_READERS = ("index", "count", "copy", "get", "keys", "values", "items")
_TEXT = ("join", "startswith", "endswith", "replace", "split", "strip", "lower", "upper")
METHODS = {
    "list": (
        *("append", "extend", "insert", "pop", "remove", "index", "count", "clear", "copy"),
        *("reverse", "sort"),
    ),
    "dict": ("get", "keys", "values", "items", "pop", "setdefault", "clear", "copy"),
    "set": ("add", "discard", "remove", "update", "clear", "copy"),
    "str": _TEXT,
    **dict.fromkeys(("row", "sequence", "tuple"), ("index", "count")),
}


class Methods(Builtins):
    def call_method(self, this: Value, name: str, node: ast.Call, want: Type | None) -> Value:
        kind = this.type.kind
        if name not in METHODS[kind]:
            fix = suggest(name, METHODS[kind])
            if name == "format":
                fix = 'Write f"... {value}".'
            elif kind in ("row", "sequence", "tuple") and name in METHODS["list"]:
                fix = "Make a list of it with list(...), and change that."
            raise self.refusal(f"A{describe(this.type)[1:]} has no `{name}`.", fix)
        this = self.pin(this)
        if kind == "str":
            return self._text_method(this, name, node)
        if name not in _READERS:
            self.emit(Instruction("change", "here"))
        if kind == "dict":
            return self._dict_method(this, name, node, want)
        if kind == "set" and name not in ("remove", "clear", "copy"):
            return self._set_method(this, name, node)
        if name == "copy":
            self.builtin_args(node, least=0)
            return self.copy(this, kind)
        return self._list_method(self.as_list(this), name, node)

    def _list_method(self, items: Value, name: str, node: ast.Call) -> Value:
        item_type = items.type.args[0]
        if name in ("append", "remove", "index", "count"):
            self.builtin_args(node, "item")
            item = (self.list_item if name == "append" else self.evaluate)(node.args[0], item_type)
            if name == "append":
                self.append(items, item)
                return NOTHING
            if name == "count":
                return self.prelude("count", items, item)
            place = self.find(items, item)
            message = "{source} looks for an item that is not there. Test with `in` first."
            self.check(op("lt_s", place.code, 0), message, node)
            if name == "index":
                return place
            self.remove_at(items, place.code)
        elif name == "extend":
            self.builtin_args(node, "items")
            self.extend_with(items, node.args[0])
        elif name == "insert":
            self.builtin_args(node, "index", "item", least=2)
            index = self.typed(node.args[0], INT, "An index")
            item = self.typed(node.args[1], item_type, "An item of this list")
            self.do(self.runtime("insert", items.code, index.code, self.word(item)))
        elif name == "pop":
            given = self.builtin_args(node, "index", least=0)[0]
            index = self.evaluate(given) if given else int_value(-1)
            message = "{source} takes from an empty list. Test it first with `if`."
            self.check(op("eqz", self.length(items).code), message, node)
            at = self.checked_index(items, index, node)
            item = self.item(items, at)
            self.remove_at(items, at)
            return item
        elif name == "sort":
            self.builtin_args(node, "*key=", "*reverse=", least=0)
            self.sort(items, node)
        elif name == "clear":
            self.builtin_args(node, least=0)
            self.clear(items)
        else:
            self.builtin_args(node, least=0)
            self.prelude("reverse", items)
        return NOTHING

    def extend_with(self, items: Value, node: ast.expr) -> None:
        if self.is_lazy(node):
            self.source(node, items.type.args[0])(lambda item: self.append(items, item))
            return
        more = self.not_none(self.evaluate(node, items.type))
        more = self.column(more, 0) if more.type.kind == "dict" else more
        self.extend(items, self.in_order(more, "What is added to a list"))

    def _set_method(self, items: Value, name: str, node: ast.Call) -> Value:
        self.builtin_args(node, "items" if name == "update" else "item")
        if name == "update":
            self.source(node.args[0], any_order=True)(lambda item: self.add_to_set(items, item))
        elif name == "add":
            self.add_to_set(items, self.evaluate(node.args[0], items.type.args[0]))
        else:
            place = self.find(self.as_list(items), self.evaluate(node.args[0]))
            with self.when(op("ge_s", place.code, 0)):
                self.remove_at(items, place.code)
        return NOTHING

    def _dict_method(self, table: Value, name: str, node: ast.Call, want: Type | None) -> Value:
        keys, values = self.column(table, 0), self.column(table, 1)
        if name in ("get", "pop", "setdefault"):
            default = self.builtin_args(node, "key", "default", least=1 + (name == "setdefault"))[1]
            key = self.pin(self.value(node.args[0], keys.type.args[0]))
            otherwise = self.pin(self.value(default, values.type.args[0])) if default else NOTHING
            if name == "pop" and not default:
                place = self.key_place(table, key, node)
            else:
                place = self.find(keys, key)
            end = self.label()
            if default or name != "pop":
                with self.when(op("lt_s", place.code, 0)):
                    if name == "setdefault":
                        self.put(table, key, otherwise)
                    self.jump_with(otherwise, end)
            found = self.item(values, place.code)
            if name == "pop":
                self.remove_at(keys, place.code)
                self.remove_at(values, place.code)
            self.jump_with(found, end)
            return self.merge(end, want)
        self.builtin_args(node, least=0)
        if name == "copy":
            return self.copy_dict(table)
        if name == "clear":
            for column in (keys, values):
                self.clear(column)
            return NOTHING
        if name == "items":
            raise self.refusal(".items() can only be gone through.", "Put it in list(...).")
        column = keys if name == "keys" else values
        return column._replace(type=list_of(column.type.args[0], "sequence"))

    def _text_method(self, text: Value, name: str, node: ast.Call) -> Value:
        if name == "join":
            self.builtin_args(node, "texts")
            texts = self.listed(node.args[0], STR)
            if texts.type != list_of(STR):
                fix = 'Write ", ".join(str(x) for x in items).'
                raise self.mismatch(texts, "a list of texts", "What is joined", fix)
            return self.prelude("join", text, texts)
        names = {"replace": ("old", "new"), "split": ("separator",)}.get(name, ("text",))
        names = () if name in ("strip", "lower", "upper") else names
        self.builtin_args(node, *names, least=len(names))
        given = [self.typed(arg, STR, f"What `{name}` takes") for arg in node.args]
        if name in ("lower", "upper"):
            return self.prelude("in_case", text, self.literal(_case_table(name)))
        return self.prelude(f"text_{name}", text, *given)


@cache
def _case_table(name: str) -> str:
    """Each letter that the method changes, followed by what it becomes, between spaces."""
    change, letters = getattr(str, name), map(chr, range(_LAST_CASED + 1))
    return "".join([f" {old}{change(old)}" for old in letters if change(old) != old]) + " "
