"""The XML inside a workbook, within fixed limits."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring, tostring

from cardwright.documents.text import read_bytes, refusal

MAX_WORKBOOK_BYTES = 64 * 2**20
MAX_UNPACKED_BYTES = 32 * 2**20
MAX_TAGS_AND_ATTRIBUTES = 1_500_000
MAX_PARTS = 10_000

_SMALLER = "Copy only the cards to a new file, or split it into several."
_DAMAGE = (
    zipfile.BadZipFile, zlib.error, SyntaxError, EOFError, LookupError, ValueError,
    ArithmeticError, RuntimeError, OSError, TypeError, AttributeError,
)  # fmt: skip
# openpyxl knows no "Strict" workbooks, and drops the capital escape that keeps _x0041_ as text.
_RESPELLED = {
    b"purl.oclc.org/ooxml/spreadsheetml/": b"schemas.openxmlformats.org/spreadsheetml/2006/",
    b"purl.oclc.org/ooxml/officeDocument/": b"schemas.openxmlformats.org/officeDocument/2006/",
    b"_x005F_": b"_x005f_",
}


class Archive:
    def __init__(self, path: Path, files: zipfile.ZipFile) -> None:
        self._path = path
        self._files = files
        self._parts = {part.filename.replace("\\", "/").lower(): part for part in files.infolist()}
        self._bytes = self._markup = 0
        self._read: dict[str, bytes] = {}

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def xml(self, name: str, *only: str) -> Element:
        """The part, or only the named elements of it."""
        part = self._parts[name.lower()]
        self._bytes += part.file_size
        if self._bytes > MAX_UNPACKED_BYTES:
            message = f"The sheets unpack to more than the limit of {MAX_UNPACKED_BYTES >> 20} MiB."
            raise refusal(self._path, "limit", message, _SMALLER)
        # Only these two can be unpacked a little at a time, should the stated size be a lie.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("an unknown compression")
        with self._files.open(part) as stream:
            content = stream.read(part.file_size + 1)
        self._markup += content.count(b"<") + content.count(b"=")
        if self._markup > MAX_TAGS_AND_ATTRIBUTES:
            limit = f"{MAX_TAGS_AND_ATTRIBUTES:,} XML tags and attributes"
            message = f"The sheets have more than the limit of {limit}."
            raise refusal(self._path, "limit", message, _SMALLER)
        # No spreadsheet program writes one, and its entities could grow without end.
        if b"<!DOCTYPE" in content.replace(b"\0", b""):
            raise ValueError("a document type")
        for old, new in _RESPELLED.items():
            content = content.replace(old, new)
        root = fromstring(content)
        if only:
            root[:] = [each for each in root if each.tag.rpartition("}")[2] in only]
        self._read[name] = tostring(root) if only else content
        return root

    def copy(self) -> io.BytesIO:
        """An archive of only what was read, and so is within the limits."""
        with zipfile.ZipFile(copy := io.BytesIO(), "w") as files:
            for name, content in self._read.items():
                files.writestr(name, content)
        return copy


@contextmanager
def opened(path: Path) -> Iterator[Archive]:
    """Whatever goes wrong in reading it becomes an InputError."""
    content = read_bytes(path, MAX_WORKBOOK_BYTES)
    if len(content) > MAX_WORKBOOK_BYTES:
        message = f"The file is larger than the limit of {MAX_WORKBOOK_BYTES >> 20} MiB."
        raise refusal(path, "limit", message, "Take its pictures out, and put them in art/.")
    if content.count(b"PK\x01\x02") > MAX_PARTS:
        message = f"The workbook has more than the limit of {MAX_PARTS:,} parts."
        raise refusal(path, "limit", message, _SMALLER)
    kind = path.suffix.lower()
    fix = f"Open it in a spreadsheet program, and save it as {kind}."
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        message = "This workbook has a password, or is in the old .xls format."
        raise refusal(path, "spreadsheet", message, f"{fix[:-1]} without a password.")
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as files:
            yield Archive(path, files)
    except _DAMAGE as error:
        message = f"This file is damaged, has a password, or is not an {kind} workbook."
        raise refusal(path, "spreadsheet", message, fix) from error
