"""Sheets of cards, and a saved object that cuts them into piles."""

import hashlib
import io
import json
import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any
from urllib.parse import quote, urlsplit

from PIL import Image, ImageOps

from cardwright.drawing.model import Size
from cardwright.export.captions import Captions
from cardwright.export.file_names import Stems
from cardwright.export.job import Entry, Job, Side, View, png_bytes
from cardwright.press.imposition import Cut
from cardwright.press.raster import Pixels
from cardwright.problems import UsageError
from cardwright.project.output_folder import Files

_LARGEST_SHEET = 4096
_MOST_COLUMNS, _MOST_ROWS, _FEWEST = 10, 7, 2
_THUMBNAIL = (256, 256)
_BETWEEN_PILES = 3
# The program's numbers for the shapes of cards. Its rectangle is the one with rounded corners.
_CARD_TYPES = {"rectangle": 0, "hexagon": 3, "round": 4}
# What a tooltip would take for BBCode.
_TAG = re.compile(r"\[(?=(/?([bisuc]|sub|sup|url(=[^]]*)?)|-|([0-9a-f]{2}){1,4})\])", re.I)


@dataclass
class _Sheet:
    """Its slots run from left to right, then down."""

    entries: Sequence[Entry]
    columns: int
    rows: int

    @property
    def backs(self) -> list[Side]:
        """One for all the cards, or else one for each."""
        backs = [entry.back for entry in self.entries]
        return backs if len(set(backs)) > 1 else backs[:1]


def hosting_address(url: str) -> str:
    """That of a folder on the web, ready for a file's name. Raises UsageError."""
    try:
        parts = urlsplit(url.strip())
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.netloc or re.search("[?#]", url):
        raise UsageError(
            f"url: '{url}' is not the address of a folder on the web. Give one without ? or #,"
            " such as https://example.org/cards/."
        )
    return parts._replace(path=quote(parts.path.rstrip("/"), safe="/%:@+,=") + "/").geturl()


def tts_files(job: Job, dpi: int, address: str | None) -> Files:
    piles: dict[tuple[str, Cut], list[Entry]] = {}
    for entry in job.entries:
        piles.setdefault((entry.pile, entry.face.cut), []).append(entry)
    sheets = [sheet for pile in piles.values() for sheet in _sheets(pile, dpi)]
    job.instructions = (
        f"Copy {job.stem}.json and {job.stem}.png to Tabletop Simulator's Saves/Saved Objects"
        + (
            f", and upload the .jpg files to {address}"
            if address
            else ". Other players will see the pictures only if they are hosted: see --url."
        )
    )
    shared = list(dict.fromkeys(sheet.backs[0] for sheet in sheets if len(sheet.backs) == 1))
    sides = list(shared)
    for sheet in sheets:
        sides += [entry.face for entry in sheet.entries]
        sides += sheet.backs if len(sheet.backs) > 1 else []
    pictures = job.pictures(
        [View(side, _cell(side, dpi), side.flat_top_turn) for side in sides], dpi
    )
    stems, back_names = Stems(), {}
    decks: list[dict[str, Any]] = []

    def located(name: str) -> str:
        if address:
            return address + quote(name)
        return f"file:///{(job.folder / name).as_posix().removeprefix('/')}"

    for back in shared:
        back_names[back], content = _jpeg(f"{job.stem}-back-{back.stem}", next(pictures))
        yield back_names[back], content
    for sheet in sheets:
        stem = f"{job.stem}-{stems.take(sheet.entries[0].pile)}"
        cell = _cell(sheet.entries[0].face, dpi)
        grid, faces = f"{sheet.columns}x{sheet.rows}", _laid_out(sheet, pictures, cell)
        if not decks:
            thumbnail = ImageOps.pad(faces.crop((0, 0, *cell)).convert("RGBA"), _THUMBNAIL)
            yield f"{job.stem}.png", png_bytes(thumbnail, 72)
        face_name, content = _jpeg(f"{stem}-{grid}", faces)
        yield face_name, content
        if len(sheet.backs) > 1:
            back_name, content = _jpeg(f"{stem}-backs-{grid}", _laid_out(sheet, pictures, cell))
            yield back_name, content
        else:
            back_name = back_names[sheet.backs[0]]
        decks.append(
            {
                "FaceURL": located(face_name),
                "BackURL": located(back_name),
                "NumWidth": sheet.columns,
                "NumHeight": sheet.rows,
                "BackIsHidden": True,
                "UniqueBack": len(sheet.backs) > 1,
                "Type": _CARD_TYPES[sheet.entries[0].face.cut.shape],
            }
        )
    saved = {"SaveName": job.title, "ObjectStates": _objects(job, piles, sheets, decks)}
    yield f"{job.stem}.json", f"{json.dumps(saved, indent=2)}\n".encode()


def _cell(side: Side, dpi: int) -> Pixels:
    across, down = side.pixels(dpi)
    return (down, across) if side.flat_top_turn else (across, down)


def _lying_size(cut: Cut) -> Size:
    return cut.size[::-1] if cut.stated_shape == "hexagon" else cut.size


def _largest_grid(cell: Pixels, dpi: int) -> tuple[int, int]:
    columns, rows = (_LARGEST_SHEET // pixels for pixels in cell)
    if min(columns, rows) < _FEWEST:
        raise UsageError(
            f"At {dpi} dpi a card is {cell[0]:,} x {cell[1]:,} pixels, and a sheet of"
            f" {_LARGEST_SHEET:,} must hold two each way."
            f" Use --dpi {dpi * (_LARGEST_SHEET // _FEWEST - 1) // max(cell)} or less."
        )
    return min(columns, _MOST_COLUMNS), min(rows, _MOST_ROWS)


def _sheets(pile: Sequence[Entry], dpi: int) -> Iterator[_Sheet]:
    """A sheet holds cards of one pile that share a back, or those whose backs are their own."""
    largest = _largest_grid(_cell(pile[0].face, dpi), dpi)
    grids = [
        (columns, rows)
        for columns in range(_FEWEST, largest[0] + 1)
        for rows in range(_FEWEST, largest[1] + 1)
    ]
    grids.sort(key=lambda grid: (math.prod(grid), abs(grid[0] - grid[1]), grid[1]))
    by_back: dict[Side, list[Entry]] = {}
    for entry in pile:
        by_back.setdefault(entry.back, []).append(entry)
    groups = [group for group in by_back.values() if len(group) > 1]
    groups.append([group[0] for group in by_back.values() if len(group) == 1])
    for group in groups:
        for start in range(0, len(group), math.prod(largest)):
            batch = group[start : start + math.prod(largest)]
            yield _Sheet(batch, *next(grid for grid in grids if math.prod(grid) >= len(batch)))


def _laid_out(sheet: _Sheet, pictures: Iterator[Image.Image], cell: Pixels) -> Image.Image:
    image = Image.new("RGB", (sheet.columns * cell[0], sheet.rows * cell[1]))
    for slot, picture in enumerate(islice(pictures, len(sheet.entries))):
        row, column = divmod(slot, sheet.columns)
        image.paste(picture, (column * cell[0], row * cell[1]))
    return image


def _jpeg(stem: str, image: Image.Image) -> tuple[str, bytes]:
    """The program keeps a picture for ever by its address, so a changed one gets a new name."""
    image.save(content := io.BytesIO(), "JPEG", quality=92, subsampling=0)
    return f"{stem}-{hashlib.sha256(content.getvalue()).hexdigest()[:8]}.jpg", content.getvalue()


def _objects(
    job: Job,
    piles: Mapping[tuple[str, Cut], Sequence[Entry]],
    sheets: Sequence[_Sheet],
    decks: Sequence[Any],
) -> list[dict[str, Any]]:
    """A deck has one size, so a pile of several sizes is several decks."""
    captions = Captions(job.game)
    ids = {
        entry.card.id: key * 100 + slot
        for key, sheet in enumerate(sheets, 1)
        for slot, entry in enumerate(sheet.entries)
    }
    objects: list[dict[str, Any]] = []
    usual, sizes = _lying_size(next(iter(job.sizes))), Counter(pile for pile, _ in piles)
    left = -_BETWEEN_PILES / 2
    for (pile, cut), entries in piles.items():
        size = _lying_size(cut)
        room = _BETWEEN_PILES * size[0] / usual[0]
        # The program makes every card equally high, and as wide as its picture's shape asks.
        transform, left = _face_down(left + room / 2, size[1] / usual[1]), left + room
        name = f"{pile}, {job.size_name(cut)}" if sizes[pile] > 1 else pile
        cards: list[dict[str, Any]] = []
        for card, _, copies, face, _ in entries:
            key = ids[card.id] // 100
            described = {
                "Name": "Card",
                "Nickname": _as_text(card.name),
                "Description": _as_text(captions.description(card)),
                "Transform": transform,
                "Hands": True,
                "HideWhenFaceDown": True,
                "SidewaysCard": bool(face.turn or face.flat_top_turn),
                "CardID": ids[card.id],
                "CustomDeck": {str(key): decks[key - 1]},
            }
            cards += [described] * copies
        deck = {
            "Name": "DeckCustom",
            "Nickname": _as_text(f"{job.title}: {name}"),
            "Transform": transform,
            "HideWhenFaceDown": True,
            "SidewaysCard": all(each["SidewaysCard"] for each in cards),
            "DeckIDs": [each["CardID"] for each in cards],
            "CustomDeck": {key: one for each in cards for key, one in each["CustomDeck"].items()},
            "ContainedObjects": cards,
        }
        # The program has no deck of one card.
        objects.append(deck if len(cards) > 1 else cards[0] | {"Name": "CardCustom"})
    return objects


def _face_down(across: float, scale: float) -> dict[str, float]:
    position = {"posX": round(across, 4), "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
    return position | {"scaleX": round(scale, 4), "scaleY": 1, "scaleZ": round(scale, 4)}


def _as_text(text: str) -> str:
    """BBCode has no escape, but an empty pair of tags breaks a tag up and shows as nothing."""
    return _TAG.sub("[[b][/b]", text)
