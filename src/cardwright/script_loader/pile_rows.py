"""A row of piles, spelt out as a line for each pile and a property that lists them."""

import ast
import re
from collections.abc import Mapping
from typing import Any

from cardwright.compiler.source import Module, text_of
from cardwright.script_loader.literals import Mistake, literal
from cardwright.script_loader.modules import assigned, called, on_line

MOST_IN_A_ROW = 50
EXAMPLE = "Write `{}: list[Pile] = piles(7, seen_by=ALL)`."


def is_row(node: ast.stmt) -> bool:
    return called(assigned(node)[1]) == "piles"


def pile_lines(module: Module, node: ast.stmt, constants: Mapping[str, Any]) -> list[ast.stmt]:
    """Those of `columns` declare column1, column2 and so on. Raises Mistake."""
    name, call = assigned(node)
    assert isinstance(call, ast.Call)
    fix = EXAMPLE.format(name)
    if not isinstance(node, ast.AnnAssign) or text_of(node.annotation) != "list[Pile]":
        raise Mistake(module, node.lineno, "A row of piles has the type list[Pile].", fix)
    count = literal(module, call.args[0], constants) if len(call.args) == 1 else None
    if type(count) is not int or not 1 <= count <= MOST_IN_A_ROW:
        message = f"A row needs its number of piles first, from 1 to {MOST_IN_A_ROW}."
        raise Mistake(module, node.lineno, message, fix)
    settings = {each.arg for each in call.keywords}
    if "seen_by" not in settings or settings - {"seen_by", "in_play"}:
        message = "A row of piles takes `seen_by`, and perhaps `in_play`."
        raise Mistake(module, node.lineno, message, fix)
    one = re.sub(r"(?<=x)es$|(?<=[cs]h)es$|(?<=[^s])s$", "", name)
    pile = f"pile({', '.join(map(ast.unparse, call.keywords))})"
    return [on_line(node, f"{one}{number}: Pile = {pile}") for number in range(1, count + 1)]


def spelt_out(module: Module, node: ast.stmt, constants: Mapping[str, Any]) -> list[ast.stmt]:
    """What is compiled in the row's place."""
    lines = pile_lines(module, node, constants)
    listed = ", ".join(f"self.{assigned(line)[0]}" for line in lines)
    head = f"@property\ndef {assigned(node)[0]}(self) -> list[Pile]:"
    body = f" 'A row always holds the same piles.'\n return [{listed}]"
    return [*lines, on_line(node, f"{head}\n{body}")]
