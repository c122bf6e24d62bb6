"""Calls of the script's own functions, and new records."""

import ast
from collections.abc import Sequence
from typing import Any

from cardwright.compiler import limits
from cardwright.compiler.annotations import signature, slots
from cardwright.compiler.classes import is_fixed
from cardwright.compiler.ir import Instruction, Routine, const, get, has_result, op
from cardwright.compiler.lowering.builder import NOTHING, Local, Value
from cardwright.compiler.lowering.values import SAY_TYPE, zero
from cardwright.compiler.lowering.variables import Variables
from cardwright.compiler.source import is_trusted, line_of, quote, text_of, walk
from cardwright.compiler.symbols import Class, Field, Function, Parameter, Variable
from cardwright.compiler.types import (
    FLOAT,
    NEVER,
    NONE,
    STR,
    Type,
    describe,
    holds,
    is_generic,
    is_open,
    list_of,
    required,
    substitute,
)
from cardwright.compiler.unit import formula
from cardwright.problems import counted, suggest

Given = dict[str, Value]


class Calls(Variables):
    def arguments(
        self, name: str, parameters: Sequence[Parameter], node: ast.Call, given: Given
    ) -> Given:
        """Work out a call's arguments from left to right, by the name of each one's parameter."""
        free = [p for p in parameters if p.by_place and p.name not in given]
        listed = ", ".join(p.name for p in parameters if p.name not in given)
        usage = f"Write {name}({listed})."
        if any(isinstance(arg, ast.Starred) for arg in node.args):
            raise self.refusal("A call cannot spread a list with *.", "Write each argument out.")
        if len(node.args) > len(free):
            message = f"`{name}` takes {counted(len(free), 'argument')}, not {len(node.args)}."
            raise self.refusal(message, usage)
        pairs = list(zip(free, node.args, strict=False))
        named = {p.name: p for p in parameters if p.by_name and p.name not in given}
        for keyword in node.keywords:
            if keyword.arg not in named:
                message = f"`{name}` has no parameter called `{keyword.arg or '**'}`."
                raise self.refusal(message, suggest(keyword.arg or "", named) or usage)
            if any(p.name == keyword.arg for p, _ in pairs):
                raise self.refusal(f"`{keyword.arg}` is given twice.", usage)
            pairs.append((named[keyword.arg], keyword.value))
        bound: dict[Any, Type] = {}
        for parameter, argument in pairs:
            want = substitute(parameter.type, "variable", bound)
            if isinstance(argument, ast.GeneratorExp) and required(want).kind == "sequence":
                as_list = ast.ListComp(argument.elt, argument.generators)
                argument = ast.copy_location(as_list, argument)
            elif self.builtin_name(argument) == "reversed" and holds(want, "sequence"):
                maker = ast.copy_location(ast.Name("list", ast.Load()), argument)
                argument = ast.copy_location(ast.Call(maker, [argument], []), argument)
            if is_open(want):
                given[parameter.name] = self.evaluate(argument, want)
            else:
                # If it is refused, the result's type still shows.
                given[parameter.name] = zero(want)
                with self.recovering():
                    given[parameter.name] = self.evaluate(argument, want)
            self.types.bind(parameter.type, given[parameter.name].type, bound)
        for parameter in parameters:
            if parameter.name not in given and parameter.default is None:
                raise self.refusal(f"`{name}` needs a value for `{parameter.name}`.", usage)
        return given

    def builtin_name(self, node: ast.expr) -> str:
        """The name of the built-in function that this calls."""
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            return "" if self.is_local(node.func.id) else self.context.scope.builtin(node.func)
        return ""

    def call_function(self, function: Function, node: ast.Call, this: Value | None = None) -> Value:
        parameters = signature(function)[0]
        given = {parameters[0].name: this} if this else {}
        if "when_telling" in function.marks:
            with self.when(self._flag(function, "telling")):
                mark = self.label().name
                self.emit(Instruction("label", name=mark))
                self.arguments(function.name, parameters, node, given)
                self.emit(Instruction("label", name=f"{mark}_end"))
                if not self.in_library and not self.dead:
                    self.instance.log_calls.append((self.blame(), function.name, mark))
                self.apply(function, given)
            return NOTHING
        if "decision" in function.marks and not self.dead:
            top = self.label()
            self.emit(Instruction("decision", name=top.name))
            self.arguments(function.name, parameters, node, given)
            if self.dead:
                raise self.refusal("This choice is never reached.", "Remove it.")
            self.emit(Instruction("loop", name=top.name))
            result = self.apply(function, given)
            self.jump(top, self._flag(function, "again"))
            self.code.append(Instruction("end"))
            return result
        return self.apply(function, self.arguments(function.name, parameters, node, given))

    def _flag(self, function: Function, name: str) -> str:
        variable = function.scope.find(name)
        if not isinstance(variable, Variable):
            raise function.refusal(f"This module has no variable `{name}`.", "Add it.")
        return self.truth(self.read_variable(variable)).code

    def invoke(self, function: Function, *arguments: Value) -> Value:
        parameters = signature(function)[0]
        needed = sum(parameter.default is None for parameter in parameters)
        if not needed <= len(arguments) <= len(parameters):
            message = f"`{function.name}` must take {counted(len(arguments), 'parameter')} here."
            raise self.refusal(message, "Change its parameters, or use a lambda that calls it.")
        given = {p.name: value for p, value in zip(parameters, arguments, strict=False)}
        return self.apply(function, given)

    def apply(self, function: Function, given: Given) -> Value:
        parameters, result = signature(function)
        bound: dict[Any, Type] = {}
        for parameter in parameters:
            if parameter.name not in given:
                given[parameter.name] = self.default(function, parameter)
            self.types.bind(parameter.type, self.types.resolve(given[parameter.name].type), bound)
        values = [self._argument(function, p, given[p.name], bound) for p in parameters]
        result = substitute(result, "variable", bound)
        if is_open(result):
            message = f"There is no telling what type `{function.name}` gives here."
            raise self.refusal(message, "Give its result one type, or one type and `| None`.")
        if any(holds(value.type, "unknown") for value in values):
            return zero(result)
        if self._inlines(function, result):
            return self._inline(function, values, result, bound)
        instance = self.unit.instance(function, tuple(value.type for value in values), result)
        instance.bound = bound
        is_own = function.scope is self.unit.declarations.prelude
        if not instance.origin and (is_own or any(is_generic(p.type) for p in parameters)):
            instance.origin = self.blame()
        return self.call_routine(instance.routine, values)

    def _argument(
        self, function: Function, parameter: Parameter, value: Value, bound: dict[Any, Type]
    ) -> Value:
        type_, role = parameter.type, f"`{parameter.name}` of `{function.name}`"
        if function.scope is self.unit.declarations.prelude:
            role = "This"
        if is_generic(type_):
            pattern = substitute(type_, "variable", bound)
            special = self.types.specialise(pattern, self.types.resolve(value.type))
            if special is None:
                raise self.mismatch(value, describe(pattern), role)
            type_ = self.types.resolve(special)
            if holds(type_, "unknown"):
                message = "There is no telling what this empty list holds."
                self.refusals.append(self.refusal(message, SAY_TYPE))  # unless a later line tells
        return self.convert(value, type_, role)

    def default(self, function: Function, parameter: Parameter) -> Value:
        node, scope = parameter.default, function.scope
        if node is None:
            raise function.refusal(f"`{parameter.name}` needs a default.", "Give it one.")
        if not scope.module.library and not is_fixed(scope, node):
            message = f"Every call would share the one {quote(node)} of `{parameter.name}`."
            raise function.refusal(message, "Make the default None, and test for that.")
        with self.inside(scope, function.name, function.line, node, {}):
            return self.evaluate(node, None if is_open(parameter.type) else parameter.type)

    def _inlines(self, function: Function, result: Type) -> bool:
        inlined = self.context.inlined
        return (
            function.formula is not None
            and has_result(result)
            and function.size <= limits.INLINE_NODES // (1 if "property" in function.marks else 2)
            and len(inlined) < limits.INLINE_DEPTH
            and len(self.code) < limits.FUNCTION_INSTRUCTIONS // 10
            and function not in inlined
            and function is not self.instance.source
            and "decision" not in function.marks
        )

    def _inline(
        self, function: Function, values: list[Value], result: Type, bound: dict[Any, Type]
    ) -> Value:
        assert function.formula
        pairs = zip(signature(function)[0], values, strict=True)
        given = {p.name: Local(v.type, value=self.pin(v)) for p, v in pairs}
        line = line_of(function.formula, function.line)
        with self.inside(function.scope, function.name, line, function, given):
            self.context.bound = bound
            value = self.typed(function.formula, result, f"The result of `{function.name}`")
        return Value(value.code, result)

    def call_routine(self, routine: Routine, values: Sequence[Value]) -> Value:
        local = self.temporary(routine.result) if has_result(routine.result) else ""
        text = " ".join(value.code for value in values)
        self.emit(Instruction("call", text, local, routine, self.site()))
        if routine.result == NEVER:
            self.leave("unreachable")
        return Value(get(local) if local else const(0), routine.result)

    # Functions as values

    def function_value(self, node: ast.expr, function: Function | None, want: Type | None) -> Value:
        """A function's name or a lambda, as a number that a dispatcher knows."""
        want = required(want) if want and required(want).kind == "callable" else None
        if function:
            parameters, result = signature(function)
            own = Type("callable", (*(p.type for p in parameters), result))
            type_ = own if want is None or is_open(want) else want
            direct = type_ == own and not function.marks & {"decision", "when_telling"}
        else:
            type_, direct = want or NONE, False
        if type_ == NONE or is_open(type_):
            fix = "Give what holds it a type such as Callable[[int], bool]."
            raise self.refusal(f"There is no telling what types {quote(node)} takes.", fix)
        if not (function and direct):
            function = self._adapter(node, type_)
        routine = self.unit.instance(function, type_.args[:-1], type_.args[-1]).routine
        self.instance.named.append((type_, routine))
        numbers = self.unit.numbers.setdefault(type_, {})
        number = numbers.setdefault(routine, len(numbers))
        return Value(const(number), type_, number)

    def _adapter(self, node: ast.expr, type_: Type) -> Function:
        names = [f"argument {index + 1}" for index in range(len(type_.args) - 1)]
        body: ast.expr = ast.Call(node, [ast.Name(name, ast.Load()) for name in names], [])
        key: object = self.context.scope.meaning(node), type_
        if isinstance(node, ast.Lambda):
            names, body, key = self.lambda_names(node, len(names)), node.body, (node, type_)
            for used in [inner.id for inner in walk(body) if isinstance(inner, ast.Name)]:
                if used not in names and self.is_local(used):
                    message = f"This lambda cannot use `{used}`, a variable of its function."
                    raise self.refusal(message, "Use a comprehension, or pass the value along.")
        if key not in self.unit.made:
            parameters = list(map(Parameter, names, type_.args))
            scope, result = self.context.scope, type_.args[-1]
            name = "lambda" if isinstance(node, ast.Lambda) else text_of(node)
            self.unit.made[key] = formula(name, scope, self.line, parameters, result, body)
        return self.unit.made[key]

    def lambda_names(self, node: ast.Lambda, count: int) -> list[str]:
        args = node.args
        extras = args.defaults or args.kwonlyargs or args.posonlyargs or args.vararg or args.kwarg
        if extras or len(args.args) != count or len({arg.arg for arg in args.args}) != count:
            message = f"This lambda must take {counted(count, 'parameter')}."
            raise self.refusal(message, "Write, for example, lambda card: card.cost.")
        if any(isinstance(inner, ast.NamedExpr) for inner in walk(node)):
            raise self.refusal("A lambda cannot hold :=.", "Make it a function with `def`.")
        return [arg.arg for arg in args.args]

    def call_indirectly(self, callee: Value, node: ast.Call) -> Value:
        callee = self.pin(self.not_none(callee))
        if callee.type.kind != "callable":
            message = f"{quote(node.func)} is {describe(callee.type)}, so it cannot be called."
            raise self.refusal(message, "Remove the brackets after it.")
        types = callee.type.args[:-1]
        parameters = [Parameter(str(t) + "'" * i, t, by_name=False) for i, t in enumerate(types)]
        given = self.arguments(text_of(node.func), parameters, node, {})
        values = [self.convert(given[p.name], p.type, "This argument") for p in parameters]
        return self.call_routine(self.unit.dispatcher(callee.type), [callee, *values])

    # New objects

    def construct(self, cls: Class, node: ast.Call) -> Value:
        if cls.members is not None:
            return self._member_by_value(cls, list(cls.members.values()), node)
        types = {name: type_ for name, (type_, _) in slots(cls).items()}
        parameters = [
            Parameter(name, types[name], field.default, field.by_place)
            for name, field in cls.fields.items()
            if field.is_argument
        ]
        given = self.arguments(cls.name, parameters, node, {})
        values = []
        for name, field in cls.fields.items():
            if name not in given:
                values.append(self.field_default(field, types[name]))
                continue
            hidden = name.startswith("_") and field.scope.module.library
            if hidden and not self.in_library and not is_trusted(node.func):
                fix = "Use the ones that the game gives you."
                raise self.refusal(f"A script cannot make {describe(cls.type)} itself.", fix)
            values.append(self.convert(given[name], types[name], f"`{name}` of {cls.name}"))
        made = self.new_object(cls.type, values)
        if "__post_init__" in cls.methods:
            self.invoke(cls.methods["__post_init__"], made)
        return made

    def field_default(self, field: Field, type_: Type) -> Value:
        if field.default:
            with self.inside(field.scope, field.name, field.line, field, {}):
                return self.typed(field.default, type_, f"`{field.name}`")
        if type_.kind in ("optional", "none"):
            return self.convert(NOTHING, type_)
        if type_.kind in ("int", "bool", "enum") or type_ == FLOAT:
            return zero(type_)
        if type_ == STR:
            return self.literal("")
        if type_.kind in ("record", "callable"):
            fix = f"Give it one after =, or give it the type `{type_} | None`."
            raise field.refusal(f"`{field.name}` needs a first value.", fix)
        if type_.kind == "tuple":
            return self.new_object(type_, [self.field_default(field, arg) for arg in type_.args])
        return self.new_dict(type_) if type_.kind == "dict" else self.new_list(type_, room=0)

    def new_dict(self, type_: Type) -> Value:
        return self.new_object(type_, [self.new_list(list_of(arg)) for arg in type_.args])

    def _member_by_value(self, cls: Class, values: list[int | str], node: ast.Call) -> Value:
        table = self.enum_table(values)
        given = self.arguments(cls.name, [Parameter("value", table.type.args[0])], node, {})
        place = self.find(table, given["value"])
        self.check(op("lt_s", place.code, 0), f"{cls.name} has no such value.")
        return Value(place.code, cls.type)
