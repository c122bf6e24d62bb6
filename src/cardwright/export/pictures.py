"""A picture of each face and back, with a list of what goes with what."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from PIL.Image import Image

from cardwright.documents.spreadsheets import Cell
from cardwright.export.job import Entry, Job, Side, View, margin_note, png_bytes, size_name
from cardwright.export.spreadsheets import csv_bytes
from cardwright.export.tables import Table
from cardwright.project.output_folder import Files

_HEADERS = ["name", "quantity", "face", "back", "pile", "id"]


def png_files(job: Job, dpi: int, bleed: float) -> Files:
    """Each the way up that it is read."""
    lines = []
    for cut, entries in job.by_size.items():
        across, down = entries[0].face.pixels(dpi, bleed)
        which = f" of a card of {cut}" if job.size_name(cut) else ""
        lines.append(
            f"Each picture{which} is {across} x {down} pixels, at {dpi} dpi.{margin_note(entries)}"
        )
    job.instructions = "\n".join(lines)

    def upright(side: Side) -> View:
        across, down = side.pixels(dpi, bleed)
        return View(side, (down, across) if side.turn else (across, down), side.turn)

    def draw(sides: list[Side]) -> Iterator[Image]:
        return job.cut_out_pictures(list(map(upright, sides)), dpi, bleed)

    return picture_files({"": job.entries}, draw, dpi)


def picture_files(
    folders: Mapping[str, Sequence[Entry]], draw: Callable[[list[Side]], Iterator[Image]], dpi: int
) -> Files:
    """A folder's name ends with a slash, or is empty."""
    sides: dict[str, Side] = {}
    for folder, entries in folders.items():
        sides |= {f"{folder}faces/{entry.face.stem}.png": entry.face for entry in entries}
        sides |= {f"{folder}backs/{entry.back.stem}.png": entry.back for entry in entries}
    for name, picture in zip(sides, draw(list(sides.values())), strict=True):
        yield name, png_bytes(picture, dpi)
    for folder, entries in folders.items():
        yield f"{folder}quantities.csv", csv_bytes(_quantities(entries))


def _quantities(entries: Sequence[Entry]) -> Table:
    sizes = {cut: size_name(cut) for cut in {entry.face.cut for entry in entries}}
    headers = [*_HEADERS, "size"] if len(sizes) > 1 else _HEADERS
    rows: list[Mapping[str, Cell]] = []
    for card, pile, copies, face, back in entries:
        pictures = f"faces/{face.stem}.png", f"backs/{back.stem}.png"
        row = card.name, str(copies), *pictures, pile, card.id, sizes[face.cut]
        rows.append(dict(zip(headers, map(Cell, row), strict=False)))
    return Table("", headers, rows)
