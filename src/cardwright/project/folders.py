"""Where a project's files are, and the bundled files that it falls back on."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from cardwright.problems import InputError, Problem, UsageError, suggest

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries a copy; an editable install reads the repository's own folders.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent.parent


@dataclass(frozen=True)
class Project:
    """`root` holds carddb/, layouts/, fonts/ and art/; `output` receives what is built."""

    root: Path
    output: Path

    @property
    def is_stand_in(self) -> bool:
        """Whether these are the bundled games, which stand in outside any project."""
        return self.output.parent != self.root

    def games(self) -> list[str]:
        return sorted(file.parent.name for file in self.root.glob("carddb/*/game.yaml"))

    def game_folder(self, game: str) -> Path:
        games = self.games()
        if game in games:
            return self.root / "carddb" / game
        fix = suggest(game, games)
        # `new` has just made its project, and the user has not yet gone into it.
        for file in sorted(self.output.parent.glob("*/carddb/*/game.yaml")):
            if file.parent.name == game:
                fix = f"It is in the project {shown(file.parents[2])}. Go into that folder first."
        raise UsageError(f"There is no game '{game}' here. {fix}".strip())

    def holds(self, path: Path) -> bool:
        """Whether `path` is a regular file inside the project, once links are followed."""
        try:
            return self.contains(path) and path.is_file()
        except OSError:
            return False

    def contains(self, path: Path) -> bool:
        """Whether `path`, which need not exist, is inside the project once links are followed."""
        try:
            return _inside(self.root, path) is not None
        except (OSError, RuntimeError, ValueError):
            return False

    def output_path(self, *names: str) -> Path:
        """A path under output/. Raises InputError if a link or a `..` leads it elsewhere."""
        path = self.output.joinpath(*names)
        if not Project(self.output.parent, self.output).contains(path):
            message = "A link on the way to this leads out of the project."
            fix = "Put a plain folder in its place."
            raise InputError([Problem(shown(path), None, "write", message, fix)])
        return path

    def asset(self, folder: str, name: str) -> Path | None:
        """The file `name` under layouts/, fonts/ or art/: the project's own, else the bundled one.

        A name that leads outside the project is not found.
        """
        for root in (self.root, BUNDLED):
            with suppress(OSError, RuntimeError, ValueError):
                path = root / folder / name
                # Following links is slow, so it is not done in vain, nor twice for bundled files.
                if not path.is_file() and ".." not in name:
                    continue
                file = _bundled(path) if root is BUNDLED else _inside(root, path)
                if file and file.is_file():
                    return file
        return None

    def assets(self, folder: str, pattern: str) -> list[str]:
        """The names that `asset` would find for a glob pattern."""
        return sorted(
            {
                file.relative_to(root / folder).as_posix()
                for root in (self.root, BUNDLED)
                for file in (root / folder).glob(pattern)
                if (file.is_file() if root is BUNDLED else self.holds(file))
            }
        )


def _inside(root: Path, path: Path) -> Path | None:
    file = path.resolve()
    return file if file.is_relative_to(root.resolve()) else None


@lru_cache(maxsize=4096)
def _bundled(path: Path) -> Path | None:
    return _inside(BUNDLED, path)


def find_project(start: Project | Path | str | None = None) -> Project:
    """The project at or above `start`. Outside any, the bundled games, writing to ./output."""
    if isinstance(start, Project):
        return start
    here = Path(start or Path.cwd()).resolve()
    if not here.is_dir():
        raise UsageError(f"There is no folder '{start}'.")
    for folder in (here, *here.parents):
        if (folder / "carddb").is_dir():
            return Project(folder, folder / "output")
    return Project(BUNDLED, here / "output")


def shown(path: Path) -> str:
    """A path as messages give it: relative to the current folder when it lies inside."""
    try:
        return path.relative_to(Path.cwd()).as_posix()
    except ValueError:
        return str(path)
