"""Fixtures for tests that play the toy game."""

import json
import shutil
from dataclasses import dataclass

import pytest

from cardwright.cli import main
from cardwright.games.loading import load_game
from toy_game import HERE, install


@dataclass
class Run:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


class Toy:
    """A copy of the toy's project, which is also the current folder."""

    def __init__(self, root, capsys):
        self.root = root
        self.folder = root / "carddb" / "toy"
        self.capsys = capsys

    def game(self, **settings):
        return load_game("toy", project=self.root, settings=settings)

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")

    def edit(self, name, old, new):
        text = (self.folder / name).read_text(encoding="utf-8")
        assert old in text
        self.write(name, text.replace(old, new))

    def run(self, command):
        with pytest.raises(SystemExit) as leaving:
            main(command.split())
        return Run(leaving.value.code or 0, *self.capsys.readouterr())


@pytest.fixture
def toy(tmp_path, monkeypatch, capsys):
    install(monkeypatch)
    root = shutil.copytree(HERE / "project", tmp_path / "project")
    monkeypatch.chdir(root)
    return Toy(root, capsys)
