import pytest
from browser import browser, page  # noqa: F401

from cardwright import api
from cardwright.project import Project
from cardwright.project.folders import BUNDLED

KITS = ("duel", "deck-builder", "tricks")


@pytest.fixture(scope="session")
def projects(tmp_path_factory):
    """The project of a bundled game or of a kit, by its name. A kit's bot learns only a little."""
    root, made = tmp_path_factory.mktemp("web"), {}

    def project(name):
        if name not in KITS:
            return Project(BUNDLED, root / "output")
        if name not in made:
            made[name] = api.new_project(root / name, kit=name).folder
            with (made[name] / "carddb" / name / "game.yaml").open("a", encoding="utf-8") as file:
                file.write("\nbots: {training_games: 200}\n")
        return Project(made[name], made[name] / "output")

    return project


@pytest.fixture(scope="session")
def exported(projects):
    """The file of `export --to web`, by the game's name."""
    files = {}

    def file(name):
        if name not in files:
            game = api.load_game(name, project=projects(name))
            (files[name],) = api.export_cards(game, "web").files
        return files[name]

    return file
