"""What the deck builder needs: a list judged as text, and its keys."""

from contextlib import suppress
from dataclasses import dataclass

from cardwright.cards import Game
from cardwright.cards.names import fold
from cardwright.decks import Deck, read_deck
from cardwright.decks.files import DeckReport, read_reference_deck, reference_files, report_on
from cardwright.decks.keys import keys_of
from cardwright.documents import read_own_text
from cardwright.problems import InputError, Problem

DRAFT = "Deck list"
UNNAMED = "My deck"


@dataclass(frozen=True)
class DeckKey:
    """A `Key: value` line. `values` is None if it may say anything."""

    title: str
    values: list[str] | None
    example: str = ""


def deck_keys(game: Game) -> list[DeckKey]:
    keys = []
    for key in keys_of(game).values():
        names = key.declared.get("points", ())
        example = ", ".join(f"{name} 3" for name in (["name"] if names is True else names))
        keys.append(DeckKey(key.title, key.values(), example))
    return keys


def reference_lists(game: Game) -> dict[str, str]:
    """The text of each reference deck that can be read, by its file's name."""
    lists = {}
    for file in reference_files(game):
        with suppress(InputError):
            lists[file.name] = read_own_text(game.project, file)
    return lists


def read_draft(game: Game, text: str, name: str = UNNAMED) -> tuple[Deck, list[Problem]]:
    return read_deck(game, text, file=DRAFT, name=name)


def judge_draft(game: Game, text: str, *, players: int = 2, name: str = UNNAMED) -> DeckReport:
    """What `check_deck` says of a file with this text."""
    return report_on(game, *read_draft(game, text, name), players=players)


def differs_from_namesake(game: Game, deck: Deck) -> bool:
    """Whether its name would pass it off as a reference deck that it is not."""

    def contents(one: Deck) -> object:
        return one.held, {key: value for key, value in one.keys.items() if key != "name"}

    references = (read_reference_deck(game, file)[0] for file in reference_files(game))
    namesakes = [contents(other) for other in references if fold(other.name) == fold(deck.name)]
    return bool(namesakes) and contents(deck) not in namesakes


def draft_name(game: Game, deck: Deck) -> str:
    """Its name, marked as edited if a reference deck has that name and other contents."""
    return f"{deck.name} (edited)" if differs_from_namesake(game, deck) else deck.name
