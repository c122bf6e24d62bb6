"""PDF objects from plain Python values, on ReportLab's document layer.

Its canvas cannot set shaped glyphs with their text, and loses gradients and opacity inside
forms, so pages are written one level below it.
"""

import hashlib
import re
import zlib
from collections.abc import Mapping
from typing import Any

from reportlab.pdfbase import pdfdoc

# A reference to an object of the file.
Ref = str
# Twice as quick as zlib's usual level, for a file a few percent larger.
_EFFORT = 4
_STREAM = re.compile(rb"/Length (\d+)>>\nstream\n")


def number(value: float, decimals: int = 3) -> str:
    text = f"{value:.{decimals}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def numbers(*values: float, decimals: int = 3) -> str:
    return " ".join([number(value, decimals) for value in values])


def string(text: str) -> str:
    """Any text as a PDF string. Hexadecimal needs no escapes."""
    return f"<feff{utf16(text)}>"


def utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex()


class _Dictionary(pdfdoc.PDFObject):
    """On one line. ReportLab's own takes several times as long, and a deck has thousands."""

    def __init__(self, entries: Mapping[str, Any]) -> None:
        self.syntax = _syntax(entries)

    def format(self, document: Any) -> bytes:
        return self.syntax.encode("ascii")


class _Stream(_Dictionary):
    def __init__(self, entries: Mapping[str, Any], content: bytes) -> None:
        super().__init__({**entries, "Length": len(content)})
        self.content = content

    def format(self, document: Any) -> bytes:
        # Let go, or a large file would be in memory once more.
        content, self.content = self.content, b""
        return b"%b\nstream\n%b\nendstream" % (super().format(document), content)


class PdfFile:
    """In the values given to it, a `str` is PDF syntax, such as `/Name`."""

    def __init__(self, version: tuple[int, int] = (1, 7)) -> None:
        document: Any = pdfdoc.PDFDocument(invariant=1, pdfVersion=version)
        # The file's ID comes from its content alone; ReportLab would stir in SOURCE_DATE_EPOCH.
        document.signature = hashlib.md5(usedforsecurity=False)
        self._document = document
        self._unfilled: dict[Ref, _Dictionary] = {}

    def add(self, entries: Mapping[str, Any]) -> Ref:
        return self._reference(_Dictionary(entries))

    def reserve(self) -> Ref:
        """A dictionary that others can point to before `fill` gives its entries."""
        reference = self._reference(dictionary := _Dictionary({}))
        self._unfilled[reference] = dictionary
        return reference

    def fill(self, reference: Ref, entries: Mapping[str, Any]) -> None:
        self._unfilled.pop(reference).syntax = _syntax(entries)

    def add_stream(self, content: bytes, entries: Mapping[str, Any] = {}) -> Ref:
        """Compressed, unless `entries` names the filter that it is already in."""
        if "Filter" not in entries:
            content = zlib.compress(content, _EFFORT)
            entries = {**entries, "Filter": "/FlateDecode"}
        self._document.signature.update(content)
        return self._reference(_Stream(entries, content))

    def finish(self, catalog: Mapping[str, Any], info: Mapping[str, Any]) -> bytes:
        self._document.Catalog, self._document.info = _Dictionary(catalog), _Dictionary(info)
        return bytes(self._document.format())

    def _reference(self, thing: _Dictionary) -> Ref:
        written: bytes = self._document.Reference(thing).format(self._document)
        return written.decode("ascii")


def is_as_written(pdf: bytes) -> bool:
    """Whether `PdfFile` wrote this, and no other program has saved it since.

    Its ID is the hash of its streams. Whatever adds so much as a note writes a trailer of its own.
    """
    trailer = pdf[pdf.rfind(b"\ntrailer") :]
    if b"% ReportLab" not in trailer or trailer.partition(b"%%EOF")[2].strip():
        return False
    signature, at = hashlib.md5(usedforsecurity=False), 0
    while stream := _STREAM.search(pdf, at):
        at = stream.end() + int(stream[1][:18])
        signature.update(pdf[stream.end() : at])
    return signature.hexdigest().encode() in trailer


def _syntax(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, int | float):
        return number(value, 4)
    if isinstance(value, list | tuple):
        return f"[{' '.join(map(_syntax, value))}]"
    return f"<<{' '.join([f'/{key} {_syntax(entry)}' for key, entry in value.items()])}>>"
