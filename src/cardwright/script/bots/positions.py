"""What one seat may know of the game, as a vector."""

from typing import Final

from cardwright.script.abilities import waiting
from cardwright.script.bots.cards import (
    PLAIN,
    card_state,
    card_vector,
    effect_vector,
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
from cardwright.script.data import Face, Node
from cardwright.script.decisions import question
from cardwright.script.declared import player_numbers, table_numbers
from cardwright.script.fields import seen_from
from cardwright.script.primitives import cell, mix, set_cell, text_key
from cardwright.script.table import ALL, EVERYONE, Card, Pile, Seat, game, players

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
# The cells of a count of cards: how many, how many kinds and which, and the copies of each kind.
MOST_FACES: Final = 20_000
COUNTED: Final = FIRST_OTHER_CELL
KINDS: Final = COUNTED + 1
COPIES: Final = KINDS + 1 + MOST_FACES
FIRST_FREE_CELL: Final = COPIES + MOST_FACES
SUMMED: Final = 6
KEYS: Final = 0x1FFFFFFF
# A pool of one card has that card's key, so pools are remembered apart from plain cards.
UNSEEN_POOL: Final = PLAIN - 1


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
    unseen: list[Pile] = []
    shared = len([pile for pile in game._piles if pile.owner is None])
    own = (len(game._piles) - shared) // len(players)
    for at, pile in enumerate(game._piles):
        if pile._cards:
            place = at
            if at >= shared:
                place = shared + (at - shared) % own + own * seen_from(viewer, pile.owner)
            add(vector, _pile_vector(pile, place, viewer, unseen), 1.0)
    _add_unseen(vector, unseen, viewer)
    _add_question(vector, viewer)
    return vector


def _add_pairs(vector: int, about: int, pairs: list[int]) -> None:
    for at in range(0, len(pairs), 2):
        add_number(vector, mix(about, pairs[at]), pairs[at + 1])


def _pile_vector(pile: Pile, place: int, viewer: Seat, unseen: list[Pile]) -> int:
    """Sums, which no order of the cards changes."""
    if pile.in_play:
        return _play_vector(pile, place, viewer, unseen)
    bit = viewer._bit
    if pile._summed is not pile._cards:
        total, known, hidden = 0, EVERYONE, False
        for card in pile:
            known &= card._known
            hidden = hidden or not card._known & bit
            total = total + (card._face.key if card._known & bit else 1) & KEYS
        if hidden:
            unseen.append(pile)
        # What all can see stays the same until the pile changes.
        pile._summed, pile._sum = pile._cards if known == EVERYONE else None, total
    key = mix(pile._sum, place + 1000 * len(pile))
    if vector := recalled(key, pile._sum):
        return vector
    _start_count()
    for card in pile:
        if card._known & bit:
            _count(card._face)
    vector = _summary(FIRST_PILE + place % (MATRICES - FIRST_PILE))
    add_number(vector, mix(6, place), len(pile))
    if pile.owner is None and pile.seen_by == ALL and cell(KINDS) < cell(COUNTED):
        # How much is left of each stack in a market.
        for index in sorted([cell(KINDS + 1 + at) for at in range(cell(KINDS))]):
            left = min(cell(COPIES + index), 9)
            add_feature(vector, mix(mix(game._setup.faces[index].key, place), left), 0.5)
    return remember(key, pile._sum, vector)


def _play_vector(pile: Pile, place: int, viewer: Seat, unseen: list[Pile]) -> int:
    states = [card_state(card, viewer) for card in pile]
    keys = [state_key(card, viewer, states[at]) for at, card in enumerate(pile)]
    if any(not card._known & viewer._bit for card in pile):
        unseen.append(pile)
    total = 0
    for own in keys:
        total = total + own & KEYS
    key = mix(total, place + 1000 * len(pile))
    if vector := recalled(key, total):
        return vector
    cards, vector = new_vector(), new_vector()
    # A sum's last digit depends on its order, and this one is remembered for any order.
    for at in sorted(range(len(keys)), key=lambda each: keys[each]):
        add(cards, card_vector(pile._cards[at], viewer, states[at], keys[at]), 0.5)
    matrix = FIRST_PILE + place % (MATRICES - FIRST_PILE)
    add_through(vector, matrix, cards)
    add_number(vector, mix(6, place), len(pile))
    seen = [card._face.numbers for card in pile if card._known & viewer._bit]
    for which in range(min(len(seen[0]), SUMMED) if seen else 0):
        _add_sum(vector, matrix, which, sum([_limited(numbers[which]) for numbers in seen]))
    return remember(key, total, vector)


def _start_count() -> None:
    for at in range(cell(KINDS)):
        set_cell(COPIES + cell(KINDS + 1 + at), 0)
    set_cell(KINDS, 0)
    set_cell(COUNTED, 0)


def _count(face: Face) -> None:
    if 0 <= face.index < MOST_FACES:
        if not cell(COPIES + face.index):
            set_cell(KINDS, cell(KINDS) + 1)
            set_cell(KINDS + cell(KINDS), face.index)
        set_cell(COPIES + face.index, cell(COPIES + face.index) + 1)
        set_cell(COUNTED, cell(COUNTED) + 1)


def _summary(matrix: int) -> int:
    """Of the cards that have been counted."""
    vector, count = new_vector(), cell(COUNTED)
    if count:
        total, scaled = new_vector(), new_vector()
        faces = [game._setup.faces[cell(KINDS + 1 + at)] for at in range(cell(KINDS))]
        # The order in which they were counted may be a secret, and would show in a last digit.
        faces.sort(key=lambda each: each.key)
        for face in faces:
            add(total, plain_vector(face), cell(COPIES + face.index))
        add(scaled, total, 1.0 / (count + 3) ** 0.5 if count < 40 else 6.0 / count)
        add_through(vector, matrix, scaled)
        for which in range(min(len(faces[0].numbers), SUMMED)):
            number = 0
            for face in faces:
                number += cell(COPIES + face.index) * _limited(face.numbers[which])
            _add_sum(vector, matrix, which, number)
    return vector


def _limited(number: int) -> int:
    return max(min(number, 1000), -1000)


def _add_sum(vector: int, matrix: int, which: int, number: int) -> None:
    if number:
        add_feature(vector, mix(matrix, 100 + which), max(min(number * 0.05, 5.0), -5.0))


def _add_unseen(vector: int, piles: list[Pile], viewer: Seat) -> None:
    """Which cards they are between them is no secret. Only which lies where is."""
    # For each group that was shuffled together: whose its cards all are, and their keys' sum.
    mixes: list[int] = []
    pools: list[int] = []
    sums: list[int] = []
    bit = viewer._bit
    for pile in piles:
        pool, last, at = min(seen_from(viewer, pile.owner) + 1, POOLS - 1), -1, 0
        for card in pile:
            if not card._known & bit:
                if card._mix != last:
                    last = card._mix
                    if last not in mixes:
                        mixes.append(last)
                        pools.append(pool)
                        sums.append(0)
                    at = mixes.index(last)
                    pools[at] = pool if pools[at] == pool else 0
                sums[at] = sums[at] + card._face.key & KEYS
    for pool in range(POOLS):
        if pool in pools:
            total = 0
            for at in range(len(pools)):
                total = total + sums[at] * (pools[at] == pool) & KEYS
            summary = recalled(mix(total, UNSEEN_POOL - pool), total)
            if not summary:
                own = [mixes[at] for at in range(len(pools)) if pools[at] == pool]
                _start_count()
                for pile in piles:
                    for card in pile:
                        if not card._known & bit and (card._mix == own[0] or card._mix in own):
                            _count(card._face)
                summary = remember(
                    mix(total, UNSEEN_POOL - pool), total, _summary(FIRST_POOL + pool)
                )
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
