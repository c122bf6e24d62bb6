"""The example plug-in, Raiders, with plain cards and an option that plants bugs in it."""

import sys
from functools import cache
from pathlib import Path

from cardwright.games import loading

HERE = Path(__file__).parent
# With this folder on sys.path the toy is installed, for worker processes too.
SITE = HERE / "site"
EXAMPLE = HERE.parent.parent / "examples" / "raiders"
sys.path.append(str(EXAMPLE))


def install(monkeypatch):
    """Make the toy's rules loadable, even if the installed engines have been listed already."""
    monkeypatch.syspath_prepend(SITE)
    monkeypatch.setattr(loading, "installed_engines", cache(loading.installed_engines.__wrapped__))
