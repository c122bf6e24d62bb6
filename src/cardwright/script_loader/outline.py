"""What a script declares: its players, piles, counters, columns, options and types of card."""

import ast
import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from cardwright.compiler.source import Module, text_of
from cardwright.script_loader.modules import decorators
from cardwright.script_loader.structures import POSITION, Structures
from cardwright.sentences.records import Record

CARD, SEAT, GAME, OPTIONS = "Card", "Seat", "Game", "Options"
# Who sees a pile, as in script/table.py.
NOBODY, OWNER, OTHERS, ALL = range(4)
MOST_PROBLEMS = 50
# Where each declaration may stand, and the types that it may have.
ROLES = {
    "pile": ((SEAT, GAME), ("Pile",)),
    "secret": ((SEAT,), ("int",)),
    "printed": ((CARD,), ("int", "bool", "str")),
    "stat": ((CARD,), ("int",)),
    "keyword": ((CARD,), ("bool", "int")),
    "option": ((OPTIONS,), ("int", "bool", "str")),
}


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
    # Those of its names that sentences do not count as this type.
    apart: tuple[str, ...] = ()


@dataclass
class Outline:
    modules: list[Module]
    constants: dict[str, Any]
    structures: Structures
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
    sentences_place: tuple[str, int] = ("", 0)
    currency: str = ""
    # The line of each row of piles, and the first of its piles.
    rows: dict[ast.stmt, Field] = field(default_factory=dict)

    @cached_property
    def statements(self) -> list[tuple[Module, ast.stmt]]:
        """Those at the left margin."""
        return [(module, node) for module in self.modules for node in module.tree.body]

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return [node for module in self.modules for node in module.nodes]

    @cached_property
    def lacks_player(self) -> bool:
        """The manual's scripts call their players' class Player, but a script need not have one."""
        return not any(
            "Player" in (getattr(node, "name", ""), getattr(node, "asname", ""))
            or (isinstance(node, ast.Name) and node.id == "Player" and type(node.ctx) is ast.Store)
            for node in self.nodes
        )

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
    def bots(self) -> list[str]:
        """The main bot, then the strategies."""
        return self.marked("bot") + self.marked("strategy")

    @property
    def secrets(self) -> set[str]:
        return {each.name for each in self.of(SEAT, "secret")}

    @property
    def face_fields(self) -> set[str]:
        """Those that tell what a card is."""
        printed = [each.name for each in self.of(CARD, "printed", "stat", "keyword")]
        structured = [key.attribute for key in self.structures.card.keys.values()]
        return {"id", "name", "type", "sheet_place", *printed, *structured}

    @property
    def own_position(self) -> Record | None:
        return self.structures.records.get(POSITION) if "lay_out" in self.functions else None

    @property
    def shares_cards(self) -> bool:
        return not any(each.settings["starts_full"] for each in self.of(SEAT, "pile"))


def type_of(annotation: ast.expr, outline: Outline) -> str:
    """With the library's names for the script's classes, and no spaces."""
    text = text_of(annotation).replace(" ", "").replace("'", "").replace('"', "")
    text = re.sub(r"^(?:None\|(.+)|Optional\[(.+)\])$", r"\1\2|None", text)
    return re.sub(r"\w+", lambda name: outline.classes.get(name[0], name[0]), text)
