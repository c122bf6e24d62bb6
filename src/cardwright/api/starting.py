"""Start a project, or give a kit's rules to a game's own cards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from cardwright.api.checking import check_game
from cardwright.cards import read_manifest
from cardwright.games.loading import examine_game
from cardwright.layout.looks import known_look
from cardwright.problems import InputError, Problem, UsageError
from cardwright.project import Project, find_project
from cardwright.starter import projects
from cardwright.starter.copies import Copies
from cardwright.starter.editors import write_schemas
from cardwright.starter.from_sheet import sheet_project
from cardwright.starter.kits import (
    decks_allow,
    finish_kit,
    kit_addition,
    kit_folder,
    wanted_names,
    whole_kit,
    with_kit,
)
from cardwright.starter.new_files import refuse_taken, trial_project, write_new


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
    project = Project(root, root / "output")
    look = None if look is None else known_look(project, look)
    name = projects.game_name(root) if from_game is None else from_game
    files = projects.starter_game(name, look) if from_game is None else projects.bundled_game(name)
    refuse_taken(root, name)
    source = None if kit is None else kit_folder(kit)
    told: list[str] = []
    played: list[str] = []
    if cards is not None:
        made = sheet_project(root, name, cards, pictures, sheets, look)
        if source:
            made, played = with_kit(made, name, source, wanted_names(columns, types))
        files, told = made.files, made.told
    elif source:
        files = whole_kit(source, name, look)

    manifest = f"carddb/{name}/game.yaml"
    with trial_project({manifest: files[manifest]}) as trial:
        title = str(read_manifest(trial, name).document.data["title"])
    start = "kit" if kit else "sheet" if cards is not None else "bundled" if from_game else ""
    extras = projects.readme_and_gitignore(name, title, start)
    write_new(root, files | {p: text for p, text in extras.items() if not (root / p).exists()})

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


@dataclass(frozen=True)
class AddedKit:
    """`played` says how the cards are played. `problems` are what is left to mend."""

    game: str
    kit: str
    played: tuple[str, ...]
    problems: tuple[Problem, ...]


def add_kit(
    game: str,
    kit: str,
    *,
    project: Project | Path | str | None = None,
    columns: Mapping[str, str] = {},
    types: Mapping[str, str | Sequence[str]] = {},
) -> AddedKit:
    """Add a kit's script, scenarios and deck rules to a game that prints already.

    `columns` gives your heading for a column of the kit, as in {"attack": "Power"}, and `types`
    your word or words for one of its types. Whatever it raises, nothing has been changed.
    """
    home, source = find_project(project), kit_folder(kit)
    if home.is_stand_in:
        raise UsageError(
            "There is no project here. Go into its folder, or start one with:"
            f" cardwright new DIR --kit {source.name}"
        )
    manifest = read_manifest(home, game)
    if manifest.problems:
        raise InputError(manifest.problems)
    with_deck = decks_allow(source, manifest)
    added = kit_addition(source, manifest, wanted_names(columns, types), with_deck=with_deck)
    if not with_deck:
        added.told.append("Your decks would break the kit's deck rules, so those are left out.")
    edits = Copies(home, force=False)
    for name, text in added.edits.items():
        edits.put(home.root / name, text.encode())
    write_new(home.root, added.files, then=edits.write)

    told = added.told + finish_kit(source, home, game)
    problems = check_game(game, project=home).problems
    return AddedKit(game, source.name, tuple(told), tuple(dict.fromkeys(problems)))
