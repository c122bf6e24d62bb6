"""What several schemas together ask of one value. It is worked out once, for card after card."""

from functools import cached_property
from typing import Any

from cardwright.documents.refs import Node
from cardwright.documents.shapes import ANY_TYPE, applying, members, shape
from cardwright.documents.validation import accepts
from cardwright.documents.work_limit import spend

# Keys come from the user's files, and a schema outlasts any number of saves.
_MOST_MEMBERS = 1024


class Expectation:
    """The `Shape` of all these schemas at once."""

    def __init__(self, nodes: list[Node]) -> None:
        shapes = [shape(node) for node in nodes]
        self.nodes = nodes
        self.types = ANY_TYPE.intersection(*(one.types for one in shapes))
        self.words = tuple(dict.fromkeys(word for one in shapes for word in one.words))
        self.open = all(one.open for one in shapes)
        self.free = self.open and (not self.words or all(one.free for one in shapes))
        self.chooses = any(one.chooses for one in shapes)
        self.may_note = self.chooses or any(one.notes for one in shapes)
        self.size = sum(len(one.parts) for one in shapes)
        self._settled: dict[tuple[int, ...], Parts] = {}

    @cached_property
    def always(self) -> "Parts":
        """The parts that apply whatever the value is."""
        return Parts([part for node in self.nodes for part in shape(node).parts])

    def settled(self, value: Any) -> "Parts":
        """The parts that apply to this value."""
        if not self.chooses:
            return self.always
        nodes = applying(self.nodes, value, accepts)
        key = tuple(map(id, nodes))
        if key not in self._settled:
            self._settled[key] = Parts(nodes)
        return self._settled[key]


class Parts:
    """The schemas that describe one mapping or list, with no choice left open."""

    def __init__(self, nodes: list[Node]) -> None:
        self.nodes = nodes
        self.key_schemas = [node["propertyNames"] for node in nodes if "propertyNames" in node]
        self._prefix = max((len(node.get("prefixItems", ())) for node in nodes), default=0)
        self._members: dict[str | int, Expectation] = {}

    def member(self, key: str | int) -> Expectation:
        if (member := self._members.get(key)) is None:
            if len(self._members) >= _MOST_MEMBERS:
                self._members.clear()
            member = self._members[key] = Expectation(members(self.nodes, key))
        return member

    def item(self, index: int) -> Expectation:
        return self.member(min(index, self._prefix))

    @cached_property
    def defaults(self) -> list[tuple[str, Node, Any]]:
        """Each key that has a default, with its schema and that default."""
        properties = [node.get("properties", {}) for node in self.nodes]
        spend(sum(map(len, properties)))
        return [
            (key, member, source["default"])
            for named in properties
            for key, member in named.items()
            if (source := shape(member).default) is not None
        ]
