"""A value worked out from hidden cards must not outlast a decision.

A bot guesses at a game by swapping hidden cards' faces. A variable would still hold the truth.
"""

import ast
from collections.abc import Iterator

from cardwright.problems import Problem
from cardwright.scripting.literals import Mistake
from cardwright.scripting.modules import called
from cardwright.scripting.outline import CARD, SEAT, Outline

_ASKS = ("choose", "may_choose", "agrees", "decide", "may_decide", "choose_together")
_ABILITIES = ("resolve", "play_card", "use_ability", "resolve_triggers", "resolve_trigger")
_ALL = 3
Place = tuple[int, int]


def _start(node: ast.expr | ast.stmt) -> Place:
    return node.lineno, node.col_offset


def _end(node: ast.expr | ast.stmt) -> Place:
    return node.end_lineno or 0, node.end_col_offset or 0


def _names(target: ast.AST) -> list[str]:
    return [node.id for node in ast.walk(target) if isinstance(node, ast.Name)]


class _Check:
    def __init__(self, outline: Outline) -> None:
        self.piles = {each.name for each in outline.piles if each.settings["seen_by"] != _ALL}
        self.secrets = {each.name for each in outline.of(SEAT, "secret")}
        self.faces = {each.name for each in outline.of(CARD, "printed", "stat", "keyword")}
        self.faces |= {"id", "name", "type"}
        self.asking = {*_ASKS, *_ABILITIES[: len(_ABILITIES) * bool(outline.sentences)]}
        # Functions whose results come from hidden cards, and those that read a card that they get.
        self.telling: set[str] = set()
        self.reading: set[str] = set()
        functions = {name: node for name, (_, node) in outline.functions.items()}
        for _ in range(min(len(functions), 10)):
            before = len(self.asking) + len(self.telling) + len(self.reading)
            for name, function in functions.items():
                self._summarise(name, function)
            if before == len(self.asking) + len(self.telling) + len(self.reading):
                break

    def _summarise(self, name: str, function: ast.FunctionDef) -> None:
        nodes = list(ast.walk(function))
        if any(called(node) in self.asking for node in nodes):
            self.asking.add(name)
            return
        given = {each.arg for each in function.args.args}
        for cards, found in ((set(), self.telling), (given, self.reading)):
            cards = cards | self.hidden_cards(function, cards)
            values = {name for name, _ in self.secret_values(function, cards)}
            results = [node.value for node in nodes if isinstance(node, ast.Return) and node.value]
            if any(self.is_secret(result, cards, values) for result in results):
                found.add(name)

    def holds_hidden(self, node: ast.AST, cards: set[str]) -> bool:
        """Whether it gives cards from a hidden pile."""
        if called(node) in (*self.asking, "known", "len"):
            return False
        if isinstance(node, ast.Attribute):
            return node.attr in self.piles or (
                node.attr == "top" and self.holds_hidden(node.value, cards)
            )
        if isinstance(node, ast.Name):
            return node.id in cards
        return any(self.holds_hidden(child, cards) for child in ast.iter_child_nodes(node))

    def hidden_cards(self, function: ast.FunctionDef, given: set[str]) -> set[str]:
        cards = set(given)
        for node in ast.walk(function):
            if isinstance(node, ast.For | ast.comprehension):
                cards |= set(_names(node.target)) if self.holds_hidden(node.iter, cards) else set()
            elif isinstance(node, ast.Assign) and self.holds_hidden(node.value, cards):
                cards |= {each.id for each in node.targets if isinstance(each, ast.Name)}
        shown = {
            each.id
            for node in ast.walk(function)
            if isinstance(node, ast.Call)
            and called(node) in ("move", "reveal", "discard", "enter_play")
            for each in node.args[:1]
            if isinstance(each, ast.Name)
        }
        return cards - shown

    def is_secret(self, node: ast.AST, cards: set[str], values: set[str]) -> bool:
        name = called(node)
        if name in self.asking or name == "known":
            return False
        if isinstance(node, ast.ListComp | ast.GeneratorExp):
            # Its own variables count only for what they go through here.
            for each in node.generators:
                own = set(_names(each.target))
                cards = cards | own if self.holds_hidden(each.iter, cards) else cards - own
        if isinstance(node, ast.Call):
            hidden = any(self.holds_hidden(each, cards) for each in node.args)
            by_key = any(each.arg == "key" for each in node.keywords)
            if name in self.telling or (hidden and (by_key or name in self.reading)):
                return True
        if isinstance(node, ast.Attribute):
            reads_face = node.attr in self.faces and self.holds_hidden(node.value, cards)
            if reads_face or node.attr in self.secrets:
                return True
        if isinstance(node, ast.Name):
            return node.id in values
        return any(self.is_secret(child, cards, values) for child in ast.iter_child_nodes(node))

    def secret_values(
        self, function: ast.FunctionDef, cards: set[str]
    ) -> Iterator[tuple[str, ast.stmt | ast.expr]]:
        values: set[str] = set()
        for name, node, value in _assignments(function):
            if self.is_secret(value, cards, values):
                values.add(name)
                yield name, node
            elif not isinstance(node, ast.AugAssign):
                values.discard(name)


def _assignments(function: ast.FunctionDef) -> list[tuple[str, ast.stmt | ast.expr, ast.expr]]:
    found: list[tuple[str, ast.stmt | ast.expr, ast.expr]] = []
    for node in ast.walk(function):
        if (
            isinstance(node, ast.Assign | ast.AnnAssign | ast.AugAssign | ast.NamedExpr)
            and node.value
        ):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            plain = [each for each in targets if isinstance(each, ast.Name | ast.Tuple)]
            found += [(name, node, node.value) for each in plain for name in _names(each)]
    return sorted(found, key=lambda each: _end(each[1]))


def leaks(outline: Outline) -> Iterator[Problem]:
    check = _Check(outline)
    for name, (module, function) in outline.functions.items():
        if name not in check.asking:
            continue
        told: set[str] = set()
        for variable, node in check.secret_values(function, check.hidden_cards(function, set())):
            line = _decision_crossed(check, function, variable, node)
            if line and variable not in told:
                told.add(variable)
                message = (
                    f"`{variable}` is worked out from hidden cards, and is still used after the"
                    f" decision on line {line}. A bot could learn from it what it must not know."
                )
                fix = "Work it out again after the decision, or write known(...) round it if all know it."
                yield Mistake(module, node.lineno, message, fix).problem


def _decision_crossed(
    check: _Check, function: ast.FunctionDef, variable: str, made: ast.stmt | ast.expr
) -> int:
    nodes = list(ast.walk(function))
    asks = [n for n in nodes if isinstance(n, ast.Call) and called(n) in check.asking]
    told = {id(inner) for n in nodes if called(n) == "log" for inner in ast.walk(n)}
    reads = [
        _start(n)
        for n in nodes
        if isinstance(n, ast.Name) and n.id == variable and isinstance(n.ctx, ast.Load)
        if id(n) not in told
    ]
    fresh = [
        _end(node)
        for name, node, _ in _assignments(function)
        if name == variable and not isinstance(node, ast.AugAssign)
    ]
    until = min((at for at in fresh if at > _end(made)), default=_end(function))
    loops = [n for n in nodes if isinstance(n, ast.For | ast.While) and _start(n) > _end(made)]
    for ask in (each for each in asks if _end(made) < _start(each) < until):
        if any(_end(ask) < read < until for read in reads):
            return ask.lineno
        for loop in (each for each in loops if _start(each) < _start(ask) < _end(each) < until):
            # A `for` line is worked out only once.
            start = _start(loop.body[0] if isinstance(loop, ast.For) else loop)
            if any(start <= read < _end(loop) for read in reads):
                return ask.lineno
    return 0
