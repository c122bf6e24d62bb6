import os

import pytest
from browser import browser  # noqa: F401
from preview_kit import Pond, serving
from toy_game import EXAMPLE, HERE, SITE, install


@pytest.fixture
def pond(tmp_path, monkeypatch):
    install(monkeypatch)
    # For the jobs' processes.
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(str, (SITE, HERE.parent, EXAMPLE))))
    monkeypatch.chdir(tmp_path)
    return Pond(tmp_path / "project")


@pytest.fixture
def client(pond):
    with serving(pond.project) as client:
        yield client
