"""How the cards under test are varied from game to game, and what each is measured against."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random

from cardwright.bots.names import RANDOM
from cardwright.cards import Card, Game
from cardwright.decks import Deck
from cardwright.decks.building import Counts, DeckBuilder
from cardwright.decks.deck import FROM_MARKET, WITH_CARD
from cardwright.decks.statistics import amounts, cost_field
from cardwright.playtest.referee import Fixture, Referee
from cardwright.playtest.seating import PlaytestSetup

_PROBES = 10

# A card is rated for this many copies, or for as many as a deck may hold.
PLAYSET = 4
PEERS = 5
# A card of another type is as far off as one that costs this much more.
_OTHER_TYPE = 2.5
# A card's id, and whether it is in a deck where it is at home.
Column = tuple[str, bool]


def cost_fields(game: Game) -> Sequence[str]:
    """Those that game.yaml states, or else the likeliest one."""
    return game.manifest.get("balance", {}).get("cost") or [*filter(None, [cost_field(game)])]


class Design(ABC):
    """`copies` has the cards that can be rated, and `exempt` the reason for each other one."""

    copies: dict[str, int]
    exempt: dict[str, str]
    starts: Sequence[Deck]
    columns: Sequence[Column]

    def __init__(self, game: Game) -> None:
        self.game = game
        self.cost_fields = cost_fields(game)
        self.costs: dict[str, float | None] = {}
        for key, card in game.cards.items():
            parts = [n for name, n in amounts(card).items() if name in self.cost_fields]
            self.costs[key] = sum(parts) if parts else None

    def whole_cost(self, card: str) -> str | None:
        """The field that holds all of its cost as one whole number, if any does."""
        fields = self.game.cards[card].fields
        names = [name for name in self.cost_fields if fields.get(name) is not None]
        return names[0] if len(names) == 1 and type(fields[names[0]]) is int else None

    @abstractmethod
    def homes(self, card: str) -> Sequence[int]:
        """The places among `starts` of the decks in which it is rated."""

    @abstractmethod
    def peers(self, card: str) -> list[Column]:
        """What it is measured against."""

    @abstractmethod
    def varied(
        self, start: int, focus: Sequence[str], stream: Random
    ) -> tuple[Deck, Counter[Column]]:
        """That deck with its cards varied at random, or with a `focus` chiefly those."""

    def _nearest(self, card: str, others: Iterable[Column]) -> list[Column]:
        """Those of its cost, and the next nearest if they are few. With no cost, its type's."""
        cost, kind = self.costs[card], self.game.cards[card].type

        def distance(other: Column) -> tuple[bool, float]:
            theirs, differs = self.costs[other[0]], self.game.cards[other[0]].type != kind
            if cost is None or theirs is None:
                return cost != theirs or differs, 0
            return False, abs(cost - theirs) + _OTHER_TYPE * differs * max(1, cost / 6)

        ranked = sorted((each for each in others if each[0] != card), key=distance)
        alike = [each for each in ranked if not distance(each)[0]] or ranked
        return [each for each in alike if distance(each) <= distance(alike[:PEERS][-1])]


class InDecks(Design):
    """A card is at home in the decks that list it, or else in the legal ones most like it.

    A red card in a blue deck may well be legal, but says little about the card.
    """

    def __init__(self, game: Game, decks: Sequence[Deck], players: int) -> None:
        super().__init__(game)
        self.starts, self.builders = decks, [DeckBuilder(game, deck, players) for deck in decks]
        self._homes = {key: self._find_homes(card) for key, card in game.cards.items()}
        self.columns = list(
            dict.fromkeys(self._column(k, at) for at, b in enumerate(self.builders) for k in b.most)
        )
        self._by_pile = [_grouped(b.most, b.pile) for b in self.builders]
        self._at_home = [
            _grouped((k for k in b.most if at in self._homes[k]), b.pile)
            for at, b in enumerate(self.builders)
        ]
        self._peers: dict[str, list[Column]] = {}
        self.copies, self.exempt = {}, {}
        for key in game.cards:
            homes = [self.builders[at] for at in self._homes[key]]
            if not homes:
                self.exempt[key] = "no deck can list it"
            elif all(each.least[key] >= each.most[key] for each in homes):
                self.exempt[key] = "its deck cannot do without it"
            elif not self.peers(key) or not any(_has_choice(each, key) for each in homes):
                self.exempt[key] = "no other card can take its place"
            else:
                self.copies[key] = min(PLAYSET, max(each.most[key] for each in homes))

    def homes(self, card: str) -> Sequence[int]:
        return self._homes[card]

    def peers(self, card: str) -> list[Column]:
        if card not in self._peers:
            others = dict.fromkeys(
                self._column(key, at)
                for at in self._homes[card]
                for key in self._by_pile[at][self.builders[at].pile[card]]
                if self.builders[at].least[key] < self.builders[at].most[key] and key != card
            )
            at_home = [each for each in others if each[1]]
            self._peers[card] = self._nearest(card, at_home if at_home[2:] else others)
        return self._peers[card]

    def varied(
        self, start: int, focus: Sequence[str], stream: Random
    ) -> tuple[Deck, Counter[Column]]:
        builder, counts = self.builders[start], dict(self.starts[start].listed)
        for _ in range(len(counts) // 8 if focus else max(len(counts) // 2, 3)):
            fewer = stream.choice(list(counts))
            pile = builder.pile[fewer]
            at_home = stream.random() < 0.6 and self._at_home[start].get(pile)
            more = stream.choice(at_home or self._by_pile[start][pile])
            builder.exchange(counts, more, fewer, self._room(start, counts, more))
        for card in focus:
            if start in self._homes[card]:
                self._all_or_none(start, counts, card, stream)
        columns = Counter({self._column(key, start): n for key, n in counts.items()})
        return builder.deck(counts), columns

    def _all_or_none(self, start: int, counts: Counts, card: str, stream: Random) -> None:
        builder, is_wanted = self.builders[start], stream.random() < 0.5
        peers = [key for key, _ in self.peers(card) if key in builder.most]
        pile = self._by_pile[start][builder.pile[card]]
        for tries in range(12):
            other = stream.choice(peers if peers and tries < 6 else pile)
            if is_wanted:
                builder.exchange(counts, card, other, self._room(start, counts, card))
            else:
                builder.exchange(counts, other, card, self._room(start, counts, other))

    def _room(self, start: int, counts: Counts, card: str) -> int:
        return max(PLAYSET, self.starts[start].listed.get(card, 0)) - counts.get(card, 0)

    def _column(self, card: str, start: int) -> Column:
        return card, start in self._homes[card]

    def _find_homes(self, card: Card) -> list[int]:
        if listing := [at for at, deck in enumerate(self.starts) if card.id in deck.listed]:
            return listing
        legal = [at for at, each in enumerate(self.builders) if card.id in each.most]
        likeness = {at: self._likeness(card, self.starts[at].listed) for at in legal}
        return [at for at in legal if likeness[at] >= 0.9 * max(likeness.values())]

    def _likeness(self, card: Card, listed: Mapping[str, int]) -> float:
        """How many words, such as a colour, it shares with the average card of a list."""
        words = _words(card)
        shared = sum(n * len(words & _words(self.game.cards[key])) for key, n in listed.items())
        return shared / max(sum(listed.values()), 1)


class Shared(Design):
    """Where the players share the cards, each player is denied some. `denial` says how.

    Only cards of one type and of nearly one cost are compared. A game's dearest victory card is
    indispensable without being too strong.
    """

    def __init__(self, game: Game, deck: Deck, denial: str) -> None:
        super().__init__(game)
        self.starts, self.denial = [deck], denial
        self.columns = [(key, True) for key in deck.listed]
        self.copies = {key: 1 for key, _ in self.columns if self.peers(key)}
        self.exempt = {
            key: "no card of its type has nearly its cost"
            if key in deck.listed
            else "its quantity is 0"
            for key in game.cards
            if key not in self.copies
        }

    def homes(self, card: str) -> Sequence[int]:
        return [0]

    def peers(self, card: str) -> list[Column]:
        cost, cards = self.costs[card], self.game.cards

        def is_alike(other: str) -> bool:
            theirs = self.costs[other]
            is_near = cost is None or theirs is None or abs(cost - theirs) <= max(1, cost / 4)
            return is_near and cards[other].type == cards[card].type

        return self._nearest(card, (each for each in self.columns if is_alike(each[0])))

    def varied(
        self, start: int, focus: Sequence[str], stream: Random
    ) -> tuple[Deck, Counter[Column]]:
        chances = dict.fromkeys(self.copies, min(0.5, 4 / len(self.copies)))
        if focus:
            peers = {key: 0 for card in focus for key, _ in self.peers(card)}
            chances = dict.fromkeys(peers, min(0.3, 3 / len(peers))) | dict.fromkeys(focus, 0.5)
        denied = [key for key, chance in chances.items() if stream.random() < chance]
        deck = replace(self.starts[0], denied=[self.denial + key for key in denied])
        return deck, Counter({(key, True): -1 for key in denied})


def _has_choice(builder: DeckBuilder, card: str) -> bool:
    """Whether more cards are legal in its pile than the pile holds."""
    pile = builder.pile[card]
    return builder.sizes_of(builder.most)[pile] > builder.sizes[pile]


def _grouped(cards: Iterable[str], piles: Mapping[str, str]) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for key in cards:
        groups.setdefault(piles[key], []).append(key)
    return groups


def _words(card: Card) -> set[tuple[str, str]]:
    """A mapping, such as a cost in two resources, gives its keys."""
    many = (list, tuple, Mapping)
    return {
        (name, word)
        for name, value in card.fields.items()
        for word in (value if isinstance(value, many) else [value])
        if isinstance(word, str) and name != "type"
    }


def design_for(setup: PlaytestSetup) -> tuple[Design, list[str]]:
    """With the names of its starting decks."""
    if setup.rules.shares_cards:
        denial = FROM_MARKET if _has_market(setup) else WITH_CARD
        return Shared(setup.game, setup.decks[0], denial), list(setup.labels)
    decks = dict(zip(setup.labels, setup.decks, strict=True))
    return InDecks(setup.game, list(decks.values()), setup.players), list(decks)


def _has_market(setup: PlaytestSetup) -> bool:
    """Whether it changes a game that nobody may take any card from the table."""
    (deck,) = setup.decks
    barred = replace(deck, denied=[FROM_MARKET + key for key in deck.listed])
    referee = Referee(replace(setup, decks=[deck, barred]).batch())

    def course(deck: int, seed: int) -> object:
        result = referee.play(Fixture(seed, (deck,) * setup.players, (RANDOM,) * setup.players))
        return result.outcome, result.decisions

    return any(course(0, seed) != course(1, seed) for seed in range(_PROBES))
