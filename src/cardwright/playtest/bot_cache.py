"""Results that take long to work out, stored under all that they depend on."""

import hashlib
import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardwright.playtest.editions import source_checksum
from cardwright.problems import InputError
from cardwright.project import write_atomically

MOST_FILES = 100
_DIGITS = 32


def fingerprint(data: Any) -> str:
    """Of plain data or of bytes. It is the same on every machine."""
    content = data if isinstance(data, bytes) else json.dumps(data).encode()
    return hashlib.sha256(content).hexdigest()[:_DIGITS]


def cached(folder: Path, inputs: Any, make: Callable[[], Any]) -> Any:
    """What `make` gives, as JSON reads it. A cache that is damaged or read-only only costs time."""
    key = fingerprint([source_checksum(), inputs])
    file = folder / f"{key}.cache"
    # zlib has a checksum of its own.
    with suppress(OSError, zlib.error, ValueError, LookupError, TypeError):
        found = json.loads(zlib.decompress(file.read_bytes()))[key]
        with suppress(OSError):
            file.touch()
        return found
    text = json.dumps({key: make()})
    with suppress(OSError, InputError):
        write_atomically(file, zlib.compress(text.encode(), 1))
        files = folder.glob("[0-9a-f]" * _DIGITS + ".cache")
        for old in sorted(files, key=lambda each: each.stat().st_mtime)[:-MOST_FILES]:
            old.unlink()
    return json.loads(text)[key]
