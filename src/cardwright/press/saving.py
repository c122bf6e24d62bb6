"""Where PDFs may be written, and clearing away those that a build no longer makes."""

import re
import unicodedata
from pathlib import Path

from cardwright.press.objects import is_as_written
from cardwright.problems import InputError, Problem
from cardwright.project import Project, shown
from cardwright.project.output_folder import Files, OutputFolder
from cardwright.project.writing import holds_work, not_replaced, write_atomically, writing

_RECORD = ".built.json"
_PICTURES = (".png", ".jpg", ".jpeg", ".svg")


def file_stem(name: str) -> str:
    words = re.sub(r"[\W_]+", "-", unicodedata.normalize("NFC", name).lower())
    return words[:60].strip("-") or "deck"


def destination(project: Project, usual: str, given: Path | str | None = None) -> Path:
    """The file asked for, else `usual` under output/. Raises InputError if no PDF belongs there."""
    if given is None:
        file = project.output / usual
        if not file.parent.resolve().is_relative_to(project.output.parent.resolve()):
            message = "A link on the way to this file leads out of the project."
            raise _refusal(file, message, "Put a plain folder in its place.")
    else:
        file = Path(given).absolute()
        if str(given).endswith(("/", "\\")) or file.is_dir():
            file /= Path(usual).name
        elif file.suffix.lower() in _PICTURES:
            fix = "End the name in .pdf, or use `cardwright export --to png` for pictures."
            raise _refusal(file, f"This would be a PDF with the ending {file.suffix}.", fix)
    with writing(file):
        if file.exists() and not (file.is_file() and _holds_pdf(file)):
            message = "This exists and is not a PDF, so it is not overwritten."
            raise _refusal(file, message, "Choose another name, or move it away.")
    return file


def save_pdf(file: Path, pdf: bytes, *, force: bool = False) -> None:
    if not force and holds_work(file, is_as_written):
        raise InputError([not_replaced(file)])
    write_atomically(file, pdf)


def save_build(
    project: Project, game: str, files: Files, *, force: bool = False, series: str = "build"
) -> list[Problem]:
    """Write these under output/<game>/. A stale sheet beside them would get printed by mistake.

    Each language is a `series` of its own, which leaves the others' files alone.
    """
    folder = OutputFolder(
        project.output_path(game),
        _RECORD,
        series,
        is_untouched=lambda file: not holds_work(file, is_as_written),
    )
    return folder.save(files, force=force)[1]


def _holds_pdf(file: Path) -> bool:
    """An empty file counts: there is nothing in it to lose."""
    with file.open("rb") as stream:
        return stream.read(5) in (b"%PDF-", b"")


def _refusal(file: Path, message: str, fix: str) -> InputError:
    return InputError([Problem(shown(file), None, "write", message, fix)])
