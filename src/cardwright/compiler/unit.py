"""What the functions of one program share while they are compiled."""

import ast
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from cardwright.compiler import limits, memory
from cardwright.compiler.declarations import Declarations
from cardwright.compiler.ir import Call, Routine, Site
from cardwright.compiler.program import MESSAGES, Cause
from cardwright.compiler.source import Refusal
from cardwright.compiler.symbols import Function, Parameter, Scope, Variable
from cardwright.compiler.types import NONE, Type, depth, size

# The first sites, which have no line of their own
_AT_ENTRY = (Cause.AT_SITE, Cause.OUT_OF_STEPS, Cause.OUT_OF_DEPTH)


@dataclass(eq=False)
class Instance:
    """A function for one set of argument types, or the first value of a module's variable."""

    routine: Routine
    source: Function | Variable
    bound: dict[Any, Type] = field(default_factory=dict)
    origin: Call | None = None  # the user's line to blame, if a generic function cannot take them
    lowered: bool = False
    failure: Refusal | None = None
    named: list[tuple[Type, Routine]] = field(default_factory=list)  # functions used as values
    log_calls: list[tuple[Call, str, str]] = field(default_factory=list)  # @when_telling calls


class Abandoned(Exception):
    """Ends the compilation at once. Its argument is the refusal."""


class Unit:
    def __init__(self, declarations: Declarations, lower: Callable[["Unit", Instance], None]):
        self.declarations = declarations
        self._lower = lower
        self.constants = memory.Area(memory.CONSTANTS, {})
        self.tables: dict[object, int] = {}
        self.sites = [Site((), MESSAGES.get(cause, "")) for cause in _AT_ENTRY]
        self._site_numbers: dict[Site, int] = {}
        self.instances: dict[Routine, Instance] = {}
        self.work = 0
        self.numbers: dict[Type, dict[Routine, int]] = {}  # of functions that are used as values
        self.dispatchers: dict[Type, Routine] = {}
        self.places = {variable: index for index, variable in enumerate(declarations.variables)}
        self.variable_types: dict[Variable, Type] = {}
        self.made: dict[object, Function] = {}
        self.pause = Routine("$pause", (), NONE, pauses=True)
        self._known: dict[object, Instance] = {}

    def instance(
        self, source: Function | Variable, parameters: tuple[Type, ...] = (), result: Type = NONE
    ) -> Instance:
        key = source, parameters, result
        if key not in self._known:
            if len(self._known) >= limits.INSTANCES:
                message = f"The script has more than {limits.INSTANCES:,} functions and variables."
                raise Abandoned(source.refusal(message, "Make it smaller."))
            if any(size(t) > limits.TYPE_PARTS or depth(t) > limits.TYPE_DEPTH for t in parameters):
                message = f"`{source.name}` is given types that are nested too deeply."
                raise source.refusal(
                    message, "Give its parameters plainer types, such as a @dataclass."
                )
            routine = Routine(f"$fn{len(self._known)}", parameters, result)
            self._known[key] = self.instances[routine] = Instance(routine, source)
        return self._known[key]

    def lower(self, instance: Instance) -> None:
        if not instance.lowered:
            instance.lowered = True
            try:
                self._lower(self, instance)
            except Refusal as refusal:
                instance.failure = refusal
        if instance.failure:
            raise instance.failure

    def site_number(self, site: Site) -> int:
        number = self._site_numbers.setdefault(site, len(self.sites))
        if number == len(self.sites):
            self.sites.append(site)
        return number

    def address(self, variable: Variable) -> int:
        return memory.VARIABLES + 4 * self.places[variable]

    def dispatcher(self, type_: Type) -> Routine:
        """The function that calls whichever function a value of this type names."""
        if type_ not in self.dispatchers:
            name = f"$dispatch{len(self.dispatchers)}"
            self.dispatchers[type_] = Routine(name, (type_, *type_.args[:-1]), type_.args[-1])
        return self.dispatchers[type_]

    def table(self, item: Type, words: list[int]) -> int:
        """A constant list."""
        key = item, tuple(words)
        if key not in self.tables:
            self.tables[key] = self.constants.items(item, words)
        return self.tables[key]


def formula(
    name: str, scope: Scope, line: int, parameters: list[Parameter], result: Type, value: ast.expr
) -> Function:
    """A function that returns `value`."""
    node = ast.parse("def made(): return").body[0]
    assert isinstance(node, ast.FunctionDef)
    node.body = [ast.Expr(value) if result == NONE else ast.Return(value)]
    return Function(name, scope, line, node, signature=(parameters, result))
