"""A game's database, loaded and valid."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardwright.cards.card import Card
from cardwright.cards.columns import Columns
from cardwright.cards.translations.translator import Translator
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
    # What the rules warn of, such as a sentence that is not played, by the card's id.
    card_warnings: Mapping[str, list[Problem]] = field(
        default_factory=dict, compare=False, repr=False
    )
    # The text of each file of its rules script, by its path in the game's folder. It may have none.
    script: Mapping[str, str] = field(default_factory=dict, repr=False)
    # Where messages say that those files are.
    script_folder: str = field(default="", compare=False, repr=False)
    # What was set for this run, each as KEY=VALUE, so that a report can say so.
    settings: tuple[str, ...] = field(default=(), compare=False)
    # That of its words, such as `de`. It is "" for a source that does not say.
    language: str = ""
    # In a translation, it gives the layouts' words.
    translator: Translator | None = field(default=None, compare=False, repr=False)
    # The game that this one translates.
    original: "Game | None" = field(default=None, compare=False, repr=False)
    # A look that is tried for this run, in place of the game's own faces.
    tried_look: str | None = field(default=None, compare=False)

    @property
    def untranslated(self) -> "Game":
        """The game in its source language, which may be this one."""
        return self.original or self

    @property
    def translation(self) -> str:
        """The language that it was translated into, or "". Its outputs are named by that."""
        return self.language if self.translator else ""

    @property
    def title(self) -> str:
        return str(self.manifest["title"])

    @property
    def engine(self) -> str | None:
        engine: str | None = self.manifest.get("rules", {}).get("engine")
        return engine

    @property
    def has_rules(self) -> bool:
        """Whether bots can play it, by an engine or by a script."""
        return bool(self.engine or self.script)

    def pile_of(self, card: Card) -> str:
        return str(self.manifest["types"][card.type]["pile"])
