"""Remake images/colossus-cards.jpg: `python docs/colossus_cards.py`."""

from pathlib import Path

from PIL import Image

from cardwright.games.loading import load_game
from cardwright.layout import Designer
from cardwright.press.pdf import pdf_bytes
from cardwright.press.raster import rasterise

DOCS = Path(__file__).resolve().parent
SHOWN = ("karrow", "dawn-diamond", "mother-tally", "riptide")
GAP = 8


def main() -> None:
    game = load_game("colossus", project=DOCS.parent)
    designer, cards = Designer(game), [game.cards[key] for key in SHOWN]
    pdf = pdf_bytes([*map(designer.face, cards), designer.back(cards[-1])])
    images = [rasterise(pdf, page, dpi=240).reduce(2) for page in range(len(cards) + 1)]
    width, height = images[0].size
    row = Image.new("RGB", (len(images) * (width + GAP) - GAP, height), "white")
    for place, image in enumerate(images):
        row.paste(image, (place * (width + GAP), 0))
    row.save(DOCS / "images/colossus-cards.jpg", quality=85, optimize=True)


if __name__ == "__main__":
    main()
