"""translations/made-from.json: the source that each translated cell was first seen beside."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from cardwright.cards.card import Card
from cardwright.cards.game import Game
from cardwright.cards.translations.gettext_files import FOLDER, RULEBOOK, rulebooks
from cardwright.documents import read_own_text
from cardwright.problems import InputError, Problem
from cardwright.project import shown, write_atomically
from cardwright.project.folders import BUNDLED

FORMAT = 1
# By place, such as `barn-owl/text`: the source, and its translation.
Pairs = dict[str, tuple[str, str]]


def source_text(card: Card, field: str) -> str:
    """What the field prints in the source language."""
    value = card.fields.get(field)
    if field != "id" and card.shown.get(field):
        return card.shown[field]
    if isinstance(value, list):
        return ", ".join(map(str, value))
    return "" if value is None or field in card.shown else str(value).strip()


def stale_sources(
    game: Game, *, save: bool, accept: str = ""
) -> tuple[dict[str, dict[str, str]], list[Problem]]:
    """By language and place, the earlier source of each translation that has not followed it.

    With `save`, new translations are added to the record. Those in `accept` count as current.
    """
    present: dict[str, Pairs] = {}
    for language, place, pair in _pairs(game):
        present.setdefault(language, {})[place] = pair
    if not present:
        return {}, []
    file = game.folder / FOLDER / "made-from.json"
    try:
        recorded = _read(game, file)
    except InputError as error:
        return {}, list(error.problems)
    kept = recorded | {
        language: _carried_over({} if language == accept else recorded.get(language, {}), pairs)
        for language, pairs in present.items()
    }
    if save and kept != recorded and game.project.root != BUNDLED and game.project.contains(file):
        text = json.dumps({"format": FORMAT, "languages": kept}, indent=1, ensure_ascii=False)
        try:
            write_atomically(file, f"{text}\n".encode("utf-8", "backslashreplace"))
        except InputError:
            # A project that cannot be written to still prints.
            if accept:
                raise
    stale = {
        language: {at: kept[language][at][0] for at in pairs if kept[language][at] != pairs[at]}
        for language, pairs in present.items()
    }
    return stale, []


def _pairs(game: Game) -> Iterator[tuple[str, str, tuple[str, str]]]:
    for card in game.cards.values():
        for language, cells in card.translations.items():
            for field, text in cells.items():
                if text and (source := source_text(card, field)):
                    yield language, f"{card.id}/{field}", (source, text)
    for language, file in rulebooks(game.folder).items():
        with suppress(InputError):
            yield language, RULEBOOK, (_digest(game, game.folder / RULEBOOK), _digest(game, file))


def _digest(game: Game, file: Path) -> str:
    words = " ".join(read_own_text(game.project, file).split())
    return hashlib.sha256(words.encode(errors="replace")).hexdigest()[:20]


def _carried_over(recorded: Mapping[str, tuple[str, str]], present: Pairs) -> Pairs:
    """A translation that is as it was keeps its source, even if its card has a new id."""
    known = set(recorded.values())
    sources = {source for source, _ in present.values()}
    moved = {
        (place.rpartition("/")[2], pair[1]): pair
        for place, pair in recorded.items()
        if pair[0] not in sources
    }
    kept = {}
    for place, (source, text) in present.items():
        before = recorded.get(place)
        if before is None or before[1] != text:
            before = moved.get((place.rpartition("/")[2], text))
        fresh = before is None or (source, text) in known or _gist(before[0]) == _gist(source)
        kept[place] = before if before and not fresh else (source, text)
    return kept


def _gist(text: str) -> list[str]:
    """Case, emphasis and a full stop do not outdate a translation."""
    return text.replace("*", "").casefold().rstrip(".! ").split()


def _read(game: Game, file: Path) -> dict[str, Pairs]:
    if not file.exists():
        return {}
    message = "This record is damaged, so translations that are stale cannot be told."
    fix = "Restore it, or delete it to take every translation for current."
    try:
        data = json.loads(read_own_text(game.project, file))
        if data["format"] <= FORMAT:
            return {
                language: {at: (str(source), str(text)) for at, (source, text) in pairs.items()}
                for language, pairs in data["languages"].items()
            }
        message, fix = "This record is in a newer format.", "Upgrade Cardwright."
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        pass
    raise InputError([Problem(shown(file), None, "translation-record", message, fix)])
