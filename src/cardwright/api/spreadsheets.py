"""Show and settle how a game's spreadsheets are taken, and write out the face that they share."""

from dataclasses import dataclass
from pathlib import Path

from cardwright.cards import read_manifest
from cardwright.cards.picture_names import PictureNames
from cardwright.cards.sheets.by_role import GUESS
from cardwright.cards.sheets.missing_fields import read_by_roles
from cardwright.cards.sheets.spreadsheet_yaml import FILE, Decisions, read_decisions, with_decisions
from cardwright.documents import read_text
from cardwright.games.loading import as_project, load_game
from cardwright.problems import InputError, Problem, UsageError, has_errors, suggest
from cardwright.project import Project, shown, write_atomically
from cardwright.project.writing import holds_work, not_replaced, writing
from cardwright.starter.from_sheet import described
from cardwright.starter.upgrading import kept_decisions, was_guessed

_BACKUP = "before-upgrade"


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
    manifest = read_manifest(home := as_project(project), game)
    if manifest.has_schemas:
        raise UsageError(
            f"The schemas in {shown(manifest.folder / 'schema')} say what {game}'s columns are."
            f" If `new --cards` wrote them, `cardwright upgrade {game}` does without them."
        )
    return _taken(home, manifest.folder, read_decisions(home, manifest.folder), save)


def upgrade_game(game: str, *, project: Project | Path | str | None = None) -> tuple[Taken, Path]:
    """Let the sheet lead a game whose schemas and faces were guessed. Gives where those went."""
    from cardwright.layout import Designer

    loaded = load_game(game, project=project)
    if not was_guessed(loaded):
        raise UsageError(f"{game} has no schemas that `new --cards` wrote, so it needs no upgrade.")
    root, listed = loaded.project.root, kept_decisions(loaded, Designer(loaded).unprinted_fields())
    backup = root / _BACKUP / game
    if backup.exists() or not loaded.project.contains(backup):
        message, fix = "The old schemas and faces would be kept here.", "Move this away."
        raise InputError([Problem(shown(backup), None, "overwrite", message, fix)])
    taken = _taken(loaded.project, loaded.folder, listed, save=True)
    if "look" not in loaded.manifest:
        manifest = read_text(file := loaded.folder / "game.yaml").rstrip()
        write_atomically(file, f"{manifest}\n\nlook: fantasy  # See `cardwright looks`.\n".encode())
    with writing(backup):
        backup.mkdir(parents=True)
        for folder in (root / "layouts" / game / "faces", loaded.folder / "schema"):
            if folder.exists():
                folder.rename(backup / folder.name)
    return taken, backup


def write_face(
    game: str,
    kind: str | None = None,
    *,
    project: Project | Path | str | None = None,
    force: bool = False,
) -> list[Path]:
    """Copy the shared face into the project, for all types or for one, with what it is made of."""
    from cardwright.layout.looks import look_of

    loaded = load_game(game, project=project)
    home, look = loaded.project, look_of(loaded)
    if look is None:
        raise UsageError(f"{game} has no look, but faces of its own, in layouts/{game}/faces/.")
    if kind is not None and kind not in loaded.fields:
        raise UsageError(f"There is no card type '{kind}'. {suggest(kind, loaded.fields)}".strip())
    face = home.root / "layouts" / game / (f"faces/{kind}.yaml" if kind else "face.yaml")
    own = home.root / "layouts" / game
    wanted = {
        face: f"{look}/face.yaml",
        own / "back.yaml": f"{look}/back.yaml",
        own / "styles.yaml": f"{look}/styles.yaml",
        own / "parts/measures.yaml": "parts/measures.yaml",
        own / "parts/pieces.yaml": "parts/pieces.yaml",
    }
    files = {
        file: source.read_bytes()
        for file, name in wanted.items()
        if (file == face or not file.exists())
        and (source := home.asset("layouts", f"looks/{name}"))
    }
    if not all(map(home.contains, files)):
        raise UsageError(f"A link in layouts/{game} leads out of the project.")
    if not force and holds_work(face, files[face].__eq__):
        raise InputError([not_replaced(face)])
    for file, content in files.items():
        write_atomically(file, content)
    return sorted(files, key=lambda file: file != face)


def _taken(project: Project, folder: Path, listed: Decisions, save: bool) -> Taken:
    read, reader = read_by_roles(
        project,
        folder,
        listed,
        PictureNames.of_game(project, folder.name),
        read_manifest(project, folder.name).language,
    )
    if has_errors(read.problems):
        raise InputError(problem for problem in read.problems if problem.severity == "error")
    others = tuple(problem for problem in read.problems if problem.rule != GUESS)
    file, guesses = folder / FILE, len(read.problems) - len(others)
    if save and (guesses or not file.exists()):
        text = read_text(file) if file.exists() else ""
        write_atomically(file, with_decisions(text, reader.decided).encode())
    return Taken(file, tuple(described(reader)), guesses, others)
