"""A move as a vector: its kind, its cards, what they face, and what it leaves to spend."""

from dataclasses import dataclass
from typing import Final

from cardwright.script.abilities import waiting
from cardwright.script.bots.cards import card_vector, effect_vector, in_role
from cardwright.script.bots.network import (
    AGAINST_ALL,
    AGAINST_LED,
    AGAINST_PLAYED,
    AGAINST_TARGET,
    AS_CARD,
    AS_EFFECT,
    AS_LAST,
    FROM_SOURCE,
    add,
    add_feature,
    add_number,
    new_vector,
)
from cardwright.script.bots.pairs import COMPARED, against_all, amount_in, matches, pair_vector
from cardwright.script.data import Node
from cardwright.script.decisions import Action, question
from cardwright.script.fields import seen_from
from cardwright.script.generated_stubs import funds_of, price_of, stat_count
from cardwright.script.primitives import mix, text_key
from cardwright.script.table import ALL, Card, Pile, Seat, game
from cardwright.script.traits import current

# A shared pile of no more cards than this may be a trick that is waiting for the next.
LARGEST_TRICK: Final = 3
MOST_PAIRS: Final = 12
# Each sum needs a bit of a whole number.
MOST_FUNDS: Final = 29


@dataclass(eq=False)
class Occasion:
    """What all the moves of one decision have in common."""

    viewer: Seat
    # The effect that asks, and its card.
    effect: Node | None
    source: Card | None
    # The cards that a move is likely to answer: those of a trick, or an attacker.
    answered: list[Card]
    # The other players' cards in play.
    rivals: list[Card]
    # For each action, what its card costs. They are worked out when they are first needed.
    prices: list[int]


def occasion_for(viewer: Seat) -> Occasion:
    now = Occasion(viewer, None, None, [], [], [])
    use = waiting.current
    if use is not None and waiting.resolving and use.this._known & viewer._bit:
        now.effect, now.source = use._effect, use.this
    for pile in game._piles:
        if pile.owner is None and pile.seen_by == ALL and len(pile) <= LARGEST_TRICK:
            now.answered.extend(pile)
        elif pile.in_play and pile.owner is not None and pile.owner is not viewer:
            now.rivals.extend(pile)
    last = None if question.last is None else question.last.card
    if last is not None and last.in_play and last is not now.source and _answers(last, now):
        now.answered.append(last)
    if len(now.answered) > MOST_PAIRS or len(now.rivals) > MOST_PAIRS:
        now.answered, now.rivals = now.answered[-MOST_PAIRS:], now.rivals[-MOST_PAIRS:]
    return now


def _answers(last: Card, now: Occasion) -> bool:
    """An effect may have had the player pick one of their own. Otherwise it is a rival's move."""
    if now.effect is not None:
        return last._holder is now.viewer
    return last._holder is not now.viewer and game.player is not now.viewer


def add_occasion(vector: int, now: Occasion) -> None:
    if now.effect is not None:
        add(vector, in_role(effect_vector(now.effect), AS_EFFECT), 1.0)
    if now.answered:
        add(vector, in_role(card_vector(now.answered[-1], now.viewer), AS_LAST), 1.0)


def move_vector(action: Action, now: Occasion) -> int:
    vector, viewer, card = new_vector(), now.viewer, action.card or action.target
    shape = _shape(action, viewer)
    add_feature(vector, shape, 1.0)
    if action.number is not None:
        add_number(vector, shape, action.number)
    if now.effect is not None:
        add_feature(vector, mix(shape, text_key(now.effect.word)), 1.0)
        add_feature(vector, mix(mix(shape, now.effect.number), action.number or 0), 1.0)
    if card is None:
        return vector
    add(vector, in_role(card_vector(card, viewer), AS_CARD), 1.0)
    _add_pairs(vector, card, action.target, now)
    if card._known & viewer._bit:
        verb = text_key(action.verb)
        add_feature(vector, mix(mix(verb, card._face.key), action.number or 0), 1.0)
        if card._face.words:
            add_feature(vector, mix(shape, matches(card)), 1.0)
        if now.effect is None and not card.in_play:
            _add_funds(vector, shape, action, card, now)
        elif now.effect is not None and card.in_play and (amount := amount_in(now.effect)):
            for stat in range(min(stat_count(), COMPARED)):
                about = mix(mix(shape, text_key(now.effect.word)), stat)
                add_feature(vector, mix(about, amount >= current(card, stat)), 0.5)
    return vector


def _shape(action: Action, viewer: Seat) -> int:
    """A key for its words, and for where its parts are."""
    shape = mix(text_key(action.verb), text_key(action.word) if action.word else 0)
    if action.player is not None:
        shape = mix(shape, seen_from(viewer, action.player))
    if action.pile is not None:
        shape = mix(shape, _place_key(action.pile, viewer))
    if action.card is not None:
        shape = mix(shape, _place_key(action.card.pile, viewer))
    if action.target is not None:
        shape = mix(shape, _place_key(action.target.pile, viewer))
    return shape


def _place_key(pile: Pile, viewer: Seat) -> int:
    return mix(text_key(pile.name), seen_from(viewer, pile.owner))


def _add_pairs(vector: int, card: Card, target: Card | None, now: Occasion) -> None:
    viewer = now.viewer
    if target is not None:
        add(vector, in_role(pair_vector(card, target, viewer), AGAINST_TARGET), 1.0)
    elif now.source is not None:
        add(vector, in_role(pair_vector(now.source, card, viewer), FROM_SOURCE), 1.0)
    elif now.rivals:
        add(vector, in_role(against_all(card, now.rivals, viewer), AGAINST_ALL), 1.0)
    if now.answered:
        add(vector, in_role(pair_vector(card, now.answered[0], viewer), AGAINST_LED), 1.0)
    if len(now.answered) > 1:
        add(vector, in_role(against_all(card, now.answered, viewer), AGAINST_PLAYED), 1.0)


def _add_funds(vector: int, shape: int, action: Action, card: Card, now: Occasion) -> None:
    """What is left after paying for the card, and how much of that the like moves cannot use."""
    price = price_of(card)
    left = funds_of(now.viewer) - price
    if price < 0 or not 0 <= left <= MOST_FUNDS:
        return
    # A bit for each sum that might be left.
    rests = 1 << left
    if left > 0:
        if not now.prices:
            now.prices = [_known_price(other.card, now.viewer) for other in question.actions]
        for at, other in enumerate(question.actions):
            if other is not action and other.verb == action.verb:
                rests |= rests >> now.prices[at]
    waste = 0
    while not rests >> waste & 1:
        waste += 1
    add_number(vector, mix(shape, -1), left)
    add_number(vector, mix(shape, -2), waste)


def _known_price(card: Card | None, viewer: Seat) -> int:
    return max(price_of(card), 0) if card is not None and card._known & viewer._bit else 0
