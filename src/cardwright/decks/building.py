"""Legal decks for the balance lab: some to start from, and thousands of changes a second."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from cardwright.cards import Card, Game
from cardwright.cards.fields import field_of
from cardwright.cards.names import slug
from cardwright.cards.sheets.headings import role_of
from cardwright.decks.deck import Deck
from cardwright.decks.keys import keys_of
from cardwright.decks.legality import KINDS, judge, kind_of
from cardwright.decks.reading import brought_by
from cardwright.decks.rule_context import KeyMissingError, RuleContext
from cardwright.decks.selectors import selectors_in

Counts = dict[str, int]
# The other kinds of rule are about each card alone, or about the keys.
_ABOUT_THE_WHOLE = ("share", "count", "same", "needs")
# Of the values of keys that no known deck has.
MOST_NEW_STARTS = 8
_TRIES = 200


class DeckBuilder:
    """For decks with the keys and the piles of `start`, and at least the `kept` cards.

    `most` has each card that such a deck may list, with its greatest number of copies.
    """

    def __init__(self, game: Game, start: Deck, players: int, kept: Mapping[str, int] = {}) -> None:
        self.game, self.start, self.players = game, start, players
        self.pile = {key: game.pile_of(card) for key, card in game.cards.items()}
        self.sizes = self.sizes_of(start.listed)
        self.least = Counter(kept)
        limits = {key: self._most(key) for key in self._pool(kept)}
        self.most = {key: limit for key, limit in limits.items() if limit}
        self._brings = any(game.cards[key].brings for key in self.most)
        self._checks: list[Callable[[Counts], bool]] = []
        everything = RuleContext(game, replace(start, listed=dict.fromkeys(self.most, 1)), players)
        for rule in game.manifest["deck"]["rules"]:
            if (kind := kind_of(rule)) in _ABOUT_THE_WHOLE:
                with suppress(KeyMissingError):
                    self._add_check(kind, rule[kind], everything)

    def sizes_of(self, counts: Mapping[str, int]) -> Counter[str]:
        sizes = Counter[str]()
        for key, copies in counts.items():
            sizes[self.pile[key]] += copies
        return sizes

    def deck(self, counts: Counts) -> Deck:
        listed = {key: copies for key, copies in counts.items() if copies}
        if not self._brings:
            return replace(self.start, listed=listed)
        brought = brought_by(self.game, {**self.start.picked, **listed})
        return replace(self.start, listed=listed, brought=brought)

    def is_legal(self, counts: Counts) -> bool:
        """For counts that are within `least` and `most`."""
        return all(check(counts) for check in self._checks)

    def exchange(self, counts: Counts, more: str | None, fewer: str | None, copies: int) -> int:
        """Take in up to so many of one card for as many of another, if the deck stays legal.

        Either may be None, which changes the deck's size. Gives the copies that were moved.
        """
        if more is not None:
            copies = min(copies, self.most[more] - counts.get(more, 0))
        if fewer is not None:
            copies = min(copies, counts.get(fewer, 0) - self.least[fewer])
        if copies <= 0 or more == fewer:
            return 0
        _shift(counts, more, fewer, copies)
        if self.is_legal(counts) and counts:
            return copies
        _shift(counts, fewer, more, copies)
        return 0

    def _pool(self, kept: Mapping[str, int]) -> list[str]:
        """Without tokens, and without the cards that only a key can pick."""
        cards, keys = self.game.cards, keys_of(self.game).values()
        picked = {each for key in keys for group in key.groups().values() for each in group}
        brought = {each for card in cards.values() for each in card.brings}
        return [
            key
            for key, card in cards.items()
            if key in self.start.listed
            or key in kept
            or (
                self.sizes[self.pile[key]]
                and key not in picked
                and not stays_out(card, key in brought)
            )
        ]

    def _most(self, key: str) -> int:
        def is_too_many(copies: int) -> bool:
            alone = replace(self.start, listed={key: copies}, picked={}, brought={})
            return bool(judge(self.game, alone, self.players, partial=True))

        pile = self.pile[key]
        if is_too_many(1):
            return 0
        if is_too_many(size := self.sizes[pile] + 1):
            return bisect_left(range(1, size), True, key=is_too_many)
        # No rule limits it, but a pile of one card is seldom what the designer has in mind.
        listed = (n for other, n in self.start.listed.items() if self.pile[other] == pile)
        return max(*listed, self.least[key], 1)

    def _add_check(self, kind: str, rule: Mapping[str, Any], everything: RuleContext) -> None:
        """A rule is heard once for each number of the cards that it can tell apart."""
        chosen = everything.chosen(rule)
        listed = [card for card in chosen if card.id in self.most]
        groups: dict[str, Hashable] = {}
        if kind == "needs":
            for card in chosen:
                if card.id in self.start.picked:
                    self.least |= {
                        k: n - self.start.picked.get(k, 0) for k, n in card.needs.items()
                    }
            groups = {key: key for card in listed if card.needs for key in (card.id, *card.needs)}
        else:
            matching = [
                {card.id for card in everything.matching(listed, selector)}
                for _, selector in selectors_in(rule)
            ]
            field = rule.get("sum") or rule.get("field") or ""
            for card in listed:
                value = str(field_of(self.game, card, field))
                groups[card.id] = value, *(card.id in each for each in matching)
        places = {group: at for at, group in enumerate(dict.fromkeys(groups.values()))}
        place_of = {key: places[group] for key, group in groups.items()}
        verdicts: dict[tuple[int, ...], bool] = {}
        by_name = rule.get("distinct")

        def check(counts: Counts) -> bool:
            totals = [0] * len(places)
            for key in counts.keys() & place_of:
                totals[place_of[key]] += 1 if by_name else counts[key]
            if (seen := tuple(totals)) not in verdicts:
                context = RuleContext(self.game, replace(self.start, listed=counts), self.players)
                verdicts[seen] = KINDS[kind](context, rule) is None
            return verdicts[seen]

        if groups:
            self._checks.append(check)


def starting_builders(
    game: Game, known: Sequence[Deck], kept: Deck, players: int
) -> list[DeckBuilder]:
    """Each starts from a legal deck that has the keys and the cards of `kept`."""
    wanted = {key: value for key, value in kept.keys.items() if key != "name"}
    fitting = [deck for deck in known if wanted.items() <= deck.keys.items()]
    found = list(_mended(game, fitting, wanted, kept, players))
    found = found or list(_mended(game, known, wanted, kept, players))
    others = [
        {key.name: value}
        for key in keys_of(game).values()
        if "picks" in key.declared and key.name not in wanted
        for value in key.values() or ()
        if all(deck.keys.get(key.name) != value for deck in known)
    ]
    for other in others[:MOST_NEW_STARTS]:
        if builder := next(_mended(game, known, wanted | other, kept, players), None):
            found.append(builder)
    return found


def _mended(
    game: Game, decks: Sequence[Deck], keys: Mapping[str, str], kept: Deck, players: int
) -> Iterator[DeckBuilder]:
    """Each deck with those keys and the kept cards, if chance finds a way to make it legal."""
    for deck in decks:
        values = {**deck.keys, **keys}
        groups = (key.groups().get(values.get(key.name, ""), ()) for key in keys_of(game).values())
        picked = {card: 1 for group in groups for card in group}
        start = replace(deck, keys=values, picked=picked, repeated={}, notes=())
        builder, stream = DeckBuilder(game, start, players, kept.listed), Random(0)
        if any(copies > builder.most.get(key, 0) for key, copies in builder.least.items()):
            continue
        for _ in range(_TRIES):
            candidate = builder.deck(_refilled(builder, stream))
            if not judge(game, candidate, players):
                yield DeckBuilder(game, candidate, players, kept.listed)
                break


def _refilled(builder: DeckBuilder, stream: Random) -> dict[str, int]:
    """Its start within each card's limits, with each pile brought back to its size at random."""
    most, least = builder.most, builder.least
    counts = {
        key: min(max(builder.start.listed.get(key, 0), least[key]), most[key]) for key in most
    }
    for pile, size in builder.sizes.items():
        cards = [key for key in most if builder.pile[key] == pile]
        while short := size - sum(counts[key] for key in cards):
            free = [
                k for k in cards if (counts[k] < most[k] if short > 0 else counts[k] > least[k])
            ]
            if not free:
                break
            counts[stream.choice(free)] += 1 if short > 0 else -1
    return counts


def _shift(counts: Counts, more: str | None, fewer: str | None, copies: int) -> None:
    if more is not None:
        counts[more] = counts.get(more, 0) + copies
    if fewer is not None:
        counts[fewer] -= copies
        if not counts[fewer]:
            del counts[fewer]


def stays_out(card: Card, is_brought: bool) -> bool:
    tags = [slug(value) for value in card.fields.values() if isinstance(value, str)]
    is_token = (
        "token" in card.type.split("-")
        or "token" in tags
        or card.fields.get("token") is True
        # A Wolf Token has no cost, but a Lucky Token may be a card like any other.
        or ((is_brought or card.id.endswith("-token")) and not _has_cost(card))
    )
    return is_token or card.fields.get("quantity") == 0


def _has_cost(card: Card) -> bool:
    return any(
        type(value) is int and value > 0 and role_of(name) == "cost"
        for name, value in card.fields.items()
    )
