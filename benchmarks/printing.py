"""Print 1,080 different characters from YAML, beside a bare ReportLab script and protograf."""

import csv
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from measure import (
    CARDWRIGHT,
    Command,
    Report,
    find_python,
    median,
    options,
    peer_environment,
    run,
    side_by_side,
)
from printing_work import GAME, make_work

CARDS, SCENES = 1080, 10_000
PEERS = Path(__file__).resolve().parent / "printing_peers"
PROTOGRAF, PROTOGRAFS_PYTHON = "protograf==0.6.0", "3.13"
OURS, FLOOR, TENFOLD = "Cardwright", "the floor", "Cardwright, ten times the cards"


def main() -> int:
    parser = options(__doc__, runs=3)
    parser.add_argument("--no-tenfold", action="store_true", help="leave out the two large sets")
    given = parser.parse_args()
    report = Report(f"Printing {CARDS:,} cards")
    with TemporaryDirectory() as folder:
        usual, tenfold = Path(folder, "usual"), Path(folder, "tenfold")
        pictures = sum(file.stat().st_size for file in make_work(usual, CARDS))
        commands = {FLOOR: [sys.executable, PEERS / "floor.py"], OURS: _printing(usual)}
        for command in commands.values():
            run(command, cwd=usual)
        if not given.no_tenfold:
            make_work(tenfold, 10 * CARDS)
            commands[TENFOLD] = _printing(tenfold)
        runs = side_by_side(commands, given.runs, cwd=usual, warm_up=False)
        _confirm(usual / "floor.pdf")
        _confirm(usual / "cardwright.pdf")
        report.runs(runs)
        ours, size = runs[OURS], (usual / "cardwright.pdf").stat().st_size
        report.figure("CPU time / the floor's", ours.cpu / runs[FLOOR].cpu, "at most", 4)
        report.figure("Peak memory, MiB", ours.mib, "under", 250)
        report.figure("The PDF, MB", size / 1e6)
        report.figure("The PDF's size / its pictures'", size / pictures, "at most", 2)
        if TENFOLD in runs:
            _confirm(tenfold / "cardwright.pdf")
            report.figure("Ten times the cards, in CPU", runs[TENFOLD].cpu / ours.cpu)
            ratio = runs[TENFOLD].seconds / ours.seconds
            report.figure("Ten times the cards, in time", ratio, "at most", 12)
            make_work(drawn := Path(folder, "drawn"), SCENES, scenes=True)
            report.runs({f"{SCENES:,} cards with drawn scenes": (one := run(_printing(drawn)))})
            report.figure("Their peak memory, MB", one.mib * 2**20 / 1e6, "under", 450)
        if not given.no_peers:
            _beside_protograf(report, usual)
    return report.code


def _printing(project: Path) -> Command:
    pdf = project / "cardwright.pdf"
    return [CARDWRIGHT, "-C", project, "print", GAME, "--paper", "a4", "-o", pdf]


def _beside_protograf(report: Report, folder: Path) -> None:
    """One run, as it takes over a minute, between two of ours."""
    if not (python := find_python(PROTOGRAFS_PYTHON)):
        report.skipped("protograf", f"it needs python{PROTOGRAFS_PYTHON} on the path")
        return
    with peer_environment(PROTOGRAF, python=python) as own:
        before = run(_printing(folder))
        peer = run([own, PEERS / "with_protograf.py"], cwd=folder)
        ours = median([before, run(_printing(folder))])
    _confirm(folder / "protograf.pdf")
    report.runs({PROTOGRAF.replace("==", " "): peer, f"{OURS}, before and after it": ours})
    report.figure("Times as fast as protograf, in CPU", peer.cpu / ours.cpu)
    report.figure(
        "Times as fast as protograf, in time", peer.seconds / ours.seconds, "at least", 15
    )


def _confirm(pdf: Path) -> None:
    """That the work was done: nine cards and pictures to a page, and the last card's words."""
    with pdf.with_name("cards.csv").open(encoding="utf-8", newline="") as stream:
        cards = list(csv.DictReader(stream))
    with pypdfium2.PdfDocument(pdf) as document:
        pages = len(document)
        last = document[pages - 1]
        printed = "".join(last.get_textpage().get_text_range().split())
        pictures = sum(isinstance(one, pypdfium2.PdfImage) for one in last.get_objects())
    words = ("".join(cards[-1][field].split()) for field in ("name", "rules", "story"))
    if (pages * 9, pictures) != (len(cards), 9) or not all(text in printed for text in words):
        sys.exit(f"{pdf.name} does not hold the {len(cards):,} cards.")


if __name__ == "__main__":
    sys.exit(main())
