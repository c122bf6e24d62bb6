"""What a game has besides cards, as layouts/<game>/kit/kit.yaml gives it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cardwright.documents import Document, KeyPath, Schema, load_document
from cardwright.drawing.card_shapes import STATED_SHAPES, shape_name, shape_size
from cardwright.drawing.colours import parse_colour
from cardwright.layout import stated_size
from cardwright.press.imposition import Cut
from cardwright.problems import InputError, Problem, suggest
from cardwright.project import Project

WALLS = ("front", "back", "side", "end")
_FONTS = ("heading_font", "text_font", "label_font")

_TEXT = {"type": "string", "minLength": 1}


def _mapping(properties: Mapping[str, Any], *required: str) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": properties,
        "required": list(required),
        "additionalProperties": False,
    }


_TOKEN = {
    "name": _TEXT,
    "template": _TEXT,
    "size": _TEXT,
    "shape": {"enum": list(STATED_SHAPES)},
    "copies": {"type": "integer", "minimum": 0, "maximum": 1000},
    "values": {"type": "object"},
}
SCHEMA = _mapping(
    {
        "tokens": {
            "type": "array",
            "maxItems": 200,
            "items": _mapping(_TOKEN, "name", "template", "size", "copies"),
        },
        "box": _mapping({**dict.fromkeys(WALLS, _TEXT), "values": {"type": "object"}}, *WALLS),
        "rulebook": _mapping(dict.fromkeys((*_FONTS, "accent"), _TEXT)),
        "credits": {"type": "array", "items": _TEXT},
    }
)


@dataclass(frozen=True)
class Token:
    name: str
    template: str
    cut: Cut
    copies: int
    values: Mapping[str, Any]


@dataclass(frozen=True)
class Kit:
    """Templates are named as a Designer knows them. `rulebook` holds fields of its `BookStyle`."""

    tokens: tuple[Token, ...] = ()
    walls: Mapping[str, str] = field(default_factory=dict)
    box_values: Mapping[str, Any] = field(default_factory=dict)
    rulebook: Mapping[str, Any] = field(default_factory=dict)
    credits: tuple[str, ...] = ()


def load_kit(project: Project, game: str, font_families: list[str]) -> Kit:
    """An empty kit for a game without the file. Raises InputError."""
    file = project.asset("layouts", f"{game}/kit/kit.yaml")
    if file is None:
        return Kit()
    reader = _Reader(load_document(file, Schema(SCHEMA)), project, game)
    data = reader.document.data
    tokens = tuple(
        Token(
            token["name"],
            reader.template(("tokens", index, "template")),
            reader.cut(("tokens", index)),
            token["copies"],
            token.get("values", {}),
        )
        for index, token in enumerate(data.get("tokens", ()))
    )
    walls = {wall: reader.template(("box", wall)) for wall in WALLS if "box" in data}
    rulebook = dict(data.get("rulebook", {}))
    if "accent" in rulebook:
        rulebook["accent"] = reader.parsed(("rulebook", "accent"), parse_colour)
    for key in _FONTS:
        if key in rulebook and rulebook[key] not in font_families:
            fix = suggest(rulebook[key], font_families)
            reader.report(("rulebook", key), f"There is no font family '{rulebook[key]}'.", fix)
    if reader.problems:
        raise InputError(reader.problems)
    box_values = data.get("box", {}).get("values", {})
    return Kit(tokens, walls, box_values, rulebook, tuple(data.get("credits", ())))


class _Reader:
    def __init__(self, document: Document, project: Project, game: str) -> None:
        self.document = document
        self.problems: list[Problem] = []
        files = project.assets("layouts", f"{game}/kit/*.yaml")
        self._templates = [name.rpartition("/")[2].removesuffix(".yaml") for name in files]
        self._templates.remove("kit")

    def report(self, path: KeyPath, message: str, fix: str = "") -> None:
        self.problems.append(self.document.problem(path, "kit", message, fix))

    def template(self, path: KeyPath) -> str:
        name = self.document.at(path).removesuffix(".yaml")
        if name not in self._templates:
            message = f"There is no template {name}.yaml beside this file."
            self.report(path, message, suggest(name, self._templates))
        return f"kit/{name}"

    def cut(self, path: KeyPath) -> Cut:
        shape = self.document.at(path).get("shape", "rectangle")
        size = self.parsed((*path, "size"), stated_size)
        return Cut(size and shape_size(shape, size), shape_name(shape))

    def parsed(self, path: KeyPath, parse: Any) -> Any:
        try:
            return parse(self.document.at(path))
        except ValueError as error:
            self.report(path, f"{path[-1]}: {str(error).rstrip('.')}.")
            return None
