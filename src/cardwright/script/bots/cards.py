"""A card as a vector, from its numbers and its abilities' trees, and never from its name."""

from typing import Final

from cardwright.script.bots.network import (
    CARD_BIAS,
    FIRST_OTHER_CELL,
    add,
    add_feature,
    add_number,
    add_through,
    new_vector,
    recalled,
    rectified,
    remember,
)
from cardwright.script.data import Ability, Face, Node
from cardwright.script.generated_stubs import card_numbers, stat_count, trait_count
from cardwright.script.piles import MOST_CARDS
from cardwright.script.primitives import cell, mix, set_cell, text_key
from cardwright.script.table import Card, Seat
from cardwright.script.traits import current, standing, trait_of

# What a remembered vector is of, and what a feature is about.
PRINTED: Final = -1
PLAIN: Final = -2
CHANGED: Final = -3
EFFECT: Final = -4
UNSEEN: Final = -5
NOW: Final = -6
PAIR: Final = -7
# From here down, one for each matrix.
FIRST_ROLE: Final = -10
# The cells: a count of the looks at the table, and for each card its last look and its vector then.
LOOK: Final = FIRST_OTHER_CELL
LOOKS: Final = LOOK + 1
AFTER_CARDS: Final = LOOKS + 2 * MOST_CARDS


def _printed(face: Face) -> int:
    key = face.key
    if vector := recalled(PRINTED, key):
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
    for tree in face.trees:
        _add_tree(vector, tree, 7, 0)
    return remember(PRINTED, key, vector)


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
    return recalled(PLAIN, face.key) or remember(PLAIN, face.key, rectified(_printed(face)))


def effect_vector(node: Node) -> int:
    if vector := recalled(EFFECT, node.number):
        return vector
    vector = new_vector()
    add(vector, CARD_BIAS, 1.0)
    _add_tree(vector, node, 1, 0)
    return remember(EFFECT, node.number, rectified(vector))


def look_afresh() -> None:
    """Before each decision, since the cards may have changed."""
    set_cell(LOOK, cell(LOOK) % 1_000_000_000 + 1)


def card_vector(card: Card, viewer: Seat) -> int:
    """As the viewer sees it now."""
    at = LOOKS + 2 * card._serial
    if cell(at) != cell(LOOK):
        set_cell(at, cell(LOOK))
        set_cell(at + 1, _changed_vector(card, viewer))
    return cell(at + 1)


def _changed_vector(card: Card, viewer: Seat) -> int:
    is_known = card._known & viewer._bit != 0
    state = card_numbers(card, viewer)
    if card.host is not None:
        state.extend([mix(CHANGED, -1), 1])
    if is_known:
        _note_traits(state, card)
    key = check = card._face.key if is_known else UNSEEN
    for number in state:
        key, check = mix(key, number), mix(number, check)
    if vector := recalled(key, check):
        return vector
    vector = new_vector()
    if is_known:
        add(vector, _printed(card._face), 1.0)
        for at in range(min(stat_count(), 6)):
            add_number(vector, mix(NOW, at), current(card, at))
    else:
        add_feature(vector, UNSEEN, 1.0)
    for at in range(0, len(state), 2):
        # A change to a stat counts as the printed number does, and as a change.
        add_feature(vector, state[at], max(min(state[at + 1] * 0.1, 4.0), -4.0))
        add_feature(vector, mix(mix(CHANGED, state[at]), max(min(state[at + 1], 8), -8)), 0.7)
    return remember(key, check, rectified(vector))


def number_of(card: Card, at: int) -> int:
    """The numbers after its traits are only printed, and nothing changes them."""
    return current(card, at) if at < trait_count() else card._face.numbers[at]


def _note_traits(state: list[int], card: Card) -> None:
    """Those that differ from the print."""
    bits = -1 if card._silenced else 0
    if card._changes is not None:
        for change in card._changes:
            bits |= 1 << change.trait % 30
    for use in standing.lasting:
        bits |= use.ability._bits
    for ability in card._face.intrinsic:
        bits |= ability._bits
    first = 0
    while bits and first < 30:
        for trait in range(first, trait_count() if bits & 1 else 0, 30):
            if more := trait_of(card, trait) - card._face.numbers[trait]:
                state.extend([mix(PRINTED, trait), more])
        bits, first = bits >> 1, first + 1


def in_role(vector: int, matrix: int) -> int:
    """A remembered vector, through a matrix."""
    if found := recalled(FIRST_ROLE - matrix, vector):
        return found
    found = new_vector()
    add_through(found, matrix, vector)
    return remember(FIRST_ROLE - matrix, vector, found)
