"""Remake images/warlords-cards.jpg: python docs/warlords_cards.py"""

from pathlib import Path

from PIL import Image

from cardwright.games.loading import load_game
from cardwright.layout import Designer
from cardwright.press.pdf import pdf_bytes
from cardwright.press.raster import rasterise

UPRIGHT = (
    "marshal-ysolde-varn",
    "morwen-the-unburied",
    "barrow-levy",
    "knife-in-the-dark",
    "heartwood-bow",
    "the-long-usurpation",
)
SIDEWAYS = ("anvilgate", "the-winter-palace", "the-vacant-court")
GAP = 8


def main() -> None:
    game = load_game("warlords")
    designer = Designer(game)
    pdf = pdf_bytes([designer.face(game.cards[each]) for each in (*UPRIGHT, *SIDEWAYS)])
    cards = [rasterise(pdf, page, 100) for page in range(len(UPRIGHT + SIDEWAYS))]
    width, height = cards[0].size
    across = 3 * (width + GAP)
    sheet = Image.new("RGB", (across + height, 3 * width + 2 * GAP), "white")
    top = (sheet.height - 2 * height - GAP) // 2
    for place, card in enumerate(cards[: len(UPRIGHT)]):
        sheet.paste(card, (place % 3 * (width + GAP), top + place // 3 * (height + GAP)))
    for place, card in enumerate(cards[len(UPRIGHT) :]):
        sheet.paste(card.rotate(-90, expand=True), (across, place * (width + GAP)))
    sheet.save(Path(__file__).parent / "images" / "warlords-cards.jpg", quality=80, optimize=True)


if __name__ == "__main__":
    main()
