"""Declarations are read before anything runs, so their arguments are plain values."""

import ast
import operator
from collections.abc import Mapping
from typing import Any

from cardwright.compiler.source import Module, quote
from cardwright.problems import Problem, suggest
from cardwright.script_loader.modules import assigned, called

LARGEST = 1_000_000_000
_LONGEST_JOIN = 1_000
_ARITHMETIC = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul}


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
        items = [literal(module, item, constants) for item in node.elts]
        if not any(isinstance(item, list) for item in items):
            return items
    if isinstance(node, ast.Constant) and isinstance(node.value, int | str):
        return node.value if isinstance(node.value, str) else _within(module, node, node.value)
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        node = ast.copy_location(ast.BinOp(ast.Constant(0), ast.Sub(), node.operand), node)
    if isinstance(node, ast.BinOp) and type(node.op) in _ARITHMETIC:
        left, right = (literal(module, each, constants) for each in (node.left, node.right))
        if type(left) is type(right) is int:
            return _within(module, node, _ARITHMETIC[type(node.op)](left, right))
        are_joined = type(left) is type(right) in (str, list) and isinstance(node.op, ast.Add)
        if are_joined and len(left + right) <= _LONGEST_JOIN:
            return left + right
    fix = "Write a whole number, True, False, or a text in quotation marks."
    if isinstance(node, ast.Name):
        fix = suggest(node.id, constants) or fix
    raise Mistake(module, node.lineno, "A declaration needs a plain value here.", fix)


def _within(module: Module, node: ast.expr, number: int) -> int:
    if abs(number) > LARGEST:
        raise Mistake(module, node.lineno, "This number is too large.", f"Keep it to {LARGEST:,}.")
    return number


def arguments(
    module: Module, call: ast.Call, constants: Mapping[str, Any], rest: type, **named: Any
) -> tuple[list[Any], dict[str, Any]]:
    """Those without names, each of type `rest`, and those with, each like its default."""
    name = called(call)
    values = [literal(module, each, constants) for each in call.args]
    if any(not isinstance(value, rest) for value in values):
        fix = f"Give it {'a text in quotation marks' if rest is str else 'a whole number'}."
        raise Mistake(module, call.lineno, f"`{name}` cannot take this value.", fix)
    for each in call.keywords:
        if each.arg is None or each.arg not in named:
            message = f"`{name}` has no setting called `{each.arg or '**'}`."
            fix = suggest(each.arg or "", named) or "Remove it."
            raise Mistake(module, call.lineno, message, fix)
        value, default = literal(module, each.value, constants), named[each.arg]
        is_list = isinstance(value, list) and all(isinstance(item, str) for item in value)
        if type(value) is not type(default) or (isinstance(value, list) and not is_list):
            example = {bool: "True", int: "3", str: '"word"', list: '["one", "two"]'}[type(default)]
            message = f"`{each.arg}` cannot be {quote(each.value)}."
            raise Mistake(module, call.lineno, message, f"Write a value such as {example}.")
        named[each.arg] = value
    return values, named
