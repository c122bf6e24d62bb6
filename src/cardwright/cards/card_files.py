"""Find a game's card files, and read each into a document that is a list of cards."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from cardwright.cards.sheets.reader import MAX_VALUES, UNREAD_SHEET, SheetReader
from cardwright.documents import Document, parse_yaml, read_bytes, read_own_text
from cardwright.documents.spreadsheets import SUFFIXES
from cardwright.documents.yaml_tree import RUN_TOGETHER
from cardwright.problems import InputError, Problem, either
from cardwright.project import Project, shown

MAX_CARDS = 20_000
MAX_YAML_BYTES = 16_000_000

_YAML = (".yaml", ".yml")
# What operating systems, editors, office programs and exports leave in a folder.
_LITTER = re.compile(
    r"\.DS_Store|\._.*|Thumbs\.db|desktop\.ini|\.git\w*|\.#.*|\..*\.sw."
    r"|~\$.*|\.~lock\..*#|[\w~]*\.tmp|\.exported\.json"
)
_NOTES_AND_BACKUPS = re.compile(r".*(\.md|\.bak|\.orig|\.old|~)|\..*|README.*", re.IGNORECASE)

Reader = Callable[[Path], tuple[Document, list[Problem]]]


@dataclass
class CardFiles:
    documents: list[Document] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    # False when a file could not be read, so that nobody can say which cards do not exist.
    complete: bool = True


def read_card_files(project: Project, folder: Path, sheets: SheetReader) -> CardFiles:
    """Every file under cards/ is read or reported, in the same order on every system.

    Raises InputError when there is too much to read.
    """
    readers: dict[str, Reader] = dict.fromkeys(_YAML, partial(_read_yaml, project))
    readers |= dict.fromkeys(SUFFIXES, sheets.read)
    folder /= "cards"
    files = _files(folder) if project.contains(folder) else [folder]
    _refuse_at_sight(project, folder, files, sheets)
    found, cards, values = CardFiles(), 0, 0
    for file in files:
        reader = None if file.name.startswith(".") else readers.get(file.suffix.lower())
        if reader is None and _NOTES_AND_BACKUPS.fullmatch(file.name):
            message = "This is not a card file, so it is not read."
            found.problems.append(Problem(shown(file), None, "card-file", message, "", "warning"))
            continue
        try:
            document, problems = (reader or _refuse)(file)
            found.problems += problems
            found.complete &= all(p.rule not in (RUN_TOGETHER, UNREAD_SHEET) for p in problems)
            found.documents.append(card_list(document))
            cards += len(found.documents[-1].data)
            values += len(document.marks)
        except InputError as error:
            if _past_a_limit(error):
                # Many such files, each quickly refused, would together take long.
                raise InputError([*found.problems, *error.problems]) from None
            found.problems += error.problems
            found.complete = False
        _keep_within(folder, cards, MAX_CARDS, "cards")
        _keep_within(folder, values, MAX_VALUES, "values")
    return found


def _read_yaml(project: Project, file: Path) -> tuple[Document, list[Problem]]:
    return parse_yaml(read_own_text(project, file), shown(file))


def _refuse_at_sight(
    project: Project, folder: Path, files: list[Path], sheets: SheetReader
) -> None:
    """Counting is far quicker than reading, and finds most of what is too much."""
    _keep_within(folder, len(files), MAX_CARDS, "card files")
    size = cards = values = 0
    for file in (file for file in files if file.name[0] != "." and project.holds(file)):
        try:
            if file.suffix.lower() in _YAML:
                content = read_bytes(file)
                size += len(content)
                cards += content.count(b"\n- ") + content.startswith(b"- ")
            elif file.suffix.lower() in SUFFIXES:
                rows, cells = sheets.count(file)
                cards, values = cards + rows, values + cells
        except InputError as error:
            if _past_a_limit(error):
                raise
        _keep_within(folder, size, MAX_YAML_BYTES, "bytes of YAML")
        _keep_within(folder, cards, MAX_CARDS, "cards")
        _keep_within(folder, values, MAX_VALUES, "values")


def _past_a_limit(error: InputError) -> bool:
    return any(problem.rule == "limit" for problem in error.problems)


def _keep_within(folder: Path, count: int, limit: int, what: str) -> None:
    if count > limit:
        message = f"There are more than the limit of {limit:,} {what}."
        raise InputError([Problem(shown(folder), None, "limit", message, "Split the game in two.")])


def card_list(document: Document) -> Document:
    """Raises InputError unless the document is a list, or empty."""
    if document.data is None:
        return replace(document, data=[])
    if not isinstance(document.data, list):
        fix = "Start each card with '- ', and indent its other lines by two spaces."
        raise InputError([document.problem((), "type", "This must be a list of cards.", fix)])
    return document


def _refuse(file: Path) -> tuple[Document, list[Problem]]:
    message = f"Cards are read only from files that end in {either((*_YAML, *SUFFIXES))}."
    fix = "Convert or rename it, or move it out of cards/."
    if file.is_dir():
        message, fix = "This folder is a link, or cannot be opened.", "Copy its files here."
    raise InputError([Problem(shown(file), None, "card-file", message, fix)])


def _files(folder: Path) -> list[Path]:
    files: list[Path] = []

    def unreadable(error: OSError) -> None:
        if not isinstance(error, FileNotFoundError):
            files.append(Path(error.filename))

    for parent, folders, names in os.walk(folder, onerror=unreadable):
        links = [name for name in folders if Path(parent, name).is_symlink()]
        files += [Path(parent, name) for name in names + links if not _LITTER.fullmatch(name)]
    return sorted(files, key=lambda file: file.parts)
