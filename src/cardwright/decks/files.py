"""Load deck lists, judge them, and write them as text."""

import re
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cardwright.cards import Card, Findings, Game
from cardwright.cards.names import slug
from cardwright.decks import judge, read_deck
from cardwright.decks.card_index import CardIndex
from cardwright.decks.deck import Deck
from cardwright.decks.keys import keys_of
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


def reference_deck_problems(game: Game, findings: Findings) -> list[Problem]:
    files = reference_files(game := game.untranslated)
    message, fix = "This is not read as a deck.", "A deck list's name ends in .txt or .cod."
    problems = [
        Problem(shown(file), None, "deck-file", message, fix, "warning")
        for file in sorted((game.folder / "decks").glob("[!.]*"))
        if file not in files and not file.name.startswith("README")
    ]
    if not findings.complete or any(found.rule == "deck-rule" for found in findings.problems):
        return problems
    # A broken card still has its name, so a deck that lists it is not at fault.
    with_broken = replace(game, cards={**game.cards, **findings.unfinished})
    for file in files:
        deck, errors = read_reference_deck(with_broken, file)
        if findings.unfinished.keys() & deck.everything:
            problems += errors
        else:
            problems += report_on(with_broken, deck, errors).problems
    return problems


def reference_files(game: Game) -> list[Path]:
    files = (game.folder / "decks").glob("[!.]*")
    return sorted(
        (file for file in files if file.suffix.lower() in _SUFFIXES), key=lambda f: f.name
    )


def read_reference_deck(game: Game, file: Path) -> tuple[Deck, list[Problem]]:
    return _read_file(game, file, own=True)


def deck_list(game: Game, deck: Deck) -> str:
    """With a heading for each type, and the cards in the order of the game's files."""
    lines, index = [f"Name: {deck.name}"], CardIndex(game)
    lines += [
        f"{k.title}: {deck.keys[name]}" for name, k in keys_of(game).items() if name in deck.keys
    ]
    for kind in game.manifest["types"]:
        cards = [c for c in game.cards.values() if c.type == kind and c.id in deck.listed]
        lines += ["", f"# {kind.capitalize()}"] * bool(cards)
        # A list that names a picked card counts the picked copy among them.
        lines += [f"{deck.held[card.id]} {listed_as(card, index)}" for card in cards]
    return "\n".join(lines) + "\n"


def listed_as(card: Card, index: CardIndex | None = None) -> str:
    """An id is the safer way to list a namesake, or a name that reads like a count or a comment."""
    plain = re.fullmatch(r"[^\W\d][^\W\d_]*(?:[ ,'’-]+[^\W\d_]+)*", card.name)
    is_its_own = index.find(card.name) == card if index else slug(card.name) == card.id
    return card.name if plain and is_its_own and " x" not in card.name else card.id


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
