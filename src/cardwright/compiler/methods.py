"""The methods of lists, dicts, sets and texts."""

import ast
from functools import cache

from cardwright.compiler import limits
from cardwright.compiler.builder import NOTHING, Value, whole
from cardwright.compiler.functions import Functions
from cardwright.compiler.ir import Instruction, op
from cardwright.compiler.types import INT, STR, Type, describe, list_of
from cardwright.compiler.values import Arms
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


class Methods(Functions):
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
            self.spread(node, least=0)
            return self.copy(this, kind)
        return self._list_method(self.as_list(this), name, node)

    def _list_method(self, items: Value, name: str, node: ast.Call) -> Value:
        item_type = items.type.args[0]
        if name in ("append", "remove", "index", "count"):
            self.spread(node, "item")
            item = (self.list_item if name == "append" else self.loose)(node.args[0], item_type)
            if name == "append":
                self.append(items, item)
                return NOTHING
            if name == "count":
                return self.helper("count", items, item)
            place = self.find(items, item)
            message = "{source} looks for an item that is not there. Test with `in` first."
            self.check(op("lt_s", place.code, 0), message, node)
            if name == "index":
                return place
            self.remove_at(items, place.code)
        elif name == "extend":
            self.spread(node, "items")
            self.extend_with(items, node.args[0])
        elif name == "insert":
            self.spread(node, "index", "item", least=2)
            index = self.typed(node.args[0], INT, "An index")
            item = self.typed(node.args[1], item_type, "An item of this list")
            self.do(self.runtime("insert", items.code, index.code, self.word(item)))
        elif name == "pop":
            given = self.spread(node, "index", least=0)[0]
            index = self.loose(given) if given else whole(-1)
            message = "{source} takes from an empty list. Test it first with `if`."
            self.check(op("eqz", self.length(items).code), message, node)
            at = self.checked_index(items, index, node)
            item = self.item(items, at)
            self.remove_at(items, at)
            return item
        elif name == "sort":
            self.spread(node, "*key=", "*reverse=", least=0)
            self.sort(items, node)
        elif name == "clear":
            self.spread(node, least=0)
            self.do(self.runtime("delete", items.code, 0, limits.LARGEST_INT))
        else:
            self.spread(node, least=0)
            self.helper("reverse", items)
        return NOTHING

    def extend_with(self, items: Value, node: ast.expr) -> None:
        if self.is_lazy(node):
            self.source(node, items.type.args[0])(lambda item: self.append(items, item))
            return
        more = self.present(self.loose(node, items.type))
        more = self.column(more, 0) if more.type.kind == "dict" else more
        self.extend(items, self.in_order(more, "What is added to a list"))

    def _set_method(self, items: Value, name: str, node: ast.Call) -> Value:
        self.spread(node, "items" if name == "update" else "item")
        if name == "update":
            self.source(node.args[0], any_order=True)(lambda item: self.add_to_set(items, item))
        elif name == "add":
            self.add_to_set(items, self.loose(node.args[0], items.type.args[0]))
        else:
            place = self.find(self.as_list(items), self.loose(node.args[0]))
            with self.when(op("ge_s", place.code, 0)):
                self.remove_at(items, place.code)
        return NOTHING

    def _dict_method(self, table: Value, name: str, node: ast.Call, want: Type | None) -> Value:
        keys, values = self.column(table, 0), self.column(table, 1)
        if name in ("get", "pop", "setdefault"):
            default = self.spread(node, "key", "default", least=1 + (name == "setdefault"))[1]
            key = self.pin(self.value(node.args[0], keys.type.args[0]))
            otherwise = self.pin(self.value(default, values.type.args[0])) if default else NOTHING
            if name == "pop" and not default:
                place = self.key_place(table, key, node)
            else:
                place = self.find(keys, key)
            arms: Arms = []
            end = self.label()
            if default or name != "pop":
                with self.when(op("lt_s", place.code, 0)):
                    if name == "setdefault":
                        self.put(table, key, otherwise)
                    self.arm(arms, otherwise, end)
            found = self.item(values, place.code)
            if name == "pop":
                self.remove_at(keys, place.code)
                self.remove_at(values, place.code)
            self.arm(arms, found, end)
            return self.merge(arms, end, want)
        self.spread(node, least=0)
        if name == "copy":
            return self.copy_dict(table)
        if name == "clear":
            for column in (keys, values):
                self.do(self.runtime("delete", column.code, 0, limits.LARGEST_INT))
            return NOTHING
        if name == "items":
            raise self.refusal(".items() can only be gone through.", "Put it in list(...).")
        column = keys if name == "keys" else values
        return column._replace(type=list_of(column.type.args[0], "sequence"))

    def _text_method(self, text: Value, name: str, node: ast.Call) -> Value:
        if name == "join":
            self.spread(node, "texts")
            texts = self.listed(node.args[0], STR)
            if texts.type != list_of(STR):
                fix = 'Write ", ".join(str(x) for x in items).'
                raise self.wrong(texts, "a list of texts", "What is joined", fix)
            return self.helper("join", text, texts)
        names = {"replace": ("old", "new"), "split": ("separator",)}.get(name, ("text",))
        names = () if name in ("strip", "lower", "upper") else names
        self.spread(node, *names, least=len(names))
        given = [self.typed(arg, STR, f"What `{name}` takes") for arg in node.args]
        if name in ("lower", "upper"):
            return self.helper("in_case", text, self.literal(_case_table(name)))
        return self.helper(f"text_{name}", text, *given)


@cache
def _case_table(name: str) -> str:
    """Each letter that the method changes, followed by what it becomes, between spaces."""
    change, letters = getattr(str, name), map(chr, range(_LAST_CASED + 1))
    return "".join([f" {old}{change(old)}" for old in letters if change(old) != old]) + " "
