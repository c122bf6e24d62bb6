"""A script's own bot may neither change the game nor read what its player cannot see.

Each bot is followed into the functions that it calls. Which cards a player knows is certain only in
play, so `bot_guards.py` checks each read then too.
"""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest

from cardwright.compiler.source import Module, children, quote, text_of, walk
from cardwright.script_loader.bot_guards import READS_FACES, face_fields, routines
from cardwright.script_loader.features import Features
from cardwright.script_loader.literals import Mistake
from cardwright.script_loader.modules import assigned, called, decorators
from cardwright.script_loader.outline import ALL, NOBODY, OWNER, Outline

_ASKS = ("choose", "may_choose", "agrees", "decide", "may_decide", "choose_together")
# The library's functions that change nothing.
_HARMLESS = """as_number asking_card attached_to can_play cards_in_play every_card fired for_seat
in_words known knows log one_of_each pick plan played possible_cards roll shuffled starting_with
targets_of usable waiting_triggers warn words_in"""
_CHANGES = "append extend insert pop remove clear reverse sort setdefault add discard update"
_GIVE_ONE = ("min", "max", "next", "pick", "get", "pop", "setdefault")
_GIVE_NUMBERS = ("len", "sum", "any", "all", "int", "bool", "abs", "range", "index", "count")
_BUILT_IN_FIELDS = "host count done that_player verb card target player number word"
_ME, _OTHER = "me", "other"
# Past these, calls are not followed, so that no script makes the check slow.
_MOST_CALLS, _MOST_DEPTH, _MOST_LEVELS = 5_000, 12, 4


@dataclass(frozen=True)
class _Value:
    # The player that it is or holds, and the hidden pile whose cards it holds.
    who: str = ""
    hidden: str = ""
    # For a list or the like, and for those within it: whether it is the game's own.
    levels: tuple[bool, ...] = ()
    # Of a tuple that was written out, and that lies within `depth` lists: each part's levels.
    parts: tuple[tuple[bool, ...], ...] = ()
    depth: int = 0

    @property
    def is_the_games(self) -> bool:
        return self.levels[:1] == (True,)

    @property
    def item(self) -> "_Value":
        parts = self.parts if self.depth else ()
        return _Value(self.who, self.hidden, self.levels[1:], parts, max(self.depth - 1, 0))

    @property
    def listed(self) -> "_Value":
        levels = (False, *self.levels)[:_MOST_LEVELS]
        return _Value(self.who, self.hidden, levels, self.parts, self.depth + bool(self.parts))


_PLAIN = _Value()


def _joined(values: Iterable[_Value]) -> _Value:
    values = list(values)
    seats = {each.who for each in values}
    who = seats.pop() if len(seats) == 1 else ""
    hidden = max((each.hidden for each in values), default="")
    levels = _either(each.levels for each in values)
    holders = [each for each in values if any(each.levels)]
    if len({(len(each.parts), each.depth) for each in holders}) != 1:
        return _Value(who, hidden, levels)
    parts = map(_either, zip(*(each.parts for each in holders), strict=True))
    return _Value(who, hidden, levels, tuple(parts), holders[0].depth)


def _either(levels: Iterable[tuple[bool, ...]]) -> tuple[bool, ...]:
    return tuple(map(any, zip_longest(*levels, fillvalue=False)))


class _Script:
    """What the check needs to know of the script, and what it has found."""

    def __init__(self, outline: Outline, features: Features) -> None:
        self.outline, self.routines, self.faces = outline, routines(outline), face_fields(outline)
        self.changing = features.public.keys() - _HARMLESS.split()
        self.seen_by = {each.name: each.settings["seen_by"] for each in outline.piles}
        self.secrets = outline.secrets
        self.game_fields = {each.name for each in outline.fields} | set(_BUILT_IN_FIELDS.split())
        statements = [node for _, node in outline.statements]
        classes = [node for node in statements if isinstance(node, ast.ClassDef)]
        self.records = {node.name for node in classes if not node.bases}
        self.variables = {assigned(node)[0]: self._depth(node) for node in statements}
        self.depths: dict[str, int] = {}
        for part in (part for node in classes for part in node.body):
            name = assigned(part)[0]
            self.depths[name] = max(self.depths.get(name, 0), self._depth(part))
        self.results: dict[tuple[ast.AST, tuple[_Value, ...], bool], _Value] = {}
        self.found: dict[tuple[str, int], Mistake] = {}

    def _depth(self, node: ast.stmt) -> int:
        """How many lists or the like lie within each other in this variable or field."""
        shape = node.annotation if isinstance(node, ast.AnnAssign) else assigned(node)[1]
        if shape is None:
            return 0
        if any(getattr(part, "id", "") in self.records for part in ast.walk(shape)):
            return _MOST_LEVELS
        return _nesting(shape) or int(called(shape) in ("list", "set", "sorted"))

    def follow(
        self, name: str, given: list[_Value], named: dict[str, _Value], caller: "_Call | None"
    ) -> _Value:
        at, is_vouched = (caller.depth, caller.is_vouched) if caller else (0, False)
        results = []
        for module, function in self.routines[name]:
            names = [each.arg for each in (*function.args.args, *function.args.kwonlyargs)]
            known = dict(zip(names, given, strict=False)) | named
            key = function, tuple(known.get(each, _PLAIN) for each in names), is_vouched
            if key not in self.results and len(self.results) < _MOST_CALLS and at < _MOST_DEPTH:
                self.results[key] = _PLAIN
                variables = dict(zip(names, key[1], strict=True))
                call = _Call(self, module, function, variables, at + 1, is_vouched)
                self.results[key] = call.result()
            results.append(self.results.get(key, _PLAIN))
        return _joined(results)


def _nesting(node: ast.AST) -> int:
    kinds = ast.Subscript | ast.List | ast.Dict | ast.Set | ast.ListComp | ast.DictComp
    return isinstance(node, kinds) + max(map(_nesting, children(node)), default=0)


@dataclass
class _Call:
    script: _Script
    module: Module
    function: ast.FunctionDef
    variables: dict[str, _Value]
    depth: int
    # Within known(...), or a function that asks knows(...), only play can tell a fair read.
    is_vouched: bool

    def result(self) -> _Value:
        self.returned: list[_Value] = []
        is_careful = any(called(node) == "knows" for node in walk(self.function))
        self.is_vouched |= is_careful
        for node in self.function.body:
            self.statement(node, True)
        result = _joined(self.returned)
        return replace(result, hidden="") if is_careful else result

    def refuse(self, node: ast.stmt | ast.expr, message: str, fix: str) -> None:
        mistake = Mistake(self.module, node.lineno, message, fix)
        self.script.found.setdefault((self.module.file, node.lineno), mistake)

    def changes(self, node: ast.stmt | ast.expr) -> None:
        fix = "A bot only chooses. Work with variables of its own, or a copy such as list(...)."
        self.refuse(node, f"A bot would change the game with {quote(node)}.", fix)

    def reads(self, node: ast.expr, value: _Value) -> None:
        if value.hidden and not self.is_vouched:
            message = f"A bot reads cards in `{value.hidden}` that its player cannot see."
            fix = (
                "Count them with len(...), ask what they may be with possible_cards(...),"
                " or test each with knows(player, card)."
            )
            self.refuse(node, message, fix)

    def statement(self, node: ast.AST, is_sure: bool = False) -> None:
        match node:
            case ast.Assign(targets=targets, value=value):
                given = self.value(value)
                for target in targets:
                    self.store(target, given, is_sure)
            case ast.AnnAssign(target=target, value=ast.expr() as value):
                self.store(target, self.value(value), is_sure)
            case ast.AugAssign(target=target, value=value):
                old = self.value(target)
                if old.is_the_games:
                    self.changes(node)
                self.store(target, _joined([old, self.value(value).item.listed]), is_sure)
            case ast.Delete(targets=targets):
                for target in targets:
                    self.store(target, _PLAIN)
            case ast.Global():
                fix = "A bot keeps nothing between decisions. Let the rules note it in a field."
                self.refuse(node, f"A bot would change the game with {quote(node)}.", fix)
            case ast.Return(value=ast.expr() as value):
                self.returned.append(self.value(value))
            case ast.For(target=target, iter=source, body=body):
                item = self.value(source).item
                for _ in range(2 if is_sure else 1):
                    self.store(target, item, True)
                    for part in body:
                        self.statement(part)
            case ast.expr():
                self.value(node)
            case _:
                for child in children(node):
                    self.statement(child)

    def store(self, target: ast.expr, value: _Value, is_sure: bool = False) -> None:
        match target:
            case ast.Name(id=name):
                old = _PLAIN if is_sure else self.variables.get(name, _PLAIN)
                both = _joined([old, value])
                self.variables[name] = replace(both, who=value.who, hidden=value.hidden)
            case ast.Tuple(elts=parts) | ast.List(elts=parts):
                is_known = len(value.parts) == len(parts) and not value.depth
                for at, part in enumerate(parts):
                    levels = value.parts[at] if is_known else value.item.levels
                    self.store(part, _Value(levels=levels), is_sure)
            case ast.Subscript(value=whole, slice=index):
                self.value(index)
                self.add_to(whole, value, target)
            case ast.Attribute(value=whole, attr=name):
                base = self.value(whole)
                if base.is_the_games or (name in self.script.game_fields and not base.levels):
                    self.changes(target)

    def add_to(self, whole: ast.expr, item: _Value, node: ast.expr) -> None:
        old = self.value(whole)
        if old.is_the_games:
            self.changes(node)
        elif isinstance(whole, ast.Name):
            self.variables[whole.id] = _joined([old, item.listed])

    def value(self, node: ast.AST) -> _Value:
        match node:
            case ast.Name(id=name) if name in self.variables:
                return self.variables[name]
            case ast.Name(id="players"):
                return _Value(_OTHER, levels=(True,))
            case ast.Name(id=name):
                return _Value(levels=(True,) * self.script.variables.get(name, 0))
            case ast.Attribute():
                return self.attribute(node)
            case ast.Call():
                return self.call(node)
            case ast.NamedExpr(target=target, value=value):
                self.store(target, given := self.value(value))
                return given
            case ast.Subscript(value=whole, slice=index):
                self.value(index)
                item = self.value(whole).item
                return item.listed if isinstance(index, ast.Slice) else replace(item, who="")
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp() | ast.DictComp():
                outer = dict(self.variables)
                for each in node.generators:
                    self.store(each.target, self.value(each.iter).item, True)
                    for test in each.ifs:
                        self.value(test)
                made = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
                item = _joined(map(self.value, made))
                self.variables = outer
                return item.listed
            case ast.IfExp(test=test, body=body, orelse=orelse):
                self.value(test)
                return _joined([self.value(body), self.value(orelse)])
            case ast.FormattedValue(value=value):
                self.reads(node, self.value(value))
                return _PLAIN
            case ast.Tuple(elts=members):
                values = [*map(self.value, members)]
                own = tuple(each.levels for each in values)
                return replace(_joined(values).listed, parts=own, depth=0)
        parts = _joined(self.value(each) for each in children(node) if isinstance(each, ast.expr))
        if isinstance(node, ast.List | ast.Set | ast.Dict):
            return parts.listed
        if isinstance(node, ast.BinOp):
            return parts.item.listed
        return parts if isinstance(node, ast.BoolOp) else _PLAIN

    def attribute(self, node: ast.Attribute) -> _Value:
        script, base, name = self.script, self.value(node.value), node.attr
        if (seen_by := script.seen_by.get(name)) is not None:
            is_hidden = seen_by != ALL and base.who == (_OTHER if seen_by == OWNER else _ME)
            return _Value(hidden=text_of(node)) if is_hidden or seen_by == NOBODY else _PLAIN
        if name in script.secrets and base.who == _OTHER and not self.is_vouched:
            fix = "If it has been revealed by then, write known(...) round it."
            self.refuse(node, f"A bot reads {quote(node)}, which is another player's secret.", fix)
        is_pile = isinstance(node.value, ast.Attribute) and node.value.attr in script.seen_by
        if name in script.faces and not is_pile:
            self.reads(node, base)
        if name in ("next", "rivals"):
            return _Value(_OTHER * (base.who == _ME))
        if f".{name}" in script.routines:
            return script.follow(f".{name}", [base], {}, self)
        depth = script.depths.get(name, 0)
        if base.is_the_games or (name in script.game_fields and not base.levels):
            return _Value(levels=(True,) * depth)
        hidden = base.hidden * (name == "top")
        return _Value(hidden=hidden, levels=base.levels[1 : depth + 1])

    def call(self, node: ast.Call) -> _Value:
        script, name = self.script, called(node) or getattr(node.func, "attr", "")
        is_method = isinstance(node.func, ast.Attribute)
        is_own = "." * is_method + name in script.routines
        was_vouched = self.is_vouched
        self.is_vouched |= name in ("log", "warn", "known") and not is_own
        values = [self.value(node.func.value)] if isinstance(node.func, ast.Attribute) else []
        values += map(self.value, node.args)
        item = _joined(values).item
        named = {each.arg or "": self.argument(each, item) for each in node.keywords}
        self.is_vouched = was_vouched
        if is_method and name in _CHANGES.split() and isinstance(node.func, ast.Attribute):
            added = _joined(values[1:])
            self.add_to(node.func.value, added.item if name == "extend" else added, node)
        elif is_own:
            if not is_method and "step" in decorators(script.outline.functions[name][1]):
                self.changes(node)
                return _PLAIN
            return script.follow("." * is_method + name, values, named, self)
        elif name in _ASKS:
            fix = "Return one of the actions that it was given."
            self.refuse(node, f"A bot cannot ask for a decision, as `{name}` does.", fix)
        elif name in script.changing and not is_method:
            self.changes(node)
        elif name in READS_FACES and values:
            self.reads(node, values[0])
        if name in script.records:
            return _Value(levels=_joined([*values, *named.values()]).listed.levels)
        if name in (*_GIVE_NUMBERS, "possible_cards", "knows", "str", "repr"):
            return _PLAIN
        if name == "starting_with":
            return _Value(_OTHER).listed
        if name == "known":
            return replace(_joined(values), hidden="")
        if name in ("enumerate", "zip", "items"):
            counted = ((), item.levels) if name == "enumerate" else ()
            return replace(item.listed, parts=counted, depth=0).listed
        return item if name in _GIVE_ONE else item.listed

    def argument(self, given: ast.keyword, item: _Value) -> _Value:
        match given.value:
            case ast.Lambda(args=ast.arguments(args=[one]), body=body):
                outer = dict(self.variables)
                self.variables[one.arg] = item
                self.value(body)
                self.variables = outer
            case ast.Name(id=name) if given.arg == "key" and name in self.script.outline.functions:
                self.script.follow(name, [item], {}, self)
            case ast.Name(id=name) if given.arg == "key" and name in READS_FACES:
                self.reads(given.value, item)
            case value:
                return self.value(value)
        return _PLAIN


def peeks(outline: Outline, features: Features) -> Iterator[Mistake]:
    if outline.bots:
        script = _Script(outline, features)
        for name in outline.bots:
            script.follow(name, [_Value(_ME), _Value(levels=(False,))], {}, None)
        yield from script.found.values()
