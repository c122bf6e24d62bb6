"""Remake the README's pictures: `python docs/readme_cards.py`."""

from pathlib import Path

from PIL import Image, ImageDraw

from cardwright import api
from cardwright.press.card_sides import CardSides
from cardwright.press.raster import Shot, rasterise_sides

DOCS = Path(__file__).resolve().parent
PICTURES = {
    "cards": {"magnamund": ["lone-wolf", "giak", "sommerswerd", "guard-tower", "holmgard"]},
}
# Drawn at twice the size and then reduced, for smooth corners and hairlines.
DPI, CARD, GAP, CORNER = 260, (650, 910), 28, 30


def save(name: str, games: dict[str, list[str]]) -> None:
    shots = []
    for game, cards in games.items():
        shop = CardSides(api.load_game(game, project=DOCS.parent))
        shots += [Shot(shop.face(card), CARD) for card in cards]
    step = CARD[0] + GAP
    row = Image.new("RGB", (len(shots) * step + GAP, CARD[1] + 2 * GAP), "#23262d")
    cut = Image.new("L", CARD)
    ImageDraw.Draw(cut).rounded_rectangle((0, 0, *CARD), CORNER, fill=255)
    for place, face in enumerate(rasterise_sides(shots, DPI)):
        row.paste(face, (GAP + place * step, GAP), cut)
    row.reduce(2).save(DOCS / "images" / f"{name}.jpg", quality=84, optimize=True, subsampling=0)


if __name__ == "__main__":
    for name, games in PICTURES.items():
        save(name, games)
