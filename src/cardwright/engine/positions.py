"""Reading the cards that a scenario's position names."""

from collections.abc import Sequence
from typing import Generic

from cardwright.cards import Fields
from cardwright.documents import KeyPath
from cardwright.engine.catalogue import C, Catalogue
from cardwright.engine.rules import PositionError
from cardwright.engine.seats import SEATS
from cardwright.engine.words import Schema, choice, number
from cardwright.problems import suggest
from cardwright.sentences.english import one


def turn_and_round(seats: Sequence[str] = SEATS) -> dict[str, Schema]:
    """The keys that every game's position has."""
    return {
        "turn": choice("The current player; p1 unless stated.", seats),
        "round": number("1 unless stated.", most=999),
    }


class PositionReader(Generic[C]):
    """Raises PositionError, with a suggestion, for an id that is not of one of the `types`."""

    def __init__(self, catalogue: Catalogue[C]) -> None:
        self.catalogue = catalogue

    def card(self, name: str, path: KeyPath, *types: str) -> C:
        known = [card.id for card in self.catalogue.numbered if card.type in types]
        if name not in known:
            other = next((card.type for card in self.catalogue.numbered if card.id == name), "")
            fix = f"That is {one(other)}." if other else suggest(name, known)
            message = f"There is no {' or '.join(types)} '{name}'. {fix}"
            raise PositionError(path, message.strip())
        return self.catalogue[name]

    def cards(self, data: Fields, path: KeyPath, *types: str) -> list[C]:
        """The list in `data` under the last key of `path`, which may be missing."""
        names = data.get(str(path[-1]), ())
        return [self.card(name, (*path, index), *types) for index, name in enumerate(names)]
