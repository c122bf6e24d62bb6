"""A game's cards as they are written, which even a game with mistakes has."""

from collections.abc import Iterator
from typing import Any

from cardwright.cards.card_files import CardFiles, read_card_files
from cardwright.cards.columns import Columns
from cardwright.cards.manifest import Manifest
from cardwright.cards.names import slug
from cardwright.cards.picture_names import PictureNames
from cardwright.cards.sheets.by_schema import SchemaReader
from cardwright.cards.sheets.missing_fields import read_by_roles
from cardwright.cards.sheets.spreadsheet_yaml import Decisions, read_decisions
from cardwright.cards.type_schemas import read_type_schemas
from cardwright.cards.vocabulary import Vocabulary
from cardwright.documents import Document
from cardwright.project import Project


def read_unchecked(
    manifest: Manifest,
    vocabulary: Vocabulary | None,
    trial: Project | None = None,
    listed: Decisions | None = None,
    pictures: PictureNames | None = None,
) -> tuple[CardFiles, Columns]:
    """With `trial`, that project's card files are read in place of the game's own."""
    home, game = manifest.project, manifest.folder.name
    project, pictures = trial or home, pictures or PictureNames.of_game(home, game)
    folder = project.root / "carddb" / game
    if manifest.has_schemas:
        schemas, _ = read_type_schemas(home, manifest.folder, manifest.document, vocabulary)
        reader = SchemaReader(project, game, schemas)
        reader.pictures, reader.language = pictures, manifest.language
        return read_card_files(project, folder, reader), {}
    listed = read_decisions(home, manifest.folder) if listed is None else listed
    files, by_role = read_by_roles(project, folder, listed, pictures, manifest.language)
    return files, by_role.columns


def written_cards(document: Document) -> Iterator[tuple[str, int, dict[str, Any]]]:
    """Each card's id, its place in the document, and its fields."""
    for place, card in enumerate(document.data):
        if isinstance(card, dict):
            yield str(card.get("id") or slug(str(card.get("name", "")))), place, card
