"""Declarations are read before anything runs, so their arguments are plain values."""

import ast
from collections.abc import Mapping
from typing import Any

from cardwright.compiler.source import Module
from cardwright.problems import Problem, suggest
from cardwright.scripting.modules import assigned, called


class Mistake(Exception):
    def __init__(self, module: Module, line: int, message: str, fix: str = "") -> None:
        self.problem = Problem(module.file, line, "script", message, fix)


def constants_of(modules: list[Module]) -> dict[str, Any]:
    constants: dict[str, Any] = {"NOBODY": 0, "OWNER": 1, "OTHERS": 2, "ALL": 3}
    for module in modules:
        for node in module.tree.body:
            name, value = assigned(node)
            try:
                if name and value:
                    constants[name] = literal(module, value, constants)
            except Mistake:
                continue
    return constants


def literal(module: Module, node: ast.expr, constants: Mapping[str, Any]) -> Any:
    if isinstance(node, ast.Name) and node.id in constants:
        return constants[node.id]
    if isinstance(node, ast.List | ast.Tuple):
        return [literal(module, item, constants) for item in node.elts]
    if isinstance(node, ast.Constant) and isinstance(node.value, int | str):
        return node.value
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        if type(number := literal(module, node.operand, constants)) is int:
            return -number
    fix = "Write a whole number, True, False, or a text in quotation marks."
    if isinstance(node, ast.Name):
        fix = suggest(node.id, constants) or fix
    raise Mistake(module, node.lineno, "A declaration needs a plain value here.", fix)


def arguments(
    module: Module, call: ast.Call, constants: Mapping[str, Any], rest: type, **named: Any
) -> tuple[list[Any], dict[str, Any]]:
    """Those without names, each of type `rest`, and those with, each like its default."""
    name = called(call)
    values = [literal(module, each, constants) for each in call.args]
    if any(not isinstance(value, rest) for value in values):
        wanted = "a text in quotation marks" if rest is str else "a whole number"
        fix = (
            f"Give it {wanted}."
            if rest is not type(None)
            else f"Name each, as in {next(iter(named))}=..."
        )
        raise Mistake(module, call.lineno, f"`{name}` cannot take this value.", fix)
    for each in call.keywords:
        if each.arg is None or each.arg not in named:
            message = f"`{name}` has no setting called `{each.arg}`."
            raise Mistake(module, call.lineno, message, suggest(each.arg or "", named))
        value, default = literal(module, each.value, constants), named[each.arg]
        is_list = isinstance(value, list) and all(isinstance(item, str) for item in value)
        if type(value) is not type(default) or (isinstance(value, list) and not is_list):
            example = {bool: "True", int: "3", str: '"word"', list: '["one", "two"]'}[type(default)]
            message = f"`{each.arg}` cannot be {value!r}."
            raise Mistake(module, call.lineno, message, f"Write a value such as {example}.")
        named[each.arg] = value
    return values, named
