"""Remake the pictures in printing.md: `python docs/printing_pages.py`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from cardwright.api.building import build_game
from cardwright.api.printing import print_calibration, print_cards
from cardwright.decks.files import load_deck
from cardwright.games.loading import load_game
from cardwright.press.raster import rasterise
from cardwright.project import Project

DOCS = Path(__file__).resolve().parent
GAP, TABLE = 8, "#8d9096"


def page(file: Path, number: int, width: int) -> Image.Image:
    """Drawn large and then reduced, or hairlines would come out too heavy."""
    image = rasterise(file.read_bytes(), number, dpi=130)
    return image.resize((width, round(width * image.height / image.width)), Image.LANCZOS)


def save(name: str, rows: list[list[tuple[Path, int]]], width: int) -> None:
    images = [[page(file, number, width) for file, number in row] for row in rows]
    across, down = width + GAP, images[0][0].height + GAP
    sheet = Image.new("RGB", (len(rows[0]) * across + GAP, len(rows) * down + GAP), TABLE)
    for y, row in enumerate(images):
        for x, image in enumerate(row):
            sheet.paste(image, (GAP + x * across, GAP + y * down))
    sheet.save(DOCS / "images" / f"printing-{name}.jpg", quality=76, optimize=True)


def main() -> None:
    sheets, charts, kit = [], [], []
    with TemporaryDirectory() as scratch:
        for theme in ("colour", "low-ink"):
            project = Project(DOCS.parent, Path(scratch, theme))
            settings = {"paper": "a4", "theme": theme, "mode": "duplex"}
            built = build_game("magnamund", project=project, settings=settings)
            files = {file.path.stem: file for file in built.files}
            game = load_game("magnamund", project=project)
            deck = load_deck(game, "sommerlund")
            fronts, folded = (
                print_cards(game, deck=deck, settings=settings | more).file
                for more in (
                    {"mode": "fronts", "bleed": "1mm", "gap": "1mm"},
                    {"mode": "gutterfold"},
                )
            )
            duplex = files["sommerlund-duplex"]
            last = [(duplex.path, duplex.pages - 2), (duplex.path, duplex.pages - 1)]
            sheets.append([(fronts, 2), *last, (folded, 1)])
            charts.append([(files["charts"].path, n) for n in range(files["charts"].pages)])
            pages = [("rulebook", 0), ("rulebook", 1), ("tokens", 0), ("tuck-boxes", 0)]
            kit.append([(files[name].path, number) for name, number in pages])
        for name, rows in (("sheets", sheets), ("charts", charts), ("kit", kit)):
            save(name, rows, 290)
        calibration = print_calibration(game).file
        save("calibration", [[(calibration, 0), (calibration, 1)]], 400)


if __name__ == "__main__":
    main()
