"""Replace a schema's `$ref`s with what they point to. Nothing is ever fetched.

Following a reference is the slowest thing that jsonschema does, so it is done once, here.
"""

import re
from collections.abc import Container, Iterator, Mapping
from typing import Any
from urllib.parse import unquote

from cardwright.documents.document import KeyPath
from cardwright.documents.patterns import Stopwatch, UserPattern
from cardwright.problems import suggest

# Of one schema, with each `$ref` written out: a few that each name the next twice make millions.
MAX_PARTS = 5000

_ONE = (
    "items", "contains", "additionalProperties", "unevaluatedProperties", "unevaluatedItems",
    "propertyNames", "if", "then", "else", "not",
)  # fmt: skip
_LISTS = ("allOf", "anyOf", "oneOf", "prefixItems")
_MAPS = ("properties", "patternProperties", "dependentSchemas")
_DROPPED = ("$ref", "$defs", "definitions", "$schema", "$id", "$anchor")


class SchemaError(ValueError):
    """A mistake at `path` in the schema known as `resource` ("" for the main one)."""

    def __init__(
        self, resource: str, path: KeyPath, message: str, fix: str = "", address: str = ""
    ) -> None:
        super().__init__(message)
        self.resource = resource
        self.path = path
        self.fix = fix
        # The resource that a reference named in vain.
        self.address = address


class Node(dict[str, Any]):
    """A schema without references. A recursive one contains itself."""

    def __init__(self) -> None:
        # What shapes.py and validation.py have worked out about it.
        self.shape: Any = None
        self.passed: set[str | int] = set()
        self.validator: Any = None

    def __repr__(self) -> str:
        # jsonschema writes schemas into messages that are never shown.
        return "<schema>"


class Linker:
    def __init__(
        self, schema: Mapping[str, Any], resources: Mapping[str, Any], users: Container[str]
    ) -> None:
        self._users = users
        self.stopwatch = Stopwatch()
        self._resources = {**resources, "": schema}
        if "$id" in schema:
            self._resources.setdefault(schema["$id"], schema)
        self.nodes: dict[tuple[str, KeyPath], Node] = {}

    def link(self) -> Node:
        root = self._node(self._resources[""], "", ())
        sizes: dict[int, int] = {}
        for place, node in self.nodes.items():
            _count_parts(node, place, sizes)
        return root

    def _node(self, schema: Any, resource: str, path: KeyPath) -> Node:
        if (resource, path) in self.nodes:
            return self.nodes[resource, path]
        node = self.nodes[resource, path] = Node()
        if not isinstance(schema, Mapping):
            node.update({} if schema else {"not": Node()})
            return node
        for key, value in schema.items():
            here = (*path, key)
            if key == "pattern":
                value = self._pattern(value, resource, here)
            elif key == "patternProperties":
                value = {self._pattern(k, resource, here): v for k, v in value.items()}
            if key in _ONE:
                closed = value is False and key.endswith("Properties")
                node[key] = False if closed else self._node(value, resource, here)
            elif key in _LISTS:
                node[key] = [self._node(v, resource, (*here, i)) for i, v in enumerate(value)]
            elif key in _MAPS:
                node[key] = {k: self._node(v, resource, (*here, k)) for k, v in value.items()}
            elif key == "$dynamicRef":
                raise SchemaError(resource, here, "$dynamicRef is not supported.", "Use $ref.")
            elif key not in _DROPPED:
                node[key] = list(value) if isinstance(value, tuple) else value
        if "$ref" in schema:
            target = self._follow(schema["$ref"], resource, (*path, "$ref"))
            node["allOf"] = [target, *node.get("allOf", ())]
        return node

    def _pattern(self, text: str, resource: str, path: KeyPath) -> str:
        try:
            re.compile(text)
            return UserPattern.of(text, self.stopwatch) if resource in self._users else text
        except (re.error, ValueError, OverflowError, RecursionError) as error:
            message = f"'{text[:100]}' cannot be used as a regular expression: {error}."
            raise SchemaError(resource, path, message) from error

    def _follow(self, reference: str, resource: str, path: KeyPath) -> Node:
        address, _, pointer = reference.partition("#")
        address = address.removeprefix("./") or resource
        if self._resources.get(address) is self._resources[""] and "" in self._users:
            address = ""
        if address not in self._resources:
            message = f"'{address}' is not a schema of this project, and nothing is fetched."
            fix = suggest(address, filter(None, self._resources))
            raise SchemaError(resource, path, message, fix, address)
        target = self._resources[address]
        steps: list[str | int] = []
        for part in pointer.removeprefix("/").split("/") if pointer else ():
            step: str | int = unquote(part).replace("~1", "/").replace("~0", "~")
            if isinstance(target, list) and part.isdecimal() and int(part) < len(target):
                step = int(part)
            elif not isinstance(target, Mapping) or step not in target:
                known = list(target) if isinstance(target, Mapping) else []
                message = f"'{reference}' points to nothing."
                raise SchemaError(resource, path, message, suggest(str(step), known))
            target = target[step]
            steps.append(step)
        if not _leads_to_a_schema(steps):
            raise SchemaError(resource, path, f"'{reference}' does not point to a schema.")
        return self._node(target, address, tuple(steps))


def _leads_to_a_schema(steps: list[str | int]) -> bool:
    rest = iter(steps)
    holders = (*_LISTS, *_MAPS, "$defs", "definitions")
    return all(step in _ONE or (step in holders and next(rest, None) is not None) for step in rest)


def in_place(node: Node) -> Iterator[Node]:
    """The parts of a schema that judge the same value as it does."""
    for key in ("allOf", "anyOf", "oneOf"):
        yield from node.get(key, ())
    yield from (node[key] for key in ("if", "then", "else", "not") if key in node)
    yield from node.get("dependentSchemas", {}).values()


def _count_parts(node: Node, place: tuple[str, KeyPath], sizes: dict[int, int]) -> int:
    """`sizes` has 0 for a node that is still being counted."""
    if sizes.get(id(node)) == 0:
        raise SchemaError(*place, "The references here lead round in a circle.")
    if id(node) not in sizes:
        sizes[id(node)] = 0
        sizes[id(node)] = 1 + sum(_count_parts(part, place, sizes) for part in in_place(node))
    if sizes[id(node)] > MAX_PARTS:
        message = f"With its references, this has more than the limit of {MAX_PARTS:,} parts."
        raise SchemaError(*place, message, "Use fewer.")
    return sizes[id(node)]
