"""Judge each card alone, by the schema of its type."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from cardwright.cards.card import Card
from cardwright.cards.names import slug
from cardwright.cards.type_schemas import TypeSchemas
from cardwright.cards.vocabulary import Reading
from cardwright.documents import Document, KeyPath, Mark
from cardwright.documents.shapes import matching_word
from cardwright.documents.typed_values import Note
from cardwright.problems import Problem, nearest, suggest


@dataclass
class Draft:
    """A card as written, at `at` in `document`. A broken one keeps what could be made out."""

    document: Document
    at: KeyPath
    fields: dict[str, Any]
    valid: bool = False
    # What is wrong with the card alone, each with the field that it is about, if it is a whole one.
    problems: dict[Problem, str | None] = field(default_factory=dict)
    references: list[Note] = field(default_factory=list)
    # For a card that is not valid but has its id, type and name: the fields that did pass.
    sound_fields: dict[str, Any] | None = None

    @property
    def id(self) -> str:
        return self._text("id")

    @property
    def type(self) -> str:
        return self._text("type")

    @property
    def name(self) -> str:
        return self._text("name")

    def place(self, key: str) -> str:
        mark = self.document.mark((*self.at, key))
        place = f"{self.document.file}:{mark.line}" if mark.line else self.document.file
        return f"{place} ({mark.cell})" if mark.cell else place

    def problem(self, path: KeyPath, rule: str, message: str, fix: str = "") -> Problem:
        return self.named(self.document.problem((*self.at, *path), rule, message, fix))

    def named(self, problem: Problem) -> Problem:
        """The problem, saying which card has it."""
        name = (self.name or self.id)[:60]
        return replace(problem, message=f"{name}: {problem.message}") if name else problem

    def card(self, reading: Reading) -> Card:
        line = self.document.line(self.at) or None
        marks = self.document.marks
        own = {key: mark for key in self.fields if (mark := marks.get((*self.at, key)))}
        lines = {key: mark.line for key, mark in own.items()}
        shown = {
            key: mark.shown
            for key, mark in own.items()
            if mark.shown is not None and _shows_otherwise(key, self.fields[key], mark.shown)
        }
        place: dict[str, Any] = {"file": self.document.file, "line": line, "field_lines": lines}
        place["translations"] = self.document.mark(self.at).translations or {}
        place["typed"] = {key: self.fields[key] for key in reading.fields if key in self.fields}
        wording = (reading.markup, reading.needs, reading.brings)
        fields = {**self.fields, **reading.fields}
        return Card(self.id, self.type, self.name, fields, *wording, shown, **place)

    def _text(self, key: str) -> str:
        value = self.fields.get(key)
        return value if isinstance(value, str) else ""


def _shows_otherwise(key: str, value: Any, shown: str) -> bool:
    if type(value) in (int, float):
        return key != "quantity" and shown != str(int(value) if value == int(value) else value)
    return key in ("id", "name", "type")


def draft_of(card: Card) -> Draft:
    """A card that has passed once, and so is not judged alone again."""
    marks: dict[KeyPath, Mark] = {
        (key,): Mark(line, shown=card.shown.get(key)) for key, line in card.field_lines.items()
    }
    marks[()] = Mark(card.line or 0, translations=card.translations)
    return Draft(Document(card.file, card.fields, marks), (), dict(card.fields), valid=True)


def read_draft(document: Document, at: KeyPath, schemas: TypeSchemas) -> Draft:
    written = document.at(at)
    if not isinstance(written, Mapping):
        draft = Draft(document, at, {})
        fix = "Give it lines such as `name: ...` and `type: ...`, or remove it."
        draft.problems[draft.problem((), "type", "This entry is not a card.", fix)] = None
        return draft
    draft = Draft(document, at, dict(written))
    for key in ("id", "type", "name"):
        mark = document.marks.get((*at, key))
        if mark and mark.typed and not isinstance(written[key], list | dict):
            draft.fields[key] = mark.typed
    kind, wrong = _type(draft, schemas), set[str | int]()
    if kind is None:
        draft.problems[_type_problem(draft, schemas)] = None
    elif schema := schemas[kind]:
        verdict = schema.read(_with_type(document, at, kind), at)
        draft.fields = verdict.value
        draft.references = [note for note in verdict.notes if note.keyword == "x-card"]
        draft.valid = not verdict.problems
        for problem in verdict.problems:
            inside = verdict.paths[problem][len(at) :]
            wrong.update(inside[:1])
            draft.problems[draft.named(problem)] = str(inside[0]) if len(inside) == 1 else None
    if draft.name:
        draft.fields["name"] = draft.name.strip()
    draft.fields = {"id": slug(draft.name), **draft.fields, "type": kind or _guess(draft, schemas)}
    if draft.valid and not (draft.id and draft.name):
        draft.valid = False
        message = "No id can be made from this name." if draft.name else "The name is blank."
        fix = "Give the card an `id:` of letters and digits." if draft.name else "Fill it in."
        draft.problems[draft.problem(("name",), "id", message, fix)] = "name"
    if wrong and wrong.isdisjoint(("id", "type", "name")):
        draft.sound_fields = {key: value for key, value in draft.fields.items() if key not in wrong}
    return draft


def _type(draft: Draft, schemas: TypeSchemas) -> str | None:
    if "type" not in draft.fields and len(schemas) == 1:
        return next(iter(schemas))
    return matching_word(draft.type, schemas)


def _guess(draft: Draft, schemas: TypeSchemas) -> str:
    """The type that a card's keys suggest, so that the others of that type do not miss it."""
    shared = {
        kind: len(draft.fields.keys() & schema.fields()) if schema else 0
        for kind, schema in schemas.items()
    }
    return max(shared, key=shared.__getitem__)


def _with_type(document: Document, at: KeyPath, kind: str) -> Document:
    """A document with only that card, whose type is spelt as in game.yaml."""
    data: Any = {**document.at(at), "type": kind}
    for step in reversed(at):
        data = {step: data}
    return Document(document.file, data, document.marks)


def _type_problem(draft: Draft, schemas: TypeSchemas) -> Problem:
    if "type" in draft.fields:
        message = f"game.yaml has no type '{draft.type}'." if draft.type else "'type' needs a word."
        return draft.problem(("type",), "choice", message, suggest(draft.type, schemas))
    if slips := nearest("type", set(draft.fields) - {"text"}, 1):
        message = f"'{slips[0]}' is not a known key."
        return draft.problem((slips[0],), "unknown-key", message, "Did you mean 'type'?")
    return draft.problem((), "missing-key", "'type' is missing.", suggest("", schemas))
