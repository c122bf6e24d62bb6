"""How one card stands to another, such as an attacker to a blocker or a spell to its target."""

from typing import Final

from cardwright.script.bots.cards import PAIR, card_vector, in_role, number_of
from cardwright.script.bots.network import (
    AS_FIRST,
    AS_SECOND,
    PAIR_BIAS,
    add,
    add_feature,
    new_vector,
    recalled,
    rectified,
    remember,
    take_larger,
)
from cardwright.script.data import Ability, Node
from cardwright.script.generated_stubs import stat_count, table_words
from cardwright.script.primitives import mix, text_key
from cardwright.script.table import Card, Seat

# So many of two cards' first numbers, and of their first words, are compared.
COMPARED: Final = 3


def pair_vector(card: Card, other: Card, viewer: Seat) -> int:
    key, check = -_content(card, viewer), _content(other, viewer)
    if vector := recalled(key, check):
        return vector
    vector = new_vector()
    add(vector, PAIR_BIAS, 1.0)
    add(vector, in_role(card_vector(card, viewer), AS_FIRST), 1.0)
    add(vector, in_role(card_vector(other, viewer), AS_SECOND), 1.0)
    if card._known & other._known & viewer._bit:
        _compare(vector, card, other)
    return remember(key, check, rectified(vector))


def against_all(card: Card, others: list[Card], viewer: Seat) -> int:
    """The most that each component comes to, against any of them."""
    key = check = _content(card, viewer)
    for other in others:
        number = _content(other, viewer)
        key, check = mix(key, number), mix(number, check)
    if vector := recalled(key, check):
        return vector
    vector = new_vector()
    for other in others:
        take_larger(vector, pair_vector(card, other, viewer))
    return remember(key, check, vector)


def _content(card: Card, viewer: Seat) -> int:
    """A number that stands for all that a pair sees of it."""
    has_words = len(card._face.words) > 0 and card._known & viewer._bit != 0
    return 256 * card_vector(card, viewer) + (matches(card) if has_words else 0)


def matches(card: Card) -> int:
    """Which of its words the table has too, such as the suit that is trumps."""
    bits = 0
    if card._face.words:
        words = table_words()
        for word in card._face.words[:8]:
            bits = 2 * bits + int(word in words)
    return bits


def _compare(vector: int, card: Card, other: Card) -> None:
    own, theirs = card._face.words, other._face.words
    about = mix(PAIR, 256 * matches(card) + matches(other))
    for at in range(min(len(own), COMPARED)):
        about = mix(about, own[at] == theirs[at])
    for at in range(min(len(own), COMPARED)):
        add_feature(vector, mix(mix(about, text_key(own[at])), text_key(theirs[at])), 0.5)
    add_feature(vector, about, 0.5)
    count = min(stat_count() or len(card._face.numbers), COMPARED)
    amount = _amount(card._face.effects) or _amount(card._face.triggered)
    amount = amount or _amount(card._face.activated)
    stats = [number_of(card, first) for first in range(count)]
    for second in range(count):
        their = number_of(other, second)
        for first, stat in enumerate(stats):
            order = int(stat > their) - int(stat < their)
            add_feature(vector, mix(about, 9 * first + 3 * second + order), 0.4)
        if amount:
            add_feature(vector, mix(mix(PAIR, second), amount >= their), 0.5)


def _amount(abilities: list[Ability]) -> int:
    return amount_in(abilities[0]._node) if abilities else 0


def amount_in(node: Node) -> int:
    """Its first number."""
    if node.phrase < 0:
        return node.number
    for part in node.parts:
        if amount := amount_in(part):
            return amount
    return 0
