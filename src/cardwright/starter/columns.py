"""Show and settle how a game's spreadsheets are taken."""

from dataclasses import dataclass
from pathlib import Path

from cardwright.cards import read_manifest
from cardwright.cards.manifest import Manifest
from cardwright.cards.sheets.by_role import GUESS
from cardwright.cards.sheets.spreadsheet_yaml import FILE, Decisions, with_decisions
from cardwright.cards.sheets.without_schemas import read_by_roles
from cardwright.documents import read_text
from cardwright.problems import InputError, Problem, UsageError, has_errors
from cardwright.project import Project, find_project, shown, write_atomically
from cardwright.starter.from_sheet import described


@dataclass(frozen=True)
class Taken:
    """`told` is a table of each sheet's columns. `guesses` are those that `file` did not list."""

    file: Path
    told: tuple[str, ...]
    guesses: int
    problems: tuple[Problem, ...]


def list_columns(
    game: str, *, project: Project | Path | str | None = None, save: bool = False
) -> Taken:
    """With `save`, the guesses are added to spreadsheet.yaml."""
    manifest = read_manifest(find_project(project), game)
    if manifest.has_schemas:
        raise UsageError(
            f"The schemas in {shown(manifest.folder / 'schema')} say what {game}'s columns are."
            f" If `new --cards` wrote them, `cardwright upgrade {game}` does without them."
        )
    return read_columns(manifest, save)


def read_columns(manifest: Manifest, save: bool, listed: Decisions | None = None) -> Taken:
    read, reader = read_by_roles(manifest, listed=listed)
    if has_errors(read.problems):
        raise InputError(problem for problem in read.problems if problem.severity == "error")
    others = tuple(problem for problem in read.problems if problem.rule != GUESS)
    file, guesses = manifest.folder / FILE, len(read.problems) - len(others)
    if save and (guesses or not file.exists()):
        text = read_text(file) if file.exists() else ""
        write_atomically(file, with_decisions(text, reader.decided).encode())
    return Taken(file, tuple(described(reader.decided, reader.rows)), guesses, others)
