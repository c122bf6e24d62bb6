"""What a script declares: its players, piles, counters, columns, options and types of card."""

import ast
from dataclasses import dataclass, field
from typing import Any

from cardwright.compiler.source import Module
from cardwright.problems import InputError, Problem, suggest
from cardwright.scripting.literals import Mistake, arguments, constants_of, literal
from cardwright.scripting.modules import assigned, called, decorators

CARD, SEAT, GAME, OPTIONS = "Card", "Seat", "Game", "Options"
# Who sees a pile, as in script/table.py.
NOBODY, OWNER, OTHERS, ALL = range(4)
MOST_PLAYERS = 12
MOST_FIELDS = 200
ROUND_CAP = 200
LARGEST = 1_000_000_000
# Where each declaration may stand, and the types that it may have.
_ROLES = {
    "pile": ((SEAT, GAME), ("Pile",)),
    "secret": ((SEAT,), ("int",)),
    "printed": ((CARD,), ("int", "bool", "str")),
    "stat": ((CARD,), ("int",)),
    "keyword": ((CARD,), ("bool", "int")),
    "option": ((OPTIONS,), ("int", "bool", "str")),
}
# Facts and positions use these for other things.
_TAKEN = ("turn", "step", "deciding", "winners", "ending", "players", "resolving", "out")


@dataclass(frozen=True)
class Field:
    """`role` is the declaration that makes it, or "" for a plain one."""

    holder: str
    name: str
    type: str
    role: str
    module: Module
    node: ast.AnnAssign
    values: list[Any] = field(default_factory=list)
    settings: dict[str, Any] = field(default_factory=dict)

    @property
    def words(self) -> str:
        return self.name.replace("_", " ")


@dataclass(frozen=True)
class CardType:
    names: tuple[str, ...]
    stays_in_play: bool
    for_a_turn: bool = False
    is_played: bool = True


@dataclass
class Outline:
    modules: list[Module]
    constants: dict[str, Any]
    players: tuple[int, int] = (2, 2)
    fields: list[Field] = field(default_factory=list)
    types: list[CardType] = field(default_factory=list)
    # The script's classes that extend the library's, and its enums with their members.
    classes: dict[str, str] = field(
        default_factory=lambda: {n: n for n in (CARD, SEAT, GAME, OPTIONS)}
    )
    enums: dict[str, tuple[Module, list[str]]] = field(default_factory=dict)
    functions: dict[str, tuple[Module, ast.FunctionDef]] = field(default_factory=dict)
    # The fields of the sheet that hold sentences, and the verbs by which a card counts as played.
    sentences: tuple[str, ...] = ()
    plays: tuple[str, ...] = ()
    currency: str = ""

    def of(self, holder: str, *roles: str) -> list[Field]:
        return [each for each in self.fields if each.holder == holder and each.role in roles]

    @property
    def piles(self) -> list[Field]:
        return self.of(SEAT, "pile") + self.of(GAME, "pile")

    @property
    def counters(self) -> list[Field]:
        return [each for each in self.of(SEAT, "") if each.type == "int" and each.name[0] != "_"]

    @property
    def traits(self) -> list[Field]:
        return self.of(CARD, "stat") + self.of(CARD, "keyword")

    @property
    def card_numbers(self) -> list[Field]:
        return self.traits + [each for each in self.of(CARD, "printed") if each.type != "str"]

    @property
    def card_words(self) -> list[Field]:
        return [each for each in self.of(CARD, "printed") if each.type == "str"]

    def options(self, words: bool) -> list[Field]:
        return [each for each in self.of(OPTIONS, "option") if (each.type == "str") == words]

    def marked(self, decorator: str) -> list[str]:
        return [name for name, (_, node) in self.functions.items() if decorator in decorators(node)]

    @property
    def shares_cards(self) -> bool:
        return not any(each.settings["starts_full"] for each in self.of(SEAT, "pile"))


def read_outline(modules: list[Module]) -> Outline:
    """Raises InputError."""
    outline = Outline(modules, constants_of(modules))
    problems: list[Problem] = []
    statements = [(module, node) for module in modules for node in module.tree.body]
    for module, node in statements:
        if isinstance(node, ast.ClassDef) and node.bases:
            _note_class(outline, module, node)
    for module, node in statements:
        holder = outline.classes.get(node.name) if isinstance(node, ast.ClassDef) else None
        for part in node.body if holder and isinstance(node, ast.ClassDef) else [node]:
            try:
                if holder:
                    _read_member(outline, module, holder, part)
                else:
                    _read_statement(outline, module, part)
            except Mistake as mistake:
                problems.append(mistake.problem)
    if not any(each.name == "round_cap" for each in outline.of(OPTIONS, "option")):
        (line,) = ast.parse(f"round_cap: int = option({ROUND_CAP}, least=1, most=10_000)").body
        _read_member(outline, modules[0], OPTIONS, line)
    problems += _across(outline)
    if problems:
        raise InputError(problems[:50])
    return outline


def _note_class(outline: Outline, module: Module, node: ast.ClassDef) -> None:
    base = ast.unparse(node.bases[0]).rpartition(".")[2]
    if base in outline.classes:
        outline.classes[node.name] = outline.classes[base]
    elif base in ("Enum", "IntEnum"):
        outline.enums[node.name] = module, [n for part in node.body if (n := assigned(part)[0])]


def _read_statement(outline: Outline, module: Module, node: ast.stmt) -> None:
    if isinstance(node, ast.FunctionDef):
        outline.functions[node.name] = module, node
    name, value = assigned(node)
    value = node.value if isinstance(node, ast.Expr) else value
    if value is None:
        return
    _refuse_early_use(module, value)
    if isinstance(value, ast.Call) and called(value) == "card_type":
        names, settings = arguments(
            module,
            value,
            outline.constants,
            str,
            stays_in_play=False,
            for_a_turn=False,
            is_played=True,
        )
        if not names or not all(name.strip() for name in names):
            raise Mistake(module, node.lineno, "A type needs a name.", 'Write card_type("spell").')
        outline.types.append(CardType(tuple(names), **settings))
    elif name == "PLAYERS":
        given = literal(module, value, outline.constants)
        counts = given if isinstance(given, list) and given else [given]
        fewest, most = counts[0], counts[-1]
        if (
            type(fewest) is not int
            or type(most) is not int
            or not 1 <= fewest <= most <= MOST_PLAYERS
        ):
            fix = "Write `PLAYERS = 2`, or for two to four players `PLAYERS = 2, 4`."
            raise Mistake(module, node.lineno, f"A game has 1 to {MOST_PLAYERS} players.", fix)
        outline.players = fewest, most
    elif name in ("SENTENCES", "PLAYS", "CURRENCY"):
        given = literal(module, value, outline.constants)
        words = tuple(given) if isinstance(given, list) else (given,)
        if not words or not all(isinstance(word, str) for word in words):
            raise Mistake(module, node.lineno, f"{name} needs a word in quotation marks.")
        setattr(outline, name.lower(), words[0] if name == "CURRENCY" else words)


def _refuse_early_use(module: Module, value: ast.expr) -> None:
    for node in ast.walk(value):
        if isinstance(node, ast.Name) and node.id in ("options", "players"):
            message = f"`{node.id}` cannot be used before the game has started."
            raise Mistake(module, node.lineno, message, "Work this out in set_up().")


def _read_member(outline: Outline, module: Module, holder: str, node: ast.stmt) -> None:
    name, value = assigned(node)
    if not name:
        return
    role = called(value) if called(value) in _ROLES else "option" * (holder == OPTIONS)
    if not isinstance(node, ast.AnnAssign):
        example = _ROLES[role][1][0] if role else "int"
        message, fix = f"`{name}` needs its type.", f"Write `{name}: {example} = ...`."
        raise Mistake(module, node.lineno, message, fix)
    type_ = _type_of(node.annotation, outline)
    if any(each.holder == holder and each.name == name for each in outline.fields):
        raise Mistake(module, node.lineno, f"`{name}` is declared twice.", "Remove one.")
    if (name in _TAKEN and holder in (SEAT, GAME)) or (
        holder == CARD and name in ("card", "keywords")
    ):
        raise Mistake(module, node.lineno, f"The name `{name}` is taken.", "Choose another.")
    if len(outline.fields) >= MOST_FIELDS:
        raise Mistake(module, node.lineno, f"A script may declare {MOST_FIELDS} fields at most.")
    if type_ == "Pile" and role != "pile":
        fix = f"Write `{name}: Pile = pile(seen_by=ALL)`, or OWNER or NOBODY."
        raise Mistake(module, node.lineno, "A pile has to say who sees its cards.", fix)
    if not role:
        if value and holder == GAME:
            _refuse_early_use(module, value)
        outline.fields.append(Field(holder, name, type_, "", module, node))
        return
    holders, types = _ROLES[role]
    if holder not in holders:
        message = f"`{role}` belongs in a class that extends {' or '.join(holders)}."
        raise Mistake(module, node.lineno, message, "Move this line.")
    if type_ not in types and not (role == "printed" and type_ in outline.enums):
        fix = f"Write {' or '.join(f'`{name}: {each}`' for each in types)}."
        raise Mistake(module, node.lineno, f"`{name}` cannot be of the type {type_}.", fix)
    values, settings = _settings(outline, module, node, role, type_)
    outline.fields.append(Field(holder, name, type_, role, module, node, values, settings))


def _type_of(annotation: ast.expr, outline: Outline) -> str:
    """With the library's names for the script's classes, and no spaces."""
    text = ast.unparse(annotation).strip("'\"").replace(" ", "")
    inner = text.removeprefix("list[").removesuffix("]").removesuffix("|None")
    return text.replace(inner, outline.classes.get(inner, inner))


def _settings(
    outline: Outline, module: Module, node: ast.AnnAssign, role: str, type_: str
) -> tuple[list[Any], dict[str, Any]]:
    call, constants, line = node.value, outline.constants, node.lineno
    if role == "option":
        return _option(module, node, type_, constants)
    assert isinstance(call, ast.Call)
    if role == "pile":
        values, settings = arguments(
            module, call, constants, type(None), seen_by=-1, in_play=False, starts_full=False
        )
        if settings["seen_by"] not in range(4):
            fix = "Add seen_by=ALL, OWNER, OTHERS or NOBODY."
            raise Mistake(module, line, "A pile has to say who sees its cards.", fix)
        return values, settings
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
    values = []
    if isinstance(value, ast.Call) and called(value) == "option":
        values, settings = arguments(module, value, constants, object, **settings)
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
        raise Mistake(module, node.lineno, f"{values[0]} is not from {least} to {most:,}.")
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
        for extra in [each for each in outline.of(holder, "pile") if each.settings["starts_full"]][
            1:
        ]:
            message = "Only one of these piles can start with the cards."
            mistakes.append(Mistake(extra.module, extra.node.lineno, message, "Deal in set_up()."))
    for each in outline.of(GAME, "pile"):
        if each.settings["seen_by"] in (1, 2):
            message, fix = "A pile of the table has no owner.", "Write seen_by=ALL or NOBODY."
            mistakes.append(Mistake(each.module, each.node.lineno, message, fix))
    counters = [each.name for each in outline.counters]
    if outline.currency and outline.currency not in counters:
        line = next(
            (module, node.lineno)
            for module in outline.modules
            for node in module.tree.body
            if assigned(node)[0] == "CURRENCY"
        )
        message = f"Players have no counter called `{outline.currency}`."
        mistakes.append(Mistake(*line, message, suggest(outline.currency, counters)))
    return [mistake.problem for mistake in mistakes]
