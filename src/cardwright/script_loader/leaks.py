"""A value worked out from hidden cards must not outlast the decision of one who cannot see them.

A bot guesses at a game by swapping hidden cards' faces. A variable would still hold the truth.
Each function is followed in the order in which it runs, into the functions that it calls.
"""

import ast
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import PurePath

from cardwright.compiler.source import Module, children, walk
from cardwright.problems import Problem
from cardwright.script_loader.literals import Mistake
from cardwright.script_loader.modules import assigned, called
from cardwright.script_loader.outline import ALL, OWNER, Outline

_ASKS = ("choose", "may_choose", "agrees", "decide", "may_decide")
# Any player may have to decide in these.
_ABILITIES = ("resolve", "play_card", "use_ability", "resolve_triggers", "resolve_trigger")
_SHOWS = ("reveal", "discard", "trash", "gain", "enter_play", "play_card", "announce")
_ADDS = ("append", "extend", "insert", "add")
_PUBLIC = ("controller", "owner", "pile", "player", "verb", "number", "word", "face_down")
# Past these, calls are not followed, so that no script makes the check slow.
_MOST_WORK, _MOST_DEPTH = 500_000, 5


@dataclass(frozen=True)
class _Source:
    """A hidden pile or secret, or the card taken from it at `place`. Only `seer` may know it."""

    name: str
    seer: str
    place: ast.AST | None = None


@dataclass(frozen=True)
class _Value:
    """The hidden `cards` that it holds, and those whose `faces` it was worked out from."""

    cards: frozenset[_Source] = frozenset()
    faces: frozenset[_Source] = frozenset()
    # A name for the player that it may be.
    who: str = ""
    made: int = 0
    # The first decision that it should not have outlasted.
    decision: tuple[str, int] | None = None

    def __or__(self, other: "_Value") -> "_Value":
        return _Value(
            self.cards | other.cards,
            self.faces | other.faces,
            self.who if self.who == other.who else "",
            self.made if self.decision or not other.faces else other.made,
            self.decision or other.decision,
        )


_PLAIN = _Value()
# By the depth of the call, and the name.
_Variables = dict[tuple[int, str], _Value]


def _joined(values: Iterable[_Value]) -> _Value:
    whole = _PLAIN
    for value in values:
        if value.cards or value.faces:
            whole = _Value(whole.cards | value.cards, whole.faces | value.faces)
    return whole


def _merged(*ways: _Variables | None) -> _Variables | None:
    merged: _Variables | None = None
    for way in (each for each in ways if each is not None):
        merged = {} if merged is None else merged
        for key, value in way.items():
            old = merged.get(key, value)
            merged[key] = value if old is value else old | value
    return merged


@dataclass
class _Call:
    name: str
    module: Module
    result: _Value = _PLAIN
    returns: _Variables | None = None


class _Check:
    def __init__(self, outline: Outline) -> None:
        self.functions = outline.functions
        self.hidden = {each.name: each.settings["seen_by"] for each in outline.piles}
        for line, first in outline.rows.items():
            self.hidden[assigned(line)[0]] = first.settings["seen_by"]
        self.hidden = {name: seen for name, seen in self.hidden.items() if seen != ALL}
        self.hidden |= dict.fromkeys(outline.secrets, OWNER)
        self.secrets, self.faces = outline.secrets, outline.face_fields
        self.ask_all = {"choose_together", *(_ABILITIES if outline.sentences else ())}
        self.found: dict[tuple[str, int, str], tuple[Module, tuple[str, int]]] = {}
        self.work = 0
        # The functions that may come upon what is hidden, and those that may ask or show.
        reads = {*self.hidden, "draw", "reveal_secrets"}
        acts = {*_ASKS, *self.ask_all, *_SHOWS, "move"}
        self.readers, self.actors = _users(outline, reads), _users(outline, acts)
        self.calls: list[_Call] = []
        self.now: _Variables = {}
        # The piles that this function has shown, and what the running lines depend on.
        self.shown: set[str] = set()
        self.within = _PLAIN
        self.exits: list[list[_Variables]] = []

    def follow(self, name: str, given: dict[str, _Value]) -> _Value:
        module, function = self.functions[name]
        call, depth = _Call(name, module), len(self.calls) + 1
        self.calls.append(call)
        outer = self.within, self.exits
        self.within, self.exits = _PLAIN, []
        for each in (*function.args.args, *function.args.kwonlyargs):
            self.assign(each.arg, given.get(each.arg, _PLAIN), each)
        ends = _merged(self.block(function.body, self.now), call.returns) or self.now
        self.now = {key: value for key, value in ends.items() if key[0] < depth}
        self.within, self.exits = outer
        self.calls.pop()
        return call.result

    def assign(self, name: str, value: _Value, node: ast.expr | ast.arg) -> None:
        who = value.who or f"<{id(node)}>"
        if not value.who:
            # Round a loop, this is another player than last time.
            self.change(lambda each: replace(each, seer="") if who in each.seer else each)
        faces = value.faces | self.within.faces
        self.now[len(self.calls), name] = _Value(value.cards, faces, who, node.lineno)

    def change(self, new: Callable[[_Source], _Source | None]) -> None:
        for key, value in self.now.items():
            if value.cards or value.faces:
                cards, faces = (
                    frozenset(filter(None, map(new, each))) for each in (value.cards, value.faces)
                )
                self.now[key] = replace(value, cards=cards, faces=faces)

    def store(self, target: ast.expr, value: _Value) -> None:
        if isinstance(target, ast.Name):
            self.assign(target.id, value, target)
        elif isinstance(target, ast.Tuple | ast.List):
            for each in target.elts:
                self.store(each, replace(value, who=""))
        elif isinstance(target, ast.Subscript):
            self.add_to(target.value, _joined([value, self.value(target.slice)]))

    def add_to(self, target: ast.expr, value: _Value) -> None:
        if isinstance(target, ast.Name):
            old = self.now.get((len(self.calls), target.id), _PLAIN)
            new = _Value(value.cards, value.faces | self.within.faces, old.who, target.lineno)
            self.now[len(self.calls), target.id] = old | new
        elif isinstance(target, ast.Subscript):
            self.add_to(target.value, _joined([value, self.value(target.slice)]))

    def block(self, body: list[ast.stmt], start: _Variables) -> _Variables | None:
        """The variables at its end, if that is reached."""
        self.now = dict(start)
        return self.now if all(map(self.statement, body)) else None

    def statement(self, node: ast.stmt) -> bool:
        """Whether the next line is reached."""
        self.work += 1 + len(self.now) // 10
        match node:
            case ast.Assign(targets=targets, value=value):
                given = self.value(value)
                for target in targets:
                    self.store(target, given)
            case ast.AnnAssign(target=target, value=ast.expr() as value):
                self.store(target, self.value(value))
            case ast.AugAssign(target=target, value=value):
                self.add_to(target, self.value(value))
            case ast.Expr(value=value):
                self.value(value)
                return called(value) not in ("win", "tie", "highest_wins")
            case ast.Return(value=result):
                call = self.calls[-1]
                call.result = _joined([call.result, self.value(result), self.within])
                call.returns = _merged(call.returns, self.now)
                return False
            case ast.Break() | ast.Continue() if self.exits:
                self.exits[-1 - isinstance(node, ast.Continue)].append(self.now)
                return False
            case ast.If(test=test, body=body, orelse=orelse):
                return self.branches(self.value(test), [body, orelse])
            case ast.Match(subject=subject, cases=cases):
                return self.branches(self.value(subject), [*(each.body for each in cases), []])
            case ast.For() | ast.While():
                self.loop(node)
        return True

    def branches(self, test: _Value, bodies: list[list[ast.stmt]]) -> bool:
        # Only a loop that sifts hidden cards is a secret. What else is tested, players see done.
        start, outer = self.now, self.within
        self.within = replace(outer, faces=outer.faces | (test.faces & outer.cards))
        ends = _merged(*[self.block(body, start) for body in bodies])
        self.now, self.within = start if ends is None else ends, outer
        return ends is not None

    def loop(self, node: ast.For | ast.While) -> None:
        item = self.one_of(self.value(node.iter), node) if isinstance(node, ast.For) else _PLAIN
        outer, left = self.within, []
        self.within = replace(outer, cards=outer.cards | item.cards)
        for _ in range(2 if self.work < _MOST_WORK else 1):
            if isinstance(node, ast.For):
                left.append(dict(self.now))
                self.store(node.target, item)
            elif not isinstance(node.test, ast.Constant):
                self.value(node.test)
                left.append(dict(self.now))
            again: list[_Variables] = []
            self.exits += [again, left]
            self.now = _merged(self.block(node.body, self.now), *again) or {}
            del self.exits[-2:]
        self.now, self.within = _merged(self.now, *left) or {}, outer

    def one_of(self, value: _Value, node: ast.AST) -> _Value:
        return _Value(frozenset(replace(each, place=node) for each in value.cards), value.faces)

    def value(self, node: ast.AST | None) -> _Value:
        self.work += 1
        match node:
            case None | ast.Constant() | ast.Lambda():
                return _PLAIN
            case ast.Name(id=name):
                return self.read(name)
            case ast.Attribute():
                return self.attribute(node)
            case ast.Call():
                return self.call(node)
            case ast.NamedExpr(target=target, value=value):
                self.store(target, given := self.value(value))
                return given
            case ast.Subscript(value=value, slice=index):
                whole = self.value(value)
                item = _joined([self.one_of(whole, node), _Value(faces=self.value(index).faces)])
                return replace(item, who=f"{whole.who}[{ast.dump(index)}]")
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp() | ast.DictComp():
                return self.comprehension(node)
        whole = _joined(map(self.value, children(node)))
        return _Value(faces=whole.faces) if isinstance(node, ast.Compare) else whole

    def read(self, name: str) -> _Value:
        value = self.now.get((len(self.calls), name), _Value(who=name))
        if value.decision and value.faces:
            module = self.calls[-1].module
            self.found.setdefault((module.file, value.made, name), (module, value.decision))
            # Once is enough, and what is made from it is the same mistake.
            return _Value(value.cards)
        return value

    def attribute(self, node: ast.Attribute) -> _Value:
        base, name = self.value(node.value), node.attr
        if name in self.hidden and name not in self.shown:
            source = frozenset([_Source(name, base.who * (self.hidden[name] == OWNER))])
            return _Value(faces=source) if name in self.secrets else _Value(source)
        if name in self.faces:
            return _Value(faces=base.faces | base.cards)
        if name == "top":
            return self.one_of(base, node)
        cards = frozenset() if name in _PUBLIC else base.cards
        return _Value(cards, base.faces, base.who and f"{base.who}.{name}")

    def comprehension(
        self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp
    ) -> _Value:
        targets = [part for each in node.generators for part in ast.walk(each.target)]
        keys = [(len(self.calls), each.id) for each in targets if isinstance(each, ast.Name)]
        outer = {key: self.now[key] for key in keys if key in self.now}
        parts = []
        for each in node.generators:
            items = _joined([self.value(each.iter)])
            self.store(each.target, items)
            parts += [_Value(faces=one.faces) for one in (items, *map(self.value, each.ifs))]
        items_made = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        whole = _joined([*parts, *map(self.value, items_made)])
        self.now = {key: value for key, value in self.now.items() if key not in keys} | outer
        return whole

    def call(self, node: ast.Call) -> _Value:
        name = called(node)
        own = name in self.functions
        if name in ("log", "warn", "known") and not own:
            return _PLAIN
        values = [self.value(each) for each in node.args]
        named = {each.arg or "": self.value(each.value) for each in node.keywords}
        whole = _joined([*values, *named.values()])
        if own:
            is_running = any(call.name == name for call in self.calls)
            if not self.matters(name, whole):
                return _PLAIN
            if is_running or len(self.calls) >= _MOST_DEPTH or self.work > _MOST_WORK:
                return _PLAIN
            names = (each.arg for each in self.functions[name][1].args.args)
            return self.follow(name, dict(zip(names, values, strict=False)) | named)
        if isinstance(node.func, ast.Attribute):
            if node.func.attr in _ADDS:
                self.add_to(node.func.value, whole)
                return _PLAIN
            whole = _joined([whole, self.value(node.func.value)])
        elif name in _ASKS:
            self.decision((values or [named.get("player", _PLAIN)])[0].who, node)
            # The move is made in the open, but a card that it takes is still hidden.
            return self.one_of(_Value(whole.cards), node)
        elif values and (name in _SHOWS or name == "move"):
            self.moved(node, values)
        elif values and name == "reveal_secrets":
            self.shown |= self.secrets
            self.change(lambda each: None if each.name in self.secrets else each)
        elif values and name == "draw" and "hand" in self.hidden:
            return _Value(frozenset([_Source("hand", values[0].who, node)]))
        if name in self.ask_all:
            self.decision("", node)
        if "key" in named or name in ("one_of_each", "can_play"):
            return _Value(whole.cards, whole.faces | whole.cards)
        return _Value(faces=whole.faces) if name in ("len", "sum", "any", "all") else whole

    def matters(self, function: str, given: _Value) -> bool:
        """Whether a call can meet hidden cards, or change what is known of those in variables."""
        if function in self.readers or given.cards or given.faces:
            return True
        return function in self.actors and any(v.cards or v.faces for v in self.now.values())

    def moved(self, node: ast.Call, values: list[_Value]) -> None:
        cards, name = values[0].cards, called(node)
        if any(each.arg == "face_down" for each in node.keywords):
            return
        if name == "move" and values[1:] and values[1].cards:
            seer = next(iter(values[1].cards)).seer
        elif name == "reveal" and (node.args[1:] or node.keywords):
            seer = self.value([*node.args, *(each.value for each in node.keywords)][1]).who
        else:
            whole = {each.name for each in cards if each.place is None and not values[0].faces}
            self.shown |= whole if name == "reveal" else set()
            self.change(lambda each: None if each in cards or each.name in whole else each)
            return
        self.change(lambda each: replace(each, seer=seer) if each in cards else each)

    def decision(self, who: str, node: ast.Call) -> None:
        for key, value in self.now.items():
            if not value.decision and any(not who or one.seer != who for one in value.faces):
                self.now[key] = replace(value, decision=(self.calls[-1].module.file, node.lineno))


def _users(outline: Outline, names: set[str]) -> set[str]:
    """The functions that use any of those names, themselves or through others."""
    users: dict[str, set[str]] = {}
    for function, (_, tree) in outline.functions.items():
        for node in walk(tree):
            users.setdefault(called(node) or getattr(node, "attr", ""), set()).add(function)
    found: set[str] = set()
    while names := {each for name in names for each in users.get(name, ())} - found:
        found |= names
    return found


def leaks(outline: Outline) -> Iterator[Problem]:
    check = _Check(outline)
    for name in [each for each in outline.functions if each in check.readers]:
        check.now, check.shown = {}, set()
        check.follow(name, {})
    for (file, made, variable), (module, (asked_in, line)) in sorted(check.found.items()):
        where = f"line {line}" + f" of {PurePath(asked_in).name}" * (asked_in != file)
        message = (
            f"`{variable}` is worked out from hidden cards or a secret, and is still used after"
            f" the decision on {where}. A bot could learn from it what it must not know."
        )
        fix = "Work it out after the decision. If every player knows it, write known(...) round it."
        yield Mistake(module, made, message, fix).problem
