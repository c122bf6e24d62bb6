"""Declarations that would do nothing, name what is not there, or not do what was meant."""

import ast
from collections.abc import Iterator
from keyword import iskeyword
from pathlib import PurePath

from cardwright.compiler.source import Module
from cardwright.problems import either, suggest
from cardwright.script_loader.literals import Mistake
from cardwright.script_loader.modules import LIBRARY, assigned, called, decorators
from cardwright.script_loader.outline import CARD, GAME, OPTIONS, ROLES, SEAT, Outline
from cardwright.script_loader.phrasebook import MARKS
from cardwright.script_loader.pile_rows import EXAMPLE
from cardwright.script_loader.structures import Structures
from cardwright.sentences.forms import WORD_FORMS
from cardwright.sentences.records import Record
from cardwright.sentences.templates import Group, Guard, Several, Slot, Template, parts_of

_EXAMPLES = {CARD: "MyCard", SEAT: "Player", GAME: "Table", OPTIONS: "Rules"}
_MODULES = ("cardwright", "dataclasses", "enum", "typing", "__future__")
_SETTINGS = ("PLAYERS", "SENTENCES", "PLAYS", "CURRENCY")
_PROVIDED = {
    "players": "For the number of players, write PLAYERS.",
    "game": "Choose another name.",
    "options": "Declare options in a `class Rules(Options):`.",
}
_OUTSIDE = ("card", "options")


def misuses(outline: Outline) -> Iterator[Mistake]:
    lines = (assigned(node) for _, node in outline.statements)
    moments = {name for name, value in lines if called(value) == "moment"}
    settings: dict[str, Module] = {}
    for module in outline.modules:
        yield from _missing_import(outline, module)
        if iskeyword(module.name) or module.name in _MODULES:
            message = f"A file of a script cannot be called {module.name}.py."
            yield Mistake(module, 1, message, f"Rename it, such as to my_{module.name}.py.")
        reported: set[ast.AST] = {
            each.node.value for each in outline.fields if each.role and each.node.value
        }
        reported.update(node for line in outline.rows for node in ast.walk(line))
        for node in module.tree.body:
            if isinstance(node, ast.ClassDef):
                for mistake in _class(outline, module, node):
                    reported.update(ast.walk(node))
                    yield mistake
            elif isinstance(node, ast.FunctionDef):
                yield from _function(outline, module, node)
            elif (name := assigned(node)[0]) in _PROVIDED:
                message = f"`{name}` is a name that Cardwright provides."
                yield Mistake(module, node.lineno, message, _PROVIDED[name])
            elif name in _SETTINGS and settings.setdefault(name, module) is not module:
                message = f"{PurePath(settings[name].file).name} sets {name} too."
                yield Mistake(module, node.lineno, message, "Remove one.")
        for part in module.nodes:
            if isinstance(part, ast.Call | ast.FunctionDef | ast.For) and part not in reported:
                yield from _part(outline, module, part, moments)


def _missing_import(outline: Outline, module: Module) -> Iterator[Mistake]:
    imports = [node for node in module.tree.body if isinstance(node, ast.ImportFrom)]
    siblings = {each.name for each in outline.modules}
    if not any(node.module == LIBRARY or (node.module or "") in siblings for node in imports):
        bases = [base for node in module.tree.body for base in getattr(node, "bases", ())]
        nodes = [*bases, *(n.func for n in module.nodes if isinstance(n, ast.Call))]
        names = {node.id for node in nodes if isinstance(node, ast.Name)}
        if names & {*_EXAMPLES, "turns", "choose", "move", "win"} - outline.functions.keys():
            fix = f"Start the file with `from {LIBRARY} import *`."
            yield Mistake(module, 1, "Cardwright's names have not been imported.", fix)


def _class(outline: Outline, module: Module, node: ast.ClassDef) -> Iterator[Mistake]:
    roles = [role for part in node.body if (role := called(assigned(part)[1])) in ROLES]
    if node.name in _EXAMPLES:
        fix = f"Give yours another name, as in `class {_EXAMPLES[node.name]}({node.name}):`."
        yield Mistake(module, node.lineno, f"`{node.name}` is Cardwright's own class.", fix)
    elif roles and not node.bases:
        holders = ROLES[roles[0]][0]
        message = f"`{roles[0]}` belongs in a class that extends {' or '.join(holders)}."
        yield Mistake(module, node.lineno, message, f"Write `class {node.name}({holders[0]}):`.")


def _function(outline: Outline, module: Module, node: ast.FunctionDef) -> Iterator[Mistake]:
    home, last = outline.functions[node.name]
    is_found = decorators(node) | decorators(last) or node.name in ("play", "set_up")
    if home is not module and is_found:
        message = f"{PurePath(home.file).name} has a function called `{node.name}` too."
        yield Mistake(module, node.lineno, message, "Rename one of them.")
    for each in node.decorator_list:
        if (name := called(each)) in ("step", "invariant", "bot", "strategy"):
            yield Mistake(module, each.lineno, f"@{name} takes no brackets.", f"Write @{name}.")
        elif (name := name or getattr(each, "id", "")) and name not in MARKS:
            yield Mistake(module, each.lineno, f"There is no @{name}.", suggest(name, MARKS))


def _part(outline: Outline, module: Module, node: ast.AST, moments: set[str]) -> Iterator[Mistake]:
    match node:
        case ast.Call(func=ast.Name(id="pile" | "Pile" | "secret" as name)):
            if name not in outline.functions:
                message = f"Each {name.lower()} needs a line of its own in a class."
                fix = "Write `bid: int = secret(0, 10)` in your Player class."
                if name != "secret":
                    fix = (
                        "Write `left: Pile = pile(seen_by=ALL)`, or for a row of them"
                        " `columns: list[Pile] = piles(7, seen_by=ALL)`."
                    )
                yield Mistake(module, node.lineno, message, fix)
        case ast.Call(func=ast.Name(id="piles")) if "piles" not in outline.functions:
            message = "A row of piles needs a line of its own in your Player or Table class."
            yield Mistake(module, node.lineno, message, EXAMPLE.format("columns"))
        case ast.Call(func=ast.Name(id=name)) if name in moments:
            fix = f"Write `happens({name}, card, player)`."
            yield Mistake(module, node.lineno, f"`{name}` is a moment, not a function.", fix)
        case ast.FunctionDef() if node.col_offset:
            for mark in sorted(decorators(node).intersection(MARKS)):
                message = f"@{mark} cannot stand inside a class or another function."
                yield Mistake(module, node.lineno, message, "Move it out, to the left margin.")
        case ast.For(iter=source, target=target) if "turns" not in outline.functions:
            if called(source) == "turns" and not isinstance(target, ast.Name):
                message = "`turns()` gives one player at a time."
                yield Mistake(module, node.lineno, message, "Write `for player in turns():`.")


def wrong_wordings(structures: Structures) -> Iterator[Mistake]:
    """Wordings of structured data that name a key or a form which is not there."""
    records = [*structures.records.values(), structures.card]
    parts = (part for record in records for each in _templates(record) for part in parts_of(each))
    notes = [part.path[0] for part in parts if isinstance(part, Guard) and part.word == "set"]
    for record in records:
        reach = _around(record, records)
        for template in _templates(record):
            for message, fix in _wording_mistakes(template, reach, notes):
                yield Mistake(*structures.places[id(template)], message, fix)


def _templates(record: Record) -> list[Template]:
    own = [key.wordings for key in record.keys.values()]
    return [each for some in (*own, *record.wordings.values()) for each in some]


def _around(record: Record, records: list[Record]) -> list[Record]:
    """It, and those that it may stand in."""
    found = [record]
    for inner in found:
        for other in records:
            holds = any(key.shape.innermost.record is inner for key in other.keys.values())
            found += [other] * (holds and other not in found)
    return found


def _wording_mistakes(
    template: Template, reach: list[Record], notes: list[str]
) -> Iterator[tuple[str, str]]:
    keys = {name: key for record in reversed(reach) for name, key in record.keys.items()}
    names = [*keys, *(name for record in reach for name in record.wordings), "key"]
    for part in parts_of(template):
        if isinstance(part, Several):
            for name in (each for each in part.names if each not in reach[0].keys):
                yield f"`{reach[0].name}` has no key `{name}`.", suggest(name, reach[0].keys)
        elif isinstance(part, str | Group) or (part.path[0] in _OUTSIDE and part.path[1:]):
            continue
        elif isinstance(part, Guard) and part.path[0] in notes:
            if part.word == "set" and part.path[0] in names:
                yield f"`{part.path[0]}` is a key or a wording.", "Give the note another name."
        elif part.path[0] not in names:
            yield f"No key or wording is called `{part.path[0]}`.", suggest(part.path[0], names)
        elif isinstance(part, Slot) and part.form and not part.path[1:] and part.path[0] in keys:
            shape = keys[part.path[0]].shape.innermost
            forms = shape.record.wordings if shape.record else WORD_FORMS
            if shape.kind in ("str", "record") and not set(part.form.split()) <= set(forms):
                fix = f"Use {either(list(forms))}." if forms else "Remove it."
                yield f"`{part.path[0]}` has no form `{part.form}`.", fix
