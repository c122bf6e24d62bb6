"""What one seat may know of the game, as a vector."""

from typing import Final

from cardwright.script.abilities import waiting
from cardwright.script.bots.cards import (
    card_state,
    card_vector,
    effect_vector,
    key_of,
    plain_vector,
    state_key,
)
from cardwright.script.bots.network import (
    FIRST_OTHER_CELL,
    MATRICES,
    STATE_BIAS,
    add,
    add_feature,
    add_number,
    add_through,
    new_vector,
    recalled,
    remember,
)
from cardwright.script.data import Node
from cardwright.script.decisions import question
from cardwright.script.declared import player_numbers, table_numbers
from cardwright.script.fields import seen_from
from cardwright.script.primitives import cell, mix, set_cell, text_key
from cardwright.script.table import ALL, Card, Pile, Seat, game, players

# The matrices. The piles share out those from FIRST_PILE on.
DEEP: Final = 0
TO_ACTION: Final = 1
AS_CARD: Final = 2
AS_TARGET: Final = 3
AS_EFFECT: Final = 4
AS_LAST: Final = 5
FIRST_POOL: Final = 6
POOLS: Final = 5
FIRST_PILE: Final = FIRST_POOL + POOLS
# For each group of cards that were shuffled together: whose they all are.
HOLDERS: Final = FIRST_OTHER_CELL
GROUPS: Final = 256
FIRST_FREE_CELL: Final = HOLDERS + GROUPS
SUMMED: Final = 6
KEYS: Final = 0x1FFFFFFF


def position_vector(viewer: Seat) -> int:
    vector = new_vector()
    add(vector, STATE_BIAS, 1.0)
    add_number(vector, 1, game.round)
    add_feature(vector, mix(2, viewer.number + 16 * len(players)), 1.0)
    add_feature(vector, mix(text_key(game._step), seen_from(viewer, game.player)), 1.0)
    _add_pairs(vector, 3, table_numbers(viewer))
    for player in players:
        whose = seen_from(viewer, player)
        _add_pairs(vector, 4 + whose, player_numbers(player, viewer))
        if player.is_out:
            add_feature(vector, mix(5, whose), 1.0)
    unseen: list[Card] = []
    own = len([pile for pile in game._piles if pile.owner is viewer])
    shared = len(game._piles) - own * len(players)
    for at, pile in enumerate(game._piles):
        if pile._cards:
            place = at if at < shared else shared + (at - shared) % own
            place += own * max(seen_from(viewer, pile.owner), 0)
            add(vector, _pile_vector(pile, place, viewer, unseen), 1.0)
    _add_unseen(vector, unseen, viewer)
    _add_question(vector, viewer)
    return vector


def _add_pairs(vector: int, about: int, pairs: list[int]) -> None:
    for at in range(0, len(pairs), 2):
        add_number(vector, mix(about, pairs[at]), pairs[at + 1])


def _pile_vector(pile: Pile, place: int, viewer: Seat, unseen: list[Card]) -> int:
    """Sums, which no order of the cards changes."""
    key, check, bit = place, 0, viewer._bit
    states: list[list[int]] = []
    keys: list[int] = []
    for card in pile:
        if not card._known & bit:
            unseen.append(card)
        if pile.in_play:
            states.append(card_state(card, viewer))
            keys.append(state_key(card, viewer, states[-1]))
            own = keys[-1]
        else:
            own = key_of(card._face) if card._known & bit else 1
        key = key + own & KEYS
        check = check + (own >> 9 ^ own & 0xFFFFF) & KEYS
    key = mix(key, place)
    if vector := recalled(key, check):
        return vector
    cards = new_vector()
    if pile.in_play:
        for at, card in enumerate(pile):
            add(cards, card_vector(card, viewer, states[at], keys[at]), 0.5)
    seen = [card for card in pile if card._known & bit]
    vector = _summary(cards, seen, FIRST_PILE + place % (MATRICES - FIRST_PILE), not pile.in_play)
    add_number(vector, mix(6, place), len(pile))
    if pile.owner is None and pile.seen_by == ALL and not pile.in_play:
        _add_stacks(vector, pile, place, viewer)
    return remember(key, check, vector)


def _summary(total: int, cards: list[Card], matrix: int, by_faces: bool) -> int:
    vector = new_vector()
    sums = [0] * SUMMED
    copies = 0
    for at, card in enumerate(cards):
        copies += 1
        if at + 1 == len(cards) or cards[at + 1]._face is not card._face:
            for which in range(min(len(card._face.numbers), SUMMED)):
                sums[which] += copies * max(min(card._face.numbers[which], 1000), -1000)
            if by_faces:
                add(total, plain_vector(card._face), copies)
            copies = 0
    if by_faces and cards:
        scaled = new_vector()
        add(scaled, total, 1.0 / (len(cards) + 3) ** 0.5 if len(cards) < 40 else 6.0 / len(cards))
        total = scaled
    if cards or not by_faces:
        add_through(vector, matrix, total)
    for which, number in enumerate(sums):
        if number:
            add_feature(vector, mix(matrix, 100 + which), max(min(number * 0.05, 5.0), -5.0))
    return vector


def _add_stacks(vector: int, pile: Pile, place: int, viewer: Seat) -> None:
    """How much is left of each stack in a market."""
    keys = [key_of(card._face) for card in pile if card._known & viewer._bit]
    counts: dict[int, int] = {}
    last, run = 0, 0
    for key in [*keys, -1]:
        if key != last and run:
            counts[last] = counts.get(last, 0) + run
            run = 0
        last = key
        run += 1
    if len(counts) < len(keys):
        for key in sorted(counts):
            add_feature(vector, mix(mix(key, place), min(counts[key], 9)), 0.5)


def _add_unseen(vector: int, unseen: list[Card], viewer: Seat) -> None:
    """Which cards they are between them is no secret. Only which lies where is."""
    for card in unseen:
        set_cell(HOLDERS + card._mix % GROUPS, -1)
    for card in unseen:
        at, pool = HOLDERS + card._mix % GROUPS, min(seen_from(viewer, card._holder) + 1, POOLS - 1)
        set_cell(at, pool if cell(at) < 0 or cell(at) == pool else 0)
    keys, checks = [0] * POOLS, [0] * POOLS
    for card in unseen:
        pool, own = cell(HOLDERS + card._mix % GROUPS), key_of(card._face)
        keys[pool] = keys[pool] + own & KEYS
        checks[pool] = checks[pool] + (own >> 9 ^ own & 0xFFFFF) & KEYS
    for pool in range(POOLS):
        if keys[pool]:
            key = mix(keys[pool], -1 - pool)
            summary = recalled(key, checks[pool])
            if not summary:
                cards = [card for card in unseen if cell(HOLDERS + card._mix % GROUPS) == pool]
                summary = _summary(new_vector(), cards, FIRST_POOL + pool, True)
                remember(key, checks[pool], summary)
            add(vector, summary, 1.0)


def current_effect(viewer: Seat) -> Node | None:
    use = waiting.current
    if use is None or not waiting.resolving or not use.this._known & viewer._bit:
        return None
    return use._effect


def last_card(viewer: Seat) -> Card | None:
    card = None if question.last is None else question.last.card
    return card if card is not None and card.in_play and card._known & viewer._bit else None


def _add_question(vector: int, viewer: Seat) -> None:
    if question.seat != viewer.number - 1:
        return
    verb = ""
    for action in question.actions:
        if action.verb != verb:
            verb = action.verb
            add_feature(vector, mix(7, text_key(verb)), 0.5)
    effect = current_effect(viewer)
    if effect is not None:
        add_through(vector, AS_EFFECT, effect_vector(effect))
    card = last_card(viewer)
    if card is not None and card._holder is not viewer and game.player is not viewer:
        state = card_state(card, viewer)
        add_through(
            vector, AS_LAST, card_vector(card, viewer, state, state_key(card, viewer, state))
        )
