"""What the deck builder needs: a list edited and judged as text, its keys and its curves."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Any

from cardwright.api.decks import DeckReport, read_reference_deck, reference_files, report_on
from cardwright.cards import Card, Game
from cardwright.cards.names import fold
from cardwright.decks import Deck, read_deck
from cardwright.decks.editing import typed_keys as typed_keys
from cardwright.decks.editing import with_card as with_card
from cardwright.decks.editing import with_key as with_key
from cardwright.decks.keys import keys_of
from cardwright.documents import read_own_text
from cardwright.problems import InputError, Problem

DRAFT = "Deck list"
UNNAMED = "My deck"
_COSTS = ("cost", "price", "mana", "energy", "gold", "level")
_NOT_AMOUNTS = ("number", "quantity", "art")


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
        try:
            lists[file.name] = read_own_text(game.project, file)
        except InputError:
            continue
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


def amounts(card: Card) -> dict[str, float]:
    """Its fields that are numbers. One such as `{wood: 2, gold: 1}` counts as its sum."""
    found = {}
    for name, value in card.fields.items():
        parts = list(value.values()) if isinstance(value, dict) else [value]
        if name not in _NOT_AMOUNTS and parts and all(type(n) in (int, float) for n in parts):
            found[name] = sum(parts)
    return found


def curves(game: Game, deck: Deck) -> dict[str, list[dict[str, Any]]]:
    """For each numeric field, the likeliest cost first: the copies of each type at each value."""
    counts: dict[str, dict[float, Counter[str]]] = {}
    for card_id, copies in deck.held.items():
        card = game.cards[card_id]
        for name, value in amounts(card).items():
            counts.setdefault(name, {}).setdefault(value, Counter())[card.type] += copies
    return {
        name: [{"value": value, "types": dict(types)} for value, types in sorted(found.items())]
        for name, found in sorted(counts.items(), key=lambda entry: _cost_rank(entry[0]))
    }


def _cost_rank(name: str) -> int:
    words = re.split(r"[\W_]+", name.casefold())
    return min((_COSTS.index(word) for word in words if word in _COSTS), default=len(_COSTS))
