"""Load deck lists, and judge them."""

import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardwright.cards import Game
from cardwright.cards.names import slug
from cardwright.decks import Deck, judge, read_deck
from cardwright.documents import decode, read_own_text, read_text
from cardwright.documents.text import MAX_FILE_BYTES
from cardwright.problems import InputError, Problem, UsageError, has_errors, suggest
from cardwright.project import shown

_SUFFIXES = (".txt", ".cod")
_STANDARD_INPUT = "<stdin>"


@dataclass(frozen=True)
class DeckReport:
    """A deck as far as its list could be read, with all that is wrong with it."""

    deck: Deck
    problems: list[Problem]

    @property
    def legal(self) -> bool:
        return not has_errors(self.problems)

    def to_json(self) -> dict[str, Any]:
        deck = self.deck
        added = {card: n for card, n in deck.picked.items() if card not in deck.repeated}
        for card, copies in deck.brought.items():
            added[card] = added.get(card, 0) + copies
        cards = {**deck.listed, **deck.repeated}
        return {"name": deck.name, "legal": self.legal, "cards": cards, "added": added}


def load_deck(game: Game, name_or_file: str | Path) -> Deck:
    """A reference deck by its name, a file, or "-" for standard input. It may be illegal.

    Raises InputError for a list that cannot be read, and UsageError when there is none.
    """
    deck, errors = _read(game, name_or_file)
    if errors:
        raise InputError(errors)
    return deck


def reference_decks(game: Game) -> list[Deck]:
    """The decks in the game's decks/ folder. Raises InputError."""
    read = [read_reference_deck(game, file) for file in reference_files(game)]
    if errors := [error for _, found in read for error in found]:
        raise InputError(errors)
    return [deck for deck, _ in read]


def deck_problems(game: Game, deck: Deck, players: int = 2) -> list[Problem]:
    """An error for each rule that the deck breaks, and the notes on how its list was read."""
    if players < 1:
        raise UsageError(f"The number of players must be at least 1, not {players}.")
    return [*deck.notes, *judge(game, deck, players)]


def check_deck(game: Game, name_or_file: str | Path, *, players: int = 2) -> DeckReport:
    """Read and judge a list, and report mistakes of either kind without raising them."""
    return report_on(game, *_read(game, name_or_file), players=players)


def report_on(game: Game, deck: Deck, errors: list[Problem], *, players: int = 2) -> DeckReport:
    if not errors:
        return DeckReport(deck, deck_problems(game, deck, players))
    if not deck.everything:
        return DeckReport(deck, [*errors, *deck.notes])
    return DeckReport(deck, [*errors, *deck.notes, *judge(game, deck, players, partial=True)])


def reference_files(game: Game) -> list[Path]:
    files = (game.folder / "decks").glob("[!.]*")
    return sorted(
        (file for file in files if file.suffix.lower() in _SUFFIXES), key=lambda f: f.name
    )


def read_reference_deck(game: Game, file: Path) -> tuple[Deck, list[Problem]]:
    return _read_file(game, file, own=True)


def _read(game: Game, name_or_file: str | Path) -> tuple[Deck, list[Problem]]:
    typed = str(name_or_file)
    if typed == "-":
        return _read_file(game, None)
    if _is_file(Path(typed)):
        return _read_file(game, Path(typed))
    files = reference_files(game)
    for file in files:
        if typed == file.name or (slug(typed) and slug(typed) == slug(file.stem)):
            return read_reference_deck(game, file)
    for deck, errors in (read_reference_deck(game, file) for file in files):
        if slug(typed) and slug(typed) == slug(deck.name):
            return deck, errors
    fix = suggest(typed, (file.stem for file in files))
    raise UsageError(f"'{typed}' is neither a file nor a reference deck. {fix}".strip())


def _is_file(path: Path) -> bool:
    """A pipe counts: a shell's `<(...)` gives one."""
    try:
        return path.exists() and not path.is_dir()
    except OSError:
        return False


def _read_file(game: Game, path: Path | None, *, own: bool = False) -> tuple[Deck, list[Problem]]:
    file, name = (shown(path), path.stem) if path else (_STANDARD_INPUT, "deck")
    try:
        if path is None:
            text = decode(sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if sys.stdin else b"", file)
        else:
            text = read_own_text(game.project, path) if own else read_text(path)
    except InputError as error:
        return Deck(name, {}, file=file), list(error.problems)
    return read_deck(game, text, file=file, name=name)
