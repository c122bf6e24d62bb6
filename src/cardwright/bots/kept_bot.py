"""The file in which `train` keeps a learned bot with its game."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardwright.bots.self_play import Seatings
from cardwright.bots.training import Learned, deck_fingerprint, game_fingerprints
from cardwright.bots.weights import from_data, to_data
from cardwright.documents import read_bytes
from cardwright.games.game_data import GameData
from cardwright.problems import InputError, Problem
from cardwright.project import shown, write_atomically
from cardwright.project.writing import (
    CHECKSUM,
    checksum_holds,
    holds_work,
    not_replaced,
    with_checksum,
)
from cardwright.script.bots.network import WEIGHTS, WIDTH

FILE = "learned-bot.json"
STAMP = "cardwright_bot"
VERSION = 1
# Enough for every weight on an indented line of its own, as an editor may save it.
_MOST_BYTES = 32 * WEIGHTS * WIDTH
_MALFORMED = ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError


@dataclass(frozen=True)
class KeptBot:
    learned: Learned
    trained_on: dict[str, Any]

    def fits(self, game_data: GameData, seatings: Seatings) -> bool:
        """Whether it was trained on this very game, with these decks and sizes of table."""
        return all(
            all(each in self.trained_on[part] for each in now)
            if isinstance(now, list)
            else now == self.trained_on.get(part)
            for part, now in trained_on(game_data, seatings).items()
        )


def trained_on(game_data: GameData, seatings: Seatings) -> dict[str, Any]:
    decks = sorted({deck_fingerprint(deck) for decks in seatings for deck in decks})
    return {
        **game_fingerprints(game_data),
        "decks": decks,
        "players": sorted(set(map(len, seatings))),
    }


def read_kept(file: Path, game: str) -> tuple[KeptBot | None, list[Problem]]:
    """A file that cannot be used is set aside, with a warning."""

    def aside(cause: str, fix: str, line: int | None = None) -> tuple[None, list[Problem]]:
        message = f"{cause} It is set aside, and the bot learns from nothing."
        return None, [Problem(shown(file), line, "kept-bot", message, fix, "warning")]

    if not file.exists():
        return None, []
    restore = f"Restore it, or replace it with `cardwright train {game} --force`."
    try:
        data = json.loads(read_bytes(file, _MOST_BYTES))
        if data[STAMP] > VERSION:
            return aside("A later Cardwright trained this bot.", "Upgrade Cardwright.")
        if (weights := from_data(data)) is None:
            fix = f"Run `cardwright train {game}` to replace it."
            return aside("This bot was trained for another version of Cardwright's network.", fix)
        on, levelled = data["trained_on"], data["levelled_off"]
        on = {**on, "decks": list(on["decks"]), "players": list(on["players"])}
        learned = Learned(weights, int(data["games"]), None if levelled is None else bool(levelled))
        return KeptBot(learned, on), []
    except InputError as error:
        return aside(error.problems[0].message, restore)
    except json.JSONDecodeError as error:
        if "\n<<<<<<< " in error.doc:
            fix = "Two bots cannot be merged, so take the whole file from either side."
            return aside("This file holds a merge conflict.", fix, error.lineno)
        return aside("This bot is damaged or cut short here.", restore, error.lineno)
    except _MALFORMED:
        return aside("This is not a trained bot, or it is damaged.", restore)


def refuse_loss(file: Path) -> None:
    """Only a bot that this Cardwright can have written, and that nobody changed, is replaced.

    An editor that lays the same data out in its own way has changed nothing.
    """

    def is_untouched(content: bytes) -> bool:
        try:
            data = json.loads(content)
            return data[STAMP] == VERSION and bool(checksum_holds(_text(data)))
        except _MALFORMED:
            return False

    if holds_work(file, is_untouched):
        raise InputError([not_replaced(file)])


def write_kept(file: Path, kept: KeptBot) -> None:
    data = {
        STAMP: VERSION,
        "written": CHECKSUM,
        "games": kept.learned.games,
        "levelled_off": kept.learned.levelled_off,
        "trained_on": kept.trained_on,
        **to_data(kept.learned.weights),
    }
    write_atomically(file, with_checksum(_text(data)))


def _text(data: dict[str, Any]) -> bytes:
    """With a line for each row of weights."""
    head = dict(data)
    rows = head.pop("rows")
    lines = [f' "{key}": {json.dumps(value)},' for key, value in head.items()]
    table = ",\n".join(f'  "{n}": {json.dumps(r, separators=(",", ":"))}' for n, r in rows.items())
    return "\n".join(["{", *lines, ' "rows": {', table, " }", "}", ""]).encode()
