"""Text files, in whichever encoding an editor saved them."""

import re
from pathlib import Path

from cardwright.problems import InputError, Problem
from cardwright.project import Project, shown

MAX_FILE_BYTES = 4 * 1024 * 1024

_WIDE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_WINDOWS = ("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255")
_EAST_ASIAN = ("cp932", "cp949", "gb18030", "big5")
_SAVE_AS_UTF8 = "Save it as plain text in UTF-8."


def read_text(path: Path) -> str:
    """The file's text, with "\\n" for every line ending. Raises InputError."""
    return decode(read_bytes(path), shown(path))


def read_own_text(project: Project, path: Path) -> str:
    """Like `read_text`, for a file that the project must itself hold."""
    refuse_outside(project, path)
    return read_text(path)


def refuse_outside(project: Project, path: Path) -> None:
    if not project.holds(path):
        message = "This is not a regular file inside the project, so it is not read."
        raise refusal(path, "read", message, "Put a copy of the file here, not a link.")


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    """At most one byte more than the limit, however large the file is."""
    try:
        if path.is_dir():
            raise refusal(path, "read", "This is a folder, not a file.")
        with path.open("rb") as stream:
            return stream.read(limit + 1)
    except FileNotFoundError:
        raise refusal(path, "read", "There is no such file.") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise refusal(path, "read", f"The file cannot be read: {cause}.") from error


def decode(content: bytes, file: str) -> str:
    if len(content) > MAX_FILE_BYTES:
        message = f"The file is larger than the limit of {MAX_FILE_BYTES // 2**20} MiB."
        raise refusal(file, "limit", message, "Split it into several files.")
    encoding = encoding_of(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        message = f"The file is not text, or this line is not in {encoding.upper()} like the rest."
        raise refusal(file, "encoding", message, _SAVE_AS_UTF8, line) from error
    if "\0" in text:
        raise refusal(file, "encoding", "The file is not text.", _SAVE_AS_UTF8)
    # Joining files leaves byte order marks inside; DOS programs end a file with Ctrl-Z.
    return re.sub(r"\r\r?\n|\r", "\n", text.replace("\ufeff", "")).removesuffix("\x1a")


def encoding_of(content: bytes) -> str:
    """UTF-8 for a file that is wholly or mostly so; otherwise, chardet's choice."""
    valid = content.decode("utf-8", "ignore")
    size, wide = len(valid.encode()), b"\0" in content
    if not wide and len(content) - size <= size - len(valid):
        return "utf-8"
    # Imported late, as loading it and its models would add a fifth to a quick command's time.
    from chardet import detect_all

    # Plain words say nothing of the encoding, and would drown the few that do.
    words = b" ".join(word for word in re.split(rb"[\s,;]", content) if not word.isascii())
    guesses = detect_all(
        content if wide else words,
        ignore_threshold=True,
        compat_names=False,
        include_encodings=_WIDE + _WINDOWS + _EAST_ASIAN,
    )
    # One accent fits many code pages, so the commonest has a head start.
    odds = {guess["encoding"]: guess["confidence"] for guess in guesses}
    odds["cp1252"] = odds.get("cp1252", -1) * 2 + 0.015
    return max(odds, key=odds.__getitem__) or "utf-8"


def refusal(
    file: Path | str, rule: str, message: str, fix: str = "", line: int | None = None
) -> InputError:
    name = file if isinstance(file, str) else shown(file)
    return InputError([Problem(name, line, rule, message, fix)])
