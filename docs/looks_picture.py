"""Remake images/looks.jpg. Its icons are from game-icons.net, under CC BY 3.0."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from cardwright.api import load_game, new_project
from cardwright.layout import Designer
from cardwright.layout.looks import look_names, with_look
from cardwright.press.pdf import pdf_bytes
from cardwright.press.raster import rasterise

CARDS = """\
Name,Type,Cost,Might,Speed,Text,Flavour,Picture
Barn Owl,Hunter,3,4,7,**Swoop:** take a beast that costs 1.,You never hear it.,
Flask,Item,1,,,Gain 1 {coin}.,,
Red Deer,Grazer,4,5,6,Other Grazers get +1 Speed.,,"{backdrop: forest, figure: deer}"
"""
DPI, GAP = 100, 12


def main() -> None:
    with TemporaryDirectory() as folder:
        (sheet := Path(folder, "cards.csv")).write_text(CARDS, encoding="utf-8")
        game = load_game(
            "wildlife", project=new_project(Path(folder, "wildlife"), cards=sheet).folder
        )
        owl, flask, deer = game.cards.values()
        columns = []
        for look in look_names(game.project):
            colour, frugal = (Designer(with_look(game, look), one) for one in ("colour", "low-ink"))
            pdf = pdf_bytes(
                [colour.face(owl), colour.face(deer), frugal.face(flask), colour.back(owl)]
            )
            columns.append([rasterise(pdf, page, DPI) for page in range(4)])
    across, down = (side + GAP for side in columns[0][0].size)
    picture = Image.new("RGB", (across * len(columns) + GAP, down * 4 + GAP), "#d8d8d8")
    for x, column in enumerate(columns):
        for y, side in enumerate(column):
            picture.paste(side, (GAP + x * across, GAP + y * down))
    picture.save(Path(__file__).with_name("images") / "looks.jpg", quality=85)


if __name__ == "__main__":
    main()
