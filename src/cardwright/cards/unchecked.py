"""A game's cards as they are written, which even a game with mistakes has."""

from collections.abc import Iterator
from typing import Any

from cardwright.cards.card_files import CardFiles, read_card_files
from cardwright.cards.columns import Columns
from cardwright.cards.manifest import Manifest
from cardwright.cards.names import slug
from cardwright.cards.picture_names import PictureNames
from cardwright.cards.sheets.by_schema import SchemaReader
from cardwright.cards.sheets.spreadsheet_yaml import Decisions
from cardwright.cards.sheets.without_schemas import read_by_roles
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
    if not manifest.has_schemas:
        files, by_role = read_by_roles(manifest, trial, listed, pictures)
        return files, by_role.columns
    home, game = manifest.project, manifest.folder.name
    schemas, _ = read_type_schemas(home, manifest.folder, manifest.document, vocabulary)
    reader = SchemaReader(project := trial or home, game, schemas)
    reader.pictures = pictures or PictureNames.of_game(home, game)
    reader.language = manifest.language
    return read_card_files(project, project.root / "carddb" / game, reader), {}


def written_cards(document: Document) -> Iterator[tuple[str, int, dict[str, Any]]]:
    """Each card's id, its place in the document, and its fields."""
    for place, card in enumerate(document.data):
        if isinstance(card, dict):
            yield str(card.get("id") or slug(str(card.get("name", "")))), place, card
