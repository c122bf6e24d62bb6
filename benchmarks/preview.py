"""Time how long a save takes to show on the preview page, and weigh what the server keeps of it.

It uses the Magnamund set in Chromium.
"""

import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil
from measure import CARDWRIGHT, REPOSITORY, Report, options

CARDS = "carddb/magnamund/cards/characters.yaml"
FACE = "layouts/magnamund/faces/character.yaml"
# Seconds from one save's showing to the next save, so that some meet the checks that follow one.
PAUSES = (0.3, 0.7, 1.0, 1.5, 2.5)
# Saves before the memory is watched, by which the caches of a fixed size have filled.
WARM_UP = 150

# Notes the clock once the frame that has the change in it has been painted.
_WATCH = """(what) => {
  const inSight = [...document.querySelectorAll(".tile .picture")].filter(
    (picture) => picture.getBoundingClientRect().top < innerHeight,
  );
  const source = (picture) => picture.querySelector("img").src;
  const before = inSight.map(source);
  const renewed = () => inSight.filter((picture, n) => source(picture) !== before[n]).length;
  const tests = {
    first: () => renewed() > 0,
    all: () => renewed() === inSight.length,
    problem: () => !document.getElementById("problems").hidden,
    mended: () => document.getElementById("problems").hidden,
  };
  const seen = (test) => new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!test()) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(Date.now() / 1000)));
    });
    observer.observe(document.body, {subtree: true, childList: true, attributes: true});
  });
  window.shown = Promise.all(what.map((name) => seen(tests[name])));
  return inSight.length;
}"""


def save(page: Any, file: Path, text: str, *awaited: str) -> list[float]:
    """Save by renaming, as most editors do. The seconds until each of those things is seen."""
    draft = file.with_name(f".{file.name}.new")
    draft.write_text(text, encoding="utf-8")
    page.evaluate(_WATCH, awaited)
    saved = time.time()
    draft.replace(file)
    return [seen - saved for seen in page.evaluate("window.shown")]


def measure(page: Any, server: psutil.Process, root: Path, runs: int, report: Report) -> None:
    cards, face = ((root / name).read_text(encoding="utf-8") for name in (CARDS, FACE))
    times: dict[str, list[float]] = {}
    work: list[float] = []

    def note(name: str, seconds: float) -> None:
        times.setdefault(name, []).append(seconds)

    for run in range(runs):
        pause = PAUSES[run % len(PAUSES)]
        # Every save gives a picture that has never been drawn.
        edited = cards.replace("ep: 25", f"ep: {26 + run}", 1)
        for name, text, awaited in (
            ("a card's new picture", edited, "first"),
            ("a mistake's line", edited.replace("cs: 15", "cs: many", 1), "problem"),
            ("the mistake gone", edited, "mended"),
        ):
            time.sleep(pause)
            spent = sum(server.cpu_times()[:2])
            note(name, *save(page, root / CARDS, text, awaited))
            work.append(sum(server.cpu_times()[:2]) - spent)
    for run in range(runs):
        time.sleep(PAUSES[run % len(PAUSES)])
        mark = f'  - {{shape: ellipse, box: [{10 + run / 4}mm, 20mm, 2mm, 2mm], fill: "#ff0000"}}\n'
        first, every = save(page, root / FACE, face + mark, "first", "all")
        note("a layout's first card", first)
        note(f"a layout's {page.evaluate(_WATCH, [])} cards in sight", every)
    for name, seconds in times.items():
        target = () if "in sight" in name else ("under", 1)
        report.figure(f"{name}, median seconds", statistics.median(seconds), *target)
        report.figure(f"{name}, slowest", max(seconds))
    report.figure("server's CPU for a card file, median", statistics.median(work))
    report.figure("server's CPU for a card file, most", max(work))


def measure_growth(
    page: Any, server: psutil.Process, root: Path, edits: int, report: Report
) -> None:
    """The slope of resident memory, over saves that each give a picture never drawn before."""
    cards, face = ((root / name).read_text(encoding="utf-8") for name in (CARDS, FACE))

    def card_edit(n: int) -> str:
        edited = cards.replace("Ten years to learn", f"Ten{n} years to learn", 1)
        return edited.replace('"#2f7a45"', f'"#2f{n:04x}"', 1)

    def layout_edit(n: int) -> str:
        return f'{face}  - {{shape: ellipse, box: [9mm, 30mm, 2mm, 2mm], fill: "#ff{n:04x}"}}\n'

    for name, file, edit in (("a card", CARDS, card_edit), ("a layout", FACE, layout_edit)):
        kib = []
        for n in range(WARM_UP + edits):
            save(page, root / file, edit(n), "first")
            kib.append(server.memory_info().rss / 1024)
        slope = statistics.linear_regression(range(edits), kib[WARM_UP:]).slope
        report.figure(f"KiB kept for each edit of {name}", slope)
        report.figure(f"MiB after {WARM_UP + edits} of them", kib[-1] / 1024)


def main() -> int:
    parser = options(__doc__, runs=10)
    parser.add_argument("--edits", type=int, default=300, help="saves to weigh; 0 for none")
    given = parser.parse_args()
    report = Report("Preview")
    programs = ("chromium", "chromium-browser", "google-chrome", "chrome")
    if (chromium := next(filter(None, map(shutil.which, programs)), None)) is None:
        report.skipped("from a save to the page", "there is no Chromium on PATH")
        return 0
    from playwright.sync_api import sync_playwright

    with TemporaryDirectory() as folder, sync_playwright() as driver:
        for part in ("carddb/magnamund", "layouts/magnamund", "art", "fonts"):
            shutil.copytree(REPOSITORY / part, Path(folder, part))
        page = driver.chromium.launch(executable_path=chromium).new_page()
        page.set_viewport_size({"width": 1440, "height": 900})
        page.set_default_timeout(120_000)
        command = [str(CARDWRIGHT), "-C", folder, "preview", "--port", "0"]
        started = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            try:
                assert server.stdout
                page.goto(server.stdout.readline().decode())
                page.wait_for_selector(".tile img[src]")
                report.figure(
                    "seconds from the command to the first card", time.perf_counter() - started
                )
                page.wait_for_selector("#status:is(.good, .warning)")
                process = psutil.Process(server.pid)
                if given.runs:
                    measure(page, process, Path(folder), given.runs, report)
                if given.edits > 1:
                    measure_growth(page, process, Path(folder), given.edits, report)
            finally:
                server.terminate()
    return report.code


if __name__ == "__main__":
    sys.exit(main())
