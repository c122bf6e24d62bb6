"""A script's text to its syntax tree."""

import ast
import warnings
from dataclasses import dataclass
from functools import cached_property

from cardwright.compiler import limits
from cardwright.problems import InputError, Problem


@dataclass(frozen=True)
class Module:
    """One file of a program. `name` is what an import calls it."""

    name: str
    file: str
    tree: ast.Module
    library: bool = False
    # For speed, its sums are not checked for size, and its loops count no steps.
    unchecked: bool = False

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return walk(self.tree)


def children(node: ast.AST) -> list[ast.AST]:
    """As `ast.iter_child_nodes` without `ctx`, and quicker."""
    found: list[ast.AST] = []
    for name in _BRANCHES[type(node)]:
        value = getattr(node, name, None)
        if isinstance(value, list):
            found += [each for each in value if isinstance(each, ast.AST)]
        elif isinstance(value, ast.AST):
            found.append(value)
    return found


def walk(*roots: ast.AST) -> list[ast.AST]:
    """As `ast.walk`, by `children`."""
    nodes = list(roots)
    for node in nodes:
        if _BRANCHES[type(node)]:
            nodes += children(node)
    return nodes


class _Branches(dict[type[ast.AST], list[str]]):
    """For each class of node, the fields that may hold others."""

    def __missing__(self, kind: type[ast.AST]) -> list[str]:
        fields = () if kind is ast.Constant else kind._fields
        self[kind] = [name for name in fields if name not in ("ctx", "id", "attr", "type_comment")]
        return self[kind]


_BRANCHES = _Branches()


class Refusal(Exception):
    """Something that the language does not hold."""

    def __init__(self, file: str, line: int | None, message: str, fix: str = "") -> None:
        self.problem = Problem(file, line, "script", message, fix)


TOO_DEEP = ("This is nested too deeply.", "Give its parts names, or move them into functions.")
_INDENT = "Line it up with the lines that it belongs with, four spaces for each level."
_QUOTE = "End it with the kind of quotation mark that starts it."
_COMPARE = "Write == to compare two values. A single = gives a name a value."
# A part of Python's message, then our cause and fix.
_SYNTAX = (
    ("expected ':'", "A colon is missing.", "End the line with a colon."),
    ("expected an indented", "An indented line is missing here.", "Indent it, or write `pass`."),
    ("unexpected indent", "This line is indented too far.", _INDENT),
    ("unindent does not", "This line's indent matches no line above it.", _INDENT),
    ("tabs and spaces", "The indents mix tabs and spaces.", "Use four spaces for each level."),
    ("too many", *TOO_DEEP),
    ("was never closed", "A bracket on this line is never closed.", "Add the closing bracket."),
    ("unmatched", "A closing bracket has no opening one.", "Remove it, or add the opening one."),
    ("does not match opening", "Two brackets do not match.", "Close ( with ) and [ with ]."),
    ("unterminated", "A text in quotation marks is never closed.", _QUOTE),
    ("forgot a comma", "Something is missing between two values.", "Add a comma."),
    ("'=='", "A single = cannot stand here.", _COMPARE),
    ('"=="', "A single = cannot stand here.", _COMPARE),
    ("call to 'print'", "A script cannot print.", 'Write log("...").'),
    ("leading zeros", "A number cannot start with 0.", "Remove the 0."),
    ("decimal literal", "A name cannot start with a digit.", "To multiply, write 2 * x."),
    ("Exceeds the limit", "This number is too large.", "Use a smaller one."),
    ("null bytes", "This file is not plain text.", "Save it as UTF-8 text."),
    ("non-printable", "This line holds an invisible character.", "Type the line again."),
    ("f-string", "The {...} in this text cannot be read.", "Check its brackets and quotes."),
    ("follows keyword", "An argument with no name follows a named one.", "Put named ones last."),
    ("follows default", "A parameter with no default follows one with.", "Put defaults last."),
)


def parse(text: str, file: str) -> ast.Module:
    """Read a script. Python only parses it, and never runs it."""
    try:
        return _parse(text.removeprefix("\ufeff"), file)
    except Refusal as refusal:
        raise InputError([refusal.problem]) from None


def _parse(text: str, file: str) -> ast.Module:
    if len(text.encode(errors="replace")) > limits.SOURCE_BYTES:
        size = f"This file is larger than {limits.SOURCE_BYTES // 1000} KB."
        raise Refusal(file, 1, size, "Split it into several files.")
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text)
    except SyntaxError as error:
        raise Refusal(file, error.lineno or 1, *_explain(error)) from None
    except ValueError:
        raise Refusal(file, 1, "This file is not plain text.", "Save it as UTF-8 text.") from None
    except (RecursionError, MemoryError):
        raise Refusal(file, 1, *TOO_DEEP) from None
    pending: list[tuple[ast.AST, int]] = [(tree, 0)]
    while pending:
        node, depth = pending.pop()
        if depth > limits.NESTING and hasattr(node, "lineno"):
            raise Refusal(file, node.lineno, *TOO_DEEP)
        for child in children(node):
            is_elif = isinstance(node, ast.If) and node.orelse == [child]
            pending.append((child, depth + (not is_elif)))
    return tree


def _explain(error: SyntaxError) -> tuple[str, str]:
    line = (error.text or "").strip()
    if line.startswith("else if"):
        return "`else if` is written as one word.", "Write `elif`."
    for part, message, fix in _SYNTAX:
        if part in error.msg:
            return message, fix
    if "invalid character" in error.msg:
        character = error.msg.split("'")[1]
        fix = 'Use plain keyboard characters, such as " and -, outside quotation marks.'
        return f"The character {character} cannot stand here.", fix
    for sign, word in (("&&", "and"), ("||", "or"), ("++", "+= 1"), ("=>", ">="), ("=<", "<=")):
        if sign in line:
            return f"The language has no {sign}.", f"Write `{word}`."
    near = (error.text or "")[max((error.offset or 1) - 1, 0) :].strip()[:20]
    where = f" at `{near}`" if near else ""
    return f"This line cannot be read{where}.", "Look for a missing bracket, comma, colon or name."


def text_of(node: ast.AST) -> str:
    try:
        return ast.unparse(node)
    except ValueError:  # Python cannot write every number and f-string that it reads
        return "..."


def quote(node: ast.AST) -> str:
    """A piece of the script, for a message."""
    text = text_of(node).partition("\n")[0]
    return f"`{text if len(text) <= 60 else text[:57] + '...'}`"


def line_of(node: ast.AST, otherwise: int = 1) -> int:
    return getattr(node, "lineno", None) or otherwise


def is_trusted(node: ast.AST) -> bool:
    """Whether the host wrote this node into a user's tree."""
    return getattr(node, "trusted", False)


def without_docstring(body: list[ast.stmt]) -> list[ast.stmt]:
    return [s for s in body if not (isinstance(s, ast.Expr) and isinstance(s.value, ast.Constant))]
