"""A card as a vector, from its numbers and its abilities' trees, and never from its name."""

from typing import Final

from cardwright.script.bots.network import (
    CARD_BIAS,
    add,
    add_feature,
    add_number,
    new_vector,
    recalled,
    rectified,
    remember,
)
from cardwright.script.data import Ability, Face, Node
from cardwright.script.declared import card_numbers, trait_count
from cardwright.script.fields import seen_from
from cardwright.script.primitives import mix, text_key
from cardwright.script.table import Card, Seat
from cardwright.script.traits import standing, trait_of

# What a remembered vector is of, and what a feature is about.
PRINTED: Final = 1
# No matrix has this number, since a card in a role is remembered under its matrix.
PLAIN: Final = -2
CHANGED: Final = 3
EFFECT: Final = 4
UNSEEN: Final = 5


def _printed(face: Face) -> int:
    key = face.key
    if vector := recalled(key, PRINTED):
        return vector
    vector = new_vector()
    add(vector, CARD_BIAS, 1.0)
    # What sets it apart from other cards with the same parts.
    add_feature(vector, key, 1.0)
    add_feature(vector, mix(PRINTED, text_key(face.type)), 1.0)
    for at, number in enumerate(face.numbers):
        if number:
            add_number(vector, mix(PRINTED, at), number)
    for at, word in enumerate(face.words):
        add_feature(vector, mix(at, text_key(word)), 1.0)
    _add_abilities(vector, face.effects, 1)
    _add_abilities(vector, face.costs, 2)
    _add_abilities(vector, face.activated, 3)
    _add_abilities(vector, face.triggered, 4)
    _add_abilities(vector, face.lasting, 5)
    _add_abilities(vector, face.intrinsic, 6)
    return remember(key, PRINTED, vector)


def _add_abilities(vector: int, abilities: list[Ability], kind: int) -> None:
    for ability in abilities:
        _add_tree(vector, ability._node, kind, 0)


def _add_tree(vector: int, node: Node, path: int, parent: int) -> None:
    """Each phrase counts by its whole path, and by the phrase that it stands in."""
    if node.phrase < 0:
        if node.word:
            add_feature(vector, mix(path, text_key(node.word)), 0.5)
        else:
            add_number(vector, path, node.number)
        return
    if node.word:
        name = text_key(node.word)
        path = mix(path, name)
        add_feature(vector, path, 0.5)
        add_feature(vector, mix(parent, name), 0.5)
        parent = name
        # "2 life" and "2 mana" are not the same amount of anything.
        for part in node.parts:
            path = mix(path, part.number) if part.phrase < 0 and len(node.parts) == 2 else path
    for at, part in enumerate(node.parts):
        if part.phrase:
            _add_tree(vector, part, mix(path, at) if node.word else path, parent)


def plain_vector(face: Face) -> int:
    key = face.key
    return recalled(mix(key, PLAIN), key) or remember(
        mix(key, PLAIN), key, rectified(_printed(face))
    )


def effect_vector(node: Node) -> int:
    if vector := recalled(node.number, EFFECT):
        return vector
    vector = new_vector()
    add(vector, CARD_BIAS, 1.0)
    _add_tree(vector, node, 1, 0)
    return remember(node.number, EFFECT, rectified(vector))


def card_state(card: Card, viewer: Seat) -> list[int]:
    """All that the viewer sees of it besides its face, in pairs of a key and a value."""
    found = card_numbers(card, viewer)
    if card.host is not None:
        found.extend([mix(CHANGED, -1), 1])
    if not card._known & viewer._bit:
        return found
    face = card._face
    any_trait = card._changes is not None or card._silenced or len(face.intrinsic) > 0
    if any_trait or standing.lasting:
        for trait in _changed_traits(card):
            change = trait_of(card, trait) - face.numbers[trait]
            if change:
                found.extend([mix(PRINTED, trait), change])
    return found


def _changed_traits(card: Card) -> list[int]:
    """Those that may differ from the print."""
    bits = -1 if card._silenced else 0
    for change in card._changes or []:
        bits |= 1 << change.trait % 30
    for use in standing.lasting:
        bits |= use.ability._bits
    for ability in card._face.intrinsic:
        bits |= ability._bits
    return [trait for trait in range(trait_count()) if bits >> trait % 30 & 1]


def state_key(card: Card, viewer: Seat, state: list[int]) -> int:
    key = card._face.key if card._known & viewer._bit else UNSEEN
    for number in state:
        key = mix(key, number)
    return key


def card_vector(card: Card, viewer: Seat, state: list[int], key: int) -> int:
    if vector := recalled(key, CHANGED):
        return vector
    vector = new_vector()
    if card._known & viewer._bit:
        add(vector, _printed(card._face), 1.0)
    else:
        add_feature(vector, UNSEEN, 1.0)
    for at in range(0, len(state), 2):
        # A change to a stat counts as the printed number does, and as a change.
        add_feature(vector, state[at], max(min(state[at + 1] * 0.1, 4.0), -4.0))
        add_feature(vector, mix(mix(CHANGED, state[at]), max(min(state[at + 1], 8), -8)), 0.7)
    return remember(key, CHANGED, rectified(vector))


def place_key(card: Card, viewer: Seat) -> int:
    return mix(text_key(card.pile.name), seen_from(viewer, card.pile.owner))
