"""For tests that start projects, or install packages, as a user would."""

import csv
import os
import re
import subprocess
import sys
from pathlib import Path

import pypdfium2
from PIL import Image

REPOSITORY = Path(__file__).parent.parent


def write_csv(file, rows, encoding="utf-8", **dialect):
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("w", newline="", encoding=encoding) as stream:
        csv.writer(stream, **dialect).writerows(rows)
    return file


def photograph(file, colour, size=(640, 480)):
    file.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, colour).save(file)


def snapshot(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def page_texts(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def share_of(image, colour):
    """How much of the image is nearly that colour."""
    small = image.convert("RGB").resize((100, 140), Image.Resampling.NEAREST)
    near = (
        count
        for count, pixel in small.getcolors(14_000)
        if all(abs(a - b) < 12 for a, b in zip(pixel, colour, strict=True))
    )
    return sum(near) / 14_000


def commands_in(page):
    """The lines of the first shell block on a page of the manual."""
    text = (REPOSITORY / "docs" / page).read_text(encoding="utf-8")
    return re.search(r"```sh\n(.*?)```", text, re.DOTALL)[1].splitlines()


def run(*command, cwd, site=None):
    environment = {key: value for key, value in os.environ.items() if not key.startswith("GIT_")}
    environment |= {"PYTHONIOENCODING": "utf-8", **({"PYTHONPATH": str(site)} if site else {})}
    done = subprocess.run(
        list(map(str, command)), cwd=cwd, env=environment, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def pip_install(what, site):
    offline = ("--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check")
    pip = (sys.executable, "-m", "pip", "install", "--no-cache-dir", "--no-compile", *offline)
    run(*pip, "--target", site, what, cwd=site.parent)
    return site


def duel_sheet(count):
    """Headings, then creatures with a spell after every three."""
    texts = ["", "Flying", "When this enters play, draw a card.", "Deal 2 damage to any target."]
    rows = [["Name", "Type", "Cost", "Attack", "Health", "Text"]]
    for n in range(count):
        stats = (
            ["spell", n % 5, "", ""] if n % 4 == 3 else ["Creature", n % 5, 1 + n % 3, 1 + n % 4]
        )
        rows.append([f"Card {n + 1}", *stats, texts[n % 4]])
    return rows
