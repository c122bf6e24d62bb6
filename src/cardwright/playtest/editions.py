"""Tell whether two machines would play the same games."""

import hashlib
import sys
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points, version
from importlib.util import find_spec
from pathlib import Path

_PLAYING = ("cards", "decks", "engine", "playtest", "script", "scripting", "sentences", "compiler")


@cache
def edition(engine: str) -> dict[str, str]:
    """Each thing that a result depends on, and which one this process has.

    The source counts too, since rules that are being written change under one version number.
    A script has no `engine`: it travels with the games.
    """
    entry = next(iter(entry_points(group="cardwright.rules", name=engine)), None)
    rules = "none"
    if entry is not None:
        module = import_module(entry.module)
        rules = _checksum(module.__package__ or module.__name__)
    return {
        "Python": f"{sys.version_info.major}.{sys.version_info.minor}",
        "Cardwright": version("cardwright"),
        "Cardwright's source": source_checksum(),
        f"the rules '{engine}'": rules,
    }


@cache
def source_checksum() -> str:
    return _checksum(*(f"cardwright.{room}" for room in _PLAYING))


def _checksum(*modules: str) -> str:
    digest = hashlib.blake2b(digest_size=4)
    for module in filter(None, map(find_spec, modules)):
        folders = module.submodule_search_locations or ()
        files = [file for folder in folders for file in Path(folder).rglob("*.py")]
        for file in sorted(files or [Path(module.origin or "")], key=Path.as_posix):
            digest.update(file.read_bytes().replace(b"\r\n", b"\n"))
    return f"checksum {digest.hexdigest()}"
