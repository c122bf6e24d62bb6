"""The shape of an ability in any game: one head word, and the qualifiers that it takes."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from typing import ClassVar, Generic, TypeVar

from cardwright.cards import Fault, Fields
from cardwright.documents import KeyPath
from cardwright.engine.words import Schema, Word, by_key, record, text
from cardwright.markup import escape
from cardwright.sentences.english import one, sentence

# Where within an ability, what is wrong, and the fix.
Misuse = tuple[KeyPath, str, str]


class HeadWord(Word):
    """Unlike other words it is made from the whole mapping in which its key stands."""

    # The qualifiers that it takes, and the card types that may have it (all, if none are named).
    takes: ClassVar[tuple[str, ...]] = ()
    types: ClassVar[tuple[str, ...]] = ()

    def __init__(self, value: Fields) -> None:
        self.title: str = value.get("name", "")
        # Its place among its card's abilities.
        self.index = 0

    def titled(self, wording: str) -> str:
        return f"**{escape(self.title.rstrip('.'))}.** {wording}" if self.title else wording


A = TypeVar("A", bound=HeadWord)


class Grammar(Generic[A]):
    """Reads the `abilities` list of a card."""

    def __init__(self, heads: Iterable[type[A]], qualifiers: Mapping[str, Schema]) -> None:
        self.heads = by_key(heads)
        self.qualifiers = qualifiers
        # Of one ability.
        self.schema = record(
            {
                "name": {**text("A title, printed in bold."), "minLength": 1},
                **{key: word.schema for key, word in self.heads.items()},
                **qualifiers,
            }
        )

    def read(self, card: Fields) -> tuple[A, ...]:
        abilities = tuple(
            self.heads[key](data)
            for data in card.get("abilities", ())
            for key in data
            if key in self.heads
        )
        for index, ability in enumerate(abilities):
            ability.index = index
        return abilities

    def faults(
        self, card: Fields, misuses: Callable[[Fields, A], Iterable[Misuse]]
    ) -> Iterator[Fault]:
        """`misuses` adds the game's own, for each well-formed ability that the card may have."""
        for index, data in enumerate(card.get("abilities", ())):
            for path, message, fix in self._misuses(card, data, misuses):
                yield Fault(("abilities", index, *path), "ability", message, fix, card["id"])

    def _misuses(
        self, card: Fields, data: Fields, misuses: Callable[[Fields, A], Iterable[Misuse]]
    ) -> Iterator[Misuse]:
        heads = [key for key in data if key in self.heads]
        if not heads:
            yield (), "This ability does nothing.", f"Give it one of: {', '.join(self.heads)}."
            return
        head = heads[0]
        if len(heads) > 1:
            fix = "Start each ability with a dash of its own."
            yield (heads[1],), f"'{head}' and '{heads[1]}' are two abilities.", fix
            return
        ability = self.heads[head](data)
        for key in data:
            if key in self.qualifiers and key not in ability.takes:
                yield (key,), f"'{head}' does not take '{key}'.", f"Remove '{key}'."
        if ability.types and card["type"] not in ability.types:
            message = sentence(one(card["type"]), f"cannot have '{head}'")
            yield (head,), message, f"It is for: {', '.join(ability.types)}."
        else:
            yield from misuses(card, ability)


def unmet(
    words: Iterable[Word], offers: Container[str], at: KeyPath, where_found: Mapping[str, str]
) -> Iterator[Misuse]:
    """The words whose `needs` are not on offer. `where_found` ends "Use it ..." for each need."""
    for word in words:
        yield from lacking(word.needs, offers, (*at, word.key), where_found)


def lacking(
    needs: Iterable[str], offers: Container[str], at: KeyPath, where_found: Mapping[str, str]
) -> Iterator[Misuse]:
    """The same for the needs of whatever stands at `at`."""
    if need := next((need for need in needs if need not in offers), None):
        yield at, f"'{at[-1]}' cannot work here.", f"Use it {where_found[need]}."


def mappings_in(data: object, at: KeyPath) -> Iterator[tuple[KeyPath, Fields]]:
    """Every mapping at any depth of a card's field, with its place."""
    if isinstance(data, Mapping):
        yield at, data
        for key, value in data.items():
            yield from mappings_in(value, (*at, key))
    elif isinstance(data, list | tuple):
        for index, value in enumerate(data):
            yield from mappings_in(value, (*at, index))
