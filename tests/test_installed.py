"""Cardwright as a user gets it: from a wheel or a git URL, and far from this checkout."""

import re
import shlex
import shutil
import sys

import pytest
from starter_kit import (
    REPOSITORY,
    commands_in,
    duel_sheet,
    page_texts,
    photograph,
    pip_install,
    run,
    share_of,
    write_csv,
)

from cardwright.press.raster import rasterise

# Only the packaged copy says this, so seeing it shows which copy ran.
MARK = "Packaged"
PACKAGED = ("src", "carddb", "layouts", "fonts", "art", "kits")


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    tree = tmp_path_factory.mktemp("tree")
    for name in PACKAGED:
        shutil.copytree(
            REPOSITORY / name, tree / name, ignore=shutil.ignore_patterns("__pycache__")
        )
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(REPOSITORY / name, tree)
    for name, old in (("printing.py", "is ready to print"), ("starting.py", "Made ")):
        file = tree / "src/cardwright/cli" / name
        file.write_bytes(file.read_bytes().replace(old.encode(), f"{MARK} {old}".encode()))
    return tree


@pytest.fixture(scope="module")
def from_wheel(tree, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    # Asked for neither, `build` makes the sdist, and then the wheel from that.
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, tree, cwd=folder)
    assert len(list(folder.glob("*.tar.gz"))) == 1
    return pip_install(next(folder.glob("*.whl")), folder / "installé ici")


@pytest.fixture
def home(tmp_path):
    (folder := tmp_path / "Mes jeux d’été").mkdir()
    return folder


def cardwright(site, *arguments, cwd):
    program = shutil.which("cardwright", path=site / "bin")
    return run(program, *arguments, cwd=cwd, site=site)


def test_the_wheel_builds_a_bundled_game_anywhere(from_wheel, home):
    told = cardwright(from_wheel, "build", "magnamund", "--paper", "a4", cwd=home)
    assert f"{MARK} is ready to print" in told
    output = home / "output/magnamund/a4"
    assert "Kai Lord" in " ".join(page_texts(output / "sommerlund-duplex.pdf"))
    assert {"charts.pdf", "rulebook.pdf", "tokens.pdf"} <= {file.name for file in output.iterdir()}


def test_a_git_url_installs_every_file_and_builds_a_new_game(tree, from_wheel, home, tmp_path):
    repository = shutil.copytree(tree, tmp_path / "repository")
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org")
    for command in ("init", "add .", "commit --no-verify --no-gpg-sign -m Test"):
        run(*git, *command.split(), cwd=repository)
    site = pip_install(f"git+{repository.as_uri()}", tmp_path / "site")

    def files(folder):
        found = (file for file in folder.rglob("*") if "__pycache__" not in file.parts)
        return {file.relative_to(folder) for file in found if file.is_file()}

    assert files(site / "cardwright") == files(from_wheel / "cardwright")
    assert files(site / "cardwright/bundled/carddb") == files(tree / "carddb")
    assert f"{MARK} Made" in cardwright(site, "new", "Drôle de jeu", cwd=home)
    assert f"{MARK} is ready" in cardwright(site, "build", cwd=home / "Drôle de jeu")
    assert (home / "Drôle de jeu/output/drole-de-jeu/letter/first-light-duplex.pdf").is_file()


def test_bots_play_a_sheet_after_two_commands(from_wheel, home):
    write_csv(home / "cards.csv", duel_sheet(20))
    start, go_in, play = map(shlex.split, commands_in("kits.md"))
    told = cardwright(from_wheel, *start[1:], cwd=home)
    assert f"{MARK} Made Skirmish" in told and "every ability on the cards (15 of 15)" in told
    assert " ".join(play) in told
    assert "Skirmish: 200 bot games" in cardwright(from_wheel, *play[1:], cwd=home / go_in[1])


def test_the_tutorial(from_wheel, home):
    page = (REPOSITORY / "docs/tutorial.md").read_text(encoding="utf-8")
    table = re.search(r"^\| Name .*?\n\n", page, re.MULTILINE | re.DOTALL)[0].strip().splitlines()
    headings, _, *rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in table]
    rows += [
        [f"Beetle {n}", "Wood", n % 5, n, "", f"Hide {n} cards.", "", 1] for n in range(10, 37)
    ]
    assert len(rows) == 30
    write_csv(home / "cards.csv", [headings, *rows])
    photos = {"owl.jpg": (255, 0, 0), "IMG_0412.JPG": (0, 255, 0), "field_mouse.jpg": (255, 0, 255)}
    for name, colour in photos.items():
        photograph(home / "photos" / name, colour, (2000, 1500))

    commands, here, told = commands_in("tutorial.md"), home, ""
    assert len(commands) == 3
    for program, *arguments in map(shlex.split, commands):
        if program == "cd":
            here /= arguments[0]
        else:
            assert program == "cardwright"
            told += cardwright(from_wheel, *arguments, cwd=here)
    assert f"{MARK} Made" in told

    # 1 + 2 + 3 + 27 copies, nine to a sheet.
    pages = page_texts(here / "wildlife.pdf")
    assert len(pages) == 8
    fronts, backs = " ".join(pages[::2]), " ".join(pages[1::2])
    assert all(fronts.count(row[0]) == int(row[-1]) for row in rows)
    assert backs.count("Wildlife") >= 33 and "Beetle" not in backs
    first = rasterise((here / "wildlife.pdf").read_bytes(), dpi=40)
    assert all(share_of(first, colour) > 0.02 for colour in photos.values())
