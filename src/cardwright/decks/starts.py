"""Legal decks for a search to start from: the known ones, and those with each other leader."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random

from cardwright.cards import Game
from cardwright.decks.building import DeckBuilder
from cardwright.decks.deck import Deck
from cardwright.decks.keys import keys_of
from cardwright.decks.legality import judge

# Of the values of keys that no known deck has.
MOST_NEW_STARTS = 8
_TRIES = 200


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
