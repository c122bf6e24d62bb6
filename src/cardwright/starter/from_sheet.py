"""The files of a game that starts from a spreadsheet, which is kept as it is."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from cardwright.cards import read_manifest
from cardwright.cards.names import slug, tidy
from cardwright.cards.picture_names import PictureNames, is_picture
from cardwright.cards.sheets.spreadsheet_yaml import FILE, Decisions, SheetDecision, with_decisions
from cardwright.cards.sheets.without_schemas import read_by_roles
from cardwright.documents import Document
from cardwright.documents.scalars import quoted
from cardwright.documents.spreadsheets import read_sheets
from cardwright.layout.looks import DEFAULT_LOOK
from cardwright.problems import InputError, Problem, UsageError, counted, suggest
from cardwright.project import shown
from cardwright.project.bundled_icons import icon_key
from cardwright.starter import sources
from cardwright.starter.links import file_or_link
from cardwright.starter.new_files import Files, trial_project
from cardwright.starter.projects import DECK_EXAMPLE, TEMPLATES, game_title, portable
from cardwright.starter.sources import Source, Sources, as_file, digest

_MANIFEST = """\
format: 1             # the version of these files; leave it as it is
title: {title}
look: {look:<15} # `cardwright looks` shows the others
card_size: poker      # or 63x88, bridge, tarot, mini, japanese, or a size such as 70 x 120 mm

# The types come from your spreadsheet. One can have its own size, and its own pile:
# types:
#   tile: {{card_size: 70 x 70 mm, pile: map}}
"""
# The sheet may lie in a home folder, which is too large to search.
_DEEPEST, _MOST_FOLDERS, _MOST_NAMED = 3, 500, 10
# By file and sheet: the number of its cards, and notes of the rows that are none.
_Rows = Mapping[tuple[str, str], tuple[int, list[Problem]]]


@dataclass(frozen=True)
class SheetGame:
    """`decided` is what its spreadsheet.yaml says."""

    files: Files
    decided: Decisions
    rows: _Rows
    notes: list[str]

    @property
    def told(self) -> list[str]:
        return described(self.decided, self.rows) + self.notes


def sheet_project(
    root: Path,
    game: str,
    cards: Path | str,
    pictures: Path | str | None,
    sheets: Sequence[str],
    look: str | None,
) -> SheetGame:
    """The game's files, with the record by which `pull` finds their sources again."""
    origin = file_or_link(cards)
    beside = origin.parent if isinstance(origin, Path) else ""
    picture_folder = Path(pictures or beside).absolute()
    with as_file(origin) as sheet:
        made = _sheet_game(game, game_title(root), sheet, picture_folder, sheets, look)
        copy, content = copy_name(sheet), sheet.read_bytes()
    files = made.files
    record = Sources({copy: Source(origin, digest(content), picture_folder)})
    for name, file in files.items():
        if name.startswith(art := f"art/{game}/") and isinstance(file, Path):
            record.pictures[name.removeprefix(art)] = Source(file, digest(file.read_bytes()))
    files[f"carddb/{game}/cards/{copy}"] = content
    files[f"carddb/{game}/{sources.FILE}"] = record.text(root)
    return made


def _sheet_game(
    game: str,
    title: str,
    sheet: Path,
    picture_folder: Path,
    chosen: Sequence[str],
    look: str | None,
) -> SheetGame:
    """`chosen` names the only sheets to read. Raises InputError."""
    copy, folder = copy_name(sheet), f"carddb/{game}"
    listed = {copy: chosen_sheets(sheet, chosen)}
    files: Files = {
        f"{folder}/game.yaml": _MANIFEST.format(title=quoted(title), look=DEFAULT_LOOK),
        f"{folder}/cards/{copy}": sheet,
    }
    pictures = pictures_in(picture_folder)
    with trial_project(files) as trial:
        read, reader = read_by_roles(read_manifest(trial, game), None, listed, pictures)
    use_token_icons(read.documents, pictures)
    cards = [card for document in read.documents for card in document.data]
    unreadable = [problem for problem in read.problems if problem.severity == "error"] + [
        document.problem(path, *mark.flaw)
        for document in read.documents
        for path, mark in document.marks.items()
        if mark.flaw and mark.flaw[0] == "cell"
    ]
    if unreadable or not cards:
        raise unusable(sheet, unreadable)

    told = []
    settings = (TEMPLATES / "print.yaml").read_text(encoding="utf-8")
    roles = {one.role for own in reader.columns.values() for one in own.values()}
    if "back text" in roles:
        settings = settings.replace(
            "# mode: fronts            # or duplex,", "mode: duplex  # or fronts,"
        )
        told.append("The cards have words on their backs, so they are printed on both sides.")
    if backs := [file for name in ("back", "card back") for file in pictures.called(name)]:
        files[f"layouts/{game}/backs/main.yaml"] = f"elements:\n  - picture: {quoted(backs[0])}\n"
        told.append(f"{backs[0]} is the cards' back.")
    has_pictures = any("art" in card for card in cards)
    if not has_pictures:
        place = "this folder" if shown(picture_folder) == "." else f"{shown(picture_folder)}/"
        told.append(f"No picture in {place} is named in the sheet, or named after a card.")
    elif bare := [*dict.fromkeys(card["name"] for card in cards if "art" not in card)]:
        more = f" and {len(bare) - _MOST_NAMED} more" * (len(bare) > _MOST_NAMED)
        told.append(f"No picture was found for {', '.join(bare[:_MOST_NAMED])}{more}.")
    if look is None:
        look = "modern" if has_pictures else DEFAULT_LOOK if "name" in roles else "words"
        told.append(f"The look is {look}. `cardwright looks {game}` shows your cards in each one.")
    files[f"{folder}/game.yaml"] = _MANIFEST.format(title=quoted(title), look=look) + DECK_EXAMPLE
    files[f"{folder}/{FILE}"] = with_decisions("", reader.decided)
    files[f"layouts/{game}/print.yaml"] = settings
    files |= {f"art/{game}/{name}": picture_folder / name for name in sorted(pictures.used)}
    return SheetGame(files, reader.decided, reader.rows, told)


def unusable(sheet: Path, errors: list[Problem]) -> InputError:
    """The errors of its copy, as its own. Without any, it has no cards."""
    fix = "It needs a row of headings, then a row for each card."
    errors = errors or [Problem("", None, "no-cards", "This holds no cards.", fix)]
    return InputError(replace(problem, file=shown(sheet)) for problem in errors)


def copy_name(sheet: Path) -> str:
    return portable(slug(sheet.stem)[:60] or "cards") + sheet.suffix.lower()


def chosen_sheets(file: Path, chosen: Sequence[str]) -> dict[str, SheetDecision]:
    """Those are cards and the others are not; with none chosen, all is left to be guessed."""
    names = [sheet.name for sheet in read_sheets(file)]
    for name in chosen:
        if tidy(name) not in map(tidy, names):
            raise UsageError(f"{shown(file)} has no sheet '{name}'. {suggest(name, names)}".strip())
    wanted = set(map(tidy, chosen))
    return {
        name: SheetDecision(left_out="" if tidy(name) in wanted else "it was not chosen")
        for name in names
        if chosen
    }


def described(decided: Decisions, rows: _Rows) -> list[str]:
    """A table of each sheet's columns, and all that is left out."""
    lines = []
    for file, sheets in decided.items():
        for name, sheet in sheets.items():
            place = file if Path(file).stem == name else f"{file}, sheet '{name}'"
            if sheet.left_out:
                lines += [f"{place} is left out: {sheet.left_out}.", ""]
                continue
            kind = f", of the type {sheet.type}" * bool(sheet.type)
            count, skipped = rows[file, name]
            lines.append(f"{place}: {counted(count, 'card')}{kind}.")
            if sheet.headings is False:
                lines.append("  It seems to have no headings, so its first row is a card too.")
            width = min(24, max(map(len, sheet.columns), default=0))
            for heading, column in sheet.columns.items():
                lines.append(f"  {heading:<{width}}  {column.role:<11}  {column.meaning}")
            lines += [*(f"  {one.message[0].upper()}{one.message[1:]}" for one in skipped), ""]
    return lines


def pictures_in(picture_folder: Path) -> PictureNames:
    """Nearest first, so that the limit cuts off only what lies deep."""
    files: list[Path] = []
    folders = [(picture_folder, 0)]
    for parent, depth in folders:
        _, inner, names = next(os.walk(parent), ("", [], []))
        files += [parent / name for name in names if is_picture(name) and name[0] != "."]
        # What Cardwright and other card tools have made is no card's picture.
        if depth < _DEEPEST and len(folders) < _MOST_FOLDERS:
            own = [name for name in sorted(inner) if name[0] != "." and name.strip("_") != "output"]
            folders += [
                (parent / n, depth + 1) for n in own if not (parent / n / "carddb").is_dir()
            ]
    return PictureNames(
        lambda: [f.relative_to(picture_folder).as_posix() for f in files if f.is_file()]
    )


def use_token_icons(documents: Iterable[Document], pictures: PictureNames) -> None:
    """Adds to `pictures.used` the icon files that the cards' {tokens} name."""
    written = " ".join(
        f"{document.data} {[mark.translations for mark in document.marks.values()]}"
        for document in documents
    )
    tokens = set(map(icon_key, re.findall(r"\{(\w[\w -]*)\}", written)))
    for file in pictures.files:
        icon = re.search(r"(?:^|/)[iI]cons/([^/]+)\.(?i:svg|png)$", file)
        if icon and icon_key(icon[1]) in tokens:
            pictures.used.add(file)
