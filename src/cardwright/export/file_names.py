"""File names that hold on Windows, and on disks that are blind to case or to accents' form."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path

from cardwright.cards import Game
from cardwright.cards.names import slug
from cardwright.decks import Deck
from cardwright.export.saving import place_id
from cardwright.project.writing import on_any_disk

# In bytes. Windows allows 260 characters for a whole path, and most disks 255 bytes for a name.
_LONGEST_STEM, _LONGEST_NAME = 64, 200
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?", re.I | re.S)
_FORBIDDEN = re.compile('[\0-\x1f\x7f<>:"/\\\\|?*\ud800-\udfff\ufffe\uffff]|^[. ]|[. ]$')


def is_safe(name: str) -> bool:
    if not name or _FORBIDDEN.search(name) or _DEVICE.fullmatch(name):
        return False
    return len(name.encode()) <= _LONGEST_NAME


class Stems:
    """Gives out the names for one folder, without their suffix, and never one twice."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def take(self, wanted: str) -> str:
        words = re.sub(r"[^\w-]+", "-", unicodedata.normalize("NFC", wanted))
        plain = words.encode()[:_LONGEST_STEM].decode(errors="ignore").strip("-") or "card"
        stem, number = plain, 1
        while on_any_disk(stem) in self._taken or not is_safe(stem):
            number += 1
            stem = f"{plain}-{number}"
        self._taken.add(on_any_disk(stem))
        return stem


def named_apart(decks: Sequence[Deck]) -> list[Deck]:
    """Files are named after their deck, so a later deck of the same name gets a number."""
    stems, apart = {_deck_stem(deck) for deck in decks}, list[Deck]()
    for deck in (deck for place, deck in enumerate(decks) if decks.index(deck) == place):
        if _deck_stem(deck) in map(_deck_stem, apart):
            # Short enough that the number stays in the stem.
            numbered = (replace(deck, name=f"{deck.name[:24]} {number}") for number in count(2))
            apart.append(next(one for one in numbered if _deck_stem(one) not in stems))
            stems.add(_deck_stem(apart[-1]))
        else:
            apart.append(deck)
    return apart


def export_stem(game: Game, deck: Deck | None) -> str:
    return "-".join(
        filter(None, (game.name, _deck_stem(deck) if deck else "", game.translation.lower()))
    )


def source_suffix(game: Game, deck: Deck | None) -> str:
    """Another list may have a deck's name, and its file's, and must not clear its pictures away."""
    if not deck or (file := Path(deck.file).resolve()).parent == (game.folder / "decks").resolve():
        return ""
    named = f"-{slug(file.stem)[:40]}" * (slug(file.stem) != _deck_stem(deck))
    return f"{named}-{place_id(file.parent, game.project.root)[:4]}"


def _deck_stem(deck: Deck) -> str:
    return slug(deck.name)[:60].encode()[:100].decode(errors="ignore") or "deck"
