"""What a linked schema expects of a value, and which of its alternatives a value is meant for."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from cardwright.documents.patterns import finds
from cardwright.documents.refs import Node
from cardwright.documents.scalars import comparable
from cardwright.documents.work_limit import spend

ANY_TYPE = frozenset({"null", "boolean", "integer", "number", "string", "array", "object"})
_TYPE_NAMES = {type(None): "null", bool: "boolean", int: "integer", float: "number", str: "string"}
_CHOICES = ("if", "anyOf", "oneOf", "dependentSchemas")


@dataclass(frozen=True)
class Shape:
    types: frozenset[str]
    # The texts that an `enum` or a `const` names.
    words: tuple[str, ...]
    # Whether other texts than those can pass.
    open: bool
    # Whether any text can, as no pattern narrows it.
    free: bool
    # The node and all that its `allOf` adds.
    parts: tuple[Node, ...]
    # Whether the value decides which other parts apply.
    chooses: bool
    # The parts' own `x-` keywords, with their values.
    notes: tuple[tuple[str, Any], ...]
    # The first of the parts that has a default.
    default: Node | None


def type_of(value: Any) -> str:
    return _TYPE_NAMES.get(type(value)) or ("object" if isinstance(value, dict) else "array")


def shape(node: Node) -> Shape:
    found: Shape | None = node.shape
    if found is None:
        found = node.shape = _shape(node)
    return found


def _shape(node: Node) -> Shape:
    named = node.get("type", ANY_TYPE)
    types = frozenset([named] if isinstance(named, str) else named)
    if "number" in types:
        types |= {"integer"}
    values = [node["const"]] if "const" in node else node.get("enum")
    if values is not None:
        types &= {type_of(value) for value in values}
    words = [value for value in values or () if isinstance(value, str)]
    is_open, free, parts = values is None, values is None and "pattern" not in node, [node]
    for part in map(shape, node.get("allOf", ())):
        types, is_open, free = types & part.types, is_open and part.open, free and part.free
        words += part.words
        parts += part.parts
    groups = [node[key] for key in ("anyOf", "oneOf") if key in node]
    if "if" in node and "then" in node and "else" in node:
        groups.append([node["then"], node["else"]])
    for group in groups:
        branches = [shape(branch) for branch in group]
        types &= {name for branch in branches for name in branch.types}
        is_open = is_open and any(branch.open for branch in branches)
        free = free and any(branch.free for branch in branches)
        words += [word for branch in branches for word in branch.words]
    unique = tuple({id(part): part for part in parts}.values())
    text = "string" in types
    return Shape(
        types,
        tuple(dict.fromkeys(words)),
        is_open and text,
        free and text,
        unique,
        chooses=any(key in part for part in unique for key in _CHOICES),
        notes=tuple(note for part in unique for note in notes_of(part)),
        default=next((part for part in unique if "default" in part), None),
    )


def notes_of(part: Node) -> list[tuple[str, Any]]:
    return [(keyword, value) for keyword, value in part.items() if keyword.startswith("x-")]


def likeliest(branches: list[Node], value: Any) -> list[int]:
    """The alternatives that `value` most resembles; none, if none is even of its type."""
    scores = {
        index: _resemblance(branch, value)
        for index, branch in enumerate(branches)
        if type_of(value) in shape(branch).types
    }
    best = max(scores.values(), default=0)
    return [index for index, score in scores.items() if score == best]


def _resemblance(node: Node, value: Any) -> int:
    if not isinstance(value, dict):
        return 0
    parts = shape(node).parts
    score = 0
    for part in parts:
        score += sum(2 if key in value else -1 for key in part.get("required", ()))
        for key, member in part.get("properties", {}).items():
            if key in value:
                expected = shape(member)
                score += 1
                if expected.words and not expected.open:
                    score += 4 if matching_word(str(value[key]), expected.words) else -4
        for key in ("anyOf", "oneOf"):
            score += max((_resemblance(branch, value) for branch in part.get(key, ())), default=0)
    return score


def matching_word(text: str, words: Iterable[str]) -> str | None:
    """The one word that `text` spells, in whatever case."""
    wanted = comparable(text)
    matches = [word for word in words if comparable(word) == wanted]
    return text if text in matches else matches[0] if len(set(matches)) == 1 else None


def declared(node: Node, key: str) -> list[Node]:
    """The schemas that this one node names for a key, outright or by a pattern."""
    found = [node["properties"][key]] if key in node.get("properties", ()) else []
    if "patternProperties" in node:
        patterns = node["patternProperties"].items()
        found += [member for pattern, member in patterns if finds(pattern, key)]
    return found


def undeclared(parts: list[Node], value: dict[str, Any]) -> list[str]:
    """The keys of `value` that none of these parts names."""
    keys = list(value)
    for part in parts:
        if named := part.get("properties"):
            keys = [key for key in keys if key not in named]
    return keys and [key for key in keys if not any(declared(part, key) for part in parts)]


def members(parts: list[Node], key: str | int) -> list[Node]:
    """The schemas of one key's value, or of one item."""
    found: list[Node] = []
    spend(len(parts))
    for part in parts:
        if isinstance(key, int):
            first = part.get("prefixItems", ())
            member = first[key] if key < len(first) else part.get("items")
        elif "patternProperties" in part and (own := declared(part, key)):
            found += own
            continue
        elif key in part.get("properties", ()):
            member = part["properties"][key]
        else:
            member = part.get("additionalProperties")
        if isinstance(member, Node):
            found.append(member)
    if found:
        return found
    rest = "unevaluatedItems" if isinstance(key, int) else "unevaluatedProperties"
    return [part[rest] for part in parts if isinstance(part.get(rest), Node)]
