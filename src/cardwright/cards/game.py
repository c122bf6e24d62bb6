"""A game's database, loaded and valid."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardwright.cards.card import Card
from cardwright.cards.columns import Columns
from cardwright.documents import Document
from cardwright.problems import Problem
from cardwright.project import Project


@dataclass(frozen=True)
class Game:
    """`manifest` is game.yaml as data; `options` are its rule options with their defaults."""

    name: str
    project: Project
    folder: Path
    manifest: Mapping[str, Any]
    options: Mapping[str, Any]
    cards: Mapping[str, Card]
    # Each type's fields, with a field's only values where its schema lists them.
    fields: Mapping[str, Mapping[str, list[str]]] = field(default_factory=dict, repr=False)
    # In a game without schemas: the column behind each field of each type.
    columns: Columns = field(default_factory=dict, repr=False)
    # game.yaml with its line numbers, for messages.
    source: Document = field(default=Document("game.yaml", None), compare=False, repr=False)
    warnings: tuple[Problem, ...] = field(default=(), compare=False)
    # What was set for this run, each as KEY=VALUE, so that a report can say so.
    settings: tuple[str, ...] = field(default=(), compare=False)

    @property
    def title(self) -> str:
        return str(self.manifest["title"])

    @property
    def engine(self) -> str | None:
        return str(self.manifest["rules"]["engine"]) if "rules" in self.manifest else None

    def pile_of(self, card: Card) -> str:
        return str(self.manifest["types"][card.type]["pile"])
