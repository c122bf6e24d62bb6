"""The passes in a row: declarations, checking and lowering, pauses, text."""

import gc
from collections.abc import Sequence
from functools import partial
from typing import Any

from cardwright.compiler import limits, memory, pauses, wat
from cardwright.compiler.annotations import constant_of, signature, slots
from cardwright.compiler.declarations import Declarations
from cardwright.compiler.ir import Instruction, Routine, get, has_result
from cardwright.compiler.lowering.builder import ENTER
from cardwright.compiler.lowering.statements import lower
from cardwright.compiler.program import Program, Shape
from cardwright.compiler.source import TOO_DEEP, Module, Refusal
from cardwright.compiler.symbols import Function
from cardwright.compiler.types import Type, is_open, required, storage
from cardwright.compiler.unit import Abandoned, Unit
from cardwright.problems import InputError


def compile_program(modules: Sequence[Module], *entries: str, only: Sequence[str] = ()) -> Program:
    """Check a program and compile it. Its exports are the public functions of `entries`.

    With `only`, it has just those exports, and what they do not need is left unchecked.
    """
    # Nearly all that is made here lives to the end, so looking for garbage would double the time.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        return _compile(modules, entries, only)
    except Abandoned as error:
        raise InputError([error.args[0].problem]) from None
    except RecursionError:
        file = min(modules, key=lambda module: module.library).file
        raise InputError([Refusal(file, 1, *TOO_DEEP).problem]) from None
    finally:
        if was_collecting:
            gc.enable()


def _compile(modules: Sequence[Module], entries: Sequence[str], only: Sequence[str]) -> Program:
    declarations = Declarations(modules)
    _raise_problems(declarations)
    unit = Unit(declarations, lower)
    linker = _Linker(unit)
    scopes = [declarations.scopes[entry] for entry in entries]
    exports = {
        name: routine
        for scope in scopes
        for name, symbol in scope.names.items()
        if isinstance(symbol, Function) and not name.startswith("_")
        if name in only or not only
        for routine in linker.declared_routines(symbol)[:1]
    }
    starters: dict[int, Routine] = {}
    for variable, place in unit.places.items():
        with declarations.recovering(variable.scope, variable.line):
            if constant_of(variable) is None:
                starters[place] = unit.instance(variable).routine
    linker.reach([*starters.values(), *exports.values()])
    if not only:
        linker.check_the_rest()
    _raise_problems(declarations)

    checked = linker.fill_dispatchers()
    for routine in pauses.with_callers(checked, [unit.pause]):
        routine.pauses = True
    linker.check_effects(checked, starters)
    linker.check_host_calls(checked)
    routines = linker.used_by([*starters.values(), *exports.values()])
    early = set(linker.used_by(list(starters.values())))
    linker.drop_needless_counts(routines)
    for routine in routines:
        pauses.settle_decisions(routine.code)
        if routine.pauses:
            linker.transform(routine)
    _raise_problems(declarations)
    plain = partial(_detached, {})
    return Program(
        wat.module_text(unit, routines, list(exports.values()), starters, early),
        {
            name: (number, tuple(map(plain, routine.parameters)), plain(routine.result))
            for number, (name, routine) in enumerate(exports.items(), memory.FIRST_EXPORT)
        },
        unit.sites,
        unit.constants.texts,
        unit.constants.end,
    )


def _detached(shapes: dict[Any, Shape], type_: Type) -> Type:
    """The type with shapes in place of classes. `shapes` has those made so far."""
    cls = type_.of
    if type_.kind in ("record", "enum") and cls not in shapes:
        fields = slots(cls) if type_.kind == "record" else {}
        shape = shapes[cls] = Shape(cls.name, cls.members, cls.is_int, cls.header, {})
        shape.slots = {name: (_detached(shapes, each), at) for name, (each, at) in fields.items()}
    return Type(type_.kind, tuple(_detached(shapes, arg) for arg in type_.args), shapes.get(cls))


def _raise_problems(declarations: Declarations) -> None:
    if problems := list(dict.fromkeys(declarations.problems)):
        problems.sort(key=lambda problem: (problem.file, problem.line or 0))
        raise InputError(problems[: limits.PROBLEMS])


class _Linker:
    """Finds the functions that are needed, and has each one lowered."""

    def __init__(self, unit: Unit) -> None:
        self.unit, self.declarations = unit, unit.declarations
        self.reached: dict[Routine, None] = {}

    def declared_routines(self, function: Function) -> list[Routine]:
        """The function for its declared types, with each member of a union at least once."""
        with self.declarations.recovering(function.scope, function.line):
            parameters, result = signature(function)
            choices = [
                required(p.type).args if required(p.type).kind == "union" else (p.type,)
                for p in parameters
            ]
            if not any(is_open(type_) for choice in choices for type_ in choice):
                if is_open(result):
                    fix = "Give it one type, or one type and `| None`."
                    raise function.refusal(f"A function cannot give `{result}`.", fix)
                rows = range(max(map(len, choices), default=1))
                types = [tuple(choice[row % len(choice)] for choice in choices) for row in rows]
                return [self.unit.instance(function, each, result).routine for each in types]
        return []

    def reach(self, roots: list[Routine]) -> None:
        pending = roots[::-1]
        while pending:
            routine = pending.pop()
            if routine in self.reached or routine not in self.unit.instances:
                continue
            self.reached[routine] = None
            instance = self.unit.instances[routine]
            with self.declarations.recovering(instance.source.scope, instance.source.line):
                self.unit.lower(instance)
                pending += [step.callee for step in routine.code if step.callee]
                pending += [named for _, named in instance.named]

    def check_the_rest(self) -> None:
        """A user's functions and classes are checked even if nothing uses them."""
        functions: list[Function] = []
        for cls in self.declarations.classes:
            if not cls.scope.module.library:
                with self.declarations.recovering(cls.scope, cls.line):
                    slots(cls.base or cls)
            functions += cls.methods.values()
            functions += [method.setter for method in cls.methods.values() if method.setter]
        for scope in self.declarations.own:
            functions += [symbol for symbol in scope.names.values() if isinstance(symbol, Function)]
        for function in functions:
            if not function.scope.module.library and function.name != "__iter__":
                self.reach(self.declared_routines(function))

    def fill_dispatchers(self) -> list[Routine]:
        """Gives all the functions that were checked, and the dispatchers."""
        named = {pair for routine in self.reached for pair in self.unit.instances[routine].named}
        for type_, dispatcher in self.unit.dispatchers.items():
            numbers = self.unit.numbers.get(type_, {})
            cases = {n: routine for routine, n in numbers.items() if (type_, routine) in named}
            labels = [f"$l{n}" if n in cases else "$none" for n in range(max(cases, default=0) + 2)]
            arguments = [f"${storage(arg)}p{i + 1}" for i, arg in enumerate(type_.args[:-1])]
            result = f"${storage(dispatcher.result)}t1" if has_result(dispatcher.result) else ""
            dispatcher.code = [Instruction("table", get("$ip0"), labels=tuple(labels))]
            for number, routine in cases.items():
                dispatcher.code += [
                    Instruction("label", name=f"$l{number}"),
                    Instruction("call", " ".join(map(get, arguments)), result, routine),
                    Instruction("exit", f"(return {result and get(result)})"),
                ]
            dispatcher.code.append(Instruction("label", name="$none"))
        return [*self.reached, *self.unit.dispatchers.values()]

    def used_by(self, roots: list[Routine]) -> list[Routine]:
        pending, found = roots[::-1], dict[Routine, None]()
        while pending:
            if (routine := pending.pop()) not in found and routine is not self.unit.pause:
                found[routine] = None
                pending += [step.callee for step in routine.code if step.callee]
        return list(found)

    def drop_needless_counts(self, routines: list[Routine]) -> None:
        """A library function need not count its calls if it leads to no script or recursion."""
        bounded = {self.unit.pause}
        waiting = {
            routine: {step.callee for step in routine.code if step.callee}
            for routine in routines
            if routine in self.unit.instances
            if self.unit.instances[routine].source.scope.module.library
        }
        while ready := [routine for routine, callees in waiting.items() if callees <= bounded]:
            bounded.update(ready)
            for routine in ready:
                del waiting[routine]
                if [step.text for step in routine.code[: len(ENTER)]] == ENTER:
                    del routine.code[: len(ENTER)]

    def check_effects(self, routines: list[Routine], starters: dict[int, Routine]) -> None:
        for routine in starters.values():
            if routine.pauses:
                message = "A decision or the game's end cannot come up outside a function."
                self.refuse(routine, message, "Move it into one.")
        seeds = [r for r in routines if any(i.kind == "change" and not i.text for i in r.code)]
        unsafe = pauses.with_callers(routines, [*seeds, self.unit.pause])
        for routine in [each for each in self.reached if self.unit.instances[each].log_calls]:
            places = {step.name: i for i, step in enumerate(routine.code) if step.kind == "label"}
            for call, name, mark in self.unit.instances[routine].log_calls:
                steps = routine.code[places[mark] : places[f"{mark}_end"]]
                if any(
                    s.kind == "change" or (s.kind == "call" and s.callee in unsafe) for s in steps
                ):
                    message = f"What `{name}` is given must not change the game or ask anybody."
                    fix = f"Work it out on a line of its own, since playtests skip `{name}`."
                    self.declarations.problems.append(
                        Refusal(call.file, call.line, message, fix).problem
                    )

    def check_host_calls(self, routines: list[Routine]) -> None:
        """Objects move in `collect`, so no user's function may be running then."""
        seeds = [r for r in routines if any(step.kind == "host" for step in r.code)]
        unsafe = pauses.with_callers(routines, seeds)
        for routine in self.reached:
            instance = self.unit.instances[routine]
            used = [routine, *(named for _, named in instance.named)]
            if not instance.source.scope.module.library and not unsafe.isdisjoint(used):
                message = f"`{instance.source.name}` uses a part of Cardwright's own workings."
                self.refuse(routine, message, "Use the names that the manual lists.")

    def transform(self, routine: Routine) -> None:
        try:
            pauses.transform(routine)
        except pauses.TooManyValues:
            message = f"This function keeps over {limits.FIELDS:,} values during a decision."
            self.refuse(routine, message, "Keep them in a list.")

    def refuse(self, routine: Routine, message: str, fix: str) -> None:
        refusal = self.unit.instances[routine].source.refusal(message, fix)
        self.declarations.problems.append(refusal.problem)
