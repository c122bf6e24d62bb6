"""Write a file so that it is either whole or untouched, and never over somebody's work."""

import hashlib
import os
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cardwright.problems import InputError, Problem
from cardwright.project.folders import shown

# In a text, `with_checksum` fills this in.
CHECKSUM = "checksum " + "0" * 20
_CHECKSUM = re.compile(rb"checksum [0-9a-f]{20}")


def write_atomically(path: Path, content: bytes) -> None:
    draft = path.parent / f".{path.name}.{os.getpid()}.part"
    try:
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            # Made afresh, as a link of that name would lead the writing elsewhere.
            draft.unlink(missing_ok=True)
            with draft.open("xb") as stream:
                stream.write(content)
            draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns the system's refusal into an InputError about `path`."""
    try:
        yield
    except OSError as error:
        message = f"The file cannot be written: {error.strerror or error}."
        fix = "Close any program that has it open, free some space, or write it elsewhere."
        raise InputError([Problem(shown(path), None, "write", message, fix)]) from error


def not_replaced(file: Path, cause: str = "") -> Problem:
    """The one rule: a file is replaced only if Cardwright wrote it and nobody has changed it."""
    cause = cause or "Cardwright did not write this file, or it has been changed since"
    fix = "Move it away, write somewhere else, or add --force to replace it."
    return Problem(shown(file), None, "overwrite", f"{cause}, so it is not overwritten.", fix)


def holds_work(file: Path, is_untouched: Callable[[bytes], bool]) -> bool:
    """Whether anything would be lost with `file`. `is_untouched` knows Cardwright's own."""
    with writing(file):
        if not file.is_file():
            return file.exists()
        content = file.read_bytes()
    return bool(content) and not is_untouched(content)


def with_checksum(text: bytes) -> bytes:
    """A text that can show, wherever it is moved, that nobody has changed it."""
    # Git may change the line endings.
    digest = hashlib.sha256(text.replace(b"\r\n", b"\n")).hexdigest()[:20]
    return text.replace(CHECKSUM.encode(), f"checksum {digest}".encode(), 1)


def checksum_holds(text: bytes) -> bool | None:
    """None for a text that has no checksum."""
    blank, found = _CHECKSUM.subn(CHECKSUM.encode(), text, count=1)
    return with_checksum(blank) == text if found else None


def on_any_disk(name: str) -> str:
    """Equal for two names that some disk takes for the same."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).upper().casefold())
