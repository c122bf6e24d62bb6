"""Put a new project's files in place: all of them or none, and never over another."""

import filecmp
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from cardwright.problems import InputError, Problem
from cardwright.project import Project, shown

# By path within the project: a text, its bytes, or the file to copy.
Files = dict[str, str | bytes | Path]

_ELSEWHERE = "Nothing was written. Choose another folder, or move this away."


def refuse_taken(folder: Path, game: str) -> None:
    """Another game's files must not mix with the new one's, even where their names differ."""
    for taken in (folder / "carddb" / game, folder / "layouts" / game):
        if taken.exists() or taken.is_symlink():
            raise _refusal(taken, "This exists already, and is never overwritten.")


def write_new(
    folder: Path, files: Mapping[str, str | bytes | Path], then: Callable[[], None] | None = None
) -> None:
    """Raises InputError, having taken back all that it wrote. So it does if `then` fails."""
    made: list[Path] = []
    target = folder
    try:
        # A game exists once its game.yaml does, so even a power cut leaves no half of one.
        for name in sorted(files, key=lambda name: name.endswith("/game.yaml")):
            target, content = folder / name, files[name]
            if not target.parent.resolve().is_relative_to(folder.resolve()):
                raise _refusal(target, "A link on the way to this file leads out of the project.")
            if isinstance(content, Path) and _same(content, target):
                continue
            _make_folder(target.parent, made)
            with target.open("xb") as stream:
                made.append(target)
                if isinstance(content, Path):
                    with content.open("rb") as source:
                        shutil.copyfileobj(source, stream)
                else:
                    stream.write(content.encode() if isinstance(content, str) else content)
        if then:
            then()
    except BaseException as error:
        for path in reversed(made):
            with suppress(OSError):
                (path.rmdir if path.is_dir() else path.unlink)()
        if not isinstance(error, OSError):
            raise
        place = Path(error.filename or target)
        if isinstance(error, FileExistsError):
            raise _refusal(place, "This exists already, and is never overwritten.") from error
        raise _refusal(place, f"The project cannot be made: {error.strerror}.") from error


@contextmanager
def trial_project(files: Files) -> Iterator[Project]:
    """One that is thrown away afterwards."""
    with TemporaryDirectory(prefix="cardwright-") as folder:
        root = Path(folder).resolve()
        write_new(root, files)
        yield Project(root, root / "output")


def tree(source: Path, under: str) -> Files:
    """Every file in a folder, to be copied."""
    return {
        f"{under}/{file.relative_to(source).as_posix()}": file
        for file in sorted(source.rglob("[!.]*"))
        if file.is_file()
    }


def _same(source: Path, target: Path) -> bool:
    return target.is_file() and filecmp.cmp(source, target, shallow=False)


def _make_folder(folder: Path, made: list[Path]) -> None:
    if not folder.is_dir():
        _make_folder(folder.parent, made)
        folder.mkdir()
        made.append(folder)


def _refusal(path: Path, message: str) -> InputError:
    return InputError([Problem(shown(path), None, "overwrite", message, _ELSEWHERE)])
