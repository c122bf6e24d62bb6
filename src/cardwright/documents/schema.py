"""Judge a document by a JSON Schema (2020-12)."""

from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from cardwright.documents.document import Document, KeyPath, in_order
from cardwright.documents.error_messages import explain
from cardwright.documents.patterns import SlowPatternError
from cardwright.documents.refs import Linker, Node, in_place
from cardwright.documents.shapes import ANY_TYPE, members, shape
from cardwright.documents.text import read_text
from cardwright.documents.typed_values import Expectation, Note, Reader
from cardwright.documents.validation import accepts, errors
from cardwright.documents.work_limit import OverworkError, limited
from cardwright.documents.yaml_file import parse_yaml
from cardwright.problems import InputError, Problem
from cardwright.project import shown

# What a user's schema may spend on a value: so much, and more for each of its characters.
_STEPS, _STEPS_A_CHARACTER = 300_000, 300
_MOST_CHARACTERS = 10_000


@dataclass(frozen=True)
class Verdict:
    """A value read by its schema's types, with defaults. It is valid if there are no problems."""

    value: Any
    problems: list[Problem]
    notes: list[Note]
    # What each problem is about: a value, or a key that is missing.
    paths: Mapping[Problem, KeyPath] = field(default_factory=dict)


@dataclass(frozen=True)
class Field:
    """What a schema says of one key, whichever of its conditions hold."""

    titles: tuple[str, ...] = ()
    types: frozenset[str] = ANY_TYPE
    item_types: frozenset[str] = ANY_TYPE
    required: bool = False
    picture: bool = False
    is_date: bool = False


class Schema:
    """Make one and keep it. `resources` holds, by address, all that a `$ref` may name.

    `files` gives the file of each that a user wrote, and under "" that of `schema`. Their work is
    limited, and past the limit the methods raise InputError.
    """

    def __init__(
        self,
        schema: Mapping[str, Any],
        resources: Mapping[str, Any] = {},
        *,
        files: Mapping[str, str] = {},
    ) -> None:
        self._file = files.get("")
        self._linker = Linker(schema, resources, files)
        self._root = self._linker.link()
        self._expected = Expectation([self._root])

    def read(self, document: Document, at: KeyPath = ()) -> Verdict:
        reader = Reader(document)
        written = document.at(at)
        line = document.line(at)
        with self._limited(written, f"{document.file}:{line}" if line else "a value"):
            value = reader.read(written, self._expected, at)
            findings = explain(errors(self._root, value), document, at)
            reader.add_defaults()
        paths = {problem: path for path, problem in findings if path not in reader.problems}
        paths |= {problem: path for path, problem in reader.problems.items()}
        return Verdict(value, in_order(paths), reader.notes, paths)

    def problems(self, document: Document, at: KeyPath = ()) -> list[Problem]:
        return self.read(document, at).problems

    def fields(self) -> dict[str, list[str]]:
        """The keys that the schema names for a mapping, each with its only values, if few."""
        parts = list(_reachable(self._root))
        found: dict[str, list[str]] = {}
        for key in dict.fromkeys(key for part in parts for key in part.get("properties", ())):
            shapes = [shape(member) for member in members(parts, key)]
            found[key] = [word for one in shapes if not one.open for word in one.words]
        return found

    def described(self) -> dict[str, Field]:
        parts = list(_reachable(self._root))
        required = {key for part in parts for key in part.get("required", ())}
        found = {}
        for key in self.fields():
            nodes = members(parts, key)
            inner = [part for node in nodes for part in _reachable(node)]
            own = [part for node in nodes for part in shape(node).parts]
            found[key] = Field(
                titles=tuple(dict.fromkeys(part["title"] for part in own if "title" in part)),
                types=_types(nodes),
                item_types=_types(members(inner, 0)),
                required=key in required,
                picture=any(part.get("x-picture") for part in own),
                is_date=any(part.get("format") in ("date", "date-time", "time") for part in own),
            )
        return found

    def is_open(self) -> bool:
        """Whether a mapping can have keys that the schema does not name."""
        rest = self._root.get("additionalProperties", self._root.get("unevaluatedProperties"))
        return rest is not False or "patternProperties" in self._root

    def wrong_defaults(self, resources: Container[str]) -> Iterator[tuple[str, KeyPath]]:
        """The resource and the path of each default that its own schema would refuse."""
        for (resource, path), node in self._linker.nodes.items():
            if resource in resources and "default" in node:
                with self._limited(node["default"]):
                    accepted = accepts(node, node["default"])
                if not accepted:
                    yield resource, (*path, "default")

    @contextmanager
    def _limited(self, value: Any, judged: str = "a value") -> Iterator[None]:
        if self._file is None:
            yield
            return
        self._linker.stopwatch.reset()
        try:
            with limited(_STEPS + _STEPS_A_CHARACTER * min(len(repr(value)), _MOST_CHARACTERS)):
                yield
        except SlowPatternError as error:
            message = f"The pattern {error} is past the limit of time on {judged}."
            fix = "Do not repeat a part that can match the same text in several ways."
            raise InputError([Problem(self._file, None, "limit", message, fix)]) from None
        except (OverworkError, RecursionError):
            message = f"This schema is past the limit of work on {judged}."
            fix = "Use fewer references and alternatives, or a shorter list."
            raise InputError([Problem(self._file, None, "limit", message, fix)]) from None


def load_document(path: Path, schema: Schema) -> Document:
    """A YAML file, read by the schema's types and with its defaults. Raises InputError.

    Files of the same text share their data, so it must not be changed.
    """
    file = shown(path)
    try:
        return replace(_loaded(read_text(path), schema), file=file)
    except InputError as error:
        raise InputError(replace(p, file=p.file or file) for p in error.problems) from None


# A check reads the same styles and parts for each theme, and the live page after each edit.
@lru_cache(maxsize=128)
def _loaded(text: str, schema: Schema) -> Document:
    document, problems = parse_yaml(text, "")
    verdict = schema.read(document)
    if problems or verdict.problems:
        raise InputError(in_order(problems + verdict.problems))
    return replace(document, data=verdict.value)


def _types(nodes: list[Node]) -> frozenset[str]:
    """Schemas that agree on no type must be under different conditions."""
    each = [shape(node).types for node in nodes]
    return ANY_TYPE.intersection(*each) or frozenset[str]().union(*each)


def _reachable(node: Node) -> Iterator[Node]:
    yield node
    for part in in_place(node):
        if part is not node.get("if") and part is not node.get("not"):
            yield from _reachable(part)
