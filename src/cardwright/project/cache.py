"""Results that take long to work out, stored under all that they depend on.

A cache that is damaged, missing or read-only only costs time.
"""

import hashlib
import json
import os
import pickle
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar

from cardwright.problems import InputError
from cardwright.project.writing import write_atomically

T = TypeVar("T")

# Past these numbers of files, the one that has been unused for longest is removed.
MOST_IN_PROJECT, MOST_COMPILED = 100, 400
_DIGITS = 32
_COMPILING = ("script", "script_loader", "sentences", "compiler")
_PLAYING = ("cards", "decks", "engine", "games", "bots", "playtest", *_COMPILING)


def fingerprint(data: Any) -> str:
    """Of plain data or of bytes. It is the same on every machine."""
    content = data if isinstance(data, bytes) else json.dumps(data).encode()
    return hashlib.sha256(content).hexdigest()[:_DIGITS]


@cache
def checksum_of(*modules: str) -> str:
    """Of the source of those modules or packages."""
    digest = hashlib.blake2b(digest_size=4)
    for module in filter(None, map(find_spec, modules)):
        folders = module.submodule_search_locations or ()
        files = [f for folder in folders for f in Path(folder).rglob("*") if f.suffix in _SOURCE]
        for file in sorted(files or [Path(module.origin or "")], key=Path.as_posix):
            digest.update(file.read_bytes().replace(b"\r\n", b"\n"))
    return f"checksum {digest.hexdigest()}"


_SOURCE = (".py", ".wat")


def source_checksum() -> str:
    """Of all that decides how a game goes."""
    return checksum_of(*(f"cardwright.{room}" for room in _PLAYING))


def cached(folder: Path, inputs: Any, make: Callable[[], Any]) -> Any:
    """What `make` gives, as JSON reads it. The folder is a project's, so it may hold anything."""
    key = fingerprint([source_checksum(), inputs])
    with suppress(ValueError, LookupError, TypeError):
        return json.loads(_read(folder, key))[key]
    text = json.dumps({key: make()})
    _write(folder, key, text.encode(), MOST_IN_PROJECT)
    return json.loads(text)[key]


def compiled(inputs: Any, make: Callable[[], T]) -> T:
    """What `make` gives. Loading it can run code, so it is kept in the user's own cache folder."""
    from platformdirs import user_cache_path

    folder = Path(os.environ.get("CARDWRIGHT_CACHE") or user_cache_path("cardwright", False))
    source = checksum_of(*(f"cardwright.{room}" for room in _COMPILING))
    key = fingerprint([source, sys.version, inputs])
    if content := _read(folder, key):
        found: T = pickle.loads(content)
        return found
    made = make()
    _write(folder, key, pickle.dumps(made), MOST_COMPILED)
    return made


def _read(folder: Path, key: str) -> bytes:
    file, content = folder / f"{key}.cache", b""
    with suppress(OSError, zlib.error):
        # zlib has a checksum of its own.
        content = zlib.decompress(file.read_bytes())
        file.touch()
    return content


def _write(folder: Path, key: str, content: bytes, most: int) -> None:
    with suppress(OSError, InputError):
        write_atomically(folder / f"{key}.cache", zlib.compress(content, 1))
        files = folder.glob("[0-9a-f]" * _DIGITS + ".cache")
        for old in sorted(files, key=lambda each: each.stat().st_mtime)[:-most]:
            old.unlink()
