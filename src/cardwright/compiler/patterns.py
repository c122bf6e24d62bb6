"""The `match` statement."""

import ast
from abc import abstractmethod

from cardwright.compiler.builder import Label, Value
from cardwright.compiler.expressions import Expressions
from cardwright.compiler.ir import Instruction, op
from cardwright.compiler.source import line_of, quote
from cardwright.compiler.types import BOOL, INT, required

_TABLE_CASES = 4


class Patterns(Expressions):
    @abstractmethod
    def block(self, statements: list[ast.stmt]) -> None: ...

    def match(self, node: ast.Match) -> None:
        value, end = self.pin(self.loose(node.subject)), self.label()
        cases = node.cases
        if value.type.kind in ("int", "enum"):
            cases = self._by_table(value, cases, end)
        for case in cases:
            if self.dead:
                break
            self.line, onward = line_of(case.pattern, self.line), self.label()
            self._test(case.pattern, value, onward)
            if case.guard and not self.dead:
                self.unless(case.guard, onward)
            self.block(case.body)
            self.jump(end)
            self.place(onward)
        self.place(end)

    def _numbers(self, pattern: ast.pattern, value: Value) -> list[int] | None:
        """The constants that a pattern lists, if it holds nothing else."""
        if isinstance(pattern, ast.MatchOr):
            found = [self._numbers(inner, value) for inner in pattern.patterns]
            return None if None in found else [n for numbers in found for n in numbers or ()]
        if isinstance(pattern, ast.MatchValue):
            with self.trial():
                other = self.loose(pattern.value)
                if other.number is not None and other.type == value.type:
                    return [other.number]
        return None

    def _by_table(
        self, value: Value, cases: list[ast.match_case], end: Label
    ) -> list[ast.match_case]:
        """Jump straight to any of the first cases that are constants. Gives the rest."""
        targets: dict[int, Label] = {}
        labels: list[Label] = []
        for case in cases:
            numbers = None if case.guard else self._numbers(case.pattern, value)
            if numbers is None:
                break
            labels.append(self.label())
            for number in numbers:
                targets.setdefault(number, labels[-1])
        if not targets:
            return cases
        low, high, rest = min(targets), max(targets), self.label()
        if value.type == INT and (
            len(targets) < _TABLE_CASES or high - low > 8 * len(targets) + 64
        ):
            return cases
        is_whole = value.type.kind == "enum" and len(targets) == len(value.type.of.members)
        table = [targets.get(n, rest) for n in range(low, high + 1)]
        table.append(targets[low] if is_whole else rest)
        for label in set(table):
            self.reach(label)
        names = tuple(label.name for label in table)
        self.emit(Instruction("table", op("sub", value.code, low), labels=names))
        self.dead = True
        for label, case in zip(labels, cases, strict=False):
            self.place(label)
            self.block(case.body)
            self.jump(end)
        self.place(rest)
        return cases[len(labels) :]

    def _test(self, pattern: ast.pattern, value: Value, fails: Label) -> None:
        match pattern:
            case ast.MatchValue():
                self.jump(fails, op("eqz", self.equal(value, self.loose(pattern.value)).code))
            case ast.MatchSingleton():
                if pattern.value is not None and required(value.type) != BOOL:
                    raise self.wrong(value, "True or False", "What is matched")
                other = self.loose(ast.Constant(pattern.value))
                self.jump(fails, op("eqz", self.equal(value, other).code))
            case ast.MatchAs():
                if pattern.pattern:
                    self._test(pattern.pattern, value, fails)
                if pattern.name:
                    self.assign_name(pattern.name, value)
            case ast.MatchOr():
                passes = self.label()
                for inner in pattern.patterns:
                    onward = self.label()
                    self._test(inner, value, onward)
                    self.jump(passes)
                    self.place(onward)
                self.jump(fails)
                self.place(passes)
            case ast.MatchSequence() if required(value.type).kind == "tuple":
                if len(pattern.patterns) != len(required(value.type).args):
                    message = f"This case does not have the parts of {required(value.type)}."
                    raise self.refusal(message, "Give it one for each, with _ for any value.")
                if value.type.kind == "optional":
                    self.jump(fails, self.is_none(value).code)
                self._test_parts(pattern.patterns, self.parts(self.unwrapped(value)), fails)
            case _:
                fix = "Match numbers, texts, enum members, None or tuples of those, or use `if`."
                raise self.refusal(f"A case cannot be {quote(pattern)} here.", fix)

    def _test_parts(self, patterns: list[ast.pattern], parts: list[Value], fails: Label) -> None:
        # Python gives a name its value only once the whole pattern has matched.
        pairs = list(zip(patterns, parts, strict=True))
        for inner, part in sorted(pairs, key=lambda pair: _captures(pair[0])):
            self._test(inner, part, fails)


def _captures(pattern: ast.pattern) -> int:
    if isinstance(pattern, ast.MatchAs) and pattern.pattern is None:
        return 2
    return any(isinstance(inner, ast.MatchAs) and bool(inner.name) for inner in ast.walk(pattern))
