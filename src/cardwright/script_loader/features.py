"""Which parts of the library a script can use: those for which it has all that they touch."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from cardwright.compiler.source import walk
from cardwright.script_loader.modules import LIBRARY, assigned, called, decorators, library
from cardwright.script_loader.outline import CARD, SEAT, Outline

# What the library may use if the script declares it: its holder, its type and its roles.
_NOUNS = {
    **dict.fromkeys(("cost", "attack", "health"), (CARD, "int", "stat")),
    "damage": (CARD, "int", ""),
    **dict.fromkeys(("exhausted", "frozen"), (CARD, "bool", "")),
    "life": (SEAT, "int", ""),
}
NAMED_PILES = ("deck", "hand", "discard", "trash", "market")
Key = tuple[str, str]


@dataclass
class Routine:
    """A function of the library: the nouns and moments that it uses, and what it calls."""

    node: ast.FunctionDef
    nouns: set[str] = field(default_factory=set)
    calls: set[Key] = field(default_factory=set)
    announces: set[str] = field(default_factory=set)
    reads: set[str] = field(default_factory=set)


@cache
def _moments() -> frozenset[str]:
    tree = next(each.tree for each in library(False) if each.name.endswith(".moments"))
    return frozenset(assigned(node)[0] for node in tree.body) - {""}


@cache
def _routines(with_phrases: bool) -> dict[Key, Routine]:
    routines = dict(_routines(False)) if with_phrases else {}
    for module in library(with_phrases)[len(library(False)) * with_phrases :]:
        homes = _homes(module.name, module.tree)
        for node in module.tree.body:
            if isinstance(node, ast.FunctionDef):
                routines[module.name, node.name] = _routine(node, walk(*node.body), homes)
    return routines


def _homes(name: str, tree: ast.Module) -> dict[str, str]:
    homes = {node.name: name for node in tree.body if isinstance(node, ast.FunctionDef)}
    for node in tree.body:
        if isinstance(node, ast.ImportFrom) and node.module:
            homes |= dict.fromkeys((alias.name for alias in node.names), node.module)
    return homes


def _routine(function: ast.FunctionDef, nodes: list[ast.AST], homes: dict[str, str]) -> Routine:
    routine, moments = Routine(function), _moments()
    for node in nodes:
        if isinstance(node, ast.Attribute) and node.attr in _NOUNS:
            routine.nouns.add(node.attr)
        elif isinstance(node, ast.Name) and node.id in moments:
            routine.reads.add(node.id)
        elif isinstance(node, ast.Call) and (name := called(node)) in homes:
            routine.calls.add((homes[name], name))
            if name == "happens" and node.args:
                names = (each for each in ast.walk(node.args[0]) if isinstance(each, ast.Name))
                routine.announces |= {each.id for each in names} & moments
    routine.reads -= routine.announces
    return routine


class Features:
    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self.routines = _routines(bool(outline.sentences))
        public = next(each for each in library(False) if each.name == LIBRARY)
        self.public = {
            name: home
            for name, home in _homes(LIBRARY, public.tree).items()
            if (home, name) in self.routines and name not in outline.functions
        }
        piles = outline.piles
        self.declared = {
            each.name
            for each in outline.fields
            if _NOUNS.get(each.name) == (each.holder, each.type, each.role)
        }
        self.declared |= {each.name for each in piles if each.name in NAMED_PILES}
        self.declared |= {"two_players"} if outline.players == (2, 2) else set()
        present = {f"{name}_of": name in self.declared for name in NAMED_PILES} | {
            "play_area_of": any(each.settings["in_play"] for each in piles),
            "price_counter": bool(outline.currency),
            "token_type": any(each.stays_in_play for each in outline.types),
        }
        self.missing = {name for name, found in present.items() if not found}
        self.declared |= present.keys() - self.missing
        self._lacks: dict[Key, str] = {}
        own = _routine(outline.functions["play"][1], outline.nodes, self.public)
        reached = self.reach(own.calls)
        # What the script itself does, as against what only a card's sentence might.
        self.done = {name for _, name in reached} | own.announces | self.announced(reached)
        self.done |= {"enter_play", "play_card"} & outline.functions.keys()

    def is_replaced(self, key: Key) -> bool:
        replaceable = key in self.routines and "replaceable" in decorators(self.routines[key].node)
        return replaceable and key[1].lstrip("_") in self.outline.functions

    def reach(self, keys: Iterable[Key]) -> set[Key]:
        found: set[Key] = set()
        waiting = list(keys)
        while waiting:
            key = waiting.pop()
            if key in self.routines and key not in found and not self.is_replaced(key):
                found.add(key)
                waiting += self.routines[key].calls
        return found

    def announced(self, keys: Iterable[Key]) -> set[str]:
        return {moment for key in keys for moment in self.routines[key].announces}

    def lacks(self, key: Key) -> str:
        """What the script would have to declare for this function, or ""."""
        if key not in self._lacks:
            self._lacks[key] = next(filter(None, map(self._lack, sorted(self.reach([key])))), "")
        return self._lacks[key]

    def _lack(self, key: Key) -> str:
        routine = self.routines[key]
        if key[1] in self.missing:
            return ast.get_docstring(routine.node) or key[1]
        for noun in sorted(routine.nouns - self.declared):
            holder, type_, role = _NOUNS[noun]
            whose = "card" if holder == CARD else "player"
            return f"the line `{noun}: {type_}{' = stat()' * bool(role)}` in your {whose} class"
        return ""

    def meets(self, needs: Iterable[str]) -> bool:
        """One with a ! before it must be absent."""
        has = self.declared | self.done
        return all((need.lstrip("!") in has) != need.startswith("!") for need in needs)
