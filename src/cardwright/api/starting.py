"""Start a project, and write the schemas that editors check its files by."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from cardwright.api.checking import check_game
from cardwright.api.faces import face_problems
from cardwright.api.games import as_project, examine_game, game_names, named_rules
from cardwright.cards import read_manifest
from cardwright.problems import InputError, Problem, UsageError, has_errors
from cardwright.project import Project, shown, write_atomically
from cardwright.project.folders import BUNDLED
from cardwright.starter import projects
from cardwright.starter.writing import Files, refuse_taken, write_new

if TYPE_CHECKING:
    from cardwright.starter.editor_schemas import EditorSchema
    from cardwright.starter.guessing.game import GuessedGame


@dataclass(frozen=True)
class NewProject:
    """`problems` are what is left for the designer to mend, such as a missing picture.

    From a spreadsheet, `columns` gives each heading with what it was taken for, and `guesses`
    tells all else that was guessed.
    """

    folder: Path
    game: str
    title: str
    cards: int
    problems: tuple[Problem, ...] = ()
    columns: tuple[tuple[str, str], ...] = ()
    guesses: tuple[str, ...] = ()


@dataclass(frozen=True)
class EditorFiles:
    files: tuple[Path, ...]
    warnings: tuple[Problem, ...]


def new_project(
    folder: Path | str,
    *,
    from_game: str | None = None,
    cards: Path | str | None = None,
    pictures: Path | str | None = None,
) -> NewProject:
    """Make the starter game in `folder`, or a copy of a bundled game, or a spreadsheet's game.

    The folder may exist. Raises InputError, and leaves it as it was, if anything is in the way.
    """
    if from_game is not None and cards is not None:
        raise UsageError("Start from a bundled game or from a spreadsheet, not from both.")
    if pictures is not None and cards is None:
        raise UsageError("Pictures are matched to a spreadsheet's cards, so give --cards too.")
    if pictures is not None and not Path(pictures).is_dir():
        raise UsageError(f"There is no folder '{pictures}'.")
    root = Path(folder).resolve()
    name = projects.game_name(root) if from_game is None else from_game
    files = projects.starter_game(name) if from_game is None else projects.bundled_game(name)
    refuse_taken(root, name)
    guessed = None
    if cards is not None:
        from cardwright.starter.guessing.game import GuessedGame

        sheet = Path(cards).absolute()
        album = sheet.parent if pictures is None else Path(pictures).absolute()
        guessed = GuessedGame(name, projects.game_title(root), sheet, album)
        files = _tried_out(guessed, name)

    with _trial({p: content for p, content in files.items() if p.startswith("carddb/")}) as trial:
        manifest = read_manifest(trial, name)
        title = str(manifest.document.data["title"])
    trimmings = projects.trimmings(name, title)
    write_new(root, files | {p: text for p, text in trimmings.items() if not (root / p).exists()})

    project = Project(root, root / "output")
    findings = examine_game(project, name)
    problems = check_game(name, project=project).problems if guessed else findings.problems
    try:
        problems += write_schemas(name, project=project).warnings
    except InputError as error:
        problems += error.problems
    count = len(findings.game.cards) + len(findings.unfinished) if findings.game else 0
    if guessed is None:
        return NewProject(root, name, title, count, tuple(problems))
    book = guessed.book
    problems = [*book.warnings * book.repaired, *problems]
    columns = tuple(guessed.columns())
    return NewProject(root, name, title, count, tuple(problems), columns, tuple(book.guesses))


def write_schemas(
    game: str | None = None, *, project: Project | Path | str | None = None, force: bool = False
) -> EditorFiles:
    """Write .schemas/ for that game or for all, and name them in .vscode/settings.json."""
    from cardwright.starter.editor_schemas import game_schemas, shared_schemas
    from cardwright.starter.editors import editor_files

    home = as_project(project)
    if home.root == BUNDLED != home.output.parent:
        raise UsageError("There is no project here. Start one with: cardwright new DIR")
    schemas: list[EditorSchema] = list(shared_schemas())
    for name in game_names(home, game):
        manifest = read_manifest(home, name)
        rules = named_rules(manifest.engine, manifest.document) if manifest.engine else None
        schemas += game_schemas(manifest, rules)
    texts, warnings = editor_files(home.root, schemas, force=force)
    for path, text in texts.items():
        write_atomically(home.root / path, text.encode())
    return EditorFiles(tuple(home.root / path for path in texts), tuple(warnings))


def _tried_out(guessed: "GuessedGame", name: str) -> Files:
    """The guessed game's files, once its cards are seen to be read and its text to fit."""
    from cardwright.starter.guessing.faces import SQUEEZES

    book = guessed.book
    with _trial(guessed.database()) as trial:
        findings = examine_game(trial, name)
    if has_errors(findings.problems) or not guessed.is_read_as_meant(findings.game):
        book.repaired = True
    database = guessed.database()
    for squeeze in SQUEEZES:
        files = database | guessed.layouts(squeeze)
        with _trial(files) as trial:
            game = examine_game(trial, name).game
            if not game or all(found.rule != "text-fit" for found in face_problems(game)):
                break
    if squeeze != SQUEEZES[0]:
        book.say(f"The wordiest cards may shrink their type to {squeeze.type:g} pt to fit.")
    copies = ", ".join(path for path in database if path.startswith(f"carddb/{name}/cards/"))
    how = "a tidied copy" if book.repaired else "a copy"
    book.say(f"From now on, edit {copies}: {how} of {shown(book.file)}.")
    return files | guessed.pictures()


@contextmanager
def _trial(files: Files) -> Iterator[Project]:
    with TemporaryDirectory(prefix="cardwright-") as folder:
        root = Path(folder).resolve()
        write_new(root, files)
        yield Project(root, root / "output")
