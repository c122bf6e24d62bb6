"""A picture of each face and back, with a list of what goes with what."""

from collections.abc import Callable, Iterator

from PIL.Image import Image

from cardwright.documents.spreadsheets import Cell
from cardwright.export.job import Job, Side, png_bytes
from cardwright.export.saving import Files
from cardwright.export.spreadsheets import csv_bytes
from cardwright.export.tables import Table
from cardwright.press.raster import Shot, turn_upright

_HEADERS = ["name", "quantity", "face", "back", "pile", "id"]


def png_files(job: Job, dpi: int, bleed: float) -> Files:
    """Each the way up that it is read."""
    across, down = job.pixels(dpi, bleed)
    job.instructions = f"Each picture is {across} x {down} pixels, at {dpi} dpi.{job.margin_note}"

    def upright(side: Side) -> Shot:
        turn = turn_upright(side.drawing)
        return Shot(side.drawing, (down, across) if turn else (across, down), turn)

    def draw(sides: list[Side]) -> Iterator[Image]:
        shots = list(map(upright, sides))
        return job.pictures_with_bleed(sides, shots, dpi) if bleed else job.pictures(shots, dpi)

    return picture_files(job, draw, dpi)


def picture_files(job: Job, draw: Callable[[list[Side]], Iterator[Image]], dpi: int) -> Files:
    sides = {f"faces/{entry.face.stem}.png": entry.face for entry in job.entries}
    sides |= {f"backs/{back.stem}.png": back for back in job.backs}
    for name, picture in zip(sides, draw(list(sides.values())), strict=True):
        yield name, png_bytes(picture, dpi)
    rows = [
        (card.name, str(copies), f"faces/{face.stem}.png", f"backs/{back.stem}.png", pile, card.id)
        for card, pile, copies, face, back in job.entries
    ]
    table = Table("", _HEADERS, [dict(zip(_HEADERS, map(Cell, row), strict=True)) for row in rows])
    yield "quantities.csv", csv_bytes(table)
