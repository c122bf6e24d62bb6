"""Tell whether two machines would play the same games."""

import sys
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points, version

from cardwright.project.cache import checksum_of, source_checksum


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
        rules = checksum_of(module.__package__ or module.__name__)
    return {
        "Python": f"{sys.version_info.major}.{sys.version_info.minor}",
        "Cardwright": version("cardwright"),
        "Cardwright's source": source_checksum(),
        f"the rules '{engine}'": rules,
    }
