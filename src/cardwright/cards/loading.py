"""From a game's folder to a Game."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardwright.cards.card import Card
from cardwright.cards.card_checks import read_draft
from cardwright.cards.card_files import read_card_files
from cardwright.cards.columns import Columns
from cardwright.cards.database import assemble
from cardwright.cards.frozen import freeze
from cardwright.cards.game import Game
from cardwright.cards.manifest import Manifest, read_options
from cardwright.cards.repeated_mistakes import field_problems, shared_numbers
from cardwright.cards.sheets.by_schema import SchemaReader
from cardwright.cards.type_schemas import column_schemas, read_type_schemas
from cardwright.cards.vocabulary import Fields, Vocabulary
from cardwright.documents import in_order
from cardwright.problems import Problem, has_errors, suggest
from cardwright.project import Project, shown


@dataclass(frozen=True)
class Findings:
    """All that is wrong with a game, and the part of it that is right."""

    problems: list[Problem]
    # With only the cards that are sound; None if game.yaml has mistakes.
    game: Game | None = None
    unfinished: Mapping[str, Card] = field(default_factory=dict)
    # False if there may be cards of which not even the name is known.
    complete: bool = False


def examine(manifest: Manifest, vocabulary: Vocabulary | None) -> Findings:
    project, folder, source = manifest.project, manifest.folder, manifest.document
    problems = list(manifest.problems)
    options: Fields | None = {}
    if vocabulary:
        # A script's game.yaml need not mention its rules.
        listed = replace(source, data={"rules": {"options": {}}, **source.data})
        options, wrong = read_options(listed.part(("rules", "options")), vocabulary)
        problems += wrong
        options = None if has_errors(wrong) else options
    columns: Columns = {}
    if manifest.has_schemas:
        schemas, wrong = read_type_schemas(project, folder, source, vocabulary)
        reader = SchemaReader(project, folder.name, schemas)
        reader.language = manifest.language
        files, language = read_card_files(project, folder, reader), reader.language
        problems += wrong
    else:
        from cardwright.cards.sheets.without_schemas import read_by_roles

        files, by_role = read_by_roles(manifest)
        columns, language = by_role.columns or {"card": {}}, by_role.language
        declared = source.data.get("types", {})
        types = {kind: declared.get(kind, {"pile": "main"}) for kind in columns}
        source = replace(source, data=source.data | {"types": types})
        schemas = column_schemas(columns, vocabulary)
        if files.complete and not manifest.problems:
            for kind in (kind for kind in declared if kind not in columns):
                message, fix = f"No card is of type {kind}.", suggest(kind, columns)
                problems.append(source.problem(("types", kind), "type", message, fix, "warning"))
    problems += files.problems + _links_out(project, folder / "checks")

    cards_folder = shown(folder / "cards")
    if not any(document.data for document in files.documents) and files.complete:
        message, fix = "The game has no cards.", "List them in a .yaml file or a spreadsheet here."
        problems.append(Problem(cards_folder, None, "no-cards", message, fix, "warning"))
    drafts = [
        read_draft(document, (index,), schemas)
        for document in files.documents
        for index in range(len(document.data))
    ]
    problems += field_problems(drafts) + shared_numbers(drafts)
    database = assemble(
        drafts,
        vocabulary,
        options,
        complete=files.complete,
        namesakes=bool(columns),
        # A plug-in may count on every card's fields.
        with_broken=manifest.engine is None,
    )
    problems = in_order(problems + database.problems)
    if manifest.problems or options is None:
        return Findings(problems)

    fields = {kind: schema.fields() for kind, schema in schemas.items() if schema}
    for kind, own in columns.items():
        fields[kind] |= {name: list(one.choices) for name, one in own.items() if name != "type"}
    game = Game(
        name=folder.name,
        project=project,
        folder=folder,
        manifest=freeze(source.data),
        options=freeze(options),
        cards=freeze(database.cards),
        fields=freeze(fields),
        columns=columns,
        source=source,
        language=language,
        warnings=tuple(problem for problem in problems if problem.severity != "error"),
        card_warnings=database.warnings,
    )
    complete = files.complete and all(draft.id for draft in drafts)
    return Findings(problems, game, database.unfinished, complete)


def _links_out(project: Project, folder: Path) -> list[Problem]:
    """Found here, so that no command that loads the game goes on to follow them."""
    paths = sorted(folder.rglob("*")) if project.contains(folder) else [folder]
    message, fix = "This link leads out of the project.", "Put a copy of the file here."
    return [
        Problem(shown(path), None, "read", message, fix)
        for path in paths
        if not project.contains(path)
    ]
