"""Replace a project's copies of files, all of them or none, and never lose an edited one."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from cardwright.problems import InputError, Problem
from cardwright.project import Project, shown, write_atomically
from cardwright.project.writing import writing
from cardwright.starter.sources import Source, digest, told

KEPT = "before-pull"


@dataclass
class Copies:
    """Nothing is written until `write`. In `planned`, None stands for a file that goes."""

    project: Project
    force: bool
    planned: dict[Path, bytes | None] = field(default_factory=dict)
    refusals: list[Problem] = field(default_factory=list)

    def give_up(
        self, copy: Path, was: Source | None, new: Source, game: str, lines: list[str]
    ) -> bool:
        """Whether the copy may make way for `new`. Adds to `lines` what the user must know."""
        held = digest(copy.read_bytes()) if self.project.holds(copy) else new.digest
        if held in (new.digest, was and was.digest):
            return True
        source = told(new.origin)
        if was and was.digest == new.digest:
            lines.append(f"{shown(copy)} was edited here, and is left so: {source} is unchanged.")
        elif self.force:
            lines.append(f"The {shown(copy)} that you had is kept as {self.keep(copy, game)}.")
            return True
        else:
            message = f"This was edited here, and {source} has changed too."
            if not was:
                message = f"This differs from {source}, and may hold edits that were made here."
            fix = f"Nothing was changed. --force replaces it, and keeps it in {KEPT}/{game}/."
            self.refusals.append(Problem(shown(copy), None, "overwrite", message, fix))
        return False

    def keep(self, copy: Path, game: str) -> str:
        names = (f"{copy.stem}{f'-{n}' * (n > 1)}{copy.suffix}" for n in count(1))
        places = (self.project.root / KEPT / game / name for name in names)
        place = next(one for one in places if not one.exists() and one not in self.planned)
        self.planned[place] = copy.read_bytes()
        return shown(place)

    def put(self, file: Path, content: bytes) -> bool:
        """Whether that changes the file."""
        if differs := not (self.project.holds(file) and file.read_bytes() == content):
            self.planned[file] = content
        return differs

    def write(self) -> None:
        """Raises InputError, having taken back all that it wrote."""
        message, fix = "A link on the way to this leads out of the project.", "Remove the link."
        outside = [file for file in self.planned if not self.project.contains(file)]
        self.refusals += [Problem(shown(file), None, "write", message, fix) for file in outside]
        if self.refusals:
            raise InputError(dict.fromkeys(self.refusals))
        before: list[tuple[Path, bytes | None]] = []
        try:
            for file, content in self.planned.items():
                with writing(file):
                    before.append((file, file.read_bytes() if file.exists() else None))
                    _set(file, content)
        except BaseException:
            _restore(reversed(before))
            raise


def _restore(files: Iterable[tuple[Path, bytes | None]]) -> None:
    for file, content in files:
        with suppress(InputError, OSError):
            _set(file, content)


def _set(file: Path, content: bytes | None) -> None:
    if content is None:
        file.unlink(missing_ok=True)
    else:
        write_atomically(file, content)
