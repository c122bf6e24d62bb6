"""Find, read and update a game's gettext files, and find its translated rulebooks."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cardwright.cards.languages import language_code
from cardwright.documents import read_own_text
from cardwright.problems import InputError, Problem
from cardwright.project import Project, shown

if TYPE_CHECKING:
    from polib import POEntry, POFile

FOLDER = "translations"
# A text's kind, which gettext calls its context, and the text in the source language.
Message = tuple[str, str]
_ALIKE, _ALIKE_IN_PLACE = 85, 50
_SOUND_LINE = re.compile(r'|#.*|(msg\S+\s+)?"([^"\\]|\\.)*"')
_PLACEHOLDERS = "%1, %2 and so on stand for numbers and names. Keep them, in any order."
RULEBOOK = "rulebook.md"


class Entry(NamedTuple):
    """`places` say where its source stood, such as `barn-owl/story`."""

    text: str
    fuzzy: bool
    places: tuple[str, ...]
    file: str
    line: int | None


class Updated(NamedTuple):
    content: bytes
    translated: int
    fuzzy: int
    missing: int


def gettext_files(folder: Path) -> dict[str, Path]:
    """By language. Poedit would call that of `pt-BR` pt_BR.po."""
    files = sorted((folder / FOLDER).glob("[!.]*.po"))
    return {code: file for file in files if (code := language_code(file.stem))}


def rulebooks(folder: Path) -> dict[str, Path]:
    """By language."""
    files = sorted(folder.glob("rulebook.*.md"))
    found = {language_code(file.stem.removeprefix("rulebook.")): file for file in files}
    # Three letters alone may as well be `old` or `bak`.
    return {
        code: file
        for code, file in found.items()
        if code and (len(code) != 3 or (folder / FOLDER / f"{code}.po").exists())
    }


def read_entries(project: Project, file: Path) -> Mapping[Message, Entry]:
    """Those that have a translation. Raises InputError."""
    return _entries(read_own_text(project, file), shown(file))


@lru_cache(maxsize=16)
def _entries(text: str, file: str) -> dict[Message, Entry]:
    return {
        _message(one): Entry(one.msgstr.strip(), one.fuzzy, _places(one), file, one.linenum or None)
        for one in _parsed(text, file)
        if one.msgstr.strip() and not one.obsolete
    }


def updated(
    project: Project, game: str, file: Path, language: str, wanted: Mapping[Message, Sequence[str]]
) -> Updated:
    """The file with an entry for each message, by its places. No translation is dropped."""
    from polib import POEntry

    catalogue = _parsed(read_own_text(project, file) if file.exists() else "", shown(file))
    # Of two entries for one message, that which is in use and translated comes last, and stays.
    ranked = sorted(catalogue, key=lambda one: (bool(one.msgstr), not one.obsolete))
    old = {_message(one): one for one in ranked}
    unused = [one for key, one in old.items() if key not in wanted]
    outdated = [one for one in unused if one.msgstr and not one.obsolete]
    entries = []
    for (kind, source), places in wanted.items():
        entry = old.get((kind, source))
        if entry is None:
            entry = POEntry(msgctxt=kind, msgid=source)
            if earlier := _earlier(kind, source, places, outdated):
                entry.msgstr, entry.tcomment = earlier.msgstr, earlier.tcomment
                entry.flags, entry.previous_msgid = ["fuzzy"], earlier.msgid
                entry.previous_msgctxt = kind
        entry.obsolete, entry.occurrences = False, [(place, "") for place in places]
        entry.comment = _PLACEHOLDERS if kind == "layout" and "%1" in source else entry.comment
        entries.append(entry)
    for entry in unused:
        entry.obsolete, entry.occurrences = True, []
    catalogue[:] = [*entries, *(one for one in unused if one.msgstr or one.tcomment)]
    catalogue.metadata = {
        "Project-Id-Version": game,
        "Language": language.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Transfer-Encoding": "8bit",
        **catalogue.metadata,
        "Content-Type": "text/plain; charset=UTF-8",
    }
    fuzzy = sum(bool(one.msgstr) and one.fuzzy for one in entries)
    missing = sum(not one.msgstr for one in entries)
    return Updated(str(catalogue).encode(), len(entries) - fuzzy - missing, fuzzy, missing)


def _earlier(
    kind: str, source: str, places: Sequence[str], outdated: Sequence["POEntry"]
) -> "POEntry | None":
    """The entry whose source has most likely become this one."""
    from rapidfuzz.fuzz import ratio

    def likeness(entry: "POEntry") -> float:
        least = _ALIKE
        if set(places) & set(_places(entry)):
            # A card has one story, but many abilities, and a layout many words.
            least = _ALIKE_IN_PLACE if kind in ("ability", "layout") else -1
        return ratio(source, entry.msgid) - least

    best = max((one for one in outdated if one.msgctxt == kind), key=likeness, default=None)
    return best if best and likeness(best) > 0 else None


def _parsed(text: str, file: str) -> "POFile":
    import polib

    # polib drops the first and last letter of a text, whether or not they are quotes.
    for number, written in enumerate(text.splitlines(), 1):
        if not _SOUND_LINE.fullmatch(written.strip()):
            raise _unreadable(file, number)
    try:
        # With a line break it is never taken for a file's name.
        return polib.pofile(f"{text}\n", encoding="utf-8", wrapwidth=0)
    except (OSError, ValueError, IndexError) as error:
        line = re.search(r"\(line ([0-9]+)\)", str(error))
        raise _unreadable(file, int(line[1]) if line else None) from error


def _unreadable(file: str, line: int | None) -> InputError:
    fix = r"Put each text between straight double quotes, and write \" for one inside it."
    message = "This cannot be read as a gettext file."
    return InputError([Problem(file, line, "gettext", message, fix)])


def _message(entry: "POEntry") -> Message:
    return entry.msgctxt or "", entry.msgid


def _places(entry: "POEntry") -> tuple[str, ...]:
    return tuple(place for place, _ in entry.occurrences)
