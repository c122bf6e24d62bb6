"""Let the sheet lead a game whose schemas an earlier `new --cards` wrote."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

from cardwright.cards import Game, read_manifest
from cardwright.cards.columns import COMMON_FIELDS, LEFT_OUT, Column
from cardwright.cards.sheets.by_schema import SchemaReader, match_headings
from cardwright.cards.sheets.spreadsheet_yaml import Decisions, SheetDecision
from cardwright.cards.sheets.tables import column_keys
from cardwright.cards.type_schemas import schemas_of
from cardwright.documents import read_text
from cardwright.documents.spreadsheets import SUFFIXES, Sheet, read_sheets
from cardwright.games.loading import load_game
from cardwright.layout import Designer
from cardwright.problems import InputError, Problem, UsageError
from cardwright.project import Project, shown, write_atomically
from cardwright.project.writing import writing
from cardwright.starter.columns import Taken, read_columns

_MARK = b"Guessed from your spreadsheet."
_ROLES = {field: role for role, field in reversed(COMMON_FIELDS.items())} | {
    "printed_name": "title"
}
_BACKUP = "before-upgrade"


def upgrade_game(game: str, *, project: Project | Path | str | None = None) -> tuple[Taken, Path]:
    """Let the sheet lead a game whose schemas and faces were guessed. Gives where those went."""
    loaded = load_game(game, project=project)
    if not _was_guessed(loaded):
        raise UsageError(f"{game} has no schemas that `new --cards` wrote, so it needs no upgrade.")
    root, listed = loaded.project.root, _kept_decisions(loaded, Designer(loaded).unprinted_fields())
    backup = root / _BACKUP / game
    if backup.exists() or not loaded.project.contains(backup):
        message, fix = "The old schemas and faces would be kept here.", "Move this away."
        raise InputError([Problem(shown(backup), None, "overwrite", message, fix)])
    taken = read_columns(read_manifest(loaded.project, game), save=True, listed=listed)
    if "look" not in loaded.manifest:
        manifest = read_text(file := loaded.folder / "game.yaml").rstrip()
        write_atomically(file, f"{manifest}\n\nlook: fantasy  # See `cardwright looks`.\n".encode())
    with writing(backup):
        backup.mkdir(parents=True)
        for folder in (root / "layouts" / game / "faces", loaded.folder / "schema"):
            if folder.exists():
                folder.rename(backup / folder.name)
    return taken, backup


def _was_guessed(game: Game) -> bool:
    schemas = game.folder.glob("schema/[!.]*.json")
    return not game.has_rules and any(_MARK in file.read_bytes() for file in schemas)


def _kept_decisions(game: Game, unprinted: Mapping[str, Collection[str]]) -> Decisions:
    """What the schemas settle: what is read, what stays off the cards, and the common fields."""
    reader = SchemaReader(game.project, game.name, schemas_of(game, None))

    def decision(cards: list[dict[str, Any]], sheet: Sheet) -> SheetDecision:
        if not cards:
            return SheetDecision(left_out="it was not read before")
        filled = {(card["type"], name) for card in cards for name in card}
        printed = {name for kind, name in filled if name not in unprinted.get(kind, ())}
        private = {name for _, name in filled} - printed - {"type", "quantity", "back", "art", "id"}
        fields = match_headings(sheet.headers, reader.fields[""])
        columns = {}
        for key, field in zip(column_keys(sheet), fields, strict=True):
            if field == "name" and field in private:
                columns[key] = Column(key, "label")
            elif field is None or field in private:
                columns[key] = Column(key, LEFT_OUT)
            elif field in _ROLES:
                columns[key] = Column(key, _ROLES[field])
        kind, *others = {card["type"] for card in cards}
        named = not others and len(game.fields) > 1
        return SheetDecision(columns, kind.replace("-", " ").capitalize() if named else "")

    def decisions(file: Path) -> Iterator[tuple[str, SheetDecision]]:
        document = reader.read(file)[0]
        places = [(document.mark((at,)).cell, card) for at, card in enumerate(document.data)]
        for sheet in read_sheets(file, expected=reader.expected):
            start = sheet.place(sheet.header).rpartition("row")[0]
            yield sheet.name, decision([card for at, card in places if at.startswith(start)], sheet)

    files = {Path(card.file).absolute() for card in game.cards.values()}
    return {
        file.relative_to(game.folder / "cards").as_posix(): dict(decisions(file))
        for file in sorted(files)
        if file.suffix.lower() in SUFFIXES
    }
