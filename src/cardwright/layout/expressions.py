"""Expressions, and what they read. Only a template's own text is compiled, never a card's."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from jinja2 import TemplateSyntaxError, Undefined, UndefinedError, nodes

from cardwright import markup
from cardwright.cards.frozen import FrozenDict, FrozenList
from cardwright.documents.work_limit import OverworkError, spend
from cardwright.layout.caches import Cache
from cardwright.layout.sandbox import Marked, Unknown, bounded, check_expression, make_sandbox
from cardwright.layout.sources import Mistake
from cardwright.problems import suggest

Names = Mapping[str, Any]

_WHOLE = re.compile(r"\{\{((?:(?!\{\{|\}\}).)*)\}\}", re.DOTALL)
_FIELD = re.compile(r"\{\{ (?P<name>\w+)(?:\.(?P<entry>\w+))?(?P<markup> \| markup)? \}\}")
_MOST_RESULTS = 128
_LONGEST_EXPRESSION = 10_000
_LONGEST_LOOK_UP = 10_000
_ABSENT = object()
_UNREADABLE = (TemplateSyntaxError, RecursionError, SyntaxError, ValueError, MemoryError)


class _Shown:
    """A number that prints as its cell shows it, such as 1.50."""

    text = ""

    def __repr__(self) -> str:
        return self.text

    __str__ = __repr__


class _ShownInteger(_Shown, int):
    pass


class _ShownFloat(_Shown, float):
    pass


_CARD_DATA = frozenset({FrozenDict, FrozenList, _ShownInteger, _ShownFloat})


def shown_number(value: float, text: str) -> Any:
    number = _ShownInteger(value) if isinstance(value, int) else _ShownFloat(value)
    number.text = text
    return number


class Fields(dict[str, Any]):
    """A mapping that can say what it is, such as "A character", when it lacks a name."""

    def __init__(self, owner: str, entries: Mapping[str, Any]) -> None:
        super().__init__(entries)
        self.owner = owner


class _Mapping(dict[str, Any]):
    __hash__ = object.__hash__  # type: ignore[assignment]


class _List(list[Any]):
    __hash__ = object.__hash__  # type: ignore[assignment]


def constant(value: Any) -> Any:
    """Data that never changes, in a form by which whatever is made from it can be remembered."""
    if isinstance(value, dict):
        return _Mapping(value)
    return _List(value) if isinstance(value, list) else value


class Expression:
    """A string with `{{ }}` in it. One that is nothing else gives its value, of whatever type.

    With `in_text` the result is always markup, in which the values stand for themselves.
    """

    def __init__(self, text: str, in_text: bool) -> None:
        sandbox = make_sandbox(in_text)
        if len(text) > _LONGEST_EXPRESSION:
            message = f"This expression is past the limit of {_LONGEST_EXPRESSION:,} characters."
            raise Mistake("limit", message, "Split it into several.")
        whole = None if in_text else _WHOLE.fullmatch(text.strip())
        try:
            tree = sandbox.parse(text)
            check_expression(tree, sandbox)
            self._run: Any = (
                sandbox.compile_expression(whole[1], undefined_to_none=False)
                if whole
                else sandbox.from_string(tree).render
            )
        except _UNREADABLE as error:
            cause = getattr(error, "message", "it is too deep or too long").rstrip(".")
            message = f"The expression '{text.strip()}' cannot be read: {cause}."
            raise Mistake("expression", message, "Check its braces and quotes.") from error
        field = _FIELD.fullmatch(text)
        self._look_up = _looking_up(field, in_text) if field and any(_reads(tree)) else None
        self._text = text.strip()
        self._steps = 20 + len(text) / 10
        self.reads = tuple(dict.fromkeys(_reads(tree)))
        # What can end up in the result, as against what only decides between results.
        self.shows = tuple(dict.fromkeys(_reads(tree, without=("test",))))
        self._results: dict[tuple[Any, ...], Any] = Cache(_MOST_RESULTS)

    def __call__(self, names: Names) -> Any:
        if self._look_up and (text := self._look_up(names)) is not None:
            spend(4 + len(text) / 20)
            return text
        # Most expressions see the same few values on every card, so results are remembered.
        key = inputs_of(self.reads, names)
        spend(2 + len(key))
        try:
            return self._results[key]
        except TypeError:
            return self._evaluate(names, key)
        except KeyError:
            result = self._results[key] = self._evaluate(names, key)
            return result

    def _evaluate(self, names: Names, inputs: tuple[Any, ...]) -> Any:
        try:
            spend(self._steps)
            for value in inputs[::2]:
                bounded(value)
            return bounded(_settled(self._run(names)))
        except OverworkError:
            raise
        except UndefinedError as error:
            raise _unknown(error.args[0], names) from error
        except Exception as error:  # Filters and operators raise whatever Python does.
            message = f"The expression '{self._text}' failed: {str(error).rstrip('.')}."
            fix = "If a field may be left out, test it first with `if`." * ("None" in message)
            raise Mistake("expression", message, fix) from error


def _looking_up(field: re.Match[str], in_text: bool) -> Callable[[Names], str | None]:
    """Jinja is slow at only looking up a text. For any other value, this gives None."""
    name, entry, marked = field.groups()

    def look_up(names: Names) -> str | None:
        value = names.get(name)
        if entry:
            value = value.get(entry) if isinstance(value, dict) else None
        if type(value) is not str or len(value) > _LONGEST_LOOK_UP or (entry and entry.isdecimal()):
            return None
        if in_text:
            return value if marked else markup.escape(value)
        return Marked(value) if marked else value

    return look_up


def inputs_of(reads: Iterable[tuple[str, str]], names: Names) -> tuple[Any, ...]:
    """Each value that is read, then what tells it from an equal one. It may be unhashable.

    1 equals true and 1.0, within a list too, and mappings are equal in any order.
    """
    inputs: list[Any] = []
    for name, entry in reads:
        value = names.get(name, _ABSENT)
        if entry and isinstance(value, dict):
            value = value.get(entry, _ABSENT)
        kind = type(value)
        inputs += (value, repr(value) if kind in _CARD_DATA else kind)
    return tuple(inputs)


def _settled(value: Any) -> Any:
    """Plain data, with nothing left to fail later."""
    if isinstance(value, (str, int)):
        return value
    if isinstance(value, Undefined):
        # A strict one raises here; the other kind is an `if` without an `else`.
        return str(value) or None
    if isinstance(value, Iterator | list | tuple):
        return [_settled(member) for member in value]
    if type(value) is dict:
        return {key: _settled(member) for key, member in value.items()}
    if callable(value):
        raise TypeError("a function needs its arguments")
    return value


def _unknown(name: str, names: Names) -> Mistake:
    if not isinstance(name, Unknown):
        return Mistake("expression", f"An expression has no value: {name}")
    if isinstance(name.among, Mapping):
        owner = name.among.owner if isinstance(name.among, Fields) else "That value"
        fix = suggest(name, map(str, name.among))
        return Mistake("unknown-field", f"{owner} has no field '{name}'.", fix)
    if name.among is None or isinstance(name.among, str | int | float | list | tuple):
        return Mistake("unknown-field", f"The value {name.among!r} has no '{name}' in it.")
    card = names.get("card", {})
    fix = f"Write card.{name}." if name in card else suggest(name, names)
    return Mistake("unknown-field", f"Nothing here is called '{name}'.", fix)


def _reads(node: nodes.Node, without: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    """Each name used, with the entry of it that is wanted, or "" for all of it."""
    if isinstance(node, nodes.Getattr) and isinstance(node.node, nodes.Name):
        yield node.node.name, node.attr
    elif (
        isinstance(node, nodes.Getitem)
        and isinstance(node.node, nodes.Name)
        and isinstance(node.arg, nodes.Const)
        and isinstance(node.arg.value, str)
    ):
        yield node.node.name, node.arg.value
    elif isinstance(node, nodes.Name):
        yield node.name, ""
    else:
        for child in node.iter_child_nodes(exclude=without):
            yield from _reads(child, without)


def is_expression(value: Any) -> bool:
    return isinstance(value, str) and ("{{" in value or "{%" in value)


@lru_cache(maxsize=4096)
def compiled(text: str, in_text: bool = False) -> Expression:
    return Expression(text, in_text)
