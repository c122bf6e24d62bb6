"""The text of a game's script."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from cardwright.documents import read_own_text
from cardwright.problems import InputError, Problem
from cardwright.project import Project, shown
from cardwright.project.folders import BUNDLED

MOST_FILES = 100
# The field behind a heading that the script names, by a card's type and the heading's slug.
Headings = Mapping[tuple[str, str], str]
# They are kept among the script's files, so that workers, replays and releases read cards alike.
_HEADINGS_FILE = "spreadsheet.yaml"


@dataclass(frozen=True)
class Script:
    """Each file's name within the game's folder, and its text."""

    files: tuple[tuple[str, str], ...]
    # The game's folder, as messages show it.
    folder: str = field(default="", compare=False)

    @property
    def code(self) -> tuple[tuple[str, str], ...]:
        return tuple(file for file in self.files if file[0] != _HEADINGS_FILE)

    @property
    def headings(self) -> Headings:
        rows = map(str.split, dict(self.files).get(_HEADINGS_FILE, "").splitlines())
        return {(row[0], row[1]): row[2] for row in rows if len(row) == 3}

    def with_headings(self, headings: Headings) -> "Script":
        rows = (f"{kind} {heading} {name}\n" for (kind, heading), name in sorted(headings.items()))
        return replace(self, files=(*self.code, (_HEADINGS_FILE, "".join(rows))))

    def shown(self, name: str) -> str:
        return str(Path(self.folder, name)) if self.folder else name


def bundled_games() -> dict[str, Path]:
    """The folder of each one's script, by its name."""
    return {folder.parent.name: folder for folder in (BUNDLED / "carddb").glob("*/rules")}


@cache
def bundled_script(engine: str) -> Script | None:
    """That of a bundled game, which any game may name as its `engine`."""
    if engine not in (folders := bundled_games()):
        return None
    files = sorted(folders[engine].glob("*.py"))
    texts = tuple((f"rules/{file.name}", file.read_text(encoding="utf-8")) for file in files)
    return Script(texts, shown(folders[engine].parent))


def find_script(project: Project, folder: Path) -> Script | None:
    """rules.py, or the files in rules/. Raises InputError."""
    single, several = folder / "rules.py", sorted((folder / "rules").glob("[!.]*.py"))
    if single.exists() and several:
        message, fix = "The game has both rules.py and a folder rules/.", "Move it into the folder."
        raise InputError([Problem(shown(single), None, "script", message, fix)])
    if len(several) > MOST_FILES:
        message = f"A script may have {MOST_FILES} files at most."
        raise InputError([Problem(shown(folder / "rules"), None, "script", message)])
    paths = several or [single] * (single.exists() or single.is_symlink())
    files = [(path.relative_to(folder).as_posix(), read_own_text(project, path)) for path in paths]
    for name, text in files:
        if text.startswith("{\\rtf"):
            message = "This was saved as rich text, and a script is plain text."
            fix = "In TextEdit, choose Format > Make Plain Text, and save it again."
            raise InputError([Problem(shown(folder / name), 1, "script", message, fix)])
    return Script(tuple(files), shown(folder)) if files else None
