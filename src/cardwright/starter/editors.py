"""The files that tell an editor which schema is for which YAML file."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from cardwright.cards import read_manifest
from cardwright.games.loading import game_names, manifest_rules
from cardwright.problems import Problem, UsageError
from cardwright.project import Project, find_project, shown, write_atomically
from cardwright.project.folders import BUNDLED
from cardwright.project.writing import CHECKSUM, checksum_holds, not_replaced, with_checksum
from cardwright.starter.editor_schemas import EditorSchema, game_schemas, shared_schemas

if TYPE_CHECKING:
    from cardwright.starter.editor_schemas import EditorSchema

FOLDER = ".schemas"
SETTINGS = ".vscode/settings.json"
_EXTENSIONS = ".vscode/extensions.json"
_KEY = "yaml.schemas"
_MARK = "Written by `cardwright schemas`, which will write it again."


@dataclass(frozen=True)
class EditorFiles:
    files: tuple[Path, ...]
    warnings: tuple[Problem, ...]


def write_schemas(
    game: str | None = None, *, project: Project | Path | str | None = None, force: bool = False
) -> EditorFiles:
    """Write .schemas/ for that game or for all, and name them in .vscode/settings.json."""
    home = find_project(project)
    if home.root == BUNDLED != home.output.parent:
        raise UsageError("There is no project here. Start one with: cardwright new DIR")
    schemas = list(shared_schemas())
    for name in game_names(home, game):
        manifest = read_manifest(home, name)
        schemas += game_schemas(manifest, manifest_rules(manifest))
    texts, warnings = _texts(home.root, schemas, force=force)
    for path, text in texts.items():
        write_atomically(home.root / path, text.encode())
    return EditorFiles(tuple(home.root / path for path in texts), tuple(warnings))


def _texts(
    root: Path, schemas: Sequence[EditorSchema], *, force: bool = False
) -> tuple[dict[str, str], list[Problem]]:
    """The texts to write, by path within the project, and a warning for each that is held back."""
    texts: dict[str, str] = {}
    warnings = []
    patterns = {}
    for name, globs, schema in schemas:
        path = f"{FOLDER}/{name}.json"
        patterns[f"./{path}"] = globs
        if (
            _is_free(root, path)
            or _is_untouched(_own_bytes(root, path))
            or (force and _inside(root, path))
        ):
            draft = "https://json-schema.org/draft/2020-12/schema"
            text = _json({"$schema": draft, "$comment": f"{_MARK} ({CHECKSUM})", **schema})
            texts[path] = with_checksum(text.encode()).decode()
        else:
            warnings.append(replace(not_replaced(root / path), severity="warning"))
    if _is_free(root, _EXTENSIONS):
        texts[_EXTENSIONS] = _json({"recommendations": ["redhat.vscode-yaml"]})
    before = b"{}" if _is_free(root, SETTINGS) else _own_bytes(root, SETTINGS)
    try:
        settings = json.loads(before)
        known = settings.setdefault(_KEY, {})
        if missing := {path: globs for path, globs in patterns.items() if path not in known}:
            known.update(missing)
            texts[SETTINGS] = _json(settings)
    except (ValueError, TypeError, AttributeError, RecursionError):
        # VS Code allows comments here, and writing the file again would lose them.
        if missing := {p: globs for p, globs in patterns.items() if p.encode() not in before}:
            message = "These settings are not plain JSON in this project, so they are left alone."
            fix = f'Add this to them yourself: "{_KEY}": {json.dumps(missing, ensure_ascii=False)}'
            warnings.append(_warning(root / SETTINGS, message, fix))
    return texts, warnings


def _is_untouched(schema: bytes) -> bool:
    return _MARK.encode() in schema[:200] and checksum_holds(schema) is not False


def _inside(root: Path, path: str) -> bool:
    return (root / path).resolve().is_relative_to(root.resolve())


def _is_free(root: Path, path: str) -> bool:
    return _inside(root, path) and not (root / path).exists() and not (root / path).is_symlink()


def _own_bytes(root: Path, path: str) -> bytes:
    file = root / path
    return file.read_bytes() if _inside(root, path) and file.is_file() else b""


def _json(data: object) -> str:
    return json.dumps(data, indent=2, ensure_ascii=False) + "\n"


def _warning(file: Path, message: str, fix: str) -> Problem:
    return Problem(shown(file), None, "overwrite", message, fix, "warning")
