"""Going through things: what `for`, comprehensions and generator arguments share."""

import ast
from abc import abstractmethod
from collections.abc import Callable
from typing import TypeAlias

from cardwright.compiler.ir import const, get, op
from cardwright.compiler.lowering.builder import Label, Set, Value, int_value
from cardwright.compiler.lowering.members import Members
from cardwright.compiler.source import Refusal, line_of, quote, text_of, walk
from cardwright.compiler.types import INT, STR, Type, list_of

# Writes the code that takes the next item, or else jumps to the label.
Cursor: TypeAlias = Callable[[Label], Value]
# Writes a loop around the code that its argument writes for one item.
Source: TypeAlias = Callable[[Callable[[Value], None]], None]
Comprehension: TypeAlias = ast.GeneratorExp | ast.ListComp | ast.SetComp | ast.DictComp

_VIEWS = {"keys": (0,), "values": (1,), "items": (0, 1)}
LAZY = ("range", "enumerate", "zip", "reversed")


class Loops(Members):
    @abstractmethod
    def call_on(
        self, this: Value, func: ast.Attribute, node: ast.Call, want: Type | None = None
    ) -> Value:
        """Call a method."""

    def builtin_args(self, node: ast.Call, *names: str, least: int = 1) -> list[ast.expr | None]:
        """A built-in's arguments by parameter. Only those named with a final = may be named."""

        def refusal(what: str) -> Refusal:
            name = text_of(node.func).rpartition(".")[2]
            usage = ", ".join(n.lstrip("*") + "..." * n.endswith("=") for n in names)
            return self.refusal(f"`{name}` cannot take {what}.", f"Write {name}({usage}).")

        placed = [n for n in names if not n.startswith("*")]
        found: dict[str, ast.expr] = dict(zip(placed, node.args, strict=False))
        keys = {n.strip("*="): n for n in names if n.endswith("=")}
        for keyword in node.keywords:
            if keyword.arg not in keys or keys[keyword.arg] in found:
                raise refusal(quote(keyword))
            found[keys[keyword.arg]] = keyword.value
        starred = any(isinstance(arg, ast.Starred) for arg in node.args)
        if starred or not least <= len(node.args) <= len(placed):
            raise refusal("these arguments")
        return [found.get(n) for n in names]

    def counter(self, start: str) -> str:
        return self.hold(start).local

    def cursor(self, node: ast.expr, *, any_order: bool = False) -> Cursor:
        name = self.builtin_name(node)
        if isinstance(node, ast.GeneratorExp):
            raise self.refusal("This needs a list.", "Put the `for` in square brackets.")
        if isinstance(node, ast.Call):
            if name == "range":
                return self._range_cursor(*self.range_limits(node))
            if name == "enumerate":
                return self._enumerate_cursor(node)
            if name == "zip":
                return self._zip_cursor(node)
            if name == "reversed":
                self.builtin_args(node, "items")
                items = self.not_none(self.evaluate(node.args[0]))
                return self._list_cursor(self.in_order(items, "What is reversed"), backwards=True)
            func = node.func
            if isinstance(func, ast.Attribute) and func.attr in _VIEWS and not self.symbol(func):
                this = self.not_none(self.evaluate(func.value))
                if this.type.kind != "dict":
                    return self.value_cursor(self.call_on(this, func, node), any_order=any_order)
                self.builtin_args(node, least=0)
                return self._dict_cursor(this, func.attr)
        want = list_of(INT) if isinstance(node, ast.List) and not node.elts else None
        return self.value_cursor(self.evaluate(node, want), any_order=any_order)

    def value_cursor(self, value: Value, *, any_order: bool = False) -> Cursor:
        value = self.not_none(value)
        if value.type.kind == "dict":
            return self._dict_cursor(value, "keys")
        if value.type == INT:
            fix = f"To count, write range({text_of(value.node) if value.node else '...'})."
            raise self.mismatch(value, "a list", "What a loop goes through", fix)
        read = self.as_list if any_order and value.type != STR else self.in_order
        return self._list_cursor(read(value, "What a loop goes through"))

    def _list_cursor(self, items: Value, *, backwards: bool = False) -> Cursor:
        index = self.counter(op("sub", self.length(items).code, 1) if backwards else const(0))

        def advance(done: Label) -> Value:
            self.jump(done, op("ge_u", get(index), self.length(items).code))
            item = self.item(items, get(index))
            self.do(op("add", get(index), -1 if backwards else 1), index)
            return item

        return advance

    def _dict_cursor(self, table: Value, view: str) -> Cursor:
        columns = [self.column(table, index) for index in (0, 1)]
        count = self.length(columns[0])
        cursors = [self._list_cursor(columns[index]) for index in _VIEWS[view]]

        def advance(done: Label) -> Value:
            message = "This dict changed size during the loop. Go through list(...) of it."
            self.check(op("ne", self.length(columns[0]).code, count.code), message)
            items = [cursor(done) for cursor in cursors]
            return self.tuple_of(items) if view == "items" else items[0]

        return advance

    def range_limits(self, node: ast.Call) -> list[Value]:
        self.builtin_args(node, "start", "stop", "step")
        given = [self.pin(self.typed(arg, INT, "A limit of `range`")) for arg in node.args]
        given = [int_value(0), *given] if len(given) == 1 else given
        if len(given) == 3 and not given[2].number:
            self.check(op("eqz", given[2].code), "A range cannot have a step of 0.")
        return [*given, int_value(1)][:3]

    def _range_cursor(self, start: Value, stop: Value, step: Value) -> Cursor:
        at = self.counter(start.code)

        def advance(done: Label) -> Value:
            up, down = op("ge_s", get(at), stop.code), op("le_s", get(at), stop.code)
            if step.number is None:
                self.jump(done, f"(select {up} {down} {op('gt_s', step.code, 0)})")
            else:
                self.jump(done, up if step.number > 0 else down)
            item = self.hold(get(at))
            following = op("add", item.code, step.code)
            if step.number not in (1, -1):
                wraps = op("xor", op("lt_s", following, item.code), op("lt_s", step.code, 0))
                following = f"(select {stop.code} {following} {wraps})"
            self.do(following, at)
            return item

        return advance

    def _enumerate_cursor(self, node: ast.Call) -> Cursor:
        start = self.builtin_args(node, "items", "start=")[1]
        inner = self.cursor(node.args[0])
        first = self.typed(start, INT, "`start`") if start else int_value(0)
        at = self.counter(first.code)

        def advance(done: Label) -> Value:
            item = inner(done)
            number = self.in_range(get(at)) if start else self.hold(get(at))
            self.do(op("add", get(at), 1), at)
            return self.tuple_of([number, item])

        return advance

    def _zip_cursor(self, node: ast.Call) -> Cursor:
        lists = [f"list{n + 1}" for n in range(len(node.args))]
        strict = self.builtin_args(node, *lists, "*strict=")[-1]
        if strict and not isinstance(strict, ast.Constant):
            raise self.refusal("`strict` must be True or False.", "Write one of them.")
        first, *rest = map(self.cursor, node.args)

        def advance(done: Label) -> Value:
            return self.tuple_of([cursor(done) for cursor in (first, *rest)])

        def advance_strictly(done: Label) -> Value:
            ended, short, onward = self.label(), self.label(), self.label()
            items = self.tuple_of([first(ended), *(cursor(short) for cursor in rest)])
            self.jump(onward)
            self.place(ended)
            for cursor in rest:
                also_ended = self.label()
                cursor(also_ended)
                self.jump(short)
                self.place(also_ended)
            self.jump(done)
            self.place(short)
            self.fault("The lists of this zip differ in length.")
            self.place(onward)
            return items

        return advance_strictly if getattr(strict, "value", False) else advance

    def over(self, key: object, cursor: Cursor) -> Source:
        def run(body: Callable[[Value], None]) -> None:
            done = self.label()
            with self.loop(key):
                body(cursor(done))
            self.place(done)

        return run

    def source(
        self, node: ast.expr, want: Type | None = None, *, any_order: bool = False
    ) -> Source:
        """Work out what is to be gone through. The loop itself comes later."""
        if isinstance(node, ast.GeneratorExp):
            return self.generate(node, lambda: self.list_item(node.elt, want), any_order=any_order)
        return self.over(node, self.cursor(node, any_order=any_order))

    def generate(
        self, node: Comprehension, element: Callable[[], Value], *, any_order: bool = False
    ) -> Source:
        clauses = node.generators
        if any(clause.is_async for clause in clauses):
            raise self.refusal("A script has no `async`.", "Remove it.")
        first = self.cursor(clauses[0].iter, any_order=any_order)
        targets = (inner for clause in clauses for inner in walk(clause.target))
        own = {prefix + n.id for n in targets if isinstance(n, ast.Name) for prefix in ("", "?")}

        def run(body: Callable[[Value], None]) -> None:
            hidden = {name: self.set[name] for name in own if name in self.set}

            def outside() -> Set:
                return {name: v for name, v in self.set.items() if name not in own} | hidden

            def clause(index: int) -> None:
                if index == len(clauses):
                    value = element()
                    inner, self.set = self.set, outside()
                    body(value)
                    self.set = inner
                    return
                done, current = self.label(), clauses[index]
                cursor = self.cursor(current.iter, any_order=any_order) if index else first
                with self.loop(current) as onward:
                    self.assign(current.target, cursor(done), "own")
                    for test in current.ifs:
                        self.jump_unless(test, onward)
                    clause(index + 1)
                self.place(done)

            if hidden:
                self.set = {name: v for name, v in self.set.items() if name not in own}
            clause(0)
            self.set = outside()

        return run

    def gather(self, source: Source, want: Type | None = None, kind: str = "list") -> Value:
        """A new list or set of the items."""
        start, dead = len(self.code), self.dead
        made = Value(get(self.temporary(STR)), STR)  # its type shows with the first item

        def add(item: Value) -> None:
            nonlocal made
            type_ = want if want and self.types.fits(item.type, want) else item.type
            made = made._replace(type=list_of(type_, kind))
            if kind == "set":
                self.add_to_set(made, item)
            else:
                self.append(made, item)

        source(add)
        if not dead:
            with self.back_at(start):
                self.do(self.new_list(made.type, room=16).code, made.local)
        return made

    def add_to_set(self, items: Value, item: Value) -> None:
        item = self.convert(item, items.type.args[0], "An item of this set")
        self.check_hashable(item.type)
        self.prelude("add", self.as_list(items), item)

    def is_lazy(self, node: ast.expr) -> bool:
        """Whether it may give its items one by one, and be no list."""
        is_view = isinstance(node, ast.Call) and getattr(node.func, "attr", "") in _VIEWS
        return is_view or isinstance(node, ast.GeneratorExp) or self.builtin_name(node) in LAZY

    def listed(self, node: ast.expr, want: Type | None = None, *, any_order: bool = False) -> Value:
        """A new list of whatever can be gone through."""
        if self.is_lazy(node):
            return self.gather(self.source(node, want, any_order=any_order), want)
        value = self.not_none(self.evaluate(node, want and list_of(want)))
        if value.type.kind == "dict":
            value = self.column(value, 0)
        read = self.as_list if any_order and value.type != STR else self.in_order
        items = read(value, "What is gone through")
        if want and not self.types.same(items.type.args[0], want):
            return self.gather(self.over(node, self._list_cursor(items)), want)
        return self.copy(items)

    def key_function(self, node: ast.expr | None) -> Callable[[Value], Value]:
        """What writes the code of a `key=` argument."""
        if node is None or (isinstance(node, ast.Constant) and node.value is None):
            return lambda item: item
        if isinstance(node, ast.Lambda):
            name, body = self.lambda_names(node, 1)[0], node.body
        else:
            name = "each item"
            body = ast.Call(node, [ast.Name(name, ast.Load())], [], lineno=line_of(node, self.line))

        def key(item: Value) -> Value:
            before = self.set
            self.assign(ast.Name(name), item, "own")
            value = self.evaluate(body)
            self.set = before
            return value

        return key
