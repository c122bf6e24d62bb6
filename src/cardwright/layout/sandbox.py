"""The Jinja that a layout may use: its filters and tests, within limits, and no attributes."""

import math
import re
from collections.abc import Callable, MutableMapping
from functools import cache, wraps
from typing import Any

from jinja2 import Environment, StrictUndefined, Undefined, nodes
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from cardwright import markup
from cardwright.documents.work_limit import bulk, spend
from cardwright.layout.sources import Mistake
from cardwright.problems import joined, suggest

# Jinja's others are random, meant for HTML, or reach attributes.
FILTERS = (
    *("abs", "capitalize", "default", "first", "float", "int", "items", "join", "last", "length"),
    *("list", "lower", "map", "max", "min", "reject", "rejectattr", "replace", "reverse", "round"),
    *("select", "selectattr", "sort", "string", "sum", "title", "trim", "unique", "upper"),
)
_LONGEST_RANGE = 1000
_LARGEST_PRODUCT = 10**18
_MOST_TERMS = 300
_MOST_CHARACTERS = 100_000
_TOO_LONG = f"a value is past the limit of {_MOST_CHARACTERS:,} characters"
_NUMBERS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve"),
)


class Marked(str):
    """Text whose markup is meant."""


class Unknown(str):
    """A name that was not found, and where it was looked for."""

    among: object


class _Undefined(StrictUndefined):
    __slots__ = ()

    def __init__(
        self, hint: str | None = None, obj: Any = ..., name: str | None = None, **more: Any
    ) -> None:
        # The hint becomes the error's message, and so can carry where the name was looked for.
        if name is not None:
            hint = Unknown(name)
            hint.among = obj
        super().__init__(hint, obj, name, **more)


class _Sandbox(ImmutableSandboxedEnvironment):
    """Reaches the entries of mappings and lists, and no attribute or method of anything."""

    intercepted_binops = frozenset({"*", "**", "%"})

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's own chain of mappings is slow to copy, as it is for every evaluation.
        return {**self.globals, **(d or {})}

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, Undefined):
            return obj
        try:
            return obj[argument]
        except (TypeError, LookupError):
            return self.undefined(obj=obj, name=str(argument))

    def getattr(self, obj: Any, attribute: str) -> Any:
        return self.getitem(obj, attribute)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if not all(isinstance(side, int | float | Undefined) for side in (left, right)):
            raise TypeError(f"'{operator}' needs two numbers")
        if operator == "**":
            return math.pow(left, right)
        result = super().call_binop(context, operator, left, right)
        if abs(result) > _LARGEST_PRODUCT:
            raise ValueError("a number is past the limit of 18 digits")
        return result


def _range(*bounds: int) -> list[int]:
    if len(range(*bounds)) > _LONGEST_RANGE:
        raise ValueError(f"a range holds at most {_LONGEST_RANGE} numbers")
    return list(range(*bounds))


def _plain(value: Any) -> str:
    if type(value) is float and value.is_integer():
        return str(int(value))
    if isinstance(value, (list, tuple)):
        return ", ".join(map(_plain, value))
    return "" if value is None else str(value)


def _lines(value: Any, letters: int) -> int:
    """About how many lines the text takes, at so many letters to a line."""
    return sum(math.ceil(len(paragraph) / letters) for paragraph in _plain(value).splitlines())


def _as_markup(value: Any) -> str:
    """A value as it is printed in text: as it stands, unless it came through `| markup`."""
    return value if isinstance(value, Marked) else markup.escape(_plain(value))


@cache
def make_sandbox(in_text: bool) -> _Sandbox:
    sandbox = _Sandbox(
        undefined=_Undefined, optimized=False, finalize=_as_markup if in_text else _plain
    )
    sandbox.filters = {name: sandbox.filters[name] for name in FILTERS} | {
        "markup": lambda value: Marked(_plain(value)),
        "lines": _lines,
        "words": _in_words,
        "counted": _counted,
        "listed": joined,
        "pad": lambda value, digits=3: _plain(value).zfill(min(digits, 20)),
        "signed": lambda value: f"{value:+}".replace("-", "−") if value else _plain(value),
    }
    sandbox.filters = {name: _guarded(name, one) for name, one in sandbox.filters.items()}
    # The plus sign refuses a text, which `%` would format to any width that it asks for.
    sandbox.tests = {
        name: _guarded(name, test) if name == "in" else test for name, test in sandbox.tests.items()
    } | {
        "odd": lambda value: +value % 2 == 1,
        "even": lambda value: +value % 2 == 0,
        "divisibleby": lambda value, num: +value % num == 0,
    }
    sandbox.globals = {"range": _range}
    return sandbox


def check_expression(tree: nodes.Template, sandbox: _Sandbox) -> None:
    if sum(1 for _ in tree.find_all(nodes.Expr)) > _MOST_TERMS:
        message = f"This expression is past the limit of {_MOST_TERMS} terms."
        raise Mistake("limit", message, "Name its parts under `with`.")
    for statement in tree.find_all(nodes.Stmt):
        if not isinstance(statement, nodes.Output | nodes.If):
            message = "The only statement that a layout allows is {% if %}."
            raise Mistake("expression", message, "Use `repeat`, `with` or `include`.")
    for used in tree.find_all(nodes.Filter):
        if used.name not in sandbox.filters:
            fix = suggest(used.name, sandbox.filters)
            raise Mistake("expression", f"There is no filter '{used.name}'.", fix)


def bounded(value: Any) -> Any:
    """The value, unless it is so large that a few more steps could fill the memory."""
    if value is None or isinstance(value, int):
        return value
    size = bulk(value, _MOST_CHARACTERS)
    if size > _MOST_CHARACTERS:
        raise ValueError(_TOO_LONG)
    spend(size / 20)
    return value


def _guarded(name: str, function: Any) -> Callable[..., Any]:
    """A filter or a test that is refused before it can make too much."""

    @wraps(function)
    def checked(*arguments: Any, **options: Any) -> Any:
        # Jinja hands some of them its own state first.
        own = isinstance(arguments[0], Environment | Context | nodes.EvalContext)
        value, *others = bounded([*arguments[own:], *options.values()])
        spend(5)
        if name in ("join", "replace") and others:
            places = len(value) if name == "join" else len(str(value)) + 1
            if places * max(len(str(other)) for other in others) > 100 * _MOST_CHARACTERS:
                raise ValueError(_TOO_LONG)
        if name == "round" and any(isinstance(one, int) and abs(one) > 20 for one in others):
            raise ValueError("rounding is past the limit of 20 places")
        result = function(*arguments, **options)
        return bounded(list(result) if hasattr(result, "__next__") else result)

    return checked


def _in_words(text: object) -> str:
    """Each whole number up to twelve is spelled out."""
    return re.sub(r"(?<![\w.,])(1[0-2]|\d)(?![.,]?\d|\w)", lambda n: _NUMBERS[int(n[0])], str(text))


def _counted(number: object, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or f'{noun}s'}"
