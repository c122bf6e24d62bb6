"""A second copy of each deck that the page keeps, as a browser's storage belongs to one port."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardwright.documents import read_text
from cardwright.problems import InputError, UsageError
from cardwright.project import Project, write_atomically

FORMAT = 1
_FIELDS = {"id": str, "text": str, "name": str, "label": str, "changed": int, "removed": bool}
_ID = re.compile("[0-9a-f-]{8,40}")


def read_backups(project: Project, game: str) -> list[dict[str, Any]]:
    files = sorted(_folder(project, game).glob("*.json"))
    return [deck for file in files if (deck := _read(file))]


def write_backup(project: Project, game: str, sent: dict[str, Any]) -> None:
    """Of two versions of a deck the later stays, in whichever order they come."""
    if (deck := _checked(sent)) is None:
        raise UsageError(f"A deck has these fields: {', '.join(_FIELDS)}.")
    file = _folder(project, game) / f"{deck['id']}.json"
    if (kept := _read(file)) is None or kept["changed"] < deck["changed"]:
        write_atomically(file, json.dumps({"format": FORMAT, **deck}).encode())


def _folder(project: Project, game: str) -> Path:
    return project.output_path(game, ".deck-builder")


def _read(file: Path) -> dict[str, Any] | None:
    if file.is_file() and not file.is_symlink():
        with suppress(InputError, ValueError, RecursionError):
            return _checked(json.loads(read_text(file)))
    return None


def _checked(deck: object) -> dict[str, Any] | None:
    if not isinstance(deck, dict) or any(type(deck.get(n)) is not t for n, t in _FIELDS.items()):
        return None
    return {name: deck[name] for name in _FIELDS} if _ID.fullmatch(deck["id"]) else None
