"""Checks that are put into a script's bots, and what they call, so that a peek is a fault.

The rest of the script is left as it is, and so plays as quickly as ever.
"""

import ast

from cardwright.compiler.source import Module, walk
from cardwright.script_loader.modules import LIBRARY, called
from cardwright.script_loader.outline import Outline

# The functions that look at the cards which they are given first.
READS_FACES = ("one_of_each", "can_play", "targets_of", "str", "repr")
# And the place of the player, in those that may look at a player's hand.
_FOR_A_PLAYER = {"can_play": 1, "targets_of": 1, "usable": 0}
_CHECKS = ("seen", "all_seen", "secret_seen", "own_seat", "offered")
IMPORT = f"from {LIBRARY}.bot_view import " + ", ".join(f"{name} as {name}_" for name in _CHECKS)


def face_fields(outline: Outline) -> set[str]:
    return {"is_token", *outline.face_fields}


def _key(function: ast.FunctionDef) -> str:
    return "." * bool(function.col_offset) + function.name


def routines(outline: Outline) -> dict[str, list[tuple[Module, ast.FunctionDef]]]:
    """The script's functions by name, and its methods and properties by a dot and their name."""
    found: dict[str, list[tuple[Module, ast.FunctionDef]]] = {}
    for module in outline.modules:
        for node in module.nodes:
            if isinstance(node, ast.FunctionDef):
                found.setdefault(_key(node), []).append((module, node))
    return found


class Guards(ast.NodeTransformer):
    def __init__(self, outline: Outline) -> None:
        self.outline, self.faces = outline, face_fields(outline)
        self.secrets = outline.secrets
        self.inside = ""
        every, waiting = routines(outline), outline.bots
        self.reached = set(waiting)
        while waiting:
            nodes = (node for _, function in every[waiting.pop()] for node in walk(function))
            names = {getattr(node, "id", "") or "." + getattr(node, "attr", "") for node in nodes}
            waiting += (new := names & every.keys() - self.reached)
            self.reached |= new

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        if _key(node) in self.reached:
            self.inside = _key(node)
            node.body = [self.visit(each) for each in node.body]
            self.inside = ""
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        if node.value and self.inside in self.outline.bots:
            node.value = self._checked("offered", node.value)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        is_enum = getattr(node.value, "id", "") in self.outline.enums
        if isinstance(node.ctx, ast.Load) and not is_enum:
            if node.attr in self.faces:
                node.value = self._checked("seen", node.value)
            if node.attr in self.secrets:
                node.value = self._checked("secret_seen", node.value)
        return node

    def visit_FormattedValue(self, node: ast.FormattedValue) -> ast.AST:
        node.value = self._checked("all_seen", self.visit(node.value))
        return node

    def visit_keyword(self, node: ast.keyword) -> ast.AST:
        name = getattr(node.value, "id", "")
        if self.inside and node.arg == "key" and name in READS_FACES:
            spelt_out = ast.parse(f"lambda item_: {name}(item_)", mode="eval").body
            for part in ast.walk(spelt_out):
                ast.copy_location(part, node.value)
            node.value = spelt_out
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        name = called(node)
        if name not in self.outline.functions:
            if name in READS_FACES:
                self._check_argument(node, 0, ("card", "cards"), "all_seen")
            if name in _FOR_A_PLAYER:
                self._check_argument(node, _FOR_A_PLAYER[name], ("player",), "own_seat")
        return node

    def _check_argument(self, call: ast.Call, at: int, names: tuple[str, ...], check: str) -> None:
        if at < len(call.args):
            call.args[at] = self._checked(check, call.args[at])
        for each in call.keywords:
            if each.arg in names:
                each.value = self._checked(check, each.value)

    def _checked(self, check: str, value: ast.expr) -> ast.expr:
        if not self.inside:
            return value
        name = ast.copy_location(ast.Name(f"{check}_", ast.Load()), value)
        return ast.copy_location(ast.Call(name, [value], []), value)
