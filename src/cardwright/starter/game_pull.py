"""Work out what a pull does to one game's sheets, pictures and records."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from cardwright.cards.card_files import CardFiles
from cardwright.cards.manifest import Manifest
from cardwright.cards.names import tidy, unlike
from cardwright.cards.picture_names import PictureNames
from cardwright.cards.sheets import spreadsheet_yaml
from cardwright.cards.sheets.spreadsheet_yaml import (
    Decisions,
    for_file,
    read_decisions,
    with_decisions,
)
from cardwright.cards.sheets.without_schemas import read_by_roles
from cardwright.cards.unchecked import read_unchecked, written_cards
from cardwright.cards.vocabulary import Vocabulary
from cardwright.documents import Document, read_text
from cardwright.documents.spreadsheets import SUFFIXES, read_sheets
from cardwright.problems import InputError, Problem, UsageError, counted, suggest
from cardwright.project import shown
from cardwright.starter import same_sheet, sources
from cardwright.starter.copies import KEPT, Copies
from cardwright.starter.from_sheet import (
    chosen_sheets,
    copy_name,
    described,
    pictures_in,
    unusable,
    use_token_icons,
)
from cardwright.starter.new_files import Files, tree, trial_project
from cardwright.starter.sources import Source, as_file, digest, read_sources, told

_MOST_NAMED = 10


@dataclass(frozen=True)
class PullOptions:
    sheets: Sequence[str] = ()
    picture_folder: Path | None = None
    replace: str | None = None
    add: bool = False


class GamePull:
    """It plans its writing in `copies`, and says in `lines` what that does."""

    def __init__(self, manifest: Manifest, vocabulary: Vocabulary | None, copies: Copies) -> None:
        self.manifest, self.vocabulary, self._copies = manifest, vocabulary, copies
        self._project, self._folder = manifest.project, manifest.folder
        self.game, self._cards = self._folder.name, self._folder / "cards"
        self._sources = read_sources(self._project, self._folder)
        self._listed = {} if manifest.has_schemas else read_decisions(self._project, self._folder)
        self.before = read_unchecked(manifest, vocabulary)
        self.lines: list[str] = []
        documents = {document.file: document for document in self.before[0].documents}
        self._held: dict[str, Document] = {
            file.relative_to(self._cards).as_posix(): documents.get(shown(file), Document("", []))
            for file in sorted(self._cards.rglob("[!.~]*"))
            if shown(file) in documents or (file.suffix.lower() in SUFFIXES and file.is_file())
        }

    def refresh(self, picture_folder: Path | None) -> None:
        for name, source in list(self._sources.sheets.items()):
            origin, again = source.origin, f"`cardwright pull {self.game} FILE`"
            if name not in self._held:
                gone = f"{shown(self._cards / name)} is gone, so {told(origin)} is not pulled."
                self.lines.append(f"{gone} To bring it back, give it to {again}.")
                continue
            if isinstance(origin, Path) and not origin.exists():
                message = f"{name} came from this file, which is not there any more."
                fix = f"Say where it is, with {again}."
                raise InputError([Problem(shown(origin), None, "read", message, fix)])
            self.take(origin, PullOptions(picture_folder=picture_folder, replace=name))
            if isinstance(origin, Path) and (newer := [*same_sheet.newer_downloads(origin)]):
                newest = shown(max(newer, key=lambda file: file.stat().st_mtime))
                self.lines.append(f'A newer file lies beside it: cardwright pull "{newest}"')

    def take(self, origin: Path | str, options: PullOptions) -> None:
        if isinstance(origin, Path) and origin.is_relative_to(self._cards.resolve()):
            raise UsageError(f"{shown(origin)} is in the game already, and is read as it is.")
        if options.sheets and self.manifest.has_schemas:
            raise UsageError(f"{self.game} has schemas: start a sheet's name with # to omit it.")
        with as_file(origin) as file:
            sheets = [sheet.name for sheet in read_sheets(file)]
            olds = self._replaced(file, origin, options)
            if olds:
                copy = olds[0] if Path(olds[0]).suffix.lower() == file.suffix.lower() else ""
                copy = copy or Path(olds[0]).with_suffix(file.suffix.lower()).as_posix()
                if copy in self._held and copy not in olds:
                    copy = self._free_name(file)
                listed, text = self._moved(olds, copy, file)
                self._check_choice(options.sheets, for_file(listed, copy, sheets), copy)
            else:
                copy, text = self._free_name(file), None
                listed = self._with_choice(copy, file, options)
            picture_folder, pictures = self._pictures(file, copy, listed, origin, olds, options)
            new = Source(origin, digest(content := file.read_bytes()), picture_folder)
            if not olds:
                self.lines.append(f"Added {told(origin)}, as {shown(self._cards / copy)}.")
                text = None if self.manifest.has_schemas else self._decide(copy, file, listed)
                self._put(copy, content, new, text)
            elif all(self._give_up(old, new) for old in olds):
                self._replace(olds, copy, content, new, text)
            elif was := self._sources.sheets.get(olds[0]):
                self._sources.sheets[olds[0]] = replace(
                    was, origin=origin, picture_folder=picture_folder
                )
        if picture_folder:
            self._bring(picture_folder, pictures)

    def record(self) -> None:
        text = self._sources.text(self._project.root)
        self._copies.put(self._folder / sources.FILE, text.encode())

    def _replaced(self, file: Path, origin: Path | str, options: PullOptions) -> list[str]:
        """The game's files of which this is a fresh copy."""
        if (typed := options.replace) is not None:
            for key in (str, lambda name: Path(name).name, lambda name: Path(name).stem):
                if found := [name for name in self._held if key(name) == key(typed)]:
                    return found[:1]
            raise UsageError(f"{self.game} has no file '{typed}'. {suggest(typed, self._held)}")
        for name, source in self._sources.sheets.items():
            if name in self._held and same_sheet.same_origin(source.origin, origin):
                if options.add:
                    raise UsageError(f"{self.game} has this already, as {name}. Leave out --add.")
                return [name]
        if options.add:
            return []
        # Its cards may have their names only by what spreadsheet.yaml says of the older copy.
        held, copy = {name: _names(one) for name, one in self._held.items()}, copy_name(file)
        tries: list[Decisions] = [{copy: chosen_sheets(file, options.sheets)}]
        tries += [] if options.sheets else [{copy: listed} for listed in self._listed.values()]
        readings = [self._read(file, copy, listed).documents for listed in tries]
        every = {name for names in held.values() for name in names}
        names = max(
            (_names(*documents) for documents in readings), key=lambda n: (len(n & every), len(n))
        )
        if not names:
            self._refuse_unread(file, self._read(file, copy, tries[0]))
        olds = same_sheet.replaced_by(file, origin, names, held, self._sources.sheets)
        for old in olds if file.suffix.lower() in (".csv", ".tsv") else ():
            if len(_tabs(self._held[old])) > 1:
                raise UsageError(
                    f"{told(origin)} is one sheet, and {old} has cards on several. Download the"
                    f" whole workbook as XLSX, or add `--replace {old}` to drop the other sheets."
                )
        return olds

    def _free_name(self, file: Path) -> str:
        stems = {Path(name).stem.casefold() for name in self._held}
        return unlike(Path(copy_name(file)).stem, stems) + file.suffix.lower()

    def _with_choice(self, copy: str, file: Path, options: PullOptions) -> Decisions:
        chosen = chosen_sheets(file, options.sheets)
        return {**self._listed, copy: chosen} if chosen else self._listed

    def _check_choice(
        self, chosen: Sequence[str], sheets: dict[str, spreadsheet_yaml.SheetDecision], copy: str
    ) -> None:
        cards = {tidy(name) for name, sheet in sheets.items() if not sheet.left_out}
        if chosen and set(map(tidy, chosen)) != cards:
            raise UsageError(
                f"This is a fresh copy of {copy}, whose sheets are chosen already. Leave out"
                f" --sheet, and mark each `cards` or `left out` in {shown(self._decisions_file)}."
            )

    @property
    def _decisions_file(self) -> Path:
        return self._folder / spreadsheet_yaml.FILE

    def _moved(self, olds: list[str], copy: str, file: Path) -> tuple[Decisions, str | None]:
        """The decisions, and their new text if the copy changes its name."""
        if olds == [copy] or not self._listed:
            return self._listed, None
        planned = self._copies.planned.get(self._decisions_file)
        text = planned.decode() if planned else read_text(self._decisions_file)
        files = [self._cards / old for old in olds]
        text = same_sheet.moved_decisions(text, files, copy, file, self._cards)
        with trial_project({spreadsheet_yaml.FILE: text}) as trial:
            return read_decisions(trial, trial.root), text

    def _read(
        self, file: Path, copy: str, listed: Decisions, pictures: PictureNames | None = None
    ) -> CardFiles:
        with trial_project({f"carddb/{self.game}/cards/{copy}": file}) as trial:
            try:
                return read_unchecked(self.manifest, self.vocabulary, trial, listed, pictures)[0]
            except InputError as error:
                return CardFiles([], list(error.problems), complete=False)

    def _refuse_unread(self, file: Path, read: CardFiles) -> None:
        if not read.complete or not _names(*read.documents):
            raise unusable(file, [one for one in read.problems if one.severity == "error"])

    def _pictures(
        self,
        file: Path,
        copy: str,
        listed: Decisions,
        origin: Path | str,
        olds: list[str],
        options: PullOptions,
    ) -> tuple[Path | None, set[str]]:
        """The sheet's folder of pictures, and those that it uses. Refuses an unreadable sheet."""
        recorded = {
            n: one.picture_folder for n, one in self._sources.sheets.items() if one.picture_folder
        }
        known = {
            name: picture_folder
            for name, picture_folder in recorded.items()
            if picture_folder.is_dir()
        }
        settled = options.picture_folder or next((known[old] for old in olds if old in known), None)
        beside = [origin.parent] if isinstance(origin, Path) else []
        folders = [settled] if settled else list(dict.fromkeys([*beside, *known.values()]))
        for picture_folder in folders:
            read = self._read(file, copy, listed, found := pictures_in(picture_folder))
            self._refuse_unread(file, read)
            use_token_icons(read.documents, found)
            if found.used:
                return picture_folder, found.used
        if not folders:
            self._refuse_unread(file, self._read(file, copy, listed))
        return next(iter(folders), None), set()

    def _decide(self, copy: str, file: Path, listed: Decisions) -> str:
        """Beside the game's other files, as a sheet among several is a type of its own."""
        under = f"carddb/{self.game}"
        files: Files = tree(self._cards, f"{under}/cards") | {f"{under}/cards/{copy}": file}
        with trial_project(files) as trial:
            _, reader = read_by_roles(self.manifest, trial, listed)
        reader.decided = {copy: reader.decided[copy]}
        change = f"To change how it is taken, edit {shown(self._decisions_file)}."
        self.lines += ["", *described(reader.decided, reader.rows), change]
        text = read_text(self._decisions_file) if self._decisions_file.exists() else ""
        return with_decisions(text, reader.decided)

    def _give_up(self, old: str, new: Source) -> bool:
        was = self._sources.sheets.get(old)
        return self._copies.give_up(self._cards / old, was, new, self.game, self.lines)

    def _put(self, copy: str, content: bytes, new: Source, text: str | None) -> bool:
        self._sources.sheets[copy] = new
        if text is not None:
            self._copies.put(self._decisions_file, text.encode())
        return self._copies.put(self._cards / copy, content)

    def _replace(
        self, olds: list[str], copy: str, content: bytes, new: Source, text: str | None
    ) -> None:
        was, *_ = [self._sources.sheets.pop(old, None) for old in olds]
        place, origin = shown(self._cards / copy), told(new.origin)
        if not self._put(copy, content, new, text):
            self.lines.append(f"{place} is the same as {origin}.")
        elif olds == [copy]:
            self.lines.append(f"Replaced {place} with a fresh copy from {origin}.")
        else:
            self.lines.append(f"Replaced {' and '.join(olds)} with {origin}, as {place}.")
        self._copies.planned |= {self._cards / old: None for old in olds if old != copy}
        if not was or not same_sheet.same_origin(was.origin, new.origin):
            self.lines.append("From here on, `cardwright pull` reads it from there.")

    def _bring(self, picture_folder: Path, used: set[str]) -> None:
        root, known, brought = self._project.root, self._sources.pictures, []
        art = root / "art" / self.game
        earlier = {
            name for name, one in known.items() if one.origin == (picture_folder / name).resolve()
        }
        for name in sorted(used | earlier):
            file, was = (picture_folder / name).resolve(), known.get(name)
            # The folder may be the project's, whose own pictures need no second copy.
            own = file.is_relative_to(root / "art") or file.is_relative_to(root / KEPT)
            if not file.is_file() or (own and name not in earlier):
                continue
            if was and was.origin != file and Path(was.origin).exists():
                was = None
            new = Source(file, digest(content := file.read_bytes()))
            if self._copies.give_up(art / name, was, new, self.game, self.lines):
                known[name] = new
                brought += [name] * self._copies.put(art / name, content)
        # With imp.png beside the imp.jpg that took its place, the card would get neither.
        stems = {tidy(Path(name).stem) for name in brought}
        for name in sorted(earlier):
            renamed = not (picture_folder / name).exists() and tidy(Path(name).stem) in stems
            if renamed and self._project.holds(art / name):
                kept = self._copies.keep(art / name, self.game)
                self.lines.append(f"{name} has been replaced in its folder, and is kept as {kept}.")
                self._copies.planned[art / name] = None
                del known[name]
        if brought:
            names = ", ".join(brought[:_MOST_NAMED]) + " and more" * (len(brought) > _MOST_NAMED)
            self.lines.append(f"Brought {counted(len(brought), 'picture')}: {names}.")


def _names(*documents: Document) -> set[str]:
    cards = (card for document in documents for card in written_cards(document))
    return {tidy(str(fields.get("name") or key)) for key, _, fields in cards}


def _tabs(document: Document) -> set[str]:
    places = (document.mark((place,)).cell for place in range(len(document.data)))
    return {re.sub(r"row \d+$", "", place) for place in places}
