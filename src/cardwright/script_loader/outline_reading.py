"""Read a script's declarations into its Outline, and refuse the mistaken ones."""

import ast
from contextlib import suppress
from functools import cache
from pathlib import PurePath
from typing import Any

from cardwright.compiler.source import Module, quote, text_of
from cardwright.problems import InputError, Problem, suggest
from cardwright.script_loader.literals import LARGEST, Mistake, arguments, constants_of, literal
from cardwright.script_loader.modules import assigned, called, declared, library
from cardwright.script_loader.outline import (
    CARD,
    GAME,
    MOST_PROBLEMS,
    OPTIONS,
    OTHERS,
    OWNER,
    ROLES,
    SEAT,
    CardType,
    Field,
    Outline,
    type_of,
)
from cardwright.script_loader.pile_rows import is_row, pile_lines
from cardwright.script_loader.structures import read_structures

MOST_PLAYERS = 12
MOST_FIELDS = 200
MOST_TYPES = 200
MOST_STEPS = 100
ROUND_CAP = 200
# Facts and positions use these for other things.
_TAKEN = ("turn", "step", "deciding", "winners", "ending", "players", "resolving", "out")


def read_outline(modules: list[Module]) -> Outline:
    """Raises InputError."""
    structures, modules = read_structures(modules)
    outline = Outline(modules, constants_of(modules), structures)
    problems: list[Problem] = []
    for module, node in outline.statements:
        if isinstance(node, ast.ClassDef) and node.bases:
            _note_class(outline, module, node)
    for module, node in outline.statements:
        holder = outline.classes.get(node.name) if isinstance(node, ast.ClassDef) else None
        for part in node.body if holder and isinstance(node, ast.ClassDef) else [node]:
            try:
                if holder and is_row(part):
                    for line in pile_lines(module, part, outline.constants):
                        _read_member(outline, module, holder, line)
                        outline.rows.setdefault(part, outline.fields[-1])
                elif holder:
                    _read_member(outline, module, holder, part)
                else:
                    _read_statement(outline, module, part)
            except Mistake as mistake:
                problems.append(mistake.problem)
            if len(problems) >= MOST_PROBLEMS:
                raise InputError(problems)
    if not any(each.name == "round_cap" for each in outline.of(OPTIONS, "option")):
        (line,) = ast.parse(f"round_cap: int = option({ROUND_CAP}, least=1, most=10_000)").body
        _read_member(outline, modules[0], OPTIONS, line)
    for name in outline.marked("step")[MOST_STEPS:]:
        raise _too_many(*outline.functions[name], f"{MOST_STEPS} steps")
    problems += _across(outline)
    if problems:
        raise InputError(problems[:MOST_PROBLEMS])
    return outline


def _too_many(module: Module, node: ast.stmt, limit: str) -> InputError:
    return InputError([Mistake(module, node.lineno, f"A script may have {limit} at most.").problem])


def _note_class(outline: Outline, module: Module, node: ast.ClassDef) -> None:
    base = ast.unparse(node.bases[0]).rpartition(".")[2]
    if node.name in ("int", "bool", "str", "float", "list", "dict", "set", "tuple", "Pile"):
        message, fix = f"`{node.name}` is a type already.", "Give the class another name."
        raise InputError([Mistake(module, node.lineno, message, fix).problem])
    if base in outline.classes:
        outline.classes[node.name] = outline.classes[base]
    elif base in ("Enum", "IntEnum"):
        outline.enums[node.name] = module, [n for part in node.body if (n := assigned(part)[0])]


def _read_statement(outline: Outline, module: Module, node: ast.stmt) -> None:
    if isinstance(node, ast.FunctionDef):
        outline.functions[node.name] = module, node
    name, value = declared(node)
    if value is None:
        return
    _refuse_early_use(module, value)
    if isinstance(value, ast.Call) and called(value) == "card_type":
        usual = {"stays_in_play": False, "for_a_turn": False, "is_played": True, "apart": []}
        names, settings = arguments(module, value, outline.constants, str, **usual)
        settings["apart"] = tuple(settings["apart"])
        for word in (word for word in settings["apart"] if word not in names[1:]):
            message = f"'{word}' is not one of this type's other words."
            raise Mistake(
                module, node.lineno, message, "Add it to them, or take it out of `apart`."
            )
        if not names or not all(name.strip() for name in names):
            raise Mistake(module, node.lineno, "A type needs a name.", 'Write card_type("spell").')
        if sum(len(each.names) for each in outline.types) + len(names) > MOST_TYPES:
            raise _too_many(module, node, f"{MOST_TYPES} words for types of card")
        taken = {word.lower() for each in outline.types for word in each.names}
        for word in (word for word in names if word.lower() in taken):
            message = f"'{word}' is on an earlier card_type line too."
            raise Mistake(module, node.lineno, message, "Remove it from one of them.")
        outline.types.append(CardType(tuple(names), **settings))
    elif name == "PLAYERS":
        outline.players = _players(module, value, outline.constants)
    elif name in ("SENTENCES", "PLAYS", "CURRENCY"):
        given = literal(module, value, outline.constants)
        words = tuple(given) if isinstance(given, list) else (given,)
        if not words or not all(isinstance(word, str) and word.strip() for word in words):
            example = {"SENTENCES": "text", "PLAYS": "play", "CURRENCY": "gold"}[name]
            message = f"{name} needs a word in quotation marks."
            raise Mistake(module, node.lineno, message, f'Write {name} = "{example}".')
        setattr(outline, name.lower(), words[0] if name == "CURRENCY" else words)
        if name == "SENTENCES":
            outline.sentences_place = module.file, node.lineno


def _players(module: Module, value: ast.expr, constants: dict[str, Any]) -> tuple[int, int]:
    with suppress(Mistake):
        given = literal(module, value, constants)
        counts = given if isinstance(given, list) else [given]
        if counts and all(type(each) is int and 1 <= each <= MOST_PLAYERS for each in counts):
            every = list(range(counts[0], counts[-1] + 1))
            if every and counts in (every, [every[0], every[-1]]):
                return every[0], every[-1]
    message = f"PLAYERS is a number from 1 to {MOST_PLAYERS}, or the fewest and the most."
    fix = "Write `PLAYERS = 2`, or for two to four players `PLAYERS = 2, 4`."
    raise Mistake(module, value.lineno, message, fix)


@cache
def _built_in(holder: str) -> set[str]:
    """The fields and properties of one of the library's classes."""
    nodes = (node for module in library(False) for node in module.tree.body)
    body = next(n.body for n in nodes if isinstance(n, ast.ClassDef) and n.name == holder)
    return {part.name if isinstance(part, ast.FunctionDef) else assigned(part)[0] for part in body}


def _refuse_early_use(module: Module, value: ast.expr) -> None:
    for node in ast.walk(value):
        if isinstance(node, ast.Name) and node.id in ("options", "players"):
            message = f"`{node.id}` cannot be used before the game has started."
            raise Mistake(module, node.lineno, message, "Work this out in set_up().")


def _read_member(outline: Outline, module: Module, holder: str, node: ast.stmt) -> None:
    name, value = assigned(node)
    if not name:
        return
    role = called(value) if called(value) in ROLES else "option" * (holder == OPTIONS)
    if not isinstance(node, ast.AnnAssign):
        example = ROLES[role][1][0] if role else "int"
        if isinstance(value, ast.Constant) and isinstance(value.value, int | str):
            example = type(value.value).__name__
        fix = f"Write `{name}: {example} = {quote(value or node)[1:]}."
        raise Mistake(module, node.lineno, f"`{name}` needs its type.", fix)
    if isinstance(value, ast.Name) and value.id in ROLES:
        fix = f"Write `{value.id}()`."
        raise Mistake(module, node.lineno, f"`{value.id}` needs brackets after it.", fix)
    if name in _built_in(holder):
        fix = "Choose another name."
        if name in ("id", "name", "type", "round", "number"):
            fix = "Remove this line to use it, or choose another name."
        elif role in ("printed", "stat"):
            fix = f'Write, for example, `printed_{name}: int = {role}("{name}")`.'
        whose = {CARD: "Every card", SEAT: "Every player"}.get(holder, "The game")
        raise Mistake(module, node.lineno, f"{whose} has `{name}` already.", fix)
    type_ = type_of(node.annotation, outline)
    for each in (each for each in outline.fields if (each.holder, each.name) == (holder, name)):
        where = f" of {PurePath(each.module.file).name}" * (each.module is not module)
        message = f"`{name}` is declared on line {each.node.lineno}{where} too."
        raise Mistake(module, node.lineno, message, "Remove one.")
    if (name in _TAKEN and holder in (SEAT, GAME)) or (
        holder == CARD and name in ("card", "keywords")
    ):
        raise Mistake(module, node.lineno, f"The name `{name}` is taken.", "Choose another.")
    if len(outline.fields) >= MOST_FIELDS and name != "round_cap":
        raise _too_many(module, node, f"{MOST_FIELDS} fields")
    if type_ == "Pile" and role != "pile":
        fix = f"Write `{name}: Pile = pile(seen_by=ALL)`, or OWNER or NOBODY."
        raise Mistake(module, node.lineno, "A pile has to say who sees its cards.", fix)
    if not role:
        if value and holder == GAME:
            _refuse_early_use(module, value)
        outline.fields.append(Field(holder, name, type_, "", module, node))
        return
    holders, types = ROLES[role]
    types = ("int",) if (role, name) == ("option", "round_cap") else types
    if holder not in holders:
        message = f"`{role}` belongs in a class that extends {' or '.join(holders)}."
        raise Mistake(module, node.lineno, message, "Move this line.")
    if type_ not in types and not (role == "printed" and type_ in outline.enums):
        fix = f"Write {' or '.join(f'`{name}: {each}`' for each in types)}."
        raise Mistake(module, node.lineno, f"`{name}` cannot be of the type {type_}.", fix)
    values, settings = _settings(outline, module, node, role, type_)
    outline.fields.append(Field(holder, name, type_, role, module, node, values, settings))


def _settings(
    outline: Outline, module: Module, node: ast.AnnAssign, role: str, type_: str
) -> tuple[list[Any], dict[str, Any]]:
    call, constants, line = node.value, outline.constants, node.lineno
    if role == "option":
        return _option(module, node, type_, constants)
    assert isinstance(call, ast.Call)
    if role == "pile":
        seen = [text_of(each.value) for each in call.keywords if each.arg == "seen_by"]
        if call.args or not seen or constants.get(seen[0]) not in range(4):
            fix = "Write pile(seen_by=ALL), or OWNER, OTHERS or NOBODY, with no quotation marks."
            raise Mistake(module, line, "A pile has to say who sees its cards.", fix)
        return arguments(module, call, constants, str, seen_by=0, in_play=False, starts_full=False)
    if role == "secret":
        values, settings = arguments(module, call, constants, int, least=0, most=-1)
        values = [*values, *list(settings.values())[len(values) :]]
        if len(values) != 2 or not -LARGEST <= values[0] <= values[1] <= LARGEST:
            raise Mistake(
                module, line, "A secret needs its least and its most.", "Write secret(0, 10)."
            )
        return values, {}
    if role == "keyword":
        return arguments(module, call, constants, str, means=[])
    values, settings = arguments(module, call, constants, str, column="")
    return [name for name in (*values, settings["column"]) if name], {}


def _option(
    module: Module, node: ast.AnnAssign, type_: str, constants: dict[str, Any]
) -> tuple[list[Any], dict[str, Any]]:
    value = node.value
    settings: dict[str, Any] = {"least": 0, "most": 1_000_000, "one_of": []}
    values: list[Any] = []
    if isinstance(value, ast.Call) and called(value) == "option":
        given = [*value.args, *(each.value for each in value.keywords if each.arg == "default")]
        if given[1:]:
            message = "An option's limits need their names."
            raise Mistake(module, node.lineno, message, "Write option(5, least=1, most=9).")
        named = [each for each in value.keywords if each.arg != "default"]
        call = ast.copy_location(ast.Call(value.func, given, named), value)
        values, settings = arguments(module, call, constants, object, **settings)
    elif value:
        values = [literal(module, value, constants)]
        if type(values[0]) is int:
            settings |= {"least": -LARGEST * (values[0] < 0), "most": max(values[0], 1_000_000)}
    if len(values) != 1 or type(values[0]).__name__ != type_:
        example = {"int": "5", "bool": "True", "str": '"word"'}[type_]
        message, fix = f"This option needs one value of the type {type_}.", f"Write `= {example}`."
        raise Mistake(module, node.lineno, message, fix)
    least, most, choices = settings["least"], settings["most"], settings["one_of"]
    if type_ == "int" and not -LARGEST <= least <= values[0] <= most <= LARGEST:
        message = f"{values[0]:,} is not from {least:,} to {most:,}."
        raise Mistake(module, node.lineno, message, "Change it, or set least= and most=.")
    if choices and values[0] not in choices:
        message = f"'{values[0]}' is not among this option's words."
        raise Mistake(module, node.lineno, message, suggest(str(values[0]), choices))
    return values, settings


def _across(outline: Outline) -> list[Problem]:
    first = outline.modules[0]
    mistakes = []
    if "play" not in outline.functions:
        fix = "Add `def play() -> None:`, with the turns of the game in it."
        mistakes.append(Mistake(first, 1, "The script has no function `play`.", fix))
    for holder in (SEAT, GAME):
        full = [each for each in outline.of(holder, "pile") if each.settings["starts_full"]]
        for extra in full[1:]:
            message = "Only one of these piles can start with the cards."
            mistakes.append(Mistake(extra.module, extra.node.lineno, message, "Deal in set_up()."))
    for each in outline.of(GAME, "pile"):
        if each.settings["seen_by"] in (OWNER, OTHERS):
            message, fix = "A pile of the table has no owner.", "Write seen_by=ALL or NOBODY."
            mistakes.append(Mistake(each.module, each.node.lineno, message, fix))
    counters = [each.name for each in outline.counters]
    if outline.currency and outline.currency not in counters:
        line = next((m, n.lineno) for m, n in outline.statements if assigned(n)[0] == "CURRENCY")
        message = f"Players have no counter called `{outline.currency}`."
        mistakes.append(Mistake(*line, message, suggest(outline.currency, counters)))
    return [mistake.problem for mistake in mistakes]
