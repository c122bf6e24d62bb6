"""Deal afresh all that one seat cannot know.

Cards stay where they are and swap faces, so whatever the paused script holds stays valid.
"""

from typing import Final

from cardwright.script.chance import below, mixed, seed_streams
from cardwright.script.data import Face
from cardwright.script.decisions import question
from cardwright.script.declarations import replaceable
from cardwright.script.generated_stubs import guess_secrets
from cardwright.script.table import Card, Seat, game, players

TRIES: Final = 20


@replaceable
def could_be(card: Card) -> bool:
    """Whether a guess may put this card where it lies, given what everybody has seen."""
    return True


def guess(player: Seat, high: int, low: int) -> None:
    seed_streams(high, low)
    game._forced = []
    if player is not game.player:
        question.plan = []
    for other in players:
        if other is not player and not other._revealed:
            guess_secrets(other)
    for seat in range(len(question.sealed)):
        if seat != player.number - 1:
            question.sealed[seat] = below(game._shuffles, question.sealed_among)
    # By place, not by serial, which follows the sheet and so tells what a card is.
    places = [*game._piles, game._aside]
    unseen = [card for pile in places for card in pile if not card._known & player._bit]
    groups: list[list[Card]] = []
    while unseen:
        mix = unseen[0]._mix
        groups.append([card for card in unseen if card._mix == mix])
        unseen = [card for card in unseen if card._mix != mix]
    # More than one try is of use only if `could_be` looks at several cards at once.
    for _ in range(TRIES):
        for cards in groups:
            _deal(cards)
        fit = all(could_be(card) or _swap_to_fit(card, each) for each in groups for card in each)
        if fit and all(could_be(card) for cards in groups for card in cards):
            return


def _deal(cards: list[Card]) -> None:
    # In order first, so that the guess owes nothing to where the cards really are.
    faces = sorted([card._face for card in cards], key=lambda face: face.index)
    for card, face in zip(cards, mixed(faces, game._shuffles)):  # noqa: B905
        card._face = face


def _swap_to_fit(wrong: Card, cards: list[Card]) -> bool:
    """Find the shortest chain of cards in which each takes the next one's face, and may."""
    spare = wrong._face
    others = mixed([card for card in cards if card is not wrong], game._shuffles)
    reached = [wrong]
    # For each card that is reached, the place in `reached` of the one that takes its face.
    takers = [0]
    at = 0
    while at < len(reached):
        rest: list[Card] = []
        for other in others:
            if not _allows(reached[at], other._face):
                rest.append(other)
                continue
            reached.append(other)
            takers.append(at)
            if _allows(other, spare) or not could_be(other):
                at = len(reached) - 1
                while at:
                    reached[at]._face, spare = spare, reached[at]._face
                    at = takers[at]
                wrong._face = spare
                return True
        others = rest
        at += 1
    return False


def _allows(card: Card, face: Face) -> bool:
    own = card._face
    card._face = face
    allowed = could_be(card)
    card._face = own
    return allowed
