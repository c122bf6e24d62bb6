"""The functions of a script that Cardwright itself calls must take and give what it expects."""

import ast
from collections.abc import Iterator

from cardwright.compiler.source import Module
from cardwright.script_loader.features import Features
from cardwright.script_loader.literals import Mistake
from cardwright.script_loader.modules import decorators
from cardwright.script_loader.outline import SEAT, Outline, type_of
from cardwright.script_loader.phrasebook import Entry, Phrasebook, dispatchers

_CONTEXT = {"this": "Card", "you": "Seat", "player": "Seat"}
_BUILT_IN_BOTS = ("human", "random", "heuristic", "learned", "search")


def wrong_signatures(outline: Outline, features: Features, book: Phrasebook) -> Iterator[Mistake]:
    if outline.lacks_player:
        yield from _player_uses(outline)
    standards = {
        each.node.name.lstrip("_"): each.node
        for each in features.routines.values()
        if "replaceable" in decorators(each.node)
    }
    for name, standard in standards.items():
        if name in outline.functions:
            yield from _replacement(outline, standard, *outline.functions[name])
    yield from _misspelt(outline, standards)
    for name in outline.marked("invariant"):
        module, node = outline.functions[name]
        if node.args.args or node.args.kwonlyargs or _result(outline, node) != "None":
            message = "An invariant takes nothing and gives nothing."
            fix = f'Write `def {name}() -> None:`, with lines such as `assert x > 0, "Too few."`'
            yield Mistake(module, node.lineno, message, fix)
    yield from _bots(outline)
    for entry in book.entries:
        if not entry.module.library and not entry.moment:
            yield from _phrase(outline, entry)


def _bots(outline: Outline) -> Iterator[Mistake]:
    mains = outline.marked("bot")
    for name in dict.fromkeys(outline.bots):
        module, node = outline.functions[name]
        taken = [each.annotation and type_of(each.annotation, outline) for each in node.args.args]
        takes = taken in (["Seat", "list[Action]"], ["Seat", "Sequence[Action]"])
        if not takes or _needs_names(node) or _result(outline, node) != "Action":
            message = "A bot takes its player and their actions, and gives one of the actions."
            player = next((own for own, base in reversed(outline.classes.items()) if base == SEAT))
            fix = f"Start it with `def {name}(player: {player}, actions: list[Action]) -> Action:`."
            yield Mistake(module, node.lineno, message, fix)
        if len(node.decorator_list) > 1:
            yield Mistake(
                module, node.lineno, "A bot can have only one @ line.", "Remove the rest."
            )
        elif name in mains[1:]:
            message = f"A script has one @bot at most, and `{mains[0]}` is one already."
            yield Mistake(module, node.lineno, message, "Mark this one @strategy.")
        elif name not in mains and name in _BUILT_IN_BOTS:
            message = f"Cardwright has a bot called `{name}` already."
            yield Mistake(module, node.lineno, message, "Give this strategy another name.")


def _player_uses(outline: Outline) -> Iterator[Mistake]:
    message = "The script has no class called `Player`."
    fix = "Write `Seat` here, or add `class Player(Seat):` with what each player has."
    for name in [name for name, base in outline.classes.items() if base == SEAT != name][:1]:
        fix = f"Write `{name}` or `Seat` here."
    for module in outline.modules:
        for node in module.nodes:
            if isinstance(node, ast.Name) and node.id == "Player":
                yield Mistake(module, node.lineno, message, fix)


def _result(outline: Outline, function: ast.FunctionDef) -> str:
    return type_of(function.returns, outline) if function.returns else "None"


def _fits(given: str, wanted: str) -> bool:
    return wanted in (given, f"{given}|None", given.replace("list[", "Sequence[")) or (
        (given, wanted) == ("bool", "int")
    )


def _needs_names(function: ast.FunctionDef) -> bool:
    return None in function.args.kw_defaults


def _replacement(
    outline: Outline, standard: ast.FunctionDef, module: Module, own: ast.FunctionDef
) -> Iterator[Mistake]:
    taken, given = [*own.args.posonlyargs, *own.args.args], standard.args.args
    takes = len(taken) - len(own.args.defaults) <= len(given) <= len(taken) and all(
        one.annotation and other.annotation
        and _fits(type_of(one.annotation, outline), type_of(other.annotation, outline))
        for one, other in zip(given, taken, strict=False)
    )  # fmt: skip
    result = _result(outline, standard)
    gives = result == "None" or _fits(_result(outline, own), result)
    if not takes or not gives or _needs_names(own):
        head = f"({ast.unparse(standard.args)}) -> {ast.unparse(standard.returns or standard)}"
        what = "expects another result" if takes and not gives else "gives it other arguments"
        message = f"Cardwright calls `{own.name}` itself, and {what}."
        other = "" if own.name == "play" else ", or give it another name"
        yield Mistake(module, own.lineno, message, f"Start it with `def {own.name}{head}:`{other}.")


def _misspelt(outline: Outline, standards: dict[str, ast.FunctionDef]) -> Iterator[Mistake]:
    """A `setup` would never be called, and nothing else would say so."""

    def letters(name: str) -> str:
        return name.lower().replace("_", "")

    meant = {letters(name): name for name in standards if name not in outline.functions}
    used = {getattr(node, "id", None) or getattr(node, "attr", None) for node in outline.nodes}
    for name, (module, node) in outline.functions.items():
        if letters(name) in meant and name not in used and not node.decorator_list:
            fix = f"If Cardwright is to call it, name it `{meant[letters(name)]}`."
            yield Mistake(module, node.lineno, f"Nothing calls `{name}`.", fix)


def _phrase(outline: Outline, entry: Entry) -> Iterator[Mistake]:
    module, own = outline.functions[entry.phrase.name]
    dispatcher = dispatchers()[entry.phrase.kind]
    given = _CONTEXT | {
        each.arg: ast.unparse(each.annotation or each) for each in dispatcher.args.args
    }
    for each in own.args.args:
        if any(one.name == each.arg and not one.kind for one in entry.parameters):
            wanted = given[each.arg]
            if not each.annotation or not _fits(wanted, type_of(each.annotation, outline)):
                message = f"In a phrase, `{each.arg}` is given a value of the type {wanted}."
                yield Mistake(module, own.lineno, message, f"Write `{each.arg}: {wanted}`.")
    if _needs_names(own) or own.args.posonlyargs:
        message = "A phrase cannot have * or / among its parameters."
        yield Mistake(module, own.lineno, message, "Remove it.")
    result = _result(outline, dispatcher)
    if result != "None" and not _fits(_result(outline, own), result):
        message = f"This kind of phrase gives a result of the type {result}."
        fix = f"Write `-> {result}` before the colon, and return one."
        yield Mistake(module, own.lineno, message, fix)
