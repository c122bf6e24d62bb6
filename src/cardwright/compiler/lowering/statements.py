"""Each kind of statement, and a whole function."""

import ast

from cardwright.compiler import limits
from cardwright.compiler.annotations import closed_type, signature
from cardwright.compiler.ir import Instruction, get, has_result, op
from cardwright.compiler.lowering.builder import (
    COUNT_STEP,
    NOTHING,
    Label,
    Local,
    LocalTypes,
    Value,
    count_steps,
    method_name,
)
from cardwright.compiler.lowering.expressions import Expressions
from cardwright.compiler.source import line_of, quote
from cardwright.compiler.symbols import Function, Variable
from cardwright.compiler.types import BOOL, INT, NEVER, NONE, STR, describe, required, storage
from cardwright.compiler.unit import Instance, Unit

_TABLE_CASES = 4
_AT_THE_TOP = "Move it out of the function, to the top level of the file."
_NO_TRY = (
    "A script cannot catch faults with `try`.",
    "Test with `if` before the step that may fail.",
)
_REFUSED: dict[type, tuple[str, str]] = {
    ast.Try: _NO_TRY,
    ast.TryStar: _NO_TRY,
    ast.Raise: ("A script cannot `raise`.", 'Write assert False, "what went wrong".'),
    ast.With: ("A script has no `with`.", "Remove it."),
    ast.Nonlocal: ("A script has no `nonlocal`.", "Keep the value in a field, or use `global`."),
    ast.FunctionDef: ("A function cannot stand inside another.", _AT_THE_TOP),
    ast.ClassDef: ("A class cannot stand inside a function.", _AT_THE_TOP),
    ast.Import: ("An import cannot stand inside a function.", _AT_THE_TOP),
    ast.ImportFrom: ("An import cannot stand inside a function.", _AT_THE_TOP),
}


def lower(unit: Unit, instance: Instance) -> None:
    """Check a function and write its code. A variable's type may show only after its first use."""
    types = LocalTypes()
    for _ in range(limits.INFERENCE_PASSES):
        types.changed = False
        instance.named, instance.log_calls = [], []
        builder = Statements(unit, instance, types)
        builder.write_function()
        if not types.changed:
            if builder.refusals:
                raise builder.refusals[0]
            weight = 1 + len(builder.code) // limits.STEP_INSTRUCTIONS
            for instruction in builder.code if weight > 1 and not builder.in_library else ():
                if instruction.text == COUNT_STEP:
                    instruction.text = count_steps(weight)
            instance.routine.code = builder.code
            return
    fix = "Give its variables types, as in `best: Card | None = None`."
    raise instance.source.refusal(
        f"The types in `{instance.source.name}` cannot be worked out.", fix
    )


class Statements(Expressions):
    def __init__(self, unit: Unit, instance: Instance, types: LocalTypes) -> None:
        super().__init__(unit, instance, types)
        self._loops: list[tuple[Label, Label]] = []  # where `continue` and `break` lead

    def write_function(self) -> None:
        source, routine = self.instance.source, self.instance.routine
        if source.scope is not self.unit.declarations.prelude or source.name == "==":
            self.enter()
        if isinstance(source, Variable):
            with self.recovering():
                self.first_value(source)
            self.leave("return")
            return
        for index, parameter in enumerate(signature(source)[0]):
            type_ = routine.parameters[index]
            value = Value(get(f"${storage(type_)}p{index}"), type_)
            if parameter.name in source.names.shared:
                raise source.refusal(f"`{parameter.name}` is a parameter.", "Remove its `global`.")
            if parameter.name in source.names.assigned:
                self.assign_name(parameter.name, value)
            else:
                self.bind(parameter.name, Local(type_, value=value))
        self.block(source.node.body)
        if not self.dead:
            with self.recovering():
                self._fall_off(source)

    def _fall_off(self, function: Function) -> None:
        result = self.instance.routine.result
        self.line = line_of(function.node.body[-1], function.line)
        message = f"`{function.name}` can come to its end without giving {describe(result)}."
        if result.kind in ("none", "optional"):
            self._leave_with(NOTHING)
        elif self.in_library:
            self.fault(message)
        elif result == NEVER:
            raise self.refusal(f"`{function.name}` can come to its end.", "Mark it `-> None`.")
        else:
            raise self.refusal(message, "End it with a `return` for when nothing above applies.")

    def block(self, statements: list[ast.stmt]) -> None:
        for node in statements:
            if self.dead:
                return
            temporaries, loops = self.temporaries, self._loops
            with self.recovering():
                self.line = line_of(node, self.line)
                method = getattr(self, method_name(type(node).__name__, "statement"), None)
                if method is None:
                    otherwise = f"A script cannot hold {quote(node)}.", "Remove it."
                    raise self.refusal(*_REFUSED.get(type(node), otherwise))
                method(node)
            self.temporaries, self._loops = temporaries, loops

    def _pass_statement(self, node: ast.Pass) -> None:
        pass

    def _global_statement(self, node: ast.Global) -> None:
        for name in node.names:
            self.shared(name)

    def _expr_statement(self, node: ast.Expr) -> None:
        value = node.value
        if isinstance(value, ast.Constant):
            return
        if isinstance(value, ast.BoolOp | ast.IfExp):
            end = self.label()
            self.branch(value, end, False)
            self.place(end)
            return
        result = self.evaluate(value)
        if isinstance(value, ast.Compare) and isinstance(value.ops[0], ast.Eq):
            raise self.refusal("This compares, and changes nothing.", "Write = to give a value.")
        if isinstance(value, ast.Name | ast.Attribute) and result.type.kind == "callable":
            raise self.refusal(f"{quote(value)} is not called.", "Put brackets after it.")

    def _assign_statement(self, node: ast.Assign) -> None:
        first = node.targets[0]
        takes_hint = not isinstance(node.value, ast.Name | ast.Attribute | ast.Constant)
        want = self.member_type(first) if takes_hint or self.symbol(node.value) else None
        value = self.evaluate(node.value, want)
        if len(node.targets) > 1 or not isinstance(first, ast.Name | ast.Tuple):
            value = self.pin(self.as_object(value))
        for target in node.targets:
            self.assign(target, value)

    def _annassign_statement(self, node: ast.AnnAssign) -> None:
        if not isinstance(node.target, ast.Name) or node.target.id in self.context.names.shared:
            raise self.refusal("Only a new variable can be given a type here.", "Remove the type.")
        name, scope = node.target.id, self.context.scope
        if scope.builtin(node.annotation) == "Final" and node.value:
            self.assign_name(name, self.evaluate(node.value))
            return
        type_ = closed_type(scope, node.annotation, self.context.bound)
        value = node.value and self.evaluate(node.value, type_)
        self.declare(name, type_)
        if value:
            self.assign_name(name, value)

    def _augassign_statement(self, node: ast.AugAssign) -> None:
        target = node.target
        if isinstance(target, ast.Attribute) and not self.symbol(target):
            record = self.pin(self.not_none(self.value(target.value)))
            value = self._updated(self.read_member(record, target)._replace(node=target), node)
            self.write_member(record, target, value)
        elif isinstance(target, ast.Subscript):
            outer = self.pin(self.not_none(self.value(target.value)))
            index = self.pin(self.value(target.slice))
            value = self._updated(self.read_item(outer, index, target)._replace(node=target), node)
            self.write_item(outer, index, value, target)
        else:
            self.assign(target, self._updated(self.pin(self.value(target)), node))

    def _updated(self, value: Value, node: ast.AugAssign) -> Value:
        value = self.not_none(value)
        if value.type.kind == "list" and isinstance(node.op, ast.Add):
            self.extend_with(value, node.value)
            return value
        result = self.binary(node.op, value, self.evaluate(node.value))
        if value.type.kind not in ("list", "set"):
            return result
        # Python changes these in place, so every name for them sees it.
        items = self.as_list(value)
        self.clear(items)
        self.extend(items, self.as_list(result))
        return value

    def _delete_statement(self, node: ast.Delete) -> None:
        for target in node.targets:
            self.delete(target)

    def _return_statement(self, node: ast.Return) -> None:
        result = self.instance.routine.result
        self._leave_with(self.evaluate(node.value, result) if node.value else NOTHING)

    def _leave_with(self, value: Value) -> None:
        result, name = self.instance.routine.result, self.context.function
        if result == NONE and value.type not in (NONE, NEVER):
            fix = f"Write `-> {value.type}` before the colon of its `def` line."
            raise self.refusal(f"`{name}` does not say that it gives a result.", fix)
        code = self.convert(value, result, f"The result of `{name}`").code
        self.leave(f"(return {code})" if has_result(result) else "return")

    def _assert_statement(self, node: ast.Assert) -> None:
        holds = self.label()
        self.branch(node.test, holds, True)
        if not self.dead:
            if node.msg:
                message = self.text(self.evaluate(node.msg))
            else:
                message = self.literal(f"{quote(node.test)} does not hold.")
            self.do(self.runtime("fail", self.convert(message, STR).code))
            self.leave("unreachable")
        self.place(holds)

    def _if_statement(self, node: ast.If) -> None:
        end = self.label()
        while True:
            self.line, otherwise = line_of(node, self.line), self.label()
            self.jump_unless(node.test, otherwise)
            self.block(node.body)
            if node.orelse:
                self.jump(end)
            self.place(otherwise)
            if self.dead or len(node.orelse) != 1 or not isinstance(node.orelse[0], ast.If):
                break
            node = node.orelse[0]
        self.block(node.orelse)
        self.place(end)

    def _while_statement(self, node: ast.While) -> None:
        done, end = self.label(), self.label()
        with self.loop(node) as onward:
            if not (isinstance(node.test, ast.Constant) and node.test.value):
                self.jump_unless(node.test, done)
            self._loop_body(node, onward, end)
        self._after_loop(node, done, end)

    def _for_statement(self, node: ast.For) -> None:
        done, end, cursor = self.label(), self.label(), self.cursor(node.iter)
        with self.loop(node) as onward:
            self.assign(node.target, cursor(done), "for")
            self._loop_body(node, onward, end)
        self._after_loop(node, done, end)

    def _loop_body(self, node: ast.While | ast.For, onward: Label, end: Label) -> None:
        outer, self._loops = self._loops, [*self._loops, (onward, end)]
        self.block(node.body)
        self._loops = outer

    def _after_loop(self, node: ast.While | ast.For, done: Label, end: Label) -> None:
        self.place(done)
        self.block(node.orelse)
        self.place(end)

    def _continue_statement(self, node: ast.Continue | ast.Break) -> None:
        if not self._loops:
            raise self.refusal(
                f"{quote(node)} is not in a loop.", "Use `return` to leave a function."
            )
        self.jump(self._loops[-1][isinstance(node, ast.Break)])

    _break_statement = _continue_statement

    def _match_statement(self, node: ast.Match) -> None:
        value, end = self.pin(self.evaluate(node.subject)), self.label()
        cases = node.cases
        if value.type.kind in ("int", "enum"):
            cases = self._by_table(value, cases, end)
        for case in cases:
            if self.dead:
                break
            self.line, onward = line_of(case.pattern, self.line), self.label()
            self._test(case.pattern, value, onward)
            if case.guard and not self.dead:
                self.jump_unless(case.guard, onward)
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
            with self.dry_run():
                other = self.evaluate(pattern.value)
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
                self.jump(fails, op("eqz", self.equal(value, self.evaluate(pattern.value)).code))
            case ast.MatchSingleton():
                if pattern.value is not None and required(value.type) != BOOL:
                    raise self.mismatch(value, "True or False", "What is matched")
                other = self.evaluate(ast.Constant(pattern.value))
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
