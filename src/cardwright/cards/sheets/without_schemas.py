"""Read the cards of a game without schemas, and add what rows lack: names, ids and pictures."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from cardwright.cards.card_files import CardFiles, read_card_files
from cardwright.cards.columns import Column
from cardwright.cards.manifest import Manifest
from cardwright.cards.names import slug, spelled_slug, tidy, unlike
from cardwright.cards.picture_names import PictureNames, loose_name
from cardwright.cards.sheets.by_role import RoleReader
from cardwright.cards.sheets.spreadsheet_yaml import Decisions, read_decisions
from cardwright.documents import Document, KeyPath, Mark
from cardwright.markup import plain
from cardwright.problems import Problem, Severity, counted
from cardwright.project import Project

_ID = re.compile(r"\w[\w-]{0,99}")
_LONGEST_NAME, _FEW = 150, 3
_WORDED = ("prompt", "text", "line", "flavour", "tag", "colour", "stat", "cost")


class _Entry(NamedTuple):
    data: dict[str, Any]
    document: Document
    marks: dict[KeyPath, Mark]
    place: int

    def put(self, field: str, value: str, shown: str | None = None) -> None:
        """`shown` is what is printed, where that differs."""
        mark = self.marks.get((self.place, field), self.marks[self.place,])
        self.data[field], self.marks[self.place, field] = value, mark._replace(shown=shown)

    def problem(self, message: str, fix: str, rule: str, severity: Severity) -> Problem:
        return self.document.problem((self.place,), rule, message, fix, severity)


def read_by_roles(
    manifest: Manifest,
    trial: Project | None = None,
    listed: Decisions | None = None,
    pictures: PictureNames | None = None,
) -> tuple[CardFiles, RoleReader]:
    """All the game's card files, and the reader, which knows how it took them.

    A `trial` project's card files, `listed` and `pictures` each stand in for the game's own.
    """
    home, game = manifest.project, manifest.folder.name
    project, pictures = trial or home, pictures or PictureNames.of_game(home, game)
    listed = read_decisions(home, manifest.folder) if listed is None else listed
    folder = project.root / "carddb" / game
    reader = RoleReader(project, folder, listed, pictures)
    reader.language = manifest.language
    files = read_card_files(project, folder, reader)
    entries = []
    for at, document in enumerate(files.documents):
        marks = dict(document.marks)
        files.documents[at] = copy = replace(document, marks=marks)
        rows = [place for place in range(len(copy.data)) if copy.mark((place,)).cell]
        entries += [_Entry(copy.data[place], copy, marks, place) for place in rows]
    for entry in entries:
        _name(entry, reader.columns[entry.data["type"]])
    files.problems += [*_pictures(entries, pictures), *_ids(entries)]
    for kind in {entry.data["type"] for entry in entries if "art" in entry.data}:
        reader.columns[kind].setdefault("art", Column("", "picture"))
    return files, reader


def _name(entry: _Entry, columns: Mapping[str, Column]) -> None:
    """Deck lists and messages need one. It is not printed."""
    name = str(entry.data.get("name", ""))
    if name and len(name) <= _LONGEST_NAME:
        return
    fields = sorted(
        (field for field in entry.data if field in columns and columns[field].role in _WORDED),
        key=lambda field: _WORDED.index(columns[field].role),
    )
    texts = [plain(str(entry.data[field])) for field in fields]
    prompt = texts[0] if fields and columns[fields[0]].role == "prompt" else ""
    words = " ".join((name or prompt or " ".join(texts)).split())
    if not prompt or len(words) > _LONGEST_NAME:
        words = " ".join(words.split()[:6])[:60]
    entry.put("name", words or "Card", shown=name)


def _ids(entries: Sequence[_Entry]) -> Iterator[Problem]:
    spellings: dict[str, set[str]] = defaultdict(set)
    namesakes: dict[str, list[_Entry]] = defaultdict(list)
    for entry in entries:
        spellings[slug(entry.data["name"])].add(tidy(entry.data["name"]))
        if entry.marks[entry.place, "name"].shown is None:
            namesakes[tidy(entry.data["name"])].append(entry)
    wanted = []
    for entry in entries:
        name, own = entry.data["name"], str(entry.data.get("id", ""))
        # `Sword +1` and `Sword -1` are told apart by their signs, and not by their order.
        made = (slug if len(spellings[slug(name)]) == 1 else spelled_slug)(name)
        wanted.append(own if _ID.fullmatch(own) else made[:90] or "card")
    # A second Imp must not take the id of the card that is called Imp 2.
    taken, seen = {word.casefold() for word in wanted}, Counter[str]()
    for entry, word in zip(entries, wanted, strict=True):
        seen[key := word.casefold()] += 1
        if seen[key] > 1:
            taken.add(word := unlike(key[:90], taken, start=seen[key]))
        entry.put("id", word, shown=str(entry.data.get("id", "")))
    if shared := [group for group in namesakes.values() if len(group) > 1]:
        first, second, *_ = group = shared[0]
        message = f"{len(group):,} cards are called '{first.data['name']}', and each is printed."
        message += f" Cards share {counted(len(shared) - 1, 'more name')}." * (len(shared) > 1)
        fix = f"In a deck list, call them by their ids: {first.data['id']}, {second.data['id']}."
        yield second.problem(message, fix, "repeated-name", "note")


def _pictures(entries: Sequence[_Entry], pictures: PictureNames) -> Iterator[Problem]:
    named = [entry for entry in entries if isinstance(entry.data.get("art"), str)]
    if len(named) > _FEW and not any(pictures.matches(entry.data["art"]) for entry in named):
        message = (
            f"None of the {len(named):,} pictures that the sheet names, such as"
            f" '{named[0].data['art']}', is there, so the cards print without them."
        )
        yield named[0].problem(
            message, "Put them in the game's folder under art/.", "art", "warning"
        )
        for entry in named:
            del entry.data["art"]
    rivals: dict[str, set[str]] = defaultdict(set)
    for entry in entries:
        rivals[loose_name(entry.data["name"])].add(tidy(entry.data["name"]))
    for entry in (entry for entry in entries if "art" not in entry.data):
        name, own = entry.data["name"], str(entry.data.get("id", ""))
        files = pictures.called(name, exactly=len(rivals[loose_name(name)]) > 1)
        files = files or pictures.called(own, exactly=True)
        if len(files) == 1:
            entry.put("art", files[0])
        elif files:
            message = f"The picture of {name} could be {' or '.join(files[:5])}, so it has none."
            yield entry.problem(message, "Name one in a column headed Picture.", "art", "warning")
