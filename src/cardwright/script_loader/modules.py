"""The syntax trees of the library and of a script."""

import ast
from dataclasses import replace
from functools import cache
from importlib.util import find_spec
from pathlib import Path, PurePosixPath

from cardwright.compiler.source import Module, parse
from cardwright.problems import InputError, Problem
from cardwright.script_loader.source import Script

LIBRARY = "cardwright.script"
MOST_CHARACTERS = 1_000_000
# The first value of a field of each type, as source.
BLANKS = {kind.__name__: repr(kind()) for kind in (int, float, bool, str, list, dict, set)}
_IMPORT = f"Write `from {LIBRARY} import *`."
# Their variables are made in this order.
_CORE = """data table declarations generated_stubs kinds chance journal traits turns
records decisions piles logged_moves guesses moments abilities standard_actions bot_view facts texts
notation fields host scene __init__"""


@cache
def library(with_phrases: bool) -> tuple[Module, ...]:
    folder = _folder()
    if with_phrases:
        files = sorted((folder / "phrases").glob("[!_]*.py"))
        return (*library(False), *(_module(f"{LIBRARY}.phrases", file) for file in files))
    return tuple(_module(LIBRARY, folder / f"{name}.py") for name in _CORE.split())


@cache
def bot_library() -> tuple[Module, ...]:
    files = sorted(_folder().glob("bots/[!_]*.py"))
    return tuple(replace(_module(f"{LIBRARY}.bots", file), unchecked=True) for file in files)


def _folder() -> Path:
    spec = find_spec(LIBRARY)
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent


def _module(package: str, file: Path) -> Module:
    name = f"{package}.{file.stem}".removesuffix(".__init__")
    return Module(name, f"<{name}>", ast.parse(file.read_bytes()), library=True)


def own_modules(script: Script) -> list[Module]:
    """Each file comes after those that it imports. Raises InputError."""
    modules: dict[str, Module] = {}
    problems: list[Problem] = []
    if sum(len(text) for _, text in script.files) > MOST_CHARACTERS:
        message = f"A script may have {MOST_CHARACTERS:,} characters in all."
        raise InputError([Problem(script.shown(script.files[0][0]), 1, "script", message)])
    for name, text in script.code:
        stem, file = PurePosixPath(name).stem, script.shown(name)
        try:
            modules[stem] = Module(stem, file, parse(text, file))
        except InputError as error:
            problems += error.problems
    for module in modules.values():
        problems += [
            Problem(module.file, line, "script", f"A script cannot import `{name}`.", _IMPORT)
            for name, line in _imports(module)
            if name.startswith("cardwright") and name != LIBRARY
        ]
    if problems:
        raise InputError(problems)
    ordered: dict[str, Module] = {}
    seen: set[str] = set()

    def visit(name: str) -> None:
        if name in modules and name not in seen:
            seen.add(name)
            for imported, _ in _imports(modules[name]):
                visit(imported)
            ordered[name] = modules[name]

    for name in modules:
        visit(name)
    return list(ordered.values())


def _imports(module: Module) -> list[tuple[str, int]]:
    found = []
    for node in module.nodes:
        if isinstance(node, ast.ImportFrom) and node.module:
            found.append((node.module, node.lineno))
        elif isinstance(node, ast.Import | ast.ImportFrom):
            found += [(alias.name, node.lineno) for alias in node.names]
    return found


def called(node: ast.AST | None) -> str:
    """The name of the function in a call or a decorator, or ""."""
    function = node.func if isinstance(node, ast.Call) else None
    return function.id if isinstance(function, ast.Name) else ""


def decorators(function: ast.FunctionDef) -> set[str]:
    return {
        each.id if isinstance(each, ast.Name) else called(each) for each in function.decorator_list
    }


def assigned(node: ast.stmt) -> tuple[str, ast.expr | None]:
    """The name and the value of a plain assignment, or else ""."""
    if isinstance(node, ast.AnnAssign) and isinstance(node.target, ast.Name):
        return node.target.id, node.value
    if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
        return node.targets[0].id, node.value
    return "", None


def declared(node: ast.stmt) -> tuple[str, ast.expr | None]:
    """As `assigned`, but a declaration such as card_type(...) may also stand alone."""
    return ("", node.value) if isinstance(node, ast.Expr) else assigned(node)


def on_line(place: ast.AST, text: str) -> ast.stmt:
    """A statement that seems to stand on that line."""
    (statement,) = ast.parse(text).body
    for node in ast.walk(statement):
        ast.copy_location(node, place)
    return statement
