"""The learned bot: how good a position is, and how likely each move should be."""

from typing import Final

from cardwright.script.bots.cards import card_state, card_vector, place_key, state_key
from cardwright.script.bots.network import (
    ACTION_BIAS,
    DEEP_BIAS,
    POLICY_ROW,
    VALUE_ROWS,
    add,
    add_feature,
    add_number,
    add_through,
    exp,
    make_room,
    new_vector,
    recalled,
    rectified,
    remember,
    weighed,
)
from cardwright.script.bots.positions import (
    AS_CARD,
    AS_TARGET,
    DEEP,
    FIRST_FREE_CELL,
    TO_ACTION,
    current_effect,
    last_card,
    position_vector,
)
from cardwright.script.data import Node
from cardwright.script.decisions import Action, question
from cardwright.script.declared import stat_count, table_words
from cardwright.script.fields import seen_from
from cardwright.script.primitives import cell, float_cell, mix, set_cell, set_float_cell, text_key
from cardwright.script.table import ALL, Card, Seat, game, players
from cardwright.script.traits import current

# Of more moves than this, the bot looks at an even spread.
MOST_MOVES: Final = 256
# The cells: the last position's vectors, then for each move its vector, its score and its chance.
WIDE: Final = FIRST_FREE_CELL
NARROW: Final = WIDE + 1
VECTORS: Final = WIDE + 2
SCORES: Final = VECTORS + MOST_MOVES
CHANCES: Final = SCORES + MOST_MOVES
AFTER_POLICY: Final = CHANCES + MOST_MOVES
COMPARED: Final = 3
# In play, a move that is this much less likely than the best is left out.
UNLIKELY: Final = 0.1


def judge(viewer: Seat, places: int = 0) -> float:
    """As they see it, what the game is worth to the player so many places on, from -1 to 1."""
    make_room()
    wide = rectified(position_vector(viewer))
    deep = new_vector()
    add(deep, DEEP_BIAS, 1.0)
    add_through(deep, DEEP, wide)
    set_cell(WIDE, wide)
    set_cell(NARROW, rectified(deep))
    return value_of(wide, cell(NARROW), places)


def value_of(wide: int, narrow: int, places: int) -> float:
    return weighed(VALUE_ROWS + 2 * places, narrow) + weighed(VALUE_ROWS + 2 * places + 1, wide)


def place_of(move: int) -> int:
    count = len(question.actions)
    return move if count <= MOST_MOVES else move * count // MOST_MOVES


def weigh() -> int:
    """After `judge`, for the player who decides. Gives the number of moves."""
    viewer = players[question.seat]
    count = min(len(question.actions), MOST_MOVES)
    common = new_vector()
    add(common, ACTION_BIAS, 1.0)
    add_through(common, TO_ACTION, cell(WIDE))
    effect, others, words = current_effect(viewer), _to_compare(viewer), table_words()
    best = -1e30
    for move in range(count):
        vector = new_vector()
        add(vector, common, 1.0)
        _add_action(vector, question.actions[place_of(move)], viewer, effect, others, words)
        set_cell(VECTORS + move, rectified(vector))
        set_float_cell(SCORES + move, 2.0 * weighed(POLICY_ROW, cell(VECTORS + move)))
        best = max(best, float_cell(SCORES + move))
    total = 0.0
    for move in range(count):
        set_float_cell(SCORES + move, float_cell(SCORES + move) - best)
        set_float_cell(CHANCES + move, exp(float_cell(SCORES + move)))
        total += float_cell(CHANCES + move)
    for move in range(count):
        set_float_cell(CHANCES + move, float_cell(CHANCES + move) / total)
    return count


def drawn(count: int, luck: int, least: float) -> int:
    """After `weigh`: a move by its chance, and `luck` out of a million."""
    floor = least * max([float_cell(CHANCES + move) for move in range(count)])
    total = 0.0
    for move in range(count):
        total += float_cell(CHANCES + move) if float_cell(CHANCES + move) >= floor else 0.0
    left, last = total * luck / 1_000_000, 0
    for move in range(count):
        if float_cell(CHANCES + move) >= floor:
            left -= float_cell(CHANCES + move)
            last = move
            if left < 0.0:
                break
    return last


def learned_choice(luck: int, least: float = UNLIKELY) -> int:
    judge(players[question.seat])
    return place_of(drawn(weigh(), luck, least))


def _to_compare(viewer: Seat) -> list[Card]:
    """The cards that a move is likely to answer: those of a trick, or an attacker."""
    cards: list[Card] = []
    for pile in game._piles:
        if pile.owner is None and pile.seen_by == ALL and len(pile) <= COMPARED:
            cards.extend([card for card in pile if card._known & viewer._bit])
    card = last_card(viewer)
    if card is not None and card._holder is not viewer and game.player is not viewer:
        cards.append(card)
    return cards[:4]


def _add_action(
    vector: int,
    action: Action,
    viewer: Seat,
    effect: Node | None,
    others: list[Card],
    words: list[str],
) -> None:
    verb = text_key(action.verb)
    shape = mix(verb, text_key(action.word))
    if action.player is not None:
        shape = mix(shape, seen_from(viewer, action.player))
    if action.card is not None:
        shape = mix(shape, place_key(action.card, viewer))
    if action.target is not None:
        shape = mix(shape, place_key(action.target, viewer))
    add_feature(vector, shape, 1.0)
    if action.number is not None:
        add_number(vector, shape, action.number)
    if effect is not None:
        add_feature(vector, mix(shape, text_key(effect.word)), 1.0)
        add_feature(vector, mix(mix(shape, effect.number), action.number or 0), 1.0)
    if action.target is not None:
        add(vector, _in_role(action.target, viewer, AS_TARGET), 1.0)
    card = action.card
    if card is None:
        return
    add(vector, _in_role(card, viewer, AS_CARD), 1.0)
    if not card._known & viewer._bit:
        return
    add_feature(vector, mix(mix(verb, card._face.key), action.number or 0), 1.0)
    add_feature(vector, mix(shape, _matches(card, words)), 1.0)
    if effect is not None and card.in_play:
        amount = _amount_in(effect)
        for stat in range(min(stat_count(), COMPARED) if amount else 0):
            about = mix(mix(shape, text_key(effect.word)), stat)
            add_feature(vector, mix(about, amount >= current(card, stat)), 0.5)
    if action.target is not None and action.target._known & viewer._bit:
        _compare(vector, verb, card, action.target, words)
    for at, other in enumerate(others):
        _compare(vector, mix(verb, at + 4 * len(others)), card, other, words)


def _in_role(card: Card, viewer: Seat, matrix: int) -> int:
    state = card_state(card, viewer)
    key = state_key(card, viewer, state)
    if vector := recalled(mix(key, matrix), key):
        return vector
    source = card_vector(card, viewer, state, key)
    vector = new_vector()
    add_through(vector, matrix, source)
    return remember(mix(key, matrix), key, vector)


def _matches(card: Card, words: list[str]) -> int:
    """Which of its words the table has too, such as the suit that is trumps."""
    bits = 0
    for word in card._face.words[:8]:
        bits = 2 * bits + int(word in words)
    return bits


def _amount_in(node: Node) -> int:
    if node.phrase < 0:
        return node.number
    for part in node.parts:
        if amount := _amount_in(part):
            return amount
    return 0


def _compare(vector: int, about: int, card: Card, other: Card, words: list[str]) -> None:
    own, theirs = card._face.words, other._face.words
    same = mix(_matches(card, words), _matches(other, words)) if own else 0
    for at in range(min(len(own), COMPARED)):
        same = mix(same, own[at] == theirs[at])
    for at in range(min(len(own), COMPARED)):
        add_feature(vector, mix(mix(same, text_key(own[at])), text_key(theirs[at])), 0.5)
    about = mix(about, same)
    add_feature(vector, about, 0.5)
    count = min(stat_count() or len(card._face.numbers), COMPARED)
    for second in range(count):
        their = current(other, second)
        for first in range(count):
            order = max(min(current(card, first) - their, 1), -1)
            add_feature(vector, mix(about, 9 * first + 3 * second + order), 0.4)
