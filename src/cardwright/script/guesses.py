"""Deal afresh all that one seat cannot know.

Cards stay where they are and swap faces, so whatever the paused script holds stays valid.
"""

from typing import Final

from cardwright.script.chance import below, mixed, seed_streams
from cardwright.script.decisions import question
from cardwright.script.declarations import replaceable
from cardwright.script.declared import guess_secrets
from cardwright.script.table import Card, Seat, game, players

TRIES: Final = 20


@replaceable
def could_be(card: Card) -> bool:
    """Whether a guess may put this card where it lies, given what everybody has seen."""
    return True


def guess(player: Seat, high: int, low: int) -> None:
    seed_streams(high, low)
    game._forced = []
    for other in players:
        if other is not player and not other._revealed:
            guess_secrets(other)
    for seat in range(len(question.sealed)):
        if seat != player.number - 1:
            question.sealed[seat] = below(game._shuffles, question.sealed_among)
    unseen = [card for card in game._cards if not card._known & player._bit]
    while unseen:
        mix = unseen[0]._mix
        _deal([card for card in unseen if card._mix == mix])
        unseen = [card for card in unseen if card._mix != mix]


def _deal(cards: list[Card]) -> None:
    truth = [card._face for card in cards]
    # In order first, so that the guess owes nothing to where the cards really are.
    faces = sorted(truth, key=lambda face: face.index)
    for _ in range(TRIES):
        for card, face in zip(cards, mixed(faces, game._shuffles)):  # noqa: B905
            card._face = face
        if all(could_be(card) or _swap(card, cards) for card in cards):
            return
    # The limits are tight. The truth meets them, and so does any allowed swap from it.
    for card, face in zip(cards, truth):  # noqa: B905
        card._face = face
    for _ in range(TRIES):
        for card in cards:
            _swap(card, cards)


def _swap(card: Card, cards: list[Card]) -> bool:
    first = below(game._shuffles, len(cards))
    for step in range(len(cards)):
        other = cards[(first + step) % len(cards)]
        card._face, other._face = other._face, card._face
        if could_be(card) and could_be(other):
            return True
        card._face, other._face = other._face, card._face
    return False
