"""The file in which `train` keeps a learned bot with its game."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardwright.documents import read_bytes
from cardwright.playtest.box import Box
from cardwright.playtest.training import Learned, Seatings, box_prints, deck_print
from cardwright.problems import InputError, Problem
from cardwright.project import shown, write_atomically
from cardwright.project.writing import (
    CHECKSUM,
    checksum_holds,
    holds_work,
    not_replaced,
    with_checksum,
)
from cardwright.scripting.weights import from_data, to_data

FILE = "learned-bot.json"
STAMP = "cardwright_bot"
VERSION = 1


@dataclass(frozen=True)
class KeptBot:
    learned: Learned
    trained_on: dict[str, Any]

    def fits(self, box: Box, seatings: Seatings) -> bool:
        """Whether it was trained on this very game, with these decks and sizes of table."""
        return all(
            all(each in self.trained_on[part] for each in now)
            if isinstance(now, list)
            else now == self.trained_on.get(part)
            for part, now in trained_on(box, seatings).items()
        )


def trained_on(box: Box, seatings: Seatings) -> dict[str, Any]:
    decks = sorted({deck_print(deck) for decks in seatings for deck in decks})
    return {**box_prints(box), "decks": decks, "players": sorted(set(map(len, seatings)))}


def read_kept(file: Path, game: str) -> tuple[KeptBot | None, list[Problem]]:
    """A file that cannot be used is set aside, with a warning."""

    def aside(cause: str, fix: str) -> tuple[None, list[Problem]]:
        message = f"{cause} It is set aside, and the bot learns from nothing."
        return None, [Problem(shown(file), None, "kept-bot", message, fix, "warning")]

    if not file.exists():
        return None, []
    try:
        data = json.loads(read_bytes(file))
        if data[STAMP] > VERSION:
            return aside("A later Cardwright trained this bot.", "Upgrade Cardwright.")
        if (weights := from_data(data)) is None:
            fix = f"Run `cardwright train {game}` to replace it."
            return aside("This bot was trained for another version of Cardwright's network.", fix)
        on, levelled = data["trained_on"], data["levelled_off"]
        on = {**on, "decks": list(on["decks"]), "players": list(on["players"])}
        learned = Learned(weights, int(data["games"]), None if levelled is None else bool(levelled))
        return KeptBot(learned, on), []
    except (InputError, ValueError, LookupError, TypeError, OverflowError, RecursionError):
        fix = f"Restore it, or replace it with `cardwright train {game} --force`."
        return aside("This is not a trained bot, or it is damaged.", fix)


def refuse_loss(file: Path) -> None:
    """Only a bot that this Cardwright can have written, and that nobody changed, is replaced."""

    def is_untouched(content: bytes) -> bool:
        return bool(checksum_holds(content)) and f'"{STAMP}": {VERSION},'.encode() in content

    if holds_work(file, is_untouched):
        raise InputError([not_replaced(file)])


def write_kept(file: Path, kept: KeptBot) -> None:
    data = to_data(kept.learned.weights)
    rows = data.pop("rows")
    head = {
        STAMP: VERSION,
        "written": CHECKSUM,
        "games": kept.learned.games,
        "levelled_off": kept.learned.levelled_off,
        "trained_on": kept.trained_on,
        **data,
    }
    lines = [f' "{key}": {json.dumps(value)},' for key, value in head.items()]
    table = ",\n".join(f'  "{n}": {json.dumps(r, separators=(",", ":"))}' for n, r in rows.items())
    text = "\n".join(["{", *lines, ' "rows": {', table, " }", "}", ""])
    write_atomically(file, with_checksum(text.encode()))
