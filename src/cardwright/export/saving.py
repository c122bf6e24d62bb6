"""Put an export in its folder, beside any others that are there."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

from cardwright.cards import Game
from cardwright.problems import InputError, Problem, counted
from cardwright.project import Project, shown
from cardwright.project.output_folder import Files, OutputFolder

_RECORD = ".exported.json"
_QUANTITIES = "quantities.csv"


def in_database(project: Project, folder: Path) -> bool:
    homes = (project.root / "carddb", *map(project.game_folder, project.games()))
    inside = any(folder.resolve().is_relative_to(home.resolve()) for home in homes)
    return inside or among_cards(project, folder)


def among_cards(project: Project, folder: Path) -> bool:
    return any(
        folder.resolve().is_relative_to((project.game_folder(game) / "cards").resolve())
        for game in project.games()
    )


def save_exports(
    game: Game,
    path: Path,
    target: str,
    subject: str,
    source: str,
    files: Files,
    *,
    force: bool = False,
) -> tuple[list[Path], list[Problem]]:
    """`subject` is the game's name, or that with a deck's. Raises InputError.

    `source` is added to it, and tells apart the lists that have one name.
    """
    if among_cards(game.project, path):
        # A file among the cards is the designer's, even if it began as an export.
        return OutputFolder(path, None).save(_only_new(path, files))
    owner = f"{target} of {game.name} in project {_project_id(game.project, path)}"
    # One language's pictures are not replaced by another's.
    owner += f" in {game.translation}" * bool(game.translation)
    folder = OutputFolder(path, _RECORD, series := f"{owner}: {subject}{source}")
    if path.is_relative_to(game.project.output / game.name):
        # Early records name no owner. Here it can only be this game.
        for key in folder.series.keys() & {"faces", f"{target} {subject}"}:
            folder.series[series] = folder.series.pop(key)

    written: list[str] = []

    def noted() -> Iterator[tuple[str, bytes]]:
        for name, content in files:
            if PurePosixPath(name).name == _QUANTITIES:
                written.append(name)
            yield name, content

    def keep_quantities() -> None:
        for key, names in folder.others().items():
            for name in written:
                # Early records name no deck.
                deck = key.partition(": ")[2] or "earlier"
                if name in names and (key.startswith(f"{owner}: ") or ": " not in key):
                    folder.rename(name, f"{name.removesuffix('.csv')}-{deck}.csv")

    paths, warnings = folder.save(noted(), force=force, before=keep_quantities)
    strays = {path / name for names in folder.others().values() for name in names} - {*paths}
    for faces in ((path / name).with_name("faces") for name in written):
        if count := sum(file.parent == faces and file.exists() for file in strays):
            message = f"This folder also holds {counted(count, 'picture')} of an earlier export."
            fix = f"{_QUANTITIES} lists those of {subject}."
            warnings.append(Problem(shown(faces), None, "export", message, fix, "note"))
    return paths, warnings


def place_id(place: Path, start: Path) -> str:
    """By the way there from `start`, so that the two can move together. It tells no name."""
    way = str(place)
    with suppress(ValueError):  # On another drive of Windows.
        way = os.path.relpath(place, start.resolve())
    return hashlib.sha256(os.fsencode(way.replace("\\", "/"))).hexdigest()[:8]


def _project_id(project: Project, folder: Path) -> str:
    return place_id(project.root, folder) if project.root == project.output.parent else "bundled"


def _only_new(folder: Path, files: Files) -> Iterator[tuple[str, bytes]]:
    for name, content in files:
        if os.path.lexists(folder / name):
            message, fix = "This is a card file, so it is not overwritten.", "Export elsewhere."
            raise InputError([Problem(shown(folder / name), None, "write", message, fix)])
        yield name, content
