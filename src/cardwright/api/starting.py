"""Start a project, and write the schemas that editors check its files by."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from cardwright.api.checking import check_game
from cardwright.api.kits import finish_kit, wanted_names
from cardwright.cards import read_manifest
from cardwright.games.loading import as_project, examine_game, game_names, manifest_rules
from cardwright.problems import InputError, Problem, UsageError
from cardwright.project import Project, write_atomically
from cardwright.project.folders import BUNDLED
from cardwright.starter import projects
from cardwright.starter.kit_headings import Wanted
from cardwright.starter.kits import kit_addition, kit_folder, whole_kit
from cardwright.starter.writing import Files, refuse_taken, trial_project, write_new

if TYPE_CHECKING:
    from cardwright.starter.editor_schemas import EditorSchema


@dataclass(frozen=True)
class NewProject:
    """`problems` are what is left for the designer to mend, such as a missing picture.

    From a spreadsheet, `told` is the lines that say how it was taken. With a `kit`,
    `played` is those that say how the bots play the cards.
    """

    folder: Path
    game: str
    title: str
    cards: int
    problems: tuple[Problem, ...] = ()
    told: tuple[str, ...] = ()
    kit: str | None = None
    played: tuple[str, ...] = ()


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
    sheets: Sequence[str] = (),
    look: str | None = None,
    kit: str | None = None,
    columns: Mapping[str, str] = {},
    types: Mapping[str, str | Sequence[str]] = {},
) -> NewProject:
    """Make the starter game in `folder`, or a copy of a bundled game, or a spreadsheet's game.

    `cards` is a file or a link. A `kit` gives a game that bots can play, with the kit's own cards
    or with those. `columns` and `types` are as for `add_kit`.
    The folder may exist. Raises InputError, and leaves it as it was, if anything is in the way.
    """
    if from_game is not None and cards is not None:
        raise UsageError("Start from a bundled game or from a spreadsheet, not from both.")
    if from_game is not None and kit is not None:
        raise UsageError("Start from a bundled game or from a kit, not from both.")
    if (columns or types) and (kit is None or cards is None):
        raise UsageError("--column and --type fit a kit to your sheet, so give --kit and --cards.")
    if pictures is not None and cards is None:
        raise UsageError("Pictures are matched to a spreadsheet's cards, so give --cards too.")
    if sheets and cards is None:
        raise UsageError("--sheet chooses among a spreadsheet's sheets, so give --cards too.")
    if pictures is not None and not Path(pictures).is_dir():
        raise UsageError(f"There is no folder '{pictures}'.")
    if look is not None and from_game is not None:
        raise UsageError("A bundled game has faces of its own. Try a look with `print --look`.")
    root = Path(folder).resolve()
    if look is not None:
        from cardwright.layout.looks import known_look

        look = known_look(Project(root, root / "output"), look)
    name = projects.game_name(root) if from_game is None else from_game
    files = projects.starter_game(name, look) if from_game is None else projects.bundled_game(name)
    refuse_taken(root, name)
    source = None if kit is None else kit_folder(kit)
    told: list[str] = []
    played: list[str] = []
    if cards is not None:
        files, told = _from_sheet(root, name, cards, pictures, sheets, look)
        if source:
            files, played = _with_kit(files, name, source, wanted_names(columns, types))
    elif source:
        files = whole_kit(source, name, look)

    manifest = f"carddb/{name}/game.yaml"
    with trial_project({manifest: files[manifest]}) as trial:
        title = str(read_manifest(trial, name).document.data["title"])
    start = "kit" if kit else "sheet" if cards is not None else "bundled" if from_game else ""
    trimmings = projects.trimmings(name, title, start)
    write_new(root, files | {p: text for p, text in trimmings.items() if not (root / p).exists()})

    project = Project(root, root / "output")
    played += finish_kit(source, project, name) if source else []
    findings = examine_game(project, name)
    problems = check_game(name, project=project).problems if cards else findings.problems
    try:
        problems += write_schemas(name, project=project).warnings
    except InputError as error:
        problems += error.problems
    count = len(findings.game.cards) + len(findings.unfinished) if findings.game else 0
    kit = source.name if source else None
    return NewProject(root, name, title, count, (*problems,), (*told,), kit, (*played,))


def _with_kit(files: Files, game: str, kit: Path, wanted: Wanted) -> tuple[Files, list[str]]:
    from cardwright.starter.from_sheet import DECK_EXAMPLE

    own = {name: file for name, file in files.items() if name.startswith("carddb/")}
    manifest = f"carddb/{game}/game.yaml"
    own[manifest] = str(own[manifest]).removesuffix(DECK_EXAMPLE)
    with trial_project(own) as trial:
        added = kit_addition(kit, read_manifest(trial, game), wanted, with_deck=True)
    return {**files, **added.files, **added.edits}, added.told


def _from_sheet(
    root: Path,
    game: str,
    cards: Path | str,
    pictures: Path | str | None,
    sheets: Sequence[str],
    look: str | None,
) -> tuple[Files, list[str]]:
    """The game's files, with the record by which `pull` finds their sources again."""
    from cardwright.starter.from_sheet import sheet_game
    from cardwright.starter.links import file_or_link
    from cardwright.starter.sources import FILE, Source, Sources, as_file, digest

    origin = file_or_link(cards)
    album = Path(pictures or (origin.parent if isinstance(origin, Path) else "")).absolute()
    with as_file(origin) as sheet:
        made = sheet_game(game, projects.game_title(root), sheet, album, sheets, look)
        content = sheet.read_bytes()
    sources = Sources({made.copy: Source(origin, digest(content), album)})
    for name, file in made.files.items():
        if name.startswith(art := f"art/{game}/") and isinstance(file, Path):
            sources.pictures[name.removeprefix(art)] = Source(file, digest(file.read_bytes()))
    own: Files = {
        f"carddb/{game}/cards/{made.copy}": content,
        f"carddb/{game}/{FILE}": sources.text(root),
    }
    return made.files | own, made.told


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
        rules = manifest_rules(manifest)
        schemas += game_schemas(manifest, rules)
    texts, warnings = editor_files(home.root, schemas, force=force)
    for path, text in texts.items():
        write_atomically(home.root / path, text.encode())
    return EditorFiles(tuple(home.root / path for path in texts), tuple(warnings))
