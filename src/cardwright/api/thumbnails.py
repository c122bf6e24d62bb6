"""Small pictures of cards for the report. They are slow to draw, so they are kept."""

import hashlib
import io
import json
from collections.abc import Iterable
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from cardwright.cards import Game
from cardwright.cards.frozen import thaw
from cardwright.press.collector import collector_paused
from cardwright.problems import InputError, Problem, has_errors
from cardwright.project import shown, write_atomically
from cardwright.project.folders import BUNDLED

_PIXELS_ACROSS = 264
_FOLDER = ".thumbnails"


def thumbnails(game: Game, cards: Iterable[str]) -> tuple[dict[str, bytes], list[Problem]]:
    """WebP files by card id, and a warning if some cards cannot be drawn."""
    look = _look(game)
    # One file for each card, so that the folder does not grow. It begins with its key.
    keys = {
        card: _digest([look, game.cards[card].to_data(), game.cards[card].shown]).encode()
        for card in cards
    }
    pictures: dict[str, bytes] = {}
    for card, key in keys.items():
        with suppress(OSError, InputError):
            file = _file(game, card)
            if file.is_file() and (kept := file.read_bytes()).startswith(key):
                pictures[card] = kept.removeprefix(key)
    if missing := [card for card in keys if card not in pictures]:
        for card, picture in _draw(game, missing).items():
            pictures[card] = picture
            with suppress(InputError):
                write_atomically(_file(game, card), keys[card] + picture)
    if len(pictures) == len(keys) or not game.project.assets("layouts", f"{game.name}/faces/*"):
        return pictures, []
    message = f"The report has no picture of {len(keys) - len(pictures):,} of its cards."
    fix = f"See why they cannot be drawn with `cardwright check {game.name}`."
    return pictures, [Problem(shown(game.folder), None, "report-pictures", message, fix, "warning")]


@collector_paused()
def _draw(game: Game, cards: list[str]) -> dict[str, bytes]:
    from cardwright.layout import Designer
    from cardwright.press.pdf import pdf_bytes
    from cardwright.press.raster import cut_out, rasterise

    try:
        designer = Designer(game)
        faces = {card: designer.face(game.cards[card]) for card in cards}
    except InputError:
        return {}
    # What cannot be drawn is left out of a face, so such a face would mislead.
    places = {(game.cards[card].file, game.cards[card].name): card for card in cards}
    for problem in designer.problems:
        if has_errors([problem]):
            owner = places.get((problem.file, problem.message.partition(", ")[0]))
            faces = {card: face for card, face in faces.items() if owner not in (card, None)}
    if not faces:
        return {}
    pdf, pictures = pdf_bytes(faces.values()), {}
    for page, (card, face) in enumerate(faces.items()):
        file = io.BytesIO()
        dpi = _PIXELS_ACROSS * 72 / face.width
        image = cut_out(rasterise(pdf, page, dpi), face.shape, (face.width, face.height), dpi)
        image.save(file, "WEBP", quality=70, method=2)
        pictures[card] = file.getvalue()
    return pictures


def _look(game: Game) -> str:
    """Changes whenever anything but a card's own data could change its face."""
    files = []
    for root in dict.fromkeys((game.project.root, BUNDLED)):
        for folder in ("layouts", "fonts", "art"):
            for file in sorted((root / folder).rglob("*")):
                with suppress(OSError):
                    status = file.stat()
                    files.append((str(file), status.st_size, status.st_mtime_ns))
    shared = thaw(game.manifest), thaw(game.options), thaw(game.fields), repr(game.columns)
    return _digest([version("cardwright"), _PIXELS_ACROSS, files, shared])


def _file(game: Game, card: str) -> Path:
    return game.project.output_path(game.name, _FOLDER, _digest(card))


def _digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:24]
