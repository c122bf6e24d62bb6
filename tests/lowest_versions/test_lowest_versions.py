"""The main jobs, with the lowest version that pyproject.toml allows of each dependency."""

import json
import re
import shutil
import subprocess
import sys
import tomllib
import venv
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version
from preview_kit import Client
from starter_kit import REPOSITORY, page_texts, photograph, run, share_of, write_csv

from cardwright.export.targets import TARGETS
from cardwright.press.raster import rasterise

PROJECT = tomllib.loads((REPOSITORY / "pyproject.toml").read_text(encoding="utf-8"))["project"]
EXTRAS = {name: needs for name, needs in PROJECT["optional-dependencies"].items() if name != "dev"}
RED = (255, 0, 0)

pytestmark = pytest.mark.skipif(
    PROJECT["requires-python"] != ">={}.{}".format(*sys.version_info),
    reason="Old releases have wheels only for the lowest Python that Cardwright allows.",
)

# Its workers are processes, which import this file again.
ON_A_CLUSTER = """\
import subprocess, sys
from distributed import LocalCluster

if __name__ == "__main__":
    private = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    private["worker_dashboard_address"] = "127.0.0.1:0"
    with LocalCluster(n_workers=1, threads_per_worker=1, **private) as cluster:
        subprocess.run([*sys.argv[1:], "--cluster", cluster.scheduler_address], check=True)
        assert cluster.scheduler.n_tasks, "The workers played nothing."
"""


def floors():
    found = {}
    for need in map(Requirement, sum(EXTRAS.values(), PROJECT["dependencies"])):
        lowest = [limit.version for limit in need.specifier if limit.operator == ">="]
        assert lowest, f"{need} has no lowest version."
        if not need.marker or need.marker.evaluate():
            found[canonicalize_name(need.name)] = Version(lowest[0])
    return found


def pip(python, *arguments, cwd):
    """This environment's pip, at work in another, which then needs none of its own."""
    return run(sys.executable, "-m", "pip", "--python", python, *arguments, cwd=cwd)


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """What those dependencies need in turn is as constraints.txt pins it."""
    folder = tmp_path_factory.mktemp("lowest")
    venv.create(folder / "venv")
    program = shutil.which("python", path=folder / "venv" / Path(sys.executable).parent.name)
    pinned = re.findall(r"(?m)^([\w.-]+)==(\S+)", (REPOSITORY / "constraints.txt").read_text())
    pins = {canonicalize_name(name): version for name, version in pinned} | floors()
    # Each release of distributed needs the same release of dask.
    del pins["dask"]
    (folder / "pins.txt").write_text("".join(f"{name}=={pins[name]}\n" for name in pins))
    options = ("--no-compile", "--only-binary", ":all:", "--constraint", "pins.txt")
    pip(program, "install", *options, f"{REPOSITORY}[{','.join(EXTRAS)}]", cwd=folder)
    return program


@pytest.fixture(scope="module")
def command(python):
    return shutil.which("cardwright", path=Path(python).parent)


@pytest.fixture(scope="module")
def wildlife(command, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    rows = [["Barn Owl", 3, "**Swoop:** take a card.", "owl.jpg"], ["Otter", 2, "Draw a card.", ""]]
    write_csv(home / "cards.csv", [["Name", "Cost", "Text", "Photo"], *rows])
    photograph(home / "owl.jpg", RED, (1200, 900))
    run(command, "new", "wildlife", "--cards", "cards.csv", cwd=home)
    return home / "wildlife"


def test_each_dependency_is_at_its_lowest(python, tmp_path):
    listed = json.loads(pip(python, "list", "--format", "json", cwd=tmp_path))
    installed = {canonicalize_name(each["name"]): Version(each["version"]) for each in listed}
    assert {name: installed[name] for name in floors()} == floors()


def test_a_spreadsheet_is_printed(command, wildlife):
    run(command, "print", "wildlife", "--mode", "duplex", "-o", "cards.pdf", cwd=wildlife)
    fronts, backs = page_texts(wildlife / "cards.pdf")
    assert "Swoop: take a card." in fronts and "Wildlife" in backs
    assert share_of(rasterise((wildlife / "cards.pdf").read_bytes(), dpi=40), RED) > 0.01


@pytest.mark.parametrize("target", sorted(TARGETS.keys() - {"web"}))
def test_it_is_exported(command, wildlife, target):
    assert "2 cards" in run(command, "export", "wildlife", "--to", target, cwd=wildlife)


def test_a_workbook_starts_a_project(command, wildlife, tmp_path):
    run(command, "export", "wildlife", "--to", "xlsx", "-o", tmp_path, cwd=wildlife)
    pictures = wildlife / "art"
    run(command, "new", "again", "--cards", "wildlife.xlsx", "--pictures", pictures, cwd=tmp_path)
    assert "Barn Owl" in run(command, "cards", "again", cwd=tmp_path / "again")


def test_a_bundled_game_is_built(command, tmp_path):
    run(command, "build", "magnamund", "--paper", "a4", cwd=tmp_path)
    assert "Kai Lord" in " ".join(
        page_texts(tmp_path / "output/magnamund/a4/sommerlund-duplex.pdf")
    )


def test_decks_are_checked(command, tmp_path):
    assert "is legal" in run(command, "deck", "check", "magnamund", "sommerlund", cwd=tmp_path)
    (tmp_path / "slip.txt").write_text("3 Kai Lrod\n")
    check = [command, "deck", "check", "magnamund", "slip.txt"]
    done = subprocess.run(check, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1 and "Kai Lord" in done.stdout + done.stderr


def test_help_and_a_wrong_option_are_told(command, tmp_path):
    assert "--deck" in run(command, "print", "--help", cwd=tmp_path)
    done = subprocess.run([command, "print", "--dekc"], capture_output=True, text=True)
    assert done.returncode == 2 and "--deck" in done.stderr and "Traceback" not in done.stderr


def test_bots_play_the_same_games_here_and_on_a_cluster(python, command, tmp_path):
    playtest = ("playtest", "colossus", "--games", "4")
    run(command, *playtest, cwd=tmp_path)
    assert "<img" in (tmp_path / "output/colossus/playtest/report.html").read_text("utf-8")
    run(command, "export", "colossus", "--to", "web", cwd=tmp_path)
    assert "<script" in (tmp_path / "output/colossus/colossus.html").read_text("utf-8")
    (tmp_path / "on_a_cluster.py").write_text(ON_A_CLUSTER)
    figures = (*playtest, "--no-report", "--json")
    clustered = run(python, "on_a_cluster.py", command, *figures, cwd=tmp_path)
    pinned = run(sys.executable, "-m", "cardwright", *figures, cwd=tmp_path)
    assert json.loads(clustered) == json.loads(pinned)


@contextmanager
def previewing(command, project):
    with subprocess.Popen(
        [command, "preview", "--port", "0"], cwd=project, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = server.stdout.readline().strip()
            port = int(re.search(r":(\d+)", address)[1])
            yield Client(SimpleNamespace(address=address, port=port))
        finally:
            server.terminate()


def test_the_preview_starts_and_follows_an_edit(command, wildlife, tmp_path):
    project = shutil.copytree(wildlife, tmp_path / "wildlife")
    with previewing(command, project) as client:
        assert client.ask("/").status == 200
        client.state("wildlife", until=lambda state: "Otter" in json.dumps(state))
        [sheet] = project.glob("carddb/wildlife/cards/*.csv")
        sheet.write_bytes(sheet.read_bytes().replace(b"Otter", b"Beaver"))
        client.state("wildlife", until=lambda state: "Beaver" in json.dumps(state))
