"""Pictures of cards for a screen. They are slow to draw, so they are kept."""

import hashlib
import io
import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from pathlib import Path

from cardwright.cards import Game
from cardwright.cards.frozen import thaw
from cardwright.drawing.fingerprint import Fingerprinter
from cardwright.drawing.model import Drawing
from cardwright.press.gc_pause import collector_paused
from cardwright.problems import InputError, Problem, has_errors
from cardwright.project import shown, write_atomically
from cardwright.project.folders import BUNDLED

# Pixels across a card's shorter side.
SMALL, LARGE = 264, 540
_FOLDER = ".thumbnails"


def thumbnails(
    game: Game, cards: Iterable[str], pixels: int = SMALL
) -> tuple[dict[str, bytes], list[Problem]]:
    """The faces as WebP files by card id, and a warning if some cannot be drawn."""
    pictures = _kept(game, wanted := list(cards), f"face {pixels}", partial(_faces, game, pixels))
    missing = len(wanted) - len(pictures)
    if not missing or not game.project.assets("layouts", f"{game.name}/faces/*"):
        return pictures, []
    message = f"There is no picture of {missing:,} of the cards."
    fix = f"See why they cannot be drawn with `cardwright check {game.name}`."
    return pictures, [Problem(shown(game.folder), None, "report-pictures", message, fix, "warning")]


def back_thumbnails(game: Game, cards: Iterable[str]) -> dict[str, bytes]:
    return _kept(game, list(cards), "back", partial(_backs, game))


def webp_files(sides: Iterable[Drawing], pixels: int) -> Iterator[bytes]:
    """Each the way up that it is read."""
    from cardwright.press.raster import Shot, cut_out, rasterise_sides, turn_upright

    for side in sides:
        scale, turn = pixels / min(side.width, side.height), turn_upright(side)
        across, down = round(side.width * scale), round(side.height * scale)
        shot = Shot(side, (down, across) if turn else (across, down), turn)
        (image,) = rasterise_sides([shot], 72 * scale)
        image = cut_out(image, side.shape, (side.width, side.height), 72 * scale)
        image.save(file := io.BytesIO(), "WEBP", quality=70, method=2)
        yield file.getvalue()


def _kept(
    game: Game, cards: list[str], kind: str, draw: Callable[[list[str]], Mapping[str, bytes]]
) -> dict[str, bytes]:
    look = _look(game)

    def file(card: str) -> Path:
        name = _digest([card, kind, game.translation])
        return game.project.output_path(game.name, _FOLDER, name)

    # One file for each card, so that the folder does not grow. It begins with its key.
    keys = {
        card: _digest([look, game.cards[card].to_data(), game.cards[card].shown]).encode()
        for card in cards
    }
    pictures: dict[str, bytes] = {}
    for card, key in keys.items():
        with suppress(OSError, InputError):
            if file(card).is_file() and (kept := file(card).read_bytes()).startswith(key):
                pictures[card] = kept.removeprefix(key)
    if missing := [card for card in keys if card not in pictures]:
        with suppress(InputError):
            for card, picture in draw(missing).items():
                pictures[card] = picture
                with suppress(InputError):
                    write_atomically(file(card), keys[card] + picture)
    return pictures


@collector_paused()
def _faces(game: Game, pixels: int, cards: list[str]) -> dict[str, bytes]:
    from cardwright.layout import Designer

    designer = Designer(game)
    drawn = {card: designer.side(game.cards[card], "face") for card in cards}
    if has_errors(designer.problems):
        return {}
    # What cannot be drawn is left out of a face, so such a face would mislead.
    faces = {card: side.drawing for card, side in drawn.items() if not has_errors(side.problems)}
    return dict(zip(faces, webp_files(faces.values(), pixels), strict=True))


@collector_paused()
def _backs(game: Game, cards: list[str]) -> dict[str, bytes]:
    from cardwright.layout import Designer

    designer, fingerprint = Designer(game), Fingerprinter()
    backs = {card: designer.back(game.cards[card]) for card in cards}
    if has_errors(designer.problems):
        return {}
    hashes = {card: fingerprint(back) for card, back in backs.items()}
    different = {hashes[card]: back for card, back in backs.items()}
    pictures = dict(zip(different, webp_files(different.values(), SMALL), strict=True))
    return {card: pictures[hashes[card]] for card in cards}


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
    words = repr(game.translator and game.translator.entries), game.tried_look
    return _digest([version("cardwright"), files, shared, words])


def _digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:24]
