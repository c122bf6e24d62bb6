"""What every game's auditor does: listen to events, and find each card in just one place."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from cardwright.engine.card_state import CardState
from cardwright.engine.catalogue import PlayCard
from cardwright.engine.rules import Auditor
from cardwright.sentences.english import possessive

# An invariant's name, and what is wrong.
Breach = tuple[str, str]


class CardAuditor(Auditor):
    """A subclass calls `__init__` once `owned` can work."""

    def __init__(self, game: CardState[Any]) -> None:
        assert game.journal is not None
        game.journal.watchers.append(self._hear)
        self._names = game.names
        self._numbered = game.catalogue.numbered
        self._found: list[Breach] = []
        self._census = self._count()

    @abstractmethod
    def owned(self) -> Sequence[Iterable[PlayCard[Any]]]:
        """Each seat's cards, found by walking the table: one in two places shows twice."""

    @abstractmethod
    def check(self) -> Iterable[Breach]:
        """The game's own invariants, after an action."""

    def see(self, kind: str, details: tuple[Any, ...]) -> Iterable[Breach]:
        """Those that hold at the moment of an event."""
        return ()

    def broken(self) -> list[Breach]:
        found, self._found = self._found, []
        return [*found, *self._check_cards(), *self.check()]

    def _hear(self, kind: str, details: tuple[Any, ...]) -> None:
        self._found += self.see(kind, details)

    def _count(self) -> list[list[int]]:
        return [sorted([card.index for card in cards]) for cards in self.owned()]

    def _check_cards(self) -> Iterator[Breach]:
        census = self._count()
        for name, before, now in zip(self._names, self._census, census, strict=True):
            if before != now:
                gone, extra = Counter(before) - Counter(now), Counter(now) - Counter(before)
                for indexes, fault in ((gone, "is nowhere"), (extra, "is in two places")):
                    for index in indexes:
                        yield "cards", f"{possessive(name)} {self._numbered[index]} {fault}."
        self._census = census
