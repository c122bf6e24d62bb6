"""A script's own `move` and `deal`, which the log tells of. The library tells its own story."""

from collections.abc import Sequence
from typing import Final

from cardwright.script.journal import is_telling, lines, tell_card, tell_plainly
from cardwright.script.piles import deal as deal_quietly
from cardwright.script.piles import move as move_quietly
from cardwright.script.piles import place_name
from cardwright.script.table import NOBODY, Card, Pile

MOST_NAMED: Final = 20


def move(
    cards: Card | Sequence[Card],
    pile: Pile,
    *,
    bottom: bool = False,
    face_down: bool = False,
    quietly: bool = False,
) -> None:
    """Put a card, or several, on top of a pile. One that leaves play loses its counters.

    The log says so, unless it is done `quietly`.
    """
    if is_telling() and not quietly:
        if isinstance(cards, Card):
            if not _was_just_named(cards):
                _tell_cards([cards], pile, face_down)
        elif isinstance(cards, Pile):
            _tell_pile(cards, pile, face_down)
        elif len(cards) != 1 or not _was_just_named(cards[0]):
            _tell_cards(list(cards), pile, face_down)
    move_quietly(cards, pile, bottom=bottom, face_down=face_down)


def deal(source: Pile, pile: Pile, count: int = 1) -> None:
    """Move that many cards from the top of one pile to another, or as many as there are."""
    if is_telling():
        _tell_cards(source._cards[::-1][: max(count, 0)], pile, False)
    deal_quietly(source, pile, count)


def _tell_pile(source: Pile, pile: Pile, face_down: bool) -> None:
    """A player who only tidies their own piles has nothing to tell."""
    if source.owner is None or source.owner is not pile.owner or source.seen_by == NOBODY:
        _tell_cards(source._cards, pile, face_down)


def _tell_cards(cards: list[Card], pile: Pile, face_down: bool) -> None:
    way = f" to {place_name(pile)}{', face down' if face_down else ''}"
    if len(cards) > MOST_NAMED:
        tell_plainly(f"{len(cards)} cards go{way}.")
    else:
        for card in cards:
            tell_card(f"From {place_name(card.pile)}", way, card)


def _was_just_named(card: Card) -> bool:
    return len(lines) > 0 and lines[-1].kind != "cards" and card.name in lines[-1].text
