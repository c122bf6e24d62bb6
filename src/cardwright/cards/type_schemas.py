"""The schema of each type of card, from a game's schema/ folder."""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from cardwright.cards.columns import Columns
from cardwright.cards.game import Game
from cardwright.cards.manifest import shipped_schema
from cardwright.cards.vocabulary import VOCABULARY_URI, Vocabulary
from cardwright.documents import Document, Schema, SchemaError, read_own_text, read_schema_file
from cardwright.problems import InputError, Problem
from cardwright.project import Project, shown

CARD_URI = "urn:cardwright:card"

# A type whose schema is broken has None.
TypeSchemas = Mapping[str, Schema | None]


def read_type_schemas(
    project: Project, folder: Path, manifest: Document, vocabulary: Vocabulary | None
) -> tuple[TypeSchemas, list[Problem]]:
    problems: list[Problem] = []
    texts: list[tuple[str, str, str]] = []
    names = sorted(file.name for file in (folder / "schema").glob("[!.]*.json"))
    for name in names:
        file = folder / "schema" / name
        try:
            texts.append((name, shown(file), read_own_text(project, file)))
        except InputError as error:
            problems += error.problems
    types = tuple(manifest.data["types"])
    for kind in types:
        if f"{kind}.json" not in names:
            message = f"The type '{kind}' has no schema."
            fix = f"List its fields in {shown(folder / 'schema' / f'{kind}.json')}."
            problems.append(manifest.problem(("types", kind), "schema-file", message, fix))
    words = json.dumps(vocabulary.schema()) if vocabulary else None
    schemas, broken = _compile(tuple(texts), types, words)
    return schemas, list(dict.fromkeys(problems + broken))


def column_schemas(columns: Columns, vocabulary: Vocabulary | None) -> TypeSchemas:
    """For a game without schemas. They take any value, as a column's type only ever warns."""
    # The vocabulary itself judges what is listed there.
    has_abilities = vocabulary is not None and "abilities" in vocabulary.schema().get("$defs", ())
    shared = {"abilities": {"type": "array"}} if has_abilities else {}
    return {
        kind: Schema(
            _completed(
                {"properties": shared | {key: {"title": one.heading} for key, one in own.items()}}
            ),
            {CARD_URI: shipped_schema("card")},
        )
        for kind, own in columns.items()
    }


def schemas_of(game: Game, vocabulary: Vocabulary | None) -> TypeSchemas:
    """Those of a game that is loaded. Raises InputError if they have been broken since."""
    if game.columns:
        return column_schemas(game.columns, vocabulary)
    manifest = replace(game.source, data=game.manifest)
    schemas, problems = read_type_schemas(game.project, game.folder, manifest, vocabulary)
    if problems:
        raise InputError(problems)
    return schemas


# Scenarios add their own cards to a game one after another, all by the same schemas.
@lru_cache(maxsize=8)
def _compile(
    texts: tuple[tuple[str, str, str], ...], types: tuple[str, ...], words: str | None
) -> tuple[TypeSchemas, list[Problem]]:
    problems: list[Problem] = []
    documents: dict[str, Document] = {}
    for name, file, text in texts:
        try:
            documents[name] = read_schema_file(text, file)
        except InputError as error:
            problems += error.problems
    unreadable = {name for name, _, _ in texts} - set(documents)
    resources = {name: document.data for name, document in documents.items()}
    resources[CARD_URI] = shipped_schema("card")
    if words:
        resources[VOCABULARY_URI] = json.loads(words)

    schemas: dict[str, Schema | None] = dict.fromkeys(types)
    for kind in (kind for kind in types if f"{kind}.json" in documents):
        files = documents | {"": documents[f"{kind}.json"]}
        try:
            names = {name: document.file for name, document in files.items()}
            schema = Schema(_completed(files[""].data), resources, files=names)
        except SchemaError as error:
            if error.address not in unreadable:
                problems.append(_link_problem(error, files))
            continue
        except RecursionError:
            message = "The schema's references are chained too deeply."
            problems.append(files[""].problem((), "limit", message, "Use fewer."))
            continue
        wrong = [
            files[name].problem(path, "schema-file", "This default is not a valid value here.")
            for name, path in schema.wrong_defaults(files)
        ]
        problems += wrong
        schemas[kind] = None if wrong else schema
    return schemas, problems


def _completed(schema: Mapping[str, Any]) -> dict[str, Any]:
    """With the fields that every card has and with no unknown keys, whether or not it says so."""
    whole = dict(schema)
    if whole.get("$ref") != CARD_URI:
        whole["allOf"] = [*whole.get("allOf", ()), {"$ref": CARD_URI}]
    if "additionalProperties" in whole:
        common = dict.fromkeys(shipped_schema("card")["properties"], True)
        whole["properties"] = common | whole.get("properties", {})
    else:
        whole.setdefault("unevaluatedProperties", False)
    return whole


def _link_problem(error: SchemaError, files: Mapping[str, Document]) -> Problem:
    message, fix = str(error), error.fix
    if error.address == VOCABULARY_URI:
        message = "This field needs an engine's vocabulary, and the game has no engine."
        fix = "Add `rules:` with its `engine:` to game.yaml, or remove the field."
    if error.resource not in files:
        return files[""].problem((), "schema-file", f"In {error.resource}: {message}", fix)
    return files[error.resource].problem(error.path, "schema-file", message, fix)
