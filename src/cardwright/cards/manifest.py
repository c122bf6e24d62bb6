"""game.yaml: what a game is made of."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from cardwright.cards.languages import language_code
from cardwright.cards.vocabulary import Vocabulary
from cardwright.documents import Document, Schema, parse_yaml, read_own_text
from cardwright.documents.scalars import as_number
from cardwright.problems import InputError, Problem
from cardwright.project import Project, shown

FORMAT = 1


@dataclass(frozen=True)
class Manifest:
    """game.yaml, sound enough to read the cards by, with the mistakes in its other parts."""

    project: Project
    folder: Path
    document: Document
    problems: list[Problem]

    @property
    def engine(self) -> str | None:
        engine: str | None = self.document.data.get("rules", {}).get("engine")
        return engine

    @property
    def language(self) -> str:
        """That of the source, or "" if game.yaml does not say."""
        return language_code(str(self.document.data.get("language", ""))) or ""

    @property
    def has_schemas(self) -> bool:
        """Without any, the game's spreadsheets say what its types and fields are."""
        by_roles = "types" not in self.document.data or (self.folder / "spreadsheet.yaml").exists()
        return not by_roles or any((self.folder / "schema").glob("[!.]*.json"))


@cache
def shipped_schema(name: str) -> Any:
    """`game`, `card` or `spreadsheet`."""
    return json.loads(Path(__file__).with_name(f"{name}.schema.json").read_text(encoding="utf-8"))


@cache
def _schema(part: str = "") -> Schema:
    pointer = f"#/properties/{part}" if part else ""
    return Schema({"$ref": f"game{pointer}"}, {"game": shipped_schema("game")})


def read_manifest(project: Project, game: str) -> Manifest:
    """Raises InputError when not even the cards' types and the engine are clear."""
    folder = project.game_folder(game)
    file = folder / "game.yaml"
    document, problems = parse_yaml(read_own_text(project, file), shown(file))
    _refuse_newer(document)
    verdict = _schema().read(document)
    problems += verdict.problems
    data = document.data
    if isinstance(data, dict) and "types" not in data and any(folder.glob("schema/[!.]*.json")):
        fix = "List each type that has a schema, as in `types: {unit: {pile: main}}`."
        raise InputError(
            [*problems, document.problem((), "missing-key", "'types' is missing.", fix)]
        )
    if not problems and not language_code(typed := verdict.value.get("language", "en")):
        message, fix = f"'{typed}' is not a language.", "Use a code such as en, de or pt-BR."
        problems.append(document.problem(("language",), "language", message, fix))
    if problems and not _cards_can_be_read(document):
        raise InputError(problems)
    return Manifest(project, folder, replace(document, data=verdict.value), problems)


def read_options(
    document: Document, vocabulary: Vocabulary
) -> tuple[Mapping[str, Any], list[Problem]]:
    """A document of rule options, with the engine's defaults."""
    verdict = Schema(vocabulary.options_schema()).read(document)
    return verdict.value, verdict.problems or [
        document.problem(fault.path, fault.rule, fault.message, fault.fix, fault.severity)
        for fault in vocabulary.option_faults(verdict.value)
    ]


def _refuse_newer(document: Document) -> None:
    """A newer file's other keys would only give misleading errors."""
    if isinstance(document.data, dict):
        version = as_number(str(document.data.get("format")))
        if version is not None and version >= FORMAT + 1:
            message = f"This game is in format {version}; this Cardwright reads format {FORMAT}."
            fix = "Upgrade Cardwright to open it."
            raise InputError([document.problem(("format",), "format", message, fix)])


def _cards_can_be_read(document: Document) -> bool:
    data = document.data
    if not isinstance(data, dict) or "types" not in data:
        return False
    # An unknown key may be a misspelt `rules`, without which no ability can be judged.
    if "rules" not in data and not set(data) <= set(_schema().fields()):
        return False
    parts = [part for part in ("types", "rules") if part in data]
    return not any(_schema(part).problems(document, (part,)) for part in parts)
