"""The exact chance of having drawn given cards."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb, prod

from cardwright.cards import Game
from cardwright.cards.names import fold
from cardwright.decks.card_index import CardIndex
from cardwright.decks.deck import Deck
from cardwright.problems import UsageError, suggest

USUAL_HAND = 5
# The ways in which all the wants can be partly met.
_MOST_STATES = 5_000
_COUNTED = re.compile(r"(\d{1,4})\s*x?\s+(.+)")


@dataclass(frozen=True)
class Want:
    """At least so many from among these cards."""

    text: str
    count: int
    cards: frozenset[str]


def draw_pile(game: Game, deck: Deck) -> dict[str, int]:
    """The cards of the deck's largest pile."""
    piles: dict[str, dict[str, int]] = {}
    for key, copies in deck.held.items():
        piles.setdefault(game.pile_of(game.cards[key]), {})[key] = copies
    return max(piles.values(), key=lambda cards: sum(cards.values()), default={})


def usual_draws(game: Game) -> tuple[int, int]:
    """The opening hand and the cards drawn each turn, as far as game.yaml tells."""
    stated = game.manifest["deck"].get("draw", {})
    hands = [game.options.get(name) for name in ("opening_hand", "starting_hand", "hand")]
    hand = next((each for each in hands if type(each) is int), USUAL_HAND)
    each_turn = game.options.get("draw")
    return stated.get("hand", hand), stated.get("turn", each_turn if type(each_turn) is int else 1)


def read_want(game: Game, text: str) -> Want:
    """Such as "Shield", "2 Giak", "Shield or Spear" or "3 character". Raises UsageError."""
    text = " ".join(text.split())
    counted = None if _named(game, text) else _COUNTED.fullmatch(text)
    count, names = (int(counted[1]), counted[2]) if counted else (1, text)
    cards: set[str] = set()
    for name in [names] if _named(game, names) else re.split(r"(?i) or ", names):
        if not (found := _named(game, name)):
            known = [*(card.name for card in game.cards.values()), *game.manifest["types"]]
            raise UsageError(f"There is no card or type '{name}'. {suggest(name, known)}".strip())
        cards |= found
    return Want(text, count, frozenset(cards))


def _named(game: Game, name: str) -> set[str]:
    if card := CardIndex(game).find(name):
        return {card.id}
    kinds = {fold(name), fold(name).removesuffix("s")}
    return {key for key, card in game.cards.items() if fold(card.type) in kinds}


def chances(pile: Mapping[str, int], wants: Sequence[Want], draws: Sequence[int]) -> list[Fraction]:
    """That all the wants are met among so many cards of the shuffled pile.

    A card counts for each want that it fits.
    """
    if prod(want.count + 1 for want in wants) > _MOST_STATES:
        raise UsageError("That is too many cards to ask for at once. Ask for fewer.")
    size = sum(pile.values())
    most = min(max(draws, default=0), size)
    alike = Counter[tuple[bool, ...]]()
    for key, copies in pile.items():
        alike[tuple(key in want.cards for want in wants)] += copies
    others = alike.pop((False,) * len(wants), 0)
    # The ways to draw so many wanted cards that leave so much of each want unmet.
    ways = Counter({(0, tuple(want.count for want in wants)): 1})
    for fits, copies in alike.items():
        before, ways = ways, Counter()
        for (drawn, unmet), count in before.items():
            for taken in range(min(copies, most - drawn) + 1):
                left = tuple(max(n - taken * fit, 0) for n, fit in zip(unmet, fits, strict=True))
                ways[drawn + taken, left] += count * comb(copies, taken)
    met = {drawn: count for (drawn, unmet), count in ways.items() if not any(unmet)}
    return [
        Fraction(
            sum(n * comb(others, seen - at) for at, n in met.items() if at <= seen),
            comb(size, seen),
        )
        for seen in (min(each, size) for each in draws)
    ]
