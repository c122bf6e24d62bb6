"""Bring fresh copies of a game's spreadsheets, and say which cards changed."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from cardwright.cards import read_manifest
from cardwright.cards.card_files import CardFiles
from cardwright.cards.columns import Columns
from cardwright.cards.names import unlike
from cardwright.cards.unchecked import read_unchecked, written_cards
from cardwright.decks.files import reference_deck_problems
from cardwright.documents import read_own_text
from cardwright.games.loading import examine_game, game_names, manifest_rules
from cardwright.press.releases.changes import Changes, Field, differences
from cardwright.press.releases.record import CardRecord, Release
from cardwright.problems import InputError, Problem, UsageError, either
from cardwright.project import Project, find_project, write_atomically
from cardwright.starter import first_deck
from cardwright.starter.copies import Copies
from cardwright.starter.game_pull import GamePull, PullOptions
from cardwright.starter.links import file_or_link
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
    home = find_project(project)
    if home.is_stand_in:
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
    picture_folder, copies = (
        None if pictures is None else Path(pictures).resolve(),
        Copies(home, force),
    )
    pulls = []
    for name in _games(home, game, refreshing=source is None):
        manifest = read_manifest(home, name)
        rules = manifest_rules(manifest)
        pulls.append(one := GamePull(manifest, rules.vocabulary if rules else None, copies))
        if source is None:
            one.refresh(picture_folder)
        else:
            origin = file_or_link(source)
            origin = origin.resolve() if isinstance(origin, Path) else origin
            one.take(origin, PullOptions(sheets, picture_folder, replace, add))
        one.record()
    copies.write()
    results = []
    for one in pulls:
        told, problems = _renew_first_deck(home, one.game)
        results.append(Pulled(one.game, (*one.lines, *told), _changes(one), (*problems,)))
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


def _changes(one: GamePull) -> Changes:
    try:
        after = read_unchecked(one.manifest, one.vocabulary)
    except InputError:
        # The game is past a limit, which its problems say.
        after = one.before
    labels: dict[str, dict[str, Field]] = {}
    old, new = _as_release(*one.before, labels), _as_release(*after, labels)
    return Changes(one.game, "the last pull", tuple(differences(old, new, labels)))


def _as_release(files: CardFiles, columns: Columns, labels: dict[str, dict[str, Field]]) -> Release:
    """Each field as its cell shows it. Adds the columns' headings to `labels`."""
    cards: dict[str, CardRecord] = {}
    for document in files.documents:
        for key, place, written in written_cards(document):
            shown = {name: document.mark((place, name)).shown for name in written if name != "id"}
            fields = {name: shown[name] or written[name] for name in shown}
            fields |= {"name": fields.get("name") or key, "type": str(fields.get("type", "card"))}
            for code, cells in (document.mark((place,)).translations or {}).items():
                fields |= {f"{name} ({code})": text for name, text in cells.items() if text}
            own = columns.get(str(written.get("type")), {}).items()
            headings = {name: Field(column.heading or "picture") for name, column in own}
            labels.setdefault(fields["type"], {}).update(headings)
            cards[unlike(key, cards)] = CardRecord(fields, "", {}, {})
    return Release("", 0, {}, {}, {}, cards)


def _renew_first_deck(project: Project, name: str) -> tuple[list[str], list[Problem]]:
    """After a pull: what became of the first deck, and the game's problems with its decks'."""
    findings = examine_game(project, name)
    game = findings.game
    if game is None or not project.holds(file := game.folder / "decks" / first_deck.FILE):
        return [], findings.problems
    told = []
    if findings.complete and first_deck.is_unedited(text := read_own_text(project, file)):
        deck = first_deck.first_deck(game, {**game.cards, **findings.unfinished})
        if deck.text.split() != text.split():
            write_atomically(file, deck.text.encode())
            told.append(deck.told)
    elif findings.complete:
        told.append(f"You have edited decks/{first_deck.FILE}, so it is left as it is.")
    return told, findings.problems + reference_deck_problems(game, findings)
