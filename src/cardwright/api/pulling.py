"""Bring fresh copies of a game's spreadsheets, and say which cards changed."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from cardwright.api.kits import follow_cards
from cardwright.cards import read_manifest
from cardwright.games.loading import as_project, game_names, manifest_rules
from cardwright.press.releases.changes import Changes
from cardwright.problems import Problem, UsageError, either
from cardwright.project import Project
from cardwright.starter.copies import Copies
from cardwright.starter.links import file_or_link
from cardwright.starter.pull_changes import pull_changes
from cardwright.starter.pulling import GamePull, Wishes
from cardwright.starter.sources import read_sources


@dataclass(frozen=True)
class Pulled:
    """`told` says what was done with each file. `problems` are the game's, after the pull."""

    game: str
    told: tuple[str, ...]
    changes: Changes
    problems: tuple[Problem, ...]


def pull(
    game: str | None = None,
    source: Path | str | None = None,
    *,
    project: Project | Path | str | None = None,
    sheets: Sequence[str] = (),
    pictures: Path | str | None = None,
    replace: str | None = None,
    add: bool = False,
    force: bool = False,
) -> list[Pulled]:
    """Take in `source`, a file or a link; without it, refresh each sheet from where it came.

    Gives a result for each game. Whatever it raises, nothing has been changed.
    """
    home = as_project(project)
    if home.output.parent != home.root:
        raise UsageError(
            "There is no project here. Go into its folder, or start one with:"
            " cardwright new DIR --cards FILE"
        )
    if add and replace is not None:
        raise UsageError("Give --add or --replace, not both.")
    if source is None and (add or sheets or replace is not None):
        raise UsageError("--add, --replace and --sheet are about a file or a link, so give one.")
    if pictures is not None and not Path(pictures).is_dir():
        raise UsageError(f"There is no folder '{pictures}'.")
    album, copies = None if pictures is None else Path(pictures).resolve(), Copies(home, force)
    pulls = []
    for name in _games(home, game, refreshing=source is None):
        manifest = read_manifest(home, name)
        rules = manifest_rules(manifest)
        pulls.append(one := GamePull(manifest, rules.vocabulary if rules else None, copies))
        if source is None:
            one.refresh(album)
        else:
            origin = file_or_link(source)
            origin = origin.resolve() if isinstance(origin, Path) else origin
            one.take(origin, Wishes(sheets, album, replace, add))
        one.record()
    copies.write()
    results = []
    for one in pulls:
        told, problems = follow_cards(home, one.game)
        results.append(Pulled(one.game, (*one.lines, *told), pull_changes(one), (*problems,)))
    return results


def _games(home: Project, game: str | None, refreshing: bool) -> list[str]:
    names = game_names(home, game)
    if not refreshing and len(names) > 1:
        raise UsageError(f"Say which game it is for, {either(names)}: cardwright pull GAME FILE")
    if not refreshing:
        return names
    if sourced := [name for name in names if read_sources(home, home.game_folder(name)).sheets]:
        return sourced
    raise UsageError(
        f"There is no record of where the cards of {either(names)} came from. Give the"
        f" spreadsheet's file or link once: cardwright pull {names[0]} FILE"
    )
