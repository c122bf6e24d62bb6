"""What one seat may know of the game, as a vector."""

from dataclasses import dataclass
from typing import Final

from cardwright.script.bots.cards import AFTER_CARDS, card_vector, number_of, plain_vector
from cardwright.script.bots.network import (
    FIRST_PILE,
    FIRST_POOL,
    MATRICES,
    POOLS,
    STATE_BIAS,
    add,
    add_feature,
    add_number,
    add_through,
    new_vector,
    recalled,
    remember,
)
from cardwright.script.fields import seen_from
from cardwright.script.generated_stubs import player_numbers, stat_count, table_numbers
from cardwright.script.primitives import cell, mix, set_cell, text_key
from cardwright.script.table import ALL, Card, Pile, Seat, game, players

# The cells: the copies of each face in a count of cards.
MOST_FACES: Final = 20_000
COPIES: Final = AFTER_CARDS
AFTER_POSITIONS: Final = COPIES + MOST_FACES
# So many of the cards' first numbers are added up for each pile.
SUMMED: Final = 6


@dataclass(eq=False)
class Group:
    """Some cards, known by two sums that no order of them changes.

    Pool 1 has all that are known to be the viewer's, pool 2 the next player's, and so on. Pool 0
    has the unseen cards that might be anybody's.
    """

    pool: int
    # If they are unseen, the number that they were shuffled together under.
    shuffled: int
    first: int = 0
    second: int = 0


def position_vector(viewer: Seat) -> int:
    vector = new_vector()
    add(vector, STATE_BIAS, 1.0)
    add_number(vector, 1, game.round)
    add_feature(vector, mix(2, viewer.number + 16 * len(players)), 1.0)
    add_feature(vector, mix(text_key(game._step), seen_from(viewer, game.player)), 1.0)
    _add_fields(vector, 3, table_numbers(viewer))
    for player in players:
        whose = seen_from(viewer, player)
        _add_fields(vector, 4 + whose, player_numbers(player, viewer))
        if player.is_out:
            add_feature(vector, mix(5, whose), 1.0)
    _add_piles(vector, viewer)
    return vector


def _add_fields(vector: int, about: int, pairs: list[int]) -> None:
    for at in range(0, len(pairs), 2):
        add_number(vector, mix(about, pairs[at]), pairs[at + 1])


def _add_piles(vector: int, viewer: Seat) -> None:
    pools = [Group(pool, -1) for pool in range(min(len(players) + 1, POOLS))]
    unseen: list[Group] = []
    shared = sum(pile.owner is None for pile in game._piles)
    own = (len(game._piles) - shared) // len(players)
    for at, pile in enumerate(game._piles):
        if not pile._cards:
            continue
        place = at
        if at >= shared:
            place = shared + (at - shared) % own + own * seen_from(viewer, pile.owner)
        add_number(vector, mix(6, place), len(pile))
        seen = _sum_up(pile, viewer, unseen)
        if seen.pool:
            _join(pools[seen.pool], seen)
        if pile.in_play:
            add(vector, _play_vector(pile, place, viewer), 1.0)
        elif seen.first and not (seen.pool and pile.name == "discard"):
            add(vector, _pile_vector(pile, place, viewer, seen), 1.0)
    # A card that is set aside face down is still one of its group, or its absence would name it.
    for card in game._aside:
        if not card._known & viewer._bit:
            _include(_group_of(card._mix, _pool_of(card._holder, viewer), unseen), card)
    for group in unseen:
        _join(pools[group.pool], group)
    for group in pools:
        if group.first:
            add(vector, _pool_vector(group, viewer, unseen), 1.0)


def _pool_of(owner: Seat | None, viewer: Seat) -> int:
    return min(seen_from(viewer, owner) + 1, POOLS - 1)


def _join(whole: Group, part: Group) -> None:
    whole.first += part.first
    whole.second += part.second


def _sum_up(pile: Pile, viewer: Seat, unseen: list[Group]) -> Group:
    """Gives its seen cards, and adds the others to their groups.

    Which cards such a group holds is no secret. Only which lies where is.
    """
    seen = group = Group(_pool_of(pile.owner, viewer), -1)
    for card in pile:
        shuffled = -1 if card._known & viewer._bit else card._mix
        if shuffled != group.shuffled:
            group = seen if shuffled < 0 else _group_of(shuffled, seen.pool, unseen)
        _include(group, card)
    return seen


def _include(group: Group, card: Card) -> None:
    if not card.is_token:
        group.first += card._face.key
        group.second += mix(card._face.key, card._face.index)


def _group_of(shuffled: int, pool: int, unseen: list[Group]) -> Group:
    for group in unseen:
        if group.shuffled == shuffled:
            group.pool = pool if group.pool == pool else 0
            return group
    unseen.append(Group(pool, shuffled))
    return unseen[-1]


def _matrix_for(place: int) -> int:
    return FIRST_PILE + place % (MATRICES - FIRST_PILE)


def _play_vector(pile: Pile, place: int, viewer: Seat) -> int:
    key = check = place
    for card in pile:
        number = card_vector(card, viewer)
        key, check = mix(key, number), mix(number, check)
    if vector := recalled(key, check):
        return vector
    cards, vector, matrix = new_vector(), new_vector(), _matrix_for(place)
    for card in pile:
        add(cards, card_vector(card, viewer), 0.35)
    add_through(vector, matrix, cards)
    seen = [card for card in pile if card._known & viewer._bit]
    for which in range(min(stat_count() or len(pile[0]._face.numbers), SUMMED)):
        _add_sum(vector, matrix, which, sum(_limited(number_of(card, which)) for card in seen))
    return remember(key, check, vector)


def _pile_vector(pile: Pile, place: int, viewer: Seat, seen: Group) -> int:
    key = mix(seen.first, place)
    if vector := recalled(key, seen.second):
        return vector
    for card in pile:
        if card._known & viewer._bit:
            _count(card)
    is_market = pile.owner is None and pile.seen_by == ALL
    return remember(key, seen.second, _summary(_matrix_for(place), is_market))


def _pool_vector(group: Group, viewer: Seat, unseen: list[Group]) -> int:
    key = mix(group.first, -1 - group.pool)
    if vector := recalled(key, group.second):
        return vector
    mixes = [each.shuffled for each in unseen if each.pool == group.pool]
    for pile in game._piles:
        is_theirs = group.pool > 0 and _pool_of(pile.owner, viewer) == group.pool
        for card in pile:
            if is_theirs if card._known & viewer._bit else card._mix in mixes:
                _count(card)
    for card in game._aside:
        if not card._known & viewer._bit and card._mix in mixes:
            _count(card)
    return remember(key, group.second, _summary(FIRST_POOL + group.pool, False))


def _count(card: Card) -> None:
    if not card.is_token and 0 <= card._face.index < MOST_FACES:
        set_cell(COPIES + card._face.index, cell(COPIES + card._face.index) + 1)


def _summary(matrix: int, is_market: bool) -> int:
    """Of the cards that have been counted, and it clears the count.

    It takes them in the sheet's order. Their own may be a secret, and would show in a last digit.
    """
    vector, total, scaled, count = new_vector(), new_vector(), new_vector(), 0
    sums = [0] * SUMMED
    for face in game._setup.faces:
        if face.index < MOST_FACES and (copies := cell(COPIES + face.index)):
            set_cell(COPIES + face.index, 0)
            count += copies
            add(total, plain_vector(face), copies)
            for which in range(min(len(face.numbers), SUMMED)):
                sums[which] += copies * _limited(face.numbers[which])
            if is_market and face.quantity > 1:
                # How much is left of its stack.
                add_feature(vector, mix(mix(face.key, matrix), min(copies, 9)), 0.5)
    add(scaled, total, 1.0 / (count + 3) ** 0.5 if count < 40 else 6.0 / count)
    add_through(vector, matrix, scaled)
    add_number(vector, mix(matrix, 99), count)
    for which in range(SUMMED):
        _add_sum(vector, matrix, which, sums[which])
    return vector


def _limited(number: int) -> int:
    return max(min(number, 1000), -1000)


def _add_sum(vector: int, matrix: int, which: int, number: int) -> None:
    if number:
        add_feature(vector, mix(matrix, 100 + which), max(min(number * 0.05, 5.0), -5.0))
